//! The people at a game, and how each proves which seats are theirs. Nothing here opens a seat to
//! someone who reads the database.

use serde::{Deserialize, Serialize};
use strata_variant::{Seat, Seats};

use crate::error::{Error, Result};
use crate::secret::{Hash, Seal, Sealed, Secret};

/// The player that stands for a person at another browser.
pub const FRIEND: &str = "friend";
/// How many keys and invitations of the past a party keeps, to tell their holders what happened.
const REMEMBERED: usize = 16;

const USED: &str = "this invitation has been used. Open the game in the browser and at the address \
    where you joined, or ask the host for a new link to your seat";
const REPLACED: &str = "this link was replaced by a new one for the same seat; if you do not have that, ask the \
    host or the server's owner";

/// The host's party comes first, then one for each friend's seat.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Holders(Vec<Party>);

/// One person's share of the game: a seat, several on one screen, or none.
#[derive(Default, Serialize, Deserialize)]
struct Party {
    seats: Seats,
    /// `None` until a friend joins.
    key: Option<Hash>,
    invitation: Option<Invitation>,
    /// Invitations that gave a key.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    used: Vec<Hash>,
    /// Keys and invitations that a newer one has replaced.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaced: Vec<Hash>,
}

/// It is exchanged for a key that the host never sees. It stays open until that key is first used,
/// as the reply with the key may be lost.
#[derive(Serialize, Deserialize)]
struct Invitation {
    hash: Hash,
    /// For the host to read again.
    sealed: Option<Sealed>,
    #[serde(default)]
    is_answered: bool,
}

/// What a request's key entitles it to. The default is a spectator's.
#[derive(Clone, Copy, Default)]
pub struct Rights {
    /// The seats that it may act for.
    pub seats: Seats,
    /// The host has one.
    pub(crate) seal: Option<Seal>,
}

/// What an invitation gave.
pub(crate) struct Joined {
    pub(crate) seats: Seats,
    /// Whether a key that was in use has stopped working.
    pub(crate) is_takeover: bool,
}

impl Rights {
    /// Whether the key is that of whoever started the game.
    pub fn is_host(self) -> bool {
        self.seal.is_some()
    }
}

impl Holders {
    /// A host who holds `seats` by `key`.
    pub(crate) fn new(seats: Seats, key: &Secret) -> Self {
        Self(vec![Party { seats, key: Some(key.hash()), ..Party::default() }])
    }

    /// Takes `seat` from the host, whose key is `key`, and keeps it for whoever brings `invitation`.
    pub(crate) fn reserve(&mut self, seat: Seat, invitation: &Secret, key: &Secret) {
        let host = &mut self.0[0];
        host.seats = host.seats.iter().filter(|&own| own != seat).collect();
        let mut party = Party { seats: seat.into(), ..Party::default() };
        party.invite(invitation, Some(key.seal()));
        self.0.push(party);
    }

    /// The same people with the same keys, where each seat has become its `next`.
    pub(crate) fn reseated(&self, next: impl Fn(Seat) -> Seat) -> Self {
        let reseat = |party: &Party| Party {
            seats: party.seats.iter().map(&next).collect(),
            key: party.key,
            ..Party::default()
        };
        Self(self.0.iter().map(reseat).collect())
    }

    /// An invitation makes a spectator. An unknown key is an error, so that its holder finds out.
    pub(crate) fn rights(&self, key: &Secret) -> Result<Rights> {
        let hash = key.hash();
        for (index, party) in self.0.iter().enumerate() {
            if party.key == Some(hash) {
                return Ok(Rights { seats: party.seats, seal: (index == 0).then(|| key.seal()) });
            } else if party.is_invited_by(hash) || party.used.contains(&hash) {
                return Ok(Rights::default());
            } else if party.replaced.contains(&hash) {
                return Err(Error::unauthorized(REPLACED));
            }
        }
        Err(Error::unauthorized("that is not a key to this game"))
    }

    /// Whether `key` has never been used, so that [`Holders::confirm`] is due.
    pub(crate) fn is_new(&self, key: &Secret) -> bool {
        self.0.iter().any(|party| party.is_answered() && party.key == Some(key.hash()))
    }

    /// Closes the invitation that gave `key`.
    pub(crate) fn confirm(&mut self, key: &Secret) {
        for party in self.0.iter_mut().filter(|party| party.key == Some(key.hash())) {
            if let Some(invitation) = party.invitation.take_if(|open| open.is_answered) {
                remember(&mut party.used, invitation.hash);
            }
        }
    }

    /// The seats that `invitation` is for, if it is still open.
    pub(crate) fn invited(&self, invitation: &Secret, is_over: bool) -> Result<Seats> {
        self.find_invited(invitation, is_over).map(|index| self.0[index].seats)
    }

    /// Exchanges an invitation for `key`, which replaces any other to the same seats.
    pub(crate) fn join(
        &mut self,
        invitation: &Secret,
        key: &Secret,
        is_over: bool,
    ) -> Result<Joined> {
        let index = self.find_invited(invitation, is_over)?;
        let party = &mut self.0[index];
        let is_takeover = party.key.is_some() && !party.is_answered();
        if let Some(old) = party.key.replace(key.hash()) {
            remember(&mut party.replaced, old);
        }
        if let Some(open) = &mut party.invitation {
            open.is_answered = true;
        }
        Ok(Joined { seats: party.seats, is_takeover })
    }

    /// Opens `invitation` for whoever holds `seat`, or for the host, and returns their seats. It
    /// replaces an open one. The present key works until the invitation is used.
    pub(crate) fn invite(
        &mut self,
        seat: Option<Seat>,
        invitation: &Secret,
        host_seal: Option<Seal>,
    ) -> Result<Seats> {
        let holds = |party: &&mut Party| seat.is_none_or(|seat| party.seats.contains(seat));
        let party = self.0.iter_mut().find(holds);
        let party = party.ok_or_else(|| Error::refused("the computer plays that seat"))?;
        party.invite(invitation, host_seal);
        Ok(party.seats)
    }

    /// The unanswered invitation to `seat`, if `rights` may read it.
    pub(crate) fn invitation(&self, seat: Seat, rights: Rights) -> Option<Secret> {
        let open = self.party(seat)?.invitation.as_ref().filter(|open| !open.is_answered)?;
        rights.seal?.open(open.sealed?, open.hash)
    }

    /// Whether `seat` is for a friend who has not joined.
    pub(crate) fn is_vacant(&self, seat: Seat) -> bool {
        self.party(seat).is_some_and(|party| party.key.is_none())
    }

    pub(crate) fn host_seats(&self) -> Seats {
        self.0.first().map_or(Seats::NONE, |host| host.seats)
    }

    /// Whether any seat is for a friend.
    pub(crate) fn is_shared(&self) -> bool {
        self.0.len() > 1
    }

    /// Whether a friend has joined.
    pub(crate) fn has_guests(&self) -> bool {
        self.0.iter().skip(1).any(|party| party.key.is_some())
    }

    fn party(&self, seat: Seat) -> Option<&Party> {
        self.0.iter().find(|party| party.seats.contains(seat))
    }

    fn find_invited(&self, invitation: &Secret, is_over: bool) -> Result<usize> {
        let hash = invitation.hash();
        let cause = match self.0.iter().position(|party| party.is_invited_by(hash)) {
            Some(index) if !is_over || self.0[index].key.is_some() => return Ok(index),
            Some(_) => "this invitation is closed, as the game ended before you joined",
            None if self.0.iter().any(|party| party.replaced.contains(&hash)) => REPLACED,
            None if self.0.iter().any(|party| party.used.contains(&hash)) => USED,
            None => "this invitation is not for this game, or has been used already",
        };
        Err(Error::forbidden(cause))
    }
}

impl Party {
    fn invite(&mut self, secret: &Secret, seal: Option<Seal>) {
        let sealed = seal.and_then(|seal| seal.close(secret));
        let new = Invitation { hash: secret.hash(), sealed, is_answered: false };
        if let Some(old) = self.invitation.replace(new) {
            remember(&mut self.replaced, old.hash);
        }
    }

    fn is_invited_by(&self, hash: Hash) -> bool {
        self.invitation.as_ref().is_some_and(|open| open.hash == hash)
    }

    fn is_answered(&self) -> bool {
        self.invitation.as_ref().is_some_and(|open| open.is_answered)
    }
}

fn remember(past: &mut Vec<Hash>, hash: Hash) {
    past.insert(0, hash);
    past.truncate(REMEMBERED);
}
