//! Whole runs of a small game.

mod findings;
mod joust;
mod matches;

use std::convert::Infallible;
use std::num::NonZeroUsize;

use strata_catalog::{Entry, Kind, Origin};
use strata_lab::{Arm, Experiment, Played, Results, Run};
use strata_variant::Seed;

/// Games of Joust with each of the `flaws`, which are compared if there are several. `three` is a sound game of three.
fn experiment(flaws: &str, players: &str, games: u64, seed: u128) -> Experiment {
    let arm = |flaw: &str| {
        let mut entry =
            Entry::new(strata_registry::erase::<joust::Joust>().unwrap(), Kind::Builtin);
        let (name, value) =
            if flaw == "three" { (flaw, true.into()) } else { ("flaw", flaw.into()) };
        entry.set(name, &value, &Origin::Default).unwrap();
        Arm::new(flaw, entry, None)
    };
    let (arms, varied) = (flaws.split(',').map(arm), flaws.contains(',').then(|| "flaw".into()));
    let players = players.split(',').map(|player| player.parse().unwrap()).collect();
    Experiment::new(arms.collect(), varied, players, 1..games + 1, Seed(seed)).unwrap()
}

fn run(experiment: &Experiment, threads: usize, with_records: bool) -> (Results, Vec<Played>) {
    let threads = NonZeroUsize::new(threads).unwrap();
    let (mut run, mut games) = (Run::start(experiment, threads, with_records).unwrap(), Vec::new());
    while !run.is_over() {
        let Ok(()) = run.advance(|round| {
            games.extend(round.clone().unwrap());
            Ok::<_, Infallible>(())
        });
    }
    (run.into_results(), games)
}

fn results(experiment: &Experiment) -> Results {
    run(experiment, 2, false).0
}
