//! The scenes that John Cartan's letter describes.

use crate::{BLUE, RED, assert_frequency, at};

#[test]
fn a_stack_of_four_is_peeled_to_nothing() {
    let table = at("red infantry b3; red infantry b2; blue infantry c3; blue army c3; \
                    blue ranger c3; blue spy c3 with=3");
    assert_eq!(table.sees(RED, "c3"), "i");
    let table = table.lucky("1 attack c3", "destroys the infantry");
    assert_eq!(table.sees(RED, "c3"), "a");
    let table = table.lucky("1 attack c3", "destroys the army");
    assert_eq!((table.sees(RED, "c3"), table.sees(BLUE, "c3")), (String::new(), "yr".into()));
    assert_eq!(table.forbids("2 attack c3"), "AL-10");

    let table = table.play("2 move c3");
    assert_eq!((table.piece(2), table.sees(RED, "c3")), ("b2 spent=2".into(), "r".into()));
    assert!(table.allows("2 attack c3"));
}

#[test]
fn a_ranger_in_flight_is_told_how_to_jump() {
    let table = at("red bomber c2 aloft; red ranger c2 in=1");
    for line in ["2 disembark", "2 detach"] {
        assert!(table.clone().attempt(line).unwrap_err().to_string().contains("`drop`"), "{line}");
    }
    assert!(table.allows("2 jump") && table.allows("2 parachute"));
}

#[test]
fn a_parachutist_is_exposed_for_one_day() {
    let table = at("red bomber a5; red ranger a4; red spy a4 with=2; blue infantry a2")
        .play("2 embark 1; 1 move b4; 1 move c3")
        .lucky("2 drop", "comes down at c3");
    assert_eq!(table.forbids("2 move b3"), "AL-19");
    let table = table.play("1 move d4; end");
    assert_eq!(table.sees(BLUE, "c3"), "");
    let table = table.play("1 move b3");
    assert_eq!(table.sees(BLUE, "c3"), "R");
    assert_eq!(table.step("1", "1 attack c3").preview.unwrap(), "Infantry 1 wins 67%");

    let table = table.play("end");
    assert_eq!(table.sees(BLUE, "c3"), "");
    assert_eq!(table.play("2 move c4").sees(RED, "c4"), "YR");
}

#[test]
fn a_parachutist_scatters_evenly_and_drowns_on_water() {
    // Of the nine squares, one is a mountain and three are sea.
    let table = at("red bomber d2 aloft; red ranger d2 in=1; red spy d2 in=1 with=2");
    assert_frequency(&table, "2 drop", "drowns", 3.0 / 8.0);
    assert_frequency(&table, "2 drop", "comes down at c3", 1.0 / 8.0);
    assert_eq!(table.step("2", "2 drop").preview.unwrap(), "37% risk");
    let table = table.lucky("2 drop", "drowns");
    assert_eq!([table.piece(1), table.piece(2), table.piece(3)], ["d2 aloft", "", ""]);
}

#[test]
fn an_engineer_rescues_a_downed_helicopter() {
    let table = at("red helicopter b3 aloft fuel=1; red engineer b2").play("1 move c3");
    assert_eq!(table.forbids("1 move b3"), "AL-23");
    let table = table.play("2 move c3; 2 build dump").days(2);
    assert_eq!(table.sees(RED, "c3"), "EH");
    assert_eq!(table.forbids("1 move b3"), "AL-23");
    let table = table.days(1).play("1 move b4");
    assert_eq!(table.piece(1), "b4 aloft fuel=9 spent=2 steps=1");
    assert!(!table.position().contains("red dump"));
}

#[test]
fn on_a_road_the_fuel_goes_into_the_helicopter_alone() {
    let table =
        at("map R:.B; red helicopter b1 fuel=4; red engineer b1").play("2 build dump").days(2);
    assert_eq!(table.piece(1), "b1");
    assert!(table.position().contains("R:.B") && !table.position().contains("dump"));
}

#[test]
fn a_strait_of_two_is_bridged_from_both_shores() {
    let table = at("red engineer d3; red engineer g3; red army c3").play("1 move e3");
    assert_eq!(table.forbids("1 move f3"), "AL-27");
    let table = table.play("1 build bridge").days(3);
    assert_eq!(table.forbids("1 move f3"), "AL-27");
    let table = table.play("2 move f3; 2 build bridge").days(3);
    let table = table.play("3 move d3; 3 move e3").days(1).play("3 move f3; 3 move g3");
    assert_eq!(table.sees(RED, "g3"), "A");
}

#[test]
fn a_bridge_has_no_third_square() {
    let table = at("map R.=~=.B; red knows all; red engineer c1; red engineer e1");
    assert_eq!([table.forbids("1 move d1"), table.forbids("2 move d1")], ["AL-27"; 2]);
}

#[test]
fn a_canal_makes_a_port() {
    let table = at("map ....B .R.~~ .....; red engineer c2").play("1 build canal").days(14);
    assert_eq!(table.forbids("b2 build destroyer"), "AL-3");
    let table = table.days(1).play("b2 build destroyer; 1 move c1").days(8);
    assert_eq!(table.play("2 move c2; 2 move d2").sees(RED, "d2"), "D");
}

#[test]
fn a_canal_waits_for_the_square_to_be_clear() {
    let table = at("red engineer b4 builds=canal done=14; red army b4").days(3);
    assert!(!table.heard(RED, "finishes"));
    assert!(table.play("2 move b3").days(1).heard(RED, "finishes its canal"));
}

#[test]
fn a_mine_takes_its_bridge_and_all_on_it() {
    let table = at("map R..=..B; red engineer d1; blue infantry f1; blue army f1 with=1");
    let table = table.play("1 build mine").days(2).play("1 move c1; end; 1 move e1; 1 move d1");
    assert!(
        table.heard(BLUE, "Infantry 1 is destroyed by a mine")
            && table.heard(BLUE, "Army 2 drowns")
    );
    assert!(table.position().contains("R..~..B") && !table.position().contains("mine"));
}

#[test]
fn a_fighter_under_nine_enemies_fights_from_its_deck() {
    let lines =
        format!("red carrier e3; red fighter e3 in=1{}", "; blue fighter e3 aloft".repeat(9));
    let table = at(&lines);
    assert_eq!([table.forbids("2 take-off"), table.forbids("2 move e4")], ["AL-9"; 2]);
    let table = table.lucky("2 attack e3", "destroys the fighter");
    assert_eq!(table.sees(BLUE, "e3"), format!("C{}", "f".repeat(8)));
    assert_eq!(table.piece(2), "e3 in=1 spent=2 attacks=1");
    assert!(table.play("1 move e4").allows("2 take-off"));
}
