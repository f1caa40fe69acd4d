//! What `hard` does with its ships and aircraft.

use serde_json::json;
use strata_sdk::Level;

use crate::computer::days_from;
use crate::{Match, RED, under};

const SEA: &str = "map R~~~~~~~~~~~~~~~~~~~~~~~B ~~~~~~~~~~~~~~~~~~~~~~~~~; red knows all";

fn after(table: Match, days: u32) -> Match {
    table.play_until([Level::Hard, Level::Random], |table| table.day() > days)
}

#[test]
fn a_transport_takes_troops_from_the_shore_and_not_from_a_far_port() {
    let map = "map R.........~~~O~~B ~~~~~~~~~~~~~~~~~; red knows all";
    let table = under(&json!({}), &format!("{map}; red army i2; red transport k1"));
    assert_eq!(after(table, 2).count(RED, "cities captured"), 1);
}

#[test]
fn a_bomb_sinks_a_transport_with_its_escort() {
    let convoy = "blue destroyer b1; blue transport b1";
    let days = days_from(&format!("{SEA}; red bomber a2; red bomb a2 in=1; {convoy}"), Level::Hard);
    for table in days {
        assert_eq!(table.count(RED, "kills by: bomber"), 2, "{}", table.position());
    }
}

#[test]
fn a_tanker_takes_a_helicopter_to_a_target_beyond_its_range() {
    let pieces = "red helicopter a2; red tanker a2; red engineer j1; blue artillery k1";
    let lines =
        format!("map R~~~~~~~~~~~~~~~~~~~~~~~B ~~~~~~~~~..~~~~~~~~~~~~~~; red knows all; {pieces}");
    let table = after(under(&json!({ "refuelling": "tanker" }), &lines), 1);
    assert_eq!(table.count(RED, "attacks after refuelling"), 1, "{}", table.position());
}

#[test]
fn a_helicopter_fetches_infantry_for_a_disputed_island() {
    let lines = "map R~~~~~~R........B; red knows all; red helicopter h1; red infantry a1";
    let table = after(under(&json!({}), lines), 4);
    assert!(table.count(RED, "pieces landed by helicopter") > 0, "{}", table.position());
}
