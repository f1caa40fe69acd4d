//! What each man is for in this turn: to guard a green of his own, or to march on the enemy's.

use strata_sdk::TwoSides;

use super::judgement::stakes;
use super::marches::Marches;
use crate::board::{Layer, Spot};
use crate::men::{Army, Kind, Man};
use crate::rules::Battle;
use crate::side::Side;

/// What it is worth to be a turn nearer the goal, against 100 for a pikeman.
const TURN: i32 = 8;
/// An enemy this many turns from a green has to be matched by a guard.
const NEAR: u8 = 2;
/// With less than this at stake, a duke's castle is not worth going out of the way for.
const POOR_CASTLE: i32 = 800;

/// How a commander shares his men between attack and defence.
pub(super) struct Tactics {
    attack: Pull,
    guard: Pull,
    /// Against this many men or fewer, the prince joins the attack.
    thinned: usize,
    kings_watch: Watch,
    dukes_watch: Watch,
}

impl Tactics {
    pub(super) const STEADY: Self = Self {
        attack: Pull { turn: TURN, four_cells: 4 },
        guard: Pull { turn: 2 * TURN, four_cells: 2 },
        thinned: 23,
        kings_watch: Watch { matched: 100, enemies_per_guard: 20 },
        dukes_watch: Watch { matched: 100, enemies_per_guard: 14 },
    };
    /// Tuned by self-play, together with the weights of `FullJudge`.
    pub(super) const BOLD: Self = Self {
        attack: Pull { turn: 10, four_cells: 10 },
        guard: Pull { turn: 19, four_cells: 3 },
        thinned: 10,
        kings_watch: Watch { matched: 25, enemies_per_guard: 100 },
        dukes_watch: Watch { matched: 65, enemies_per_guard: 11 },
    };
}

/// What it is worth to be nearer to a green.
struct Pull {
    turn: i32,
    four_cells: i32,
}

/// How many guards a castle gets.
struct Watch {
    /// In hundredths, how many for each enemy who is [`NEAR`].
    matched: usize,
    /// One more for each so many of the enemy, wherever they are.
    enemies_per_guard: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Duty {
    /// Each has the number of a castle in the battle's list.
    Guard(u8),
    Attack(u8),
    /// In a puzzle with no castle to take, he closes in on this cell.
    Hunt(Spot),
}

pub(super) struct Duties<'a> {
    marches: &'a Marches,
    tactics: &'a Tactics,
    greens: Vec<Spot>,
    /// By the cell on which the man starts the turn.
    orders: Layer<Option<Duty>>,
}

impl<'a> Duties<'a> {
    pub(super) fn assign(battle: &Battle, marches: &'a Marches, tactics: &'a Tactics) -> Self {
        let (side, greens) =
            (battle.turn.side, battle.castles.iter().map(|castle| castle.site.green).collect());
        let mut duties =
            Self { marches, tactics, greens, orders: Layer::filled(battle.map.size, None) };
        let mut free: Vec<(Spot, Man)> = battle.men(side).collect();
        for army in Army::WITH_CASTLES {
            duties.post_guards(battle, army, &mut free);
        }
        let quarry = Army::ALL.into_iter().find_map(|army| battle.royal(side.enemy(), army));
        let duty = duties.goal(battle, &free).map(Duty::Attack).or(quarry.map(Duty::Hunt));
        for (spot, _) in free {
            duties.orders[spot] = duty;
        }
        duties
    }

    /// Takes the guards of a castle from among the `free` men.
    fn post_guards(&mut self, battle: &Battle, army: Army, free: &mut Vec<(Spot, Man)>) {
        let side = battle.turn.side;
        let Some(castle) = number(battle, side, army).filter(|_| stakes(battle, side, army) > 0)
        else {
            return;
        };
        let distance = |&(spot, man): &(Spot, Man)| self.marches.turns(castle, man.kind, spot);
        let [own, enemies] = [side, side.enemy()].map(|side| battle.men(side).count());
        let near = battle.men(side.enemy()).filter(|enemy| distance(enemy) <= NEAR).count();
        // The king is too slow to send out, and the prince too dear while the enemy is many.
        let stays_home = |man: Man| {
            army == Army::King
                && (man.kind == Kind::King
                    || man.kind == Kind::Prince && enemies > self.tactics.thinned)
        };
        let royals = free.iter().filter(|(_, man)| stays_home(*man)).count();
        let Tactics { kings_watch, dukes_watch, .. } = self.tactics;
        let watch = if army == Army::King { kings_watch } else { dukes_watch };
        let (matched, standing) = (near * watch.matched / 100, enemies / watch.enemies_per_guard);
        let wanted = match army {
            Army::King => royals.max(matched + 1) + standing,
            _ => (matched + standing).min(own / 2),
        };
        // Of those equally near, knights are of more use elsewhere.
        free.sort_by_key(|post @ &(spot, man)| {
            (
                !stays_home(man),
                distance(post),
                man.kind == Kind::Knight,
                spot.distance(self.greens[usize::from(castle)]),
            )
        });
        for (spot, _) in free.drain(..wanted.min(free.len())) {
            self.orders[spot] = Some(Duty::Guard(castle));
        }
    }

    /// The army keeps together, and goes for whichever castle is nearer and less well guarded.
    fn goal(&self, battle: &Battle, army: &[(Spot, Man)]) -> Option<u8> {
        let enemy = battle.turn.side.enemy();
        let cost = |&(castle, owner): &(u8, Army)| {
            let turns = |(spot, man): (Spot, Man)| {
                usize::from(self.marches.turns(castle, man.kind, spot).min(12))
            };
            let march = army.iter().copied().map(turns).sum::<usize>() * 10 / army.len().max(1);
            let guards = battle.men(enemy).filter(|&guard| turns(guard) <= 1).count();
            march + 2 * guards + if stakes(battle, enemy, owner) < POOR_CASTLE { 40 } else { 0 }
        };
        let goals = Army::WITH_CASTLES
            .into_iter()
            .filter_map(|owner| Some((number(battle, enemy, owner)?, owner)));
        goals.min_by_key(cost).map(|(castle, _)| castle)
    }

    /// How well the man of `kind` who started the turn on `origin` would serve on `spot`.
    #[inline]
    pub(super) fn merit(&self, origin: Spot, kind: Kind, spot: Spot) -> i32 {
        let turns = |castle| i32::from(self.marches.turns(castle, kind, spot));
        let steps = |castle: u8| i32::from(spot.distance(self.greens[usize::from(castle)]));
        let Tactics { attack, guard, .. } = self.tactics;
        let pulled =
            |pull: &Pull, castle| -pull.turn * turns(castle) - pull.four_cells * steps(castle) / 4;
        match self.orders[origin] {
            // On the green itself, a guard can avenge nobody.
            Some(Duty::Guard(castle)) if turns(castle) == 0 => -2 * guard.turn,
            Some(Duty::Guard(castle)) => pulled(guard, castle),
            Some(Duty::Attack(castle)) => pulled(attack, castle),
            Some(Duty::Hunt(quarry)) => -i32::from(spot.distance(quarry)),
            None => 0,
        }
    }

    /// What it would be worth to the attack to have the bridge on `bridge` back.
    pub(super) fn need_of(&self, battle: &Battle, bridge: Spot) -> i32 {
        let attackers = || {
            battle.men(battle.turn.side).filter_map(|(spot, man)| match self.orders[spot]? {
                Duty::Attack(castle) => Some((castle, man.kind, spot)),
                _ => None,
            })
        };
        // New marches are costly, and of no use if the way round is short.
        if attackers()
            .next()
            .is_none_or(|(castle, ..)| self.marches.detour(battle, castle, bridge) < 3)
        {
            return 0;
        }
        let restored = Marches::with_bridge(battle, bridge);
        let saving = |(castle, kind, spot)| {
            self.marches
                .turns(castle, kind, spot)
                .saturating_sub(restored.turns(castle, kind, spot))
        };
        attackers().map(|attacker| TURN * i32::from(saving(attacker))).sum()
    }
}

/// The place of an army's castle in the battle's list.
fn number(battle: &Battle, side: Side, army: Army) -> Option<u8> {
    battle
        .castles
        .iter()
        .position(|castle| castle.owner == Some((side, army)))
        .map(|index| index as u8)
}
