//! What a seat does. Each request needs the rights to that seat. A change is answered by what the seat then sees.

use serde::Deserialize;
use serde_json::{Value, json};
use strata_catalog::Catalog;
use strata_referee::Adviser;
use strata_registry::Reading;
use strata_room::{Consent, OfferKind, Reply, Rights, Room, SightRequest};
use strata_variant::{Level, Seat};

use crate::{Error, Random, Result, opening};

/// Asks for the steps that may follow some words.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picking {
    /// Who asks.
    pub seat: String,
    /// Those that are picked so far.
    #[serde(default)]
    pub words: Vec<String>,
    /// Whether they are for a move in advance.
    #[serde(default)]
    pub ahead: bool,
}

impl Picking {
    /// The steps.
    pub fn steps(&self, room: &Room, rights: Rights) -> Result<Value> {
        let (referee, seat) = (room.referee(), room.own_seat(rights, &self.seat)?);
        let steps = if self.ahead {
            referee.lookahead(seat)?.steps(&self.words)
        } else {
            referee.steps(seat, &self.words)
        };
        Ok(json!({ "steps": steps? }))
    }
}

/// Asks what an action would be, without making it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checking {
    seat: String,
    action: String,
}

impl Checking {
    /// How the rules read it.
    pub fn read(&self, room: &Room, rights: Rights) -> Result<Reading> {
        Ok(room.referee().read(room.own_seat(rights, &self.seat)?, &self.action)?)
    }
}

/// Asks for a hint.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hinting {
    /// Who asks.
    pub seat: String,
    player: Option<Level>,
}

impl Hinting {
    /// The level that is to think.
    pub fn level(&self) -> Level {
        self.player.unwrap_or(Level::Normal)
    }

    /// A player with a copy of the game, if `seat` may have a hint.
    pub fn adviser(&self, room: &mut Room, seat: Seat) -> Result<Adviser> {
        room.allow_hint(seat)?;
        Ok(room.referee().adviser(seat, self.level())?)
    }
}

/// An action.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acting {
    seat: String,
    at: String,
    action: String,
    since: Option<String>,
}

impl Acting {
    /// Makes it, unless the game has moved on.
    pub fn make(self, room: &mut Room, rights: Rights) -> Result<Reply> {
        change(room, rights, (&self.seat, self.since), |room, seat| {
            room.check_stamp(seat, &self.at)?;
            room.act(seat, &self.action)
        })
    }
}

/// A resignation.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resigning {
    seat: String,
    since: Option<String>,
}

impl Resigning {
    /// Makes it.
    pub fn make(self, room: &mut Room, rights: Rights) -> Result<Reply> {
        change(room, rights, (&self.seat, self.since), Room::resign)
    }
}

/// An offer of a draw or a take-back.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offering {
    /// Who offers.
    pub seat: String,
    at: String,
    kind: OfferKind,
    since: Option<String>,
}

impl Offering {
    /// Whether the room's [jury](Room::jury) must agree first.
    pub fn needs_consent(&self) -> bool {
        self.kind != OfferKind::Undo
    }

    /// Makes it, unless the game has moved on.
    pub fn make(self, room: &mut Room, rights: Rights, consent: Option<Consent>) -> Result<Reply> {
        let needs_consent = self.needs_consent();
        change(room, rights, (&self.seat, self.since), |room, seat| {
            room.check_stamp(seat, &self.at)?;
            match consent {
                _ if !needs_consent => room.offer(seat, self.kind),
                Some(consent) => room.offer_draw(seat, &consent),
                None => Err(Error::fault("the computers were not asked about the draw")),
            }
        })
    }
}

/// The answer to an offer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answering {
    seat: String,
    kind: OfferKind,
    accept: bool,
    since: Option<String>,
}

impl Answering {
    /// Gives it.
    pub fn make(self, room: &mut Room, rights: Rights) -> Result<Reply> {
        let answer = |room: &mut Room, seat| room.answer(seat, self.kind, self.accept);
        change(room, rights, (&self.seat, self.since), answer)
    }
}

/// Passes a screen that several people share: to a seat, or behind the curtain.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passing {
    seat: Option<String>,
}

impl Passing {
    /// Has the clocks follow.
    pub fn make(self, room: &mut Room, rights: Rights) -> Result<()> {
        if rights.seats.is_empty() {
            return Err(Error::forbidden("only those who play may pass the screen"));
        }
        room.give_screen(self.seat.map(|name| room.own_seat(rights, &name)).transpose()?);
        Ok(())
    }
}

/// Asks for a rematch, or turns one down.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rematching {
    accept: bool,
}

impl Rematching {
    /// The new game, once all have agreed. Store it, and then [link](Room::link_rematch) it.
    pub fn make(
        self,
        (room, rights): (&mut Room, Rights),
        catalog: &Catalog,
        random: &dyn Random,
    ) -> Result<Option<Room>> {
        if !self.accept {
            return room.decline_rematch(rights).map(|()| None);
        }
        opening::check_enabled(catalog, room.referee().id())?;
        room.accept_rematch(rights, random.game_id()?, random.seed()?)
    }
}

fn change(
    room: &mut Room,
    rights: Rights,
    (seat, since): (&str, Option<String>),
    work: impl FnOnce(&mut Room, Seat) -> Result<()>,
) -> Result<Reply> {
    let seat = room.own_seat(rights, seat)?;
    work(room, seat)?;
    SightRequest { rights, viewer: seat.into(), since: since.as_deref() }.reply(room)
}
