//! Training the evaluation by self-play, for `cargo xtask network`.
//!
//! In each generation the best weights so far play themselves quickly. Each quiet position of those
//! games is labelled with how it went on, and new weights are fitted to the labels. They become the
//! best only if they win a match.

mod fitting;
mod folder;
mod games;
mod generations;
mod matches;
mod model;
mod openings;
mod plan;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;
mod untrained;
mod weight_files;
mod workers;

pub use generations::{Progress, train};
pub use plan::Plan;
