//! What the players may set before a game.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::map;
use crate::roster::Roster;
use crate::side::Side;
use crate::teams::MOST_PER_SIDE;

pub(crate) const FEWEST_MEN: u8 = 4;
pub(crate) const MOST_MEN: u8 = 16;
/// With every prisoner, a side has no more men than this.
const MOST_ACTS: u8 = 102;

/// The map, the armies, the teams and a house rule.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// The land to fight over: `highlands` is 24 x 48, `marches` 24 x 24 and `grand` 36 x 72.
    #[schemars(schema_with = "maps")]
    pub map: String,
    /// Whether the players deploy in secret, or are both given an automatic set-up.
    pub deployment: Deployment,
    /// The men in each of a side's three armies, besides its royal.
    #[schemars(range(min = FEWEST_MEN, max = MOST_MEN))]
    pub men_per_army: u8,
    /// Blue's men: `free` to choose, or the roster `riders`, `mixed` or `foot`.
    pub blue_roster: Roster,
    /// Brown's men: `free` to choose, or the roster `riders`, `mixed` or `foot`.
    pub brown_roster: Roster,
    /// The players on each side. With 2 the duke's army has its own, and with 3 every army has.
    #[schemars(range(min = 1, max = MOST_PER_SIDE))]
    pub seats_per_side: u8,
    /// A house rule: a player's turn ends by itself after this many acts. Unset, there is no limit.
    #[schemars(range(min = 1, max = MOST_ACTS))]
    pub acts_per_turn: Option<u8>,
}

/// How the armies come onto the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deployment {
    /// Each player chooses and places the men, unseen by the other.
    Secret,
    /// The game starts with both sides in place.
    Automatic,
}

impl Options {
    pub(crate) fn roster(&self, side: Side) -> Roster {
        match side {
            Side::Blue => self.blue_roster,
            Side::Brown => self.brown_roster,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            map: map::STOCK[0].0.to_owned(),
            deployment: Deployment::Secret,
            men_per_army: MOST_MEN,
            blue_roster: Roster::Free,
            brown_roster: Roster::Free,
            seats_per_side: 1,
            acts_per_turn: None,
        }
    }
}

fn maps(_: &mut SchemaGenerator) -> Schema {
    strata_sdk::file_option(&map::STOCK)
}
