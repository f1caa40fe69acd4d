//! Whose orders are carried out when, and what becomes of an order that stops.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Break;

use strata_sdk::Event;

use super::errands::{Errand, NO_WAY, Stop};
use crate::action::Verb;
use crate::grid::Spot;
use crate::kinds::Domain;
use crate::piece::{Id, Order, Piece, Task};
use crate::rules::{Rules, Turn};

/// When a piece carries out its order, from first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    /// An aircraft with the order `home` and a base in reach.
    Homing,
    /// An aircraft that is bound for a deck goes before that sails.
    DeckBound,
    /// The other aircraft go after the ships, to know where those are.
    Usual(Domain),
    /// An aircraft with the order `home`, for which the other orders may yet bring a base in reach.
    Baseless,
}

impl Rules<'_> {
    pub(crate) fn precedence(self, piece: &Piece) -> Precedence {
        match (piece.task(), piece.kind.domain()) {
            (Some(Task::Home), Domain::Air) if self.bases_in_reach(piece).is_empty() => {
                Precedence::Baseless
            }
            (Some(Task::Home), Domain::Air) => Precedence::Homing,
            (Some(Task::Go(to)), _) if self.deck(piece, to).is_some() => Precedence::DeckBound,
            (_, domain) => Precedence::Usual(domain),
        }
    }
}

impl Turn<'_> {
    pub(crate) fn give_order(&mut self, leader: Id, verb: Verb) {
        let task = verb.task(&self.own()[leader]);
        let Piece { order, today, .. } = &mut self.own_mut()[leader];
        if verb == Verb::Skip {
            return today.rests = true;
        }
        (*order, today.rests) = (task.map(Order::new), false);
        if verb != Verb::Resume {
            let members = self.own().group(&self.own()[leader]).map(|member| member.id);
            members.collect::<Vec<_>>().into_iter().for_each(|id| self.own_mut()[id].job = None);
        }
        if self.rules().is_pending(&self.own()[leader]) {
            self.obey(leader, false);
        }
        if task == Some(Task::Load) {
            self.load_waiting();
        }
    }

    /// Carries out every order that is pending. When the day `is_ending` nobody can be asked, so aircraft
    /// fly on whatever they meet.
    pub(crate) fn proceed(&mut self, is_ending: bool) {
        let is_bound = |turn: &Self, piece: &Piece| {
            let is_stranded = piece.is_aloft() && piece.order.is_some() && !piece.today.rests;
            turn.rules().is_pending(piece) || is_ending && is_stranded
        };
        self.recover_aircraft();
        // A group that loses its leader on the way goes on under another, in a further round.
        let mut served = BTreeSet::new();
        loop {
            let bound = self
                .own()
                .iter()
                .filter(|piece| is_bound(self, piece) && !served.contains(&piece.id));
            let mut bound: Vec<_> =
                bound.map(|piece| (self.rules().precedence(piece), piece.id)).collect();
            if bound.is_empty() {
                return self.load_waiting();
            }
            bound.sort_unstable();
            for (_, id) in bound {
                served.insert(id);
                let piece = self.own().get(id).filter(|piece| is_bound(self, piece));
                if let Some(from) = piece.map(|piece| piece.at) {
                    self.obey(id, is_ending);
                    self.mark_move(id, from);
                }
            }
        }
    }

    /// A carrier that is about to sail takes on the idle aircraft over it.
    fn recover_aircraft(&mut self) {
        let rules = self.rules();
        let is_left_behind = |piece: &&Piece| {
            let deck = rules.deck(piece, piece.at);
            deck.is_some_and(|ship| rules.is_pending(&rules.forces[ship.leader]))
        };
        let idle = rules
            .forces
            .iter()
            .filter(|piece| piece.is_aloft() && piece.is_leader() && piece.order.is_none());
        for id in idle.filter(is_left_behind).map(|piece| piece.id).collect::<Vec<_>>() {
            self.land_if_home(id);
        }
    }

    /// Halts the orders of the pieces on and around a square where an enemy has turned up.
    pub(crate) fn alert(&mut self, spot: Spot) {
        let near = self.view().size().within(spot, 1).flat_map(|by| self.own().at(by));
        for id in near.map(|piece| piece.id).collect::<Vec<_>>() {
            if let Some(order) = &mut self.own_mut()[id].order {
                order.is_halted = true;
            }
        }
    }

    /// Each container that waits for a load takes aboard what is idle or waiting, on its square or beside it.
    pub(crate) fn load_waiting(&mut self) {
        let is_loading = |piece: &&Piece| piece.task() == Some(Task::Load);
        let groups = self
            .own()
            .iter()
            .filter(is_loading)
            .filter(|piece| piece.kind.domain() != Domain::Land);
        for leader in groups.map(|piece| piece.id).collect::<Vec<_>>() {
            while let Some((id, container)) = self.next_passenger(leader) {
                let forces = &self.state.views[self.side].forces;
                let from = forces[id].at;
                let text = || format!("{} boards {}", forces[id], forces[container]);
                self.log.tell(self.side, || Event::new(text()));
                self.embark(id, container);
                self.mark_move(id, from);
            }
            let mut group = self.own().group(&self.own()[leader]);
            if group.all(|member| self.rules().is_full(member)) {
                drop(group);
                self.own_mut()[leader].order = None;
            }
        }
    }

    /// The next piece to board one of the group of `leader`, and which.
    fn next_passenger(&self, leader: Id) -> Option<(Id, Id)> {
        let (rules, leader) = (self.rules(), &self.own()[leader]);
        let near = rules.view.size().within(leader.at, 1).flat_map(|spot| rules.forces.at(spot));
        let is_free = |piece: &Piece| {
            piece.is_leader()
                && piece.container().is_none()
                && matches!(piece.kind.domain(), Domain::Land | Domain::Store)
                && piece.task().is_none_or(|task| task == Task::Load)
                && rules.forces.group(piece).all(|member| member.job.is_none())
        };
        near.filter(|piece| is_free(piece)).find_map(|piece| {
            let mut containers = rules.forces.group(leader);
            let container = containers.find(|one| rules.allows(piece, Verb::Embark(one.id)))?;
            Some((piece.id, container.id))
        })
    }

    fn obey(&mut self, id: Id, is_ending: bool) {
        let Piece { at: start, kind, .. } = self.own()[id];
        let mut errand =
            Errand { id, heeds_contact: !is_ending || kind.domain() != Domain::Air, turn: self };
        let Break(mut stop) = errand.run();
        if stop == NO_WAY && is_ending {
            stop = errand.turn_back();
        }
        if stop == Stop::Lost {
            return;
        }
        let piece = &mut self.state.views[self.side].forces[id];
        let remark = match (stop, &mut piece.order) {
            (Stop::Contact, Some(order)) => {
                order.is_halted = true;
                Some("halts at a new contact")
            }
            (Stop::Done(remark), order) => {
                *order = None;
                piece.today.rests = false;
                remark
            }
            (_, order) => {
                piece.today.rests = order.is_some();
                let is_en_route = matches!(piece.task(), Some(Task::Go(_))) && piece.at != start;
                (is_en_route && kind.domain() == Domain::Air && !piece.is_aloft())
                    .then_some("refuels on its way")
            }
        };
        if let Some(remark) = remark {
            self.log.tell(self.side, || Event::new(format!("{piece}, at {}, {remark}", piece.at)));
        }
    }
}
