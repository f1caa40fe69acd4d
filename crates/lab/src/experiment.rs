//! What is to be played.

use std::ops::Range;

use serde_json::Value;
use strata_catalog::Entry;
use strata_referee::Referee;
use strata_variant::{Level, Seed};

/// Why an experiment cannot be set up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is not one player for each seat.
    #[error("name one player for each of the {0} seats")]
    Players(usize),
    /// No game could be started.
    #[error(transparent)]
    Setup(strata_registry::Error),
    /// There is no arm, or two have different seats.
    #[error("an experiment needs an arm, and all its arms need the same seats")]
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

/// Games in one or more arms between the same players, who move round one seat after each game.
///
/// A game's number alone decides its seed and who sits where, so they are the same in every arm.
#[derive(Debug, Clone)]
pub struct Experiment {
    pub(crate) arms: Vec<Arm>,
    /// What the arms differ in, if they are compared.
    pub(crate) varied: Option<String>,
    pub(crate) players: Vec<Level>,
    /// The numbers of the games, which count from 1.
    pub(crate) games: Range<u64>,
    pub(crate) seed: Seed,
}

impl Experiment {
    /// The `games` with these numbers, which count from 1, in each of the `arms`. They differ in what
    /// `varied` names, and each is compared with the first. The `players` sit in this order in game 1.
    pub fn new(
        arms: Vec<Arm>,
        varied: Option<String>,
        players: Vec<Level>,
        games: Range<u64>,
        seed: Seed,
    ) -> Result<Self, Error> {
        let seats = &arms.first().ok_or(Error::Arms)?.entry.description().info.seats;
        if arms.iter().any(|other| other.entry.description().info.seats != *seats) {
            return Err(Error::Arms);
        }
        if players.len() != seats.len() {
            return Err(Error::Players(seats.len()));
        }
        let games = games.start.max(1)..games.end;
        let experiment = Self { arms, varied, players, games, seed };
        for arm in &experiment.arms {
            experiment.set_up(arm, experiment.games.start).map_err(Error::Setup)?;
        }
        Ok(experiment)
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
        &self.entry().description().info.seats
    }

    /// Each player as its number and level, such as `1: normal`.
    pub(crate) fn player_names(&self) -> Vec<String> {
        (1..).zip(&self.players).map(|(number, level)| format!("{number}: {level}")).collect()
    }

    /// The index of the player in each seat, in game `number`.
    pub(crate) fn seating(&self, number: u64) -> Vec<usize> {
        let seats = self.players.len();
        let shift = ((number - 1) % seats as u64) as usize;
        (0..seats).map(|seat| (seat + shift) % seats).collect()
    }

    /// Game `number` of `arm`, before its first action.
    pub(crate) fn set_up(&self, arm: &Arm, number: u64) -> Result<Referee, strata_registry::Error> {
        Referee::new(&arm.entry, self.seed.of_game(number - 1), arm.position.as_deref())
    }

    /// `key = value` for one of the arms, if they are compared.
    pub(crate) fn name_of(&self, arm: &Arm) -> Option<String> {
        self.varied.as_ref().map(|key| format!("{key} = {}", arm.label))
    }
}
