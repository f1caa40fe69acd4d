//! Where a man could take an enemy in his side's next turn.

use super::{Battle, Square};
use crate::board::{Spot, Spots, Way};
use crate::men::{Army, Kind, Man};
use crate::side::Side;
use crate::terrain::Ground;

impl Battle {
    /// The cells on which an enemy of `side` would be open to one of its men, unless he is a prince.
    pub(crate) fn reach(&self, side: Side) -> Spots {
        let mut reach = Spots::none(self.map.size);
        for (from, man) in self.men(side) {
            self.strikes(from, man, &mut |spot| _ = reach.insert(spot));
        }
        reach
    }

    /// Each cell on which `man` could take an enemy. His own side's men are no obstacle, since they can
    /// step aside first. A cell may come twice.
    #[inline]
    pub(crate) fn strikes(&self, from: Spot, man: Man, found: &mut impl FnMut(Spot)) {
        match man.kind {
            Kind::Squire => self
                .leaps(from)
                .filter(|&to| !matches!(self.square(to), Square::Gap(_)))
                .for_each(found),
            Kind::Archer => {
                for way in Way::ALL {
                    for (to, distance) in self.bowshot(from, way) {
                        let is_footing = self.terrain.plot(to).holds(Kind::Archer).is_ok();
                        if is_footing && self.line_of_fire(from, way, distance, man.side).is_ok() {
                            found(to);
                        }
                    }
                }
            }
            Kind::Axeman => {
                let (duke, mut can_castle) = (self.royal(man.side, Army::Duke), false);
                self.sweep(from, man, &mut |to| {
                    can_castle |= Some(to) == duke;
                    found(to);
                });
                let is_outdoors = |spot| self.terrain.plot(spot).ground != Ground::Keep;
                if let Some(duke) =
                    duke.filter(|&duke| can_castle && is_outdoors(duke) && is_outdoors(from))
                    && self.teams.are_together(man.army, Army::Duke)
                {
                    self.sweep(duke, man, &mut |to| {
                        if is_outdoors(to) && to != from {
                            found(to);
                        }
                    });
                }
            }
            _ => self.sweep(from, man, found),
        }
    }

    #[inline]
    fn sweep(&self, from: Spot, man: Man, found: &mut impl FnMut(Spot)) {
        for way in Way::ALL {
            for to in self.terrain.line(from, way, man.kind) {
                match self.square(to) {
                    Square::Gap(_) => break,
                    Square::Man(other) if other.side != man.side => {
                        found(to);
                        break;
                    }
                    _ => found(to),
                }
            }
        }
    }
}
