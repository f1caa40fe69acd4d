//! Fairy chess, through the `Game` trait alone.

mod computer;
mod counts;
mod faults;
mod importing;
mod notation;
mod random_files;
mod rules;

use strata_fairy_chess::{FairyChess, Move, Options, State};
use strata_sdk::{Dice, Game, Log, Refusal, Seat, Seed};

/// The game of a stock name or a file's text.
fn game(rules: &str) -> FairyChess {
    FairyChess::new(Options::new(rules)).unwrap_or_else(|error| panic!("{error}\n{rules}"))
}

/// A game in progress.
#[derive(Clone)]
struct Board<'a> {
    game: &'a FairyChess,
    state: State,
}

impl<'a> Board<'a> {
    fn opening(game: &'a FairyChess) -> Self {
        Self { game, state: game.start(&mut Dice::new(Seed(0))) }
    }

    fn at(game: &'a FairyChess, position: &str) -> Self {
        Self { game, state: game.read_position(position).unwrap() }
    }

    fn text(&self) -> String {
        self.game.write_position(&self.state)
    }

    /// The winner's index or `-`, and the reason; nothing while the game goes on.
    fn ending(&self) -> String {
        self.game.status(&self.state).outcome().map_or_else(String::new, |outcome| {
            let winner = outcome.winner.map_or("-".to_owned(), |seat| seat.index().to_string());
            format!("{winner} {}", outcome.reason)
        })
    }

    fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.game.actions(&self.state, Seat::FIRST, &mut moves);
        moves
    }

    /// The canonical texts of the moves that start with `prefix`, in order.
    fn texts(&self, prefix: &str) -> Vec<String> {
        let mut texts: Vec<_> = self.moves().iter().map(|it| self.game.write_action(it)).collect();
        texts.retain(|text| text.starts_with(prefix));
        texts.sort();
        texts
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        self.game.read_action(&self.state, Seat::FIRST, text)
    }

    fn name(&self, chosen: Move) -> String {
        self.game.name_action(&self.state, Seat::FIRST, &chosen)
    }

    fn after(&self, chosen: Move) -> Self {
        let (mut next, mut dice) = (self.clone(), Dice::new(Seed(0)));
        self.game.apply(&mut next.state, Seat::FIRST, &chosen, &mut dice, &mut Log::silent());
        next
    }

    fn play(self, moves: &str) -> Self {
        moves.split_whitespace().fold(self, |board, text| board.after(board.read(text).unwrap()))
    }

    fn paths(&self, depth: u32) -> u64 {
        self.game.perft(&self.state, depth).iter().map(|(_, paths)| paths).sum()
    }

    /// The positions of a random game from here in which it goes on.
    fn random_game(self, seed: u64) -> impl Iterator<Item = Self> {
        let mut dice = Dice::new(Seed(seed.into()));
        std::iter::successors(Some(self), move |board| {
            Some(board.after(*dice.pick(&board.moves())?))
        })
        .take_while(|board| board.ending().is_empty())
    }
}
