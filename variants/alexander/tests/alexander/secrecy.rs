//! Two positions that differ only in what is hidden look the same to Red in every way.

use strata_sdk::{Game, Secrets};

use crate::{BLUE, Match, RED, at};

/// All that Red can learn without acting, a line for each thing.
fn appearance(table: &Match) -> Vec<String> {
    let (view, mut actions) = (table.game.view(&table.state, RED.into()), Vec::new());
    table.game.actions(&view, RED, &mut actions);
    let mut lines = vec![
        serde_json::to_string(&view).unwrap(),
        format!("{actions:?}"),
        format!("{:?}", table.scene(RED)),
        format!("{:?}", table.log(RED)),
    ];
    let mut open = vec![String::new()];
    while let Some(words) = open.pop() {
        for step in table.steps(&words) {
            lines.push(format!("{step:?}"));
            if step.more || words.ends_with("go") {
                open.push(format!("{words} {}", step.pick.word));
            }
        }
    }
    for verb in ["", "move", "attack", "shell", "capture", "unload", "demolish", "go"] {
        for cell in table.scene(RED).bounds().cells() {
            let text = format!("1 {verb} {cell}");
            lines.push(format!("{text}: {:?}", table.game.read_action(&view, RED, &text)));
        }
    }
    lines
}

/// With and without the `secret` lines, before and after some `actions`.
#[track_caller]
fn assert_hidden(lines: &str, secret: &str, actions: &str) {
    let twins = [at(lines), at(&format!("{secret}; {lines}"))];
    for [plain, twin] in [twins.clone(), twins.map(|table| table.play(actions))] {
        let (plain, twin) = (appearance(&plain), appearance(&twin));
        assert_eq!(plain.iter().zip(&twin).find(|(one, other)| one != other), None);
        assert_eq!(plain.len(), twin.len());
    }
}

#[test]
fn a_ranger_and_its_spy_do_not_leak() {
    let secret = "blue ranger c3; blue spy c3 with=1";
    assert_hidden("red army b3; red radar a3", secret, "1 move c4; end; end");
    assert_hidden("red helicopter b3 aloft", secret, "1 move c3");
    assert_hidden("red bomber b3 aloft; red ranger b3 in=1", secret, "1 move c3");
    assert_hidden("red artillery b3; red battery a3 facing=e", secret, "end; end");
    assert_hidden("red army g4", "blue ranger h5", "1 move h4");
}

#[test]
fn a_submarine_does_not_leak() {
    assert_hidden("red battleship e4; red radar d3", "blue submarine e3", "1 move f3; end; end");
    assert_hidden("red engineer d3; red fighter d4 aloft", "blue submarine e3", "2 move e3");
    assert_hidden("red destroyer e5", "blue submarine e2", "1 move e4");
}

#[test]
fn a_mine_does_not_leak() {
    assert_hidden("red engineer b3; red radar a3", "blue mine c3", "1 move c4; end; end");
    assert_hidden("red battleship e4", "blue mine e3", "1 move f3");
    assert_hidden("red helicopter b3 aloft", "blue mine c3", "1 move c3");
}

#[test]
fn covered_pieces_cargo_and_damage_do_not_leak() {
    assert_hidden("red spy b3; blue infantry c3", "blue army c3; blue infantry c3", "1 move c4");
    assert_hidden(
        "red destroyer e4; blue destroyer e3",
        "blue transport e3; blue army e3 in=1",
        "1 move f4",
    );
    assert_hidden("red destroyer e4; blue carrier e3", "blue carrier e3 hits=1", "1 move f4");
    assert_hidden("red army g4", "blue fighter h5; blue city h5 builds=fighter done=5", "end; end");
}

#[test]
fn the_enemys_numbers_and_hidden_moves_do_not_leak() {
    let plain = at("red army b3; blue infantry d3").play("end; 1 move c3; end");
    let twin =
        at("red army b3; blue ranger c4; blue infantry d3").play("end; 1 move b4; 2 move c3; end");
    assert!(appearance(&plain) == appearance(&twin));
}

#[test]
fn a_bomb_does_not_count_the_stack() {
    let lines = "red bomber g3 aloft; red bomb g3 in=1; blue infantry g3";
    let [plain, twin] = [at(lines), at(&format!("{lines}; blue army g3; blue ranger g3"))];
    assert!(appearance(&plain.play("1 bomb")) == appearance(&twin.play("1 bomb")));
}

#[test]
fn an_inspection_goes_unnoticed_and_unmasks_nothing() {
    let table = at("red spy b3; blue ranger c3").play("1 inspect c3");
    assert!(table.heard(RED, "1 ranger") && table.log(BLUE).is_empty());
    assert_eq!(table.sees(RED, "c3"), "");
}
