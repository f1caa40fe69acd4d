//! Loading and unloading: AL-15, AL-18, AL-23 and AL-26.

use strata_sdk::Topology;

use super::legality::check_not_dropped;
use super::{Gait, Illegal, Rules, Turn, ensure};
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{Berth, Id, Piece};
use crate::tally::Feat;

impl<'a> Rules<'a> {
    /// Whether `container` carries such pieces as the group of `piece`, and has the places.
    pub(crate) fn check_hold(self, piece: &Piece, container: &Piece) -> Result<(), Illegal> {
        let group = self.forces.group(piece);
        let count = |kind| group.clone().filter(|member| member.kind == kind).count();
        // AL-18: a spy shares its ranger's place.
        let is_bomber = container.kind == Kind::Bomber;
        let rides_free = |one: &&Piece| is_bomber && one.kind == Kind::Spy;
        let mut paying = group.clone().filter(|member| !rides_free(member));
        let is_carried = paying.all(|member| container.kind.carries(member.kind))
            && (!is_bomber || count(Kind::Spy) <= count(Kind::Ranger));
        ensure(is_carried, 15, "that does not carry this kind of piece")?;
        let aboard = self.forces.cargo(container).filter(|one| one.leader != piece.leader);
        let load = aboard.chain(group).filter(|one| !rides_free(one));
        let is_mixed =
            is_bomber && load.clone().any(|one| load.clone().any(|other| other.kind != one.kind));
        ensure(!is_mixed, 26, "a bomber does not take a mixed load")?;
        let places = if piece.kind == Kind::Tank { 1 } else { self.specs[container.kind].carries };
        ensure(load.count() <= places.into(), 15, "there are too few places aboard")
    }

    /// Whether `container` has no place left for anything.
    pub(crate) fn is_full(self, container: &Piece) -> bool {
        let cargo = self.forces.cargo(container);
        let paying = cargo.clone().filter(|one| container.kind.carries(one.kind));
        paying.count() >= self.specs[container.kind].carries.into()
            || cargo.clone().any(|one| one.kind == Kind::Tank)
    }

    /// AL-18, AL-23: nobody gets into an aircraft in flight, or out of one.
    pub(crate) fn check_not_in_flight(self, piece: &Piece) -> Result<(), Illegal> {
        match self.forces.outwards(piece).find(|outer| outer.is_aloft()) {
            None => Ok(()),
            Some(aircraft) if aircraft.kind == Kind::Helicopter => {
                Err(Illegal(23, "a helicopter must land to load or unload"))
            }
            Some(_) if piece.kind == Kind::Ranger && piece.container().is_some() => {
                Err(Illegal(18, "a ranger leaves a bomber in flight only by `drop`"))
            }
            Some(_) => Err(Illegal(18, "that must wait until the aircraft has landed")),
        }
    }

    /// What it costs the group of `piece` to get into `container`: nothing within one square.
    pub(super) fn embarking(self, piece: &Piece, container: &Piece) -> Result<u8, Illegal> {
        ensure(piece.container() != Some(container.id), 15, "it is aboard already")?;
        self.check_hold(piece, container)?;
        self.check_not_in_flight(piece)?;
        self.check_not_in_flight(container)?;
        let reach = u8::from(piece.kind.domain() == Domain::Land);
        ensure(piece.at.distance(container.at) <= reach, 15, "that is too far away to board")?;
        self.forces.group(piece).try_for_each(check_not_dropped)?;
        if piece.at != container.at
            && container.berth == Berth::Surface
            && container.kind.domain() != Domain::Sea
        {
            self.gait(piece).check(self.view, self.view.chart[piece.at], container.at)?;
        }
        self.check_room(piece, container.at, Berth::Aboard(container.id))?;
        if piece.at == container.at { Ok(0) } else { self.check_fare(piece, container.at) }
    }

    pub(super) fn check_disembark(self, piece: &Piece) -> Result<(), Illegal> {
        ensure(piece.container().is_some(), 15, "it is not aboard anything")?;
        self.check_not_in_flight(piece)?;
        let square = self.view.chart[piece.at];
        if piece.kind.domain() == Domain::Land {
            let is_afloat =
                self.forces.outwards(piece).any(|outer| outer.kind.domain() == Domain::Sea);
            ensure(square.is_city() || !is_afloat, 9, "from a ship at sea it must step ashore")?;
            let can_stand = square.is_firm() || self.gait(piece) == Gait::Engineer;
            ensure(can_stand, 21, "only engineers enter swamps and mountains")?;
        } else {
            ensure(square.is_city(), 15, "it can be set down only in a city")?;
        }
        self.check_room(piece, piece.at, Berth::Surface)
    }

    /// The first group aboard `container` that can get out onto `to`.
    pub(super) fn first_to_unload(self, container: &Piece, to: Spot) -> Result<&'a Piece, Illegal> {
        let mut bar = Illegal(15, "it has nothing aboard to unload");
        let cargo = self.forces.cargo(container);
        for piece in cargo.filter(|piece| piece.is_leader() && piece.kind.domain() != Domain::Air) {
            let outcome = match piece.kind.domain() {
                _ if to == container.at => self.check_disembark(piece),
                Domain::Land => self.stride(piece, to).and_then(|stride| {
                    ensure(stride.berth == Berth::Surface, 15, "cargo is unloaded onto land")
                }),
                _ => continue,
            };
            match outcome {
                Ok(()) => return Ok(piece),
                Err(why) => bar = why,
            }
        }
        Err(bar)
    }
}

impl Turn<'_> {
    pub(crate) fn embark(&mut self, leader: Id, container: Id) {
        let (piece, host) = (&self.own()[leader], &self.own()[container]);
        let (Ok(cost), at) = (self.rules().embarking(piece, host), host.at) else { return };
        self.spend(leader, cost);
        self.own_mut()[leader].order = None;
        self.relocate(leader, at, Berth::Aboard(container));
    }

    pub(super) fn disembark(&mut self, leader: Id) {
        let (at, carrier) = (self.own()[leader].at, self.own()[leader].container());
        self.relocate(leader, at, Berth::Surface);
        if let Some(carrier) = carrier {
            self.count_arrival(carrier, at);
        }
    }

    pub(super) fn unload(&mut self, container: Id, to: Spot) {
        let from = self.own()[container].at;
        while let Ok(id) =
            self.rules().first_to_unload(&self.own()[container], to).map(|one| one.id)
        {
            if to == from {
                self.disembark(id);
            } else if self.step(id, to) {
                self.mark_move(id, from);
            } else {
                break;
            }
        }
    }

    /// Counts that troops have left `carrier` for `shore`.
    pub(super) fn count_arrival(&mut self, carrier: Id, shore: Spot) {
        let (ship, day, world) = (&self.own()[carrier], self.state.day(), &self.state.world);
        if ship.kind == Kind::Helicopter {
            return self.count(Feat::PiecesLandedByHelicopter);
        }
        let is_at_sea = ship.kind == Kind::Transport && world[ship.at].is_water();
        if !is_at_sea || self.state.tallies[self.side].is_landing(carrier, day) {
            return;
        }
        let island = world.grid().flood([shore], |_, spot| !world[spot].is_water());
        let has_warship = |spot| self.own().at(spot).any(|other| other.kind.is_warship());
        let is_escorted = world.grid().within(ship.at, 1).any(has_warship);
        if island.iter().any(|&spot| world[spot].is_enemy_city(self.side)) {
            let name = island.into_iter().min().unwrap_or(shore);
            self.state.tallies[self.side].count_landing(name, carrier, day, is_escorted);
        }
    }
}
