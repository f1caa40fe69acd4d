//! Where the order `home` takes a piece, as things stand.

use super::Flight;
use crate::grid::Spot;
use crate::kinds::Domain;
use crate::piece::{Piece, Task};
use crate::rules::{Illegal, Rules, ensure};

/// How many cities are tried. Each try may search the whole map.
const TRIES: usize = 6;

impl Rules<'_> {
    /// `piece` leads its group.
    pub(crate) fn home(self, piece: &Piece) -> Option<Spot> {
        if piece.kind.domain() == Domain::Air { self.haven(piece) } else { self.home_city(piece) }
    }

    /// The squares that it would pass through; none for an aircraft that has only to land.
    pub(crate) fn way_home(self, piece: &Piece) -> Result<Vec<Spot>, Illegal> {
        if piece.kind.domain() != Domain::Air {
            let city = self.home_city(piece).ok_or(Illegal(40, "it has no base to go to"))?;
            return self.way(piece, city, false);
        }
        let is_home = piece.container().is_some() || self.view.has_city(piece.at);
        ensure(piece.is_aloft() || !is_home, 40, "it is there already")?;
        let haven = self.haven(piece).ok_or(Illegal(40, "it has the fuel to reach no base"))?;
        ensure(piece.is_aloft() || haven != piece.at, 40, "it is there already")?;
        Ok(Flight::of(self, piece).course_by(&[haven]))
    }

    /// The city that it is on its way to, while that is the side's, or else the nearest.
    fn home_city(self, piece: &Piece) -> Option<Spot> {
        let order = piece.order.as_ref().filter(|order| order.task == Task::Home);
        let chosen = order.and_then(|order| order.route.first().copied());
        let is_fit = |at: &Spot| {
            self.view.has_city(*at)
                && (piece.kind.domain() != Domain::Sea || self.view.is_port(*at))
        };
        let mut cities: Vec<Spot> = self.view.cities.keys().copied().filter(is_fit).collect();
        cities.sort_by_key(|&at| (Some(at) != chosen, at.distance(piece.at)));
        cities.into_iter().take(TRIES).find(|&at| self.route(piece, at, false).is_some())
    }

    /// The best place in reach that no other aircraft needs, or else the best.
    fn haven(self, piece: &Piece) -> Option<Spot> {
        let mut places = self.bases_in_reach(piece);
        if piece.is_aloft() && !places.iter().any(|&base| self.view.has_city(base)) {
            places.extend(self.clearings_in_reach(piece));
        }
        let spare = places.iter().find(|&&at| self.view.has_city(at) || self.can_spare(piece, at));
        spare.or(places.first()).copied()
    }
}
