//! The people at one game: who holds each seat, their offers and take-backs, and what each is sent.
//!
//! A [`Room`] has no I/O, clock, threads or randomness. Its owner stores what [`Room::take_unsaved`]
//! returns, and then tells the viewers.
//!
//! This crate is internal to Strata, and may change in any release.

mod error;
mod holders;
mod replies;
mod room;
mod secret;

pub use error::{Error, ErrorKind};
pub use holders::Rights;
pub use replies::Reply;
pub use room::{
    Consent, Jury, MOST_ACTIONS, OfferKind, Room, SightRequest, Unsaved, describe_sight, read_name,
};
pub use secret::{Hash, Seal, Sealed, Secret};
