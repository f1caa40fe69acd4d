//! Typed actions and position texts.

use strata_feudal_3d::{Feudal, Options};
use strata_sdk::{Dice, Game, Secrets, Seed};

use crate::{Play, on, small};

#[test]
fn an_act_has_many_spellings() {
    let play = on("..i N..");
    let by_hand = play.play("a1-b1, end, c2-c1, end");
    for text in ["b1 c1", "b1c1", "B1-C1", "b1xc1", " b1 - c1 "] {
        assert_eq!(by_hand.play(text).position(), by_hand.play("b1-c1").position(), "{text}");
    }
    assert_eq!(on("A.i").play("a1-c1").position(), on("A.i").play("a1*c1").position());
    let wide = on(&format!("N{}i", ".".repeat(22)));
    assert_eq!([wide.play("a1x1").letters("x1"), wide.play("a1xx1").letters("x1")], ["N", "N"]);
}

#[test]
fn a_text_that_is_no_act_is_told_why() {
    for (text, cause) in [
        ("charge", "`charge` is not an act"),
        ("a1", "say where the knight on a1 is to go"),
        ("b1-c1", "there is no man on b1"),
        ("a1-z1", "`z1` is off the board"),
        ("a1-b1^2", "is not a cell"),
        ("rebuild", "say which bridge"),
    ] {
        assert!(on("N..").refusal(text).contains(cause), "{text}: {}", on("N..").refusal(text));
    }
}

#[test]
fn a_drawing_and_rolls_say_the_same() {
    let drawn = Play::at(
        small(),
        "men; k.....; ......; ......; ..i...; ......; ......; .N..X.; K....D\nblue duke Xe2*; turn 3 blue",
    );
    let expected =
        "turn 3 blue\nacted 1\nblue king Ka1 Nb2\nblue duke Df1 Xe2*\nbrown king Ka8 Ic5";
    assert_eq!(drawn.position(), expected);
    assert_eq!(Play::at(small(), expected).position(), expected);
}

#[test]
fn a_position_keeps_the_land_that_it_brought() {
    let play = Play::at(
        small(),
        "ground | levels; k.& | 1..; ... | /..; K.~ | ...; golden a1 a3; name Two words",
    );
    let text = "ground | levels\n..& | 1..\n... | /..\n..~ | ...\ngolden a1 a3\nname Two words\nturn 1 blue\nblue king Ka1\nbrown king Ka3";
    assert_eq!(play.position(), text);
    assert_eq!(Play::at(small(), text).actions(), play.actions());
}

#[test]
fn the_rulebook_s_sample_position_is_read() {
    let notation = Feudal::new(small()).unwrap().rulebook().notation;
    let play =
        Play::at(small(), notation.split("```").nth(1).unwrap().strip_prefix("text").unwrap());
    play.has_line("brown king a4/b4 Ka4");
}

#[test]
fn each_fault_of_a_position_has_its_place() {
    let game = Feudal::new(Options::default()).unwrap();
    for (text, expected) in [
        (
            "blue king Nl15",
            "line 2, column 11: no knight can be on l15: a mountain bars the way (FE-21)",
        ),
        ("blue king Nc3 Ic3", "line 2, column 15: two men stand on c3"),
        ("blue king Kc3", "line 2, column 11: Blue has only one king"),
        ("blue king Dc3", "line 2, column 11: the duke leads his own army"),
        ("blue Nc3", "line 2, column 6: `Nc3` is not an army"),
        ("blue king Qc3", "line 2, column 11: `Qc3` is neither a man"),
        ("brown king Nc3*", "only the side whose turn it is has spent men"),
        ("blue king c2/d3", "line 2, column 11: a keep and its green lie side by side"),
        ("blue duke k6/k7; brown king Ik6", "with an enemy in its keep is `fallen`"),
        ("down blue c3", "line 2, column 11: there is no bridge here"),
        ("down blue c18; blue king Nc18", "the bridge on c18 is down"),
        ("turn 0 blue", "line 2, column 6: expected a number from 1"),
        ("turn blue; turn brown", "line 2, column 12: `turn` is given twice"),
        ("quiet many", "expected a number from 0 to 101, found `many`"),
        ("confirmed blue", "`confirmed` needs a line `deploying`"),
        ("deploying; confirmed blue", "FE-1: you have yet to place the king's castle"),
        ("men; K..", "`men` is 3 x 1, but the ground is 24 x 48"),
        ("path a1 a2", "`path` needs a `ground` drawing"),
    ] {
        let error = game
            .read_position(&format!("blue king Ka2; brown king Kx47\n{text}"))
            .unwrap_err()
            .to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
    assert!(game.read_position("").unwrap_err().message.contains("each needs a king or a prince"));
}

#[test]
fn mangled_texts_are_read_or_refused_without_a_panic() {
    const PIECES: [&str; 16] = [
        "",
        " ",
        "\n",
        ";",
        "|",
        "/",
        "*",
        "=",
        "~",
        "v",
        "é",
        "9",
        "K",
        "a1",
        "blue",
        "half-turn\n",
    ];
    let seeds = [
        "ground | levels\nk.v.... | ..b....\nA.=.i.. | .......\nS.vK... | ..b../1\npath d2 e1 g1\nbrown duke g3/g2\ndown blue c2\nturn 2 blue",
        "deploying; blue king a1/a2 Ka1 Nc3 duke Db2; luck brown 5",
    ];
    let (game, dice) = (Feudal::new(small()).unwrap(), &mut Dice::new(Seed(1)));
    let mut mangled = |text: &str| {
        let mut letters: Vec<String> = text.chars().map(Into::into).collect();
        for _ in 0..=dice.below(2) {
            let index = dice.below(letters.len() as u32) as usize;
            letters[index] = (*dice.pick(&PIECES).unwrap()).to_owned();
        }
        letters.concat()
    };
    assert!(seeds.iter().all(|seed| game.read_position(seed).is_ok()));
    let mut read = 0;
    for seed in seeds.iter().cycle().take(4_000) {
        let Ok(state) = game.read_position(&mangled(seed)) else { continue };
        read += 1;
        let play = Play { game: game.clone(), state };
        assert_eq!(Play::at(small(), &play.position()).position(), play.position());
        if play.result() == "goes on" {
            let view = game.view(&play.state, play.seat().into());
            for text in play
                .actions()
                .iter()
                .map(String::as_str)
                .chain(["king castle a3 b3", "rebuild c2 a2 a1"])
            {
                drop(game.read_action(&view, play.seat(), &mangled(text)));
            }
        }
    }
    assert!(read > 50, "{read}");
}
