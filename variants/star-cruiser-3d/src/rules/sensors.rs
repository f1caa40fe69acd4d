//! Aspect, signatures and locks.

use strata_sdk::TwoSides;
use strata_sdk::geometry::hex::{Aspect, Point};

use crate::craft::Body;
use crate::{StarCruiser, State};

/// SC-12: what active sensors add to their own ship's Radiated.
pub(crate) const ACTIVE_GLARE: i32 = 4;
/// SC-13
const ALL_STOP_HUSH: i32 = 3;

impl Body {
    /// SC-5, SC-6
    pub(crate) fn aspect(&self, observer: Point) -> Aspect {
        match (self.facing, self.climb) {
            (Some(facing), None) => self.at.aspect(facing, observer),
            _ => Aspect::Lateral,
        }
    }

    /// SC-13
    pub(crate) fn is_at_all_stop(&self) -> bool {
        self.is_still && !self.is_active
    }
}

impl StarCruiser {
    pub(crate) fn radiated(&self, body: &Body) -> i32 {
        i32::from(self.ships[body.class].radiated) + ACTIVE_GLARE * i32::from(body.is_active)
            - ALL_STOP_HUSH * i32::from(body.is_at_all_stop())
    }

    /// SC-12: the ranges within which `observer` locks `target` by passive sensors, and would by active
    /// ones. A missile has neither.
    pub(crate) fn lock_ranges(&self, observer: &Body, target: &Body) -> [Option<i32>; 2] {
        let class = &self.ships[observer.class];
        let reflected = || self.ships[target.class].reflected.seen(target.aspect(observer.at));
        let active = class.active.filter(|_| !observer.damage.sensors);
        [
            class.passive.map(|passive| (i32::from(passive) + self.radiated(target)).max(0)),
            active.map(|active| (i32::from(active) + reflected()).max(0)),
        ]
    }

    /// SC-12: whether `observer` locks `target`, given a working computer.
    pub(crate) fn locks(&self, observer: &Body, target: &Body) -> bool {
        let [passive, active] = self.lock_ranges(observer, target);
        let reach = passive.max(active.filter(|_| observer.is_active));
        reach.is_some_and(|reach| observer.at.is_within(reach, target.at))
    }

    /// SC-11: whether any enemy of `target` locks it.
    pub(crate) fn is_locked(&self, state: &State, target: &Body) -> bool {
        let mut observers = state.of(target.name.side.enemy()).map(|craft| &craft.body);
        observers.any(|observer| {
            self.locks(observer, target) && !state[observer.master()].body.damage.computer
        })
    }

    /// Lets each side remember the class of all that it has a lock on.
    pub(crate) fn note_locks(&self, state: &mut State) {
        let mut identified = state.identified;
        for body in state.crafts.iter().map(|craft| &craft.body) {
            identified
                .set(body.name, identified.contains(body.name) || self.is_locked(state, body));
        }
        state.identified = identified;
    }
}
