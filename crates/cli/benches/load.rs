//! The server at its limits: a full house of watchers, large games and hostile records. Linux only.

mod memory;
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../../tests/e2e/server/served.rs"]
mod served;

use std::process::Command;
use std::time::Instant;

use serde_json::json;
use tempfile::TempDir;

use crate::served::Served;

const WORK: &str = "server, load";
const IMPORTS: usize = 30;

fn main() {
    let is_unwanted = |word: String| !word.starts_with('-') && !WORK.contains(&word);
    if !cfg!(target_os = "linux") || std::env::args().skip(1).any(is_unwanted) {
        return;
    }
    println!("\n| {WORK} | result |\n|---|---|");
    #[cfg(unix)]
    watchers();
    queues();
    imports();
    hostile_record();
}

fn strata(home: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    let script = format!(r#"ulimit -S -n 1024; exec "$0" {arguments} "$@""#);
    command.args(["-c", &script, env!("CARGO_BIN_EXE_strata")]);
    command.env_clear().env("HOME", home.path()).current_dir(home.path());
    command
}

fn serve() -> (Served, TempDir) {
    // Beside the build, as the system's temporary directory may be in memory.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a directory");
    (Served::start(strata(&home, "serve")), home)
}

fn millis(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

#[cfg(unix)]
fn watchers() {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::time::Duration;

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    use crate::served::text;

    const WATCHERS: usize = 2_000;

    let files = Rlimit { current: Some(2 * WATCHERS as u64), ..getrlimit(Resource::Nofile) };
    setrlimit(Resource::Nofile, files).expect("this process may open a socket for each watcher");
    let (server, _home) = serve();
    let [white, _] = server.pair("flying-circus", ["white", "black"]);
    let tag = text(&white.spectator().look(None, 0).ok()["tag"]);
    let (address, path) = white.url["http://".len()..].split_once('/').expect("it has a path");
    let watch = |_| {
        let mut stream = TcpStream::connect(address).expect("it connects");
        let request =
            format!("GET /{path}?wait=60&since={tag} HTTP/1.1\r\nhost: localhost\r\n\r\n");
        stream.write_all(request.as_bytes()).expect("it is sent");
        stream
    };
    let waiting: Vec<_> = (0..WATCHERS).map(watch).collect();
    std::thread::sleep(Duration::from_secs(1));
    let other = millis(|| drop(server.stranger().get("/games").ok()));

    let action = json!({ "at": white.game()["at"], "action": "e4" });
    let heard = millis(|| {
        white.post("/actions", action).ok();
        for mut stream in &waiting {
            let mut start = [0; 12];
            stream.read_exact(&mut start).expect("it is answered");
            assert_eq!(&start, b"HTTP/1.1 200");
        }
    });
    // An idle thread lasts ten seconds, so this is the most that there were.
    let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id()));
    let threads = threads.expect("it runs").count();
    println!(
        "| {WATCHERS} waiting requests under `ulimit -S -n 1024` | another request takes {other:.1} ms; \
         all hear of a move in {heard:.0} ms; {threads} threads; {} MB |",
        memory::show(memory::peak(&server.process))
    );
}

fn queues() {
    let (server, _home) = serve();
    let answer = |level: &str, waits: bool| {
        let game = json!({ "variant": "flying-circus", "players": { "black": level } });
        let host = server.host(&game, "white");
        let action = json!({ "at": host.game()["at"], "action": "e4" });
        millis(|| {
            let sight = host.post("/actions", action).ok();
            waits.then(|| host.look(Some(&sight), 60).ok());
        })
    };
    let alone = answer("easy", true);
    for _ in 0..16 {
        answer("hard", false);
    }
    let busy = answer("easy", true);
    println!(
        "| an answer by `easy` while 16 by `hard` are due | {busy:.0} ms; {alone:.0} ms alone |"
    );
}

fn imports() {
    let (server, home) = serve();
    let simulate = "simulate alexander --set map=large --games 1 --seed 1 --records records";
    assert!(strata(&home, simulate).output().expect("it runs").status.success());
    let file = std::fs::read_dir(home.path().join("records")).expect("it is made").next();
    let record = std::fs::read(file.expect("a record").expect("it is listed").path());
    let record = record.expect("it is read");
    for _ in 0..IMPORTS {
        server.stranger().send("POST", "/imports", &[], &record).expect("it answers").ok();
    }
    let peak = memory::show(memory::peak(&server.process));
    println!(
        "| {IMPORTS} imports of a finished game of Alexander on `large` | {peak} MB at the peak |"
    );
}

fn hostile_record() {
    let (server, _home) = serve();
    let record = format!("format = 1\nactions = [{}]\n", "1,".repeat(7_500_000));
    let reply = server.stranger().send("POST", "/imports", &[], record.as_bytes());
    assert_eq!(reply.expect("it answers").status, 422);
    let peak = memory::show(memory::peak(&server.process));
    println!("| a record of 15 MB whose actions are all `1` | refused; {peak} MB at the peak |");
}
