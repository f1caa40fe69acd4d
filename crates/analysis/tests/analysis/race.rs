//! An open game with dice and three seats, which counts the actions that are made in it.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use strata_geometry::Grid;
use strata_variant::{
    Dice, Game, Info, Log, NoOptions, Open, OptionError, Pick, PositionError, Rulebook, Scene,
    Seat, Status, Viewer,
};

thread_local! {
    pub(crate) static APPLIED: Cell<usize> = const { Cell::new(0) };
}

pub(crate) struct Race;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Track {
    scores: [u32; 3],
    actions: u32,
}

impl Game for Race {
    type Options = NoOptions;
    type State = Track;
    /// Whether to roll, or to take one point.
    type Action = bool;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("race", "Race", ["red", "green", "blue"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, _: &mut Dice) -> Track {
        Track::default()
    }

    fn status(&self, track: &Track) -> Status {
        Status::to_act(Seat::new(track.actions as usize % 3))
    }

    fn turn(&self, track: &Track) -> u32 {
        track.actions / 3 + 1
    }

    fn actions(&self, _: &Track, _: Seat, actions: &mut Vec<bool>) {
        actions.extend([false, true]);
    }

    fn apply(&self, track: &mut Track, seat: Seat, &rolls: &bool, dice: &mut Dice, _: &mut Log) {
        APPLIED.set(APPLIED.get() + 1);
        track.scores[seat.index()] += if rolls { dice.below(100_000) } else { 1 };
        track.actions += 1;
    }

    fn evaluate(&self, track: &Track, seat: Seat) -> Option<f32> {
        Some(track.scores[seat.index()] as f32 / track.scores.iter().sum::<u32>().max(1) as f32)
    }

    fn write_action(&self, &rolls: &bool) -> String {
        if rolls { "roll" } else { "walk" }.to_owned()
    }

    fn picks(&self, _: &Track, action: &bool) -> Vec<Pick> {
        vec![Pick::button(self.write_action(action), self.write_action(action))]
    }

    fn write_position(&self, track: &Track) -> String {
        serde_json::to_string(track).unwrap()
    }

    fn read_position(&self, text: &str) -> Result<Track, PositionError> {
        serde_json::from_str(text).map_err(|error| PositionError::new(error.to_string()))
    }

    fn scene(&self, _: &Track, _: Viewer) -> Scene {
        Scene::new(Grid::new(1, 1, 0..=0))
    }

    fn rulebook(&self) -> Rulebook {
        Rulebook::default()
    }
}
