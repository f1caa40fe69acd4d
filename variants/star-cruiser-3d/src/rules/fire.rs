//! Rolling shots that have been assigned.

use strata_sdk::{Dice, TwoSides};

use super::{Harm, Odds, d10, stops};
use crate::action::{Aim, Gun};
use crate::craft::Body;
use crate::ships::Store;
use crate::state::Gone;
use crate::tally::Feat;
use crate::{StarCruiser, State};

/// The shots of one craft at another, and what came of them.
#[derive(Debug)]
pub(crate) struct Volley {
    /// Both as they were before any shot of the step.
    pub(crate) by: Body,
    pub(crate) at: Body,
    pub(crate) odds: Odds,
    /// The roll of each shot.
    pub(crate) rolls: Vec<u8>,
    /// Each roll against the screen and against the armour, and whether that stopped the hit.
    pub(crate) screen: Vec<(u8, bool)>,
    pub(crate) armour: Vec<(u8, bool)>,
    /// Each point of damage, with its roll.
    pub(crate) harms: Vec<(u8, Harm)>,
    /// Whether other shots of the step had finished the target before these were rolled.
    pub(crate) is_overkill: bool,
}

impl Volley {
    pub(crate) fn hits(&self) -> usize {
        self.rolls.iter().filter(|&&roll| roll >= self.odds.need()).count()
    }
}

impl StarCruiser {
    /// Rolls `aims` as if at one instant (SC-14), and then removes what is lost or spent.
    pub(super) fn fire(&self, state: &mut State, aims: &[Aim], dice: &mut Dice) -> Vec<Volley> {
        let before = state.clone();
        let mut volleys: Vec<Volley> = Vec::new();
        for (index, first) in aims.iter().enumerate() {
            let is_together = |aim: &&Aim| (aim.by, aim.at) == (first.by, first.at);
            if aims[..index].iter().any(|aim| is_together(&aim)) {
                continue;
            }
            let (by, at) = (before[first.by].body, before[first.at].body);
            let (rolls, screen, armour, harms) = Default::default();
            let is_overkill = self.is_lost(&state[at.name].body);
            let mut volley = Volley {
                by,
                at,
                odds: self.odds(&by, &at),
                rolls,
                screen,
                armour,
                harms,
                is_overkill,
            };
            for aim in aims.iter().filter(is_together) {
                self.discharge(state, *aim);
                let attack = self.attack(&by, aim.gun).unwrap_or_default();
                let earlier_hits = volley.hits();
                for _ in 0..attack.shots {
                    self.shoot(state, &mut volley, attack.damage, dice);
                }
                if let Some(arm) = self.arm(&by, aim.gun) {
                    let tally = &mut state.tallies[by.name.side];
                    tally.count(Feat::Shot(arm), attack.shots.into());
                    tally.count(Feat::Hit(arm), volley.hits() - earlier_hits);
                }
            }
            state.tallies[by.name.side].count(Feat::Damage, volley.harms.len());
            // SC-20
            state[at.name].is_roused |= self.ships[at.class].is_alien;
            volleys.push(volley);
        }

        for body in before.crafts.iter().map(|craft| &craft.body) {
            let is_hit = |volley: &Volley| volley.at.name == body.name && volley.hits() > 0;
            let has_burst = aims.iter().any(|aim| aim.by == body.name);
            if self.ships[body.class].is_missile() && volleys.iter().any(is_hit) && !has_burst {
                state.tallies[body.name.side.enemy()].count(Feat::Interception, 1);
            }
        }

        for volley in &volleys {
            if !volley.by.is_ship() {
                state.remove(volley.by.name);
            }
            // SC-15
            if !volley.at.is_ship() && volley.hits() > 0 {
                state.remove(volley.at.name);
            }
            if state.craft(volley.at.name).is_some_and(|target| self.is_lost(&target.body)) {
                self.write_off(state, &volley.at);
            }
        }
        volleys
    }

    /// The weapon or the class of missile that `gun` is.
    fn arm(&self, by: &Body, gun: Gun) -> Option<Store> {
        match gun {
            Gun::Mount(mount) => {
                let found = self.ships[by.class].mounts.iter().find(|(other, _)| *other == mount);
                found.map(|&(_, weapon)| Store::Weapon(weapon))
            }
            Gun::Stored(weapon) => Some(Store::Weapon(weapon)),
            Gun::Warhead => Some(Store::Remote(by.class)),
        }
    }

    fn discharge(&self, state: &mut State, aim: Aim) {
        let craft = &mut state[aim.by];
        match aim.gun {
            Gun::Mount(mount) => craft.used.mounts.set(mount, true),
            Gun::Stored(weapon) => {
                if let Some(slot) = self.slot_of(craft, Store::Weapon(weapon)) {
                    craft.stores[slot] = craft.stores[slot].saturating_sub(1);
                }
            }
            Gun::Warhead => {}
        }
    }

    /// SC-15, SC-16
    fn shoot(&self, state: &mut State, volley: &mut Volley, damage: u8, dice: &mut Dice) {
        let (roll, target) = (d10(dice), &mut state[volley.at.name]);
        volley.rolls.push(roll);
        if roll < volley.odds.need() || !target.body.is_ship() || self.is_lost(&target.body) {
            return;
        }
        let mut is_stopped_by = |rating: u8, rolls: &mut Vec<(u8, bool)>| {
            let roll = (rating > 0).then(|| d10(dice)).map(|roll| (roll, roll <= stops(rating)));
            rolls.extend(roll);
            roll.is_some_and(|(_, is_stopped)| is_stopped)
        };
        // A hit on the computer or the drive kills the screen only once the step is over.
        if is_stopped_by(target.body.screen.min(volley.at.live_screen()), &mut volley.screen) {
            target.body.screen -= 1;
        } else if !is_stopped_by(self.ships[target.body.class].armour, &mut volley.armour) {
            for _ in 0..damage {
                if !self.is_lost(&target.body) {
                    volley.harms.push(self.wound(target, dice));
                }
            }
        }
    }

    fn write_off(&self, state: &mut State, &Body { name, class, at, .. }: &Body) {
        state.remove(name);
        state.standing.gone.push(Gone { name, class, at, has_arrived: false });
        if self.scenario.losses_score {
            state.standing.scores[name.side.enemy()] += u32::from(self.ships[class].points);
        }
    }
}
