//! FE-33 to FE-38.

use crate::{on, with};

const HELD: &str = "brown king Ic2";

#[test]
fn fe_33_allows_crossing_stopping_and_a_squire_s_leap() {
    assert_eq!(on("..~.. I.=.. ..~..").after("a2-"), "a1 a3 b1 b2 b3 c2 d2 e2");
    assert_eq!(with("..v.. ..=.. .Xv..", "..b.. ..... ..b..", "").play("b1-d3").letters("d3"), "X");
    assert_eq!(with("..~.. .S=.. ..~..", "", HELD).after("b2-"), "d1 d3");
}

#[test]
fn fe_33_forbids_passing_a_defender_and_climbing_on_from_the_side() {
    with("..~.. I.=.. ..~..", "", HELD).refuses("a2-d2", "FE-33");
    with("..v.. ..=.. ..v..", "..a.. ..... ..a..", "blue king Ic1").refuses("c1-c2", "FE-33");
    with("..v.. ..=.. ..v..", "..a.. ..... ..a..", "blue king Ic2").refuses("c2-c3", "FE-33");
}

#[test]
fn fe_34_allows_the_next_cell_then_a_choice_then_the_way_back() {
    let play = with("..~.. I.=.. ..~..", "", HELD).play("a2-c2");
    assert_eq!(play.letters("a2 c2 d2"), "..I");
    play.has_line("down brown c2");
    assert_eq!(with("..~.. I.=x. ..~..", "", HELD).after("a2-c2-"), "d1 d3");
    assert_eq!(with("..~~. ..=.. .X~..", "", HELD).after("b1-c2-"), "d1 d2");
    assert_eq!(with("S.~.. ..=.. ..~x.", "", HELD).after("a3-c2-"), "d2 d3");
    assert_eq!(with("..~x. I.=X. ..~..", "", HELD).play("a2-c2").letters("d1"), "I");
    assert_eq!(with("..~x. I.=x. ..~~.", "", HELD).play("a2-c2").letters("a2 c2 d2 d3"), "I.xx");
    assert_eq!(with("..~.. XD=.. ..~..", "", HELD).play("a2-b2-c2").letters("a2 b2 d2"), ".DX");
}

#[test]
fn fe_34_forbids_a_landing_that_takes_or_strays() {
    with("..~.. I.=.. ..~..", "", HELD).refuses("a2-c2-d1", "FE-34");
    for text in ["a2-c2", "a2-c2-d2", "a2-c2-b1", "a2-c2-e2"] {
        with("..~.. I.=x. ..~..", "", HELD).refuses(text, "FE-34");
    }
}

#[test]
fn fe_35_allows_a_crossing_after_a_shot() {
    assert_eq!(with(".A~.. I.=.. ..~..", "", HELD).play("b3*c2, a2-e2").letters("e2"), "I");
}

#[test]
fn fe_35_forbids_rebuilding_what_has_not_fallen() {
    with(".A~.. I.=.. I.~..", "", HELD).play("b3*c2").refuses("rebuild c2 a2 a1", "FE-36");
}

#[test]
fn fe_36_allows_what_water_allows() {
    assert_eq!(with("..~.. .S=.. ..~..", "", "down brown c2").after("b2-"), "d1 d3");
    assert_eq!(with("..v.. .A=i. ..v..", "..b.. ..... ..b..", "down brown c2").after("b2*"), "d2");
}

#[test]
fn fe_36_forbids_the_gap() {
    let play = with("S.~.. I.=.. ..~..", "", "down brown c2");
    for text in ["a2-c2", "a2-d2", "a3-c2"] {
        play.refuses(text, "FE-36");
    }
    with("..v.. .S=.. ..v..", "..a.. ..... ..a..", "down brown c2").refuses("b2-d3", "FE-36");
}

#[test]
fn fe_37_allows_any_plain_man_to_be_given_up_even_one_in_the_way() {
    let play = with("S.~.. NX=.. D.~..", "", "down blue c2");
    assert_eq!(play.after("rebuild c2 "), "a2 b2 a3 a2 a3 b2 b2 a2 b2 a3");
    let rebuilt = play.play("rebuild c2 a2 b2");
    assert_eq!(rebuilt.letters("a2 b2 c2"), "..N");
    rebuilt.refuses("c2-d2", "FE-6");
    assert!(!rebuilt.position().contains("down"));
}

#[test]
fn fe_37_forbids_royals_spent_men_and_men_who_cannot_get_there() {
    let play = with("S.~.. NX=.. D.~..", "", "down blue c2");
    for text in [
        "rebuild c2 b2 a1",
        "rebuild c2 a2 a3",
        "rebuild c2 a1 a3",
        "rebuild c2 b2 b2",
        "rebuild c2 b2",
    ] {
        play.refuses(text, "FE-37");
    }
    play.play("a2-b3").refuses("rebuild c2 b2 b3", "FE-6");
}

#[test]
fn fe_38_allows_three_in_a_line_and_leaves_the_third_unspent() {
    let play = with("...~.. IDA=p. ...~..", "", "down brown d2").play("rebuild d2 c2");
    assert_eq!(play.letters("a2 b2 c2 d2 e2"), "I...D");
    assert_eq!(play.play("a2-d2").letters("d2"), "I");
    play.refuses("e2-f2", "FE-6");
    let slanting = with("...~. ...=. ..X~. .A.~. N..~.", "", "down brown d4");
    assert_eq!(slanting.play("rebuild d4 c3").letters("e5"), "A");
}

#[test]
fn fe_38_forbids_the_wrong_men_and_a_blocked_landing() {
    for row in [
        "I.I=..", ".II=..", "IID=..", "IKI=..", "AII=..", "IXI=..", "IIS=..", "III=I.", "III=p.",
        "IAI=i.", "iII=..",
    ] {
        with(&format!("...~.. {row} ...~.."), "", "down brown d2")
            .refuses("rebuild d2 c2", "FE-38");
    }
    with("...~.. III=.. ...~..", "", "down brown d2; blue king Ia2*")
        .refuses("rebuild d2 c2", "FE-38");
    with("....~.. .III=.. ....~..", "....... .22.... .......", "down brown e2")
        .refuses("rebuild e2 d2", "FE-38");
    with("....~.. .III=.. ....~..", "", "down brown e2; blue duke b2/a2")
        .refuses("rebuild e2 d2", "FE-38");
    with("...~.. III=.. ...~..", "", "down brown d2").refuses("rebuild d2 c2 a2", "FE-38");
}
