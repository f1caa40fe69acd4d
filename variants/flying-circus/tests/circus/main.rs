//! Flying Circus, through the `Game` trait alone.

mod against_chess;
mod armies;
mod computer;
mod counters;
mod endings;
mod notation;
mod perft;
mod random_play;

use proptest::test_runner::{Config, RngSeed};
use strata_flying_circus::{Action, Army, FlyingCircus, Options, State};
use strata_sdk::{Dice, Game, Log, Refusal, Seat, Seed, Status};

const CHESS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The rules under options such as `levels=5 climb=2`.
fn rules(settings: &str) -> FlyingCircus {
    let mut options = Options::default();
    for (name, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        let army = match value {
            "clobberers" => Army::Clobberers,
            "nutters" => Army::Nutters,
            "rookies" => Army::Rookies,
            _ => Army::Fide,
        };
        match name {
            "white-army" => options.white_army = army,
            "black-army" => options.black_army = army,
            "levels" => options.levels = value.parse().unwrap(),
            "cruise" => options.cruise = value.parse().unwrap(),
            "climb" => options.climb = value.parse().unwrap(),
            "dive" => options.dive = value.parse().unwrap(),
            _ => panic!("no option {name}"),
        }
    }
    FlyingCircus::new(options).unwrap()
}

/// A game in progress.
#[derive(Clone)]
struct Board {
    game: FlyingCircus,
    state: State,
}

impl Board {
    fn opening(settings: &str) -> Self {
        let game = rules(settings);
        Self { game, state: game.start(&mut Dice::new(Seed(0))) }
    }

    fn at(position: &str) -> Self {
        let game = rules("");
        Self { game, state: game.read_position(position).unwrap() }
    }

    fn text(&self) -> String {
        self.game.write_position(&self.state)
    }

    fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    fn seat(&self) -> Seat {
        self.status().seats().first().unwrap_or(Seat::FIRST)
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.actions(&self.state, self.seat(), &mut actions);
        actions
    }

    fn read(&self, text: &str) -> Result<Action, Refusal> {
        self.game.read_action(&self.state, self.seat(), text)
    }

    fn name(&self, action: Action) -> String {
        self.game.name_action(&self.state, self.seat(), &action)
    }

    fn after(&self, action: Action) -> Self {
        let (mut next, mut dice) = (self.clone(), Dice::new(Seed(0)));
        self.game.apply(&mut next.state, self.seat(), &action, &mut dice, &mut Log::silent());
        next
    }

    fn play(self, moves: &str) -> Self {
        moves.split_whitespace().fold(self, |board, text| board.after(board.read(text).unwrap()))
    }

    /// The positions of a random game from here, to its end.
    fn random_game(self, seed: u64) -> impl Iterator<Item = Self> {
        let mut dice = Dice::new(Seed(seed.into()));
        std::iter::successors(Some(self), move |board| {
            board.status().seats().first()?;
            Some(board.after(*dice.pick(&board.actions())?))
        })
    }
}
