//! Carrying out legal actions, through the steps of a phase (SC-9).

use strata_sdk::{Dice, TwoSides};

use super::Observer;
use crate::action::{Aim, Deed, Order};
use crate::craft::Used;
use crate::name::Name;
use crate::ships::Store;
use crate::state::Stage;
use crate::tally::Feat;
use crate::{Plot, Side, StarCruiser, State};

impl StarCruiser {
    pub(crate) fn play(
        &self,
        state: &mut State,
        deed: Deed,
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) {
        match deed {
            Deed::Order(name, order) => self.obey(state, name, order, observer),
            Deed::Engage => {
                observer.engaged(state.standing.phase);
                self.engage(state, dice, observer);
            }
            Deed::End => {
                if state.stage != Stage::Fire {
                    self.engage(state, dice, observer);
                }
                self.close(state, dice, observer);
            }
        }
    }

    /// The aims that an order to fire stands for.
    pub(crate) fn aims_of(&self, plot: &Plot, by: Name, order: Order) -> Vec<Aim> {
        let (Order::Fire { gun, at }, Some(craft)) = (order, plot.craft(by)) else {
            return Vec::new();
        };
        let is_reached =
            |gun| plot.contact(at).is_some_and(|target| craft.body.reaches(gun, target.at));
        let all = self.free_guns(plot, craft).filter(|&gun| is_reached(gun)).map(|(gun, _)| gun);
        let guns = gun.map_or_else(|| all.collect(), |gun| vec![gun]);
        guns.into_iter().map(|gun| Aim { by, gun, at }).collect()
    }

    fn obey(&self, state: &mut State, name: Name, order: Order, observer: &mut impl Observer) {
        let plot = |state: &State| self.plot(state, Some(name.side));
        observer.ordered(name, order);
        if state.stage == Stage::Upkeep && !matches!(order, Order::Sensors { .. }) {
            state.stage = Stage::Movement;
        }
        match order {
            Order::Sensors { active } => {
                let craft = &mut state[name];
                (craft.body.is_active, craft.used.switch) = (active, true);
            }
            Order::Move { to, facing } => {
                let craft = &mut state[name];
                craft.follow(self.course(&craft.body, to, facing));
                craft.quarry = None;
            }
            Order::Climb(way) => {
                self.pay_towards(&mut state[name], way);
                state[name].quarry = None;
            }
            Order::Level => state[name].body.climb = None,
            Order::Launch { class, errand } => {
                let remote = self.launched(&plot(state), &state[name].body, class);
                let slot = self.slot(&state[name], class);
                let (remote, slot) = remote.zip(slot).expect("the launch is legal");
                let ship = &mut state[name];
                ship.stores[slot] -= 1;
                ship.body.launches = ship.body.launches.saturating_add(1);
                state.add(remote);
                state.tallies[name.side].count(Feat::Launch(Store::Remote(class)), 1);
                if let Some(errand) = errand {
                    self.settle(state, observer);
                    return self.obey(state, remote.name(), errand.into(), observer);
                }
            }
            Order::Home(quarry) => {
                let quarry = *plot(state).contact(quarry).expect("the order is legal");
                self.home(&mut state[name], &quarry);
            }
            Order::Fire { .. } => {
                let aims = self.aims_of(&plot(state), name, order);
                state.aims.extend(aims);
            }
            Order::Hold => state[name].used.hold = true,
        }
        self.settle(state, observer);
    }

    /// Missiles that were left to home do so, and then the other side's point defence fires.
    fn engage(&self, state: &mut State, dice: &mut Dice, observer: &mut impl Observer) {
        let side = state.standing.phase;
        for craft in self.after_homing(&self.plot(state, Some(side))).own {
            state[craft.name()] = craft;
        }
        self.settle(state, observer);
        state.stage = Stage::Fire;
        let aims = self.point_defence(&self.plot(state, Some(side.enemy())));
        self.exchange(state, &aims, dice, observer);
    }

    fn close(&self, state: &mut State, dice: &mut Dice, observer: &mut impl Observer) {
        let side = state.standing.phase;
        let plans = [side, side.enemy()].map(|side| self.fire_plan(&self.plot(state, Some(side))));
        state.aims.clear();
        self.exchange(state, &plans.concat(), dice, observer);

        let mut spent = Vec::new();
        for craft in &mut state.crafts {
            let used = std::mem::take::<Used>(&mut craft.used);
            if craft.name().side != side {
                continue;
            }
            match &mut craft.body.launch {
                Some(launch) => launch.age = launch.age.saturating_add(1),
                // SC-13
                None => craft.body.is_still = used.points.mp == 0,
            }
            spent.extend((self.moves_left(&craft.body) == Some(0)).then(|| craft.name()));
        }
        for missile in spent {
            state.remove(missile);
        }

        // A side with nothing left has nothing to decide.
        loop {
            let held = self.score(state);
            self.settle(state, observer);
            observer.scored(state, &held);
            if !self.is_over(state) {
                let standing = &mut state.standing;
                standing.turn += u32::from(standing.phase == Side::Native);
                standing.phase = standing.phase.enemy();
            }
            if self.is_over(state) || state.of(state.standing.phase).next().is_some() {
                break;
            }
        }
        observer.ended();
        state.stage = Stage::Upkeep;
        if !self.is_over(state) {
            for repair in self.upkeep(state, dice) {
                observer.repaired(&repair);
            }
            self.settle(state, observer);
        }
    }

    fn exchange(
        &self,
        state: &mut State,
        aims: &[Aim],
        dice: &mut Dice,
        observer: &mut impl Observer,
    ) {
        if !aims.is_empty() {
            observer.fired(&self.fire(state, aims, dice));
            self.settle(state, observer);
        }
    }

    /// Works the locks out again (SC-11), and tells everyone what they can see has changed.
    fn settle(&self, state: &mut State, observer: &mut impl Observer) {
        self.note_locks(state);
        observer.changed(state);
    }
}
