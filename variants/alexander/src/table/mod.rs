//! What the players are shown, offered and told.

mod cautions;
mod herald;
mod news;
mod picks;
mod pictures;
mod scene;
mod status;
mod steps;

pub(crate) use herald::Herald;
pub(crate) use news::{Duel, findings, headline, loss};
pub(crate) use picks::picks;
pub(crate) use pictures::{letter, piece_picture, work_picture};
pub(crate) use scene::scene;
pub(crate) use steps::steps;
