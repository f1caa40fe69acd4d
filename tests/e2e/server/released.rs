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
            host.join(invitation).ok();
        }
        if game["result"].is_null() {
            host.act(&text(&host.post("/hint", json!({})).ok()["text"])).ok();
        }
    }
}

#[test]
fn a_friends_old_key_and_name_hold_and_no_key_stays_in_clear() {
    const FRIEND: &str = "40f996a24f8ad1b11d2cf9d7a5358b25";
    let (home, released) = (Home::new(), fs::read(path("games.sqlite")).unwrap());
    home.write("data/games.sqlite", &released);
    let record: toml::Table = home.run("export 6wx5nxm4bank --data data").ok().parse().unwrap();
    assert_eq!(json!(record["names"]), json!({ "white": "Zoë", "black": "Black" }));
    assert_eq!(fs::read(home.path("data/games.sqlite")).unwrap(), released);

    let server = serve(&home, "");
    let friend = server.hosting(&json!({ "id": "6wx5nxm4bank", "key": FRIEND }), "black");
    assert_eq!(friend.game()["yours"], json!(["black"]));
    let [before, after] = [released, fs::read(home.path("data/games.sqlite")).unwrap()]
        .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let secrets =
        ["\"key\":\"", "\"secret\":\""].iter().flat_map(|field| before.split(field).skip(1));
    let secrets: Vec<_> = secrets.map(|rest| &rest[..32]).collect();
    assert!(secrets.contains(&FRIEND));
    assert!(!secrets.iter().any(|secret| after.contains(secret)));
}
