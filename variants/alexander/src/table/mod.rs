//! What the players are shown, offered and told.

mod fuel;
mod herald;
mod news;
mod picks;
mod pictures;
mod previews;
mod scene;
mod status;
mod steps;
mod warnings;

pub(crate) use herald::Herald;
pub(crate) use news::{Duel, findings, headline, lapse, loss};
pub(crate) use picks::picks;
pub(crate) use pictures::{letter, piece_picture, work_picture};
pub(crate) use scene::scene;
pub(crate) use steps::steps;
