//! What the players are shown and told.

pub(crate) mod events;
pub(crate) mod scene;
