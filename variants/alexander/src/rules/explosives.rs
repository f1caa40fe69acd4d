//! Bombs, charges and mines, and what they bring down: AL-26, AL-30, AL-31, AL-38 and AL-39.

use strata_sdk::{Effect, Event};

use super::{Illegal, Rules, Turn, ensure};
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{Berth, Id, Piece, cover_rank};
use crate::side::Side;
use crate::tally::Feat;

/// AL-38.
const MINE_DAMAGE: u8 = 1;

impl Rules<'_> {
    /// The bomb that `piece` would drop.
    pub(super) fn bomb(self, piece: &Piece) -> Result<Id, Illegal> {
        let bomb = self.store(piece, Kind::Bomb).ok_or(Illegal(26, "it carries no bomb"))?;
        ensure(piece.is_aloft(), 26, "it must be in the air")?;
        self.check_attack_left(piece).map(|()| bomb)
    }

    /// The charge that `piece` would set off on `spot`.
    pub(super) fn charge(self, piece: &Piece, spot: Spot) -> Result<Id, Illegal> {
        let charge = self.store(piece, Kind::Charge).ok_or(Illegal(26, "it carries no charge"))?;
        ensure(piece.berth == Berth::Surface, 26, "it must get out before it can lay a charge")?;
        ensure(piece.at.distance(spot) == 1, 26, "a charge is laid on a neighbouring square")?;
        ensure(self.view.chart[spot].work.is_some(), 26, "there is no structure there")?;
        self.check_attack_left(piece).map(|()| charge)
    }

    pub(crate) fn store(self, piece: &Piece, kind: Kind) -> Option<Id> {
        self.forces.cargo(piece).find(|cargo| cargo.kind == kind).map(|cargo| cargo.id)
    }
}

impl Turn<'_> {
    pub(super) fn drop_bomb(&mut self, id: Id) {
        let (Ok(bomb), at) = (self.rules().bomb(&self.own()[id]), self.own()[id].at) else {
            return;
        };
        self.spend_attack(id);
        self.use_up(self.side, bomb);
        self.count(Feat::BombsDropped);
        self.credit(self.side, Kind::Bomber, |turn| turn.blast(at));
    }

    fn blast(&mut self, at: Spot) {
        for enemy in self.state.enemies(self.side) {
            self.tell_onlooker(enemy, at, "A bomb falls on", false);
        }
        self.lose_all(at, "is destroyed by a bomb", |piece| piece.kind.domain() != Domain::Sea);
        if self.state.world[at].is_enemy_city(self.side) {
            self.hand_over(at, None);
        }
        for side in self.state.sides() {
            let ships =
                self.state.views[side].forces.at(at).filter(|one| one.berth == Berth::Surface);
            let mut ships: Vec<&Piece> = ships.collect();
            ships.sort_by_key(|ship| std::cmp::Reverse(cover_rank(ship)));
            for (id, kind) in ships.iter().map(|ship| (ship.id, ship.kind)).collect::<Vec<_>>() {
                let damage = self.game.specs[Kind::Bomb].damage[kind as usize];
                self.wound(side, id, damage, "is sunk by a bomb");
            }
        }
        self.raze(at);
    }

    pub(super) fn demolish(&mut self, id: Id, spot: Spot) {
        let Ok(charge) = self.rules().charge(&self.own()[id], spot) else { return };
        self.spend_attack(id);
        self.use_up(self.side, charge);
        self.count(Feat::ChargesSetOff);
        for enemy in self.state.enemies(self.side) {
            self.tell_onlooker(enemy, spot, "A charge goes off at", false);
        }
        self.raze(spot);
    }

    /// The top piece of those that have just entered strikes it.
    pub(super) fn set_off_mine(&mut self, at: Spot) {
        let entered = self.own().at(at).filter(|piece| piece.berth == Berth::Surface);
        let Some(id) = entered.min_by_key(|piece| cover_rank(piece)).map(|piece| piece.id) else {
            return;
        };
        let layer = self.state.world[at].mine;
        for side in self.state.sides() {
            if layer == Some(side) || self.state.views[side].chart.is_in_sight(at) {
                self.state.views[side].chart[at].mine = None;
                let blast = || Event::new(format!("A mine explodes at {at}")).revealing();
                self.log.tell(side, || blast().effect(Effect::Burst { at: at.cell() }));
            }
        }
        self.count(Feat::MinesStruck);
        self.alter(at, |square| square.mine = None);
        // The bridge goes first, while the victim is still there to see that.
        let is_bridge = self.state.world[at].is_bridge();
        if is_bridge {
            self.tear_down(at);
        }
        self.wound(self.side, id, MINE_DAMAGE, "is destroyed by a mine");
        if is_bridge {
            self.drown(at);
        }
    }

    /// Destroys the structure on `at`, if there is one.
    pub(super) fn raze(&mut self, at: Spot) {
        self.tear_down(at);
        self.drown(at);
    }

    fn tear_down(&mut self, at: Spot) {
        let square = self.state.world[at];
        let Some(work) = square.work else { return };
        for side in self.state.sides() {
            let is_loss = square.owner == Some(side);
            self.tell_onlooker(side, at, &format!("The {} is destroyed at", work.name()), is_loss);
        }
        match square.owner {
            Some(owner) => self.remove_post(owner, at),
            None => self.alter(at, |square| square.work = None),
        }
        self.settle();
    }

    /// AL-31: what stood on a bridge that is gone.
    fn drown(&mut self, at: Spot) {
        if self.state.world[at].is_water() {
            let swims = |kind: Kind| kind == Kind::Engineer || kind.domain() == Domain::Sea;
            self.lose_all(at, "drowns", |piece| !swims(piece.kind));
        }
    }

    /// Tells `side` of a blast, if it sees the square. `text` leads up to the square's name.
    fn tell_onlooker(&mut self, side: Side, at: Spot, text: &str, is_loss: bool) {
        if self.state.views[side].chart.is_in_sight(at) {
            let burst = Effect::Burst { at: at.cell() };
            let blast = || Event::new(format!("{text} {at}")).revealing().effect(burst);
            self.log.tell(side, || if is_loss { blast().loss(side.seat(), 1) } else { blast() });
        }
    }
}
