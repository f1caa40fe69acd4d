//! Standing orders, and the warnings on fatal steps.

use strata_sdk::Game;

use crate::{Match, RED, at};

/// Red's island is ringed by sea, and Blue is walled in.
const ISLAND: &str = "map ~~~~~~~~~~~^B ~.......~~~^^ ~R..^...~~~~~ ~.......~~~~~ ~~~~~~~~~~~~~";

/// One row of open land, with Red's cities on the given columns.
fn plain(length: usize, cities: &[usize]) -> String {
    let row: String = (0..length).map(|x| if cities.contains(&x) { 'R' } else { '.' }).collect();
    format!("map {row}B")
}

fn square(table: &Match, id: u16) -> String {
    table.piece(id).split(' ').next().unwrap().to_owned()
}

fn unknown(table: &Match) -> usize {
    let position = table.position();
    position.split("blue").next().unwrap().matches('?').count()
}

#[test]
fn go_moves_at_once_then_on_proceed_or_at_the_end() {
    let table = at(&format!("{}; red army a1", plain(12, &[0]))).play("1 go h1");
    assert_eq!(square(&table, 1), "c1");
    let table = table.days(1);
    assert_eq!(square(&table, 1), "c1");
    assert_eq!(square(&table.clone().play("proceed"), 1), "e1");
    assert_eq!(table.days(3).piece(1), "h1");
}

#[test]
fn go_prefers_roads() {
    let table = at("map .::::. R....R ~~~~~~ B~~~~~; red knows all; red army a3").play("1 go f3");
    assert_eq!(square(&table, 1), "e4");
}

#[test]
fn go_keeps_off_known_mines() {
    let table =
        at("red army a3; red mine b3; red mine b4; red mine c3; red mine c4").play("1 go d4");
    assert_eq!(table.days(3).piece(1), "d4");
    let table = at("red destroyer e5; blue mine e4").play("1 go e3");
    assert!(square(&table, 1) == "e3" && !table.heard(RED, "explodes"));
    assert_eq!(at("red destroyer e3; red mine e2").forbids("1 go e1"), "AL-40");
}

#[test]
fn go_boards_a_ship_and_stops_beside_a_foreign_city() {
    let table = at("red army b3; red transport e3; red army c4").play("1 go e3; 3 go a1").days(3);
    assert_eq!(table.piece(1), "e3 in=2");
    assert!(table.allows("3 capture a1"));
}

#[test]
fn go_gives_up_where_there_proves_to_be_no_way() {
    let table = at(&format!("{ISLAND}; red army b3")).play("1 go k3").days(40);
    assert!(table.heard(RED, "no way") && !table.piece(1).contains("go="));
}

#[test]
fn an_order_halts_on_contact_until_it_is_resumed() {
    let table = at("red infantry a3; blue army c2").play("1 go d3").days(2);
    assert!(table.piece(1).starts_with("b3") && table.piece(1).ends_with("halted"));
    assert_eq!(square(&table.play("1 resume"), 1), "d3");
}

#[test]
fn a_hidden_enemy_halts_an_order() {
    let table = at("map R.....B; red army a1; blue ranger c1").play("1 go e1");
    assert!(table.piece(1).starts_with("b1") && table.piece(1).ends_with("halted"));
}

#[test]
fn a_long_flight_goes_from_base_to_base() {
    let table = at(&format!("{}; red helicopter a1", plain(25, &[0, 9, 18])));
    assert_eq!(table.forbids("1 go y1"), "AL-40");
    assert_eq!(table.play("1 go s1").days(3).piece(1), "s1");
}

#[test]
fn go_leaves_the_fuel_to_get_home() {
    let table = at(&format!("{}; red fighter a1", plain(25, &[0])));
    assert_eq!(table.forbids("1 go l1"), "AL-40");
    assert_eq!(table.play("1 go k1").days(1).play("1 home").days(1).piece(1), "a1");
}

#[test]
fn a_helicopter_does_not_count_on_a_mined_dump() {
    let lines = format!("{}; red helicopter a1; red dump j1; red mine j1", plain(25, &[0, 18]));
    assert_eq!(at(&lines).forbids("1 go s1"), "AL-40");
    assert_eq!(at(&lines.replace("red mine j1", "")).play("1 go s1").days(3).piece(1), "s1");
}

#[test]
fn a_flight_over_a_mined_dump_does_not_land_by_itself() {
    let table = at("red helicopter b3 aloft fuel=9; red dump c3; red mine c3").play("1 go c3");
    assert!(table.piece(1).starts_with("c3 aloft"));
}

#[test]
fn explorers_chart_what_they_can_reach_and_then_stop() {
    for (kind, left) in [("army", 20), ("destroyer", 7), ("fighter", 2), ("helicopter", 30)] {
        let mut table = at(&format!("{ISLAND}; red {kind} b3")).play("1 explore");
        for _ in 0..40 {
            let _ = table.attempt("1 resume");
            table = table.days(1);
        }
        assert!(table.heard(RED, "nothing left to explore"), "{kind}\n{}", table.position());
        assert!(
            unknown(&table) <= left && !table.piece(1).is_empty(),
            "{kind}\n{}",
            table.position()
        );
    }
}

#[test]
fn a_sentry_wakes_when_an_enemy_comes() {
    let table = at("red army a3; blue infantry d3").play("1 sentry; end; 1 move c3; end");
    assert_eq!(table.piece(1), "a3 sentry");
    assert_eq!(table.play("end; 1 move b3; end").piece(1), "a3 sentry halted");
}

#[test]
fn a_ship_on_sentry_in_port_wakes_when_it_is_mended() {
    let table = at("red destroyer d5 hits=2").play("1 sentry").days(1);
    assert_eq!(table.piece(1), "d5 hits=3 sentry");
    assert_eq!(table.days(1).piece(1), "d5");
}

#[test]
fn a_patrol_goes_to_and_fro() {
    let mut table = at("red army a3").play("1 patrol c3");
    for expected in ["c3", "a3", "c3", "a3"] {
        table = table.days(1);
        assert_eq!(square(&table, 1), expected);
    }
    for (lines, to) in [
        ("red destroyer d5", "e1"),
        ("red fighter a5", "d1"),
        ("red helicopter a5", "d2"),
        ("red bomber a5", "d1"),
    ] {
        let table = at(lines).play(&format!("1 patrol {to}")).days(30);
        assert!(
            table.piece(1).contains("patrol") && !table.piece(1).contains("halted"),
            "{lines}: {}",
            table.piece(1)
        );
    }
}

#[test]
fn a_transport_loads_until_it_is_full() {
    let table = at("red transport d5; red city d5 builds=army; red army c4; red army c5 sentry");
    let table = table.play("1 load").days(27);
    assert_eq!(
        [table.piece(1), table.piece(2), table.piece(3)],
        ["d5 load", "d5 in=1", "c5 sentry"]
    );
    let table = table.days(1);
    assert_eq!((table.piece(1), table.position().matches("in=1").count()), ("d5".into(), 8));
}

#[test]
fn a_road_is_built_all_the_way_with_its_bridge() {
    let table = at("map R..%.~..~B; red knows all; red engineer b1").play("1 road g1").days(20);
    assert!(table.position().contains("R::&:=:.~B"), "{}", table.position());
    assert_eq!(table.piece(1), "g1");
}

#[test]
fn new_pieces_go_to_the_rally_point() {
    let table = at("").play("a5 build army; a5 rally d2; d5 build destroyer; d5 rally e1").days(10);
    assert_eq!([square(&table, 1), square(&table, 2), square(&table, 3)], ["d2", "d2", "e1"]);
}

#[test]
fn a_fatal_step_carries_a_warning() {
    let warns =
        |lines: &str, words: &str, action: &str| at(lines).step(words, action).warning.is_some();
    assert!(warns("red army b3; red mine c3", "1", "1 move c3"));
    assert!(!warns("red army b3; blue mine c3", "1", "1 move c3"));
    assert!(warns("red fighter a3 aloft fuel=2", "1", "1 move a2"));
    assert!(!warns("red fighter a3 aloft fuel=2", "1", "1 move a4"));
    assert!(warns("red helicopter d3 aloft fuel=1", "1", "1 move e3"));
    assert!(!warns("red helicopter d3 aloft fuel=1", "1", "1 move c3"));
    let busy = "red city a5 builds=army; red city d5 builds=army";
    assert!(warns(&format!("{busy}; red fighter a3 aloft fuel=6"), "", "end"));
    assert!(!warns(&format!("{busy}; red fighter a3 aloft fuel=7"), "", "end"));
}

#[test]
fn aircraft_under_orders_never_run_dry() {
    for seed in 0..12 {
        let mut table = at("").seeded(seed);
        table.state = table.game.start(&mut table.dice);
        let start = table.position();
        let home = start.lines().find_map(|line| line.strip_prefix("red city ")).unwrap();
        let wing =
            ["fighter", "helicopter", "bomber"].map(|kind| format!("red {kind} {home};")).concat();
        table.state = table.game.read_position(&format!("{start}{wing}{wing}")).unwrap();
        for id in 1..=3 {
            let patrols = table.steps(&format!("{id} patrol"));
            let patrol = table.dice.pick(&patrols).unwrap().action.clone().unwrap();
            table = table.play(&format!("{patrol}; {} explore", id + 3));
        }
        let table = table.days(40);
        assert!(
            !table.heard(RED, "fuel"),
            "{:?}",
            table.log(RED).iter().find(|event| event.text.contains("fuel"))
        );
    }
}

#[test]
fn a_flight_that_is_barred_at_the_days_end_turns_back() {
    for order in ["patrol=k1,a1", "explore", "go=k1"] {
        let lines = format!("{}; red fighter a1 {order}; blue bomber j1 aloft", plain(12, &[0]));
        assert!(at(&lines).days(1).piece(1).starts_with("a1"), "{order}");
    }
}
