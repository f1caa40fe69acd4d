//! Warships: escorting, exploring, hunting and blockading.

use super::mind::Mind;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::Kind;
use crate::piece::{MOVE, Piece};

/// How far a warship goes to join a transport.
const ESCORT_RANGE: u8 = 14;
/// How far off the enemy's shore a carrier keeps.
const CARRIER_STATION: u8 = 5;

impl Mind<'_> {
    pub(super) fn warship(&mut self, ship: &Piece) -> Option<Deed> {
        if !ship.is_leader() {
            let leaves = self.needs_repair(ship)
                && self.staff.forces.cargo(&self.staff.forces[ship.leader]).next().is_none();
            return if leaves { self.attempt(ship, Verb::Detach) } else { self.fight(ship) };
        }
        if self.needs_repair(ship) {
            return self.put_in(ship);
        }
        if let Some(deed) = self.fight(ship) {
            return Some(deed);
        }
        let reach = self.staff.left(ship) / MOVE;
        if let Some(prey) = self.quarry(ship, reach + 3, |_| ship.kind != Kind::Carrier) {
            return self.advance(ship, prey);
        }
        if let Some(charge) = self.transport_to_escort(ship) {
            return self
                .attempt(ship, Verb::Attach(charge.id))
                .or_else(|| self.advance(ship, charge.at));
        }
        let is_scout = self
            .all(Kind::Destroyer)
            .find(|one| self.can_escort(one))
            .or_else(|| self.all(Kind::Submarine).find(|_| self.staff.lacks(Kind::Destroyer)))
            .is_some_and(|one| one.id == ship.id);
        let explores = is_scout || self.survey.hostile.is_empty();
        explores.then(|| self.scout(ship)).flatten().or_else(|| self.blockade(ship))
    }

    /// In port it stays until it is nearly whole.
    pub(super) fn needs_repair(&self, ship: &Piece) -> bool {
        let (hits, whole) = (u16::from(ship.hits), u16::from(self.staff.tables[ship.kind].hits));
        if self.view.has_city(ship.at) { 5 * hits < 4 * whole } else { 2 * hits <= whole }
    }

    pub(super) fn put_in(&self, ship: &Piece) -> Option<Deed> {
        self.advance(ship, self.nearest_harbour(ship)?)
    }

    fn nearest_harbour(&self, ship: &Piece) -> Option<Spot> {
        let ports = self.view.cities.keys().filter(|&&city| self.survey.is_harbour(city));
        ports.min_by_key(|port| port.distance(ship.at)).copied()
    }

    pub(super) fn lacks_escort(&self, transport: &Piece) -> bool {
        self.staff.forces.group(transport).nth(1).is_none()
    }

    /// Both cover a transport, and a destroyer sees submarines too.
    pub(super) fn can_escort(&self, ship: &Piece) -> bool {
        matches!(ship.kind, Kind::Destroyer | Kind::Battleship)
            && self.lacks_escort(ship)
            && !self.needs_repair(ship)
    }

    fn transport_to_escort(&self, ship: &Piece) -> Option<&Piece> {
        let is_needed =
            !self.skill.is_beginner && self.can_escort(ship) && !self.survey.hostile.is_empty();
        let is_taken = |transport: &Piece| {
            let rank = |escort: &Piece| (escort.at.distance(transport.at), escort.id);
            self.staff.forces.iter().any(|other| self.can_escort(other) && rank(other) < rank(ship))
        };
        let near = self
            .all(Kind::Transport)
            .filter(|one| is_needed && one.at.distance(ship.at) <= ESCORT_RANGE);
        near.filter(|one| self.lacks_escort(one) && !is_taken(one))
            .min_by_key(|one| one.at.distance(ship.at))
    }

    /// It lies off one of the enemy's nearer ports, where its transports must come out.
    fn blockade(&self, ship: &Piece) -> Option<Deed> {
        let mut ports: Vec<_> =
            self.survey.hostile.iter().filter(|&&city| self.survey.is_harbour(city)).collect();
        let home = self.nearest_harbour(ship).unwrap_or(ship.at);
        ports.sort_by_key(|port| port.distance(home));
        let port = **ports.get(ship.id.index() % ports.len().clamp(1, 3))?;
        let station = if ship.kind == Kind::Carrier { CARRIER_STATION } else { 1 };
        if ship.at.distance(port) <= station || self.staff.left(ship) < MOVE {
            return None;
        }
        let mut route = self.staff.way(ship, port, false).ok()?;
        route.retain(|spot| spot.distance(port) >= station);
        self.follow(ship, &route)
    }
}
