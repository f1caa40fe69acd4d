//! What a side has done, for self-play to report. No rule depends on it, and no position holds it.

use crate::ships::{Ships, Store};
use crate::{Side, StarCruiser, State};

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
    fn label(self, ships: &Ships) -> String {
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
pub(crate) struct Tally(Vec<(Feat, u64)>);

impl Tally {
    pub(crate) fn count(&mut self, feat: Feat, times: usize) {
        match self.0.iter_mut().find(|(other, _)| *other == feat) {
            Some((_, count)) => *count += times as u64,
            None => self.0.push((feat, times as u64)),
        }
    }

    fn of(&self, feat: Feat) -> u64 {
        self.0.iter().find(|(other, _)| *other == feat).map_or(0, |&(_, count)| count)
    }
}

impl StarCruiser {
    /// Both sides list the same counters: those of every weapon that the scenario's ships carry, and of
    /// any other that has been used.
    pub(crate) fn counters_of(&self, state: &State, side: Side) -> Vec<(String, u64)> {
        let classes = self.scenario.fleets.values().flat_map(|fleet| &fleet.ships);
        let arms = classes.map(|&class| &self.ships[class]).flat_map(|class| {
            let mounted = class.mounts.iter().map(|&(_, weapon)| Store::Weapon(weapon));
            mounted.chain(class.stores.iter().map(|&(store, _)| store))
        });
        let possible = arms.flat_map(|arm| match arm {
            Store::Weapon(_) => vec![Feat::Shot(arm), Feat::Hit(arm)],
            Store::Remote(class) if self.ships[class].is_missile() => {
                vec![Feat::Launch(arm), Feat::Shot(arm), Feat::Hit(arm)]
            }
            Store::Remote(_) => vec![Feat::Launch(arm)],
        });
        let done = state.tallies.values().flat_map(|tally| &tally.0).map(|&(feat, _)| feat);
        let feats = possible.chain(done).chain([Feat::Damage, Feat::Interception]);

        let gone = state.standing.gone.iter().filter(|gone| gone.name.side == side);
        let lost = gone.filter(|gone| !gone.has_arrived).count() as u64;
        let mut counters: Vec<_> = feats
            .map(|feat| (feat.label(&self.ships), state.tallies[side].of(feat)))
            .chain([("ships lost".into(), lost)])
            .collect();
        counters.sort_unstable();
        counters.dedup();
        counters
    }
}
