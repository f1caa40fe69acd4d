//! Taking off, landing and fuel: AL-22 to AL-25, AL-33 and AL-37.

use strata_sdk::Event;

use super::{Illegal, Rules, Turn, ensure};
use crate::Refuelling;
use crate::grid::Spot;
use crate::holdings::Post;
use crate::kinds::{Domain, Kind, Layer, Project};
use crate::piece::{Berth, Id, MOST_ATTACKS, MOVE, Piece};
use crate::tally::Feat;

impl<'a> Rules<'a> {
    pub(crate) fn check_take_off(self, piece: &Piece) -> Result<(), Illegal> {
        ensure(piece.kind.domain() == Domain::Air, 22, "only aircraft fly")?;
        ensure(!piece.is_aloft(), 22, "it is in the air already")?;
        let has_fuel = self.forces.group(piece).all(|member| member.fuel > 0);
        ensure(has_fuel, 23, "it has no fuel; an engineer's fuel dump would give it some")?;
        let is_clear = !self.view.sees_enemy(piece.at, Layer::Air);
        ensure(is_clear, 9, "it cannot take off under enemy aircraft")?;
        self.check_room(piece, piece.at, Berth::Aloft)
    }

    /// Where the group of `piece` would be once it has landed on its square.
    pub(crate) fn landing(self, piece: &Piece) -> Result<Berth, Illegal> {
        ensure(piece.is_aloft(), 22, "it is not in the air")?;
        self.landing_on(piece, piece.at)
    }

    /// The same on any square, as far as that is known.
    pub(crate) fn landing_on(self, piece: &Piece, spot: Spot) -> Result<Berth, Illegal> {
        let square = self.view.chart[spot];
        if self.view.has_city(spot) {
            return Ok(Berth::Surface);
        }
        if let Some(carrier) = self.deck(piece, spot) {
            return Ok(Berth::Aboard(carrier.id));
        }
        let can_hover = self.forces.group(piece).all(|member| member.kind == Kind::Helicopter);
        ensure(
            can_hover,
            22,
            "it has no base there: a city of yours or, for a fighter, a carrier with room",
        )?;
        let has_ship = self.forces.at(spot).any(|own| own.kind.domain() == Domain::Sea);
        ensure(
            !square.is_water() || square.is_bridge() && !has_ship,
            23,
            "it cannot land on water",
        )?;
        ensure(!square.is_city(), 23, "it cannot land in a city that is not its own")?;
        ensure(!self.view.sees_enemy(spot, Layer::Surface), 9, "the enemy holds the ground there")?;
        self.check_room(piece, spot, Berth::Surface).map(|()| Berth::Surface)
    }

    /// A carrier on `spot` that has room for the group of `piece`.
    pub(crate) fn deck(self, piece: &Piece, spot: Spot) -> Option<&'a Piece> {
        self.forces.at(spot).find(|ship| {
            ship.kind == Kind::Carrier
                && self.check_hold(piece, ship).is_ok()
                && self.check_room(piece, spot, Berth::Aboard(ship.id)).is_ok()
        })
    }

    /// Whether the group of `piece` can land on `spot`, and gets fuel there. A mined dump is no base.
    pub(crate) fn is_base(self, piece: &Piece, spot: Spot) -> bool {
        let has_dump = || {
            self.view.dumped_fuel(spot) > 0
                && self.view.chart[spot].mine.is_none()
                && self.landing_on(piece, spot).is_ok()
        };
        self.view.has_city(spot) || self.deck(piece, spot).is_some() || has_dump()
    }

    /// The piece whose fuel `giver` would pass, and how much of it `piece` would get.
    pub(crate) fn refuelling(
        self,
        piece: &Piece,
        giver: &'a Piece,
    ) -> Result<(&'a Piece, u8), Illegal> {
        let are_aloft = piece.is_aloft() && giver.is_aloft() && piece.id != giver.id;
        ensure(are_aloft, 25, "fuel passes between two aircraft that are both in the air")?;
        ensure(piece.at.distance(giver.at) <= 1, 25, "they are too far apart")?;
        let (source, fuel) =
            self.fuel_to_give(giver).ok_or(Illegal(25, "that has no fuel to give"))?;
        ensure(piece.today.attacks < MOST_ATTACKS, 25, "it takes an attack, and both are used")?;
        let passed = self.specs.refuelling.min(fuel).min(self.specs[piece.kind].fuel - piece.fuel);
        ensure(passed > 0, 25, "its tank is full")?;
        Ok((source, passed))
    }

    /// The piece that holds what `giver` can give, and how much that is.
    pub(crate) fn fuel_to_give(self, giver: &'a Piece) -> Option<(&'a Piece, u8)> {
        let source = match (self.game.options.refuelling, giver.kind) {
            (Refuelling::Tanker, Kind::Tanker) => (giver, giver.spare),
            (Refuelling::SharedFuel, Kind::Bomber) => (giver, giver.fuel.saturating_sub(1)),
            (Refuelling::BomberTank, Kind::Bomber) => {
                let tank = self.forces.cargo(giver).find(|cargo| cargo.kind == Kind::Tank)?;
                (tank, tank.spare)
            }
            _ => return None,
        };
        Some(source).filter(|&(_, fuel)| fuel > 0)
    }

    /// What the rest of the day will burn of an aircraft that stays where it is.
    pub(crate) fn idle_burn(self, piece: &Piece) -> u8 {
        if piece.is_aloft() { self.specs.least_burn.saturating_sub(piece.today.steps) } else { 0 }
    }
}

impl Turn<'_> {
    /// What follows a step in the air.
    pub(super) fn fly_on(&mut self, leader: Id) {
        let (members, at) = (self.bottom_first(self.members(leader)), self.own()[leader].at);
        let square = self.state.world[at];
        let gunner = square.enemy(self.side).filter(|_| square.work == Some(Project::Flak));
        for &id in &members {
            self.own_mut()[id].fuel -= 1;
            if let Some(gunner) = gunner
                && self.dice.chance(self.game.options.anti_aircraft_percent.into(), 100)
            {
                self.state.tallies[gunner].count(Feat::AircraftDownedByGuns);
                self.lose(self.side, id, "is shot down by guns");
            }
        }
        for id in members {
            self.check_fuel(id);
        }
    }

    /// AL-22: a day in the air burns some fuel, however little the aircraft has flown.
    pub(super) fn burn_idle_fuel(&mut self) {
        let aloft = self.own().iter().filter(|piece| piece.is_aloft());
        for id in self.bottom_first(aloft.map(|piece| piece.id).collect()) {
            if let Some(piece) = self.own().get(id) {
                self.own_mut()[id].fuel = piece.fuel.saturating_sub(self.rules().idle_burn(piece));
                self.check_fuel(id);
            }
        }
    }

    /// An aircraft that has run dry comes down: with its group at a base, and otherwise alone.
    fn check_fuel(&mut self, id: Id) {
        let Some(piece) = self.own().get(id).filter(|piece| piece.is_aloft() && piece.fuel == 0)
        else {
            return;
        };
        let at = piece.at;
        if !self.rules().is_base(piece, at) {
            self.detach(self.side, id);
            self.own_mut()[id].order = None;
        }
        match self.rules().landing(&self.own()[id]) {
            Ok(berth) if berth != Berth::Surface || !self.meets_hidden(id, at) => {
                self.touch_down(id, berth);
                let forces = &self.state.views[self.side].forces;
                if let Some(piece) = forces.get(id).filter(|piece| piece.fuel == 0) {
                    self.log.tell(self.side, || {
                        Event::new(format!("{piece} is down at {at}, with no fuel"))
                    });
                }
            }
            _ => {
                self.count(Feat::AircraftLostForLackOfFuel);
                self.lose(self.side, id, "runs out of fuel");
            }
        }
    }

    pub(crate) fn land(&mut self, leader: Id) {
        let (Ok(berth), at) = (self.rules().landing(&self.own()[leader]), self.own()[leader].at)
        else {
            return;
        };
        if berth == Berth::Surface && self.meets_hidden(leader, at) {
            return self.spend(leader, MOVE);
        }
        self.touch_down(leader, berth);
    }

    /// A flight that ends over a base ends on it.
    pub(crate) fn land_if_home(&mut self, id: Id) {
        let piece = &self.own()[id];
        if piece.is_aloft() && self.rules().is_base(piece, piece.at) {
            self.land(id);
        }
    }

    fn touch_down(&mut self, id: Id, berth: Berth) {
        let (at, members) = (self.own()[id].at, self.members(id));
        let (was_vacant, is_home) = (self.is_vacant(at), self.view().has_city(at));
        self.relocate(id, at, berth);
        if berth == Berth::Surface {
            self.enter_surface(at, was_vacant);
        } else {
            self.count(Feat::LandingsOnCarriers);
        }
        for id in members {
            self.state.tallies[self.side].end_flight(id);
            let Some(piece) = self.own().get(id) else { continue };
            let class = &self.game.specs[piece.kind];
            if is_home || berth != Berth::Surface {
                let piece = &mut self.own_mut()[id];
                (piece.fuel, piece.spare) = (class.fuel, class.spare_fuel);
            } else {
                self.draw_from_dump(id);
            }
        }
    }

    /// AL-33: a helicopter fills up from the dump that it stands on, if there is one.
    pub(super) fn draw_from_dump(&mut self, id: Id) {
        let at = self.own()[id].at;
        let stock = self.view().dumped_fuel(at);
        let fuel = stock - self.fill(id, stock);
        if fuel == 0 && stock > 0 {
            self.remove_post(self.side, at);
        } else if fuel < stock {
            self.view_mut().posts.insert(at, Post::Dump { fuel });
        }
    }

    /// Gives a helicopter as much of `stock` as it has room for, and returns that.
    pub(super) fn fill(&mut self, id: Id, stock: u8) -> u8 {
        let taken = stock.min(self.game.specs[Kind::Helicopter].fuel - self.own()[id].fuel);
        self.own_mut()[id].fuel += taken;
        if taken > 0 {
            self.count(Feat::RefuellingsAtDumps);
        }
        taken
    }

    pub(super) fn refuel(&mut self, id: Id, giver: Id) {
        let found = self.rules().refuelling(&self.own()[id], &self.own()[giver]);
        let Ok((source, passed)) = found.map(|(source, passed)| (source.id, passed)) else {
            return;
        };
        self.state.tallies[self.side].count_refuelling(id, passed);
        let forces = self.own_mut();
        forces[id].fuel += passed;
        forces[id].today.attacks += 1;
        let Piece { kind, fuel, spare, .. } = &mut forces[source];
        *(if *kind == Kind::Bomber { fuel } else { spare }) -= passed;
        if forces[source].kind == Kind::Tank && forces[source].spare == 0 {
            self.use_up(self.side, source);
        }
    }
}
