//! FE-8 and FE-9: how the game ends.

use strata_sdk::{Status, TwoSides};

use super::Battle;
use crate::men::Army;
use crate::side::Side;

/// So many turns in a row without progress, half of them each side's, are a draw.
pub(crate) const QUIET_TURNS: u8 = 100;

impl Battle {
    pub(crate) fn status(&self) -> Status {
        match self.winner() {
            // A seat that has resigned shares no win, so the winner that is named holds an army.
            Some((side, reason)) => Status::won(self.teams.holder(side, Army::King), reason),
            None if self.turn.quiet > QUIET_TURNS => Status::drawn("fifty quiet turns each"),
            None => Status::to_act(self.seat()),
        }
    }

    pub(crate) fn winner(&self) -> Option<(Side, &'static str)> {
        Side::BOTH.into_iter().find_map(|side| Some((side.enemy(), self.defeat(side)?)))
    }

    /// How `side` has lost, if it has.
    pub(crate) fn defeat(&self, side: Side) -> Option<&'static str> {
        let garrison = self.castle(side, Army::King).and_then(|site| self.man(site.keep));
        if garrison.is_some_and(|man| man.side != side) {
            return Some("the king's castle taken");
        }
        self.royal(side, Army::King)
            .or(self.royal(side, Army::Prince))
            .is_none()
            .then_some("king and prince taken")
    }
}
