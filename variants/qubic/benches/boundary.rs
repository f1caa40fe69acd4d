//! What the plugin boundary costs: the same seeded game, by the linked rules and by the shared library.
//!
//! The two take turns, decision by decision, so that a noisy machine slows them alike.

use std::time::{Duration, Instant};

use strata_registry::{Play, Setup, Thinking};
use strata_sdk::{Level, OptionValues, Seed};

const GAMES: u128 = 8;

fn main() {
    const WORK: &str = "Qubic tree search, plugin against linked";
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !WORK.contains(&word)) {
        return;
    }
    let name = env!("CARGO_PKG_NAME").trim_start_matches("strata-");
    let library = std::env::current_exe().expect("the benchmark has a path").with_file_name(name);
    let loaded =
        strata_plugin::load(&library).expect("Cargo builds the plugin beside this").remove(0);
    let linked = strata_registry::erase::<qubic::Qubic>().expect("the rules are sound");

    println!("\n| work | level | plugin, decisions/s | linked, decisions/s | ratio | target |");
    println!("|---|---|--:|--:|--:|--:|");
    for (level, games) in [(Level::Normal, GAMES), (Level::Easy, 40 * GAMES)] {
        let (mut spent, mut decisions) = ([Duration::ZERO; 2], 0);
        for seed in 0..games {
            let setup = Setup::new(OptionValues::new(), Seed(seed));
            let mut plays = [&loaded, &linked].map(|rules| rules.start(&setup).expect("it starts"));
            for number in 0.. {
                let [first, second] = [0, 1].map(|side| {
                    let start = Instant::now();
                    let action = decide(plays[side].as_mut(), level, number);
                    spent[side] += start.elapsed();
                    action
                });
                assert_eq!(first, second, "the two do the same work");
                if first.is_none() {
                    break;
                }
                decisions += 1;
            }
        }
        let [plugin, linked] = spent.map(|spent| f64::from(decisions) / spent.as_secs_f64());
        println!("| {WORK} | {level} | {plugin:.1} | {linked:.1} | {:.2} | 0.9 |", plugin / linked);
    }
}

/// Thinks of an action and makes it, unless the game is over.
fn decide(play: &mut dyn Play, level: Level, number: u64) -> Option<String> {
    let seat = play.status().expect("it answers").0.seats().first()?;
    let action = play.suggest(seat, &Thinking::new(level, number, None)).expect("it thinks");
    Some(play.apply(seat, &action.text, number).expect("its own action is legal").text)
}
