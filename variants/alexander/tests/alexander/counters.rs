//! What self-play is told of a side's kills, losses and fuel.

use serde_json::json;

use crate::{BLUE, RED, at, under};

#[test]
fn a_sunk_transport_counts_with_its_cargo() {
    let table = at("red fighter d3 aloft; blue transport e3; blue army e3 in=1");
    let table = table.trials(50, "1 attack e3").find(|table| !table.piece(1).is_empty()).unwrap();
    assert_eq!(
        ["kills by: fighter", "kills by aircraft"].map(|name| table.count(RED, name)),
        [2, 2]
    );
    assert_eq!(["lost: transport", "lost: army"].map(|name| table.count(BLUE, name)), [1, 1]);
}

#[test]
fn an_army_that_takes_a_city_is_not_lost() {
    let table = at("red army a2").play("1 capture a1");
    assert_eq!(
        ["cities captured: neutral", "lost: army"].map(|name| table.count(RED, name)),
        [1, 0]
    );
}

#[test]
fn a_refuelling_counts_for_the_attacks_of_that_flight_only() {
    let lines = "red fighter d5 aloft fuel=14; red tanker d5 aloft; blue spy c4";
    let table = under(&json!({ "refuelling": "tanker" }), lines).play("1 refuel 2");
    assert_eq!(table.count(RED, "fuel passed in the air"), 6);
    for (actions, attacks) in [("1 attack c4", 1), ("1 land; 1 attack c4", 0)] {
        assert_eq!(table.clone().play(actions).count(RED, "attacks after refuelling"), attacks);
    }
}
