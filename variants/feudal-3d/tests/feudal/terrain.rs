//! FE-21 to FE-32.

use strata_sdk::Cue;

use crate::{on, with};

#[test]
fn fe_21_allows_footmen_over_rough_ground() {
    assert_eq!(on("I::.^.").after("a1-"), "b1 c1 d1");
}

#[test]
fn fe_21_forbids_mountains_to_all_and_rough_to_riders() {
    for (ground, text) in [("I^.", "a1-b1"), ("I^.", "a1-c1"), ("N:.", "a1-b1"), ("N:.", "a1-c1")] {
        on(ground).refuses(text, "FE-21");
    }
}

#[test]
fn fe_22_allows_a_capture_on_the_new_level_and_no_halt_down_to_the_main_one() {
    assert_eq!(with("N.i", "..1", "").play("a1-c1").letters("c1"), "N");
    assert_eq!(with("N....", "11...", "").after("a1-"), "b1 c1 d1 e1");
}

#[test]
fn fe_22_forbids_going_on_after_any_other_change_of_level() {
    for levels in ["..11", "2211", "..aa", "aa..", "1122"] {
        with("N...", levels, "").refuses("a1-d1", "FE-22");
    }
    // Off its path, a stair of one sheet counts as a level.
    with("... ... N.. ...", ".1. ./. ./. ...", "path b1 b4").refuses("a2-c2", "FE-22");
}

#[test]
fn a_step_says_where_a_move_must_halt_and_why() {
    let steps = with("N...", "..11", "").steps("a1");
    assert_eq!(steps.iter().map(|step| step.cue).collect::<Vec<_>>(), [None, Some(Cue::Halt)]);
    assert_eq!(
        steps[1].preview.as_deref(),
        Some("must halt: a man halts on the first cell of a new level (FE-22)")
    );
    assert_eq!(on("A.i").steps("a1")[1].cue, Some(Cue::Shot));
    assert_eq!(on("I..i").steps("a1")[0].preview.as_deref(), Some("within Brown's reach"));
}

#[test]
fn each_enemy_shows_his_own_reach() {
    let tokens = on("I..i^.n.").tokens();
    let reach = |letter| {
        let token = tokens.iter().find(|token| token.letter == letter).unwrap();
        token.reach.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([reach('i'), reach('n'), reach('I')], ["a1 b1 c1", "f1 h1", ""]);
}

#[test]
fn fe_23_allows_a_squire_two_levels_up_or_down() {
    for levels in ["..2 .2.", "..2 ...", "... 22.", "..2 .1.", "... .2."] {
        assert_eq!(with("... S..", levels, "").play("a1-c2").letters("c2"), "S");
    }
}

#[test]
fn fe_23_forbids_cliffs_to_others_and_three_levels_to_a_squire() {
    with("I.", ".2", "").refuses("a1-b1", "FE-23");
    with("N.", "2.", "").refuses("a1-b1", "FE-23");
    for levels in ["..3 .1.", "..1 .3.", "... 13.", "... 32."] {
        with("... S..", levels, "").refuses("a1-c2", "FE-23");
    }
}

#[test]
fn fe_24_allows_a_rider_three_cells_past_the_rim_and_a_path_any() {
    assert_eq!(on("N._____").after("a1-"), "b1 c1 d1 e1");
    assert_eq!(with("_______", "", "blue king Ia1").after("a1-"), "b1 c1 d1 e1 f1 g1");
    assert_eq!(with("I.____.", "", "path b1 c1").after("a1-"), "b1 c1 d1 e1 f1 g1");
    assert_eq!(with("N_____", "1.....", "").after("a1-"), "b1 c1 d1");
}

#[test]
fn fe_24_forbids_more_even_after_a_second_crossing() {
    on("I__").refuses("a1-c1", "FE-24");
    with("_...", "", "blue king Ia1").refuses("a1-c1", "FE-24");
    with("__....", "", "blue king Na1").refuses("a1-f1", "FE-24");
    on("N__....").refuses("a1-e1", "FE-24");
}

#[test]
fn fe_25_allows_riders_and_arrows_along_a_path_in_a_forest() {
    assert_eq!(with("N&&.", "", "path b1 c1").after("a1-"), "b1 c1 d1");
    assert_eq!(with("A&&", "", "path b1 c1; brown king Ic1").after("a1*"), "c1");
    assert_eq!(with("I&&.", "", "path b1 c1").after("a1-"), "b1 c1 d1");
}

#[test]
fn fe_25_forbids_riders_the_trees() {
    on("N&").refuses("a1-b1", "FE-25");
    with("N&", "", "brown king Ib1").refuses("a1-b1", "FE-25");
}

#[test]
fn fe_26_allows_a_move_within_or_out_of_a_forest() {
    assert_eq!(on("I&&.").after("a1-"), "b1 c1");
    assert_eq!(with("&&.&&.", "", "blue king Ia1").after("a1-"), "b1 c1 d1 e1");
}

#[test]
fn fe_26_forbids_a_move_through_one_or_on_to_its_path() {
    on("I&.&").refuses("a1-d1", "FE-26");
    with(".&&& I&&&", "", "path c1 c2").refuses("a1-c1", "FE-26");
}

#[test]
fn fe_27_allows_a_shot_out_of_the_archer_s_own_forest() {
    assert_eq!(with("&&&i", "", "blue king Aa1").after("a1*"), "d1");
}

#[test]
fn fe_27_forbids_a_shot_into_or_through_forest() {
    on("A&i").refuses("a1*c1", "FE-27");
    with("&&", "", "blue king Aa1; brown king Ib1").refuses("a1*b1", "FE-27");
    with("&.&i", "", "blue king Aa1").refuses("a1*d1", "FE-27");
}

#[test]
fn fe_28_allows_a_straight_move_up_or_down_a_path() {
    assert_eq!(with("N......", "../2/44", "path b1 f1").after("a1-"), "b1 c1 d1 e1 f1 g1");
    assert_eq!(with("I...", "3211", "path a1 c1").after("a1-"), "b1 c1 d1");
}

#[test]
fn fe_28_forbids_corners_and_short_cuts() {
    let play = with("... N..", ".11 ./1", "path a1 c1 c2");
    play.refuses("a1-c2", "FE-28");
    play.refuses("a1-c1-c2", "FE-28");
    with("... ... N..", "..1 .1. .1.", "path a1 b1 b2 c3").refuses("a1-c3", "FE-22");
}

const WINDING: &str = "golden a1 d1 d3 a3";

#[test]
fn fe_29_allows_the_king_any_empty_cell_of_a_golden_path() {
    assert_eq!(with(".... ^^^. K...", "", WINDING).after("a1-"), "a3 b1 b3 c1 c3 d1 d2 d3");
    assert_eq!(with(".... ^^^. .Ki.", "", WINDING).after("b1-"), "a1 c1");
}

#[test]
fn fe_29_forbids_passing_taking_and_other_men() {
    with(".... ^^^I K...", "", WINDING).refuses("a1-d3", "FE-29");
    with(".... ^^^. K..i", "", WINDING).refuses("a1-d1", "FE-29");
    with(".... ^^^. N...", "", WINDING).refuses("a1-d3", "FE-29");
    with(".... ^^^. K...", "", "path a1 d1 d3").refuses("a1-d1", "FE-10");
}

#[test]
fn fe_30_allows_a_squire_and_arrows_over_water() {
    assert_eq!(with("... S~.", "... .5.", "").after("a1-"), "c2");
    assert_eq!(on("A~~i").after("a1*"), "d1");
    assert_eq!(with("Avvi", ".cc.", "").after("a1*"), "d1");
}

#[test]
fn fe_30_forbids_stopping_in_water_or_wading() {
    on("..~ S..").refuses("a1-c2", "FE-30");
    on("I~.").refuses("a1-b1", "FE-30");
    on("N~.").refuses("a1-c1", "FE-30");
}

#[test]
fn fe_31_allows_a_crossing_down_and_up_again() {
    assert_eq!(with("Nv..", ".a..", "").play("a1-b1, end, end, b1-c1").letters("c1"), "N");
    assert_eq!(with("Nvvv.", "./b/.", "path a1 e1").play("a1-e1").letters("e1"), "N");
}

#[test]
fn fe_31_forbids_a_jump() {
    with("Nv.", ".a.", "").refuses("a1-c1", "FE-22");
    with("Nv.", ".b.", "").refuses("a1-c1", "FE-31");
}

#[test]
fn fe_32_allows_one_level_up_three_down_and_a_shot_over_a_lower_enemy() {
    for levels in ["...1", "3...", "322.", "1..1", "1111"] {
        assert_eq!(with("A..i", levels, "").after("a1*"), "d1", "{levels}");
    }
    assert_eq!(with("Aipi", "1..1", "").after("a1*"), "b1 d1");
}

#[test]
fn fe_32_forbids_more_and_shots_from_behind_an_edge() {
    for levels in ["...2", "4...", "11..", "..11", ".1..", "12.."] {
        with("A..i", levels, "").refuses("a1*d1", "FE-32");
    }
    with("Ai.i", "1...", "").refuses("a1*d1", "FE-13");
}
