//! Playing one game.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use strata_referee::{Occupant, Referee};
use strata_registry::{Error, guard};
use strata_variant::{Seat, Status};

use crate::Experiment;
use crate::experiment::{leaders, side};

/// A game that has had this many actions is taken to be endless.
const MOST_ACTIONS: usize = 2_000_000;

/// Each counter's name, and its count for each seat.
pub(crate) type Counts = BTreeMap<String, Vec<u64>>;

/// A game that has ended.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Played {
    /// Its number, from 1.
    pub number: u64,
    /// The index of its arm.
    pub arm: usize,
    /// Its record, if records were asked for.
    pub record: Option<String>,
    /// The index of the player in each seat.
    pub(crate) seating: Vec<usize>,
    /// The place of each seat, from 1.
    pub(crate) places: Vec<usize>,
    pub(crate) winning_seat: Option<usize>,
    pub(crate) reason: String,
    pub(crate) turns: u64,
    pub(crate) actions: usize,
    pub(crate) counts: Counts,
}

impl Played {
    pub(crate) fn winning_player(&self) -> Option<usize> {
        self.winning_seat.map(|seat| self.seating[seat])
    }

    pub(crate) fn seat_of(&self, player: usize) -> usize {
        self.seating.iter().position(|&other| other == player).unwrap_or_default()
    }
}

/// A game that went wrong: the variant panicked, broke its contract, or never ended.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{name}: {cause}")]
#[non_exhaustive]
pub struct Failure {
    /// Its number, from 1.
    pub number: u64,
    /// The index of its arm.
    pub arm: usize,
    /// Its record up to the fault, if records were asked for and the variant could still write one.
    pub record: Option<String>,
    /// All that it takes to play the game again, such as `game 7 of seed 1 with levels = 4`.
    name: String,
    pub(crate) cause: String,
}

/// Plays game `number` of an arm. It fails at the next action once `stop` is set.
pub(crate) fn play(
    experiment: &Experiment,
    (number, arm): (u64, usize),
    with_record: bool,
    stop: &AtomicBool,
) -> Result<Played, Failure> {
    let failure = |error: Error, record| {
        let terms = experiment.name_of(&experiment.arms[arm]);
        let terms = terms.map(|terms| format!(" with {terms}")).unwrap_or_default();
        let name = format!("game {number} of seed {}{terms}", experiment.seed);
        Failure { number, arm, record, name, cause: error.to_string() }
    };
    let started = experiment.set_up(&experiment.arms[arm], number);
    let mut referee = started.map_err(|error| failure(error, None))?;
    let seating = experiment.seating(number);
    let seats = referee.seating().clone();
    let level_in = |seat: Seat| experiment.players[seating[side(&seats, seat)]];
    for seat in seats.seats() {
        referee.seat(seat, Occupant::Computer(level_in(seat)));
    }

    // A thread that died would leave the run waiting for its game.
    let played = guard(&experiment.entry().id, || {
        let outcome = loop {
            let actions = referee.history().len();
            let may_go_on = actions < MOST_ACTIONS && !stop.load(Ordering::Relaxed);
            let seat = match referee.status() {
                Status::Over(outcome) => break outcome,
                Status::ToAct(seats) => seats.first().filter(|_| may_go_on),
            };
            let endless = || Error::Fault(format!("it has not ended after {actions} actions"));
            let seat = seat.ok_or_else(endless)?;
            referee.apply_suggestion(seat, level_in(seat))?;
        };
        let history = referee.history();
        let ends = history.first().zip(history.last());
        Ok(Played {
            number,
            arm,
            record: with_record.then(|| referee.record()).transpose()?,
            seating: seating.clone(),
            places: leaders(&seats).map(|seat| outcome.place(seat)).collect(),
            winning_seat: outcome.winner.map(|seat| side(&seats, seat)),
            reason: outcome.reason.into_owned(),
            turns: ends
                .map_or(0, |(first, last)| u64::from(last.turn.saturating_sub(first.turn)) + 1),
            actions: history.len(),
            counts: counts(&referee)?,
        })
    });
    played.map_err(|error| failure(error, with_record.then(|| referee.record().ok()).flatten()))
}

/// What the variant has counted so far.
pub(crate) fn counts(referee: &Referee) -> Result<Counts, Error> {
    let (play, seating) = (referee.fork()?, referee.seating());
    let mut counts = Counts::new();
    for seat in seating.seats() {
        let side = side(seating, seat);
        for (name, count) in play.counters(seat)? {
            let by_seat = counts.entry(name).or_insert_with(|| vec![0; leaders(seating).count()]);
            by_seat[side] = by_seat[side].saturating_add(count);
        }
    }
    Ok(counts)
}
