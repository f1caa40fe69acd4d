//! The requests and the errors of ABI version 1.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(crate) type Options = Map<String, Value>;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub(crate) enum Request {
    Describe,
    Resolve { variant: String, options: Options },
    Rulebook { variant: String, options: Options },
    Start { variant: String, setup: Setup },
    Status { play: usize },
    Actions { play: usize, seat: u8 },
    Steps { play: usize, seat: u8, words: Vec<String> },
    Read { play: usize, seat: u8, text: String },
    Apply { play: usize, seat: u8, text: String, number: u64 },
    Scene { play: usize, viewer: Viewer },
    Suggest { play: usize, thinking: Thinking },
    Position { play: usize },
    Perft { play: usize, depth: u32 },
    Counters { play: usize, seat: u8 },
    Fork { play: usize },
    View { play: usize },
    Scramble { play: usize },
    Sample { play: usize },
    Drop { play: usize },
}

#[derive(Deserialize)]
pub(crate) struct Setup {
    pub(crate) options: Options,
    /// A number below 2^128.
    pub(crate) seed: String,
    pub(crate) position: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Viewer {
    Seat(u8),
    Spectator,
}

#[derive(Deserialize)]
pub(crate) struct Thinking {
    pub(crate) level: Level,
    pub(crate) number: u64,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Error {
    Refused { rule: Option<String>, message: String },
    Option { option: String, message: String },
    Position { message: String, place: Option<(usize, usize)> },
    Fault(String),
}
