//! Texts: their short forms, their errors, and what comes of mangled ones.

use serde_json::json;
use strata_alexander::Alexander;
use strata_sdk::{Dice, Game, Secrets, Seed};

use crate::{RED, STRAIT, at, mayhem, options};

const PIECES: &str = include_str!("../../data/pieces.toml");

#[track_caller]
fn assert_mentions(error: &impl ToString, place: &str, cause: &str) {
    let error = error.to_string();
    assert!(error.contains(place) && error.contains(cause), "{error}");
}

#[test]
fn short_forms_mean_the_obvious_thing() {
    let table = at("red army b2; blue infantry c3");
    let view = table.game.view(&table.state, RED.into());
    for (short, full) in [
        ("1 n", "1 move b3"),
        ("1 ne", "1 attack c3"),
        ("1 a1", "1 capture a1"),
        ("1 d4", "1 go d4"),
        ("SENTRY", "1 sentry"),
        ("fighter", "a5 build fighter"),
        ("build army", "a5 build army"),
    ] {
        assert_eq!(
            table.game.write_action(&table.game.read_action(&view, RED, short).unwrap()),
            full
        );
    }
}

#[test]
fn a_map_may_have_a_key_as_other_files_do_and_may_leave_its_heading_out() {
    let start = |map: &str| {
        let game = Alexander::new(options(&json!({"map": map}))).expect(map);
        game.write_position(&game.start(&mut Dice::new(Seed(1))))
    };
    for map in [
        "format = 1\nmap\n=R.~\n:.B~\n",
        "Format=1\nmap:\n=R.~\n:.B~\n",
        "format: \"1\"\nmap =\n=R.~\n:.B~\n",
        "map =R.~ :.B~\nformat=1\n",
        "format 1\n=R.~\n:.B~\n",
        "\u{FEFF}# Two rows.\n=R.~\n:.B~",
    ] {
        assert_eq!(start(map), start("map\n=R.~\n:.B~\n"), "{map}");
    }
    assert_eq!(start("generate = 20 20 4\n"), start("generate 20 20 4\n"));
    let game = at("").game;
    let position = |text| game.write_position(&game.read_position(text).unwrap());
    assert_eq!(
        position("format = 1; day = 3 blue; R.~; ..B; red army b1"),
        position("day 3 blue; map R.~ ..B; red army b1")
    );
}

#[test]
fn a_bad_map_is_told_by_line_and_cause() {
    for (map, place, cause) in [
        ("format 2\nmap\nRB\n", "line 1", "format 1"),
        ("format = 2\nmap\nRB\n", "line 1", "only `format 1`, not 2"),
        ("format one\nmap\nRB\n", "line 1", "expected one whole number"),
        ("R.x.B\n", "line 1, column 3", "found `x`"),
        ("R..\nformat 1\n..B\n", "line 3", "a second map starts here"),
        ("R.B\ngenerate 20 20 4\n", "line 2", "not both"),
        ("format 1\n", "", "needs the rows of a map"),
        ("mpa\nR.B\n", "line 1", "expected `format`, `generate`, `map`"),
        ("map\nR.B\n..\n", "line 3", "expected 3 cells, as in the first row, found 2"),
        ("map\nR.B\n.x.\n", "line 3, column 2", "found `x`"),
        ("map\nR..\n", "line 1", "blue needs a city"),
        ("map\nR.^.B\n", "line 2, column 5", "no army"),
        ("\ngenerate 8 32 4\n", "line 2", "from 16 to 250"),
        ("generate 20 20 99\n", "line 1", "from 2 to 8"),
    ] {
        assert_mentions(&Alexander::new(options(&json!({"map": map}))).unwrap_err(), place, cause);
    }
}

#[test]
fn a_bad_piece_file_is_told_by_line_and_cause() {
    for (old, new, place, cause) in [
        ("format = 1", "format = 2", "line 3", "format 1"),
        ("pieces.army", "pieces.amry", "line 5", "army"),
        ("days = 4", "days = 0", "line 6", "from 1 to 200"),
        ("moves = 2", "mooves = 2", "line 7", "mooves"),
        ("attack = 1", "fuel = 9", "line 8", "`army` has no `fuel`"),
        ("attack = 1", "attack = 0.001", "line 8", "two decimals"),
    ] {
        let pieces = PIECES.replacen(old, new, 1);
        assert_mentions(
            &Alexander::new(options(&json!({"pieces": pieces}))).unwrap_err(),
            place,
            cause,
        );
    }
}

#[test]
fn a_bad_position_is_told_by_line_and_cause() {
    let game = at("").game;
    for (line, cause) in [
        ("red amry b3", "army"),
        ("red army z9", "not a square"),
        ("red army e3", "cannot stand"),
        ("red army b3 hits=2", "can only be 1"),
        ("red army b3 spent=1 spent=2", "given twice"),
        ("red army b3 sentry explore", "a piece has one order"),
        ("red radar b3 fuel=4", "nothing follows the square"),
        ("red homeless 1; Red Homeless 2", "an earlier line gives this"),
        ("red army b3 in=1", "`in` must name"),
        ("red army b3 aloft", "out of place"),
        ("red army b3; blue army b3", "two sides"),
        ("red city h5", "no city"),
        ("green army b3", "expected"),
    ] {
        assert_mentions(
            &game.read_position(&format!("{STRAIT}\n{line}")).unwrap_err(),
            "line 2",
            cause,
        );
    }
}

/// `text` with a word taken out, said again elsewhere, or changed by a letter.
fn mangled(text: &str, dice: &mut Dice) -> String {
    let mut words: Vec<String> = text.split_inclusive([' ', '\n', '=']).map(Into::into).collect();
    let [one, other] = [(); 2].map(|()| dice.below(words.len() as u32) as usize);
    match dice.below(4) {
        0 => words[one].clear(),
        1 => words.insert(one, words[other].clone()),
        change => {
            let mut letters: Vec<char> = words[one].chars().collect();
            let place = dice.below(letters.len() as u32) as usize;
            let new =
                *dice.pick(&['0', '1', '2', '9', 'a', 'e', 'é', '~', '?', 'R', '-', ',']).unwrap();
            letters.splice(place..place + usize::from(change == 2), [new]);
            words[one] = letters.into_iter().collect();
        }
    }
    words.concat()
}

#[test]
fn mangled_positions_and_actions_never_panic() {
    let (mut dice, mut accepted) = (Dice::new(Seed(1)), 0);
    for seed in 0..60 {
        let mut table = at(mayhem::CROWD).seeded(seed);
        for _ in 0..seed {
            mayhem::act(&mut table);
        }
        let position = table.position();
        for _ in 0..180 {
            let Ok(state) = table.game.read_position(&mangled(&position, &mut dice)) else {
                continue;
            };
            let mut table = crate::Match { state, ..table.clone() };
            accepted += 1;
            for _ in 0..4 {
                if let Some(action) = mayhem::act(&mut table).filter(|_| !table.is_over()) {
                    let _ = table.attempt(&mangled(&action, &mut dice));
                }
            }
        }
    }
    assert!(accepted > 200, "{accepted}");
}

#[test]
fn mangled_files_never_panic() {
    let mut dice = Dice::new(Seed(1));
    for (option, text) in
        [("pieces", PIECES), ("map", "generate 20 20 4\n"), ("map", "map\nR.~O\n~~~B\n")]
    {
        for _ in 0..200 {
            if let Ok(game) = Alexander::new(options(&json!({option: mangled(text, &mut dice)}))) {
                game.start(&mut dice);
            }
        }
    }
}
