//! Actions as words. One declaration gives their text, their reader and what a player picks.
//!
//! ```
//! use strata_sdk::prelude::*;
//!
//! #[derive(Debug, Clone, Copy, PartialEq, Words)]
//! enum Kind {
//!     Tower,
//!     SiegeEngine,
//! }
//!
//! #[derive(Debug, Clone, Copy, PartialEq, Words)]
//! enum Action {
//!     #[words("{from} {to}", alias = "{from} to {to}")]
//!     Step { from: Cell, to: Cell },
//!     Build(Kind, Cell, Option<u8>),
//!     #[words(label = "End the turn")]
//!     End,
//! }
//!
//! let action = Action::Build(Kind::SiegeEngine, Cell::new(1, 2, 0), None);
//! assert_eq!(action.to_string(), "build siege-engine b3");
//! assert_eq!("Build siege_engine B3".parse(), Ok(action));
//! assert_eq!("a1 to a2".parse::<Action>(), "a1-a2".parse());
//! assert_eq!(
//!     "build tent b3".parse::<Action>().unwrap_err().message,
//!     "after `build` comes `tower` or `siege-engine`, not `tent`"
//! );
//! ```

mod actions;
mod input;
mod spelling;

use std::fmt::Display;
use std::str::FromStr;

use strata_geometry::Cell;
use strata_geometry::hex::Point;
pub use strata_macros::Words;
use strata_variant::{Pick, names};

pub use self::actions::{Objection, read_listed};
pub use self::input::{Input, is_word, parse, parse_words};
pub use self::spelling::Spelling;

/// A value that is written as some words. Derive it for a struct or an enum whose fields have it too.
///
/// A variant is its name in `kebab-case` and then its fields; a struct is its fields. `#[words(..)]` takes:
///
/// | | |
/// |---|---|
/// | `"{from} to {to}"` | another pattern, in which each field is a word, by its name or number |
/// | `alias = "go {0}"` | a pattern that is read, but never written |
/// | `label = "End the turn"` | the text on the button of the first keyword |
///
/// A field may be a [`Cell`], a whole number, an `Option`, a `Vec`, a [`Word`] of your own, or another type
/// that derives this. Where a text fits two variants, it means the first.
pub trait Words: Clone {
    /// Gives its words to `out`.
    #[doc(hidden)]
    fn spell(&self, out: &mut Spelling<'_>);

    /// Calls `then` with each value that starts at word `at`, and with where that ends, until it returns true.
    #[doc(hidden)]
    fn read(input: &Input<'_>, at: usize, then: &mut dyn FnMut(Self, usize) -> bool) -> bool;

    /// What a player points at for each word: a cell on the board, or else a button.
    fn picks(&self) -> Vec<Pick> {
        Spelling::picks(self)
    }
}

/// A value of your own that is one word, such as the name of a piece or a cell in your own notation. If the
/// word is a tag or a cell's name in the scene, it is picked on the board.
pub trait Word: Clone + Display + FromStr {
    /// What to say is expected, such as "a ship's letter".
    const WHAT: &'static str;
}

/// An enum with no fields, and one word for each value. Deriving [`Words`](trait@Words) implements it.
pub trait Keyword: Copy + 'static {
    /// Every value, in the order of their declaration.
    const ALL: &'static [Self];

    /// Its place in [`Keyword::ALL`].
    fn index(self) -> usize;

    /// Its word.
    fn word(self) -> &'static str;

    /// Every value.
    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// Its word with a capital.
    fn title(self) -> String {
        names::capitalized(self.word())
    }

    /// The value that `typed` names. Letter case and `_` for `-` are forgiven.
    fn named(typed: &str) -> Option<Self> {
        Self::all().find(|value| is_word(typed, value.word()))
    }

    /// As [`Keyword::named`], or else a message that `typed` is no `what`, with the nearest word.
    fn lookup(typed: &str, what: &str) -> Result<Self, String> {
        Self::named(typed).ok_or_else(|| {
            let advice = names::suggest(typed, Self::all().map(Self::word));
            format!("`{}` is no {what}; {advice}", typed.escape_debug())
        })
    }
}

impl<T: Word> Words for T {
    fn spell(&self, out: &mut Spelling<'_>) {
        out.value(self);
    }

    fn read(input: &Input<'_>, at: usize, then: &mut dyn FnMut(Self, usize) -> bool) -> bool {
        input.value(at, T::WHAT).is_some_and(|value| then(value, at + 1))
    }
}

macro_rules! word {
    ($what:literal: $($kind:ty),+) => {
        $(impl Word for $kind {
            const WHAT: &'static str = $what;
        })+
    };
}
word!("a number": u8, u16, u32, u64, usize, i8, i16, i32, i64);
word!("a cell": Cell);
word!("a hex and a level": Point);

/// Its words, or none.
impl<T: Words> Words for Option<T> {
    fn spell(&self, out: &mut Spelling<'_>) {
        if let Some(value) = self {
            value.spell(out);
        }
    }

    fn read(input: &Input<'_>, at: usize, then: &mut dyn FnMut(Self, usize) -> bool) -> bool {
        T::read(input, at, &mut |value, end| then(Some(value), end)) || then(None, at)
    }
}

/// The words of each in turn.
impl<T: Words> Words for Vec<T> {
    fn spell(&self, out: &mut Spelling<'_>) {
        for value in self {
            value.spell(out);
        }
    }

    /// Each item is read in the first way that fits, so that the work grows only in step with the text.
    fn read(input: &Input<'_>, at: usize, then: &mut dyn FnMut(Self, usize) -> bool) -> bool {
        let (mut items, mut ends) = (Vec::new(), vec![at]);
        while let Some(&start) = ends.last()
            && T::read(input, start, &mut |item, end| {
                let is_progress = end > start;
                items.extend(is_progress.then_some(item));
                ends.extend(is_progress.then_some(end));
                is_progress
            })
        {}
        ends.iter().enumerate().rev().any(|(count, &end)| then(items[..count].to_vec(), end))
    }
}
