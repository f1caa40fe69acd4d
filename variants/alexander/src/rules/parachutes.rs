//! Parachute drops: AL-18 and AL-19.

use strata_sdk::{Effect, Event};

use super::{Illegal, Rules, Turn, ensure};
use crate::Parachute;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Berth, Id, MOVE, Piece};
use crate::square::Ground;
use crate::tally::Feat;

/// A drop that may be made.
pub(crate) struct Jump {
    /// The ranger, and then its spy if it has one.
    party: Vec<Id>,
    /// Where it may come down, each as likely as the others.
    pub(crate) spots: Vec<Spot>,
}

impl Rules<'_> {
    /// `piece` is the ranger, or its bomber.
    pub(crate) fn jump(self, piece: &Piece, aim: Option<Spot>) -> Result<Jump, Illegal> {
        let ranger = self.forces.cargo(piece).find(|one| one.kind == Kind::Ranger).unwrap_or(piece);
        let bomber = ranger.container().map(|id| &self.forces[id]);
        let is_carried =
            bomber.is_some_and(|bomber| bomber.kind == Kind::Bomber && bomber.is_aloft());
        ensure(
            ranger.kind == Kind::Ranger && is_carried,
            18,
            "only a ranger in a flying bomber jumps",
        )?;
        match (self.game.options.parachute, aim) {
            (Parachute::Scatter, Some(_)) => {
                return Err(Illegal(18, "a parachute cannot be aimed"));
            }
            (Parachute::Aimed, None) => return Err(Illegal(18, "name the square to come down on")),
            _ => {}
        }
        let spy = self.forces.group(ranger).find(|member| member.kind == Kind::Spy);
        let party = || [Some(ranger), spy].into_iter().flatten();
        let is_open = |&spot: &Spot| {
            let square = self.view.chart[spot];
            let has_ship = || self.forces.at(spot).any(|own| own.kind.domain() == Domain::Sea);
            matches!(square.ground, Ground::Open | Ground::Sea)
                && !self.view.sees_enemy(spot, Layer::Surface)
                && !(square.is_bridge() && has_ship())
                && self.has_room_for(spot, party().map(|member| member.kind))
        };
        let near = self.view.size().within(ranger.at, 1);
        let spots: Vec<Spot> =
            near.filter(|&spot| aim.is_none_or(|aim| aim == spot)).filter(is_open).collect();
        ensure(!spots.is_empty(), 18, "there is nowhere for it to come down")?;
        Ok(Jump { party: party().map(|member| member.id).collect(), spots })
    }
}

impl Turn<'_> {
    pub(super) fn parachute(&mut self, id: Id, aim: Option<Spot>) {
        let Ok(Jump { party, spots }) = self.rules().jump(&self.own()[id], aim) else { return };
        let (Some(&at), ranger, side) = (self.dice.pick(&spots), party[0], self.side) else {
            return;
        };
        self.count(Feat::ParachuteDrops);
        let is_firm = self.state.world[at].is_firm();
        if is_firm && self.meets_hidden(ranger, at) {
            return self.spend(ranger, MOVE);
        }
        for &member in &party {
            self.detach(side, member);
        }
        for &member in &party {
            let piece = &mut self.own_mut()[member];
            (piece.leader, piece.exposure.has_dropped) = (ranger, true);
        }
        if !is_firm {
            for member in party {
                let forces = &self.state.views[side].forces;
                let drowned =
                    || Event::new(format!("{} drowns at {at}", forces[member])).revealing();
                self.log.tell(side, || {
                    drowned().effect(Effect::Remove { at: at.cell() }).loss(side.seat(), 1)
                });
                self.remove(side, member);
            }
            return;
        }
        let was_vacant = self.is_vacant(at);
        self.relocate(ranger, at, Berth::Surface);
        let piece = &self.state.views[side].forces[ranger];
        let landed = || Event::new(format!("{piece} comes down at {at}"));
        self.log.tell(side, || landed().effect(Effect::Place { at: at.cell() }));
        self.enter_surface(at, was_vacant);
    }
}
