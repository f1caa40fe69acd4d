//! Guessing at what a side does not know, and changing it.

use std::borrow::Cow;

use strata_sdk::geometry::hex::Facing;
use strata_sdk::words::Keyword;
use strata_sdk::{Dice, Seat, Secrets, TwoSides, Viewer};

use crate::craft::{Climb, Craft, Way};
use crate::plot::Contact;
use crate::points::Points;
use crate::ships::ClassId;
use crate::space::SPACE;
use crate::state::Stage;
use crate::{Plot, Side, StarCruiser, State};

impl Secrets for StarCruiser {
    type View = Plot;

    fn view<'a>(&self, state: &'a State, viewer: Viewer) -> Cow<'a, Plot> {
        let mut plot = self.plot(state, Side::viewing(viewer));
        if self.is_over(state) {
            plot.stage = None;
            for contact in &mut plot.contacts {
                *contact = state[contact.name].body.into();
            }
        }
        Cow::Owned(plot)
    }

    fn sample(&self, plot: &Plot, seat: Seat, dice: &mut Dice) -> State {
        let mut state = State {
            standing: plot.standing.clone(),
            stage: plot.stage.unwrap_or(Stage::Upkeep),
            crafts: plot.own.clone(),
            aims: plot.aims.clone(),
            ..State::empty()
        };
        let mut unplaced = plot.fleets[Side::of(seat).enemy()].clone();
        let mut strangers = Vec::new();
        for contact in &plot.contacts {
            state.identified.set(contact.name, contact.class.is_some());
            match (contact.class, contact.launch) {
                (Some(class), _) => {
                    if let Some(place) = unplaced.iter().position(|&other| other == class) {
                        unplaced.remove(place);
                    }
                    state.add(self.guess(&state, contact, class));
                }
                (None, None) => strangers.push(contact),
                (None, Some(_)) => {}
            }
        }

        dice.shuffle(&mut unplaced);
        let fits = |ship: usize, class: usize| {
            self.unlocked(&state, strangers[ship], unplaced[class]).is_some()
        };
        for (ship, class) in pair_off(strangers.len(), &fits).into_iter().zip(unplaced) {
            state.add(self.guess(&state, strangers[ship], class));
        }

        for contact in plot.contacts.iter().filter(|contact| contact.class.is_none()) {
            let Some(launch) = contact.launch else { continue };
            let mut classes: Vec<_> = self.ships.ids().collect();
            classes.retain(|&class| !self.ships[class].is_ship());
            dice.shuffle(&mut classes);
            // Most likely it is a missile that its ship carries, and that would not have run out yet.
            let rank = |&class: &ClassId| {
                (
                    self.unlocked(&state, contact, class).is_some(),
                    self.slot(&state[launch.by], class).is_some(),
                    self.moves(class).is_some_and(|moves| moves > launch.age),
                    self.moves(class).is_none(),
                )
            };
            if let Some(class) = classes.into_iter().max_by_key(rank) {
                state.add(self.guess(&state, contact, class));
            }
        }
        self.note_locks(&mut state);
        state
    }

    fn scramble(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        let (side, enemy) = (Side::of(seat), Side::of(seat).enemy());
        // The seat does not know how far the other side has got, nor what that has found out.
        if state.standing.phase == enemy {
            state.aims.clear();
            state.stage = *dice.pick(Stage::ALL).unwrap_or(&state.stage);
        }
        for craft in state.crafts.iter().filter(|craft| craft.name().side == side) {
            state.identified.set(craft.name(), dice.chance(1, 2));
        }

        let theirs: Vec<Craft> = state.of(enemy).copied().collect();
        let is_stranger = |craft: &&Craft| !state.identified.contains(craft.name());
        let strangers: Vec<Craft> = theirs.iter().filter(is_stranger).copied().collect();
        for craft in &theirs {
            let mut changed = *craft;
            changed.stores = craft.stores.map(|count| dice.below(u32::from(count) + 1) as u8);
            (changed.is_roused, changed.quarry) = (dice.chance(1, 2), None);
            changed.used.points.mp = dice.below(3) as u8;
            if !self.is_locked(state, &craft.body) {
                self.disguise(&mut changed, dice);
            }
            if self.is_locked(state, &changed.body) == self.is_locked(state, &craft.body) {
                state[craft.name()] = changed;
            }
        }

        // Two unknown ships may be each other, and an unknown missile any other kind.
        if let (Some(one), Some(other)) = (dice.pick(&strangers), dice.pick(&strangers)) {
            let remotes: Vec<_> =
                self.ships.ids().filter(|&id| !self.ships[id].is_ship()).collect();
            let recast = |craft: &Craft, class| self.cast(&craft.body.into(), class);
            let changed = match (one.body.is_ship(), other.body.is_ship()) {
                (true, true) => vec![recast(one, other.body.class), recast(other, one.body.class)],
                (true, false) => Vec::new(),
                (false, _) => {
                    dice.pick(&remotes).map(|&class| recast(one, class)).into_iter().collect()
                }
            };
            if changed.iter().all(|craft| !self.is_locked(state, &craft.body)) {
                for craft in changed {
                    state[craft.name()] = craft;
                }
            }
        }
        self.note_locks(state);
    }
}

impl StarCruiser {
    /// `contact` as an undamaged craft of `class`. What it has launched is taken from its first store.
    fn cast(&self, contact: &Contact, class: ClassId) -> Craft {
        let mut craft = Craft::new(&self.ships, contact.name, class, contact.at);
        (craft.body.launch, craft.body.launches) = (contact.launch, contact.launches);
        craft.stores[0] = craft.stores[0].saturating_sub(contact.launches);
        craft
    }

    fn guess(&self, state: &State, contact: &Contact, class: ClassId) -> Craft {
        let craft = self.cast(contact, class);
        match contact.lock {
            Some(body) => Craft { body, is_roused: body.drill > 0, ..craft },
            None => self.unlocked(state, contact, class).unwrap_or(craft),
        }
    }

    /// `contact` as a craft of `class` that escapes a lock, if one could. It faces its enemies if it can.
    fn unlocked(&self, state: &State, contact: &Contact, class: ClassId) -> Option<Craft> {
        let enemies = state.of(contact.name.side.enemy()).map(|enemy| enemy.body.at);
        let nearest = enemies.min_by_key(|&enemy| contact.at.range(enemy)).unwrap_or(contact.at);
        let ahead = contact.at.hex.bearing(nearest.hex);
        let mut craft = self.cast(contact, class);
        let mut postures = [false, true]
            .into_iter()
            .flat_map(|is_still| [0, 1, -1, 2, -2, 3].map(|sides| (is_still, ahead.turned(sides))));
        postures.find_map(|(is_still, facing)| {
            if craft.body.is_ship() {
                (craft.body.is_still, craft.body.facing) = (is_still, Some(facing));
            }
            (!self.is_locked(state, &craft.body)).then_some(craft)
        })
    }

    /// Changes all that SC-11 hides of an unlocked contact, but its class.
    fn disguise(&self, craft: &mut Craft, dice: &mut Dice) {
        let (class, body) = (&self.ships[craft.body.class], &mut craft.body);
        let way = dice.pick(Way::ALL).copied().filter(|way| {
            SPACE.levels().contains(&(body.at.level + way.sign())) && dice.chance(1, 2)
        });
        let paid = Points { mp: 1, mv: 0 };
        body.climb = way.filter(|_| paid != self.climb).map(|way| Climb { way, paid });
        body.is_active = class.active.is_some() && !body.damage.sensors && dice.chance(1, 2);
        if body.is_ship() {
            body.facing = dice.pick(&Facing::ALL).copied();
            body.is_still = dice.chance(1, 2);
            body.screen = dice.below(u32::from(class.screen) + 1) as u8;
            body.damage.hull = dice.below(class.hull.into()) as u8;
            body.damage.power = dice.below(class.power.into()) as u8;
            (body.damage.computer, body.damage.drive) = (dice.chance(1, 4), dice.chance(1, 4));
        }
    }
}

/// For each of `count` classes, a ship of its own that it `fits`, as far as that can be had.
fn pair_off(count: usize, fits: &impl Fn(usize, usize) -> bool) -> Vec<usize> {
    /// Finds a class for `ship`, if need be by finding another for the ship that has it.
    fn seat(
        ship: usize,
        holders: &mut [Option<usize>],
        tried: &mut [bool],
        fits: &impl Fn(usize, usize) -> bool,
    ) -> bool {
        for class in 0..holders.len() {
            if tried[class] || !fits(ship, class) {
                continue;
            }
            tried[class] = true;
            if holders[class].is_none_or(|holder| seat(holder, holders, tried, fits)) {
                holders[class] = Some(ship);
                return true;
            }
        }
        false
    }

    let mut holders = vec![None; count];
    let mut left: Vec<usize> = (0..count).collect();
    left.retain(|&ship| !seat(ship, &mut holders, &mut vec![false; count], fits));
    holders.into_iter().filter_map(|holder| holder.or_else(|| left.pop())).collect()
}
