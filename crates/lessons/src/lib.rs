//! A rulebook's examples as lessons to play, and a path through its main rules.
//!
//! [`answer`] has no I/O, clock, threads or randomness, and keeps nothing between requests: the client
//! sends the actions so far. `docs/lessons.md` describes the requests and the replies.
//!
//! This crate is internal to Strata, and may change in any release.

mod course;
mod lesson;
mod path;
mod picks;
mod run;
mod script;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_registry::{Error, Reading, Selection};
use strata_variant::Step;

pub use course::Course;
pub use lesson::Position;
pub use script::Progress;

/// What a client asks.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    /// The game's texts and lessons, with those of the path marked.
    Course {},
    /// What the learner sees, and is to do next.
    Position {
        /// The lesson so far.
        lesson: Progress,
    },
    /// The learner's choices after some picks.
    Steps {
        /// The lesson so far.
        lesson: Progress,
        /// The words of the picks.
        words: Vec<String>,
    },
    /// The action that a text stands for, which is not made.
    Check {
        /// The lesson so far.
        lesson: Progress,
        /// The text.
        action: String,
    },
}

/// The answer to the [`Request`] of the same name.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "LessonReply")]
pub enum Reply {
    /// The game's texts and lessons.
    Course(Box<Course>),
    /// A lesson as it stands.
    Position(Box<Position>),
    /// The learner's choices.
    Steps {
        /// As at the table.
        steps: Vec<Step>,
    },
    /// A legal action.
    Check(Reading),
}

/// Answers a request about the lessons of `rules`. A bad request is an [`Error::Refused`].
pub fn answer(rules: &Selection, request: &Request) -> Result<Reply, Error> {
    Ok(match request {
        Request::Course {} => Reply::Course(Box::new(Course::new(rules)?)),
        Request::Position { lesson } => Reply::Position(Box::new(Position::new(rules, lesson)?)),
        Request::Steps { lesson, words } => {
            let (run, seat) = lesson::learners_turn(rules, lesson)?;
            Reply::Steps { steps: run.play.steps(seat, words)? }
        }
        Request::Check { lesson, action } => {
            strata_referee::check_length(action)?;
            let (run, seat) = lesson::learners_turn(rules, lesson)?;
            Reply::Check(run.play.read(seat, action)?)
        }
    })
}
