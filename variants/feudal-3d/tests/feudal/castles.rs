//! FE-16 to FE-20.

use crate::with;

#[test]
fn fe_16_allows_the_keep_from_its_green_in_a_later_turn() {
    let play = with("..... N....", "", "brown duke c2/c1");
    assert_eq!(play.after("a1-"), "a2 b1 b2 c1");
    let inside = play.play("a1-c1, end, end, c1-c2");
    assert_eq!(inside.letters("c2"), "N");
    assert_eq!(inside.play("end, end").after("c2-"), "c1");
    assert_eq!(with("Ii", "", "fallen b1/a1").play("a1-b1").letters("b1"), "I");
    assert_eq!(with("A..", "", "brown duke c1/b1").play("a1-b1").letters("b1"), "A");
}

#[test]
fn fe_16_forbids_other_ways_in_and_the_wrong_men() {
    let play = with("N.... N....", "", "brown duke c2/c1");
    play.refuses("a1-d1", "FE-16");
    play.refuses("a2-c2", "FE-16");
    play.play("a1-c1").refuses("c1-c2", "FE-6");
    with("A.", "", "brown duke b1/a1").refuses("a1-b1", "FE-16");
    with("... S..", "", "brown duke c2/c1").refuses("a1-c2", "FE-16");
    with("A..", "", "blue duke c1/b1").refuses("a1-b1", "FE-16");
    with("Ip", "", "brown king b1/a1").refuses("a1-b1", "FE-14");
}

#[test]
fn fe_17_allows_the_army_to_fight_on_and_the_castle_to_fall_later() {
    let play = with("..i.. Nd...", "", "brown duke e2/e1 Ic2").play("a1-b1, end, c2-d2, end");
    play.has_line("brown duke e2/e1 Id2");
    assert_eq!(play.play("b1-e1, end, d2-c2, end, e1-e2").letters("c2"), "I");
}

#[test]
fn fe_17_forbids_taking_prisoners_by_the_duke_s_death() {
    let play = with("..i.. Nd...", "", "brown duke e2/e1 Ic2").play("a1-b1");
    assert!(play.refusal("c2-c1").contains("is Brown's"));
}

#[test]
fn fe_18_allows_the_captor_the_whole_army_from_his_next_turn() {
    let play = with("d.n.x I....", "", "brown duke b1/a1 Nc2 prince Xe2").play("a1-b1");
    assert_eq!(play.letters("a2 c2 e2"), ".Nx");
    assert_eq!(play.play("end, e2-e1, end, c2-e2").letters("e2"), "N");
}

#[test]
fn fe_18_forbids_prisoners_to_act_at_once() {
    with("..n I..", "", "brown duke b1/a1 Nc2").play("a1-b1").refuses("c2-c1", "FE-6");
    with("..n I..", "", "blue duke b1/a1; brown duke Nc2").play("a1-b1").has_line("brown duke Nc2");
}

const CROSSED: &str = "blue duke e1/d1; brown duke b1/a1 Nc2";

#[test]
fn fe_19_allows_a_duke_s_prisoners_to_change_sides_again() {
    let play = with("..n.. I..x.", "", &format!("{CROSSED}; blue duke Ia1")).play("a1-b1");
    play.has_line("blue duke e1/d1 Nc2* Ib1*");
    assert_eq!(play.play("end, d1-e1").letters("c2 b1"), "ni");
}

#[test]
fn fe_19_forbids_that_for_another_army_s_prisoners() {
    let play = with("..n.. I..x.", "", &format!("{CROSSED}; blue prince Ia1")).play("a1-b1");
    play.has_line("blue prince Nc2* Ib1*");
    assert_eq!(play.play("end, d1-e1").letters("c2 b1"), "NI");
}

#[test]
fn fe_20_allows_anyone_into_a_fallen_castle_by_its_green() {
    let play = with("A.... I...n", "", "fallen b1/b2; blue duke Ia1");
    assert_eq!(play.play("a2-b2").letters("b2"), "A");
    play.refuses("a1-b1", "FE-16");
}

#[test]
fn fe_20_forbids_a_second_fall_and_a_win_by_a_prisoner() {
    let retaken = with(".x. I..", "", "brown duke b1/a1; blue duke Ia1 Nc2")
        .play("a1-b1, end, b2-a1, end, c2-c1, end, a1-b1");
    retaken.has_line("blue duke Nc1");
    let play = with("... I..", "", "brown king c2/c1 duke b1/a1 Ic2").play("a1-b1");
    assert_eq!((play.letters("c2"), play.result()), (".".to_owned(), "goes on".to_owned()));
}
