//! Playing one game.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};

use strata_referee::{Made, Occupant, Referee};
use strata_registry::{Budget, Error, guard};
use strata_uci::Seated;
use strata_variant::rulebook::quantity;
use strata_variant::{Level, Outcome, Seat, Status};

use crate::experiment::{leaders, side};
use crate::watch::{Observed, Watcher};
use crate::{Experiment, Limits, Player};

/// A game is cut off after this many actions whatever its [`Limits`], as each takes memory.
const MOST_ACTIONS: usize = 2_000_000;

/// Each counter's name, and its count for each seat.
pub(crate) type Counts = BTreeMap<String, Vec<u64>>;

/// A game that has ended, or was cut off.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Played {
    /// Its number, from 1.
    pub number: u64,
    /// The index of its arm.
    pub arm: usize,
    /// Its record, if records were asked for or it was cut off.
    pub record: Option<String>,
    /// Whether it reached the [`Limits`], and so counts as a draw between those who were still playing.
    pub is_cut_off: bool,
    /// The index of the player in each seat.
    pub(crate) seating: Vec<usize>,
    /// The place of each seat, from 1.
    pub(crate) places: Vec<usize>,
    pub(crate) winning_seat: Option<usize>,
    /// The seat that was alone to act at the start.
    pub(crate) opener: Option<usize>,
    pub(crate) reason: String,
    pub(crate) turns: u64,
    pub(crate) actions: usize,
    /// The turns and the actions after the random opening.
    pub(crate) own_length: (u64, usize),
    /// A hash of its actions and its result.
    pub(crate) fingerprint: u64,
    pub(crate) counts: Counts,
    /// What was seen, if it was watched.
    pub(crate) observed: Option<Observed>,
}

impl Played {
    pub(crate) fn winning_player(&self) -> Option<usize> {
        self.winning_seat.map(|seat| self.seating[seat])
    }

    pub(crate) fn seat_of(&self, player: usize) -> Option<usize> {
        self.seating.iter().position(|&other| other == player)
    }
}

/// A game that went wrong: the variant panicked or broke its contract, or an engine failed.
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
    let seating = experiment.schedule().seating(number);
    let seats = referee.seating().clone();
    let player_in = |seat: Seat| &experiment.players[seating[side(&seats, seat)]];
    let movers = seats.seats().map(|seat| Mover::seat(player_in(seat), &mut referee, seat));
    let mut movers = movers.collect::<Result<Vec<_>, _>>().map_err(|error| failure(error, None))?;

    // A thread that died would leave the run waiting for its game.
    let played = guard(&experiment.entry().id, || {
        let mut watcher = experiment.watches(number).then(Watcher::default);
        let (outcome, is_cut_off) = loop {
            let seat = match referee.status() {
                Status::Over(outcome) => break (outcome, false),
                Status::ToAct(seats) => seats.first().filter(|_| !stop.load(Ordering::Relaxed)),
            };
            let seat = seat.ok_or_else(|| Error::Fault("it was abandoned".to_owned()))?;
            if let Some(length) = reached(experiment.limits, &referee) {
                break (cut_off(&referee, &length), true);
            }
            if referee.history().len() < experiment.opening {
                act(&mut referee, seat, &mut Mover::Computer(Level::Random, Budget::Level), None)?;
            } else {
                act(&mut referee, seat, &mut movers[seat.index()], watcher.as_mut())?;
            }
        };
        let history = referee.history();
        let own = history.get(experiment.opening..).unwrap_or_default();
        let first = history.first().filter(|first| first.alongside.count() == 1);
        let places: Vec<usize> = leaders(&seats).map(|seat| outcome.place(seat)).collect();
        let mut hasher = DefaultHasher::new();
        for made in history {
            made.text.hash(&mut hasher);
        }
        (&places, &outcome.reason).hash(&mut hasher);
        Ok(Played {
            number,
            arm,
            record: (with_record || is_cut_off).then(|| referee.record()).transpose()?,
            is_cut_off,
            seating: seating.clone(),
            places,
            winning_seat: outcome.winner.map(|seat| side(&seats, seat)),
            opener: first.map(|first| side(&seats, first.seat)),
            reason: outcome.reason.into_owned(),
            turns: turns(history),
            actions: history.len(),
            own_length: (turns(own), own.len()),
            fingerprint: hasher.finish(),
            counts: counts(&referee)?,
            observed: watcher.map(|watcher| watcher.finish(&referee)).transpose()?,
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

/// A player in one seat of one game.
enum Mover {
    Computer(Level, Budget),
    Engine(Box<Seated>),
}

impl Mover {
    fn seat(player: &Player, referee: &mut Referee, seat: Seat) -> Result<Self, Error> {
        match *player {
            Player::Computer(level, budget) => {
                referee.seat(seat, Occupant::Computer(level));
                Ok(Self::Computer(level, budget))
            }
            Player::Engine(ref engine) => {
                engine.take(referee, seat);
                Ok(Self::Engine(engine.join(referee).map_err(|error| fault(&error))?.into()))
            }
        }
    }

    fn choose(&mut self, referee: &mut Referee, seat: Seat) -> Result<String, Error> {
        match self {
            Self::Computer(level, budget) => {
                referee.set_budget(seat, *budget);
                Ok(referee.suggest(seat, *level, None)?.text)
            }
            Self::Engine(engine) => {
                Ok(engine.choose(referee, seat).map_err(|error| fault(&error))?.text)
            }
        }
    }
}

fn fault(error: &strata_uci::Error) -> Error {
    Error::Fault(error.to_string())
}

/// Lets `mover` make one action in `seat`.
fn act(
    referee: &mut Referee,
    seat: Seat,
    mover: &mut Mover,
    mut watcher: Option<&mut Watcher>,
) -> Result<(), Error> {
    let text = mover.choose(referee, seat)?;
    let picks = watcher.as_mut().map(|watcher| watcher.before(referee, seat, &text)).transpose()?;
    match referee.apply(seat, &text).err() {
        None => {}
        Some(fault @ Error::Fault(_)) => return Err(fault),
        Some(error) => {
            let id = referee.id();
            return Err(Error::Fault(format!("`{id}` refused its own player's `{text}`: {error}")));
        }
    }
    if let Some((watcher, picks)) = watcher.zip(picks) {
        watcher.after(referee, &picks);
    }
    Ok(())
}

/// The limit that a game has reached, in words.
fn reached(limits: Limits, referee: &Referee) -> Option<String> {
    let (history, turn) = (referee.history(), referee.turn());
    let long_ago =
        history.len().checked_sub(limits.actions as usize).and_then(|at| history.get(at));
    if turn.saturating_sub(history.first()?.turn) >= limits.turns {
        Some(quantity(limits.turns, "turn"))
    } else if long_ago.is_some_and(|made| made.turn >= turn) {
        Some(format!("{} in one turn", quantity(limits.actions, "action")))
    } else {
        (history.len() >= MOST_ACTIONS).then(|| quantity(MOST_ACTIONS, "action"))
    }
}

/// A draw, with the sides that are out behind the rest.
fn cut_off(referee: &Referee, length: &str) -> Outcome {
    let (seating, playing) = (referee.seating(), referee.playing());
    let is_playing = seating.seats().map(|seat| !(seating.allies(seat) & playing).is_empty());
    let mut outcome = Outcome::ranked(is_playing, format!("cut off after {length}"));
    outcome.winner = None;
    outcome
}

fn turns(actions: &[Made]) -> u64 {
    let ends = actions.first().zip(actions.last());
    ends.map_or(0, |(first, last)| u64::from(last.turn.saturating_sub(first.turn)) + 1)
}
