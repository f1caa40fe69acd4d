//! SC-5, SC-6 and SC-11 to SC-13.

use crate::{INTRUDER, NATIVE, native};

/// The greatest distance along a row at which `observer` locks `target`, which is east of it.
fn reach(observer: &str, target: &str) -> i16 {
    let is_locked = |q: &i16| {
        native(&format!("{observer}; {}", target.replace('@', &format!("{q},0,0"))))
            .has_lock(NATIVE, "Z")
    };
    (0..=24).rfind(is_locked).unwrap()
}

#[test]
fn passive_sensors_reach_as_far_as_the_target_radiates() {
    let picket = "A picket 0,0,0 e";
    assert_eq!(reach(picket, "Z raider @ w"), 6 + 4);
    assert_eq!(reach(picket, "Z raider @ w active"), 6 + 4 + 4);
    assert_eq!(reach(picket, "Z raider @ w still"), 6 + 4 - 3);
    assert_eq!(reach(picket, "Z raider @ w still active"), 6 + 4 + 4);
}

#[test]
fn active_sensors_reach_further_against_a_flank_or_a_climb() {
    let courser = "A courser 0,0,0 e active";
    assert_eq!(reach(courser, "Z picket @ w"), 10 - 1);
    assert_eq!(reach(courser, "Z picket @ e"), 10 - 1);
    assert_eq!(reach(courser, "Z picket @ nw"), 10 + 2);
    assert_eq!(reach(courser, "Z picket @ w dive=1/0"), 10 + 2);
}

#[test]
fn height_counts_in_the_range_of_sensors() {
    assert!(native("A picket 0,0,0 e; Z gunboat 6,0,+4 w").has_lock(NATIVE, "Z"));
    assert!(!native("A picket 0,0,-1 e; Z gunboat 6,0,+4 w").has_lock(NATIVE, "Z"));
}

#[test]
fn what_is_too_faint_for_any_range_is_still_locked_at_range_0() {
    assert_eq!(reach("A freighter 0,0,0 e; Y raider -20,0,0 e", "Z maul @ from=Y"), 0);
}

#[test]
fn a_drone_locks_for_its_side_while_its_ships_computer_works() {
    let drone = |ship: &str| {
        native(&format!("A courser -20,0,0 e {ship}; B drone 0,0,0 from=A; Z gunboat 8,0,0 w"))
    };
    assert!(!drone("").has_lock(NATIVE, "Z"));
    assert!(drone("").play("B active").has_lock(NATIVE, "Z"));
    assert!(drone("").play("B 1,0,0").has_lock(NATIVE, "Z"));
    assert!(!drone("out=computer").play("B active").has_lock(NATIVE, "Z"));
}

#[test]
fn one_ships_lock_lets_another_fire() {
    let blind = "A raider 0,0,0 e; Z fighter 3,0,0 w still";
    assert_eq!(native(blind).play("engage").forbids("A fire Z"), "SC-11");
    let helped = native(&format!("{blind}; B picket 3,1,0 e")).play("engage; A fire Z; end");
    assert!(helped.volleys().contains(&"A>Z".to_owned()));
}

#[test]
fn all_stop_starts_after_a_still_phase_and_ends_with_the_first_mp() {
    let still = native("A bastion 0,0,0 e; Z gunboat 9,0,0 w").play("end");
    assert!(!still.has_lock(INTRUDER, "A"));
    assert_eq!(still.scene(NATIVE).tagged("A").unwrap().sheet.as_ref().unwrap().gauges[2].left, 0);
    let next = still.play("end");
    assert!(!next.has_lock(INTRUDER, "A"));
    assert!(next.play("A left").has_lock(INTRUDER, "A"));
}

#[test]
fn the_class_is_remembered_after_the_lock_is_lost() {
    let table = native("A picket 0,0,0 w; Z gunboat 7,0,0 w hull=3").play("A ahead 1");
    let scene = table.scene(NATIVE);
    let contact = scene.tagged("Z").unwrap();
    assert_eq!(contact.detail.as_deref(), Some("no lock, last seen to be a Gunboat"));
    assert_eq!((contact.facing, &contact.sheet), (None, &None));
}

#[test]
fn the_measuring_tool_shows_monnerys_example() {
    let table = native("A courser 0,0,-2 e; Z dreadnought 8,0,+1 w");
    let row = |label| table.measure("A", "Z", label);
    assert_eq!(row("Range"), "9 (8 hexes, 3 levels)");
    assert_eq!([row("Sector"), row("Its aspect"), row("Your aspect")], ["F", "radial", "radial"]);
    assert_eq!(row("What bears"), "bow1 (out of range)");
    assert_eq!(row("Modifiers"), "targeting +2, crew +1, profile -1, range -9");
}
