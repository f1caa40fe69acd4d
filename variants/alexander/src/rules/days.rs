//! The end of one side's day, the start of the other's, and the end of the game: AL-2, AL-3 and AL-7.

use std::cmp::Ordering;

use strata_sdk::{Event, Outcome, TwoSides};

use super::Turn;
use crate::contacts::{Contact, MEMORY, Seen};
use crate::holdings::Post;
use crate::kinds::Kind;
use crate::piece::{Exposure, Task, Today};
use crate::side::Side;
use crate::{Alexander, State, View};

/// AL-7.
pub(crate) const DAYS_WITHOUT_A_CITY: u8 = 10;

impl Alexander {
    pub(crate) fn judge(&self, state: &State) -> Option<Outcome> {
        let is_beaten = |view: &View| {
            let has_army = || view.forces.of_kind(Kind::Army).len() > 0;
            view.cities.is_empty() && (view.homeless >= DAYS_WITHOUT_A_CITY || !has_army())
        };
        let (red, blue) = (&state.views[Side::Red], &state.views[Side::Blue]);
        let (lead, reason) = match (is_beaten(red), is_beaten(blue)) {
            (true, true) => (Ordering::Equal, "both sides are ruined"),
            (false, false) if state.day() <= self.options.day_limit => return None,
            (false, false) if red.cities.len() == blue.cities.len() => {
                (Ordering::Equal, "as many cities at the day limit")
            }
            (false, false) => {
                (red.cities.len().cmp(&blue.cities.len()), "more cities at the day limit")
            }
            (red, blue) => (blue.cmp(&red), "conquest"),
        };
        let winner = if lead.is_gt() { Side::Red } else { Side::Blue };
        Some(Outcome::new(lead.is_ne().then(|| winner.seat()), reason))
    }
}

impl Turn<'_> {
    pub(super) fn end_day(&mut self) {
        self.proceed(true);
        self.fire_at_will();
        self.burn_idle_fuel();
        let view = self.view_mut();
        view.homeless = if view.cities.is_empty() { view.homeless + 1 } else { 0 };
        self.report();
        let (side, day) = (self.side, self.state.day());
        self.log.announce(|| Event::new(format!("Day {day} ends")));

        let day = day + u16::from(side == Side::Blue);
        self.side = side.enemy();
        self.state.set_time(day, self.side);
        if self.game.judge(self.state).is_none() {
            self.log.open_day(self.side, day);
            self.dawn();
        }
    }

    pub(super) fn dawn(&mut self) {
        self.work();
        for id in self.own().ids() {
            if self.own()[id].exposure != Exposure::default() {
                self.edit(self.side, id, |forces| forces[id].exposure = Exposure::default());
            }
            self.own_mut()[id].today = Today::default();
        }
        self.settle();
        for post in self.view_mut().posts.values_mut() {
            if let Post::Battery(battery) = post {
                battery.has_fired = false;
            }
        }
        self.repair();
        self.produce();
        self.review_contacts();
        self.load_waiting();
    }

    /// A ship that was left on sentry to mend asks for orders once it is whole.
    fn repair(&mut self) {
        for id in self.own().ids() {
            let piece = &self.own()[id];
            let whole = self.game.specs[piece.kind].hits;
            if piece.hits < whole && self.view().has_city(piece.at) {
                let piece = &mut self.own_mut()[id];
                piece.hits += 1;
                if piece.hits == whole && piece.task() == Some(Task::Sentry) {
                    piece.order = None;
                }
            }
        }
    }

    /// Old marks and reports fade, and enemies that have come overnight stop the orders beside them.
    fn review_contacts(&mut self) {
        let day = self.state.day();
        self.view_mut().reports.retain(|report| day <= report.day + MEMORY);
        for (spot, layer, contact) in self.view().contacts.iter().collect::<Vec<_>>() {
            let kept = match contact.seen {
                Seen::Newly => {
                    self.alert(spot);
                    Some(Contact { seen: Seen::Now, ..contact })
                }
                Seen::On(then) if day > then + MEMORY => None,
                Seen::On(then) if day > then + 1 && self.view().chart.is_in_sight(spot) => None,
                _ => continue,
            };
            self.view_mut().contacts.set(spot, layer, kept);
        }
    }
}
