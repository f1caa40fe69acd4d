//! What passes between people: rematches, the chat, and word of a hint.

use serde_json::json;
use strata_referee::{Name, Occupant, Referee};
use strata_room::{ErrorKind, Rights, Room};
use strata_variant::{Level, Seat, Seed};

use crate::{
    BLITZ, among_friends, at, catalog, chess, inviting, on_one_screen, referee, rights, sight,
};

fn accept(room: &mut Room, seat: usize) -> Option<Room> {
    room.accept_rematch(rights(room, seat), "second".to_owned(), Seed(2)).unwrap()
}

#[test]
fn a_rematch_needs_everyone_and_moves_each_one_seat_on_with_their_own_key() {
    let mut game = referee("relay", &json!({ "seats": 4 }));
    game.seat(Seat::new(3), Occupant::Computer(Level::Easy));
    game.set_name(Seat::SECOND, Name::new("Bob").ok());
    let mut room = among_friends(game, BLITZ);
    assert!(room.accept_rematch(rights(&room, 0), String::new(), Seed(2)).is_err());
    room.act(Seat::FIRST, "count").unwrap();
    let refusal = room.accept_rematch(Rights::default(), String::new(), Seed(2)).err().unwrap();
    assert_eq!(refusal.kind, ErrorKind::Forbidden);

    assert!(accept(&mut room, 2).is_none());
    room.decline_rematch(rights(&room, 1)).unwrap();
    assert!([0, 1, 0].iter().all(|&seat| accept(&mut room, seat).is_none()));
    assert_eq!(sight(&mut room, None)["game"]["rematch"], json!({ "awaiting": ["c"], "id": null }));
    let mut next = accept(&mut room, 2).unwrap();
    room.link_rematch(next.id().to_owned());
    assert!(accept(&mut room, 2).is_none());

    let held = [0, 1, 2].map(|seat| (rights(&next, seat).seats, rights(&next, seat).is_host()));
    assert_eq!(
        held,
        [(1, true), (2, false), (3, false)].map(|(seat, host)| (Seat::new(seat).into(), host))
    );
    let game = sight(&mut next, None)["game"].take();
    assert_eq!(
        (&game["seats"][0]["player"], &game["seats"][2]["name"]),
        (&json!("easy"), &json!("Bob"))
    );
    assert_eq!((next.time_control(), next.referee().rules().1), (BLITZ, room.referee().rules().1));
}

#[test]
fn a_rematch_keeps_the_start_but_for_a_secret_opening() {
    let starts = |game: Referee| {
        let (mut room, mut positions) = (on_one_screen(game, None), Vec::new());
        positions.push(room.referee().position().unwrap());
        room.resign(Seat::FIRST).unwrap();
        positions.push(accept(&mut room, 0).unwrap().referee().position().unwrap());
        positions[0] == positions[1]
    };
    let from =
        |id, position| Referee::new(catalog().get(id).unwrap(), Seed(1), Some(position)).unwrap();
    assert!(starts(from("flying-circus", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")));
    assert!(starts(from("auction", r#"{"bids": [null, null], "lots": [7, 9]}"#)));
    assert!(!starts(referee("alexander", &json!({}))));
}

#[test]
fn nobody_is_offered_a_rematch_who_never_came() {
    let mut room = inviting(referee("flying-circus", &json!({})), None);
    room.resign(Seat::FIRST).unwrap();
    assert!(room.accept_rematch(rights(&room, 0), String::new(), Seed(2)).is_err());
}

#[test]
fn the_chat_is_for_the_seats_alone_and_has_limits() {
    let mut room = chess(None);
    let public = (sight(&mut room, None), room.referee().record().unwrap());
    room.say(Seat::SECOND, " <b>hi</b>\n\u{202E}there ").unwrap();
    assert_eq!(
        json!(room.messages(rights(&room, 0)).unwrap()),
        json!([{ "number": 1, "seat": "black", "text": "<b>hi</b>  there" }])
    );
    assert_eq!(sight(&mut room, Some(0))["game"]["messages"], 1);
    assert_eq!((sight(&mut room, None), room.referee().record().unwrap()), public);
    assert!(room.messages(Rights::default()).is_err());

    assert!(
        [" ".to_owned(), "é".repeat(281)].iter().all(|text| room.say(Seat::FIRST, text).is_err())
    );
    let sent = (0..9).filter(|_| room.say(Seat::FIRST, &"é".repeat(280)).is_ok()).count();
    assert_eq!(sent, 5);
    (1..=200).for_each(|count| at(&mut room, 10 * count).say(Seat::FIRST, "again").unwrap());
    let kept = json!(room.messages(rights(&room, 1)).unwrap());
    assert_eq!([&kept[0]["number"], &kept[99]["number"]], [107, 206]);
}

#[test]
fn a_hint_between_people_is_told_or_on_a_clock_refused() {
    assert_eq!(chess(BLITZ).allow_hint(Seat::FIRST).unwrap_err().kind, ErrorKind::Forbidden);
    let notices = |mut room: Room| {
        room.allow_hint(Seat::FIRST).unwrap();
        sight(&mut room, None)["game"]["notices"].take()
    };
    assert_eq!(notices(chess(None)), json!(["White last asked for a hint in turn 1."]));
    let mut game = referee("flying-circus", &json!({}));
    game.seat(Seat::SECOND, Occupant::Computer(Level::Easy));
    assert_eq!(notices(on_one_screen(game, BLITZ)), json!([]));
}
