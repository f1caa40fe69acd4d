//! The rules as Strata calls them.

use strata_sdk::editor::Editor;
use strata_sdk::{
    Dice, Game, Hidden, Info, Level, Log, OptionError, Pick, Player, PositionError, Refusal,
    Rulebook, Scene, Seat, Status, Step, TwoSides, Viewer,
};

use crate::action::{Deed, Order};
use crate::craft::Craft;
use crate::display::LogWriter;
use crate::name::Name;
use crate::options::{MOST_CLIMB_MP, MOST_CLIMB_MV};
use crate::points::Points;
use crate::scenario::Scenario;
use crate::ships::Ships;
use crate::{
    Action, Options, Plot, Side, StarCruiser, State, computer, display, editor, notation, rulebook,
};

impl Game for StarCruiser {
    type Options = Options;
    type State = State;
    type Action = Action;
    type Knowledge = Hidden;

    fn info() -> Info {
        Info::new("star-cruiser-3d", "3D Star Cruiser", Side::BOTH.map(Side::word)).summary(
            "Starships hunt each other with sensors and missiles, above and below the ecliptic.",
        )
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        // For callers that bypass the registry's checks.
        if !(1..=MOST_CLIMB_MP).contains(&options.climb_mp) {
            return Err(OptionError::new("climb-mp", format!("expected 1 to {MOST_CLIMB_MP}")));
        }
        if options.climb_mv > MOST_CLIMB_MV {
            return Err(OptionError::new("climb-mv", format!("expected 0 to {MOST_CLIMB_MV}")));
        }
        let ships = Ships::load(&options.ships).map_err(|error| error.in_option("ships"))?;
        let mv = u8::from(options.manoeuvre_rules);
        Ok(Self {
            scenario: Scenario::load(&options.scenario, &ships)
                .map_err(|error| error.in_option("scenario"))?,
            ships,
            climb: Points { mp: options.climb_mp, mv: mv * options.climb_mv },
            turn: Points { mp: 1, mv },
            keep_level: options.keep_level,
        })
    }

    fn start(&self, dice: &mut Dice) -> State {
        let mut state = State::empty();
        for side in Side::BOTH {
            let fleet = &self.scenario.fleets[side];
            let mut classes = fleet.ships.clone();
            dice.shuffle(&mut classes);
            for ((name, class), &at) in Name::all(side).zip(classes).zip(&fleet.places) {
                let mut ship = Craft::new(&self.ships, name, class, at);
                ship.body.facing = Some(fleet.facing);
                state.add(ship);
            }
        }
        self.note_locks(&mut state);
        state
    }

    fn status(&self, state: &State) -> Status {
        let outcome = self.outcome(&state.standing, &state.fleets());
        outcome.map_or_else(|| Status::to_act(state.standing.phase.seat()), Status::Over)
    }

    fn turn(&self, state: &State) -> u32 {
        state.standing.turn.min(self.scenario.turns)
    }

    fn actions(&self, plot: &Plot, _: Seat, actions: &mut Vec<Action>) {
        self.list(plot, actions);
    }

    fn apply(&self, state: &mut State, _: Seat, action: &Action, dice: &mut Dice, log: &mut Log) {
        let mut writer = LogWriter::new(self, state, log);
        self.play(state, action.0, dice, &mut writer);
    }

    fn write_action(&self, action: &Action) -> String {
        notation::write_action(self, action.0)
    }

    fn write_position(&self, state: &State) -> String {
        notation::write_position(self, state)
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        notation::read_position(self, text)
    }

    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        Some(Box::new(editor::PositionEditor(self)))
    }

    fn file_editor(option: &str, options: Options) -> Option<Box<dyn Editor>> {
        let ships = Ships::load(&options.ships).ok().filter(|_| option == "scenario")?;
        Some(Box::new(editor::ScenarioEditor(ships)))
    }

    fn scene(&self, plot: &Plot, _: Viewer) -> Scene {
        display::scene(self, plot)
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(self)
    }

    fn read_action(&self, plot: &Plot, _: Seat, text: &str) -> Result<Action, Refusal> {
        let deed = notation::read_action(self, plot, text)?;
        self.check(plot, deed).map(|()| Action(deed))
    }

    fn picks(&self, plot: &Plot, action: &Action) -> Vec<Pick> {
        display::picks(self, plot, action.0)
    }

    fn steps(&self, plot: &Plot, _: Seat, words: &[String]) -> Vec<Step> {
        display::steps(self, plot, words)
    }

    /// Even a move that finds no lock tells its side something.
    fn reveals(&self, _: &State, _: Seat, action: &Action) -> bool {
        !matches!(action.0, Deed::Order(_, Order::Fire { .. } | Order::Hold))
    }

    fn evaluate(&self, state: &State, seat: Seat) -> Option<f32> {
        Some(computer::forecast(self, state, seat))
    }

    fn counters(&self, state: &State, seat: Seat) -> Vec<(String, u64)> {
        self.counters_of(state, Side::of(seat))
    }

    fn player(&self, level: Level) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(computer::Admiral::new(level)))
    }
}
