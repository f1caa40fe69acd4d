//! The running totals of the games that were [watched](crate::watch).

use std::collections::BTreeMap;

use strata_variant::scene::Icon;

use crate::watch::Observed;

/// No more names than this are kept, for a variant that makes up new ones in every game.
const MOST_NAMES: usize = 1_000;

/// Each figure counts games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub(crate) games: u64,
    pub(crate) kinds: BTreeMap<String, KindCount>,
    /// By the word of their button.
    pub(crate) offers: BTreeMap<String, Offer>,
    /// Those in which a player made an action that was not listed.
    pub(crate) with_unlisted: u64,
    /// Those in which each word was part of an action.
    chosen: BTreeMap<String, u64>,
}

/// The games in which each field of a [`Kind`](crate::watch::Kind) held.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct KindCount {
    pub(crate) icon: Icon,
    pub(crate) letter: char,
    /// Those in which it was in a scene, even as a site or nobody's.
    pub(crate) seen: u64,
    /// Those in which it was a seat's piece.
    pub(crate) present: u64,
    pub(crate) used: u64,
    pub(crate) attacked: u64,
    pub(crate) lost: u64,
    /// Those in which it attacked or was lost.
    pub(crate) fought: u64,
}

/// A kind of action.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// Those in which it was seen on offer. Only some positions are looked at, so there may be more.
    pub(crate) games: u64,
}

impl Census {
    pub(crate) fn add(&mut self, observed: &Observed) {
        self.games += 1;
        self.with_unlisted += u64::from(observed.has_unlisted);
        for (name, kind) in &observed.kinds {
            let new = || KindCount::new(kind.icon.clone(), kind.letter);
            let Some(count) = entry(&mut self.kinds, name, new) else { continue };
            count.seen += 1;
            if kind.is_piece {
                count.present += 1;
                count.used += u64::from(kind.used);
                count.attacked += u64::from(kind.attacked);
                count.lost += u64::from(kind.lost);
                count.fought += u64::from(kind.attacked || kind.lost);
            }
        }
        for (word, label) in &observed.offered {
            let new = || Offer { label: label.clone(), games: 0 };
            if let Some(offer) = entry(&mut self.offers, word, new) {
                offer.games += 1;
            }
        }
        for word in &observed.chosen {
            if let Some(games) = entry(&mut self.chosen, word, || 0) {
                *games += 1;
            }
        }
    }

    /// The kinds that were ever a seat's pieces.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (&String, &KindCount)> {
        self.kinds.iter().filter(|(_, kind)| kind.present > 0)
    }

    /// The games in which an action had `word`, unless there were too many words to keep count of.
    pub(crate) fn chosen(&self, word: &str) -> Option<u64> {
        self.chosen.get(word).copied().or((self.chosen.len() < MOST_NAMES).then_some(0))
    }
}

impl KindCount {
    fn new(icon: Icon, letter: char) -> Self {
        Self { icon, letter, seen: 0, present: 0, used: 0, attacked: 0, lost: 0, fought: 0 }
    }
}

fn entry<'a, T>(
    map: &'a mut BTreeMap<String, T>,
    name: &str,
    new: impl FnOnce() -> T,
) -> Option<&'a mut T> {
    if map.len() < MOST_NAMES && !map.contains_key(name) {
        map.insert(name.to_owned(), new());
    }
    map.get_mut(name)
}
