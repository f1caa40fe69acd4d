//! The position text holds all that affects play or a view.

use crate::failure::{Fault, same};
use crate::probe::Probe;

const CHECK: &str = "positions";

pub(crate) fn check(probe: &Probe<'_>) -> Result<(), Fault> {
    let (play, text) = (probe.play, probe.play.position()?);
    let copy = probe.set_up(&text);
    let copy = copy
        .map_err(|error| Fault::new(CHECK, format!("its own position text is refused: {error}")))?;
    same(CHECK, "the text changes when it is read and written", &text, &copy.position()?)?;

    let lost = |what: &str| format!("{what} changes when the position is written and read");
    let status = play.status()?;
    // The text holds no history, so a draw by repetition may be lost with it.
    if status.0.outcome().is_none() {
        same(CHECK, lost("the status or the turn"), &status, &copy.status()?)?;
    }
    same(CHECK, lost("who is out"), &play.out()?, &copy.out()?)?;
    for seat in status.0.seats().iter() {
        same(CHECK, lost("the list of actions"), &play.actions(seat)?, &copy.actions(seat)?)?;
    }
    for viewer in probe.viewers() {
        same(CHECK, lost("a view"), &play.view(viewer)?, &copy.view(viewer)?)?;
        same(CHECK, lost("a scene"), &play.scene(viewer)?, &copy.scene(viewer)?)?;
    }
    Ok(())
}
