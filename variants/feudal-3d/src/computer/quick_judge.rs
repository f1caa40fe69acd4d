//! The judgement of `easy` and `normal`, which counts the men who bear on each cell by itself.

use strata_sdk::TwoSides;
use strata_sdk::words::Keyword;

use super::bearing::{Bearing, PRICELESS, usual_worth, worth};
use super::cover::Cover;
use super::judgement::{Judge, WON, stakes};
use crate::board::Spot;
use crate::men::{Army, Kind, Man};
use crate::rules::Battle;
use crate::side::{BySide, Side};
use crate::site::Site;

/// What an even exchange is worth to the side that starts it, which can bring up more men in the same turn.
const INITIATIVE: i32 = 40;

pub(super) struct QuickJudge {
    side: Side,
    covers: BySide<Cover>,
    /// In hundredths: how much the side minds leaving men open to capture.
    caution: i32,
    /// Men who bear on a cell from farther away than this are not counted.
    sight: u8,
}

impl QuickJudge {
    pub(super) fn new(battle: &Battle, caution: i32, sight: u8) -> Self {
        Self {
            side: battle.turn.side,
            covers: BySide::new(|side| Cover::new(battle.map.size, side)),
            caution,
            sight,
        }
    }

    #[inline]
    fn bearing(&self, battle: &Battle, side: Side, spot: Spot) -> Bearing {
        Bearing::on(&self.covers[side], battle, spot, self.sight)
    }

    #[inline]
    fn fear(&self, loss: i32) -> i32 {
        if loss >= PRICELESS / 2 { loss } else { loss * self.caution / 100 }
    }

    /// What `side` would lose to the enemy's next turn.
    fn at_risk(&self, battle: &Battle, side: Side) -> i32 {
        // A man takes once, so of the victims that only he bears on, all but the best are safe.
        let (mut best_of, mut total, mut royals) = ([0; 128], 0, 0);
        for (spot, man) in battle.men(side) {
            if self.covers[side.enemy()].on(spot).is_empty() {
                continue;
            }
            let attackers = self.bearing(battle, side.enemy(), spot);
            let loss =
                loss(attackers, man.kind, worth(battle, man), self.bearing(battle, side, spot));
            royals += i32::from(loss > 0 && matches!(man.kind, Kind::King | Kind::Prince));
            let best = &mut best_of[usize::from(attackers.first)];
            total += if attackers.all() == 1 { (loss - *best).max(loss / 8) } else { loss };
            *best = loss.max(*best);
        }
        total + if royals == 2 { PRICELESS } else { 0 }
    }

    /// What it costs `side` that the enemy is at, or bears on, the green of one of its castles.
    fn danger(&self, battle: &Battle, side: Side, army: Army) -> i32 {
        let Some(Site { keep, green }) = battle.castle(side, army) else { return 0 };
        let holder = battle.man(green);
        let intruder = holder.filter(|man| man.side != side);
        if intruder.is_none() && self.covers[side.enemy()].on(green).is_empty() {
            return 0;
        }
        let stakes = stakes(battle, side, army);
        let (attackers, guards) =
            (self.bearing(battle, side.enemy(), green), self.bearing(battle, side, green));
        let may_enter = |kind: Kind| {
            battle.terrain.plot(keep).holds(kind).is_ok()
                && battle.man(keep).is_none_or(|man| kind.can_take(man.kind))
        };
        let avengers = if intruder.is_some_and(|man| man.kind == Kind::Prince) {
            guards.riders.into()
        } else {
            guards.all()
        };
        if intruder.is_some_and(|man| may_enter(man.kind)) && (side == self.side || avengers == 0) {
            return if side == self.side { stakes } else { stakes * 3 / 4 };
        }
        if battle.man(keep).is_some_and(|man| man.kind == Kind::Prince) && attackers.riders == 0 {
            return 0;
        }
        // Each turn one man can come onto the green, and one can take him. So the larger party prevails.
        let storming = i32::from(attackers.men) + i32::from(intruder.is_some());
        let share = match storming - avengers {
            _ if storming == 0 => return 0,
            1.. if avengers == 0 => 300,
            lead @ 1.. => {
                60 + 20 * lead.min(4) + 40 / avengers + if intruder.is_some() { 60 } else { 0 }
            }
            0 => 30,
            -1 => 10,
            _ => 3,
        };
        // The guards have a turn in which to answer a threat to their own green.
        stakes.min(4_000) * share / if side == self.side { 1_700 } else { 1_000 }
    }
}

impl Judge for QuickJudge {
    fn survey(&mut self, battle: &Battle) {
        for side in Side::BOTH {
            self.covers[side].survey(battle);
        }
    }

    fn judge(&mut self, battle: &Battle) -> i32 {
        let (side, enemy) = (self.side, self.side.enemy());
        if let Some((winner, _)) = battle.winner() {
            return if winner == side { WON } else { -WON };
        }
        self.survey(battle);
        let men = |side| {
            let all = |kind| self.covers[side].all(kind).len() * usual_worth(kind);
            Kind::all().map(all).sum::<i32>()
        };
        // The enemy moves next, so his threats count in full and ours only as something he must answer.
        let threats =
            self.at_risk(battle, enemy).min(600) / 8 - self.fear(self.at_risk(battle, side));
        let sieges = Army::WITH_CASTLES
            .into_iter()
            .map(|army| self.danger(battle, enemy, army) - self.danger(battle, side, army));
        men(side) - men(enemy) + threats + sieges.sum::<i32>()
    }

    fn risk(&self, battle: &Battle, man: Man, from: Spot, spot: Spot) -> i32 {
        if self.covers[man.side.enemy()].on(spot).is_empty() {
            return 0;
        }
        let guards = self.bearing(battle, man.side, spot);
        let guards = if spot == from { guards } else { guards.less(man.kind) };
        self.fear(loss(
            self.bearing(battle, man.side.enemy(), spot),
            man.kind,
            worth(battle, man),
            guards,
        ))
    }
}

/// What a man of `kind` and `worth` stands to lose.
#[inline]
fn loss(attackers: Bearing, kind: Kind, worth: i32, guards: Bearing) -> i32 {
    attackers.gain(kind, worth, guards).map_or(0, |gain| (gain + INITIATIVE).max(0))
}
