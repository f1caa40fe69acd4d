//! SC-21.

use crate::{NATIVE, intruder, native};

#[test]
fn a_launch_takes_a_store_and_a_channel_until_the_missile_is_gone() {
    let table =
        native("A picket 0,0,-1 e; Z gunboat 20,0,0 w").play("A launch dart; A launch dart");
    assert_eq!(
        (table.line("A").as_str(), table.line("C").as_str()),
        ("picket 0,0,-1 e launches=2 stores=dart:2", "dart 0,0,-1 from=A")
    );
    assert_eq!(
        [table.forbids("A launch dart"), table.forbids("A launch lance")],
        ["SC-21", "SC-21"]
    );
    let second = table.play("end; end");
    assert_eq!(second.forbids("A launch dart"), "SC-21");
    let third = second.play("end; end; A launch dart; A launch dart; end; end; end; end");
    assert!(third.line("B").is_empty() && third.forbids("A launch dart") == "SC-21");
}

#[test]
fn a_launch_can_fly_to_a_place_at_once() {
    let table = native("A courser 0,0,0 e out=drive; Z gunboat 20,0,0 w");
    let places = table.steps("A launch-drone");
    assert_eq!(places.len(), 126 + 2 * 37);
    assert_eq!(table.forbids("A launch drone 7,0,0"), "SC-10");
    assert_eq!(table.play("A launch drone 3,0,-1").line("B"), "drone 3,0,-1 from=A spent=6/2");
}

#[test]
fn the_preview_of_an_attack_counts_the_point_defence_that_is_known() {
    let preview = |target: &str| {
        let table = native(&format!("A courser 8,0,0 w; Z dreadnought 0,0,0 e {target}"));
        table.steps("A launch-lance").remove(0).preview.unwrap()
    };
    let attack = "bursts in this phase: 5 shots, each 80% to hit and then 36% to harm";
    assert_eq!(preview(""), attack);
    // Four mounts, each with three chances in ten.
    assert_eq!(
        preview("active"),
        format!("{attack}; alone, it has 24% to get through point defence")
    );
}

#[test]
fn a_launch_at_a_contact_never_takes_the_drone() {
    let table = native("A courser 0,0,0 e stores=lance:0; Z gunboat 20,0,0 w");
    assert_eq!(table.read("A launch Z").unwrap_err().message, "A has no missile to launch");
}

#[test]
fn a_missile_has_no_facing_and_pays_for_height_like_a_ship() {
    let table = native("A courser 0,0,0 e; B lance 0,0,0 from=A; Z gunboat 20,0,0 w");
    assert_eq!(table.clone().play("B -5,0,+1").line("B"), "lance -5,0,+1 from=A spent=8/2");
    assert_eq!(
        [table.forbids("B -6,0,+1"), table.forbids("B 1,0,0 e"), table.forbids("B left")],
        ["SC-3", "SC-10", "SC-10"]
    );
    assert_eq!(table.play("B 7,0,0; B dive").line("B"), "lance 7,0,0 from=A dive=1/2 spent=8/2");
}

#[test]
fn a_homing_missile_flies_on_by_itself_and_bursts_on_the_flank() {
    let table = native("A courser 0,0,0 e; Z dreadnought 13,0,+3 w").play("A launch Z");
    assert_eq!(table.line("B"), "lance 2,0,+2 from=A home=Z spent=8/4");
    let table = table.play("end; Z ahead 4; end; end");
    let log = table.log(NATIVE).join("\n");
    assert!(log.contains("Lance B to 8,0,+2") && log.contains("to hit 3+"), "{log}");
    assert_eq!((table.volleys(), table.line("B")), (vec!["B>Z".to_owned()], String::new()));

    let level = native("A courser 0,0,0 e; Z dreadnought 8,0,0 w").play("A launch Z");
    assert_eq!(level.measure("B", "Z", "Its aspect"), "lateral");
}

#[test]
fn a_missile_needs_a_lock_to_burst() {
    let table = native("A picket 0,0,0 e; Z gunboat 9,0,0 w").play("A launch Z");
    assert_eq!(table.measure("B", "Z", "Range"), "1 (1 hex, 0 levels)");
    assert_eq!(table.clone().play("engage").forbids("B fire Z"), "SC-11");
    assert!(table.play("end").volleys().is_empty());
}

#[test]
fn a_missile_waits_for_its_quarry_until_its_last_move() {
    let position = |age| {
        format!(
            "turn 1 native fire; A courser 0,0,0 e; B lance 6,0,0 from=A age={age} home=Y; Z raider 7,0,0 w; Y gunboat 20,0,0 w"
        )
    };
    let volleys = |age, orders| intruder(&position(age)).play(orders).volleys();
    assert!(volleys(1, "end").is_empty());
    assert_eq!(volleys(1, "B fire Z; end"), ["B>Z"]);
    assert_eq!(volleys(2, "end"), ["B>Z"]);
    assert!(volleys(2, "B hold; end").is_empty());
}

#[test]
fn a_missile_does_not_burst_in_the_enemys_phase() {
    let table = intruder("A courser 0,0,0 e; B lance 6,0,0 from=A; Z raider 9,0,0 w")
        .play("Z ahead 2; end");
    assert!(table.volleys().is_empty());
}

#[test]
fn steering_ends_the_homing_and_a_drone_cannot_home() {
    let table = native(
        "A courser 0,0,0 e; B lance 1,0,0 from=A home=Z; C drone 0,0,0 from=A age=30; Z raider 20,0,0 w",
    );
    assert_eq!(table.forbids("C home Z"), "SC-21");
    let table = table.play("B 1,1,0; end");
    assert_eq!(
        [table.line("B"), table.line("C")],
        ["lance 1,1,0 from=A age=1", "drone 0,0,0 from=A age=31"]
    );
}

#[test]
fn ending_the_phase_warns_of_a_missile_that_was_forgotten() {
    let warning = |orders| {
        native("A courser 0,0,0 e; Z raider 20,0,0 w").play(orders).steps("").pop().unwrap().warning
    };
    assert!(warning("A launch lance").unwrap().starts_with("Lance B has not moved"));
    assert_eq!([warning("A launch Z"), warning("A launch drone")], [None, None]);
}
