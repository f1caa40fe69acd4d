//! Any number of seats: teams, rankings, and seats that leave while the rest play on.

use strata_catalog::Origin;
use strata_document::Document;
use strata_referee::{Referee, latest_turns};
use strata_variant::{Seat, Seed, Viewer};

use crate::catalog;

/// `script` is a seat and its action for each, with commas between them.
fn relay(seats: usize, teams: bool, script: &str) -> Referee {
    let mut entry = catalog().get("relay").unwrap().clone();
    entry.set("seats", &seats.into(), &Origin::Request).unwrap();
    entry.set("teams", &teams.into(), &Origin::Request).unwrap();
    let mut game = Referee::new(&entry, Seed(1), None).unwrap();
    for (name, action) in script.split(", ").filter_map(|line| line.split_once(' ')) {
        let seat = game.seating().find(name).unwrap();
        let made = if action == "resigns" {
            game.resign(seat)
        } else if action == "flags" {
            game.run_out_of_time(seat.into())
        } else {
            game.apply(seat, action).map(drop)
        };
        made.unwrap_or_else(|error| panic!("{script}: {name} {action}: {error}"));
    }
    game
}

fn open(record: &str) -> Referee {
    Referee::open(&catalog(), &Document::new("game", record)).unwrap().referee
}

/// The winner, the places and the reason.
fn result(game: &Referee) -> String {
    let verdict = game.report().result.expect("the game is over");
    let places: Vec<String> = verdict.ranking.iter().map(|place| place.concat()).collect();
    format!("{}: {}: {}", verdict.winner.unwrap_or_default(), places.join(" "), verdict.reason)
}

#[test]
fn a_result_ranks_the_seats_and_a_record_keeps_it() {
    for (seats, teams, script, expected) in [
        (1, false, "a run, a run, a run", "a: : three laps"),
        (1, false, "a resigns", ": : resignation"),
        (2, false, "b resigns", "a: : resignation"),
        (3, false, "a run, b rest, c run, a run, b count", "a: a c b: count"),
        (3, false, "a run, b rest, c run, a count", ": ac b: count"),
        (3, false, "a resigns, c resigns", "b: b c a: resignation"),
        (1, false, "a flags", ": : out of time"),
        (2, false, "a run, b flags", "a: : out of time"),
        (3, false, "a resigns, c flags", "b: b c a: out of time"),
        (3, false, "a flags, c resigns", "b: b c a: resignation"),
        (4, true, "b flags, d flags", "a: ac d b: out of time"),
        // Whoever lasted longer is ahead, however they left.
        (4, false, "a fall, c resigns, b fall", "d: d b c a: resignation"),
        (4, false, "a run, b fall, c fall, d rest, a run, d rest, a run", "a: a d c b: three laps"),
        // The computer runs for `a`, and is first home.
        (3, false, "a resigns, b rest, c rest, b rest, c rest", ": bc a: three laps"),
        (3, false, "a resigns, b run, c rest, b count", "b: b c a: count"),
        (4, true, "a fall, b rest, c run, d rest, b count", "a: ac bd: count"),
        (4, true, "b resigns, d resigns", "a: ac d b: resignation"),
        (4, true, "a resigns, b rest, c run, d rest, b count", "c: c bd a: count"),
        (8, true, "a run, b count", "a: aceg bdfh: count"),
    ] {
        let game = relay(seats, teams, script);
        assert_eq!(result(&game), expected, "{script}");
        let record = game.record().unwrap();
        assert_eq!(
            (result(&open(&record)), open(&record).record().unwrap()),
            (result(&game), record)
        );
    }
}

#[test]
fn the_computer_stands_in_for_a_seat_that_has_resigned() {
    let mut game = relay(3, false, "b resigns, a rest");
    assert_eq!(game.record_lines(0), ["b (resigns)", "a rest", "b run"]);
    assert_eq!((game.report().to_act, game.report().out), (vec!["c".into()], vec!["b".into()]));
    for refused in [game.resign(Seat::SECOND).err(), game.apply(Seat::SECOND, "run").err()] {
        assert_eq!(refused.unwrap().to_string(), "b is out of the game");
    }
    assert!(game.apply(Seat::new(2), "(resigns)").is_err());

    game.undo().unwrap();
    assert_eq!(game.record_lines(0), ["b (resigns)"]);
    game.undo().unwrap();
    assert_eq!(game.playing().count(), 3);
}

#[test]
fn to_take_a_move_back_leaves_another_seats_resignation_standing() {
    let mut game = relay(4, false, "a run, b rest, c resigns");
    game.take_back(Seat::FIRST).unwrap();
    assert_eq!(game.record_lines(0), ["c (resigns)"]);
    game.take_back(Seat::new(2)).unwrap();
    assert!(game.history().is_empty());
}

#[test]
fn a_loss_on_time_is_told_and_outlasts_a_take_back_and_a_change_of_rules() {
    let mut game = relay(4, false, "a rest, b run, c flags");
    game.take_back(Seat::SECOND).unwrap();
    let record = game.record().unwrap();
    assert!(record.contains("format = 4") && record.contains("out-of-time = [\"c\"]"), "{record}");
    let older = record.replace("rules-version = 1", "rules-version = 0").replace("a rest", "a nap");
    for game in [game, open(&record), open(&open(&older).record().unwrap())] {
        assert_eq!(game.out_of_time(), Seat::new(2).into());
        assert_eq!(game.log(Viewer::Spectator).last().unwrap().event.text, "runs out of time");
    }

    let forged = record.replace("out-of-time = [\"c\"]", "out-of-time = [\"d\"]");
    let error = Referee::open(&catalog(), &Document::new("game", &forged)).err().unwrap();
    assert!(error.to_string().contains("has not left the game"), "{error}");
}

#[test]
fn rivals_who_all_run_out_of_time_at_once_draw() {
    let mut game = relay(3, false, "a resigns");
    game.run_out_of_time(game.playing()).unwrap();
    assert_eq!(result(&open(&game.record().unwrap())), ": bc a: out of time");
}

#[test]
fn a_seat_far_from_its_turn_has_steps_in_advance() {
    let steps = relay(8, false, "").lookahead(Seat::new(7)).unwrap().steps(&[]).unwrap();
    assert_eq!(steps.iter().map(|step| step.action.as_deref()).collect::<Vec<_>>(), [Some("run")]);
}

#[test]
fn a_draw_is_between_those_who_are_left() {
    let mut game = relay(4, false, "a fall, d resigns");
    game.agree_draw().unwrap();
    assert_eq!(result(&game), ": bc d a: agreement");
}

#[test]
fn resignations_and_places_outlast_a_change_of_rules() {
    let changed = |game: Referee| {
        let record = game.record().unwrap().replace("rules-version = 1", "rules-version = 0");
        open(&open(&record.replace("a rest", "a nap")).record().unwrap())
    };
    assert_eq!(changed(relay(4, false, "a rest, c resigns")).report().out, ["c"]);
    let ended = changed(relay(4, false, "a rest, b fall, d resigns, a resigns"));
    assert_eq!(result(&ended), "c: c a d b: resignation");
}

/// Before the rest could play on, that is how a resignation among three was stored.
#[test]
fn a_first_format_record_that_a_resignation_ended_opens_as_ended() {
    let record = relay(3, false, "a run").record().unwrap();
    assert!(record.contains("format = 1"));
    let ended =
        record.replace("[reached]\n", "[reached]\nresigned = \"b\"\nreason = \"resignation\"\n");
    assert_eq!(result(&open(&ended)), ": ac b: resignation");
}

#[test]
fn the_latest_turns_are_all_the_others_since_the_viewers_own() {
    let game = relay(4, false, "a run, b run, c run, d run, a rest, b rest, c fall");
    let latest = |viewer: Viewer| -> String {
        let lines = latest_turns(game.log(viewer).rev(), viewer);
        lines.map(|line| game.seating().name(line.seat).to_owned()).collect()
    };
    assert_eq!([0, 2, 3].map(|seat| latest(Seat::new(seat).into())), ["cb", "c", "cba"]);
    assert_eq!(latest(Viewer::Spectator), "c");
}
