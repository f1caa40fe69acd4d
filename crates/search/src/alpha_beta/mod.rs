//! Alpha-beta search for two sides that move in turn, with no dice and no secrets.
//!
//! It deepens a ply at a time, remembers positions in a transposition table, and follows captures
//! until the position is quiet. The main line is searched in full, and the rest only as deeply as
//! it looks promising. The margins for that take 100 to be about a pawn.

mod budget;
mod corrections;
mod deepening;
mod history;
mod lines;
mod mates;
mod node;
mod ordering;
mod pruning;
mod quiescence;
mod search;
mod team;
mod transpositions;
mod trial;

use std::cmp::Ordering;

use strata_variant::{Effort, Instant};

pub use deepening::{Searcher, best_move};

/// The score of a side that has just given mate. Evaluations stay well below it.
pub const MATE: i32 = 30_000;

/// Scores beyond this are mates.
const WON: i32 = MATE - 1_000;
/// No line is followed further than this.
const MOST_PLIES: usize = 120;
/// The positions a millisecond of a duel that is written for speed.
const FAST: u64 = 2_000;

/// What alpha-beta needs to know of a game. Scores are hundredths of a pawn, or the like, for the
/// side to move.
pub trait Duel {
    /// Made anew for each move tried, so keep it small.
    type Position;
    /// One side's whole turn.
    type Move: Copy + Eq;
    /// What is worked out once for a position to judge all its quiet moves, such as the squares under
    /// attack. `()` will do.
    type Lookout: Copy + Default;

    /// One more than the highest [`Duel::slot`].
    const SLOTS: usize;
    /// No move is skipped for looking poor in this many plies from the root. Raise it if
    /// [`Duel::checks`] cannot tell which moves are dangerous.
    const FULL_PLIES: usize = 1;

    /// Adds the legal moves that have a [`Duel::gain`].
    fn captures(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// Adds the other legal moves. A side with none of either has lost if it is in check.
    fn quiet_moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// Whether a move from some other position is legal in this one. Most positions are refuted by
    /// such a move, so an answer that lists nothing saves much time.
    fn is_legal(&self, position: &Self::Position, chosen: Self::Move) -> bool {
        legal_moves(self, position).contains(&chosen)
    }

    /// The position after a legal move.
    fn play(&self, position: &Self::Position, chosen: Self::Move) -> Self::Position;

    /// The position with the other side to move, unless having to move could well be a drawback.
    fn pass(&self, position: &Self::Position) -> Option<Self::Position>;

    /// A hash of all that makes two positions the same for the draw by repetition.
    fn key(&self, position: &Self::Position) -> u64;

    /// How many plies ago the last move was made that cannot be taken back.
    fn reversible_plies(&self, position: &Self::Position) -> usize;

    /// Whether the side to move must answer a threat at once.
    fn in_check(&self, position: &Self::Position) -> bool;

    /// Whether a side that has no move and is not in check has lost, drawn or won.
    fn stalemate(&self, _position: &Self::Position) -> Ordering {
        Ordering::Equal
    }

    /// Whether a legal move gives check. It only decides what is searched, so it may miss rare ones.
    fn checks(&self, position: &Self::Position, chosen: Self::Move) -> bool {
        self.in_check(&self.play(position, chosen))
    }

    /// Whether the game is drawn, other than by repetition or for want of a move.
    fn is_drawn(&self, position: &Self::Position) -> bool;

    /// How good a quiet position is.
    fn evaluate(&self, position: &Self::Position) -> i32;

    /// The rough worth of a capture or promotion, below 0 if it loses; `None` for other moves. It may
    /// be asked of a move that is not legal here.
    fn gain(&self, position: &Self::Position, chosen: Self::Move) -> Option<i32>;

    /// What a move without a gain is likely to lose at once. Risky moves are skipped sooner.
    fn risk(&self, _position: &Self::Position, _chosen: Self::Move) -> i32 {
        0
    }

    /// Surveys a position for [`Duel::promise`] and [`Duel::exposure`]. Where that would not pay, they
    /// are given the default.
    fn look_out(&self, _position: &Self::Position) -> Self::Lookout {
        Self::Lookout::default()
    }

    /// A glance at what a move without a gain saves or throws away, to decide which to try first.
    fn promise(&self, _lookout: &Self::Lookout, _chosen: Self::Move) -> i32 {
        0
    }

    /// Whether a move starts under attack, and whether it ends there. The search keeps a record of how
    /// the move does in each case.
    fn exposure(&self, _lookout: &Self::Lookout, _chosen: Self::Move) -> [bool; 2] {
        [false; 2]
    }

    /// Hashes of three parts of the position that change slowly, such as its pawns, each with the side
    /// to move. The search learns how far the evaluation is off where they come up.
    fn traits(&self, _position: &Self::Position) -> Option<[u64; 3]> {
        None
    }

    /// A number that stands for the same idea in different positions, such as side, piece and target.
    fn slot(&self, position: &Self::Position, chosen: Self::Move) -> usize;
}

fn legal_moves<D: Duel + ?Sized>(duel: &D, position: &D::Position) -> Vec<D::Move> {
    let mut moves = Vec::new();
    duel.captures(position, &mut moves);
    duel.quiet_moves(position, &mut moves);
    moves
}

/// When to stop, and how clearly to see.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Limits {
    /// The deepest iteration, in plies.
    pub depth: u8,
    /// The most positions to visit, when there is no deadline. A clear choice takes fewer. With
    /// 10,000 or more, and a depth of three, no mate in two is missed.
    pub nodes: u64,
    /// When to stop, whatever `nodes` is.
    pub deadline: Option<Instant>,
    /// Each evaluation is off by up to this much, which varies the play or weakens it.
    pub blur: u16,
    /// About how many positions are visited in a millisecond.
    pub(crate) speed: u64,
}

impl Limits {
    /// A search of `nodes` positions, as deep as they go.
    pub fn nodes(nodes: u64) -> Self {
        Self { depth: u8::MAX, nodes, deadline: None, blur: 0, speed: FAST }
    }

    /// Sets the depth.
    pub fn depth(self, depth: u8) -> Self {
        Self { depth, ..self }
    }

    /// Sets the deadline.
    pub fn deadline(self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self }
    }

    /// Takes the deadline and the depth of `effort`, and scales the positions by its work.
    fn effort(self, effort: &Effort) -> Self {
        let depth = effort.depth.map_or(self.depth, |depth| self.depth.min(depth.max(1)));
        Self { depth, nodes: effort.scale(self.nodes), deadline: effort.deadline, ..self }
    }

    /// Sets the blur.
    pub fn blur(self, blur: u16) -> Self {
        Self { blur, ..self }
    }
}

/// What a search found.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Verdict<M> {
    /// The move to play.
    pub best: M,
    /// Its score; [`MATE`] less the plies to go, for a forced mate.
    pub score: i32,
    /// The deepest iteration that was finished.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

impl<M> Verdict<M> {
    /// Whether either side can force a win.
    pub fn is_mate(&self) -> bool {
        self.score.abs() > WON
    }
}
