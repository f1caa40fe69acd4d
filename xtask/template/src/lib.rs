//! A race across a stack of boards. Comments such as `TG-1` name the rule that a line enforces.

mod moves;
mod position;
mod rulebook;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_sdk::scene::{Icon, Token};
use strata_sdk::{
    Dice, Game, Grid, Info, Log, Open, OptionError, PositionError, Refusal, Rulebook, Scene, Seat,
    Status, Viewer,
};

pub use moves::Move;
pub use position::Position;

strata_sdk::register!(Rules);

const SEATS: [&str; 2] = ["white", "black"];

/// What players may set. The rulebook and the configuration's schema show these comments and ranges.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// How many boards are stacked.
    #[schemars(range(min = 2, max = 5))]
    pub levels: i16,
}

impl Default for Options {
    fn default() -> Self {
        Self { levels: 3 }
    }
}

/// The rules, with their options set.
#[derive(Debug)]
pub struct Rules {
    grid: Grid,
}

impl Game for Rules {
    type Options = Options;
    type State = Position;
    type Action = Move;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("template-game", "Template Game", SEATS)
            .summary("Race a runner across a stack of boards, and stop the other side's.")
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        Ok(Self { grid: Grid::new(4, 5, 1..=options.levels) })
    }

    fn start(&self, _: &mut Dice) -> Position {
        Position::opening(self.grid)
    }

    fn status(&self, position: &Position) -> Status {
        let (next, last) = (position.to_move, position.to_move.opponent());
        // TG-3
        if position.runners(last).any(|cell| cell.y == position.home_row(next)) {
            Status::won(last, "reached the far row")
        } else if moves::legal(position).next().is_none() {
            Status::won(last, "no move left")
        } else {
            Status::to_act(next)
        }
    }

    fn turn(&self, position: &Position) -> u32 {
        position.turn
    }

    fn actions(&self, position: &Position, _: Seat, actions: &mut Vec<Move>) {
        actions.extend(moves::legal(position));
    }

    fn apply(&self, position: &mut Position, _: Seat, action: &Move, _: &mut Dice, _: &mut Log) {
        moves::make(position, *action);
    }

    fn write_action(&self, action: &Move) -> String {
        action.to_string()
    }

    fn read_action(&self, position: &Position, _: Seat, text: &str) -> Result<Move, Refusal> {
        moves::read(position, text)
    }

    fn write_position(&self, position: &Position) -> String {
        position.to_string()
    }

    fn read_position(&self, text: &str) -> Result<Position, PositionError> {
        Position::read(self.grid, text)
    }

    fn scene(&self, position: &Position, viewer: Viewer) -> Scene {
        let mut scene = Scene::new(self.grid);
        scene.chequered = true;
        scene.flipped = viewer == Viewer::Seat(Seat::SECOND);
        for (seat, letter) in [(Seat::FIRST, 'R'), (Seat::SECOND, 'r')] {
            let token = |cell| Token::new(cell, seat, "runner", Icon::Pawn, letter);
            scene.tokens.extend(position.runners(seat).map(token));
        }
        scene
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(self.grid)
    }
}
