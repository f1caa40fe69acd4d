//! Planning a flight so that there is always fuel to get home.

use std::cell::OnceCell;

use crate::grid::{Spot, keys_within};
use crate::kinds::{Kind, Layer, Project};
use crate::piece::{MOVE, Piece};
use crate::rules::Rules;

/// A group of aircraft as it is now, by the least of each figure, and the bases that it could use.
pub(crate) struct Flight<'a> {
    rules: Rules<'a>,
    piece: &'a Piece,
    /// Those no farther off than it has fuel, which are all that most questions need.
    pub(crate) near_bases: Vec<Spot>,
    bases: OnceCell<Vec<Spot>>,
    pub(crate) fuel: u8,
    pub(crate) tank: u8,
    /// The moves that it has left today, and that it has in a day.
    pub(crate) left: u8,
    speed: u8,
    /// The steps that it has flown today.
    flown: u8,
}

impl<'a> Flight<'a> {
    pub(crate) fn of(rules: Rules<'a>, piece: &'a Piece) -> Self {
        let group = rules.forces.group(piece);
        let least = |figure: &dyn Fn(&Piece) -> u8| group.clone().map(figure).min().unwrap_or(0);
        let mut flight = Self {
            rules,
            piece,
            near_bases: Vec::new(),
            bases: OnceCell::new(),
            fuel: least(&|member| member.fuel),
            tank: least(&|member| rules.specs[member.kind].fuel),
            left: rules.left(piece) / MOVE,
            speed: least(&|member| rules.specs[member.kind].moves),
            flown: least(&|member| member.today.steps),
        };
        flight.near_bases = flight.bases_within(piece.at, flight.fuel);
        flight
    }

    pub(crate) fn bases(&self) -> &[Spot] {
        self.bases.get_or_init(|| self.bases_within(self.piece.at, u8::MAX))
    }

    /// Cities, then carriers, then dumps. Of two that are as good, the first is taken.
    pub(crate) fn bases_within(&self, centre: Spot, range: u8) -> Vec<Spot> {
        let (rules, view, piece) = (self.rules, self.rules.view, self.piece);
        let mut bases: Vec<Spot> = keys_within(&view.cities, centre, range).collect();
        if Kind::Carrier.carries(piece.kind) {
            let carriers = rules.forces.of_kind(Kind::Carrier).map(|ship| ship.at);
            let carriers = carriers.filter(|at| at.distance(centre) <= range);
            let needed = usize::from(self.tank) * rules.forces.group(piece).count();
            let dumps = keys_within(&view.posts, centre, range)
                .filter(|&at| usize::from(view.dumped_fuel(at)) >= needed);
            bases.extend(carriers.chain(dumps).filter(|&at| rules.is_base(piece, at)));
        }
        bases.retain(|&at| !view.sees_enemy(at, Layer::Air));
        bases
    }

    /// Whether it could fly straight to `spot` with `reserve` fuel to spare.
    pub(super) fn reaches(&self, spot: Spot, reserve: u8) -> bool {
        self.fuel_for(self.piece.at.distance(spot), false) + u16::from(reserve) <= self.fuel.into()
    }

    /// The fuel that so many `steps` take if it sets out now, with what the days in the air add. If it
    /// then `hovers`, the day of its arrival counts too.
    pub(crate) fn fuel_for(&self, steps: u8, hovers: bool) -> u16 {
        let idle = |flown: u8| u16::from(self.rules.specs.least_burn.saturating_sub(flown));
        let Some(rest) = steps.checked_sub(self.left).filter(|&rest| rest > 0) else {
            return u16::from(steps)
                + if hovers { idle(self.flown.saturating_add(steps)) } else { 0 };
        };
        let is_up_today = self.piece.is_aloft() || self.left > 0;
        let today = if is_up_today { idle(self.flown.saturating_add(self.left)) } else { 0 };
        let (whole_days, last) = ((rest - 1) / self.speed, (rest - 1) % self.speed + 1);
        u16::from(steps)
            + today
            + u16::from(whole_days) * idle(self.speed)
            + if hovers { idle(last) } else { 0 }
    }

    /// The nearest base to `spot`.
    pub(crate) fn home(&self, spot: Spot) -> Option<Spot> {
        self.near_home(spot).or_else(|| nearest(self.bases(), spot))
    }

    /// The same, if it has the fuel for the steps to `spot` and on to that base.
    pub(crate) fn near_home(&self, spot: Spot) -> Option<Spot> {
        let range = self.fuel.checked_sub(self.piece.at.distance(spot))?;
        nearest(&self.near_bases, spot).filter(|base| base.distance(spot) <= range)
    }

    /// The fuel that would be left over after flying straight to `spot` and, unless that is a base,
    /// spending the night there and going on to one. `None` if there is too little.
    pub(crate) fn margin(&self, spot: Spot) -> Option<u16> {
        let onward = self.near_home(spot)?.distance(spot);
        let needed = self.fuel_for(self.piece.at.distance(spot), onward > 0) + u16::from(onward);
        u16::from(self.fuel).checked_sub(needed)
    }

    /// Tells whether a full tank at a base is enough for the same.
    fn serves(&self, spot: Spot) -> impl Fn(Spot) -> bool {
        let onward = self.home(spot).map_or(0, |home| home.distance(spot));
        let idle = if onward > 0 { self.rules.specs.least_burn } else { 0 };
        move |base| {
            let steps = base.distance(spot);
            let last = steps.saturating_sub(1) % self.speed + 1;
            u16::from(steps) + u16::from(onward) + u16::from(idle.saturating_sub(last))
                <= self.tank.into()
        }
    }

    /// For each base that can be reached from base to base: the steps to it, and the base before.
    fn network(&self) -> Vec<Option<(u16, Option<usize>)>> {
        let first =
            |&base: &Spot| self.margin(base).map(|_| (self.piece.at.distance(base).into(), None));
        let mut best: Vec<Option<(u16, Option<usize>)>> = self.bases().iter().map(first).collect();
        let mut open: Vec<usize> = (0..best.len()).collect();
        loop {
            let reached =
                open.iter().enumerate().filter_map(|(place, &base)| Some((best[base]?.0, place)));
            let Some((steps, place)) = reached.min() else { return best };
            let from = open.remove(place);
            for &to in &open {
                let hop = self.bases()[from].distance(self.bases()[to]);
                let steps = steps + u16::from(hop);
                if hop <= self.tank && best[to].is_none_or(|(known, _)| steps < known) {
                    best[to] = Some((steps, Some(from)));
                }
            }
        }
    }

    /// The bases to call at on the way to `to`, and then `to`. The first may be where it stands.
    pub(crate) fn stages(&self, to: Spot) -> Option<Vec<Spot>> {
        if self.margin(to).is_some() {
            return Some(vec![to]);
        }
        let network = self.network();
        let serves = self.serves(to);
        let last = (0..network.len())
            .filter(|&base| self.bases()[base] != to && serves(self.bases()[base]));
        let last = last.filter_map(|base| {
            Some((network[base]?.0 + u16::from(self.bases()[base].distance(to)), base))
        });
        let chain = std::iter::successors(Some(last.min()?.1), |&base| network[base]?.1);
        let mut stages: Vec<Spot> =
            [to].into_iter().chain(chain.map(|base| self.bases()[base])).collect();
        stages.reverse();
        Some(stages)
    }

    /// The squares on the way to `to`, if nothing gets in the way.
    pub(super) fn course(&self, to: Spot) -> Option<Vec<Spot>> {
        Some(self.course_by(&self.stages(to)?))
    }

    /// The same, straight from each of the `stages` to the next.
    pub(super) fn course_by(&self, stages: &[Spot]) -> Vec<Spot> {
        let (mut at, mut course) = (self.piece.at, Vec::new());
        for &stage in stages {
            let onward = |from: Spot| {
                let steps = self.rules.view.size().around(from).filter(|_| from != stage);
                steps.min_by_key(|&next| self.rules.rank(next, stage))
            };
            while let Some(next) = onward(at) {
                at = next;
                course.push(at);
            }
        }
        course
    }

    pub(super) fn destinations(&self) -> Vec<Spot> {
        let reached = self.bases().iter().zip(self.network()).filter(|(_, way)| way.is_some());
        let reached: Vec<Spot> = reached.map(|(&base, _)| base).collect();
        let is_served = |to| {
            reached
                .iter()
                .any(|&base| base != to && base.distance(to) <= self.tank && self.serves(to)(base))
        };
        let others = self.rules.view.size().spots().filter(|&to| to != self.piece.at);
        others.filter(|&to| self.margin(to).is_some() || is_served(to)).collect()
    }

    pub(super) fn can_explore(&self) -> bool {
        self.step_into_unknown().is_some()
            || self.nearest_unknown().is_some()
            || self.base_near_unknown().is_some()
    }

    /// The step that shows the most unknown squares, if any does and is safe.
    pub(super) fn step_into_unknown(&self) -> Option<Spot> {
        let view = self.rules.view;
        let novelty =
            |spot| view.size().around(spot).filter(|&by| !view.chart[by].is_known()).count();
        let steps = view.size().around(self.piece.at).map(|next| (novelty(next), next));
        let is_safe = |next| {
            !self.rules.has_guns(next)
                && self.margin(next).is_some()
                && self.rules.stride(self.piece, next).is_ok()
        };
        steps.filter(|&(news, next)| news > 0 && is_safe(next)).max().map(|(_, next)| next)
    }

    /// The nearest unknown square that it can afford to fly to.
    pub(super) fn nearest_unknown(&self) -> Option<Spot> {
        let (view, at) = (self.rules.view, self.piece.at);
        let mut nearest: Option<Spot> = None;
        for spot in view.size().within(at, self.fuel).filter(|&spot| !view.chart[spot].is_known()) {
            if nearest.is_none_or(|best| at.distance(spot) < at.distance(best))
                && self.margin(spot).is_some()
            {
                nearest = Some(spot);
            }
        }
        nearest
    }

    /// The nearest base within reach from which there is something to explore.
    pub(super) fn base_near_unknown(&self) -> Option<Spot> {
        let view = self.rules.view;
        let reached =
            self.bases().iter().zip(self.network()).filter_map(|(&base, way)| Some((way?.0, base)));
        let mut reached: Vec<(u16, Spot)> = reached.collect();
        reached.sort_unstable();
        reached.into_iter().map(|(_, base)| base).find(|&base| {
            let mut near = view.size().within(base, self.tank / 2);
            near.any(|spot| !view.chart[spot].is_known() && self.serves(spot)(base))
        })
    }
}

fn nearest(bases: &[Spot], spot: Spot) -> Option<Spot> {
    bases.iter().copied().min_by_key(|base| (base.distance(spot), base.slant(spot)))
}

impl Rules<'_> {
    /// The next step of a flight towards `goal`. With fuel to `spare`, it goes round guns and whatever
    /// bars the way.
    pub(crate) fn step_towards(self, piece: &Piece, goal: Spot, spare: bool) -> Option<Spot> {
        let farthest = piece.at.distance(goal).checked_sub((!spare).into())?;
        let near = self.view.size().around(piece.at).filter(|next| next.distance(goal) <= farthest);
        let mut steps: Vec<Spot> = near.collect();
        steps.sort_by_key(|&next| {
            (spare && next != goal && self.has_guns(next), self.rank(next, goal))
        });
        steps.into_iter().find(|&next| self.stride(piece, next).is_ok())
    }

    /// Whether the enemy is known to have an anti-aircraft gun there.
    pub(crate) fn has_guns(self, spot: Spot) -> bool {
        self.view.chart[spot].enemy_post(self.view.side) == Some(Project::Flak)
    }

    fn rank(self, next: Spot, goal: Spot) -> (u8, bool, u8) {
        (next.distance(goal), self.has_guns(next), next.slant(goal))
    }
}
