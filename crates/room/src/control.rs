//! The kinds of clock that a game can have.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const BASE: RangeInclusive<u32> = 1..=10_800;
const INCREMENT: RangeInclusive<u32> = 0..=600;
const DAYS: RangeInclusive<u32> = 1..=14;
const DAY_MILLIS: u64 = 86_400_000;

/// How much time each seat has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, try_from = "Fields")]
#[schemars(!try_from)]
pub enum TimeControl {
    /// A time for the whole game, which grows after each turn.
    Fischer {
        /// The time at the start, in seconds.
        base: u32,
        /// The seconds that each turn adds.
        increment: u32,
    },
    /// The same time for every turn.
    Days {
        /// How many.
        days: u32,
    },
}

impl TimeControl {
    /// The time at the start, in milliseconds.
    pub(crate) fn full(self) -> u64 {
        match self {
            Self::Fischer { base, .. } => u64::from(base) * 1_000,
            Self::Days { days } => u64::from(days) * DAY_MILLIS,
        }
    }

    /// The milliseconds that a turn adds to what is left.
    pub(crate) fn increment(self) -> u64 {
        match self {
            Self::Fischer { increment, .. } => u64::from(increment) * 1_000,
            Self::Days { .. } => 0,
        }
    }
}

/// What a request may hold. An untagged enum could not say what is wrong with it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    base: Option<u32>,
    increment: Option<u32>,
    days: Option<u32>,
}

impl TryFrom<Fields> for TimeControl {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, String> {
        let within = |name: &str, value, range: RangeInclusive<u32>, unit: &str| {
            let (least, most) = (range.start(), range.end());
            let cause = || format!("`{name}` is from {least} to {most}{unit}, not {value}");
            range.contains(&value).then_some(value).ok_or_else(cause)
        };
        match fields {
            Fields { base: Some(base), increment, days: None } => Ok(Self::Fischer {
                base: within("base", base, BASE, " seconds")?,
                increment: within("increment", increment.unwrap_or(0), INCREMENT, " seconds")?,
            }),
            Fields { base: None, increment: None, days: Some(days) } => {
                Ok(Self::Days { days: within("days", days, DAYS, "")? })
            }
            _ => Err("a clock has either a `base` and an `increment` in seconds, or `days`".into()),
        }
    }
}
