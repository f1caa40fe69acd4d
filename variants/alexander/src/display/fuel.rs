//! Which aircraft an action would lose, or leave with nowhere to land: AL-40.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{Id, MOVE, Piece, Task};
use crate::rules::orders::{Flight, Precedence, Stranded};
use crate::rules::{Forecast, Rules};

/// With more groups in peril than this, the rest are only named.
const MOST_TOLD: usize = 2;

/// Checks any number of actions from one position.
pub(super) struct FuelCheck<'a> {
    pub(super) rules: Rules<'a>,
    forecast: OnceCell<Forecast>,
    /// The aircraft that have nowhere to land as it is.
    stranded: OnceCell<BTreeSet<Id>>,
}

impl<'a> FuelCheck<'a> {
    pub(super) fn new(rules: Rules<'a>) -> Self {
        Self { rules, forecast: OnceCell::new(), stranded: OnceCell::new() }
    }

    /// A sentence for each group that `deed` puts in peril. Only `end` tells again of those that are in
    /// peril already.
    pub(super) fn perils(&self, deed: Deed) -> Vec<String> {
        if !self.concerns_aircraft(deed) {
            return Vec::new();
        }
        let rules = self.rules;
        let is_news = |after: Rules<'_>, leader: Id| {
            let mut group = after.forces.group(&after.forces[leader]);
            deed == Deed::End || group.any(|member| !self.stranded().contains(&member.id))
        };
        let mut perils = self.forecast.get_or_init(|| Forecast::new(rules)).after(deed, |after| {
            let lost = rules.forces.iter().filter(|piece| {
                piece.kind.domain() == Domain::Air && after.forces.get(piece.id).is_none()
            });
            let lost = lost.map(|piece| {
                (piece.id, format!("{piece} would run out of fuel, with nowhere to land."))
            });
            let stranded = after.stranded(|_, _| 0).into_iter();
            let stranded = stranded.filter(|one| is_news(after, one.leader));
            lost.chain(stranded.map(|one| (one.leader, plight(rules, after, &one))))
                .collect::<Vec<_>>()
        });
        for id in self.exposed_to_drift(deed) {
            if perils.iter().all(|&(other, _)| other != id) && is_news(rules, id) {
                let piece = &rules.forces[id];
                let cause = "a carrier's course is not known, and may take it out of reach";
                perils.push((id, format!("{piece} may have nowhere to land: {cause}.")));
            }
        }
        if perils.len() > MOST_TOLD + 1 {
            let name = |(id, _): (Id, String)| rules.forces[id].to_string();
            let rest: Vec<_> = perils.drain(MOST_TOLD..).map(name).collect();
            perils
                .push((perils[0].0, format!("These are in the same danger: {}.", rest.join(", "))));
        }
        perils.into_iter().map(|(_, text)| text).collect()
    }

    fn stranded(&self) -> &BTreeSet<Id> {
        self.stranded.get_or_init(|| {
            let forces = self.rules.forces;
            let groups = self.rules.stranded(|_, _| 0).into_iter();
            groups.flat_map(|one| forces.group(&forces[one.leader])).map(|one| one.id).collect()
        })
    }

    /// Fights are left out, since the dice decide them.
    fn concerns_aircraft(&self, deed: Deed) -> bool {
        let is_aircraft = |piece: &Piece| piece.kind.domain() == Domain::Air;
        let is_any_aloft = || self.rules.flights().next().is_some();
        match deed {
            Deed::Piece(
                _,
                Verb::Attack(_)
                | Verb::Capture(_)
                | Verb::Shell(_)
                | Verb::Inspect(..)
                | Verb::Demolish(_)
                | Verb::Bomb
                | Verb::Drop(_)
                | Verb::Build(..),
            )
            | Deed::Site(..) => false,
            Deed::Piece(id, _) => is_aircraft(&self.rules.forces[id]) || is_any_aloft(),
            Deed::Proceed | Deed::End => is_any_aloft() || self.rules.pending().any(is_aircraft),
        }
    }

    /// The groups that need a carrier which `deed` sends into the unknown, where a forecast is a guess.
    fn exposed_to_drift(&self, deed: Deed) -> Vec<Id> {
        let rules = self.rules;
        let carriers = rules.forces.of_kind(Kind::Carrier).map(|ship| &rules.forces[ship.leader]);
        let drifts: Vec<(Spot, u8)> = carriers
            .filter(|ship| sails_blind(rules, ship, deed))
            .map(|ship| (ship.at, rules.left(ship) / MOVE))
            .collect();
        if drifts.is_empty() {
            return Vec::new();
        }
        let is_for_all = matches!(deed, Deed::Proceed | Deed::End);
        let reserve = |piece: &Piece, place: Spot| {
            let flies = is_for_all && rules.is_pending(piece);
            if flies && rules.precedence(piece) <= Precedence::DeckBound {
                return 0;
            }
            let drift = drifts.iter().filter(|(at, _)| *at == place).map(|&(_, drift)| drift).max();
            let idle = if deed == Deed::End && !flies { rules.idle_burn(piece) } else { 0 };
            drift.unwrap_or(0).saturating_add(idle)
        };
        rules.stranded(reserve).into_iter().map(|one| one.leader).collect()
    }
}

/// Whether `deed` moves the group that `ship` leads along a course that the chart does not settle.
fn sails_blind(rules: Rules<'_>, ship: &Piece, deed: Deed) -> bool {
    let task = match deed {
        Deed::Piece(id, verb) if rules.forces[id].leader == ship.id => verb.task(ship),
        Deed::Proceed | Deed::End if rules.is_pending(ship) => ship.task(),
        _ => None,
    };
    let is_new = matches!(deed, Deed::Piece(..));
    let planned = ship.order.iter().filter(|_| !is_new).flat_map(|order| order.route.iter().rev());
    let mut course: Vec<Spot> = planned.copied().collect();
    let today = usize::from(rules.left(ship) / MOVE);
    let is_open = |spot: &Spot| rules.view.chart[*spot].is_water() || rules.view.has_city(*spot);
    match task {
        Some(Task::Explore) => return true,
        Some(Task::Go(to) | Task::Patrol { to, .. }) if course.is_empty() => {
            course = rules.way(ship, to, false).unwrap_or_default();
        }
        Some(Task::Home) if course.is_empty() => course = rules.way_home(ship).unwrap_or_default(),
        Some(Task::Go(_) | Task::Patrol { .. } | Task::Home) => {}
        _ => return false,
    }
    !course.iter().take(today).all(is_open)
}

fn plight(before: Rules<'_>, after: Rules<'_>, Stranded { leader, rivals }: &Stranded) -> String {
    let piece = &after.forces[*leader];
    let fuel = Flight::of(after, piece).fuel;
    let has_left = |ship: &Piece| {
        let was_in_reach = ship.at.distance(piece.at) <= fuel && ship.kind.carries(piece.kind);
        was_in_reach
            && after.forces.get(ship.id).is_some_and(|now| now.at.distance(piece.at) > fuel)
    };
    let trouble = match rivals[..] {
        [] if before.forces.of_kind(Kind::Carrier).any(has_left) => {
            "too little to follow the carrier".to_owned()
        }
        [] => "and nowhere to land within that".to_owned(),
        [one] => format!("and within that no room for both it and {}", after.forces[one]),
        _ => "and within that no room for both it and the other aircraft".to_owned(),
    };
    format!("{piece} would have {fuel} fuel, {trouble}.")
}
