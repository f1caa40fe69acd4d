//! Reading words, and saying where they go wrong.

use std::cell::RefCell;
use std::str::FromStr;

use strata_variant::{Refusal, names};

use super::Words;

/// A refusal lists no more of what could have come than this.
const MOST_LISTED: usize = 8;

/// The words that are being read.
#[doc(hidden)]
pub struct Input<'a> {
    words: &'a [&'a str],
    /// The furthest word at which reading failed, and all that was expected there. It is kept only on a
    /// second try, so that a good text costs nothing for it.
    misses: Option<RefCell<(usize, Vec<Expected>)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Expected {
    Keyword(&'static str),
    Value(&'static str),
}

/// The value that `text` stands for, or what was expected and where. Two words may be joined by `-`, as
/// in `a1-b2`, where that leaves no doubt.
pub fn parse<T: Words>(text: &str) -> Result<T, Refusal> {
    parse_words(&text.split_whitespace().collect::<Vec<_>>()).or_else(|refusal| {
        let parts = text.split(|c: char| c.is_whitespace() || c == '-');
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        // A minus sign is no joint.
        let has_sign = text.split_whitespace().any(|word| word.starts_with('-') && word.len() > 1);
        whole(&Input { words: &parts, misses: None }).filter(|_| !has_sign).ok_or(refusal)
    })
}

/// As [`parse`], for a text that has been split already.
pub fn parse_words<T: Words>(words: &[&str]) -> Result<T, Refusal> {
    whole(&Input { words, misses: None }).ok_or_else(|| {
        let input = Input { words, misses: Some(RefCell::default()) };
        whole::<T>(&input);
        let (at, expected) = input.misses.map(RefCell::into_inner).unwrap_or_default();
        Refusal::new(explain(words, at, &expected))
    })
}

/// Whether `typed` is `word`. Letter case and `_` for `-` are forgiven.
#[inline]
pub fn is_word(typed: &str, word: &str) -> bool {
    let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    typed.len() == word.len() && typed.bytes().map(plain).eq(word.bytes().map(plain))
}

fn whole<T: Words>(input: &Input<'_>) -> Option<T> {
    let mut found = None;
    T::read(input, 0, &mut |value, end| {
        let is_all = end == input.words.len();
        found = is_all.then_some(value);
        input.miss(end, Expected::Value("nothing more"));
        is_all
    });
    found
}

impl Input<'_> {
    /// Where the next word is, if the one `at` is `word`.
    #[inline]
    pub fn keyword(&self, at: usize, word: &'static str) -> Option<usize> {
        let is_there = self.words.get(at).is_some_and(|typed| is_word(typed, word));
        if !is_there {
            self.miss(at, Expected::Keyword(word));
        }
        is_there.then_some(at + 1)
    }

    pub(super) fn value<T: FromStr>(&self, at: usize, what: &'static str) -> Option<T> {
        let value = self.words.get(at).and_then(|word| word.parse().ok());
        if value.is_none() {
            self.miss(at, Expected::Value(what));
        }
        value
    }

    #[inline]
    fn miss(&self, at: usize, expected: Expected) {
        let Some(misses) = &self.misses else { return };
        let (furthest, all) = &mut *misses.borrow_mut();
        if at > *furthest {
            (*furthest, *all) = (at, Vec::new());
        }
        if at == *furthest && !all.contains(&expected) {
            all.push(expected);
        }
    }
}

fn explain(words: &[&str], at: usize, expected: &[Expected]) -> String {
    let place = match at {
        0 => "first".to_owned(),
        _ => format!("after `{}`", words[..at].join(" ").escape_debug()),
    };
    let keywords = expected.iter().filter_map(|expected| match expected {
        Expected::Keyword(word) => Some(*word),
        Expected::Value(_) => None,
    });
    if let Some(typed) = words.get(at).filter(|_| expected.len() > MOST_LISTED) {
        let advice = names::suggest(typed, keywords);
        return format!("`{}` cannot come {place}; {advice}", typed.escape_debug());
    }
    let mut choices: Vec<String> = expected
        .iter()
        .take(MOST_LISTED)
        .map(|expected| match expected {
            Expected::Keyword(word) => format!("`{word}`"),
            Expected::Value(what) => (*what).to_owned(),
        })
        .collect();
    let last =
        if expected.len() > MOST_LISTED { Some("another word".to_owned()) } else { choices.pop() };
    let others = if choices.is_empty() { String::new() } else { choices.join(", ") + " or " };
    let found = words.get(at).map(|typed| format!(", not `{}`", typed.escape_debug()));
    format!("{place} comes {others}{}{}", last.unwrap_or_default(), found.unwrap_or_default())
}
