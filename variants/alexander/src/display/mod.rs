//! What the players are shown and offered.

mod enemies;
mod fuel;
mod land;
mod picks;
mod pictures;
mod previews;
mod scene;
mod status;
mod steps;
mod warnings;

pub(crate) use land::LOOKS;
pub(crate) use picks::picks;
pub(crate) use pictures::{letter, piece_picture, work_picture};
pub(crate) use scene::{scene, world};
pub(crate) use steps::steps;
