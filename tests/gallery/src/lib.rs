//! A game whose options switch each part of a scene on and off. A piece steps to a neighbouring cell, and
//! after twelve moves it is a draw. It has no picks of its own, so the defaults must find its cells.

mod scene;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::rulebook::{Example, Origin, Rule};
use strata_sdk::scene::Theme;
use strata_sdk::{
    Cell, Dice, Effect, Event, Game, Info, Log, Open, OptionError, PositionError, Rulebook, Scene,
    Seat, Status, Viewer,
};

strata_sdk::register!(Gallery);

const MOVES: u32 = 12;

/// Which parts the scene has.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Options {
    /// Hexes in place of squares.
    hexes: bool,
    /// A board that is too large to have each level drawn.
    large: bool,
    /// Ground with kinds, heights, a road and a keep.
    land: bool,
    /// Three levels in place of one.
    levels: bool,
    /// Cells that are remembered or unseen.
    fog: bool,
    /// Named pieces that share cells, fly, dive and are carried, with a site and a trace.
    stacks: bool,
    /// An overlay, two zones, a route and a measure.
    marks: bool,
    /// A chequered board with holes and its own names for cells.
    odd: bool,
    /// The theme.
    theme: Theme,
}

/// The game.
pub struct Gallery {
    options: Options,
    /// All but the pieces that move.
    bare: Scene,
}

/// The two seats' pieces alternate.
#[derive(Clone)]
pub struct Position {
    moves: u32,
    pieces: Vec<Cell>,
}

impl Gallery {
    fn word(&self, piece: usize, at: Cell) -> String {
        if self.options.stacks { scene::tag(piece) } else { self.bare.name(at) }
    }
}

impl Game for Gallery {
    type Options = Options;
    type State = Position;
    /// A piece, its cell, and where it goes.
    type Action = (usize, Cell, Cell);
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("gallery", "Gallery", ["first", "second"]).summary("Every part of a scene.")
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        Ok(Self { bare: scene::bare(&options), options })
    }

    fn start(&self, _: &mut Dice) -> Position {
        Position { moves: 0, pieces: scene::opening(&self.bare, &self.options) }
    }

    fn status(&self, position: &Position) -> Status {
        match position.moves {
            MOVES.. => Status::drawn("time"),
            moves => Status::to_act(Seat::new(moves as usize % 2)),
        }
    }

    fn turn(&self, position: &Position) -> u32 {
        position.moves / 2 + 1
    }

    fn actions(&self, position: &Position, seat: Seat, actions: &mut Vec<Self::Action>) {
        for (piece, &from) in position.pieces.iter().enumerate().skip(seat.index()).step_by(2) {
            let around = |at: i16| at - 1..=at + 1;
            let row = |y, level| around(from.x).map(move |x| Cell::new(x, y, level));
            let plane = |level| around(from.y).flat_map(move |y| row(y, level));
            let is_near =
                |&to: &Cell| self.bare.board.range(from, to) == 1 && self.bare.contains(to);
            let is_free = |to: &Cell| self.options.stacks || !position.pieces.contains(to);
            let cells = around(from.level).flat_map(plane).filter(is_near).filter(is_free);
            actions.extend(cells.map(|to| (piece, from, to)));
        }
    }

    fn apply(
        &self,
        position: &mut Position,
        _: Seat,
        action: &Self::Action,
        _: &mut Dice,
        log: &mut Log,
    ) {
        let effect = Effect::Move { from: action.1, to: action.2 };
        log.announce(|| Event::new(self.write_action(action)).effect(effect));
        position.pieces[action.0] = action.2;
        position.moves += 1;
    }

    fn write_action(&self, &(piece, from, to): &Self::Action) -> String {
        format!("{} {}", self.word(piece, from), self.bare.name(to))
    }

    fn write_position(&self, Position { moves, pieces }: &Position) -> String {
        pieces.iter().fold(moves.to_string(), |text, &at| text + " " + &self.bare.name(at))
    }

    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        let mut words = text.split_whitespace();
        let moves = words.next().and_then(|word| word.parse().ok());
        let pieces: Option<Vec<Cell>> = words.map(|word| self.bare.cell_named(word)).collect();
        let pieces = pieces.filter(|pieces| pieces.len() == scene::PIECES);
        let position = moves.zip(pieces).map(|(moves, pieces)| Position { moves, pieces });
        position.ok_or_else(|| PositionError::at(text, text, "expected a count and four cells"))
    }

    fn scene(&self, position: &Position, viewer: Viewer) -> Scene {
        let mut scene = scene::with_pieces(self.bare.clone(), &self.options, &position.pieces);
        scene.flipped = viewer == Seat::SECOND.into();
        scene
    }

    fn rulebook(&self) -> Rulebook {
        let position = Position { moves: 0, pieces: scene::opening(&self.bare, &self.options) };
        let mut actions = Vec::new();
        self.actions(&position, Seat::FIRST, &mut actions);
        let example = Example::new("A step.").play(self.write_action(&actions[0]));
        let rule =
            Rule::new("GA-1", "Moving", Origin::Ruling, "A piece steps to a neighbouring cell.");
        Rulebook::default()
            .credits("A fixture of Strata's tests.")
            .aim("Nobody wins.")
            .setup("Each side has two pieces.")
            .chapter("Play", [rule.example(example)])
            .notation("A move is a piece or its cell, and another cell.")
    }
}
