//! The contract between a variant and the rest of Strata.

pub(crate) mod features;
pub(crate) mod knowledge;
pub(crate) mod perft;
pub(crate) mod player;
pub(crate) mod steps;

use std::fmt::Debug;
use std::hash::Hash;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::editor::Editor;
use crate::{
    Dice, Features, Info, Knowledge, Level, Log, OptionError, Pick, Player, PositionError, Refusal,
    Rulebook, Scene, Seat, Seating, Seats, Status, Step, View, Viewer, names,
};

/// The rules of a game, with its options set. One play of them is a [`Game::State`].
///
/// # Contract
///
/// - Every method is pure: no clock, files, global state or iteration in hash order. Chance comes
///   from the [`Dice`] passed in, so the same options, seed and actions give the same game.
/// - Whatever a seat is shown or offered is computed from its [`View`] alone. In a game without
///   secrets the view is the state itself.
/// - A method that takes a `seat` is called only while [`Game::status`] has that seat to act, and
///   a seat that is to act has at least one listed action.
/// - [`Game::apply`] gets only actions that [`Game::actions`] listed or [`Game::read_action`]
///   returned, for that state and seat.
///
/// A turn may be any number of actions, and several seats may be to act at once.
pub trait Game: Sized + Send + Sync + 'static {
    /// What a player may set before the game; [`NoOptions`](crate::NoOptions) if nothing. The
    /// struct's doc comments, `Default` and `#[schemars(range(..))]` attributes are what users see
    /// and what their values are checked against.
    type Options: Default + Serialize + DeserializeOwned + JsonSchema;
    /// Everything about one play of the game, secrets included.
    type State: Clone + Send + Sync;
    /// One thing that a seat does.
    type Action: Clone + Eq + Hash + Debug + Send + Sync;
    /// [`Open`](crate::Open) if everyone sees everything, or else [`Hidden`](crate::Hidden).
    type Knowledge: Knowledge<Self>;

    /// The facts that no option changes.
    fn info() -> Info;

    /// The rules under `options`, each of which is within its range.
    fn new(options: Self::Options) -> Result<Self, OptionError>;

    /// The options of a record made under an earlier `rules_version`, changed so that they still
    /// mean what they meant then. Override this when a file comes to be read differently.
    fn upgrade_options(options: Self::Options, _rules_version: u32) -> Self::Options {
        options
    }

    /// The seats and their teams. The default has those of [`Game::info`], each for itself.
    fn seating(&self) -> Seating {
        Seating::new(Self::info().seats)
    }

    /// The opening position.
    fn start(&self, dice: &mut Dice) -> Self::State;

    /// Who is to act, or how the game ended. Everyone is told.
    fn status(&self, state: &Self::State) -> Status;

    /// The seats that have been knocked out and act no more, in a game of three or more. Everyone is told.
    ///
    /// They have no say in a draw or a take-back. Where the result does not rank two seats, the one that
    /// was out first is behind.
    fn out(&self, _state: &Self::State) -> Seats {
        Seats::NONE
    }

    /// Takes `seat` out of a game that goes on, as it has resigned. That may be at any time, and whoever
    /// is to act. Afterwards [`Game::out`] has it.
    ///
    /// The default does nothing. The computer then plays the seat at `easy`, and it still cannot win.
    fn withdraw(&self, _state: &mut Self::State, _seat: Seat, _dice: &mut Dice, _log: &mut Log) {}

    /// The round, from 1, like the move number in chess. Everyone is told.
    fn turn(&self, state: &Self::State) -> u32;

    /// Adds what `seat` may do to `actions`, in an order that depends on the view alone.
    ///
    /// The list is enough to play any game. Leave out choices too wide to list, and those that only
    /// undo progress; offer them by [`Game::steps`] and take them in [`Game::read_action`].
    fn actions(&self, view: &View<Self>, seat: Seat, actions: &mut Vec<Self::Action>);

    /// Carries out a legal action.
    ///
    /// If `log` is told nothing but [joint](crate::Event::joint) events, the action's name is logged for it:
    /// for everyone in an open game, and for `seat` alone in one with secrets.
    fn apply(
        &self,
        state: &mut Self::State,
        seat: Seat,
        action: &Self::Action,
        dice: &mut Dice,
        log: &mut Log,
    );

    /// The one text that stands for `action` in records and for bots: a single line.
    fn write_action(&self, action: &Self::Action) -> String;

    /// The whole state as text: all that affects play or a view, but no dice or repetition history.
    fn write_position(&self, state: &Self::State) -> String;

    /// The state that `text` describes. Takes back whatever [`Game::write_position`] gives.
    fn read_position(&self, text: &str) -> Result<Self::State, PositionError>;

    /// What `viewer` sees on the table.
    fn scene(&self, view: &View<Self>, viewer: Viewer) -> Scene;

    /// The rulebook, with its numbers and examples built from the options in force. The default is
    /// empty, which plays but fails the conformance checks.
    fn rulebook(&self) -> Rulebook {
        Rulebook::default()
    }

    /// The legal action that `text` stands for, or why there is none.
    ///
    /// The default looks among the listed actions. Override it to name the rule that forbids an
    /// action, to take other spellings, or to take actions that are not listed.
    fn read_action(
        &self,
        view: &View<Self>,
        seat: Seat,
        text: &str,
    ) -> Result<Self::Action, Refusal> {
        let mut actions = Vec::new();
        self.actions(view, seat, &mut actions);
        let texts: Vec<String> = actions.iter().map(|action| self.write_action(action)).collect();
        match names::find(text, &texts) {
            Some(index) => Ok(actions.swap_remove(index)),
            None => Err(Refusal::new(format!("`{text}` is not one of the legal actions"))),
        }
    }

    /// What people call a legal action, if not by its canonical text. [`Game::read_action`] takes
    /// this text too.
    fn name_action(&self, _view: &View<Self>, _seat: Seat, action: &Self::Action) -> String {
        self.write_action(action)
    }

    /// What a player picks, in order, to make a legal action. No two listed ones have the same words.
    ///
    /// The default takes the words of the canonical text: one that names a cell of the scene, or is the
    /// tag of a piece, is picked on the board, and any other is a button. Give none for a shorthand that is only ever typed, and that does what a
    /// run of offered actions would.
    fn picks(&self, _view: &View<Self>, action: &Self::Action) -> Vec<Pick> {
        self.write_action(action).split_whitespace().map(Pick::from_word).collect()
    }

    /// The choices that follow the `words` picked so far. Clicks and tab completion both walk these.
    ///
    /// The default is [`Game::listed_steps`].
    fn steps(&self, view: &View<Self>, seat: Seat, words: &[String]) -> Vec<Step> {
        self.listed_steps(view, seat, words)
    }

    /// The steps towards the listed actions, for an override of [`Game::steps`] to add to.
    fn listed_steps(&self, view: &View<Self>, seat: Seat, words: &[String]) -> Vec<Step> {
        let mut actions = Vec::new();
        self.actions(view, seat, &mut actions);
        Step::towards(self, view, &actions, words)
    }

    /// Whether making `action` may tell anyone something that was hidden from them. Between people,
    /// such an action is not taken back.
    ///
    /// The default, in a game with secrets, is that every action may.
    fn reveals(&self, _state: &Self::State, _seat: Seat, _action: &Self::Action) -> bool {
        Self::Knowledge::HAS_SECRETS
    }

    /// One of the listed actions, each as likely as the others.
    ///
    /// The default lists them into `scratch`. Override it if they can be counted without that.
    fn random_action(
        &self,
        view: &View<Self>,
        seat: Seat,
        dice: &mut Dice,
        scratch: &mut Vec<Self::Action>,
    ) -> Option<Self::Action> {
        scratch.clear();
        self.actions(view, seat, scratch);
        dice.pick(scratch).cloned()
    }

    /// Each listed action, with the number of paths of `depth` actions that start with it. `depth`
    /// is at least 1.
    ///
    /// The default follows the first of several seats to act, and one fixed run of the dice.
    fn perft(&self, state: &Self::State, depth: u32) -> Vec<(Self::Action, u64)> {
        perft::divide(self, state, depth)
    }

    /// How well `seat` stands in an unfinished game, from 0 for a sure last place to 1 for a sure win of
    /// its side. With an answer, the computer judges positions by this instead of by their features.
    fn evaluate(&self, _state: &Self::State, _seat: Seat) -> Option<f32> {
        None
    }

    /// Names what counts for or against `seat` in an unfinished game, beyond the usual features: its
    /// tokens, where they stand, and how many actions it has. `strata tune` learns what each is worth.
    ///
    /// Give the seat's own amounts. The computer sets them against those of the other sides.
    fn features(&self, _state: &Self::State, _seat: Seat, _features: &mut Features) {}

    /// How often `seat` has done the things that a designer would count, each under a few words.
    /// Self-play adds these up at the end of each game.
    fn counters(&self, _state: &Self::State, _seat: Seat) -> Vec<(String, u64)> {
        Vec::new()
    }

    /// The name by which chess programs know these rules, if they can follow the game. It then has PGN and UCI.
    ///
    /// A name promises two seats that move in turn, positions as FEN, canonical actions such as `e2e4`, and
    /// names of actions in standard algebraic notation. `chess` means exactly the orthodox game. For another,
    /// give Fairy-Stockfish's name if it has the same rules, and otherwise one of your own.
    fn chess_name(&self) -> Option<String> {
        None
    }

    /// What lets people set positions up by pointing. The toolkit's macros for positions write this too.
    /// Without one, a position is edited as text beside its board.
    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        None
    }

    /// The same for the [file](crate::file_option) of `option`, such as a map. In `options`, that one has
    /// its default.
    fn file_editor(_option: &str, _options: Self::Options) -> Option<Box<dyn Editor>> {
        None
    }

    /// This game's own computer player. Without one, the common player searches the rules.
    fn player(&self, _level: Level) -> Option<Box<dyn Player<Self>>> {
        None
    }
}
