//! A hex board as text: a chart from above, and a list of what is on it.

mod grid;

use std::collections::{BTreeMap, BTreeSet};

use strata_geometry::hex::{Facing, Hexagon};
use strata_variant::Scene;
use strata_variant::scene::Token;

use self::grid::{HexGrid, zone_sign};
use super::{Screen, notes};

/// The columns that the list gets beside the chart, on a screen with at least twice as many.
const LIST_WIDTH: usize = 40;
/// However small the screen, the chart has this many lines.
const LEAST_LINES: usize = 9;

/// What follows a piece's letter on the chart.
pub(super) const SIGNS: [&str; 3] = ["¹ a level up", "₁ a level down", "& more on the same dot"];

pub(super) fn draw(scene: &Scene, hexagon: Hexagon, screen: Screen) -> String {
    let (list, notes) = (list(scene), notes(scene, screen));
    let lines = screen.height.map(|lines| lines.saturating_sub(notes.lines().count()));
    let is_abreast = lines.is_some() && screen.width + 4 >= 2 * LIST_WIDTH;
    let mut text = Vec::new();
    if is_abreast {
        let list_width = LIST_WIDTH.max(screen.width * 2 / 5);
        let width = screen.width - list_width - 1;
        let chart =
            HexGrid::new(scene, hexagon, screen, width, lines.map(|lines| lines.max(LEAST_LINES)))
                .lines();
        let options = textwrap::Options::new(list_width).subsequent_indent("    ");
        let wrapped: Vec<String> =
            list.iter().flat_map(|entry| textwrap::wrap(entry, &options)).map(Into::into).collect();
        let list =
            if wrapped.len() <= chart.len().max(lines.unwrap_or(0)) { wrapped } else { list };
        for index in 0..chart.len().max(list.len()) {
            let left = chart.get(index).cloned().unwrap_or_else(|| " ".repeat(width));
            text.push(format!(
                "{left} {}",
                list.get(index).map_or_else(String::new, |entry| clipped(entry, list_width))
            ));
        }
    } else {
        let lines = lines.map(|lines| lines.saturating_sub(list.len()).max(LEAST_LINES));
        text = HexGrid::new(scene, hexagon, screen, screen.width, lines).lines();
        let options = textwrap::Options::new(screen.width).subsequent_indent("    ");
        text.extend(list.iter().map(|entry| textwrap::fill(entry, &options)));
    }
    text.iter().fold(String::new(), |all, line| all + line.trim_end() + "\n") + &notes
}

/// What the signs of the zones that are drawn stand for.
pub(super) fn zone_key(scene: &Scene, screen: Screen) -> Vec<String> {
    let standing = scene.zones.iter().filter(|zone| zone.of.is_none());
    let mut key: Vec<String> = standing
        .map(|zone| {
            format!("{} {} at {}", zone_sign(zone), zone.label, scene.board.name(zone.centre))
        })
        .collect();
    let mut owners: BTreeMap<(char, &str), BTreeSet<&str>> = BTreeMap::new();
    for zone in scene.zones.iter().filter(|_| screen.extras) {
        if let Some(tag) = &zone.of {
            let kind = if zone.arc.is_some() { "arcs" } else { "farthest reach" };
            owners.entry((zone_sign(zone), kind)).or_default().insert(tag);
        }
    }
    key.extend(owners.into_iter().map(|((sign, kind), tags)| {
        format!("{sign} {kind} of {}", Vec::from_iter(tags).join(" "))
    }));
    key
}

/// The point of the compass that a piece on a hex board faces.
fn heading(token: &Token) -> Option<Facing> {
    Facing::ALL.into_iter().find(|facing| Some(facing.degrees()) == token.facing)
}

/// A line for each piece: its letter, kind, place, facing, first gauge and details.
fn list(scene: &Scene) -> Vec<String> {
    let columns = |token: &Token| {
        let gauge = token.sheet.as_ref().and_then(|sheet| sheet.gauges.first());
        [
            token.letter.to_string(),
            token.name.clone(),
            scene.board.name(token.at),
            heading(token).map(|facing| facing.to_string()).unwrap_or_default(),
            gauge.map(|gauge| format!("{}/{}", gauge.left, gauge.full)).unwrap_or_default(),
        ]
    };
    let rows: Vec<_> = scene.tokens.iter().map(columns).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let entry = |(row, token): (&[String; 5], &Token)| {
        // What has no facing has no gauge either, and leaves the room to its details.
        let filled = row.iter().rposition(|text| !text.is_empty()).unwrap_or(0);
        let padded = (0..=filled).map(|column| format!("{:1$}", row[column], width(column)));
        padded.chain(token.detail.clone()).collect::<Vec<_>>().join(" ")
    };
    rows.iter().zip(&scene.tokens).map(entry).collect()
}

fn clipped(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.to_owned();
    }
    text.chars().take(width - 1).chain(['…']).collect()
}
