//! Which games may be analysed, and what is then known of them.

use serde_json::{Value, json};
use strata_analysis::Analysis;
use strata_catalog::Origin;
use strata_document::Document;
use strata_referee::{Occupant, Referee};
use strata_variant::{Seat, Seed};

use crate::{catalog, game, play, position, reply, text};

fn refusal(game: &Referee) -> Option<String> {
    Analysis::of_game(game).err().map(|error| error.to_string())
}

#[test]
fn a_game_between_people_or_with_secrets_waits_until_it_is_over() {
    let (mut open, mut hidden) = (game("fairy-chess", 1, 4), game("star-cruiser-3d", 1, 4));
    assert_eq!(refusal(&open), None);
    open.seat(Seat::SECOND, Occupant::Human);
    assert_eq!(
        refusal(&open).unwrap(),
        "a game between people can be analysed only when it is over"
    );
    assert_eq!(
        refusal(&hidden).unwrap(),
        "a game with secrets can be analysed only when it is over"
    );
    for game in [&mut open, &mut hidden] {
        game.resign(Seat::FIRST).unwrap();
        assert_eq!(refusal(game), None);
    }
}

#[test]
fn a_game_in_progress_shows_its_dice_so_far_and_none_to_come() {
    // The points that red's roll brings after six moves: in an analysis, and then in the game.
    let next_rolls = |seed| {
        let mut played = game("race", seed, 0);
        let mut positions = Vec::new();
        for (index, action) in ["walk", "roll", "roll", "walk", "roll", "walk"].iter().enumerate() {
            played.apply(Seat::new(index % 3), action).unwrap();
            positions.push(played.position().unwrap());
        }
        let mut analysis = Analysis::of_game(&played).unwrap();
        assert_eq!((1..=6).map(|node| text(&mut analysis, node)).collect::<Vec<_>>(), positions);
        assert_eq!(play(&mut analysis, 1, &[("green", "roll")]), 2);
        let node = play(&mut analysis, 6, &[("red", "roll")]);
        played.apply(Seat::FIRST, "roll").unwrap();
        [text(&mut analysis, node), played.position().unwrap()]
            .map(|text| serde_json::from_str::<Value>(&text).unwrap()["scores"][0].take())
    };
    let ([tried, real], [other_tried, other_real]) = (next_rolls(1), next_rolls(2));
    assert_ne!(real, other_real);
    assert_eq!(tried, other_tried);
    assert_ne!(tried, real);
}

#[test]
fn a_finished_game_with_secrets_is_seen_as_each_seat_saw_it() {
    let mut played = game("star-cruiser-3d", 3, 30);
    played.resign(Seat::FIRST).unwrap();
    let mut analysis = Analysis::of_game(&played).unwrap();
    for node in [30, 17, 0] {
        played.rewind(node).unwrap();
        assert_eq!(text(&mut analysis, node), played.position().unwrap());
        let views = [Seat::FIRST, Seat::SECOND].map(|seat| {
            let name = played.seating().name(seat);
            let mut shown = position(&mut analysis, json!({ "node": node, "seat": name }));
            assert_eq!(shown["scene"]["tokens"], json!(played.scene(seat.into()).unwrap().tokens));
            shown["scene"]["tokens"].take()
        });
        assert_ne!(views[0], views[1]);
    }
}

#[test]
fn a_resignation_that_the_rest_played_on_from_is_replayed() {
    let mut played = game("race", 1, 4);
    played.resign(Seat::SECOND).unwrap();
    played.apply(Seat::new(2), "walk").unwrap();
    let mut analysis = Analysis::of_game(&played).unwrap();
    assert_eq!(text(&mut analysis, played.history().len()), played.position().unwrap());
    assert_eq!(reply(analysis.overview(|_| None))["moves"][4]["name"], "resigns");
}

#[test]
fn a_game_under_older_rules_starts_from_its_stored_position() {
    let played = game("race", 1, 5);
    let record = played.record().unwrap().replace("rules-version = 1", "rules-version = 7");
    let record = record.replace("red roll", "red leap").replace("red walk", "red leap");
    let record = Document::decode("record", record.as_bytes()).unwrap();
    let mut analysis =
        Analysis::of_game(&Referee::open(&catalog(), &record).unwrap().referee).unwrap();
    let overview = reply(analysis.overview(|_| None));
    assert_eq!((&overview["partial"], &overview["moves"]), (&json!(true), &json!([])));
    assert_eq!(text(&mut analysis, 0), played.position().unwrap());
}

#[test]
fn the_rules_are_named_over_whatever_is_still_on_offer() {
    let catalog = catalog();
    let rules = |played: &Referee, disabled: &[&str]| {
        let offered = |id: &str| catalog.get(id).ok().filter(|_| !disabled.contains(&id));
        let analysis = Analysis::of_game(played).unwrap();
        reply(analysis.overview(|id| offered(id).map(Into::into)))["rules"].take()
    };
    let preset = game("capablanca", 1, 0);
    assert_eq!(rules(&preset, &[]), json!({ "variant": "capablanca", "options": {} }));
    let over_base = json!({ "variant": "fairy-chess", "options": { "rules": "capablanca" } });
    assert_eq!(rules(&preset, &["capablanca"]), over_base);
    assert_eq!(rules(&preset, &["capablanca", "fairy-chess"]), json!(null));

    let mut entry = catalog.get("star-cruiser-3d").unwrap().clone();
    entry.set("scenario", &json!("convoy"), &Origin::Request).unwrap();
    let mut convoy = Referee::new(&entry, Seed(1), None).unwrap();
    convoy.resign(Seat::FIRST).unwrap();
    assert_eq!(rules(&convoy, &[])["options"], json!({ "scenario": "convoy" }));
}
