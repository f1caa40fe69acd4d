//! Arrivals, points, and the end of the game.

use strata_sdk::{Outcome, TwoSides};

use crate::craft::Body;
use crate::scenario::Zone;
use crate::ships::ClassId;
use crate::side::{BySide, Side};
use crate::state::{Gone, Standing};
use crate::{StarCruiser, State};

impl Zone {
    /// Whether `body` is a ship that counts here, wherever it is.
    pub(crate) fn counts(&self, body: &Body) -> bool {
        body.is_ship() && !self.except.contains(&body.class)
    }
}

impl State {
    /// The classes of each side's ships in play, sorted so as not to tell which is which.
    pub(crate) fn fleets(&self) -> BySide<Vec<ClassId>> {
        BySide::new(|side| {
            let ships = self.of(side).filter(|craft| craft.body.is_ship());
            let mut classes: Vec<_> = ships.map(|ship| ship.body.class).collect();
            classes.sort_unstable();
            classes
        })
    }

    pub(crate) fn is_in(&self, zone: &Zone, side: Side) -> bool {
        self.of(side).any(|ship| zone.counts(&ship.body) && zone.region.holds(ship.body.at))
    }
}

impl StarCruiser {
    /// Whether `body` is a ship that its side's destination is waiting for.
    pub(crate) fn is_awaited(&self, body: &Body) -> bool {
        let destination = self.scenario.fleets[body.name.side].destination.as_ref();
        body.is_ship() && destination.is_some_and(|destination| destination.awaits(body.class))
    }

    /// The last step of a phase. Returns the zones that scored, all for the side not in phase.
    pub(super) fn score(&self, state: &mut State) -> Vec<&Zone> {
        for body in state.crafts.clone().iter().map(|craft| craft.body) {
            let Body { name, class, at, .. } = body;
            let destination = self.scenario.fleets[name.side].destination.as_ref();
            if self.is_awaited(&body) && destination.is_some_and(|goal| goal.region.holds(at)) {
                state.remove(name);
                state.standing.gone.push(Gone { name, class, at, has_arrived: true });
            }
        }
        let waiting = state.standing.phase.enemy();
        let is_held =
            |zone: &&Zone| state.is_in(zone, waiting) && !state.is_in(zone, waiting.enemy());
        let held: Vec<&Zone> = self.scenario.zones.iter().filter(is_held).collect();
        state.standing.scores[waiting] += held.iter().map(|zone| zone.points).sum::<u32>();
        held
    }

    /// How the game has ended, if it has. It follows from what everyone knows. Ties go to the Native.
    pub(crate) fn outcome(
        &self,
        standing: &Standing,
        fleets: &BySide<Vec<ClassId>>,
    ) -> Option<Outcome> {
        let won = |side: Side| Some((side, self.has_won(side, standing, fleets)?));
        let (winner, reason) = won(Side::Native)
            .or_else(|| won(Side::Intruder))
            .or_else(|| (standing.turn > self.scenario.turns).then(|| self.at_time(standing)))?;
        Some(Outcome::new(Some(winner.seat()), reason))
    }

    pub(crate) fn is_over(&self, state: &State) -> bool {
        self.outcome(&state.standing, &state.fleets()).is_some()
    }

    fn has_won(
        &self,
        side: Side,
        standing: &Standing,
        fleets: &BySide<Vec<ClassId>>,
    ) -> Option<&'static str> {
        let enemy = side.enemy();
        let [own, theirs] =
            [side, enemy].map(|side| self.scenario.fleets[side].destination.as_ref());
        let is_alone = fleets[enemy].is_empty() && standing.arrivals(enemy) == 0;
        let is_foiled = theirs.is_some_and(|goal| {
            let able = fleets[enemy].iter().filter(|&&class| goal.awaits(class)).count();
            able + standing.arrivals(enemy) < goal.ships
        });
        if own.is_some_and(|goal| standing.arrivals(side) >= goal.ships) {
            Some("its ships got through")
        } else if is_alone && own.is_none_or(|goal| goal.or_last_afloat) {
            Some("last afloat")
        } else if is_foiled {
            Some("too few ships are left to get through")
        } else {
            let goal = self.scenario.winning_score?;
            (standing.scores[side] >= goal).then_some("first to the winning score")
        }
    }

    fn at_time(&self, standing: &Standing) -> (Side, &'static str) {
        let is_bound = |side| self.scenario.fleets[side].destination.is_some();
        if let Some(late) =
            Side::BOTH.into_iter().find(|&side| is_bound(side) && !is_bound(side.enemy()))
        {
            return (late.enemy(), "time ran out");
        }
        match standing.scores[Side::Intruder].cmp(&standing.scores[Side::Native]) {
            std::cmp::Ordering::Greater => (Side::Intruder, "ahead at the end"),
            std::cmp::Ordering::Less => (Side::Native, "ahead at the end"),
            std::cmp::Ordering::Equal => (Side::Native, "level at the end"),
        }
    }
}
