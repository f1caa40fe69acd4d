//! The maps that come with the game, and the checks on a player's own.

use strata_feudal_3d::{Feudal, Options};
use strata_sdk::scene::{Land, Look};
use strata_sdk::{Cell, Game, Grid, Secrets, Viewer};

use crate::{Play, small};

fn fault(map: &str) -> String {
    let mut options = small();
    options.map = map.into();
    Feudal::new(options).map_or_else(|error| error.message, |_| "none".to_owned())
}

/// A half of eight columns and six rows, of which the first three are `rows`.
fn half(rows: &str, levels: &str, lines: &str) -> String {
    let levels = levels.split(' ').chain(std::iter::repeat("........"));
    let rows = rows
        .split(' ')
        .chain(["........"; 3])
        .zip(levels)
        .map(|(ground, levels)| format!("{ground} | {levels}\n"));
    format!("half-turn\nground | levels\n{}{lines}", rows.collect::<String>())
}

#[test]
#[rustfmt::skip]
fn each_fault_of_a_map_is_named_with_its_row_and_column() {
    const FLAT: &str = "........";
    const OPEN: &str = "........ ........ ........";
    for (ground, levels, lines, expected) in [
        ("........ ..~..... ...~....", FLAT, "", "line 5, column 4: at d4 (row 4, column d), the water leaks diagonally"),
        ("........ ..&..... ...&....", FLAT, "", "line 5, column 4: at d4 (row 4, column d), the forest leaks"),
        ("........ ..v..... ...v....", "........ ..a..... ...a....", "", "at d4 (row 4, column d), the canyon leaks"),
        ("~....... ........ ........", FLAT, "", "none"),
        ("...~.... ........ ........", FLAT, "", "line 3, column 4: at d6 (row 6, column d), the water leaks"),
        ("........ ...=.... ........", FLAT, "", "line 4, column 4: at d5 (row 5, column d), a bridge needs water"),
        ("...&.... ..~=~... ........", FLAT, "", "at d6 (row 6, column d), the bank of a bridge must be open"),
        ("........ ..~=~... ........", "........ ........ ....1...", "", "at e4 (row 4, column e), the bank"),
        ("........ ..~=~... ..~~~...", FLAT, "", "at d5 (row 5, column d), a bridge needs a bank"),
        ("........ ..vv.... ........", FLAT, "", "at c5 (row 5, column c), a canyon must lie lower"),
        ("..__.... ........ ........", "..1.....", "", "at c6 (row 6, column c), the battle plain must be"),
        (OPEN, FLAT, "path a1 b3", "line 9, column 9: the path is not connected: b3 is not in a straight line from a1"),
        (OPEN, FLAT, "path a1 c1 b1", "line 9, column 12: the path comes back to b1"),
        (OPEN, FLAT, "golden a1 a13", "line 9, column 11: `a13` is off the board, which runs from a1 to h12"),
        (OPEN, "2.......", "path a5 a6", "the path steps by more than a level"),
        (OPEN, "/.......", "", "line 3, column 12: the stair on a6 is not on a path"),
        ("........ .:...... ........", FLAT, "path a5 c5", "at b5 (row 5, column b), a path cannot run over"),
        ("........ ~~~=~~~~ ........", FLAT, "", "riders must still get from half to half"),
        ("........ &&&&&&&& ........", FLAT, "", "riders must still get from half to half"),
        ("........ &&&&&&&& ........", FLAT, "path c4 c6", "none"),
        ("........ ...é.... ........", FLAT, "", "line 4, column 4: `é` is no kind of ground; there are `.` open ground, `_` battle plain"),
        ("........ ...K.... ........", FLAT, "", "`K` is no kind of ground"),
        ("........ ....... ........", FLAT, "", "line 4, column 1: expected 8 cells, as in the first row, found 7"),
        (OPEN, "...d....", "", "line 3, column 15: expected a level"),
        (OPEN, FLAT, "paht a1 a2", "line 9, column 1: no line starts with `paht`; did you mean `path`?"),
        ("........ ...##... ........", FLAT, "", "line 4, column 4: `#` is no kind"),
        ("........ ...~.... ........", "........ ...1....", "", "water must not lie higher"),
        (OPEN, "........ ../..... ../1....", "path c4 c6; path b4 d4", "none"),
        (OPEN, FLAT, "format 2", "this release reads map format 1 only"),
    ] {
        let found = fault(&half(ground, levels, lines));
        assert!(found.contains(expected), "{ground} {lines}: {found}");
    }
    assert!(fault("ground\n...\n...\n...").contains("an even number of rows"));
    assert!(fault("ground\n....\n....").contains("no room for two castles and 15 men"));
    assert!(fault("name Nowhere\n").contains("needs a `ground` drawing"));
    assert!(fault(&format!("ground\n{}", ".".repeat(61))).contains("60 columns"));
}

#[test]
fn a_map_reads_alike_however_it_was_saved() {
    let plain = half("..__.... ........ .&&.....", "........ ........ .....1/.", "path f4 h4");
    let spaced = plain
        .replace('.', ". ")
        .replace("path", "\n  PATH")
        .replace("half-turn", "\u{FEFF}Half_Turn # both halves");
    assert_eq!(land_of(&spaced.replace('\n', " \r\n")), land_of(&plain));
}

/// A half with a hill and a wood, whose rows have these `labels` from the top.
fn numbered(labels: [&str; 6], upside_down: bool) -> String {
    let mut rows = ["..__....", "........", ".&&.....", "........", "........", "^......."];
    let mut levels = ["........", "........", "........", "......1.", "........", "........"];
    if upside_down {
        rows.reverse();
        levels.reverse();
    }
    let rows = labels.iter().zip(rows).map(|(label, row)| format!("{label} | {row}"));
    let rows = rows.collect::<Vec<_>>().join("\n");
    format!("row | ground\n{rows}\nlevels\n{}\nhalf-turn\npath a4 d4", levels.join("\n"))
}

fn land_of(map: &str) -> Land {
    let mut options = small();
    options.map = map.into();
    land(options)
}

#[test]
fn rows_are_read_as_they_are_numbered() {
    let expected = land_of(&numbered([""; 6], false));
    assert_ne!(land_of(&numbered([""; 6], true)), expected);
    for (labels, upside_down) in [
        (["6", "5", "4", "3", "2", "1"], false),
        (["1", "2", "3", "4", "5", "6"], true),
        (["01.", "", "", "", "05.", ""], true),
        (["1", "", "", "", "", ""], true),
    ] {
        assert_eq!(land_of(&numbered(labels, upside_down)), expected, "{labels:?}");
    }
    for (labels, cause) in [
        (["7", "6", "4", "3", "2", "1"], "line 2, column 1: expected row 6 here"),
        (["1", "2", "3", "3", "5", "6"], "line 5, column 1: expected row 4 here"),
        (["0", "1", "2", "3", "4", "5"], "line 2, column 1: expected row 1 here"),
    ] {
        let found = fault(&numbered(labels, false));
        assert!(found.starts_with(cause), "{found}");
    }
}

#[test]
fn a_line_may_be_written_as_in_a_table() {
    let plain = numbered([""; 6], false);
    for lines in [
        "format = 1\nname = \"The ford\"\nhalf-turn = true\npath = a4, d4",
        "format=1\nname: The ford\nhalf-turn: yes\npath: a4,d4",
    ] {
        let map = plain.replace("half-turn\npath a4 d4", lines).replace("levels", "levels:");
        assert_eq!(land_of(&map), land_of(&format!("{plain}\nname The ford")), "{lines}");
    }
    assert!(fault(&format!("format = 2\n{plain}")).contains("map format 1 only"));
}

#[test]
fn the_rulebook_s_sample_map_loads() {
    let book = Feudal::new(small()).unwrap().rulebook();
    let sample = book.rules().last().unwrap().text.split("```").nth(1).unwrap();
    assert_eq!(fault(sample.strip_prefix("text").unwrap()), "none");
}

fn land(options: Options) -> Land {
    let play = Play::new(options, 1);
    play.game
        .scene(&play.game.view(&play.state, Viewer::Spectator), Viewer::Spectator)
        .land
        .unwrap()
}

#[test]
fn each_stock_map_has_its_size_and_every_kind_of_terrain() {
    for (name, columns, rows) in [("highlands", 24, 48), ("marches", 24, 24), ("grand", 36, 72)] {
        let mut options = Options::default();
        options.map = name.to_owned();
        let (land, grid) = (land(options), Grid::new(columns, rows, 0..=0));
        assert!(land.at(Cell::new(columns, 0, 0)).or(land.at(Cell::new(0, rows, 0))).is_none());
        let plots: Vec<_> = grid.cells().map(|cell| land.at(cell).unwrap()).collect();
        assert!(plots.iter().eq(plots.iter().rev()), "{name} is the same turned round");
        assert!(
            land.key.iter().all(|kind| plots.iter().any(|(terrain, _)| *terrain == kind)),
            "{name}"
        );
        let over =
            |look| land.buildings.iter().any(|bridge| land.at(bridge.at).unwrap().0.look == look);
        assert!(over(Look::Water) && over(Look::Rock), "{name}");
        let heights = plots.iter().map(|(_, height)| height / 3);
        assert_eq!(
            (heights.clone().min(), heights.max()),
            (Some(-2), Some(if name == "marches" { 2 } else { 4 }))
        );
    }
}

#[test]
fn only_a_squire_reaches_the_ledge_of_highlands() {
    let play = Play::at(Options::default(), "blue king Ka2 Sn17 Im16; brown king Kx47");
    assert_eq!(play.play("n17-m15").letters("m15"), "S");
    play.refuses("m16-m15", "FE-23");
    let stranded = Play::new(Options::default(), 1).play("auto");
    let pikeman = stranded
        .position()
        .split(' ')
        .find_map(|word| word.strip_prefix('I').map(str::to_owned))
        .unwrap();
    stranded.play(&format!("{}-n14", pikeman.lines().next().unwrap())).refuses("confirm", "FE-5");
}
