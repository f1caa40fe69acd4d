//! Samples with a few slips in them, of the kinds that hands, editors and disks make.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

#[rustfmt::skip]
const NUMBERS: [&str; 16] = [
    "0", "1", "2", "9", "-1", "26", "99", "127", "128", "255", "256", "32768", "65535", "4294967295",
    "18446744073709551616", "0.5",
];
#[rustfmt::skip]
const SIGNS: [&str; 24] = [
    " ", "\n", "\r", "\t", "\0", "\"", "'", "\\", ",", ";", "#", "=", "-", "+", "^", "|", "[", "]", "{",
    "}", "é", "İ", "𝄞", "\u{FEFF}",
];

/// Calls `check` with `cases` mutated `samples`, the same on every run.
///
/// # Panics
///
/// If `check` does, with the simplest input that it finds to do the same.
pub fn feed(samples: &[impl AsRef<str>], cases: u32, check: impl Fn(&[u8])) {
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), ..Config::default() };
    let config = Config { failure_persistence: None, max_shrink_iters: 100, ..config };
    let samples: Vec<String> = samples.iter().map(|sample| sample.as_ref().to_owned()).collect();
    let edit = (0..9_u8, any::<Index>(), any::<Index>(), select(samples.clone()));
    let inputs =
        (select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
            let mut input = Input(sample.into_bytes());
            for (kind, place, choice, other) in edits {
                input.edit(kind, place, choice, other.as_bytes());
            }
            input
        });
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        check(&input.0);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

struct Input(Vec<u8>);

impl std::fmt::Debug for Input {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "b\"{}\"", self.0.escape_ascii())
    }
}

impl Input {
    /// `other` is a sample to borrow from.
    fn edit(&mut self, kind: u8, place: Index, choice: Index, other: &[u8]) {
        let text = &self.0;
        let at = place.index(text.len() + 1);
        let one = at..text.len().min(at + 1);
        let is_letter = |byte: u8| byte.is_ascii_alphanumeric();
        let in_line = |byte| byte != b'\n' && byte != b';';
        let borrowed = |is_part: fn(u8) -> bool| other[run(other, choice, is_part)].to_vec();
        let (gone, new) = match kind {
            0 => (at..text.len(), Vec::new()),
            1 => (at..at, choice.get(&SIGNS).as_bytes().to_vec()),
            2 => (one, vec![choice.index(256) as u8]),
            3 => (one, borrowed(|byte| byte.is_ascii_graphic()).into_iter().take(1).collect()),
            4 => {
                let number = run(text, place, |byte| byte.is_ascii_digit());
                (number, choice.get(&NUMBERS).as_bytes().to_vec())
            }
            5 => (run(text, place, is_letter), borrowed(is_letter)),
            6 => (run(text, place, is_letter), Vec::new()),
            7 => (run(text, place, in_line), Vec::new()),
            _ => {
                let end = run(text, place, in_line).end;
                (end..end, [b"\n".to_vec(), borrowed(in_line)].concat())
            }
        };
        self.0.splice(gone, new);
    }
}

/// A longest run of bytes that are all `is_part`, or nothing.
fn run(text: &[u8], which: Index, is_part: fn(u8) -> bool) -> Range<usize> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for chunk in text.chunk_by(|&one, &other| is_part(one) == is_part(other)) {
        runs.extend(is_part(chunk[0]).then_some(start..start + chunk.len()));
        start += chunk.len();
    }
    if runs.is_empty() { 0..0 } else { which.get(&runs).clone() }
}
