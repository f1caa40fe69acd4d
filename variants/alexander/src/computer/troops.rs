//! Land pieces: taking cities, holding them, and getting to where the war is.

use super::planner::{Planner, Voyage};
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{MOVE, Piece};

/// A spy looks again at a city after this many days.
const STALE_REPORT: u16 = 3;

impl Planner<'_> {
    pub(super) fn trooper(&mut self, piece: &Piece) -> Option<Deed> {
        if piece.left(self.rules.specs) < MOVE {
            return None;
        }
        let carrier = piece.container().map(|id| &self.rules.forces[id]);
        if let Some(deed) =
            self.around(piece.at).find_map(|city| self.attempt(piece, Verb::Capture(city)))
        {
            return Some(deed);
        }
        match carrier {
            Some(ship) if ship.kind == Kind::Transport => self.passenger(piece, ship),
            Some(_) => None,
            None => self
                .sabotage(piece)
                .or_else(|| self.spy(piece))
                .or_else(|| self.fight(piece))
                .or_else(|| self.march(piece)),
        }
    }

    /// It goes ashore wherever it is wanted, and fights for the beach if that is held.
    fn passenger(&mut self, piece: &Piece, ship: &Piece) -> Option<Deed> {
        if self.memory.voyages.get(&ship.id) != Some(&Voyage::Sailing)
            && self.view.chart[ship.at].is_water()
        {
            return None;
        }
        let beaches = self.around(piece.at).filter_map(|spot| {
            let island = self.survey.island(spot)?;
            let is_wanted =
                island.is_contested() || piece.kind == Kind::Army && island.armies < island.needs();
            let is_open = is_wanted
                && self.view.chart[spot].mine.is_none()
                && self.rules.allows(piece, Verb::Move(spot));
            is_open.then(|| (island.goal_distance(spot), spot))
        });
        let Some((_, beach)) = beaches.min() else { return self.fight(piece) };
        self.survey.count(beach, piece.kind, 1);
        Some(Deed::Piece(piece.id, Verb::Move(beach)))
    }

    /// A ranger takes a charge along, for the enemy's structures and the roads on its islands.
    fn sabotage(&self, piece: &Piece) -> Option<Deed> {
        if !piece.kind.carries(Kind::Charge) {
            return None;
        }
        let mut loose = self
            .rules
            .forces
            .at(piece.at)
            .filter(|store| store.kind == Kind::Charge && store.container().is_none());
        if let Some(deed) = loose.find_map(|charge| self.attempt(charge, Verb::Embark(piece.id))) {
            return Some(deed);
        }
        self.around(piece.at)
            .filter(|&spot| self.is_worth_a_charge(spot))
            .find_map(|spot| self.attempt(piece, Verb::Demolish(spot)))
    }

    fn is_worth_a_charge(&self, spot: Spot) -> bool {
        let square = self.view.chart[spot];
        let is_theirs = || {
            self.survey.island(spot).is_some_and(|island| island.own.len() < island.enemies.len())
        };
        square.enemy_post(self.view.side).is_some()
            || square.work.is_some()
                && square.owner.is_none()
                && self.rules.forces.at(spot).next().is_none()
                && is_theirs()
    }

    fn spy(&self, piece: &Piece) -> Option<Deed> {
        let is_unknown = |city: &Spot| {
            let report = self.view.report(*city, Layer::Surface);
            self.view.chart[*city].is_enemy_city(self.view.side)
                && report.is_none_or(|report| report.day + STALE_REPORT <= self.view.day)
        };
        let city = self.around(piece.at).filter(|_| piece.kind == Kind::Spy).find(is_unknown)?;
        self.attempt(piece, Verb::Inspect(city, Layer::Surface))
    }

    fn march(&mut self, piece: &Piece) -> Option<Deed> {
        let Some(island) = self.survey.island(piece.at) else {
            return self.around(piece.at).find_map(|spot| self.attempt(piece, Verb::Move(spot)));
        };
        let post = self.survey.posts.get(&piece.id).copied();
        if let Some(city) =
            post.filter(|&city| !self.skill.is_beginner || !self.view.has_city(city))
        {
            return self.advance(piece, city);
        }
        if island.is_contested() {
            let has_charge = self.rules.store(piece, Kind::Charge).is_some();
            let works = island.works.iter().take_while(|_| has_charge);
            let works = works.filter(|&&spot| self.is_worth_a_charge(spot));
            let is_left = |goal: &&Spot| {
                self.view.chart[**goal].is_city()
                    || self.view.sees_enemy(**goal, Layer::Surface)
                    || goal.distance(piece.at) > 1
            };
            // An army makes for a city, unless an enemy is much nearer. A beginner's chases what it sees.
            let wants_city = piece.kind == Kind::Army && !self.skill.is_beginner;
            let cost = |goal: &&Spot| {
                let detour = if wants_city && !self.view.chart[**goal].is_city() { 3 } else { 0 };
                goal.distance(piece.at)
                    .saturating_add(detour)
                    .saturating_add(self.reported_guard(**goal))
            };
            let enemy = || island.nearest_enemy(piece.at, |at| is_left(&&at).then(|| cost(&&at)));
            let goal = works.min_by_key(cost).copied().or_else(enemy)?;
            let range = if self.rules.specs[piece.kind].shells
                && self.view.sees_enemy(goal, Layer::Surface)
            {
                self.rules.specs.shells.range
            } else {
                1
            };
            return (goal.distance(piece.at) > range).then(|| self.advance(piece, goal)).flatten();
        }
        if island.explorer == Some(piece.id)
            && let Some(deed) = self.prospect(piece)
        {
            return Some(deed);
        }
        if self.awaits_helicopter(piece) {
            return None;
        }
        if self.survey.timetable.meetings.contains_key(&piece.id) {
            return self.muster(piece);
        }
        let is_spare = piece.kind != Kind::Army || island.armies > island.needs();
        if island.is_unexplored
            && (!is_spare || island.troops == 1 || self.all(Kind::Transport).next().is_none())
            && let Some(deed) = self.prospect(piece).or_else(|| self.scout(piece))
        {
            return Some(deed);
        }
        self.muster(piece)
    }

    /// The defenders that a spy has counted in a city. Troops take the weaker cities first.
    pub(super) fn reported_guard(&self, city: Spot) -> u8 {
        let pieces =
            self.view.report(city, Layer::Surface).into_iter().flat_map(|report| &report.pieces);
        pieces.filter(|kind| kind.domain() == Domain::Land).count().min(9) as u8
    }

    fn is_loading(&self, ship: &Piece) -> bool {
        ship.kind == Kind::Transport
            && (self.memory.voyages.get(&ship.id) != Some(&Voyage::Sailing)
                || self.view.has_city(ship.at))
    }

    /// A step to the side of a ship that it can then board today.
    fn meet_ship(&self, piece: &Piece) -> Option<Deed> {
        if !self.skill.is_expert || self.rules.left(piece) < 2 * MOVE {
            return None;
        }
        let ships = self.rules.forces.near(&[Kind::Transport], piece.at, 2).into_iter();
        let ships = ships.filter(|ship| {
            ship.at.distance(piece.at) == 2 && self.is_loading(ship) && !self.rules.is_full(ship)
        });
        ships
            .flat_map(|ship| self.around(piece.at).filter(|step| step.distance(ship.at) == 1))
            .filter(|&step| self.is_safe_ground(step))
            .find_map(|step| self.attempt(piece, Verb::Move(step)))
    }

    fn is_safe_ground(&self, spot: Spot) -> bool {
        self.view.chart[spot].is_firm() && self.view.chart[spot].mine.is_none()
    }

    /// To the quay, and aboard whatever is loading.
    fn muster(&mut self, piece: &Piece) -> Option<Deed> {
        let near = self.view.size().within(piece.at, 1).flat_map(|spot| self.rules.forces.at(spot));
        let has_seat = |ship: &&Piece| {
            let others =
                self.rules.forces.cargo(ship).filter(|cargo| cargo.kind != Kind::Army).count();
            piece.kind == Kind::Army
                || 2 * others < self.rules.specs[ship.kind].carries.into()
                || self.survey.island(piece.at).is_some_and(|island| island.armies == 0)
        };
        let ships = near
            .filter(|ship| self.is_loading(ship))
            .filter(has_seat)
            .filter(|ship| self.rules.allows(piece, Verb::Embark(ship.id)));
        if let Some(ship) = ships.max_by_key(|ship| self.rules.forces.cargo(ship).count()) {
            self.survey.count(piece.at, piece.kind, -1);
            return Some(Deed::Piece(piece.id, Verb::Embark(ship.id)));
        }
        let quay = self.quay(piece.at)?;
        if let Some(deed) = self.meet_ship(piece) {
            return Some(deed);
        }
        if let Some(&(_, meeting)) = self.survey.timetable.meetings.get(&piece.id) {
            return (piece.at.distance(meeting) > 1)
                .then(|| self.advance(piece, meeting))
                .flatten();
        }
        // A full city would hold back what it builds.
        let is_crowded = |spot| !self.rules.has_room_for(spot, [Kind::Army; 3]);
        match piece.at.distance(quay) {
            0 if is_crowded(quay) => self
                .around(quay)
                .filter(|&spot| !is_crowded(spot) && self.is_safe_ground(spot))
                .find_map(|spot| self.attempt(piece, Verb::Move(spot))),
            0 | 1 => None,
            2 if self
                .around(piece.at)
                .filter(|spot| spot.distance(quay) == 1)
                .all(|spot| !self.rules.allows(piece, Verb::Move(spot)))
                && self.survey.island(piece.at)?.troops > 9 =>
            {
                None
            }
            _ => self.advance(piece, quay),
        }
    }
}
