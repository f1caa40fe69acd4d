//! A board as rows of letters, for positions and maps.
//!
//! Each cell is one letter. A level is its rows as they lie on the screen, the top one first, with `/`
//! between them. The levels, the lowest first, have spaces between them. The rows of hexes differ in length.
//!
//! ```
//! use strata_sdk::{Cell, Grid, drawing};
//!
//! let grid = Grid::new(3, 2, 1..=2);
//! let text = "x../... .../..o";
//! let board = drawing::read(grid, text, text, &[('.', 0), ('x', 1), ('o', 2)]).unwrap();
//! assert_eq!(board[Cell::new(0, 1, 1)], 1);
//! assert_eq!(drawing::write(grid, |cell| ['.', 'x', 'o'][board[cell]]), text);
//! ```

mod editor;
mod signs;

pub use editor::editor;
pub use signs::{decode, read, signs, write};

/// Inside an `impl Game` whose `State` is a [`CellMap`](strata_geometry::CellMap), this writes `write_position` and `read_position` as a
/// [drawing](crate::drawing), and a `position_editor` for those.
///
/// It is given the board, the key, and a function or a closure that says why a board is no position:
/// `fn(&Self, &Self::State) -> Option<&'static str>`.
#[macro_export]
macro_rules! positions_as_rows {
    ($board:expr, $key:expr, $fault:expr) => {
        fn write_position(&self, state: &Self::State) -> String {
            let entry = |cell| $key.iter().find(|(_, value)| *value == state[cell]);
            $crate::drawing::write($board, |cell| entry(cell).map_or('?', |&(letter, _)| letter))
        }

        fn read_position(
            &self,
            text: &str,
        ) -> ::std::result::Result<Self::State, ::strata_sdk::PositionError> {
            let state = $crate::drawing::read($board, text, text, &$key)?;
            let fault: fn(&Self, &Self::State) -> Option<&'static str> = $fault;
            fault(self, &state)
                .map_or(Ok(state), |cause| Err(::strata_sdk::PositionError::new(cause)))
        }

        fn position_editor(&self) -> Option<Box<dyn ::strata_sdk::editor::Editor + '_>> {
            Some($crate::drawing::editor(self, $board, $key.to_vec()))
        }
    };
}
