//! Standing orders: AL-40. They plan on the side's own view, as a player would.

mod errands;
mod flights;
mod giving;
mod homing;
mod landings;
mod obeying;
mod rallies;
mod routes;

pub(crate) use flights::Flight;
pub(crate) use landings::Stranded;
pub(crate) use obeying::Precedence;
