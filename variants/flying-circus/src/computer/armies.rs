//! FC-16: the rules as alpha-beta search asks for them, where an army is not the orthodox one.

use std::cell::RefCell;

use strata_sdk::geometry::bits::{Bitboard, Square};
use strata_sdk::search::alpha_beta::Duel;

use super::blind_spot::BlindSpot;
use super::duel;
use super::evaluation::network::Memory;
use super::evaluation::{self, Weights};
use super::exchange::AIRCRAFT;
use super::packed_move::{PackedMove, SLOTS};
use crate::Action;
use crate::armies::Man;
use crate::pieces::Role;
use crate::rules::endings::{self, QUIET_PLIES};
use crate::rules::moves::Move;
use crate::rules::position::Position;

pub(super) struct Skirmish<'a> {
    weights: &'a Weights,
    memory: RefCell<Memory>,
    blind_spots: [Option<BlindSpot>; 2],
}

impl<'a> Skirmish<'a> {
    pub(super) fn new(weights: &'a Weights, blind_spots: [Option<BlindSpot>; 2]) -> Self {
        Self { weights, memory: RefCell::new(Memory::new(&weights.network)), blind_spots }
    }

    /// Adds the legal moves that have a gain, or those that have none.
    fn list(&self, position: &Position, has_gain: bool, moves: &mut Vec<Action>) {
        let spot = self.blind_spots.iter().flatten().find(|spot| spot.side == position.turn);
        // A side is never taken to have no move when it has one.
        let spot =
            spot.filter(|spot| position.legal().iter().any(|action| !spot.hides(action.chosen)));
        position.each_action(|action| {
            if is_forcing(position, action.chosen) == has_gain
                && spot.is_none_or(|it| !it.hides(action.chosen))
            {
                moves.push(action);
            }
        });
    }
}

fn is_forcing(position: &Position, chosen: Move) -> bool {
    match chosen {
        Move::Flight { to, .. } => position.sky.aircraft_at(to).is_some(),
        _ => chosen.promotion() == Some(Role::Queen) || position.ground_victim(chosen).is_some(),
    }
}

impl Duel for Skirmish<'_> {
    type Position = Position;
    type Move = Action;
    type Lookout = ();

    const SLOTS: usize = SLOTS;

    fn captures(&self, position: &Position, moves: &mut Vec<Action>) {
        self.list(position, true, moves);
    }

    fn quiet_moves(&self, position: &Position, moves: &mut Vec<Action>) {
        self.list(position, false, moves);
    }

    fn play(&self, position: &Position, action: Action) -> Position {
        position.next(action)
    }

    fn pass(&self, position: &Position) -> Option<Position> {
        duel::pass(position)
    }

    fn key(&self, position: &Position) -> u64 {
        position.key()
    }

    fn reversible_plies(&self, position: &Position) -> usize {
        position.quiet_plies as usize
    }

    fn in_check(&self, position: &Position) -> bool {
        position.in_check(position.turn)
    }

    fn is_drawn(&self, position: &Position) -> bool {
        (endings::is_bare(position) || position.quiet_plies >= QUIET_PLIES)
            && !position.legal().is_empty()
    }

    fn evaluate(&self, position: &Position) -> i32 {
        evaluation::armies::evaluate(position, self.weights, &mut self.memory.borrow_mut())
    }

    fn gain(&self, position: &Position, action: Action) -> Option<i32> {
        if !is_forcing(position, action.chosen) {
            return None;
        }
        let on = |square: Square| position.kind_at(square).map_or(0, evaluation::armies::worth);
        let taken = position.ground_victim(action.chosen).map_or(AIRCRAFT, on);
        let Move::Ground { role, from, to, .. } = action.chosen else { return Some(taken) };
        let worth = |man: Man| evaluation::armies::worth(position.kind(position.turn, man));
        let stake = action.promotion().map_or(on(from), worth);
        let prize = position.ground_victim(action.chosen).map_or(0, on) + stake - on(from);
        let occupied: Bitboard = position.ground.occupied() & !from.bit();
        let is_exposed = || {
            position.sky.stoop_threats(!position.turn).has(to)
                || position.attackers(!position.turn, to, occupied).any()
        };
        let loses = role != Role::King && stake > prize + 50 && is_exposed();
        Some(if loses { prize - stake } else { (prize - stake / 32).max(0) })
    }

    fn slot(&self, position: &Position, action: Action) -> usize {
        PackedMove::from(action.chosen).slot(position.turn)
    }
}
