//! What kind of game it is, found by a few seeded random games: which search suits it, what its methods
//! cost, and a first guess at each weight.

mod sampling;

use std::sync::{Arc, Mutex, PoisonError};

use strata_variant::{Game, Knowledge, points};

use self::sampling::{Habits, Samples};
use crate::Search;
use crate::cost::Costs;
use crate::placement::{Bearing, Layout, Term};

/// The nanoseconds, by [`Costs`], that a survey may take.
const WORK: u64 = 30_000_000;
/// The most times that it is halved for slow rules.
const MOST_HALVINGS: usize = 7;

/// What is known of a game under one set of options.
#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each says something of its own")]
pub struct Survey {
    /// The search that should suit it best.
    pub search: Search,
    /// Whether it gives features of its own.
    pub has_features: bool,
    /// Whether two sides act in turn, with no dice and no secrets.
    pub(crate) is_duel: bool,
    /// Whether a seat ever acts twice running.
    pub(crate) has_long_turns: bool,
    /// Whether random games end soon enough to tell who stands better.
    pub(crate) playouts_end: bool,
    pub(crate) has_evaluation: bool,
    pub(crate) uses_scene: bool,
    pub(crate) has_leaders: bool,
    pub(crate) costs: Costs,
    pub(crate) layout: Layout,
    /// For each seat.
    pub(crate) bearings: Vec<Bearing>,
    /// The guess for the feature of that name.
    pub(crate) mobility: f32,
    kinds: Vec<Habits>,
    /// The guess for the weakest piece: 1, or -1 where it pays to lose pieces.
    unit: f32,
}

/// The surveys of a game under one set of options, made when first needed. Clones share them.
#[derive(Clone, Default)]
pub struct Surveys {
    all: Arc<Mutex<[Option<Arc<Survey>>; MOST_HALVINGS + 1]>>,
    halvings: usize,
}

impl Surveys {
    /// The same, for rules so slow that a player does only this share of its level's work.
    pub fn at_pace(&self, pace: f32) -> Self {
        let halvings = (((0.25 / pace) as u32).max(1).ilog2() as usize).min(MOST_HALVINGS);
        Self { all: Arc::clone(&self.all), halvings }
    }

    /// The survey of `game`.
    pub fn get<G: Game>(&self, game: &G) -> Arc<Survey> {
        let mut all = self.all.lock().unwrap_or_else(PoisonError::into_inner);
        let make = || Survey::new(game, WORK >> self.halvings).into();
        Arc::clone(all[self.halvings].get_or_insert_with(make))
    }
}

impl Survey {
    /// One of the first few actions alone.
    pub(crate) fn glance<G: Game>(game: &G) -> Self {
        Self::new(game, 0)
    }

    fn new<G: Game>(game: &G, work: u64) -> Self {
        let samples = Samples::take(game, work);
        let Samples { has_evaluation, has_features, uses_scene, .. } = samples;
        let is_duel = !G::Knowledge::HAS_SECRETS && samples.is_strict_duel();
        let (playouts_end, is_judged) = (samples.playouts_end(), has_evaluation || has_features);
        let pieces_move = samples.kinds.iter().any(Habits::is_mobile);
        let pieces_fall = samples.kinds.iter().any(|kind| kind.losses > 0);
        // Counting pieces says little where they are placed and stay, or are never taken.
        let counts = is_judged || pieces_move && (pieces_fall || !playouts_end);
        let unit = if samples.losing_pays() { -1.0 } else { 1.0 };
        Self {
            search: match (counts, is_duel) {
                (true, true) => Search::AlphaBeta,
                (true, false) if is_judged || !playouts_end => Search::Tree,
                _ => Search::Playouts,
            },
            has_features,
            is_duel,
            has_long_turns: samples.has_long_turns(),
            playouts_end,
            has_evaluation,
            uses_scene,
            has_leaders: pieces_fall && samples.kinds.iter().any(Habits::is_leader),
            costs: samples.costs(),
            layout: samples.layout,
            bearings: samples.bearings,
            mobility: 0.5 / points(std::f32::consts::E),
            kinds: samples.kinds,
            unit,
        }
    }

    /// The searches that can play the game, with [`Survey::search`] first.
    pub fn searches(&self) -> Vec<Search> {
        let can_play = |search: &Search| match search {
            _ if *search == self.search => false,
            Search::AlphaBeta => self.is_duel,
            Search::Tree => true,
            Search::Playouts => self.playouts_end,
        };
        [self.search].into_iter().chain(Search::ALL.into_iter().filter(can_play)).collect()
    }

    pub(crate) fn is_leader(&self, name: &str) -> bool {
        self.has_leaders && self.habits(name).is_some_and(Habits::is_leader)
    }

    /// The first guess at the weight of `term` for tokens called `name`.
    pub(crate) fn guess(&self, name: &str, term: Term) -> f32 {
        let Some(kind) = self.habits(name) else {
            // It came of a promotion, or the like.
            return if term == Term::Count { 3.0 * self.unit } else { 0.0 };
        };
        let (is_leader, is_runner) = (self.is_leader(name), kind.only_advances());
        match term {
            Term::Count => self.unit * self.worth(kind),
            _ if self.unit < 0.0 || is_leader => 0.0,
            Term::Centre => 0.1,
            Term::Advance if is_runner => 0.1,
            Term::FarAdvance if is_runner => 1.0,
            Term::Pursuit if !is_runner => 0.1,
            _ => 0.0,
        }
    }

    /// A piece is worth about as much more than the weakest as it has more actions.
    fn worth(&self, kind: &Habits) -> f32 {
        let mobile = self.kinds.iter().filter(|other| other.is_mobile());
        let weakest = mobile.map(Habits::actions_each).fold(f32::INFINITY, f32::min);
        if !kind.is_mobile() {
            return if weakest.is_finite() { 2.0 } else { 1.0 };
        }
        let times = kind.actions_each() / weakest;
        // About the power 3/4.
        (times.sqrt() * times.sqrt().sqrt()).min(20.0)
    }

    fn habits(&self, name: &str) -> Option<&Habits> {
        self.kinds.iter().find(|kind| kind.name == name)
    }
}
