//! Counting paths of moves from files of rules, beside Fairy-Stockfish in the same run.
//!
//! That is Debian's `fairy-stockfish`, or the program that `STRATA_FAIRY_STOCKFISH` names.

use std::path::Path;
use std::time::{Duration, Instant};

use strata_fairy_chess::{FairyChess, Options};
use strata_sdk::{Dice, Game, Seed};
use strata_uci::{Client, Program};

const WORK: &str = "fairy perft";
const ROUNDS: usize = 5;
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const MIDDLE: &str = "1nak2bcnr/1p3pp1p1/2qpp3pp/rPp1b2B2/3Q6/p1N6P/P1PP1PPPP1/R1A2KB1NR w - - 0 1";

/// A stock game, its position if not the opening, and the depth.
const ROWS: [(&str, Option<&str>, u32); 6] = [
    ("chess", None, 6),
    ("chess", Some(KIWIPETE), 4),
    ("capablanca", None, 5),
    ("capablanca", Some(MIDDLE), 4),
    ("shako", None, 4),
    ("raumschach", None, 4),
];

fn start_rival() -> Option<Client> {
    let path =
        std::env::var("STRATA_FAIRY_STOCKFISH").unwrap_or("/usr/games/fairy-stockfish".to_owned());
    Client::start(&Program::new("fairy-stockfish", &path, Path::new("")).ok()?).ok()
}

/// The count, and the seconds that it took once the position was set.
fn rivals_perft(rival: &mut Client, variant: &str, position: &str, depth: u32) -> (u64, f64) {
    rival.new_game(variant).expect("it knows the game");
    rival.set_position(position, []);
    rival.wait_until_ready().expect("it answers");
    timed(|| rival.perft(depth, Duration::from_mins(10)).expect("it counts"))
}

fn timed(work: impl FnOnce() -> u64) -> (u64, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

fn main() {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !WORK.contains(&word)) {
        return;
    }
    let mut rival = start_rival();
    // For each round and row, our rate and its, in millions of paths a second.
    let round = |_| {
        ROWS.map(|(name, position, depth)| {
            let game = FairyChess::new(Options::new(name)).expect("a stock game");
            let opening = game.start(&mut Dice::new(Seed(0)));
            let state =
                position.map_or(opening, |text| game.read_position(text).expect("a position"));
            let (paths, seconds) = timed(|| game.perft(&state, depth).iter().map(|it| it.1).sum());
            let theirs = rival.as_mut().filter(|_| name != "raumschach").map(|rival| {
                let (count, seconds) =
                    rivals_perft(rival, name, &game.write_position(&state), depth);
                assert_eq!(count, paths, "the counts of {name} differ");
                count as f64 / seconds / 1e6
            });
            (paths as f64 / seconds / 1e6, theirs)
        })
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();

    println!("\n| {WORK} | Strata | Fairy-Stockfish | ratio |\n|---|--:|--:|--:|");
    for (row, (name, position, depth)) in ROWS.into_iter().enumerate() {
        let figure = |of: fn((f64, Option<f64>)) -> Option<f64>| {
            median(rounds.iter().filter_map(|round| of(round[row])))
                .map_or(String::new(), |it| format!("{it:.1}"))
        };
        let from = if position.is_some() { "a middle game" } else { "the opening" };
        let [ours, theirs, ratio] =
            [figure(|it| Some(it.0)), figure(|it| it.1), figure(|it| Some(it.0 / it.1?))];
        println!("| `{name}`, depth {depth} from {from} | {ours} | {theirs} | {ratio} |");
    }
    let share = median(rounds.iter().map(|round| round[5].0 / round[2].0)).unwrap_or_default();
    println!("\nRaumschach counts {share:.2} times as many paths a second as Capablanca chess.");
    if rival.is_none() {
        println!("Install `fairy-stockfish` for the other columns.");
    }
}
