//! The ground of a chart, and the fog over it.

use std::collections::BTreeSet;

use strata_geometry::{Cell, Direction};
use strata_variant::Scene;
use strata_variant::scene::{Chart, Look, Tone, Zone};

use crate::svg::Layout;
use crate::svg::land::{Paths, fill, glyph};
use crate::svg::layout::UNIT;

const UNKNOWN: &str = r##"fill="#2a2f3a""##;
const OUT_OF_SIGHT: &str = r##"fill="#1b2130" fill-opacity=".22""##;
const GRID: &str = r##"stroke="#0003" stroke-width=".4""##;
const ROAD: &str = r##"stroke="#8a6a48" stroke-width="3" stroke-linecap="round""##;
const DECK: &str = r##"stroke="#4f3214" stroke-width="5.5" stroke-linecap="round""##;

pub(super) fn draw(layout: &Layout, scene: &Scene, chart: &Chart) -> String {
    let ((left, top), size) = (layout.origin(0), layout.cell);
    let mut sketch = Sketch { layout, paths: Paths::default() };
    sketch.areas(0, |cell| {
        let ground = chart.at(cell).map(|(terrain, _)| colour(terrain.look));
        Some(ground.map_or_else(|| UNKNOWN.to_owned(), |fill| format!(r#"fill="{fill}""#)))
    });
    for cell in layout.grid.cells() {
        sketch.features(chart, cell);
    }
    sketch.areas(5, |cell| {
        matches!(chart.at(cell), Some((_, false))).then(|| OUT_OF_SIGHT.to_owned())
    });
    for zone in zones(scene, chart) {
        let cells: BTreeSet<Cell> = zone.squares(layout.grid).collect();
        sketch.areas(6, |cell| cells.contains(&cell).then(|| tint(zone.tone).to_owned()));
    }
    let (columns, rows) = (i32::from(layout.grid.columns()), i32::from(layout.grid.rows()));
    for x in 1..columns {
        sketch.paths.add(7, GRID, (x * UNIT, 0), &format!("v{}", rows * UNIT));
    }
    for y in 1..rows {
        sketch.paths.add(7, GRID, (0, y * UNIT), &format!("h{}", columns * UNIT));
    }
    let scale = f64::from(size) / f64::from(UNIT);
    let paths = sketch.paths.elements().collect::<Vec<_>>().join("\n");
    format!("<g transform=\"translate({left} {top}) scale({scale})\">\n{paths}\n</g>")
}

/// The zones that are drawn: those of pieces are too many, and too large for a diagram.
pub(super) fn zones<'a>(scene: &'a Scene, chart: &Chart) -> impl Iterator<Item = &'a Zone> {
    let is_fixed =
        |zone: &&Zone| zone.of.is_none() || chart.sites.iter().any(|site| site.tag == zone.of);
    scene.zones.iter().filter(is_fixed)
}

pub(super) fn tint(tone: Tone) -> &'static str {
    match tone {
        Tone::Threat | Tone::Alarm => r##"fill="#f2762a" fill-opacity=".28""##,
        _ => r##"fill="#fff59a" fill-opacity=".3""##,
    }
}

fn colour(look: Look) -> &'static str {
    match under(look) {
        // Paler than a landscape's, so that blue ships stand out.
        Look::Water => "#a5d0ea",
        // Grey would be taken for paving.
        Look::Mountain => "#c4bf8f",
        other => fill(other, 0),
    }
}

/// The ground that a road runs over.
fn under(look: Look) -> Look {
    match look {
        Look::Road => Look::Grass,
        Look::Bridge => Look::Water,
        Look::Causeway => Look::Swamp,
        other => other,
    }
}

struct Sketch<'a> {
    layout: &'a Layout,
    paths: Paths,
}

impl Sketch<'_> {
    /// Fills each cell with its paint, in one rectangle for each run along a row.
    fn areas(&mut self, layer: u8, paint: impl Fn(Cell) -> Option<String>) {
        for y in 0..self.layout.grid.rows() {
            let cells = (0..self.layout.grid.columns()).map(|x| Cell::new(x, y, 0));
            let row: Vec<_> =
                cells.map(|cell| (self.layout.unit_corner(cell), paint(cell))).collect();
            for run in row.chunk_by(|one, other| one.1 == other.1) {
                let start = run.iter().filter_map(|(corner, _)| *corner).min();
                if let Some((start, paint)) = start.zip(run[0].1.as_ref()) {
                    let width = run.len() as i32 * UNIT;
                    self.paths.add(layer, paint, start, &format!("h{width}v{UNIT}h-{width}z"));
                }
            }
        }
    }

    fn features(&mut self, chart: &Chart, cell: Cell) {
        let (Some((terrain, _)), Some((x, y))) = (chart.at(cell), self.layout.unit_corner(cell))
        else {
            return;
        };
        // Waves on every cell would drown the ships.
        if let Some((paint, outline)) = glyph(under(terrain.look))
            && (terrain.look != Look::Water || (cell.x + 2 * cell.y) % 5 == 0)
        {
            self.paths.add(1, paint, (x, y), outline);
        }
        if under(terrain.look) == terrain.look {
            return;
        }
        let look = |cell| chart.at(cell).map(|(terrain, _)| terrain.look);
        let is_paved =
            |cell| look(cell).is_some_and(|look| look == Look::Paved || under(look) != look);
        let is_bridge = terrain.look != Look::Road;
        let around = || Direction::flat().filter_map(|way| self.layout.grid.step(cell, way));
        let is_straight = |next: &Cell| next.x == cell.x || next.y == cell.y;
        // A slant is left out where the road goes round the corner anyway.
        let is_shortcut = |next: &Cell| {
            !is_straight(next)
                && (is_paved(Cell::new(next.x, cell.y, 0))
                    || is_paved(Cell::new(cell.x, next.y, 0)))
        };
        let mut ends: Vec<Cell> =
            around().filter(|&next| is_paved(next) && !is_shortcut(&next)).collect();
        if is_bridge && ends.len() < 2 {
            let is_bank = |next: &Cell| is_straight(next) && look(*next) == Some(Look::Grass);
            ends.extend(around().filter(is_bank));
        }
        let ends = ends.into_iter().filter_map(|next| self.layout.unit_corner(next));
        let mut legs: Vec<_> = ends.map(|(nx, ny)| ((nx - x) / 2, (ny - y) / 2)).collect();
        if legs.is_empty() {
            legs = vec![(-6, 0), (6, 0)];
        }
        for (dx, dy) in legs {
            let (middle, leg) = ((x + UNIT / 2, y + UNIT / 2), format!("l{dx} {dy}"));
            if is_bridge {
                self.paths.add(2, DECK, middle, &leg);
            }
            self.paths.add(3, ROAD, middle, &leg);
        }
    }
}
