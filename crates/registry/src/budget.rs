//! How much a computer player may think.

use std::fmt;
use std::str::FromStr;

/// The least and the most that a level's work may be multiplied by.
const WORK: std::ops::RangeInclusive<f32> = 0.0001..=10_000.0;
/// The longest time, in milliseconds: a day.
const LONGEST: f64 = 86_400_000.0;

/// How much a computer player may think for each action. Its text is `4x`, `100ms`, `2s` or `10m`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Budget {
    /// What its level allows, which is less where the rules are slow.
    #[default]
    Level,
    /// This many times its level's work, however slow the rules are. It repeats on any machine.
    Work(f32),
    /// This many milliseconds. It does not repeat.
    Time(u32),
}

impl Budget {
    /// Reads a multiple of work, with or without its `x`.
    pub fn read_work(text: &str) -> Result<Self, String> {
        let number = text.trim().trim_end_matches(['x', 'X', '×']).trim_end().parse().ok();
        let (least, most) = WORK.into_inner();
        number.filter(|it| WORK.contains(it)).map(Self::Work).ok_or_else(|| {
            format!("`{text}` is not a multiple of a level's work from {least}x to {most}x")
        })
    }

    /// Reads a time, which must have its unit.
    pub fn read_time(text: &str) -> Result<Self, String> {
        let lower = text.trim().to_lowercase();
        let (number, unit) = lower.split_at(lower.find(char::is_alphabetic).unwrap_or(lower.len()));
        let unit = match unit {
            "ms" => Some(1.0),
            "s" | "sec" => Some(1e3),
            "m" | "min" => Some(6e4),
            "h" => Some(3.6e6),
            _ => None,
        };
        let millis = number.trim().parse::<f64>().ok().zip(unit).map(|(count, unit)| count * unit);
        let millis = millis.filter(|it| (1.0..=LONGEST).contains(it));
        millis.map(|it| Self::Time(it.round() as u32)).ok_or_else(|| {
            format!("`{text}` is not a time from 1ms to 24h, such as 100ms, 2s or 10m")
        })
    }
}

impl FromStr for Budget {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().chars().last() {
            Some('x' | 'X' | '×') => Self::read_work(text),
            Some(last) if last.is_alphabetic() => Self::read_time(text),
            _ => Err(format!("`{text}` needs a unit: 4x is work, and 100ms or 2s is time")),
        }
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Level => Ok(()),
            Self::Work(times) => write!(f, "{times}x"),
            Self::Time(millis) if millis.is_multiple_of(1_000) => write!(f, "{}s", millis / 1_000),
            Self::Time(millis) => write!(f, "{millis}ms"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_as_people_type_it_and_back_as_it_is_written() {
        let typed = ["4x", " 0.25 X", "100ms", "1.5 s", "2S", "10m"];
        let written = typed.map(|text| text.parse::<Budget>().unwrap().to_string());
        assert_eq!(written, ["4x", "0.25x", "100ms", "1500ms", "2s", "600s"]);
        assert_eq!(Budget::read_work("4"), Ok(Budget::Work(4.0)));
        for bad in ["", "100", "0x", "-1s", "NaNx", "infs", "2 days", "0.1ms"] {
            assert!(bad.parse::<Budget>().is_err(), "{bad}");
        }
    }
}
