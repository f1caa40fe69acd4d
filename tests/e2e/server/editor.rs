//! Drafts over HTTP, and across the boundary of a plugin.

use serde_json::json;

use super::{text, with_plugin};

#[test]
fn a_plugin_with_secrets_is_painted_with_no_code_of_its_own() {
    let (server, _home) = with_plugin("hillfort");
    let post = |body| server.lobby().post("/variants/hillfort/draft", body);
    let cell = |x| json!({ "x": x, "y": 4, "level": 0 });
    let paint = |brush, cells| json!({ "type": "paint", "brush": brush, "cells": cells });
    let edits = json!([
        { "type": "run", "command": "clear" },
        paint("stacks=[0,3]", json!([cell(1)])),
        paint("stacks=[1,3]", json!([cell(2)])),
        { "type": "move", "from": cell(2), "to": cell(7) },
        paint("heights=2", json!([cell(7)])),
        { "type": "set", "field": "/turn/seat", "value": "black" },
    ]);
    let draft = post(json!({ "edits": edits })).ok();
    assert_eq!(
        (&draft["faults"], draft["scene"]["tokens"].as_array().unwrap().len()),
        (&json!([]), 6)
    );
    assert!(
        text(&draft["text"]).contains(r#""stacks":{"*":null,"b5":[0,3],"h5":[1,3]}"#),
        "{draft}"
    );
    let game = json!({ "variant": "hillfort", "position": draft["text"], "players": { "black": "human" } });
    assert_eq!(server.host(&game, "black").game()["to_act"], json!(["black"]));

    let picture = server.lobby().post("/variants/hillfort/draft/svg", json!({}));
    assert!(picture.text.starts_with("<svg") && picture.headers["content-type"] == "image/svg+xml");
    post(json!({ "edits": [paint("erase", json!([cell(99)]))] })).fails(422, "no cell at x 99");
    post(json!({ "edits": [paint("erase", json!(vec![cell(1); 4_097]))] }))
        .fails(422, "4096 cells at most");
    post(json!({ "edits": vec![&edits[0]; 17] })).fails(422, "16 edits at most");
    post(json!({ "file": "seats" })).fails(422, "it is not a file");
}

#[test]
fn a_plugin_from_before_editors_gets_its_text_beside_its_board() {
    let (server, _home) = with_plugin("pebbles");
    let post = |body| server.lobby().post("/variants/pebbles/draft", body);
    let opening = post(json!({})).ok();
    assert!(opening["scene"].is_object() && opening["brushes"] == json!([]), "{opening}");
    let fault = &post(json!({ "text": "none" })).ok()["faults"][0];
    assert!(
        text(&fault["message"]).contains("expected two numbers") && fault["place"] == json!([1, 1])
    );
    post(json!({ "edits": [{ "type": "run", "command": "clear" }] })).fails(422, "only as text");
}
