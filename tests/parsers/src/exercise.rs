//! What a front end would do with a game that some input has led to.

use strata_diagram::Diagram;
use strata_diagram::svg;
use strata_diagram::text::{self, Screen};
use strata_registry::{Error, Play, Setup, Thinking, Variant};
use strata_variant::{Level, Seat, Viewer};

/// The value, or `None` after a proper refusal. The registry turns a variant's panic into a fault,
/// and this turns it back.
pub(crate) fn unless_refused<T>(result: Result<T, Error>) -> Option<T> {
    assert!(!matches!(result, Err(Error::Fault(_))), "{:?}", result.err());
    result.ok()
}

/// Whether the game starts. If so it can be saved and opened, drawn, and played on.
pub(crate) fn starts(variant: &dyn Variant, setup: &Setup) -> bool {
    let Some(mut play) = unless_refused(variant.start(setup)) else { return false };
    reopens(variant, setup, &*play);
    let seats = play.seating().expect("it has seats").seats().map(Viewer::Seat);
    for viewer in seats.chain([Viewer::Spectator]) {
        let scene = play.scene(viewer).expect("it has a scene");
        if viewer == Seat::FIRST.into() {
            text::draw(&scene, Screen::new(80, false));
            svg::draw(&Diagram::new(scene));
        }
    }
    for (number, level) in (0..).zip([Level::Random, Level::Easy, Level::Random, Level::Random]) {
        let Some(seat) = play.status().expect("it has a status").0.seats().first() else { break };
        play.steps(seat, &[]).expect("it has steps");
        let action = play.suggest(seat, &Thinking::new(level, number, None)).expect("an action");
        play.apply(seat, &action.text, number).expect("the action is legal");
    }
    reopens(variant, setup, &*play);
    true
}

/// A record stores the position as text, so that must read back as the same.
pub(crate) fn reopens(variant: &dyn Variant, setup: &Setup, play: &dyn Play) {
    let written = play.position().expect("it has a position");
    let again = variant.start(&setup.clone().position(written.clone()));
    assert_eq!(again.and_then(|play| play.position()), Ok(written));
}
