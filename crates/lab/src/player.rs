//! A computer player: a level, and how much it may think.

use std::fmt;
use std::str::FromStr;

use strata_referee::Occupant;
use strata_registry::Budget;
use strata_variant::Level;

/// A player with this many times the budget of another is expected to beat it.
const TELLING_RATIO: f64 = 4.0;

/// A level with a budget. Its text is such as `hard`, `hard@100ms` or `normal@4x`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Player {
    pub(crate) level: Level,
    pub(crate) budget: Budget,
}

impl Player {
    /// The same with `budget`, unless it has one or does not think.
    pub fn or_budget(self, budget: Budget) -> Self {
        let takes_it = self.budget == Budget::Level && self.level != Level::Random;
        if takes_it { Self { budget, ..self } } else { self }
    }

    /// The text of its budget, if that is not the level's own.
    pub(crate) fn own_budget(self) -> Option<String> {
        (self.budget != Budget::Level).then(|| self.budget.to_string())
    }

    pub(crate) fn is_timed(self) -> bool {
        matches!(self.budget, Budget::Time(_))
    }

    /// Whether its settings alone say that it should beat `other`.
    pub(crate) fn outranks(self, other: Self) -> bool {
        if other.level == Level::Random {
            return self.level != Level::Random;
        }
        if self.is_timed() != other.is_timed() || self.level < other.level {
            return false;
        }
        // Given the same time, two levels may be the same search.
        let needs_more =
            self.level == other.level || (self.is_timed() && other.level > Level::Easy);
        self.amount() >= other.amount() * if needs_more { TELLING_RATIO } else { 1.0 }
    }

    fn amount(self) -> f64 {
        match self.budget {
            Budget::Work(times) => times.into(),
            Budget::Time(millis) => millis.into(),
            Budget::Level => 1.0,
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self { level, budget: Budget::Level }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.level)?;
        self.own_budget().map_or(Ok(()), |budget| write!(f, "@{budget}"))
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, budget) = text.split_once('@').map_or((text, None), |(a, b)| (a, Some(b)));
        let occupant = name.parse::<Occupant>().map_err(|error| error.to_string())?;
        let Occupant::Computer(level) = occupant else {
            return Err("expected `random`, `easy`, `normal` or `hard`".to_owned());
        };
        match budget {
            None => Ok(level.into()),
            Some(_) if level == Level::Random => {
                Err("`random` does not think, so it takes no budget".to_owned())
            }
            Some(budget) => Ok(Self { level, budget: budget.parse()? }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(text: &str) -> Player {
        text.parse().unwrap()
    }

    #[test]
    fn a_common_budget_goes_to_those_who_think_and_have_none() {
        let given = ["hard", "hard@0.25x", "easy@100ms", "random"]
            .map(|text| player(text).or_budget(Budget::Time(2000)).to_string());
        assert_eq!(given, ["hard@2s", "hard@0.25x", "easy@100ms", "random"]);
    }

    #[test]
    fn a_player_outranks_another_only_where_the_settings_leave_no_doubt() {
        for (first, second, expected) in [
            ("hard", "normal", true),
            ("easy@1ms", "random", true),
            ("normal@4x", "normal", true),
            ("normal@2x", "normal", false),
            ("hard@0.01x", "normal", false),
            ("hard@100ms", "normal@100ms", false),
            ("hard@100ms", "normal", false),
        ] {
            assert_eq!(player(first).outranks(player(second)), expected, "{first}, {second}");
            assert!(!player(second).outranks(player(first)), "{second}, {first}");
        }
    }
}
