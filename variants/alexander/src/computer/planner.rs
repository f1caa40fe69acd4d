//! What every kind of piece reasons with: the odds of a fight, and the way to a square.

use std::borrow::Cow;
use std::collections::BTreeMap;

use strata_sdk::{Dice, Topology};

use super::allowance::Allowance;
use super::skill::Skill;
use super::survey::Survey;
use super::timetable::Pickup;
use crate::View;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer, Project};
use crate::piece::{Id, MOVE, Piece};
use crate::rules::{Rules, Target};

/// Troops gather for so many days where a transport last loaded.
const QUAY_DAYS: u16 = 20;

/// What is kept from day to day. All of it can be done without.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) voyages: BTreeMap<Id, Voyage>,
    pub(super) works: BTreeMap<Id, (Project, Spot)>,
    /// Where an expert's transports are loading. Those that will leave soonest choose their troops first.
    pub(super) pickups: BTreeMap<Id, Pickup>,
    /// By a square of its island, the day on which a pickup was last planned, and where.
    pub(super) quays: BTreeMap<Spot, (u16, Spot)>,
    /// The pieces that a beginner has forgotten, and the day that it will think of each again.
    pub(super) forgotten: BTreeMap<Id, u16>,
}

/// What a transport with troops aboard is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voyage {
    LoadingSince(u16),
    Sailing,
}

impl Memory {
    pub(super) fn refresh(&mut self, rules: Rules<'_>) {
        let is_laden = |ship: &Piece| {
            ship.kind == Kind::Transport && rules.forces.cargo(ship).next().is_some()
        };
        self.voyages.retain(|&id, _| rules.forces.get(id).is_some_and(is_laden));
        self.forgotten.retain(|_, &mut day| day > rules.view.day);
        let is_on_map = |site: Spot| rules.view.size().spot(site.cell()).is_some();
        self.pickups.retain(|&id, _| rules.forces.get(id).is_some());
        self.quays.retain(|&land, &mut (day, quay)| {
            is_on_map(land) && is_on_map(quay) && day + QUAY_DAYS > rules.view.day
        });
        self.works.retain(|&id, (_, site)| {
            is_on_map(*site)
                && rules.forces.get(id).is_some_and(|piece| piece.kind == Kind::Engineer)
        });
    }
}

pub(super) struct Planner<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) view: &'a View,
    pub(super) survey: &'a mut Survey,
    pub(super) memory: &'a mut Memory,
    pub(super) allowance: &'a Allowance,
    pub(super) skill: Skill,
    pub(super) dice: &'a mut Dice,
}

impl<'a> Planner<'a> {
    /// The next thing for `piece` to do, if there is any today.
    pub(super) fn command(&mut self, piece: &Piece) -> Option<Deed> {
        let domain = piece.kind.domain();
        if !self.rules.is_at_leisure(piece) || self.forgets(piece) {
            return None;
        }
        match (piece.kind, domain) {
            (Kind::Engineer, _) => self.engineer(piece),
            (Kind::Transport, _) => self.transport(piece),
            (Kind::Bomber | Kind::Tanker, _) => self.bomber(piece),
            (_, Domain::Land) => self.trooper(piece),
            (_, Domain::Sea) => self.warship(piece),
            (_, Domain::Air) => self.raider(piece),
            (_, Domain::Store) => None,
        }
    }

    /// Where the troops on the island of `spot` wait for a ship.
    pub(super) fn quay(&self, spot: Spot) -> Option<Spot> {
        let number = self.survey.number(spot)?;
        let quays = self.memory.quays.iter();
        let used = quays.filter(|&(&land, _)| self.survey.number(land) == Some(number));
        let latest = used.map(|(_, &quay)| quay).max();
        latest.map(|(_, quay)| quay).or(self.survey.islands[number].quay)
    }

    pub(super) fn attempt(&self, piece: &Piece, verb: Verb) -> Option<Deed> {
        self.rules.allows(piece, verb).then_some(Deed::Piece(piece.id, verb))
    }

    /// True once in so many `days`, and on other days for other pieces.
    pub(super) fn is_its_day(&self, piece: &Piece, days: usize) -> bool {
        (usize::from(self.view.day) + piece.id.index()).is_multiple_of(days)
    }

    pub(super) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.view.size().around(spot)
    }

    pub(super) fn all(&self, kind: Kind) -> impl Iterator<Item = &'a Piece> + Clone + use<'a> {
        self.rules.forces.of_kind(kind)
    }

    /// What `piece` stands to gain by attacking, in days of production.
    pub(super) fn gain(&self, piece: &Piece, spot: Spot, target: Target) -> f64 {
        let Target::Piece(_, contact) = target else { return 4.0 };
        let specs = self.rules.specs;
        let is_at_a_city = || self.view.size().within(spot, 2).any(|by| self.view.has_city(by));
        let worth = f64::from(specs[contact.kind].days)
            * match contact.kind {
                // It is likely to be full.
                Kind::Transport => 3.0,
                Kind::Army if is_at_a_city() => 2.5,
                _ => 1.0,
            };
        let chance = self.rules.chance(piece, target);
        if self.is_rash(chance) {
            return chance * worth;
        }
        let caution = match piece.kind.domain() {
            // Land pieces are there to be spent.
            Domain::Land => 0.7,
            // An enemy at the front has cost days of shipping too, which an aircraft has not.
            Domain::Air if self.skill.is_expert => 0.55,
            _ => 0.95,
        };
        chance * worth - (1.0 - chance) * caution * f64::from(specs[piece.kind].days)
    }

    /// A shell if it has one to fire, or else the best attack that is worth making.
    pub(super) fn fight(&self, piece: &Piece) -> Option<Deed> {
        if self.survey.foes.is_empty() && self.view.contacts.iter().next().is_none() {
            return None;
        }
        if self.rules.specs[piece.kind].shells {
            let mut marks = self.rules.marks_within(piece.at, self.rules.specs.shells.range);
            if let Some(shot) = marks.find_map(|spot| self.attempt(piece, Verb::Shell(spot))) {
                return Some(shot);
            }
        }
        let attacks = self.view.size().within(piece.at, 1).filter_map(|spot| {
            let (attacker, target) = self.rules.attack(piece, spot).ok()?;
            let urgency = if self.view.chart[spot].is_city() { 1.0 } else { 0.0 };
            Some((self.gain(attacker, spot, target), urgency, spot))
        });
        let best = attacks
            .filter(|&(gain, ..)| gain > 0.0)
            .max_by(|one, other| (one.0 + one.1).total_cmp(&(other.0 + other.1)));
        best.map(|(.., spot)| Deed::Piece(piece.id, Verb::Attack(spot)))
    }

    /// The enemy in sight within `range` that `piece` would gain most by, for its distance, among those
    /// that are `wanted`.
    pub(super) fn quarry(
        &self,
        piece: &Piece,
        range: u8,
        wanted: impl Fn(Spot) -> bool,
    ) -> Option<Spot> {
        let near = self.view.contacts.within(piece.at, range);
        let near = near.filter(|(.., contact)| contact.is_in_sight());
        let scored = near.filter_map(|(at, layer, contact)| {
            let target = Target::Piece(layer, contact);
            let is_covered = piece.kind.domain() == Domain::Air
                && layer == Layer::Surface
                && self.view.sees_enemy(at, Layer::Air);
            self.rules.check_weapons(piece.kind, at, target).ok().filter(|()| !is_covered)?;
            let gain = self.gain(piece, at, target);
            (gain > 0.0 && wanted(at))
                .then_some((gain - 0.1 * f64::from(at.distance(piece.at)), at))
        });
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, at)| at)
    }

    /// Some of the way to `goal` over the surface.
    pub(super) fn advance(&self, piece: &Piece, goal: Spot) -> Option<Deed> {
        if self.rules.left(piece) < MOVE {
            return None;
        }
        let (route, is_cut_short) = self.way(piece, goal)?;
        let gain = route.last().map_or(0, |end| piece.at.distance(goal) - end.distance(goal));
        // Something large is in the way. A standing order gets round it with one long search.
        let is_stuck = is_cut_short && gain < 2 && self.is_its_day(piece, 8);
        if is_stuck && self.allowance.draw_reserve(self.view.size().count()) {
            return Some(Deed::Piece(piece.id, Verb::Go(goal)));
        }
        self.follow(piece, &route)
    }

    /// The route to `goal`, whose first square is the next, and whether it is only a start on it.
    pub(super) fn way(&self, piece: &Piece, goal: Spot) -> Option<(Vec<Spot>, bool)> {
        let search = self.rules.search(piece, goal, false, self.allowance.limit());
        self.allowance.spend(search.work);
        let mut route = search.route?;
        route.reverse();
        Some((route, search.is_cut_short))
    }

    /// The squares of island `number`; once the allowance is spent, only those within `range` of `spot`.
    pub(super) fn squares_to_search(
        &self,
        number: usize,
        spot: Spot,
        range: u8,
    ) -> Cow<'_, [Spot]> {
        let squares = &self.survey.islands[number].squares;
        if self.allowance.is_ample() {
            self.allowance.spend_on_scan(squares.len());
            return squares.into();
        }
        let near = self.view.size().within(spot, range);
        near.filter(|&near| self.survey.number(near) == Some(number)).collect()
    }

    /// Some of `route`, whose first square is the next.
    pub(super) fn follow(&self, piece: &Piece, route: &[Spot]) -> Option<Deed> {
        let today = usize::from(self.rules.left(piece) / MOVE);
        let speed = self.rules.specs[piece.kind].moves;
        let is_quiet = self.survey.is_quiet(piece.at, 3 * speed);
        let steps =
            today + if is_quiet { (self.skill.quiet_days - 1) * usize::from(speed) } else { 0 };
        match route[..route.len().min(steps)] {
            _ if today == 0 => None,
            [] => None,
            [next] => self.attempt(piece, Verb::Move(next)),
            [.., last] => Some(Deed::Piece(piece.id, Verb::Go(last))),
        }
    }

    /// Towards the nearest unknown square. It is no standing order, so that the piece is free for what it finds.
    pub(super) fn scout(&self, piece: &Piece) -> Option<Deed> {
        if self.rules.left(piece) < MOVE {
            return None;
        }
        let search = self.rules.search_unknown(piece, self.allowance.limit());
        self.allowance.spend(search.work);
        let mut route = search.route?;
        route.reverse();
        self.follow(piece, &route)
    }
}
