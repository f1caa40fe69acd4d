//! `strata simulate`: what a second thread adds, and whether more games take more memory.
//!
//! Two processes of one thread each share nothing, so their ratio is the most that the machine can give.

mod memory;

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const THREADS: &str = "lab, threads";
const MEMORY: &str = "lab, memory";
const QUICK: &str = "flying-circus --players random,random";
const SERIES: [&str; 3] =
    [QUICK, "flying-circus --players easy,easy", "star-cruiser-3d --players normal,normal"];
const ROUNDS: usize = 5;
/// A series is made long enough to take one thread this long.
const RUN: Duration = Duration::from_secs(3);
const GAMES: [u64; 2] = [1_000, 50_000];

fn main() {
    let is_wanted = |work: &str| {
        std::env::args().skip(1).all(|word| word.starts_with('-') || work.contains(&word))
    };
    if is_wanted(THREADS) {
        println!(
            "\n| work | series | games | games/s, 1 thread | 2 threads | ratio | ratio of 2 processes |"
        );
        println!("|---|---|--:|--:|--:|--:|--:|");
        SERIES.into_iter().for_each(threads);
    }
    if is_wanted(MEMORY) {
        println!("\n| work | also writes | peak MB, {} games | {} games |", GAMES[0], GAMES[1]);
        println!("|---|---|--:|--:|");
        for (name, flags) in [("CSV and report", ""), ("records too", "--records games")] {
            let [few, many] = GAMES.map(|games| memory::show(peak_memory(games, flags)));
            println!("| {MEMORY} | {name} | {few} | {many} |");
        }
    }
}

fn threads(series: &str) {
    let mut games = 4;
    while time(series, games, 1, 1).0 < RUN.as_secs_f64() {
        games *= 2;
    }
    let rounds = [(); ROUNDS].map(|()| {
        let ((one, expected), (two, found)) =
            (time(series, games, 1, 1), time(series, games, 2, 1));
        assert!(found == expected, "{series}: two threads gave other results than one");
        let (both, _) = time(series, games, 1, 2);
        [games as f64 / one, games as f64 / two, one / two, 2.0 * one / both]
    });
    let [one, two, ratio, most] = [0, 1, 2, 3].map(|column| {
        let mut figures = rounds.map(|round| round[column]);
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    });
    println!("| {THREADS} | `{series}` | {games} | {one:.1} | {two:.1} | {ratio:.2} | {most:.2} |");
}

/// The seconds that some `processes` take to play the series side by side, and all that they write.
fn time(series: &str, games: u64, threads: u32, processes: usize) -> (f64, Vec<Vec<u8>>) {
    let homes: Vec<TempDir> = (0..processes).map(|_| home()).collect();
    let line = format!("{series} --games {games} --threads {threads}");
    let began = Instant::now();
    let running: Vec<Child> = homes.iter().map(|home| start(home.path(), &line)).collect();
    let mut written: Vec<Vec<u8>> = running.into_iter().map(finish).collect();
    let seconds = began.elapsed().as_secs_f64();
    let read = |name| std::fs::read(homes[0].path().join(name)).expect("it is written");
    written.extend(["rows.csv", "report.html"].map(read));
    (seconds, written)
}

fn peak_memory(games: u64, flags: &str) -> Option<f64> {
    let home = home();
    let process = start(home.path(), &format!("{QUICK} --games {games} --threads 2 {flags}"));
    // The figure goes with the process, so the last reading counts.
    let readings = std::iter::from_fn(|| {
        std::thread::sleep(Duration::from_millis(2));
        memory::peak(&process)
    });
    let peak = readings.last();
    finish(process);
    peak
}

/// Beside the build, as the system's temporary directory may be in memory.
fn home() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a directory")
}

fn start(home: &Path, line: &str) -> Child {
    let line = format!("simulate {line} --seed 1 --json --csv rows.csv --report report.html");
    let mut command = Command::new(env!("CARGO_BIN_EXE_strata"));
    command.env_clear().env("HOME", home).current_dir(home).args(line.split_whitespace());
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts")
}

fn finish(process: Child) -> Vec<u8> {
    let output = process.wait_with_output().expect("it ends");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
