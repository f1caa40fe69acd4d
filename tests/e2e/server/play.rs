//! Playing: actions, news, offers, review and records.

use serde_json::json;

use super::{CIRCUS, plain, text, with_plugin};

#[test]
fn the_computer_answers_and_undo_takes_both_moves_back() {
    let (server, _home) = plain();
    let game = json!({ "variant": "flying-circus", "options": { "levels": 4 }, "players": { "black": "easy" } });
    let white = server.host(&game, "white");
    let opening = white.game();
    assert_eq!(
        (&opening["options"], &opening["scene"]["board"]["top"]),
        (&json!({ "levels": 4 }), &json!(4))
    );

    let hint = white.post("/hint", json!({ "player": "easy" })).ok();
    white.act(&text(&hint["text"])).ok();
    white.wait_for(|game| game["turn"] == 2);
    assert_eq!(white.log()[0], hint["name"]);
    white.offer("draw").fails(422, "Black declines the draw");

    let undone = white.offer("undo").ok();
    assert_eq!(undone["game"]["scene"], opening["scene"]);
    // The position is the same, but a request from before the undo must not count.
    white.post("/actions", json!({ "at": opening["at"], "action": "e4" })).fails(409, "moved on");
}

#[test]
fn an_action_that_is_sent_many_times_at_once_is_made_once() {
    let (server, _home) = with_plugin("hideout");
    let north =
        server.host(&json!({ "variant": "hideout", "players": { "south": "friend" } }), "north");
    // This action stays legal, so only the position that it names can stop the copies.
    let body = json!({ "at": north.game()["at"], "action": "a1" });
    let mut statuses: Vec<u16> = std::thread::scope(|scope| {
        let sending = [(); 6].map(|()| scope.spawn(|| north.post("/actions", body.clone()).status));
        sending.map(|thread| thread.join().unwrap()).into()
    });
    statuses.sort_unstable();
    assert_eq!(
        (statuses, north.log()),
        (vec![200, 409, 409, 409, 409, 409], vec!["a1".to_owned()])
    );
}

#[test]
fn a_refusal_names_its_rule_and_the_rulebook_has_that_anchor() {
    let (server, _home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    let refused = white.post("/check", json!({ "action": "d1^1 d1^3" }));
    refused.fails(422, "only 1 cell straight up");
    assert!(refused.text.contains(r#""rule":"FC-5""#));
    black.act("e5").fails(422, "not black's turn");
    assert_eq!(white.post("/check", json!({ "action": "Nf3" })).ok()["text"], "g1f3");
    assert_eq!(white.post("/steps", json!({ "words": ["g1"] })).ok()["steps"][0]["action"], "g1f3");
    assert!(white.log().is_empty());

    let mut reader = white.spectator();
    reader.url = reader.url.replace("/api/v1", "");
    assert!(reader.get("/rules").text.contains(r#"<h4 id="FC-5">"#));
}

#[test]
fn a_watcher_gets_only_the_new_lines() {
    let (server, _home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    white.act("e4").ok();
    let seen = white.look(None, 0).ok();
    assert_eq!(white.look(Some(&seen), 0).status, 204);
    let news = std::thread::scope(|scope| {
        let watching = scope.spawn(|| white.look(Some(&seen), 60).ok());
        black.act("c5").ok();
        watching.join().unwrap()
    });
    assert_eq!((&news["log"]["from"], &news["log"]["lines"][0]["text"]), (&json!(1), &json!("c5")));
    assert_eq!(white.get("/moments/1?seat=white").ok(), seen["game"]["scene"]);
    white.get("/moments/3").fails(422, "no line 3");
}

#[test]
fn undo_and_a_draw_need_the_other_persons_consent() {
    let (server, _home) = plain();
    let [white, black] = server.pair("flying-circus", CIRCUS);
    white.offer("undo").fails(422, "no move of yours");
    white.act("e4").ok();
    white.offer("undo").ok();
    white.answer("undo", true).ok();
    black.answer("draw", true).fails(409, "no longer open");
    assert_eq!(black.answer("undo", false).ok()["game"]["offer"], json!(null));
    assert_eq!(black.log(), ["e4"]);

    white.offer("undo").ok();
    black.act("e5").ok();
    black.answer("undo", true).fails(409, "no longer open");
    white.offer("undo").ok();
    black.answer("undo", true).ok();
    assert!(white.log().is_empty());

    white.offer("draw").ok();
    white.act("d4").ok();
    let result = &black.answer("draw", true).ok()["game"]["result"];
    assert_eq!(*result, json!({ "winner": null, "reason": "agreement" }));
    white.offer("undo").fails(422, "the game is over");
}

#[test]
fn undo_does_not_wait_for_a_friend_who_has_not_joined() {
    let (server, _home) = plain();
    let white = server
        .host(&json!({ "variant": "flying-circus", "players": { "black": "friend" } }), "white");
    white.act("e4").ok();
    white.offer("undo").ok();
    assert!(white.log().is_empty());
}

#[test]
fn the_computer_acts_in_secret_while_a_person_is_to_act_too() {
    let (server, _home) = with_plugin("hideout");
    let north =
        server.host(&json!({ "variant": "hideout", "players": { "south": "easy" } }), "north");
    let game = north.wait_for(|game| game["to_act"] == json!(["north"]));
    assert_eq!((north.log(), &game["scene"]["tokens"]), (vec!["ready".to_owned()], &json!([])));
}

#[test]
fn a_record_goes_out_and_comes_back_in() {
    let (server, home) = plain();
    let [white, black] = server.pair("flying-circus-high", CIRCUS);
    white.act("d1^1d1^3").ok();
    black.post("/resign", json!({})).ok();
    let record = white.spectator().get("/record").text;
    assert_eq!(home.run(&format!("export {} --data data", white.id())).ok(), record);
    home.write("game", &record);
    assert_eq!(home.run("replay game --json").json()["result"]["reason"], "resignation");

    let import = |bytes: &[u8]| server.stranger().send("POST", "/imports", &[], bytes).unwrap();
    let utf16: Vec<u8> =
        format!("\u{FEFF}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let id = text(&import(&utf16).ok()["id"]);
    assert_eq!(server.stranger().get(&format!("/games/{id}/record")).text, record);
    import(record.replace("d1^1d1^3", "d1^1d1^4").as_bytes()).fails(422, "action 1: FC-5");

    let finished = server.stranger().get("/games?over=true").ok();
    assert_eq!([&finished["games"][0]["id"], &finished["games"][1]["id"]], [&id, white.id()]);
    assert_eq!(server.stranger().get("/games").ok(), json!({ "games": [], "more": false }));
}

#[test]
fn a_panic_in_a_variant_fails_only_its_request() {
    let (server, _home) = with_plugin("panicky");
    let solo = server.host(&json!({ "variant": "panicky" }), "solo");
    solo.act("leap").fails(500, "too far");
    assert_eq!(solo.act("step").ok()["game"]["turn"], 2);
}

#[test]
fn a_lost_computer_takes_a_draw_or_else_resigns() {
    let (server, _home) = plain();
    let game = json!({ "variant": "fairy-chess", "position": crate::computer::TWO_QUEENS_UP });
    let drawn = server.host(&game, "white").offer("draw").ok();
    assert_eq!(drawn["game"]["result"]["reason"], "agreement");

    let white = server.host(&game, "white");
    for (action, turn) in [("h3", 2), ("g3", 3)] {
        white.act(action).ok();
        white.wait_for(|game| game["turn"] == turn);
    }
    white.act("f3").ok();
    let ended = white.wait_for(|game| !game["result"].is_null());
    assert_eq!(ended["result"], json!({ "winner": "white", "reason": "resignation" }));
}
