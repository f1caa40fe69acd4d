//! Warnings that depend on other pieces and their orders.

use serde_json::json;

use crate::{Match, RED, aboard, at, channel, under};

#[track_caller]
fn assert_warns(table: &Match, action: &str, words: &str) {
    let warning = table.warning(action);
    assert!(warning.contains(words), "`{action}`: {warning:?}\n{}", table.position());
}

#[test]
fn a_carrier_under_orders_does_not_sail_out_of_reach_unannounced() {
    for order in ["go p1", "patrol p1", "home"] {
        let table = channel("red carrier z1; red fighter z1 in=1").play(&format!("1 {order}"));
        let table = table.days(1).play("2 go ag1");
        for closing in ["end", "proceed"] {
            assert_warns(&table, closing, "Fighter 2 would have 10 fuel, too little to follow");
        }
        assert_eq!(table.clone().play("1 skip").warning("end"), "");
        assert_eq!(table.play("2 home").warning("end"), "");
    }
}

#[test]
fn every_way_of_sending_a_carrier_off_is_warned_of() {
    let fighter = "red fighter ac1 aloft fuel=3 spent=40 steps=20";
    let table = channel(&format!("red carrier z1 go=p1 halted; red destroyer z1 go=p1; {fighter}"));
    for action in ["1 resume", "1 home", "1 patrol p1"] {
        assert_warns(&table, action, "too little to follow");
    }
    assert_warns(&table.play("1 attach 2"), "end", "too little to follow");
}

#[test]
fn a_carrier_that_sails_into_the_unknown_is_not_counted_on() {
    let map = format!("map R{0}B ~{0}~; red city a2 builds=nothing", "~".repeat(50));
    let lines = |fuel| format!("{map}; red carrier z1; red fighter t1 aloft fuel={fuel} steps=9");
    assert_warns(&at(&lines(8)), "1 go b1", "may have nowhere to land");
    assert_eq!(at(&lines(9)).warning("1 go b1"), "");
}

#[test]
fn an_order_that_would_lose_an_aircraft_today_is_warned_of() {
    let table = channel("red carrier w1 go=p1; red fighter ah1 aloft fuel=12 go=z1");
    assert_warns(&table, "end", "Fighter 2 would");
    assert_warns(&table, "proceed", "Fighter 2 would");
}

#[test]
fn the_second_aircraft_to_count_on_a_last_place_is_warned() {
    let lines = format!("red carrier z1; {} red fighter t1 aloft fuel=7", aboard(7, "z1", 1));
    let table = channel(&format!("{lines}; red fighter l1 aloft fuel=20"));
    assert_eq!(table.warning("10 go k1"), "");
    assert_warns(&table, "10 go t1", "no room for both it and Fighter 9");
    assert_warns(&table, "10 go z1", "Fighter 9");
    let table = table.play("2 move aa1");
    assert_eq!(table.warning("2 go ac1"), "");
    assert_warns(&table, "10 go t1", "no room");
}

#[test]
fn every_way_of_taking_a_last_place_is_warned_of() {
    let ships = format!("red carrier z1; {} red carrier aj1", aboard(7, "z1", 1));
    for (square, order, action) in
        [("z1", "", "11 land"), ("aa1", "", "11 move z1"), ("ac1", "go=z1", "proceed")]
    {
        let fighters = format!("red fighter t1 aloft fuel=6; red fighter {square} aloft {order}");
        let table = channel(&format!("{ships}; {fighters}"));
        assert_warns(&table, action, "Fighter 10 would have 6 fuel, and nowhere to land");
    }
}

#[test]
fn two_helicopters_do_not_count_on_ground_for_one() {
    let map = format!("map R{0}.{0}B; red knows all; red city a1 builds=nothing", "~".repeat(12));
    let lines = format!("{map}; red helicopter p1 aloft fuel=3; red helicopter g1 aloft fuel=7");
    let table = |limit| under(&json!({ "stack-limit": limit }), &lines);
    assert_warns(&table(1), "2 move h1", "no room for both it and Helicopter 1");
    assert_eq!(table(2).warning("2 move h1"), "");
}

#[test]
fn a_helicopter_does_not_count_on_ground_that_nobody_has_seen() {
    let lines = format!("map R{}B; red helicopter f1 aloft fuel=5", "~".repeat(30));
    assert_warns(&at(&lines), "1 move g1", "nowhere to land");
}

#[test]
fn a_fighter_is_warned_before_it_joins_a_group_that_no_carrier_takes() {
    let table = channel("red carrier z1; red fighter x1 aloft fuel=9; red bomber x1 aloft");
    assert_warns(&table, "2 attach 3", "nowhere to land");
}

#[test]
fn a_rally_point_is_warned_of_where_go_would_be_refused() {
    for (product, to, is_warned) in [
        ("army", "g3", true),
        ("army", "d2", false),
        ("destroyer", "a3", true),
        ("destroyer", "e1", false),
        ("bomb", "g3", false),
    ] {
        let table = at(&format!("red city d5 builds={product}"));
        let action = format!("d5 rally {to}");
        assert_eq!(
            table.warning(&action).contains("could not get to"),
            is_warned,
            "{product} {to}"
        );
        assert_eq!(table.step("d5 rally", &action).warning, table.offer(&action).unwrap().warning);
    }
    let table = channel("").play("a1 build fighter");
    assert_warns(&table, "a1 rally l1", "and back to a base");
    assert_eq!(table.warning("a1 rally k1"), "");
}

#[test]
fn a_product_that_could_not_get_to_the_rally_point_is_warned_of() {
    let table = at("red city d5 builds=destroyer rally=f5");
    assert_warns(&table, "d5 build army", "A new army could not get to the rally point at f5");
    assert_eq!(table.warning("d5 build fighter"), "");
}

#[test]
fn a_new_piece_asks_at_once_if_its_rally_point_has_been_cut_off() {
    let city = "red knows all; red city a1 builds=army done=3 rally=f1";
    let is_due = |table: &Match| table.steps("").iter().any(|step| step.due);
    let table = at(&format!("map R.=...B; {city}")).days(1);
    assert!(!is_due(&table) && table.warning("end").is_empty());

    let table =
        at(&format!("map R.=...B; {city}; red radar b1; blue ranger d1; blue charge d1 in=1"));
    let table = table.play("end; 1 demolish c1; end");
    assert!(is_due(&table), "{}", table.position());
    assert!(table.scene(RED).advice.unwrap().contains("cannot get to its rally point at f1"));
    assert_warns(&table, "end", "would lose the day");
    assert!(table.play("e").piece(1).starts_with("b1"));
}

#[test]
fn no_standing_order_ends_in_passing_without_a_warning_and_a_line_in_the_log() {
    let patrol = "red army d3 patrol=a3,d3";
    for (lines, action, news) in [
        (format!("red army d3; {patrol}"), "1 attach all", "Army 2 # patrolling d3 to a3"),
        ("red army d3; red army d3 sentry".into(), "1 attach all", "Army 2 # on sentry"),
        (format!("{patrol}; red army d3"), "1 attach 2", "Army 1 # patrolling"),
        (format!("{patrol}; red transport e3"), "1 embark 2", "Army 1 # patrolling"),
        (format!("{patrol}; red engineer d3 with=1"), "2 build road", "Army 1 # patrolling"),
        ("red transport e3 go=e5; red army e3 in=1".into(), "1 unload d3", "Transport 1 # going"),
        ("red fighter a5 explore".into(), "1 take-off", "Fighter 1 # exploring"),
        ("red helicopter b3 aloft go=a5".into(), "1 land", "Helicopter 1 # going to a5"),
    ] {
        let table = at(&lines);
        assert_warns(&table, action, &news.replace('#', "would no longer be"));
        assert!(table.play(action).heard(RED, &news.replace('#', "is no longer")), "{action}");
    }
}

#[test]
fn an_order_that_is_overruled_by_hand_or_by_a_ship_in_the_way_is_told_of() {
    let table = at("red army d3 patrol=a3,d3");
    assert_eq!(table.warning("1 move d4"), "");
    assert!(table.play("1 move d4").heard(RED, "Army 1 is no longer patrolling"));
    let table = at("red army c3; red transport e3").play("1 patrol e3");
    assert!(table.heard(RED, "Army 1 is no longer patrolling"));
}

#[test]
fn an_order_that_goes_on_or_has_served_is_not_warned_of() {
    for (lines, action) in [
        ("red army d3 patrol=a3,d3; red army d3", "1 attach all"),
        ("red army d3 sentry; red army d3 sentry", "1 attach all"),
        ("red army d3 load; red transport e3", "1 embark 2"),
        ("red army d3 go=a3 halted; red army d3", "1 attach 2"),
    ] {
        assert_eq!(at(lines).warning(action), "", "{lines}");
    }
}
