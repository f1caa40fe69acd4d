//! The editor of positions that are FENs.

use std::collections::BTreeMap;

use strata_geometry::{Cell, Grid};
use strata_variant::editor::{Brush, Canvas, Edit, Editor, Fault, Field};
use strata_variant::scene::{Token, Tone};
use strata_variant::{Dice, Game, PositionError, Scene, Seat, Seating, Seed};

use super::board::{read_board, write_board};
use super::fields::{self, Fields};
use crate::editing;

const MOST_FAULTS: usize = 8;

/// The editor of a game whose positions are FENs of `grid`. `pieces` has a token for each letter.
///
/// A piece whose token is off `grid` keeps to the scene's other levels. Those are listed after the last
/// field, as in `Bd1^1,ia8^2`.
pub fn editor<G: Game>(game: &G, grid: Grid, pieces: Vec<Token>) -> Box<dyn Editor + '_> {
    let opening = game.start(&mut Dice::new(Seed(0)));
    let mut bare = editing::overview(game, &opening);
    (bare.tokens, bare.overlays) = Default::default();
    let rights = game.write_position(&opening).split(' ').nth(2).unwrap_or("-").replace('-', "");
    Box::new(Fen { rules: game, seating: game.seating(), grid, bare, pieces, rights })
}

/// The game's own reading of a text.
trait Rules {
    fn rewrite(&self, text: &str) -> Result<String, PositionError>;
    fn draw(&self, text: &str) -> Option<Scene>;
}

impl<G: Game> Rules for G {
    fn rewrite(&self, text: &str) -> Result<String, PositionError> {
        Ok(self.write_position(&self.read_position(text)?))
    }

    fn draw(&self, text: &str) -> Option<Scene> {
        Some(editing::overview(self, &self.read_position(text).ok()?))
    }
}

struct Fen<'a> {
    rules: &'a dyn Rules,
    seating: Seating,
    grid: Grid,
    /// The scene with no pieces.
    bare: Scene,
    pieces: Vec<Token>,
    /// The letters of the opening's rights to castle.
    rights: String,
}

/// A position that need not be legal.
#[derive(Clone)]
struct Setup {
    /// The index of each piece in [`Fen::pieces`].
    placed: BTreeMap<Cell, usize>,
    turn: Seat,
    rights: String,
    passed: String,
    counters: (u32, u32),
}

impl Fen<'_> {
    fn read(&self, text: &str) -> Result<Setup, PositionError> {
        self.setup(text).map_err(|(part, cause)| PositionError::at(text, part, cause))
    }

    fn setup<'t>(&self, text: &'t str) -> Result<Setup, fields::Fault<'t>> {
        let ranks = self.grid.rows() as usize * self.grid.levels().len();
        let has_air = self.bare.bounds() != self.grid;
        let fields =
            Fields::of(text, ranks, if has_air { |it| it.contains('^') } else { |_| false })?;
        let cells: Vec<Cell> = self.grid.cells().collect();
        let board = read_board(self.grid, &[], fields.board)?.into_iter();
        let listed = fields.extras.iter().flat_map(|field| field.split_terminator(','));
        let listed = listed.map(|word| (word.get(1..).and_then(|cell| cell.parse().ok()), word));
        let mut placed = BTreeMap::new();
        for (cell, word) in board.map(|(index, word)| (Some(cells[index]), word)).chain(listed) {
            let piece = |cell: Cell| {
                let fits = |it: &Token| word.starts_with(it.letter) && self.place(it, cell) == cell;
                Some((cell, self.pieces.iter().position(fits)?))
            };
            let found = cell.filter(|&cell| self.bare.contains(cell)).and_then(piece);
            let (cell, piece) =
                found.ok_or_else(|| (word, format!("`{word}` is no piece here")))?;
            placed.insert(cell, piece);
        }
        Ok(Setup {
            placed,
            turn: fields.seat()?,
            rights: fields.castling.unwrap_or_default().replace('-', ""),
            passed: fields.en_passant.to_owned(),
            counters: fields.counters()?,
        })
    }

    fn write(&self, setup: &Setup) -> String {
        let Setup { placed, turn, rights, passed, counters: (quiet, number) } = setup;
        let letter = |cell| placed.get(&cell).map(|&piece| self.pieces[piece].letter);
        let listed = placed.keys().filter(|&&cell| !self.grid.contains(cell));
        let listed: Vec<_> =
            listed.filter_map(|&it| Some(format!("{}{it}", letter(it)?))).collect();
        let (board, turn) = (write_board(self.grid, letter), ['w', 'b'][*turn]);
        let rights = if rights.is_empty() { "-" } else { rights };
        let text =
            format!("{board} {turn} {rights} {passed} {quiet} {number} {}", listed.join(","));
        text.trim_end().to_owned()
    }

    /// As the game would keep `setup`, if it is legal: without the rights that cannot be.
    fn settled(&self, setup: &Setup) -> Option<Setup> {
        self.read(&self.rules.rewrite(&self.write(setup)).ok()?).ok()
    }

    /// `cell`, or else the cell over or under it that `piece` can be on.
    fn place(&self, piece: &Token, cell: Cell) -> Cell {
        let is_its_kind = self.grid.contains(piece.at) == self.grid.contains(cell);
        if is_its_kind { cell } else { Cell { level: piece.at.level, ..cell } }
    }

    fn brush_id(&self, piece: &Token) -> String {
        format!("{}{}", piece.letter, if self.grid.contains(piece.at) { "" } else { "^" })
    }

    fn fields(&self, setup: &Setup) -> Vec<Field> {
        let (seats, kept) = (self.seating.names(), self.settled(setup));
        let mut fields = vec![Field::choice("turn", "To move", &seats[setup.turn], seats)];
        let all = Setup { rights: self.rights.clone(), ..setup.clone() };
        let held = &kept.as_ref().unwrap_or(setup).rights;
        fields.extend(self.settled(&all).unwrap_or(all).rights.chars().map(|letter| {
            let side = editing::group(&self.seating, Some(Seat::new(letter.is_lowercase().into())));
            let label = match letter.to_ascii_uppercase() {
                'K' => format!("{side} O-O"),
                'Q' => format!("{side} O-O-O"),
                other => format!("{side} castles ({other})"),
            };
            Field::switch(format!("castle {letter}"), label, held.contains(letter))
        }));
        if let Some(kept) = kept {
            let passed = self.passable(&kept);
            let values = ["-".to_owned()].into_iter().chain(passed.iter().cloned());
            let field = Field::choice("passed", "En passant", &kept.passed, values);
            fields
                .extend(Some(field).filter(|it| !passed.is_empty() && it.check(&it.value).is_ok()));
        }
        fields.push(Field::integer(
            "number",
            "Move number",
            setup.counters.1.into(),
            1..=u32::MAX.into(),
        ));
        fields
    }

    /// The cells on which a piece could be taken en passant.
    fn passable(&self, setup: &Setup) -> Vec<String> {
        let side = |cell| setup.placed.get(&cell).and_then(|&piece| self.pieces[piece].side);
        let is_beside = |at: Cell, side_wanted: Seat| {
            let mut near = setup.placed.keys().filter(|it| self.bare.board.steps(at, **it) <= 1);
            near.any(|&it| it.level.abs_diff(at.level) <= 1 && side(it) == Some(side_wanted))
        };
        let cells = self.grid.cells().filter(|&cell| {
            let is_behind =
                |step| side(Cell { y: cell.y + step, ..cell }) == Some(setup.turn.opponent());
            let has_levels = self.grid.levels().len() > 1;
            side(cell).is_none()
                && (is_behind(1)
                    || is_behind(-1)
                    || has_levels && is_beside(cell, setup.turn.opponent()))
                && is_beside(cell, setup.turn)
        });
        let kept = |cell: Cell| self.settled(&Setup { passed: cell.to_string(), ..setup.clone() });
        cells.filter_map(kept).map(|it| it.passed).filter(|passed| passed != "-").collect()
    }

    /// The game's reader stops at one fault, so the piece that it names is taken off to find the next.
    fn faults(&self, draft: &str, mut setup: Setup) -> Vec<Fault> {
        let (mut faults, mut text) = (Vec::new(), draft.to_owned());
        while let Err(error) = self.rules.rewrite(&text) {
            let fault = Fault::new(error.message).at_named_cells(&self.bare);
            if faults.len() < MOST_FAULTS
                && fault.cells.last().and_then(|it| setup.placed.remove(it)).is_some()
            {
                faults.push(fault);
                text = self.write(&setup);
                continue;
            }
            // If the wrong side is to move, the game marks the king in check once that is put right.
            let turned = self.write(&Setup { turn: setup.turn.opponent(), ..setup });
            let overlays = self.rules.draw(&turned).into_iter().flat_map(|scene| scene.overlays);
            faults.push(
                fault.at(overlays.filter(|it| it.tone == Tone::Alarm).flat_map(|it| it.cells)),
            );
            break;
        }
        faults
    }
}

impl Editor for Fen<'_> {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let setup = self.read(draft)?;
        let mut canvas = Canvas::new(self.rules.draw(draft).unwrap_or_else(|| {
            let mut scene = self.bare.clone();
            for (&cell, &piece) in &setup.placed {
                scene.tokens.push(self.pieces[piece].clone());
                scene.tokens.last_mut().into_iter().for_each(|token| token.at = cell);
            }
            scene
        }));
        canvas.brushes.extend(self.pieces.iter().map(|piece| {
            let group = editing::group(&self.seating, piece.side);
            Brush::piece(self.brush_id(piece), group, piece.clone())
        }));
        canvas.brushes.push(Brush::eraser());
        canvas.commands.push(editing::clear());
        canvas.fields = self.fields(&setup);
        canvas.faults = self.faults(draft, setup);
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let mut setup = self.read(draft)?;
        match edit {
            Edit::Paint { brush, cells } => {
                let piece = self.pieces.iter().position(|piece| self.brush_id(piece) == *brush);
                for &cell in cells {
                    match piece {
                        Some(it) => setup.placed.insert(self.place(&self.pieces[it], cell), it),
                        None => setup.placed.remove(&cell),
                    };
                }
            }
            Edit::Move { from, to } => {
                if let Some(piece) = setup.placed.remove(from) {
                    let is_its_kind = self.grid.contains(*from) == self.grid.contains(*to);
                    let level = if is_its_kind { to.level } else { from.level };
                    setup.placed.insert(Cell { level, ..*to }, piece);
                }
            }
            Edit::Set { field, value } => match field.split_once(' ').unwrap_or((field, "")) {
                ("turn", _) => setup.turn = self.seating.find(value).map_err(PositionError::new)?,
                ("passed", _) => setup.passed.clone_from(value),
                ("number", _) => setup.counters.1 = value.parse().unwrap_or(1),
                (_, right) => {
                    let held = self.settled(&setup).map_or(setup.rights, |kept| kept.rights);
                    let holds = |it: &char| {
                        if right.contains(*it) { value == "true" } else { held.contains(*it) }
                    };
                    setup.rights = self.rights.chars().filter(holds).collect();
                }
            },
            Edit::Run { .. } => setup.placed.clear(),
            _ => {}
        }
        let text = self.write(&setup);
        Ok(self.rules.rewrite(&text).unwrap_or(text))
    }
}
