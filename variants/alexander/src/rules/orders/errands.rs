//! One group following its order, step by step, until something stops it.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Flight;
use crate::action::Verb;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer, Project};
use crate::piece::{Id, Order, Piece, Task};
use crate::rules::Turn;

/// Why a piece goes no farther now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// Until tomorrow.
    Spent,
    /// The order is over. Unless it was simply fulfilled, the text says why.
    Done(Option<&'static str>),
    /// AL-40: it keeps its order, but asks first.
    Contact,
    Lost,
}

/// Goes on with `Continue` once the goal is reached.
type Progress = ControlFlow<Stop>;

pub(super) const NO_WAY: Stop = Stop::Done(Some("finds no way on"));
const NO_BASE: Stop = Stop::Done(Some("has no base to go to"));
const NOTHING_LEFT: Stop = Stop::Done(Some("has nothing left to explore"));

/// One group at its order.
pub(super) struct Errand<'t, 'a> {
    pub(super) turn: &'t mut Turn<'a>,
    pub(super) id: Id,
    pub(super) heeds_contact: bool,
}

impl Errand<'_, '_> {
    pub(super) fn run(&mut self) -> ControlFlow<Stop, std::convert::Infallible> {
        loop {
            let flies = self.piece().kind.domain() == Domain::Air;
            match self.piece().task() {
                Some(Task::Go(to)) => {
                    if flies { self.fly(to) } else { self.march(to) }?;
                    return Break(Stop::Done(None));
                }
                Some(Task::Home) => {
                    if flies { self.fly_home() } else { self.march_home() }?;
                    return Break(Stop::Done(None));
                }
                Some(Task::Patrol { to, back }) => {
                    let steps = self.piece().today.steps;
                    if flies { self.fly(to) } else { self.march(to) }?;
                    self.turn.own_mut()[self.id].order =
                        Some(Order::new(Task::Patrol { to: back, back: to }));
                    // An aircraft makes one round a day, so that it spends its nights at its base.
                    let is_home = flies && !self.piece().is_aloft();
                    if is_home
                        || self.piece().today.steps == steps && self.piece().at.distance(back) <= 1
                    {
                        return Break(Stop::Spent);
                    }
                }
                Some(Task::Road(to)) => self.pave(to)?,
                Some(Task::Explore) if flies => self.scout()?,
                Some(Task::Explore) => self.explore()?,
                _ => return Break(Stop::Spent),
            }
        }
    }

    fn piece(&self) -> &Piece {
        &self.turn.own()[self.id]
    }

    /// Whether the order is done on reaching `goal`, where the piece is heading.
    fn ends_at(&self, goal: Spot) -> bool {
        self.piece().task().is_some_and(|task| task == Task::Go(goal) || task == Task::Home)
    }

    fn route(&mut self) -> ControlFlow<Stop, &mut Vec<Spot>> {
        match &mut self.turn.own_mut()[self.id].order {
            Some(order) => Continue(&mut order.route),
            None => Break(Stop::Spent),
        }
    }

    /// `goal` is where contact no longer matters, since the piece will ask anyway.
    fn step(&mut self, to: Spot, goal: Option<Spot>) -> Progress {
        if self.turn.rules().check_fare(self.piece(), to).is_err() {
            return Break(Stop::Spent);
        }
        let alarms = self.turn.notes[self.turn.side as usize].alarms;
        let has_arrived = self.turn.step(self.id, to);
        let Some(piece) = self.turn.own().get(self.id) else { return Break(Stop::Lost) };
        if piece.order.is_none() {
            return Break(Stop::Spent);
        }
        let is_alarmed =
            self.heeds_contact && self.turn.notes[self.turn.side as usize].alarms > alarms;
        if !has_arrived || is_alarmed && Some(to) != goal {
            self.route()?.clear();
            return Break(Stop::Contact);
        }
        Continue(())
    }

    /// The next square of the route that the order has, if that is still good.
    fn next_on_route(&self) -> Option<Spot> {
        let (rules, piece) = (self.turn.rules(), self.piece());
        let next =
            *piece.order.as_ref()?.route.last().filter(|next| next.distance(piece.at) == 1)?;
        let is_open = rules.check_fare(piece, next).is_err() || rules.stride(piece, next).is_ok();
        Some(next).filter(|_| is_open && rules.view.chart[next].mine.is_none())
    }

    /// One step towards `to`. Returns whether it was as near as it can get already.
    fn advance(&mut self, to: Spot, is_paving: bool) -> ControlFlow<Stop, bool> {
        if self.piece().at != to && self.next_on_route().is_none() {
            let Some(route) = self.turn.rules().route(self.piece(), to, is_paving) else {
                return Break(NO_WAY);
            };
            *self.route()? = route;
        }
        if self.piece().at == to || self.route()?.is_empty() {
            return Continue(true);
        }
        let Some(next) = self.next_on_route() else { return Break(NO_WAY) };
        let is_last = self.ends_at(to) && self.route()?.len() == 1;
        self.step(next, is_last.then_some(next))?;
        self.route()?.pop();
        Continue(false)
    }

    fn march(&mut self, to: Spot) -> Progress {
        while !self.advance(to, false)? {}
        Continue(())
    }

    fn march_home(&mut self) -> Progress {
        let Some(city) = self.turn.rules().home(self.piece()) else { return Break(NO_BASE) };
        if self.route()?.first() != Some(&city) {
            self.route()?.clear();
        }
        self.march(city)
    }

    /// Builds where it stands, or else takes a step.
    fn pave(&mut self, to: Spot) -> Progress {
        let (rules, piece) = (self.turn.rules(), self.piece());
        let Some(engineer) = rules.forces.group(piece).find(|one| one.kind == Kind::Engineer)
        else {
            return Break(NO_WAY);
        };
        let mut projects = [Project::Road, Project::Bridge].into_iter();
        if let Some(project) =
            projects.find(|&project| rules.allows(engineer, Verb::Build(project, None)))
        {
            self.turn.start_job(engineer.id, project, None);
            return Break(Stop::Spent);
        }
        if self.advance(to, true)? {
            Break(Stop::Done(Some("has finished its road")))
        } else {
            Continue(())
        }
    }

    fn explore(&mut self) -> Progress {
        let goal = self.route()?.first().copied();
        let is_wanted = goal.is_some_and(|goal| self.turn.view().borders_unknown(goal));
        if self.turn.rules().left(self.piece()) == 0 {
            return Break(Stop::Spent);
        }
        if !is_wanted || self.next_on_route().is_none() {
            let Some(route) = self.turn.rules().route_to_unknown(self.piece()) else {
                return Break(NOTHING_LEFT);
            };
            *self.route()? = route;
        }
        let Some(next) = self.next_on_route() else { return Break(NO_WAY) };
        self.step(next, None)?;
        self.route()?.pop();
        Continue(())
    }

    fn flight(&self) -> Flight<'_> {
        Flight::of(self.turn.rules(), self.piece())
    }

    /// From base to base, and then to `to`. If that can no longer be done, it goes home.
    fn fly(&mut self, to: Spot) -> Progress {
        while self.piece().at != to {
            match self.flight().stages(to).and_then(|stages| stages.first().copied()) {
                Some(stage) if stage != self.piece().at => self.fly_straight(stage, to)?,
                Some(_) if self.piece().is_aloft() => self.land()?,
                Some(_) => return Break(Stop::Spent),
                None => {
                    self.return_to_base()?;
                    return Break(NO_WAY);
                }
            }
        }
        Continue(())
    }

    /// It chooses again if what it sees on the way rules its base out.
    fn fly_home(&mut self) -> Progress {
        let mut barred = None;
        loop {
            let Some(base) = self.turn.rules().home(self.piece()) else { return Break(NO_BASE) };
            match self.fly_straight(base, base) {
                Break(NO_WAY) if barred != Some(base) => barred = Some(base),
                Break(stop) => return Break(stop),
                Continue(()) => break,
            }
        }
        // A helicopter that has no base sets down on open ground.
        self.turn.land(self.id);
        self.check_alive()
    }

    /// It stops beside a `stage` that enemy aircraft hold.
    fn fly_straight(&mut self, stage: Spot, goal: Spot) -> Progress {
        let mut spare = self.flight().margin(stage).unwrap_or(0);
        while self.piece().at != stage {
            let (rules, at) = (self.turn.rules(), self.piece().at);
            if rules.left(self.piece()) == 0 {
                return Break(Stop::Spent);
            }
            let is_barred = at.distance(stage) == 1 && rules.view.sees_enemy(stage, Layer::Air);
            let next = rules.step_towards(self.piece(), stage, spare > 0).filter(|_| !is_barred);
            let Some(next) = next else { return Break(NO_WAY) };
            spare -= u16::from(next.distance(stage) == at.distance(stage));
            let is_last = self.ends_at(goal);
            self.step(next, is_last.then_some(goal))?;
        }
        self.land()
    }

    fn land(&mut self) -> Progress {
        self.turn.land_if_home(self.id);
        self.check_alive()
    }

    fn check_alive(&self) -> Progress {
        if self.turn.own().get(self.id).is_some() { Continue(()) } else { Break(Stop::Lost) }
    }

    /// A barred flight that cannot ask for orders must not spend the night where it is.
    pub(super) fn turn_back(&mut self) -> Stop {
        let can_turn = self.piece().is_aloft() && self.piece().task() != Some(Task::Home);
        let base = can_turn.then(|| self.flight().home(self.piece().at));
        let Some(base) = base.flatten() else { return NO_WAY };
        self.turn.own_mut()[self.id].order = Some(Order::new(Task::Go(base)));
        self.return_to_base().break_value().unwrap_or(NO_WAY)
    }

    fn return_to_base(&mut self) -> Progress {
        match self.flight().home(self.piece().at) {
            Some(base) if self.piece().is_aloft() => self.fly_straight(base, base),
            _ => Continue(()),
        }
    }

    /// One leg of exploring by air.
    fn scout(&mut self) -> Progress {
        let (flight, at) = (self.flight(), self.piece().at);
        // One sortie a day: a second would leave it in the air overnight, while its base may fall.
        if flight.left == 0 || !self.piece().is_aloft() && self.piece().today.steps > 0 {
            return Break(Stop::Spent);
        }
        if let Some(next) = flight.step_into_unknown() {
            return self.step(next, None);
        }
        if let Some(unknown) = flight.nearest_unknown() {
            while !self.turn.view().chart[unknown].is_known()
                && self.turn.rules().left(self.piece()) > 0
            {
                let next = self.turn.rules().step_towards(self.piece(), unknown, false);
                let Some(next) = next else {
                    return self.return_to_base().map_continue(|()| Break(NO_WAY))?;
                };
                self.step(next, None)?;
            }
            return Continue(());
        }
        if self.piece().is_aloft() {
            self.return_to_base()?;
            return Break(if self.piece().is_aloft() { NO_WAY } else { Stop::Spent });
        }
        match flight.base_near_unknown() {
            Some(base) if base == at => Break(Stop::Spent),
            Some(base) => self.fly(base),
            None => Break(NOTHING_LEFT),
        }
    }
}
