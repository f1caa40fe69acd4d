//! How a piece, a city or a structure stands, in a few words.

use strata_sdk::rulebook::quantity;

use crate::grid::Spot;
use crate::holdings::{City, Post, Production};
use crate::kinds::Domain;
use crate::piece::{MOVE, Piece};
use crate::rules::Rules;

pub(super) fn of_piece(rules: Rules<'_>, piece: &Piece) -> String {
    let (class, left) = (&rules.specs[piece.kind], piece.left(rules.specs));
    let moves = match (left / MOVE, left % MOVE) {
        (whole, 0) => quantity(whole, "move"),
        (0, _) => "half a move".to_owned(),
        (whole, _) => format!("{whole}½ moves"),
    };
    let cargo = rules.forces.cargo(piece).count();
    let parts = [
        (piece.kind.domain() != Domain::Store).then_some(moves),
        (class.hits > 1).then(|| format!("{} of {} hits", piece.hits, class.hits)),
        (class.fuel > 0).then(|| format!("fuel {} of {}", piece.fuel, class.fuel)),
        (class.spare_fuel > 0).then(|| format!("{} fuel to give", piece.spare)),
        (cargo > 0).then(|| format!("{cargo} of {} aboard", cargo.max(class.carries.into()))),
        piece.container().map(|id| format!("in {}", rules.forces[id])),
        (!piece.is_leader()).then(|| format!("with {}", rules.forces[piece.leader])),
        (piece.exposure.is_shown || piece.exposure.has_dropped).then(|| "exposed".to_owned()),
        occupation(rules, piece).map(|(_, words)| words),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The badge for what it is busy with, and the words.
pub(super) fn occupation(rules: Rules<'_>, piece: &Piece) -> Option<(char, String)> {
    if let Some(job) = piece.job {
        let days = quantity(rules.days_left(piece, job.project, job.done), "day");
        return Some(('B', format!("{} ready in {days}", job.project.name())));
    }
    let order = piece.order.as_ref()?;
    if let Some(to) = rules.missed_rally(piece) {
        return Some(('!', format!("cannot get to its rally point at {to}")));
    }
    let (badge, words) = order.task.describe();
    Some(if order.is_halted { ('!', format!("was {words}")) } else { (badge, words) })
}

pub(super) fn of_city(rules: Rules<'_>, city: City) -> String {
    let work = match city.production {
        None => "needs a product".to_owned(),
        Some(Production::Nothing) => "builds nothing".to_owned(),
        Some(Production::Of(kind)) => match rules.specs[kind].days.saturating_sub(city.done) {
            0 => format!("full, and holds back its {}", kind.name()),
            days => format!("{} in {}", kind.name(), quantity(days, "day")),
        },
    };
    city.rally.map_or_else(|| work.clone(), |to: Spot| format!("{work}, rallies at {to}"))
}

pub(super) fn of_post(post: Post) -> Option<String> {
    match post {
        Post::Dump { fuel } => Some(format!("{fuel} fuel")),
        Post::Battery(battery) => {
            let stance = if battery.holds { "holds its fire" } else { "fires at will" };
            let stance = if battery.has_fired { "has fired today" } else { stance };
            Some(format!("faces {}, range {}, {stance}", battery.facing, battery.range))
        }
        Post::Radar | Post::Flak => None,
    }
}
