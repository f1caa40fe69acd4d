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
fn every_kind_of_write_waits_for_another_programs_lock() {
    let (server, home) = plain();
    let game = json!({ "variant": "flying-circus" });
    let host = server.host(&game, "white");
    let writes: [&dyn Fn() -> u16; 2] =
        [&|| server.stranger().post("/games", game.clone()).status, &|| {
            host.send("DELETE", "", &[], b"").unwrap().status
        }];
    for (write, status) in writes.into_iter().zip([201, 204]) {
        let other = Connection::open(home.path("data/games.sqlite")).unwrap();
        other.execute_batch("BEGIN IMMEDIATE").unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(700));
            drop(other);
        });
        assert_eq!(write(), status);
    }
}

#[test]
fn two_servers_on_one_database_never_overwrite_each_other() {
    let (first, home) = plain();
    drop(std::fs::remove_file(home.path("data/server.lock")));
    let second = serve(&home, "");
    let [white, black] = first.pair("flying-circus", CIRCUS);
    let there = white.moved_to(&second);
    let (before, seen) =
        (json!({ "at": there.game()["at"], "action": "d4" }), there.look(None, 0).ok());
    white.act("e4").ok();
    black.act("e5").ok();
    assert_eq!(there.post("/actions", before).status, 409);

    // Its watchers hear of the other's moves, and it can go on from them.
    assert_eq!(there.look(Some(&seen), 60).status, 200);
    there.act("Nf3").ok();
    assert_eq!(black.wait_for(|game| game["to_act"][0] == "black")["turn"], 2);
    assert_eq!(black.log(), ["e4", "e5", "Nf3"]);
}

#[test]
fn a_stale_write_is_refused_by_the_store_itself() {
    let (server, home) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    let action = json!({ "at": white.game()["at"], "action": "e4" });
    // Until this commits, the server cannot know of it.
    let other = Connection::open(home.path("data/games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE; UPDATE games SET revision = 1").unwrap();
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(700));
        other.execute_batch("COMMIT").unwrap();
    });
    white.post("/actions", action).fails(409, "another program has changed this game");
    assert!(white.log().is_empty());
}

#[test]
fn a_database_that_is_newer_or_damaged_is_left_alone() {
    let (server, home) = plain();
    let refused = |cause| home.run("serve --port 0 --data data").fails(1, cause);
    drop(server);
    let database = Connection::open(home.path("data/games.sqlite")).unwrap();
    database.execute_batch("PRAGMA user_version = 99").unwrap();
    refused("not 99");
    database.execute_batch("PRAGMA user_version = 3").unwrap();
    drop(database);
    let mut torn = std::fs::read(home.path("data/games.sqlite")).unwrap();
    torn[4096..8192].fill(7);
    home.write("data/games.sqlite", &torn);
    refused("it is damaged");
    assert_eq!(std::fs::read(home.path("data/games.sqlite")).unwrap(), torn);
    let damaged = "no database ".repeat(100);
    home.write("data/games.sqlite", &damaged);
    refused("games.sqlite: file is not a database");
    assert_eq!(home.read("data/games.sqlite"), damaged);
}

#[test]
#[cfg(unix)]
fn a_full_disk_refuses_changes_and_keeps_those_that_were_acknowledged() {
    let home = Home::new();
    let server = super::Served::start(crate::disks::with_room(&home, 60_000, "serve --data data"));
    let pair = server.pair("flying-circus", CIRCUS);
    pair[0].act("e4").ok();
    let start = || server.stranger().post("/games", json!({ "variant": "flying-circus" }));
    let mut replies = (1..200).map(|count| (count, start()));
    let (made, refused) = replies.find(|(_, reply)| reply.status != 201).unwrap();
    refused.fails(503, "nothing was changed");
    drop(server);
    let server = serve(&home, "");
    assert_eq!(server.stranger().get("/games").ok()["games"].as_array().unwrap().len(), made);
    assert_eq!(pair[0].moved_to(&server).log(), ["e4"]);
}
