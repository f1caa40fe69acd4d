//! What an action tells the players.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use crate::{Audience, Seat};

/// Collects the events of an action. Search passes a silent one, which never builds them.
#[derive(Debug)]
pub struct Log(Option<Vec<(Audience, Event)>>);

impl Log {
    /// A log that keeps what it is told.
    pub fn listening() -> Self {
        Self(Some(Vec::new()))
    }

    /// A log that drops what it is told.
    #[inline]
    pub fn silent() -> Self {
        Self(None)
    }

    /// Whether it drops what it is told, so that work done only for its sake can be skipped.
    #[inline]
    pub fn is_silent(&self) -> bool {
        self.0.is_none()
    }

    /// Tells everyone, spectators too.
    #[inline]
    pub fn announce(&mut self, event: impl FnOnce() -> Event) {
        self.tell(Audience::Everyone, event);
    }

    /// Tells a seat, or several. The others' logs show no trace of the event.
    #[inline]
    pub fn tell(&mut self, audience: impl Into<Audience>, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push((audience.into(), event()));
        }
    }

    /// What was told, in order.
    pub fn into_events(self) -> Vec<(Audience, Event)> {
        self.0.unwrap_or_default()
    }
}

/// One line of a player's log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    /// What happened, as short as a move list wants it.
    pub text: String,
    /// What the text leaves unsaid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// Where it happened, for the table to mark or animate.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Whether it tells, as the rules mean it to, something that was hidden.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reveals: bool,
    /// Whether it is no one seat's doing, and so is listed under none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub joint: bool,
    /// The seat and the turn that it is listed under, if not those of the action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub during: Option<(Seat, u32)>,
    /// The seat that loses something by it, and how many things. Without this, whatever another seat's
    /// action removes is taken for the viewer's loss.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loss: Option<(Seat, u16)>,
}

impl Event {
    /// An event that is only a text.
    pub fn new(text: impl Into<String>) -> Self {
        let (text, effects) = (text.into(), Vec::new());
        Self { text, detail: None, effects, reveals: false, joint: false, during: None, loss: None }
    }

    /// Sets the detail.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// Marks an event that tells a secret on purpose. The secrecy check otherwise takes a log that
    /// says more than the view for a leak.
    pub fn revealing(self) -> Self {
        Self { reveals: true, ..self }
    }

    /// Lists it under no seat: for what comes of several seats' choices, or of the end of a round.
    pub fn joint(self) -> Self {
        Self { joint: true, ..self }
    }

    /// Lists it under another's turn: for what happens as that begins.
    pub fn during(self, seat: Seat, turn: u32) -> Self {
        Self { during: Some((seat, turn)), ..self }
    }

    /// Says that `seat` loses `count` pieces or sites by it. A turn opens with the viewer's losses.
    pub fn loss(self, seat: Seat, count: usize) -> Self {
        Self { loss: Some((seat, count.try_into().unwrap_or(u16::MAX))), ..self }
    }

    /// Adds an effect.
    pub fn effect(mut self, effect: Effect) -> Self {
        self.effects.push(effect);
        self
    }
}

/// A change on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// A piece went from one cell to another.
    Move {
        /// Where it was.
        from: Cell,
        /// Where it is.
        to: Cell,
    },
    /// A piece was put on the board.
    Place {
        /// Where it is.
        at: Cell,
    },
    /// A piece was taken off the board.
    Remove {
        /// Where it was.
        at: Cell,
    },
    /// A piece shot at a cell, and stayed where it is.
    Shot {
        /// Where it is.
        from: Cell,
        /// What it aimed at.
        to: Cell,
    },
    /// Something exploded, or was hit.
    Burst {
        /// Where.
        at: Cell,
    },
    /// Any change that the reader does not know. Nothing is drawn for it.
    #[serde(other)]
    Other,
}

impl Effect {
    /// The cells that changed.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Move { from, to } | Self::Shot { from, to } => vec![from, to],
            Self::Place { at } | Self::Remove { at } | Self::Burst { at } => vec![at],
            Self::Other => Vec::new(),
        }
    }
}
