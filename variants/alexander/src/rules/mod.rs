//! The rules, a chapter to a file. In each, [`Rules`] says what may be done and the [`Turn`] does it.

mod cargo;
mod cities;
mod combat;
mod days;
mod ending;
mod engineers;
mod explosives;
mod flight;
mod forecast;
mod groups;
mod gunnery;
mod legality;
mod listing;
mod log;
mod losses;
mod movement;
pub(crate) mod news;
pub(crate) mod orders;
mod parachutes;
mod sight;
mod spies;
mod stacks;
mod turn;

pub(crate) use combat::Target;
pub(crate) use ending::DAYS_WITHOUT_A_CITY;
pub(crate) use forecast::Forecast;
pub(crate) use legality::{Illegal, Rules, ensure};
pub(crate) use movement::Gait;
pub(crate) use turn::Turn;
