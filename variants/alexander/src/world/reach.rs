//! AL-1: every city must be within an army's reach.

use strata_sdk::Topology;

use crate::grid::{Plane, Spot};
use crate::side::Side;
use crate::square::Square;

/// The cities that no army of `owner` could get to without an engineer's help.
pub(super) fn cities_beyond(world: &Plane<Square>, owner: Side) -> Vec<Spot> {
    let size = world.grid();
    let cities = size.spots().filter(|&spot| world[spot].is_city());
    let (mut afoot, mut afloat) = (Plane::filled(size, false), Plane::filled(size, false));
    let mut shores: Vec<Spot> =
        cities.clone().filter(|&spot| world[spot].owner == Some(owner)).collect();
    while !shores.is_empty() {
        for &spot in &shores {
            afoot[spot] = true;
        }
        let walked = size.spread(shores, |_, spot| {
            world[spot].is_firm() && !std::mem::replace(&mut afoot[spot], true)
        });
        // A transport must be built, so armies put to sea only where a port has been taken.
        let ports = walked.into_iter().filter(|&spot| world[spot].is_city());
        let sailed = size.spread(ports, |_, spot| {
            world[spot].is_water() && !std::mem::replace(&mut afloat[spot], true)
        });
        let beside = sailed.into_iter().flat_map(|spot| size.within(spot, 1));
        shores = beside.filter(|&spot| world[spot].is_firm() && !afoot[spot]).collect();
    }
    cities.filter(|&spot| !afoot[spot]).collect()
}
