//! FE-12 and FE-23: the squire's leap.

use super::{Battle, Square};
use crate::board::{LEAPS, Spot, Way};
use crate::men::Kind;
use crate::reason::{Ruled, reason};
use crate::terrain::{Ground, LEVEL, MOUNTAIN};

impl Battle {
    /// Where the ground lets a squire leap from `from`, whatever is there.
    pub(crate) fn leaps(&self, from: Spot) -> impl Iterator<Item = Spot> {
        LEAPS.into_iter().filter_map(move |leap| self.leap(from, leap).ok())
    }

    pub(crate) fn leap(&self, from: Spot, (first, second): (Way, Way)) -> Ruled<Spot> {
        let (via, to) = (from + first, from + first + second);
        let [start, middle, end] = [from, via, to].map(|spot| self.terrain.plot(spot));
        end.holds(Kind::Squire)?;

        let crossed = match (self.square(via), self.map.bridge(via)) {
            (Square::Gap(_), Some(bridge)) if bridge.over == Ground::Water => Ground::Water,
            (Square::Gap(_), _) => return Err(super::bridges::DOWN),
            _ => middle.ground,
        };
        match crossed {
            Ground::Mountain => return Err(MOUNTAIN),
            Ground::Keep => return Err(reason!("FE-12", "a squire never passes over a keep")),
            Ground::Forest | Ground::Canyon if crossed != start.ground && crossed != end.ground => {
                return Err(reason!(
                    "FE-12",
                    "a squire passes over forest or canyon only if he starts or ends in it"
                ));
            }
            _ => {}
        }

        let middle_height = if crossed == Ground::Water { start.height } else { middle.height };
        let rises =
            [middle_height - start.height, end.height - middle_height, end.height - start.height];
        if rises.iter().any(|rise| rise.abs() > 2 * LEVEL) {
            return Err(reason!("FE-23", "a squire changes height by two levels at most"));
        }
        Ok(to)
    }
}
