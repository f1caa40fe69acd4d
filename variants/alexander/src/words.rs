//! Enums whose values players type.

/// Declares an enum with one word for each value, which it is shown and read by.
macro_rules! worded {
    ($(#[$about:meta])* $name:ident { $($value:ident = $word:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        pub(crate) enum $name { $($value),+ }

        impl $crate::words::Worded for $name {
            const ALL: &[Self] = &[$(Self::$value),+];

            fn word(self) -> &'static str {
                match self { $(Self::$value => $word),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::words::Worded::word(*self))
            }
        }
    };
}
pub(crate) use worded;

pub(crate) trait Worded: Copy + 'static {
    const ALL: &[Self];

    fn word(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    fn title(self) -> String {
        strata_sdk::names::capitalized(self.word())
    }

    fn named(typed: &str) -> Option<Self> {
        Self::all().find(|value| is_word(typed, value.word()))
    }

    /// The value that `typed` names, or else an error that says it is no `what`.
    fn read(typed: &str, what: &str) -> Result<Self, String> {
        Self::named(typed).ok_or_else(|| {
            let advice = strata_sdk::names::suggest(typed, Self::all().map(Self::word));
            format!("`{}` is no {what}; {advice}", typed.escape_debug())
        })
    }
}

/// Letter case and `_` for `-` are forgiven.
pub(crate) fn is_word(typed: &str, word: &str) -> bool {
    let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
    typed.len() == word.len() && typed.bytes().map(plain).eq(word.bytes())
}
