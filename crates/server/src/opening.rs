//! Starting a game, new or from a record.

use std::collections::BTreeMap;

use serde::Deserialize;
use strata_catalog::text::{Document, FileError};
use strata_catalog::{Catalog, Entry, Origin};
use strata_referee::{Occupant, Opened, Referee};
use strata_variant::{Level, OptionValues, Seat, Seats, names};

use crate::game::{Game, NEW_RULES, read_name};
use crate::limits;
use crate::problem::{Problem, Result};
use crate::seating::Seating;
use crate::secret::{self, Secret};

/// The player that stands for a person at another browser.
const FRIEND: &str = "friend";
const IMPORTED: &str =
    "This game was imported. Whoever has its record knows its secrets and its dice.";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    variant: String,
    #[serde(default)]
    options: OptionValues,
    position: Option<String>,
    #[serde(default)]
    players: BTreeMap<String, String>,
    name: Option<String>,
}

/// The game, and its host's key.
pub(crate) fn start(catalog: &Catalog, request: &NewGame) -> Result<(Game, Secret)> {
    let entry = entry(catalog, &request.variant, &request.options)?;
    let mut referee = Referee::new(&entry, secret::seed()?, request.position.as_deref())?;
    for seat in entry.description().info.all_seats().filter(|&seat| seat != Seat::FIRST) {
        referee.seat(seat, Occupant::Computer(Level::Normal));
    }
    seat_players(referee, &request.players, request.name.as_deref(), Vec::new())
}

/// The game in the file `record`, and its host's key. A seat that `players` leaves out stays as it was.
pub(crate) fn import(
    catalog: &Catalog,
    record: &[u8],
    players: &BTreeMap<String, String>,
) -> Result<(Game, Secret)> {
    let opened = read_record(catalog, record)?;
    let has_friend = players.values().any(|player| is_friend(player));
    let notices = [opened.notice.map(|_| NEW_RULES), has_friend.then_some(IMPORTED)];
    seat_players(
        opened.referee,
        players,
        None,
        notices.into_iter().flatten().map(str::to_owned).collect(),
    )
}

/// Replays the file `record`.
pub(crate) fn read_record(catalog: &Catalog, record: &[u8]) -> Result<Opened> {
    let opened =
        Document::decode("record", record).and_then(|record| Referee::open(catalog, &record));
    let opened = opened.map_err(|FileError { place, cause, .. }| {
        Problem::refused(format!("line {}: {cause}", place.line().unwrap_or(1)))
    })?;
    if opened.referee.history().len() > limits::ACTIONS {
        return Err(Problem::refused(format!("a game has {} actions at most", limits::ACTIONS)));
    }
    Ok(opened)
}

/// The enabled variant `id`, with `options` over the configured ones.
pub(crate) fn entry(catalog: &Catalog, id: &str, options: &OptionValues) -> Result<Entry> {
    let found = catalog.get(id).map_err(|error| match error {
        // The catalog's own words would name a file on this machine.
        strata_catalog::Error::Disabled { id, .. } => {
            Problem::not_found(format!("`{id}` is disabled in the server's configuration"))
        }
        other => Problem::not_found(other),
    });
    let mut entry = found?.clone();
    for (name, value) in options {
        entry.set(name, value, &Origin::Request).map_err(Problem::refused)?;
    }
    Ok(entry)
}

fn seat_players(
    mut referee: Referee,
    players: &BTreeMap<String, String>,
    name: Option<&str>,
    notices: Vec<String>,
) -> Result<(Game, Secret)> {
    let mut invited = Vec::new();
    for (seat, player) in players {
        let seat = referee.description().seat(seat).map_err(Problem::refused)?;
        invited.retain(|&other| other != seat);
        if is_friend(player) {
            invited.push(seat);
            referee.seat(seat, Occupant::Human);
        } else {
            let unknown = |_| {
                let advice =
                    names::suggest(player, Occupant::all().map(Occupant::name).chain([FRIEND]));
                Problem::refused(format!("`{player}` is not a player; {advice}"))
            };
            referee.seat(seat, player.parse().map_err(unknown)?);
        }
    }
    let own: Seats = referee.people().iter().filter(|seat| !invited.contains(seat)).collect();
    let (seating, key) = Seating::new(own, invited.into_iter().collect())?;
    let mut game = Game::new(secret::game_id()?, referee, seating, notices);
    game.name_holder(own, read_name(name)?);
    Ok((game, key))
}

fn is_friend(player: &str) -> bool {
    names::find(player, [FRIEND]).is_some()
}
