//! Playing a series of games.

use rayon::prelude::*;
use strata_catalog::Entry;
use strata_referee::Referee;
use strata_variant::{Level, Seed, Status};

use crate::Tally;

/// A game that has had this many actions is taken to be endless.
const MOST_ACTIONS: usize = 2_000_000;

/// Why a series was not played out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is not one player for each seat.
    #[error("name one player for each of the {0} seats")]
    Players(usize),
    /// No game could be started.
    #[error(transparent)]
    Setup(strata_registry::Error),
    /// The game with this number, from 1, went wrong.
    #[error("game {0}: {1}")]
    Game(u64, String),
}

/// Games of one variant between the same players, who move round one seat after each game.
///
/// Each game has its own seed, so the figures do not depend on how many threads play them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Series<'a> {
    /// The variant, with its options.
    pub entry: &'a Entry,
    /// One player for each seat, as they sit in the first game.
    pub players: Vec<Level>,
    /// How many games.
    pub games: u64,
    /// What the games' seeds derive from.
    pub seed: Seed,
    /// Where each game starts, if not at the opening.
    pub position: Option<String>,
}

impl<'a> Series<'a> {
    /// A series from the opening position.
    pub fn new(entry: &'a Entry, players: Vec<Level>, games: u64, seed: Seed) -> Self {
        Self { entry, players, games, seed, position: None }
    }

    /// Plays every game on the current `rayon` pool, and calls `finished` after each.
    pub fn play(&self, finished: impl Fn() + Sync) -> Result<Tally, Error> {
        let seats = self.entry.description().info.seats.len();
        if self.players.len() != seats {
            return Err(Error::Players(seats));
        }
        self.start(0).map_err(Error::Setup)?;
        (0..self.games)
            .into_par_iter()
            .map(|number| {
                let tally = self.play_game(number).map_err(|cause| Error::Game(number + 1, cause));
                finished();
                tally
            })
            .try_reduce(|| Tally::new(seats), |one, other| Ok(one.merged(other)))
    }

    fn start(&self, number: u64) -> Result<Referee, strata_registry::Error> {
        Referee::new(self.entry, self.seed.of_game(number), self.position.as_deref())
    }

    fn play_game(&self, number: u64) -> Result<Tally, String> {
        let seats = self.players.len();
        let player_in = |seat: usize| (seat + (number % seats as u64) as usize) % seats;
        let mut referee = self.start(number).map_err(|error| error.to_string())?;
        let outcome = loop {
            let seat = match referee.status() {
                Status::Over(outcome) => break outcome,
                Status::ToAct(seats) => {
                    seats.first().filter(|_| referee.history().len() < MOST_ACTIONS)
                }
            };
            let seat =
                seat.ok_or_else(|| format!("it has not ended after {MOST_ACTIONS} actions"))?;
            let level = self.players[player_in(seat.index())];
            referee.apply_suggestion(seat, level).map_err(|error| error.to_string())?;
        };

        let mut tally = Tally::new(seats);
        tally.games = 1;
        tally.reasons.insert(outcome.reason.into_owned(), 1);
        if let (Some(first), Some(last)) = (referee.history().first(), referee.history().last()) {
            tally.turns = u64::from(last.turn.saturating_sub(first.turn)) + 1;
        }
        match outcome.winner {
            Some(seat) => {
                tally.seat_wins[seat.index()] = 1;
                tally.wins[player_in(seat.index())] = 1;
            }
            None => tally.draws = 1,
        }
        let play = referee.fork().map_err(|error| error.to_string())?;
        for seat in referee.description().info.all_seats() {
            for (name, count) in play.counters(seat).map_err(|error| error.to_string())? {
                let counter = tally.counter(name);
                counter.by_player[player_in(seat.index())] += count;
                counter.games |= u64::from(count > 0);
            }
        }
        Ok(tally)
    }
}
