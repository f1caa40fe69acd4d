//! Where the levels and cells of a board go in a picture.

use std::collections::BTreeSet;
use std::fmt::Write;

use strata_geometry::{Cell, Grid};
use strata_variant::Scene;

use super::shapes::{Point, rounded};
use crate::{Diagram, Stack, extent, is_sparse};

/// The room around each level for its name and its coordinates: left, top, right and bottom.
pub(super) const MARGINS: [f64; 4] = [24.0, 26.0, 8.0, 20.0];
/// Levels that do not fit in this width go on a further row.
const WIDEST: f64 = 900.0;
/// The cells that are drawn around what a sparse scene has.
const BORDER: f64 = 1.8;

pub(super) struct Layout<'a> {
    pub(super) scene: &'a Scene,
    pub(super) levels: Vec<i16>,
    /// Those that are drawn, row by row and level by level.
    pub(super) cells: Vec<Cell>,
    /// The width of a cell.
    pub(super) size: f64,
    /// The corners of a cell, clockwise from the top, in its widths from its middle.
    corners: Vec<Point>,
    is_drawn: BTreeSet<Cell>,
    /// The top left of what is drawn of a level, in widths of a cell.
    first: Point,
    /// The size of one level with its margins.
    pitch: Point,
    per_row: usize,
}

impl<'a> Layout<'a> {
    pub(super) fn new(diagram: &'a Diagram) -> Self {
        let (scene, grid) = (&diagram.scene, diagram.scene.bounds());
        let ends = diagram.arrows.iter().flat_map(|&(from, to)| [from, to]);
        let used: Vec<Cell> = extent::used_cells(scene).chain(ends).collect();
        let mut levels = extent::levels(scene);
        if !scene.solid && !used.is_empty() && used.iter().all(|cell| cell.level == 0) {
            levels.retain(|&level| level <= 0);
        }
        let around = |cells: &[Cell]| {
            let boxes = cells.iter().map(|&cell| (position(scene, cell), position(scene, cell)));
            let whole = boxes.reduce(|(low, high), (at, _)| {
                ((low.0.min(at.0), low.1.min(at.1)), (high.0.max(at.0), high.1.max(at.1)))
            });
            whole.unwrap_or_default()
        };
        let (low, high) = around(&used);
        let is_near = |cell| {
            let (x, y) = position(scene, cell);
            (low.0 - BORDER..high.0 + BORDER).contains(&x)
                && (low.1 - BORDER..high.1 + BORDER).contains(&y)
        };
        let (holes, is_whole) =
            (BTreeSet::from_iter(&scene.holes), !is_sparse(scene) || used.is_empty());
        let plane = |&level: &i16| Grid::new(grid.columns(), grid.rows(), level..=level).cells();
        let cells: Vec<Cell> = (levels.iter().flat_map(plane))
            .filter(|&cell| scene.board.contains(cell) && !holes.contains(&cell))
            .filter(|&cell| is_whole || is_near(cell))
            .collect();

        let tip = 3_f64.sqrt().recip();
        let corners = match scene.board.hexagon() {
            Some(_) => {
                [(0.0, -2.0), (0.5, -1.0), (0.5, 1.0), (0.0, 2.0), (-0.5, 1.0), (-0.5, -1.0)]
                    .map(|(x, y)| (x, y * tip / 2.0))
                    .to_vec()
            }
            None => vec![(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
        };
        let ((low, high), [left, above, right, below]) = (around(&cells), MARGINS);
        let (across, down) = (high.0 - low.0 + 1.0, high.1 - low.1 - 2.0 * corners[0].1);
        let is_crowded = !scene.sites.is_empty()
            || Stack::all(scene).values().any(|stack| !stack.air.is_empty());
        let largest = match scene.land {
            _ if is_crowded => 48.0,
            _ if across <= 6.0 || scene.board.hexagon().is_some() => 32.0,
            Some(_) if across <= 16.0 => 32.0,
            _ => 24.0,
        };
        let size = (2.0 * ((WIDEST - left - right) / across / 2.0).floor()).clamp(4.0, largest);
        let pitch = (left + across * size + right, (above + down * size + below).ceil());
        let bands = levels.len().div_ceil(((WIDEST / pitch.0) as usize).max(1)).max(1);
        let (first, per_row) =
            ((low.0 - 0.5, low.1 + corners[0].1), levels.len().div_ceil(bands).max(1));
        let is_drawn = cells.iter().copied().collect();
        Self { scene, levels, cells, size, corners, is_drawn, first, pitch, per_row }
    }

    /// The width and the height of all the levels.
    pub(super) fn extent(&self) -> Point {
        let bands = self.levels.len().div_ceil(self.per_row);
        (self.per_row as f64 * self.pitch.0 + MARGINS[2], bands as f64 * self.pitch.1)
    }

    /// The top left of a level's board.
    pub(super) fn origin(&self, level: i16) -> Point {
        let index = self.levels.iter().position(|&known| known == level).unwrap_or(0);
        let (column, row) = ((index % self.per_row) as f64, (index / self.per_row) as f64);
        (column * self.pitch.0 + MARGINS[0], row * self.pitch.1 + MARGINS[1])
    }

    pub(super) fn shows(&self, cell: Cell) -> bool {
        self.is_drawn.contains(&extent::drawn_on(self.scene, cell))
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        let ((x, y), (left, top)) = (position(self.scene, cell), self.origin(cell.level));
        rounded((left + (x - self.first.0) * self.size, top + (y - self.first.1) * self.size))
    }

    /// The path of those of `cells` that are drawn, each at `share` of its size.
    pub(super) fn outlines(&self, cells: impl IntoIterator<Item = Cell>, share: f64) -> String {
        let cells: Vec<Cell> = cells.into_iter().filter(|&cell| self.shows(cell)).collect();
        let (size, is_square) = (self.size * share, self.corners.len() == 4);
        let follows = |one: &Cell, other: &Cell| {
            is_square && share >= 1.0 && *other == Cell { x: one.x + 1, ..*one }
        };
        let mut path = String::new();
        // Whole squares along a row are one rectangle.
        for run in cells.chunk_by(follows) {
            let ((x, y), (end, _)) = (self.centre(run[0]), self.centre(run[run.len() - 1]));
            let (x, y) =
                rounded((x.min(end) + self.corners[0].0 * size, y + self.corners[0].1 * size));
            let (width, edge) = rounded((run.len() as f64 * size, -self.corners[0].1 * size));
            let (half, slant) = rounded((size / 2.0, edge / 2.0));
            let _ = if is_square {
                write!(path, "M{x} {y}h{width}v{}h-{width}z", 2.0 * half)
            } else {
                write!(
                    path,
                    "M{x} {y}l{half} {slant}v{edge}l-{half} {slant}l-{half} -{slant}v-{edge}z"
                )
            };
        }
        path
    }

    /// The lines between the cells. Squares share theirs along each row and each column.
    pub(super) fn lines(&self) -> String {
        if self.corners.len() > 4 {
            return self.outlines(self.cells.iter().copied(), 1.0);
        }
        let mut cells = self.cells.clone();
        let mut path = self.outlines(cells.iter().copied(), 1.0);
        cells.sort_by_key(|cell| (cell.level, cell.x, cell.y));
        for run in cells.chunk_by(|one, other| *other == Cell { y: one.y + 1, ..*one }) {
            let ((x, y), (_, end)) = (self.centre(run[0]), self.centre(run[run.len() - 1]));
            let (half, length) = (self.size / 2.0, run.len() as f64 * self.size);
            let _ = write!(path, "M{} {}v{length}", x - half, y.min(end) - half);
        }
        path
    }

    /// Each side of `cell`, with the cell beyond it.
    pub(super) fn sides(&self, cell: Cell) -> impl Iterator<Item = (Cell, String)> {
        let ways: &[(i16, i16)] = match self.scene.board.hexagon() {
            Some(_) => &[(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)],
            None => &[(0, 1), (1, 0), (0, -1), (-1, 0)],
        };
        let (x, y) = self.centre(cell);
        let size = if self.scene.flipped { -self.size } else { self.size };
        ways.iter().enumerate().map(move |(side, (across, along))| {
            let [from, to] = [side, (side + 1) % ways.len()].map(|corner| {
                rounded((x + self.corners[corner].0 * size, y + self.corners[corner].1 * size))
            });
            let line = format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
            (Cell::new(cell.x + across, cell.y + along, cell.level), line)
        })
    }
}

/// To the right and down, in widths of a cell.
fn position(scene: &Scene, cell: Cell) -> Point {
    let (east, north) = scene.board.position(cell);
    if scene.flipped { (-east, north) } else { (east, -north) }
}
