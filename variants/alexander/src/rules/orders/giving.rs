//! Which orders a piece may be given, and which pieces await one.

use strata_sdk::words::Keyword;

use crate::action::Verb;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{MOVE, Piece, Task};
use crate::rules::orders::Flight;
use crate::rules::{Illegal, Rules, ensure};

impl<'a> Rules<'a> {
    /// `piece` leads its group.
    pub(crate) fn check_order(self, piece: &Piece, verb: Verb) -> Result<(), Illegal> {
        let domain = piece.kind.domain();
        let is_passenger = domain == Domain::Land && piece.container().is_some();
        if is_passenger {
            self.check_not_in_flight(piece)?;
        }
        let is_new = |task| ensure(piece.task() != Some(task), 40, "it has that order already");
        match verb {
            Verb::Go(to) => self.way(piece, to, false).map(drop),
            Verb::Home => self.way_home(piece).map(drop),
            Verb::Wake => {
                let is_building = self.forces.group(piece).any(|member| member.job.is_some());
                ensure(piece.order.is_some() || is_building, 40, "it has no orders")
            }
            _ if is_passenger => Err(Illegal(40, "a passenger takes no order but `go` or `home`")),
            Verb::Patrol(to) => self.way(piece, to, false).map(drop),
            Verb::Road(to) => {
                let has_engineer =
                    self.forces.group(piece).any(|member| member.kind == Kind::Engineer);
                ensure(has_engineer, 28, "only an engineer builds")?;
                self.way(piece, to, true).map(drop)
            }
            Verb::Explore => {
                is_new(Task::Explore)?;
                let has_goal = match domain {
                    Domain::Air => Flight::of(self, piece).can_explore(),
                    _ => self.route_to_unknown(piece).is_some(),
                };
                ensure(has_goal, 40, "nothing unknown is within its reach")
            }
            Verb::Sentry | Verb::Load if piece.is_aloft() => Err(Illegal(40, "it must land first")),
            Verb::Sentry => is_new(Task::Sentry),
            Verb::Load => {
                let has_hold = Kind::all().any(|cargo| piece.kind.carries(cargo));
                let can_wait = domain == Domain::Land || has_hold && !self.is_full(piece);
                ensure(
                    can_wait && piece.kind != Kind::Carrier,
                    40,
                    "it has no place to load anything",
                )?;
                is_new(Task::Load)
            }
            Verb::Resume => {
                let is_halted = piece.order.as_ref().is_some_and(|order| order.is_halted);
                ensure(is_halted, 40, "it has no halted order to go on with")
            }
            _ => ensure(!piece.today.rests, 40, "it is done for today already"),
        }
    }

    /// The squares that the group of `piece` would pass through on its way to `to`.
    pub(crate) fn way(
        self,
        piece: &Piece,
        to: Spot,
        is_paving: bool,
    ) -> Result<Vec<Spot>, Illegal> {
        ensure(piece.at != to, 40, "it is there already")?;
        if piece.kind.domain() == Domain::Air {
            let course = Flight::of(self, piece).course(to);
            return course
                .ok_or(Illegal(40, "it could not fly there and still get back to a base"));
        }
        let mut route = self
            .route(piece, to, is_paving)
            .ok_or(Illegal(40, "you know of no way for it to get there"))?;
        ensure(!route.is_empty(), 40, "it is as near to that as it can get")?;
        route.reverse();
        Ok(route)
    }

    /// The orders that `verb` would end other than by replacing or cancelling them, with their pieces.
    pub(crate) fn lapses(self, piece: &Piece, verb: Verb) -> Vec<(&'a Piece, Task)> {
        let leader = &self.forces[piece.leader];
        let (ended, successor) = match verb {
            Verb::Attach(other) => (vec![leader], self.forces[self.forces[other].leader].task()),
            Verb::Gather => {
                let mut others: Vec<&Piece> =
                    self.companions(leader).map(|other| &self.forces[other.leader]).collect();
                others.sort_unstable_by_key(|other| other.id);
                others.dedup_by_key(|other| other.id);
                (others, leader.task())
            }
            // To board is what troops with this order wait for.
            Verb::Embark(_) if leader.kind.domain() == Domain::Land => {
                (vec![leader], Some(Task::Load))
            }
            Verb::Embark(_) => (vec![leader], None),
            _ if verb.ends_orders() => (vec![leader], None),
            _ => return Vec::new(),
        };
        // A halted piece has asked what to do, and this is the answer.
        let is_answered = |one: &Piece| {
            one.id == leader.id && one.order.as_ref().is_some_and(|order| order.is_halted)
        };
        let tasks = ended.into_iter().filter_map(|one| Some((one, one.task()?)));
        tasks.filter(|&(one, task)| Some(task) != successor && !is_answered(one)).collect()
    }

    /// Whether neither an order nor a job nor a rest keeps the group of `piece` busy.
    pub(crate) fn is_at_leisure(self, piece: &Piece) -> bool {
        let leader = &self.forces[piece.leader];
        !leader.today.rests
            && leader.order.as_ref().is_none_or(|order| order.is_halted)
            && (piece.kind.domain() != Domain::Land
                || self.forces.group(piece).all(|member| member.job.is_none()))
    }

    /// Whether the player should be asked what to do with it.
    pub(crate) fn is_due(self, piece: &Piece) -> bool {
        let can_go = match piece.kind.domain() {
            Domain::Store => false,
            Domain::Land => piece.container().is_none(),
            // One that is back from a sortie with few moves left has done its day.
            Domain::Air => {
                let is_back =
                    !piece.is_aloft() && 2 * piece.left(self.specs) <= piece.allowance(self.specs);
                piece.fuel > 0 && (!is_back || self.has_business(piece))
            }
            Domain::Sea => true,
        };
        can_go
            && piece.is_leader()
            && (self.is_at_leisure(piece) || self.missed_rally(piece).is_some())
            && (self.can_step(piece) || self.has_business(piece))
    }

    /// Whether a piece that has no move left can still do something that would be missed.
    fn has_business(self, piece: &Piece) -> bool {
        let is_ferry = self.forces.cargo(piece).any(|cargo| cargo.kind.domain() == Domain::Land);
        let mut near = self.view.size().within(piece.at, 1);
        let is_offshore = self.view.chart[piece.at].is_water();
        match piece.kind {
            Kind::Helicopter if piece.is_aloft() => self.allows(piece, Verb::Land),
            Kind::Helicopter => is_ferry && near.any(|spot| self.allows(piece, Verb::Unload(spot))),
            _ => {
                let can_land = |spot| {
                    [Verb::Unload(spot), Verb::Capture(spot)]
                        .into_iter()
                        .any(|verb| self.allows(piece, verb))
                };
                is_ferry && is_offshore && near.any(can_land)
            }
        }
    }

    fn can_step(self, piece: &Piece) -> bool {
        let mut near = self.view.size().around(piece.at);
        match self.left(piece) {
            0 => false,
            left => left >= MOVE || near.any(|spot| self.stride(piece, spot).is_ok()),
        }
    }

    pub(crate) fn due_pieces(self) -> impl Iterator<Item = &'a Piece> {
        self.forces.iter().filter(move |piece| self.is_due(piece))
    }

    pub(crate) fn due_cities(self) -> impl Iterator<Item = Spot> {
        let undecided = self.view.cities.iter().filter(|(_, city)| city.production.is_none());
        undecided.map(|(&at, _)| at)
    }

    /// The pieces whose orders have still to move them today.
    pub(crate) fn pending(self) -> impl Iterator<Item = &'a Piece> {
        self.forces.iter().filter(move |piece| self.is_pending(piece))
    }

    pub(crate) fn is_pending(self, piece: &Piece) -> bool {
        piece.order.as_ref().is_some_and(|order| {
            !order.is_halted
                && !matches!(order.task, Task::Sentry | Task::Load)
                && !piece.today.rests
                && self.forces.group(piece).all(|member| member.job.is_none())
        })
    }
}
