//! The end of one side's day and the start of the next one's: AL-2, AL-3 and AL-44.

use strata_sdk::{Event, Seats};

use super::Turn;
use crate::contacts::{Contact, MEMORY, Seen};
use crate::holdings::Post;
use crate::piece::{Exposure, Task, Today};
use crate::side::Side;

impl Turn<'_> {
    pub(super) fn end_day(&mut self) {
        self.proceed(true);
        self.fire_at_will();
        self.burn_idle_fuel();
        self.catch_up();
        let view = self.view_mut();
        view.homeless = if view.cities.is_empty() { view.homeless + 1 } else { 0 };
        self.report();
        let day = self.state.day();
        self.log.announce(|| Event::new(format!("Day {day} ends")));
        self.knock_out();
        self.pass_turn();
    }

    /// AL-2. The chance is the part of a round that the side plays after Red, so on average none is behind.
    fn catch_up(&mut self) {
        let (behind, sides) = (self.side as u32, self.game.sides() as u32);
        let is_due = self.game.options.catch_up && self.state.day() == 1 && behind > 0;
        let is_building = || self.view().cities.values().any(|city| city.product().is_some());
        if !is_due || !is_building() || !self.dice.chance(behind, sides) {
            return;
        }
        let specs = &self.game.specs;
        for city in self.state.views[self.side].cities.values_mut() {
            if let Some(kind) = city.product() {
                city.done = specs[kind].days.min(city.done + 1);
            }
        }
        self.log.tell(self.side, || Event::new("Your cities catch up by a day's work"));
    }

    /// To the next side that is not out.
    pub(super) fn pass_turn(&mut self) {
        let playing = self.state.sides().map(Side::seat).collect::<Seats>() - self.state.out();
        let mut turn = strata_sdk::Turn { seat: self.side.seat(), round: self.state.day().into() };
        turn.pass_among(playing);
        let day = turn.round as u16;
        self.side = Side::of(turn.seat);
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
