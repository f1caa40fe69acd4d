//! Moving, turning and changing level.

use strata_sdk::geometry::hex::{Facing, Hex, Point};

use crate::StarCruiser;
use crate::craft::{Body, Climb, Craft, Way};
use crate::points::Points;
use crate::space::SPACE;

/// Somewhere that a craft can go in one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Course {
    pub(crate) to: Point,
    pub(crate) facing: Option<Facing>,
    pub(crate) cost: Points,
}

impl StarCruiser {
    /// What a craft may spend in a whole phase, as long as it can move at all.
    pub(crate) fn allowance(&self, body: &Body) -> Points {
        let class = &self.ships[body.class];
        // SC-18
        let is_weak = body.is_ship() && 2 * body.damage.power >= class.power;
        let mp = if is_weak { class.allowance.mp.div_ceil(2) } else { class.allowance.mp };
        Points { mp, mv: class.allowance.mv * self.turn.mv }
    }

    pub(crate) fn left(&self, craft: &Craft) -> Points {
        self.allowance(&craft.body) - craft.used.points
    }

    pub(crate) fn keeps_level(&self, body: &Body) -> bool {
        body.is_ship() && self.keep_level == Some(body.name.side)
    }

    /// SC-3, SC-4: what it still costs to get to `level`.
    pub(crate) fn cost_of_level(&self, body: &Body, level: i16) -> Points {
        let progress =
            body.climb.filter(|climb| Way::between(body.at.level, level) == Some(climb.way));
        self.climb.times(body.at.level.abs_diff(level) as u8)
            - progress.map_or(Points::NONE, |climb| climb.paid)
    }

    /// SC-10: the cheapest way to a point of space, ending with `facing` or else with no further turn.
    pub(crate) fn course(&self, body: &Body, to: Point, facing: Option<Facing>) -> Course {
        let forward = Points { mp: body.at.hex.distance(to.hex) as u8, mv: 0 };
        let cost = forward + self.cost_of_level(body, to.level);
        let Some(start) = body.facing else { return Course { to, facing: None, cost } };
        let ways = legs(body.at.hex, to.hex, start).map(|(first, last)| {
            let end = facing.unwrap_or(last);
            (start.turns_to(first) + first.turns_to(last) + last.turns_to(end), end)
        });
        let (turns, end) = ways[0].min(ways[1]);
        Course { to, facing: Some(end), cost: cost + self.turn.times(turns) }
    }

    /// Every course that `budget` pays for, staying as it is included.
    pub(crate) fn courses(&self, body: &Body, budget: Points) -> Vec<Course> {
        let mut courses = Vec::new();
        for level in
            SPACE.levels().filter(|&level| level == body.at.level || !self.keeps_level(body))
        {
            let rise = self.cost_of_level(body, level);
            if !budget.covers(rise) {
                continue;
            }
            let points =
                body.at.hex.around((budget - rise).mp.into()).map(|hex| Point { hex, level });
            for to in points.filter(|&to| SPACE.contains(to)) {
                let cheapest = self.course(body, to, None);
                if !budget.covers(cheapest.cost) {
                    continue;
                }
                if body.is_ship() {
                    let all = Facing::ALL.map(|facing| self.course(body, to, Some(facing)));
                    courses.extend(all.into_iter().filter(|course| budget.covers(course.cost)));
                } else {
                    courses.push(cheapest);
                }
            }
        }
        courses
    }

    /// SC-4: what a craft would pay now towards one level, and whether that is all of it.
    pub(crate) fn instalment(&self, craft: &Craft, way: Way) -> (Points, bool) {
        let owed = self.cost_of_level(&craft.body, craft.body.at.level + way.sign());
        let paid = self.left(craft).towards(owed);
        (paid, paid == owed)
    }

    /// SC-4: a climb is started with 1 MP at least, and goes on with any point that it still needs.
    pub(crate) fn can_pay(&self, craft: &Craft, way: Way) -> bool {
        let (paid, _) = self.instalment(craft, way);
        let is_begun = craft.body.climb.is_some_and(|climb| climb.way == way);
        paid.mp > 0 || is_begun && paid.mv > 0
    }

    pub(crate) fn pay_towards(&self, craft: &mut Craft, way: Way) {
        let (paid, is_all) = self.instalment(craft, way);
        let body = &mut craft.body;
        let earlier = body.climb.take().filter(|climb| climb.way == way);
        if is_all {
            body.at.level += way.sign();
        } else {
            body.climb = Some(Climb { way, paid: earlier.map_or(paid, |climb| climb.paid + paid) });
        }
        craft.spend(paid);
    }
}

impl Body {
    /// As it would be at the end of `course`.
    pub(crate) fn after(&self, course: Course) -> Self {
        Self {
            at: course.to,
            facing: course.facing,
            climb: self.climb.filter(|_| course.to.level == self.at.level),
            is_still: self.is_still && course.cost.mp == 0,
            ..*self
        }
    }
}

impl Craft {
    pub(crate) fn follow(&mut self, course: Course) {
        self.body = self.body.after(course);
        self.spend(course.cost);
    }

    fn spend(&mut self, cost: Points) {
        self.used.points = self.used.points + cost;
        self.body.is_still &= cost.mp == 0;
    }
}

/// A shortest path runs along one facing, or along two neighbouring ones in either order. This is the
/// first and the last facing of both orders. No other path saves a turn.
fn legs(from: Hex, to: Hex, start: Facing) -> [(Facing, Facing); 2] {
    if from == to {
        return [(start, start); 2];
    }
    let main = from.bearing(to);
    let (Hex { q, r }, step) = (to - from, main.offset());
    let other = main.turned((step.q * r - step.r * q).signum().into());
    [(main, other), (other, main)]
}
