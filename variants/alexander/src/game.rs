//! The rules as Strata calls them.

use strata_sdk::editor::Editor;
use strata_sdk::words::Keyword;
use strata_sdk::{
    Dice, Game, Hidden, Info, Level, Log, OptionError, Pick, Player, PositionError, Refusal,
    Rulebook, Scene, Seat, Seating, Seats, Status, Step, Viewer,
};

use crate::action::{Deed, SiteOrder, Verb};
use crate::rules::{Rules, Turn};
use crate::side::Side;
use crate::specs::Specs;
use crate::world::World;
use crate::{
    Action, Alexander, Options, State, View, computer, display, editor, notation, rulebook,
};

impl Game for Alexander {
    type Options = Options;
    type State = State;
    type Action = Action;
    type Knowledge = Hidden;

    fn info() -> Info {
        Info::new("alexander", "Alexander", Side::first(2).map(Side::word))
            .summary("Explore a world of islands and conquer it, by land, air and sea.")
            .rules_version(2)
    }

    fn upgrade_options(options: Options, _: u32) -> Options {
        Options { catch_up: false, ..options }
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        options.check()?;
        let specs =
            Specs::load(&options.pieces, options.helicopter_capacity, options.fuel_dump_days);
        let world = World::load(&options.map, options.sides.into())
            .map_err(|error| error.in_option("map"))?;
        Ok(Self { specs: specs.map_err(|error| error.in_option("pieces"))?, world, options })
    }

    fn seating(&self) -> Seating {
        Seating::new(Side::first(self.sides()))
    }

    fn start(&self, dice: &mut Dice) -> State {
        let mut state = State::new(self.world.make(dice), self.sides());
        state.survey(&self.specs);
        state
    }

    fn status(&self, state: &State) -> Status {
        state.outcome.clone().map_or_else(|| Status::to_act(state.to_move().seat()), Status::Over)
    }

    fn out(&self, state: &State) -> Seats {
        state.out()
    }

    fn withdraw(&self, state: &mut State, seat: Seat, dice: &mut Dice, log: &mut Log) {
        Turn::new(self, state, dice, log).resign(Side::of(seat));
    }

    fn turn(&self, state: &State) -> u32 {
        state.day().min(self.options.day_limit).into()
    }

    fn actions(&self, view: &View, _: Seat, actions: &mut Vec<Action>) {
        Rules::new(self, view).list(|deed| actions.push(Action(deed)));
    }

    fn apply(&self, state: &mut State, _: Seat, action: &Action, dice: &mut Dice, log: &mut Log) {
        Turn::new(self, state, dice, log).play(action.0);
    }

    fn write_action(&self, action: &Action) -> String {
        action.0.to_string()
    }

    fn write_position(&self, state: &State) -> String {
        notation::write_position(&self.specs, state)
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        notation::read_position(self, text)
    }

    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        Some(Box::new(editor::PositionEditor(self)))
    }

    fn file_editor(option: &str, options: Options) -> Option<Box<dyn Editor>> {
        (option == "map").then(|| Box::new(editor::MapEditor { sides: options.sides.into() }) as _)
    }

    fn scene(&self, view: &View, viewer: Viewer) -> Scene {
        display::scene(Rules::new(self, view), viewer != Viewer::Spectator)
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(self)
    }

    fn read_action(&self, view: &View, _: Seat, text: &str) -> Result<Action, Refusal> {
        let rules = Rules::new(self, view);
        let deed = notation::read_action(rules, text)?;
        rules.check(deed)?;
        Ok(Action(deed))
    }

    fn picks(&self, view: &View, action: &Action) -> Vec<Pick> {
        display::picks(Rules::new(self, view), action.0)
    }

    fn steps(&self, view: &View, _: Seat, words: &[String]) -> Vec<Step> {
        display::steps(Rules::new(self, view), words)
    }

    /// Even a step that finds nothing tells its side something.
    fn reveals(&self, _: &State, _: Seat, action: &Action) -> bool {
        !matches!(
            action.0,
            Deed::Site(
                _,
                SiteOrder::Build(_) | SiteOrder::Rally(_) | SiteOrder::Hold | SiteOrder::Free
            ) | Deed::Piece(_, Verb::Build(..) | Verb::Sentry | Verb::Skip | Verb::Wake)
        )
    }

    /// It reads only what `seat` knows, so on a sampled state it holds only for the seat that was sampled.
    fn evaluate(&self, state: &State, seat: Seat) -> Option<f32> {
        Some(self.standing(&state.views[Side::of(seat)]))
    }

    fn counters(&self, state: &State, seat: Seat) -> Vec<(String, u64)> {
        state.tallies[Side::of(seat)].counters(self.products())
    }

    fn player(&self, level: Level) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(computer::Computer::new(level)))
    }
}
