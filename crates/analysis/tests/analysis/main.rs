//! Analyses of games and positions, asked and answered in JSON as a client would.

mod computer;
mod games;
mod race;
mod variations;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use strata_analysis::Analysis;
use strata_catalog::{Catalog, Sources};
use strata_referee::{Occupant, Referee};
use strata_registry::Error;
use strata_variant::{Level, Seat, Seed};

fn catalog() -> Catalog {
    let mut games = strata_builtin::variants().unwrap();
    games.push(strata_registry::erase::<race::Race>().unwrap());
    Catalog::load(games, &Sources::default()).unwrap()
}

fn of_position(id: &str, position: Option<&str>) -> Analysis {
    Analysis::of_position(catalog().get(id).unwrap(), position.map(str::to_owned)).unwrap()
}

/// A game of a person against the computer, after some random actions.
fn game(id: &str, seed: u128, actions: usize) -> Referee {
    let mut game = Referee::new(catalog().get(id).unwrap(), Seed(seed), None).unwrap();
    for seat in game.seating().seats().filter(|&seat| seat != Seat::FIRST) {
        game.seat(seat, Occupant::Computer(Level::Random));
    }
    for _ in 0..actions {
        let seat = game.status().seats().first().unwrap();
        game.apply_suggestion(seat, Level::Random).unwrap();
    }
    game
}

fn request<Request: DeserializeOwned>(fields: Value) -> Request {
    serde_json::from_value(fields).unwrap()
}

fn reply(result: Result<impl Serialize, Error>) -> Value {
    json!(result.unwrap())
}

/// What comes of each move of a line, which has seats and actions in turn.
fn try_line(analysis: &mut Analysis, node: usize, line: &[(&str, &str)]) -> Value {
    let moves = line.iter().enumerate().map(|(index, (seat, action))| {
        let after = if index == 0 { json!({ "node": node }) } else { json!({ "move": index - 1 }) };
        json!({ "after": after, "seat": seat, "action": action })
    });
    reply(analysis.add(&request(json!({ "moves": moves.collect::<Value>() }))))
}

/// The node at the end of a line.
fn play(analysis: &mut Analysis, node: usize, line: &[(&str, &str)]) -> usize {
    let added = try_line(analysis, node, line);
    added[line.len() - 1]["node"].as_u64().unwrap_or_else(|| panic!("{added}")) as usize
}

fn text(analysis: &mut Analysis, node: usize) -> String {
    analysis.text(&request(json!({ "node": node }))).unwrap()
}

fn position(analysis: &mut Analysis, fields: Value) -> Value {
    reply(analysis.position(&request(fields)))
}
