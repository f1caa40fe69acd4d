//! What each side knows, and what could be otherwise without its knowing.

use std::borrow::Cow;

use strata_sdk::{Dice, Memory, Seat, Secrets, Viewer};

use crate::contacts::{Contact, Seen};
use crate::grid::Spot;
use crate::holdings::Production;
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Berth, Exposure, Order, Piece, Task};
use crate::rules::Rules;
use crate::side::Side;
use crate::square::{Ground, Square};
use crate::{Alexander, State, View};

/// How many hidden things a scramble tries to add, and to take away.
const CHANGES: usize = 12;

impl Secrets for Alexander {
    type View = View;

    /// A spectator sees nothing until the game is over, and then the land.
    fn view<'a>(&self, state: &'a State, viewer: Viewer) -> Cow<'a, View> {
        if let Viewer::Seat(seat) = viewer {
            return Cow::Borrowed(&state.views[Side::of(seat)]);
        }
        let mut view = View::new(Side::Red, self.sides(), state.size());
        (view.day, view.to_move, view.out) = (state.day(), state.to_move(), state.out());
        if state.outcome.is_some() {
            view.chart = Memory::of(state.world.clone());
        }
        Cow::Owned(view)
    }

    /// The unknown is sea, and each enemy has just what is in sight.
    fn sample(&self, view: &View, _: Seat, dice: &mut Dice) -> State {
        let size = view.size();
        let mut world = view.guess_world();
        for enemy in enemies_in_play(view) {
            if size.spots().any(|spot| world[spot].is_city_of(enemy)) {
                continue;
            }
            let unknown: Vec<Spot> = size
                .spots()
                .filter(|&spot| {
                    !view.chart[spot].is_known() && world[spot] == Square::of(Ground::Sea)
                })
                .collect();
            dice.pick(&unknown)
                .into_iter()
                .for_each(|&spot| world[spot] = Square::city(Some(enemy)));
        }
        let mut state = State::around(view, &self.specs, world);
        state.survey(&self.specs);
        state
    }

    fn scramble(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        let side = Side::of(seat);
        for enemy in enemies_in_play(&state.views[side]) {
            let mut scrambler = Scrambler { game: self, state, side, enemy, dice };
            scrambler.plans();
            for _ in 0..CHANGES {
                scrambler.take_away();
            }
            for _ in 0..CHANGES {
                scrambler.add();
                scrambler.memory();
            }
        }
        state.survey(&self.specs);
    }
}

fn enemies_in_play(view: &View) -> impl Iterator<Item = Side> + use<> {
    let (own, out) = (view.side, view.out);
    Side::first(view.sides).filter(move |&side| side != own && !out.contains(side.seat()))
}

/// It works from the rules and the true places of things, and asks no view what is in sight.
struct Scrambler<'a> {
    game: &'a Alexander,
    state: &'a mut State,
    /// Who must not notice.
    side: Side,
    /// Whose secrets are changed.
    enemy: Side,
    dice: &'a mut Dice,
}

impl Scrambler<'_> {
    /// AL-4, AL-36.
    fn is_watched(&self, spot: Spot) -> bool {
        let (own, specs) = (&self.state.views[self.side], &self.game.specs);
        let pieces = own.forces.iter().map(|piece| (piece.at, specs[piece.kind].sight));
        let posts = own.posts.iter().map(|(&at, post)| (at, post.eyesight(specs)));
        let mut eyes = pieces.chain(posts).chain(own.cities.keys().map(|&at| (at, 1)));
        eyes.any(|(at, range)| at.distance(spot) <= range)
    }

    fn has_beside(&self, spot: Spot, kinds: &[Kind]) -> bool {
        let mut own = self.state.views[self.side].forces.iter();
        own.any(|piece| kinds.contains(&piece.kind) && piece.at.distance(spot) <= 1)
    }

    /// Production, orders, damage and fuel are never seen.
    fn plans(&mut self) {
        let theirs = &mut self.state.views[self.enemy];
        for city in theirs.cities.values_mut() {
            let kind = if self.dice.chance(1, 2) { Kind::Spy } else { Kind::Fighter };
            (city.production, city.done) = (Some(Production::Of(kind)), self.dice.below(4) as u8);
        }
        for id in theirs.forces.ids() {
            let piece = &mut theirs.forces[id];
            let class = &self.game.specs[piece.kind];
            piece.hits = self.dice.roll(class.hits.into()) as u8;
            piece.fuel = self.dice.roll(class.fuel.into()).min(class.fuel.into()) as u8;
            if piece.order.is_some() && self.dice.chance(1, 2) {
                piece.order = Some(Order::new(Task::Explore));
            }
        }
    }

    /// What the enemy remembers of a square out of its sight: the ground, and a piece of any other side.
    fn memory(&mut self) {
        let (size, day) = (self.state.size(), self.state.day());
        let at = Spot {
            x: self.dice.below(size.columns.into()) as u8,
            y: self.dice.below(size.rows.into()) as u8,
        };
        let theirs = &mut self.state.views[self.enemy];
        let others: Vec<Side> = enemies_in_play(theirs).collect();
        let Some(&other) = self.dice.pick(&others).filter(|_| !theirs.chart.is_in_sight(at)) else {
            return;
        };
        theirs.chart[at] = Square { mine: theirs.chart[at].mine, ..self.state.world[at] };
        let mark =
            Contact { side: other, kind: Kind::Fighter, seen: Seen::On(day), has_dropped: false };
        theirs.contacts.set(at, Layer::Air, self.dice.chance(3, 4).then_some(mark));
    }

    /// A lone piece that is cargo, camouflaged or out of sight.
    fn take_away(&mut self) {
        let theirs = &self.state.views[self.enemy].forces;
        let Some(piece) = self.dice.pick(&theirs.ids()).map(|&id| &theirs[id]) else { return };
        let is_camouflaged = piece.kind == Kind::Ranger && piece.exposure == Exposure::default();
        let is_hidden = piece.container().is_some() || is_camouflaged || !self.is_watched(piece.at);
        if is_hidden && piece.kind != Kind::Army && theirs.convoy(piece).count() == 1 {
            let id = piece.id;
            self.state.views[self.enemy].forces.remove(id);
        }
    }

    /// A piece or a mine that cannot be seen, as often as not right beside one of the side's pieces.
    fn add(&mut self) {
        let (size, own, enemy) = (self.state.size(), &self.state.views[self.side], self.enemy);
        let mut places: Vec<Spot> =
            own.forces.iter().flat_map(|piece| size.within(piece.at, 2)).collect();
        if places.is_empty() || self.dice.chance(1, 3) {
            places = size.spots().collect();
        }
        let Some(&at) = self.dice.pick(&places) else { return };
        let (square, theirs) = (self.state.world[at], &self.state.views[enemy]);
        if self.state.enemies_at(enemy, at).any(|(_, piece)| !piece.is_aloft())
            || square.is_city()
            || square.work.is_some()
        {
            return;
        }
        let is_unseen = !own.chart[at].is_known();
        let has = |wanted: Kind| {
            theirs.forces.at(at).any(|piece| piece.kind == wanted && piece.layer().is_some())
        };
        let has_land = theirs
            .forces
            .at(at)
            .any(|piece| piece.kind.domain() != Domain::Sea && piece.berth == Berth::Surface);
        let kind = match square.ground {
            _ if self.dice.chance(1, 4) => None,
            Ground::Sea if has_land || self.has_beside(at, &[Kind::Destroyer]) => return,
            Ground::Sea => {
                Some(if self.is_watched(at) { Kind::Submarine } else { Kind::Battleship })
            }
            Ground::Open if has(Kind::Infantry) || !self.is_watched(at) => Some(Kind::Artillery),
            Ground::Open => Some(Kind::Ranger),
            _ if is_unseen && theirs.forces.at(at).next().is_none() => {
                return self.state.world[at].ground = Ground::Open;
            }
            _ => return,
        };
        match (kind, theirs.forces.free_id()) {
            (Some(kind), Some(id)) if Rules::new(self.game, theirs).has_room_for(at, [kind]) => {
                self.state.views[enemy].forces.add(Piece::new(&self.game.specs, id, kind, at));
            }
            (None, _)
                if square.mine.is_none() && !self.has_beside(at, &[Kind::Destroyer, Kind::Spy]) =>
            {
                self.state.world[at].mine = Some(enemy);
            }
            _ => {}
        }
    }
}
