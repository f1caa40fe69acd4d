//! Which cells a drawing has to show, and on which it puts what is on other levels.

use strata_geometry::Cell;
use strata_variant::Scene;

/// Whether a scene is a large board with nothing on it but pieces and marks. Only the part around those
/// is drawn, with a list of the pieces.
pub fn is_sparse(scene: &Scene) -> bool {
    scene.is_large() && scene.land.is_none() && scene.fog.is_none()
}

/// The levels that are drawn side by side.
pub(crate) fn levels(scene: &Scene) -> Vec<i16> {
    if scene.is_large() { vec![scene.board.floor()] } else { scene.bounds().levels().collect() }
}

/// The cell of those levels on which `cell` is drawn.
pub(crate) fn drawn_on(scene: &Scene, cell: Cell) -> Cell {
    if scene.is_large() { Cell { level: scene.board.floor(), ..cell } } else { cell }
}

/// The cells that have a piece or a standing mark.
pub(crate) fn used_cells(scene: &Scene) -> impl Iterator<Item = Cell> {
    let things = scene.tokens.iter().chain(&scene.sites).chain(&scene.traces);
    let overlays = scene.overlays.iter().filter(|overlay| !overlay.optional);
    let routes = scene.routes.iter().filter(|route| route.of.is_none());
    let marked =
        overlays.flat_map(|overlay| &overlay.cells).chain(routes.flat_map(|route| &route.cells));
    things.map(|token| token.at).chain(marked.copied()).filter(|&cell| scene.board.contains(cell))
}

/// Which of a chequered board's shades a cell has, from 0 for the darkest. Hexes need three.
pub(crate) fn shade(scene: &Scene, Cell { x, y, level }: Cell) -> usize {
    let [x, y, level] = [x, y, level - scene.board.floor()].map(i32::from);
    let (sum, shades) = if scene.board.hexagon().is_some() { (x - y, 3) } else { (x + y, 2) };
    (sum + level).rem_euclid(shades) as usize
}
