//! The legal moves, found a set at a time.
//!
//! Nothing is tried and taken back: the checks and pins on the king are worked out first, and narrow
//! each piece's targets. [`crate::rules::refusals`] explains the same rules the slow way.

// A closure around a sink carries the attribute that inlines it.
#![allow(clippy::redundant_closure)]

mod air;
mod flight_paths;
mod ground;
mod perft;
mod random;
mod uses;

use std::ops::ControlFlow::{self, Continue};

use strata_sdk::geometry::bits::{Bitboard, Cpu, Square, attacks};

pub(crate) use air::flight_targets;
pub(crate) use flight_paths::FlightPaths;
pub(crate) use ground::{CASTLINGS, Castling};
pub(crate) use perft::perft;

use crate::pieces::{Role, Side};
use crate::rules::ground::{Ground, pawn_attacks};
use crate::rules::moves::MoveSet;
use crate::rules::sky::Sky;

/// Takes each set of moves, which may be empty, and says whether to go on.
pub(crate) trait Sink: FnMut(MoveSet) -> ControlFlow<()> {}

impl<F: FnMut(MoveSet) -> ControlFlow<()>> Sink for F {}

/// The side to move. It borrows ground and sky apart, so that a caller need copy only the one that a
/// move changes.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a, C> {
    cpu: C,
    ground: &'a Ground,
    sky: &'a Sky,
    us: Side,
    en_passant: Bitboard,
    king: Square,
    /// The king's moves are the dearest to find, so they are left out if none could end on these.
    wanted: Bitboard,
}

/// What the enemy's ground pieces do to our king.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pressure {
    checkers: Bitboard,
    /// Pieces of either side that alone stand between the king and a slider.
    pinned: Bitboard,
}

impl<'a, C: Cpu> Mover<'a, C> {
    #[inline(always)]
    pub(crate) fn new(
        cpu: C,
        ground: &'a Ground,
        sky: &'a Sky,
        us: Side,
        en_passant: Bitboard,
    ) -> Self {
        Self { cpu, ground, sky, us, en_passant, king: ground.king(us), wanted: Bitboard::FULL }
    }

    /// Hands every legal move to `sink`, once.
    #[inline(always)]
    pub(crate) fn each_set(&self, sink: impl Sink) -> ControlFlow<()> {
        self.each_set_under(self.pressure(), sink)
    }

    #[inline(always)]
    fn each_set_under(&self, pressure: Pressure, mut sink: impl Sink) -> ControlFlow<()> {
        self.all_but_flights(
            pressure,
            #[inline(always)]
            |set| sink(set),
        )?;
        // FC-2, FC-10: aircraft block no ground piece, so no flight meets a check on the ground.
        if pressure.checkers.is_empty() && self.sky.has_aircraft(self.us) {
            self.flights(&mut sink)?;
        }
        Continue(())
    }

    #[inline(always)]
    fn all_but_flights(&self, pressure: Pressure, mut sink: impl Sink) -> ControlFlow<()> {
        let sink = &mut sink;
        let Pressure { checkers, pinned } = pressure;
        // FC-10: no other ground piece, and no stoop, can meet a bomber's check.
        if !self.under_bomber() {
            if !checkers.several() {
                let targets = match checkers.first() {
                    Some(checker) => attacks::between(self.king, checker) | checkers,
                    None => !self.ground.side(self.us),
                };
                self.pawn_moves(targets, pinned, sink)?;
                self.piece_moves(targets, pinned, sink)?;
            }
            self.en_passant_moves(sink)?;
            self.stoops(sink)?;
        }
        self.king_moves(sink)
    }

    #[inline(always)]
    fn under_bomber(&self) -> bool {
        self.sky.stoop_threats(!self.us).has(self.king)
    }

    #[inline(always)]
    pub(crate) fn pressure(&self) -> Pressure {
        let (ground, king) = (self.ground, self.king);
        let them = ground.side(!self.us);
        let leapers = pawn_attacks(self.us, king.bit()) & ground.role(Role::Pawn)
            | attacks::knight(king) & ground.role(Role::Knight);
        let sliders = attacks::orthogonals(king) & ground.orthogonal()
            | attacks::diagonals(king) & ground.diagonal();
        let (mut checkers, mut pinned) = (leapers & them, Bitboard::EMPTY);
        for slider in sliders & them {
            let blockers = attacks::between(king, slider) & ground.occupied();
            checkers |= only_if(blockers.is_empty(), slider.bit());
            pinned |= only_if(!blockers.several(), blockers);
        }
        Pressure { checkers, pinned }
    }

    /// Whether no ground piece would attack the king if only the `occupied` squares held pieces.
    #[inline(always)]
    fn king_is_safe_among(&self, occupied: Bitboard) -> bool {
        self.ground.attackers(self.cpu, !self.us, self.king, occupied).is_empty()
    }
}

/// `set` or nothing, without a branch for the processor to guess.
#[inline(always)]
fn only_if(condition: bool, set: Bitboard) -> Bitboard {
    std::hint::select_unpredictable(condition, set, Bitboard::EMPTY)
}
