//! Building: AL-28, AL-29, AL-31 to AL-35 and AL-38.

use strata_sdk::{Effect, Event};

use super::{Illegal, Rules, Turn, ensure};
use crate::grid::{Spot, Way};
use crate::holdings::{Battery, Post};
use crate::kinds::{Kind, Project};
use crate::piece::{Berth, Id, Job, Piece, Task};
use crate::side::Side;
use crate::square::Ground;

impl Rules<'_> {
    pub(super) fn check_build(
        self,
        piece: &Piece,
        project: Project,
        facing: Option<Way>,
    ) -> Result<(), Illegal> {
        ensure(piece.kind == Kind::Engineer, 28, "only an engineer builds")?;
        ensure(piece.berth == Berth::Surface, 28, "it must get out before it can build")?;
        self.check_site(piece.at, project)?;
        match (self.needs_facing(piece.at, project), facing) {
            (true, None) => return Err(Illegal(35, "a new battery needs a facing, such as `ne`")),
            (false, Some(_)) => return Err(Illegal(35, "only a new battery is given a facing")),
            _ => {}
        }
        let is_new = piece.job.is_none_or(|job| (job.project, job.facing) != (project, facing));
        ensure(is_new, 28, "it is building that already")
    }

    pub(crate) fn needs_facing(self, at: Spot, project: Project) -> bool {
        project == Project::Battery && self.view.battery(at).is_none()
    }

    /// Whether `project` can stand on `at`.
    pub(crate) fn check_site(self, at: Spot, project: Project) -> Result<(), Illegal> {
        let square = self.view.chart[at];
        ensure(!square.is_city(), 29, "nothing is built in a city")?;
        match project {
            Project::Mine => {
                ensure(square.mine.is_none(), 38, "the square has a mine already")?;
                let mut near = self.view.size().within(at, 1);
                let is_inshore = near.any(|spot| !self.view.chart[spot].is_water());
                return ensure(is_inshore, 38, "at sea, a mine must lie beside land");
            }
            // AL-34.
            Project::Dump if self.forces.at(at).any(|piece| self.is_thirsty(piece)) => {
                return Ok(());
            }
            Project::Road => ensure(square.ground == Ground::Open, 29, "a road needs open land")?,
            Project::Bridge => {
                let is_wet = matches!(square.ground, Ground::Sea | Ground::Swamp);
                ensure(is_wet, 31, "a bridge is built over water or a swamp")?;
            }
            _ => ensure(!square.is_water(), 29, "only bridges and mines are built on water")?,
        }
        match self.view.posts.get(&at) {
            Some(Post::Dump { .. }) if project == Project::Dump => Ok(()),
            Some(Post::Battery(battery)) if project == Project::Battery => {
                let can_grow = battery.range < self.specs.battery_longest_range;
                ensure(can_grow, 35, "the battery has its longest range")
            }
            _ => ensure(square.work.is_none(), 29, "the square has a structure already"),
        }
    }

    /// Whether it is a helicopter on the ground that has room for fuel.
    fn is_thirsty(self, piece: &Piece) -> bool {
        piece.kind == Kind::Helicopter
            && piece.berth == Berth::Surface
            && piece.fuel < self.specs[piece.kind].fuel
    }

    /// The mornings until an engineer's job is done. A day on which it has moved does not count.
    pub(crate) fn days_left(self, piece: &Piece, project: Project, done: u8) -> u8 {
        self.specs.days(project).saturating_sub(done).max(1) + u8::from(piece.today.steps > 0)
    }
}

impl Turn<'_> {
    pub(crate) fn start_job(&mut self, id: Id, project: Project, facing: Option<Way>) {
        self.own_mut()[id].job = Some(Job { project, facing, done: 0 });
    }

    /// Credits the engineers that stood still yesterday, and finishes what is due.
    pub(super) fn work(&mut self) {
        for id in self.own().ids() {
            let Piece { job: Some(mut job), today, at, .. } = self.own()[id] else { continue };
            let days = self.game.specs.days(job.project);
            job.done = days.min(job.done + u8::from(today.steps == 0));
            let mut others = self.own().at(at).filter(|piece| piece.berth == Berth::Surface);
            // AL-32.
            let must_wait =
                job.project == Project::Canal && others.any(|one| one.kind != Kind::Engineer);
            drop(others);
            if job.done < days || must_wait {
                self.own_mut()[id].job = Some(job);
                continue;
            }
            self.own_mut()[id].job = None;
            // The battery that it was enlarging may be gone.
            let is_wanted = self.rules().check_site(at, job.project).is_ok()
                && (job.facing.is_some() || !self.rules().needs_facing(at, job.project));
            let (engineer, name) = (&self.state.views[self.side].forces[id], job.project.name());
            let deed = if is_wanted { "finishes" } else { "has no place for" };
            let done = || Event::new(format!("{engineer} {deed} its {name} at {at}"));
            // A long road is told of once, at its end.
            if !matches!(
                self.state.views[self.side].forces[engineer.leader].task(),
                Some(Task::Road(_))
            ) {
                self.log.tell(self.side, || done().effect(Effect::Place { at: at.cell() }));
            }
            if is_wanted {
                self.state.tallies[self.side].count_work(job.project);
                self.finish(at, job);
                self.settle();
            }
        }
    }

    fn finish(&mut self, at: Spot, Job { project, facing, .. }: Job) {
        let (side, specs) = (self.side, &self.game.specs);
        match project {
            Project::Road | Project::Bridge => self.alter(at, |square| square.work = Some(project)),
            Project::Mine => self.alter(at, |square| square.mine = Some(side)),
            Project::Canal => self.alter(at, |square| square.ground = Ground::Sea),
            Project::Radar => self.put_post(at, Post::Radar),
            Project::Flak => self.put_post(at, Post::Flak),
            Project::Battery => {
                let new = Battery::new(facing.unwrap_or(Way::North), specs.battery_range);
                let longer = |old: Battery| Battery { range: old.range + 1, ..old };
                self.put_post(at, Post::Battery(self.view().battery(at).map_or(new, longer)));
            }
            Project::Dump => self.finish_dump(at),
        }
    }

    /// AL-34: helicopters on the square drink first, the emptiest before the others.
    fn finish_dump(&mut self, at: Spot) {
        let stock = self.view().dumped_fuel(at);
        let mut fuel = stock.saturating_add(self.game.specs.dump_fuel);
        let thirsty = self.own().at(at).filter(|piece| self.rules().is_thirsty(piece));
        let mut thirsty: Vec<(u8, Id)> = thirsty.map(|piece| (piece.fuel, piece.id)).collect();
        thirsty.sort_unstable();
        for (_, id) in thirsty {
            fuel -= self.fill(id, fuel);
        }
        if fuel > 0 && (stock > 0 || self.state.world[at].work.is_none()) {
            self.put_post(at, Post::Dump { fuel });
        } else if stock > 0 {
            self.remove_post(self.side, at);
        }
    }

    fn put_post(&mut self, at: Spot, post: Post) {
        let side = self.side;
        if self.view_mut().posts.insert(at, post).is_none() {
            self.watch(side, at, post.eyesight(&self.game.specs), true);
            self.alter(at, |square| {
                (square.work, square.owner) = (Some(post.project()), Some(side));
            });
        }
    }

    pub(super) fn remove_post(&mut self, side: Side, at: Spot) {
        if let Some(post) = self.state.views[side].posts.remove(&at) {
            self.watch(side, at, post.eyesight(&self.game.specs), false);
            self.alter(at, |square| (square.work, square.owner) = (None, None));
            self.settle();
        }
    }
}
