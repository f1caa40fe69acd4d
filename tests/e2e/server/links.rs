//! On a network, only the holder of a link gets in; and a proxy does not get in the way.

use serde_json::json;

use super::{CIRCUS, plain, serve, text};
use crate::home::Home;

const NETWORK: &str = "--host 0.0.0.0";

#[test]
fn each_link_opens_what_it_is_for_and_nothing_else() {
    let home = Home::new();
    let server = serve(&home, NETWORK);
    let [[white, black], [other, _]] = [(); 2].map(|()| server.pair("flying-circus", CIRCUS));
    let stranger = server.stranger();
    assert_eq!(stranger.get("/games").status, 403);
    let watch = text(&black.get("/links").ok()["watch"]);

    for (visitor, status) in [
        (stranger.clone(), 403),
        (stranger.with_key(&watch), 401),
        (stranger.with_key(white.key.as_ref().unwrap()), 401),
    ] {
        for path in ["/server", "/variants", "/variants/flying-circus/opening", "/games"] {
            visitor.get(path).fails(status, "the link that `strata serve` printed");
            assert_eq!(server.lobby().get(path).status, 200);
        }
        for path in ["/games", "/imports", "/imports/preview", "/variants/flying-circus/draft"] {
            visitor.post(path, json!({ "variant": "flying-circus" })).fails(status, "link");
        }
    }
    for path in ["", "/moments/0", "/record", "/links"] {
        white.spectator().get(path).fails(403, "takes a link");
        other.with_key(&watch).get(path).fails(401, "not a key");
        white.with_key(other.key.as_ref().unwrap()).get(path).fails(401, "not a key");
        for key in [&watch, server.key.as_ref().unwrap()] {
            assert_eq!(white.with_key(key).get(path).status, 200);
        }
    }
    for key in [&watch, server.key.as_ref().unwrap()] {
        white.with_key(key).look(None, 0).fails(403, "not yours");
        assert_eq!(white.with_key(key).send("DELETE", "", &[], b"").unwrap().status, 403);
    }

    let mut pages = stranger;
    pages.url.clone_from(&server.url);
    for path in ["/rules/flying-circus".to_owned(), format!("/games/{}/rules", white.id())] {
        let [refused, shown] = [&pages, &pages.with_key(server.key.as_ref().unwrap())]
            .map(|visitor| visitor.get(&path));
        assert!(refused.status == 403 && !refused.text.contains("Circus"));
        assert!(shown.status == 200 && shown.text.contains("Circus"));
    }
}

#[test]
fn links_outlast_a_restart_until_the_owner_deletes_the_key() {
    let home = Home::new();
    let server = serve(&home, NETWORK);
    let ([white, _], key) = (server.pair("flying-circus", CIRCUS), server.key.clone().unwrap());
    let watcher = white.spectator().with_key(&text(&white.get("/links").ok()["watch"]));
    drop(server);
    home.write("data/lobby.key", format!("\u{FEFF} {key}\r\n"));
    assert_eq!(watcher.moved_to(&serve(&home, NETWORK)).look(None, 0).status, 200);

    home.write("data/lobby.key", "");
    home.run("serve --port 0 --data data --host 0.0.0.0")
        .fails(1, "lobby.key: a key is 16 or more");
    std::fs::remove_file(home.path("data/lobby.key")).unwrap();
    let server = serve(&home, NETWORK);
    watcher.moved_to(&server).look(None, 0).fails(401, "not a key");
    white.moved_to(&server).act("e4").ok();
}

#[test]
fn a_proxys_login_and_a_seats_key_travel_together() {
    let (server, _home) = plain();
    let [white, _] = server.pair("flying-circus", CIRCUS);
    let login = ("authorization", "Basic YW5uOnB3");
    let get = |headers| white.spectator().send("GET", "", headers, b"").unwrap().ok();
    let with_key = [login, ("strata-key", white.key.as_ref().unwrap())];
    assert_eq!(get(&with_key[..1])["game"]["yours"], json!([]));
    assert_eq!(get(&with_key)["game"]["yours"], json!(["white"]));
}

#[test]
fn a_proxy_may_change_the_host_but_another_port_is_still_another_site() {
    let home = Home::new();
    let server = serve(&home, "--allow-host games.example");
    let own = server.url.strip_prefix("http://").unwrap();
    let import = |host, origin, extra| {
        let headers = [("host", host), ("origin", origin), extra];
        server.stranger().send("POST", "/imports", &headers, b"no record").unwrap().status
    };
    let (file, form) =
        (("content-type", "application/octet-stream"), ("content-type", "text/plain"));
    for host in ["games.example", own] {
        let proxy = "https://games.example:8443";
        assert_eq!(import(host, proxy, file), 422);
        assert_eq!(import(host, proxy, ("sec-fetch-site", "same-origin")), 422);
        assert_eq!(import(host, proxy, ("sec-fetch-site", "same-site")), 403);
        assert_eq!(import(host, proxy, form), 403);
        assert_eq!(import(host, "https://other.example", file), 403);
    }
    assert_eq!(import(own, "http://127.0.0.1:1", file), 403);
}
