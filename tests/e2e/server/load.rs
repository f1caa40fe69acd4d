//! Many clients, stalled ones and slow work leave the server able to answer.

#![cfg(target_os = "linux")]

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use super::{CIRCUS, Served, plain, text};
use crate::home::Home;

/// A server that starts under the shell's `ulimit ARGUMENTS`.
fn limited(home: &Home, arguments: &str) -> Served {
    let (script, program) =
        (format!(r#"ulimit {arguments}; exec "$0" "$@""#), env!("CARGO_BIN_EXE_strata"));
    Served::start(
        home.command_of(Path::new("/bin/sh"), &format!("-c '{script}' '{program}' serve")),
    )
}

fn send(server: &Served, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.strip_prefix("http://").unwrap()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(50))).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

fn get(server: &Served, path: &str) -> TcpStream {
    send(server, &format!("GET /api/v1{path} HTTP/1.1\r\nhost: localhost\r\n\r\n"))
}

fn status(mut stream: &TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[test]
fn more_watchers_than_the_soft_limit_on_files_hear_of_a_move_on_a_few_threads() {
    let home = Home::new();
    let server = limited(&home, "-S -n 128");
    let [white, _] = server.pair("flying-circus", CIRCUS);
    let tag = text(&white.spectator().look(None, 0).ok()["tag"]);
    let path = format!("/games/{}?wait=60&since={tag}", white.id());
    let watchers: Vec<_> = (0..400).map(|_| get(&server, &path)).collect();
    assert_eq!(status(&get(&server, "/games")), "200");
    white.act("e4").ok();
    assert!(watchers.iter().all(|watcher| status(watcher) == "200"));
    let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap().count();
    assert!(threads < 20, "{threads} threads");
}

#[test]
fn past_the_hard_limit_on_files_a_request_is_refused_and_that_is_logged() {
    let home = Home::new();
    let server = limited(&home, "-n 128");
    let idle: Vec<_> = (0..70).map(|_| send(&server, "")).collect();
    assert_eq!(status(&get(&server, "/games")), "429");
    drop(idle);
    assert!((0..1_000).any(|_| status(&get(&server, "/games")) == "200"));
    assert!(server.stop("TERM").contains("refusing connections"));
}

#[test]
fn a_client_that_stalls_is_disconnected() {
    let (server, _home) = plain();
    let head =
        "POST /api/v1/games HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n";
    let stalled = [
        (send(&server, ""), ""),
        (send(&server, head), ""),
        (send(&server, &format!("{head}content-length: 9\r\n\r\n{{")), "HTTP/1.1 408"),
        (get(&server, "/games"), "HTTP/1.1 200"),
    ];
    for (stream, start) in stalled {
        assert!(io::read_to_string(stream).expect("it is closed").starts_with(start));
    }
}

#[test]
fn short_work_does_not_wait_for_long_work() {
    let (server, _home) = plain();
    let against = |level| {
        let host = server
            .host(&json!({ "variant": "flying-circus", "players": { "black": level } }), "white");
        host.act("e4").ok();
        host
    };
    let cores = std::thread::available_parallelism().unwrap().get();
    let slow: Vec<_> = (0..4 * cores).map(|_| against("hard")).collect();
    let _hints = [(); 10].map(|()| {
        let [white, _] = server.pair("flying-circus", CIRCUS);
        let body = json!({ "seat": "white", "player": "hard" }).to_string();
        let head = format!(
            "POST /api/v1/games/{}/hint HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {}\r\n\
             content-type: application/json\r\ncontent-length: {}",
            white.id(),
            white.key.as_ref().unwrap(),
            body.len()
        );
        send(&server, &format!("{head}\r\n\r\n{body}"))
    });
    let mut pages = server.stranger();
    pages.url.clone_from(&server.url);
    assert_eq!(pages.get("/rules/flying-circus").status, 200);
    against("easy").wait_for(|game| game["turn"] == 2);
    assert_eq!(slow.last().unwrap().game()["turn"], 1, "it was asked first, and is still queued");
}
