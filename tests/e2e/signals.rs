//! A signal, or the closing of the terminal, stops a command tidily.

#![cfg(unix)]

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{LocalModes, tcgetattr};

use crate::home::Home;

const PLAY: &str = "play flying-circus --seat black=human --save games/mine";
const ENDLESS: &str = "simulate flying-circus --players random,random --games 1000000000";

/// The signals that stop a command. Children started from now on ignore none, even under `nohup`.
pub(crate) fn all() -> [&'static str; 3] {
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
    ["INT", "TERM", "HUP"]
}

pub(crate) fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn spawn_piped(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The child, and the terminal's side of its three streams.
fn spawn_in_terminal(mut command: Command) -> (Child, File) {
    #[cfg(target_os = "linux")]
    let terminal = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC);
    #[cfg(not(target_os = "linux"))]
    let terminal = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY);
    let terminal = terminal.unwrap();
    fcntl_setfd(&terminal, FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&terminal).and_then(|()| pty::unlockpt(&terminal)).unwrap();
    let (name, flags) = (pty::ptsname(&terminal, []).unwrap(), OFlags::RDWR | OFlags::NOCTTY);
    let stream = || rustix::fs::open(&name, flags | OFlags::CLOEXEC, Mode::empty()).unwrap();
    let child = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();
    (child, terminal.into())
}

#[track_caller]
fn read_until(output: &mut impl Read, end: &str) {
    let (mut read, mut byte) = (Vec::new(), [0]);
    while !read.ends_with(end.as_bytes()) {
        let more = output.read_exact(&mut byte);
        assert!(more.is_ok(), "no `{end}` in:\n{}", String::from_utf8_lossy(&read));
        read.extend(byte);
    }
}

fn home_with_games() -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("games")).unwrap();
    home
}

#[test]
fn play_says_where_the_game_is_whether_it_waits_or_thinks() {
    let computers = "play alexander --seat red=hard --seat blue=hard --save games/mine";
    for (signal, line) in all().into_iter().flat_map(|it| [(it, PLAY), (it, computers)]) {
        let home = home_with_games();
        let mut child = spawn_piped(home.command(line));
        let _open = child.stdin.take();
        read_until(child.stdout.as_mut().unwrap(), "Saving to games/mine\n");
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130), "{signal}, {line}: {output:?}");
        assert!(output.stdout.ends_with(b"Saved in games/mine; `strata play --resume` goes on\n"));
        assert_eq!(home.path("games").read_dir().unwrap().count(), 1, "no draft is left");
        home.run("replay games/mine").ok();
    }
}

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    for signal in all() {
        let home = home_with_games();
        let (mut child, mut terminal) = spawn_in_terminal(home.command(PLAY));
        let echoes = |it: &File| tcgetattr(it).unwrap().local_modes.contains(LocalModes::ECHO);
        read_until(&mut terminal, "white> ");
        terminal.write_all(b"e4\r").unwrap();
        read_until(&mut terminal, "black> ");
        assert!(!echoes(&terminal));
        send(signal, &child);
        read_until(&mut terminal, "Saved in games/mine");
        assert!(child.wait().unwrap().code().is_some() && echoes(&terminal), "{signal}");
        assert!(home.read("games/mine").contains("white e2e4"));
    }
}

#[test]
fn simulate_writes_its_report_after_its_terminal_has_closed() {
    let [.., hangup] = all();
    let home = Home::new();
    home.write("rows", "");
    let command = home.command(&format!("{ENDLESS} --csv rows --report page"));
    let (mut child, terminal) = spawn_in_terminal(command);
    while home.read("rows").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    drop(terminal);
    send(hangup, &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let games = home.read("rows").lines().count() - 1;
    assert!(home.read("page").contains(&format!("Interrupted after {games} of")));
}

#[test]
fn the_server_stops_cleanly() {
    for signal in all() {
        let home = Home::new();
        let mut child = spawn_piped(home.command("serve --port 0 --data data"));
        read_until(child.stderr.as_mut().unwrap(), "stops the server");
        send(signal, &child);
        assert_eq!(child.wait().unwrap().code(), Some(0), "{signal}");
    }
}

#[test]
fn a_command_under_nohup_outlives_its_terminal() {
    let home = Home::new();
    let line = format!("'{}' {ENDLESS} --csv", env!("CARGO_BIN_EXE_strata"));
    let mut child = spawn_piped(home.command_of(Path::new("nohup"), &line));
    read_until(child.stdout.as_mut().unwrap(), "\n1,");
    send("HUP", &child);
    // More rows than a pipe holds.
    read_until(child.stdout.as_mut().unwrap(), "\n5000,");
    send("TERM", &child);
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
}

#[test]
fn a_tuning_that_is_interrupted_leaves_the_old_one_in_place() {
    let (home, old) = (Home::new(), "format = 1\nvariant = \"qubic\"\n");
    home.write("mine.toml", old);
    let mut command = home.command("tune los-alamos --games 1000000 --out mine.toml");
    command.env("TERM", "xterm");
    let (mut child, mut terminal) = spawn_in_terminal(command);
    read_until(&mut terminal, "learning, ");
    send(all()[0], &child);
    read_until(&mut terminal, "rename that to mine.toml");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(home.read("mine.toml"), old);
    assert!(home.read("mine.toml.untried").contains("[weights]"));
}
