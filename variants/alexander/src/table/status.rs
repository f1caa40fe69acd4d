//! How a piece, a city or a structure stands, in a few words.

use strata_sdk::rulebook::quantity;

use crate::grid::Spot;
use crate::holdings::{City, Post, Production};
use crate::kinds::Domain;
use crate::piece::{MOVE, Piece, Task};
use crate::rules::Staff;

pub(super) fn of_piece(staff: Staff<'_>, piece: &Piece) -> String {
    let (class, left) = (&staff.tables[piece.kind], piece.left(staff.tables));
    let moves = match (left / MOVE, left % MOVE) {
        (whole, 0) => quantity(whole, "move"),
        (0, _) => "half a move".to_owned(),
        (whole, _) => format!("{whole}½ moves"),
    };
    let cargo = staff.forces.cargo(piece).count();
    let parts = [
        (piece.kind.domain() != Domain::Store).then_some(moves),
        (class.hits > 1).then(|| format!("{} of {} hits", piece.hits, class.hits)),
        (class.fuel > 0).then(|| format!("fuel {} of {}", piece.fuel, class.fuel)),
        (class.spare_fuel > 0).then(|| format!("{} fuel to give", piece.spare)),
        (cargo > 0).then(|| format!("{cargo} of {} aboard", cargo.max(class.carries.into()))),
        piece.container().map(|id| format!("in {}", staff.forces[id])),
        (!piece.is_leader()).then(|| format!("with {}", staff.forces[piece.leader])),
        (piece.exposure.is_shown || piece.exposure.has_dropped).then(|| "exposed".to_owned()),
        occupation(staff, piece).map(|(_, words)| words),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The badge for what it is busy with, and the words.
pub(super) fn occupation(staff: Staff<'_>, piece: &Piece) -> Option<(char, String)> {
    if let Some(job) = piece.job {
        let days = quantity(staff.days_left(piece, job.project, job.done), "day");
        return Some(('B', format!("{} ready in {days}", job.project.name())));
    }
    let order = piece.order.as_ref()?;
    if let Some(to) = staff.missed_rally(piece) {
        return Some(('!', format!("cannot get to its rally point at {to}")));
    }
    let (badge, words) = of_task(order.task);
    Some(if order.is_halted { ('!', format!("was {words}")) } else { (badge, words) })
}

/// The badge for a task, and what a piece at it is doing.
pub(super) fn of_task(task: Task) -> (char, String) {
    match task {
        Task::Go(to) => ('G', format!("going to {to}")),
        Task::Home => ('H', "going home".to_owned()),
        Task::Patrol { to, back } => ('P', format!("patrolling {back} to {to}")),
        Task::Road(to) => ('R', format!("building a road to {to}")),
        Task::Explore => ('X', "exploring".to_owned()),
        Task::Sentry => ('S', "on sentry".to_owned()),
        Task::Load => ('L', "waiting to load".to_owned()),
    }
}

pub(super) fn of_city(staff: Staff<'_>, city: City) -> String {
    let work = match city.production {
        Production::Undecided => "needs a product".to_owned(),
        Production::Nothing => "builds nothing".to_owned(),
        Production::Of(kind) => match staff.tables[kind].days.saturating_sub(city.done) {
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
