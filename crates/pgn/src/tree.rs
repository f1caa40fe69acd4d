//! A game with its variations and annotations.

use serde::{Deserialize, Serialize};
use strata_registry::Selection;
use strata_variant::{OptionValues, Outcome, Seat};

/// The most moves in one game, with its variations.
pub const MOST_MOVES: usize = 100_000;
/// The most variations inside one another.
pub(crate) const DEEPEST: usize = 1_000;

/// A tree of moves, and the rules that it is played under.
pub struct Game {
    /// These decide, whatever the tree's `variant` and `options` say.
    pub rules: Selection,
    /// The moves.
    pub tree: Tree,
}

/// A game as the HTTP API has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// The id of the variant.
    pub variant: String,
    /// Its options.
    #[serde(default)]
    pub options: OptionValues,
    /// Where the moves start, if not from the opening.
    pub position: Option<String>,
    /// All but those that state the rules and the position.
    #[serde(default)]
    pub tags: Tags,
    /// What is said before the first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// A parent is before its children, and its first child is its main line.
    #[serde(default)]
    pub moves: Vec<Move>,
    /// Where the tree differs from the PGN that it was read from.
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// One move of a [`Tree`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The index of the move before it.
    pub parent: Option<usize>,
    /// The name of the seat that makes it. Writing takes that from the position.
    #[serde(skip_deserializing)]
    pub seat: String,
    /// Its canonical text.
    pub action: String,
    /// What is said of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// Its Numeric Annotation Glyphs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub glyphs: Vec<u8>,
    /// The milliseconds that the seat had left after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<u64>,
}

impl Tree {
    /// The moves that were played.
    pub fn main_line(&self) -> impl Iterator<Item = &Move> {
        let mut last = None;
        let mut rest = self.moves.iter().enumerate();
        std::iter::from_fn(move || {
            let (index, next) = rest.find(|(_, next)| next.parent == last)?;
            last = Some(index);
            Some(next)
        })
    }
}

/// Names and values, in a file's order.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// The value under `name` in any case, unless it is empty or `?`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !matches!(*value, "" | "?"))
    }

    /// Replaces or adds the tag `name`.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.0.iter_mut().rfind(|(key, _)| key.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.to_owned(), value.into())),
        }
    }
}

/// PGN's result of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Score {
    Won(Seat),
    Drawn,
    Open,
}

impl Score {
    pub(crate) fn of(outcome: Option<&Outcome>) -> Self {
        outcome.map_or(Self::Open, |outcome| outcome.winner.map_or(Self::Drawn, Self::Won))
    }

    /// That of the `Result` tag.
    pub(crate) fn tagged(tags: &Tags) -> Self {
        tags.get("Result").and_then(Self::at_start).map_or(Self::Open, |(score, _)| score)
    }

    /// The result that `text` starts with, and the text after it.
    pub(crate) fn at_start(text: &str) -> Option<(Self, &str)> {
        const SPELLINGS: [(&str, &str, Score); 5] = [
            ("1", "0", Score::Won(Seat::FIRST)),
            ("0", "1", Score::Won(Seat::SECOND)),
            ("1/2", "1/2", Score::Drawn),
            ("½", "½", Score::Drawn),
            ("0.5", "0.5", Score::Drawn),
        ];
        let pair = SPELLINGS.iter().find_map(|&(white, black, score)| {
            let rest = text.strip_prefix(white)?.trim_start_matches(' ');
            let rest = rest.strip_prefix(['-', '‐', '‑', '–', '—', '−', ':'])?;
            Some((score, rest.trim_start_matches(' ').strip_prefix(black)?))
        });
        let half = || Some((Self::Drawn, text.strip_prefix("1/2").or(text.strip_prefix('½'))?));
        pair.or_else(half).or_else(|| Some((Self::Open, text.strip_prefix('*')?)))
    }

    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Won(Seat::FIRST) => "1-0",
            Self::Won(_) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Open => "*",
        }
    }
}

/// The number before a move: `12.` or `12...`.
pub(crate) fn move_number(turn: u32, seat: Seat) -> String {
    format!("{turn}{}", if seat == Seat::FIRST { "." } else { "..." })
}
