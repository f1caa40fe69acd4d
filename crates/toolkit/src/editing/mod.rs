//! Help with writing an [`Editor`](strata_variant::editor::Editor).

mod faults;
mod patch;

pub use faults::{each_fault, offset_of};
pub use patch::Patch;
use strata_variant::editor::{self, Command};
use strata_variant::{Game, Knowledge, PositionError, Scene, Seat, Seating, Viewer, names};

/// The command that takes every piece away.
pub fn clear() -> Command {
    Command::new("clear", "Clear the board")
}

/// The heading for the brushes of a side.
pub fn group(seating: &Seating, side: Option<Seat>) -> String {
    let seat = side.filter(|seat| seat.index() < seating.count());
    seat.map_or_else(|| "Nobody's".to_owned(), |seat| names::capitalized(seating.name(seat)))
}

/// The scene of `state`, with all that any seat sees.
pub(crate) fn overview<G: Game>(game: &G, state: &G::State) -> Scene {
    let scene = |viewer| game.scene(&G::Knowledge::view(game, state, viewer), viewer);
    let seats = game.seating().seats().filter(|_| G::Knowledge::HAS_SECRETS);
    let seats: Vec<Scene> = seats.map(|seat| scene(seat.into())).collect();
    editor::overview(scene(Viewer::Spectator), &seats)
}

pub(crate) fn undrawable() -> PositionError {
    PositionError::new("the game cannot draw such a position")
}

/// What `work` gives, unless it panics. The rules may take for granted what a draft does not yet have.
pub(crate) fn attempt<T>(work: impl FnOnce() -> T) -> Option<T> {
    strata_variant::catch_panic(work).ok()
}
