//! Standing orders: AL-40. They plan on the side's own view, as a player would.

mod errands;
mod flights;
mod giving;
mod obeying;
mod routes;

pub(crate) use flights::Flight;
