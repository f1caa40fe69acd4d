//! The people at a game, and how each proves which seats are theirs.

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use strata_variant::{Seat, Seats};

use crate::limits;
use crate::problem::{Problem, Result};
use crate::secret::Secret;

/// Whoever started the game comes first, then each friend who has joined.
#[derive(Serialize, Deserialize)]
pub(crate) struct Company {
    parties: Vec<Party>,
    /// An invitation is spent for a key that the host never sees, so the host cannot use the seat too.
    invitations: Vec<Invitation>,
}

/// One browser's share of the game: a seat, several on one screen, or none.
#[derive(Serialize, Deserialize)]
struct Party {
    key: Secret,
    seats: Seats,
    name: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Invitation {
    secret: Secret,
    seat: Seat,
}

/// What a request's key entitles it to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rights {
    pub(crate) seats: Seats,
    pub(crate) is_host: bool,
}

impl Company {
    /// A host who holds `seats` and invites a friend to each of `invited`; and the host's key.
    pub(crate) fn new(seats: Seats, name: Option<&str>, invited: Seats) -> Result<(Self, Secret)> {
        let key = Secret::new()?;
        let host = Party { key: key.clone(), seats, name: tidy(name)? };
        let invitations =
            invited.iter().map(|seat| Ok(Invitation { secret: Secret::new()?, seat }));
        Ok((Self { parties: vec![host], invitations: invitations.collect::<Result<_>>()? }, key))
    }

    /// No key makes a spectator. A wrong one is an error, so that its owner finds out.
    pub(crate) fn rights(&self, key: Option<&Secret>) -> Result<Rights> {
        let Some(key) = key else { return Ok(Rights::default()) };
        let index = self.parties.iter().position(|party| party.key == *key);
        let index = index.ok_or_else(|| {
            Problem::new(StatusCode::UNAUTHORIZED, "that is not a key to this game")
        })?;
        Ok(Rights { seats: self.parties[index].seats, is_host: index == 0 })
    }

    /// Spends an invitation, for its seat and a key to it.
    pub(crate) fn join(
        &mut self,
        invitation: &Secret,
        name: Option<&str>,
    ) -> Result<(Seat, Secret)> {
        let index = self.invitations.iter().position(|open| open.secret == *invitation);
        let index = index.ok_or_else(|| {
            Problem::forbidden("this invitation has been used already, or is not for this game")
        })?;
        let (key, name) = (Secret::new()?, tidy(name)?);
        let seat = self.invitations.remove(index).seat;
        self.parties.push(Party { key: key.clone(), seats: seat.into(), name });
        Ok((seat, key))
    }

    /// The invitation to `seat`, until it is spent.
    pub(crate) fn invitation(&self, seat: Seat) -> Option<&Secret> {
        self.invitations.iter().find(|open| open.seat == seat).map(|open| &open.secret)
    }

    /// The name of whoever has `seat` to themselves.
    pub(crate) fn name(&self, seat: Seat) -> Option<&str> {
        self.parties.iter().find(|party| party.seats == seat.into())?.name.as_deref()
    }

    /// Whether a friend has joined.
    pub(crate) fn has_guests(&self) -> bool {
        self.parties.len() > 1
    }
}

fn tidy(name: Option<&str>) -> Result<Option<String>> {
    // Marks that turn text around would let a name rewrite what stands beside it.
    let is_unseen =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let name = name.unwrap_or_default().replace(is_unseen, " ").trim().to_owned();
    if name.chars().count() > limits::NAME {
        return Err(Problem::refused(format!("a name has {} characters at most", limits::NAME)));
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
