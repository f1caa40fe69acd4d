//! After a game: the rematch, the chat, and the terms for a new game.

use serde_json::{Value, json};

use super::{CIRCUS, Visitor, plain, serve, text};
use crate::home::Home;

/// A rematch is asked for by a key, and not by a seat.
fn accept(visitor: &Visitor) -> Value {
    let mut holder = visitor.clone();
    holder.seat = None;
    holder.post("/rematch", json!({ "accept": true })).ok()["id"].take()
}

#[test]
fn players_and_spectators_reach_one_rematch_by_what_they_hold() {
    let home = Home::new();
    let server = serve(&home, "--host 0.0.0.0");
    let game =
        json!({ "variant": "flying-circus", "options": { "levels": 4 }, "clock": { "days": 3 } });
    let [white, black] = server.pair_in(game, CIRCUS);
    let watcher = white.spectator().with_key(&text(&white.get("/links").ok()["watch"]));
    watcher.get("/terms").fails(403, "until it is over");
    black.post("/resign", json!({})).ok();
    watcher.post("/rematch", json!({ "accept": true })).fails(403, "only those who played");

    assert!(accept(&black).is_null());
    let ids = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| accept(&white))).map(|it| it.join().unwrap())
    });
    assert_eq!(server.lobby().get("/games").ok()["games"].as_array().unwrap().len(), 1);
    let followed = watcher.get("/rematch").ok();
    assert_eq!(ids, [(); 3].map(|()| followed["id"].clone()));

    let there =
        |key: Value, seat| server.hosting(&json!({ "id": followed["id"], "key": key }), seat);
    let game = there(json!(black.key), "white").act("e4").ok()["game"].take();
    assert_eq!(
        (&game["options"], &game["clock"]),
        (&json!({ "levels": 4 }), &json!({ "days": 3 }))
    );
    there(json!(white.key), "white").look(None, 0).fails(403, "not yours");
    assert_eq!(there(followed["watch"].clone(), "").get("").ok()["game"]["yours"], json!([]));

    let like = server.host(&black.get("/terms").ok(), "black").game();
    assert_eq!((&like["options"], &like["clock"]), (&game["options"], &game["clock"]));
    assert_eq!(like["seats"][0]["vacant"], true);
}

#[test]
fn the_chat_outlasts_a_restart_and_goes_with_its_game() {
    let (server, home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    black.post("/chat", json!({ "text": "good luck, Zoë" })).ok();
    black.post("/chat", json!({ "seat": "white", "text": "I resign" })).fails(403, "not yours");
    white.post("/resign", json!({})).ok();
    drop(server);

    let server = serve(&home, "");
    let white = white.moved_to(&server);
    assert_eq!(
        white.get("/chat").ok()["messages"],
        json!([{ "number": 1, "seat": "black", "text": "good luck, Zoë" }])
    );
    white.spectator().get("/chat").fails(403, "for the seats");
    assert_eq!(white.send("DELETE", "", &[], b"").unwrap().status, 204);
    assert!(
        !String::from_utf8_lossy(&std::fs::read(home.path("data/games.sqlite")).unwrap())
            .contains("good luck")
    );
}
