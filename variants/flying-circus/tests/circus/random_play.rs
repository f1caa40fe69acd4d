//! Drawing a random move without listing them all.

use std::collections::HashMap;

use strata_sdk::{Dice, Game, Grid, Seed};

use crate::Board;

/// Pearson's test that every listed move, and no other, comes up equally often.
fn assert_fair(board: &Board) {
    const EACH: usize = 200;
    let actions = board.actions();
    let mut counts: HashMap<_, usize> = actions.iter().map(|&action| (action, 0)).collect();
    let mut dice = Dice::new(Seed(1));
    for _ in 0..EACH * actions.len() {
        let drawn =
            board.game.random_action(&board.state, board.seat(), &mut dice, &mut Vec::new());
        *counts.get_mut(&drawn.unwrap()).expect("a listed move") += 1;
    }
    let spread: f64 = counts.values().map(|n| n.abs_diff(EACH).pow(2) as f64 / EACH as f64).sum();
    let freedom = actions.len() as f64;
    assert!(spread < freedom + 5.0 * (2.0 * freedom).sqrt() + 5.0, "{spread} in {}", board.text());
}

#[test]
fn every_legal_move_is_as_likely_along_random_games() {
    for settings in ["", "levels=2 dive=1", "levels=8 cruise=3 climb=3 dive=4"] {
        Board::opening(settings).random_game(1).step_by(10).for_each(|board| assert_fair(&board));
    }
}

#[test]
fn every_legal_move_is_as_likely_in_check_and_in_crowds() {
    assert_fair(&Board::at("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 Bd1^1,Id2^2,Ia8^1,be1^3"));
    assert_fair(&Board::at("4k3/8/8/8/8/3n4/8/4K3 w - - 0 1 Bd3^3,Ic4^3"));
    assert_fair(&Board::at("7k/6pp/NNNN4/NNNNNNNN/NNNNNNNN/NNNNNNNN/NNNNNNNN/KNNNNNNN w - -"));
    let swarm: Vec<_> = Grid::new(8, 8, 2..=2).cells().map(|cell| format!("I{cell}")).collect();
    assert_fair(&Board::at(&format!("4k3/8/8/8/8/8/8/4K3 w - - 0 1 {}", swarm.join(","))));
}

#[test]
fn every_legal_move_is_as_likely_with_pins_castling_promotions_and_shields() {
    for position in [
        "r3k2r/1P6/8/1b6/3pP3/8/8/R3K2R w KQkq - 0 1",
        "4r1k1/8/8/b7/7q/8/3BRP2/4K3 w - - 0 1",
        "4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6 0 1 Bd5^3,bf1^3",
        "4k3/8/8/8/3Q4/8/8/4K3 w - - 0 1 Ie1^1,Id4^3,Bd3^2,ic4^2,be1^3",
    ] {
        assert_fair(&Board::at(position));
    }
}
