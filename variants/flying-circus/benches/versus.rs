//! The move generator against `cozy-chess`, on one thread and with no cache.
//!
//! Each round runs every contender once, so that a noisy machine slows them alike. A rate is the
//! median over the rounds, and a ratio is the median of the rounds' ratios. Words on the command
//! line pick the rows that have them.

use std::hint::black_box;
use std::sync::Once;
use std::time::Instant;

use cozy_chess::{Board, PieceMoves};
use strata_flying_circus::{FlyingCircus, Options};
use strata_sdk::geometry::bits::Processor;
use strata_sdk::search::play_out;
use strata_sdk::{Dice, Game, Seed};

const ROUNDS: usize = 9;
const PLAYOUT_PLIES: u64 = 3_000_000;
const CHESS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

static HEADING: Once = Once::new();

fn main() {
    let game = FlyingCircus::new(Options::default()).expect("the defaults are valid");
    let circus = game.write_position(&game.start(&mut Dice::new(Seed(0))));
    compare(
        ("perft 6, chess start", 1.0),
        |game| perft(game, CHESS, 6, 119_060_324),
        || cozy_perft(CHESS, 6, 119_060_324),
    );
    compare(
        ("perft 5, Kiwipete", 1.0),
        |game| perft(game, KIWIPETE, 5, 193_690_690),
        || cozy_perft(KIWIPETE, 5, 193_690_690),
    );
    compare(
        ("perft 5 with aircraft, against chess perft 6", 1.0),
        |game| perft(game, &circus, 5, 242_057_507),
        || cozy_perft(CHESS, 6, 119_060_324),
    );
    compare(("random playouts with aircraft, against chess", 1.0), playouts, cozy_playouts);
}

/// Prints a row for each set of instructions that this machine has. Both closures return their
/// amount of work.
fn compare((work, target): (&str, f64), ours: impl Fn(&FlyingCircus) -> u64, theirs: fn() -> u64) {
    let mut wanted = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
    if wanted.any(|word| !work.contains(&word)) {
        return;
    }
    HEADING.call_once(|| {
        println!("\n| work | instructions | Strata, M/s | cozy-chess, M/s | ratio | target |");
        println!("|---|---|--:|--:|--:|--:|");
    });
    let game = FlyingCircus::new(Options::default()).expect("the defaults are valid");
    let mut rows: Vec<_> = Processor::available().map(|cpu| (cpu, Vec::new())).collect();
    let mut baseline = Vec::new();
    for _ in 0..ROUNDS {
        baseline.push(rate(theirs));
        for (processor, rates) in &mut rows {
            rates.push(rate(|| ours(&game.on(*processor))));
        }
    }
    for (processor, rates) in rows.into_iter().rev() {
        let ratio = median(rates.iter().zip(&baseline).map(|(ours, theirs)| ours / theirs));
        let (ours, theirs) = (median(rates), median(baseline.iter().copied()));
        println!("| {work} | {processor:?} | {ours:.1} | {theirs:.1} | {ratio:.2} | {target:.1} |");
    }
}

/// Millions a second.
fn rate(work: impl FnOnce() -> u64) -> f64 {
    let start = Instant::now();
    black_box(work()) as f64 / start.elapsed().as_secs_f64() / 1e6
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn perft(game: &FlyingCircus, position: &str, depth: u32, expected: u64) -> u64 {
    let state = game.read_position(black_box(position)).expect("a valid position");
    let paths = game.perft(&state, depth).iter().map(|(_, paths)| paths).sum();
    assert_eq!(paths, expected);
    paths
}

/// Counts the last ply in bulk, as Strata does.
fn cozy_perft(position: &str, depth: u32, expected: u64) -> u64 {
    fn count(board: &Board, depth: u32) -> u64 {
        let mut paths = 0;
        if depth == 1 {
            board.generate_moves(|moves| {
                paths += moves.len() as u64;
                false
            });
        } else {
            board.generate_moves(|moves| {
                for chosen in moves {
                    let mut next = board.clone();
                    next.play_unchecked(chosen);
                    paths += count(&next, depth - 1);
                }
                false
            });
        }
        paths
    }
    let paths = count(&black_box(position).parse().expect("a valid position"), depth);
    assert_eq!(paths, expected);
    paths
}

/// Whole games through the `Game` trait, with every ending rule asked after each ply.
fn playouts(game: &FlyingCircus) -> u64 {
    let mut dice = Dice::new(Seed(1));
    let mut plies = 0;
    while plies < PLAYOUT_PLIES {
        let (made, outcome) = play_out(game, &mut game.start(&mut dice), &mut dice, u64::MAX);
        plies += made;
        black_box(outcome);
    }
    plies
}

/// The quickest loop that `cozy-chess` allows: it lists only the moves of the piece that is drawn,
/// and knows no ending but mate, stalemate and the fifty-move rule.
fn cozy_playouts() -> u64 {
    let mut dice = Dice::new(Seed(1));
    let (start, mut sets) = (Board::default(), Vec::<(u32, PieceMoves)>::new());
    let mut plies = 0;
    while plies < PLAYOUT_PLIES {
        let mut board = start.clone();
        while board.halfmove_clock() < 100 {
            let mut count = 0;
            sets.clear();
            board.generate_moves(|moves| {
                sets.push((count, moves));
                count += moves.len() as u32;
                false
            });
            if count == 0 {
                break;
            }
            let n = dice.below(count);
            let (before, moves) = sets[sets.partition_point(|&(before, _)| before <= n) - 1];
            board.play_unchecked(moves.into_iter().nth((n - before) as usize).expect("counted"));
            plies += 1;
        }
        black_box(board);
    }
    plies
}
