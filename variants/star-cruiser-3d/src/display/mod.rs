//! What players are shown, offered and told. All of it is made from a side's [`Plot`](crate::Plot).

mod battle_news;
mod log;
mod measures;
mod news;
mod objective;
mod picks;
mod pictures;
mod scene;
mod sheets;
mod steps;
mod words;

pub(crate) use log::LogWriter;
pub(crate) use objective::aims;
pub(crate) use picks::picks;
pub(crate) use pictures::{CONTACT, icon};
pub(crate) use scene::{regions, scene, space};
pub(crate) use steps::steps;
pub(crate) use words::{listed, signed};
