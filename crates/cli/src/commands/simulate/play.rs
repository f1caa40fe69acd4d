//! Who plays, how each game begins and is cut off, and when the run has its answer.

use std::ops::Range;

use anyhow::Result;
use clap::value_parser;
use strata_catalog::Catalog;
use strata_lab::{Arm, Error, Experiment, Leads, Limits, Player, Test};
use strata_registry::Budget;
use strata_uci::Engine;
use strata_variant::{Level, Seed};

use crate::failure::Usage;
use crate::programs;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Play {
    /// One player for all, one for each seat or team, or more for a round robin [default: normal]
    ///
    /// Each is random, easy, normal, hard or a UCI engine. A level may have a time for each action or a multiple of its work: `hard@100ms`, `normal@4x`.
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    players: Vec<String>,

    #[command(flatten)]
    engines: programs::Flags,

    /// The time for each action, such as 100ms or 2s, of every player without a budget; the seed then does not repeat the games
    #[arg(long, value_name = "TIME", value_parser = Budget::read_time)]
    time: Option<Budget>,

    /// The multiple of its level's work, such as 4x or 0.25x, of every player without a budget
    #[arg(long, value_name = "TIMES", value_parser = Budget::read_work, conflicts_with = "time")]
    work: Option<Budget>,

    /// Begin each game with this many random actions, the same while unequal players go once round the seats
    #[arg(long, value_name = "N", default_value_t = 0)]
    opening: u32,

    /// Stop once it is known whether the first player leads the second by LOW Elo or by HIGH, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Leads>,

    /// The same test for the lead of the first seat over the second
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, conflicts_with = "sprt")]
    sprt_seat: Option<Leads>,

    /// Cut off a game after this many turns, and count it as a draw
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.turns, value_parser = value_parser!(u32).range(1..))]
    max_turns: u32,

    /// Cut off a game after this many actions in one turn
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.actions, value_parser = value_parser!(u32).range(1..))]
    max_actions: u32,
}

impl Play {
    pub(super) fn experiment(
        &self,
        catalog: &Catalog,
        arms: Vec<Arm>,
        varied: Option<String>,
        games: Range<u64>,
        seed: Seed,
    ) -> Result<Experiment> {
        let (usual, budget) =
            ([Level::Normal.to_string()], self.time.or(self.work).unwrap_or_default());
        let named = if self.players.is_empty() { &usual } else { &self.players[..] };
        let programs = self.engines.programs(catalog, self.time)?;
        let read = |text: &String| match programs.find(text)? {
            Some(program) => Ok(Player::Engine(Engine::new(program, catalog))),
            None => text.parse().map(|player: Player| player.or_budget(budget)),
        };
        let players = named.iter().map(read).collect::<Result<_, String>>();
        let players = players.map_err(|cause| Usage(format!("--players: {cause}")))?;
        let experiment =
            Experiment::new(arms, varied, players, games, seed).map_err(|error| match error {
                Error::Players(_) | Error::Crowd => Usage(format!("--players: {error}")).into(),
                other => anyhow::Error::from(other),
            })?;
        let limits = Limits { turns: self.max_turns, actions: self.max_actions };
        let experiment = experiment.with_opening(self.opening as usize).with_limits(limits);
        let Some((flag, test)) = self.test() else { return Ok(experiment) };
        experiment.with_test(test).map_err(|error| Usage(format!("--{flag}: {error}")).into())
    }

    pub(super) fn has_test(&self) -> bool {
        self.test().is_some()
    }

    /// The flags that differ from their defaults, each with its value.
    pub(super) fn flags(&self) -> Vec<(&'static str, String)> {
        let changed = |value: u32, default| (value != default).then(|| value.to_string());
        let flags = [
            ("players", (!self.players.is_empty()).then(|| self.players.join(","))),
            ("time", self.time.map(|time| time.to_string())),
            ("work", self.work.map(|work| work.to_string())),
            ("opening", changed(self.opening, 0)),
            ("sprt", self.sprt.map(|leads| leads.to_string())),
            ("sprt-seat", self.sprt_seat.map(|leads| leads.to_string())),
            ("max-turns", changed(self.max_turns, Limits::DEFAULT.turns)),
            ("max-actions", changed(self.max_actions, Limits::DEFAULT.actions)),
        ];
        let flags = flags.into_iter().filter_map(|(name, value)| Some((name, value?)));
        flags.chain(self.engines.given()).collect()
    }

    /// The sequential test, with its flag.
    fn test(&self) -> Option<(&'static str, Test)> {
        let of_seat = self.sprt_seat.map(|leads| ("sprt-seat", Test::Seat(leads)));
        self.sprt.map(|leads| ("sprt", Test::Player(leads))).or(of_seat)
    }
}
