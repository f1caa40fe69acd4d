//! How each seat stands: the sum of its features' amounts times their weights, set against its rivals'.

mod tokens;

use std::sync::Arc;

use strata_variant::{
    Feature, Features, Game, Knowledge, Scene, Seat, Seats, Viewer, Weights, points, prospect,
};

use self::tokens::Tokens;
use crate::Survey;
use crate::placement::Term;

/// No game has more seats.
const SEATS: usize = 8;
/// A guess is never surer of a win or a loss than this.
const DOUBT: f32 = 0.05;

/// A number for each seat.
pub(crate) type BySeat = [f32; SEATS];

/// How many actions each seat had when it was last to act. Rules list them for no other seat.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Mobility([u32; SEATS]);

impl Mobility {
    pub(crate) fn of(&self, seat: Seat) -> u32 {
        self.0[seat.index()]
    }

    /// Notes that `seat` has so many `actions`. Until the others have had a turn, they count as having as many.
    pub(crate) fn set(&mut self, seat: Seat, actions: usize) {
        let actions = actions.max(1) as u32;
        self.0 = self.0.map(|had| if had == 0 { actions } else { had });
        self.0[seat.index()] = actions;
    }

    /// As [`Mobility::set`], but a sudden fall, such as a check brings, counts only in part. Returns whether
    /// there was one.
    pub(crate) fn update(&mut self, seat: Seat, actions: usize) -> bool {
        let had = self.of(seat) as usize;
        let is_forced = actions * 4 < had;
        self.set(seat, if is_forced { had * 3 / 4 } else { actions });
        is_forced
    }
}

/// Judges positions of one game.
#[derive(Clone)]
pub struct Evaluator {
    survey: Arc<Survey>,
    /// The seats of each side.
    sides: Vec<Seats>,
    features: Features,
    tokens: Tokens,
    /// Whether the game's own `evaluate` is all that counts.
    is_direct: bool,
    is_learned: bool,
    /// For [`Evaluator::list`].
    mobility: Mobility,
}

impl Evaluator {
    /// One that takes the survey's guess for each feature that `weights` lack.
    pub fn new<G: Game>(game: &G, survey: Arc<Survey>, weights: Weights) -> Self {
        Self {
            sides: game.seating().each_side().collect(),
            is_direct: survey.has_evaluation && !survey.has_features && weights.is_empty(),
            is_learned: !weights.is_empty(),
            features: Features::weighed_by(weights),
            tokens: Tokens::default(),
            mobility: Mobility::default(),
            survey,
        }
    }

    /// Each seat's features in `state`, for learning their weights. Call it at each position of a game in turn.
    pub fn list<G: Game>(&mut self, game: &G, state: &G::State) -> Vec<Vec<Feature>> {
        if let Some(seat) = game.status(state).seats().first() {
            let mut actions = Vec::new();
            game.actions(&G::Knowledge::view(game, state, seat.into()), seat, &mut actions);
            self.mobility.update(seat, actions.len());
        }
        let (mobility, scene) = (self.mobility, self.common_scene(game, state));
        let to_act = game.status(state).seats();
        let of_seat = |seat| {
            self.fill(game, state, scene.as_ref(), (seat, to_act), &mobility);
            self.features.all().iter().filter(|it| it.amount != 0.0).cloned().collect()
        };
        game.seating().seats().map(of_seat).collect()
    }

    /// The share of a win that each seat can expect.
    pub(crate) fn prospects<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        mobility: &Mobility,
    ) -> BySeat {
        let mut prospects = [0.5; SEATS];
        if self.is_direct {
            for side in &self.sides {
                let own = side.first().and_then(|seat| game.evaluate(state, seat));
                side.iter().for_each(|seat| prospects[seat.index()] = sound(own));
            }
            return prospects;
        }
        let (scene, to_act) = (self.common_scene(game, state), game.status(state).seats());
        let strengths = self.strengths(game, state, scene.as_ref(), to_act, mobility);
        let (count, out) = (self.sides.len(), game.out(state));
        let is_out = |side: usize| (self.sides[side] - out).is_empty();
        for own in 0..count {
            let against = |rival: usize| match (is_out(own), is_out(rival)) {
                (true, true) => 0.5,
                (false, false) => prospect(strengths[own] - strengths[rival]),
                (_, is_beaten) => f32::from(is_beaten),
            };
            let sum: f32 = (0..count).filter(|&rival| rival != own).map(against).sum();
            let mean = if count == 1 { prospect(strengths[0]) } else { sum / (count - 1) as f32 };
            self.sides[own].iter().for_each(|seat| prospects[seat.index()] = mean);
        }
        prospects
    }

    /// How many points the first of two sides leads by. `scene` is the [common one](Self::common_scene).
    pub(crate) fn lead<G: Game>(
        &mut self,
        game: &G,
        (state, scene): (&G::State, Option<&Scene>),
        to_act: Seats,
        mobility: &Mobility,
    ) -> f32 {
        if self.is_direct {
            let own = sound(game.evaluate(state, Seat::FIRST)).clamp(1e-6, 1.0 - 1e-6);
            return points(own / (1.0 - own));
        }
        let strengths = self.strengths(game, state, scene, to_act, mobility);
        strengths[0] - strengths[1]
    }

    /// Whether [`Mobility`] counts.
    pub(crate) fn counts_actions(&self) -> bool {
        !self.is_direct && self.survey.uses_scene
    }

    /// The one scene that serves every seat, if there is one and it is needed.
    pub(crate) fn common_scene<G: Game>(&self, game: &G, state: &G::State) -> Option<Scene> {
        (self.survey.uses_scene && !G::Knowledge::HAS_SECRETS).then(|| {
            game.scene(&G::Knowledge::view(game, state, Viewer::Spectator), Viewer::Spectator)
        })
    }

    /// What a token called `name` is worth, in points.
    pub(crate) fn worth(&mut self, name: &str) -> f32 {
        let kind = self.tokens.kind(name, &self.survey, &mut self.features);
        let weight = self.features.all()[kind.features[Term::Count as usize]].weight;
        if self.is_direct { self.survey.guess(name, Term::Count) } else { weight }
    }

    /// The part of a `prospect` from this evaluation that can be relied on.
    pub(crate) fn trust(&self, prospect: f32) -> f32 {
        if self.is_direct || self.is_learned {
            prospect
        } else {
            prospect.clamp(DOUBT, 1.0 - DOUBT)
        }
    }

    /// For each side.
    fn strengths<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        scene: Option<&Scene>,
        to_act: Seats,
        mobility: &Mobility,
    ) -> BySeat {
        let mut strengths = [0.0; SEATS];
        for (side, strength) in strengths.iter_mut().enumerate().take(self.sides.len()) {
            for seat in self.sides[side].iter() {
                self.fill(game, state, scene, (seat, to_act), mobility);
                *strength += self.features.total();
            }
        }
        strengths
    }

    fn fill<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        scene: Option<&Scene>,
        (seat, to_act): (Seat, Seats),
        mobility: &Mobility,
    ) {
        let Self { features, survey, tokens, .. } = self;
        features.clear();
        game.features(state, seat, features);
        if features.is_complete() {
            return;
        }
        // A game's own evaluation stands until the other features are known to add to it.
        let share = if survey.has_evaluation { 0.0 } else { 1.0 };
        if survey.has_evaluation {
            features.add("evaluation", points(sound(game.evaluate(state, seat)).max(1e-6)), 1.0);
        }
        features.add("to act", f32::from(to_act.contains(seat)), 0.1 * share);
        features.add("mobility", points(mobility.of(seat).max(1) as f32), survey.mobility * share);
        let allies =
            self.sides.iter().copied().find(|side| side.contains(seat)).unwrap_or(seat.into());
        if let Some(scene) = scene {
            tokens.add(scene, (seat, allies), survey, features);
        } else {
            let scene = game.scene(&G::Knowledge::view(game, state, seat.into()), seat.into());
            tokens.add(&scene, (seat, allies), survey, features);
        }
    }
}

/// A game's evaluation, within its bounds.
pub(crate) fn sound(evaluation: Option<f32>) -> f32 {
    evaluation.filter(|it| !it.is_nan()).map_or(0.5, |it| it.clamp(0.0, 1.0))
}
