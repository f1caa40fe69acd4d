//! Where the levels and cells of a square board go in a picture, and what is drawn on a cell.

use std::collections::BTreeSet;
use std::fmt::Write;

use strata_geometry::{Cell, Grid};
use strata_variant::Scene;
use strata_variant::scene::Token;

use super::{INK, MARGINS, PAPER, WIDEST, arrow, escape, shape};
use crate::Diagram;

/// The width of a cell in the units of the shapes here.
pub(super) const UNIT: i32 = 20;

/// Where each cell goes.
pub(super) struct Layout {
    pub(super) grid: Grid,
    flipped: bool,
    pub(super) cell: i32,
    /// The size of one level with its margins.
    pitch: (i32, i32),
    per_row: i32,
}

impl Layout {
    pub(super) fn new(diagram: &Diagram) -> Self {
        let (scene, whole) = (&diagram.scene, diagram.scene.bounds());
        let marked = scene.overlays.iter().flat_map(|overlay| overlay.cells.iter().copied());
        let shown = scene.tokens.iter().map(|token| token.at).chain(marked);
        let shown = shown.chain(diagram.arrows.iter().flat_map(|&(from, to)| [from, to]));
        let used: BTreeSet<i16> =
            shown.filter(|&cell| whole.contains(cell)).map(|cell| cell.level).collect();
        let top = if used.iter().eq([&0]) { 0 } else { *whole.levels().end() };
        let grid = Grid::new(whole.columns(), whole.rows(), *whole.levels().start()..=top);

        let [left, above, right, below] = MARGINS;
        let (columns, rows) = (i32::from(grid.columns()).max(1), i32::from(grid.rows()));
        let is_small = columns <= if scene.land.is_some() { 16 } else { 6 };
        let fitting = (WIDEST - left - right) / columns;
        let cell = match scene.chart {
            // A square of a chart has two layers to show.
            Some(_) => fitting.clamp(4, 48),
            None if is_small => 32,
            None => fitting.clamp(4, 24),
        };
        let pitch = (left + columns * cell + right, above + rows * cell + below);
        let levels = grid.levels().len().max(1);
        let bands = levels.div_ceil((WIDEST / pitch.0).max(1) as usize);
        Self { grid, flipped: scene.flipped, cell, pitch, per_row: levels.div_ceil(bands) as i32 }
    }

    pub(super) fn size(&self) -> (i32, i32) {
        let bands = self.grid.levels().len().div_ceil(self.per_row as usize) as i32;
        (self.per_row * self.pitch.0 + MARGINS[2], bands * self.pitch.1)
    }

    /// The top left of a level's board.
    pub(super) fn origin(&self, level: i16) -> (i32, i32) {
        let index = i32::from(level) - i32::from(*self.grid.levels().start());
        (
            index % self.per_row * self.pitch.0 + MARGINS[0],
            index / self.per_row * self.pitch.1 + MARGINS[1],
        )
    }

    /// The top left of a cell, if it is drawn.
    pub(super) fn corner(&self, at: Cell) -> Option<(i32, i32)> {
        self.grid.index(at)?;
        let (across, down) = if self.flipped {
            (self.grid.columns() - 1 - at.x, at.y)
        } else {
            (at.x, self.grid.rows() - 1 - at.y)
        };
        let (x, y) = self.origin(at.level);
        Some((x + i32::from(across) * self.cell, y + i32::from(down) * self.cell))
    }

    /// The same on level 0, from the top left of its board, where a cell is [`UNIT`] wide.
    pub(super) fn unit_corner(&self, at: Cell) -> Option<(i32, i32)> {
        let ((left, top), (x, y)) = (self.origin(0), self.corner(at)?);
        Some(((x - left) / self.cell * UNIT, (y - top) / self.cell * UNIT))
    }

    pub(super) fn board(&self, scene: &Scene, level: i16) -> String {
        let (size, (left, top)) = (self.cell, self.origin(level));
        let (width, height) =
            (i32::from(self.grid.columns()) * size, i32::from(self.grid.rows()) * size);
        let (light, dark) =
            if level == 0 { ("#d8bf94", "#b08c5e") } else { ("#b4cde2", "#8fb0cf") };
        // On a large chart there is no room for every name.
        let sparse = if scene.chart.is_some() { (15 / size + 1) as i16 } else { 1 };
        let (mut shading, mut coordinates) = (Vec::new(), Vec::new());
        for at in Grid::new(self.grid.columns(), self.grid.rows(), level..=level).cells() {
            let Some((x, y)) = self.corner(at) else { continue };
            let is_bare = scene.land.is_none() && scene.chart.is_none() || level != 0;
            if is_bare && (!scene.chequered || (at.x ^ at.y) & 1 == 0) {
                shading.push(format!("M{x} {y}h{size}v{size}h-{size}z"));
            }
            let mut label = |x, y, text: String| {
                coordinates.push(format!(r#"<text x="{x}" y="{y}">{text}</text>"#));
            };
            if at.y == 0 && at.x % sparse == 0 {
                label(x + size / 2, top + height + 13, at.column_name());
            }
            if at.x == 0 && at.y % sparse == 0 {
                label(left - 9, y + size / 2 + 4, (at.y + 1).to_string());
            }
        }
        let paint = if scene.chequered {
            format!(r#"fill="{dark}""#)
        } else {
            format!(r#"fill="none" stroke="{dark}""#)
        };
        format!(
            "<text x=\"{left}\" y=\"{}\" font-size=\"13\" font-weight=\"bold\">{}</text>\n\
             <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"{light}\"/>\n\
             <path {paint} d=\"{}\"/>\n<g font-size=\"10\" text-anchor=\"middle\">{}</g>",
            top - 8,
            escape(scene.level_name(level)),
            shading.concat(),
            coordinates.concat()
        )
    }

    pub(super) fn token(&self, scene: &Scene, token: &Token) -> Option<String> {
        let half_turn = if self.flipped { 180 } else { 0 };
        let degrees = token.facing.map_or(0, |facing| (facing % 360 + half_turn) % 360);
        let (side, (x, y)) = (token.side.map(|seat| scene.colour(seat)), self.corner(token.at)?);
        let mut drawn = shape(&token.icon, side, (x, y), self.cell, degrees);
        if let Some(badge) = &token.badge {
            let (x, y) = (x + self.cell - 5, y + self.cell - 5);
            let _ = write!(
                drawn,
                r#"<circle cx="{x}" cy="{y}" r="5.5" fill="{PAPER}" stroke="{INK}"/><text x="{x}" y="{}" font-size="8" font-weight="bold" text-anchor="middle">{}</text>"#,
                y + 3,
                escape(badge)
            );
        }
        Some(if token.spent { format!(r#"<g opacity=".5">{drawn}</g>"#) } else { drawn })
    }

    pub(super) fn arrow(&self, (from, to): (Cell, Cell), refused: bool) -> Option<String> {
        let centre = |cell| {
            let (x, y) = self.corner(cell)?;
            Some((f64::from(x + self.cell / 2), f64::from(y + self.cell / 2)))
        };
        let (start, end) = (centre(from)?, centre(to)?);
        // Between levels it bows, so as not to seem to run along a row.
        let bow = if from.level == to.level { 0.0 } else { 1.4 * f64::from(self.cell) };
        let bow =
            if start.1.min(end.1) < f64::from(MARGINS[1] + 2 * self.cell) { bow } else { -bow };
        Some(arrow(start, end, f64::from(self.cell) / 2.0, bow, refused))
    }
}
