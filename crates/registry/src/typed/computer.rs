//! The computer players of one play.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use strata_search::{Common, Evaluator, LoopGuard, Surveys};
use strata_variant::{
    Choice, Dice, Effort, Feature, Game, Instant, Knowledge, Level, Player, Seat, Seed,
};

use crate::{Thinking, Tuning};

/// What the computer knows of a game before it begins.
pub(super) struct Briefing {
    pub(super) surveys: Surveys,
    pub(super) tuning: Tuning,
    pub(super) seed: Seed,
}

impl Briefing {
    fn effort(&self, thinking: &Thinking) -> Effort {
        let after = |millis: u32| Instant::now() + Duration::from_millis(millis.into());
        let mut effort = Effort::until(thinking.millis.map(after));
        (effort.stop.at, effort.stop.nodes) = (thinking.most_millis.map(after), thinking.nodes);
        (effort.lines, effort.depth) = (thinking.lines.unwrap_or(0).into(), thinking.depth);
        effort.work = thinking.work.unwrap_or(1.0) * thinking.pace.unwrap_or(1.0);
        effort.threads = thinking.threads.unwrap_or(1).max(1).into();
        effort.weights = self.tuning.weights.clone();
        effort
    }

    fn surveys(&self, thinking: &Thinking) -> Surveys {
        self.surveys.at_pace(thinking.pace.unwrap_or(1.0))
    }

    fn player<G: Game>(
        &self,
        game: &G,
        thinking: &Thinking,
        is_looping: bool,
    ) -> Box<dyn Player<G>> {
        let level = if is_looping { thinking.level.min(Level::Easy) } else { thinking.level };
        let own = (!is_looping && level != Level::Random).then(|| game.player(level)).flatten();
        own.unwrap_or_else(|| {
            Box::new(Common::new(level, self.surveys(thinking), self.tuning.search))
        })
    }
}

pub(super) struct Computer<G: Game> {
    /// The flag marks one that finishes a turn in which the usual one was looping.
    players: BTreeMap<(Seat, Level, bool), Box<dyn Player<G>>>,
    loops: BTreeMap<Seat, LoopGuard>,
    evaluator: Option<Evaluator>,
    pub(super) stop: Option<Arc<AtomicBool>>,
}

impl<G: Game> Computer<G> {
    pub(super) fn new() -> Self {
        Self { players: BTreeMap::new(), loops: BTreeMap::new(), evaluator: None, stop: None }
    }

    /// `None` if `seat`, which is to act, has no action.
    pub(super) fn choose(
        &mut self,
        (game, briefing): (&G, &Briefing),
        (state, seat): (&G::State, Seat),
        thinking: &Thinking,
    ) -> Option<Choice<G::Action>> {
        let (Thinking { level, number, .. }, mut effort) = (*thinking, briefing.effort(thinking));
        effort.stop.flag.clone_from(&self.stop);
        let is_looping = self.loops.entry(seat).or_default().is_looping(game, state, number);
        let player = self
            .players
            .entry((seat, level, is_looping))
            .or_insert_with(|| briefing.player(game, thinking, is_looping));
        let view = G::Knowledge::view(game, state, seat.into());
        player.think(game, &view, seat, &mut Dice::for_player(briefing.seed, seat, number), &effort)
    }

    pub(super) fn features(
        &mut self,
        (game, briefing): (&G, &Briefing),
        state: &G::State,
        pace: f32,
    ) -> Vec<Vec<Feature>> {
        let make = || {
            Evaluator::new(
                game,
                briefing.surveys.at_pace(pace).get(game),
                briefing.tuning.weights.clone(),
            )
        };
        self.evaluator.get_or_insert_with(make).list(game, state)
    }
}

/// How `seat` stands, by what it knows. Where it can see what the seat that is to act sees, and what that one
/// gains it loses, a search for that seat tells best.
pub(super) fn prospect<G: Game>(
    (game, briefing): (&G, &Briefing),
    (state, seat): (&G::State, Seat),
    thinking: &Thinking,
) -> f32 {
    let (seating, effort) = (game.seating(), briefing.effort(thinking));
    let mut dice = Dice::for_player(briefing.seed, seat, thinking.number);
    let is_open_duel = !G::Knowledge::HAS_SECRETS && seating.sides(seating.all()) == 2;
    let searched = game.status(state).seats().first().filter(|_| is_open_duel).and_then(|mover| {
        let view = G::Knowledge::view(game, state, mover.into());
        let mut player = briefing.player(game, thinking, false);
        let prospect = player.think(game, &view, mover, &mut dice, &effort)?.prospect?;
        Some(if seating.allies(seat).contains(mover) { prospect } else { 1.0 - prospect })
    });
    searched.unwrap_or_else(|| {
        let view = G::Knowledge::view(game, state, seat.into());
        strata_search::estimate(
            game,
            (&view, seat),
            &briefing.surveys(thinking),
            &mut dice,
            &effort,
        )
    })
}
