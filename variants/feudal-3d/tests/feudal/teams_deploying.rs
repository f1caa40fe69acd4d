//! FE-42 and FE-46: a team's deployment.

use strata_sdk::Game;

use crate::Play;
use crate::teams::teams;

fn rolls(play: &Play, start: &str) -> Vec<String> {
    play.position().lines().filter(|line| line.starts_with(start)).map(Into::into).collect()
}

/// A deployment of six seats, on land that has these rows for Blue's half.
fn deploying(half: &str, lines: &str) -> Play {
    let far = "........;".repeat(half.split(';').count());
    Play::at(teams(3), &format!("ground; {far} {half}; deploying; {lines}"))
}

#[test]
fn auto_and_clear_touch_only_the_seat_s_own_command() {
    let start = Play::new(teams(2), 1);
    let duke = start.play_as(start.named("blue-duke"), "auto");
    assert_eq!(rolls(&duke, "blue").len(), 1);
    assert_eq!(duke.refusal("clear"), "nothing is placed yet");
    let both = duke.play("auto, auto");
    assert_eq!(rolls(&both, "blue").len(), 3);
    assert_eq!(rolls(&both, "blue duke"), rolls(&duke, "blue"));
    assert_eq!(both.play("clear").position(), duke.position());
    let seen =
        ["blue-king", "blue-duke", "brown-duke"].map(|name| both.scene_of(name).tokens.len());
    assert_eq!(seen, [15, 15, 0]);
}

#[test]
fn the_battle_begins_when_every_seat_has_confirmed() {
    let play = Play::new(teams(2), 1).play("auto, confirm, auto, confirm, auto, confirm");
    assert_eq!(play.to_act(), "brown-duke");
    assert_eq!(rolls(&play, "confirmed"), ["confirmed blue", "confirmed brown-king"]);
    assert_eq!(play.play("auto, confirm").tokens().len(), 30);
}

#[test]
fn a_team_mate_s_men_are_not_to_be_changed() {
    let play = Play::at(teams(3), "deploying; blue king Ia1 duke Nc3");
    for text in ["lift c3", "c3-c4", "a1-c3", "king pikeman c3"] {
        assert_eq!(play.refusal(text), "FE-42: the knight on c3 is Blue-duke's", "{text}");
    }
    for text in ["duke knight c4", "duke castle a2 a3"] {
        assert_eq!(play.refusal(text), "FE-42: the duke's army is Blue-duke's", "{text}");
    }
    play.refuses("deploy king Ka1 duke Nc4", "FE-42");
    play.refuses("deploy king Kc3", "FE-42");
    let words: Vec<String> = play.steps("").into_iter().map(|step| step.pick.word).collect();
    assert_eq!(words, ["clear", "auto", "king", "a1"]);
    assert!(play.steps("duke").is_empty() && play.steps("c3").is_empty());
}

#[test]
fn a_castle_neither_displaces_a_team_mate_nor_shuts_him_in() {
    let play = deploying("........; ........; ^.^.....; ^.^...&.", "blue prince Pb1 duke Ad3");
    assert_eq!(
        play.refusal("king castle d4 d3"),
        "FE-42: that would take Blue-duke's archer off d3"
    );
    for text in ["king castle b2 b3", "deploy king b2/b3"] {
        assert_eq!(
            play.refusal(text),
            "FE-42: that would shut Blue-prince in: enemy riders could not reach the prince on b1"
        );
    }
    assert!(play.steps("king castle b2").iter().all(|step| step.pick.word != "b3"));

    let lodger = play.play("king castle g1 g2").play_as(play.named("blue-prince"), "prince g1");
    assert_eq!(lodger.refusal("clear"), "FE-42: that would take Blue-prince's prince off g1");
    let again = lodger.play("auto, auto");
    assert!(rolls(&again, "blue king")[0].contains(" g1/"));
    again.has_line("blue prince Pg1");
}

#[test]
fn a_seat_with_no_room_sets_the_whole_side_up_afresh() {
    // Castles can stand only in the first row.
    let paths = "path a2 h2 h3 a3 a4 h4; blue prince Pb1 Nd1 Nf1 Nh1 Na2; confirmed blue-prince";
    let play = deploying("........; ........; ........; ........", paths);
    let auto = play.steps("").into_iter().find(|step| step.pick.word == "auto").unwrap();
    assert!(auto.warning.unwrap().contains("afresh"));
    let afresh = play.play(&auto.action.unwrap());
    assert_eq!(afresh.tokens().len(), 15);
    assert!(afresh.to_act().contains("blue-prince"));
    let seats = ["blue-king", "blue-prince", "blue-duke"].map(|name| afresh.named(name));
    seats
        .into_iter()
        .fold(afresh, |play, seat| play.play_as(seat, "confirm"))
        .has_line("confirmed blue");
}

#[test]
fn a_team_mate_finishes_the_deployment_of_a_seat_that_resigns() {
    let confirmed = Play::new(teams(3), 1).play("auto, confirm");
    let play = confirmed.resign("blue-duke");
    assert_eq!((play.out(), play.seat()), ("blue-duke".to_owned(), play.named("blue-king")));
    assert_eq!(play.refusal("king a1"), "FE-42: the king's army is confirmed, and final");
    let done = play.play("auto, confirm");
    assert_eq!(rolls(&done, "blue king"), rolls(&confirmed, "blue king"));
    assert_eq!(rolls(&done, "confirmed"), ["confirmed blue-king", "confirmed blue-duke"]);
    assert!(!done.game.status(&done.state).seats().contains(done.named("blue-king")));
}
