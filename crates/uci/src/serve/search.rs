//! The search for one `go`, and its `info` lines.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use strata_registry::{Error, Line, Suggestion, Thinking};
use strata_variant::{Level, Status, prospect};

use super::position::Position;

/// A player answers only once, so a long search is made of several: the first this long, and each later one
/// as long as all before it. The player's tables carry the work from one to the next.
const FIRST_SLICE: Duration = Duration::from_millis(100);
/// The longest slice of a player that cannot be stopped, if nobody knows when the answer is due.
const SHORT_SLICE: Duration = Duration::from_millis(250);

pub(super) const NO_MOVE: &str = "bestmove (none)";

pub(super) struct Search {
    /// With the limits on depth and nodes, and the number of lines to show.
    pub(super) thinking: Thinking,
    pub(super) began: Instant,
    pub(super) time: Option<Duration>,
    /// The moves to choose among, if not all.
    pub(super) moves: Vec<String>,
    pub(super) stop: Arc<AtomicBool>,
    /// Whether the player heeds `stop`.
    pub(super) is_stoppable: bool,
}

impl Search {
    /// Gives each `info` line to `report`, and returns the `bestmove` line.
    pub(super) fn run(
        &self,
        position: &mut Position,
        report: &dyn Fn(String),
    ) -> Result<String, Error> {
        let (play, seat) = (&position.play, position.mover);
        let legal = play.actions(seat)?.len();
        if legal == 0 {
            let is_won = matches!(play.status()?.0, Status::Over(it) if it.winner.is_some());
            report(format!("info depth 0 score {} 0", if is_won { "mate" } else { "cp" }));
            return Ok(NO_MOVE.to_owned());
        }
        let allowed = self.moves.iter().filter_map(|text| Some(play.read(seat, text).ok()?.text));
        let allowed: Vec<String> = allowed.collect();
        // The best of some moves is found by ranking them all.
        let all_lines = (!allowed.is_empty()).then(|| u8::try_from(legal).unwrap_or(u8::MAX));
        let thinking = {
            let mut thinking = self.thinking;
            thinking.lines = all_lines.or(thinking.lines);
            thinking
        };

        position.play.stop_on(Arc::clone(&self.stop));
        let (mut best, mut nodes) = (None::<Suggestion>, 0);
        loop {
            let (slice, began) = (self.slice(), Instant::now());
            let mut found = position.play.suggest(seat, &self.limited(thinking, slice, nodes))?;
            nodes += found.nodes.unwrap_or(0);
            found.lines.retain(|line| {
                allowed.is_empty() || line.actions.first().is_some_and(|it| allowed.contains(it))
            });
            found.lines.truncate(self.thinking.lines.unwrap_or(1).into());

            let is_cut = self.stop.load(Ordering::Relaxed)
                || thinking.nodes.is_some_and(|most| nodes >= most);
            // The first line has half of a slice or more, so a search that took less came to its own end.
            let is_complete = began.elapsed() < slice / 2
                || thinking.depth.is_some() && found.depth >= thinking.depth;
            let kept = match best.take() {
                Some(old) if found.lines.len() < old.lines.len() => old,
                Some(old) if found.depth < old.depth && (is_cut || !is_complete) => old,
                Some(old) if is_cut && thinking.lines > Some(1) => old,
                _ => found,
            };
            for (place, line) in (1..).zip(&kept.lines) {
                report(info(place, line, kept.depth, nodes, self.began.elapsed()));
            }
            let is_late = self.left().is_some_and(|left| left < FIRST_SLICE / 2);
            if is_cut || is_complete || is_late || thinking.level < Level::Hard {
                return Ok(match kept.lines.first().map(|line| &line.actions[..]) {
                    Some([chosen, reply, ..]) => format!("bestmove {chosen} ponder {reply}"),
                    Some([chosen]) => format!("bestmove {chosen}"),
                    _ => format!("bestmove {}", allowed.first().unwrap_or(&kept.text)),
                });
            }
            best = Some(kept);
        }
    }

    fn left(&self) -> Option<Duration> {
        self.time.map(|time| time.saturating_sub(self.began.elapsed()))
    }

    /// How long to search next. The last slice is the longest.
    fn slice(&self) -> Duration {
        let slice = self.began.elapsed().max(FIRST_SLICE);
        match self.left() {
            Some(left) if left < 3 * slice => left,
            None if !self.is_stoppable => slice.min(SHORT_SLICE),
            _ => slice,
        }
    }

    /// `thinking` for one `slice`, after so many `nodes`. A level below `hard` does only its usual work.
    fn limited(&self, mut thinking: Thinking, slice: Duration, nodes: u64) -> Thinking {
        thinking.nodes = thinking.nodes.map(|most| most - nodes);
        if thinking.level < Level::Hard {
            return self.left().map_or(thinking, |left| thinking.within(left));
        }
        thinking.millis = Some(u32::try_from(slice.as_millis()).unwrap_or(u32::MAX).max(1));
        thinking
    }
}

fn info(place: u32, line: &Line, depth: Option<u8>, nodes: u64, time: Duration) -> String {
    let depth = depth.map_or(line.actions.len(), usize::from);
    let score = score(line).map(|score| format!(" score {score}")).unwrap_or_default();
    let rate = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let (time, moves) = (time.as_millis(), line.actions.join(" "));
    format!(
        "info depth {depth} multipv {place}{score} nodes {nodes} nps {rate} time {time} pv {moves}"
    )
}

/// A mate counts the winner's moves. A share of a win is given as the lead that is worth it.
fn score(line: &Line) -> Option<String> {
    if let Some(plies) = line.mate {
        return Some(format!("mate {}", plies / 2 + plies % 2));
    }
    let log_odds = |share: f32| (share / (1.0 - share)).ln();
    let lead = |share: f32| log_odds(share.clamp(0.001, 0.999)) / log_odds(prospect(1.0));
    let points = line.points.or(line.prospect.map(lead))?;
    Some(format!("cp {}", (100.0 * points).round() as i32))
}
