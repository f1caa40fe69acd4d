//! How a game is put into words, in play and in replay.

use serde_json::Value;
use strata_diagram::Stack;
use strata_geometry::Cell;
use strata_referee::{Logged, Referee};
use strata_variant::scene::Token;
use strata_variant::{Scene, Seat, Status, names};

use crate::console::{BOLD, DIM};

pub(crate) fn seat(referee: &Referee, seat: Seat) -> String {
    names::capitalized(referee.description().info.seat_name(seat))
}

/// The title, who plays, and the options that are not the game's defaults.
pub(crate) fn heading(referee: &Referee) -> String {
    let players =
        referee.occupants().map(|(at, occupant)| format!("{} ({occupant})", seat(referee, at)));
    let (_, values) = referee.rules();
    let changed = referee.description().changed(values);
    let changed = changed.map(|(option, value)| format!(", {} = {}", option.name, plain(&value)));
    let (players, changed) =
        (players.collect::<Vec<_>>().join(" against "), changed.collect::<String>());
    format!("{BOLD}{}{BOLD:#}: {players}{changed}", referee.title())
}

/// An option's value as `--set` takes it, where a name has no quotes.
pub(crate) fn plain(value: &Value) -> String {
    value.as_str().filter(|name| names::is_id(name)).map_or_else(|| value.to_string(), Into::into)
}

pub(crate) fn log_line(referee: &Referee, line: Logged<'_>) -> String {
    let detail = line.event.detail.as_ref().map(|detail| format!(" {DIM}({detail}){DIM:#}"));
    let (turn, who, text) = (line.turn, seat(referee, line.seat), &line.event.text);
    format!("{turn}. {who}: {BOLD}{text}{BOLD:#}{}", detail.unwrap_or_default())
}

/// What is on a cell: its pieces, its building, its ground and its height.
pub(crate) fn cell(referee: &Referee, scene: &Scene, at: Cell) -> String {
    let owned = |side: Option<Seat>, name: &str| {
        side.map_or_else(|| name.to_owned(), |side| format!("{}'s {name}", seat(referee, side)))
    };
    let mut parts = Vec::new();
    for token in scene.tokens.iter().filter(|token| token.at == at) {
        let tag = token.tag.as_ref().map(|tag| format!(" {tag}")).unwrap_or_default();
        parts.push(owned(token.side, &token.name) + &tag);
        parts.extend(
            token.detail.clone().into_iter().chain(token.spent.then(|| "spent".to_owned())),
        );
    }
    if let Some(land) = &scene.land {
        let building = land.building(at).map(|building| owned(building.side, &building.name));
        parts.extend(building.or_else(|| Some(land.at(at)?.0.name.clone())));
        parts.extend(land.footing(at).map(|height| format!("level {}", land.level(height))));
    }
    let at = scene.board.name(at);
    format!("{at}: {}.", if parts.is_empty() { "empty".to_owned() } else { parts.join(", ") })
}

/// What is on a cell of a chart: its ground, and then each piece, site and trace from the top down.
pub(crate) fn stack(referee: &Referee, scene: &Scene, at: Cell) -> String {
    /// More entries than this share lines, so as to leave room for the board.
    const FEW: usize = 6;
    let ground = match scene.chart.as_ref().and_then(|chart| chart.at(at)) {
        Some((terrain, true)) => terrain.name.clone(),
        Some((terrain, false)) => format!("{}, out of sight", terrain.name),
        None => "never seen".to_owned(),
    };
    let stack = Stack::all(scene).remove(&at).unwrap_or_default();
    let entry = |token: &Token| {
        let owner =
            token.side.map(|side| format!("{}'s ", seat(referee, side))).unwrap_or_default();
        let tag =
            token.tag.iter().filter(|&tag| *tag != at.to_string()).map(|tag| format!(" {tag}"));
        let aloft = token.aloft.then(|| ", in the air".to_owned());
        let detail = token.detail.as_ref().map(|detail| format!(": {detail}"));
        let rest: String = tag.chain(aloft).chain(detail).collect();
        names::capitalized(&format!("{owner}{}{rest}.", token.name))
    };
    let fixed = stack.sites.iter().chain(&stack.traces).copied();
    let entries: Vec<String> = stack.pieces().chain(fixed).map(entry).collect();
    let between = if entries.len() > FEW { " " } else { "\n" };
    [format!("{at}: {ground}.")].into_iter().chain(entries).collect::<Vec<_>>().join(between)
}

pub(crate) fn status(referee: &Referee) -> String {
    let text = match referee.status() {
        Status::ToAct(seats) => {
            let seats: Vec<String> = seats.iter().map(|at| seat(referee, at)).collect();
            format!("Turn {}: {} to move.", referee.turn(), seats.join(" and "))
        }
        Status::Over(outcome) => match outcome.winner {
            Some(winner) => format!("{} wins: {}.", seat(referee, winner), outcome.reason),
            None => format!("Draw: {}.", outcome.reason),
        },
    };
    format!("{BOLD}{text}{BOLD:#}")
}
