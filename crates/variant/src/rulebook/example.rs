//! An example: a position, some actions, and what must come of them.

use serde::{Deserialize, Serialize};

use crate::{OptionValues, Outcome, RESIGNS, Seat, Seed, Viewer};

/// A rule at work. It runs as a test, and is drawn as the position before its last action.
///
/// ```
/// use strata_variant::rulebook::Example;
///
/// let example = Example::new("A bomber cannot climb on a slant.").play("d1^1c2^2").refused();
/// ```
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Example {
    /// What it shows.
    pub caption: String,
    /// The options that it needs, whatever is in force. The rulebook says so where they differ.
    pub pinned: OptionValues,
    /// Where it starts, if not at the opening.
    pub position: Option<String>,
    /// Decides its dice.
    pub seed: Seed,
    /// Whose knowledge the diagram and the expectations go by, if not that of the seat which acts
    /// first.
    pub viewer: Option<Viewer>,
    /// Each action, with its seat if that is not the first one to act.
    pub actions: Vec<(Option<Seat>, String)>,
    /// Whether the example's rule refuses the last action. Every other action must be accepted.
    pub refused: bool,
    /// What must hold at the end.
    pub expectations: Vec<Expectation>,
}

/// Something that must hold at the end of an example.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Expectation {
    /// The position has this text.
    Position(String),
    /// The game has ended so, or with `None` goes on.
    Outcome(Option<Outcome>),
    /// The named cell shows a piece with this letter, or with `None` shows nothing.
    Shows(String, Option<char>),
    /// After these words, the seat to act has this many choices. The diagram marks their cells.
    Choices(Vec<String>, usize),
    /// A line of the log contains this text.
    Logs(String),
    /// The game has ended with each seat in this place, from 1.
    Places(Vec<usize>),
    /// This seat is out.
    Out(Seat),
}

impl Example {
    /// An example that starts at the opening, under the options in force.
    pub fn new(caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..Self::default() }
    }

    /// Sets an option, whatever is in force.
    pub fn pin(mut self, option: &str, value: impl Into<serde_json::Value>) -> Self {
        self.pinned.insert(option.to_owned(), value.into());
        self
    }

    /// Starts from a position text.
    pub fn from(self, position: impl Into<String>) -> Self {
        Self { position: Some(position.into()), ..self }
    }

    /// Sets the seed, which is otherwise 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Seed(seed.into()), ..self }
    }

    /// Sets the viewer.
    pub fn seen_by(self, viewer: impl Into<Viewer>) -> Self {
        Self { viewer: Some(viewer.into()), ..self }
    }

    /// Adds an action of the first seat that is to act.
    pub fn play(mut self, action: impl Into<String>) -> Self {
        self.actions.push((None, action.into()));
        self
    }

    /// Adds an action of `seat`.
    pub fn play_as(mut self, seat: Seat, action: impl Into<String>) -> Self {
        self.actions.push((Some(seat), action.into()));
        self
    }

    /// Lets `seat` resign, which calls [`Game::withdraw`](crate::Game::withdraw).
    pub fn resign(self, seat: Seat) -> Self {
        self.play_as(seat, RESIGNS)
    }

    /// Expects the last action to be refused, citing the rule that this example belongs to.
    pub fn refused(self) -> Self {
        Self { refused: true, ..self }
    }

    /// Expects this position text.
    pub fn reaches(self, position: impl Into<String>) -> Self {
        self.expect(Expectation::Position(position.into()))
    }

    /// Expects `winner` to have won, alone or with its team.
    pub fn won(self, winner: Seat, reason: &'static str) -> Self {
        self.expect(Expectation::Outcome(Some(Outcome::new(Some(winner), reason))))
    }

    /// Expects a draw.
    pub fn drawn(self, reason: &'static str) -> Self {
        self.expect(Expectation::Outcome(Some(Outcome::new(None, reason))))
    }

    /// Expects the game to have ended with each seat in this place, from 1.
    pub fn places(self, places: impl IntoIterator<Item = usize>) -> Self {
        self.expect(Expectation::Places(places.into_iter().collect()))
    }

    /// Expects `seat` to be [out](crate::Game::out).
    pub fn out(self, seat: Seat) -> Self {
        self.expect(Expectation::Out(seat))
    }

    /// Expects the game not to have ended.
    pub fn goes_on(self) -> Self {
        self.expect(Expectation::Outcome(None))
    }

    /// Expects the named cell to show a piece with this letter, or with `None` nothing.
    pub fn shows(self, cell: impl Into<String>, letter: impl Into<Option<char>>) -> Self {
        self.expect(Expectation::Shows(cell.into(), letter.into()))
    }

    /// Expects `count` choices after the `words` of some steps, such as the cell of a piece.
    pub fn offers(self, words: &str, count: usize) -> Self {
        self.expect(Expectation::Choices(words.split_whitespace().map(Into::into).collect(), count))
    }

    /// Expects a line of the log to contain `text`.
    pub fn logs(self, text: impl Into<String>) -> Self {
        self.expect(Expectation::Logs(text.into()))
    }

    fn expect(mut self, expectation: Expectation) -> Self {
        self.expectations.push(expectation);
        self
    }
}
