//! Trying moves, and going back and forth among them.

use serde_json::json;
use strata_analysis::Analysis;
use strata_variant::Seat;

use crate::race::APPLIED;
use crate::{game, of_position, play, position, request, text, try_line};

#[test]
fn a_move_in_any_spelling_is_one_node() {
    let mut analysis = of_position("fairy-chess", None);
    let added = try_line(&mut analysis, 0, &[("white", "Nf3")]);
    let named = json!({ "seat": "white", "action": "g1f3", "turn": 1, "name": "Nf3" });
    assert_eq!(added, json!([{ "node": 1, "move": named }]));
    assert_eq!(play(&mut analysis, 0, &[("white", "e4")]), 2);
    assert_eq!(play(&mut analysis, 0, &[("white", "g1 f3")]), 1);
}

#[test]
fn a_refused_move_stops_only_its_own_line() {
    let mut analysis = of_position("fairy-chess", None);
    let tried = |after, seat, action| json!({ "after": after, "seat": seat, "action": action });
    let moves = [
        tried(json!({ "node": 0 }), "white", "e2e5"),
        tried(json!({ "move": 0 }), "black", "e5"),
        tried(json!({ "node": 0 }), "black", "e5"),
        tried(json!({ "node": 9 }), "white", "e4"),
        tried(json!({ "node": 0 }), "white", "resigns"),
        tried(json!({ "node": 0 }), "white", "e4"),
    ];
    let added = json!(analysis.add(&request(json!({ "moves": moves }))).unwrap());
    assert!(added[0]["rule"].is_string() && added[4]["error"].is_string(), "{added}");
    assert_eq!(added[1]["error"], "it follows move 0, which was not made");
    assert_eq!(added[2]["error"], "it is not black's turn");
    assert_eq!(added[3]["error"], "there is no node 9; the last is 0");
    assert_eq!(added[5]["node"], 1);

    let many = vec![tried(json!({ "node": 0 }), "white", "e4"); 101];
    assert!(analysis.add(&request(json!({ "moves": many }))).is_err());
}

#[test]
fn a_repetition_counts_along_its_own_line_and_through_the_game() {
    let round = [("white", "Nf3"), ("black", "Nf6"), ("white", "Ng1"), ("black", "Ng8")];
    let mut played = game("fairy-chess", 1, 0);
    for (index, (_, action)) in round.iter().enumerate() {
        played.apply(Seat::new(index % 2), action).unwrap();
    }
    let mut analysis = Analysis::of_game(&played).unwrap();
    let other = [("white", "Nc3"), ("black", "Nc6"), ("white", "Nb1"), ("black", "Nb8")];
    let (second, third) = (play(&mut analysis, 0, &other), play(&mut analysis, 4, &other));
    assert_eq!(position(&mut analysis, json!({ "node": second }))["result"], json!(null));
    let result = &position(&mut analysis, json!({ "node": third }))["result"];
    assert!(result["reason"].as_str().unwrap().contains("repetition"), "{result}");
}

#[test]
fn stepping_back_through_a_long_game_replays_a_few_moves_each() {
    const LENGTH: usize = 3_000;
    let mut played = game("race", 1, 0);
    let mut positions = vec![played.position().unwrap()];
    for index in 0..LENGTH {
        played.apply(Seat::new(index % 3), "roll").unwrap();
        positions.push(played.position().unwrap());
    }
    played.agree_draw().unwrap();
    let mut analysis = Analysis::of_game(&played).unwrap();
    text(&mut analysis, LENGTH - 1);

    APPLIED.set(0);
    for node in (0..=LENGTH).rev() {
        assert_eq!(text(&mut analysis, node), positions[node]);
    }
    assert!(APPLIED.get() < 4 * LENGTH, "{}", APPLIED.get());
    for node in [2_777, 13, 1_501] {
        APPLIED.set(0);
        assert_eq!(text(&mut analysis, node), positions[node]);
        assert!(APPLIED.get() < 32);
    }
}

#[test]
fn any_of_the_seats_that_act_at_once_may_be_played() {
    let mut analysis = of_position("feudal-3d", None);
    let first = position(&mut analysis, json!({ "node": 0 }));
    assert_eq!((&first["to_act"], &first["viewer"]), (&json!(["blue", "brown"]), &json!("blue")));
    let second = position(&mut analysis, json!({ "node": 0, "prefer": "brown" }));
    assert_eq!(second["viewer"], "brown");
    assert_ne!(second["steps"], json!([]));
}
