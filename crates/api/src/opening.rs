//! Starting a game, new or from a record.

use std::collections::BTreeMap;

use serde::Deserialize;
use strata_catalog::{Catalog, Entry, Origin};
use strata_document::{Document, FileError};
use strata_referee::{Occupant, Opened, Referee};
use strata_room::{FRIEND, MOST_ACTIONS, Room, Secret, TimeControl, read_name};
use strata_variant::{Level, OptionValues, Seat, Seats, names};

use crate::{Error, Random, Result};

const IMPORTED: &str =
    "This game was imported. Whoever has its record knows its secrets and its dice.";

/// The terms of a new game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    variant: String,
    #[serde(default)]
    options: OptionValues,
    position: Option<String>,
    #[serde(default)]
    players: BTreeMap<String, String>,
    name: Option<String>,
    clock: Option<TimeControl>,
}

/// A new game, whose host has `key`.
pub fn start(
    catalog: &Catalog,
    request: &NewGame,
    key: &Secret,
    random: &dyn Random,
) -> Result<Room> {
    let entry = entry(catalog, &request.variant, &request.options)?;
    let mut referee = Referee::new(&entry, random.seed()?, request.position.as_deref())?;
    for seat in referee.seating().seats().filter(|&seat| seat != Seat::FIRST) {
        referee.seat(seat, Occupant::Computer(Level::Normal));
    }
    let invited = seat_players(&mut referee, &request.players)?;
    let mut room = Room::new(random.game_id()?, referee, key);
    reserve(&mut room, invited, key, random)?;
    room.set_clock(request.clock);
    room.name_host(read_name(request.name.as_deref())?);
    Ok(room)
}

/// The game in the file `record`, whose host has `key`. A seat that `players` leaves out stays as it was.
pub fn import(
    catalog: &Catalog,
    record: &[u8],
    players: &BTreeMap<String, String>,
    key: &Secret,
    random: &dyn Random,
) -> Result<Room> {
    let (mut opened, warnings) = read_record(catalog, record)?;
    let invited = seat_players(&mut opened.referee, players)?;
    let mut room = Room::import(random.game_id()?, opened, key);
    reserve(&mut room, invited, key, random)?;
    for warning in warnings {
        room.announce(format!("{}.", names::capitalized(&warning)));
    }
    if invited != Seats::NONE {
        room.announce(IMPORTED.to_owned());
    }
    Ok(room)
}

/// Replays the file `record`, which may be one game of PGN. That may come with warnings.
pub(crate) fn read_record(catalog: &Catalog, record: &[u8]) -> Result<(Opened, Vec<String>)> {
    let opened =
        Document::decode("record", record).and_then(|record| strata_pgn::open(catalog, &record));
    let (opened, warnings) = opened.map_err(|FileError { place, cause, .. }| {
        Error::refused(format!("line {}: {cause}", place.line().unwrap_or(1)))
    })?;
    if opened.referee.history().len() > MOST_ACTIONS {
        return Err(Error::refused(format!("a game has {MOST_ACTIONS} actions at most")));
    }
    Ok((opened, warnings))
}

/// The enabled variant `id`, with `options` over the configured ones.
pub fn entry(catalog: &Catalog, id: &str, options: &OptionValues) -> Result<Entry> {
    check_enabled(catalog, id)?;
    let mut entry = catalog.get(id).map_err(Error::not_found)?.clone();
    for (name, value) in options {
        entry.set(name, value, &Origin::Request).map_err(Error::refused)?;
    }
    Ok(entry)
}

/// Fails if the configuration has turned the variant `id` off.
pub(crate) fn check_enabled(catalog: &Catalog, id: &str) -> Result<()> {
    match catalog.get(id) {
        // The catalog's own words would name a file on this machine.
        Err(strata_catalog::Error::Disabled { id, .. }) => {
            Err(Error::not_found(format!("`{id}` is disabled in the server's configuration")))
        }
        _ => Ok(()),
    }
}

/// Returns the seats that are for friends.
fn seat_players(referee: &mut Referee, players: &BTreeMap<String, String>) -> Result<Seats> {
    let mut invited = Vec::new();
    for (seat, player) in players {
        let seat = referee.seating().find(seat).map_err(Error::refused)?;
        invited.retain(|&other| other != seat);
        if is_friend(player) {
            invited.push(seat);
            referee.seat(seat, Occupant::Human);
        } else {
            let unknown = |_| {
                let advice =
                    names::suggest(player, Occupant::all().map(Occupant::name).chain([FRIEND]));
                Error::refused(format!("`{player}` is not a player; {advice}"))
            };
            referee.seat(seat, player.parse().map_err(unknown)?);
        }
    }
    Ok(invited.into_iter().collect())
}

fn reserve(room: &mut Room, invited: Seats, key: &Secret, random: &dyn Random) -> Result<()> {
    for seat in invited.iter() {
        room.reserve(seat, &random.secret()?, key);
    }
    Ok(())
}

fn is_friend(player: &str) -> bool {
    names::find(player, [FRIEND]).is_some()
}
