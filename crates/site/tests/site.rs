//! A page's two sites, with a store between them, as `site/` in the client uses them.

use serde_json::{Value, json};
use strata_catalog::{Catalog, Sources};
use strata_registry::Variants;
use strata_room::Secret;
use strata_site::{Mirror, Request, Response, Site};

fn catalog() -> Catalog {
    Catalog::load(strata_builtin::variants().unwrap(), &Sources::default()).unwrap()
}

fn send(site: &mut Site, now: u64, line: &str, body: &Value) -> Response {
    let (method, rest) = line.split_once(' ').unwrap();
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (random, body) = (Secret::claimed("not random"), body.to_string());
    let [method, path, query] = [method, path, query].map(str::to_owned);
    site.answer(&Request { method, path, query, now, random, body: body.as_bytes() })
}

fn content(response: &Response) -> Value {
    serde_json::from_slice(&response.body).unwrap()
}

/// Starts a game, and loads it into each site. Gives its path.
fn start(sites: &mut [&mut Site], terms: &Value) -> String {
    let created = send(sites[0], 0, "POST games", terms);
    let path = format!("games/{}", content(&created)["id"].as_str().unwrap());
    for site in sites {
        let loaded = send(site, 0, &format!("PUT {path}"), &json!(created.changes[0]));
        assert_eq!((loaded.status, loaded.mirror), (204, Some(Mirror::First)));
    }
    path
}

fn action(site: &mut Site, game: &str, seat: &str, text: &str) -> Value {
    let sight = content(&send(site, 0, &format!("GET {game}?seat={seat}"), &Value::Null));
    json!({ "seat": seat, "at": sight["game"]["at"], "action": text })
}

#[test]
fn a_second_site_that_is_sent_the_changes_thinks_for_the_first() {
    let (first, second) = (&mut Site::new(catalog()), &mut Site::new(catalog()));
    let game = start(
        &mut [first, second],
        &json!({ "variant": "los-alamos", "players": { "black": "easy" } }),
    );
    let (acting, made) = (format!("POST {game}/actions"), action(first, &game, "white", "Nc3"));
    let acted = send(first, 0, &acting, &made);
    assert_eq!((acted.mirror, acted.computer.is_some()), (Some(Mirror::Next), true));
    send(second, 0, &acting, &made);

    let thought = send(second, 0, &format!("POST {game}/thought"), &Value::Null);
    assert!(thought.changes.is_empty() && thought.mirror.is_none());
    let decide =
        |site: &mut Site| send(site, 0, &format!("POST {game}/decision"), &content(&thought));
    let decided = decide(first);
    let stored = &decided.changes[0].unsaved;
    assert_eq!((stored.kept, stored.lines.len(), &decided.computer), (1, 1, &None));
    assert!(stored.lines[0].starts_with("black "));
    assert!(decide(first).changes.is_empty(), "a decision is for one position");
}

#[test]
fn a_look_after_the_deadline_ends_the_game() {
    let site = &mut Site::new(catalog());
    let clock = json!({ "base": 60, "increment": 0 });
    let game = start(
        &mut [site],
        &json!({ "variant": "los-alamos", "players": { "black": "human" }, "clock": clock }),
    );
    let mut deadline = None;
    for (seat, text) in [("white", "Nc3"), ("black", "Nc4")] {
        let made = action(site, &game, seat, text);
        deadline = send(site, 1_000, &format!("POST {game}/actions"), &made).deadline;
    }
    let mut look = |now| send(site, now, &format!("GET {game}"), &Value::Null);
    assert!(look(deadline.unwrap()).changes.is_empty());
    let late = look(deadline.unwrap() + 1);
    assert!(late.changes[0].unsaved.is_over);
    assert_eq!(content(&late)["game"]["result"]["winner"], "black");
}

#[test]
fn a_friend_is_refused_and_a_damaged_game_keeps_its_secrets() {
    let site = &mut Site::new(catalog());
    let refused = send(
        site,
        0,
        "POST games",
        &json!({ "variant": "los-alamos", "players": { "black": "friend" } }),
    );
    assert_eq!((refused.status, refused.changes.len()), (422, 0));

    let mut stored =
        json!(send(site, 0, "POST games", &json!({ "variant": "feudal-3d" })).changes[0]);
    stored["outline"] =
        stored["outline"].as_str().unwrap().replace("seed = \"", "seed = \"secret").into();
    let loaded = send(site, 0, "PUT games/one", &stored);
    assert_eq!(loaded.status, 503);
    assert!(!content(&loaded)["error"].as_str().unwrap().contains("seed"));
    assert!(loaded.log.unwrap().contains("seed"));
}

#[test]
fn a_snapshot_offers_the_same_variants_without_the_games_that_are_off() {
    let mut catalog = catalog();
    catalog.keep_enabled(|entry| ["raumschach", "alexander"].contains(&entry.id.as_str()));
    let text = serde_json::to_string(&catalog.snapshot()).unwrap();
    let snapshot: strata_catalog::Snapshot = serde_json::from_str(&text).unwrap();
    let restored = snapshot.restore(|game| catalog.game(&game.info.id).unwrap().clone()).unwrap();
    assert_eq!(strata_api::lobby::variants(&restored), strata_api::lobby::variants(&catalog));
    assert_eq!(restored.ids(), ["alexander", "fairy-chess", "raumschach"]);
}

#[test]
fn a_game_that_no_longer_replays_goes_on_from_its_position() {
    let site = &mut Site::new(catalog());
    let terms = json!({ "variant": "los-alamos", "players": { "black": "human" } });
    let game = start(&mut [site], &terms);
    let made = action(site, &game, "white", "Nc3");
    let mut stored = json!(send(site, 0, &format!("POST {game}/actions"), &made).changes[0]);
    stored["lines"] = json!(["white b1b5"]);
    assert_eq!(send(site, 0, &format!("PUT {game}"), &stored).changes.len(), 1);

    let sight = content(&send(site, 0, &format!("GET {game}"), &Value::Null));
    assert_eq!(sight["game"]["to_act"], json!(["black"]));
    assert!(sight["game"]["notices"][0].as_str().unwrap().starts_with("The rules have changed"));
    let record = send(site, 0, &format!("GET {game}/record"), &Value::Null).body;
    assert!(String::from_utf8(record).unwrap().contains("white b1b5"), "the old actions are kept");
}
