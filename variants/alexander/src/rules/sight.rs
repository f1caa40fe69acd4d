//! Fog, covering and camouflage: AL-4, AL-11, AL-16, AL-17, AL-19, AL-36 and AL-39.

use super::Turn;
use crate::State;
use crate::contacts::{Contact, Seen};
use crate::grid::Spot;
use crate::holdings::Post;
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Berth, Id, Piece, cover_rank};
use crate::side::Side;
use crate::specs::Specs;
use crate::square::Square;
use crate::view::Notes;

/// How far a city sees, and every structure but radar.
pub(super) const SITE_SIGHT: u8 = 1;

impl Piece {
    /// AL-6, AL-9: whether it is in the surface stack of its square, and not sheltered by a city.
    pub(crate) fn holds_surface(&self, square: Square) -> bool {
        self.berth == Berth::Surface && (!square.is_city() || self.kind.domain() == Domain::Land)
    }

    /// Cargo sees nothing.
    fn eyesight(&self, specs: &Specs) -> Option<u8> {
        let has_eyes = self.layer().is_some() && self.kind.domain() != Domain::Store;
        has_eyes.then_some(specs[self.kind].sight)
    }
}

impl Post {
    pub(crate) fn eyesight(self, specs: &Specs) -> u8 {
        if self == Self::Radar { specs.radar_range } else { SITE_SIGHT }
    }
}

impl State {
    /// Works out afresh what each side sees. What it remembers stays.
    pub(crate) fn survey(&mut self, specs: &Specs) {
        let size = self.size();
        for side in self.sides() {
            self.count_eyes(specs, side);
            let mut notes = Notes::default();
            size.spots().for_each(|spot| self.look(side, spot, &mut notes));
        }
    }

    /// Works out which squares are in the sight of `side`.
    pub(crate) fn count_eyes(&mut self, specs: &Specs, side: Side) {
        let (grid, view) = (self.size(), &mut self.views[side]);
        let pieces =
            view.forces.iter().filter_map(|piece| Some((piece.at, piece.eyesight(specs)?)));
        let cities = view.cities.keys().map(|&at| (at, SITE_SIGHT));
        let posts = view.posts.iter().map(|(&at, post)| (at, post.eyesight(specs)));
        view.chart.lose_sight();
        for (at, range) in pieces.chain(cities).chain(posts) {
            grid.within(at, range).for_each(|spot| _ = view.chart.watch(spot));
        }
    }

    /// The enemy piece that `viewer` sees and fights in one layer of a square that is in its sight, with
    /// its owner. AL-9: a layer holds one side.
    pub(crate) fn top(&self, viewer: Side, spot: Spot, layer: Layer) -> Option<(Side, &Piece)> {
        let in_layer = |(_, piece): &(Side, &Piece)| match layer {
            Layer::Air => piece.is_aloft(),
            Layer::Surface => piece.holds_surface(self.world[spot]),
        };
        let stack = self.enemies_at(viewer, spot).filter(in_layer);
        stack
            .filter(|&(owner, piece)| !self.is_concealed(viewer, owner, piece))
            .min_by_key(|(_, piece)| cover_rank(piece))
    }

    fn is_concealed(&self, viewer: Side, owner: Side, piece: &Piece) -> bool {
        match piece.kind {
            _ if piece.exposure.is_shown => false,
            Kind::Ranger => {
                !(piece.exposure.has_dropped && self.has_near(viewer, piece.at, |_| true))
            }
            Kind::Spy => {
                let mut group = self.views[owner].forces.group(piece);
                group.any(|other| {
                    other.kind == Kind::Ranger && self.is_concealed(viewer, owner, other)
                })
            }
            Kind::Submarine => !self.has_near(viewer, piece.at, |kind| kind == Kind::Destroyer),
            _ => false,
        }
    }

    /// Whether `side` has a piece of a `wanted` kind on `spot` or beside it, not counting cargo.
    fn has_near(&self, side: Side, spot: Spot, wanted: impl Fn(Kind) -> bool) -> bool {
        let mut near = self.size().within(spot, 1).flat_map(|by| self.views[side].forces.at(by));
        near.any(|piece| {
            piece.layer().is_some() && piece.kind.domain() != Domain::Store && wanted(piece.kind)
        })
    }

    /// Brings what `side` knows of one square up to date.
    #[inline]
    fn look(&mut self, side: Side, spot: Spot, notes: &mut Notes) {
        let in_sight = self.views[side].chart.is_in_sight(spot);
        if self.views[side].chart[spot] != self.world[spot] {
            self.look_at_ground(side, spot, in_sight, notes);
        }
        let has_enemy = in_sight
            && self
                .views
                .iter()
                .any(|view| view.side != side && view.forces.at(spot).next().is_some());
        for layer in [Layer::Surface, Layer::Air] {
            if has_enemy || self.views[side].contacts.get(spot, layer).is_some() {
                self.look_at_layer(side, spot, layer, in_sight, notes);
            }
        }
    }

    fn look_at_ground(&mut self, side: Side, spot: Spot, in_sight: bool, notes: &mut Notes) {
        let (truth, known) = (self.world[spot], self.views[side].chart[spot]);
        let finds_mines = || {
            self.has_near(side, spot, |kind| matches!(kind, Kind::Destroyer | Kind::Spy))
                || self.views[side].forces.at(spot).any(|piece| piece.berth == Berth::Surface)
        };
        // An owner always knows of its mines, and a mine that was found stays on the chart.
        let mine = match (truth.mine, known.mine) {
            (mine, seen) if mine == seen || mine == Some(side) => mine,
            (mine, _) if in_sight && finds_mines() => mine,
            (_, seen) => seen.filter(|&layer| layer != side),
        };
        // A side learns that it has lost a city or a structure, even if it is then blind there.
        let ground = if in_sight || known.owner == Some(side) { truth } else { known };
        let now = Square { mine, ..ground };
        self.views[side].chart[spot] = now;
        let is_notable =
            |square: Square| square.is_city() || square.owner.or(square.mine).is_some();
        if now != known && (is_notable(now) || is_notable(known)) {
            notes.squares.push((spot, known));
            notes.alarms += u32::from(now.is_city() && !known.is_known());
        }
    }

    fn look_at_layer(
        &mut self,
        side: Side,
        spot: Spot,
        layer: Layer,
        in_sight: bool,
        notes: &mut Notes,
    ) {
        let view = &self.views[side];
        let before = view.contacts.get(spot, layer);
        let top = self.top(side, spot, layer).filter(|_| in_sight);
        let after = match (top, before) {
            (Some((owner, piece)), _) => {
                let same =
                    before.filter(|contact| contact.accounts_for(owner, piece.kind, view.day));
                notes.alarms += u32::from(same.is_none());
                let fresh = if view.to_move == side { Seen::Now } else { Seen::Newly };
                let seen = same.filter(|same| same.is_in_sight()).map_or(fresh, |same| same.seen);
                Some(Contact {
                    side: owner,
                    kind: piece.kind,
                    seen,
                    has_dropped: piece.exposure.has_dropped,
                })
            }
            (None, Some(contact)) if contact.is_in_sight() => {
                Some(Contact { seen: Seen::On(view.day), has_dropped: false, ..contact })
            }
            // A mark goes once one of the side's own pieces has taken its place.
            (None, mark) => {
                mark.filter(|_| !view.forces.at(spot).any(|piece| piece.layer() == Some(layer)))
            }
        };
        if after != before {
            notes.contacts.push((spot, layer, before));
            self.views[side].contacts.set(spot, layer, after);
        }
    }
}

impl Turn<'_> {
    /// Adds what a piece sees to its side's sight, or takes it away.
    pub(super) fn use_eyes(&mut self, side: Side, id: Id, open: bool) {
        let piece = &self.state.views[side].forces[id];
        if let (at, Some(range)) = (piece.at, piece.eyesight(&self.game.specs)) {
            self.watch(side, at, range, open);
        }
    }

    pub(super) fn watch(&mut self, side: Side, at: Spot, range: u8, open: bool) {
        let view = &mut self.state.views[side];
        for spot in view.size().within(at, range) {
            _ = if open { view.chart.watch(spot) } else { view.chart.unwatch(spot) };
        }
        self.unsettle(side, at, range);
        self.state.enemies(side).for_each(|enemy| self.unsettle(enemy, at, 0));
    }

    /// Changes a square, for whoever is looking.
    pub(super) fn alter(&mut self, spot: Spot, change: impl FnOnce(&mut Square)) {
        change(&mut self.state.world[spot]);
        self.state.sides().for_each(|side| self.unsettle(side, spot, 0));
    }

    fn unsettle(&mut self, side: Side, at: Spot, range: u8) {
        if !self.unsettled.contains(&(side, at, range)) {
            self.unsettled.push((side, at, range));
        }
    }

    /// Brings every view up to date.
    pub(super) fn settle(&mut self) {
        let size = self.state.size();
        for (side, at, range) in self.unsettled.drain(..) {
            size.within(at, range)
                .for_each(|spot| self.state.look(side, spot, &mut self.notes[side as usize]));
        }
    }

    /// The enemies of `side` that have this very piece before their eyes.
    pub(super) fn witnesses(&self, side: Side, id: Id) -> Vec<Side> {
        let piece = &self.state.views[side].forces[id];
        let sees = |&viewer: &Side| {
            let top = || piece.layer().and_then(|layer| self.state.top(viewer, piece.at, layer));
            self.state.views[viewer].chart.is_in_sight(piece.at)
                && top().is_some_and(|(owner, top)| (owner, top.id) == (side, id))
        };
        self.state.enemies(side).filter(sees).collect()
    }

    /// Leaves `viewer` no mark there, since it saw what became of the piece.
    pub(super) fn forget(&mut self, viewer: Side, spot: Spot, layer: Layer) {
        let contacts = &mut self.state.views[viewer].contacts;
        self.notes[viewer as usize].contacts.push((spot, layer, contacts.get(spot, layer)));
        contacts.set(spot, layer, None);
    }
}
