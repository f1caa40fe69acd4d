//! FE-1 to FE-9.

use std::collections::BTreeSet;

use strata_feudal_3d::{Deployment, Options};
use strata_sdk::{Game, Seat, Secrets, Viewer};

use crate::{Play, on, small, with};

fn highlands() -> Play {
    Play::new(Options::default(), 1)
}

/// Blue's half has a ledge on a1, a clearing on f1, and an island on h3 with only a bridge to it.
fn deploying(lines: &str) -> Play {
    let land = "ground | levels
        ......... | .........
        ......... | .........
        ......... | .........
        ......... | .........
        ......... | .........
        ...__.... | .........
        ......~=~ | .........
        .:....~.~ | .........
        ....&&~~~ | .........
        ....&.&.^ | 2........";
    Play::at(small(), &format!("{land}\npath a3 a5; deploying; {lines}"))
}

const ALL_BUT_TWO: &str =
    "blue king c1/c2 Kc1 Ib2 Id2 Xb3 prince Nc3 Nd3 Ne3 If3 duke f4/e4 Df4 Ig5 Ia4 Ib4 Xc4";

#[test]
fn fe_1_allows_every_roster_within_the_quotas_and_no_other() {
    let kinds = ["knight", "axeman", "pikeman", "squire", "archer"];
    let cells: Vec<String> =
        ('c'..='m').flat_map(|column| (5..=7).map(move |row| format!("{column}{row}"))).collect();
    for (army, rosters) in [("king", 198), ("prince", 89), ("duke", 127)] {
        let quota = |kind| {
            let mut play = highlands();
            let placed = cells.iter().take_while(|cell| {
                let is_offered = play.steps(army).iter().any(|step| step.pick.word == kind);
                let text = format!("{army} {kind} {cell}");
                if is_offered {
                    play = play.play(&text);
                } else {
                    play.refuses(&text, "FE-1");
                }
                is_offered
            });
            placed.count()
        };
        let sums = kinds.map(quota).iter().fold(vec![0], |sums, &most| {
            sums.iter().flat_map(|sum| (0..=most).map(move |count| sum + count)).collect()
        });
        assert_eq!(sums.iter().filter(|&&sum| sum == 16).count(), rosters, "{army}");
    }
}

#[test]
fn fe_1_forbids_too_many_men_or_too_few() {
    let full = deploying(&format!("{ALL_BUT_TWO}; blue king Id1"));
    full.refuses("king squire b1", "FE-1");
    assert_eq!(full.refusal("confirm"), "FE-1: you have yet to place the prince");
    full.refuses("king prince b1", "FE-1");
    full.refuses("prince castle b1 b2", "FE-1");
    full.play("prince b1, lift d1").refuses("confirm", "FE-1");
    full.play("prince b1, confirm").has_line("confirmed blue");
}

#[test]
fn an_automatic_set_up_has_51_men_is_sound_and_differs_each_time() {
    for map in ["highlands", "marches", "grand"] {
        let mut options = Options::default();
        options.map = map.to_owned();
        let (mut play, mut seen) = (Play::new(options, 1), BTreeSet::new());
        for _ in 0..12 {
            play = play.play("auto");
            assert_eq!(play.actions(), ["confirm"]);
            let men = play.steps("").into_iter().filter(|step| step.pick.label.is_none());
            assert_eq!(men.count(), 51);
            assert!(seen.insert(play.position()));
        }
    }
}

#[test]
fn an_automatic_set_up_keeps_what_was_placed_unless_that_is_unsound() {
    let kept = highlands().play("king castle c1 c2, duke archer k6, auto");
    assert!(kept.position().contains("blue king c1/c2 ") && kept.letters("k6") == "A");
    let stranded = highlands().play("duke archer m15");
    assert!(stranded.steps("")[0].warning.is_some());
    assert_eq!(stranded.play("auto").actions(), ["confirm"]);
}

#[test]
fn fe_2_allows_both_to_deploy_at_once_and_shows_all_when_both_have_confirmed() {
    let men = |play: &Play, viewer| {
        play.game.scene(&play.game.view(&play.state, viewer), viewer).tokens.len()
    };
    let everyone = |play: &Play| {
        [Seat::FIRST.into(), Seat::SECOND.into(), Viewer::Spectator].map(|viewer| men(play, viewer))
    };
    let play =
        highlands().play_as(Seat::SECOND, "auto").play("king e1").play_as(Seat::SECOND, "confirm");
    assert_eq!(everyone(&play), [1, 51, 0]);
    assert_eq!(everyone(&play.play("auto, confirm")), [102; 3]);
}

#[test]
fn fe_2_forbids_the_other_half_and_changes_after_confirming() {
    highlands().refuses("king pikeman e25", "FE-2");
    highlands().play("king e24").refuses("e24-e25", "FE-2");
    let confirmed = highlands().play("auto, confirm");
    assert_eq!(confirmed.seat(), Seat::SECOND);
    confirmed.play("auto, confirm").refuses("auto", "FE-2");
}

#[test]
fn what_a_side_is_offered_depends_on_the_seed_and_not_on_the_other_side() {
    let busy = highlands().play_as(Seat::SECOND, "auto").play_as(Seat::SECOND, "auto");
    assert_eq!(busy.actions(), highlands().actions());
    assert_ne!(Play::new(Options::default(), 2).actions(), highlands().actions());
    assert!(highlands().actions()[0].starts_with("deploy king "));
}

#[test]
fn fe_3_allows_any_cell_that_a_man_may_stand_on() {
    let play = deploying("blue king c1/c2")
        .play("king pikeman b3, king archer e2, king squire c2, prince c1");
    assert_eq!(play.letters("b3 e2 c2 c1"), "IASP");
}

#[test]
fn fe_3_forbids_bridges_the_plain_and_the_wrong_men_in_a_castle() {
    let play = deploying("blue king c1/c2");
    for text in [
        "pikeman h4",
        "pikeman d5",
        "pikeman g4",
        "pikeman i1",
        "knight b3",
        "knight e2",
        "archer c1",
        "squire c1",
        "archer c2",
    ] {
        play.refuses(&format!("king {text}"), "FE-3");
    }
}

#[test]
fn fe_4_allows_a_castle_to_replace_forest_and_rough() {
    let play =
        deploying("").play("king castle e2 d2, duke castle b2 b3, king knight e2, duke knight b3");
    assert_eq!(play.letters("e2 b3"), "NN");
    assert_eq!(play.play("king castle c1 c2").letters("e2 b3"), ".N");
}

#[test]
fn fe_4_forbids_bad_sites() {
    let play = deploying("blue duke c1/c2");
    for site in [
        "b1 c2", "b1 b3", "a1 a2", "g4 f4", "a3 b3", "g5 f5", "i1 h1", "c5 d5", "b5 b6", "b2 c2",
        "c1 b1",
    ] {
        play.refuses(&format!("king castle {site}"), "FE-4");
    }
    assert_eq!(play.refusal("king castle a4"), "FE-4: no castle stands on a path");
}

#[test]
fn fe_5_allows_a_squire_anywhere_and_footmen_where_pikemen_can_get() {
    deploying(ALL_BUT_TWO)
        .play("king squire a1, prince d1, b2-f1, confirm")
        .has_line("confirmed blue");
}

#[test]
fn fe_5_forbids_what_the_enemy_could_not_get_at() {
    let play = deploying(ALL_BUT_TWO).play("king archer b1, prince d1");
    for (change, cause) in [
        ("b1-a1", "an enemy pikeman could not reach the archer on a1"),
        ("b1-h3", "an enemy pikeman could not reach the archer on h3"),
        ("d1-f1", "enemy riders could not reach the prince on f1"),
        ("king castle f1 g1", "enemy riders could not reach the king's green on g1"),
    ] {
        assert_eq!(play.play(change).refusal("confirm"), format!("FE-5: {cause}"));
    }
}

#[test]
fn fe_5_forbids_an_archer_behind_a_green_and_a_plateau_that_only_touches_the_other_half() {
    let army = "deploying; blue king Ka5 Ib5 Ic5 Id5 prince Ie5 If5 Ig5 Ih5 duke j1/j2 Dj4 Ie4 If4 Ig4 Ih4";
    let open = |rows| "..........\n".repeat(rows);
    let pocket = Play::at(small(), &format!("ground\n{}^^........\n&&........\n{army}", open(10)));
    let pocket = pocket.play("king castle c2 c1, prince c2, king archer a1");
    assert!(pocket.refusal("confirm").ends_with("the archer on a1 only over a green"));
    pocket.play("king pikeman a1, confirm").has_line("confirmed blue");

    let levels = format!("{}3.........\n{}{}", open(5), "333.......\n".repeat(3), open(3));
    let plateau = Play::at(small(), &format!("ground\n{}levels\n{levels}{army}", open(12)));
    plateau.play("king castle b4 c4, prince b4, king archer j5").refuses("confirm", "FE-5");
}

#[test]
fn fe_6_allows_any_number_of_men_in_any_order_and_a_pass_when_none_can_act() {
    let play = on("... X.. I..").play("a2-b2, a1-a3, end");
    assert_eq!((play.letters("b2 a3"), play.seat()), ("XI".to_owned(), Seat::SECOND));
    assert_eq!(play.actions(), ["end"]);
    play.play("end, a3-a1").has_line("turn 2 blue");
}

#[test]
fn fe_6_forbids_a_second_act_and_an_empty_turn() {
    on("I..").refuses("end", "FE-6");
    on("I..").play("a1-b1").refuses("b1-c1", "FE-6");
}

#[test]
fn the_house_rule_ends_the_turn_at_its_limit() {
    let mut options = small();
    options.acts_per_turn = Some(2);
    let play = Play::at(options, "ground; k...; ....; KIII").play("b1-b2");
    assert_eq!([play.seat(), play.play("c1-c2").seat()], [Seat::FIRST, Seat::SECOND]);
}

#[test]
fn automatic_deployment_starts_in_battle_with_the_armies_asked_for() {
    let mut options = Options::default();
    (options.deployment, options.men_per_army) = (Deployment::Automatic, 5);
    let play = Play::new(options, 1);
    assert_eq!(
        play.game
            .scene(&play.game.view(&play.state, Viewer::Spectator), Viewer::Spectator)
            .tokens
            .len(),
        36
    );
    play.has_line("turn 1 blue");
}

#[test]
fn fe_7_allows_taking_or_not_and_a_king_in_danger() {
    let play = on("n.i. ^... K^.N");
    assert_eq!(play.play("a1-c3").letters("c3"), "K");
    assert_eq!(play.play("a1-b2, end").result(), "goes on");
}

#[test]
fn fe_7_forbids_bends_and_going_over_or_onto_one_s_own_men() {
    let play = on("i... I... N...");
    for text in ["a1-a2", "a1-a3", "a1-c2", "a1-a1"] {
        play.refuses(text, "FE-7");
    }
}

#[test]
fn fe_8_allows_both_ways_to_win() {
    assert_eq!(
        with("k.. I..", "", "brown king b1/a1 Ib1").play("a1-b1").result(),
        "blue: the king's castle taken"
    );
    assert_eq!(
        with("K.n P.n", "", "turn brown").play("c2-a2, c1-a1").result(),
        "brown: king and prince taken"
    );
}

#[test]
fn fe_8_forbids_a_win_by_less() {
    assert_eq!(with("kpd NNN", "", "").play("a1-a2, c1-c2").result(), "goes on");
    assert_eq!(with("kpd NNN", "", "").play("b1-b2").result(), "goes on");
    assert_eq!(with("k.. I..", "", "brown king c1/b1").play("a1-b1").result(), "goes on");
    assert_eq!(with("k.. I..", "", "blue king b1/a1").play("a1-b1").result(), "goes on");
}

#[test]
fn fe_9_allows_a_draw_after_fifty_quiet_turns_each() {
    let round = |play: Play, _| play.play("a1-b1, end, a3-b3, end, b1-a1, end, b3-a3, end");
    let play =
        (0..24).fold(on("i. .. I."), round).play("a1-b1, end, a3-b3, end, b1-a1, end, b3-a3");
    assert_eq!(
        [play.result(), play.play("end").result()],
        ["goes on", "drawn: fifty quiet turns each"]
    );
}

#[test]
fn fe_9_forbids_a_draw_after_progress() {
    let play = with(".~..i I=..I I~.I.", "", "quiet 100; down blue b2; brown duke d2/d1");
    for act in ["e2-e3", "d1-d2", "rebuild b2 a2 a1"] {
        assert_eq!(play.play(act).play("end").result(), "goes on", "{act}");
    }
}
