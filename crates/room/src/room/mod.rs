//! One game, and the people at it.

mod chat;
mod computer;
mod hints;
mod offer;
mod rematch;
mod revising;
mod seats;
mod sight;
mod timing;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strata_referee::{Made, Opened, Referee};
use strata_variant::{Seat, Viewer};

use self::chat::Chat;
pub use self::chat::Message;
use self::computer::Outlooks;
pub use self::computer::{Consent, Jury};
use self::offer::Offer;
pub use self::offer::OfferKind;
use self::rematch::Rematch;
pub use self::rematch::Terms;
use self::revising::Shelved;
pub use self::seats::read_name;
use self::sight::Summary;
pub use self::sight::{SightRequest, describe_sight};
use crate::clock::{Clock, Time};
use crate::error::{Error, Result};
use crate::holders::{Holders, Rights};
use crate::replies::Replies;
use crate::secret::Secret;

/// The most actions that a game on a server has.
pub const MOST_ACTIONS: usize = 500_000;
/// About what a game takes in memory before its first action, besides its position.
const BASE_BYTES: usize = 32 << 10;

const NEW_RULES: &str =
    "The rules have changed since this game began, so it goes on from its stored position.";

/// One game, and the people at it.
pub struct Room {
    id: String,
    referee: Referee,
    notes: Notes,
    replies: Replies,
    /// Why the computer is not moving, if it has failed to.
    trouble: Option<String>,
    /// How many actions the store has right.
    saved: usize,
    is_changed: bool,
    /// The referee's footprint, until the next change.
    measured: Option<usize>,
    /// Whether the players hold the record themselves, so that an ending tells them nothing new.
    is_local: bool,
    shelved: Option<Shelved>,
    outlooks: Outlooks,
    chat: Chat,
    /// `None` until the room is first told it.
    time: Option<Time>,
    /// The milliseconds left after each action, as far as the last that was timed.
    times: Vec<Option<u64>>,
}

/// What is stored with a game besides its record.
#[derive(Serialize, Deserialize)]
struct Notes {
    #[serde(rename = "seating")]
    holders: Holders,
    offer: Option<Offer>,
    /// How often the game was taken back. It tells apart two positions with as many actions.
    undos: u64,
    /// For each seat, how many actions it took back that nobody else knew of. Only it sees the count.
    #[serde(default)]
    retractions: BTreeMap<usize, u64>,
    /// What every viewer should know of the game's past.
    notices: Vec<String>,
    /// Whether a computer's resignation was taken back, after which it plays to the end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    plays_on: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rematch: Option<Rematch>,
}

impl Notes {
    fn new(holders: Holders) -> Self {
        Self {
            holders,
            offer: None,
            undos: 0,
            retractions: BTreeMap::new(),
            notices: Vec::new(),
            plays_on: false,
            clock: None,
            rematch: None,
        }
    }
}

/// What [`Room::reopen`] needs besides the record, as the store had it from [`Unsaved`].
#[derive(Default)]
pub struct Saved {
    /// The latest.
    pub notes: String,
    /// One for each action.
    pub times: Vec<Option<u64>>,
    /// The latest, if there has been any.
    pub chat: Option<String>,
}

/// A game as it is to be stored, with only the actions that the store lacks.
#[derive(Serialize)]
pub struct Unsaved {
    /// Its record, with no actions.
    pub outline: String,
    /// Its seats, offers and clocks, as JSON. It holds no key in clear.
    pub notes: String,
    /// What anyone may know of it, as JSON.
    pub summary: String,
    /// Whether it has ended.
    pub is_over: bool,
    /// Whether a person has a seat.
    pub has_people: bool,
    /// Whether a computer is to act.
    pub awaits_computer: bool,
    /// How many of the stored actions still stand.
    pub kept: usize,
    /// The actions after those.
    pub lines: Vec<String>,
    /// The milliseconds left after each of `lines`.
    pub times: Vec<Option<u64>>,
    /// As [`Room::deadline`].
    pub deadline: Option<u64>,
    /// The chat as JSON, if it has changed.
    pub chat: Option<String>,
}

impl Room {
    /// A room whose host holds every person's seat by `key`.
    pub fn new(id: String, referee: Referee, key: &Secret) -> Self {
        let notes = Notes::new(Holders::new(referee.people(), key));
        Self::unsaved(id, referee, notes)
    }

    fn unsaved(id: String, referee: Referee, notes: Notes) -> Self {
        Self { saved: 0, is_changed: true, ..Self::stored(id, referee, notes) }
    }

    /// A room for people at one machine, who keep its record and need no key.
    pub fn local(referee: Referee) -> Self {
        Self { is_local: true, ..Self::new(String::new(), referee, &Secret::claimed("")) }
    }

    /// As [`Room::new`], for a game from a record.
    pub fn import(id: String, opened: Opened, key: &Secret) -> Self {
        let mut room = Self::new(id, opened.referee, key);
        room.notes.notices.extend(opened.notice.map(|_| NEW_RULES.to_owned()));
        room
    }

    /// The room that was stored as the record `opened` and what was `saved` with it.
    pub fn reopen(id: String, opened: Opened, saved: Saved) -> Result<Self> {
        let mut room = Self::stored(id, opened.referee, read("notes", &saved.notes)?);
        room.chat = saved.chat.map(|chat| read("messages", &chat)).transpose()?.unwrap_or_default();
        if room.notes.clock.is_some() && opened.notice.is_none() {
            room.times = saved.times;
        }
        if opened.notice.is_some() {
            room.notes.undos += 1;
            room.announce(NEW_RULES.to_owned());
        }
        Ok(room)
    }

    fn stored(id: String, referee: Referee, notes: Notes) -> Self {
        let (saved, replies) = (referee.history().len(), Replies::default());
        Self {
            id,
            referee,
            notes,
            replies,
            trouble: None,
            saved,
            is_changed: false,
            measured: None,
            is_local: false,
            shelved: None,
            outlooks: Outlooks::new(),
            chat: Chat::default(),
            time: None,
            times: Vec::new(),
        }
    }

    /// The name that it was given.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The game, secrets and all.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Adds to what every viewer is told of the game's past.
    pub fn announce(&mut self, notice: String) {
        self.notes.notices.retain(|other| *other != notice);
        self.notes.notices.push(notice);
        self.touch();
    }

    /// Marks the game as due to be saved, and has the clocks follow. Every change calls it.
    fn touch(&mut self) {
        self.follow_clock(None);
        (self.is_changed, self.measured, self.replies) = (true, None, Replies::default());
    }

    /// What the store lacks. The room takes it as saved, so drop the room if that fails.
    pub fn take_unsaved(&mut self) -> Result<Option<Unsaved>> {
        if !std::mem::take(&mut self.is_changed) {
            return Ok(None);
        }
        let kept = std::mem::replace(&mut self.saved, self.referee.history().len());
        let chat =
            std::mem::take(&mut self.chat.is_changed).then(|| serde_json::to_string(&self.chat));
        Ok(Some(Unsaved {
            outline: self.referee.outline()?,
            notes: serde_json::to_string(&self.notes).map_err(Error::fault)?,
            summary: serde_json::to_string(&Summary::of(self, Rights::default()))
                .map_err(Error::fault)?,
            is_over: self.is_over(),
            has_people: self.referee.people().count() > 0,
            awaits_computer: self.computer_to_act().is_some(),
            kept,
            lines: self.referee.record_lines(kept),
            times: (kept..self.saved).map(|number| *self.times.get(number)?).collect(),
            deadline: self.deadline(),
            chat: chat.transpose().map_err(Error::fault)?,
        }))
    }

    /// Has [`Room::take_unsaved`] give all of its actions, for a store that has none of them.
    pub fn mark_unsaved(&mut self) {
        self.saved = 0;
        self.touch();
    }

    /// About how many bytes it takes in memory.
    pub fn footprint(&mut self) -> usize {
        let referee = *self.measured.get_or_insert_with(|| self.referee.footprint());
        BASE_BYTES
            + referee
            + self.replies.bytes()
            + self.chat.bytes()
            + size_of_val(&self.times[..])
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.referee.status().outcome().is_some()
    }

    /// Why the computer is not moving, if it has failed to.
    pub fn trouble(&self) -> Option<&String> {
        self.trouble.as_ref()
    }

    /// Sets that. Viewers see it as a notice, and it is not stored.
    pub fn set_trouble(&mut self, trouble: Option<String>) {
        (self.trouble, self.replies) = (trouble, Replies::default());
    }

    /// Names the position as `seat` knows it. Actions that are hidden from the seat leave it the same.
    pub fn stamp(&self, seat: Seat) -> String {
        let (own, heard) = (self.referee.made_by(seat), self.referee.log_length(seat.into()));
        format!("{}.{own}.{heard}", self.undos(seat.into()))
    }

    /// How many take-backs `viewer` knows of.
    fn undos(&self, viewer: Viewer) -> u64 {
        let own =
            self.notes.retractions.iter().find(|(seat, _)| viewer == Seat::new(**seat).into());
        self.notes.undos + own.map_or(0, |(_, count)| *count)
    }

    /// How many take-backs there have been.
    pub fn all_undos(&self) -> u64 {
        self.notes.undos + self.notes.retractions.values().sum::<u64>()
    }

    /// Fails unless `stamp` is the [name](Room::stamp) of the present position.
    pub fn check_stamp(&self, seat: Seat, stamp: &str) -> Result<()> {
        if stamp != self.stamp(seat) {
            return Err(Error::stale("the game has moved on from that position"));
        }
        Ok(())
    }

    /// The seat called `name`, if `rights` has it.
    pub fn own_seat(&self, rights: Rights, name: &str) -> Result<Seat> {
        let seat = self.referee.seating().find(name).map_err(Error::refused)?;
        if !rights.seats.contains(seat) {
            return Err(Error::forbidden(format!("the seat `{name}` is not yours")));
        }
        Ok(seat)
    }

    /// A spectator, or the seat called `name`. Anyone may look from any seat once the game is over, or
    /// if no person plays in it.
    pub fn viewer(&self, rights: Rights, name: Option<&str>) -> Result<Viewer> {
        let seats = if self.is_over() || self.referee.people().count() == 0 {
            self.referee.seating().all()
        } else {
            rights.seats
        };
        name.map_or(Ok(Viewer::Spectator), |name| {
            Ok(self.own_seat(Rights { seats, ..rights }, name)?.into())
        })
    }

    /// The record, if `rights` may have it. While it could tell one person of another's
    /// secrets or dice, it is withheld or has no seed.
    pub fn record(&self, rights: Rights) -> Result<String> {
        let people = self.referee.people();
        // People who share a screen share its key too.
        let has_rivals = people.count() > 1 && self.referee.description().secrets;
        if self.is_over() || rights.is_host() && rights.seats == people && !has_rivals {
            return Ok(self.referee.record()?);
        }
        self.referee.public_record()?.ok_or_else(|| {
            Error::forbidden(
                "the record would give away secrets or dice, so it waits until the game is over",
            )
        })
    }

    /// Makes the action `text` for `seat`.
    pub fn act(&mut self, seat: Seat, text: &str) -> Result<()> {
        self.apply(|referee| referee.apply(seat, text).map(drop))
    }

    fn apply(
        &mut self,
        act: impl FnOnce(&mut Referee) -> Result<(), strata_registry::Error>,
    ) -> Result<()> {
        if !self.is_local && self.referee.history().len() >= MOST_ACTIONS {
            return Err(Error::limit(format!("a game has {MOST_ACTIONS} actions at most")));
        }
        let count = self.referee.history().len();
        act(&mut self.referee)?;
        self.press_clock(count);
        self.review_offer(count);
        self.touch();
        Ok(())
    }

    /// Takes `seat` out of the game, which ends unless rivals remain.
    pub fn resign(&mut self, seat: Seat) -> Result<()> {
        self.referee.resign(seat)?;
        self.notes.offer = None;
        self.touch();
        Ok(())
    }

    /// Takes back a resignation or an agreed draw, or else the last action of `seat`.
    fn take_back(&mut self, seat: Seat) -> Result<()> {
        let mut is_secret = false;
        self.outlooks.clear();
        if self.referee.was_called_off() {
            self.notes.plays_on |= !(self.referee.resigned() - self.referee.people()).is_empty();
            self.referee.undo()?;
        } else {
            let others = || self.referee.seating().seats().filter(|&other| other != seat);
            let is_untold = |made: &Made| {
                others()
                    .map(Viewer::Seat)
                    .chain([Viewer::Spectator])
                    .all(|other| made.told(other).next().is_none())
            };
            is_secret = self.referee.unanswered(seat).is_some_and(is_untold);
            let count = self.referee.undo_point(seat.into())?;
            self.saved = self.saved.min(count);
            self.rewind_with_clock(seat, count)?;
        }
        *if is_secret {
            self.notes.retractions.entry(seat.index()).or_default()
        } else {
            &mut self.notes.undos
        } += 1;
        (self.trouble, self.notes.rematch) = (None, None);
        self.touch();
        Ok(())
    }
}

fn read<T: DeserializeOwned>(what: &str, json: &str) -> Result<T> {
    // The parser's own words could quote a secret.
    serde_json::from_str(json)
        .map_err(|error| Error::fault(format!("its {what} are damaged: {:?}", error.classify())))
}
