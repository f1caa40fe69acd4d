//! Computer players.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use crate::{Dice, Game, Instant, Seat, View, Weights};

/// How well the computer plays. A level is a budget of work, not of time, so seeded games repeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Any listed action.
    Random,
    /// For a beginner.
    Easy,
    /// A sound opponent that answers at once.
    Normal,
    /// The best that a few seconds allow.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Hard];

    /// The name that people type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A computer player in one seat of one game.
///
/// It may keep plans from one call to the next, but must cope with any view: a game can be resumed,
/// taken back, or played in part by someone else.
pub trait Player<G: Game>: Send {
    /// A legal action for `seat`; `None` only if it has none.
    ///
    /// With a `deadline`, the player may think until then instead of keeping to its budget of work.
    /// Without one it never looks at the clock.
    fn choose(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<G::Action>;

    /// As [`Player::choose`], for a player that can use all of an [`Effort`] or say how it stands. The front
    /// ends call this one.
    fn think(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<G::Action>> {
        self.choose(game, view, seat, dice, effort.deadline).map(Choice::new)
    }
}

/// What a player has to think with.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Effort {
    /// When to stop, whatever `work` is.
    pub deadline: Option<Instant>,
    /// What to multiply the level's budget of work by.
    pub work: f32,
    /// How many threads it may use. Each may do all of the work.
    pub threads: usize,
    /// What has been learned of the game's [features](Game::features).
    pub weights: Weights,
    /// How many of its best [lines](Choice::lines) are wanted. In play it is 0.
    pub lines: usize,
    /// The most actions to look ahead.
    pub depth: Option<u8>,
    /// What ends the thinking early, though work or time is left.
    pub stop: Stop,
}

impl Effort {
    /// The level's own budget or else the time to `deadline`, on one thread, with nothing learned.
    pub fn until(deadline: Option<Instant>) -> Self {
        let (weights, stop) = Default::default();
        Self { deadline, work: 1.0, threads: 1, weights, lines: 0, depth: None, stop }
    }

    /// A level's `budget` of positions or actions, times [`Effort::work`].
    pub fn scale(&self, budget: u64) -> u64 {
        ((budget as f64 * f64::from(self.work)) as u64).max(1)
    }
}

/// Tells a player to answer now: its clock is running out, or whoever asked has had enough. The default never does.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Stop {
    /// It is due at this time.
    pub at: Option<Instant>,
    /// It is due once this is set.
    pub flag: Option<Arc<AtomicBool>>,
    /// An alpha-beta search also ends after this many positions. [`Stop::is_due`] does not count them.
    pub nodes: Option<u64>,
}

impl Stop {
    /// Whether to answer now. It looks at the clock only if it has a time.
    pub fn is_due(&self) -> bool {
        self.flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.at.is_some_and(|at| Instant::now() >= at)
    }
}

/// What a player has decided.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Choice<A> {
    /// What to do.
    pub action: A,
    /// How the seat then stands, as [`Game::evaluate`] would say it. The computer resigns and answers
    /// offers of a draw by this.
    pub prospect: Option<f32>,
    /// Its best lines, the chosen one first, if [`Effort::lines`] asks for any. A player may give fewer.
    pub lines: Vec<Variation<A>>,
    /// How many actions it looked ahead.
    pub depth: Option<u8>,
    /// How many positions it looked at.
    pub nodes: Option<u64>,
}

impl<A> Choice<A> {
    /// An action, with no opinion of the position.
    pub fn new(action: A) -> Self {
        Self { action, prospect: None, lines: Vec::new(), depth: None, nodes: None }
    }

    /// Sets the prospect.
    pub fn prospect(self, prospect: impl Into<Option<f32>>) -> Self {
        Self { prospect: prospect.into(), ..self }
    }

    /// The same choice, with each action converted.
    pub fn map<B>(self, convert: impl Fn(A) -> B) -> Choice<B> {
        let Self { action, prospect, lines, depth, nodes } = self;
        let line = |line: Variation<A>| line.map(|old| old.into_iter().map(&convert).collect());
        let lines = lines.into_iter().map(line).collect();
        Choice { action: convert(action), prospect, lines, depth, nodes }
    }
}

/// How a player expects the game to go on, and what that is worth to its seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variation<A> {
    /// The seat's own action, and then those of whoever is to act.
    pub actions: Vec<A>,
    /// As [`Choice::prospect`].
    pub prospect: Option<f32>,
    /// The seat's lead, where a point is about a pawn.
    pub points: Option<f32>,
    /// How many actions a forced win takes; below 0 for a forced loss.
    pub mate: Option<i16>,
}

impl<A> Variation<A> {
    /// A line with no points and no forced end.
    pub fn new(actions: Vec<A>, prospect: Option<f32>) -> Self {
        Self { actions, prospect, points: None, mate: None }
    }

    /// The same line, with its actions converted.
    pub fn map<B>(self, convert: impl FnOnce(Vec<A>) -> Vec<B>) -> Variation<B> {
        let Self { actions, prospect, points, mate } = self;
        Variation { actions: convert(actions), prospect, points, mate }
    }
}
