//! What a player should know before an action: its odds or its cost.

use strata_sdk::rulebook::quantity;

use crate::action::Verb;
use crate::grid::Spot;
use crate::kinds::{Domain, Project};
use crate::piece::{Berth, Piece};
use crate::rules::{Gait, Rules, Target};

/// For a legal verb.
pub(super) fn preview(rules: Rules<'_>, piece: &Piece, verb: Verb) -> Option<String> {
    Some(match verb {
        Verb::Move(to) if rules.has_guns(to) && piece.kind.domain() == Domain::Air => {
            format!("{}% risk from the gun", rules.game.options.anti_aircraft_percent)
        }
        Verb::Move(to) => match rules.stride(piece, to).ok()?.berth {
            Berth::Aboard(ship) => format!("boards {}", rules.forces[ship]),
            Berth::Aloft if rules.is_base(piece, to) => "lands".to_owned(),
            _ => return None,
        },
        Verb::Attack(spot) => {
            let (attacker, target) = rules.attack(piece, spot).ok()?;
            let is_ship =
                matches!(target, Target::Piece(_, contact) if rules.specs[contact.kind].hits > 1);
            let proviso = if is_ship { ", if that is undamaged" } else { "" };
            format!("{attacker} wins {:.0}%{proviso}", 100.0 * rules.chance(attacker, target))
        }
        Verb::Capture(city) if rules.view.chart[city].owner.is_some() => {
            "50%; the army is used up".to_owned()
        }
        Verb::Capture(_) => "certain; the army is used up".to_owned(),
        Verb::Shell(spot) => format!("{}% to hit", rules.shell_percent(spot)),
        Verb::Drop(aim) => {
            let spots = rules.jump(piece, aim).ok()?.spots;
            let deadly = spots.iter().filter(|&&spot| is_deadly(rules, spot)).count();
            format!("{}% risk", 100 * deadly / spots.len())
        }
        Verb::Refuel(giver) => {
            format!("{} fuel", rules.refuelling(piece, &rules.forces[giver]).ok()?.1)
        }
        Verb::Build(project, _) => quantity(rules.days_left(piece, project, 0), "day"),
        _ => return None,
    })
}

/// How long a group takes over a route.
pub(super) fn journey(rules: Rules<'_>, piece: &Piece, route: &[Spot]) -> String {
    let gait = if piece.kind.domain() == Domain::Land { Gait::Foot } else { Gait::Keel };
    let allowance =
        rules.forces.group(piece).map(|member| member.allowance(rules.specs)).min().unwrap_or(0);
    let (mut at, mut left, mut days) = (piece.at, rules.left(piece), 0_u32);
    for &next in route {
        let cost = gait.cost(rules.view.chart[at], rules.view.chart[next]);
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
    let is_charted = route.iter().all(|&spot| rules.view.chart[spot].is_known())
        || piece.kind.domain() == Domain::Air;
    format!(
        "{}, there {when}{}",
        quantity(route.len(), "step"),
        if is_charted { "" } else { " if the way is open" }
    )
}

/// About how long a road along `route` takes: a day to reach each bare square, and then its own days.
pub(super) fn paving(rules: Rules<'_>, piece: &Piece, route: &[Spot]) -> String {
    let days = std::iter::once(&piece.at).chain(route).filter_map(|&spot| {
        let mut works = [Project::Road, Project::Bridge].into_iter();
        let work = works.find(|&work| rules.check_site(spot, work).is_ok());
        let work = work.or((!rules.view.chart[spot].is_known()).then_some(Project::Road))?;
        Some(u32::from(rules.specs.days(work)) + u32::from(spot != piece.at))
    });
    format!("{}, about {}", quantity(route.len(), "step"), quantity(days.sum::<u32>(), "day"))
}

pub(super) fn is_deadly(rules: Rules<'_>, spot: Spot) -> bool {
    !rules.view.chart[spot].is_firm() || rules.is_mined(spot)
}
