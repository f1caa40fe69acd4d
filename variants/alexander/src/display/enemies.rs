//! Whose the enemies on the board are, in words, for a screen without colour: AL-44.

use strata_sdk::scene::Panel;
use strata_sdk::words::Keyword;

use crate::View;
use crate::grid::Spot;
use crate::side::Side;

/// A row names no more squares than this, and counts the rest.
const MOST_NAMED: usize = 4;

/// A row for each enemy that is out or is known of: the squares of its pieces in sight, and then of its cities.
pub(super) fn panel(view: &View) -> Option<Panel> {
    let enemies =
        Side::first(view.sides).filter(|&side| view.has_many_enemies() && side != view.side);
    let rows = enemies.filter_map(|side| Some((side.title(), whereabouts(view, side)?)));
    let panel = rows.fold(Panel::new("Enemies"), |panel, (side, text)| panel.row(side, text));
    Some(panel).filter(|panel| !panel.rows.is_empty())
}

fn whereabouts(view: &View, side: Side) -> Option<String> {
    if view.out.contains(side.seat()) {
        return Some("is out".to_owned());
    }
    let pieces = view.contacts.iter().filter(|(.., one)| one.side == side && one.is_in_sight());
    let cities = view.size().spots().filter(|&at| view.chart[at].is_city_of(side));
    let mut squares: Vec<Spot> = pieces.map(|(at, ..)| at).collect();
    squares.dedup();
    squares.extend(cities.filter(|at| !squares.contains(at)).collect::<Vec<_>>());
    let named: Vec<String> = squares.iter().take(MOST_NAMED).map(Spot::to_string).collect();
    match squares.len() - named.len() {
        _ if named.is_empty() => None,
        0 => Some(format!("at {}", named.join(" "))),
        rest => Some(format!("at {} and {rest} more", named.join(" "))),
    }
}
