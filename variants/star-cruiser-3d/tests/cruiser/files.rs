//! SC-23 and SC-24: a player's own ships and scenarios.

use strata_sdk::Game;
use strata_star_cruiser_3d::{Options, StarCruiser};

use crate::{Match, NATIVE, options};

pub(crate) const SHIPS: &str = include_str!("../../data/samples/ships.toml");
pub(crate) const SCENARIO: &str = include_str!("../../data/samples/scenario.toml");

pub(crate) fn own(ships: &str, scenario: &str) -> Options {
    options(|options| (options.ships, options.scenario) = (ships.to_owned(), scenario.to_owned()))
}

/// The error, once `old` is made `new` in whichever sample has it.
fn fault(old: &str, new: &str) -> String {
    let [ships, scenario] = [SHIPS, SCENARIO].map(|text| text.replacen(old, new, 1));
    StarCruiser::new(own(&ships, &scenario)).unwrap_err().to_string()
}

#[test]
fn keys_forgive_their_spelling_but_not_a_repeat() {
    let rules =
        |ships: &str, scenario: &str| StarCruiser::new(own(ships, scenario)).unwrap().rulebook();
    let [ships, scenario] = [SHIPS, SCENARIO].map(|text| {
        let respell = |line: &str| match line.split_once(" = ") {
            Some((key, value)) => format!("{} = {value}\n", key.to_uppercase().replace('-', "_")),
            None => line.to_uppercase() + "\n",
        };
        text.lines().map(respell).collect::<String>()
    });
    assert!(scenario.contains("[NATIVE]"));
    assert!(rules(&ships, &scenario).chapters == rules(SHIPS, SCENARIO).chapters);
    assert!(fault("format = 1", "format = 1\nFormat = 1").contains("`Format` is there twice"));
}

#[test]
fn a_ship_of_ones_own_plays_by_its_own_numbers() {
    let table =
        Match::new(own(SHIPS, SCENARIO), "turn 1 native; A corvette 0,0,0 e; Z corvette 8,0,0 w");
    assert_eq!(table.forbids("A ahead 7"), "SC-10");
    let log = table.play("A ahead 6; end").log(NATIVE).join("\n");
    assert!(
        log.contains("Corvette A fires at Corvette Z: 4 shots") && log.contains("to hit 9+"),
        "{log}"
    );
}

#[test]
fn a_faulty_file_names_its_option_line_and_cause() {
    let faults = [
        (
            "range = 2\nshots",
            "rnage = 2\nshots",
            "option `ships`: line 5, column 1: unknown field `rnage`",
        ),
        ("hull = 12\n", "", "missing field `hull`"),
        ("hull = 12", "hull = 0", "0 is not from 1 to 120"),
        ("hull = 12", "hull = \"12\"", "expected a whole number from 1 to 120"),
        ("[0, 3]", "[0, 3, 4]", "expected two numbers"),
        ("[\"cannon\", ", "[\"canon\", ", "there is no weapon `canon`; did you mean `cannon`?"),
        ("\"frigate\"", "\"frigat\"", "there is no picture `frigat`; did you mean `frigate`?"),
        ("channels = 2", "", "the ship needs `channels`"),
        ("name = \"Probe\"", "name = \"torpedo\"", "two entries are called `torpedo`"),
        ("name = \"Probe\"", "name = \"<b>\"", "a name has 2 to 24 characters"),
        (
            "format = 1",
            "format = 2\nnew-key = 1",
            "line 1, column 10: this Strata reads only format 1",
        ),
        ("name = \"Probe\"", "name = \"Warhead\"", "is a word of the fire orders"),
        (
            "format = 1",
            "format = \"1\"",
            "line 1, column 10: `format` is a whole number without quotes",
        ),
        ("format = 1", "format = 1.0", "`format` is a whole number"),
        ("format = 1", "", "must start with `format = 1`"),
        (
            "ships = [\"Corvette\"]",
            "ships = [\"Torpedo\"]",
            "option `scenario`: line 9, column 10: there is no ship",
        ),
        ("[\"-12,0,+2\"]", "[]", "expected a place for each ship: 1, not 0"),
        ("-12,0,+2", "-12,-13,0", "is outside space"),
        ("ships = 1 ", "ships = 2 ", "2 must arrive, but the side has 1"),
        ("race for", "\\u001b[2J", "expected plain text"),
    ];
    for (old, new, part) in faults {
        let message = fault(old, new);
        assert!(message.contains(part), "{new}: {message}");
    }
}

#[test]
fn a_picture_is_named_in_any_letter_case() {
    let icon = |picture: &str| {
        let ships = SHIPS.replace("picture = \"frigate\"", picture);
        let table = Match::new(own(&ships, SCENARIO), "A corvette 0,0,0 e; Z corvette 9,0,0 w");
        table.scene(NATIVE).tagged("A").unwrap().icon.clone()
    };
    assert_eq!(icon("picture = 'Frigate'"), icon("picture = 'frigate'"));
    assert_ne!(icon("picture = 'Frigate'"), icon(""));
    assert_eq!(icon("picture = 'CRUISER'"), icon(""));
}

#[test]
fn a_briefing_stays_text_in_the_rulebook() {
    let game =
        StarCruiser::new(own(SHIPS, &SCENARIO.replace("a wreck.", "<img src=x> [a](b) *wreck*")))
            .unwrap();
    assert!(game.rulebook().setup.contains(r"\<img src=x\> \[a\](b) \*wreck\*"));
}
