//! The people at one game: who holds each seat, their offers, take-backs, clocks and chat, and what each is
//! sent.
//!
//! A [`Room`] has no I/O, threads or randomness, and never reads the time. Its owner gives it that by
//! [`Room::advance`], stores what [`Room::take_unsaved`] returns, and then tells the viewers.
//!
//! This crate is internal to Strata, and may change in any release.

mod clock;
mod control;
mod error;
mod holders;
mod replies;
mod room;
mod secret;

pub use clock::Time;
pub use control::TimeControl;
pub use error::{Error, ErrorKind};
pub use holders::{FRIEND, Rights};
pub use replies::Reply;
pub use room::{
    Consent, Jury, MOST_ACTIONS, Message, OfferKind, Room, Saved, SightRequest, Terms, Unsaved,
    describe_sight, read_name,
};
pub use secret::{Hash, Seal, Sealed, Secret};
