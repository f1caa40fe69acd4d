//! What an expert builds besides armies and transports: each kind only where it has work to do.

use super::planner::Planner;
use crate::Refuelling;
use crate::grid::Spot;
use crate::kinds::Kind;

/// A city answers the enemy's transports that were seen this near it.
const CONVOY_RANGE: u8 = 12;
const BOMBS_PER_BOMBER: usize = 2;
/// A road pays on an island with so many cities, from one that is so far from the quay.
const ROAD_CITIES: usize = 4;
const ROAD_LENGTH: u8 = 6;

impl Planner<'_> {
    /// The first kind of its arsenal that the side is short of, and that the city `at` has a use for.
    pub(super) fn need(&self, at: Spot, counts: &[usize; Kind::COUNT]) -> Option<Kind> {
        let cities = self.view.cities.len();
        let needed = self.skill.arsenal.iter().find(|&&(kind, first, further)| {
            let quota = match kind {
                Kind::Bomb => BOMBS_PER_BOMBER * counts[Kind::Bomber as usize],
                _ => cities.checked_sub(first).map_or(0, |more| 1 + more / further),
            };
            counts[kind as usize] < quota && !self.rules.lacks(kind) && self.has_work(kind, at)
        });
        needed.map(|&(kind, ..)| kind)
    }

    fn has_work(&self, kind: Kind, at: Spot) -> bool {
        let has_prey = || self.nearest_convoy(at).is_some();
        match kind {
            Kind::Destroyer => self.survey.is_harbour(at),
            Kind::Submarine => self.survey.is_harbour(at) && has_prey(),
            Kind::Helicopter => has_prey() || self.is_airhead(at),
            Kind::Bomber => !self.survey.hostile.is_empty(),
            Kind::Tanker => {
                self.rules.game.options.refuelling == Refuelling::Tanker
                    && self.all(Kind::Helicopter).next().is_some()
            }
            Kind::Engineer => self.needs_road(at),
            _ => true,
        }
    }

    fn needs_road(&self, city: Spot) -> bool {
        let island = self.survey.island(city);
        island.is_some_and(|island| island.own.len() >= ROAD_CITIES && !island.is_contested())
            && self.road_end(city).is_some_and(|end| end.distance(city) >= ROAD_LENGTH)
            && self.around(city).all(|by| !self.view.chart[by].is_paved())
    }

    /// Where an enemy transport is near `spot`, or was lately.
    pub(super) fn nearest_convoy(&self, spot: Spot) -> Option<Spot> {
        let near = self.view.contacts.within(spot, CONVOY_RANGE);
        let convoys = near.filter(|(.., contact)| contact.kind == Kind::Transport);
        convoys.map(|(at, ..)| at).min_by_key(|at| at.distance(spot))
    }
}
