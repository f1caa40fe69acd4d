//! FE-10 to FE-15.

use crate::{on, with};

#[test]
fn fe_10_allows_the_king_two_cells_and_riders_any() {
    assert_eq!(on(".... .... .... K:&.").after("a1-"), "a2 a3 b1 b2 c1 c3");
    for rider in ['P', 'D', 'N'] {
        assert_eq!(
            on(&format!("{rider}{}", ".".repeat(25))).play("a1-z1").letters("z1"),
            rider.to_string()
        );
    }
}

#[test]
fn fe_10_forbids_the_king_a_third_cell() {
    on("K...").refuses("a1-d1", "FE-10");
}

/// Fourteen rows of fourteen cells, with `man` on a1.
fn square(man: char) -> crate::Play {
    on(&format!("{}{man}.............", ".............. ".repeat(13)))
}

#[test]
fn fe_11_allows_twelve_cells_one_way_and_one_the_other() {
    assert_eq!(square('X').after("a1-"), "a2 b1 b2 c3 d4 e5 f6 g7 h8 i9 j10 k11 l12 m13");
    assert_eq!(square('I').after("a1-").split(' ').count(), 25);
    assert_eq!(square('I').play("a1-m1").letters("m1"), "I");
}

#[test]
fn fe_11_forbids_more() {
    for (man, text) in [('X', "a1-n14"), ('X', "a1-a3"), ('I', "a1-a14"), ('I', "a1-c3")] {
        square(man).refuses(text, "FE-11");
    }
}

#[test]
fn fe_12_allows_a_leap_over_men_greens_bridges_water_and_halts() {
    assert_eq!(
        with(".i... ..i.. .~S_. ..... .....", "", "blue duke b2/c2").after("c3-"),
        "a2 a4 b1 b5 d1 d5 e2 e4"
    );
    assert_eq!(with(".~. S=. .~.", "", "brown king Ib2").after("a2-"), "c1 c3");
    assert_eq!(on("..& S&. ...").after("a2-"), "c3");
    assert_eq!(with("... &&. ...", "", "blue king Sa2").after("a2-"), "c1 c3");
    assert_eq!(with("..v Sv. ...", "..a .a. ...", "").after("a2-"), "c3");
}

#[test]
fn fe_12_forbids_a_leap_over_mountains_keeps_and_foreign_terrain() {
    on("... S^.").refuses("a1-c2", "FE-21");
    with("... S..", "", "blue duke b1/b2").refuses("a1-c2", "FE-12");
    on("... S&.").refuses("a1-c2", "FE-12");
    with("... Sv.", "... .a.", "").refuses("a1-c2", "FE-12");
    on("... S..").refuses("a1-b1", "FE-12");
}

#[test]
fn fe_13_allows_a_walk_or_a_shot_over_own_men_and_greens() {
    assert_eq!(on("A.....").after("a1-"), "b1 c1 d1");
    let play = with(".... AP.i", "", "brown duke c2/c1").play("a1*d1");
    assert_eq!(play.letters("a1 d1"), "A.");
    play.refuses("a1-a2", "FE-6");
}

#[test]
fn fe_13_forbids_long_blocked_and_sheltered_shots() {
    on("A....").refuses("a1-e1", "FE-13");
    for ground in ["A...i", "A.i.i", "Ai.i.", "A^.i."] {
        let target = if ground.ends_with('i') { "a1*e1" } else { "a1*d1" };
        on(ground).refuses(target, "FE-13");
    }
    with(".... A..i", "", "brown duke b1/b2").refuses("a1*d1", "FE-13");
    with("A..i", "", "brown duke d1/c1").refuses("a1*d1", "FE-13");
    assert_eq!(on("A.i").after("a1-"), "b1");
}

#[test]
fn fe_14_allows_any_rider_to_take_a_prince() {
    for rider in ["P", "D", "N"] {
        assert_eq!(on(&format!("{rider}.p")).play("a1-c1").letters("c1"), rider);
    }
}

#[test]
fn fe_14_forbids_footmen_and_arrows() {
    for man in ['K', 'I', 'X', 'A'] {
        on(&format!("{man}p")).refuses("a1-b1", "FE-14");
    }
    on("..p S..").refuses("a1-c2", "FE-14");
    on("Api").refuses("a1*c1", "FE-14");
}

#[test]
fn fe_15_allows_a_second_move_from_the_duke_which_spends_both() {
    let play = with("..... ...D. ..X.. ..... ....i", "", "blue prince Xc3");
    assert_eq!(play.after("c3-d4-"), "a1 b2 c4 c5 d3 d5 e3 e4 e5");
    play.play("c3-d4-e3").has_line("blue prince Xe3*");
    play.play("c3-d4-e3").refuses("d4-d5", "FE-6");
    assert_eq!(on("..D.. ..... X...i").play("a1-c3-e1").letters("a1 c3 e1"), ".DX");
}

#[test]
fn fe_15_allows_each_leg_its_own_halts() {
    let play = with("..... ..... ..D.. ..... X....", "....2 ...2. ..1.. ..... .....", "");
    assert_eq!(play.play("a1-c3-d4").letters("d4"), "X");
    play.refuses("a1-c3-e5", "FE-22");
}

#[test]
fn fe_15_forbids_returning_keeps_spent_men_and_others_than_axemen() {
    on("... XD.").refuses("a1-b1-a1", "FE-15");
    on("... XD.").refuses("a1-b1", "FE-15");
    on("... ID.").refuses("a1-b1-c1", "FE-15");
    on("... XD.").play("b1-b2").refuses("a1-b2-c1", "FE-15");
    with("... XD.", "", "brown duke c1/b1").refuses("a1-b1-c1", "FE-15");
    with("... XD.", "", "blue duke a1/b1").refuses("a1-b1-c1", "FE-15");
    with("... XD.", "", "blue duke b1/a1").refuses("a1-b1-a2", "FE-15");
    on("..D. .i.. X...").refuses("a1-c3-d3", "FE-7");
}
