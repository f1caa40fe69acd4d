//! Any open game of two sides as a [`Duel`].
//!
//! Alpha-beta needs sides that alternate, and a loser that has no move. So where a side acts twice running,
//! or ends the game in the other's favour, the other side is given a forced pass.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use strata_geometry::Cell;
use strata_variant::{
    Dice, Game, Knowledge, Log, Outcome, Pick, Scene, Seat, Seats, Variation, View,
};

use crate::alpha_beta::Duel;
use crate::evaluation::{Evaluator, Mobility};
use crate::hash::{self, Map};
use crate::placement::pieces;

/// The move of a side that has to let the other act.
const PASS: u64 = 0;
/// The gain of an action that won the game when it was last made.
const WIN: i32 = 10_000;

pub(crate) struct RulesDuel<'a, G: Game> {
    game: &'a G,
    /// The seats of the first seat's side.
    first: Seats,
    /// Set once an action has rolled dice or several seats were to act, which this search cannot allow for.
    is_unfit: &'a AtomicBool,
    scratch: RefCell<Scratch>,
}

struct Scratch {
    evaluator: Evaluator,
    dice: Dice,
    /// By the hash of a side and an action.
    actions: Map<u64, Known>,
    /// What each cell holds of the waiting side, in hundredths of a point.
    victims: Map<Cell, i32>,
}

/// What has been seen of an action in other positions.
#[derive(Clone, Copy)]
struct Known {
    /// The cell that is picked last for it.
    target: Option<Cell>,
    /// What it cost the other side when it was last made, beyond what stood on its target.
    windfall: i32,
}

pub(crate) struct Position<G: Game> {
    node: Arc<Node<G>>,
    /// Whether the first seat's side is to move.
    is_first: bool,
}

struct Node<G: Game> {
    state: G::State,
    /// Who is to act; `None` once the game is over.
    seat: Option<Seat>,
    /// Whether the first seat's side is to act, or has lost.
    is_first: bool,
    is_drawn: bool,
    /// Whether the seat has far fewer actions than it had, as in check.
    is_forced: bool,
    key: u64,
    /// For the side that is to act.
    score: i32,
    /// What the second side's tokens are worth, and the first's.
    material: [i32; 2],
    mobility: Mobility,
    moves: Vec<Listed<G::Action>>,
}

struct Listed<A> {
    action: A,
    code: u64,
    /// What stands on its target.
    victim: i32,
    gain: Option<i32>,
}

impl<G: Game> Position<G> {
    pub(crate) fn action(&self, code: u64) -> Option<&G::Action> {
        self.listed(code).map(|listed| &listed.action)
    }

    fn listed(&self, code: u64) -> Option<&Listed<G::Action>> {
        self.node.moves.iter().find(|listed| listed.code == code).filter(|_| !self.must_pass())
    }

    fn must_pass(&self) -> bool {
        self.is_first != self.node.is_first
    }
}

impl<'a, G: Game> RulesDuel<'a, G> {
    pub(crate) fn new(
        game: &'a G,
        evaluator: Evaluator,
        dice: Dice,
        is_unfit: &'a AtomicBool,
    ) -> Self {
        let scratch = Scratch { evaluator, dice, actions: Map::default(), victims: Map::default() };
        Self { game, first: game.seating().allies(Seat::FIRST), is_unfit, scratch: scratch.into() }
    }

    /// The position in which `seat` is to choose among `actions`.
    pub(crate) fn root(&self, state: G::State, seat: Seat, actions: Vec<G::Action>) -> Position<G> {
        let node = self.open(state, seat, actions, Mobility::default());
        Position { is_first: node.is_first, node: node.into() }
    }

    /// A `line` from `root` as the game's own actions, with the passes left out.
    pub(crate) fn in_actions(
        &self,
        root: &Position<G>,
        mut line: Variation<u64>,
    ) -> Variation<G::Action> {
        let passes = line.actions.iter().filter(|&&code| code == PASS).count() as i16;
        line.mate = line.mate.map(|plies| plies - plies.signum() * passes);
        line.map(|codes| {
            let (mut actions, mut reached) = (Vec::new(), None);
            for code in codes {
                let position = reached.as_ref().unwrap_or(root);
                actions.extend(position.action(code).cloned());
                reached = Some(self.play(position, code));
            }
            actions
        })
    }

    fn open(
        &self,
        state: G::State,
        seat: Seat,
        actions: Vec<G::Action>,
        mut mobility: Mobility,
    ) -> Node<G> {
        let (game, is_first) = (self.game, self.first.contains(seat));
        let mut scratch = self.scratch.borrow_mut();
        let Scratch { evaluator, actions: known, victims, .. } = &mut *scratch;
        let is_forced = mobility.update(seat, actions.len());
        let scene = evaluator.common_scene(game, &state);
        let lead = 100.0 * evaluator.lead(game, (&state, scene.as_ref()), seat.into(), &mobility);

        let mut material = [0; 2];
        victims.clear();
        for token in scene.iter().flat_map(pieces) {
            let Some(is_firsts) = token.side.map(|side| self.first.contains(side)) else {
                continue;
            };
            let worth = (100.0 * evaluator.worth(&token.name)).abs().clamp(1.0, 3_000.0) as i32;
            material[usize::from(is_firsts)] += worth;
            if is_firsts != is_first {
                *victims.entry(token.at).or_default() += worth;
            }
        }
        let view = G::Knowledge::view(game, &state, seat.into());
        let list = |action: G::Action| {
            let code = hash::of(&(is_first, &action)).max(PASS + 1);
            let meet =
                || Known { target: target(game, &view, &action, scene.as_ref()), windfall: 0 };
            let Known { target, windfall } = *known.entry(code).or_insert_with(meet);
            let victim = target.and_then(|cell| victims.get(&cell)).copied().unwrap_or(0);
            Listed { action, code, victim, gain: Some(victim + windfall).filter(|&gain| gain > 0) }
        };
        let moves = actions.into_iter().map(list).collect();
        drop(view);
        Node {
            key: hash::of(&game.write_position(&state)),
            state,
            seat: Some(seat),
            is_first,
            is_drawn: false,
            is_forced,
            score: (if is_first { lead } else { -lead }).clamp(-20_000.0, 20_000.0) as i32,
            material,
            mobility,
            moves,
        }
    }

    /// The node after `listed`, an action of `seat` at `node`.
    fn after(&self, node: &Node<G>, seat: Seat, listed: &Listed<G::Action>) -> Node<G> {
        let (game, mut state) = (self.game, node.state.clone());
        let rolled = {
            let dice = &mut self.scratch.borrow_mut().dice;
            let rolls = dice.rolls();
            game.apply(&mut state, seat, &listed.action, dice, &mut Log::silent());
            dice.rolls() > rolls
        };
        let status = game.status(&state);
        if rolled || status.seats().count() > 1 {
            self.is_unfit.store(true, Ordering::Relaxed);
        }
        if let Some(next) = status.seats().first() {
            let mut actions = Vec::with_capacity(node.moves.len() + 8);
            game.actions(&G::Knowledge::view(game, &state, next.into()), next, &mut actions);
            return self.open(state, next, actions, node.mobility);
        }
        let first_won = status.outcome().and_then(|outcome| self.first_won(outcome));
        Node {
            state,
            seat: None,
            is_first: first_won.map_or(!node.is_first, |has_won| !has_won),
            is_drawn: first_won.is_none(),
            is_forced: first_won.is_some(),
            key: hash::of(&(node.key, listed.code)),
            score: 0,
            moves: Vec::new(),
            ..*node
        }
    }

    /// `None` in a draw.
    fn first_won(&self, outcome: &Outcome) -> Option<bool> {
        let leaders = outcome.ranking.first().copied().unwrap_or(outcome.winners());
        let (has_first, has_second) =
            (!(leaders & self.first).is_empty(), !(leaders - self.first).is_empty());
        (has_first != has_second).then_some(has_first)
    }
}

fn target<G: Game>(
    game: &G,
    view: &View<G>,
    action: &G::Action,
    scene: Option<&Scene>,
) -> Option<Cell> {
    let (scene, mut picks) = (scene?, game.picks(view, action));
    Pick::locate_in(&mut picks, scene);
    picks.iter().rev().find_map(|pick| pick.cell)
}

impl<G: Game> Duel for RulesDuel<'_, G> {
    type Position = Position<G>;
    /// The hash of the side and its action.
    type Move = u64;
    type Lookout = ();

    const SLOTS: usize = 1 << 13;
    const FULL_PLIES: usize = 2;

    fn captures(&self, position: &Position<G>, moves: &mut Vec<u64>) {
        if !position.must_pass() {
            moves.extend(
                position.node.moves.iter().filter(|it| it.gain.is_some()).map(|it| it.code),
            );
        }
    }

    fn quiet_moves(&self, position: &Position<G>, moves: &mut Vec<u64>) {
        if position.must_pass() {
            return moves.push(PASS);
        }
        moves.extend(position.node.moves.iter().filter(|it| it.gain.is_none()).map(|it| it.code));
    }

    fn is_legal(&self, position: &Position<G>, chosen: u64) -> bool {
        if position.must_pass() { chosen == PASS } else { position.listed(chosen).is_some() }
    }

    fn play(&self, position: &Position<G>, chosen: u64) -> Position<G> {
        let (node, is_first) = (&position.node, !position.is_first);
        let Some((seat, listed)) = node.seat.zip(position.listed(chosen)) else {
            return Position { node: Arc::clone(node), is_first };
        };
        let next = self.after(node, seat, listed);
        let rival = usize::from(is_first);
        let has_won = next.seat.is_none() && !next.is_drawn && next.is_first == is_first;
        let windfall = node.material[rival] - next.material[rival] - listed.victim;
        if let Some(known) = self.scratch.borrow_mut().actions.get_mut(&chosen) {
            known.windfall = if has_won { WIN } else { windfall };
        }
        Position { node: next.into(), is_first }
    }

    fn pass(&self, _: &Position<G>) -> Option<Position<G>> {
        None
    }

    fn key(&self, position: &Position<G>) -> u64 {
        if position.must_pass() { !position.node.key } else { position.node.key }
    }

    /// A game with a rule on repetition applies it in its status.
    fn reversible_plies(&self, _: &Position<G>) -> usize {
        0
    }

    fn in_check(&self, position: &Position<G>) -> bool {
        position.must_pass() || position.node.is_forced
    }

    fn checks(&self, _: &Position<G>, _: u64) -> bool {
        false
    }

    fn is_drawn(&self, position: &Position<G>) -> bool {
        position.node.is_drawn
    }

    fn evaluate(&self, position: &Position<G>) -> i32 {
        if position.must_pass() { -position.node.score } else { position.node.score }
    }

    fn gain(&self, position: &Position<G>, chosen: u64) -> Option<i32> {
        position.listed(chosen)?.gain
    }

    fn slot(&self, _: &Position<G>, chosen: u64) -> usize {
        (chosen >> 32) as usize % Self::SLOTS
    }
}
