//! One step, on land, at sea or in the air: AL-2, AL-6, AL-9, AL-14, AL-21, AL-27 and AL-31.

use super::legality::check_not_dropped;
use super::{Illegal, Rules, Turn, ensure, news};
use crate::View;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer, Project};
use crate::piece::{Berth, Id, MOVE, Piece, Task};
use crate::side::Side;
use crate::square::{Ground, Square};
use crate::tally::Feat;

/// The ground that a group on the surface can cross.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gait {
    Foot,
    Engineer,
    Keel,
}

/// A step that may be made.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stride {
    /// In halves of a move.
    pub(crate) cost: u8,
    pub(crate) berth: Berth,
}

impl Gait {
    /// Whether the ground allows a step, whoever is there. An unknown square might.
    #[inline]
    pub(crate) fn check(self, view: &View, from: Square, to: Spot) -> Result<(), Illegal> {
        let square = view.chart[to];
        match (self, square.ground) {
            (_, Ground::Unknown) | (Self::Keel, Ground::Sea) => Ok(()),
            (_, Ground::City) if square.owner != Some(view.side) => {
                Err(Illegal(6, "that city is shut to you until an army captures it"))
            }
            (Self::Keel, _) => {
                ensure(view.is_port(to), 9, "ships keep to water and their own ports")
            }
            _ if square.is_firm() => Ok(()),
            (Self::Foot, Ground::Sea) => {
                Err(Illegal(15, "it needs a bridge or a ship to cross water"))
            }
            (Self::Foot, _) => Err(Illegal(21, "only engineers enter swamps and mountains")),
            (_, ground) => ensure(
                ground != Ground::Sea || from.is_true_land() || !from.is_known(),
                27,
                "an engineer steps onto open water only from true land",
            ),
        }
    }

    /// AL-14.
    #[inline]
    pub(crate) fn cost(self, from: Square, to: Square) -> u8 {
        if self != Self::Keel && from.is_paved() && to.is_paved() { MOVE / 2 } else { MOVE }
    }
}

impl Rules<'_> {
    /// AL-38: whether a mine is known there, and armed.
    pub(crate) fn is_mined(self, spot: Spot) -> bool {
        self.view.chart[spot].mine.is_some()
            && self.forces.at(spot).all(|own| own.berth != Berth::Surface)
    }

    /// For a group that is not of aircraft.
    pub(crate) fn gait(self, piece: &Piece) -> Gait {
        if piece.kind.domain() == Domain::Sea {
            Gait::Keel
        } else if self.forces.group(piece).all(|member| member.kind == Kind::Engineer) {
            Gait::Engineer
        } else {
            Gait::Foot
        }
    }

    pub(crate) fn stride(self, piece: &Piece, to: Spot) -> Result<Stride, Illegal> {
        ensure(
            piece.at.distance(to) == 1,
            2,
            "a move is to a neighbouring square; `go` goes farther",
        )?;
        let berth = match piece.kind.domain() {
            Domain::Air => self.air_passage(piece, to)?,
            _ => self.surface_passage(piece, to)?,
        };
        self.check_room(piece, to, berth)?;
        Ok(Stride { cost: self.check_fare(piece, to)?, berth })
    }

    /// What a step to `to` costs, if the group has that much left.
    pub(crate) fn check_fare(self, piece: &Piece, to: Spot) -> Result<u8, Illegal> {
        let cost = match piece.kind.domain() {
            Domain::Land => Gait::Foot.cost(self.view.chart[piece.at], self.view.chart[to]),
            _ => MOVE,
        };
        self.forces.group(piece).try_for_each(check_not_dropped)?;
        if piece.left(self.specs) < cost {
            return Err(Illegal(2, "it has too few moves left today"));
        }
        ensure(self.left(piece) >= cost, 12, "another of its group has too few moves left today")?;
        Ok(cost)
    }

    fn air_passage(self, piece: &Piece, to: Spot) -> Result<Berth, Illegal> {
        if !piece.is_aloft() {
            self.check_take_off(piece)?;
        }
        ensure(!self.view.sees_enemy(to, Layer::Air), 9, "enemy aircraft hold the air there")?;
        Ok(Berth::Aloft)
    }

    fn surface_passage(self, piece: &Piece, to: Spot) -> Result<Berth, Illegal> {
        self.check_not_in_flight(piece)?;
        let (gait, square) = (self.gait(piece), self.view.chart[to]);
        let afloat =
            self.forces.at(to).filter(|own| square.is_water() && own.berth == Berth::Surface);
        let mut unlike =
            afloat.filter(|own| (own.kind.domain() == Domain::Sea) != (gait == Gait::Keel));
        if let Some(first) = unlike.next() {
            let ship =
                [first].into_iter().chain(unlike).find(|ship| self.check_hold(piece, ship).is_ok());
            return match ship {
                Some(ship) if gait != Gait::Keel => Ok(Berth::Aboard(ship.id)),
                _ if gait == Gait::Keel => {
                    Err(Illegal(31, "a piece of yours stands in the ship's way"))
                }
                _ => Err(Illegal(9, "no ship of yours there has a place for it")),
            };
        }
        gait.check(self.view, self.view.chart[piece.at], to)?;
        ensure(!self.view.sees_enemy(to, Layer::Surface), 9, "the enemy holds that square")?;
        Ok(Berth::Surface)
    }
}

impl Turn<'_> {
    /// Makes a legal step with the group that `id` leads. Returns whether that piece got there, and lives.
    pub(crate) fn step(&mut self, id: Id, to: Spot) -> bool {
        let Ok(Stride { cost, berth }) = self.rules().stride(&self.own()[id], to) else {
            return false;
        };
        self.spend(id, cost);
        if berth == Berth::Surface && self.meets_hidden(id, to) {
            return false;
        }
        let Piece { at: from, kind, .. } = self.own()[id];
        let (layer, carrier) = (self.own()[id].layer(), self.own()[id].container());
        let was_vacant = self.is_vacant(to);
        let mut watched = [[None; 2]; Side::MOST];
        for enemy in self.state.enemies(self.side) {
            watched[enemy as usize] = self.watched(enemy, from, to, layer);
        }
        self.relocate(id, to, berth);
        if let Some(layer) = layer {
            for enemy in self.state.enemies(self.side) {
                self.follow_with_eyes(enemy, from, to, layer, watched[enemy as usize]);
            }
        }
        match berth {
            Berth::Aloft => self.fly_on(id),
            Berth::Surface => {
                if kind.domain() == Domain::Land {
                    self.count_march(carrier, cost, to);
                }
                self.enter_surface(to, was_vacant);
            }
            Berth::Aboard(_) => {
                let piece = &mut self.state.views[self.side].forces[id];
                let task = piece.order.take().map(|order| order.task);
                if let Some(task) = task.filter(|&task| task != Task::Go(to)) {
                    self.log.tell(self.side, || news::lapse(piece, task));
                }
            }
        }
        self.own().get(id).is_some()
    }

    /// Whether the side to move has nothing on the surface of `spot`.
    pub(super) fn is_vacant(&self, spot: Spot) -> bool {
        !self.own().at(spot).any(|piece| piece.berth == Berth::Surface)
    }

    /// AL-30, AL-38: what follows when pieces have come onto the surface of `spot`.
    pub(super) fn enter_surface(&mut self, spot: Spot, was_vacant: bool) {
        if self.state.world[spot].enemy_post(self.side).is_some() {
            self.raze(spot);
        }
        if was_vacant && self.state.world[spot].mine.is_some() {
            self.set_off_mine(spot);
        }
    }

    /// What `enemy` sees on top of two squares.
    fn watched(
        &self,
        enemy: Side,
        from: Spot,
        to: Spot,
        layer: Option<Layer>,
    ) -> [Option<Kind>; 2] {
        let contacts = &self.state.views[enemy].contacts;
        [from, to].map(|spot| contacts.top(spot, layer?))
    }

    /// AL-4: a piece that is seen to go from one square to the next leaves no mark behind.
    fn follow_with_eyes(
        &mut self,
        enemy: Side,
        from: Spot,
        to: Spot,
        layer: Layer,
        before: [Option<Kind>; 2],
    ) {
        let [mover, other] = before;
        if mover.is_some()
            && other != mover
            && self.watched(enemy, from, to, Some(layer)) == [None, mover]
        {
            self.forget(enemy, from, layer);
        }
    }

    fn count_march(&mut self, carrier: Option<Id>, cost: u8, to: Spot) {
        match self.state.world[to].work {
            Some(Project::Bridge) => self.count(Feat::StepsOntoBridges),
            Some(Project::Road) if cost < MOVE => self.count(Feat::StepsOnRoads),
            _ => {}
        }
        if let Some(carrier) = carrier {
            self.count_arrival(carrier, to);
        }
    }
}
