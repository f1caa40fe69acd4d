//! The copy of `games.sqlite` that a person makes is whole, and putting it back works.

#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use rusqlite::Connection;
use serde_json::json;

use super::{CIRCUS, Served, plain, serve};
use crate::home::{Home, Run};

const DATABASE: &str = "data/games.sqlite";

fn count(server: &Served) -> usize {
    let page = |query| server.stranger().get(query).ok()["games"].as_array().unwrap().len();
    page("/games") + page("/games?over=true")
}

/// The files in `data`, as a kill would leave them now.
fn snapshot(home: &Home) -> Home {
    let copy = Home::new();
    for file in fs::read_dir(home.path("data")).unwrap() {
        let file = file.unwrap();
        copy.write(&format!("data/{}", file.file_name().display()), fs::read(file.path()).unwrap());
    }
    copy
}

/// A kill in the middle of a commit that was deleting every game.
fn killed_in_a_commit(home: &Home) -> Home {
    let database = Connection::open(home.path(DATABASE)).unwrap();
    database.execute_batch("BEGIN; PRAGMA user_version = 3; DELETE FROM games").unwrap();
    database.cache_flush().unwrap();
    let killed = snapshot(home);
    assert!(fs::read(killed.path("data/games.sqlite-journal")).unwrap()[0] != 0, "it is hot");
    killed
}

/// A killed server of schema 1. Of its five games, one is deleted in the file and one in the log.
fn killed_with_a_log() -> Home {
    let home = Home::new();
    home.write(DATABASE, fs::read(crate::released::path("games.sqlite")).unwrap());
    let database = Connection::open(home.path(DATABASE)).unwrap();
    let grow = "CREATE TABLE t AS SELECT zeroblob(200000); DELETE FROM games WHERE number = 2";
    database.execute_batch(grow).unwrap();
    database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())).unwrap();
    database.execute_batch("CREATE TABLE u (b); DELETE FROM games WHERE number = 3").unwrap();
    snapshot(&home)
}

#[test]
fn however_the_server_stops_the_one_file_has_every_action() {
    // Under `nohup` the server is meant to ignore SIGHUP. With a handler here, it starts with the default.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let (server, home) = plain();
        let viewer = Connection::open(home.path(DATABASE)).unwrap();
        viewer.query_row("SELECT count(*) FROM games", [], |_| Ok(())).unwrap();
        let games = [(); 5].map(|()| server.pair("flying-circus", CIRCUS));
        games[4][0].act("e4").ok();
        server.stop(signal);

        let restored = Home::new();
        restored.write(DATABASE, fs::read(home.path(DATABASE)).unwrap());
        let server = serve(&restored, "");
        assert_eq!(count(&server), 5, "{signal}");
        assert_eq!(
            fs::metadata(restored.path(DATABASE)).unwrap().permissions().mode() & 0o777,
            0o600
        );
        assert_eq!(games[4][1].moved_to(&server).log(), ["e4"]);
    }
}

#[test]
fn a_viewer_that_turns_on_a_write_ahead_log_does_not_empty_the_backup() {
    let (server, home) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    Connection::open(home.path(DATABASE))
        .unwrap()
        .pragma_update(None, "journal_mode", "WAL")
        .unwrap();
    white.act("e4").ok();
    let restored = Home::new();
    restored.write(DATABASE, fs::read(home.path(DATABASE)).unwrap());
    assert_eq!(white.moved_to(&serve(&restored, "")).log(), ["e4"]);
}

#[test]
fn a_backup_that_is_put_back_after_a_kill_opens_as_it_was() {
    let (server, home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    let backup = fs::read(home.path(DATABASE)).unwrap();
    black.act("e5").ok();
    for _ in 0..30 {
        server.host(&json!({ "variant": "flying-circus" }), "white");
    }
    drop(server);
    for killed in [snapshot(&home), killed_in_a_commit(&home), killed_with_a_log()] {
        killed.write(DATABASE, &backup);
        assert!(!killed.run(&format!("export {} --data data", white.id())).ok().contains("e7e5"));
        let server = serve(&killed, "");
        assert_eq!(count(&server), 1);
        black.moved_to(&server).act("d5").ok();
    }
}

#[test]
fn a_commit_that_was_cut_short_is_undone() {
    let (server, home) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    drop(server);
    let killed = killed_in_a_commit(&home);
    assert!(killed.run(&format!("export {} --data data", white.id())).ok().contains("e2e4"));
    let server = serve(&killed, "");
    assert_eq!(white.moved_to(&server).log(), ["e4"]);
    assert!(!server.stop("TERM").contains("warning"));
}

#[test]
fn an_old_servers_log_is_used_and_its_loss_is_told() {
    assert_eq!(count(&serve(&killed_with_a_log(), "")), 3);

    let restored = killed_with_a_log();
    restored.write(DATABASE, fs::read(crate::released::path("games.sqlite")).unwrap());
    let server = serve(&restored, "");
    assert_eq!(count(&server), 5);
    assert!(server.stop("TERM").contains("-wal was left by another copy"));

    let cut = killed_with_a_log();
    cut.write("data/games.sqlite-wal", "");
    assert!(serve(&cut, "").stop("TERM").contains("-wal is missing or cut short"));

    let orphan = killed_with_a_log();
    fs::remove_file(orphan.path(DATABASE)).unwrap();
    orphan.run("serve --port 0 --data data").fails(1, "games.sqlite-wal beside it is not");
}

#[test]
fn a_game_is_exported_from_a_folder_that_is_read_only() {
    let (server, current) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    server.stop("TERM");
    let released = Home::new();
    released.write(DATABASE, fs::read(crate::released::path("games.sqlite")).unwrap());

    let killed = killed_in_a_commit(&current);
    for (home, id) in [(&current, white.id()), (&killed, white.id()), (&released, "6wx5nxm4bank")] {
        let set = |path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        for file in fs::read_dir(home.path("data")).unwrap() {
            set(file.unwrap().path(), 0o444);
        }
        set(home.path("data"), 0o555);
        let run =
            Run::of(crate::disks::unprivileged(home, &format!("export {id} --data data")), "");
        set(home.path("data"), 0o755);
        assert!(run.ok().contains("\"white "));
    }
}
