//! Carrying out one action, on the whole state.

use strata_sdk::{Dice, Effect, Event, Log};

use super::log::LogWriter;
use super::{Rules, news};
use crate::action::{Deed, SiteOrder, Verb};
use crate::forces::Forces;
use crate::grid::Spot;
use crate::kinds::Domain;
use crate::piece::{Berth, Id, MOVE, cover_rank};
use crate::side::Side;
use crate::tally::Feat;
use crate::view::Notes;
use crate::{Alexander, State, View};

pub(crate) struct Turn<'a> {
    pub(crate) game: &'a Alexander,
    pub(crate) state: &'a mut State,
    pub(crate) dice: &'a mut Dice,
    /// Whose day it is.
    pub(crate) side: Side,
    pub(crate) log: LogWriter<'a>,
    pub(crate) notes: [Notes; Side::MOST],
    /// Who must look again at the squares within what range of where.
    pub(super) unsettled: Vec<(Side, Spot, u8)>,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(
        game: &'a Alexander,
        state: &'a mut State,
        dice: &'a mut Dice,
        log: &'a mut Log,
    ) -> Self {
        let (side, log) = (state.to_move(), LogWriter::new(log));
        Self { game, state, dice, side, log, notes: Default::default(), unsettled: Vec::new() }
    }

    /// `deed` has passed [`Rules::check`].
    pub(crate) fn play(mut self, deed: Deed) {
        let (side, view) = (self.side, &self.state.views[self.side]);
        self.log.headline(side, || news::headline(Rules::new(self.game, view), deed));
        match deed {
            Deed::Piece(id, verb) => self.command(id, verb),
            Deed::Site(at, SiteOrder::Build(production)) => self.set_production(at, production),
            Deed::Site(at, SiteOrder::Rally(to)) => self.set_rally(at, to),
            Deed::Site(at, SiteOrder::Fire(target)) => self.fire_battery(at, target),
            Deed::Site(at, SiteOrder::Hold) => self.hold_battery(at, true),
            Deed::Site(at, SiteOrder::Free) => self.hold_battery(at, false),
            Deed::Proceed => self.proceed(false),
            Deed::End => self.end_day(),
        }
        self.report();
        self.conclude();
    }

    pub(super) fn command(&mut self, id: Id, verb: Verb) {
        let (leader, from) = (self.own()[id].leader, self.own()[id].at);
        let view = &self.state.views[self.side];
        for (piece, task) in Rules::new(self.game, view).lapses(&view.forces[id], verb) {
            self.log.tell(self.side, || news::lapse(piece, task));
        }
        if verb.ends_orders() {
            self.own_mut()[leader].order = None;
        }
        match verb {
            Verb::Move(to) => {
                if self.step(leader, to) {
                    self.land_if_home(leader);
                }
            }
            Verb::Attack(at) => self.attack(id, at),
            Verb::Capture(city) => self.capture(id, city),
            Verb::Shell(at) => self.shell(id, at),
            Verb::Inspect(at, layer) => self.inspect(id, at, layer),
            Verb::Demolish(at) => self.demolish(id, at),
            Verb::Bomb => self.drop_bomb(id),
            Verb::Drop(aim) => self.parachute(id, aim),
            Verb::Refuel(giver) => self.refuel(id, giver),
            Verb::Land => self.land(leader),
            Verb::TakeOff => self.relocate(leader, from, Berth::Aloft),
            Verb::Embark(container) => self.embark(leader, container),
            Verb::Disembark => self.disembark(leader),
            Verb::Unload(to) => self.unload(id, to),
            Verb::Attach(other) => self.attach(leader, other),
            Verb::Gather => self.gather(leader),
            Verb::Detach => self.detach(self.side, id),
            Verb::Build(project, facing) => self.start_job(id, project, facing),
            order => self.give_order(leader, order),
        }
        self.mark_move(id, from);
    }

    /// Lets the table show that a piece has come from `from`, if it has moved and is still there.
    pub(crate) fn mark_move(&mut self, id: Id, from: Spot) {
        if let Some(to) = self.own().get(id).map(|piece| piece.at).filter(|&to| to != from) {
            self.log.illustrate(self.side, Effect::Move { from: from.cell(), to: to.cell() });
        }
    }

    /// Tells each side what has changed before its eyes.
    pub(super) fn report(&mut self) {
        self.settle();
        for side in self.state.sides() {
            let notes = std::mem::take(&mut self.notes[side as usize]);
            self.log.tell_sightings(&self.state.views[side], notes);
        }
        self.log.flush();
    }

    pub(crate) fn rules(&self) -> Rules<'_> {
        Rules::new(self.game, self.view())
    }

    pub(crate) fn view(&self) -> &View {
        &self.state.views[self.side]
    }

    pub(super) fn view_mut(&mut self) -> &mut View {
        &mut self.state.views[self.side]
    }

    pub(crate) fn own(&self) -> &Forces {
        &self.view().forces
    }

    /// For changes that no side's sight depends on.
    pub(crate) fn own_mut(&mut self) -> &mut Forces {
        &mut self.view_mut().forces
    }

    pub(super) fn foe(&self, side: Side) -> news::Foe {
        news::Foe::new(self.view(), side)
    }

    pub(super) fn members(&self, id: Id) -> Vec<Id> {
        self.own().group(&self.own()[id]).map(|member| member.id).collect()
    }

    pub(super) fn count(&mut self, feat: Feat) {
        self.state.tallies[self.side].count(feat);
    }

    /// Changes a piece in a way that may change what it sees, or how it is seen.
    pub(super) fn edit(&mut self, side: Side, id: Id, change: impl FnOnce(&mut Forces)) {
        self.use_eyes(side, id, false);
        change(&mut self.state.views[side].forces);
        self.use_eyes(side, id, true);
    }

    /// Puts a group, with its cargo, in `berth` on `to`.
    pub(super) fn relocate(&mut self, id: Id, to: Spot, berth: Berth) {
        let piece = &self.own()[id];
        let (leader, is_moved) = (piece.leader, piece.at != to);
        let convoy: Vec<Id> = self.own().convoy(piece).map(|piece| piece.id).collect();
        for id in convoy {
            self.edit(self.side, id, |forces| {
                forces.shift(id, to);
                let piece = &mut forces[id];
                // AL-28.
                piece.job = None;
                if piece.leader == leader {
                    piece.berth = berth;
                }
                if is_moved && (piece.leader == leader || piece.kind.domain() == Domain::Land) {
                    piece.today.steps = piece.today.steps.saturating_add(1);
                }
            });
        }
        self.settle();
    }

    /// Charges each of a group so many halves of a move.
    pub(super) fn spend(&mut self, id: Id, halves: u8) {
        for member in self.members(id) {
            let left = self.own()[member].left(&self.game.specs);
            self.own_mut()[member].today.spent += halves.min(left);
        }
    }

    /// AL-2, and AL-16 and AL-17: to attack is to be seen.
    pub(super) fn spend_attack(&mut self, id: Id) {
        self.edit(self.side, id, |forces| {
            let piece = &mut forces[id];
            piece.today.attacks += 1;
            piece.today.spent += MOVE;
            piece.exposure.is_shown = piece.kind.is_stealthy();
        });
        self.settle();
    }

    /// AL-2: if something hidden holds the surface of `spot`, it is revealed, and stops `id`.
    pub(super) fn meets_hidden(&mut self, id: Id, spot: Spot) -> bool {
        let square = self.state.world[spot];
        let hidden =
            self.state.enemies_at(self.side, spot).filter(|(_, piece)| piece.holds_surface(square));
        let top = hidden.min_by_key(|(_, piece)| cover_rank(piece));
        let Some((enemy, hidden)) = top.map(|(enemy, piece)| (enemy, piece.id)) else {
            return false;
        };
        let (side, foe) = (self.side, self.foe(enemy));
        self.edit(enemy, hidden, |forces| forces[hidden].exposure.is_shown = true);
        self.settle();
        let (mover, hidden) =
            (&self.state.views[side].forces[id], &self.state.views[enemy].forces[hidden]);
        let at = Effect::Burst { at: spot.cell() };
        let stopped =
            || format!("{mover} is stopped by a hidden {} at {spot}", foe.piece(hidden.kind));
        self.log.tell(side, || Event::new(stopped()).effect(at).revealing());
        let found = || format!("{hidden} is found at {spot}");
        self.log.tell(enemy, || Event::new(found()).effect(at).revealing());
        true
    }
}
