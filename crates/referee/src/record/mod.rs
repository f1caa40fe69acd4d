//! A game record: one TOML file that needs nothing else.

mod actions;
mod open;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strata_variant::Seed;
use toml::Spanned;

pub use open::Opened;
pub use write::fill_outline;

use self::actions::List;
use crate::part::Part;
use crate::{Name, Occupant};

/// The latest version of the record format. This Strata reads it and all before it, and writes the
/// earliest that holds the game: version 2 adds names, 3 rankings and resignations among the actions,
/// and 4 losses on time.
pub const RECORD_FORMAT: u32 = 4;

/// The file. `reached` is last and its `position` last in it, so a file that was cut short anywhere
/// fails to parse.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    format: u32,
    variant: Spanned<String>,
    rules_version: u32,
    /// For people only: the options say all that the preset did.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<Spanned<String>>,
    title: String,
    seed: Seed,
    start: Spanned<String>,
    /// Each is the seat's name, a space and the canonical text.
    actions: List,
    options: Keyed<toml::Value>,
    #[serde(default)]
    players: Keyed<Occupant>,
    #[serde(default, skip_serializing_if = "Keyed::is_empty")]
    names: Keyed<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Part<List>>,
    reached: Reached,
}

type Keyed<T> = BTreeMap<Spanned<String>, T>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Reached {
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Spanned<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    agreed: bool,
    /// The seats whose resignation, here or among the actions, is a loss on time. Any others in it drew so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    out_of_time: Vec<Spanned<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Spanned<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Spanned<String>>,
    /// The seats in each place, where there is more to say than the winner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ranking: Vec<Vec<Spanned<String>>>,
    position: Spanned<String>,
}
