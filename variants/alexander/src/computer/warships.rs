//! Warships: escorting, exploring, hunting and blockading.

use super::planner::Planner;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::Kind;
use crate::piece::{MOVE, Piece};

/// Both cover a transport, and a destroyer sees submarines too.
const ESCORTS: [Kind; 2] = [Kind::Destroyer, Kind::Battleship];
/// How far a warship goes to join a transport.
const ESCORT_RANGE: u8 = 14;
/// How far off the enemy's shore a carrier keeps.
const CARRIER_STATION: u8 = 5;

impl Planner<'_> {
    pub(super) fn warship(&mut self, ship: &Piece) -> Option<Deed> {
        if !ship.is_leader() {
            let leaves = self.needs_repair(ship)
                && self.rules.forces.cargo(&self.rules.forces[ship.leader]).next().is_none();
            return if leaves { self.attempt(ship, Verb::Detach) } else { self.fight(ship) };
        }
        if self.needs_repair(ship) {
            return self.put_in(ship);
        }
        if let Some(deed) = self.fight(ship) {
            return Some(deed);
        }
        let reach = self.rules.left(ship) / MOVE;
        if let Some(prey) = self.quarry(ship, reach + 3, |_| ship.kind != Kind::Carrier) {
            return self.advance(ship, prey);
        }
        if let Some(charge) = self.transport_to_escort(ship) {
            return self
                .attempt(ship, Verb::Attach(charge.id))
                .or_else(|| self.advance(ship, charge.at));
        }
        // The next transport is likely to take the way of the last.
        let lurks = self.skill.is_expert && ship.kind == Kind::Submarine;
        if lurks && let Some(lane) = self.nearest_convoy(ship.at) {
            return self.advance(ship, lane);
        }
        let is_scout = self
            .all(Kind::Destroyer)
            .find(|one| self.can_escort(one))
            .or_else(|| self.all(Kind::Submarine).find(|_| self.rules.lacks(Kind::Destroyer)))
            .is_some_and(|one| one.id == ship.id);
        let explores = is_scout || self.survey.hostile.is_empty();
        explores.then(|| self.scout(ship)).flatten().or_else(|| self.blockade(ship))
    }

    /// In port it stays until it is nearly whole.
    pub(super) fn needs_repair(&self, ship: &Piece) -> bool {
        let (hits, whole) = (u16::from(ship.hits), u16::from(self.rules.specs[ship.kind].hits));
        if self.view.has_city(ship.at) { 5 * hits < 4 * whole } else { 2 * hits <= whole }
    }

    pub(super) fn put_in(&self, ship: &Piece) -> Option<Deed> {
        self.advance(ship, self.nearest_harbour(ship)?)
    }

    fn nearest_harbour(&self, ship: &Piece) -> Option<Spot> {
        self.survey.own_ports.iter().min_by_key(|port| port.distance(ship.at)).copied()
    }

    pub(super) fn lacks_escort(&self, transport: &Piece) -> bool {
        self.rules.forces.group(transport).nth(1).is_none()
    }

    pub(super) fn can_escort(&self, ship: &Piece) -> bool {
        ESCORTS.contains(&ship.kind) && self.lacks_escort(ship) && !self.needs_repair(ship)
    }

    pub(super) fn escorts_near(&self, spot: Spot, range: u8) -> impl Iterator<Item = &Piece> {
        let ships = self.rules.forces.near(&ESCORTS, spot, range).into_iter();
        ships.filter(|ship| self.can_escort(ship))
    }

    fn transport_to_escort(&self, ship: &Piece) -> Option<&Piece> {
        if self.skill.is_beginner || !self.can_escort(ship) || self.survey.hostile.is_empty() {
            return None;
        }
        let is_taken = |transport: &Piece| {
            let rank = |escort: &Piece| (escort.at.distance(transport.at), escort.id);
            self.escorts_near(transport.at, rank(ship).0).any(|other| rank(other) < rank(ship))
        };
        let near = self.rules.forces.near(&[Kind::Transport], ship.at, ESCORT_RANGE).into_iter();
        near.filter(|one| self.lacks_escort(one) && !is_taken(one))
            .min_by_key(|one| one.at.distance(ship.at))
    }

    /// It lies off one of the enemy's nearer ports, where its transports must come out.
    fn blockade(&self, ship: &Piece) -> Option<Deed> {
        let (ports, home) =
            (&self.survey.hostile_ports, self.nearest_harbour(ship).unwrap_or(ship.at));
        let rank = ship.id.index().checked_rem(ports.len().min(3))?;
        let mut ranked: Vec<_> = ports.iter().map(|port| port.distance(home)).zip(0..).collect();
        let (_, &mut (_, place), _) = ranked.select_nth_unstable(rank);
        let port: Spot = ports[place];
        let station = if ship.kind == Kind::Carrier { CARRIER_STATION } else { 1 };
        if ship.at.distance(port) <= station || self.rules.left(ship) < MOVE {
            return None;
        }
        let (mut route, _) = self.way(ship, port)?;
        route.retain(|spot| spot.distance(port) >= station);
        self.follow(ship, &route)
    }
}
