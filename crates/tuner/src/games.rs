//! Quick games of self-play.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use strata_registry::{Error, Play, Setup, Study, Thinking, Tuning};
use strata_variant::{Dice, Level, Seat, Seating, Seats, Seed, Status};

use crate::Plan;

/// A game is given up after so many turns of single seats, or so many actions.
const MOST_TURNS: usize = 400;
const MOST_ACTIONS: u64 = 100_000;
/// The share of `normal`'s work for each action, for a game's own player and for the common one.
const OWN_WORK: f32 = 0.1;
const COMMON_WORK: f32 = 0.01;
/// A trial's players do this many times as much, which is nearer to how they will play.
const TRIAL_WORK: f32 = 3.0;
/// Up to so many of a game's first actions are random.
const OPENING: u32 = 8;
/// In half of the games, up to so many more may be, each at odds of one in [`SLIP`]. Sides that have made slips have unlike pieces,
/// which is what shows their worth.
const UNSTEADY: u32 = 60;
const SLIP: u32 = 10;

/// A game, as the learning needs it.
pub(crate) struct Game {
    /// The names that `turns` refer to by index.
    pub(crate) names: Vec<String>,
    /// For each name that is a feature's, its weight in this game.
    pub(crate) weights: BTreeMap<u32, f32>,
    pub(crate) turns: Vec<Turn>,
    /// For each side; `None` if it was given up.
    pub(crate) scores: Option<Vec<f32>>,
}

/// A position in which a seat begins to act.
pub(crate) struct Turn {
    /// The side of that seat.
    pub(crate) side: usize,
    /// What its player expected.
    pub(crate) prospect: Option<f32>,
    /// Whether any of its actions was random.
    pub(crate) is_random: bool,
    /// For each side, the amount of each feature, and how many it has of each piece.
    pub(crate) features: Vec<Vec<(u32, f32)>>,
    pub(crate) pieces: Vec<BTreeMap<u32, f32>>,
}

/// What all the games of a run share.
pub(crate) struct Table<'a> {
    plan: &'a Plan,
    stop: &'a AtomicBool,
    pub(crate) study: Study,
    seating: Seating,
    sides: Vec<Seats>,
    pace: f32,
}

impl<'a> Table<'a> {
    pub(crate) fn new(plan: &'a Plan, stop: &'a AtomicBool) -> Result<Self, Error> {
        let (seating, pace) =
            (plan.variant.seating(&plan.options)?, plan.variant.pace(&plan.options));
        let (study, sides) =
            (plan.variant.study(&plan.options, pace)?, seating.each_side().collect());
        Ok(Self { plan, stop, study, seating, sides, pace })
    }

    /// Game `number` between players that have `tuning`; `None` if it was interrupted.
    pub(crate) fn learn_from(&self, number: u64, tuning: &Tuning) -> Result<Option<Game>, Error> {
        let seed = self.plan.seed.of_game(number);
        let (mut play, mut dice) = (self.start(seed, tuning)?, Dice::new(seed.of_game(0)));
        let (opening, unsteady) =
            (dice.roll(OPENING), dice.below(2 * UNSTEADY).saturating_sub(UNSTEADY));
        let (mut names, mut last) = (Names::default(), None);
        let mut game =
            Game { names: Vec::new(), weights: BTreeMap::new(), turns: Vec::new(), scores: None };
        for made in 0..MOST_ACTIONS {
            let (status, round) = play.status()?;
            let Some(seat) = status.seats().first() else {
                game.scores = self.scores(&status);
                break;
            };
            if self.stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let is_new = last.replace((round, seat)) != Some((round, seat));
            if is_new && game.turns.len() >= MOST_TURNS {
                break;
            } else if is_new {
                game.turns.push(self.look(play.as_mut(), seat, &mut names, &mut game.weights)?);
            }
            let is_random = made < opening.into() || made < unsteady.into() && dice.chance(1, SLIP);
            let suggestion = play.suggest(seat, &self.thinking(is_random, made, 1.0))?;
            if let Some(turn) = game.turns.last_mut() {
                turn.prospect = turn.prospect.or(suggestion.prospect);
                turn.is_random |= is_random;
            }
            play.apply(seat, &suggestion.text, made)?;
        }
        Ok(Some(Game { names: names.all, ..game }))
    }

    /// The score of a side that has `candidate`, where the others have the plan's start. The candidate takes each
    /// side in turn, from the same opening.
    pub(crate) fn try_out(&self, number: u64, candidate: &Tuning) -> Result<Option<f32>, Error> {
        let sides = self.sides.len() as u64;
        let (seed, side) =
            (self.plan.seed.of_game(u64::MAX - number / sides), (number % sides) as usize);
        let score = |candidate| self.race(seed, side, candidate);
        if sides > 1 {
            return score(candidate);
        }
        // With nobody to play against, each plays the same game.
        Ok(score(candidate)?
            .zip(score(&self.plan.start)?)
            .map(|(new, old)| (1.0 + new - old) / 2.0))
    }

    fn race(&self, seed: Seed, side: usize, candidate: &Tuning) -> Result<Option<f32>, Error> {
        let mut plays = [self.start(seed, &self.plan.start)?, self.start(seed, candidate)?];
        let (mut turns, mut last) = (0, None);
        for made in 0..MOST_ACTIONS {
            let (status, round) = plays[0].status()?;
            let Some(seat) = status.seats().first() else {
                return Ok(self.scores(&status).map(|scores| scores[side]));
            };
            turns += usize::from(last.replace((round, seat)) != Some((round, seat)));
            if self.stop.load(Ordering::Relaxed) {
                return Ok(None);
            } else if turns > MOST_TURNS {
                break;
            }
            let thinking = self.thinking(made < u64::from(OPENING) / 2, made, TRIAL_WORK);
            let text =
                plays[usize::from(self.sides[side].contains(seat))].suggest(seat, &thinking)?.text;
            plays.iter_mut().try_for_each(|play| play.apply(seat, &text, made).map(drop))?;
        }
        Ok(Some(0.5))
    }

    fn start(&self, seed: Seed, tuning: &Tuning) -> Result<Box<dyn Play>, Error> {
        self.plan.variant.start(&Setup::new(self.plan.options.clone(), seed).tuning(tuning.clone()))
    }

    fn thinking(&self, is_random: bool, number: u64, times: f32) -> Thinking {
        let mut thinking =
            Thinking::new(if is_random { Level::Random } else { Level::Normal }, number, None);
        let work = if self.study.searches.is_empty() { OWN_WORK } else { COMMON_WORK };
        (thinking.work, thinking.pace) = (Some(times * work), Some(self.pace));
        thinking
    }

    fn scores(&self, status: &Status) -> Option<Vec<f32>> {
        let scores = self.seating.scores(status.outcome()?);
        self.sides.iter().map(|side| Some(scores[side.first()?])).collect()
    }

    fn look(
        &self,
        play: &mut dyn Play,
        seat: Seat,
        names: &mut Names,
        weights: &mut BTreeMap<u32, f32>,
    ) -> Result<Turn, Error> {
        let side_of = |seat| self.sides.iter().position(|side| side.contains(seat)).unwrap_or(0);
        let mut features = vec![Vec::new(); self.sides.len()];
        let listed = if self.study.learns { play.features(self.pace)? } else { Vec::new() };
        for (seat, own) in self.seating.seats().zip(listed) {
            for feature in own {
                let index = names.index(&feature.name);
                weights.insert(index, feature.weight);
                features[side_of(seat)].push((index, feature.amount));
            }
        }
        // Where there are secrets, only a seat's own scene is sure to have all its pieces.
        let mut pieces = vec![BTreeMap::new(); self.sides.len()];
        let has_secrets = self.plan.variant.description().secrets;
        for viewer in self.seating.seats().take(if has_secrets { usize::MAX } else { 1 }) {
            let scene = play.scene(viewer.into())?;
            for token in scene.tokens.iter().chain(&scene.sites) {
                if let Some(owner) = token.side.filter(|&owner| owner == viewer || !has_secrets) {
                    *pieces[side_of(owner)].entry(names.index(&token.name)).or_default() += 1.0;
                }
            }
        }
        Ok(Turn { side: side_of(seat), prospect: None, is_random: false, features, pieces })
    }
}

/// Gives each name a number.
#[derive(Default)]
pub(crate) struct Names {
    pub(crate) all: Vec<String>,
    indices: std::collections::HashMap<String, u32>,
}

impl Names {
    pub(crate) fn index(&mut self, name: &str) -> u32 {
        self.indices.get(name).copied().unwrap_or_else(|| {
            self.indices.insert(name.to_owned(), self.all.len() as u32);
            self.all.push(name.to_owned());
            self.all.len() as u32 - 1
        })
    }
}
