//! The rules, a chapter to a file. Whatever decides what a side may do, or does for it, reads only
//! that side's [`Plot`](crate::Plot).

mod damage;
mod fire;
mod gunnery;
mod listing;
mod missiles;
mod movement;
mod observer;
mod phase;
mod refusals;
mod scoring;
mod sensors;
mod targets;
mod upkeep;

use strata_sdk::Dice;

pub(crate) use damage::Harm;
pub(crate) use fire::Volley;
pub(crate) use gunnery::{Odds, stops};
pub(crate) use movement::Course;
pub(crate) use sensors::ACTIVE_GLARE;
pub(crate) use upkeep::{Repair, System};

fn d10(dice: &mut Dice) -> u8 {
    dice.roll(10) as u8
}
pub(crate) use observer::Observer;
