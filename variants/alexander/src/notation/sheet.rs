//! The lines of a map or a position, as words that know their place in the text.

use std::ops::RangeInclusive;

use strata_sdk::{PositionError, files};

use crate::words::is_word;

pub(crate) struct Sheet<'a> {
    text: &'a str,
    /// None is empty. A drawing is one line, with a word for each row.
    pub(crate) lines: Vec<Vec<&'a str>>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut lines: Vec<Vec<&str>> = Vec::new();
        for line in files::lines(text) {
            let words: Vec<&str> = line.split_whitespace().collect();
            let is_drawing = |line: &[&str]| {
                is_word(line[0], "map") || line.get(1).is_some_and(|word| is_word(word, "chart"))
            };
            match (&words[..], lines.last_mut()) {
                ([row], Some(drawing)) if is_drawing(drawing) && !is_word(row, "map") => {
                    drawing.push(row);
                }
                _ => lines.push(words),
            }
        }
        Self { text, lines }
    }

    /// `part` is a slice of the text.
    pub(crate) fn fault(&self, part: &str, cause: impl Into<String>) -> PositionError {
        PositionError::at(self.text, part, cause)
    }

    /// The line that starts with `word`, if there is one. Two are an error.
    pub(crate) fn once(&self, word: &str) -> Result<Option<&[&'a str]>, PositionError> {
        let mut found = self.lines.iter().filter(|line| is_word(line[0], word));
        let first = found.next().map(Vec::as_slice);
        found.next().map_or(Ok(first), |again| {
            Err(self.fault(again[0], format!("there are two `{word}` lines")))
        })
    }

    /// A text without the line is of the first format.
    pub(crate) fn check_format(&self) -> Result<(), PositionError> {
        match self.once("format")? {
            None | Some([_, "1"]) => Ok(()),
            Some(line) => Err(self.fault(line[0], "this Strata reads only `format 1`")),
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
