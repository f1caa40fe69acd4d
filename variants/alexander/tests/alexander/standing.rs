//! The evaluation, as the computer gets it from its own view.

use serde_json::json;
use strata_sdk::{Game, Level, Seat, Secrets};

use crate::{BLUE, Match, RED, at};

/// Fails if the true state gives another answer than a sampled one.
fn standing(table: &Match, seat: Seat) -> f32 {
    let Match { game, state, dice, .. } = table;
    let sample = game.sample(&game.view(state, seat.into()), seat, &mut dice.clone());
    assert_eq!(game.evaluate(&sample, seat), game.evaluate(state, seat));
    game.evaluate(&sample, seat).unwrap()
}

#[test]
fn an_even_game_is_even_whether_or_not_the_enemy_is_known() {
    let openings = [2, 5].map(|sides| Match::generated(&json!({ "sides": sides }), 1));
    for table in openings.iter().chain([&at("map RR..O..BB; red knows all; blue knows all")]) {
        let standings = [RED, BLUE].map(|seat| standing(table, seat));
        assert!(
            standings.iter().all(|it| (it - 0.5).abs() < 0.01),
            "{standings:?} in {}",
            table.position()
        );
    }
}

#[test]
fn only_the_loser_of_a_war_is_ever_without_hope() {
    for seed in 0..4 {
        let mut table = Match::generated(&json!({}), seed);
        let mut players = [Level::Normal; 2].map(|level| table.game.player(level).unwrap());
        let mut lowest = [1.0_f32; 2];
        while !table.is_over() {
            let seat = table.seat();
            lowest[seat.index()] = lowest[seat.index()].min(standing(&table, seat));
            table.leave_to(players[seat.index()].as_mut());
        }
        let winner = table.game.status(&table.state).outcome().unwrap().winner.unwrap().index();
        assert!(lowest[winner] >= 0.02 && lowest[1 - winner] < 0.02, "{seed}: {lowest:?}");
    }
}
