//! Telling each side and the spectators what happens, each from its own plot.

use strata_sdk::{Event, Log, TwoSides, Viewer};

use super::{battle_news, news};
use crate::action::Order;
use crate::name::{Name, Names};
use crate::notation::gun_word;
use crate::rules::{Observer, Repair, Volley};
use crate::scenario::Zone;
use crate::{Plot, Side, StarCruiser, State};

/// Writes the log of one action. With a silent log it does no work.
pub(crate) struct LogWriter<'a> {
    game: &'a StarCruiser,
    log: &'a mut Log,
    /// What each viewer knew when it was last told.
    plots: Vec<Plot>,
    /// The missiles and drones whose end has been told with the shots that caused it.
    accounted: Names,
}

impl<'a> LogWriter<'a> {
    pub(crate) fn new(game: &'a StarCruiser, state: &State, log: &'a mut Log) -> Self {
        let viewers = [Some(Side::Intruder), Some(Side::Native), None].into_iter();
        let plots =
            viewers.filter(|_| !log.is_silent()).map(|side| game.plot(state, side)).collect();
        Self { game, log, plots, accounted: Names::default() }
    }

    fn tell(&mut self, event: impl Fn(&Plot) -> Option<Event>) {
        for plot in &self.plots {
            if let Some(event) = event(plot) {
                self.log.tell(viewer(plot), || event);
            }
        }
    }
}

impl Observer for LogWriter<'_> {
    /// Tells each viewer what has changed in its plot. So the log says no more than the view (SC-11).
    fn changed(&mut self, state: &State) {
        for before in &mut self.plots {
            let after = self.game.plot(state, before.side);
            for event in news::between(self.game, before, &after, self.accounted) {
                self.log.tell(viewer(before), || event);
            }
            *before = after;
        }
    }

    /// Tells a side of its fire orders, which change nothing in space.
    fn ordered(&mut self, name: Name, order: Order) {
        let game = self.game;
        self.tell(|plot| {
            let label = game.label(plot.craft(name)?.body);
            match order {
                Order::Fire { gun, at } => {
                    let gun =
                        gun.map(|gun| format!(" {}", gun_word(game, gun))).unwrap_or_default();
                    Some(Event::new(format!(
                        "{label} aims{gun} at {}",
                        game.label(*plot.contact(at)?)
                    )))
                }
                Order::Hold => Some(Event::new(format!("{label} holds fire"))),
                _ => None,
            }
        });
    }

    fn engaged(&mut self, side: Side) {
        self.log.tell(side.seat(), || Event::new("Engages"));
    }

    fn fired(&mut self, volleys: &[Volley]) {
        let game = self.game;
        for volley in volleys {
            self.tell(|plot| battle_news::volley(game, plot, volley));
            for (body, is_ended) in [(volley.by, true), (volley.at, volley.hits() > 0)] {
                if is_ended && !body.is_ship() {
                    self.accounted.set(body.name, true);
                }
            }
        }
    }

    fn repaired(&mut self, repair: &Repair) {
        let game = self.game;
        self.tell(|plot| battle_news::repair(game, plot, repair));
    }

    fn scored(&mut self, state: &State, zones: &[&Zone]) {
        if !zones.is_empty() {
            self.log.announce(|| news::score(state.standing.phase.enemy(), zones));
        }
    }

    fn ended(&mut self) {
        self.log.announce(|| Event::new("End of phase"));
    }
}

fn viewer(plot: &Plot) -> Viewer {
    plot.side.map_or(Viewer::Spectator, |side| side.seat().into())
}
