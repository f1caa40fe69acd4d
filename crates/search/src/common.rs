//! The player of a game that has none of its own.

use std::sync::atomic::{AtomicBool, Ordering};

use strata_variant::{
    Choice, Dice, Effort, Game, Instant, Knowledge, Level, Player, Seat, Status, View,
};

use crate::alpha_beta::{Limits, Searcher};
use crate::evaluation::{Evaluator, Mobility, sound};
use crate::rules_duel::RulesDuel;
use crate::tree::Leaves;
use crate::turn::Turn;
use crate::{Random, Search, Survey, Surveys, TreeSearch, play_out};

/// Searches a game's rules in the way that suits them.
pub struct Common<A> {
    level: Level,
    surveys: Surveys,
    /// What a trial chose, in place of the survey's choice.
    search: Option<Search>,
    tree: TreeSearch<A>,
    /// The turn that alpha-beta's last action did not end.
    turn: Option<Turn>,
}

impl<A> Common<A> {
    /// The player of `level`, which uses `search` if that can play the game.
    pub fn new(level: Level, surveys: Surveys, search: Option<Search>) -> Self {
        Self { level, surveys, search, tree: TreeSearch::new(0), turn: None }
    }

    /// Its work for one action, in nanoseconds by [`Costs`](crate::cost::Costs).
    fn work(&self) -> u64 {
        match self.level {
            Level::Random | Level::Easy => 3_000_000,
            Level::Normal => 250_000_000,
            Level::Hard => 3_000_000_000,
        }
    }
}

impl<G: Game> Player<G> for Common<G::Action> {
    fn choose(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<G::Action> {
        Some(self.think(game, view, seat, dice, &Effort::until(deadline))?.action)
    }

    fn think(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<G::Action>> {
        if self.level == Level::Random {
            return Random.think(game, view, seat, dice, effort);
        }
        let survey = self.surveys.get(game);
        let is_fit = |&search: &Search| search != Search::AlphaBeta || survey.is_duel;
        let mut search = self.search.filter(is_fit).unwrap_or(survey.search);
        let evaluator = Evaluator::new(game, survey.clone(), effort.weights.clone());
        if search == Search::AlphaBeta {
            let choice = self.alpha_beta(game, (view, seat), (&survey, &evaluator), dice, effort);
            if choice.is_some() {
                return choice;
            }
            (search, self.search) = (Search::Tree, Some(Search::Tree));
        }
        let leaves = match search {
            Search::Playouts => Leaves::Playouts,
            _ => Leaves::Evaluated(
                evaluator.into(),
                survey.costs.position(search) / survey.costs.step,
            ),
        };
        self.tree.prepare(self.work() / survey.costs.step, leaves, self.level > Level::Easy);
        self.tree.think(game, view, seat, dice, effort)
    }
}

impl<A: Clone + Send + Sync> Common<A> {
    /// `None` if there is no action, or the game turns out not to be a plain duel.
    fn alpha_beta<G: Game<Action = A>>(
        &mut self,
        game: &G,
        (view, seat): (&View<G>, Seat),
        (survey, evaluator): (&Survey, &Evaluator),
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<A>> {
        let (mut actions, mut spare_dice) = (Vec::new(), dice.clone());
        game.actions(view, seat, &mut actions);
        let state = G::Knowledge::sample(game, view, seat, &mut spare_dice);
        let is_mid_turn = self.turn.is_some();
        let mut turn = Turn::at(self.turn.take(), game, &state, seat);
        turn.narrow(game, &state, &mut actions, &mut spare_dice);
        if is_mid_turn || survey.has_long_turns {
            turn.avoid_repeats(game, &state, &mut actions, &mut spare_dice);
        }
        dice.shuffle(&mut actions);

        let cost = survey.costs.position(Search::AlphaBeta);
        let mut limits = Limits::nodes(self.work() / cost);
        // Under a clock, a guess that is too low only has it look at the clock more often.
        limits.speed = ((1e6 * effort.work.min(1.0)) as u64 / cost).max(1);
        // The blur keeps games with different seeds apart.
        let limits = match self.level {
            Level::Random | Level::Easy => limits.depth(2).blur(100),
            _ if survey.has_evaluation => limits,
            Level::Normal => limits.blur(6),
            Level::Hard => limits.blur(2),
        };
        let is_unfit = AtomicBool::new(false);
        let duel = || RulesDuel::new(game, evaluator.clone(), spare_dice.clone(), &is_unfit);
        let root = duel().root(state.clone(), seat, actions);
        let found = Searcher::default().think(duel, (&root, &[]), limits, dice, effort);
        let found = found.filter(|_| !is_unfit.load(Ordering::Relaxed))?;
        let trusted = |prospect: f32| {
            if prospect > 0.0 && prospect < 1.0 { evaluator.trust(prospect) } else { prospect }
        };
        let in_actions = |line| {
            let mut line = duel().in_actions(&root, line);
            line.prospect = line.prospect.map(trusted);
            line
        };
        let lines = found.lines.into_iter().map(in_actions).collect();

        let action = root.action(found.action)?.clone();
        if !turn.is_ended_by(game, &state, &action, &mut spare_dice) {
            self.turn = Some(turn);
        }
        let mut choice = Choice::new(action).prospect(found.prospect.map(trusted));
        (choice.lines, choice.depth, choice.nodes) = (lines, found.depth, found.nodes);
        Some(choice)
    }
}

/// How `seat` stands by what it knows, with no search: the mean over some states that fit its `view`.
pub fn estimate<G: Game>(
    game: &G,
    (view, seat): (&View<G>, Seat),
    surveys: &Surveys,
    dice: &mut Dice,
    effort: &Effort,
) -> f32 {
    const SAMPLES: u16 = 8;
    const PLAYOUTS: u16 = 25;
    const LONGEST_PLAYOUT: u64 = 2_000;
    let (seating, mut evaluator) = (game.seating(), None);
    let mut judge = |dice: &mut Dice| {
        let state = G::Knowledge::sample(game, view, seat, dice);
        if let Status::Over(outcome) = game.status(&state) {
            return seating.scores(&outcome)[seat];
        }
        if let own @ Some(_) = game.evaluate(&state, seat) {
            return sound(own);
        }
        let survey = surveys.get(game);
        let is_played_out = survey.search == Search::Playouts;
        let evaluator =
            evaluator.get_or_insert_with(|| Evaluator::new(game, survey, effort.weights.clone()));
        if !is_played_out {
            let prospect = evaluator.prospects(game, &state, &Mobility::default())[seat.index()];
            return evaluator.trust(prospect);
        }
        let score = |_| {
            let (_, outcome) = play_out(game, &mut state.clone(), dice, LONGEST_PLAYOUT);
            outcome.map_or(0.5, |outcome| seating.scores(&outcome)[seat])
        };
        evaluator.trust((0..PLAYOUTS).map(score).sum::<f32>() / f32::from(PLAYOUTS))
    };
    (0..SAMPLES).map(|_| judge(dice)).sum::<f32>() / f32::from(SAMPLES)
}
