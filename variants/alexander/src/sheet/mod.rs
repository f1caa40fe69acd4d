//! The lines of a map or a position, as words that know their place in the text.

mod drawing;

use std::ops::RangeInclusive;

use strata_sdk::words::is_word;
use strata_sdk::{PositionError, files};

pub(crate) use self::drawing::{SIGNS, read_drawing, sign_of, write_drawing};

/// The words that start a line on the whole text. Other files put `=` or `:` after such a word.
const HEADINGS: [&str; 4] = ["format", "generate", "day", "map"];
const SEPARATORS: [char; 2] = ['=', ':'];

pub(crate) struct Sheet<'a> {
    text: &'a str,
    /// None is empty. A drawing is one line, with a word for each row. Rows with no heading get an
    /// empty one, which stands for `map`.
    pub(crate) lines: Vec<Vec<&'a str>>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut lines: Vec<Vec<&str>> = Vec::new();
        for line in files::lines(text.trim_start_matches('\u{FEFF}')) {
            let mut words = words_of(line);
            let is_drawing = |line: &[&str]| {
                Self::starts_with(line, "map")
                    || line.get(1).is_some_and(|word| is_word(word, "chart"))
            };
            let is_heading = |word| HEADINGS.iter().any(|heading| is_word(word, heading));
            match (&words[..], lines.last_mut()) {
                (&[row], Some(drawing)) if is_drawing(drawing) && !is_heading(row) => {
                    // `=` and `:` are signs too, so after `map` only the next row tells them apart.
                    if matches!(drawing[1..], ["=" | ":"]) && row.chars().count() > 1 {
                        drawing.pop();
                    }
                    drawing.push(row);
                }
                (&[row], _) if is_row(row) => {
                    words.insert(0, &row[..0]);
                    lines.push(words);
                }
                _ => lines.push(words),
            }
        }
        Self { text, lines }
    }

    pub(crate) fn starts_with(line: &[&str], word: &str) -> bool {
        is_word(if line[0].is_empty() { "map" } else { line[0] }, word)
    }

    /// `part` is a slice of the text.
    pub(crate) fn fault(&self, part: &str, cause: impl Into<String>) -> PositionError {
        PositionError::at(self.text, part, cause)
    }

    /// The line that starts with `word`, if there is one. Two are an error.
    pub(crate) fn once(&self, word: &str) -> Result<Option<&[&'a str]>, PositionError> {
        let mut found = self.lines.iter().filter(|line| Self::starts_with(line, word));
        let first = found.next().map(Vec::as_slice);
        found.next().map_or(Ok(first), |again| {
            let cause = if word == "map" {
                "a second map starts here; the rows of one must follow each other".to_owned()
            } else {
                format!("there are two `{word}` lines")
            };
            Err(self.fault(again[0], cause))
        })
    }

    /// A text without the line is of the first format.
    pub(crate) fn check_format(&self) -> Result<(), PositionError> {
        let Some(line) = self.once("format")? else { return Ok(()) };
        let number = match line {
            [_, number] => number.trim_matches(['"', '\'']).parse::<u32>().ok(),
            _ => None,
        };
        match number {
            Some(1) => Ok(()),
            Some(other) => {
                Err(self.fault(line[0], format!("this Strata reads only `format 1`, not {other}")))
            }
            None => Err(self.fault(line[0], "expected one whole number, as in `format 1`")),
        }
    }

    pub(crate) fn number<N>(&self, word: &str, range: RangeInclusive<N>) -> Result<N, PositionError>
    where
        N: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let cause = match range.into_inner() {
                (only, most) if only == most => format!("this can only be {only} here"),
                (least, most) => format!("expected a whole number from {least} to {most}"),
            };
            self.fault(word, cause)
        })
    }
}

/// The words of a line, without the separator that may follow a heading.
fn words_of(line: &str) -> Vec<&str> {
    let (first, rest) =
        line.split_at(line.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(line.len()));
    let rest = if is_word(first, "map") { rest } else { rest.trim_start() };
    match rest.strip_prefix(SEPARATORS) {
        Some(rest) if HEADINGS.iter().any(|heading| is_word(first, heading)) => {
            std::iter::once(first).chain(rest.split_whitespace()).collect()
        }
        _ => line.split_whitespace().collect(),
    }
}

/// Whether most of `word` is signs of a map. A row with a wrong sign is then told of as a row.
fn is_row(word: &str) -> bool {
    let is_sign = |letter: &char| SIGNS.iter().any(|sign| sign.0 == letter.to_ascii_uppercase());
    2 * word.chars().filter(is_sign).count() > word.chars().count()
}
