//! The computer's lines, and the points of the graph.

use std::sync::Arc;

use serde_json::{Value, json};
use strata_analysis::{Analysis, Judge};
use strata_variant::Seat;

use crate::{game, of_position, play, reply, request};

fn lines(analysis: &mut Analysis, node: usize, seat: &str) -> Value {
    let search = analysis.search(&request(json!({ "node": node, "seat": seat, "effort": 1 })));
    reply(search.unwrap().run(&Arc::default()))["lines"].take()
}

fn graph(analysis: &mut Analysis, nodes: &[usize]) -> Vec<Value> {
    let judges = analysis.judges(&request(json!({ "nodes": nodes }))).unwrap();
    judges.into_iter().map(Judge::run).map(|point| reply(point)["prospects"].take()).collect()
}

#[test]
fn there_are_three_lines_and_the_best_is_first() {
    let mut analysis = of_position("fairy-chess", Some("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"));
    let lines = lines(&mut analysis, 0, "white");
    assert_eq!(lines.as_array().unwrap().len(), 3);
    assert_eq!((&lines[0]["mate"], &lines[0]["moves"][0]["name"]), (&json!(1), &json!("Ra8#")));
    assert_eq!(lines[0]["moves"][0]["cells"][1], json!({ "x": 0, "y": 7, "level": 0 }));
    assert!(analysis.search(&request(json!({ "node": 0, "seat": "white", "effort": 4 }))).is_err());
}

#[test]
fn a_planner_gives_the_moves_of_its_turn_and_they_can_be_played() {
    let mut analysis = of_position("feudal-3d", None);
    let lines = lines(&mut analysis, 0, "brown");
    let moves = lines[0]["moves"].as_array().unwrap();
    assert!(moves.len() > 1 && lines[0]["prospect"].is_number(), "{lines}");
    let line: Vec<_> =
        moves.iter().map(|made| ("brown", made["action"].as_str().unwrap())).collect();
    assert_eq!(play(&mut analysis, 0, &line), line.len());
}

#[test]
fn the_graph_falls_with_a_blunder_and_ends_with_the_result() {
    let mut analysis = of_position("fairy-chess", None);
    play(&mut analysis, 0, &[("white", "f3"), ("black", "e5"), ("white", "g4"), ("black", "Qh4")]);
    let points = graph(&mut analysis, &[0, 3, 4]);
    assert!((0.4..0.65).contains(&points[0][0].as_f64().unwrap()), "{points:?}");
    assert!(points[1][0].as_f64().unwrap() < 0.05 && points[1][1].as_f64().unwrap() > 0.95);
    assert_eq!(points[2], json!([0.0, 1.0]));
}

#[test]
fn the_graph_has_a_figure_for_each_of_many_seats() {
    let mut played = game("race", 1, 0);
    for index in 0..4 {
        played.apply(Seat::new(index % 3), "walk").unwrap();
    }
    assert_eq!(graph(&mut Analysis::of_game(&played).unwrap(), &[4]), [json!([0.5, 0.25, 0.25])]);
}
