//! FE-13, FE-14, FE-27 and FE-32: what an archer can hit.

use super::{Battle, Square};
use crate::board::{Spot, Way};
use crate::men::Kind;
use crate::reason::{Ruled, reason};
use crate::side::Side;
use crate::terrain::{Ground, LEVEL};

pub(crate) const BOWSHOT: u8 = 3;

impl Battle {
    /// Each enemy that an archer of `side` on `from` can shoot.
    pub(super) fn targets(&self, from: Spot, side: Side, mut found: impl FnMut(Spot)) {
        for way in Way::ALL {
            for (to, distance) in self.bowshot(from, way) {
                let is_enemy = self
                    .man(to)
                    .is_some_and(|man| man.side != side && Kind::Archer.can_take(man.kind));
                if is_enemy && self.line_of_fire(from, way, distance, side).is_ok() {
                    found(to);
                }
            }
        }
    }

    /// The cells of the board within an arrow's range along `way`, each with its distance.
    pub(super) fn bowshot(&self, from: Spot, way: Way) -> impl Iterator<Item = (Spot, u8)> {
        let line = from.ray(way).zip(1..=BOWSHOT);
        line.take_while(|&(to, _)| self.terrain.plot(to).ground != Ground::Outside)
    }

    /// Whether an arrow of `side` would reach a man who stood this far along `way`.
    pub(super) fn line_of_fire(&self, from: Spot, way: Way, distance: u8, side: Side) -> Ruled {
        let (archer, target) =
            (self.terrain.plot(from), self.terrain.plot(from.stepped(way, distance)));
        match target.ground {
            Ground::Keep => return Err(reason!("FE-13", "a man in a keep cannot be shot")),
            Ground::Forest => return Err(reason!("FE-27", "an archer never shoots into forest")),
            _ => {}
        }
        if !(-3 * LEVEL..=LEVEL).contains(&(target.height - archer.height)) {
            return Err(reason!("FE-32", "an archer shoots one level up and three down at most"));
        }

        let (lower, higher) = (archer.height.min(target.height), archer.height.max(target.height));
        let mut is_in_his_forest = archer.ground == Ground::Forest;
        for spot in from.ray(way).take(usize::from(distance) - 1) {
            let (ground, height) = (self.terrain.plot(spot).ground, self.surface(spot));
            is_in_his_forest &= ground == Ground::Forest;
            match ground {
                Ground::Mountain | Ground::Keep => {
                    return Err(reason!("FE-13", "mountains and keeps block a shot"));
                }
                Ground::Forest if !is_in_his_forest => {
                    return Err(reason!("FE-27", "an archer never shoots through forest"));
                }
                _ if height > higher => return Err(reason!("FE-32", "higher ground lies between")),
                _ if height == higher && lower < higher => {
                    return Err(reason!(
                        "FE-32",
                        "the upper man must stand on the edge of his level"
                    ));
                }
                _ => {}
            }
            match self.man(spot).filter(|man| man.side != side && height >= lower) {
                Some(man) if man.kind == Kind::Prince => {
                    return Err(reason!("FE-14", "a prince shields the men behind him"));
                }
                Some(_) => {
                    return Err(reason!("FE-13", "an arrow hits the first enemy on its line"));
                }
                None => {}
            }
        }
        Ok(())
    }

    /// The height that an arrow has to clear. Water lies below its banks.
    fn surface(&self, spot: Spot) -> i8 {
        let plot = self.terrain.plot(spot);
        let is_sunken = plot.ground == Ground::Water || matches!(self.square(spot), Square::Gap(_));
        plot.height - i8::from(is_sunken)
    }
}
