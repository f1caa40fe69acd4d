//! The ground that a side knows, with its roads.

use strata_sdk::scene::{Land, Look, Road, Terrain};

use crate::grid::Spot;
use crate::sheet::{SIGNS, sign_of};
use crate::view::View;

/// For the signs of a map up to the first city, which stands for the ground of any.
pub(crate) const LOOKS: [Look; 8] = [
    Look::Water,
    Look::Grass,
    Look::Swamp,
    Look::Mountain,
    Look::Grass,
    Look::Water,
    Look::Swamp,
    Look::Paved,
];

pub(super) fn land(view: &View) -> Land {
    let key = SIGNS.iter().zip(LOOKS).map(|(&(sign, square, name), look)| {
        if square.is_city() {
            Terrain::new("city", look, '@')
        } else {
            Terrain::new(name, look, sign)
        }
    });
    let mut land = Land::flat(view.size().grid(), key.collect(), |cell| {
        let sign = sign_of(view.chart[Spot { x: cell.x as u8, y: cell.y as u8 }]);
        sign.unwrap_or(0).min(LOOKS.len() - 1)
    });
    for at in view.size().spots().filter(|&at| has_road(view, at)) {
        let ends = ends(view, at);
        land.roads.extend(ends.is_empty().then(|| Road::new([at.cell()])));
        // A stretch between two roads is added from the earlier, and goes on from one that ends there.
        for end in
            ends.into_iter().filter(|&end| !has_road(view, end) || (end.y, end.x) > (at.y, at.x))
        {
            match land.roads.iter_mut().rfind(|road| road.cells.last() == Some(&at.cell())) {
                Some(road) => road.cells.push(end.cell()),
                None => land.roads.push(Road::new([at.cell(), end.cell()])),
            }
        }
    }
    land
}

fn has_road(view: &View, at: Spot) -> bool {
    view.chart[at].is_paved() && !view.chart[at].is_city()
}

/// The neighbours that the road on `at` leads to.
fn ends(view: &View, at: Spot) -> Vec<Spot> {
    let joins = |spot: Spot| view.chart[spot].is_paved();
    let is_straight = |next: Spot| next.x == at.x || next.y == at.y;
    // A slant is left out where the road goes round the corner anyway.
    let is_shortcut = |next: Spot| {
        !is_straight(next) && (joins(Spot { x: at.x, ..next }) || joins(Spot { y: at.y, ..next }))
    };
    let mut ends: Vec<Spot> =
        view.size().around(at).filter(|&next| joins(next) && !is_shortcut(next)).collect();
    // A bridge reaches for the banks, whether or not a road meets it there.
    if view.chart[at].is_bridge() && ends.len() < 2 {
        let is_bank =
            |&next: &Spot| is_straight(next) && !joins(next) && view.chart[next].is_firm();
        ends.extend(view.size().around(at).filter(is_bank));
    }
    ends
}
