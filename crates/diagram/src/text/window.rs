//! The part of a board that fits in a terminal.

use std::ops::Range;

use strata_geometry::Cell;
use strata_geometry::hex::Hexagon;
use strata_variant::Scene;

use super::Screen;
use crate::extent::used_cells;
use crate::is_sparse;

/// However small the screen, this many rows and columns of a board are shown.
const LEAST_SHOWN: usize = 7;
/// The cells that are drawn around what a sparse scene has.
const BORDER: i16 = 2;

/// The part of a board that is drawn. Among hexes a column is an upright one, which zigzags.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Window {
    pub(super) columns: Range<i16>,
    pub(super) rows: Range<i16>,
    /// How many cells one dot stands for, each way.
    pub(super) scale: i16,
    /// The width of the rows' names with their space, and the least width of a cell.
    pub(super) margin: usize,
    pub(super) cell_width: usize,
    /// That of a board of hexes.
    radius: Option<i16>,
}

impl Window {
    pub(super) fn new(scene: &Scene, screen: Screen) -> Self {
        let (grid, radius) = (scene.bounds(), scene.board.hexagon().map(Hexagon::radius));
        let names = (0..grid.rows()).map(|y| scene.row_name(y).chars().count());
        let (columns, rows, margin) =
            (0..grid.columns(), 0..grid.rows(), names.max().unwrap_or(0) + 1);
        let mut window =
            Self { columns, rows, scale: 1, margin, cell_width: cell_width(scene), radius };

        let near_edge = if scene.flipped == radius.is_none() { grid.rows() - 1 } else { 0 };
        let mut centre =
            screen.centre.map_or((grid.columns() / 2, near_edge), |cell| window.place(cell));
        let room = |count: usize| count.clamp(LEAST_SHOWN, 10_000) as i16;
        let is_limited = screen.height.is_some() || is_sparse(scene);
        let spare = margin + usize::from(radius.is_some()) * window.cell_width / 2;
        let across = room(screen.width.saturating_sub(spare) / window.cell_width);
        // Each board has a line above it and one below.
        let mut down = screen.height.map(|lines| room(lines.saturating_sub(2)));
        if is_sparse(scene) && screen.centre.is_none() {
            let (low, high) = window.extent(scene);
            let (wide, tall) = (high.0 - low.0 + 2 * BORDER, high.1 - low.1 + 2 * BORDER);
            window.scale = 1 + (wide / across).max(down.map_or(0, |down| tall / down));
            centre = (low.0.midpoint(high.0 + 1), low.1.midpoint(high.1 + 1));
            down = down.or(Some(tall / window.scale + 1));
        }
        let span = |room: Option<i16>, count: i16, middle: i16| {
            let shown = room.map_or(count, |room| room.saturating_mul(window.scale).min(count));
            let first = middle.saturating_sub(shown / 2).clamp(0, count - shown);
            first..first + shown
        };
        let columns = span(is_limited.then_some(across), grid.columns(), centre.0);
        Self { columns, rows: span(down, grid.rows(), centre.1), ..window }
    }

    /// Whether it shows `cell`, on some level.
    pub fn contains(&self, cell: Cell) -> bool {
        let (column, row) = self.place(cell);
        self.columns.contains(&column) && self.rows.contains(&row)
    }

    /// The cell that is in the middle after scrolling by some pages to the right and up.
    pub fn scrolled(&self, right: i16, up: i16) -> Cell {
        let moved = |range: &Range<i16>, pages: i16| {
            range.start + range.len() as i16 / 2 + pages * (range.len() as i16 * 2 / 3)
        };
        let y = moved(&self.rows, if self.radius.is_some() { -up } else { up });
        let skew = self.radius.map_or(0, |radius| (y - radius).div_euclid(2));
        Cell::new(moved(&self.columns, right) - skew, y, 0)
    }

    /// How many half cells `cell` is from the left of the board.
    pub(super) fn halves(&self, Cell { x, y, .. }: Cell) -> i32 {
        2 * i32::from(x) + self.radius.map_or(0, |radius| i32::from(y) - i32::from(radius))
    }

    /// The cell of the dot that is nearest to `cell`.
    pub(super) fn snapped(&self, cell: Cell) -> Cell {
        let (origin, scale) = (self.radius.unwrap_or(0), self.scale);
        let snap =
            |at: i16| at.saturating_sub(origin - scale / 2).div_euclid(scale) * scale + origin;
        if scale == 1 { cell } else { Cell::new(snap(cell.x), snap(cell.y), cell.level) }
    }

    fn place(&self, cell: Cell) -> (i16, i16) {
        (self.halves(cell).div_euclid(2).clamp(-1, i16::MAX.into()) as i16, cell.y)
    }

    /// The corners of a box around the pieces and the standing marks.
    fn extent(&self, scene: &Scene) -> ((i16, i16), (i16, i16)) {
        let zones = scene.zones.iter().filter(|zone| zone.of.is_none()).map(|zone| zone.centre);
        let cells = used_cells(scene).chain(zones.filter(|&cell| scene.board.contains(cell)));
        let boxes = cells.map(|cell| (self.place(cell), self.place(cell)));
        let middle = (self.columns.end / 2, self.rows.end / 2);
        let whole = boxes.reduce(|(low, high), (at, _)| {
            ((low.0.min(at.0), low.1.min(at.1)), (high.0.max(at.0), high.1.max(at.1)))
        });
        whole.unwrap_or((middle, middle))
    }
}

fn cell_width(scene: &Scene) -> usize {
    let is_stacked = crate::Stack::all(scene)
        .values()
        .any(|stack| stack.surface.len() > 1 || !stack.air.is_empty() || !stack.inside.is_empty());
    let is_bare = scene.land.is_none() && scene.sites.is_empty() && scene.traces.is_empty();
    let names = (0..scene.bounds().columns()).map(|x| scene.column_name(x).chars().count());
    match scene.board.hexagon() {
        Some(_) if is_sparse(scene) => 2,
        Some(_) => 4,
        None if is_bare && !is_stacked && !scene.is_large() => names.max().unwrap_or(1) + 1,
        None => (names.max().unwrap_or(1) + 1).max(3),
    }
}
