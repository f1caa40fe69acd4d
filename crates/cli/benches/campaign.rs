//! A game of Alexander on `large`, 300 days long: the computer's days, the record, and a person's actions
//! at its end.
//!
//! `normal` plays both sides. Left alone, one would win by about day 200, so a side that is well ahead in
//! cities only ends its day. That keeps the war going, and both armies large.

mod memory;
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../../tests/e2e/server/served.rs"]
mod served;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use strata_catalog::{Catalog, Origin, Sources};
use strata_document::Document;
use strata_referee::Referee;
use strata_variant::{Level, Seat, Seed};

use crate::served::Served;

const WORK: &str = "alexander, 300 days";
const DAYS: u32 = 300;
/// Only the days of a side with this many pieces are timed.
const PIECES: usize = 300;
/// A side with this many more cities than the other stands still.
const LEAD: usize = 2;

fn main() {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !WORK.contains(&word)) {
        return;
    }
    let variants = strata_builtin::variants().expect("the variants are sound");
    let catalog = Catalog::load(variants, &Sources::default()).expect("no file is read");
    let (mut referee, days) = campaign(&catalog);
    let record = referee.record().expect("it is written");
    let [red, blue] = [Seat::FIRST, Seat::SECOND].map(|seat| strength(&referee, seat).0);
    let (actions, size) = (referee.history().len(), record.len() as f64 / 1e6);
    println!("\n{WORK}: {actions} actions, a record of {size:.1} MB, {red} pieces against {blue}.");
    println!("\n| work | times | median | slowest |\n|---|--:|--:|--:|");
    row(&format!("a day of `normal` with {PIECES} pieces or more"), days);

    let document = Document::new("record", &record);
    let open = |_| timed(|| Referee::open(&catalog, &document).expect("it opens")).0;
    row("opening the record", (0..5).map(open).collect());

    // The person does what the computer would, but does not end the day.
    let mut next =
        || referee.apply_suggestion(Seat::FIRST, Level::Normal).map(|made| made.text.clone());
    let day: Vec<String> =
        std::iter::from_fn(|| next().ok().filter(|text| text != "end")).collect();
    // Beside the build, as the system's temporary directory may be in memory.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a directory");
    row("an action in the terminal, saved and drawn", in_the_terminal(home.path(), &record, &day));
    at_the_table(home.path(), &record, &day);
}

fn campaign(catalog: &Catalog) -> (Referee, Vec<Duration>) {
    let mut entry = catalog.get("alexander").expect("it is built in").clone();
    entry.set("map", &"large".into(), &Origin::Request).expect("it is a stock map");
    let (mut referee, mut days) =
        (Referee::new(&entry, Seed(1), None).expect("it starts"), Vec::new());
    while referee.turn() < DAYS {
        let seat = referee.status().seats().first().expect("the war goes on");
        let [(pieces, cities), (_, theirs)] =
            [seat, seat.opponent()].map(|seat| strength(&referee, seat));
        if cities > theirs + LEAD {
            referee.apply(seat, "end").expect("a day can be ended");
            continue;
        }
        let (time, ()) = timed(|| {
            while referee.check_turn(seat).is_ok() {
                referee.apply_suggestion(seat, Level::Normal).expect("it plays");
            }
        });
        days.extend((pieces >= PIECES).then_some(time));
    }
    (referee, days)
}

/// The pieces and the cities of `seat`.
fn strength(referee: &Referee, seat: Seat) -> (usize, usize) {
    let scene = referee.scene(seat.into()).expect("it is drawn");
    let sites = scene.sites.iter();
    let cities = sites.filter(|site| site.side == Some(seat) && !site.small).count();
    (scene.tokens.iter().filter(|token| token.side == Some(seat)).count(), cities)
}

fn strata(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_strata"));
    command.env_clear().env("HOME", home).current_dir(home);
    command
}

/// From sending each line to the status line under the board.
fn in_the_terminal(home: &Path, record: &str, day: &[String]) -> Vec<Duration> {
    std::fs::write(home.join("game.strata"), record).expect("it is saved");
    let mut command = strata(home);
    command
        .args(["play", "--resume", "game.strata", "--seat", "blue=normal"])
        .envs([("COLUMNS", "80"), ("LINES", "24")]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it runs");
    let (mut input, output) =
        (child.stdin.take().expect("a pipe"), child.stdout.take().expect("a pipe"));
    let mut statuses = BufReader::new(output)
        .lines()
        .map_while(Result::ok)
        .filter(|line| line.contains("Red to move."));
    statuses.next().expect("the game is shown");
    let act = |action| {
        timed(|| {
            writeln!(input, "{action}").ok().and_then(|()| statuses.next()).expect("it answers")
        })
        .0
    };
    let times = day.iter().map(act).collect();
    drop(input);
    statuses.for_each(drop);
    child.wait().expect("it ends");
    times
}

fn at_the_table(home: &Path, record: &str, day: &[String]) {
    let mut command = strata(home);
    command.arg("serve");
    let server = Served::start(command);
    let made = server.stranger().send("POST", "/imports?blue=normal", &[], record.as_bytes());
    let person = server.hosting(&made.expect("it answers").ok(), "red");
    let mut sight = person.look(None, 0).ok();
    let act = |sight: &mut Value, action: &str| {
        let body = json!({ "at": sight["game"]["at"], "action": action, "since": sight["tag"] });
        let (time, reply) = timed(|| person.post("/actions", body));
        *sight = reply.ok();
        time
    };
    row(
        "an action at the table, saved and answered",
        day.iter().map(|action| act(&mut sight, action)).collect(),
    );
    let (wait, ()) = timed(|| {
        act(&mut sight, "end");
        while sight["game"]["to_act"][0] == "blue" {
            sight = person.look(Some(&sight), 5).ok();
        }
    });
    row("from `end` at the table to the next day", vec![wait]);
    println!("\nThe server's peak memory was {} MB.", memory::show(memory::peak(&server.process)));
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn row(work: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let millis = |time: Option<&Duration>| time.map_or(f64::NAN, |time| time.as_secs_f64() * 1e3);
    let (median, slowest) = (millis(times.get(times.len() / 2)), millis(times.last()));
    println!("| {work} | {} | {median:.1} ms | {slowest:.1} ms |", times.len());
}
