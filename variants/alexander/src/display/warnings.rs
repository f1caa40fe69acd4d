//! Why a player should be asked before an action: it would cost a piece, work, an order or a day.

use strata_sdk::rulebook::quantity;

use super::fuel::FuelCheck;
use super::previews::is_deadly;
use crate::action::{Deed, Verb};
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{Berth, Piece};
use crate::rules::Rules;
use crate::rules::orders::Flight;

/// A warning tells of no more matters than this, and counts the rest.
const MOST_MATTERS: usize = 4;

/// For a legal deed of a piece, `proceed` or `end`.
pub(super) fn warning(fuel: &FuelCheck<'_>, deed: Deed) -> Option<String> {
    let rules = fuel.rules;
    let matters = match deed {
        Deed::Piece(id, verb) => {
            let piece = &rules.forces[id];
            let harm =
                harm(rules, piece, verb).map_or_else(|| fuel.perils(deed), |harm| vec![harm]);
            harm.into_iter()
                .chain(waste(rules, piece, verb))
                .chain(lapses(rules, piece, verb))
                .collect()
        }
        Deed::End => {
            let idle =
                rules.due_cities().map(|at| format!("The city at {at} has nothing to build."));
            let lost = rules.forces.iter().filter_map(|piece| {
                let to = rules.missed_rally(piece)?;
                Some(format!(
                    "{piece} cannot get to its rally point at {to}, and would lose the day."
                ))
            });
            fuel.perils(deed).into_iter().chain(idle).chain(lost).collect()
        }
        _ => fuel.perils(deed),
    };
    joined(matters)
}

/// If the pieces of `kind` that `city` builds could not get to `to`.
pub(super) fn rally(rules: Rules<'_>, city: Spot, kind: Kind, to: Spot) -> Option<String> {
    rules.rally_refusal(city, kind, to).map(|_| unreachable_rally(kind, to))
}

pub(super) fn unreachable_rally(kind: Kind, to: Spot) -> String {
    let how = if kind.domain() == Domain::Air { "and back to a base" } else { "by any known way" };
    format!("A new {} could not get to the rally point at {to} {how}.", kind.name())
}

pub(super) fn joined(mut matters: Vec<String>) -> Option<String> {
    if matters.len() > MOST_MATTERS {
        let rest = matters.split_off(MOST_MATTERS).len();
        matters.push(format!("And {rest} more."));
    }
    Some(matters.join(" ")).filter(|text| !text.is_empty())
}

/// For a verb that is certain to destroy something of the side's, other than by lack of fuel.
fn harm(rules: Rules<'_>, piece: &Piece, verb: Verb) -> Option<String> {
    let is_own = |spot| {
        rules.view.chart[spot].owner == Some(rules.view.side)
            || rules.forces.at(spot).any(|own| own.berth == Berth::Surface)
    };
    let mine = |spot| {
        rules.is_mined(spot).then(|| format!("There is a mine at {spot}, and it will explode."))
    };
    match verb {
        Verb::Move(to) if piece.kind.domain() == Domain::Air => {
            if rules.has_guns(to) && rules.game.options.anti_aircraft_percent == 100 {
                return Some(format!("The gun at {to} never misses."));
            }
            let is_forced_down =
                piece.kind == Kind::Helicopter && Flight::of(rules, piece).fuel == 1;
            mine(to).filter(|_| rules.is_base(piece, to) || is_forced_down)
        }
        Verb::Move(to) | Verb::Unload(to) => mine(to),
        Verb::Land => mine(piece.at),
        Verb::Drop(aim) => {
            let is_fatal =
                rules.jump(piece, aim).ok()?.spots.iter().all(|&spot| is_deadly(rules, spot));
            is_fatal.then(|| "The ranger will come down on water or a mine, and die.".to_owned())
        }
        Verb::Bomb => {
            is_own(piece.at).then(|| "Something of your own is under the bomb.".to_owned())
        }
        Verb::Demolish(spot) => {
            is_own(spot).then(|| "The structure is yours, or pieces of yours are on it.".to_owned())
        }
        _ => None,
    }
}

/// AL-28.
fn waste(rules: Rules<'_>, piece: &Piece, verb: Verb) -> Option<String> {
    let ends_jobs = matches!(
        verb,
        Verb::Move(_)
            | Verb::Unload(_)
            | Verb::Build(..)
            | Verb::Go(_)
            | Verb::Home
            | Verb::Patrol(_)
            | Verb::Road(_)
            | Verb::Embark(_)
            | Verb::Wake
            | Verb::Explore
            | Verb::Sentry
            | Verb::Load
    );
    let mut jobs = rules.forces.group(piece).filter_map(|member| member.job);
    let job = jobs.find(|job| ends_jobs && job.done > 0)?;
    Some(format!(
        "{} of work on the {} would be lost.",
        quantity(job.done, "day"),
        job.project.name()
    ))
}

/// A step or an attack by hand plainly overrules the piece's order, so only the log tells of that.
fn lapses(rules: Rules<'_>, piece: &Piece, verb: Verb) -> impl Iterator<Item = String> {
    let is_plain = matches!(verb, Verb::Move(_) | Verb::Attack(_) | Verb::Capture(_));
    let lapses = rules.lapses(piece, verb).into_iter().filter(move |_| !is_plain);
    lapses.map(|(one, task)| format!("{one} would no longer be {}.", task.describe().1))
}
