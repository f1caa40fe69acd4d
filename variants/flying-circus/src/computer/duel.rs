//! The rules as alpha-beta search asks for them.

use std::array;
use std::cell::RefCell;
use std::sync::LazyLock;

use strata_sdk::geometry::bits::{Bitboard, Portable, Processor, Square, attacks};
use strata_sdk::geometry::with_cpu;
use strata_sdk::search::alpha_beta::Duel;

use super::blind_spot::BlindSpot;
use super::evaluation::network::Memory;
use super::evaluation::{self, Weights};
use super::exchange;
use super::lookout::Lookout;
use super::packed_move::{PackedMove, SLOTS};
use crate::pieces::{Craft, Role, Side};
use crate::rules::endings::{self, QUIET_PLIES};
use crate::rules::ground::piece_attacks;
use crate::rules::hashing::mix;
use crate::rules::moves::Move;
use crate::rules::position::Position;

pub(super) struct Dogfight<'a> {
    processor: Processor,
    weights: &'a Weights,
    memory: RefCell<Memory>,
    aims: &'static Aims,
    pub(super) blind_spots: [Option<BlindSpot>; 2],
}

impl<'a> Dogfight<'a> {
    pub(super) fn new(processor: Processor, weights: &'a Weights) -> Self {
        let memory = RefCell::new(Memory::new(&weights.network));
        Self { processor, weights, memory, aims: &AIMS, blind_spots: [None; 2] }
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
    type Move = PackedMove;
    type Lookout = Lookout;

    const SLOTS: usize = SLOTS;

    fn captures(&self, position: &Position, moves: &mut Vec<PackedMove>) {
        with_cpu!(self.processor, |cpu| position.mover(cpu).each_capture(
            #[inline(always)]
            |legal| moves.push(legal.into())
        ));
        if let Some(spot) = self.blind_spot(position) {
            moves.retain(|&legal| !spot.hides(legal.into()));
        }
    }

    fn quiet_moves(&self, position: &Position, moves: &mut Vec<PackedMove>) {
        with_cpu!(self.processor, |cpu| position.mover(cpu).each_quiet_move(
            #[inline(always)]
            |legal| moves.push(legal.into())
        ));
        if let Some(spot) = self.blind_spot(position) {
            moves.retain(|&legal| !spot.hides(legal.into()));
        }
    }

    fn is_legal(&self, position: &Position, chosen: PackedMove) -> bool {
        with_cpu!(self.processor, |cpu| position.mover(cpu).allows(chosen.into()))
            && self.blind_spot(position).is_none_or(|spot| !spot.hides(chosen.into()))
    }

    #[inline(always)]
    fn play(&self, position: &Position, chosen: PackedMove) -> Position {
        let mut next = *position;
        next.play(Portable, chosen.into());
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
    #[inline(always)]
    fn checks(&self, position: &Position, chosen: PackedMove) -> bool {
        let (ground, us) = (&position.ground, position.turn);
        let (king, to) = (ground.king(!us), chosen.to());
        if !chosen.is_on_ground() {
            let over_king = position.sky.over(king);
            return matches!(chosen.into(), Move::Flight { craft: Craft::Bomber, to, .. } if to == over_king);
        }
        self.aims[!us as usize][king.index()][chosen.arrives_as()].has(to)
            && (attacks::between(king, to) & ground.occupied() & !chosen.origin().bit()).is_empty()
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
    fn gain(&self, position: &Position, chosen: PackedMove) -> Option<i32> {
        exchange::gain(self.processor, position, chosen.into())
    }

    #[inline]
    fn risk(&self, position: &Position, chosen: PackedMove) -> i32 {
        exchange::risk(self.processor, position, chosen.into())
    }

    fn look_out(&self, position: &Position) -> Lookout {
        with_cpu!(self.processor, |cpu| Lookout::new(cpu, position))
    }

    #[inline]
    fn promise(&self, lookout: &Lookout, chosen: PackedMove) -> i32 {
        lookout.promise(chosen)
    }

    #[inline]
    fn exposure(&self, lookout: &Lookout, chosen: PackedMove) -> [bool; 2] {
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
    fn slot(&self, position: &Position, chosen: PackedMove) -> usize {
        chosen.slot(position.turn)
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

/// What a piece would attack on an empty board, by side, square and role.
type Aims = [[[Bitboard; 8]; 64]; 2];

static AIMS: LazyLock<Aims> = LazyLock::new(|| {
    let aim = |side, from, role| match Role::ALL.get(role) {
        None | Some(Role::King) => Bitboard::EMPTY,
        Some(&role) => {
            piece_attacks(Portable, (side, role), Square::from_index(from), Bitboard::EMPTY)
        }
    };
    Side::BOTH.map(|side| array::from_fn(|from| array::from_fn(|role| aim(side, from, role))))
});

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

                let legal = position.mover(Portable).list();
                let legal: HashSet<_> = legal.into_iter().map(PackedMove::from).collect();
                assert_eq!(captures.len() + quiets.len(), legal.len());
                assert_eq!(captures.into_iter().chain(quiets).collect::<HashSet<_>>(), legal);
                seen.extend(&legal);
                for &old in &seen {
                    assert_eq!(
                        duel.is_legal(&position, old),
                        legal.contains(&old),
                        "{}",
                        Move::from(old)
                    );
                }
            }
        }
    }
}
