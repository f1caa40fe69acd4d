//! From the root: searching a ply deeper each time, until the budget is spent.

use std::thread;

use strata_variant::{Dice, Stop};

use super::budget::Budget;
use super::corrections::Corrections;
use super::history::History;
use super::node::{Frame, Node};
use super::search::{Score, Search};
use super::team::Team;
use super::transpositions::Transpositions;
use super::{Duel, FAST, Limits, MATE, MOST_PLIES, Verdict, WON, legal_moves};

/// A smaller search cannot afford to try every move three plies deep.
const NODES_FOR_SHORT_MATES: u64 = 10_000;

/// The best move in `position`, or `None` if it has no move.
///
/// `earlier` holds the keys of the positions before this one, oldest first, as far back as one
/// could be repeated. The `dice` decide how [`Limits::blur`] falls.
pub fn best_move<D: Duel>(
    duel: &D,
    position: &D::Position,
    earlier: &[u64],
    limits: Limits,
    dice: &mut Dice,
) -> Option<Verdict<D::Move>> {
    Searcher::default().best_move(duel, position, earlier, limits, dice)
}

/// One search from the root.
pub(super) struct Task<'a, D: Duel> {
    pub(super) position: &'a D::Position,
    pub(super) earlier: &'a [u64],
    /// The moves that are not to be tried.
    pub(super) passed_over: &'a [D::Move],
    pub(super) limits: Limits,
    pub(super) stop: &'a Stop,
    /// Decides how the blur falls.
    pub(super) salt: u64,
    /// Whether an only move is made at once, with little idea of its score.
    pub(super) hurries: bool,
}

impl<D: Duel> Clone for Task<'_, D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Duel> Copy for Task<'_, D> {}

/// Searches one position of a game after another, and builds on what it found before. That plays
/// better than [`best_move`], but a move then depends on more than the position and the dice.
pub struct Searcher<M> {
    pub(super) table: Transpositions<M>,
    history: History,
    corrections: Corrections,
}

impl<M: Copy> Default for Searcher<M> {
    fn default() -> Self {
        Self {
            table: Transpositions::new(),
            history: History::default(),
            corrections: Corrections::default(),
        }
    }
}

impl<M: Copy + Eq> Searcher<M> {
    /// As [`best_move`]. The `duel` must have the same rules and evaluation at each call.
    pub fn best_move<D: Duel<Move = M>>(
        &mut self,
        duel: &D,
        position: &D::Position,
        earlier: &[u64],
        limits: Limits,
        dice: &mut Dice,
    ) -> Option<Verdict<M>> {
        let (salt, stop) = (dice.word(), &Stop::default());
        let task = Task { position, earlier, passed_over: &[], limits, stop, salt, hurries: true };
        self.search(duel, task, None)
    }

    /// Searches on so many `threads`, each with a `duel` of its own and all of the limits. Without a
    /// deadline, the same number of threads finds the same move.
    pub(super) fn search_on<D: Duel<Move = M, Position: Sync>>(
        &mut self,
        threads: usize,
        duel: &(impl Fn() -> D + Sync),
        task: Task<'_, D>,
    ) -> Option<Verdict<M>>
    where
        M: Send + Sync,
    {
        let mut teams = Team::of(threads, task.limits.speed).into_iter();
        let leader = teams.next().filter(|_| threads > 1);
        thread::scope(|scope| {
            for team in teams {
                let help = move || Self::default().search(&duel(), task, Some(team));
                // A thread that cannot start drops its channels, and the rest go on without it.
                _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            self.search(&duel(), task, leader)
        })
    }

    fn search<D: Duel<Move = M>>(
        &mut self,
        duel: &D,
        Task { position, earlier, passed_over, limits, stop, salt, hurries }: Task<'_, D>,
        team: Option<Team<M>>,
    ) -> Option<Verdict<M>> {
        let mut moves = legal_moves(duel, position);
        let is_forced = moves.len() == 1;
        moves.retain(|chosen| !passed_over.contains(chosen));
        let first = *moves.first()?;
        let nodes = Budget::expected_nodes(limits);
        self.table.prepare(nodes);
        self.history.prepare(D::SLOTS, nodes);
        self.corrections.prepare(nodes);
        let mut search = Search {
            duel,
            table: &mut self.table,
            history: &mut self.history,
            corrections: &mut self.corrections,
            budget: Budget::new(limits, stop.clone()),
            team,
            blur: (limits.blur, salt),
            earlier,
            passed_over,
            line: std::iter::repeat_with(Frame::new).take(MOST_PLIES).collect(),
            iteration: 0,
            best: None,
        };
        // A slow duel pays in full for each of those moves, though few count as positions.
        let width = if limits.speed < FAST { moves.len() as u64 } else { 0 };
        let depth = if nodes >= NODES_FOR_SHORT_MATES.max(10 * width * width)
            && limits.depth >= 3
            && passed_over.is_empty()
            && let Ok(Some(mate)) = search.short_mate(position)
        {
            search.best = Some(mate);
            3
        } else {
            search.deepen(position, if is_forced && hurries { 1 } else { limits.depth })
        };
        // A move that took the lead in an unfinished iteration has beaten the last one's best.
        let (best, score) = search.best.unwrap_or((first, 0));
        Some(Verdict { best, score, depth, nodes: search.budget.nodes() })
    }
}

impl<D: Duel> Search<'_, D> {
    /// Returns the depth of the last iteration that was finished.
    fn deepen(&mut self, position: &D::Position, deepest: u8) -> u8 {
        let (mut finished, mut steady) = (0, 0);
        while finished < deepest.min(MOST_PLIES as u8 / 2) {
            let before = self.best;
            self.iteration = i32::from(finished) + 1 + self.team.as_ref().map_or(0, Team::lead);
            let Ok(score) = self.aspire(position, before.map_or(0, |(_, score)| score)) else {
                break;
            };
            finished += 1;
            let same = before.zip(self.best).is_some_and(|(was, now)| was.0 == now.0);
            steady = if same { steady + 1 } else { 0 };
            // Reductions can hide a quicker mate from the iteration that first finds one.
            let mate_is_sure = 2 * (MATE - score.abs()) <= self.iteration;
            let is_helper = self.team.as_ref().is_some_and(Team::is_helper);
            let idle = self.duel.reversible_plies(position);
            if !(self.budget.goes_deeper(score, steady, idle) || is_helper) || mate_is_sure {
                break;
            }
        }
        finished
    }

    /// Searches in a narrow window about the `expected` score, and widens it until the score fits.
    fn aspire(&mut self, position: &D::Position, expected: i32) -> Score {
        let mut slack = if self.iteration < 4 { 2 * MATE } else { 18 + expected.abs() / 16 };
        let mut root = Node {
            position,
            key: self.duel.key(position),
            in_check: self.duel.in_check(position),
            ply: 0,
            depth: self.iteration,
            alpha: (expected - slack).max(-MATE),
            beta: (expected + slack).min(MATE),
            expects_cut: false,
        };
        loop {
            let score = self.search(root)?;
            slack *= 2;
            if score <= root.alpha {
                root.depth = self.iteration;
                root.alpha = (score - slack).max(-MATE);
            } else if score >= root.beta {
                // A move that is better than was thought needs less proof.
                root.depth -= i32::from(score < WON && root.depth + 2 > self.iteration);
                root.beta = (score + slack).min(MATE);
            } else {
                return Ok(score);
            }
        }
    }
}
