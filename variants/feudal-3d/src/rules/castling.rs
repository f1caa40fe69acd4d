//! FE-15: an axeman's bounce off his duke.

use super::Battle;
use crate::action::{Act, Move};
use crate::board::{Spot, Way};
use crate::men::{Kind, Man};
use crate::reason::{Ruled, reason};
use crate::terrain::Ground;

impl Battle {
    /// The second legs of an axeman who has a clear first leg from `from` to `duke`.
    pub(super) fn castlings(
        &self,
        from: Spot,
        duke: Spot,
        axeman: Man,
        found: &mut impl FnMut(Act),
    ) {
        for way in Way::ALL {
            for to in self.terrain.line(duke, way, Kind::Axeman) {
                if self.may_castle(from, duke, to).is_ok() {
                    self.arrive(Move { duke: Some(duke), ..Move::new(from, to) }, axeman, found);
                }
                if to != from && !self.is_free(to) {
                    break;
                }
            }
        }
    }

    /// What castling asks beyond two moves of an axeman.
    pub(super) fn may_castle(&self, from: Spot, duke: Spot, to: Spot) -> Ruled {
        if self.man(duke).is_some_and(|duke| duke.is_spent) {
            Err(reason!("FE-15", "the duke has already acted in this turn"))
        } else if [from, duke, to]
            .iter()
            .any(|&spot| self.terrain.plot(spot).ground == Ground::Keep)
        {
            Err(reason!("FE-15", "castling neither enters nor leaves a keep"))
        } else if to == from || to == duke {
            Err(reason!("FE-15", "the axeman must bounce off to a new cell"))
        } else {
            Ok(())
        }
    }
}
