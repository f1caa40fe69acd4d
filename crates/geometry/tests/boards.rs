//! Maps, sight and paths agree with plain ways of working them out, among squares and hexes.

use strata_geometry::hex::Hexagon;
use strata_geometry::{Cell, CellMap, Direction, Grid, Lines, Tiling, Topology};

/// Scattered, and the same on every run.
fn noise(cell: Cell) -> u32 {
    (i32::from(cell.x) * 73 + i32::from(cell.y) * 151 + i32::from(cell.level) * 29).unsigned_abs()
        % 7
}

fn agrees(board: impl Tiling) {
    let indices: Vec<_> = board.places().map(|cell| board.index(cell).unwrap()).collect();
    assert_eq!(indices, (0..board.count()).collect::<Vec<_>>());
    assert_eq!(board.bounds().cells().filter(|&cell| board.has(cell)).count(), board.count());

    let blocks = |cell| noise(cell) == 0;
    for from in board.places() {
        let mut touching: Vec<_> = board.neighbours(from).chain([from]).collect();
        touching.sort_by_key(|&cell| board.index(cell));
        assert_eq!(touching, board.within(from, 1).collect::<Vec<_>>());
        let steps = board.paths(from, u32::MAX, |_, _| Some(1));
        for to in board.places() {
            assert_eq!(steps.cost(to), Some(board.distance(from, to)));
            assert_eq!(board.sees(from, to, blocks), board.sees(to, from, blocks));
            assert_eq!(board.sees(from, to, |_| true), board.distance(from, to) <= 1);
        }
    }

    let (start, cost) = (board.places().next().unwrap(), |to| (!blocks(to)).then(|| noise(to)));
    let mut least = CellMap::new(board, |cell| (cell == start).then_some(0));
    for _ in board.places() {
        for to in board.places() {
            let ways = board.neighbours(to).filter_map(|from| Some(least[from]? + cost(to)?));
            least[to] = ways.chain(least[to]).min();
        }
    }
    let paths = board.paths(start, 9, |_, to| cost(to));
    for to in board.places() {
        assert_eq!(paths.cost(to), least[to].filter(|&total| total <= 9));
        let walked = paths.path(to).map(|path| path.into_iter().filter_map(cost).sum());
        assert_eq!(walked, paths.cost(to));
    }
    assert_eq!(board.flood([start, start], |_, to| !blocks(to)).len(), least.occupied().count());
}

#[test]
fn squares_and_hexes_agree_with_the_plain_ways() {
    agrees(Grid::new(6, 5, 0..=0));
    agrees(Grid::new(4, 3, -1..=1));
    agrees(Hexagon::new(3, 0..=0));
    agrees(Hexagon::new(2, -1..=1));
}

#[test]
fn a_line_along_an_edge_is_blocked_only_from_both_sides() {
    let (grid, hexes) = (Grid::new(3, 3, 0..=0), Hexagon::new(2, 0..=0));
    let at = |x, y| Cell::new(x, y, 0);
    assert!(grid.sees(at(0, 0), at(2, 1), |cell| cell == at(1, 0)));
    assert!(!grid.sees(at(0, 0), at(2, 1), |cell| cell.x == 1 && cell.y < 2));
    assert!(hexes.sees(at(2, 2), at(3, 3), |cell| cell == at(3, 2)));
    assert!(!hexes.sees(at(2, 2), at(3, 3), |cell| [at(3, 2), at(2, 3)].contains(&cell)));
}

#[test]
fn known_pieces_have_their_known_moves() {
    let (chess, glinski) = (Grid::new(8, 8, 0..=0), Hexagon::new(5, 0..=0));
    let knight = |at| chess.leaps(at, [2, 1, 0]).len();
    assert_eq!(chess.places().map(knight).sum::<usize>(), 336);
    assert_eq!(glinski.leaps(Cell::new(5, 5, 0), [2, 1, 0]).len(), 12);
    let east = Direction { x: 1, y: 0, level: 0 };
    assert_eq!(chess.slide(Cell::new(0, 0, 0), east, |cell| cell.x == 3).count(), 3);
    assert_eq!(Lines::new(Grid::new(4, 4, 1..=4), 4).count(), 76);
    assert_eq!(Lines::new(Grid::new(7, 6, 0..=0), 4).count(), 69);
}
