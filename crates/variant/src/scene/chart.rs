//! A large flat map under fog, on which pieces stack.

use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};

use super::{Terrain, Token};

/// The ground of a board of one level, as far as the viewer knows it.
///
/// On a chart the tokens of one cell are a stack, listed from the bottom up, in two layers: see
/// [`Token::aloft`].
///
/// ```
/// use strata_geometry::{Cell, Grid};
/// use strata_variant::scene::{Chart, Look, Terrain};
///
/// let key = vec![Terrain::new("sea", Look::Water, '~')];
/// let chart = Chart::new(Grid::new(3, 2, 0..=0), key, |cell| (cell.x > 0).then_some((0, cell.x > 1)));
/// assert_eq!(chart.at(Cell::new(0, 1, 0)), None);
/// assert_eq!(chart.at(Cell::new(1, 1, 0)).map(|(sea, in_sight)| (sea.letter, in_sight)), Some(('~', false)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chart {
    /// Each kind of ground, 26 at most.
    pub key: Vec<Terrain>,
    /// What stands on the ground and never moves, such as cities.
    #[serde(default)]
    pub sites: Vec<Token>,
    /// What to call the list of them, in place of "Sites". It lists those with a tag and a detail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sites_title: Option<String>,
    /// Where pieces were last seen that are not in sight now.
    #[serde(default)]
    pub traces: Vec<Token>,
    /// A line for each row from the first, and a letter for each cell: from `A` its place in `key`, in
    /// lower case if it is out of sight, or `?` if it has never been seen.
    rows: Vec<String>,
}

impl Chart {
    /// For each cell that the viewer has seen, `plot` gives its place in `key`, and whether it is in
    /// sight now.
    pub fn new(
        grid: Grid,
        key: Vec<Terrain>,
        mut plot: impl FnMut(Cell) -> Option<(usize, bool)>,
    ) -> Self {
        let mut letter = |x, y| match plot(Cell::new(x, y, 0)) {
            Some((kind @ ..26, true)) => char::from(b'A' + kind as u8),
            Some((kind @ ..26, false)) => char::from(b'a' + kind as u8),
            _ => '?',
        };
        let rows = (0..grid.rows()).map(|y| (0..grid.columns()).map(|x| letter(x, y)).collect());
        Self { key, sites: Vec::new(), sites_title: None, traces: Vec::new(), rows: rows.collect() }
    }

    /// The ground of `cell` and whether it is in sight, if the viewer has ever seen it.
    pub fn at(&self, cell: Cell) -> Option<(&Terrain, bool)> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        let letter = row.as_bytes().get(usize::try_from(cell.x).ok()?)?;
        let kind = letter.to_ascii_uppercase().checked_sub(b'A')?;
        Some((self.key.get(usize::from(kind))?, letter.is_ascii_uppercase()))
    }
}
