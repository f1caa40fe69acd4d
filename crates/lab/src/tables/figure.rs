//! Numbers as people read them.

use std::fmt;

use crate::statistics::Estimate;

/// A number as it is shown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// The number itself, such as `52.5%`.
    pub text: String,
    /// Its 95% interval, such as `(45.6 to 59.3)`, or nothing.
    pub interval: String,
}

/// What a number measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    /// From 0 to 1, shown as a percentage.
    Share,
    /// A difference of two shares, shown in points of percentage.
    ShareGained,
    Elo,
    Turns,
    TurnsGained,
    /// How often something happens in a game.
    Times,
}

impl Figure {
    pub(crate) fn plain(text: &(impl ToString + ?Sized)) -> Self {
        Self { text: text.to_string(), interval: String::new() }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.text, self.interval).trim_end())
    }
}

impl Unit {
    pub(crate) fn figure(self, number: f64) -> Figure {
        Figure::plain(&(self.digits(number) + if self == Self::Share { "%" } else { "" }))
    }

    pub(crate) fn estimate(self, estimate: Option<Estimate>) -> Figure {
        estimate.map_or_else(Figure::default, |Estimate { value, low, high }| Figure {
            interval: format!("({} to {})", self.digits(low), self.digits(high)),
            ..self.figure(value)
        })
    }

    /// `number` on the scale that it is shown in.
    pub(crate) fn scale(self, number: f64) -> f64 {
        if matches!(self, Self::Share | Self::ShareGained) { 100.0 * number } else { number }
    }

    fn digits(self, number: f64) -> String {
        let decimals = match self {
            Self::Elo => 0,
            Self::Times => 2,
            _ => 1,
        };
        let size = self.scale(number).abs();
        let digits = if size.is_finite() { format!("{size:.decimals$}") } else { "∞".to_owned() };
        let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
        let sign = match self {
            _ if is_zero => "",
            _ if number < 0.0 => "-",
            Self::ShareGained | Self::Elo | Self::TurnsGained => "+",
            _ => "",
        };
        format!("{sign}{digits}")
    }
}
