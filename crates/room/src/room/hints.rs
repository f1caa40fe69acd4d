//! When a person may ask the computer for a move, and who is told of it.

use schemars::JsonSchema;
use serde::Serialize;
use strata_variant::Seat;
use strata_variant::names::capitalized;

use super::Room;
use crate::error::{Error, Result};

/// What comes of asking for a hint.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Hints {
    /// It is given.
    Free,
    /// It is given, and everyone at the table is told.
    Told,
    /// It is not given.
    Refused,
}

impl Room {
    pub(super) fn hints(&self) -> Hints {
        if self.notes.clock.is_some() && self.referee.people().count() > 1 {
            Hints::Refused
        } else if self.notes.holders.is_shared() && self.referee.people().count() > 1 {
            Hints::Told
        } else {
            Hints::Free
        }
    }

    /// Call it before `seat` is given a hint. It refuses, or tells those who could not see it being asked for.
    pub fn allow_hint(&mut self, seat: Seat) -> Result<()> {
        self.referee.check_turn(seat)?;
        match self.hints() {
            Hints::Free => {}
            Hints::Refused => {
                return Err(Error::forbidden("a timed game between people has no hints"));
            }
            Hints::Told => {
                let name = capitalized(self.referee.seating().name(seat));
                let start = format!("{name} last asked for a hint in turn ");
                let notice = format!("{start}{}.", self.referee.turn());
                if !self.notes.notices.contains(&notice) {
                    self.notes.notices.retain(|other| !other.starts_with(&start));
                    self.announce(notice);
                }
            }
        }
        Ok(())
    }
}
