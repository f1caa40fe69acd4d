//! Safe defaults, limits and bad requests.

use serde_json::json;

use super::{CIRCUS, plain, serve};
use crate::home::Home;

const JSON: (&str, &str) = ("content-type", "application/json");

#[test]
fn other_sites_and_other_host_names_are_refused() {
    let home = Home::new();
    let server = serve(&home, "--allow-host table.test");
    assert!(server.url.starts_with("http://127.0.0.1:"));
    let ask = |headers: &[(&str, &str)]| {
        server.stranger().send("GET", "/variants", headers, b"").unwrap()
    };
    for host in ["localhost:1", "[::1]:1", "Table.test"] {
        ask(&[("host", host), ("origin", &format!("http://{host}"))]).ok();
    }
    for host in ["other.test", "localhost.other.test", "other.test@localhost"] {
        ask(&[("host", host)]).fails(403, "--allow-host");
    }
    for origin in ["http://other.test", "null", "http://127.0.0.1:1"] {
        ask(&[("origin", origin)]).fails(403, "another site");
    }
    let policy = &ask(&[]).headers["content-security-policy"];
    assert!(policy.to_str().unwrap().starts_with("default-src 'none'; script-src 'self';"));
}

#[test]
fn a_bad_request_is_told_its_cause_and_starts_nothing() {
    let (server, _home) = plain();
    let stranger = server.stranger();
    for (body, status, cause) in [
        (json!({ "variant": "flying-circs" }), 404, "`flying-circus`"),
        (json!({ "variant": "flying-circus", "seed": 1 }), 400, "unknown field `seed`"),
        (json!({ "variant": "flying-circus", "options": { "levels": 9 } }), 422, "from 2 to 8"),
        (json!({ "variant": "flying-circus", "players": { "red": "easy" } }), 422, "no seat `red`"),
        (json!({ "variant": "flying-circus", "players": { "white": "freind" } }), 422, "`friend`"),
        (json!({ "variant": "flying-circus", "position": "8/8 w - -" }), 422, "8 ranks"),
        (json!({ "variant": "x".repeat(257 << 10) }), 413, "over 256 KiB"),
    ] {
        stranger.post("/games", body).fails(status, cause);
    }
    stranger.send("POST", "/games", &[JSON], b"{").unwrap().fails(400, "line 1 column 1");
    let unread = stranger.send("POST", "/games", &[], b"{}").unwrap();
    assert_eq!(unread.headers["connection"], "close");
    unread.fails(415, "application/json");
    stranger.send("POST", "/imports", &[], b"hello").unwrap().fails(422, "line 1: ");
    stranger.get("/games/none").fails(404, "no game `none`");
    stranger.get("/games?over=perhaps").fails(400, "over");
    stranger.get("/nothing").fails(404, "nothing at");
    assert_eq!(stranger.get("/games").ok()["games"], json!([]));
}

#[test]
fn only_the_clients_own_files_are_served() {
    let (server, _home) = plain();
    let mut browser = server.stranger();
    browser.url.clone_from(&server.url);
    let tag = browser.get("/web/api.js").headers["etag"].to_str().unwrap().to_owned();
    assert_eq!(
        browser.send("GET", "/web/api.js", &[("if-none-match", &tag)], b"").unwrap().status,
        304
    );
    browser.get("/web/..%2FCargo.toml").fails(404, "the client has no");
}

#[test]
fn games_between_computers_are_limited_and_deleting_one_makes_room() {
    let (server, _home) = plain();
    let game =
        json!({ "variant": "flying-circus", "players": { "white": "random", "black": "random" } });
    let hosts = [(); 8].map(|()| server.host(&game, "white"));
    server.stranger().post("/games", game.clone()).fails(429, "8 games between computers");
    hosts[0].spectator().send("DELETE", "", &[], b"").unwrap().fails(403, "whoever started");
    assert_eq!(hosts[0].send("DELETE", "", &[], b"").unwrap().status, 204);
    hosts[0].get("").fails(404, "no game");
    server.stranger().post("/games", game).ok();

    let [host, _] = server.pair("flying-circus", CIRCUS);
    host.send("DELETE", "", &[], b"").unwrap().fails(403, "a friend is playing");
}

#[test]
fn a_port_in_use_is_a_clear_error() {
    let (server, home) = plain();
    let port = server.url.rsplit(':').next().unwrap();
    home.run(&format!("serve --port {port}")).fails(1, "the port is in use");
}
