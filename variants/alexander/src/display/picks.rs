//! What a player points at for each action.

use strata_sdk::words::Keyword;
use strata_sdk::{Pick, names};

use crate::action::{Deed, SiteOrder, Verb};
use crate::grid::Spot;
use crate::holdings::Production;
use crate::kinds::Layer;
use crate::piece::Piece;
use crate::rules::Rules;

pub(crate) fn picks(rules: Rules<'_>, deed: Deed) -> Vec<Pick> {
    match deed {
        Deed::Piece(id, verb) => {
            let piece = &rules.forces[id];
            [piece_pick(piece)].into_iter().chain(verb_picks(rules, piece, verb)).collect()
        }
        Deed::Site(at, site_order) => {
            [site_pick(rules, at)].into_iter().chain(bidding_picks(at, site_order)).collect()
        }
        Deed::Proceed => vec![Pick::button("proceed", "Carry out orders")],
        Deed::End => vec![Pick::button("end", "End the day")],
    }
}

pub(super) fn piece_pick(piece: &Piece) -> Pick {
    Pick::named(piece.at.cell(), piece.id.to_string(), piece.to_string())
}

pub(super) fn site_pick(rules: Rules<'_>, at: Spot) -> Pick {
    let city = if rules.view.is_port(at) { "Port" } else { "City" };
    let name = if rules.view.has_city(at) { city } else { "Battery" };
    Pick::named(at.cell(), at.to_string(), format!("{name} {at}"))
}

pub(super) fn bidding_picks(at: Spot, site_order: SiteOrder) -> Vec<Pick> {
    match site_order {
        SiteOrder::Build(Production::Of(kind)) => {
            vec![Pick::button(kind.word(), names::capitalized(kind.name()))]
        }
        SiteOrder::Build(_) => vec![Pick::button("nothing", "Nothing")],
        SiteOrder::Rally(to) if to == at => vec![Pick::button("unrally", "No rally point")],
        SiteOrder::Rally(to) => vec![Pick::button("rally", "Rally point"), Pick::cell(to.cell())],
        SiteOrder::Fire(spot) => vec![Pick::cell(spot.cell())],
        SiteOrder::Hold => vec![Pick::button("hold", "Hold fire")],
        SiteOrder::Free => vec![Pick::button("free", "Fire at will")],
    }
}

/// A move is a click on its square, and so are the common verbs that aim at another square. The rest
/// start with a button.
pub(super) fn verb_picks(rules: Rules<'_>, piece: &Piece, verb: Verb) -> Vec<Pick> {
    if let Verb::Move(to) = verb {
        return vec![Pick::named(to.cell(), to.to_string(), "Move")];
    }
    let text = verb.to_string();
    let word = text.split(' ').next().unwrap_or_default();
    let button = |label: &str| Pick::button(word, label);
    let joined = || text.replace(' ', "-");
    let other = |id| &rules.forces[id];
    let single = |label: &str| vec![button(label)];
    match verb {
        Verb::Attack(spot) if spot == piece.at => {
            single(if piece.is_aloft() { "Attack below" } else { "Attack overhead" })
        }
        Verb::Unload(spot) if spot == piece.at => single("Unload here"),
        Verb::Move(spot)
        | Verb::Attack(spot)
        | Verb::Capture(spot)
        | Verb::Shell(spot)
        | Verb::Unload(spot) => {
            vec![Pick::named(spot.cell(), joined(), names::capitalized(word))]
        }
        Verb::Inspect(spot, layer) => {
            let first = if layer == Layer::Air {
                Pick::button("inspect-air", "Inspect the air")
            } else {
                button("Inspect")
            };
            vec![first, Pick::cell(spot.cell())]
        }
        Verb::Demolish(spot) => vec![button("Lay the charge"), Pick::cell(spot.cell())],
        Verb::Drop(Some(spot)) => vec![button("Parachute"), Pick::cell(spot.cell())],
        Verb::Go(spot) => vec![button("Go to"), Pick::cell(spot.cell())],
        Verb::Patrol(spot) => vec![button("Patrol to"), Pick::cell(spot.cell())],
        Verb::Road(spot) => vec![button("Road to"), Pick::cell(spot.cell())],
        Verb::Build(project, facing) => {
            let choice = Pick::button(project.word(), names::capitalized(project.name()));
            let facing = facing.map(|way| Pick::button(way.word(), way.word().to_uppercase()));
            [button("Build"), choice].into_iter().chain(facing).collect()
        }
        Verb::Refuel(id) => vec![Pick::button(joined(), format!("Refuel from {}", other(id)))],
        Verb::Embark(id) => {
            vec![button("Board"), Pick::button(id.to_string(), other(id).to_string())]
        }
        Verb::Attach(id) => {
            vec![button("Attach"), Pick::button(id.to_string(), format!("To {}", other(id)))]
        }
        Verb::Gather => vec![button("Attach"), Pick::button("all", "All here")],
        Verb::Bomb => single("Drop a bomb"),
        Verb::Drop(None) => single("Parachute"),
        Verb::Home => single("Go home"),
        Verb::TakeOff => single("Take off"),
        Verb::Disembark => single("Get out"),
        Verb::Load if piece.kind.domain() == crate::kinds::Domain::Land => single("Wait to board"),
        Verb::Load => single("Load and wait"),
        Verb::Resume => single("Go on"),
        Verb::Wake => single("Cancel orders"),
        Verb::Land | Verb::Detach | Verb::Explore | Verb::Sentry | Verb::Skip => {
            single(&names::capitalized(word))
        }
    }
}
