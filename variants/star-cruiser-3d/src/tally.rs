//! What a side has done, for self-play to report. No rule depends on it, and no position holds it.

use crate::ships::{Ships, Store};

/// Something that is counted. A missile stands for its warhead too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feat {
    Launch(Store),
    Shot(Store),
    /// Before the screen and the armour.
    Hit(Store),
    /// A point that got past both.
    Damage,
    /// An enemy missile shot down before it could burst.
    Interception,
}

impl Feat {
    pub(crate) fn label(self, ships: &Ships) -> String {
        match self {
            Self::Launch(store) => format!("launched: {}", ships.store(store).1),
            Self::Shot(store) => format!("shots: {}", ships.store(store).1),
            Self::Hit(store) => format!("hits: {}", ships.store(store).1),
            Self::Damage => "damage dealt".into(),
            Self::Interception => "missiles intercepted".into(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tally(pub(crate) Vec<(Feat, u64)>);

impl Tally {
    pub(crate) fn count(&mut self, feat: Feat, times: usize) {
        match self.0.iter_mut().find(|(other, _)| *other == feat) {
            Some((_, count)) => *count += times as u64,
            None => self.0.push((feat, times as u64)),
        }
    }

    pub(crate) fn of(&self, feat: Feat) -> u64 {
        self.0.iter().find(|(other, _)| *other == feat).map_or(0, |&(_, count)| count)
    }
}
