//! The lines under the board on what has happened, since the log of a whole turn scrolls off the screen.

use anyhow::Result;
use strata_geometry::Cell;
use strata_referee::{Logged, latest_turns};
use strata_variant::rulebook::quantity;
use strata_variant::{Effect, Scene, Viewer, names};

use super::session::Session;
use super::tags::has_roster;
use crate::console::{self, DIM};
use crate::wording;

/// A turn with more lines than this scrolls off the screen, so it is summed up under the board.
const SHORT_TURN: usize = 3;
/// The sum names this many captures, so as to leave room for the board.
const MOST_LOSSES: usize = 4;
const MOST_HITS: usize = 6;

impl Session<'_> {
    /// What goes under `scene`: what has happened, and what can be typed.
    pub(super) fn recap(&self, scene: &Scene) -> Result<String> {
        let mut lines = match self.viewer {
            Viewer::Seat(seat) if has_roster(scene) => {
                self.report().into_iter().chain([self.suggestions(seat)?]).collect()
            }
            _ => {
                vec![self.casualties().unwrap_or_else(|| self.long_turn()), self.prompting(scene)?]
            }
        };
        lines.retain(|line| !line.is_empty());
        Ok(lines.join("\n"))
    }

    /// A scene's advice serves the table too, so it names nothing to type. This does.
    fn prompting(&self, scene: &Scene) -> Result<String> {
        let mut to_act = self.referee().status().seats().iter();
        let advised = to_act.find(|&seat| self.viewer == seat.into() && scene.advice.is_some());
        let Some(seat) = advised else { return Ok(String::new()) };
        Ok(format!("Type {}, or see `moves`.", names::one_of(&self.examples(seat)?)))
    }

    /// The other seats' latest turns in the viewer's log, and how many lines come before it.
    pub(super) fn their_turn(&self) -> (usize, Vec<Logged<'_>>) {
        let backwards = || self.referee().log(self.viewer).rev();
        let own = backwards().take_while(|line| self.viewer == line.seat.into()).count();
        let mut turn: Vec<_> = latest_turns(backwards().skip(own), self.viewer).collect();
        turn.reverse();
        (self.referee().log_length(self.viewer) - own - turn.len(), turn)
    }

    /// The viewer's log, from its own last action on.
    fn since_own_action(&self) -> Vec<Logged<'_>> {
        let history = self.referee().history();
        let own = history.iter().rposition(|made| self.viewer == made.seat.into()).unwrap_or(0);
        history[own..].iter().flat_map(|made| made.told(self.viewer)).collect()
    }

    /// Every hit since the viewer's last action began, if the log of that has scrolled off the screen.
    fn casualties(&self) -> Option<String> {
        let lines = self.since_own_action();
        let is_hit = |line: &&Logged<'_>| {
            line.event.effects.iter().any(|effect| matches!(effect, Effect::Burst { .. }))
        };
        let hits: Vec<&str> =
            lines.iter().filter(is_hit).map(|line| line.event.text.as_str()).collect();
        if hits.is_empty() || lines.len() <= SHORT_TURN {
            return None;
        }
        let (told, untold) = hits.split_at(hits.len().min(MOST_HITS));
        let more =
            if untold.is_empty() { String::new() } else { format!("; and {} more", untold.len()) };
        Some(format!("{}{more}. {DIM}`log` has the details.{DIM:#}", told.join("; ")))
    }

    /// A line on a long turn that has just been played.
    fn long_turn(&self) -> String {
        let (first, turn) = self.their_turn();
        let Some(last) = turn.last().filter(|last| turn.len() > SHORT_TURN && !last.event.joint)
        else {
            return String::new();
        };
        if first + turn.len() < self.referee().log_length(self.viewer) {
            return String::new();
        }
        if turn.iter().any(|line| line.seat != last.seat) {
            let removed = turn.iter().filter(|line| removals(**line).next().is_some()).count();
            let (moves, removals) = (quantity(turn.len(), "move"), quantity(removed, "capture"));
            return format!(
                "The others made {moves}, with {removals}. {DIM}`replay` shows each.{DIM:#}"
            );
        }
        let loss =
            |line: &Logged<'_>| {
                let cell = removals(*line).next()?;
                Some(line.event.detail.as_ref().map_or_else(
                    || format!("takes on {cell}"),
                    |detail| format!("{detail} ({cell})"),
                ))
            };
        let losses: Vec<String> = turn.iter().filter_map(loss).collect();
        let (told, untold) = losses.split_at(losses.len().min(MOST_LOSSES));
        let more =
            if untold.is_empty() { String::new() } else { format!(", and {} more", untold.len()) };
        let told = if told.is_empty() { "takes nothing".to_owned() } else { told.join(", ") };
        format!(
            "{} {told}{more}. {DIM}`replay` shows each move.{DIM:#}",
            wording::seat(self.referee(), last.seat)
        )
    }

    /// What came of the viewer's last action, and what it saw of the other side's turn after that.
    fn report(&self) -> Vec<String> {
        let lines = self.since_own_action();
        let is_own = |line: &&Logged<'_>| self.viewer == line.seat.into();
        let is_news = |line: &&Logged<'_>| line.event.reveals || !line.event.effects.is_empty();
        let (own, theirs): (Vec<&Logged<'_>>, Vec<_>) =
            lines.iter().filter(is_news).partition(is_own);

        let (width, mut report) = (console::screen().width, Vec::new());
        // The last line of the log is still in sight, and through a pipe all of them are.
        let is_hidden =
            |line: &&Logged<'_>| lines.last().is_some_and(|last| !std::ptr::eq(*line, last));
        if console::lines().is_some() && own.iter().any(is_hidden) {
            report.push(digest("", own, if theirs.is_empty() { 2 * width } else { width }, "log"));
        }
        if let Some(first) = theirs.first() {
            let heading = if theirs.iter().all(|line| line.seat == first.seat) {
                format!("Seen of {}'s turn: ", wording::seat(self.referee(), first.seat))
            } else {
                "Seen of the others' turns: ".to_owned()
            };
            report.push(digest(&heading, theirs, 2 * width, "replay"));
        }
        report
    }
}

/// As many of `lines` as fit in `room` letters, with losses first, and then those that reveal something.
fn digest(heading: &str, mut lines: Vec<&Logged<'_>>, room: usize, command: &str) -> String {
    /// For the count of the rest, and what is lost where a line breaks.
    const SPARE: usize = 28;
    lines.sort_by_key(|line| (line.event.loss.is_none(), !line.event.reveals));
    let mut text = heading.to_owned();
    for (told, line) in lines.iter().enumerate() {
        if told > 0 {
            if text.len() + line.event.text.len() + SPARE > room {
                return format!("{text}; {} more in `{command}`.", lines.len() - told);
            }
            text += "; ";
        }
        text += &line.event.text;
    }
    text + "."
}

/// The cells from which a line of the log takes pieces.
pub(super) fn removals(line: Logged<'_>) -> impl Iterator<Item = Cell> {
    line.event.effects.iter().filter_map(|effect| match effect {
        Effect::Remove { at } => Some(*at),
        _ => None,
    })
}
