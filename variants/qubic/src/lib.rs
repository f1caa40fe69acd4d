//! Qubic: noughts and crosses in a 4 x 4 x 4 cube. Comments such as `QU-1` name a rule.

use strata_sdk::prelude::{Origin::Base, *};

register!(Qubic);

const CUBE: Grid = Grid::new(4, 4, 1..=4);
const KEY: [(char, Option<usize>); 3] = [('.', None), ('x', Some(0)), ('o', Some(1))];
const MARKS: [(&str, Icon, char); 2] = [("cross", Icon::Cross, 'x'), ("nought", Icon::Ring, 'o')];

/// The rules, with the 76 lines of four.
pub struct Qubic(Lines);

impl Game for Qubic {
    type Options = NoOptions;
    type State = CellMap<Option<usize>>;
    type Action = Cell;
    type Knowledge = Open;

    actions_as_words!(|_, _, _, _| Some(("QU-1", "that cell is already marked")));
    positions_as_rows!(CUBE, KEY, |Self(lines), cube| {
        let next = cube.holding(&Some(0)).count().wrapping_sub(cube.holding(&Some(1)).count());
        let is_sound = next <= 1 && lines.filled(cube).all(|(&mark, _)| mark != next);
        (!is_sound).then_some("no game leads here: marks alternate, crosses first, until a line")
    });

    fn info() -> Info {
        Info::new("qubic", "Qubic", ["crosses", "noughts"])
            .summary("Noughts and crosses in a cube: four in a line, in any direction.")
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self(Lines::new(CUBE, 4)))
    }

    fn start(&self, _: &mut Dice) -> Self::State {
        CellMap::filled(CUBE, None)
    }

    fn status(&self, cube: &Self::State) -> Status {
        match (self.0.filled(cube).next(), cube.values().iter().flatten().count()) {
            (Some((&mark, _)), _) => Status::won(Seat::new(mark), "four in a line"), // QU-2
            (None, 64) => Status::drawn("full cube"),                                // QU-3
            (None, made) => Status::to_act(Seat::new(made % 2)),
        }
    }

    fn turn(&self, cube: &Self::State) -> u32 {
        cube.holding(&Some(1)).count() as u32 + 1
    }

    fn actions(&self, cube: &Self::State, _: Seat, actions: &mut Vec<Cell>) {
        actions.extend(cube.holding(&None));
    }

    fn apply(&self, cube: &mut Self::State, seat: Seat, at: &Cell, _: &mut Dice, _: &mut Log) {
        cube[*at] = Some(seat.index());
    }

    fn scene(&self, cube: &Self::State, _: Viewer) -> Scene {
        let mut scene = Scene::new(CUBE);
        for (at, &mark) in cube.occupied() {
            let (name, icon, letter) = MARKS[mark].clone();
            scene.tokens.push(Token::new(at, Seat::new(mark), name, icon, letter));
        }
        for (_, line) in self.0.filled(cube) {
            scene.overlays.push(Overlay::new(Tone::Alarm, "four in a line", line.to_vec()));
        }
        scene
    }

    fn rulebook(&self) -> Rulebook {
        let marking = "The seats take turns to mark an empty cell, on any level. Marks never move.";
        let floating = Example::new("A mark needs nothing below.").play("b2^3").shows("b2^3", 'x');
        let twice = Example::new("A cell takes one mark.").play("b2^3").play("b2^3").refused();
        let winning = "Four like marks in a straight line win, level or slanting. There are 76.";
        let line = Example::new("A line may run from corner to corner.")
            .from("..../..../..../xooo ..../..../.x../.... ..../..x./..../.... ..../..../..../....")
            .play("d4^4")
            .won(Seat::FIRST, "four in a line");
        let drawing = "If every cell is marked and neither seat has a line, the game is drawn.";
        let full = Example::new("The last cell makes no line.")
            .from("oxox/oxox/xxoo/.oxx oxxo/xooo/xoxx/xoxo xoxx/ooxo/xxxo/oxox xxoo/oxxo/ooox/ooxx")
            .play("a1^1");
        Rulebook::default()
            .credits("A traditional game, which Parker Brothers sold under the name Qubic.")
            .aim("Be the first to have four of your marks in a straight line.")
            .setup("The board is four levels of 4 x 4 cells, one above another. It starts empty.")
            .piece("cross", Icon::Cross, 'x', "The mark of the seat that moves first.")
            .piece("nought", Icon::Ring, 'o', "The mark of the other.")
            .rule("QU-1", "Marking", Base, marking, [floating, twice])
            .rule("QU-2", "Four in a line", Base, winning, [line])
            .rule("QU-3", "A full cube", Base, drawing, [full.drawn("full cube")])
            .notation("An action is a cell: its column, row, `^` and level, such as `b3^2`.")
            .notation("A position is the levels from the lowest, with spaces between them.")
            .notation("A level is rows 4 to 1, with `/` between them. A cell is `x`, `o` or `.`.")
    }
}
