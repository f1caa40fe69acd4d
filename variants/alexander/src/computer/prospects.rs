//! An expert's exploring on foot: it looks first where a city is most likely to be.

use strata_sdk::Topology;
use strata_sdk::geometry::SparseMap;

use super::planner::Planner;
use super::survey::{Island, Survey};
use crate::View;
use crate::action::{Deed, Verb};
use crate::grid::{Spot, least_near};
use crate::kinds::Kind;
use crate::piece::{Berth, Piece};
use crate::rules::Rules;

/// A square that another army is nearer to is worth this many times less.
const LEFT_TO_OTHERS: u32 = 8;
/// Armies farther apart than this do not divide the work.
const NEIGHBOURHOOD: u8 = 12;

impl Survey {
    /// For each island at peace, the free army that is best placed to explore the rest of it.
    pub(super) fn choose_explorers(&mut self, rules: Rules<'_>) {
        let mut armies = vec![Vec::new(); self.islands.len()];
        for army in rules.forces.of_kind(Kind::Army) {
            let is_free = army.berth == Berth::Surface && !self.posts.contains_key(&army.id);
            if let Some(number) = self.number(army.at).filter(|_| is_free) {
                armies[number].push((army.at, army.id));
            }
        }
        let islands = self.islands.iter_mut().zip(armies);
        for (island, mut armies) in
            islands.filter(|(one, _)| one.is_unexplored && !one.is_contested())
        {
            armies.sort_unstable();
            let rim = island.squares.iter().filter(|&&spot| rules.view.borders_unknown(spot));
            let scored = rim.filter_map(|&spot| {
                let (steps, id) =
                    least_near(&armies, spot, |at, &id| Some((at.distance(spot), id)))?;
                Some((island.outlook(rules.view, spot) / (u32::from(steps) + 1), id))
            });
            island.explorer = scored.max().map(|(_, id)| id);
        }
    }
}

impl Island {
    /// How likely a piece on `spot` is to see a new city, or to come nearer to one, on a scale of its own.
    fn outlook(&self, view: &View, spot: Spot) -> u32 {
        let near = view.size().within(spot, 2).filter(|&by| !view.chart[by].is_known());
        near.map(|by| self.promise(view, by) * if by.distance(spot) == 1 { 3 } else { 1 }).sum()
    }

    /// Land lies beside land and cities lie apart, so an unknown square promises little beside water or
    /// near a city.
    fn promise(&self, view: &View, spot: Spot) -> u32 {
        let (mut land, mut water) = (0, 0);
        for square in view.size().around(spot).map(|by| view.chart[by]) {
            land += u32::from(square.is_known() && !square.is_water());
            water += u32::from(square.is_water());
        }
        let cities = self.own.iter().chain(&self.neutral);
        let apart = cities.map(|city| city.distance(spot)).min().unwrap_or(u8::MAX);
        u32::from(apart.clamp(2, 7) - 1) * (1 + 12 * land) / (1 + land + 2 * water)
    }
}

impl Planner<'_> {
    /// A step towards the square with the best outlook for its distance.
    pub(super) fn prospect(&self, piece: &Piece) -> Option<Deed> {
        if !self.skill.is_expert || !self.allowance.is_ample() {
            return None;
        }
        let (view, size, island) = (self.view, self.view.size(), self.survey.island(piece.at)?);
        let mut others = self.rules.forces.near(&[Kind::Army], piece.at, NEIGHBOURHOOD);
        others.retain(|other| {
            other.container().is_none()
                && !self.survey.posts.contains_key(&other.id)
                && !self.survey.timetable.meetings.contains_key(&other.id)
        });
        // For each square that is reached: how far it is, and the first step to it.
        let mut ways: SparseMap<Option<(u32, Spot)>, _> = SparseMap::new(size);
        ways.set(piece.at, Some((0, piece.at)));
        let reached = size.spread([piece.at], |from, spot| {
            let square = view.chart[spot];
            let is_new = ways.get(spot).is_none()
                && square.is_firm()
                && square.mine.is_none()
                && (!square.is_city() || view.has_city(spot));
            if let Some((steps, first)) = ways.get(from).filter(|_| is_new) {
                ways.set(spot, Some((steps + 1, if steps == 0 { spot } else { first })));
            }
            is_new
        });
        // Weighing a square costs more than reaching it.
        self.allowance.spend(4 * reached.len());
        let rim = reached.into_iter().filter(|&spot| view.borders_unknown(spot));
        let scored = rim.filter_map(|spot| {
            let (steps, first) = ways.get(spot)?;
            let is_taken =
                others.iter().any(|other| other.at.distance(spot) < piece.at.distance(spot));
            let cost = (steps + 1) * if is_taken { LEFT_TO_OTHERS } else { 1 };
            Some((100 * island.outlook(view, spot) / cost, first))
        });
        self.attempt(piece, Verb::Move(scored.max()?.1))
    }
}
