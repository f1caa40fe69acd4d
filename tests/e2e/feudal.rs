//! Feudal 3D in the terminal, and its maps as files.

use serde_json::json;

use crate::home::{Home, Run};

const MAP: &str =
    "name Two fields\nhalf-turn\nground\n...__...\n........\n.&&..:..\n........\n........\n";
const SMALL: &str = "--set men-per-army=4";

#[test]
fn a_deployment_is_made_by_hand_completed_changed_and_confirmed() {
    let home = Home::new();
    home.write("fields.map", MAP);
    let typed = "moves\nmoves king\nking castle a1 b1\nking a1\nprince knight b3\nprince knight d3\nprince squire d3\n\
                 d3-e3\nduke pikeman h1\nlift h1\nconfirm\nauto\nclear\nundo\nconfirm\n";
    let run = home
        .pipe(&format!("play feudal-3d --set map=fields.map {SMALL} --seed 1 --save game"), typed);
    assert_eq!(
        run.err,
        "FE-3: no rider deploys in forest or on rough ground\nFE-1: you have yet to place 4 men of the king's army\n"
    );
    for line in [
        "Next: auto king (0/4) prince (0/4) duke (0/4).",
        "Next: castle (0/1) king (0/1) knight (0/2)",
        "Took back Clears the board.",
        "both armies come into view",
    ] {
        assert!(run.out.replace('\u{A0}', " ").contains(line), "{line}\n{}", run.out);
    }
    // The record has the placements and the map themselves.
    let record = home.read("game");
    let deployed = record.lines().find(|line| line.contains("blue deploy")).unwrap();
    assert!(
        deployed.contains("king a1/b1 Ka1")
            && deployed.contains("Se3")
            && record.contains(".&&..:.."),
        "{record}"
    );
    std::fs::remove_file(home.path("fields.map")).unwrap();
    assert_eq!(home.run("replay game --json").json()["to_act"], json!(["blue"]));
}

#[test]
fn at_one_keyboard_nobody_undoes_the_other_s_deployment() {
    let home = Home::new();
    let run = home.pipe(
        "play feudal-3d --seat brown=human --save game",
        "auto\nconfirm\nking e48\nundo\nundo\n",
    );
    assert!(run.out.contains("Took back King e48.") && home.read("game").contains("blue confirm"));
    run.fails(0, "there is no move of yours to take back");
}

#[test]
fn each_kind_of_act_is_typed() {
    let home = Home::new();
    home.write(
        "puzzle",
        "ground | levels
         k..~..... | .........
         .I.=x.... | .........
         ...~..... | .........
         III=..... | .........
         ...~..... | .........
         S.N=...i. | .......11
         ...~..... | .......11
         .X.~.A..I | .......11
         K.D~..... | .......11
         golden a1 a3 c3; down blue d4; down brown d6
         brown king i9/i8 Id8 duke i1/i2 Nh9",
    );
    let typed = "moves b8 d8\nb8-d8-e9\nrebuild d6 c6\nrebuild d4 c4 a4\nb2-c1-b1\nundo\nmoves f2\nboard h4\nf2*h4\na1-c3\ni2-i1\nend\n";
    let run =
        home.pipe("play feudal-3d --position-file puzzle --seat brown=human --save game", typed);
    insta::assert_snapshot!(format!(
        "{}\n--- standard error ---\n{}",
        home.run("replay game").ok(),
        run.err
    ));
}

#[test]
fn a_large_board_scrolls_within_80_by_24() {
    let home = Home::new();
    let mut command = home.command("play feudal-3d --set map=grand --set deployment=automatic --seat blue=easy --seat brown=human --seed 1 --save game");
    command.env("LINES", "24").env("COLUMNS", "80");
    let out = Run::of(command, "board a1\nboard down\nboard left\nmarks\nreplay\n\nq\n").ok();
    let screens: Vec<Vec<&str>> =
        out.split("\n\n    Grand, ").skip(1).map(|screen| screen.lines().collect()).collect();
    assert_eq!(screens.len(), 8, "{out}");
    for screen in &screens {
        assert!(
            screen.len() < 23 && screen.iter().all(|line| line.chars().count() <= 80),
            "{screen:#?}"
        );
    }
    let titles: Vec<&str> = screens[1..4].iter().map(|screen| screen[0]).collect();
    let windows = [
        "rows 1 to 17 of 72, columns a to y",
        "rows 11 to 22 of 72, columns a to y",
        "rows 11 to 22 of 72, columns l to aj",
    ];
    assert_eq!(titles, windows.map(|window| format!("{window} of a to aj")));
    assert!(
        screens[0].join("\n").contains("`replay` shows each move")
            && screens[4].join("\n").contains("? Blue's reach")
            && screens[4].join("\n").contains("duke's army")
    );
}

#[test]
fn a_map_is_named_by_a_path_on_the_command_line_or_in_the_configuration() {
    let home = Home::new();
    let windows: Vec<u8> = format!("\u{FEFF}{}", MAP.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    home.write("conf/cartes/été.map", windows);
    home.write("conf/strata.toml", "[variants.fields]\nextends = \"feudal-3d\"\noptions = { map = \"cartes/été.map\", men-per-army = 4 }");
    for line in [
        "fields --config conf/strata.toml",
        &format!("feudal-3d --set map=conf/cartes/été.map {SMALL}"),
    ] {
        let out = home.run(&format!("play {line} --data data")).ok();
        assert!(out.contains("Two fields") && out.contains("map = custom"), "{out}");
    }
    assert!(
        home.run("play feudal-3d --set map=Marches --save game").ok().contains("map = marches")
    );
    assert!(home.read("game").contains("name Marches"));
}

#[test]
fn a_bad_map_is_refused_with_its_file_and_place() {
    let home = Home::new();
    home.write("bad.map", MAP.replace(".&&..:..", ".&&.=:.."));
    home.run("play feudal-3d --set map=bad.map")
        .fails(1, "bad.map: line 6, column 5: at e3 (row 3, column e), a bridge needs");
    home.run("play feudal-3d --set map=lost.map").fails(1, "lost.map: no such file");
    home.run("play feudal-3d --set map=hihglands").fails(1, "did you mean `highlands`?");
    home.write("strata.toml", "[variants.feudal-3d.options]\nmap = \"bad.map\"");
    home.run("list").fails(1, "strata.toml:2:7: option `map`: line 6, column 5: at e3");
}

#[test]
fn a_game_from_before_row_numbers_were_read_keeps_its_land() {
    let home = Home::new();
    home.write("game", include_str!("../fixtures/feudal-rules-1-rows-from-the-top.strata"));
    let before = home.run("replay game");
    assert!(before.err.is_empty() && before.out.contains("f5-b9 (takes"), "{before:?}");
    home.run("play --resume game").ok();
    assert!(home.read("game").contains("rules-version = 2"));
    let after = home.run("replay game");
    assert_eq!((after.out, after.err), (before.out, before.err));
}

#[test]
fn a_team_deploys_together_and_plays_on_without_a_seat_that_resigns() {
    let home = Home::new();
    home.write("fields.map", MAP);
    let run = home.pipe(
        &format!("play feudal-3d --set map=fields.map {SMALL} --set seats-per-side=2 --seat blue-duke=human --seed 1 --save game"),
        "duke knight c3\nauto\nconfirm\nresign\nauto\nconfirm\nend\n",
    );
    assert_eq!(run.err, "FE-42: the duke's army is Blue-duke's\n");
    for line in [
        "+ your men",
        "Leaves the duke's army to Blue-king",
        "Blue-king: Hands on to the duke's army",
    ] {
        assert!(run.out.contains(line), "{line}\n{}", run.out);
    }
    assert_eq!(home.run("replay game --json").json()["to_act"], json!(["blue-king"]));
}
