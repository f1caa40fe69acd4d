//! Where two rules meet.

use strata_sdk::{Game, Secrets};

use crate::{BLUE, RED, at};

const PLAIN: &str =
    "map R..........B ............ ............; red knows all; red city a3 builds=army";
const OCEAN: &str =
    "map R~~~~~~~~~~~~~~~~~~~~~~B ~~~~~~~~~~~~~~~~~~~~~~~~; red knows all; red city a2 builds=army";

#[test]
fn an_old_mark_does_not_make_an_enemy_old_news() {
    let lines = "day 8 red; red army b2; blue army d3; red saw surface d3 kind=army day=1";
    let table = at(&format!("{PLAIN}; {lines}")).play("1 go h2");
    assert!(table.piece(1).contains("halted") && table.heard(RED, "Enemy army at d3"));
}

#[test]
fn a_flight_goes_on_when_its_leader_is_lost() {
    let guns = "blue anti-aircraft e3; blue anti-aircraft e2";
    let flight = "red fighter f3 aloft fuel=5 go=a3; red fighter f3 aloft fuel=5 with=1";
    let table = at(&format!("{PLAIN}; {guns}; {flight}"));
    let mut ends = table.trials(60, "end");
    let bereft = ends.find(|end| end.piece(1).is_empty() && !end.heard(RED, "Fighter 2 is shot"));
    assert!(bereft.unwrap().piece(2).starts_with("a3"));
}

#[test]
fn a_carrier_does_not_sail_from_under_its_aircraft() {
    let aircraft = "red fighter t1 aloft fuel=4; red fighter v1 aloft fuel=2 go=t1";
    let table = at(&format!("{OCEAN}; red carrier t1 go=b1; {aircraft}")).play("end");
    assert!(
        [2, 3].iter().all(|&id| table.piece(id).starts_with("q1 in=1")),
        "{}",
        table.position()
    );
}

#[test]
fn a_carrier_is_warned_before_it_sails_out_of_an_aircrafts_reach() {
    let warns = |pieces: &str, words, action| {
        let warning = at(&format!("{OCEAN}; {pieces}")).step(words, action).warning;
        warning.is_some_and(|text| text.contains("too little to follow the carrier"))
    };
    let low = "red carrier m1; red fighter p1 aloft fuel=3";
    assert!(warns(low, "1", "1 move l1") && !warns(low, "1", "1 move m2"));
    assert!(warns(low, "1 go b1", "1 go b1") && !warns(low, "1 go w1", "1 go w1"));
    // Not if the aircraft has another deck, is lost anyway, or could never land on this one.
    for pieces in [
        &format!("{low}; red carrier m1"),
        "red carrier m1; red fighter p1 aloft fuel=2",
        "red carrier m1; red bomber p1 aloft fuel=3",
    ] {
        assert!(!warns(pieces, "1", "1 move l1"), "{pieces}");
    }
}

#[test]
fn the_end_of_the_day_warns_of_aircraft_that_it_would_cost() {
    for doomed in [
        format!("{OCEAN}; red fighter w1 aloft fuel=4 go=t1"),
        format!("{PLAIN}; red helicopter f2 aloft fuel=3; red mine f2"),
    ] {
        assert!(
            at(&doomed)
                .step("", "end")
                .warning
                .is_some_and(|text| text.contains("nowhere to land"))
        );
    }
}

#[test]
fn home_is_a_port_that_can_be_reached() {
    let table = at("map ~.R~. ~.... ~...B ~.... ~R...; red knows all; red destroyer a5");
    assert!(table.play("1 home").piece(1).starts_with("b1"));
}

#[test]
fn a_ranger_marches_boards_and_jumps_in_one_day() {
    let table = at(&format!("{PLAIN}; red ranger c3; red bomber a3"));
    assert!(
        table.play("1 move b3; 1 move a3; 1 embark 2; 2 move b2; 1 drop").heard(RED, "comes down")
    );
}

#[test]
fn a_shell_never_misses_a_grounded_helicopter() {
    let table = at(&format!("{PLAIN}; red artillery b2; blue helicopter c2"));
    assert!(table.trials(30, "1 shell c2").all(|table| table.sees(RED, "c2").is_empty()));
}

#[test]
fn a_helicopter_is_no_stepping_stone_over_a_mountain() {
    assert_eq!(at("red infantry d1; red helicopter c1").forbids("1 embark 2"), "AL-21");
}

#[test]
fn a_battery_that_is_blown_up_is_not_enlarged_into_a_new_one() {
    let lines = "red battery c2 facing=e; red engineer c2; blue ranger d2; blue charge d2 in=1";
    let table =
        at(&format!("{PLAIN}; {lines}")).play("1 build battery; end; 1 demolish c2; end").days(6);
    assert!(!table.position().contains("red battery"));
}

#[test]
fn an_onlooker_cannot_count_a_stack_as_it_falls() {
    let fighters = "red fighter f2 aloft fuel=1; ".repeat(3);
    let table = at(&format!("{PLAIN}; {fighters} blue infantry f1")).play("end");
    assert_eq!(table.log(BLUE).iter().filter(|event| event.text.contains("is lost")).count(), 1);
}

#[test]
fn a_transport_can_be_told_to_take_a_city() {
    let table = at("map R~O~B; red transport b1; red infantry b1 in=1; red army b1 in=1");
    assert!(table.play("1 c1").heard(RED, "Army 3 captures"));
}

#[test]
fn to_attach_to_a_member_is_to_attach_to_its_leader() {
    let table = at("red army b2; red infantry b2 with=1; red spy b2");
    let action =
        table.game.read_action(&table.game.view(&table.state, RED.into()), RED, "3 attach 2");
    assert_eq!(table.game.write_action(&action.unwrap()), "3 attach 1");
}

#[test]
fn a_number_does_not_come_back_at_once() {
    let table = at("red city a5 builds=army done=3; red numbered 7; red army a2").days(1);
    assert!(table.heard(RED, "Army 8 is ready"));
    assert!(
        at("red city a5 builds=army done=3; red army a2 id=999")
            .days(1)
            .heard(RED, "Army 1 is ready")
    );
}
