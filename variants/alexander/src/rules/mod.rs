//! The rules, a chapter to a file. In each, the [`Staff`] says what may be done and the [`Turn`] does it.

mod cargo;
mod cities;
mod combat;
mod days;
mod engineers;
mod explosives;
mod flight;
mod forecast;
mod groups;
mod gunnery;
mod listing;
mod losses;
mod movement;
mod parachutes;
mod sight;
mod spies;
mod stacks;
mod staff;
mod turn;

pub(crate) use combat::Target;
pub(crate) use days::DAYS_WITHOUT_A_CITY;
pub(crate) use forecast::Forecast;
pub(crate) use movement::Gait;
pub(crate) use sight::{Notes, cover_rank};
pub(crate) use staff::{Bar, Staff, ensure};
pub(crate) use turn::Turn;
