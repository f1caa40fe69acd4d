//! The rules as alpha-beta search asks for them.

use strata_sdk::geometry::bits::{Bitboard, Processor};
use strata_sdk::geometry::with_cpu;
use strata_sdk::search::alpha_beta::Duel;

use super::blind_spot::BlindSpot;
use super::evaluation::{self, Weights};
use super::exchange;
use crate::endings::{self, QUIET_PLIES};
use crate::moves::Move;
use crate::options::MOST_LEVELS;
use crate::pieces::Role;
use crate::position::Position;

/// Each role on the ground, and each craft on each level.
const KINDS: usize = Role::ALL.len() + 2 * MOST_LEVELS as usize;

pub(super) struct Dogfight<'a> {
    processor: Processor,
    weights: &'a Weights,
    pub(super) blind_spots: [Option<BlindSpot>; 2],
}

impl<'a> Dogfight<'a> {
    pub(super) fn new(processor: Processor, weights: &'a Weights) -> Self {
        Self { processor, weights, blind_spots: [None; 2] }
    }

    #[inline]
    fn blind_spot(&self, position: &Position) -> Option<BlindSpot> {
        self.blind_spots.into_iter().flatten().find(|spot| spot.side == position.turn)
    }
}

impl Duel for Dogfight<'_> {
    type Position = Position;
    type Move = Move;

    const SLOTS: usize = KINDS * 64 * 2;

    fn moves(&self, position: &Position, moves: &mut Vec<Move>) {
        with_cpu!(self.processor, |cpu| position.mover(cpu).each_move(|legal| moves.push(legal)));
        // A side is never taken to have no move when it has one.
        if let Some(spot) = self.blind_spot(position)
            && !moves.iter().all(|&legal| spot.hides(legal))
        {
            moves.retain(|&legal| !spot.hides(legal));
        }
    }

    fn captures(&self, position: &Position, moves: &mut Vec<Move>) {
        with_cpu!(self.processor, |cpu| position
            .mover(cpu)
            .each_capture(|legal| moves.push(legal)));
        if let Some(spot) = self.blind_spot(position) {
            moves.retain(|&legal| !spot.hides(legal));
        }
    }

    fn play(&self, position: &Position, chosen: Move) -> Position {
        with_cpu!(self.processor, |cpu| position.after(cpu, chosen))
    }

    fn pass(&self, position: &Position) -> Option<Position> {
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

    fn key(&self, position: &Position) -> u64 {
        position.key()
    }

    fn reversible_plies(&self, position: &Position) -> usize {
        position.quiet_plies as usize
    }

    fn in_check(&self, position: &Position) -> bool {
        with_cpu!(self.processor, |cpu| position.is_checked(cpu, position.turn))
    }

    fn is_drawn(&self, position: &Position) -> bool {
        (endings::is_dead(position) || position.quiet_plies >= QUIET_PLIES)
            && with_cpu!(self.processor, |cpu| position.mover(cpu).can_move())
    }

    fn evaluate(&self, position: &Position) -> i32 {
        with_cpu!(self.processor, |cpu| evaluation::evaluate(cpu, position, self.weights))
    }

    #[inline]
    fn gain(&self, position: &Position, chosen: Move) -> Option<i32> {
        exchange::gain(position, chosen)
    }

    #[inline]
    fn risk(&self, position: &Position, chosen: Move) -> i32 {
        exchange::risk(position, chosen)
    }

    #[inline]
    fn slot(&self, position: &Position, chosen: Move) -> usize {
        let (kind, square) = match chosen {
            Move::Ground { role, to, .. } => (role as usize, to),
            Move::Flight { craft, to, .. } => {
                (Role::ALL.len() + 2 * usize::from(to.level - 1) + craft as usize, to.square)
            }
            Move::Stoop { from } => (Role::ALL.len(), from.square),
        };
        (kind * 64 + square.index()) * 2 + position.turn as usize
    }
}
