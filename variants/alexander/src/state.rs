//! Everything about one game.

use strata_sdk::Outcome;

use crate::View;
use crate::grid::{Plane, Size};
use crate::holdings::City;
use crate::side::{BySide, Side};
use crate::square::Square;
use crate::tally::Tallies;

/// The world as it is, and what each side has and knows.
#[derive(Debug, Clone)]
pub struct State {
    pub(crate) world: Plane<Square>,
    pub(crate) views: BySide<View>,
    pub(crate) outcome: Option<Outcome>,
    /// It affects neither play nor a view, so a position's text leaves it out.
    pub(crate) tallies: BySide<Tallies>,
}

impl State {
    /// The first day in `world`, before anyone has looked about.
    pub(crate) fn new(world: Plane<Square>) -> Self {
        let views = BySide::new(|side| {
            let mut view = View::new(side, world.grid());
            let cities = world.grid().spots().filter(|&spot| world[spot].is_city_of(side));
            view.cities = cities.map(|spot| (spot, City::default())).collect();
            view
        });
        Self { world, views, outcome: None, tallies: BySide::default() }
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
        for side in [Side::Red, Side::Blue] {
            (self.views[side].day, self.views[side].to_move) = (day, to_move);
        }
    }
}
