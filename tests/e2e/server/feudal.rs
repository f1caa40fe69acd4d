//! Feudal 3D between two people: the screen between their deployments, and undo within a turn.

use serde_json::json;

use super::plain;
use super::served::{Served, Visitor, text};

fn pair(server: &Served) -> [Visitor; 2] {
    server.pair("feudal-3d", ["blue", "brown"])
}

/// Every byte about the game that Blue and a spectator can get.
fn all_that_others_get(server: &Served, blue: &Visitor) -> Vec<String> {
    let mut texts = vec![server.stranger().get("/games").text];
    for (visitor, seat) in [(blue, "?seat=blue"), (&blue.spectator(), "")] {
        let moments = (0..4).map(|count| format!("/moments/{count}{seat}"));
        let paths =
            moments.chain(["/record", "?seat=brown", "/moments/1?seat=brown"].map(Into::into));
        texts.extend(paths.map(|path| visitor.get(&path).text).chain([visitor.look(None, 0).text]));
    }
    for words in
        [json!([]), json!(["king"]), json!(["duke", "castle"]), json!(["prince", "knight"])]
    {
        texts.push(blue.post("/steps", json!({ "words": words })).text);
    }
    for action in
        ["auto", "confirm", "king knight k40", "lift k40", "k40-k41", "duke castle l40 m40"]
    {
        texts.push(blue.post("/check", json!({ "action": action })).text);
    }
    texts.push(blue.post("/hint", json!({})).text);
    texts
}

#[test]
fn nothing_of_a_deployment_reaches_the_other_side_before_both_have_confirmed() {
    let (server, _home) = plain();
    let [blue, brown] = pair(&server);
    blue.act("king e1").ok();
    // The table is told of Blue's first hint in a turn.
    blue.post("/hint", json!({})).ok();
    let before = all_that_others_get(&server, &blue);
    for action in
        ["duke castle l40 m40", "king knight k40", "k40-k41", "auto", "auto", "clear", "auto"]
    {
        brown.act(action).ok();
        assert_eq!(all_that_others_get(&server, &blue), before, "after {action}");
    }

    brown.offer("undo").ok();
    assert_eq!((all_that_others_get(&server, &blue), brown.log().len()), (before.clone(), 6));
    brown.act("auto").ok();

    // Confirming is told, but as the same bytes whatever it confirms.
    brown.act("confirm").ok();
    let sight = blue.look(None, 0).ok();
    let confirms =
        json!({ "turn": 1, "seat": "brown", "text": "Confirms the set-up", "effects": [] });
    assert_eq!(sight["log"]["lines"][1], confirms);
    let after = all_that_others_get(&server, &blue);
    let earlier: serde_json::Value = serde_json::from_str(&before[8]).unwrap();
    assert_eq!(
        (&sight["game"]["scene"], &sight["game"]["steps"]),
        (&earlier["game"]["scene"], &earlier["game"]["steps"])
    );
    assert!(after.iter().all(|text| !text.contains(r#""side":1"#) && !text.contains("luck")));

    blue.act("auto").ok();
    let tokens = blue.act("confirm").ok()["game"]["scene"]["tokens"].take();
    assert_eq!(tokens.as_array().unwrap().iter().filter(|token| token["side"] == 1).count(), 51);
    blue.offer("undo").fails(422, "is not taken back");
}

#[test]
fn undo_in_deployment_leaves_the_other_side_s_work_alone() {
    let (server, _home) = plain();
    let [blue, brown] = pair(&server);
    for (seat, action) in [(&blue, "king e1"), (&brown, "auto"), (&brown, "confirm")] {
        seat.act(action).ok();
    }
    let before = brown.look(None, 0).text;
    assert_eq!(blue.offer("undo").ok()["game"]["scene"]["tokens"], json!([]));
    assert_eq!(
        (brown.look(None, 0).text, blue.log()),
        (before, vec!["Confirms the set-up".to_owned()])
    );
}

#[test]
fn an_act_is_taken_back_without_consent_until_the_turn_ends() {
    let (server, _home) = plain();
    let [blue, brown] = pair(&server);
    for (seat, action) in
        [(&blue, "auto"), (&brown, "auto"), (&blue, "confirm"), (&brown, "confirm")]
    {
        seat.act(action).ok();
    }
    let act = || blue.act(&text(&blue.post("/hint", json!({})).ok()["text"])).ok();
    let start = blue.game()["scene"].take();
    act();
    act();
    blue.offer("undo").ok();
    assert_eq!(blue.offer("undo").ok()["game"]["scene"], start);

    act();
    blue.act("end").ok();
    assert_eq!(blue.offer("undo").ok()["game"]["offer"]["awaiting"], json!(["brown"]));
}

#[test]
fn the_server_takes_a_map_s_text_and_never_a_path() {
    let (server, home) = plain();
    let map = format!("half-turn\nground{}", "\n........".repeat(12));
    home.write("plain.map", &map);
    let start = |map: &str| {
        server
            .stranger()
            .post("/games", json!({ "variant": "feudal-3d", "options": { "map": map } }))
    };
    start("plain.map").fails(422, "or the text of a file");
    start(&map).ok();
}

#[test]
fn the_computer_plays_a_whole_army_s_turn() {
    let (server, _home) = plain();
    let game = json!({ "variant": "feudal-3d", "players": { "blue": "normal", "brown": "human" }, "options": { "deployment": "automatic" } });
    let brown = server.host(&game, "brown");
    brown.wait_for(|game| game["to_act"] == json!(["brown"]));
    let log = brown.log();
    assert!(log.len() > 20 && log[log.len() - 1] == "Ends the turn", "{log:?}");
}
