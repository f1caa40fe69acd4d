//! What is acknowledged is kept, whatever happens to the server.

use std::sync::mpsc;

use rusqlite::Connection;
use serde_json::{Value, json};

use super::served::Visitor;
use super::{CIRCUS, HIDEOUT, plain, serve, text, with_plugin};
use crate::home::Home;

/// Plays random moves for both seats until the server dies, and returns those that it acknowledged.
fn play_on(pair: &[Visitor; 2], progress: &mpsc::Sender<()>) -> Vec<String> {
    let mut acknowledged = Vec::new();
    let mut play = |visitor: &Visitor| {
        let read = |reply: super::Reply| serde_json::from_str::<Value>(&reply.text).ok();
        let sight = read(
            visitor.send("GET", &format!("?seat={}", visitor.seat.as_ref()?), &[], b"").ok()?,
        )?;
        let hint = read(visitor.try_post("/hint", json!({ "player": "random" })).ok()?)?;
        let action = json!({ "at": sight["game"]["at"], "action": hint["text"].as_str()? });
        visitor.try_post("/actions", action).ok()?.ok();
        acknowledged.push(text(&hint["name"]));
        progress.send(()).ok()
    };
    while pair.iter().try_for_each(&mut play).is_some() {}
    acknowledged
}

#[test]
fn every_acknowledged_action_outlives_a_kill() {
    let home = Home::new();
    let mut server = serve(&home, "");
    let mut games = [(); 6].map(|()| (server.pair("flying-circus", CIRCUS), Vec::new()));
    for actions in [40, 75, 110] {
        let (progress, made) = mpsc::channel();
        std::thread::scope(|scope| {
            for (pair, known) in &mut games {
                let progress = progress.clone();
                scope.spawn(move || known.extend(play_on(pair, &progress)));
            }
            drop(progress);
            assert_eq!(made.iter().take(actions).count(), actions);
            // On Unix this is SIGKILL.
            server.process.kill().unwrap();
        });
        drop(server);
        server = serve(&home, "");
        for (pair, known) in &mut games {
            *pair = pair.each_ref().map(|visitor| visitor.moved_to(&server));
            let log = pair[0].log();
            // One more may have been stored while its reply was on the way.
            assert!(log.starts_with(known) && log.len() <= known.len() + 1, "{log:?} {known:?}");
            if pair[1].game()["to_act"][0] == text(&json!(pair[1].seat)) {
                pair.swap(0, 1);
            }
            *known = log;
        }
    }
}

#[test]
#[cfg(unix)]
fn a_server_that_is_stopped_leaves_one_file_with_every_game() {
    for signal in ["INT", "TERM"] {
        let (mut server, home) = plain();
        let [white, _] = server.pair("flying-circus", CIRCUS);
        white.act("e4").ok();
        let kill = format!("kill -{signal} {}", server.process.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(server.process.wait().unwrap().success());
        assert!(!home.path("data/games.sqlite-wal").exists());
        assert_eq!(white.moved_to(&serve(&home, "")).log(), ["e4"]);
    }
}

#[test]
fn a_log_that_has_lost_its_database_is_left_alone() {
    let (server, home) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    drop(server);
    let [database, aside] = ["data/games.sqlite", "aside"].map(|name| home.path(name));
    std::fs::rename(&database, &aside).unwrap();
    home.run("serve --port 0 --data data").fails(1, "games.sqlite-wal beside it is not");
    std::fs::rename(aside, database).unwrap();
    assert_eq!(white.moved_to(&serve(&home, "")).log(), ["e4"]);
}

#[test]
fn computers_go_on_after_a_restart_with_nobody_asking() {
    let (server, home) = plain();
    let game =
        json!({ "variant": "flying-circus", "players": { "white": "easy", "black": "easy" } });
    server.host(&game, "white");
    drop(server);
    let server = serve(&home, "");
    // The list does not touch the game.
    let turn = || server.stranger().get("/games").ok()["games"][0]["turn"].as_u64().unwrap();
    let first = turn();
    let has_gone_on = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        turn() > first
    });
    assert!(has_gone_on);
}

#[test]
fn a_take_back_and_an_open_offer_are_stored_too() {
    let (server, home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    black.act("e5").ok();
    white.offer("undo").ok();
    black.answer("undo", true).ok();
    white.act("d4").ok();
    let before = white.offer("draw").ok();
    drop(server);
    let server = serve(&home, "");
    assert_eq!(white.moved_to(&server).look(None, 0).ok(), before);
}

#[test]
fn a_variant_that_is_disabled_or_missing_keeps_its_games() {
    let (server, home) = with_plugin("hideout");
    let ([white, _], [north, _]) =
        (server.pair("flying-circus-high", CIRCUS), server.pair("hideout", HIDEOUT));
    north.act("a1").ok();
    drop(server);

    home.write(
        "strata.toml",
        "variants.flying-circus.enabled = false\nvariants.flying-circus-high.enabled = false",
    );
    let server = serve(&home, "");
    server
        .stranger()
        .post("/games", json!({ "variant": "flying-circus-high" }))
        .fails(404, "disabled");
    assert!(!server.stranger().get("/variants").text.contains("flying-circus"));
    white.moved_to(&server).act("d1^1d1^3").ok();
    north.moved_to(&server).look(None, 0).fails(503, "plugin");
    drop(server);

    let server = serve(&home, "--plugin plugins/hideout");
    assert_eq!(north.moved_to(&server).log(), ["a1"]);
}

#[test]
fn an_action_that_cannot_be_stored_is_refused_and_not_made() {
    let (server, home) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    let other = Connection::open(home.path("data/games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    white.act("e4").fails(503, "database is locked");
    drop(other);
    assert!(white.log().is_empty());
    white.act("d4").ok();
}

#[test]
fn a_database_that_is_taken_newer_or_damaged_is_left_alone() {
    let (server, home) = plain();
    let refused = |cause| home.run("serve --port 0 --data data").fails(1, cause);
    refused("another server is using it");
    drop(server);
    let database = Connection::open(home.path("data/games.sqlite")).unwrap();
    assert_eq!(
        database.query_row("PRAGMA journal_mode", [], |row| row.get(0)),
        Ok("wal".to_owned())
    );
    database.execute_batch("PRAGMA user_version = 99").unwrap();
    refused("not 99");
    drop(database);
    let damaged = "no database ".repeat(100);
    home.write("data/games.sqlite", &damaged);
    refused("games.sqlite: file is not a database");
    assert_eq!(home.read("data/games.sqlite"), damaged);
}

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_actions_and_keeps_those_that_were_acknowledged() {
    let home = Home::new();
    let server = super::Served::start(crate::disks::with_room(&home, 200_000, "serve --data data"));
    let pair = server.pair("flying-circus", CIRCUS);
    let replies = pair.iter().cycle().take(60).map(|visitor| {
        visitor.act(&text(&visitor.post("/hint", json!({ "player": "random" })).ok()["text"]))
    });
    let (made, refused) = replies.enumerate().find(|(_, reply)| reply.status != 200).unwrap();
    refused.fails(503, "nothing was changed");
    assert!(made > 0);
    drop(server);
    assert_eq!(pair[0].moved_to(&serve(&home, "")).log().len(), made);
}
