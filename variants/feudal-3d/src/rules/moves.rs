//! FE-6, FE-7 and FE-29: listing the acts of the armies whose turn it is.

use super::{Battle, Square};
use crate::action::{Act, Move};
use crate::board::{Spot, Way};
use crate::men::{Army, Kind, Man};
use crate::reason::{Ruled, reason};
use crate::terrain::Ground;

impl Battle {
    pub(crate) fn acts(&self, found: &mut impl FnMut(Act)) {
        for (from, man) in self.ready_men() {
            self.acts_of(from, man, found);
        }
        self.rebuildings(found);
    }

    pub(crate) fn can_act(&self) -> bool {
        let mut any = false;
        self.acts(&mut |_| any = true);
        any
    }

    /// Whether `act` is among [`Battle::acts`].
    pub(crate) fn allows(&self, act: Act) -> bool {
        let mut is_listed = false;
        let found = &mut |listed| is_listed |= listed == act;
        match act {
            Act::Move(Move { from, .. }) | Act::Shot { from, .. } => {
                self.ready_man(from).into_iter().for_each(|man| self.acts_of(from, man, found));
            }
            Act::Rebuild { .. } | Act::Force { .. } => self.rebuildings(found),
        }
        is_listed
    }

    /// All that the man on `from` can do, but for rebuilding a bridge.
    #[inline]
    pub(crate) fn acts_of(&self, from: Spot, man: Man, found: &mut impl FnMut(Act)) {
        match man.kind {
            Kind::Squire => {
                self.leaps(from).for_each(|to| self.arrive(Move::new(from, to), man, found));
            }
            Kind::Archer => {
                for way in Way::ALL {
                    let line = self.terrain.line(from, way, man.kind);
                    for to in line.take_while(|&to| self.may_end_on(man, to).is_ok()) {
                        found(Act::Move(Move::new(from, to)));
                    }
                }
                self.targets(from, man.side, |to| found(Act::Shot { from, to }));
            }
            _ => {
                for way in Way::ALL {
                    self.slide(from, way, man, found);
                }
                if man.kind == Kind::King {
                    self.golden_moves(from, man, found);
                }
            }
        }
    }

    #[inline]
    fn slide(&self, from: Spot, way: Way, man: Man, found: &mut impl FnMut(Act)) {
        for to in self.terrain.line(from, way, man.kind) {
            if self.is_free(to) {
                found(Act::Move(Move::new(from, to)));
                continue;
            }
            // FE-44
            if man.kind == Kind::Axeman
                && self.royal(man.side, Army::Duke) == Some(to)
                && self.turn.armies.contains(Army::Duke)
            {
                self.castlings(from, to, man, found);
            }
            return self.arrive(Move::new(from, to), man, found);
        }
    }

    /// Lists a move whose way is clear, if the man may end it so.
    #[inline]
    pub(super) fn arrive(&self, made: Move, man: Man, found: &mut impl FnMut(Act)) {
        if self.may_end_on(man, made.to).is_err() {
            return;
        }
        let landings = self.landings(made);
        if landings.len() < 2 {
            return found(Act::Move(made));
        }
        for landing in landings {
            found(Act::Move(Move { landing: Some(landing), ..made }));
        }
    }

    /// Whether what is on `to` lets `man` end a move there.
    #[inline]
    pub(super) fn may_end_on(&self, man: Man, to: Spot) -> Ruled {
        match self.square(to) {
            Square::Empty if man.kind == Kind::Archer && self.is_green_of(man, to) => {
                Err(reason!("FE-16", "an archer may not move onto his own side's green"))
            }
            Square::Empty if man.kind == Kind::Archer => self.terrain.plot(to).holds(man.kind),
            Square::Empty => Ok(()),
            Square::Gap(_) => Err(super::bridges::DOWN),
            Square::Man(other) if other.side == man.side => {
                Err(reason!("FE-7", "one of your own men stands there"))
            }
            Square::Man(_) if man.kind == Kind::Archer => {
                Err(reason!("FE-13", "an archer takes only by shooting"))
            }
            Square::Man(other) if man.kind.can_take(other.kind) => Ok(()),
            Square::Man(_) => Err(reason!("FE-14", "only a rider can take a prince")),
        }
    }

    fn is_green_of(&self, man: Man, spot: Spot) -> bool {
        self.terrain.plot(spot).ground == Ground::Green
            && self
                .castles
                .iter()
                .any(|castle| castle.site.green == spot && castle.side() == Some(man.side))
    }

    /// FE-29: the king's moves along golden paths that are not ordinary moves as well.
    fn golden_moves(&self, from: Spot, king: Man, found: &mut impl FnMut(Act)) {
        let mut ends: Vec<Spot> = self.golden_walk(from, |spot| self.is_free(spot)).collect();
        ends.sort_unstable();
        ends.dedup();
        for to in ends
            .into_iter()
            .filter(|&to| !self.has_line(from, to, king.kind, |spot| self.is_free(spot)))
        {
            found(Act::Move(Move::new(from, to)));
        }
    }

    /// The cells that golden paths lead to from `from`, as far as they are open.
    pub(super) fn golden_walk(
        &self,
        from: Spot,
        is_open: impl Fn(Spot) -> bool + Copy,
    ) -> impl Iterator<Item = Spot> {
        let golden = self.map.paths.iter().filter(|path| path.is_golden);
        let parts = golden.filter_map(move |path| {
            Some(path.spots.split_at(path.spots.iter().position(|&spot| spot == from)?))
        });
        parts.flat_map(move |(behind, ahead)| {
            let back = behind.iter().rev().copied().take_while(move |&spot| is_open(spot));
            back.chain(ahead[1..].iter().copied().take_while(move |&spot| is_open(spot)))
        })
    }

    /// Whether a straight move of `kind` gets from `from` to `to`, over cells that are open.
    pub(super) fn has_line(
        &self,
        from: Spot,
        to: Spot,
        kind: Kind,
        is_open: impl Fn(Spot) -> bool,
    ) -> bool {
        from.line_to(to).is_some_and(|(way, _)| {
            self.terrain.line(from, way, kind).find(|&spot| spot == to || !is_open(spot))
                == Some(to)
        })
    }
}
