//! The editor of positions that are drawings.

use strata_geometry::{Cell, CellMap, Tiling};
use strata_variant::editor::{Brush, Canvas, Edit, Editor};
use strata_variant::{Game, PositionError, Scene};

use super::signs::{decode, signs_on};
use crate::editing::{self, Patch};

/// The editor of a game whose positions are [drawings](crate::drawing) of `board`. An empty cell is `.`, or
/// else the first letter of the `key`.
pub fn editor<'a, G, T, B>(game: &'a G, board: B, key: Vec<(char, T)>) -> Box<dyn Editor + 'a>
where
    G: Game<State = CellMap<T, B>>,
    T: Clone + 'a,
    B: Tiling + 'a,
{
    let empty = key.iter().position(|(letter, _)| *letter == '.').unwrap_or(0);
    Box::new(Rows { game, board, key, empty })
}

struct Rows<'a, G, T, B> {
    game: &'a G,
    board: B,
    key: Vec<(char, T)>,
    /// The place in `key` of an empty cell.
    empty: usize,
}

impl<G: Game<State = CellMap<T, B>>, T: Clone, B: Tiling> Rows<'_, G, T, B> {
    fn scene(&self, state: &G::State) -> Option<Scene> {
        editing::attempt(|| editing::overview(self.game, state)).filter(|it| it.check().is_ok())
    }

    fn draw(&self, text: &str) -> Result<Scene, PositionError> {
        let state = decode(text, &signs_on(self.board, text, text, &self.key)?, &self.key)?;
        self.scene(&state).ok_or_else(editing::undrawable)
    }

    /// Its picture is what the game draws for it, alone on the board.
    fn brush(&self, letter: char, value: &T) -> Brush {
        let mut state = CellMap::filled(self.board, self.key[self.empty].1.clone());
        let cell = self.board.places().next().inspect(|&cell| state[cell] = value.clone());
        let mut tokens = self.scene(&state).into_iter().flat_map(|scene| scene.tokens);
        match tokens.rfind(|token| Some(token.at) == cell) {
            Some(it) => Brush::piece(letter, editing::group(&self.game.seating(), it.side), it),
            None => Brush::new(letter, "Signs", letter),
        }
    }
}

impl<G: Game<State = CellMap<T, B>>, T: Clone, B: Tiling> Editor for Rows<'_, G, T, B> {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let mut canvas = Canvas::new(self.draw(draft)?);
        let others = self.key.iter().filter(|(letter, _)| *letter != self.key[self.empty].0);
        canvas.brushes.extend(others.map(|(letter, value)| self.brush(*letter, value)));
        canvas.brushes.push(Brush::eraser());
        canvas.commands.push(editing::clear());
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let signs = signs_on(self.board, draft, draft, &self.key)?;
        let (empty, mut patch) = (self.key[self.empty].0.to_string(), Patch::new(draft));
        let mut put =
            |cell: Cell, sign: &str| _ = signs.get(cell).map(|it| patch.replace(it, sign));
        match edit {
            Edit::Paint { brush, cells } => {
                let sign = if brush == Brush::ERASER { &empty } else { brush };
                for &cell in cells {
                    put(cell, sign);
                }
            }
            Edit::Move { from, to } => {
                if let Some(sign) = signs.get(*from).filter(|sign| **sign != empty) {
                    put(*to, sign);
                    put(*from, &empty);
                }
            }
            Edit::Run { .. } => self.board.places().for_each(|cell| put(cell, &empty)),
            _ => {}
        }
        let text = patch.finish();
        self.draw(&text).map(|_| text)
    }
}
