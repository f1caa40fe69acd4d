//! What the players may set before a game.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::{Side, scenario, ships};

pub(crate) const MOST_CLIMB_MP: u8 = 9;
pub(crate) const MOST_CLIMB_MV: u8 = 6;

/// The scenario, the ships and the price of height.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// Who fights, where and for what. `intercept` is the smallest, and `fleet-action` the largest.
    #[schemars(schema_with = "scenarios")]
    pub scenario: String,
    /// The classes of ship, with their weapons, missiles and drones.
    #[schemars(schema_with = "ships")]
    pub ships: String,
    /// Whether turns and changes of level cost manoeuvre points as well as movement points.
    pub manoeuvre_rules: bool,
    /// The movement points that a change of one level costs.
    #[schemars(range(min = 1, max = MOST_CLIMB_MP))]
    pub climb_mp: u8,
    /// The manoeuvre points that it costs, under the manoeuvre rules.
    #[schemars(range(min = 0, max = MOST_CLIMB_MV))]
    pub climb_mv: u8,
    /// A handicap: this side's ships never change level. Its missiles and drones still may.
    pub keep_level: Option<Side>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scenario: scenario::STOCK[0].0.to_owned(),
            ships: ships::STOCK[0].0.to_owned(),
            manoeuvre_rules: true,
            climb_mp: 3,
            climb_mv: 2,
            keep_level: None,
        }
    }
}

fn scenarios(_: &mut SchemaGenerator) -> Schema {
    strata_sdk::file_option(&scenario::STOCK)
}

fn ships(_: &mut SchemaGenerator) -> Schema {
    strata_sdk::file_option(&ships::STOCK)
}
