//! The threat map: which of a side's men bear on each cell, and what an exchange there would cost.

use crate::battle::Battle;
use crate::board::{Layer, Size, Spot};
use crate::men::{Army, Gait, Kind, Man, Side};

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
    /// Which man is the cheapest, or is an archer, by his place in the side's list.
    pub(super) first: u8,
    /// Which man was noted last, so that none is noted twice. It is his place, plus one.
    last: u8,
}

impl Bearing {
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

pub(super) struct Cover(Layer<Bearing>);

impl Cover {
    pub(super) fn new(size: Size) -> Self {
        Self(Layer::new(size, Bearing::default()))
    }

    pub(super) fn survey(&mut self, battle: &Battle, side: Side) {
        self.0.fill(Bearing::default());
        for ((from, man), place) in battle.men(side).zip(0..) {
            let tens = (worth(battle, man) / 10).min(u8::MAX.into()) as u8;
            let (is_archer, riders) =
                (man.kind == Kind::Archer, u8::from(man.kind.gait() == Gait::Riding));
            battle.strikes(from, man, &mut |spot| {
                let bearing = &mut self.0[spot];
                if std::mem::replace(&mut bearing.last, place + 1) == place + 1 {
                    return;
                }
                if is_archer {
                    bearing.archers += 1;
                    bearing.first = place;
                    return;
                }
                if bearing.men == 0 || tens < bearing.least {
                    bearing.least = tens;
                    bearing.first = if bearing.archers == 0 { place } else { bearing.first };
                }
                bearing.men += 1;
                bearing.riders += riders;
            });
        }
    }

    #[inline]
    pub(super) fn on(&self, spot: Spot) -> Bearing {
        self.0[spot]
    }
}
