//! Everything about one game.

use strata_sdk::{Outcome, Seats};

use crate::View;
use crate::grid::{Plane, Size, Spot};
use crate::holdings::City;
use crate::piece::Piece;
use crate::side::Side;
use crate::square::Square;
use crate::tally::Tallies;

/// The world as it is, and what each side has and knows.
#[derive(Debug, Clone)]
pub struct State {
    pub(crate) world: Plane<Square>,
    pub(crate) views: Vec<View>,
    pub(crate) outcome: Option<Outcome>,
    /// It affects neither play nor a view, so a position's text leaves it out.
    pub(crate) tallies: Vec<Tallies>,
}

impl State {
    /// The first day in `world`, before anyone has looked about.
    pub(crate) fn new(world: Plane<Square>, sides: usize) -> Self {
        let views = Side::first(sides).map(|side| {
            let mut view = View::new(side, sides, world.grid());
            let cities = world.grid().spots().filter(|&spot| world[spot].is_city_of(side));
            view.cities = cities.map(|spot| (spot, City::default())).collect();
            view
        });
        Self {
            views: views.collect(),
            world,
            outcome: None,
            tallies: vec![Tallies::default(); sides],
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.world.grid()
    }

    pub(crate) fn day(&self) -> u16 {
        self.views[Side::Red].day
    }

    pub(crate) fn to_move(&self) -> Side {
        self.views[Side::Red].to_move
    }

    pub(crate) fn set_time(&mut self, day: u16, to_move: Side) {
        for view in &mut self.views {
            (view.day, view.to_move) = (day, to_move);
        }
    }

    pub(crate) fn out(&self) -> Seats {
        self.views[Side::Red].out
    }

    pub(crate) fn set_out(&mut self, out: Seats) {
        for view in &mut self.views {
            view.out = out;
        }
    }

    /// With those that are out.
    #[inline]
    pub(crate) fn sides(&self) -> impl Iterator<Item = Side> + Clone + use<> {
        Side::first(self.views.len())
    }

    /// Every side but `side`.
    #[inline]
    pub(crate) fn enemies(&self, side: Side) -> impl Iterator<Item = Side> + Clone + use<> {
        self.sides().filter(move |&other| other != side)
    }

    /// The pieces on `spot` that are not those of `side`, each with its owner.
    #[inline]
    pub(crate) fn enemies_at(
        &self,
        side: Side,
        spot: Spot,
    ) -> impl Iterator<Item = (Side, &Piece)> {
        let others = self.views.iter().filter(move |view| view.side != side);
        others.flat_map(move |view| view.forces.at(spot).map(|piece| (view.side, piece)))
    }
}
