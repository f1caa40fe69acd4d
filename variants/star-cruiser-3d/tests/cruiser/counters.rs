//! What self-play counts for each seat.

use strata_sdk::{Game, Seat};

use crate::{INTRUDER, Match, NATIVE, intruder, native};

#[track_caller]
fn count(table: &Match, seat: Seat, name: &str) -> u64 {
    let counters = table.game.counters(&table.state, seat);
    counters.into_iter().find(|counter| counter.0 == name).expect(name).1
}

#[test]
fn both_seats_start_with_nothing_for_each_weapon_of_the_scenario() {
    let table = native("A courser 0,0,0 e; Z dreadnought 20,0,0 w");
    let counters = table.game.counters(&table.state, NATIVE);
    assert_eq!(counters, table.game.counters(&table.state, INTRUDER));
    assert!(counters.iter().all(|counter| counter.1 == 0));
    let names: Vec<_> = counters.into_iter().map(|counter| counter.0).collect();
    assert_eq!(
        names.join(", "),
        "damage dealt, hits: Dart, hits: Lance, hits: Maul, hits: heavy beam, hits: laser, \
         launched: Dart, launched: Drone, launched: Lance, launched: Maul, missiles intercepted, \
         ships lost, shots: Dart, shots: Lance, shots: Maul, shots: heavy beam, shots: laser"
    );
}

#[test]
fn a_missile_either_bursts_or_is_intercepted_once() {
    let table = native("A courser 8,0,0 w; Z dreadnought 0,0,0 e active");
    let mut interceptions = 0;
    for table in table.trials(40, "A launch Z; end") {
        let intercepted = count(&table, INTRUDER, "missiles intercepted");
        assert_eq!([NATIVE, INTRUDER].map(|seat| count(&table, seat, "launched: Lance")), [1, 0]);
        assert_eq!(count(&table, INTRUDER, "shots: heavy beam"), 4);
        assert_eq!(intercepted, count(&table, INTRUDER, "hits: heavy beam").min(1));
        assert_eq!(count(&table, NATIVE, "shots: Lance"), 5 * (1 - intercepted));
        assert!(count(&table, NATIVE, "damage dealt") <= 2 * count(&table, NATIVE, "hits: Lance"));
        interceptions += intercepted;
    }
    assert!((1..40).contains(&interceptions));
}

#[test]
fn a_missile_that_is_hit_as_it_bursts_is_not_intercepted() {
    let table = intruder(
        "turn 1 native fire; A courser 8,0,0 w; B lance 1,0,0 from=A; Z dreadnought 0,0,0 e active",
    );
    let after: Vec<_> = table.trials(10, "end").collect();
    assert!(after.iter().any(|table| count(table, INTRUDER, "hits: heavy beam") > 0));
    assert!(after.iter().all(|table| count(table, INTRUDER, "missiles intercepted") == 0));
}

#[test]
fn each_weapon_of_one_volley_is_counted_apart() {
    let table = native("A fighter 0,0,0 e active; Z raider 1,0,0 e");
    for table in table.trials(20, "engage; A fire submunition Z; end") {
        let of = |name| count(&table, NATIVE, name);
        assert_eq!([of("shots: laser"), of("shots: submunition")], [1, 3]);
        assert!(of("hits: laser") <= 1 && of("hits: submunition") <= 3);
    }
}

#[test]
fn a_ship_that_is_destroyed_is_lost_and_one_that_arrives_is_not() {
    let table = intruder("Z dreadnought 0,0,0 e; A picket 1,0,0 ne hull=1");
    let sunk = table.trials(20, "end").find(|table| table.line("A").is_empty()).unwrap();
    assert_eq!([NATIVE, INTRUDER].map(|seat| count(&sunk, seat, "ships lost")), [1, 0]);
    assert!(count(&sunk, INTRUDER, "damage dealt") > 0);

    let arrived = intruder("Z dreadnought 21,0,0 e; A picket 0,0,0 e").play("end");
    assert!(arrived.result().is_some());
    assert_eq!(count(&arrived, INTRUDER, "ships lost"), 0);
}
