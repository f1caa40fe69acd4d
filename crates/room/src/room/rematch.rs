//! Playing again: the same people on the same terms, each one seat further on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strata_referee::Occupant;
use strata_variant::{OptionValues, Seat, Seating, Seats, Seed};

use super::{Notes, Room};
use crate::control::TimeControl;
use crate::error::{Error, Result};
use crate::holders::{FRIEND, Rights};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rematch {
    /// With the seats that have agreed.
    Offered(Seats),
    /// With its id.
    Started(String),
}

/// What a game was started with, in the words of a request for a new one.
#[derive(Serialize)]
pub struct Terms<'a> {
    variant: &'a str,
    options: OptionValues,
    position: Option<&'a str>,
    players: BTreeMap<&'a str, &'a str>,
    clock: Option<TimeControl>,
}

impl Room {
    /// The terms of a finished game, for whoever has `rights` to host another. Other people's seats are for friends.
    pub fn terms(&self, rights: Rights) -> Result<Terms<'_>> {
        if !self.is_over() {
            return Err(Error::forbidden(
                "a game's terms may hold secrets, so they wait until it is over",
            ));
        }
        let (referee, people) = (&self.referee, self.referee.people());
        let own =
            if rights.seats.is_empty() { people.iter().take(1).collect() } else { rights.seats };
        let player = |(seat, occupant): (Seat, Occupant)| {
            let player = if (people - own).contains(seat) { FRIEND } else { occupant.name() };
            (referee.seating().name(seat), player)
        };
        let defaults =
            referee.description().options.iter().map(|it| (it.name.clone(), it.default.clone()));
        Ok(Terms {
            variant: referee.id(),
            options: defaults.chain(referee.chosen_options()).collect(),
            position: referee.repeatable_position()?,
            players: referee.occupants().map(player).collect(),
            clock: self.time_control(),
        })
    }

    /// The id of the rematch, once it has started.
    pub fn rematch_id(&self) -> Option<&str> {
        match &self.notes.rematch {
            Some(Rematch::Started(id)) => Some(id),
            _ => None,
        }
    }

    /// Offers a rematch, or accepts one. If nobody is left to ask, nothing changes here and the new game is
    /// returned, with `id` and `seed`: store it, and then call [`Room::link_rematch`].
    ///
    /// Each key to this game opens its holder's seats in that one, so no key is made or sent.
    pub fn accept_rematch(
        &mut self,
        rights: Rights,
        id: String,
        seed: Seed,
    ) -> Result<Option<Self>> {
        let Some(agreed) = self.rematch_offer(rights)? else { return Ok(None) };
        let agreed = agreed | rights.seats;
        if !(self.referee.people() - agreed).is_empty() {
            self.notes.rematch = Some(Rematch::Offered(agreed));
            self.touch();
            return Ok(None);
        }
        let (seating, mut referee) = (self.referee.seating(), self.referee.repeated(seed)?);
        let by = rotation(seating);
        for (seat, occupant) in self.referee.occupants() {
            let next = rotated(seating, seat, by);
            referee.seat(next, occupant);
            referee.set_name(next, self.referee.name(seat).cloned());
        }
        let holders = self.notes.holders.reseated(|seat| rotated(seating, seat, by));
        let mut room = Self::unsaved(id, referee, Notes::new(holders));
        room.set_clock(self.time_control());
        Ok(Some(room))
    }

    /// Turns an offer of a rematch down, or withdraws it.
    pub fn decline_rematch(&mut self, rights: Rights) -> Result<()> {
        self.rematch_offer(rights)?.ok_or_else(|| Error::stale("the rematch has started"))?;
        if self.notes.rematch.take().is_some() {
            self.touch();
        }
        Ok(())
    }

    /// Tells every viewer that the rematch is the game `id`.
    pub fn link_rematch(&mut self, id: String) {
        self.notes.rematch = Some(Rematch::Started(id));
        self.touch();
    }

    /// The seats that have agreed so far; `None` once the rematch has started.
    fn rematch_offer(&self, rights: Rights) -> Result<Option<Seats>> {
        let people = self.referee.people();
        if rights.seats.is_empty() && !(rights.is_host() && people.is_empty()) {
            return Err(Error::forbidden("only those who played have a say in a rematch"));
        } else if !self.is_over() {
            return Err(Error::refused("the game is not over"));
        } else if people.iter().any(|seat| self.notes.holders.is_vacant(seat)) {
            return Err(Error::refused("the game ended before everyone had joined"));
        }
        Ok(match self.notes.rematch {
            None => Some(Seats::NONE),
            Some(Rematch::Offered(agreed)) => Some(agreed),
            Some(Rematch::Started(_)) => None,
        })
    }
}

/// How many seats everyone moves on: the fewest that keep partners together, if any number does.
fn rotation(seating: &Seating) -> usize {
    let keeps_teams = |&by: &usize| {
        seating.seats().all(|seat| {
            let allies = seating.allies(seat).iter().map(|ally| rotated(seating, ally, by));
            allies.collect::<Seats>() == seating.allies(rotated(seating, seat, by))
        })
    };
    (1..seating.count()).find(keeps_teams).unwrap_or(1)
}

fn rotated(seating: &Seating, seat: Seat, by: usize) -> Seat {
    Seat::new((seat.index() + by) % seating.count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_stay_together_however_they_sit() {
        let four = || Seating::new(["a", "b", "c", "d"]);
        let teams = |one: [usize; 2], other: [usize; 2]| {
            four().team("one", one.map(Seat::new)).team("other", other.map(Seat::new))
        };
        let seatings = [four(), teams([0, 2], [1, 3]), teams([0, 1], [2, 3]), Seating::new(["a"])];
        assert_eq!(seatings.each_ref().map(rotation), [1, 1, 2, 1]);
    }
}
