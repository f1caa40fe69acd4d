//! Fairy chess as a [`Game`].

use strata_sdk::editor::Editor;
use strata_sdk::{
    Dice, Features, Game, Info, Level, Log, Open, OptionError, Pick, Player, PositionError, Preset,
    Refusal, Rulebook, Scene, Seat, Status, Step, TwoSides, Viewer, chess,
};

use crate::computer::{self, Computer};
use crate::config::FairyChess;
use crate::editor::PositionEditor;
use crate::notation::{self, fen};
use crate::options::Options;
use crate::rules::endings::State;
use crate::rules::position::{Move, Side};
use crate::{chess_name, display, rulebook};

impl Game for FairyChess {
    type Options = Options;
    type State = State;
    type Action = Move;
    type Knowledge = Open;

    fn info() -> Info {
        let preset = |id, title| Preset::new(id, title).option("rules", id);
        Info::new("fairy-chess", "Fairy chess", ["white", "black"])
            .summary("Any chess variant, flat or in three dimensions, from a short file of rules.")
            .rules_option("rules")
            .preset(preset("raumschach", "Raumschach"))
            .preset(preset("capablanca", "Capablanca chess"))
            .preset(preset("los-alamos", "Los Alamos chess"))
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        Self::read(&options.rules).map_err(|error| error.in_option("rules"))
    }

    fn start(&self, _: &mut Dice) -> State {
        State::new(&self.rules, &self.engine, &self.rules.start)
    }

    fn status(&self, state: &State) -> Status {
        state.status.clone()
    }

    fn turn(&self, state: &State) -> u32 {
        state.position.move_number
    }

    fn actions(&self, state: &State, _: Seat, actions: &mut Vec<Move>) {
        self.engine.list(&state.position, actions);
    }

    fn apply(&self, state: &mut State, _: Seat, action: &Move, _: &mut Dice, log: &mut Log) {
        log.announce(|| display::event(self, &state.position, *action));
        state.play(&self.rules, &self.engine, *action);
    }

    fn write_action(&self, action: &Move) -> String {
        notation::write_move(&self.rules, *action)
    }

    fn write_position(&self, state: &State) -> String {
        fen::write(&self.rules, &state.position)
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        let position = fen::read(&self.rules, text)
            .map_err(|(part, cause)| PositionError::at(text, part, cause))?;
        Ok(State::new(&self.rules, &self.engine, &position))
    }

    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        let fen = chess::editor(self, self.rules.board.grid, display::every_piece(&self.rules));
        Some(Box::new(PositionEditor { rules: &self.rules, fen }))
    }

    fn scene(&self, state: &State, viewer: Viewer) -> Scene {
        display::scene(&self.rules, state, viewer)
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(self)
    }

    fn read_action(&self, state: &State, _: Seat, text: &str) -> Result<Move, Refusal> {
        notation::read_move(&self.rules, &self.engine, state, text)
    }

    fn name_action(&self, state: &State, _: Seat, action: &Move) -> String {
        notation::name_move(&self.rules, &self.engine, &state.position, *action)
    }

    fn picks(&self, _: &State, action: &Move) -> Vec<Pick> {
        display::picks(&self.rules, *action)
    }

    /// Castling may always be picked as the king and then its partner.
    fn steps(&self, state: &State, _: Seat, words: &[String]) -> Vec<Step> {
        let moves = self.engine.moves(&state.position);
        let mut steps = Step::towards(self, state, &moves, words);
        steps.extend(moves.iter().filter_map(|chosen| {
            let partner = self.rules.castlings[chosen.castling()?].partner.from;
            (partner != chosen.to() && *words == [self.rules.board.name(chosen.from())]).then(
                || {
                    Step::completing(
                        display::castling_pick(&self.rules, partner),
                        self.write_action(chosen),
                    )
                },
            )
        }));
        steps
    }

    fn perft(&self, state: &State, depth: u32) -> Vec<(Move, u64)> {
        self.engine.perft(&state.position, depth)
    }

    fn counters(&self, state: &State, seat: Seat) -> Vec<(String, u64)> {
        let deeds = || self.rules.kinds.iter().zip(&state.deeds[Side::of(seat)]);
        let moved = deeds().map(|(kind, [moves, _])| (format!("{} moves", kind.name), *moves));
        let mortal = deeds().filter(|(kind, _)| !kind.royal);
        let taken =
            mortal.map(|(kind, [_, taken])| (format!("captures of the {}", kind.name), *taken));
        moved.chain(taken).map(|(name, count)| (name, count.into())).collect()
    }

    fn features(&self, state: &State, seat: Seat, features: &mut Features) {
        computer::features(self, state, Side::of(seat), features);
    }

    fn chess_name(&self) -> Option<String> {
        Some(chess_name::of(&self.rules))
    }

    fn player(&self, level: Level) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(Computer::new(&self.rules, level)?))
    }
}
