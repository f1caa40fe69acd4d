//! Qubic: noughts and crosses in a 4 x 4 x 4 cube. Comments such as `QU-1` name a rule.

mod rulebook;

use strata_sdk::scene::{Icon, Overlay, Token, Tone};
use strata_sdk::{
    Cell, Dice, Direction, Game, Grid, Info, Log, NoOptions, Open, OptionError, PositionError,
    Refusal, Rulebook, Scene, Seat, Status, Viewer, drawing,
};

strata_sdk::register!(Qubic);

const CUBE: Grid = Grid::new(4, 4, 1..=4);
const MARKS: [(&str, Icon, char); 2] = [("cross", Icon::Cross, 'x'), ("nought", Icon::Ring, 'o')];

/// The rules, with the 76 lines of four as sets of cells.
pub struct Qubic {
    lines: Vec<u64>,
}

/// The set of cells that each seat has marked.
pub type Marks = [u64; 2];

/// The set of this one cell.
fn bit(cell: Cell) -> u64 {
    CUBE.index(cell).map_or(0, |index| 1 << index)
}

fn owner(marks: &Marks, cell: Cell) -> Option<usize> {
    marks.iter().position(|set| set & bit(cell) != 0)
}

impl Qubic {
    fn line_in(&self, set: u64) -> Option<u64> {
        self.lines.iter().copied().find(|line| set & line == *line)
    }
}

impl Game for Qubic {
    type Options = NoOptions;
    type State = Marks;
    type Action = Cell;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("qubic", "Qubic", ["crosses", "noughts"])
            .summary("Noughts and crosses in a cube: four in a line, in any direction.")
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        let line = |from, way| CUBE.ray(from, way).fold(bit(from), |line, cell| line | bit(cell));
        let from = |cell| Direction::all().map(move |way| line(cell, way));
        let mut lines: Vec<u64> =
            CUBE.cells().flat_map(from).filter(|l| l.count_ones() == 4).collect();
        lines.sort_unstable();
        lines.dedup();
        Ok(Self { lines })
    }

    fn start(&self, _: &mut Dice) -> Marks {
        [0, 0]
    }

    fn status(&self, marks: &Marks) -> Status {
        let made = (marks[0] | marks[1]).count_ones() as usize;
        let last = Seat::new(made % 2).opponent();
        match self.line_in(marks[last.index()]) {
            Some(_) => Status::won(last, "four in a line"), // QU-2
            None if made == CUBE.len() => Status::drawn("full cube"), // QU-3
            None => Status::to_act(last.opponent()),
        }
    }

    fn turn(&self, marks: &Marks) -> u32 {
        marks[1].count_ones() + 1
    }

    fn actions(&self, marks: &Marks, _: Seat, actions: &mut Vec<Cell>) {
        actions.extend(CUBE.cells().filter(|&cell| owner(marks, cell).is_none()));
    }

    fn apply(&self, marks: &mut Marks, seat: Seat, cell: &Cell, _: &mut Dice, _: &mut Log) {
        marks[seat.index()] |= bit(*cell);
    }

    fn write_action(&self, cell: &Cell) -> String {
        cell.to_string()
    }

    fn read_action(&self, marks: &Marks, _: Seat, text: &str) -> Result<Cell, Refusal> {
        match text.parse().ok().filter(|&cell| CUBE.contains(cell)) {
            Some(cell) if owner(marks, cell).is_none() => Ok(cell),
            Some(cell) => Err(Refusal::by_rule("QU-1", format!("{cell} is already marked"))),
            None => Err(Refusal::new(format!("`{text}` is not a cell from `a1^1` to `d4^4`"))),
        }
    }

    fn write_position(&self, marks: &Marks) -> String {
        drawing::write(CUBE, |cell| owner(marks, cell).map_or('.', |seat| MARKS[seat].2))
    }

    fn read_position(&self, text: &str) -> Result<Marks, PositionError> {
        let cube = drawing::read(CUBE, text, text, &[('.', None), ('x', Some(0)), ('o', Some(1))])?;
        let of = |seat| CUBE.cells().filter(|&cell| cube[cell] == Some(seat)).map(bit).sum();
        let marks: Marks = [of(0), of(1)];
        match marks[0].count_ones().checked_sub(marks[1].count_ones()) {
            Some(next @ (0 | 1)) if self.line_in(marks[next as usize]).is_none() => Ok(marks),
            Some(0 | 1) => Err(PositionError::new("the side to move has a line already")),
            _ => Err(PositionError::new("there must be as many crosses as noughts, or one more")),
        }
    }

    fn scene(&self, marks: &Marks, _: Viewer) -> Scene {
        let mut scene = Scene::new(CUBE);
        for (cell, seat) in CUBE.cells().filter_map(|cell| Some((cell, owner(marks, cell)?))) {
            let (name, icon, letter) = MARKS[seat].clone();
            scene.tokens.push(Token::new(cell, Seat::new(seat), name, icon, letter));
        }
        for line in marks.iter().filter_map(|&set| self.line_in(set)) {
            let cells = CUBE.cells().filter(|&cell| line & bit(cell) != 0);
            scene.overlays.push(Overlay::new(Tone::Alarm, "four in a line", cells));
        }
        scene
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(self.lines.len())
    }
}
