//! When a side is beaten, what becomes of it, and how the game ends: AL-7, AL-47 and AL-48.

use strata_sdk::words::Keyword;
use strata_sdk::{Event, Outcome};

use super::Turn;
use crate::forces::Forces;
use crate::kinds::Kind;
use crate::side::Side;
use crate::specs::Specs;
use crate::{Alexander, State, View};

/// AL-7.
pub(crate) const DAYS_WITHOUT_A_CITY: u8 = 10;

impl View {
    /// AL-7. A side that is out has nothing, so it stays beaten.
    pub(crate) fn is_beaten(&self) -> bool {
        let has_army = || self.forces.of_kind(Kind::Army).len() > 0;
        self.cities.is_empty() && (self.homeless >= DAYS_WITHOUT_A_CITY || !has_army())
    }
}

impl Alexander {
    /// Beaten sides share the last place here. The referee ranks them by how long they lasted.
    pub(crate) fn judge(&self, state: &State) -> Option<Outcome> {
        let mut standing = state.views.iter().filter(|view| !view.is_beaten());
        Some(match (standing.next(), standing.next()) {
            (None, _) if self.sides() == 2 => Outcome::new(None, "both sides are ruined"),
            (None, _) => Outcome::new(None, "all sides are ruined"),
            (Some(last), None) => Outcome::new(Some(last.side.seat()), "conquest"),
            _ if state.day() <= self.options.day_limit => return None,
            _ => {
                let scores = state.views.iter().map(|view| (!view.is_beaten(), view.cities.len()));
                let mut outcome = Outcome::ranked(scores, "more cities at the day limit");
                if outcome.winner.is_none() {
                    outcome.reason = "as many cities at the day limit".into();
                }
                outcome
            }
        })
    }
}

impl State {
    /// AL-47. Each chart loses only what it shows of `side`, so nobody learns of anything unseen.
    fn remove_side(&mut self, specs: &Specs, side: Side) {
        let (grid, own) = (self.size(), &mut self.views[side]);
        own.forces = Forces::new(grid);
        own.cities.clear();
        own.posts.clear();
        for square in self.world.values_mut() {
            *square = square.without(side);
        }
        for view in &mut self.views {
            for spot in grid.spots() {
                view.chart[spot] = view.chart[spot].without(side);
            }
            let theirs = view.contacts.iter().filter(|(.., contact)| contact.side == side);
            for (spot, layer, _) in theirs.collect::<Vec<_>>() {
                view.contacts.set(spot, layer, None);
            }
            view.reports.retain(|report| report.side != Some(side));
        }
        self.set_out(self.out() | side.seat());
        self.survey(specs);
    }
}

impl Turn<'_> {
    /// AL-47: at any time, whoever is to move.
    pub(crate) fn resign(mut self, side: Side) {
        self.put_out(side);
        self.conclude();
    }

    /// What follows every action. The turn of a side that has just gone out is over.
    pub(super) fn conclude(&mut self) {
        self.knock_out();
        if self.state.out().contains(self.side.seat()) && self.game.judge(self.state).is_none() {
            self.pass_turn();
            self.report();
        }
        self.state.outcome = self.game.judge(self.state);
    }

    /// A game for two just ends, with the pieces where they are.
    pub(super) fn knock_out(&mut self) {
        for side in self.state.sides() {
            let view = &self.state.views[side];
            if view.has_many_enemies() && view.is_beaten() && !view.out.contains(side.seat()) {
                self.put_out(side);
            }
        }
    }

    fn put_out(&mut self, side: Side) {
        self.state.remove_side(&self.game.specs, side);
        self.log.announce(|| Event::new(format!("{} is out of the game", side.title())));
        self.log.flush();
    }
}
