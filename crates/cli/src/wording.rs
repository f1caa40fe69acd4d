//! How a game is put into words, in play and in replay.

use std::path::Path;

use serde_json::Value;
use strata_diagram::Stack;
use strata_geometry::Cell;
use strata_referee::{Logged, Occupant, Referee};
use strata_uci::Engine;
use strata_variant::scene::{Panel, Token, Visibility};
use strata_variant::{Outcome, Scene, Seat, Seats, Status, names};

use crate::console::{self, BOLD, DIM};

pub(crate) fn seat(referee: &Referee, seat: Seat) -> String {
    names::capitalized(referee.seating().name(seat))
}

/// The title, who plays, and the options that are not the game's defaults.
pub(crate) fn heading(referee: &Referee) -> String {
    let seating = referee.seating();
    let side = |leader| {
        let members = referee.occupants().filter(|&(at, _)| seating.allies(leader).contains(at));
        let members = members.map(|(at, occupant)| {
            let named =
                Engine::name_in(referee, at).or_else(|| Some(referee.name(at)?.to_string()));
            let player = named.filter(|_| occupant == Occupant::Human);
            let player = player.unwrap_or_else(|| occupant.to_string());
            format!("{} ({player})", seat(referee, at))
        });
        members.collect::<Vec<_>>().join(" and ")
    };
    let players = seating.seats().filter(|&at| seating.allies(at).first() == Some(at)).map(side);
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
    let who = if line.event.joint { String::new() } else { seat(referee, line.seat) + ": " };
    let (turn, text) = (line.turn, &line.event.text);
    format!("{turn}. {who}{BOLD}{text}{BOLD:#}{}", detail.unwrap_or_default())
}

/// What is on a cell: its ground, and then each piece, site and trace from the top down.
pub(crate) fn cell(referee: &Referee, scene: &Scene, at: Cell) -> String {
    /// More entries than this share lines, so as to leave room for the board.
    const FEW: usize = 6;
    let owned = |side: Option<Seat>, name: &str| {
        side.map_or_else(|| name.to_owned(), |side| format!("{}'s {name}", seat(referee, side)))
    };
    let (name, stack) = (scene.name(at), Stack::all(scene).remove(&at).unwrap_or_default());
    let mut ground = Vec::new();
    if let Some(land) = scene.land_at(at) {
        let building = land.building(at).map(|building| owned(building.side, &building.name));
        ground.extend(building.or_else(|| Some(land.at(at)?.0.name.clone())));
        let height = land.footing(at).filter(|_| land.has_heights());
        ground.extend(height.map(|height| format!("level {}", land.level(height))));
    }
    match scene.visibility(at) {
        Visibility::Unseen => ground.push("never seen".to_owned()),
        Visibility::Remembered => ground.push("out of sight".to_owned()),
        Visibility::InSight => {}
    }
    let entry = |token: &Token| {
        let tag = token.tag.iter().filter(|&tag| *tag != name).map(|tag| format!(" {tag}"));
        let states = [(token.aloft, ", in the air"), (token.submerged, ", submerged")];
        let states = states.into_iter().chain([(token.spent && token.tag.is_none(), ", spent")]);
        let states = states.filter(|(is_so, _)| *is_so).map(|(_, words)| words.to_owned());
        let detail = token.detail.as_ref().map(|detail| format!(": {detail}"));
        let rest: String = tag.chain(states).chain(detail).collect();
        names::capitalized(&format!("{}{rest}.", owned(token.side, &token.name)))
    };
    let fixed = stack.sites.iter().chain(&stack.traces).copied();
    let entries: Vec<String> = stack.pieces().chain(fixed).map(entry).collect();
    match (ground.join(", "), entries.len()) {
        (ground, 0) if ground.is_empty() => format!("{name}: empty."),
        (ground, _) if ground.is_empty() => format!("{name}: {}", entries.join(" ")),
        (ground, count) => {
            let between = if (2..=FEW).contains(&count) { "\n" } else { " " };
            [vec![format!("{name}: {ground}.")], entries].concat().join(between)
        }
    }
}

pub(crate) fn status(referee: &Referee) -> String {
    let (status, all) = (referee.status(), referee.seating().all());
    let text = match &status {
        Status::ToAct(seats) => {
            format!("Turn {}: {} to move.", referee.turn(), list(referee, *seats))
        }
        Status::Over(outcome) => format!("{}: {}.", verdict(referee, outcome), outcome.reason),
    };
    let out = all - referee.playing();
    let more = match status.outcome().map(|outcome| outcome.places(all)) {
        Some(places) if all.count() > 2 && places.len() > 1 => {
            let places =
                (1..).zip(places).map(|(n, seats)| format!("{n}. {}", list(referee, seats)));
            format!(" Places: {}.", places.collect::<Vec<_>>().join("; "))
        }
        None if !out.is_empty() => format!(" Out: {}.", list(referee, out)),
        _ => String::new(),
    };
    format!("{BOLD}{text}{BOLD:#}{more}")
}

fn verdict(referee: &Referee, outcome: &Outcome) -> String {
    let seating = referee.seating();
    match outcome.winner {
        Some(winner) => match seating.team_of(winner) {
            Some(team) => format!("Team {} wins", names::capitalized(&team.name)),
            None => format!("{} wins", seat(referee, winner)),
        },
        None if seating.sides(seating.all()) == 1 => "Lost".to_owned(),
        None => "Draw".to_owned(),
    }
}

/// "Red, Green and Blue".
fn list(referee: &Referee, seats: Seats) -> String {
    let names: Vec<String> = seats.iter().map(|at| seat(referee, at)).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// A panel, with a line for each row.
pub(crate) fn table(panel: &Panel) -> String {
    let gauges =
        panel.gauges.iter().map(|gauge| format!("{} {}/{}", gauge.label, gauge.left, gauge.full));
    let gauges = gauges.collect::<Vec<_>>().join(", ");
    let width = panel.rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let rows = panel.rows.iter().map(|(label, value)| {
        console::fill(&format!("  {label:width$}  {value}"), &" ".repeat(width + 4))
    });
    let title = format!("{BOLD}{}{BOLD:#}  {gauges}", panel.title).trim_end().to_owned();
    [title].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// `word` as a POSIX shell takes it.
pub(crate) fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_=,./:@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// ` --name VALUE`, as a POSIX shell takes it.
pub(crate) fn flag((name, value): (&str, String)) -> String {
    format!(" --{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, quoted(&value))
}

/// ` --name PATH`, as it would work from any directory.
pub(crate) fn path_flag(name: &str, path: &Path) -> String {
    let full = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    format!(" --{name} {}", quoted(&full.to_string_lossy()))
}
