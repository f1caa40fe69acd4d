//! The computers' moves, in three steps so that the game is free while they think: a [`Task`] is copied from the
//! room, thinks apart from it, and gives a [`Decision`] that is made if the position is still the same.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strata_referee::Adviser;
use strata_room::Room;
use strata_variant::{Level, Seat};

use crate::Result;

/// The pause between turns when no person is playing, so that the game can be followed.
const PACE: Duration = Duration::from_millis(600);
/// A turn of many quick actions is stored and shown in runs of about this long, or this many.
const RUN_TIME: Duration = Duration::from_millis(50);
const RUN_ACTIONS: usize = 500;

/// The adviser that thought last, which may have planned a whole turn. Keep it only if its decision was made.
pub struct Memory {
    adviser: Adviser,
    /// How often the game had been taken back.
    undos: u64,
}

/// A computer that is ready to think.
pub struct Task {
    seat: Seat,
    stamp: String,
    may_resign: bool,
    memory: Memory,
}

/// A run of actions, and the position that it is for.
#[derive(Serialize, Deserialize)]
pub struct Decision {
    seat: Seat,
    stamp: String,
    undos: u64,
    actions: Vec<String>,
    took: Duration,
    may_resign: bool,
    prospect: Option<f32>,
}

/// What came of a decision.
#[derive(Default)]
pub struct Verdict {
    /// Whether its actions were made.
    pub is_made: bool,
    /// How long to wait before the next.
    pub pause: Duration,
}

impl Task {
    /// For the computer that is to act. It thinks on so many `cores` if a person is waiting.
    pub fn new(
        room: &Room,
        (seat, level): (Seat, Level),
        earlier: Option<Memory>,
        cores: usize,
    ) -> Result<Self> {
        let undos = room.all_undos();
        let adviser = match earlier.filter(|earlier| earlier.undos == undos) {
            Some(earlier) => room.referee().adviser_after(earlier.adviser, seat, level)?,
            None => room.referee().adviser(seat, level)?,
        };
        let adviser = adviser.on_threads(if has_people(room) { cores } else { 1 });
        let adviser = match room.allowance(seat) {
            Some(time) => adviser.within(time),
            None => adviser,
        };
        let (stamp, may_resign) = (room.stamp(seat), room.may_resign(seat, level));
        Ok(Self { seat, stamp, may_resign, memory: Memory { adviser, undos } })
    }

    /// Thinks. `now` gives the milliseconds by which the computer's clock is charged.
    pub fn think(self, now: impl Fn() -> u64) -> Result<(Decision, Memory)> {
        let (Self { seat, stamp, may_resign, mut memory }, began) = (self, now());
        let actions = memory.adviser.think_ahead(RUN_ACTIONS, RUN_TIME)?;
        let took = Duration::from_millis(now().saturating_sub(began));
        let prospect = if may_resign { memory.adviser.prospect()? } else { None };
        let undos = memory.undos;
        Ok((Decision { seat, stamp, undos, actions, took, may_resign, prospect }, memory))
    }
}

impl Decision {
    /// Makes the actions, unless the computer has run out of time or resigns instead.
    pub fn make(&self, room: &mut Room) -> Result<Verdict> {
        let seat = self.seat;
        // A person may have taken a move back or resigned meanwhile.
        let is_current = room.stamp(seat) == self.stamp
            && room.referee().check_turn(seat).is_ok()
            && (self.actions.len() == 1 || room.all_undos() == self.undos);
        if is_current {
            if room.charge(seat, self.took)?
                || self.may_resign && room.resign_if_hopeless(seat, self.prospect)?
            {
                return Ok(Verdict::default());
            }
            self.actions.iter().try_for_each(|action| room.act(seat, action))?;
            room.set_trouble(None);
        }
        let pauses = !has_people(room) && room.referee().check_turn(seat).is_err();
        Ok(Verdict { is_made: is_current, pause: if pauses { PACE } else { Duration::ZERO } })
    }
}

/// Tells the viewers why the computer is not moving.
pub fn report_failure(room: &mut Room, cause: &str) {
    room.set_trouble(Some(format!("The computer cannot move: {cause}.")));
}

fn has_people(room: &Room) -> bool {
    !(room.referee().people() & room.referee().playing()).is_empty()
}
