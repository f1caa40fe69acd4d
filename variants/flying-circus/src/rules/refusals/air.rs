//! Objections to the move of an aircraft.

use strata_sdk::geometry::bits::Square;
use strata_sdk::{Direction, Grid};

use super::{Objection, hindered, impossible};
use crate::options::Options;
use crate::pieces::Craft;
use crate::rules::air_cell::AirCell;
use crate::rules::moves::Move;
use crate::rules::position::Position;

/// The move, if only the safety of its king is left to ask about. `to` may be on the ground.
pub(super) fn judge(position: &Position, from: AirCell, to: AirCell) -> Result<Move, Objection> {
    let craft = match position.sky.aircraft_at(from) {
        Some((side, craft)) if side == position.turn => craft,
        Some((side, craft)) => {
            return impossible("FC-3", format!("the {craft} on {from} is {side}'s"));
        }
        None => return impossible("FC-3", format!("there is no aircraft on {from}")),
    };
    if to.level == 0 {
        judge_stoop(position, craft, from, to.square)
    } else {
        judge_flight(position, craft, from, to)
    }
}

fn judge_stoop(
    position: &Position,
    craft: Craft,
    from: AirCell,
    target: Square,
) -> Result<Move, Objection> {
    let Position { ground, sky, turn, .. } = position;
    let is_enemy = ground.side(!*turn).has(target);
    let is_poised = craft == Craft::Bomber && from == AirCell { square: target, level: sky.top() };
    match (is_poised, is_enemy) {
        (false, false) if from.square != target => impossible("FC-2", "aircraft never land"),
        (false, _) if craft == Craft::Interceptor => {
            impossible("FC-9", "an interceptor neither lands nor attacks the ground")
        }
        (false, _) => {
            let top = sky.top();
            let cause = format!("a bomber stoops straight down from the top level, {target}^{top}");
            impossible("FC-6", cause)
        }
        (true, false) => {
            hindered("FC-7", format!("there is no enemy piece on {target} to stoop on"))
        }
        (true, true) => match sky.shields(target).last() {
            Some(shield) => {
                hindered("FC-7", format!("the aircraft on {shield} prevents the stoop"))
            }
            None => Ok(Move::Stoop { from }),
        },
    }
}

fn judge_flight(
    position: &Position,
    craft: Craft,
    from: AirCell,
    to: AirCell,
) -> Result<Move, Objection> {
    let sky = &position.sky;
    let rule = if craft == Craft::Bomber { "FC-5" } else { "FC-8" };
    let (start, end) = (from.cell(), to.cell());
    let line = Direction::along(end.x - start.x, end.y - start.y, end.level - start.level);
    let Some((direction, steps)) = line else {
        return impossible(rule, format!("{to} is not in a straight line from {from}"));
    };
    let (longest, way) = reach(sky.options, craft, direction);
    let is_whole_drop = (from.square, from.level, to.level) == (to.square, sky.top(), 1);
    if craft == Craft::Bomber && is_whole_drop && steps > 1 {
        let cause =
            format!("only a stoop drops that far, and it is written `{from}x{}`", to.square);
        return impossible(rule, cause);
    }
    if steps > longest.into() {
        let cause = match longest {
            0 => format!("the {craft} climbs only straight up"),
            1 => format!("the {craft} moves only 1 cell {way}"),
            _ => format!("the {craft} moves at most {longest} cells {way}"),
        };
        return impossible(rule, cause);
    }
    let path = Grid::new(8, 8, 1..=sky.top().into()).ray(start, direction).take(steps as usize - 1);
    let mut cells = path
        .filter_map(|cell| Some(AirCell { square: Square::under(cell)?, level: cell.level as u8 }));
    if let Some(blocker) = cells.find(|&cell| sky.aircraft_at(cell).is_some()) {
        return hindered(rule, format!("the {craft} cannot jump the aircraft on {blocker}"));
    }
    match sky.aircraft_at(to) {
        Some((side, other)) if side == position.turn => {
            hindered("FC-2", format!("a cell holds one aircraft, and {side}'s {other} is on {to}"))
        }
        Some(_) if craft == Craft::Bomber => {
            hindered("FC-5", "a bomber never captures an aircraft")
        }
        _ => Ok(Move::Flight { craft, from, to }),
    }
}

/// FC-5, FC-8, FC-15: how far `craft` flies in `direction`, and what to call that way.
fn reach(options: Options, craft: Craft, direction: Direction) -> (u8, &'static str) {
    match (direction.level, craft) {
        (0, _) => (options.cruise, "on its level"),
        _ if direction == Direction::UP => (options.climb, "straight up"),
        (1, Craft::Bomber) => (0, "slanting up"),
        (1, Craft::Interceptor) => (1, "slanting up"),
        (_, Craft::Bomber) => (1, "down, except in a stoop"),
        (_, Craft::Interceptor) => (options.dive, "down"),
    }
}
