//! Wounding pieces and taking them out of play, and who is told of it: AL-5.

use strata_sdk::rulebook::quantity;
use strata_sdk::{Effect, Event};

use super::{Turn, news};
use crate::State;
use crate::grid::Spot;
use crate::kinds::Kind;
use crate::piece::{Berth, Id, Piece, cover_rank};
use crate::side::Side;

impl Turn<'_> {
    /// Puts the side's pieces in the order in which to lose them: the top of a stack last, so that an
    /// onlooker does not count it as it peels.
    pub(super) fn bottom_first(&self, mut ids: Vec<Id>) -> Vec<Id> {
        ids.sort_by_key(|&id| std::cmp::Reverse(cover_rank(&self.own()[id])));
        ids
    }

    /// Counts all that the enemies of `side` lose by `blow` as kills by a piece of `kind`.
    pub(super) fn credit(&mut self, side: Side, kind: Kind, blow: impl FnOnce(&mut Self)) {
        let losses = |state: &State| -> u32 {
            state.enemies(side).map(|enemy| state.tallies[enemy].losses()).sum()
        };
        let before = losses(self.state);
        blow(self);
        let kills = losses(self.state) - before;
        self.state.tallies[side].count_kills(kind, kills);
    }

    /// Takes a piece out of play, and tells its owner why. So that it reads on from the piece's name,
    /// `fate` is like "drowns".
    pub(super) fn lose(&mut self, side: Side, id: Id, fate: &str) {
        let forces = &self.state.views[side].forces;
        let piece = &forces[id];
        self.log.tell(side, || {
            news::loss(side, forces, piece, format!("{piece} {fate} at {}", piece.at))
        });
        self.tell_witnesses(side, id, None);
        self.remove(side, id);
    }

    /// AL-46: those who see a piece are told that it is lost, but not how. Its `opponent` is told more.
    pub(super) fn tell_witnesses(&mut self, side: Side, id: Id, opponent: Option<Side>) {
        let (Piece { kind, at, .. }, foe) = (&self.state.views[side].forces[id], self.foe(side));
        for viewer in self.witnesses(side, id).into_iter().filter(|&one| Some(one) != opponent) {
            self.log.tell(viewer, || {
                let seen = Event::new(format!("{} {kind} is lost at {at}", foe.one())).revealing();
                seen.loss(side.seat(), 1).effect(Effect::Remove { at: at.cell() })
            });
        }
    }

    /// Loses a piece without a word.
    pub(super) fn remove(&mut self, side: Side, id: Id) {
        self.state.tallies[side].count_loss(self.state.views[side].forces[id].kind);
        self.use_up(side, id);
    }

    /// Takes a piece out of play, which is no loss if it has done what it is for. AL-5: its cargo goes
    /// with it.
    pub(super) fn use_up(&mut self, side: Side, id: Id) {
        let forces = &self.state.views[side].forces;
        let at = forces[id].at;
        let (layer, cargo) = (forces[id].layer(), forces.cargo(&forces[id]).map(|piece| piece.id));
        for cargo in cargo.collect::<Vec<_>>() {
            self.remove(side, cargo);
        }
        if let Some(layer) = layer {
            for viewer in self.witnesses(side, id) {
                self.forget(viewer, at, layer);
            }
        }
        self.state.tallies[side].end_flight(id);
        self.leave_group(side, id);
        self.use_eyes(side, id, false);
        self.state.views[side].forces.remove(id);
        self.settle();
    }

    /// Takes `damage` off a piece's hits, and loses it if that was all of them.
    pub(super) fn wound(&mut self, side: Side, id: Id, damage: u8, fate: &str) {
        if self.state.views[side].forces[id].hits <= damage {
            return self.lose(side, id, fate);
        }
        self.edit(side, id, |forces| forces[id].hits -= damage);
        self.settle();
        let piece = &self.state.views[side].forces[id];
        let hit = || Event::new(format!("{piece} is hit at {}", piece.at)).revealing();
        let left = || format!("{} left", quantity(piece.hits, "hit"));
        self.log.tell(side, || hit().detail(left()).effect(Effect::Burst { at: piece.at.cell() }));
    }

    /// Loses every piece of any side on `spot` that is not cargo and that `is_doomed`.
    pub(super) fn lose_all(&mut self, spot: Spot, fate: &str, is_doomed: impl Fn(&Piece) -> bool) {
        for side in self.state.sides() {
            let pieces = self.state.views[side].forces.at(spot);
            let mut doomed: Vec<&Piece> =
                pieces.filter(|piece| piece.berth == Berth::Surface && is_doomed(piece)).collect();
            // The top goes last, so that an onlooker does not count the stack as it peels.
            doomed.sort_by_key(|piece| std::cmp::Reverse(cover_rank(piece)));
            for id in doomed.into_iter().map(|piece| piece.id).collect::<Vec<_>>() {
                self.lose(side, id, fate);
            }
        }
    }
}
