//! FE-6, FE-43 and FE-45: a side's turn, in which each of its commands has a part.

use strata_sdk::{Seat, Seats, TwoSides};

use super::{Battle, Square, Turn};
use crate::armies::Armies;
use crate::side::Side;

impl Battle {
    /// The seat that is to act.
    pub(crate) fn seat(&self) -> Seat {
        self.teams.holder(self.turn.side, self.turn.armies.first())
    }

    pub(crate) fn has_men(&self, side: Side, armies: Armies) -> bool {
        self.men(side).any(|(_, man)| armies.contains(man.army))
    }

    /// FE-45: the seats of a team that have no men, or have resigned.
    pub(crate) fn out(&self) -> Seats {
        let is_out = |&seat: &Seat| !self.has_men(Side::of(seat), self.teams.held(seat));
        self.teams.all().filter(|seat| self.teams.are_shared() && is_out(seat)).collect()
    }

    /// The command that opens a turn of `side`.
    pub(crate) fn first_command(&self, side: Side) -> Armies {
        let first = self.teams.commands().find(|&command| self.has_men(side, command));
        first.unwrap_or_else(|| self.teams.dealt(side.seat()))
    }

    /// The commands whose parts of this turn are still to come.
    pub(crate) fn later_commands(&self) -> impl Iterator<Item = Armies> {
        let Turn { side, armies, .. } = self.turn;
        self.teams.commands().filter(move |&later| later > armies && self.has_men(side, later))
    }

    /// FE-6: whether the act that the turn needs has to come in this part, if it has any.
    pub(crate) fn owes_an_act(&self) -> bool {
        let has_acted = || self.men(self.turn.side).any(|(_, man)| man.is_spent);
        let can_act =
            |armies| Self { turn: Turn { armies, ..self.turn }, ..self.clone() }.can_act();
        self.turn.acts == 0
            && (!self.teams.are_shared() || !has_acted() && !self.later_commands().any(can_act))
    }

    /// Ends this part, and with the last one the turn.
    pub(crate) fn end_part(&mut self) {
        let next = self.later_commands().next();
        match next {
            Some(armies) => self.turn = Turn { armies, acts: 0, ..self.turn },
            None => self.end_turn(),
        }
    }

    pub(crate) fn end_turn(&mut self) {
        let Turn { number, side, quiet, .. } = self.turn;
        for spot in self.posts[side].iter() {
            if let Square::Man(man) = &mut self.squares[spot] {
                man.is_spent = false;
            }
        }
        self.turn = Turn {
            number: number.saturating_add((side == Side::Brown).into()),
            side: side.enemy(),
            armies: self.first_command(side.enemy()),
            acts: 0,
            quiet: quiet.saturating_add(1),
        };
    }
}
