//! What the enemy's next turn would cost a side, when each man can take or avenge only once.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use strata_sdk::TwoSides;

use super::bearing::PRICELESS;
use super::cover::Cover;
use super::party::Party;
use crate::board::Spot;
use crate::men::{Army, Kind};
use crate::rules::Battle;
use crate::side::Side;

/// In hundredths, what a man stands to lose whose attackers all have other men to take.
const SPARE: i32 = 25;
/// In hundredths, how much less a reprisal counts if every avenger may be taken first.
const SHAKY: i32 = 33;

/// What it costs `side` to lose a man of `kind`.
#[inline]
fn price(battle: &Battle, side: Side, kind: Kind) -> i32 {
    match kind {
        Kind::King if battle.royal(side, Army::Prince).is_none() => PRICELESS,
        Kind::Prince if battle.royal(side, Army::King).is_none() => PRICELESS,
        kind => usual_price(kind),
    }
}

/// Tuned by self-play. The king is slow, and so worth no more than a knight while the prince lives.
#[inline]
pub(super) fn usual_price(kind: Kind) -> i32 {
    [180, 450, 180, 180, 100, 100, 60, 135][kind as usize]
}

/// The order in which men are sent to take. An archer is first, since he stays out of reach.
const EXPENDABLE: [Kind; 8] = [
    Kind::Archer,
    Kind::Squire,
    Kind::Pikeman,
    Kind::Axeman,
    Kind::Knight,
    Kind::Duke,
    Kind::King,
    Kind::Prince,
];

/// One side under the other's attack.
pub(super) struct Exchanges<'a> {
    pub(super) battle: &'a Battle,
    pub(super) side: Side,
    pub(super) own: &'a Cover,
    pub(super) enemy: &'a Cover,
}

/// How the enemy's captures would go.
#[derive(Default)]
pub(super) struct Toll {
    pub(super) loss: i32,
    /// The part of the loss that falls on unspent men.
    pub(super) avoidable: i32,
    /// The men whom he could take, whether or not it would pay.
    pub(super) exposed: Party,
}

#[derive(Clone, Copy)]
struct Target {
    number: u8,
    attackers: Party,
}

struct Blow {
    gain: i32,
    captor: Party,
    avenger: Party,
}

impl Exchanges<'_> {
    /// Lets the enemy take the dearest men first.
    pub(super) fn toll(&self) -> Toll {
        let mut targets = ArrayVec::<Target, 128>::new();
        let mut toll = Toll::default();
        for number in self.own.everyone() {
            let (spot, man) = self.own.post(number);
            let attackers = able(self.enemy, self.enemy.on(spot), man.kind);
            if !attackers.is_empty() {
                targets.push(Target { number, attackers });
            }
        }
        self.open_lines(&mut targets);
        for target in &targets {
            toll.exposed |= Party::of(target.number);
        }
        targets.sort_unstable_by_key(|target| {
            let (spot, man) = self.own.post(target.number);
            let is_guarded = !self.own.on(spot).is_empty();
            (Reverse(price(self.battle, self.side, man.kind) - 100 * i32::from(is_guarded)), spot)
        });

        let (mut captors, mut engaged) = (Party::NOBODY, Party::NOBODY);
        for &Target { number, attackers } in &targets {
            let (spot, man) = self.own.post(number);
            let (guards, free) = (self.own.on(spot) - engaged, attackers - captors);
            let loss = if free.is_empty() {
                // The enemy may share out his men otherwise.
                self.blow(spot, man.kind, attackers, guards, toll.exposed).gain * SPARE / 100
            } else {
                let blow = self.blow(spot, man.kind, free, guards, toll.exposed);
                if blow.gain > 0 {
                    captors |= blow.captor;
                    engaged |= blow.avenger | Party::of(number);
                }
                blow.gain
            };
            toll.loss += loss;
            toll.avoidable += if man.is_spent { 0 } else { loss };
        }
        // FE-8
        let mut royals = targets.iter().filter(|target| {
            matches!(self.own.post(target.number).1.kind, Kind::King | Kind::Prince)
        });
        if let (Some(one), Some(other)) = (royals.next(), royals.next())
            && (one.attackers | other.attackers).len() > 1
        {
            toll.loss += PRICELESS;
        }
        toll
    }

    /// What a man of `kind` would stand to lose on `spot`, if `absent` could not avenge him.
    #[inline]
    pub(super) fn risk(&self, spot: Spot, kind: Kind, absent: Party) -> i32 {
        let attackers = able(self.enemy, self.enemy.on(spot), kind);
        if attackers.is_empty() {
            return 0;
        }
        self.blow(spot, kind, attackers, self.own.on(spot) - absent, Party::NOBODY).gain
    }

    /// Adds the men whom an arrow would uncover, by removing the one in front of them.
    fn open_lines(&self, targets: &mut ArrayVec<Target, 128>) {
        let archers = self.enemy.all(Kind::Archer);
        for index in 0..targets.len() {
            let screen = self.own.post(targets[index].number).0;
            let bearing = self.enemy.on(screen);
            if (targets[index].attackers & bearing & archers).is_empty() {
                continue;
            }
            for attacker in bearing - archers {
                let (from, man) = self.enemy.post(attacker);
                let Some((way, steps)) = from.line_to(screen) else { continue };
                let mut beyond = self.battle.terrain.line(from, way, man.kind).skip(steps.into());
                let uncovered = beyond.find_map(|spot| self.own.number(spot));
                let Some(number) =
                    uncovered.filter(|&number| man.kind.can_take(self.own.post(number).1.kind))
                else {
                    continue;
                };
                match targets.iter_mut().find(|target| target.number == number) {
                    Some(target) => target.attackers |= Party::of(attacker),
                    None => targets.push(Target { number, attackers: Party::of(attacker) }),
                }
            }
        }
    }

    /// The best way for `attackers` to take a man of `kind` on `spot`.
    fn blow(
        &self,
        spot: Spot,
        kind: Kind,
        attackers: Party,
        guards: Party,
        exposed: Party,
    ) -> Blow {
        let prize = price(self.battle, self.side, kind);
        let prince = attackers & self.enemy.all(Kind::Prince);
        let (captor, captors_kind) = cheapest(self.enemy, attackers);
        if captors_kind == Kind::Archer || guards.is_empty() {
            return Blow { gain: prize, captor, avenger: Party::NOBODY };
        }
        if !prince.is_empty() && (guards & self.own.riders()).is_empty() {
            return Blow { gain: prize, captor: prince, avenger: Party::NOBODY };
        }
        let guards = able(self.own, guards, captors_kind);
        let (avenger, avengers_kind) = cheapest(self.own, guards);
        // In hundredths, the chance that the avenger falls in his turn: the enemy can bring up more men.
        let backing = match self.enemy.on(spot).len() - guards.len() {
            ..0 => 50,
            0 => 60,
            1.. => 80,
        };
        let stake = price(self.battle, self.side.enemy(), captors_kind);
        let forfeit = match avengers_kind {
            Kind::Archer => 0,
            kind => price(self.battle, self.side, kind) * backing / 100,
        };
        let mut reprisal = if stake >= PRICELESS { stake } else { (stake - forfeit).max(0) };
        if (guards - exposed).is_empty() {
            reprisal -= reprisal * SHAKY / 100;
        }
        let gain = if prize >= PRICELESS { prize } else { (prize - reprisal).max(0) };
        Blow { gain, captor, avenger }
    }
}

/// FE-14: those of `party` who may take a man of `kind`.
#[inline]
fn able(cover: &Cover, party: Party, kind: Kind) -> Party {
    if kind == Kind::Prince { party & cover.riders() } else { party }
}

#[inline]
fn cheapest(cover: &Cover, party: Party) -> (Party, Kind) {
    let first = |kind| Some((Party::of((party & cover.all(kind)).first()?), kind));
    EXPENDABLE.into_iter().find_map(first).expect("the party has a man")
}
