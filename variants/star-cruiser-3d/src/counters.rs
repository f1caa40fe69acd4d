//! The figures that self-play reports.

use crate::ships::Store;
use crate::tally::Feat;
use crate::{Side, StarCruiser, State};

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
