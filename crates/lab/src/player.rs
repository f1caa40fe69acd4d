//! A player: a level or an engine, and how much it may think.

use std::fmt;
use std::str::FromStr;

use strata_catalog::Limit;
use strata_referee::Occupant;
use strata_registry::Budget;
use strata_uci::Engine;
use strata_variant::Level;

/// A player with this many times the budget of another is expected to beat it.
const TELLING_RATIO: f64 = 4.0;

/// Who plays a side. Its text is such as `hard`, `hard@100ms`, `normal@4x` or `stockfish@5000nodes`.
#[derive(Debug, Clone, PartialEq)]
pub enum Player {
    /// Strata's own.
    Computer(Level, Budget),
    /// Another program.
    Engine(Engine),
}

impl Player {
    /// The same with `budget`, unless it has one or does not think.
    pub fn or_budget(self, budget: Budget) -> Self {
        match self {
            Self::Computer(level, Budget::Level) if level != Level::Random => {
                Self::Computer(level, budget)
            }
            _ => self,
        }
    }

    /// Its level's name, or its engine's.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Computer(level, _) => level.name(),
            Self::Engine(engine) => &engine.program().name,
        }
    }

    pub(crate) fn engine(&self) -> Option<&Engine> {
        if let Self::Engine(engine) = self { Some(engine) } else { None }
    }

    /// The text of its budget, if that is not a level's own.
    pub(crate) fn own_budget(&self) -> Option<String> {
        match self {
            Self::Computer(_, Budget::Level) => None,
            Self::Computer(_, budget) => Some(budget.to_string()),
            Self::Engine(engine) => {
                Some(engine.program().limit.unwrap_or(Limit::USUAL).to_string())
            }
        }
    }

    pub(crate) fn is_random(&self) -> bool {
        matches!(self, Self::Computer(Level::Random, _))
    }

    /// Whether it is a level with a time.
    pub(crate) fn is_timed(&self) -> bool {
        matches!(self, Self::Computer(_, Budget::Time(_)))
    }

    /// Whether its settings alone say that it should beat `other`.
    pub(crate) fn outranks(&self, other: &Self) -> bool {
        if other.is_random() {
            return !self.is_random();
        }
        let (&Self::Computer(level, budget), &Self::Computer(its_level, its_budget)) =
            (self, other)
        else {
            return false;
        };
        if self.is_timed() != other.is_timed() || level < its_level {
            return false;
        }
        // Given the same time, two levels may be the same search.
        let needs_more = level == its_level || (self.is_timed() && its_level > Level::Easy);
        amount(budget) >= amount(its_budget) * if needs_more { TELLING_RATIO } else { 1.0 }
    }
}

fn amount(budget: Budget) -> f64 {
    match budget {
        Budget::Work(times) => times.into(),
        Budget::Time(millis) => millis.into(),
        Budget::Level => 1.0,
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Computer(level, Budget::Level)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.own_budget().map_or(Ok(()), |budget| write!(f, "@{budget}"))
    }
}

/// It reads only levels.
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
            Some(budget) => Ok(Self::Computer(level, budget.parse()?)),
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
            assert_eq!(player(first).outranks(&player(second)), expected, "{first}, {second}");
            assert!(!player(second).outranks(&player(first)), "{second}, {first}");
        }
    }
}
