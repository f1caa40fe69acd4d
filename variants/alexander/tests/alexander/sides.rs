//! Three sides or more: AL-44 to AL-48.

use serde_json::json;
use strata_alexander::{Alexander, State};
use strata_sdk::{Dice, Game, Level, Log, Seat, Seats, Secrets, Seed, search};

use crate::{BLUE, Match, RED, mayhem, options, under};

const YELLOW: Seat = Seat::new(2);
const WHITE: Seat = Seat::new(3);

/// [`crate::STRAIT`], with Yellow's city at a1 and White's at h1.
const MAP: &str = "map R..R~~.B ....~~.. ....~~.. ....~... Y%^.~..W";

/// Six sides, each within a step or two of the others.
const CROWD: &str = "map R.:Y~~~W.B ..:.~~~%.. .O::==::O. ^...~~.... K%..~~T..B; \
    red army b4; red ranger c3; red spy c3 with=2; red fighter d3 aloft; red mine c2; red radar b5; \
    red submarine e4; red bomber d4 aloft; red bomb d4 in=6; \
    blue army i4; blue infantry g3; blue battleship f4; blue helicopter h2 aloft; blue anti-aircraft j2; \
    yellow army d4; yellow infantry d4; yellow destroyer e5; yellow spy d3; yellow battery a4 facing=s; \
    white army h3; white ranger h2; white transport f5; white army f5 in=3; white mine e3; white artillery i2; \
    black army b2; black engineer d2; black charge d2 in=2; black submarine e1; black bomber g1 aloft; \
    black bomb g1 in=5; teal army g2; teal carrier f2; teal fighter f2 in=2; teal spy f3; teal dump h1";

fn four(lines: &str) -> Match {
    under(&json!({"sides": 4}), &format!("{MAP}; {lines}"))
}

impl Match {
    fn resign(mut self, seat: Seat) -> Self {
        let mut log = Log::listening();
        self.game.withdraw(&mut self.state, seat, &mut self.dice, &mut log);
        self.events.extend(log.into_events());
        self
    }

    fn out(&self) -> Seats {
        self.game.out(&self.state)
    }

    fn view_of(&self, state: &State, seat: Seat) -> String {
        serde_json::to_string(&self.game.view(state, seat.into())).unwrap()
    }

    /// All that `seat` knows and has been told.
    fn knowledge(&self, seat: Seat) -> String {
        format!("{} {:?}", self.view_of(&self.state, seat), self.log(seat))
    }
}

#[test]
fn a_day_is_over_when_every_side_that_is_left_has_moved() {
    let mut table = four("").resign(BLUE);
    let mut turns = Vec::new();
    for _ in 0..4 {
        turns.push((table.day(), table.seat()));
        table = table.play("end");
    }
    assert_eq!(turns, [(1, RED), (1, YELLOW), (1, WHITE), (2, RED)]);
}

#[test]
fn a_side_that_resigns_in_its_turn_hands_over_to_the_next_at_its_dawn() {
    let table = four("day 7 white; red city a5 builds=army done=3; white army g2 go=g4");
    let table = table.resign(WHITE);
    assert_eq!((table.day(), table.seat(), table.out()), (8, RED, WHITE.into()));
    assert!(table.heard(RED, "Army 1 is ready") && table.heard(BLUE, "White is out"));
    assert!(four("day 500 white").resign(WHITE).is_over());
}

#[test]
fn another_sides_resignation_leaves_the_turn_as_it_is() {
    let table = four("red army b3").play("1 move c3").resign(YELLOW);
    assert_eq!((table.seat(), table.piece(1)), (RED, "c3 spent=2 steps=1".to_owned()));
}

#[test]
fn nothing_is_left_of_a_side_that_is_out() {
    let table = four(
        "red spy b2; yellow army c3; yellow radar b3; yellow mine c2; yellow fighter g4 aloft; \
         blue saw air d2 kind=fighter of=yellow; blue recalls mine c2 of=yellow",
    );
    let table = table.play("1 inspect b3; 1 inspect a1").resign(YELLOW);
    let position = table.position();
    let lines: Vec<&str> = position.lines().filter(|line| line.contains("yellow")).collect();
    assert!(
        lines.iter().all(|line| line.contains(" saw ") || line.ends_with("chart")),
        "{position}"
    );
    assert!(!position.contains("of=yellow") && !position.contains('Y'), "{position}");
    assert!(position.contains("\nO%^.~..W\n"), "{position}");
}

#[test]
fn a_side_that_goes_out_shows_nobody_what_it_had_or_lost() {
    let lines = "red knows all; red army b3";
    let plain = four(lines).play("end; end; end").resign(BLUE);
    let twin = four(&format!("{lines}; blue army g2; blue mine g3; blue radar g4"));
    assert_eq!(plain.knowledge(RED), twin.play("end; end; end").resign(BLUE).knowledge(RED));
}

#[test]
fn a_side_goes_out_with_its_last_army_or_its_last_day() {
    let homeless =
        |lines: &str| under(&json!({"sides": 3}), &format!("map ..B.Y; red army b1; {lines}"));
    let table = homeless("red infantry a1").lucky("1 capture c1", "is lost before");
    assert_eq!((table.out(), table.seat(), table.piece(2)), (RED.into(), BLUE, String::new()));
    assert_eq!(homeless("red homeless 8").play("end").out(), Seats::NONE);
    let table = homeless("red homeless 9").play("end");
    assert_eq!((table.out(), table.seat(), table.day()), (RED.into(), BLUE, 1));
}

#[test]
fn at_the_day_limit_a_side_with_no_city_is_ahead_of_one_that_is_out() {
    let table =
        under(&json!({"sides": 4}), "map R.B..; day 500 yellow; yellow army e1").play("end");
    let status = table.game.status(&table.state);
    let outcome = status.outcome().unwrap();
    assert_eq!([RED, BLUE, YELLOW, WHITE].map(|seat| outcome.place(seat)), [1, 1, 2, 3]);
    assert_eq!((outcome.winner, &*outcome.reason), (None, "as many cities at the day limit"));
}

#[test]
fn a_fight_or_a_capture_out_of_sight_tells_nothing() {
    let table = four("white knows all; red infantry b3; blue spy c3; red army b2; yellow army d2");
    let fought = table.clone().lucky("1 attack c3; 2 capture a1", "captures");
    assert!(fought.heard(YELLOW, "A red army captures your city"));
    assert_eq!(table.knowledge(WHITE), fought.knowledge(WHITE));
}

#[test]
fn an_onlooker_learns_of_a_loss_but_not_of_its_cause_or_cargo() {
    let lines = "white destroyer f3; blue transport e4 hits=1";
    let fought =
        four(&format!("{lines}; red destroyer e5")).lucky("1 attack e4", "destroys the blue");
    let laden = format!("{lines}; blue army e4 in=1; red artillery c4; red spy c3");
    let shelled = four(&laden).lucky("1 shell e4", "and hits");
    assert!(fought.heard(WHITE, "A blue transport is lost at e4"));
    assert_eq!(fought.knowledge(WHITE), shelled.knowledge(WHITE));
}

#[test]
fn what_is_seen_has_its_side() {
    let table = four("red spy a3; blue army d3; yellow ranger c2; white mine c4; white radar d2");
    let table = table.play("1 move b3; 1 inspect c2");
    for news in ["Blue army at d3", "White mine at c4", "White radar at d2", "1 yellow ranger"] {
        assert!(table.heard(RED, news), "{news}");
    }
    let scene = table.scene(RED);
    assert!(scene.tokens.iter().any(|token| (token.letter, token.side) == ('a', Some(BLUE))));
    let rows = format!("{:?}", scene.panels[1].rows);
    assert_eq!(rows, r#"[("Blue", "at d3"), ("Yellow", "at a1")]"#);
}

#[test]
fn a_third_sides_guns_and_hidden_pieces_count_as_the_enemys() {
    let changes = json!({"sides": 4, "anti-aircraft-percent": 100});
    let lines = format!("{MAP}; red fighter b3 aloft; white anti-aircraft c3");
    let table = under(&changes, &lines).play("1 move c3");
    assert_eq!([BLUE, WHITE].map(|seat| table.count(seat, "aircraft downed by guns")), [0, 1]);
    let table = four("red army b3; yellow ranger c3").play("1 move c3");
    assert!(table.heard(RED, "hidden yellow ranger") && table.heard(YELLOW, "is found"));
    assert!(table.log(BLUE).is_empty());
}

#[test]
fn only_a_side_that_plays_has_a_handicap() {
    let table = under(&json!({"sides": 4, "white-lacks": "spy"}), &format!("{MAP}; day 1 white"));
    assert_eq!(table.forbids("h1 build spy"), "AL-43");
    let refused = Alexander::new(options(&json!({"sides": 3, "white-lacks": "spy"})));
    assert_eq!(refused.unwrap_err().option, "white-lacks");
}

#[test]
fn a_map_needs_a_start_for_each_side_and_its_other_starts_are_neutral() {
    let game = |sides: u8, map: &str| Alexander::new(options(&json!({"sides": sides, "map": map})));
    for (map, cause) in [
        ("map\nR.B.Y\n", "white needs a city: draw one as `W`"),
        ("generate 20 20 3\n", "column 16: 4 sides need 4 cities"),
    ] {
        let error = game(4, map).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let game = game(3, "map\nRBYWKT\n").unwrap();
    assert!(game.write_position(&game.start(&mut Dice::new(Seed(1)))).contains("map\nRBYOOO\n"));
}

#[test]
fn a_bad_position_is_told_by_place_and_cause() {
    let game = four("").game;
    for (line, expected) in [
        ("black army b1", "column 1: black does not play"),
        ("day 3 teal", "column 7: teal does not play"),
        ("day 3 white", "column 7: AL-47: white is out"),
        ("white spy b1", "column 7: AL-47: white is beaten"),
        ("red saw air b1 kind=bomber", "column 5: `of=` is missing"),
        ("red inspected air b1 found=bomber", "column 5: `of=` is missing"),
        ("red recalls mine b1 of=red", "column 24: expected an enemy"),
        ("red recalls mine b1 of=black", "column 24: black does not play"),
        ("red chart R.B.K", "column 15: expected"),
        ("blue army b1; yellow army b1", "column 6: two sides"),
    ] {
        let error = game.read_position(&format!("map R.B.Y\n{line}")).unwrap_err().to_string();
        assert!(error.contains(&format!("line 2, {expected}")), "{line}: {error}");
    }
}

/// The kit's random games seldom bring three sides together.
#[test]
fn in_a_crowd_positions_read_back_and_what_is_hidden_can_change_unnoticed() {
    for seed in 0..10 {
        let mut table = under(&json!({"sides": 6}), CROWD).seeded(seed);
        for count in 0..200 {
            if count == 120 && table.out().is_empty() {
                table = table.resign(Seat::new(seed as usize % 6));
            }
            if mayhem::act(&mut table).is_none() || table.is_over() {
                break;
            }
            let (text, seat) = (table.position(), Seat::new(count % 6));
            let Match { game, state, dice, .. } = &mut table;
            let read = game.read_position(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            let mut scrambled = state.clone();
            game.scramble(&mut scrambled, seat, dice);
            let sampled = game.sample(&game.view(state, seat.into()), seat, dice);
            let view = table.view_of(&table.state, seat);
            for (name, other) in [("read", read), ("scrambled", scrambled), ("sampled", sampled)] {
                assert!(table.view_of(&other, seat) == view, "{name}, for {seat:?}:\n{text}");
            }
        }
    }
}

#[test]
fn a_scramble_changes_what_each_enemy_has_and_knows_of_the_others() {
    let mut table = Match::generated(&json!({"sides": 6}), 1);
    table.game.scramble(&mut table.state, RED, &mut table.dice);
    let position = table.position();
    for side in ["blue", "yellow", "white", "black", "teal"] {
        let own = || position.lines().filter(|line| line.starts_with(side));
        assert!(own().any(|line| line.contains(" id=")), "{side} has no pieces");
        assert!(own().any(|line| line.contains("builds=")), "{side} has no plans");
        assert!(own().any(|line| line.contains(" of=") && !line.ends_with("red")), "{side}");
    }
}

#[test]
fn every_level_beats_three_sides_that_play_at_random() {
    for (seat, level) in [(BLUE, Level::Easy), (YELLOW, Level::Normal), (WHITE, Level::Hard)] {
        let changes = json!({"sides": 4, "map": "skirmish", "day-limit": 200});
        let mut table = Match::generated(&changes, 1);
        let level = |index| if index == seat.index() { level } else { Level::Random };
        let mut players = [0, 1, 2, 3].map(|index| search::player(&table.game, level(index)));
        while !table.is_over() {
            table.leave_to(players[table.seat().index()].as_mut());
        }
        assert_eq!(table.game.status(&table.state).outcome().unwrap().winner, Some(seat));
        assert!(table.count(seat, "cities captured: enemy") > 0, "{seat:?}");
    }
}
