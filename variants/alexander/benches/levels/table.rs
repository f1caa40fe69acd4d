//! One game, with the dice that the referee would give it, so that `strata` plays the same.

use std::time::{Duration, Instant};

use strata_alexander::{Action, Alexander, State};
use strata_sdk::{Dice, Game, Level, Log, Player, Seat, Secrets, Seed, search};

pub(crate) struct Table<'a> {
    pub(crate) game: &'a Alexander,
    pub(crate) state: State,
    /// How long the players have thought.
    pub(crate) thought: Duration,
    seed: Seed,
    players: [Box<dyn Player<Alexander>>; 2],
    /// How many actions each seat has made.
    made: [u64; 2],
}

impl<'a> Table<'a> {
    pub(crate) fn new(game: &'a Alexander, seed: Seed, levels: [Level; 2]) -> Self {
        let (state, players) =
            (game.start(&mut Dice::new(seed)), levels.map(|level| search::player(game, level)));
        Self { game, state, thought: Duration::ZERO, seed, players, made: [0; 2] }
    }

    /// `None` once the game is over.
    pub(crate) fn to_act(&self) -> Option<Seat> {
        self.game.status(&self.state).seats().first()
    }

    pub(crate) fn choose(&mut self, seat: Seat) -> Action {
        let view = self.game.view(&self.state, seat.into());
        let mut dice = Dice::for_player(self.seed, seat, self.made[seat.index()]);
        let start = Instant::now();
        let action = self.players[seat.index()].choose(self.game, &view, seat, &mut dice, None);
        self.thought += start.elapsed();
        action.expect("a side can always end its day")
    }

    pub(crate) fn apply(&mut self, seat: Seat, action: Action) {
        let mut dice = Dice::for_action(self.seed, self.made.iter().sum());
        self.game.apply(&mut self.state, seat, &action, &mut dice, &mut Log::silent());
        self.made[seat.index()] += 1;
    }

    /// The side to act plays out its day.
    pub(crate) fn play_day(&mut self, seat: Seat) {
        while self.to_act() == Some(seat) {
            let action = self.choose(seat);
            self.apply(seat, action);
        }
    }

    /// Of a game that is over. A draw counts half.
    pub(crate) fn score(&self, seat: Seat) -> f64 {
        let winner = self.game.status(&self.state).outcome().and_then(|outcome| outcome.winner);
        winner.map_or(0.5, |winner| f64::from(u8::from(winner == seat)))
    }
}
