//! A room, at the times that it is given.

#[path = "../../../referee/tests/referee/auction.rs"]
mod auction;
mod clocks;
mod company;
#[path = "../../../referee/tests/referee/relay.rs"]
mod relay;

use serde_json::{Value, json};
use strata_catalog::{Catalog, Origin, Sources};
use strata_referee::Referee;
use strata_room::{Rights, Room, Secret, SightRequest, Time, TimeControl};
use strata_variant::{Seat, Seed, Viewer};

const BLITZ: Option<TimeControl> = Some(TimeControl::Fischer { base: 60, increment: 2 });

fn catalog() -> Catalog {
    let mut games = strata_builtin::variants().unwrap();
    games.push(strata_registry::erase::<auction::Auction>().unwrap());
    games.push(strata_registry::erase::<relay::Relay>().unwrap());
    Catalog::load(games, &Sources::default()).unwrap()
}

fn referee(id: &str, options: &Value) -> Referee {
    let mut entry = catalog().get(id).unwrap().clone();
    for (name, value) in options.as_object().into_iter().flatten() {
        entry.set(name, value, &Origin::Request).unwrap();
    }
    Referee::new(&entry, Seed(1), None).unwrap()
}

/// The key of whoever began in this seat. The first is the host.
fn key(seat: usize) -> Secret {
    Secret::from_random(seat as u128)
}

fn invitation(seat: usize) -> Secret {
    Secret::from_random(100 + seat as u128)
}

/// A game at time 0, with every person at the host's screen.
fn on_one_screen(referee: Referee, clock: Option<TimeControl>) -> Room {
    let mut room = Room::new("first".to_owned(), referee, &key(0));
    room.set_clock(clock);
    at(&mut room, 0);
    room
}

/// A game whose seats after the first are for friends, who have not joined.
fn inviting(referee: Referee, clock: Option<TimeControl>) -> Room {
    let mut room = on_one_screen(referee, clock);
    for seat in (room.referee().people() - Seat::FIRST).iter() {
        room.reserve(seat, &invitation(seat.index()), &key(0));
    }
    room
}

fn among_friends(referee: Referee, clock: Option<TimeControl>) -> Room {
    let mut room = inviting(referee, clock);
    for seat in (room.referee().people() - Seat::FIRST).iter().map(Seat::index) {
        room.join(&invitation(seat), &key(seat), None).unwrap();
    }
    room
}

fn chess(clock: Option<TimeControl>) -> Room {
    among_friends(referee("flying-circus", &json!({})), clock)
}

fn at(room: &mut Room, second: u64) -> &mut Room {
    room.advance(Time { arrived: second * 1_000, now: second * 1_000 }).unwrap();
    room
}

/// Each is the second, the seat and its action.
fn play(room: &mut Room, actions: &[(u64, usize, &str)]) {
    for &(second, seat, action) in actions {
        at(room, second).act(Seat::new(seat), action).unwrap();
    }
}

fn rights(room: &Room, seat: usize) -> Rights {
    room.rights(Some(&key(seat))).unwrap()
}

/// What a seat or a spectator is sent.
fn sight(room: &mut Room, seat: Option<usize>) -> Value {
    let rights = seat.map(|seat| rights(room, seat)).unwrap_or_default();
    let viewer = seat.map_or(Viewer::Spectator, |seat| Seat::new(seat).into());
    serde_json::from_slice(&SightRequest { rights, viewer, since: None }.reply(room).unwrap().json)
        .unwrap()
}
