//! Which squares a piece reaches, from tables that the compiler works out.

use super::{Bitboard, Square};

/// The squares a king's step from `from`.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    ring(from, 1)
}

/// The squares a knight's leap from `from`.
#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

/// The squares exactly `steps` from `from` in any of the 8 directions; `steps` is 0 to 7.
#[inline(always)]
pub fn ring(from: Square, steps: u8) -> Bitboard {
    Bitboard(RINGS[usize::from(steps % 8)][from.index()])
}

/// The rank and the file of `from`, less `from`.
#[inline(always)]
pub fn orthogonals(from: Square) -> Bitboard {
    let [rank, file, ..] = &LINES[from.index()];
    Bitboard(rank.whole() | file.whole())
}

/// The two diagonals of `from`, less `from`.
#[inline(always)]
pub fn diagonals(from: Square) -> Bitboard {
    let [.., rising, falling] = &LINES[from.index()];
    Bitboard(rising.whole() | falling.whole())
}

/// The squares that a rook on `from` reaches, the first `occupied` one of each ray included.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let [rank, file, ..] = &LINES[from.index()];
    Bitboard(rank.slide(occupied.0) | file.slide(occupied.0))
}

/// The squares that a bishop on `from` reaches, the first `occupied` one of each ray included.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let [.., rising, falling] = &LINES[from.index()];
    Bitboard(rising.slide(occupied.0) | falling.slide(occupied.0))
}

/// The squares from `from`, which is left out, through `through` to the edge of the board. Empty if
/// the two are not on one line.
#[inline(always)]
pub fn ray(from: Square, through: Square) -> Bitboard {
    Bitboard(RAYS[from.index()][through.index()])
}

/// The squares strictly between two that are on one line; otherwise none.
#[inline(always)]
pub fn between(one: Square, other: Square) -> Bitboard {
    ray(one, other) & ray(other, one)
}

/// A line through a square, as the squares numbered below it and those above.
#[derive(Clone, Copy)]
struct Line {
    below: u64,
    above: u64,
}

impl Line {
    #[inline(always)]
    fn whole(self) -> u64 {
        self.below | self.above
    }

    /// Subtracting the nearest blocker below from the blockers above flips just the bits from the
    /// one to the nearest of the others.
    #[inline(always)]
    fn slide(self, occupied: u64) -> u64 {
        let nearest_below = 1 << ((self.below & occupied) | 1).ilog2();
        let above = self.above & occupied;
        self.whole() & (above ^ above.wrapping_sub(nearest_below))
    }
}

/// Along a rank, a file and the two diagonals, towards higher numbers; then the ways back.
const STEPS: [(i8, i8); 8] = [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

static KNIGHT: [u64; 64] = offsets(LEAPS, 1);

static RINGS: [[u64; 64]; 8] = {
    let mut rings = [[0; 64]; 8];
    let mut steps = 0;
    while steps < 8 {
        rings[steps] = offsets(STEPS, steps as i8);
        steps += 1;
    }
    rings
};

static LINES: [[Line; 4]; 64] = {
    let mut lines = [[Line { below: 0, above: 0 }; 4]; 64];
    let mut n = 0;
    while n < 64 * 4 {
        let (from, way) = (Square::from_index(n / 4), n % 4);
        lines[from.index()][way] =
            Line { below: to_edge(from, STEPS[way + 4]), above: to_edge(from, STEPS[way]) };
        n += 1;
    }
    lines
};

static RAYS: [[u64; 64]; 64] = {
    let mut rays = [[0; 64]; 64];
    let mut n = 0;
    while n < 64 * 8 {
        let from = Square::from_index(n / 8);
        let ray = to_edge(from, STEPS[n % 8]);
        let mut rest = Bitboard(ray);
        while let Some(through) = rest.first() {
            rays[from.index()][through.index()] = ray;
            rest = rest.without_first();
        }
        n += 1;
    }
    rays
};

const fn offsets(ways: [(i8, i8); 8], times: i8) -> [u64; 64] {
    let mut table = [0; 64];
    let mut n = 0;
    while n < 64 * 8 {
        let (files, ranks) = ways[n % 8];
        if let Some(to) = Square::from_index(n / 8).offset(files * times, ranks * times) {
            table[n / 8] |= to.bit().0;
        }
        n += 1;
    }
    table
}

const fn to_edge(mut square: Square, (files, ranks): (i8, i8)) -> u64 {
    let mut ray = 0;
    while let Some(next) = square.offset(files, ranks) {
        ray |= next.bit().0;
        square = next;
    }
    ray
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(name: &str) -> Square {
        Square::under(name.parse().unwrap()).unwrap()
    }

    fn squares(names: &str) -> Bitboard {
        names.split_whitespace().map(square).collect()
    }

    #[test]
    fn leapers_stay_on_the_board() {
        assert_eq!(king(square("a1")), squares("a2 b1 b2"));
        assert_eq!(knight(square("h2")), squares("f1 f3 g4"));
        assert_eq!(ring(square("b2"), 2), squares("d2 b4 d4"));
    }

    #[test]
    fn sliders_stop_on_the_first_piece() {
        let occupied = squares("d4 b4 a4 d6 f6 g7 b2");
        assert_eq!(rook(square("d4"), occupied), squares("b4 c4 e4 f4 g4 h4 d1 d2 d3 d5 d6"));
        assert_eq!(bishop(square("d4"), occupied), squares("b2 c3 e5 f6 a7 b6 c5 e3 f2 g1"));
    }

    #[test]
    fn only_squares_in_line_have_others_between() {
        assert_eq!(between(square("a1"), square("d4")), squares("b2 c3"));
        assert_eq!(between(square("a1"), square("b3")), Bitboard::EMPTY);
        assert_eq!(ray(square("e4"), square("e6")), squares("e5 e6 e7 e8"));
    }
}
