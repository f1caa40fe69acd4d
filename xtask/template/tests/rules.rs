//! Cases that the rulebook's examples leave out.

use strata_sdk::{Dice, Game, Seat, Seed, Status};
use strata_template_game::{Options, Rules};

fn two_levels() -> Rules {
    Rules::new(Options { levels: 2 }).unwrap()
}

#[test]
fn white_has_forty_first_moves_on_two_levels() {
    let rules = two_levels();
    assert_eq!(rules.perft(&rules.start(&mut Dice::new(Seed(1))), 1).len(), 40);
}

#[test]
fn a_side_with_no_runner_has_lost() {
    let rules = two_levels();
    let text = "black 9: ..../..../.R../..../.... ..../..../..../..../....";
    let position = rules.read_position(text).unwrap();
    assert_eq!(rules.status(&position), Status::won(Seat::FIRST, "no move left"));
}
