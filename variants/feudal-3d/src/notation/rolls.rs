//! A roll: an army's castle and men in a few words, such as `duke k2/k3 Dk2 Nc3 Ic4*`.

use std::fmt;

use strata_sdk::names;

use crate::board::{Size, Spot, read_spot};
use crate::men::{Army, Kind};
use crate::site::Site;

const SPENT: char = '*';

/// A word of a roll, after the army's.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Entry {
    Castle(Site),
    Man { kind: Kind, at: Spot, is_spent: bool },
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Castle(site) => site.fmt(f),
            Self::Man { kind, at, is_spent: false } => write!(f, "{}{at}", kind.letter()),
            Self::Man { kind, at, is_spent: true } => write!(f, "{}{at}{SPENT}", kind.letter()),
        }
    }
}

/// Each with the word that it was read from, and its army.
pub(crate) type Entries<'a> = Vec<(&'a str, Army, Entry)>;

/// The entries of any number of rolls; or the word at fault, and why.
pub(super) fn read_rolls<'a>(
    size: Size,
    words: &[&'a str],
) -> Result<Entries<'a>, (&'a str, String)> {
    let (mut army, mut entries) = (None, Vec::new());
    for &word in words {
        match (read_army(word), army) {
            (Ok(named), _) => army = Some(named),
            (Err(cause), None) => return Err((word, cause)),
            (Err(_), Some(army)) => {
                entries.push((word, army, read_entry(size, word).map_err(|cause| (word, cause))?));
            }
        }
    }
    Ok(entries)
}

fn read_entry(size: Size, word: &str) -> Result<Entry, String> {
    if word.contains('/') {
        return read_site(size, word).map(Entry::Castle);
    }
    let mut letters = word.strip_suffix(SPENT).unwrap_or(word).chars();
    let kind = letters
        .next()
        .and_then(Kind::with_letter)
        .filter(|_| letters.as_str().starts_with(char::is_alphabetic));
    let kind = kind.ok_or_else(|| {
        format!("`{word}` is neither a man, such as `Nc3`, nor a castle, such as `e1/e2`")
    })?;
    Ok(Entry::Man { kind, at: read_spot(size, letters.as_str())?, is_spent: word.ends_with(SPENT) })
}

pub(super) fn read_site(size: Size, word: &str) -> Result<Site, String> {
    let (keep, green) =
        word.split_once('/').ok_or("a castle is its keep and its green, such as `e1/e2`")?;
    Ok(Site { keep: read_spot(size, keep)?, green: read_spot(size, green)? })
}

pub(super) fn read_army(word: &str) -> Result<Army, String> {
    let known = Army::ALL.map(Army::word);
    let found = names::find(word.trim_end_matches("'s"), known).map(|index| Army::ALL[index]);
    found.ok_or_else(|| format!("`{word}` is not an army; {}", names::suggest(word, known)))
}
