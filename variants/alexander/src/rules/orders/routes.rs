//! Finding a way over the surface, on the side's own chart.

use strata_sdk::Topology;
use strata_sdk::geometry::{Paths, SparseMap};
use strata_sdk::words::Keyword;

use crate::grid::{Plane, Spot, Way};
use crate::kinds::{Domain, Layer};
use crate::piece::{Berth, MOVE, Piece};
use crate::rules::{Gait, Rules};
use crate::square::Ground;

/// What half a move weighs. A slant adds one, so that of equal routes the straightest is taken.
const HALF: u32 = 16;

/// What a search found before it reached its limit.
pub(crate) struct Search {
    /// The next square is last. If the search was cut short, it leads as near to the goal as was seen.
    pub(crate) route: Option<Vec<Spot>>,
    pub(crate) is_cut_short: bool,
    /// How many squares it went on from.
    pub(crate) work: usize,
}

/// Where one group can go.
#[derive(Clone, Copy)]
struct Walker<'a> {
    rules: Rules<'a>,
    piece: &'a Piece,
    gait: Gait,
    /// It keeps to ground that it can lay a road on.
    is_paving: bool,
}

impl Walker<'_> {
    /// Known mines and enemies are gone round.
    #[inline]
    fn can_enter(self, from: Spot, to: Spot) -> bool {
        let view = self.rules.view;
        let square = view.chart[to];
        let is_unfit = self.is_paving && square.ground == Ground::Mountain;
        self.gait.check(view, view.chart[from], to).is_ok()
            && square.mine.is_none()
            && !is_unfit
            && !view.sees_enemy(to, Layer::Surface)
            && (from != self.piece.at || self.is_open(to))
    }

    /// The side's own pieces are taken to stay where they are only next door.
    fn is_open(self, to: Spot) -> bool {
        let rules = self.rules;
        let is_unlike = |own: &Piece| {
            own.berth == Berth::Surface
                && (own.kind.domain() == Domain::Sea) != (self.gait == Gait::Keel)
        };
        rules.forces.at(to).next().is_none()
            || rules.check_room(self.piece, to, Berth::Surface).is_ok()
                && !(rules.view.chart[to].is_water() && rules.forces.at(to).any(is_unlike))
    }

    /// Whether a ship there would take the group aboard.
    fn boards(self, to: Spot) -> bool {
        self.rules.view.chart[to].is_water()
            && self.rules.forces.at(to).any(|ship| {
                ship.kind.domain() == Domain::Sea && self.rules.check_hold(self.piece, ship).is_ok()
            })
    }
}

impl Rules<'_> {
    /// The quickest known route to `to`, with the next square last. Unknown squares are hoped to be
    /// passable. If the group cannot enter `to`, the route ends beside it.
    pub(crate) fn route(self, piece: &Piece, to: Spot, is_paving: bool) -> Option<Vec<Spot>> {
        self.search(piece, to, is_paving, usize::MAX).route
    }

    /// As [`Rules::route`], but it goes on from `limit` squares at most.
    pub(crate) fn search(self, piece: &Piece, to: Spot, is_paving: bool, limit: usize) -> Search {
        let walker = Walker { rules: self, piece, gait: self.gait(piece), is_paving };
        let (size, chart, start) = (self.view.size(), &self.view.chart, piece.at);
        let boards = walker.boards(to);
        let can_enter = |from, spot| boards && spot == to || walker.can_enter(from, spot);
        let gap = u8::from(!size.around(to).any(|from| can_enter(from, to)));
        let least = if walker.gait == Gait::Keel { HALF * u32::from(MOVE) } else { HALF };
        let guess = |spot: Spot| {
            least * u32::from(spot.distance(to).saturating_sub(gap)) + u32::from(spot.slant(to))
        };

        let (mut paths, mut nearest, mut work) = (Paths::new(size, [start]), start, 0);
        while let Some((from, weight)) = paths.settle() {
            nearest = std::cmp::min_by_key(nearest, from, |spot| spot.distance(to));
            let is_cut_short = nearest.distance(to) > gap;
            if !is_cut_short || work == limit {
                let route = Some(paths.back_from(nearest).collect());
                return Search { route, is_cut_short, work };
            }
            work += 1;
            for way in Way::all() {
                let Some(spot) = size.step(from, way) else { continue };
                let doubt =
                    if chart[spot].is_known() || walker.gait == Gait::Keel { 0 } else { HALF };
                let halves = u32::from(walker.gait.cost(chart[from], chart[spot]));
                let weight = weight + HALF * halves + doubt + way as u32 % 2;
                if paths.improves(spot, weight) && can_enter(from, spot) {
                    paths.offer(from, spot, weight, guess(spot));
                }
            }
        }
        Search { route: None, is_cut_short: false, work }
    }

    /// The route to the nearest square from which the group would see something new.
    pub(crate) fn route_to_unknown(self, piece: &Piece) -> Option<Vec<Spot>> {
        self.search_unknown(piece, usize::MAX).route
    }

    /// As [`Rules::route_to_unknown`], but it goes on from `limit` squares at most.
    pub(crate) fn search_unknown(self, piece: &Piece, limit: usize) -> Search {
        let walker = Walker { rules: self, piece, gait: self.gait(piece), is_paving: false };
        let (view, size) = (self.view, self.view.size());
        let novelty = |spot| size.around(spot).filter(|&by| !view.chart[by].is_known()).count();
        // For each square that is reached: how far it is, and where from.
        let mut reached: SparseMap<Option<(u16, Spot)>, _> = SparseMap::new(size);
        reached.set(piece.at, Some((0, piece.at)));
        let mut work = 0;
        let mut best: Option<(u16, usize, Spot)> = None;
        size.spread([piece.at], |from, spot| {
            let steps = reached.get(from).map_or(0, |(steps, _)| steps + 1);
            let is_taken = reached.get(spot).is_none()
                && work < limit
                && best.is_none_or(|(nearest, ..)| steps <= nearest)
                && view.chart[spot].is_known()
                && walker.can_enter(from, spot);
            if is_taken {
                reached.set(spot, Some((steps, from)));
                work += 1;
                let news = novelty(spot);
                if news > best.map_or(0, |(_, most, _)| most) {
                    best = Some((steps, news, spot));
                }
            }
            is_taken
        });
        let route = best.map(|(.., end)| {
            let back = std::iter::successors(Some(end), |&spot| Some(reached.get(spot)?.1));
            back.take_while(|&spot| spot != piece.at).collect()
        });
        Search { route, is_cut_short: work == limit, work }
    }

    /// Every square that `go` would take for the group of `piece`.
    pub(crate) fn destinations(self, piece: &Piece, is_paving: bool) -> Vec<Spot> {
        let size = self.view.size();
        if piece.kind.domain() == Domain::Air {
            return super::Flight::of(self, piece).destinations();
        }
        let walker = Walker { rules: self, piece, gait: self.gait(piece), is_paving };
        let mut reached = Plane::filled(size, false);
        reached[piece.at] = true;
        size.spread([piece.at], |from, spot| {
            !reached[spot]
                && walker.can_enter(from, spot)
                && !std::mem::replace(&mut reached[spot], true)
        });
        let is_goal = |&to: &Spot| match to.distance(piece.at) {
            0..=2 => self.way(piece, to, is_paving).is_ok(),
            _ if reached[to] => true,
            _ => {
                let is_shut = !size.around(to).any(|from| walker.can_enter(from, to));
                size.around(to).any(|by| reached[by]) && (is_shut || walker.boards(to))
            }
        };
        size.spots().filter(is_goal).collect()
    }
}
