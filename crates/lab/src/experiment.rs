//! What is to be played.

use std::ops::Range;

use serde_json::Value;
use strata_catalog::Entry;
use strata_referee::Referee;
use strata_variant::{Level, Seat, Seating, Seed};

/// Why an experiment cannot be set up.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is neither one player nor one for each of these sides.
    #[error("name one player for all, or one for each of the {} sides: {}", .0.len(), .0.join(", "))]
    Players(Vec<String>),
    /// No game could be started.
    #[error(transparent)]
    Setup(strata_registry::Error),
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

/// Games in one or more arms between the same players, who change seats after each game.
///
/// A team has one player, and counts as one seat in all figures.
/// A game's number alone decides its seed and who sits where, so they are the same in every arm.
#[derive(Debug, Clone)]
pub struct Experiment {
    pub(crate) arms: Vec<Arm>,
    /// What the arms differ in, if they are compared.
    pub(crate) varied: Option<String>,
    pub(crate) players: Vec<Level>,
    /// The name of each seat, or team.
    seats: Vec<String>,
    /// The numbers of the games, which count from 1.
    pub(crate) games: Range<u64>,
    pub(crate) seed: Seed,
}

impl Experiment {
    /// The `games` with these numbers, which count from 1, in each of the `arms`. They differ in what
    /// `varied` names, and each is compared with the first. The `players` sit in this order in game 1;
    /// a single one stands for all.
    pub fn new(
        arms: Vec<Arm>,
        varied: Option<String>,
        players: Vec<Level>,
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
        let players = if let [level] = players[..] { vec![level; seats.len()] } else { players };
        if players.len() != seats.len() {
            return Err(Error::Players(seats));
        }
        let games = games.start.max(1)..games.end;
        let experiment = Self { arms, varied, players, seats, games, seed };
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
        &self.seats
    }

    /// Each player as its number and level, such as `1: normal`.
    pub(crate) fn player_names(&self) -> Vec<String> {
        (1..).zip(&self.players).map(|(number, level)| format!("{number}: {level}")).collect()
    }

    /// The index of the player in each seat, in game `number`. The players move round one seat after each
    /// game, and change their order after each full circle, until they have sat in every way.
    pub(crate) fn seating(&self, number: u64) -> Vec<usize> {
        let seats = self.players.len() as u64;
        let (mut circle, shift) = ((number - 1) / seats, (number - 1) % seats);
        let (mut order, mut rest) = (vec![0], (1..self.players.len()).collect::<Vec<_>>());
        for count in (1..seats).rev() {
            order.push(rest.remove((circle % count) as usize));
            circle /= count;
        }
        order.rotate_left(shift as usize);
        order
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

/// The first seat of each side.
pub(crate) fn leaders(seating: &Seating) -> impl Iterator<Item = Seat> {
    seating.seats().filter(|&seat| seating.allies(seat).first() == Some(seat))
}

/// The index of the side of `seat`.
pub(crate) fn side(seating: &Seating, seat: Seat) -> usize {
    leaders(seating).take_while(|&leader| !seating.allies(seat).contains(leader)).count()
}
