//! Writing and opening records.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use strata_document::Document;
use strata_referee::{Name, Occupant, Opened, Referee};
use strata_variant::{Level, Seat, Status, Viewer};

use crate::{catalog, play_on, start};

fn open(record: &str) -> Result<Opened, String> {
    Referee::open(&catalog(), &Document::new("game", record)).map_err(|error| error.to_string())
}

fn fools_mate() -> String {
    let position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let catalog = catalog();
    let entry = catalog.get("flying-circus-high").unwrap();
    let mut game = Referee::new(entry, strata_variant::Seed(7), Some(position)).unwrap();
    game.seat(Seat::SECOND, Occupant::Computer(Level::Hard));
    for (ply, text) in ["f3", "e5", "g4", "Qh4"].into_iter().enumerate() {
        game.apply(Seat::new(ply % 2), text).unwrap();
    }
    game.record().unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_record_replays_to_the_same_game(
        id in prop::sample::select(&["flying-circus", "flying-circus-high", "auction"][..]),
        seed: u64,
        actions in 0..600_usize,
        ending in 0..4,
    ) {
        let mut game = start(id, seed);
        play_on(&mut game, actions);
        let _ = match ending {
            0 => game.resign(Seat::SECOND),
            1 => game.agree_draw(),
            _ => Ok(()),
        };
        let Opened { referee: mut copy, notice, .. } = open(&game.record()?).unwrap();
        prop_assert_eq!((copy.position()?, copy.status(), notice), (game.position()?, game.status(), None));
        prop_assert!(copy.log(Viewer::Seat(Seat::FIRST)).eq(game.log(Viewer::Seat(Seat::FIRST))));
        play_on(&mut game, 10);
        play_on(&mut copy, 10);
        prop_assert_eq!(copy.record()?, game.record()?);
    }
}

#[test]
fn thinking_ahead_makes_the_same_game_as_one_action_at_a_time() {
    for id in ["feudal-3d", "auction"] {
        let (mut ahead, mut single) = (start(id, 3), start(id, 3));
        for _ in 0..12 {
            let Some(seat) = ahead.status().seats().iter().last() else { break };
            let mut adviser = ahead.adviser(seat, Level::Random).unwrap();
            for action in adviser.think_ahead(20, Duration::MAX).unwrap() {
                ahead.apply(seat, &action).unwrap();
            }
        }
        play_on(&mut single, ahead.history().len());
        assert_eq!(ahead.record(), single.record());

        ahead.undo().unwrap();
        for viewer in [Viewer::Spectator, Seat::FIRST.into(), Seat::SECOND.into()] {
            assert_eq!(ahead.log_length(viewer), ahead.log(viewer).count());
            assert!(ahead.log(viewer).skip(2).eq(ahead.log_after(viewer, 2)));
        }
    }
}

#[test]
fn the_format_is_as_documented() {
    let record = fools_mate();
    assert!(include_str!("../../../../docs/formats.md").contains(&record), "{record}");
}

#[test]
fn a_record_that_is_cut_short_anywhere_is_refused() {
    let record = fools_mate();
    for length in 0..record.trim_end().len() {
        assert!(open(&record[..length]).is_err(), "{}", &record[..length]);
    }
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    for (old, new, expected) in [
        (
            "format = 1",
            "format = 5\nnew = 1",
            "2:10: this Strata reads records up to format 4, not 5",
        ),
        ("variant = \"flying-circus\"", "variant = \"qubic\"", "3:11: there is no game `qubic`"),
        ("seed = \"7\"", "seed = \"x\"", "7:8: a seed is a whole number"),
        (
            "RNBQKBNR w KQkq - 0 1",
            "RNBQQBNR w KQkq - 0 1",
            "8:9: bad position: line 1, column 1: White has no king",
        ),
        ("white g2g4", "white g2g5", "12:5: action 3: FC-1: a pawn cannot move from g2 to g5"),
        ("white g2g4", "black g7g5", "12:5: action 3: it is not black's turn"),
        ("white g2g4", "green g2g4", "12:5: the game has no seat `green`"),
        ("levels = 5", "levels = 50", "21:1: option `levels`: expected a whole number from 2 to 8"),
        (
            "black = \"hard\"",
            "black = \"harder\"",
            "25:9: `harder` is not a player; did you mean `hard`?",
        ),
        ("white f2f3", "white f2f4", "31:12: the actions do not lead to this position"),
        (
            "winner = \"black\"",
            "winner = \"white\"",
            "30:10: the actions do not lead to the result",
        ),
    ] {
        let error = open(&fools_mate().replace(old, new)).err().unwrap();
        assert!(error.starts_with(&format!("game:{expected}")), "{new}: {error}");
    }
}

#[test]
fn under_other_rules_it_opens_from_its_position_and_keeps_its_actions() {
    let older = fools_mate().replace("rules-version = 1", "rules-version = 0");
    assert_eq!(open(&older).unwrap().notice, None);

    let Opened { referee, notice, .. } = open(&older.replace("white g2g4", "white g2g5")).unwrap();
    assert!(notice.unwrap().contains("opens from its stored position"));
    assert_eq!(referee.status(), Status::won(Seat::SECOND, "checkmate"));

    let saved = referee.record().unwrap();
    assert!(saved.contains("white g2g5"));
    let again = open(&saved).unwrap();
    assert_eq!((again.referee.record().unwrap(), again.notice), (saved, None));
}

#[test]
fn names_are_kept_in_a_format_of_their_own() {
    let mut game = open(&fools_mate()).unwrap().referee;
    assert!(game.record().unwrap().contains("\nformat = 1\n"));
    game.set_name(Seat::FIRST, Some(Name::new(" Zoë \"Z\"\n").unwrap()));
    game.set_name(Seat::SECOND, Some(Name::new("not the computer's").unwrap()));
    let record = game.record().unwrap();
    assert!(record.contains("\nformat = 2\n"), "{record}");

    let mut game = open(&record).unwrap().referee;
    assert_eq!(game.name(Seat::FIRST).unwrap().to_string(), "Zoë \"Z\"");
    assert_eq!(game.name(Seat::SECOND), None);
    game.seat(Seat::FIRST, Occupant::Computer(Level::Easy));
    assert_eq!(game.name(Seat::FIRST), None);

    let error = open(&record.replace("Zoë", &"z".repeat(41))).err().unwrap();
    assert!(error.ends_with("a name has 40 characters at most"), "{error}");
}

#[test]
fn actions_are_read_however_the_list_is_spelled() {
    let record = fools_mate();
    let (before, rest) = record.split_once("actions = [").unwrap();
    let after = rest.split_once(']').unwrap().1;
    for list in [
        r#"actions=["white f3","black e5","white g4","black Qh4"]"#,
        "actions = [ # é ]\n'white f3' # first\n, \"black\\u0020e5\",\n'''white g4''', 'black Qh4', ]",
        r#""actions" = ["white f3", "black e5", "white g4", "black Qh4"]"#,
    ] {
        let game = open(&[before, list, after].concat()).unwrap().referee;
        assert_eq!(game.record().unwrap(), record, "{list}");
    }
    for (list, fault) in [
        (r#"actions = ["white f3" "black e5", "white g4"]"#, ":9:23: "),
        (r#"actions = ["white f3", 1, "white g4"]"#, ":9:24: "),
        (r#"actions = ["white f3", "black e\q",]"#, ":9:33: "),
        (r#"actions = ["white f3", "black e9", "white g4"]"#, ":9:24: action 2: "),
    ] {
        let error = open(&[before, list, after].concat()).err().unwrap();
        assert!(error.contains(fault), "{list}: {error}");
    }
}

#[test]
fn a_flood_of_values_is_refused_before_it_is_parsed() {
    let record = fools_mate();
    for flood in ["1,", "[],", "\"\",", "{},"].map(|item| item.repeat(300_000)) {
        for flood in [format!("actions = [{flood}"), format!("other = [{flood}]\nactions = [")] {
            let error = open(&record.replace("actions = [", &flood)).err().unwrap();
            assert!(error.ends_with("far too many values that are not actions"), "{error}");
        }
    }
    // A long game is no flood: its first wrong action is named.
    let long = format!("actions = [{}", "\"white f2f3\",\n".repeat(300_000));
    let error = open(&record.replace("actions = [", &long)).err().unwrap();
    assert!(error.contains("action 2: "), "{error}");
}

#[test]
fn a_games_footprint_grows_with_its_record() {
    let mut referee = open(&fools_mate()).unwrap().referee;
    let whole = referee.footprint();
    referee.rewind(0).unwrap();
    let bare = referee.footprint();
    assert!(bare > referee.position().unwrap().len() && whole > bare + 4 * "f2f3".len());
}
