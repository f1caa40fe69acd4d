//! More than two people at one game: its seats, and whose consent an offer needs.

use serde_json::{Value, json};

use super::{Served, Visitor, text, with_plugin};

/// A game of Hillfort with a person in each of its four seats.
fn four(server: &Served) -> Vec<Visitor> {
    let players = json!({ "black": "friend", "yellow": "friend", "red": "friend" });
    let host = server.host(&json!({ "variant": "hillfort", "players": players }), "white");
    let seats = host.game()["seats"].take();
    let friends = seats.as_array().unwrap()[1..].iter().map(|seat| {
        let joined =
            host.spectator().post("/join", json!({ "invitation": seat["invitation"] })).ok();
        let mut friend = host.with_key(&text(&joined["key"]));
        friend.seat = Some(text(&seat["seat"]));
        friend
    });
    [host.clone()].into_iter().chain(friends).collect()
}

#[test]
fn the_seats_of_a_new_game_follow_its_options() {
    let (server, _home) = with_plugin("hillfort");
    let seats = |options: Value| {
        server.lobby().post("/variants/hillfort/seats", json!({ "options": options }))
    };
    assert_eq!(seats(json!({ "seats": 3 })).ok()["seats"].as_array().unwrap().len(), 3);
    assert_eq!(
        seats(json!({ "teams": true })).ok()["seats"][3],
        json!({ "seat": "red", "team": "moon" })
    );
    assert!(seats(json!({ "seats": 3, "teams": true })).text.contains("pairs need four seats"));
}

#[test]
fn a_draw_needs_those_who_still_play_and_outlasts_the_move_of_one_who_agreed() {
    let (server, _home) = with_plugin("hillfort");
    let [white, black, yellow, red] = &four(&server)[..] else { panic!() };
    red.post("/resign", json!({})).ok();
    let offer = |by: &Visitor| by.post("/offer", json!({ "kind": "draw", "at": by.game()["at"] }));
    let answer =
        |by: &Visitor, accept| by.post("/answer", json!({ "kind": "draw", "accept": accept }));
    assert!(offer(red).text.contains("red is out of the game"));

    assert_eq!(offer(yellow).ok()["game"]["offer"]["awaiting"], json!(["white", "black"]));
    assert!(answer(red, false).text.contains("red is out of the game"));
    answer(white, true).ok();
    white.act("rest").ok();
    let result = answer(black, true).ok()["game"]["result"].take();
    assert_eq!(result["ranking"], json!([["white", "black", "yellow"], ["red"]]));
}

#[test]
fn a_seat_that_has_resigned_sees_no_other_view_until_the_end_even_after_a_restart() {
    let (server, home) = with_plugin("hillfort");
    let white = four(&server).remove(0);
    white.post("/resign", json!({})).ok();
    drop(server);
    let server = super::serve(&home, "--plugin plugins/hillfort");
    let white = white.moved_to(&server);
    let game = white.game();
    assert_eq!([&game["out"], &game["to_act"]], [&json!(["white"]), &json!(["black"])]);
    assert_eq!([white.get("?seat=black").status, white.get("/record").status], [403, 403]);
}
