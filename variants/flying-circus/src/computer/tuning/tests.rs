//! Tiny runs of training, and the agreement of the trainer with the player.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use strata_sdk::geometry::bits::Portable;
use strata_sdk::{Dice, Seed};

use super::folder::Folder;
use super::matches::{self, Standing};
use super::model::Model;
use super::samples::{Sample, expectation};
use super::workers::Workers;
use super::{Plan, Progress, fitting, self_play, train, untrained, weight_files};
use crate::computer::evaluation::network::Memory;
use crate::computer::evaluation::{Weights, evaluate};

const ALONE: Workers = Workers(std::num::NonZeroUsize::MIN);

fn dice(seed: u128) -> Dice {
    Dice::new(Seed(seed))
}

fn tiny(home: &Path, threads: usize) -> Plan {
    Plan {
        folder: home.join("run"),
        out: home.join("out"),
        from_stock: false,
        seed: 1,
        generations: 2,
        games: 6.try_into().unwrap(),
        pairs: 1.try_into().unwrap(),
        threads: threads.try_into().unwrap(),
    }
}

/// The results that a run reports, and how it ends.
fn run(plan: &Plan) -> (String, Result<(), String>) {
    let mut results = String::new();
    let end = train(plan, &mut |progress| {
        if let Progress::Done(text) = progress {
            writeln!(results, "{text}").unwrap();
        }
    });
    (results, end)
}

#[test]
fn a_run_that_is_stopped_and_resumed_on_other_threads_ends_the_same() {
    let home = tempfile::tempdir().unwrap();
    let plan = tiny(home.path(), 1);
    let _ = run(&plan);
    let files = ["games.txt", "network.bin", "weights.txt", "match.txt"]
        .map(|name| plan.folder.join("2").join(name));
    let whole = files.each_ref().map(|path| fs::read(path).unwrap());
    assert!(whole[1] != fs::read(plan.folder.join("0/network.bin")).unwrap());

    fs::remove_dir_all(plan.folder.join("2")).unwrap();
    fs::create_dir(plan.folder.join("2")).unwrap();
    fs::write(&files[0], &whole[0][..whole[0].len() / 2]).unwrap();
    let (results, _) = run(&tiny(home.path(), 3));
    assert!(!results.contains("1 is fitted") && results.contains("2 is fitted"), "{results}");
    assert!(files.map(|path| fs::read(path).unwrap()) == whole);
}

#[test]
fn only_weights_that_won_their_match_are_written() {
    let home = tempfile::tempdir().unwrap();
    let plan = Plan { generations: 3, ..tiny(home.path(), 1) };
    let finish = |number: u32, standing: &str| {
        let weights = untrained::weights(&mut dice(number.into()));
        let folder = Folder::open(&plan, &weights).unwrap();
        folder.finish(number, &weights, Standing::read(standing).unwrap()).unwrap();
        weights
    };
    for number in 1..=3 {
        finish(number, "50.0%: 1 won, 0 drawn, 1 lost");
    }
    assert!(run(&plan).1.unwrap_err().starts_with("no generation has won"));
    assert!(!plan.out.exists());

    let winner = finish(2, "75.0%: 1 won, 1 drawn, 0 lost");
    let (results, end) = run(&plan);
    assert_eq!(end, Ok(()));
    assert!(results.contains("Generation 3 is rejected. Against generation 2"), "{results}");
    assert!(weight_files::read(&plan.out).unwrap() == winner);
}

#[test]
fn a_folder_that_cannot_be_resumed_is_named_with_the_cause() {
    let home = tempfile::tempdir().unwrap();
    let plan = Plan { from_stock: true, ..tiny(home.path(), 1) };
    let error = |plan: &Plan| run(plan).1.unwrap_err();
    let folder = Folder::open(&plan, Weights::stock()).unwrap();
    assert!(error(&plan).ends_with("run: another run is using it"));

    let game = self_play::lesson(Weights::stock(), &mut dice(1));
    folder.games(1).unwrap().append(&format!("{game}3 1 oops\n")).unwrap();
    drop(folder);
    assert!(error(&plan).ends_with("games.txt: line 2 is not a game"));
    assert!(error(&tiny(home.path(), 1)).contains("`--seed 1 --games 6 --pairs 1 --from-stock`"));
}

#[test]
fn the_stock_weights_beat_untrained_ones_with_either_colour() {
    let untrained = untrained::weights(&mut dice(1));
    assert_eq!(matches::pair(Weights::stock(), &untrained, &mut dice(1)).to_vec(), [1.0; 2]);
    assert_eq!(matches::pair(&untrained, Weights::stock(), &mut dice(1)).to_vec(), [0.0; 2]);
}

#[test]
fn the_stock_weights_are_as_the_trainer_writes_them() {
    let home = tempfile::tempdir().unwrap();
    weight_files::write(home.path(), &Model::new(Weights::stock()).rounded()).unwrap();
    let read = |name| fs::read(home.path().join(name)).unwrap();
    assert!(read("weights.txt") == include_bytes!("../evaluation/weights.txt"));
    assert!(read("network.bin") == include_bytes!("../evaluation/network.bin"));
}

#[test]
fn the_trainer_judges_a_position_as_the_player_does() {
    let weights = Weights::stock();
    let (model, mut memory) = (Model::new(weights), Memory::new(&weights.network));
    for game in (0..4).map(|seed| self_play::lesson(weights, &mut dice(seed))) {
        // Only the player drives a bare king to the edge, and minds the draw for lack of progress.
        for turn in game.turns.iter().take(30).filter(|turn| turn.position.quiet_plies < 5) {
            let worth = evaluate(Portable, &turn.position, weights, &mut memory);
            let sample = Sample::new(Portable, &turn.position, expectation(worth as f32));
            let excess = model.guess(&[sample], ALONE).1[0].excess;
            assert!(excess.abs() < 0.01, "{worth} is off by {excess}");
        }
    }
}

#[test]
fn fitting_teaches_an_untrained_network_to_foretell_games() {
    let games = (0..3).map(|seed| self_play::lesson(Weights::stock(), &mut dice(seed)));
    let samples: Vec<_> = games.flat_map(|game| Sample::all_of(&game)).collect();
    let mut repeated: Vec<_> = samples.iter().cycle().take(10_000).cloned().collect();
    let untrained = untrained::weights(&mut dice(1));
    let fitted = fitting::fit((&untrained, 0.1), &mut repeated, (ALONE, &mut dice(1)), |_, _| {});
    let network_only = Weights { scores: untrained.scores.clone(), ..fitted };
    let [before, after] = [untrained, network_only].map(|it| fitting::error(&it, &samples, ALONE));
    assert!(after < before * 0.9, "{before} before, {after} after");
}
