//! The rules as alpha-beta search asks for them.

use std::cell::RefCell;

use strata_sdk::geometry::bits::{Bitboard, Portable, Processor, Square, attacks};
use strata_sdk::geometry::with_cpu;
use strata_sdk::search::alpha_beta::Duel;

use super::blind_spot::BlindSpot;
use super::evaluation::network::Memory;
use super::evaluation::{self, Weights};
use super::exchange;
use super::lookout::Lookout;
use crate::options::MOST_LEVELS;
use crate::pieces::{Craft, Role, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::endings::{self, QUIET_PLIES};
use crate::rules::ground::pawn_attacks;
use crate::rules::hashing::mix;
use crate::rules::moves::Move;
use crate::rules::position::Position;

/// Each role on the ground, and each craft on each level.
const KINDS: usize = Role::ALL.len() + 2 * MOST_LEVELS as usize;
pub(super) const SLOTS: usize = KINDS * 64 * 2;

pub(super) struct Dogfight<'a> {
    processor: Processor,
    weights: &'a Weights,
    memory: RefCell<Memory>,
    pub(super) blind_spots: [Option<BlindSpot>; 2],
}

impl<'a> Dogfight<'a> {
    pub(super) fn new(processor: Processor, weights: &'a Weights) -> Self {
        let memory = RefCell::new(Memory::new(&weights.network));
        Self { processor, weights, memory, blind_spots: [None; 2] }
    }

    /// That of the side to move. A side is never taken to have no move when it has one.
    #[inline]
    fn blind_spot(&self, position: &Position) -> Option<BlindSpot> {
        let spot = self.blind_spots.iter().flatten().find(|spot| spot.side == position.turn)?;
        spot.leaves_a_move(position).then_some(*spot)
    }
}

impl Duel for Dogfight<'_> {
    type Position = Position;
    type Move = Move;
    type Lookout = Lookout;

    const SLOTS: usize = SLOTS;

    fn captures(&self, position: &Position, moves: &mut Vec<Move>) {
        with_cpu!(self.processor, |cpu| position
            .mover(cpu)
            .each_capture(|legal| moves.push(legal)));
        if let Some(spot) = self.blind_spot(position) {
            moves.retain(|&legal| !spot.hides(legal));
        }
    }

    fn quiet_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        with_cpu!(self.processor, |cpu| position
            .mover(cpu)
            .each_quiet_move(|legal| moves.push(legal)));
        if let Some(spot) = self.blind_spot(position) {
            moves.retain(|&legal| !spot.hides(legal));
        }
    }

    fn is_legal(&self, position: &Position, chosen: Move) -> bool {
        with_cpu!(self.processor, |cpu| position.mover(cpu).allows(chosen))
            && self.blind_spot(position).is_none_or(|spot| !spot.hides(chosen))
    }

    #[inline(always)]
    fn play(&self, position: &Position, chosen: Move) -> Position {
        let mut next = *position;
        next.play(Portable, chosen);
        next
    }

    fn pass(&self, position: &Position) -> Option<Position> {
        pass(position)
    }

    #[inline]
    fn key(&self, position: &Position) -> u64 {
        position.key()
    }

    fn reversible_plies(&self, position: &Position) -> usize {
        position.quiet_plies as usize
    }

    fn in_check(&self, position: &Position) -> bool {
        with_cpu!(self.processor, |cpu| position.is_checked(cpu, position.turn))
    }

    /// Misses a check that is uncovered, or given by castling.
    #[inline]
    fn checks(&self, position: &Position, chosen: Move) -> bool {
        let (ground, us) = (&position.ground, position.turn);
        let king = ground.king(!us);
        match chosen {
            Move::Ground { role, from, to, promotion } => {
                let (piece, between) =
                    ((!us, promotion.unwrap_or(role)), attacks::between(king, to));
                aim(piece, king).has(to) && (between & ground.occupied() & !from.bit()).is_empty()
            }
            Move::Flight { craft, to, .. } => {
                craft == Craft::Bomber && to == AirCell { square: king, level: position.sky.top() }
            }
            Move::Stoop { .. } => false,
        }
    }

    #[inline]
    fn is_drawn(&self, position: &Position) -> bool {
        (endings::is_dead(position) || position.quiet_plies >= QUIET_PLIES)
            && with_cpu!(self.processor, |cpu| position.mover(cpu).can_move())
    }

    fn evaluate(&self, position: &Position) -> i32 {
        let memory = &mut self.memory.borrow_mut();
        with_cpu!(self.processor, |cpu| evaluation::evaluate(cpu, position, self.weights, memory))
    }

    #[inline]
    fn gain(&self, position: &Position, chosen: Move) -> Option<i32> {
        exchange::gain(self.processor, position, chosen)
    }

    #[inline]
    fn risk(&self, position: &Position, chosen: Move) -> i32 {
        exchange::risk(self.processor, position, chosen)
    }

    fn look_out(&self, position: &Position) -> Lookout {
        with_cpu!(self.processor, |cpu| Lookout::new(cpu, position))
    }

    #[inline]
    fn promise(&self, lookout: &Lookout, chosen: Move) -> i32 {
        lookout.promise(chosen)
    }

    #[inline]
    fn exposure(&self, lookout: &Lookout, chosen: Move) -> [bool; 2] {
        lookout.exposure(chosen)
    }

    /// The pawns, and each side's other pieces.
    #[inline]
    fn traits(&self, position: &Position) -> Option<[u64; 3]> {
        let (ground, lane) = (&position.ground, 5 + 3 * position.turn as u64);
        let pawns = Side::BOTH.map(|side| ground.pieces(side, Role::Pawn).0);
        let [white, black] = Side::BOTH.map(|side| {
            let pieces = ground.side(side) & !ground.role(Role::Pawn);
            mix(lane + 1 + side as u64, pieces.0, (pieces & ground.diagonal()).0)
        });
        Some([mix(lane, pawns[0], pawns[1]), white, black])
    }

    #[inline]
    fn slot(&self, position: &Position, chosen: Move) -> usize {
        slot(position, chosen)
    }
}

#[inline(always)]
pub(super) fn pass(position: &Position) -> Option<Position> {
    let Position { ground, sky, turn, .. } = position;
    let pieces = ground.side(*turn) & !ground.role(Role::Pawn);
    (pieces.several() || sky.has_aircraft(*turn)).then(|| Position {
        turn: !*turn,
        en_passant: Bitboard::EMPTY,
        // No repetition reaches back across a pass.
        quiet_plies: 0,
        ..*position
    })
}

#[inline(always)]
pub(super) fn slot(position: &Position, chosen: Move) -> usize {
    let (kind, square) = match chosen {
        Move::Ground { role, to, .. } => (role as usize, to),
        Move::Flight { craft, to, .. } => {
            (Role::ALL.len() + 2 * usize::from(to.level - 1) + craft as usize, to.square)
        }
        Move::Stoop { from } => (Role::ALL.len(), from.square),
    };
    (position.turn as usize * KINDS + kind) * 64 + square.index()
}

/// What a piece would attack on an empty board.
#[inline(always)]
fn aim((side, role): (Side, Role), from: Square) -> Bitboard {
    let (slanting, straight) = (attacks::diagonals(from), attacks::orthogonals(from));
    let (pawn, knight) = (pawn_attacks(side, from.bit()), attacks::knight(from));
    [pawn, knight, slanting, straight, slanting | straight, Bitboard::EMPTY][role as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::computer::random_game;

    #[test]
    fn the_stages_hold_each_legal_move_once_and_no_other_passes_for_legal() {
        let duel = Dogfight::new(Processor::best(), Weights::stock());
        for seed in 0..10 {
            let mut seen = HashSet::new();
            for position in random_game(seed) {
                let (mut captures, mut quiets) = (Vec::new(), Vec::new());
                duel.captures(&position, &mut captures);
                duel.quiet_moves(&position, &mut quiets);
                assert!(captures.iter().all(|&chosen| duel.gain(&position, chosen).is_some()));
                assert!(quiets.iter().all(|&chosen| duel.gain(&position, chosen).is_none()));

                let legal: HashSet<_> = position.mover(Portable).list().into_iter().collect();
                assert_eq!(captures.len() + quiets.len(), legal.len());
                assert_eq!(captures.into_iter().chain(quiets).collect::<HashSet<_>>(), legal);
                seen.extend(&legal);
                for &old in &seen {
                    assert_eq!(duel.is_legal(&position, old), legal.contains(&old), "{old}");
                }
            }
        }
    }
}
