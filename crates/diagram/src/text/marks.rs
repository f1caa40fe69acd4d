//! Overlays, zones and routes as signs on cells.

use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Tone, Zone};

use super::Screen;

/// The key names this many marks with one sign.
const MOST_LABELS: usize = 4;

/// Some cells with one sign.
pub(super) struct Mark {
    pub(super) tone: Tone,
    pub(super) sign: char,
    pub(super) cells: Vec<Cell>,
    label: String,
}

impl Mark {
    fn new(tone: Tone, label: &str, cells: Vec<Cell>) -> Self {
        let sign = match tone {
            Tone::Recent => '*',
            Tone::Threat => '?',
            Tone::Alarm => '!',
            _ => '+',
        };
        Self { tone, sign, cells, label: label.to_owned() }
    }

    pub(super) fn colour(&self) -> u8 {
        match self.tone {
            Tone::Recent => 100,
            Tone::Threat => 166,
            Tone::Alarm => 160,
            _ => 97,
        }
    }
}

/// Those that are drawn. A later one covers an earlier.
pub(super) fn all(scene: &Scene, Screen { extras, .. }: Screen) -> Vec<Mark> {
    let zones = scene.zones.iter().filter(|zone| extras || zone.of.is_none() && !zone.optional);
    let mut zones: Vec<Mark> = zones.map(|zone| of_zone(scene, zone)).collect();
    let routes = scene.routes.iter().filter(|route| extras || route.of.is_none());
    let overlays = scene.overlays.iter().filter(|overlay| extras || !overlay.optional);
    let mut listed: Vec<Mark> = (routes.map(|route| (route.tone, &route.label, &route.cells)))
        .chain(overlays.map(|overlay| (overlay.tone, &overlay.label, &overlay.cells)))
        .map(|(tone, label, cells)| Mark::new(tone, label, cells.clone()))
        .chain(badged(scene).filter(|_| extras))
        .collect();
    zones.sort_by_key(|mark| mark.tone);
    listed.sort_by_key(|mark| mark.tone);
    zones.into_iter().chain(listed).filter(|mark| !mark.cells.is_empty()).collect()
}

/// Each sign, with what it stands for.
pub(super) fn key(scene: &Scene, screen: Screen) -> Vec<String> {
    let marks = all(scene, screen);
    let entry = |same: &[Mark]| {
        let mut labels: Vec<&str> = Vec::new();
        for Mark { label, .. } in same {
            labels.extend(Some(label.as_str()).filter(|label| !labels.contains(label)));
        }
        let more = if labels.len() > MOST_LABELS { ", …" } else { "" };
        labels.truncate(MOST_LABELS);
        format!("{} {}{more}", same[0].sign, labels.join(", "))
    };
    marks.chunk_by(|one, other| one.sign == other.sign).map(entry).collect()
}

/// A ball that would cover land or other zones has only its rim marked.
fn of_zone(scene: &Scene, zone: &Zone) -> Mark {
    let is_hollow = zone.arc.is_none() && (zone.of.is_some() || scene.land.is_some());
    let is_rim = |&cell: &Cell| scene.board.steps(zone.centre, cell) == u32::from(zone.range);
    let cells = zone.cells(scene.board).filter(|cell| !is_hollow || is_rim(cell));
    let mut mark = Mark::new(zone.tone, &zone.label, cells.collect());
    if zone.tone == Tone::Note {
        mark.sign = 'o';
    }
    if zone.of.is_none() && !is_hollow && zone.arc.is_none() {
        mark.label = format!("{} at {}", zone.label, scene.name(zone.centre));
    }
    mark
}

/// A cell has no room for a badge, so a badge that several pieces share is among the further marks.
fn badged(scene: &Scene) -> Option<Mark> {
    let tokens = scene.tokens.iter().filter(|token| token.badge.is_some() && token.tag.is_none());
    let first = tokens.clone().next()?;
    let shared = first
        .detail
        .as_deref()
        .filter(|_| tokens.clone().all(|token| token.detail == first.detail));
    let cells = tokens.map(|token| token.at).collect();
    Some(Mark::new(Tone::Note, shared.unwrap_or("with a badge"), cells))
}
