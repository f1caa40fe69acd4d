//! What each man is for in this turn: to guard a green of his own, or to march on the enemy's.

use super::judgement::stakes;
use super::marches::{Marches, NO_WAY};
use crate::battle::Battle;
use crate::board::{Layer, Spot};
use crate::men::{Army, Kind, Man};

/// What it is worth to be a turn nearer the goal, against 100 for a pikeman.
const TURN: i32 = 8;
/// An enemy this many turns from a green has to be matched by a guard.
const NEAR: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Duty {
    Idle,
    /// Each has the number of a castle in the battle's list.
    Guard(u8),
    Attack(u8),
}

pub(super) struct Duties<'a> {
    marches: &'a Marches,
    greens: Vec<Spot>,
    /// By the cell on which the man starts the turn.
    duties: Layer<Duty>,
}

impl<'a> Duties<'a> {
    pub(super) fn assign(battle: &Battle, marches: &'a Marches) -> Self {
        let side = battle.turn.side;
        let number = |side, army| battle.castles.iter().position(|castle| castle.owner == Some((side, army)));
        let mut duties = Layer::new(battle.map.size, Duty::Idle);
        let mut free: Vec<(Spot, Man)> = battle.men(side).collect();
        let (own, enemies) = (free.len(), battle.men(side.enemy()).count());

        for army in Army::WITH_CASTLES {
            let Some(castle) = number(side, army).filter(|_| stakes(battle, side, army) > 0) else { continue };
            let distance = |&(spot, man): &(Spot, Man)| marches.turns(castle, man.kind, spot);
            let near = battle.men(side.enemy()).filter(|enemy| distance(enemy) <= NEAR).count();
            let reserve = if army == Army::King { 1 + enemies / 20 } else { enemies / 24 };
            // The king is too slow and too dear for anything else, and so is a prince who survives him.
            let stays_home = |man: Man| {
                army == Army::King && (man.kind == Kind::King || man.kind == Kind::Prince && battle.royal(side, Army::King).is_none())
            };
            free.sort_by_key(|post| (!stays_home(post.1), distance(post), post.1.kind == Kind::Knight, post.0.distance(battle.castles[castle].site.green)));
            let guards = (near + reserve).min(if army == Army::King { own } else { own / 2 }).min(free.len());
            free.drain(..guards).for_each(|(spot, _)| duties[spot] = Duty::Guard(castle as u8));
        }

        // The army keeps together, and goes for whichever castle is nearer and less well guarded.
        let cost = |&(castle, army): &(usize, Army)| {
            let march: usize = free.iter().map(|&(spot, man)| usize::from(marches.turns(castle, man.kind, spot).min(12))).sum();
            let guards = battle.men(side.enemy()).filter(|&(spot, man)| marches.turns(castle, man.kind, spot) <= 1).count();
            10 * march / free.len().max(1) + 2 * guards + if army == Army::Duke && stakes(battle, side.enemy(), army) < 800 { 40 } else { 0 }
        };
        let goals = Army::WITH_CASTLES.into_iter().filter_map(|army| Some((number(side.enemy(), army)?, army)));
        if let Some((castle, _)) = goals.min_by_key(cost) {
            free.iter().for_each(|&(spot, _)| duties[spot] = Duty::Attack(castle as u8));
        }
        Self { marches, greens: battle.castles.iter().map(|castle| castle.site.green).collect(), duties }
    }

    /// How well the man of `kind` who started the turn on `origin` would serve on `spot`.
    #[inline]
    pub(super) fn merit(&self, origin: Spot, kind: Kind, spot: Spot) -> i32 {
        let (castle, turn, step) = match self.duties[origin] {
            Duty::Idle => return 0,
            Duty::Guard(castle) => (usize::from(castle), 2 * TURN, 1),
            Duty::Attack(castle) => (usize::from(castle), TURN, 2),
        };
        let turns = match (self.marches.turns(castle, kind, spot), self.duties[origin]) {
            // On the green itself, a guard can avenge nobody.
            (0, Duty::Guard(_)) => 2,
            (NO_WAY, _) => return -turn * i32::from(NO_WAY),
            (turns, _) => i32::from(turns),
        };
        -turn * turns - step * i32::from(spot.distance(self.greens[castle])) / 2
    }

    /// The turns that the man on `spot` is from his goal. Those in front move first, to clear the way.
    pub(super) fn rank(&self, spot: Spot, kind: Kind) -> i32 {
        -self.merit(spot, kind, spot)
    }
}
