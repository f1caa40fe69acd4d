//! How near a castle is to falling, given which of its guards can be relied on.

use super::exchanges::Exchanges;
use super::judgement::stakes;
use super::party::Party;
use crate::men::{Army, Kind};
use crate::site::Site;

/// What it costs a side that the enemy is at, or bears on, the green of one of its castles. The
/// `exposed` guards may be taken in the very turn in which they are needed.
pub(super) fn danger(exchanges: &Exchanges<'_>, army: Army, exposed: Party) -> i32 {
    let Exchanges { battle, side, own, enemy } = *exchanges;
    let Some(Site { keep, green }) = battle.castle(side, army) else { return 0 };
    let intruder = battle.man(green).filter(|man| man.side != side);
    let mut stormers = enemy.on(green) - enemy.all(Kind::Archer);
    if battle.man(green).is_some_and(|man| man.side == side && man.kind == Kind::Prince) {
        stormers = stormers & enemy.riders();
    }
    let may_enter = |kind: Kind| {
        battle.terrain.plot(keep).holds(kind).is_ok()
            && battle.man(keep).is_none_or(|man| kind.can_take(man.kind))
    };
    let is_at_the_gate = intruder.is_some_and(|man| may_enter(man.kind));
    if !is_at_the_gate && !stormers.into_iter().any(|number| may_enter(enemy.post(number).1.kind)) {
        return 0;
    }

    let (stakes, is_enemys_move) = (stakes(battle, side, army), side == battle.turn.side);
    let guards = own.on(green);
    let is_prince = intruder.is_some_and(|man| man.kind == Kind::Prince);
    let avengers = if is_prince { guards & own.riders() } else { guards };
    if is_at_the_gate && (is_enemys_move || avengers.is_empty()) {
        return if is_enemys_move { stakes } else { stakes * 3 / 4 };
    }

    // In hundredths of a man.
    let strength = |guards: Party| -> i32 {
        let of = |number| {
            let (spot, man) = own.post(number);
            let strength = match man.kind {
                // He shoots one man a turn, and no more can come.
                Kind::Archer => 150,
                Kind::Squire => 100,
                // A man can be put in his way.
                _ if spot.distance(green) > 1 => 85,
                _ => 100,
            };
            if (exposed & Party::of(number)).is_empty() { strength } else { strength * 2 / 5 }
        };
        guards.into_iter().map(of).sum()
    };
    let odds = |storming: i32, guards| 100 * storming / (strength(guards) + 25);
    let mut worst = odds(100 * stormers.len() + if intruder.is_some() { 140 } else { 0 }, avengers);
    if !(stormers & enemy.all(Kind::Prince)).is_empty() {
        worst = worst.max(odds(100, guards & own.riders()));
    }
    // In thousandths of the stakes. It grows with the square of the odds, and most for one's own castle.
    let most = if is_enemys_move { 400 } else { 110 };
    let share = (worst.min(2_000).pow(2) / 100 * 13 / 100).min(most);
    let stakes = if army == Army::King { 4_000 } else { stakes.min(4_000) * 3 / 4 };
    stakes * share / 1_000
}
