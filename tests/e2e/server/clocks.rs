//! The server keeps the time, and only while it runs.

use rusqlite::Connection;
use serde_json::{Value, json};

use super::{CIRCUS, Served, Visitor, plain, serve};
use crate::home::Home;

/// A game of `base` seconds, in which White's clock is running.
fn running(server: &Served, base: u32) -> [Visitor; 2] {
    let pair =
        server.pair_in(json!({ "variant": "flying-circus", "clock": { "base": base } }), CIRCUS);
    pair[0].act("e4").ok();
    pair[1].act("e5").ok();
    pair
}

fn now(visitor: &Visitor) -> u64 {
    visitor.get("/time").ok()["now"].as_u64().unwrap()
}

fn database(home: &Home) -> Connection {
    Connection::open(home.path("data/games.sqlite")).unwrap()
}

/// Asks until there is an answer, for a minute at most.
fn until<T>(ask: impl Fn() -> Option<T>) -> T {
    let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(50));
    (0..1_200).inspect(pause).find_map(|_| ask()).expect("it comes about")
}

#[test]
fn a_game_that_nobody_asks_for_is_lost_on_time_and_its_record_says_so() {
    let (server, home) = plain();
    let [white, _] = running(&server, 600);
    drop(server);
    // As if the server had run for all but the last moment.
    database(&home)
        .execute_batch("UPDATE server SET uptime = (SELECT deadline - 300 FROM games)")
        .unwrap();

    let server = serve(&home, "");
    // The list does not load a game.
    let listed = until(|| server.stranger().get("/games?over=true").ok()["games"].get(0).cloned());
    let result = json!({ "winner": "black", "reason": "out of time" });
    assert_eq!((&listed["result"], &listed["seats"][0]["out_of_time"]), (&result, &json!(true)));
    home.write("game", white.moved_to(&server).get("/record").text);
    assert_eq!(home.run("replay game --json").json()["result"], result);
}

#[test]
fn a_kill_keeps_the_time_that_had_passed_and_the_time_after_each_action() {
    let (server, home) = plain();
    let [white, _] = running(&server, 600);
    let before = white.game()["seats"].take();
    let since = before[0]["time"]["since"].as_i64().unwrap();
    let stored =
        || database(&home).query_row("SELECT uptime FROM server", [], |row| row.get::<_, i64>(0));
    let passed = until(|| stored().ok().filter(|&uptime| uptime > since + 500)) - since;
    drop(server);

    let server = serve(&home, "");
    let white = white.moved_to(&server);
    assert_eq!(white.game()["seats"], before);
    let left = white.act("Nf3").ok()["game"]["seats"][0]["time"]["left"].as_i64().unwrap();
    assert!(left <= 600_000 - passed, "{left}");
    let query = "SELECT group_concat(time_left ORDER BY number) FROM actions";
    let times: String = database(&home).query_row(query, [], |row| row.get(0)).unwrap();
    assert_eq!(times, format!("600000,600000,{left}"));
}

#[test]
fn a_server_takes_up_the_time_that_another_has_stored() {
    let (first, home) = plain();
    let second = serve(&home, "");
    let [white, black] = running(&first, 3_600);
    database(&home).execute_batch("UPDATE server SET uptime = 3000000").unwrap();
    let there = white.moved_to(&second);
    until(|| (now(&there).min(now(&white)) >= 3_000_000).then_some(()));
    there.act("Nf3").ok();
    let seats = black.wait_for(|game| game["to_act"][0] == "black")["seats"].take();
    assert!(seats[0]["time"]["left"].as_u64().unwrap() < 700_000, "{seats}");
    assert!(black.act("Nc6").ok()["game"]["result"].is_null());
}

#[test]
fn a_clock_that_cannot_be_is_refused_with_the_cause() {
    let (server, _home) = plain();
    let start = |clock: Value| {
        server.lobby().post("/games", json!({ "variant": "flying-circus", "clock": clock }))
    };
    start(json!({ "base": 0 })).fails(400, "clock: `base` is from 1 to 10800 seconds, not 0");
    start(json!({ "days": 3, "increment": 1 })).fails(400, "either a `base`");
    start(json!({ "minutes": 3 })).fails(400, "unknown field `minutes`");
    let [white, _] = running(&server, 600);
    white.post("/hint", json!({})).fails(403, "a timed game between people has no hints");
}
