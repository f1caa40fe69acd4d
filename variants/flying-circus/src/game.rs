//! Flying Circus as a [`Game`].

use strata_sdk::editor::Editor;
use strata_sdk::geometry::bits::Processor;
use strata_sdk::geometry::with_cpu;
use strata_sdk::{
    Dice, Game, Grid, Info, Level, Log, Open, OptionError, Pick, Player, PositionError, Preset,
    Refusal, Rulebook, Scene, Seat, Status, Step, Viewer, chess, names,
};

use crate::computer::Computer;
use crate::config::{FlyingCircus, START};
use crate::display::{events, scene};
use crate::rules::armies;
use crate::rules::movegen::{self, FlightPaths};
use crate::{Action, Options, Side, State, notation, rulebook};

impl Game for FlyingCircus {
    type Options = Options;
    type State = State;
    type Action = Action;
    type Knowledge = Open;

    fn info() -> Info {
        let high = Preset::new("flying-circus-high", "Flying Circus, high sky");
        Info::new("flying-circus", "Flying Circus", ["white", "black"])
            .summary("Chess on the ground, with bombers and interceptors in the air above it.")
            .preset(high.option("levels", 5).option("climb", 2))
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        let start = notation::read_position(START, options.check()?)
            .expect("the opening position fits every sky");
        Ok(Self { start, processor: Processor::best(), flight_paths: FlightPaths::new(options) })
    }

    fn start(&self, _: &mut Dice) -> State {
        State::new(&self.start)
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        if !state.position.is_orthodox() {
            state.status_with_armies()
        } else if state.plainly_goes_on() {
            Status::to_act(state.position.turn.seat())
        } else {
            state.status(self.processor)
        }
    }

    fn turn(&self, state: &State) -> u32 {
        state.position.move_number
    }

    fn actions(&self, state: &State, _: Seat, actions: &mut Vec<Action>) {
        let position = &state.position;
        if !position.is_orthodox() {
            return actions.extend(position.legal());
        }
        with_cpu!(self.processor, |cpu| position.mover(cpu).each_move(|m| actions.push(m.into())));
    }

    fn apply(&self, state: &mut State, _: Seat, action: &Action, _: &mut Dice, log: &mut Log) {
        log.announce(|| events::describe(&state.position, *action));
        if !state.position.is_orthodox() {
            return state.act(*action);
        }
        with_cpu!(self.processor, |cpu| state.play(cpu, action.chosen));
    }

    fn write_action(&self, action: &Action) -> String {
        action.to_string()
    }

    fn write_position(&self, state: &State) -> String {
        notation::write_position(&state.position)
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        notation::read_position(text, self.options()).map(|position| State::new(&position))
    }

    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        Some(chess::editor(self, Grid::new(8, 8, 0..=0), scene::every_piece(&self.start)))
    }

    fn scene(&self, state: &State, viewer: Viewer) -> Scene {
        scene::draw(&state.position, viewer)
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(self.options())
    }

    fn read_action(&self, state: &State, _: Seat, text: &str) -> Result<Action, Refusal> {
        notation::read_move(&state.position, text)
    }

    fn name_action(&self, state: &State, _: Seat, action: &Action) -> String {
        notation::name_move(&state.position, *action)
    }

    fn picks(&self, state: &State, action: &Action) -> Vec<Pick> {
        let (from, to) = action.chosen.cells();
        let promotion = action.promotion().map(|man| {
            let kind = state.position.kind(state.position.turn, man);
            Pick::button(man.letter().to_ascii_lowercase(), names::capitalized(&kind.to_string()))
        });
        [Pick::cell(from), Pick::cell(to)].into_iter().chain(promotion).collect()
    }

    /// Castling may also be picked as the king and then his rook.
    fn steps(&self, state: &State, seat: Seat, words: &[String]) -> Vec<Step> {
        let mut actions = Vec::new();
        self.actions(state, seat, &mut actions);
        let mut steps = Step::towards(self, state, &actions, words);
        steps.extend(actions.iter().filter_map(|action| {
            let rook = action.chosen.castling_rook()?.0.on_level(0);
            let pick = Pick::named(rook, rook.to_string(), "Castle");
            (*words == [action.chosen.cells().0.to_string()])
                .then(|| Step::completing(pick, self.write_action(action)))
        }));
        steps
    }

    fn random_action(
        &self,
        state: &State,
        _: Seat,
        dice: &mut Dice,
        _: &mut Vec<Action>,
    ) -> Option<Action> {
        if !state.position.is_orthodox() {
            return armies::random(&state.position, dice);
        }
        let State { position, pressure, .. } = state;
        with_cpu!(self.processor, |cpu| position.mover(cpu).random(
            *pressure,
            &self.flight_paths,
            dice
        ))
        .map(Action::from)
    }

    fn perft(&self, state: &State, depth: u32) -> Vec<(Action, u64)> {
        let mut actions = Vec::new();
        self.actions(state, state.position.turn.seat(), &mut actions);
        let paths = |action: Action| {
            if !state.position.is_orthodox() {
                return (
                    action,
                    armies::perft(&state.position.next(action), depth.saturating_sub(1)),
                );
            }
            with_cpu!(self.processor, |cpu| {
                let next = state.position.after(cpu, action.chosen);
                (action, movegen::perft(&next.mover(cpu), depth.saturating_sub(1)))
            })
        };
        actions.into_iter().map(paths).collect()
    }

    fn counters(&self, state: &State, seat: Seat) -> Vec<(String, u64)> {
        state.tally.counters(&state.position, Side::BOTH[seat.index()])
    }

    fn chess_name(&self) -> Option<String> {
        Some(Self::info().id)
    }

    fn player(&self, level: Level) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer::new(level)?))
    }
}
