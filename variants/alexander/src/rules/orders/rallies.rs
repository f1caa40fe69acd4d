//! Whether a city's new pieces can get to its rally point.

use crate::View;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{Piece, Task};
use crate::rules::{Illegal, Rules};

impl Rules<'_> {
    /// Why a new piece of `kind` in `city` would be refused `go` to `to`, if it would.
    pub(crate) fn rally_refusal(self, city: Spot, kind: Kind, to: Spot) -> Option<Illegal> {
        let (view, piece) = self.with_new_piece(city, kind)?;
        Rules::new(self.game, &view).way(&piece, to, false).err()
    }

    /// The squares that such a piece could `go` to, in order; `None` if it takes no orders.
    pub(crate) fn rally_points(self, city: Spot, kind: Kind) -> Option<Vec<Spot>> {
        let (view, piece) = self.with_new_piece(city, kind)?;
        Some(Rules::new(self.game, &view).destinations(&piece, false))
    }

    /// The rally point that `piece` has still to set out for, if it cannot get there.
    pub(crate) fn missed_rally(self, piece: &Piece) -> Option<Spot> {
        let order = piece.order.as_ref().filter(|order| order.route.is_empty())?;
        let to = self.view.cities.get(&piece.at)?.rally?;
        let is_bound = order.task == Task::Go(to) && self.is_pending(piece);
        (is_bound && self.way(piece, to, false).is_err()).then_some(to)
    }

    /// A copy of the view in which `city` has built a piece that takes orders, and that piece.
    fn with_new_piece(self, city: Spot, kind: Kind) -> Option<(View, Piece)> {
        let id = self.forces.free_id().filter(|_| kind.domain() != Domain::Store)?;
        let (mut view, piece) = (self.view.clone(), Piece::new(self.specs, id, kind, city));
        view.forces.add(piece.clone());
        Some((view, piece))
    }
}
