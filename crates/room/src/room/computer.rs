//! What the computer does besides its actions: it answers an offer of a draw, and gives up a hopeless game.

use std::collections::BTreeMap;

use strata_referee::{Adviser, Occupant};
use strata_registry::Suggestion;
use strata_variant::{Level, Seat, Seats, names};

use crate::error::{Error, Result};
use crate::room::Room;

/// A draw is taken by a seat that expects this much less than a draw is worth.
const MARGIN: f32 = 0.07;
/// From this turn it is also taken by one that expects up to as much more.
const LONG_GAME: u32 = 30;
/// A seat resigns once it has expected less than this in so many of its turns running.
const HOPELESS: f32 = 0.02;
const HOPELESS_TURNS: u32 = 3;

/// For each computer's seat, the last turn in which it was asked how it stands, and in how many running it was hopeless.
pub(super) type Outlooks = BTreeMap<Seat, (u32, u32)>;

/// The computers that must agree to a draw. They think apart from the room.
pub struct Jury {
    /// Each with the name of its seat.
    members: Vec<(String, Adviser)>,
    /// The most that one expects and still agrees.
    bar: f32,
}

/// Shows that no computer objects to a draw.
pub struct Consent(());

impl Jury {
    /// Refuses if any of them would rather play on.
    pub fn decide(self) -> Result<Consent> {
        for (name, adviser) in self.members {
            if adviser.prospect()?.is_none_or(|prospect| prospect > self.bar) {
                return Err(Error::refused(format!(
                    "{} declines the draw, and plays on",
                    names::capitalized(&name)
                )));
            }
        }
        Ok(Consent(()))
    }
}

impl Room {
    /// The first seat to act that a computer has.
    pub fn computer_to_act(&self) -> Option<(Seat, Level)> {
        let to_act = self.referee.status().seats();
        self.referee.occupants().find_map(|(seat, occupant)| match occupant {
            Occupant::Computer(level) if to_act.contains(seat) => Some((seat, level)),
            _ => None,
        })
    }

    /// The action that a computer would make for `seat`, worked out here and now.
    pub fn suggest(&mut self, seat: Seat, level: Level) -> Result<Suggestion> {
        Ok(self.referee.suggest(seat, level, None)?)
    }

    /// Has a computer choose the action of `seat` here and now, and makes it. It may resign instead.
    pub fn act_by_computer(&mut self, seat: Seat, level: Level) -> Result<()> {
        let Suggestion { text, mut prospect, .. } = self.suggest(seat, level)?;
        if self.may_resign(seat, level) {
            if prospect.is_none() {
                prospect = self.referee.onlooker(seat, Level::Normal)?.prospect()?;
            }
            if self.resign_if_hopeless(seat, prospect)? {
                return Ok(());
            }
        }
        self.apply(|referee| referee.apply_own(seat, &text).map(drop))
    }

    /// One computer for each side that has no person, to answer an offer of a draw `by` a seat.
    pub fn jury(&self, by: Seat) -> Result<Jury> {
        let (referee, seating) = (&self.referee, self.referee.seating());
        referee.check_playing(by)?;
        let playing = referee.playing();
        let sides = seating
            .each_side()
            .map(|side| side & playing)
            .filter(|side| (*side & referee.people()).is_empty());
        let member =
            |seat| Ok((seating.name(seat).to_owned(), referee.onlooker(seat, Level::Normal)?));
        // A draw shares the places of those who still play, and beats the rest.
        let (all, left) = (seating.sides(seating.all()) as f32, seating.sides(playing) as f32);
        let worth = (all - f32::midpoint(left, 1.0)) / (all - 1.0).max(1.0);
        let bar = if referee.turn() < LONG_GAME { worth - MARGIN } else { worth + MARGIN };
        Ok(Jury {
            members: sides.filter_map(Seats::first).map(member).collect::<Result<_>>()?,
            bar,
        })
    }

    /// Whether the computer in `seat` is to say how it stands, for [`Room::resign_if_hopeless`]. That is once a turn,
    /// where only a person's side is left against it. A beginner's opponent plays to the end, and so does one whose
    /// resignation was taken back.
    pub fn may_resign(&self, seat: Seat, level: Level) -> bool {
        let (seating, playing) = (self.referee.seating(), self.referee.playing());
        let people = self.referee.people() & playing;
        level >= Level::Normal
            && !self.notes.plays_on
            && seating.sides(playing) == 2
            && !people.is_empty()
            && (people & seating.allies(seat)).is_empty()
            && self.outlooks.get(&seat).is_none_or(|&(turn, _)| turn != self.referee.turn())
    }

    /// Notes the `prospect` of the computer in `seat`. Returns whether its side has resigned.
    pub fn resign_if_hopeless(&mut self, seat: Seat, prospect: Option<f32>) -> Result<bool> {
        let seating = self.referee.seating();
        // Against three sides or more, to be last of those who still play is worth something.
        let all = seating.sides(seating.all()) as f32;
        let is_hopeless = prospect.is_some_and(|it| it * (all - 1.0) - (all - 2.0) < HOPELESS);
        let side = seating.allies(seat) & self.referee.playing();
        let (turn, running) = self.outlooks.entry(seat).or_default();
        (*turn, *running) = (self.referee.turn(), if is_hopeless { *running + 1 } else { 0 });
        if *running < HOPELESS_TURNS {
            return Ok(false);
        }
        for ally in side.iter() {
            if self.referee.check_playing(ally).is_ok() {
                self.resign(ally)?;
            }
        }
        Ok(true)
    }
}
