//! A glance at the board, to decide which quiet moves to search first.

use strata_sdk::geometry::bits::{Bitboard, Cpu, attacks};

use super::exchange::worth;
use super::packed_move::PackedMove;
use crate::pieces::{Craft, Role};
use crate::rules::ground::{pawn_attacks, piece_attacks};
use crate::rules::moves::Move;
use crate::rules::position::Position;

const CHECK: i32 = 170;
/// Flights outnumber the moves on the ground and seldom matter. Unless they wait their turn, the search
/// spends its few tries on them and skips the moves that do.
const IDLE_FLIGHT: i32 = 1_200;

/// The squares that matter to the side to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Lookout {
    attacked: Bitboard,
    /// For each role, where a bomber or a cheaper piece could take it.
    dangers: [Bitboard; 6],
    /// For each role, where it would give check.
    checks: [Bitboard; 6],
    /// The enemy on the ground, and the level from which a bomber threatens it.
    prey: (Bitboard, u8),
}

impl Lookout {
    #[inline(always)]
    pub(super) fn new(cpu: impl Cpu, position: &Position) -> Self {
        let (ground, them) = (&position.ground, !position.turn);
        let (occupied, king) = (ground.occupied(), ground.king(them));
        let pawns =
            pawn_attacks(them, ground.pieces(them, Role::Pawn)) | position.sky.stoop_threats(them);
        let minors =
            pawns | reach(cpu, position, Role::Knight) | reach(cpu, position, Role::Bishop);
        let rooks = minors | reach(cpu, position, Role::Rook);
        let (slanting, straight) = (cpu.bishop(king, occupied), cpu.rook(king, occupied));
        let (pawn, knight) = (pawn_attacks(them, king.bit()), attacks::knight(king));
        Self {
            attacked: rooks | reach(cpu, position, Role::Queen) | attacks::king(king),
            dangers: [Bitboard::EMPTY, pawns, pawns, minors, rooks, Bitboard::EMPTY],
            checks: [pawn, knight, slanting, straight, slanting | straight, Bitboard::EMPTY],
            prey: (ground.side(them), position.sky.top()),
        }
    }

    /// The worth of a piece that steps out of danger, and a little for a check; below 0 if it steps into
    /// danger, and for an idle flight.
    #[inline(always)]
    pub(super) fn promise(&self, chosen: PackedMove) -> i32 {
        let (from, to) = (chosen.origin(), chosen.to());
        if let Some(role) = chosen.role() {
            let danger = self.dangers[role as usize];
            let escape = i32::from(danger.has(from)) - i32::from(danger.has(to));
            return (worth(role) - worth(Role::Pawn)) * escape
                + CHECK * i32::from(self.checks[role as usize].has(to));
        }
        match chosen.into() {
            Move::Flight { craft: Craft::Bomber, to, .. }
                if self.prey.0.has(to.square) && to.level == self.prey.1 =>
            {
                0
            }
            _ => -IDLE_FLIGHT,
        }
    }

    /// Whether a ground move starts on an attacked square, and whether it ends on one.
    #[inline(always)]
    pub(super) fn exposure(&self, chosen: PackedMove) -> [bool; 2] {
        let attacked = if chosen.is_on_ground() { self.attacked } else { Bitboard::EMPTY };
        [attacked.has(chosen.origin()), attacked.has(chosen.to())]
    }
}

/// What the waiting side's pieces of one `role` attack.
#[inline(always)]
fn reach(cpu: impl Cpu, position: &Position, role: Role) -> Bitboard {
    let (ground, them) = (&position.ground, !position.turn);
    let mut squares = Bitboard::EMPTY;
    for from in ground.pieces(them, role) {
        squares |= piece_attacks(cpu, (them, role), from, ground.occupied());
    }
    squares
}

#[cfg(test)]
mod tests {
    use strata_sdk::geometry::bits::Portable;

    use super::*;
    use crate::{Options, notation};

    #[test]
    fn escapes_and_checks_come_first_and_idle_flights_last() {
        let text = "4k3/8/8/1b6/8/3R4/8/4K1N1 w - - 0 1 Bb4^3";
        let position = notation::read_position(text, Options::default()).unwrap();
        let (lookout, moves) = (Lookout::new(Portable, &position), position.mover(Portable).list());
        let promises = ["d3e3", "d3d2", "g1f3", "b4^3b5^3", "b4^3a4^3"].map(|name| {
            lookout.promise((*moves.iter().find(|legal| legal.to_string() == name).unwrap()).into())
        });
        assert_eq!(promises, [400 + CHECK, 400, 0, 0, -IDLE_FLIGHT]);
    }
}
