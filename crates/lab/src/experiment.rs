//! What is to be played.

use std::ops::Range;

use serde_json::Value;
use strata_catalog::Entry;
use strata_referee::Referee;
use strata_variant::{Seat, Seating, Seed};

use crate::schedule::Schedule;
use crate::{Player, Test};

/// The time that ratings take grows quickly with the players.
const MOST_PLAYERS: usize = 16;
/// Watching a game takes time, so only this many are watched at the start of a run...
const FIRST_WATCHED: u64 = 120;
/// ...and after them one in this many: a prime, so that every seating has its turn.
const WATCHED_ONE_IN: u64 = 101;

/// Why an experiment cannot be set up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are several players, but fewer than these sides.
    #[error("name one player for all, or at least one for each of the {} sides: {}", .0.len(), .0.join(", "))]
    Players(Vec<String>),
    /// There are too many players.
    #[error("name at most {MOST_PLAYERS} players")]
    Crowd,
    /// A sequential test was asked of something other than one match.
    #[error(
        "a sequential test takes two players in a game of two sides, and no comparison of values"
    )]
    Test,
    /// No game could be started.
    #[error(transparent)]
    Setup(strata_registry::Error),
    /// An engine does not start, or does not know the game.
    #[error(transparent)]
    Engine(#[from] strata_uci::Error),
    /// There is no arm, or two have different sides.
    #[error(
        "the values that are compared must all have the same seats or teams; run each by itself"
    )]
    Arms,
}

/// The terms that some games are played under. A comparison has several.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Arm {
    /// The value that sets it apart from the others in a comparison.
    pub label: String,
    /// The variant, with its options.
    pub entry: Entry,
    /// Where each game starts, if not at the opening.
    pub position: Option<String>,
}

impl Arm {
    /// Games of `entry`, from `position` or else the opening.
    pub fn new(label: &str, entry: Entry, position: Option<String>) -> Self {
        Self { label: label.to_owned(), entry, position }
    }

    /// Every option in force, with a file by its stock name or as `custom`.
    pub(crate) fn options(&self) -> impl Iterator<Item = (&str, Value)> {
        let options = self.entry.description().options.iter().zip(&self.entry.options);
        options.map(|(spec, (name, setting))| (name.as_str(), spec.brief(&setting.value)))
    }
}

/// Where a game that has not ended is cut off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// After this many turns.
    pub turns: u32,
    /// After this many actions in one turn.
    pub actions: u32,
}

impl Limits {
    /// Far beyond what a game that ends needs.
    pub const DEFAULT: Self = Self { turns: 1_000, actions: 10_000 };
}

/// Games in one or more arms between the same players, who change seats after each game.
///
/// A team has one player, and counts as one seat in all figures.
/// A game's number alone decides its seed and who sits where, so they are the same in every arm.
#[derive(Debug, Clone)]
pub struct Experiment {
    pub(crate) arms: Vec<Arm>,
    /// What the arms differ in, if they are compared.
    pub(crate) varied: Option<String>,
    pub(crate) players: Vec<Player>,
    /// The name of each seat, or team.
    seats: Vec<String>,
    /// The numbers of the games, which count from 1.
    pub(crate) games: Range<u64>,
    pub(crate) seed: Seed,
    /// How many actions at the start of each game are random.
    pub(crate) opening: usize,
    pub(crate) limits: Limits,
    pub(crate) test: Option<Test>,
    /// Whether the computer uses a tuning that does not come with the game.
    pub(crate) is_tuned: bool,
}

impl Experiment {
    /// The `games` with these numbers, which count from 1, in each of the `arms`. They differ in what
    /// `varied` names, and each is compared with the first. The `players` sit in this order in game 1;
    /// a single one stands for all, and more than there are seats take turns.
    pub fn new(
        arms: Vec<Arm>,
        varied: Option<String>,
        players: Vec<Player>,
        games: Range<u64>,
        seed: Seed,
    ) -> Result<Self, Error> {
        let names = |arm: &Arm| {
            let seating = arm.entry.variant.seating(&arm.entry.values()).map_err(Error::Setup)?;
            let name = |seat| seating.team_of(seat).map_or(seating.name(seat), |team| &team.name);
            Ok::<Vec<_>, Error>(leaders(&seating).map(|seat| name(seat).to_owned()).collect())
        };
        let seats = names(arms.first().ok_or(Error::Arms)?)?;
        for arm in &arms[1..] {
            if names(arm)? != seats {
                return Err(Error::Arms);
            }
        }
        let players =
            if let [player] = &players[..] { vec![player.clone(); seats.len()] } else { players };
        if players.len() < seats.len() {
            return Err(Error::Players(seats));
        }
        if players.len() > MOST_PLAYERS {
            return Err(Error::Crowd);
        }
        let games = games.start.max(1)..games.end;
        let (opening, limits, test) = (0, Limits::DEFAULT, None);
        let experiment = Self {
            arms,
            varied,
            players,
            seats,
            games,
            seed,
            opening,
            limits,
            test,
            is_tuned: false,
        };
        for arm in &experiment.arms {
            experiment.set_up(arm, experiment.games.start).map_err(Error::Setup)?;
        }
        Ok(experiment)
    }

    /// Makes the first `actions` of each game random, and the same throughout a rotation of unequal players.
    pub fn with_opening(self, actions: usize) -> Self {
        Self { opening: actions, ..self }
    }

    /// Says whether the computer uses a tuning that does not come with the game, for the reports to tell.
    pub fn with_tuning(self, is_tuned: bool) -> Self {
        Self { is_tuned, ..self }
    }

    /// Sets where games are cut off.
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Ends the run as soon as `test` has its answer.
    pub fn with_test(self, test: Test) -> Result<Self, Error> {
        let is_match = self.players.len() == 2 && self.seats.len() == 2 && self.varied.is_none();
        is_match.then_some(Self { test: Some(test), ..self }).ok_or(Error::Test)
    }

    /// Starts each engine among the players, and fails unless it knows the game of every arm.
    pub fn try_engines(&self) -> Result<(), Error> {
        for engine in self.players.iter().filter_map(Player::engine) {
            for arm in &self.arms {
                engine.join(&self.set_up(arm, self.games.start).map_err(Error::Setup)?)?;
            }
        }
        Ok(())
    }

    /// The arms, with the one that the others are compared with first.
    pub fn arms(&self) -> &[Arm] {
        &self.arms
    }

    /// What the arms differ in, if they are compared.
    pub fn varied(&self) -> Option<&str> {
        self.varied.as_deref()
    }

    /// The numbers of the games in each arm.
    pub fn games(&self) -> Range<u64> {
        self.games.clone()
    }

    /// The seed that every game's own derives from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// How many games there are in all the arms together.
    pub fn size(&self) -> u64 {
        self.games_in_each().saturating_mul(self.arms.len() as u64)
    }

    pub(crate) fn games_in_each(&self) -> u64 {
        self.games.end.saturating_sub(self.games.start)
    }

    /// The variant of the first arm.
    pub fn entry(&self) -> &Entry {
        &self.arms[0].entry
    }

    pub(crate) fn seats(&self) -> &[String] {
        &self.seats
    }

    /// Each player as its number and text, such as `1: normal`.
    pub(crate) fn player_names(&self) -> Vec<String> {
        (1..).zip(&self.players).map(|(number, player)| format!("{number}: {player}")).collect()
    }

    pub(crate) fn schedule(&self) -> Schedule {
        Schedule { players: self.players.len(), seats: self.seats.len() }
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.players.iter().any(Player::is_timed)
    }

    /// Whether a player is an engine.
    pub fn has_engines(&self) -> bool {
        self.players.iter().any(|player| player.engine().is_some())
    }

    /// Whether the seed gives the same games on any machine.
    pub(crate) fn is_repeatable(&self) -> bool {
        !self.is_timed() && !self.has_engines()
    }

    pub(crate) fn has_equal_players(&self) -> bool {
        self.players.iter().all(|player| *player == self.players[0])
    }

    /// Whether the players with these indices are all alike.
    pub(crate) fn are_equal(&self, seating: &[usize]) -> bool {
        seating.iter().all(|&player| self.players[player] == self.players[seating[0]])
    }

    /// Whether game `number` is watched for what its pieces do.
    pub(crate) fn watches(&self, number: u64) -> bool {
        number - self.games.start < FIRST_WATCHED || number.is_multiple_of(WATCHED_ONE_IN)
    }

    /// Game `number` of `arm`, before its first action.
    pub(crate) fn set_up(&self, arm: &Arm, number: u64) -> Result<Referee, strata_registry::Error> {
        // The same seed gives the same opening, dice and all. Equal players would play one game over again.
        let schedule = self.schedule();
        let is_shared = self.opening > 0 && !self.are_equal(&schedule.seating(number));
        let first = schedule.rotation(number) * schedule.seats as u64;
        let seed = self.seed.of_game(if is_shared { first } else { number - 1 });
        Referee::new(&arm.entry, seed, arm.position.as_deref())
    }

    /// `key = value` for one of the arms, if they are compared.
    pub(crate) fn name_of(&self, arm: &Arm) -> Option<String> {
        self.varied.as_ref().map(|key| format!("{key} = {}", arm.label))
    }
}

/// The first seat of each side.
pub(crate) fn leaders(seating: &Seating) -> impl Iterator<Item = Seat> {
    seating.each_side().filter_map(strata_variant::Seats::first)
}

/// The index of the side of `seat`.
pub(crate) fn side(seating: &Seating, seat: Seat) -> usize {
    seating.each_side().take_while(|side| !side.contains(seat)).count()
}
