//! A small game that is sound, unless an option gives it one flaw.
//!
//! Each seat rides along its own row and charges or prays. After some turns, dice end the game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::{Cell, Grid};
use strata_variant::rulebook::{Example, Origin};
use strata_variant::scene::{Icon, Token};
use strata_variant::{
    Dice, Effect, Event, Game, Info, Level, Log, Open, OptionError, Player, PositionError,
    Rulebook, Scene, Seat, Seating, Status, Viewer,
};

const SEATS: [&str; 3] = ["red", "blue", "green"];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Flaw {
    #[default]
    None,
    /// It changes nothing.
    Paint,
    /// It changes what an action is called, and nothing else.
    Wording,
    FirstWins,
    Drawish,
    Endless,
    EndlessTurn,
    TurnLimit,
    Quick,
    Luck,
    /// Whoever loses the first squire loses the game.
    Snowball,
    /// There is a piece that never moves.
    Statue,
    /// There is a piece that moves, and keeps out of the fight.
    Herald,
    /// The rulebook has a piece that never comes.
    Dragon,
    /// The players never pray.
    Godless,
    /// The players never roll dice.
    Habit,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Joust {
    /// What is wrong with it.
    flaw: Flaw,
    /// Whether there is a third seat.
    three: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    made: usize,
    columns: [i16; 3],
    charges: [u32; 3],
    prayers: [u64; 3],
    squires_lost: [usize; 3],
    first_loser: Option<usize>,
    end: Option<(Option<usize>, String)>,
}

impl Joust {
    fn count(&self) -> usize {
        2 + usize::from(self.three)
    }

    fn ending(&self, state: &State, dice: &mut Dice) -> Option<(Option<usize>, String)> {
        let turn = self.turn(state);
        let is_over = match self.flaw {
            Flaw::Endless | Flaw::EndlessTurn => false,
            Flaw::Quick => turn > 2,
            Flaw::Habit => turn > 9,
            Flaw::TurnLimit if turn > 10 => {
                return Some((Some(dice.below(2) as usize), "dusk".into()));
            }
            Flaw::TurnLimit => turn > 6 && dice.chance(1, 50),
            _ => turn > 8 && dice.chance(1, 4),
        };
        if !is_over || !state.made.is_multiple_of(self.count()) {
            return None;
        }
        let skill = |seat: usize| if self.flaw == Flaw::Luck { 0 } else { state.charges[seat] };
        let forms = (0..self.count()).map(|seat| (skill(seat) * 1_000 + dice.below(8_000), seat));
        let best = forms.max().map(|(_, seat)| seat);
        let winner = match self.flaw {
            Flaw::FirstWins if dice.chance(1, 2) => Some(0),
            Flaw::Drawish if dice.chance(2, 3) => return Some((None, "both fall".into())),
            Flaw::Snowball => state.first_loser.map(|loser| 1 - loser),
            Flaw::Habit => Some(0),
            _ => best,
        };
        let is_miracle = state.prayers != [0; 3] && dice.chance(1, 3);
        Some((winner, if is_miracle { "miracle" } else { "unhorsed" }.into()))
    }
}

impl Game for Joust {
    type Options = Self;
    type State = State;
    type Action = String;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("joust", "Joust", ["red", "blue"])
    }

    fn new(options: Self) -> Result<Self, OptionError> {
        Ok(options)
    }

    fn seating(&self) -> Seating {
        Seating::new(&SEATS[..self.count()])
    }

    fn start(&self, _: &mut Dice) -> State {
        State::default()
    }

    fn status(&self, state: &State) -> Status {
        match state.end.clone() {
            Some((Some(winner), reason)) => Status::won(Seat::new(winner), reason),
            Some((None, reason)) => Status::drawn(reason),
            None => Status::to_act(Seat::new(state.made % self.count())),
        }
    }

    fn turn(&self, state: &State) -> u32 {
        if self.flaw == Flaw::EndlessTurn { 1 } else { (state.made / self.count()) as u32 + 1 }
    }

    fn actions(&self, state: &State, seat: Seat, actions: &mut Vec<String>) {
        let rider = Cell::new(state.columns[seat.index()], seat.index() as i16, 0);
        let pray = if self.flaw == Flaw::Wording { "kneel" } else { "pray" };
        actions.extend([format!("{rider} charge"), format!("{rider} ride"), pray.to_owned()]);
    }

    fn apply(
        &self,
        state: &mut State,
        seat: Seat,
        action: &String,
        dice: &mut Dice,
        log: &mut Log,
    ) {
        let (own, next) = (seat.index(), (seat.index() + 1) % self.count());
        if action.ends_with("charge") {
            state.charges[own] += 1;
            if state.squires_lost[next] == 0
                && (self.flaw != Flaw::Snowball || state.first_loser.is_none())
            {
                state.squires_lost[next] += 1;
                state.first_loser.get_or_insert(next);
                let at = Cell::new(state.columns[next] + 4, next as i16, 0);
                log.announce(|| Event::new("a squire falls").effect(Effect::Remove { at }));
            }
        } else if action.ends_with("ride") {
            state.columns[own] = (state.columns[own] + 1) % 4;
        } else {
            state.prayers[own] += 1;
        }
        state.made += 1;
        state.end = self.ending(state, dice);
    }

    fn write_action(&self, action: &String) -> String {
        action.clone()
    }

    fn write_position(&self, state: &State) -> String {
        serde_json::to_string(state).unwrap()
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        serde_json::from_str(text).map_err(|error| PositionError::new(error.to_string()))
    }

    fn scene(&self, state: &State, _: Viewer) -> Scene {
        let mut scene = Scene::new(Grid::new(12, 3, 0..=0));
        for seat in 0..self.count() {
            let column = state.columns[seat];
            let mut put = |column, name, icon, letter| {
                let at = Cell::new(column, seat as i16, 0);
                scene.tokens.push(Token::new(at, Seat::new(seat), name, icon, letter));
            };
            put(column, "rider", Icon::Knight, 'R');
            (state.squires_lost[seat]..2).for_each(|_| put(column + 4, "squire", Icon::Pawn, 'S'));
            match self.flaw {
                Flaw::Statue => put(11, "statue", Icon::Rook, 'T'),
                Flaw::Herald => put(column + 8, "herald", Icon::Flag, 'H'),
                _ => {}
            }
        }
        scene
    }

    fn rulebook(&self) -> Rulebook {
        let won = |reason| Example::new("A win.").won(Seat::FIRST, reason);
        let examples = [won("unhorsed"), won("miracle"), won("dusk").pin("flaw", "turn-limit")];
        let book = Rulebook::default()
            .piece("Rider", Icon::Knight, 'R', "Charges.")
            .piece("Page", Icon::Pawn, 'S', "The scene calls it a squire.")
            .rule("J-1", "The end", Origin::Base, "The dice end it.", examples);
        if self.flaw == Flaw::Dragon {
            book.piece("dragon", Icon::Star, 'D', "Sleeps.")
        } else {
            book
        }
    }

    fn counters(&self, state: &State, seat: Seat) -> Vec<(String, u64)> {
        vec![("prayers".to_owned(), state.prayers[seat.index()])]
    }

    fn player(&self, level: Level) -> Option<Box<dyn Player<Self>>> {
        (level > Level::Random).then(|| Box::new(Knight(level)) as _)
    }
}

/// The higher its level, the more often it charges. With a time, it always does.
struct Knight(Level);

impl Player<Joust> for Knight {
    fn choose(
        &mut self,
        game: &Joust,
        state: &State,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<std::time::Instant>,
    ) -> Option<String> {
        let mut actions = Vec::new();
        game.actions(state, seat, &mut actions);
        let charges =
            game.flaw == Flaw::Habit || deadline.is_some() || dice.chance(self.0 as u32, 4);
        let others = if game.flaw == Flaw::Godless { 1 } else { 2 };
        Some(actions.swap_remove(if charges { 0 } else { 1 + dice.below(others) as usize }))
    }
}
