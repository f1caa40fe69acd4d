//! PGN goes in wherever a record does, and comes out again.

use serde_json::json;

use crate::home::{Home, assert_in_order};
use crate::server::served::Served;

const GAMES: &str = "[White \"Ann\"]\n\n1. f3 e5 (1... e6 {also}) 2. g4 Qh4# 0-1\n\n\
                     [White \"Bob\"]\n\n1. e4 e5\n2. Ke3 *\n\n1. d4 d5 *\n";

fn home() -> Home {
    let home = Home::new();
    home.write("games.pgn", GAMES);
    home
}

#[test]
fn replay_takes_one_game_under_the_rules_that_are_asked_for() {
    let home = home();
    home.run("replay games.pgn")
        .fails(1, "games.pgn: the file has 3 games; choose one with `--game N`");
    home.run("replay games.pgn --game 4").fails(1, "there is no game 4; the file has 3");
    home.run("replay games.pgn --game 2").fails(1, "games.pgn:8:4: game 2: `2. Ke3`: FY-K");
    assert_in_order(&home.run("replay games.pgn --game 1").ok(), &["Chess", "Qh4#", "checkmate"]);
    let other = home.run("replay games.pgn --game 3 --variant flying-circus").ok();
    assert_in_order(&other, &["Flying Circus", "d5"]);

    let text = "\u{FEFF}[White \"Réti\"]\r\n\r\n1. Nf3 1-0\r\n";
    home.write("wide.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(home.run("import wide.txt").ok().contains("white = \"Réti\""));
    home.write("old.pgn", b"[White \"R\xE9ti\"]\n1. Nf3");
    let refused = home.run("replay old.pgn");
    assert_in_order(&refused.err, &["old.pgn:1:10: this is not UTF-8", "Latin-1"]);
}

#[test]
fn resuming_leaves_the_pgn_alone() {
    let home = home();
    home.pipe("play --resume games.pgn --game 3 --data data", "c4\n").ok();
    assert!(home.run("export --pgn data/games/chess-1.strata").ok().contains("1. d4 d5 2. c4 *"));
    home.run("play --resume games.pgn --game 3 --save games.pgn").fails(1, "games.pgn exists");
    assert_eq!(home.read("games.pgn"), GAMES);
}

#[test]
fn files_convert_both_ways_without_their_faulty_games() {
    let home = home();
    home.run("import games.pgn --out out").fails(1, "left out 1 of 3 games");
    let text = home.run("export --pgn out/games-1.strata out/games-3.strata").ok();
    assert_in_order(&text, &["Ann", "1. f3 e5 2. g4 Qh4# 0-1\n\n[Event", "1. d4 d5 *"]);
    home.run("import games.pgn --out out --game 1").fails(1, "cannot save to out/games-1.strata");
    assert_in_order(&home.run("export --pgn games.pgn").out, &["( 1... e6 { also } )", "1. d4"]);

    home.run("export out/games-1.strata").fails(2, "need `--pgn`");
    home.run("play feudal-3d --seat black=human --save other.strata").ok();
    home.run("export --pgn other.strata").fails(1, "other.strata: Feudal 3D has no PGN");
}

#[test]
fn the_server_reads_writes_imports_and_exports() {
    let home = home();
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

    let [secretive, _] = server.pair("feudal-3d", ["white", "black"]);
    assert_eq!(secretive.get("/formats").ok()["pgn"], false);
    secretive.get("/pgn").fails(403, "would give away secrets");
}
