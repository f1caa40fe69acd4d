//! PGN over HTTP.

use serde_json::json;

use super::served::Served;
use crate::home::{Home, assert_in_order};
use crate::pgn::GAMES;

#[test]
fn the_server_reads_writes_imports_and_exports() {
    let home = Home::new();
    let server = Served::start(home.command("serve"));
    let lobby = server.lobby();
    let upload = |path, text: &str| lobby.send("POST", path, &[], text.as_bytes()).unwrap();

    assert_eq!(upload("/pgn/list", GAMES).ok()["games"][1], json!({ "tags": [["White", "Bob"]] }));
    let games = upload("/pgn/read", GAMES).ok()["games"].take();
    let variation = json!({ "parent": 0, "seat": "black", "action": "e7e6", "comment": "also" });
    assert_eq!(games[0]["moves"][2], variation);
    assert!(games[1]["error"].as_str().unwrap().starts_with("line 8: game 2: `2. Ke3`"));
    let chosen = upload("/pgn/read?game=3&variant=flying-circus-high", GAMES).ok();
    assert_eq!(chosen["games"][0]["options"]["levels"], 5);
    upload("/pgn/read", &"e4 * ".repeat(501)).fails(422, "choose a `game`");

    let text = lobby.post("/pgn/write", games[0].clone()).text;
    assert!(text.ends_with("1. f3 e5 ( 1... e6 { also } ) 2. g4 Qh4# 0-1\n"), "{text}");
    lobby.post("/pgn/write", json!({ "variant": "feudal-3d" })).fails(422, "has no PGN");

    upload("/imports", GAMES).fails(422, "the file has 3 games");
    let made = upload("/imports", &text).ok();
    let host = server.hosting(&made, "white");
    assert_eq!(host.get("/formats").ok()["pgn"], true);
    let exported = host.get("/pgn").text;
    assert_in_order(&exported, &["Ann", "1. f3 e5 2. g4 Qh4# 0-1"]);
    let stored = home.run(&format!("export --pgn {}", made["id"].as_str().unwrap())).ok();
    assert_eq!(stored.trim_end(), exported.trim_end());

    let clock = json!({ "base": 300, "increment": 2 });
    let game = json!({ "variant": "capablanca", "players": { "black": "human" }, "clock": clock });
    let timed = server.host(&game, "white");
    timed.act("e4").ok();
    assert_in_order(&timed.get("/pgn").text, &["[TimeControl \"300+2\"]", "1. e4 { [%clk 0:05:0"]);

    let [secretive, _] = server.pair("feudal-3d", ["blue", "brown"]);
    assert_eq!(secretive.get("/formats").ok()["pgn"], false);
    secretive.get("/pgn").fails(403, "would give away secrets");
}
