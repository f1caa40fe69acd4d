//! What a player should know before an action: its odds or its cost, and whether it is fatal.

use strata_sdk::rulebook::quantity;

use crate::action::Verb;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Project};
use crate::orders::Flight;
use crate::piece::{Berth, Piece};
use crate::rules::{Gait, Staff, Target};

/// For a legal verb.
pub(super) fn preview(staff: Staff<'_>, piece: &Piece, verb: Verb) -> Option<String> {
    Some(match verb {
        Verb::Move(to) if staff.has_guns(to) && piece.kind.domain() == Domain::Air => {
            format!("{}% risk from the gun", staff.game.options.anti_aircraft_percent)
        }
        Verb::Move(to) => match staff.stride(piece, to).ok()?.berth {
            Berth::Aboard(ship) => format!("boards {}", staff.forces[ship]),
            Berth::Aloft if staff.is_base(piece, to) => "lands".to_owned(),
            _ => return None,
        },
        Verb::Attack(spot) => {
            let (attacker, target) = staff.attack(piece, spot).ok()?;
            let is_ship =
                matches!(target, Target::Piece(_, contact) if staff.tables[contact.kind].hits > 1);
            let proviso = if is_ship { ", if that is undamaged" } else { "" };
            format!("{attacker} wins {:.0}%{proviso}", 100.0 * staff.chance(attacker, target))
        }
        Verb::Capture(city) if staff.view.chart[city].owner.is_some() => {
            "50%; the army is used up".to_owned()
        }
        Verb::Capture(_) => "certain; the army is used up".to_owned(),
        Verb::Shell(spot) => format!("{}% to hit", staff.shell_percent(spot)),
        Verb::Drop(aim) => {
            let spots = staff.jump(piece, aim).ok()?.spots;
            let deadly = spots.iter().filter(|&&spot| is_deadly(staff, spot)).count();
            format!("{}% risk", 100 * deadly / spots.len())
        }
        Verb::Refuel(giver) => {
            format!("{} fuel", staff.refuelling(piece, &staff.forces[giver]).ok()?.1)
        }
        Verb::Build(project, _) => quantity(staff.days_left(piece, project, 0), "day"),
        _ => return None,
    })
}

/// How long a group takes over a route.
pub(super) fn journey(staff: Staff<'_>, piece: &Piece, route: &[Spot]) -> String {
    let gait = if piece.kind.domain() == Domain::Land { Gait::Foot } else { Gait::Keel };
    let allowance =
        staff.forces.group(piece).map(|member| member.allowance(staff.tables)).min().unwrap_or(0);
    let (mut at, mut left, mut days) = (piece.at, staff.left(piece), 0_u32);
    for &next in route {
        let cost = gait.cost(staff.view.chart[at], staff.view.chart[next]);
        if left < cost {
            (left, days) = (allowance, days + 1);
        }
        (at, left) = (next, left.saturating_sub(cost));
    }
    let when = match days {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        _ => format!("in {days} days"),
    };
    let is_charted = route.iter().all(|&spot| staff.view.chart[spot].is_known())
        || piece.kind.domain() == Domain::Air;
    format!(
        "{}, there {when}{}",
        quantity(route.len(), "step"),
        if is_charted { "" } else { " if the way is open" }
    )
}

/// About how long a road along `route` takes: a day to reach each bare square, and then its own days.
pub(super) fn paving(staff: Staff<'_>, piece: &Piece, route: &[Spot]) -> String {
    let days = std::iter::once(&piece.at).chain(route).filter_map(|&spot| {
        let mut works = [Project::Road, Project::Bridge].into_iter();
        let work = works.find(|&work| staff.check_site(spot, work).is_ok());
        let work = work.or((!staff.view.chart[spot].is_known()).then_some(Project::Road))?;
        Some(u32::from(staff.tables.days(work)) + u32::from(spot != piece.at))
    });
    format!("{}, about {}", quantity(route.len(), "step"), quantity(days.sum::<u32>(), "day"))
}

/// For a legal verb that is certain to cost the side a piece, or work that it has done.
pub(super) fn warning(staff: Staff<'_>, piece: &Piece, verb: Verb) -> Option<String> {
    let has_own = |spot| staff.forces.at(spot).any(|own| own.berth == Berth::Surface);
    let mine = |spot| {
        is_mined(staff, spot).then(|| format!("There is a mine at {spot}, and it will explode."))
    };
    match verb {
        Verb::Move(to) if piece.kind.domain() == Domain::Air => {
            if staff.has_guns(to) && staff.game.options.anti_aircraft_percent == 100 {
                return Some(format!("The gun at {to} never misses."));
            }
            let is_landing = staff.is_base(piece, to) || Flight::of(staff, piece).fuel == 1;
            stranding(staff, piece, to, 1).or_else(|| mine(to).filter(|_| is_landing))
        }
        Verb::Move(to) => {
            mine(to).or_else(|| waste(staff, piece)).or_else(|| desertion(staff, piece, to))
        }
        Verb::Unload(to) => mine(to).or_else(|| waste(staff, piece)),
        Verb::Land => mine(piece.at),
        Verb::Skip if piece.is_aloft() => stranding(staff, piece, piece.at, staff.idle_burn(piece)),
        Verb::Drop(aim) => {
            let is_fatal =
                staff.jump(piece, aim).ok()?.spots.iter().all(|&spot| is_deadly(staff, spot));
            is_fatal.then(|| "The ranger will come down on water or a mine, and die.".to_owned())
        }
        Verb::Refuel(giver) => {
            let (source, passed) = staff.refuelling(piece, &staff.forces[giver]).ok()?;
            (source.kind == Kind::Bomber).then(|| stranding(staff, source, source.at, passed))?
        }
        Verb::Bomb => {
            let is_own =
                staff.view.chart[piece.at].owner == Some(staff.view.side) || has_own(piece.at);
            is_own.then(|| "Something of your own is under the bomb.".to_owned())
        }
        Verb::Demolish(spot) => {
            let is_own = staff.view.chart[spot].owner == Some(staff.view.side) || has_own(spot);
            is_own.then(|| "The structure is yours, or pieces of yours are on it.".to_owned())
        }
        Verb::Build(..)
        | Verb::Go(_)
        | Verb::Patrol(_)
        | Verb::Road(_)
        | Verb::Embark(_)
        | Verb::Wake
        | Verb::Explore
        | Verb::Sentry
        | Verb::Load => waste(staff, piece),
        _ => None,
    }
}

/// For the end of the day.
pub(super) fn closing(staff: Staff<'_>) -> Option<String> {
    let aircraft = staff.forces.iter().filter(|piece| piece.is_aloft() && piece.is_leader());
    let doomed = aircraft.filter_map(|piece| {
        let will_fly = piece.order.is_some() && !piece.today.rests;
        stranding(staff, piece, piece.at, if will_fly { 0 } else { staff.idle_burn(piece) })
    });
    let idle = staff.due_cities().map(|at| format!("The city at {at} has nothing to build."));
    Some(doomed.chain(idle).take(4).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// If an aircraft on `spot`, having burnt so much, could not be saved, when it still can now.
fn stranding(staff: Staff<'_>, piece: &Piece, spot: Spot, burnt: u8) -> Option<String> {
    let flight = Flight::of(staff, piece);
    let is_safe = |spot, fuel| can_land(staff, piece, &flight.bases, spot, fuel);
    let fuel = flight.fuel.saturating_sub(burnt);
    let is_fatal =
        !is_safe(spot, fuel) && (fuel == 0 || spot == piece.at || is_safe(piece.at, flight.fuel));
    is_fatal.then(|| format!("{piece} would have {fuel} fuel, and nowhere to land within that."))
}

/// If an aircraft has only a carrier of this group to land on, and could not reach it at `to`.
pub(super) fn desertion(staff: Staff<'_>, ship: &Piece, to: Spot) -> Option<String> {
    let decks = staff.forces.group(ship).filter(|member| member.kind == Kind::Carrier).count();
    let mut aircraft =
        staff.forces.iter().filter(|piece| decks > 0 && piece.is_aloft() && piece.is_leader());
    aircraft.find_map(|piece| {
        let Flight { mut bases, fuel, .. } = Flight::of(staff, piece);
        let was_safe = can_land(staff, piece, &bases, piece.at, fuel);
        // A city is listed before the carriers in it, and stays.
        bases.iter_mut().rev().filter(|base| **base == ship.at).take(decks).for_each(|at| *at = to);
        let is_fatal = was_safe
            && Kind::Carrier.carries(piece.kind)
            && !can_land(staff, piece, &bases, piece.at, fuel);
        is_fatal.then(|| format!("{piece} has {fuel} fuel, too little to follow the carrier."))
    })
}

fn can_land(staff: Staff<'_>, piece: &Piece, bases: &[Spot], from: Spot, fuel: u8) -> bool {
    let can_hover = staff.forces.group(piece).all(|member| member.kind == Kind::Helicopter);
    let is_clear = |ground| !is_mined(staff, ground) && staff.landing_on(piece, ground).is_ok();
    bases.iter().any(|base| base.distance(from) <= fuel)
        || can_hover && staff.view.size().within(from, fuel).any(is_clear)
}

fn waste(staff: Staff<'_>, piece: &Piece) -> Option<String> {
    let job = staff.forces.group(piece).find_map(|member| member.job.filter(|job| job.done > 0))?;
    Some(format!(
        "{} of work on the {} would be lost.",
        quantity(job.done, "day"),
        job.project.name()
    ))
}

fn is_deadly(staff: Staff<'_>, spot: Spot) -> bool {
    !staff.view.chart[spot].is_firm() || is_mined(staff, spot)
}

/// Whether a mine is known there, and armed.
fn is_mined(staff: Staff<'_>, spot: Spot) -> bool {
    staff.view.chart[spot].mine.is_some()
        && staff.forces.at(spot).all(|own| own.berth != Berth::Surface)
}
