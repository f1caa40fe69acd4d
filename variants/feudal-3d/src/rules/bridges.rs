//! FE-34 to FE-38: felling a bridge, and the two ways to rebuild one.

use arrayvec::ArrayVec;

use super::{Battle, Square};
use crate::action::{Act, Move};
use crate::board::{LEAPS, Spot, Way};
use crate::men::{Kind, Man};
use crate::reason::{Reason, Ruled, reason};
use crate::terrain::Ground;

pub(super) const DOWN: &Reason = reason!("FE-36", "the bridge is down");

impl Battle {
    /// FE-34: where a move that takes a bridge's defender may land. No other move has a landing.
    #[inline]
    pub(crate) fn landings(&self, made: Move) -> ArrayVec<Spot, 3> {
        if self.terrain.plot(made.to).ground != Ground::Bridge || self.is_free(made.to) {
            return ArrayVec::new();
        }
        let Some(bridge) = self.map.bridge(made.to) else { return ArrayVec::new() };
        let start = made.duke.unwrap_or(made.from);
        // An axeman who castles has left his cell by then.
        let is_free = |spot: &Spot| self.is_free(*spot) || *spot == made.from;
        let free: ArrayVec<Spot, 3> =
            bridge.far_bank(start).iter().copied().filter(is_free).collect();
        let next = start.line_to(made.to).map(|(way, _)| made.to + way);
        match next.filter(|next| free.contains(next)) {
            Some(next) => ArrayVec::from_iter([next]),
            None if free.is_empty() => ArrayVec::from_iter([made.from]),
            None => free,
        }
    }

    pub(super) fn rebuildings(&self, found: &mut impl FnMut(Act)) {
        for bridge in self.map.bridges.iter().map(|bridge| bridge.at) {
            match self.square(bridge) {
                Square::Gap(side) if side == self.turn.side => self.own_rebuildings(bridge, found),
                Square::Gap(_) => {
                    let firsts = Way::ALL.into_iter().map(|way| bridge + way);
                    for first in firsts.filter(|&first| self.forcing(bridge, first).is_ok()) {
                        found(Act::Force { bridge, first });
                    }
                }
                _ => {}
            }
        }
    }

    fn own_rebuildings(&self, bridge: Spot, found: &mut impl FnMut(Act)) {
        // Few men could get there even over an empty board.
        let near =
            self.ready_men().filter(|&(from, man)| self.reaches(from, man, bridge, |_| true));
        for (mover, man) in near {
            let is_clear = self.could_man(bridge, mover, man, mover);
            for (given, _) in
                self.ready_men().filter(|&(given, other)| given != mover && !other.kind.is_royal())
            {
                if is_clear || self.could_man(bridge, mover, man, given) {
                    found(Act::Rebuild { bridge, mover, given });
                }
            }
        }
    }

    /// FE-37: whether the man on `mover` could move onto `bridge`, were it back and `given` gone.
    pub(super) fn could_man(&self, bridge: Spot, mover: Spot, man: Man, given: Spot) -> bool {
        self.reaches(mover, man, bridge, |spot| {
            spot == bridge || spot == given || self.is_free(spot)
        })
    }

    fn reaches(
        &self,
        from: Spot,
        man: Man,
        to: Spot,
        is_open: impl Fn(Spot) -> bool + Copy,
    ) -> bool {
        match man.kind {
            Kind::Squire => {
                from.distance(to) == 2
                    && LEAPS.into_iter().any(|leap| self.leap(from, leap) == Ok(to))
            }
            Kind::King if self.golden_walk(from, is_open).any(|spot| spot == to) => true,
            kind => self.has_line(from, to, kind, is_open),
        }
    }

    /// FE-38: where the second of the three men stands and where he lands, if they may rebuild.
    pub(super) fn forcing(&self, bridge: Spot, first: Spot) -> Ruled<(Spot, Spot)> {
        const LINE: &Reason = reason!(
            "FE-38",
            "it takes three unspent men in a line across the bridge, the first beside it"
        );
        let (way, _) = first.line_to(bridge).filter(|&(_, steps)| steps == 1).ok_or(LINE)?;
        let far = bridge + way;
        if !self
            .map
            .bridge(bridge)
            .is_some_and(|bridge| bridge.has_bank(first) && bridge.has_bank(far))
        {
            return Err(LINE);
        }
        let mut men = ArrayVec::<Man, 3>::new();
        for spot in bridge.ray(way.reversed()).take(3) {
            let man = self.ready_man(spot).ok_or(LINE)?;
            if !self.has_line(spot, far, man.kind, |_| true) {
                return Err(reason!(
                    "FE-38",
                    "each of the three must be able to cross in one move, were the way clear"
                ));
            }
            men.push(man);
        }
        if men[0].kind.is_royal() {
            return Err(reason!("FE-38", "the first man is given up, so he cannot be a royal"));
        }
        self.may_end_on(men[1], far)
            .map_err(|_| reason!("FE-38", "the second man cannot land on the far bank"))?;
        Ok((first + way.reversed(), far))
    }
}
