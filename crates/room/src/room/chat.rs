//! What the seats say to each other. Spectators never see it, and the record does not hold it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_referee::one_line;
use strata_variant::Seat;

use super::Room;
use crate::error::{Error, Result};
use crate::holders::Rights;

/// The most characters in a message.
const LONGEST: usize = 280;
/// How many of the latest messages are kept.
const KEPT: usize = 100;
/// A seat sends so many messages at most in so many milliseconds.
const BURST: usize = 5;
const BURST_MILLIS: u64 = 10_000;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Chat {
    /// How many messages there have been.
    count: u64,
    kept: Vec<Said>,
    #[serde(skip)]
    pub(super) is_changed: bool,
}

#[derive(Serialize, Deserialize)]
struct Said {
    seat: Seat,
    text: String,
    at: u64,
}

/// What a seat said in the chat.
#[derive(Serialize, JsonSchema)]
pub struct Message {
    /// Counts from 1.
    number: u64,
    seat: String,
    text: String,
}

impl Chat {
    pub(super) fn bytes(&self) -> usize {
        self.kept.iter().map(|said| size_of::<Said>() + said.text.len()).sum()
    }
}

impl Room {
    /// The latest messages, oldest first.
    pub fn messages(&self, rights: Rights) -> Result<Vec<Message>> {
        let count = self.message_count(rights).ok_or_else(no_chat)?;
        let first = count.saturating_sub(self.chat.kept.len() as u64) + 1;
        let message = |(number, said): (u64, &Said)| Message {
            number,
            seat: self.referee.seating().name(said.seat).to_owned(),
            text: said.text.clone(),
        };
        Ok((first..).zip(&self.chat.kept).map(message).collect())
    }

    /// Adds a message from `seat`.
    pub fn say(&mut self, seat: Seat, text: &str) -> Result<()> {
        let (text, at) = (one_line(text), self.time.map_or(0, |time| time.arrived));
        let is_recent = |said: &&Said| said.seat == seat && at.abs_diff(said.at) < BURST_MILLIS;
        if !self.notes.holders.is_shared() {
            return Err(no_chat());
        } else if text.is_empty() {
            return Err(Error::refused("a message cannot be empty"));
        } else if text.chars().count() > LONGEST {
            return Err(Error::refused(format!("a message has {LONGEST} characters at most")));
        } else if self.chat.kept.iter().filter(is_recent).count() >= BURST {
            let seconds = BURST_MILLIS / 1_000;
            return Err(Error::limit(format!(
                "a seat sends {BURST} messages at most in {seconds} seconds"
            )));
        }
        let chat = &mut self.chat;
        chat.kept.push(Said { seat, text, at });
        chat.kept.drain(..chat.kept.len().saturating_sub(KEPT));
        (chat.count, chat.is_changed) = (chat.count + 1, true);
        self.touch();
        Ok(())
    }

    /// How many messages there have been, if `rights` may read them.
    pub(super) fn message_count(&self, rights: Rights) -> Option<u64> {
        (self.notes.holders.is_shared() && !rights.seats.is_empty()).then_some(self.chat.count)
    }
}

fn no_chat() -> Error {
    Error::forbidden("the chat is for the seats of a game with a friend in it")
}
