//! A plugin that counts to three, and panics when it is asked to leap or to count past three.

use strata_sdk::{
    Dice, Game, Grid, Info, Log, NoOptions, Open, OptionError, PositionError, Scene, Seat, Status,
    Viewer,
};

strata_sdk::register!(Panicky);

struct Panicky;

impl Game for Panicky {
    type Options = NoOptions;
    type State = u32;
    type Action = &'static str;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("panicky", "Panicky", ["solo"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, _: &mut Dice) -> u32 {
        1
    }

    fn status(&self, count: &u32) -> Status {
        if *count < 3 { Status::to_act(Seat::FIRST) } else { Status::won(Seat::FIRST, "three") }
    }

    fn turn(&self, count: &u32) -> u32 {
        *count
    }

    fn actions(&self, _: &u32, _: Seat, actions: &mut Vec<&'static str>) {
        actions.extend(["step", "leap"]);
    }

    fn apply(&self, count: &mut u32, _: Seat, action: &&'static str, _: &mut Dice, _: &mut Log) {
        *count += 1;
        assert!(*action != "leap", "too far");
    }

    fn write_action(&self, action: &&'static str) -> String {
        (*action).to_owned()
    }

    fn write_position(&self, count: &u32) -> String {
        count.to_string()
    }

    fn read_position(&self, text: &str) -> Result<u32, PositionError> {
        text.parse().map_err(|_| PositionError::new("expected a number"))
    }

    /// It names nothing at the start, as a careless author's might.
    fn counters(&self, count: &u32, _: Seat) -> Vec<(String, u64)> {
        assert!(*count <= 3, "too many to count");
        Vec::from_iter((*count > 1).then(|| ("steps".to_owned(), u64::from(count - 1))))
    }

    fn scene(&self, _: &u32, _: Viewer) -> Scene {
        Scene::new(Grid::new(1, 1, 0..=0))
    }
}
