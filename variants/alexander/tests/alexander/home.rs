//! The order `home`, when things change after it was given.

use strata_sdk::Game;

use crate::{Match, RED, aboard, at, channel};

#[track_caller]
fn assert_aboard(table: &Match, id: u16, carrier: u16) {
    let is_aboard = table.piece(id).split(' ').any(|word| word == format!("in={carrier}"));
    assert!(is_aboard, "{}", table.position());
}

/// The position with `old` replaced, for a change that the enemy would bring about.
fn changed(mut table: Match, old: &str, new: &str) -> Match {
    let position = table.position();
    assert!(position.contains(old), "{position}");
    table.state = table.game.read_position(&position.replace(old, new)).unwrap();
    table
}

#[test]
fn it_follows_a_carrier_that_has_sailed() {
    let table = channel("red carrier z1; red fighter al1 aloft")
        .play("2 go z1; 2 go ah1; 2 home; 1 go p1")
        .days(1);
    for closing in ["end", "proceed"] {
        assert_eq!(table.warning(closing), "");
        assert_aboard(&table.clone().play(closing), 2, 1);
    }
}

#[test]
fn it_goes_to_another_carrier_when_the_nearest_has_filled_up_or_sunk() {
    let fighters = "red fighter ad1 aloft fuel=9 spent=40 steps=20; red fighter y1 aloft";
    let lines =
        format!("red carrier z1; red carrier al1 go=ax1 rests; {fighters}; {}", aboard(7, "z1", 1));
    assert_aboard(&channel(&lines).play("3 home; 4 move z1").days(2), 3, 2);

    let lines = format!("red carrier z1; red carrier al1 go=ax1 rests; {fighters}");
    let table = changed(channel(&lines).play("3 home"), "red carrier z1 id=1\n", "");
    assert_aboard(&table.days(2), 3, 2);
}

#[test]
fn it_leaves_the_last_place_to_an_aircraft_that_has_no_other() {
    let fighters = "red fighter ad1 aloft fuel=9; red fighter t1 aloft fuel=6";
    let lines = format!("red carrier z1; red carrier al1; {fighters}; {}", aboard(7, "z1", 1));
    let table = channel(&lines).play("3 home; 4 home");
    assert_aboard(&table, 3, 2);
    assert_aboard(&table, 4, 1);
}

#[test]
fn it_prefers_a_city_to_a_carrier_that_it_cannot_reach_today() {
    let table = channel("red carrier p1 go=ax1; red fighter i1 aloft fuel=8 spent=38 steps=19");
    assert_eq!(table.play("2 home").days(2).piece(2), "a1");
}

#[test]
fn it_goes_to_another_city_when_the_nearest_is_lost() {
    let map = "map R...........R.B ~~~~~~~~~~~~~~~; red knows all";
    for piece in ["army h2", "destroyer h1 spent=6", "bomber h2 aloft spent=18 steps=9"] {
        let table = at(&format!("{map}; red {piece}; blue army n2")).play("1 home; end");
        let table = table.lucky("1 capture m2", "captures your city").play("end").days(6);
        assert_eq!(table.piece(1), "a2", "{piece}");
    }
}

#[test]
fn an_aircraft_over_its_base_lands() {
    assert_eq!(at("red fighter a5 aloft fuel=3").play("1 home").piece(1), "a5");
    assert_eq!(at("red fighter a5").forbids("1 home"), "AL-40");
}

#[test]
fn a_helicopter_with_no_base_in_reach_sets_down_on_the_nearest_ground() {
    let table = at("red helicopter f4 aloft fuel=1").play("1 home");
    assert!(table.piece(1).starts_with("g4 fuel=0"), "{}", table.piece(1));
}

#[test]
fn an_aircraft_whose_last_base_is_gone_is_told_of() {
    let table = channel("red carrier z1; red fighter ad1 aloft fuel=9 spent=40 steps=20");
    let table = changed(table.play("2 home").days(1), "red carrier z1 id=1\n", "");
    assert!(table.warning("end").contains("nowhere to land"));
    assert!(table.play("proceed").heard(RED, "has no base to go to"));
}
