//! What each city builds.

use super::planner::Planner;
use crate::Refuelling;
use crate::action::{Deed, SiteOrder};
use crate::grid::Spot;
use crate::holdings::Production;
use crate::kinds::{Domain, Kind};

/// With more troops than this waiting for a ship, an island builds something else.
const GLUT: usize = 14;

impl Planner<'_> {
    /// For a city that has no work in hand.
    pub(super) fn review(&mut self, at: Spot) -> Option<Deed> {
        if self.leaves_be(at) {
            return None;
        }
        let kind = self.product(at)?;
        let kind = if self.rules.lacks(kind) { stand_in(kind)? } else { kind };
        Some(Deed::Site(at, SiteOrder::Build(Production::Of(kind))))
    }

    fn product(&mut self, at: Spot) -> Option<Kind> {
        let others = || {
            self.view
                .cities
                .iter()
                .filter(|(city, _)| **city != at)
                .filter_map(|(&city, work)| Some((city, work.product()?)))
        };
        let mut counts = self.rules.forces.counts();
        others().for_each(|(_, kind)| counts[kind as usize] += 1);
        let count = |kind: Kind| counts[kind as usize];
        let (cities, island, is_harbour) =
            (self.view.cities.len(), self.survey.island(at)?, self.survey.is_harbour(at));

        let local = |kind| {
            let is_local = |city| self.survey.number(city) == self.survey.number(at);
            others().filter(|&(city, product)| product == kind && is_local(city)).count()
        };
        let is_short =
            island.armies + local(Kind::Army) < island.needs() && !self.rules.lacks(Kind::Army);
        let is_pressed = island.enemy_distance(at).is_some_and(|steps| steps <= 8);
        let is_glutted = island.surplus() > GLUT;
        let fleet = 1 + cities / self.skill.cities_per_transport;
        let wants_ship = count(Kind::Transport) < fleet
            && count(Kind::Army) >= count(Kind::Transport)
            || is_glutted && count(Kind::Transport) < 2 * fleet;
        let has_first_army = cities > 1 || island.armies > 1;
        let is_settled = cities >= self.skill.cities_before_ships
            || island.needs() == 0
            || island.armies > island.needs() + 1;
        let urgent_ships = if self.skill.is_expert { 2 } else { 1 };
        if is_harbour
            && wants_ship
            && !self.rules.lacks(Kind::Transport)
            && has_first_army
            && is_settled
            && !is_pressed
            && (!is_short || count(Kind::Transport) < urgent_ships && cities > 1)
            && local(Kind::Transport) == 0
        {
            return Some(Kind::Transport);
        }
        if is_short {
            return Some(Kind::Army);
        }
        let is_basic =
            |kind| matches!(kind, Kind::Army | Kind::Infantry | Kind::Ranger | Kind::Transport);
        let has_slack = 100 * (1 + others().filter(|&(_, kind)| !is_basic(kind)).count())
            <= self.skill.support * cities;
        if !is_pressed && (has_slack || is_glutted) {
            let kind = if self.skill.is_expert {
                self.need(at, &counts)
            } else {
                self.support(&counts, is_harbour, is_glutted)
            };
            if kind.is_some() {
                return kind;
            }
        }
        if self.feeds_airlift(at) {
            return Some(Kind::Infantry);
        }
        Some(self.troops(&counts))
    }

    /// Mostly armies, which alone take cities. The others are of use only against an enemy.
    fn troops(&self, counts: &[usize; Kind::COUNT]) -> Kind {
        let armies = counts[Kind::Army as usize];
        let is_at_war = armies >= 4 && !self.survey.hostile.is_empty();
        let is_due = |&&(kind, share): &&(Kind, usize)| {
            is_at_war && !self.rules.lacks(kind) && share * counts[kind as usize] < armies
        };
        self.skill.mix.iter().find(is_due).map_or(Kind::Army, |&(kind, _)| kind)
    }

    /// The kind that it is shortest of, by chance if several are as short.
    fn support(
        &mut self,
        counts: &[usize; Kind::COUNT],
        is_harbour: bool,
        is_glutted: bool,
    ) -> Option<Kind> {
        let cities = self.view.cities.len() * if is_glutted { 2 } else { 1 };
        let is_at_war = !self.survey.hostile.is_empty();
        let quota = |kind: Kind| {
            let &(_, first, further) = self.skill.arsenal.iter().find(|(one, ..)| *one == kind)?;
            Some(1 + cities.checked_sub(first)? / further)
        };
        let shortages = self.skill.arsenal.iter().filter_map(|&(kind, first, further)| {
            let mut kind = match (kind, self.rules.game.options.refuelling) {
                (Kind::Tank, Refuelling::Tanker) => Kind::Tanker,
                (Kind::Tank, Refuelling::SharedFuel) => return None,
                _ => kind,
            };
            let has_use = match kind {
                Kind::Fighter | Kind::Destroyer => true,
                Kind::Bomb | Kind::Tank => counts[Kind::Bomber as usize] > 0,
                _ => is_at_war,
            };
            let mut wanted = 1 + cities.checked_sub(first)? / further;
            if self.rules.lacks(kind) {
                kind = stand_in(kind)?;
                wanted += quota(kind).unwrap_or(0);
            }
            let is_possible = has_use && (is_harbour || kind.domain() != Domain::Sea);
            let shortage = wanted
                .checked_sub(counts[kind as usize])
                .filter(|&short| short > 0 && is_possible)?;
            Some((100 * shortage / wanted + self.dice.below(80) as usize, kind))
        });
        shortages.max().map(|(_, kind)| kind)
    }
}

/// AL-43: the next best thing to a product that the side lacks. With none, its days go to other things.
fn stand_in(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::Army => Some(Kind::Infantry),
        Kind::Fighter => Some(Kind::Helicopter),
        Kind::Helicopter | Kind::Bomber => Some(Kind::Fighter),
        Kind::Destroyer => Some(Kind::Submarine),
        Kind::Submarine | Kind::Battleship | Kind::Carrier => Some(Kind::Destroyer),
        _ => None,
    }
}
