//! A beginner's mistakes. Each is something overlooked: every order that it gives has a purpose.

use super::planner::Planner;
use crate::grid::Spot;
use crate::kinds::Domain;
use crate::piece::Piece;

/// With no more pieces than this, it keeps them all in mind.
const HANDFUL: usize = 6;
/// The chance in a hundred that a piece is forgotten, each time that it is due for an order.
const LAPSES: u32 = 25;
const DAYS_FORGOTTEN: u16 = 5;
/// The worst chance of winning that still looks worth a try.
const LONG_SHOT: f64 = 0.05;

impl Planner<'_> {
    /// Once it has more than a handful, it forgets troops and ships for days on end, but not those that have
    /// something to do in plain sight.
    pub(super) fn forgets(&mut self, piece: &Piece) -> bool {
        if piece.kind.domain() == Domain::Air {
            return false;
        }
        // Every level rolls: the seeded games of the others depend on it.
        let slips = self.dice.chance(LAPSES, 100);
        let is_swamped = || self.rules.forces.count() > HANDFUL;
        if !self.skill.is_beginner || !is_swamped() || self.catches_the_eye(piece) {
            return false;
        }
        if slips {
            self.memory.forgotten.entry(piece.id).or_insert(self.view.day + DAYS_FORGOTTEN);
        }
        self.memory.forgotten.contains_key(&piece.id)
    }

    fn catches_the_eye(&self, piece: &Piece) -> bool {
        let is_prize = |spot| self.view.chart[spot].is_city() && !self.view.has_city(spot);
        piece.container().is_some()
            || !self.survey.is_quiet(piece.at, 2)
            || self.view.size().within(piece.at, 2).any(is_prize)
    }

    /// Half the time it lets a city go on with what it was building, needed or not.
    pub(super) fn leaves_be(&mut self, city: Spot) -> bool {
        self.skill.is_beginner
            && self.view.cities[&city].product().is_some()
            && self.dice.chance(1, 2)
    }

    /// It thinks of what an attack may win, and not of what it may lose.
    pub(super) fn is_rash(&self, chance: f64) -> bool {
        self.skill.is_beginner && chance >= LONG_SHOT
    }
}
