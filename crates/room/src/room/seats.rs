//! Who holds which seat. The caller supplies each new secret, so nothing here is random.

use strata_referee::{Name, NameError};
use strata_variant::names::capitalized;
use strata_variant::{Seat, Seats};

use super::Room;
use crate::error::{Error, Result};
use crate::holders::Rights;
use crate::secret::{Seal, Secret};

impl Room {
    /// Keeps a seat of the host's for a friend who brings `invitation`. `key` is the host's.
    pub fn reserve(&mut self, seat: Seat, invitation: &Secret, key: &Secret) {
        self.notes.holders.reserve(seat, invitation, key);
        self.touch();
    }

    /// Names the host, unless the host has several seats, which may be several people's.
    pub fn name_host(&mut self, name: Option<Name>) {
        self.name_holder(self.notes.holders.host_seats(), name);
    }

    /// What `key` entitles to. No key makes a spectator.
    pub fn rights(&self, key: Option<&Secret>) -> Result<Rights> {
        let rights = key.map_or(Ok(Rights::default()), |key| self.notes.holders.rights(key))?;
        // A change of rules may have taken seats away.
        Ok(Rights { seats: rights.seats & self.referee.seating().all(), ..rights })
    }

    /// Whether [`Room::admit`] would change anything.
    pub fn is_first_use(&self, key: Option<&Secret>) -> bool {
        key.is_some_and(|key| self.notes.holders.is_new(key))
    }

    /// As [`Room::rights`]. The first use of a key closes the invitation that gave it.
    pub fn admit(&mut self, key: Option<&Secret>) -> Result<Rights> {
        if let Some(key) = key.filter(|_| self.is_first_use(key)) {
            self.notes.holders.confirm(key);
            self.touch();
        }
        self.rights(key)
    }

    /// The seats that `invitation` is for, if it is open.
    pub fn invited(&self, invitation: &Secret) -> Result<Seats> {
        self.notes.holders.invited(invitation, self.is_over())
    }

    /// Makes `key` the only key to the seats that `invitation` is for, and returns them.
    pub fn join(&mut self, invitation: &Secret, key: &Secret, name: Option<Name>) -> Result<Seats> {
        let joined = self.notes.holders.join(invitation, key, self.is_over())?;
        self.name_holder(joined.seats, name);
        if joined.is_takeover {
            let (turn, whose) = (self.referee.turn(), self.call(joined.seats));
            self.announce(format!(
                "In turn {turn} the new link for {whose} was used, so the old one no longer works."
            ));
        }
        Ok(joined.seats)
    }

    /// The host opens a new `invitation` to a friend's seat.
    pub fn invite(&mut self, rights: Rights, seat: Seat, invitation: &Secret) -> Result<()> {
        if !rights.is_host() {
            return Err(Error::forbidden("only whoever started a game may invite to it"));
        } else if rights.seats.contains(seat) {
            return Err(Error::refused("that seat is your own"));
        }
        self.open_invitation(Some(seat), invitation, rights.seal)
    }

    /// The server's owner opens a new `invitation` to any person's seat, or else to the host's.
    pub fn invite_as_owner(&mut self, seat: Option<Seat>, invitation: &Secret) -> Result<()> {
        self.open_invitation(seat, invitation, None)
    }

    /// Fails unless `rights` may delete the game.
    pub fn check_delete(&self, rights: Rights) -> Result<()> {
        if !rights.is_host() {
            return Err(Error::forbidden("only whoever started a game may delete it"));
        } else if self.notes.holders.has_guests() && !self.is_over() {
            return Err(Error::forbidden(
                "a friend is playing this game; finish it or resign first",
            ));
        }
        Ok(())
    }

    fn open_invitation(
        &mut self,
        seat: Option<Seat>,
        invitation: &Secret,
        host_seal: Option<Seal>,
    ) -> Result<()> {
        let is_vacant = seat.is_some_and(|seat| self.notes.holders.is_vacant(seat));
        if is_vacant && self.is_over() {
            return Err(Error::refused("the game ended before anyone took that seat"));
        }
        let held = self.notes.holders.invite(seat, invitation, host_seal)?;
        if !is_vacant {
            let by = if host_seal.is_some() { "the host" } else { "the server's owner" };
            let (turn, whose) = (self.referee.turn(), self.call(held));
            self.announce(format!("In turn {turn} {by} issued a new link for {whose}."));
        }
        self.touch();
        Ok(())
    }

    fn name_holder(&mut self, seats: Seats, name: Option<Name>) {
        if let Some(seat) = seats.first().filter(|_| seats.count() == 1 && name.is_some()) {
            self.referee.set_name(seat, name);
        }
        self.touch();
    }

    fn call(&self, seats: Seats) -> String {
        let seating = self.referee.seating();
        let names: Vec<_> = seats.iter().map(|seat| capitalized(seating.name(seat))).collect();
        if names.is_empty() { "the host".to_owned() } else { names.join(" and ") }
    }
}

/// A name as a person types it, where a blank one is none.
pub fn read_name(text: Option<&str>) -> Result<Option<Name>> {
    match Name::new(text.unwrap_or_default()) {
        Ok(name) => Ok(Some(name)),
        Err(NameError::Empty) => Ok(None),
        Err(error) => Err(Error::refused(error)),
    }
}
