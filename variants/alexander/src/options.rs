//! What the players may set before a game: every question that the designers left open.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use strata_sdk::OptionError;
use strata_sdk::words::Keyword;

use crate::kinds::Kind;
use crate::side::Side;
use crate::{Lack, specs, world};

pub(crate) const MOST_STACKED: u8 = 36;
pub(crate) const MOST_DAYS: u16 = 2_000;

/// The world, the stacks and the numbers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Options {
    /// The world: `skirmish` is 32 x 20 with 12 cities, `small` 48 x 32 with 25, `medium` 96 x 64 with 60,
    /// and `large` 124 x 96 with 100.
    #[schemars(schema_with = "maps")]
    pub map: String,
    /// How many sides play, each for itself: Red, Blue, Yellow, White, Black and Teal, in that order.
    #[serde(default = "two")]
    #[schemars(range(min = 2, max = 6))]
    pub sides: u8,
    /// Whether the sides that play after Red may get an extra day's work on the first day, to make up for it.
    #[serde(default = "yes")]
    pub catch_up: bool,
    /// Who gives fuel in the air: a bomber that carries a tank, a tanker, or any bomber from its own.
    pub refuelling: Refuelling,
    /// The most pieces in a stack.
    #[schemars(range(min = 1, max = MOST_STACKED))]
    pub stack_limit: u8,
    /// What a stack is: each layer; land, sea and air; those and under water; or the whole square.
    pub stack_scope: StackScope,
    /// Whether cargo takes up room in a stack.
    pub cargo_counts: bool,
    /// Whether the top pieces that a side sees of the enemy take up room too. It matters only where
    /// `stack-scope` counts the two layers together.
    pub enemy_counts: bool,
    /// How many pieces a helicopter carries.
    #[schemars(range(min = 1, max = 2))]
    pub helicopter_capacity: u8,
    /// Whether a parachutist comes down at random, or on the square of your choice.
    pub parachute: Parachute,
    /// The chance that an anti-aircraft gun downs an aircraft which flies over it.
    #[schemars(range(min = 0, max = 100))]
    pub anti_aircraft_percent: u8,
    /// The days that an engineer takes over a fuel dump.
    #[schemars(range(min = 1, max = 10))]
    pub fuel_dump_days: u8,
    /// A handicap: the product that Red's cities cannot build.
    #[serde(default)]
    pub red_lacks: Lack,
    /// A handicap: the product that Blue's cities cannot build.
    #[serde(default)]
    pub blue_lacks: Lack,
    /// A handicap: the product that Yellow's cities cannot build. It needs 3 sides or more.
    #[serde(default)]
    pub yellow_lacks: Lack,
    /// A handicap: the product that White's cities cannot build. It needs 4 sides or more.
    #[serde(default)]
    pub white_lacks: Lack,
    /// A handicap: the product that Black's cities cannot build. It needs 5 sides or more.
    #[serde(default)]
    pub black_lacks: Lack,
    /// A handicap: the product that Teal's cities cannot build. It needs 6 sides.
    #[serde(default)]
    pub teal_lacks: Lack,
    /// The last day, after which the side with the most cities wins.
    #[schemars(range(min = 1, max = MOST_DAYS))]
    pub day_limit: u16,
    /// The costs, speeds and strengths of the pieces, and the days that works take.
    #[schemars(schema_with = "pieces")]
    pub pieces: String,
}

/// Who gives fuel in the air.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Refuelling {
    /// A bomber that carries a fuel tank.
    BomberTank,
    /// A tanker, which cities can then build.
    Tanker,
    /// Any bomber, from its own fuel.
    SharedFuel,
}

/// Which pieces of a square count together against the limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StackScope {
    /// Those on the surface, and those in the air.
    Layer,
    /// Land pieces, ships and aircraft.
    ThreeElements,
    /// The same, with submarines apart from other ships.
    FourElements,
    /// All of them.
    Square,
}

/// Where a parachutist comes down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Parachute {
    /// Below the bomber or next to that, at random.
    Scatter,
    /// On whichever of those squares its owner names.
    Aimed,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            map: world::STOCK[0].0.to_owned(),
            sides: two(),
            catch_up: yes(),
            refuelling: Refuelling::BomberTank,
            stack_limit: 9,
            stack_scope: StackScope::Layer,
            cargo_counts: false,
            enemy_counts: false,
            helicopter_capacity: 2,
            parachute: Parachute::Scatter,
            anti_aircraft_percent: 30,
            fuel_dump_days: 2,
            red_lacks: Lack::Nothing,
            blue_lacks: Lack::Nothing,
            yellow_lacks: Lack::Nothing,
            white_lacks: Lack::Nothing,
            black_lacks: Lack::Nothing,
            teal_lacks: Lack::Nothing,
            day_limit: 500,
            pieces: specs::STOCK[0].0.to_owned(),
        }
    }
}

impl Options {
    /// The ranges are checked again for callers that bypass the registry.
    pub(crate) fn check(&self) -> Result<(), OptionError> {
        for (name, value, least, most) in [
            ("sides", self.sides.into(), 2, Side::MOST as u16),
            ("stack-limit", self.stack_limit.into(), 1, MOST_STACKED.into()),
            ("helicopter-capacity", self.helicopter_capacity.into(), 1, 2),
            ("anti-aircraft-percent", self.anti_aircraft_percent.into(), 0, 100),
            ("fuel-dump-days", self.fuel_dump_days.into(), 1, 10),
            ("day-limit", self.day_limit, 1, MOST_DAYS),
        ] {
            if !(least..=most).contains(&value) {
                return Err(OptionError::new(name, format!("expected {least} to {most}")));
            }
        }
        if self.cargo_counts && self.stack_limit == 1 {
            let cause = "with a `stack-limit` of 1, no ship could carry an army";
            return Err(OptionError::new("cargo-counts", cause));
        }
        let mut absent = Side::all().skip(self.sides.into());
        if let Some(side) = absent.find(|&side| self.lack(side).is_some()) {
            let cause = format!("{side} does not play, since `sides` is {}", self.sides);
            return Err(OptionError::new(format!("{side}-lacks"), cause));
        }
        Ok(())
    }

    /// AL-43.
    pub(crate) fn lack(&self, side: Side) -> Option<Kind> {
        match side {
            Side::Red => self.red_lacks.kind(),
            Side::Blue => self.blue_lacks.kind(),
            Side::Yellow => self.yellow_lacks.kind(),
            Side::White => self.white_lacks.kind(),
            Side::Black => self.black_lacks.kind(),
            Side::Teal => self.teal_lacks.kind(),
        }
    }
}

fn two() -> u8 {
    2
}

fn yes() -> bool {
    true
}

fn maps(_: &mut SchemaGenerator) -> Schema {
    strata_sdk::file_option(&world::STOCK)
}

fn pieces(_: &mut SchemaGenerator) -> Schema {
    strata_sdk::file_option(&specs::STOCK)
}
