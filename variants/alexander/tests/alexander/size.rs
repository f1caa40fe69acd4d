//! The computer with so many pieces that it cannot search far for each.

use std::collections::BTreeMap;

use strata_sdk::Cell;

use crate::crowds::{Crowd, play_day};
use crate::{Match, RED, at};

fn places(table: &Match) -> BTreeMap<String, Cell> {
    let own = table.scene(RED).tokens.into_iter().filter(|piece| piece.side == Some(RED));
    own.map(|piece| (piece.tag.unwrap(), piece.at)).collect()
}

#[test]
fn most_of_its_pieces_still_act_and_its_day_ends() {
    for crowd in Crowd::ALL {
        let (game, state) = crowd.game(1_500);
        let mut table = Match { game, state, ..at("") };
        let before = places(&table);
        play_day(&table.game, &mut table.state);
        let after = places(&table);
        let idle = before.iter().filter(|&(id, at)| after.get(id) == Some(at)).count();
        assert!(idle < 500, "{}: {idle} pieces did nothing", crowd.name);
    }
}

#[test]
fn troops_behind_a_long_lake_get_round_it_sooner_or_later() {
    let row = |y| match y {
        0 => format!("R{}", ".".repeat(99)),
        1..=9 => ".".repeat(100),
        50 => format!("{0}~{0}B", ".".repeat(49)),
        _ => format!("{}~{}", ".".repeat(49), ".".repeat(50)),
    };
    let rows: Vec<String> = (0..100).rev().map(row).collect();
    let armies: Vec<_> =
        (0..160).map(|at| format!("red army {}", Cell::new(48 - at % 4, 55 + at / 4, 0))).collect();
    let mut table = at(&format!("map {}; red knows all; {}", rows.join(" "), armies.join("; ")));
    let start = places(&table);
    for _ in 0..24 {
        play_day(&table.game, &mut table.state);
        table = table.play("end");
    }
    let now = places(&table);
    let under_way = start.iter().filter(|&(id, at)| now[id].y < at.y - 4).count();
    assert!(under_way > 130, "{under_way}");
}
