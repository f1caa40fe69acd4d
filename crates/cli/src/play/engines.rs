//! The UCI engines at a game in the terminal.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use strata_catalog::{Catalog, Limit};
use strata_referee::{Occupant, Referee};
use strata_uci::{Engine, Seated};
use strata_variant::Seat;

use crate::failure::Usage;
use crate::programs::Programs;
use crate::wording;

/// An engine takes a draw if it is this far behind, in hundredths of a pawn...
const MARGIN: i32 = 40;
/// ...and from this turn, unless it is as far ahead.
const LONG_GAME: u32 = 30;

pub(super) struct Engines<'a> {
    catalog: &'a Catalog,
    programs: Programs,
    seats: BTreeMap<Seat, Sitting>,
}

struct Sitting {
    process: Seated,
    /// As `--seat` takes it.
    player: String,
    /// What it thought of its last move.
    score: Option<i32>,
}

impl<'a> Engines<'a> {
    /// Gives each seat in `named` to its player, and starts those that are engines.
    pub(super) fn seat(
        catalog: &'a Catalog,
        programs: Programs,
        referee: &mut Referee,
        named: &[(String, String)],
    ) -> Result<Self> {
        let misuse = |cause| Usage(format!("--seat: {cause}"));
        let mut seats = BTreeMap::new();
        for (name, player) in named {
            let seat = referee.seating().find(name).map_err(misuse)?;
            seats.remove(&seat);
            if let Some(program) = programs.find(player).map_err(misuse)? {
                let player = format!("{}@{}", program.name, program.limit.unwrap_or(Limit::USUAL));
                let engine = Engine::new(program, catalog);
                seats.insert(seat, Sitting { process: engine.join(referee)?, player, score: None });
                engine.take(referee, seat);
            } else {
                if Engine::name_in(referee, seat).is_some() {
                    referee.set_name(seat, None);
                }
                referee
                    .seat(seat, player.parse::<Occupant>().map_err(|it| misuse(it.to_string()))?);
            }
        }
        for seat in referee.seating().seats().filter(|seat| !seats.contains_key(seat)) {
            if let Some(engine) = Engine::name_in(referee, seat) {
                let (who, name) = (wording::seat(referee, seat), referee.seating().name(seat));
                bail!(Usage(format!(
                    "{who} was played by the engine `{engine}`, and a record never starts a program; \
                     add `--seat {name}={engine}`, or name another player"
                )));
            }
        }
        Ok(Self { catalog, programs, seats })
    }

    /// The `--seat` flags that put the engines back, each with its value.
    pub(super) fn flags(&self, referee: &Referee) -> impl Iterator<Item = (&'static str, String)> {
        let name = |seat| referee.seating().name(seat);
        self.seats.iter().map(move |(&seat, it)| ("seat", format!("{}={}", name(seat), it.player)))
    }

    pub(super) fn has(&self, seat: Seat) -> bool {
        self.seats.contains_key(&seat)
    }

    /// The move of the engine in `seat`.
    pub(super) fn choose(&mut self, referee: &Referee, seat: Seat) -> Result<String> {
        let sitting = self.seats.get_mut(&seat).context("no engine has the seat")?;
        let answer = sitting.process.choose(referee, seat)?;
        sitting.score = answer.score;
        Ok(answer.text)
    }

    /// Whether the engine in `seat` takes a draw, if one is there. UCI has no offers, so its score decides.
    pub(super) fn accepts_draw(&self, referee: &Referee, seat: Seat) -> Option<bool> {
        let bar = if referee.turn() < LONG_GAME { -MARGIN } else { MARGIN };
        Some(self.seats.get(&seat)?.score.is_some_and(|score| score <= bar))
    }

    /// What people call the move that `player` would make for `seat`, if that names an engine.
    pub(super) fn hint(
        &self,
        player: &str,
        referee: &Referee,
        seat: Seat,
    ) -> Result<Option<String>> {
        let Some(program) = self.programs.find(player).map_err(anyhow::Error::msg)? else {
            return Ok(None);
        };
        referee.check_turn(seat)?;
        let answer = Engine::new(program, self.catalog).join(referee)?.choose(referee, seat)?;
        Ok(Some(referee.read(seat, &answer.text)?.name))
    }
}
