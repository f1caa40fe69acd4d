//! Path counts from independent referees, on every set of instructions that this machine has.

use strata_sdk::Game;
use strata_sdk::geometry::bits::Processor;

use crate::rules;

const MOST_PATHS: u64 = 5_000_000;

#[test]
fn counts_match_the_reference() {
    let lines = include_str!("data/perft.txt").lines().filter(|line| !line.starts_with('#'));
    let mut checked = 0;
    for line in lines {
        let [position, settings, counts] = line.split(';').collect::<Vec<_>>()[..] else {
            panic!("bad line: {line}")
        };
        let counts = counts.split_whitespace().map(|count| count.parse::<u64>().unwrap());
        for (depth, expected) in (1..).zip(counts).filter(|(_, count)| *count <= MOST_PATHS) {
            for processor in Processor::available() {
                let game = rules(settings).on(processor);
                let paths = game.perft(&game.read_position(position).unwrap(), depth);
                let found: u64 = paths.iter().map(|(_, count)| count).sum();
                assert_eq!(found, expected, "depth {depth} on {processor:?}: {line}");
            }
            checked += 1;
        }
    }
    assert!(checked > 150, "only {checked} counts were read");
}
