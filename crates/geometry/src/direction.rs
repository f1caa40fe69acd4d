//! The 26 ways out of a cell.

/// One step to a neighbouring cell: each part is -1, 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Direction {
    /// The change of column.
    pub x: i16,
    /// The change of row.
    pub y: i16,
    /// The change of level.
    pub level: i16,
}

impl Direction {
    /// Straight up.
    pub const UP: Self = Self { x: 0, y: 0, level: 1 };
    /// Straight down.
    pub const DOWN: Self = Self { x: 0, y: 0, level: -1 };

    /// All 26 directions.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27)
            .map(|n| Self { x: n % 3 - 1, y: n / 3 % 3 - 1, level: n / 9 - 1 })
            .filter(|direction| direction.axes() > 0)
    }

    /// The 8 directions that stay on a level.
    pub fn flat() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|direction| direction.level == 0)
    }

    /// How many of column, row and level change: 1 through a cell's face, 2 an edge, 3 a corner.
    pub fn axes(self) -> i16 {
        self.x.abs() + self.y.abs() + self.level.abs()
    }

    /// The way back.
    pub fn reversed(self) -> Self {
        Self { x: -self.x, y: -self.y, level: -self.level }
    }

    /// The direction and the number of steps that cover an offset, if it is a straight line.
    pub fn along(x: i16, y: i16, level: i16) -> Option<(Self, i16)> {
        let steps = x.abs().max(y.abs()).max(level.abs());
        let straight = [x, y, level].iter().all(|part| *part == 0 || part.abs() == steps);
        let direction = Self { x: x.signum(), y: y.signum(), level: level.signum() };
        (steps > 0 && straight).then_some((direction, steps))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cube_has_six_faces_twelve_edges_and_eight_corners() {
        let through = |axes| Direction::all().filter(|d| d.axes() == axes).count();
        assert_eq!([through(1), through(2), through(3)], [6, 12, 8]);
        assert_eq!(Direction::flat().count(), 8);
    }

    #[test]
    fn only_straight_offsets_have_a_direction() {
        assert_eq!(Direction::along(2, 0, -2), Some((Direction { x: 1, y: 0, level: -1 }, 2)));
        assert_eq!(Direction::along(2, 1, 0), None);
        assert_eq!(Direction::along(0, 0, 0), None);
    }
}
