//! A game of fairy chess as a stranger's crate would have it: rules and a scene, with no player and no features.

use std::hint::black_box;

use strata_fairy_chess::FairyChess;
use strata_sdk::prelude::*;

type State = <FairyChess as Game>::State;
type Move = <FairyChess as Game>::Action;

/// It lists its actions `REPEATS` times over, as slower rules would take longer.
pub(crate) struct Plain<const REPEATS: u32>(FairyChess);

impl<const REPEATS: u32> Game for Plain<REPEATS> {
    type Options = <FairyChess as Game>::Options;
    type State = State;
    type Action = Move;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("plain", "Plain", ["white", "black"])
    }

    fn new(options: Self::Options) -> Result<Self, OptionError> {
        FairyChess::new(options).map(Self)
    }

    fn start(&self, dice: &mut Dice) -> State {
        self.0.start(dice)
    }

    fn status(&self, state: &State) -> Status {
        self.0.status(state)
    }

    fn turn(&self, state: &State) -> u32 {
        self.0.turn(state)
    }

    fn actions(&self, state: &State, seat: Seat, actions: &mut Vec<Move>) {
        for _ in 1..REPEATS {
            self.0.actions(black_box(state), seat, black_box(&mut Vec::new()));
        }
        self.0.actions(state, seat, actions);
    }

    fn apply(&self, state: &mut State, seat: Seat, action: &Move, dice: &mut Dice, log: &mut Log) {
        self.0.apply(state, seat, action, dice, log);
    }

    fn write_action(&self, action: &Move) -> String {
        self.0.write_action(action)
    }

    fn write_position(&self, state: &State) -> String {
        self.0.write_position(state)
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        self.0.read_position(text)
    }

    fn scene(&self, state: &State, viewer: Viewer) -> Scene {
        self.0.scene(state, viewer)
    }

    fn picks(&self, state: &State, action: &Move) -> Vec<Pick> {
        self.0.picks(state, action)
    }
}
