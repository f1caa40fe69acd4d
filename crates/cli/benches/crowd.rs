//! The server under 200 games at once, over loopback.
//!
//! Each person is a thread that does as the browser does: it waits for news, asks for a piece's steps,
//! and sends an action. The time is from sending that to having the whole reply.

mod memory;
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../../tests/e2e/server/served.rs"]
mod served;

use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::json;
use strata_variant::{Dice, Seed};

use crate::served::{Reply, Served, Visitor};

const WORK: &str = "server, 200 games";
const GAMES: usize = 200;
const RUN: Duration = Duration::from_secs(15);

fn main() {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !WORK.contains(&word)) {
        return;
    }
    println!(
        "\n| work | opponent | clocks | pause | actions/s | median, ms | 99th percentile, ms | peak memory, MB |"
    );
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    let loads = [("friend", 1000), ("friend", 200), ("normal", 1000), ("friend", 0)];
    for ((opponent, pause), is_timed) in
        loads.into_iter().flat_map(|load| [(load, false), (load, true)])
    {
        // Beside the build, as the system's temporary directory may be in memory.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a directory");
        let mut command = Command::new(env!("CARGO_BIN_EXE_strata"));
        command.env_clear().env("HOME", data.path()).current_dir(data.path()).arg("serve");
        let server = Served::start(command);
        let people: Vec<Visitor> =
            (0..GAMES).flat_map(|_| seat(&server, opponent, is_timed)).collect();

        let end = Instant::now() + RUN;
        let mut times: Vec<Duration> = std::thread::scope(|scope| {
            let playing = (0..).zip(&people).map(|(number, person)| {
                scope.spawn(move || play(person, &mut Dice::new(Seed(number)), pause, end))
            });
            let playing: Vec<_> = playing.collect();
            playing.into_iter().flat_map(|thread| thread.join().expect("it plays")).collect()
        });
        times.sort_unstable();
        let [median, late] =
            [50, 99].map(|share| times[times.len() * share / 100].as_secs_f64() * 1e3);
        let rate = times.len() as f64 / RUN.as_secs_f64();
        let memory = memory::show(memory::peak(&server.process));
        let clocks = if is_timed { "running" } else { "none" };
        println!(
            "| {WORK} | {opponent} | {clocks} | {pause} ms | {rate:.0} | {median:.1} | {late:.1} | {memory} |"
        );
    }
}

fn seat(server: &Served, opponent: &str, is_timed: bool) -> Vec<Visitor> {
    let clock = is_timed.then(|| json!({ "base": 180, "increment": 2 }));
    let game =
        json!({ "variant": "flying-circus", "players": { "black": opponent }, "clock": clock });
    if opponent == "friend" {
        return server.pair_in(game, ["white", "black"]).into();
    }
    vec![server.host(&game, "white")]
}

/// The little of a reply that a player needs. Reading no more leaves the processor to the server.
#[derive(Deserialize)]
struct Sight {
    tag: String,
    game: Game,
}

#[derive(Deserialize)]
struct Game {
    at: Option<String>,
    result: Option<IgnoredAny>,
    steps: Vec<Step>,
}

#[derive(Clone, Deserialize)]
struct Step {
    word: String,
    action: Option<String>,
}

fn read<T: DeserializeOwned>(reply: &Reply) -> T {
    assert_eq!(reply.status, 200, "{}", reply.text);
    serde_json::from_str(&reply.text).expect("the reply has its shape")
}

/// Moves at random, `pause` milliseconds on average after its turn comes. Returns each action's time.
fn play(person: &Visitor, dice: &mut Dice, pause: u32, end: Instant) -> Vec<Duration> {
    let (mut sight, mut times) = (read::<Sight>(&person.look(None, 0)), Vec::new());
    while Instant::now() < end && sight.game.result.is_none() {
        let Some(action) = choose(person, &sight.game.steps, dice) else {
            let news = person.look(Some(&json!({ "tag": sight.tag })), 5);
            if news.status != 204 {
                sight = read(&news);
            }
            continue;
        };
        std::thread::sleep(Duration::from_millis(dice.below(2 * pause + 1).into()));
        let body = json!({ "at": sight.game.at, "action": action, "since": sight.tag });
        let sent = Instant::now();
        let reply = person.post("/actions", body);
        times.push(sent.elapsed());
        sight = read(&reply);
    }
    times
}

fn choose(person: &Visitor, first: &[Step], dice: &mut Dice) -> Option<String> {
    let (mut step, mut words) = (dice.pick(first)?.clone(), Vec::new());
    while step.action.is_none() {
        words.push(step.word);
        let next: Game = read(&person.post("/steps", json!({ "words": words })));
        step = dice.pick(&next.steps)?.clone();
    }
    step.action
}
