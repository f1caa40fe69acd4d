//! Nobody is sent what the rules, or the server, hide from them.

use std::io::Read;

use serde_json::json;

use super::served::Visitor;
use super::{CIRCUS, HIDEOUT, plain, with_plugin};

#[test]
fn a_hidden_action_changes_no_byte_that_others_are_sent() {
    let (server, _home) = with_plugin("hideout");
    let [north, south] = server.pair("hideout", HIDEOUT);
    south.act("c3").ok();
    south.offer("draw").ok();
    let everything = || {
        let of = |visitor: &Visitor, seat: &str| {
            let paths =
                ["/record".to_owned(), format!("/moments/1{seat}"), format!("/moments/2{seat}")];
            (visitor.look(None, 0).text, paths.map(|path| visitor.get(&path).text))
        };
        (
            of(&south, "?seat=south"),
            of(&south.spectator(), ""),
            server.stranger().get("/games").text,
        )
    };
    let (before, seen) = (everything(), south.look(None, 0).ok());
    std::thread::scope(|scope| {
        let watching = scope.spawn(|| south.look(Some(&seen), 1).status);
        north.act("a1").ok();
        north.act("b2").ok();
        assert_eq!(watching.join().unwrap(), 204);
    });
    assert_eq!(everything(), before);
    assert_eq!(north.log(), ["a1", "b2"]);
}

#[test]
fn a_seat_is_closed_to_others_until_the_game_is_over() {
    let (server, _home) = with_plugin("hideout");
    let [north, south] = server.pair("hideout", HIDEOUT);
    for (seat, action) in [(&south, "b2"), (&north, "a1"), (&north, "ready"), (&south, "ready")] {
        seat.act(action).ok();
    }
    for intruder in [north.clone(), north.spectator()] {
        intruder.get("?seat=south").fails(403, "not yours");
        intruder.get("/moments/1?seat=south").fails(403, "not yours");
        intruder.get("/record").fails(403, "until the game is over");
        for route in ["/steps", "/hint", "/resign"] {
            intruder.post(route, json!({ "seat": "south" })).fails(403, "not yours");
        }
    }
    north.act("search b2").ok();
    assert_eq!(north.spectator().get("/moments/1?seat=south").ok()["tokens"][0]["at"]["x"], 1);
    assert!(north.spectator().get("/record").text.contains("south b2"));
}

#[test]
fn a_game_between_computers_is_watched_from_any_seat_and_played_from_none() {
    let (server, _home) = plain();
    let game = json!({ "variant": "alexander", "players": { "red": "hard", "blue": "hard" } });
    let watcher = server.host(&game, "red").spectator();
    for seat in ["red", "blue"] {
        let seen = &watcher.get(&format!("?seat={seat}")).ok()["game"];
        assert_eq!((&seen["viewer"], &seen["steps"]), (&json!(seat), &json!([])));
        watcher.post("/steps", json!({ "seat": seat })).fails(403, "not yours");
    }
}

#[test]
fn between_people_neither_a_roll_nor_a_reveal_is_taken_back() {
    let (server, _home) = with_plugin("hideout");
    let [north, south] = server.pair("hideout", HIDEOUT);
    for (seat, action) in [(&north, "a1"), (&south, "b2"), (&south, "ready"), (&north, "ready")] {
        seat.act(action).ok();
    }
    north.offer("undo").ok();
    north.act("ready").ok();
    for (seat, action) in [(&north, "rest"), (&south, "search c3")] {
        seat.act(action).ok();
        seat.offer("undo").fails(422, "is not taken back");
    }
}

#[test]
fn the_record_of_an_unfinished_game_has_its_seed_only_for_a_lone_player() {
    let (server, _home) = plain();
    let no_seed = |visitor: &Visitor| {
        let record: toml::Table = visitor.get("/record").text.parse().unwrap();
        record["seed"].to_string().trim_matches(['"', '0']).is_empty()
    };
    let [white, black] = server.pair("flying-circus", CIRCUS);
    let alone = server.host(&json!({ "variant": "flying-circus" }), "white");
    assert!(no_seed(&white) && no_seed(&black) && no_seed(&alone.spectator()));
    assert!(!no_seed(&alone));
}

#[test]
fn an_invitation_works_once_and_no_key_is_shown_or_logged() {
    let (mut server, _home) = plain();
    let host = server
        .host(&json!({ "variant": "flying-circus", "players": { "black": "friend" } }), "white");
    let invitation = super::text(&host.game()["seats"][1]["invitation"]);
    let public = || host.spectator().look(None, 0).text + &server.stranger().get("/games").text;
    assert!(!public().contains(&invitation));

    let join = |name: &str| {
        host.spectator().post("/join", json!({ "invitation": invitation, "name": name }))
    };
    join(&"x".repeat(41)).fails(422, "40 characters");
    let key = super::text(&join(" <b>Ann</b>\n").ok()["key"]);
    host.spectator().with_key(&key).game();
    join("Bob").fails(403, "has been used");
    assert_eq!(host.game()["seats"][1]["name"], "<b>Ann</b>");
    host.with_key(&invitation).look(None, 0).fails(403, "not yours");
    host.with_key("guess").look(None, 0).fails(401, "not a key");

    let mut shown = public() + &host.look(None, 0).text;
    server.process.kill().unwrap();
    server.process.stderr.take().unwrap().read_to_string(&mut shown).unwrap();
    assert!(!shown.contains(&key) && !shown.contains(host.key.as_ref().unwrap()));
}
