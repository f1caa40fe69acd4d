//! Monte Carlo tree search, from a game's rules alone.
//!
//! Each trial starts from a state that is sampled from the seat's view and rolls its own dice, so
//! one search serves games with chance and secrets too. Where neither has come into play, won and
//! lost positions are proven rather than estimated, and the tree is kept for the next action. Each
//! seat plays for the place of its side.

mod at_once;
mod credits;
mod kept;
mod lines;
mod statistics;
mod trials;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use strata_variant::{
    Choice, Dice, Effort, Game, Instant, Knowledge, Player, Seat, Seed, Variation, View,
};

use self::kept::Kept;
use self::statistics::{Node, Tree};
use self::trials::Trials;
use crate::Evaluator;
use crate::turn::Turn;

/// How a position at the edge of the tree is judged.
#[derive(Clone)]
pub(crate) enum Leaves {
    /// By [`Game::evaluate`], or else by a playout.
    AsTheGameHas,
    /// By a random game to the end.
    Playouts,
    /// By this, which is charged as so many actions.
    Evaluated(Box<Evaluator>, u64),
}

/// A player for any game with actions of type `A`.
pub struct TreeSearch<A> {
    work: u64,
    leaves: Leaves,
    /// Whether it looks for a winning action at each node.
    is_sharp: bool,
    /// The turn that its last action did not end.
    turn: Option<Turn>,
    kept: Option<Kept<A>>,
}

impl<A> TreeSearch<A> {
    /// A player that tries about `work` actions for each one that it makes.
    pub fn new(work: u64) -> Self {
        Self { work, leaves: Leaves::AsTheGameHas, is_sharp: true, turn: None, kept: None }
    }

    pub(crate) fn prepare(&mut self, work: u64, leaves: Leaves, is_sharp: bool) {
        (self.work, self.leaves, self.is_sharp) = (work, leaves, is_sharp);
    }
}

impl<G: Game> Player<G> for TreeSearch<G::Action> {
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
        let mut actions = Vec::new();
        game.actions(view, seat, &mut actions);
        // A copy, so that looking at the turn does not change what the search rolls.
        let mut spare_dice = dice.clone();
        let state = G::Knowledge::sample(game, view, seat, &mut spare_dice);
        let mut turn = Turn::at(self.turn.take(), game, &state, seat);
        turn.narrow(game, &state, &mut actions, &mut spare_dice);

        // An only action is searched just to say what it is worth.
        let choice = if actions.len() <= usize::from(effort.lines == 0) {
            Choice::new(actions.pop()?)
        } else {
            let fresh = || Tree::offering(seat, &actions);
            let earlier = self.kept.take().and_then(|kept| kept.find(game, &state, &actions));
            let tree = self.grow(
                game,
                (&state, &turn),
                (earlier.unwrap_or_else(fresh), fresh),
                dice,
                effort,
            );
            let rivals = game.status(&state).seats() - game.seating().allies(seat);
            // Whoever asks for lines wants the best action, and is not foreseen by anyone.
            let is_blind = G::Knowledge::HAS_SECRETS && !rivals.is_empty() && effort.lines == 0;
            let choice = self.pick(&tree, (is_blind, effort.lines), dice)?;
            self.kept = (!G::Knowledge::HAS_SECRETS).then(|| Kept::new(state.clone(), tree));
            choice
        };
        if !turn.is_ended_by(game, &state, &choice.action, &mut spare_dice) {
            self.turn = Some(turn);
        }
        Some(choice)
    }
}

impl<A: Clone + Eq + std::hash::Hash + Send + Sync> TreeSearch<A> {
    /// Runs trials in `tree`. Each further thread grows a `fresh` one, whose findings are added.
    fn grow<G: Game<Action = A>>(
        &self,
        game: &G,
        (state, turn): (&G::State, &Turn),
        (tree, fresh): (Tree<A>, impl Fn() -> Tree<A> + Sync),
        dice: &mut Dice,
        effort: &Effort,
    ) -> Tree<A> {
        let (work, is_settled) = (effort.scale(self.work), AtomicBool::new(false));
        let (leaves, is_sharp) = (&self.leaves, self.is_sharp);
        let run = |tree, dice: &mut Dice| {
            let is_done = |spent| {
                is_settled.load(Ordering::Relaxed)
                    || effort.stop.is_due()
                    || effort.deadline.map_or(spent >= work, |end| Instant::now() >= end)
            };
            Trials::new(game, (state, turn), tree, (leaves.clone(), is_sharp), dice).run(is_done)
        };
        let seeds: Vec<_> = (1..effort.threads).map(|_| Seed(dice.word().into())).collect();
        thread::scope(|scope| {
            let (run, fresh) = (&run, &fresh);
            let help = |seed| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || run(fresh(), &mut Dice::new(seed)))
                    .ok()
            };
            let helpers: Vec<_> = seeds.into_iter().filter_map(help).collect();
            let mut tree = run(tree, dice);
            if tree.is_settled() {
                is_settled.store(true, Ordering::Relaxed);
                return tree;
            }
            for helper in helpers {
                tree.absorb(
                    &helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                );
            }
            tree
        })
    }

    fn pick(
        &self,
        tree: &Tree<A>,
        (is_blind, lines): (bool, usize),
        dice: &mut Dice,
    ) -> Option<Choice<A>> {
        let root = &tree.nodes[Tree::<A>::ROOT];
        let node = match (root.repeats, is_blind) {
            // The only way on is back.
            (true, _) => &tree.nodes[*dice.pick(&root.choices)?],
            (false, true) => tree.mixed(dice)?,
            (false, false) => tree.best_of(root)?,
        };
        let trust = |mean| match &self.leaves {
            Leaves::Evaluated(evaluator, _) => evaluator.trust(mean),
            _ => mean,
        };
        let prospect = |node: &Node<A>| node.proven().or_else(|| node.mean().map(trust));
        let line = |first: &Node<A>| {
            let mut line = Variation::new(tree.line(first), prospect(first));
            line.mate = first.mate();
            line
        };
        let mut choice = Choice::new(node.action.clone()?).prospect(prospect(node));
        choice.lines = tree.ranked_after(node).take(lines).map(line).collect();
        // A line that was tried less has a less certain figure, which must not put it ahead.
        let mut most = 1.0_f32;
        for prospect in choice.lines.iter_mut().filter_map(|line| line.prospect.as_mut()) {
            most = most.min(*prospect);
            *prospect = most;
        }
        choice.nodes = Some(root.visits.into());
        Some(choice)
    }
}
