//! Draws and take-backs, which need the consent of every other person who is still playing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_variant::{Seat, Seats};

use crate::error::{Error, Result};
use crate::room::{Consent, Room};

/// What a seat may offer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// To end the game level between those who are still playing.
    Draw,
    /// To take back the seat's last action.
    Undo,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub(crate) kind: OfferKind,
    pub(crate) by: Seat,
    /// Who has yet to accept.
    pub(crate) awaiting: Seats,
}

impl Room {
    /// With no person to ask, it is carried out at once. The computers think over a draw here and now.
    pub fn offer(&mut self, by: Seat, kind: OfferKind) -> Result<()> {
        match kind {
            OfferKind::Draw => self.offer_draw(by, &self.jury(by)?.decide()?),
            OfferKind::Undo => self.put(by, kind),
        }
    }

    /// As [`Room::offer`], once the [jury](Room::jury) of the present position has agreed.
    pub fn offer_draw(&mut self, by: Seat, _: &Consent) -> Result<()> {
        self.put(by, OfferKind::Draw)
    }

    fn put(&mut self, by: Seat, kind: OfferKind) -> Result<()> {
        match self.notes.offer {
            Some(open) if (open.kind, open.by) == (kind, by) => return Ok(()),
            Some(open) if open.kind == kind && kind == OfferKind::Draw => {
                return self.answer(by, kind, true);
            }
            Some(_) => return Err(Error::stale("another offer is waiting for an answer")),
            None => {}
        }
        let (people, is_over) = (self.referee.people(), self.is_over());
        // Whoever ended the game by resigning has a say in taking that back.
        let playing = if is_over { self.referee.seating().all() } else { self.referee.playing() };
        // The end lays the seed and every secret open.
        let is_final = !self.is_local
            && people.count() > 1
            && (self.notes.holders.is_shared() || self.referee.description().secrets);
        if kind == OfferKind::Undo {
            self.check_in_time(by)?;
        }
        match kind {
            _ if is_over && (is_final || kind == OfferKind::Draw) => {
                return Err(Error::refused("the game is over"));
            }
            OfferKind::Draw if self.referee.seating().sides(playing) < 2 => {
                return Err(Error::refused("there is no other side to draw with"));
            }
            OfferKind::Draw => self.referee.check_playing(by)?,
            OfferKind::Undo if !self.referee.was_called_off() => self.referee.may_ask_undo(by)?,
            OfferKind::Undo => {}
        }
        // A friend who has yet to join has nothing to lose by an undo.
        let is_answered = self.referee.unanswered(by).is_none();
        let would_lose = |seat| is_answered && !self.notes.holders.is_vacant(seat);
        let is_asked = |&seat: &Seat| kind == OfferKind::Draw || would_lose(seat);
        self.press(Offer {
            kind,
            by,
            awaiting: ((people & playing) - by).iter().filter(is_asked).collect(),
        })
    }

    /// Who has yet to accept the open offer.
    pub fn awaited(&self) -> Seats {
        self.notes.offer.map_or(Seats::NONE, |offer| offer.awaiting)
    }

    /// Whoever made the offer withdraws it by declining.
    pub fn answer(&mut self, seat: Seat, kind: OfferKind, accepts: bool) -> Result<()> {
        let offer = self.notes.offer.filter(|offer| offer.kind == kind);
        let offer = offer.ok_or_else(|| Error::stale("that offer is no longer open"))?;
        if seat != offer.by && !self.is_over() {
            self.referee.check_playing(seat)?;
        }
        if accepts {
            return self.press(Offer { awaiting: offer.awaiting - seat, ..offer });
        }
        self.notes.offer = None;
        self.touch();
        Ok(())
    }

    /// Lets the offer lapse if the action with this `number` overtook it. One that its maker was not told of does
    /// not, or the lapse would tell.
    pub(crate) fn review_offer(&mut self, number: usize) {
        let (Some(offer), Some(last)) = (self.notes.offer, self.referee.history().get(number))
        else {
            return;
        };
        let is_known = last.seat == offer.by || last.told(offer.by.into()).next().is_some();
        let overtakes =
            is_known && (offer.kind == OfferKind::Undo || offer.awaiting.contains(last.seat));
        let is_unanswerable = !(offer.awaiting - self.referee.playing()).is_empty();
        if overtakes || is_unanswerable || self.is_over() {
            self.notes.offer = None;
        }
    }

    /// Keeps the offer open, or carries it out if everyone has agreed.
    fn press(&mut self, offer: Offer) -> Result<()> {
        self.touch();
        self.notes.offer = Some(offer).filter(|offer| offer.awaiting != Seats::NONE);
        match offer.kind {
            _ if self.notes.offer.is_some() => Ok(()),
            OfferKind::Draw => {
                self.referee.agree_draw()?;
                self.touch();
                Ok(())
            }
            OfferKind::Undo => self.take_back(offer.by),
        }
    }
}
