//! One game as the server keeps it: the referee, and who is at the table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strata_catalog::Catalog;
use strata_catalog::text::Document;
use strata_referee::{Made, Occupant, Referee};
use strata_variant::{Level, Seat, Viewer};

use crate::company::{Company, Rights};
use crate::limits;
use crate::offer::Offer;
use crate::problem::{Problem, Result};
use crate::sight::Summary;
use crate::store::{Change, Stored};

pub(crate) struct Game {
    pub(crate) id: String,
    pub(crate) referee: Referee,
    pub(crate) notes: Notes,
    /// Why the computer is not moving, if it has failed to.
    pub(crate) trouble: Option<String>,
    /// How many actions the database has right.
    saved: usize,
    is_changed: bool,
}

/// What is stored with a game besides its record.
#[derive(Serialize, Deserialize)]
pub(crate) struct Notes {
    pub(crate) company: Company,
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
        company: Company,
        notices: Vec<String>,
    ) -> Self {
        let notes = Notes { company, offer: None, undos: 0, retractions: BTreeMap::new(), notices };
        Self { id, referee, notes, trouble: None, saved: 0, is_changed: true }
    }

    /// Fails with a cause that may quote the game's secrets.
    pub(crate) fn open(catalog: &Catalog, id: &str, stored: &Stored) -> Result<Self, String> {
        let record = Document::new(format!("game {id}"), &stored.record);
        let opened = Referee::open(catalog, &record).map_err(|error| error.to_string())?;
        let mut notes: Notes = serde_json::from_str(&stored.notes)
            .map_err(|error| format!("game {id}: its notes are damaged: {:?}", error.classify()))?;
        let is_changed = opened.notice.is_some();
        if is_changed {
            notes.notices.push(NEW_RULES.to_owned());
            notes.undos += 1;
        }
        let (referee, id) = (opened.referee, id.to_owned());
        Ok(Self { id, saved: referee.history().len(), referee, notes, trouble: None, is_changed })
    }

    /// Marks the game as due to be saved.
    pub(crate) fn touch(&mut self) {
        self.is_changed = true;
    }

    /// What the database lacks. The game takes it as saved, so drop the game if that fails.
    pub(crate) fn take_change(&mut self) -> Result<Option<Change>> {
        if !std::mem::take(&mut self.is_changed) {
            return Ok(None);
        }
        let kept = std::mem::replace(&mut self.saved, self.referee.history().len());
        Ok(Some(Change {
            id: self.id.clone(),
            outline: self.referee.outline()?,
            notes: serde_json::to_string(&self.notes).map_err(Problem::fault)?,
            summary: serde_json::to_string(&Summary::of(self, Rights::default()))
                .map_err(Problem::fault)?,
            is_over: self.referee.status().outcome().is_some(),
            has_people: self.referee.people().count() > 0,
            awaits_computer: self.computer_to_act().is_some(),
            kept,
            lines: self.referee.record_lines(kept),
        }))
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
        let is_open =
            self.referee.status().outcome().is_some() || self.referee.people().count() == 0;
        let seats = if is_open {
            self.referee.description().info.all_seats().collect()
        } else {
            rights.seats
        };
        name.map_or(Ok(Viewer::Spectator), |name| {
            Ok(self.own_seat(Rights { seats, ..rights }, name)?.into())
        })
    }

    /// The record, if `rights` may have it. While others are playing it has no seed.
    pub(crate) fn record(&self, rights: Rights) -> Result<String> {
        let holds_all = rights.is_host && rights.seats == self.referee.people();
        if holds_all || self.referee.status().outcome().is_some() {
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

pub(crate) const NEW_RULES: &str =
    "The rules have changed since this game began, so it goes on from its stored position.";
