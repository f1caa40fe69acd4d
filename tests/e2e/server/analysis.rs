//! Who may analyse what, and what becomes of a search that is replaced.

use serde_json::{Value, json};

use super::served::{Served, Visitor, text};
use super::{CIRCUS, plain, serve, with_plugin};
use crate::home::Home;

/// Someone with no key but the id of the analysis that was `opened`.
fn analyst(server: &Served, opened: &Value) -> Visitor {
    let mut analyst = server.stranger();
    analyst.url = format!("{}/analyses/{}", analyst.url, text(&opened["id"]));
    analyst
}

#[test]
fn on_a_network_a_finished_game_takes_any_of_its_keys_and_a_position_the_lobbys() {
    let home = Home::new();
    let server = serve(&home, "--host 0.0.0.0");
    let [host, guest] = server.pair("flying-circus", CIRCUS);
    let watcher = guest.spectator().with_key(&text(&guest.get("/links").ok()["watch"]));
    host.act("e4").ok();
    for visitor in [&host, &guest, &watcher] {
        visitor.post("/analysis", json!({})).fails(403, "between people");
    }

    host.post("/resign", json!({})).ok();
    host.spectator().post("/analysis", json!({})).fails(403, "takes a link");
    host.with_key("wrong").post("/analysis", json!({})).fails(401, "key");
    assert_eq!(watcher.post("/analysis", json!({})).ok()["yours"], json!([]));
    let opened = guest.post("/analysis", json!({})).ok();
    assert_eq!((&opened["yours"], &opened["moves"][0]["name"]), (&json!(["black"]), &json!("e4")));
    let position = analyst(&server, &opened).post("/position", json!({ "node": 1 })).ok();
    assert_eq!(position["viewer"], "black");

    let chess = json!({ "variant": "fairy-chess" });
    server.stranger().post("/analyses", chess.clone()).fails(403, "the lobby takes");
    server.lobby().post("/analyses", chess).ok();
    analyst(&server, &json!({ "id": "guess" }))
        .post("/text", json!({ "node": 0 }))
        .fails(404, "not open");
}

#[test]
fn an_analysis_closes_when_the_end_of_its_game_is_taken_back() {
    let (server, _home) = plain();
    let shared = json!({ "variant": "fairy-chess", "players": { "black": "human" } });
    let white = server.host(&shared, "white");
    white.act("e4").ok();
    white.post("/resign", json!({})).ok();
    let analyst = analyst(&server, &white.post("/analysis", json!({})).ok());
    analyst.post("/text", json!({ "node": 1 })).ok();
    white.offer("undo").ok();
    white.post("/answer", json!({ "seat": "black", "kind": "undo", "accept": true })).ok();
    analyst.post("/lines", json!({ "node": 1, "seat": "black" })).fails(403, "between people");
}

#[test]
fn a_search_is_dropped_when_another_replaces_it() {
    let (server, _home) = plain();
    let analyst = analyst(
        &server,
        &server.lobby().post("/analyses", json!({ "variant": "fairy-chess" })).ok(),
    );
    let search =
        |effort| analyst.post("/lines", json!({ "node": 0, "seat": "white", "effort": effort }));
    std::thread::scope(|scope| {
        let long = scope.spawn(|| search(3));
        while !long.is_finished() {
            search(0);
        }
        long.join().unwrap().fails(409, "replaced");
    });
    assert_eq!(search(0).ok()["lines"].as_array().unwrap().len(), 3);
}

#[test]
fn a_plugin_is_analysed_like_any_game() {
    let (server, _home) = with_plugin("qubic");
    let analyst =
        analyst(&server, &server.lobby().post("/analyses", json!({ "variant": "qubic" })).ok());
    let seat = analyst.post("/position", json!({ "node": 0 })).ok()["viewer"].take();
    let advice = analyst.post("/lines", json!({ "node": 0, "seat": seat })).ok();
    let best = &advice["lines"][0]["moves"][0]["action"];
    let moves = json!([{ "after": { "node": 0 }, "seat": seat, "action": best }]);
    assert_eq!(analyst.post("/moves", json!({ "moves": moves })).ok()["moves"][0]["node"], 1);
    let position = analyst.post("/position", json!({ "node": 1 })).ok();
    assert_eq!(position["scene"]["tokens"].as_array().unwrap().len(), 1);
}
