//! Attaching: AL-12.

use super::{Illegal, Rules, Turn, ensure};
use crate::kinds::Kind;
use crate::piece::{Id, Piece};
use crate::side::Side;

impl<'a> Rules<'a> {
    pub(super) fn check_attach(piece: &Piece, other: &Piece) -> Result<(), Illegal> {
        ensure(piece.leader != other.leader, 12, "they are one group already")?;
        let is_together = piece.at == other.at && piece.berth == other.berth;
        let is_alike = piece.kind.domain() == other.kind.domain();
        let is_cargo = !is_alike && other.kind.carries(piece.kind);
        ensure(!is_cargo, 12, "cargo is not attached; to put it aboard, use `embark`")?;
        ensure(is_together, 12, "only pieces in one layer of one square can be attached")?;
        ensure(is_alike, 12, "a group is all land pieces, all ships or all aircraft")
    }

    /// The pieces that can be attached to `piece`, and are not busy building.
    pub(crate) fn companions(self, piece: &Piece) -> impl Iterator<Item = &'a Piece> {
        let others = self.forces.at(piece.at);
        others.filter(|other| other.job.is_none() && Self::check_attach(piece, other).is_ok())
    }

    pub(super) fn check_detach(self, piece: &Piece) -> Result<(), Illegal> {
        let in_bomber = piece.container().is_some_and(|id| self.forces[id].kind == Kind::Bomber);
        let alone = if in_bomber && piece.kind == Kind::Ranger {
            "it is not in a group; to parachute, `drop` it"
        } else {
            "it is not in a group"
        };
        ensure(self.forces.group(piece).nth(1).is_some(), 12, alone)?;
        let has_spy = self.forces.group(piece).any(|member| member.kind == Kind::Spy);
        ensure(!in_bomber || !has_spy, 18, "a spy stays with its ranger while they are in a bomber")
    }
}

impl Turn<'_> {
    /// The group that `leader` leads joins that of `other`, and takes its orders.
    pub(super) fn attach(&mut self, leader: Id, other: Id) {
        let new = self.own()[other].leader;
        self.own_mut()[leader].order = None;
        for member in self.members(leader) {
            self.edit(self.side, member, |forces| forces[member].leader = new);
        }
        self.settle();
    }

    pub(super) fn gather(&mut self, leader: Id) {
        let next = |turn: &Self| Some(turn.rules().companions(&turn.own()[leader]).next()?.leader);
        while let Some(other) = next(self) {
            self.attach(other, leader);
        }
    }

    pub(super) fn detach(&mut self, side: Side, id: Id) {
        self.leave_group(side, id);
        self.edit(side, id, |forces| forces[id].leader = id);
        self.settle();
    }

    /// If `id` leads others, the first of them takes the group over, with its orders.
    pub(super) fn leave_group(&mut self, side: Side, id: Id) {
        let forces = &mut self.state.views[side].forces;
        let others = forces.at(forces[id].at).filter(|other| other.leader == id && other.id != id);
        let others: Vec<Id> = others.map(|other| other.id).collect();
        if let Some(&heir) = others.first() {
            forces[heir].order = forces[id].order.take();
            forces[heir].today.rests = forces[id].today.rests;
            for other in others {
                forces[other].leader = heir;
            }
        }
    }
}
