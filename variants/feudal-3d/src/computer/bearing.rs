//! What men are worth, and a rough count of what an exchange on one cell would cost.

use super::cover::Cover;
use crate::board::Spot;
use crate::men::{Army, Gait, Kind, Man};
use crate::rules::Battle;

/// The worth of a side's last king or prince.
pub(super) const PRICELESS: i32 = 20_000;

/// What it costs a side to lose this man.
#[inline]
pub(super) fn worth(battle: &Battle, man: Man) -> i32 {
    let is_last = |other| battle.royal(man.side, other).is_none();
    match man.kind {
        Kind::King if is_last(Army::Prince) => PRICELESS,
        Kind::Prince if is_last(Army::King) => PRICELESS,
        kind => usual_worth(kind),
    }
}

#[inline]
pub(super) fn usual_worth(kind: Kind) -> i32 {
    [300, 380, 155, 145, 100, 100, 70, 90][kind as usize]
}

/// The men of one side who bear on one cell.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Bearing {
    /// Those who take by moving there.
    pub(super) men: u8,
    pub(super) riders: u8,
    /// They take without being open to a reply.
    pub(super) archers: u8,
    /// The least worth of the men, in tens.
    least: u8,
    /// Which man is the cheapest, or is an archer, by his number in the threat map.
    pub(super) first: u8,
}

impl Bearing {
    /// Those within `sight` cells. Of equally cheap men the first in the rows counts, and of archers the last.
    #[inline]
    pub(super) fn on(cover: &Cover, battle: &Battle, spot: Spot, sight: u8) -> Self {
        let (mut bearing, mut first) = (Self::default(), None);
        for number in cover.on(spot) {
            let (from, man) = cover.post(number);
            if from.distance(spot) > sight {
                continue;
            }
            let rank = if man.kind == Kind::Archer {
                bearing.archers += 1;
                (0, -from.y(), -from.x())
            } else {
                let tens = (worth(battle, man) / 10).min(u8::MAX.into()) as u8;
                bearing.least = if bearing.men == 0 { tens } else { bearing.least.min(tens) };
                bearing.men += 1;
                bearing.riders += u8::from(man.kind.gait() == Gait::Riding);
                (tens, from.y(), from.x())
            };
            if first.is_none_or(|first| rank < first) {
                (first, bearing.first) = (Some(rank), number);
            }
        }
        bearing
    }

    #[inline]
    pub(super) fn all(self) -> i32 {
        i32::from(self.men + self.archers)
    }

    /// Without one man of `kind`.
    #[inline]
    pub(super) fn less(mut self, kind: Kind) -> Self {
        let count = if kind == Kind::Archer { &mut self.archers } else { &mut self.men };
        *count = count.saturating_sub(1);
        self.riders = self.riders.saturating_sub((kind.gait() == Gait::Riding).into());
        self
    }

    /// What the first of these men to take on the cell puts at stake there.
    #[inline]
    fn stake(self) -> i32 {
        match self.least {
            _ if self.archers > 0 => 0,
            u8::MAX => PRICELESS,
            least => 10 * i32::from(least),
        }
    }

    /// What these men gain by taking a man of `kind` and `worth`, whom `guards` would avenge; `None` if
    /// they cannot take him.
    #[inline]
    pub(super) fn gain(self, kind: Kind, worth: i32, guards: Self) -> Option<i32> {
        let stake = match kind {
            Kind::Prince if self.riders > 0 => usual_worth(Kind::Knight),
            Kind::Prince => return None,
            _ if self.all() == 0 => return None,
            _ => self.stake(),
        };
        // Past the first two captures, the side with more men to send in comes out a man ahead.
        let reprisal = match guards.all() {
            0 => 0,
            _ if self.all() > guards.all() => (stake - guards.stake()).max(0),
            _ => stake,
        };
        Some(worth - reprisal)
    }
}
