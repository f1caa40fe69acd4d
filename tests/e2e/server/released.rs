//! A database that a released Strata wrote.

use std::fs;

use serde_json::{Value, json};

use super::{serve, text};
use crate::home::Home;
use crate::released::{assert_covers, path};

#[test]
fn its_games_keys_invitations_and_offers_all_hold() {
    let home = Home::new();
    home.write("data/games.sqlite", fs::read(path("games.sqlite")).unwrap());
    let games: Vec<Value> = serde_json::from_slice(&fs::read(path("games.json")).unwrap()).unwrap();
    let server = serve(&home, "");
    assert_eq!(games.len(), 5);
    for then in &games {
        let (host, id) = (server.hosting(then, &text(&then["seat"])), text(&then["id"]));
        let game = host.game();
        assert_covers(&game, &then["game"], &id);
        let record: toml::Table =
            home.run(&format!("export {id} --data data")).ok().parse().unwrap();
        assert_eq!(json!(record["actions"]), then["actions"]);

        if let Some(invitation) = game["seats"][1]["invitation"].as_str() {
            host.spectator().post("/join", json!({ "invitation": invitation })).ok();
        }
        if game["result"].is_null() {
            host.act(&text(&host.post("/hint", json!({})).ok()["text"])).ok();
        }
    }
}
