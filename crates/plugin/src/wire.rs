//! The messages: one request for each method of the erased traits. Either side ignores fields that it
//! does not know.

use serde::{Deserialize, Serialize};
use strata_registry::{Draft, Error, Setup, Thinking};
use strata_variant::{OptionValues, Seat, Seed, Viewer};

/// Names a play that lives in the plugin, from the reply that makes it until `drop`.
pub(crate) type Handle = u64;

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub(crate) enum Request {
    Describe,
    Resolve { variant: String, options: OptionValues, rules_version: Option<u32> },
    Rulebook { variant: String, options: OptionValues },
    ChessName { variant: String, options: OptionValues },
    Slowness { variant: String, options: OptionValues },
    Study { variant: String, options: OptionValues, pace: f32 },
    Edit { variant: String, draft: Draft },
    Start { variant: String, setup: Setup },
    Seating { play: Handle },
    Status { play: Handle },
    Out { play: Handle },
    Actions { play: Handle, seat: Seat },
    Steps { play: Handle, seat: Seat, words: Vec<String> },
    Read { play: Handle, seat: Seat, text: String },
    Apply { play: Handle, seat: Seat, text: String, number: u64 },
    Withdraw { play: Handle, seat: Seat, number: u64 },
    Scene { play: Handle, viewer: Viewer },
    Suggest { play: Handle, seat: Seat, thinking: Thinking },
    Prospect { play: Handle, seat: Seat, thinking: Thinking },
    Features { play: Handle, pace: f32 },
    Position { play: Handle },
    Perft { play: Handle, depth: u32 },
    Counters { play: Handle, seat: Seat },
    Fork { play: Handle },
    View { play: Handle, viewer: Viewer },
    Scramble { play: Handle, seat: Seat, seed: Seed },
    Sample { play: Handle, seat: Seat, seed: Seed },
    Drop { play: Handle },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply<T> {
    Ok(T),
    Error(Error),
}
