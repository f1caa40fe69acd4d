//! A plain, slow move generator, written from the rulebook, against the fast one on random lands.
//!
//! It asks of each man and each cell whether the rules allow that act, and shares no code with the game.

mod land;
mod rules;

use std::collections::BTreeSet;

use strata_feudal_3d::Feudal;
use strata_sdk::{Dice, Game, Secrets, Seed};

use self::land::World;
use crate::{Play, small};

#[test]
fn the_fast_generator_agrees_with_the_plain_one() {
    let game = Feudal::new(small()).unwrap();
    let (mut worlds, mut kinds) = (0, [0; 5]);
    for seed in 0..2_500 {
        let world = World::random(&mut Dice::new(Seed(seed)));
        // Some random lands break the map's rules.
        let Ok(state) = game.read_position(&world.text()) else { continue };
        let play = Play { game: game.clone(), state };
        if play.result() != "goes on" {
            continue;
        }
        let (plain, listed) = (world.acts(), play.actions());
        let fast: BTreeSet<String> = listed.iter().filter(|act| *act != "end").cloned().collect();
        let odd: Vec<_> =
            fast.symmetric_difference(&plain).map(|act| (act, plain.contains(act))).collect();
        assert!(odd.is_empty(), "seed {seed}: {odd:?}\n{}", world.text());
        assert!(listed.len() <= fast.len() + 1, "seed {seed} lists an act twice");

        // The refusals are a third reading of the rules.
        let view = game.view(&play.state, play.seat().into());
        let near_misses = if seed % 8 == 0 { world.attempts() } else { Vec::new() };
        for text in plain.iter().chain(&near_misses) {
            match game.read_action(&view, play.seat(), text) {
                Ok(action) => {
                    assert!(
                        plain.contains(&game.write_action(&action)),
                        "seed {seed} takes {text}"
                    );
                }
                Err(refusal) => assert!(!plain.contains(text), "seed {seed}, {text}: {refusal}"),
            }
        }
        worlds += 1;
        for act in &plain {
            let shape = (act.matches('-').count(), act.matches(' ').count());
            kinds[[(0, 0), (2, 0), (0, 2), (0, 3)]
                .iter()
                .position(|known| *known == shape)
                .unwrap_or(4)] += 1;
        }
    }
    assert!(
        worlds > 500 && kinds.iter().all(|&count| count > 20),
        "{worlds} worlds; shots, bounces and so on: {kinds:?}"
    );
}
