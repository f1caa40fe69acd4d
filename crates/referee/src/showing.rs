//! What a viewer is shown: its log, and the table now or at any line of that log.

use strata_registry::{Error, Play};
use strata_variant::scene::{Overlay, Tone};
use strata_variant::{Event, Refusal, Scene, Viewer};

use crate::{Logged, Made, Referee};

impl Referee {
    /// All that `viewer` has been told, oldest first.
    pub fn log(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = Logged<'_>> {
        self.history().iter().flat_map(move |made| made.told(viewer))
    }

    /// How many lines [`Referee::log`] has, without going through them.
    pub fn log_length(&self, viewer: Viewer) -> usize {
        self.history.lines(viewer)
    }

    /// The lines of [`Referee::log`] after the first `count`. Its cost is that of those lines alone.
    pub fn log_after(&self, viewer: Viewer, count: usize) -> Vec<Logged<'_>> {
        let wanted = self.log_length(viewer).saturating_sub(count);
        let mut lines: Vec<_> = self.log(viewer).rev().take(wanted).collect();
        lines.reverse();
        lines
    }

    /// How many lines of its log `viewer` had before what is news to it. That starts with its own last
    /// action or, while it is to act, with its last one of an earlier turn.
    pub fn old_lines(&self, viewer: Viewer) -> usize {
        let is_acting = self.status().seats().iter().any(|seat| viewer == seat.into());
        let is_start = |made: &Made| match viewer {
            Viewer::Seat(seat) => made.seat == seat && (!is_acting || made.turn < self.turn()),
            Viewer::Spectator => made.turn < self.turn() && made.told(viewer).next().is_some(),
        };
        let first = self.history().iter().rposition(is_start).unwrap_or(0);
        let news = self.history()[first..].iter().flat_map(|made| made.told(viewer));
        self.log_length(viewer) - news.count()
    }

    /// What `viewer` sees, with the cells of the [latest turns](latest_turns) in its log marked.
    pub fn scene(&self, viewer: Viewer) -> Result<Scene, Error> {
        marked_scene(self.history.play.as_ref(), self.history(), viewer)
    }

    /// What `viewer` saw when its log had just reached this many `lines`. Counting by its own log, and
    /// not by actions, keeps it from learning of the actions that it was not told of.
    pub fn scene_after(&self, viewer: Viewer, lines: usize) -> Result<Scene, Error> {
        let counts = (1..)
            .zip(self.history())
            .flat_map(|(count, made)| made.told(viewer).map(move |_| count));
        let count = [0].into_iter().chain(counts).nth(lines);
        let count = count.ok_or_else(|| Refusal::new(format!("the log has no line {lines}")))?;
        marked_scene(self.history.play_at(count)?.as_ref(), &self.history()[..count], viewer)
    }
}

/// Of a log that is read `backwards`, the lines of the latest turn. If that is another's and `viewer` is a
/// seat, also those of each other seat's last turn since the viewer's own.
pub fn latest_turns<'a>(
    backwards: impl Iterator<Item = Logged<'a>>,
    viewer: Viewer,
) -> impl Iterator<Item = Logged<'a>> {
    let mut turns = Vec::new();
    backwards.take_while(move |line| {
        let is_other = |seat| viewer.seat().is_some_and(|own| own != seat);
        let is_new = turns
            .iter()
            .all(|&(seat, _)| seat != line.seat && is_other(seat) && is_other(line.seat));
        turns.extend(is_new.then_some((line.seat, line.turn)));
        turns.contains(&(line.seat, line.turn))
    })
}

fn marked_scene(play: &dyn Play, history: &[Made], viewer: Viewer) -> Result<Scene, Error> {
    let mut scene = play.scene(viewer)?;
    scene.erase_unseen();
    let lines = latest_turns(history.iter().flat_map(|made| made.told(viewer)).rev(), viewer);
    mark_recent(&mut scene, lines.map(|line| line.event));
    Ok(scene)
}

/// Marks the cells of `events` as those of the last move.
pub fn mark_recent<'a>(scene: &mut Scene, events: impl Iterator<Item = &'a Event>) {
    let effects = events.flat_map(|event| &event.effects);
    let mut cells: Vec<_> = effects.flat_map(|effect| effect.cells()).collect();
    cells.sort_unstable();
    cells.dedup();
    if !cells.is_empty() {
        scene.overlays.push(Overlay::new(Tone::Recent, "last move", cells));
    }
}
