//! Laying out the levels of a board, with their names and coordinates.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use anstyle::Style;
use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::{Token, Tone};

use super::chart::Plot;
use super::square::Square;
use super::{Screen, Window, overlays};
use crate::Stack;

/// The columns between two levels.
const GAP: usize = 2;

/// The width of the row numbers with their space, and the least width of a cell.
pub(super) fn least_widths(scene: &Scene) -> (usize, usize) {
    let grid = scene.bounds();
    let letters = Cell::new(grid.columns() - 1, 0, 0).column_name().len();
    let has_ground = scene.land.is_some() || scene.chart.is_some();
    (grid.rows().to_string().len() + 1, (letters + 1).max(if has_ground { 3 } else { 2 }))
}

pub(super) struct Painter<'a> {
    scene: &'a Scene,
    screen: Screen,
    window: Window,
    /// The widths of the row numbers with their space, and of a cell.
    margin: usize,
    cell: usize,
    tokens: BTreeMap<Cell, &'a Token>,
    stacks: BTreeMap<Cell, Stack<'a>>,
    marks: BTreeMap<Cell, Tone>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(scene: &'a Scene, screen: Screen) -> Self {
        let (window, (margin, cell)) = (Window::of(scene, screen), least_widths(scene));
        let overlays = overlays(scene, screen);
        let marks = overlays
            .iter()
            .flat_map(|overlay| overlay.cells.iter().map(|&at| (at, overlay.tone)))
            .collect();
        let tokens = scene.tokens.iter().map(|token| (token.at, token)).collect();
        let stacks = scene.chart.as_ref().map(|_| Stack::all(scene)).unwrap_or_default();
        let mut painter = Self { scene, screen, window, margin, cell, tokens, stacks, marks };
        // Cells of three columns look square, but having the levels side by side matters more.
        let levels = scene.bounds().levels().len();
        if cell < 3 && painter.fitting(3) >= levels.min(painter.fitting(cell)) {
            painter.cell = 3;
        }
        painter
    }

    pub(super) fn boards(&self) -> String {
        let levels: Vec<i16> = self.scene.bounds().levels().collect();
        let bands = levels.len().div_ceil(self.fitting(self.cell).max(1)).max(1);
        let bands = levels.chunks(levels.len().div_ceil(bands).max(1)).map(|band| self.band(band));
        bands.collect::<Vec<_>>().join("\n")
    }

    /// How many levels fit side by side, with cells of this width.
    fn fitting(&self, cell: usize) -> usize {
        (self.screen.width + GAP) / (self.margin + cell * self.window.columns.len() + GAP)
    }

    fn band(&self, levels: &[i16]) -> String {
        let boards: Vec<Vec<String>> = levels.iter().map(|&level| self.board(level)).collect();
        let line = |index: usize| {
            let parts: Vec<&str> = boards.iter().map(|board| board[index].as_str()).collect();
            parts.join(&" ".repeat(GAP)).trim_end().to_owned() + "\n"
        };
        (0..boards.first().map_or(0, Vec::len)).map(line).collect()
    }

    /// One level, as lines of equal width.
    fn board(&self, level: i16) -> Vec<String> {
        let Self { margin, cell, .. } = *self;
        let order = |range: &Range<i16>, reversed: bool| {
            let last = range.start + range.end - 1;
            range.clone().map(move |n| if reversed { last - n } else { n })
        };
        let columns = || order(&self.window.columns, self.scene.flipped);
        let (room, title) = ((cell * columns().len()).saturating_sub(1), self.title(level));

        let mut lines =
            vec![self.paint(Style::new().bold(), &format!("{:margin$} {title:room$.room$}", ""))];
        for y in order(&self.window.rows, !self.scene.flipped) {
            let number = self.paint(Style::new().dimmed(), &format!("{:>1$} ", y + 1, margin - 1));
            lines.push(
                columns().fold(number, |line, x| line + &self.square(Cell::new(x, y, level))),
            );
        }
        let mut names = " ".repeat(margin);
        for x in columns() {
            let _ = write!(names, " {:1$}", Cell::new(x, 0, 0).column_name(), cell - 1);
        }
        lines.push(self.paint(Style::new().dimmed(), &names));
        lines
    }

    fn title(&self, level: i16) -> String {
        let (grid, name, Window { columns, rows, .. }) =
            (self.scene.bounds(), self.scene.level_name(level), &self.window);
        let mut parts = vec![name.to_owned()];
        if rows.len() < grid.rows() as usize {
            parts.push(format!("rows {} to {} of {}", rows.start + 1, rows.end, grid.rows()));
        }
        if columns.len() < grid.columns() as usize {
            let [first, last, end] = [columns.start, columns.end - 1, grid.columns() - 1]
                .map(|x| Cell::new(x, 0, 0).column_name());
            parts.push(format!("columns {first} to {last} of a to {end}"));
        }
        parts.join(", ")
    }

    fn square(&self, at: Cell) -> String {
        let (token, mark) = (self.tokens.get(&at).copied(), self.marks.get(&at).copied());
        if let Some(chart) = &self.scene.chart {
            let empty = Stack::default();
            let stack = self.stacks.get(&at).unwrap_or(&empty);
            let columns = Plot { scene: self.scene, chart, at, stack, mark }.columns();
            let runs = columns.chunk_by(|one, other| one.0 == other.0).map(|run| {
                self.paint(run[0].0, &run.iter().map(|(_, sign)| sign).collect::<String>())
            });
            return runs.collect::<String>() + &" ".repeat(self.cell - columns.len());
        }
        let square = Square { scene: self.scene, at, token, mark };
        self.paint(square.style(), &format!("{:1$}", square.text(self.screen.colour), self.cell))
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.screen.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}
