//! Laying out the levels of a board, with their names and coordinates.

use anstyle::Style;
use strata_geometry::Cell;
use strata_variant::Scene;

use super::cells::Cells;
use super::{Screen, Window};
use crate::extent;

/// The columns between two levels.
const GAP: usize = 2;

pub(super) struct Painter<'a> {
    scene: &'a Scene,
    screen: Screen,
    window: Window,
    cells: Cells<'a>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(scene: &'a Scene, screen: Screen, window: Window) -> Self {
        let mut painter = Self { scene, screen, cells: Cells::new(scene, screen, &window), window };
        // Squares of three columns look square, but having the levels side by side matters more.
        let abreast = painter.fitting().min(extent::levels(scene).len());
        if painter.window.cell_width == 2 && !painter.has_hexes() {
            painter.window.cell_width = 3;
            painter.window.cell_width -= usize::from(painter.fitting() < abreast);
        }
        painter
    }

    /// Those of one row of levels are equally wide.
    pub(super) fn lines(&self) -> Vec<String> {
        let levels = extent::levels(self.scene);
        let bands = levels.len().div_ceil(self.fitting().max(1)).max(1);
        let bands = levels.chunks(levels.len().div_ceil(bands).max(1)).map(|band| {
            let boards: Vec<Vec<String>> = band.iter().map(|&level| self.board(level)).collect();
            let line = |index: usize| {
                let parts: Vec<&str> = boards.iter().map(|board| board[index].as_str()).collect();
                parts.join(&" ".repeat(GAP))
            };
            (0..boards[0].len()).map(line).collect::<Vec<_>>()
        });
        bands.collect::<Vec<_>>().join(&String::new())
    }

    fn has_hexes(&self) -> bool {
        self.scene.board.hexagon().is_some()
    }

    /// That of a board, without its margin.
    fn width(&self) -> usize {
        let Window { ref columns, scale, cell_width, .. } = self.window;
        let is_whole = columns.len() == self.scene.bounds().columns() as usize && scale == 1;
        let overhang = usize::from(self.has_hexes() && !is_whole) * cell_width / 2;
        columns.len().div_ceil(scale as usize) * cell_width + overhang
    }

    /// How many levels fit side by side.
    fn fitting(&self) -> usize {
        (self.screen.width + GAP) / (self.window.margin + self.width() + GAP)
    }

    /// The cells of a row that are drawn, each with the column where it starts.
    fn row(&self, y: i16, level: i16) -> impl Iterator<Item = (usize, Cell)> {
        let Window { ref columns, scale, cell_width, .. } = self.window;
        let cells = (0..self.scene.bounds().columns()).map(move |x| Cell::new(x, y, level));
        cells.filter(|&cell| self.window.snapped(cell) == cell).filter_map(move |cell| {
            let halves =
                usize::try_from(self.window.halves(cell) - 2 * i32::from(columns.start)).ok()?;
            let start = halves / scale as usize * cell_width / 2;
            let mirrored = self.width().checked_sub(start + cell_width)?;
            Some((if self.scene.flipped { mirrored } else { start }, cell))
        })
    }

    /// One level, as lines of equal width.
    fn board(&self, level: i16) -> Vec<String> {
        let (margin, width, dim) = (self.window.margin, self.width(), Style::new().dimmed());
        let mut rows: Vec<i16> = self.window.rows.clone().collect();
        rows.retain(|&y| self.window.snapped(Cell::new(0, y, 0)).y == y);
        let middle = rows.get(rows.len() / 2).copied().unwrap_or(0);
        if self.scene.flipped == self.has_hexes() {
            rows.reverse();
        }
        let title = self.title(level, middle);
        // A title is cut only where the next level's stands beside it.
        let is_alone = self.scene.bounds().levels().len() == 1;
        let room =
            width.saturating_sub(1).max(if is_alone { title.chars().count().min(20) } else { 0 });
        let mut lines =
            vec![self.paint(Style::new().bold(), &format!("{:margin$} {title:room$.room$}", ""))];
        for &y in &rows {
            let mut signs = vec![(Style::new(), ' '); width];
            for (start, cell) in self.row(y, level) {
                let columns = self.cells.columns(cell, self.window.cell_width);
                signs.splice(start..start + columns.len(), columns);
            }
            let runs = signs.chunk_by(|one, other| one.0 == other.0).map(|run| {
                self.paint(run[0].0, &run.iter().map(|(_, sign)| sign).collect::<String>())
            });
            let name = self.paint(dim, &format!("{:>1$} ", self.scene.row_name(y), margin - 1));
            lines.push(name + &runs.collect::<String>());
        }
        let ruler = self.ruler(middle);
        lines.push(self.paint(dim, &format!("{:margin$}{ruler:width$}", "")));
        lines
    }

    /// The names of the columns. Those of hexes slant, so it is true for the row `y` only.
    fn ruler(&self, y: i16) -> String {
        let mut cells: Vec<_> = self.row(y, self.scene.board.floor()).collect();
        cells.sort_unstable();
        let is_narrow = self.window.cell_width == 2 && self.has_hexes();
        let every = if is_narrow { 5 } else { 1 };
        let middle = self.scene.bounds().columns() / 2;
        cells.retain(|(_, cell)| (cell.x - middle) / self.window.scale % every == 0);
        let mut ruler = String::new();
        for (start, cell) in cells {
            let name = self.scene.column_name(cell.x);
            let start = (start + usize::from(!is_narrow)).saturating_sub(name.matches('-').count());
            let is_clear = ruler.is_empty() || start > ruler.chars().count();
            if is_clear && start + name.chars().count() <= self.width() {
                ruler = format!("{ruler:start$}{name}");
            }
        }
        ruler
    }

    fn title(&self, level: i16, ruled: i16) -> String {
        let (scene, Window { columns, rows, scale, .. }) = (self.scene, &self.window);
        let (grid, mut parts) = (scene.bounds(), Vec::new());
        if !crate::is_sparse(scene) {
            parts.push(scene.level_name(level).to_owned());
        } else if *scale > 1 {
            parts.push(format!("A dot is {scale} cells"));
        }
        if self.has_hexes() {
            // The middle row of a whole board needs no telling.
            let is_cut = rows.len() < grid.rows() as usize || *scale > 1;
            parts.extend(is_cut.then(|| format!("columns as in row {}", scene.row_name(ruled))));
            return parts.join(", ");
        }
        if rows.len() < grid.rows() as usize {
            let [first, last, end] =
                [rows.start, rows.end - 1, grid.rows() - 1].map(|y| scene.row_name(y));
            parts.push(format!("rows {first} to {last} of {end}"));
        }
        if columns.len() < grid.columns() as usize {
            let [first, last, start, end] = [columns.start, columns.end - 1, 0, grid.columns() - 1]
                .map(|x| scene.column_name(x));
            parts.push(format!("columns {first} to {last} of {start} to {end}"));
        }
        parts.join(", ")
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.screen.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}
