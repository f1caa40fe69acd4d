//! One game as the server keeps it: the referee, and who is at the table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strata_catalog::Catalog;
use strata_referee::{Made, Name, NameError, Occupant, Referee};
use strata_variant::names::capitalized;
use strata_variant::{Level, Seat, Seats, Viewer};

use crate::limits;
use crate::offer::Offer;
use crate::problem::{Problem, Result};
use crate::replies::Replies;
use crate::seating::{Joined, Rights, Seating};
use crate::secret::{self, Seal, Secret};
use crate::sight::Summary;
use crate::store::{Change, Stored};

/// About what a game takes in memory before its first action, besides its position.
const BASE_BYTES: usize = 32 << 10;

pub(crate) struct Game {
    pub(crate) id: String,
    pub(crate) referee: Referee,
    pub(crate) notes: Notes,
    /// Which stored state this is; `None` for a new game.
    pub(crate) revision: Option<i64>,
    pub(crate) replies: Replies,
    /// Why the computer is not moving, if it has failed to.
    trouble: Option<String>,
    /// How many actions the database has right.
    saved: usize,
    is_changed: bool,
    /// The referee's footprint, until the next change.
    measured: Option<usize>,
}

/// What is stored with a game besides its record.
#[derive(Serialize, Deserialize)]
pub(crate) struct Notes {
    pub(crate) seating: Seating,
    pub(crate) offer: Option<Offer>,
    /// How often the game was taken back. It tells apart two positions with as many actions.
    pub(crate) undos: u64,
    /// For each seat, how many actions it took back that nobody else knew of. Only it sees the count.
    #[serde(default)]
    pub(crate) retractions: BTreeMap<usize, u64>,
    /// What every viewer should know of the game's past.
    pub(crate) notices: Vec<String>,
}

impl Game {
    pub(crate) fn new(
        id: String,
        referee: Referee,
        seating: Seating,
        notices: Vec<String>,
    ) -> Self {
        let notes = Notes { seating, offer: None, undos: 0, retractions: BTreeMap::new(), notices };
        Self::from_parts(id, referee, notes, None)
    }

    /// Fails with a cause that may quote the game's secrets.
    pub(crate) fn open(catalog: &Catalog, id: &str, stored: Stored) -> Result<Self, String> {
        let notes = serde_json::from_str(&stored.notes)
            .map_err(|error| format!("game {id}: its notes are damaged: {:?}", error.classify()))?;
        let revision = Some(stored.revision);
        let record = stored.into_record(id).map_err(|problem| problem.message)?;
        let opened = Referee::open(catalog, &record).map_err(|error| error.to_string())?;
        let mut game = Self::from_parts(id.to_owned(), opened.referee, notes, revision);
        if opened.notice.is_some() {
            game.notes.undos += 1;
            game.announce(NEW_RULES.to_owned());
        }
        Ok(game)
    }

    fn from_parts(id: String, referee: Referee, notes: Notes, revision: Option<i64>) -> Self {
        Self {
            id,
            saved: revision.map_or(0, |_| referee.history().len()),
            referee,
            notes,
            revision,
            replies: Replies::default(),
            trouble: None,
            is_changed: revision.is_none(),
            measured: None,
        }
    }

    /// Marks the game as due to be saved. Every change calls it.
    pub(crate) fn touch(&mut self) {
        (self.is_changed, self.measured, self.replies) = (true, None, Replies::default());
    }

    /// What the database lacks. The game takes it as saved, so drop the game if that fails.
    pub(crate) fn take_change(&mut self) -> Result<Option<Change>> {
        if !std::mem::take(&mut self.is_changed) {
            return Ok(None);
        }
        let kept = std::mem::replace(&mut self.saved, self.referee.history().len());
        let revision = secret::revision()?;
        Ok(Some(Change {
            id: self.id.clone(),
            replaces: self.revision.replace(revision),
            revision,
            outline: self.referee.outline()?,
            notes: serde_json::to_string(&self.notes).map_err(Problem::fault)?,
            summary: serde_json::to_string(&Summary::of(self, Rights::default()))
                .map_err(Problem::fault)?,
            is_over: self.is_over(),
            has_people: self.referee.people().count() > 0,
            awaits_computer: self.computer_to_act().is_some(),
            kept,
            lines: self.referee.record_lines(kept),
        }))
    }

    /// About how many bytes it takes in memory.
    pub(crate) fn footprint(&mut self) -> usize {
        let referee = *self.measured.get_or_insert_with(|| self.referee.footprint());
        BASE_BYTES + referee + self.replies.bytes()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.referee.status().outcome().is_some()
    }

    pub(crate) fn trouble(&self) -> Option<&String> {
        self.trouble.as_ref()
    }

    pub(crate) fn set_trouble(&mut self, trouble: Option<String>) {
        (self.trouble, self.replies) = (trouble, Replies::default());
    }

    /// What `key` entitles to. No key makes a spectator.
    pub(crate) fn rights(&self, key: Option<&Secret>) -> Result<Rights> {
        key.map_or(Ok(Rights::default()), |key| self.notes.seating.rights(key))
    }

    /// As [`Game::rights`]. The first use of a key closes the invitation that gave it.
    pub(crate) fn admit(&mut self, key: Option<&Secret>) -> Result<Rights> {
        if let Some(key) = key.filter(|key| self.notes.seating.is_new(key)) {
            self.notes.seating.confirm(key);
            self.touch();
        }
        self.rights(key)
    }

    pub(crate) fn join(&mut self, invitation: &Secret, name: Option<Name>) -> Result<Joined> {
        let joined = self.notes.seating.join(invitation, self.is_over())?;
        self.name_holder(joined.seats, name);
        if joined.is_takeover {
            let (turn, whose) = (self.referee.turn(), self.call(joined.seats));
            self.announce(format!(
                "In turn {turn} the new link for {whose} was used, so the old one no longer works."
            ));
        }
        self.touch();
        Ok(joined)
    }

    /// A new invitation to `seat`, or to the host's seats. The host issues one with a seal, and the
    /// server's owner with none.
    pub(crate) fn invite(&mut self, seat: Option<Seat>, host_seal: Option<Seal>) -> Result<Secret> {
        let is_vacant = seat.is_some_and(|seat| self.notes.seating.is_vacant(seat));
        if is_vacant && self.is_over() {
            return Err(Problem::refused("the game ended before anyone took that seat"));
        }
        let invitation = self.notes.seating.invite(seat, host_seal)?;
        if !is_vacant {
            let by = if host_seal.is_some() { "the host" } else { "the server's owner" };
            let whose = self.call(self.notes.seating.invited(&invitation, false)?);
            let turn = self.referee.turn();
            self.announce(format!("In turn {turn} {by} issued a new link for {whose}."));
        }
        self.touch();
        Ok(invitation)
    }

    /// Names the person who holds `seats`. Several seats at one screen may be several people's.
    pub(crate) fn name_holder(&mut self, seats: Seats, name: Option<Name>) {
        if let Some(seat) = seats.iter().next().filter(|_| seats.count() == 1 && name.is_some()) {
            self.referee.set_name(seat, name);
        }
    }

    fn call(&self, seats: Seats) -> String {
        let info = &self.referee.description().info;
        let names: Vec<_> = seats.iter().map(|seat| capitalized(info.seat_name(seat))).collect();
        if names.is_empty() { "the host".to_owned() } else { names.join(" and ") }
    }

    fn announce(&mut self, notice: String) {
        self.notes.notices.retain(|other| *other != notice);
        self.notes.notices.push(notice);
        self.touch();
    }

    /// Names the position as `seat` knows it. Actions that are hidden from the seat leave it the same.
    pub(crate) fn stamp(&self, seat: Seat) -> String {
        let (own, heard) = (self.referee.made_by(seat), self.referee.log_length(seat.into()));
        format!("{}.{own}.{heard}", self.undos(seat.into()))
    }

    /// How many take-backs `viewer` knows of.
    pub(crate) fn undos(&self, viewer: Viewer) -> u64 {
        let own =
            self.notes.retractions.iter().find(|(seat, _)| viewer == Seat::new(**seat).into());
        self.notes.undos + own.map_or(0, |(_, count)| *count)
    }

    /// How many there have been.
    pub(crate) fn all_undos(&self) -> u64 {
        self.notes.undos + self.notes.retractions.values().sum::<u64>()
    }

    pub(crate) fn check_stamp(&self, seat: Seat, stamp: &str) -> Result<()> {
        if stamp != self.stamp(seat) {
            return Err(Problem::stale("the game has moved on from that position"));
        }
        Ok(())
    }

    /// The seat called `name`, if `rights` has it.
    pub(crate) fn own_seat(&self, rights: Rights, name: &str) -> Result<Seat> {
        let seat = self.referee.description().seat(name).map_err(Problem::refused)?;
        if !rights.seats.contains(seat) {
            return Err(Problem::forbidden(format!("the seat `{name}` is not yours")));
        }
        Ok(seat)
    }

    /// A spectator, or the seat called `name`. Anyone may look from any seat once the game is over, or
    /// if no person plays in it.
    pub(crate) fn viewer(&self, rights: Rights, name: Option<&str>) -> Result<Viewer> {
        let seats = if self.is_over() || self.referee.people().count() == 0 {
            self.referee.description().info.all_seats().collect()
        } else {
            rights.seats
        };
        name.map_or(Ok(Viewer::Spectator), |name| {
            Ok(self.own_seat(Rights { seats, ..rights }, name)?.into())
        })
    }

    /// The record, if `rights` may have it. While it could tell one person of another's
    /// secrets or dice, it is withheld or has no seed.
    pub(crate) fn record(&self, rights: Rights) -> Result<String> {
        let people = self.referee.people();
        // People who share a screen share its key too.
        let has_rivals = people.count() > 1 && self.referee.description().secrets;
        if self.is_over() || rights.is_host() && rights.seats == people && !has_rivals {
            return Ok(self.referee.record()?);
        }
        self.referee.public_record()?.ok_or_else(|| {
            Problem::forbidden(
                "the record would give away secrets or dice, so it waits until the game is over",
            )
        })
    }

    pub(crate) fn computer_to_act(&self) -> Option<(Seat, Level)> {
        let to_act = self.referee.status().seats();
        self.referee.occupants().find_map(|(seat, occupant)| match occupant {
            Occupant::Computer(level) if to_act.contains(seat) => Some((seat, level)),
            _ => None,
        })
    }

    pub(crate) fn act(&mut self, seat: Seat, text: &str) -> Result<()> {
        if self.referee.history().len() >= limits::ACTIONS {
            return Err(Problem::busy(format!("a game has {} actions at most", limits::ACTIONS)));
        }
        self.referee.apply(seat, text)?;
        self.review_offer();
        self.touch();
        Ok(())
    }

    pub(crate) fn resign(&mut self, seat: Seat) -> Result<()> {
        self.referee.resign(seat)?;
        self.notes.offer = None;
        self.touch();
        Ok(())
    }

    /// Takes back a resignation or an agreed draw, or else the last action of `seat`.
    pub(crate) fn take_back(&mut self, seat: Seat) -> Result<()> {
        let mut is_secret = false;
        if self.referee.was_called_off() {
            self.referee.undo()?;
        } else {
            let others =
                || self.referee.description().info.all_seats().filter(|&other| other != seat);
            let is_untold = |made: &Made| {
                others()
                    .map(Viewer::Seat)
                    .chain([Viewer::Spectator])
                    .all(|other| made.told(other).next().is_none())
            };
            is_secret = self.referee.unanswered(seat).is_some_and(is_untold);
            self.saved = self.saved.min(self.referee.undo_point(seat.into())?);
            self.referee.take_back(seat)?;
        }
        *if is_secret {
            self.notes.retractions.entry(seat.index()).or_default()
        } else {
            &mut self.notes.undos
        } += 1;
        self.trouble = None;
        self.touch();
        Ok(())
    }
}

/// A name as a request gives it, where a blank one is none.
pub(crate) fn read_name(text: Option<&str>) -> Result<Option<Name>> {
    match Name::new(text.unwrap_or_default()) {
        Ok(name) => Ok(Some(name)),
        Err(NameError::Empty) => Ok(None),
        Err(error) => Err(Problem::refused(error)),
    }
}

pub(crate) const NEW_RULES: &str =
    "The rules have changed since this game began, so it goes on from its stored position.";
