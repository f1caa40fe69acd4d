//! The position that the chess program has set up.

use strata_catalog::Entry;
use strata_registry::{Error, Play, Setup};
use strata_variant::{Seat, Seed};

use crate::lines::split_at_word;

pub(super) struct Position {
    /// It goes on from one `position` to the next, so its players keep what they have found.
    pub(super) play: Box<dyn Play>,
    /// The FEN that the moves start from, if not the opening.
    start: Option<String>,
    /// As the program wrote them.
    moves: Vec<String>,
    pub(super) mover: Seat,
}

impl Position {
    /// The position that `text`, the rest of a `position` command, stands for. If that is the `last` one
    /// with more moves, only those are made.
    pub(super) fn read(
        text: &str,
        (game, seed): (&Entry, Seed),
        last: Option<Self>,
    ) -> Result<Self, String> {
        let (start, moves) = split_at_word(text, "moves");
        let start = match split_at_word(start, "fen") {
            (_, Some(fen)) => Some(fen.to_owned()),
            _ if start.eq_ignore_ascii_case("startpos") => None,
            _ => return Err("a position is `startpos` or `fen ...`, then `moves ...`".to_owned()),
        };
        let moves: Vec<String> =
            moves.unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        let mut position = match last {
            Some(last) if last.start == start && moves.starts_with(&last.moves) => last,
            _ => Self::new(game, seed, start).map_err(|error| error.to_string())?,
        };
        for text in moves.into_iter().skip(position.moves.len()) {
            let number = position.count();
            let made = position.play.apply(position.mover, &text, number);
            made.map_err(|error| {
                format!("move {} of the position, `{text}`: {error}", number + 1)
            })?;
            position.mover = if position.mover == Seat::FIRST { Seat::SECOND } else { Seat::FIRST };
            position.moves.push(text);
        }
        Ok(position)
    }

    fn new(game: &Entry, seed: Seed, start: Option<String>) -> Result<Self, Error> {
        let mut setup = Setup::new(game.values(), seed).position(start.clone());
        // The chess program is the referee.
        setup.plays_past_draws = true;
        let play = game.variant.start(&setup)?;
        // The status of a drawn game does not say who is to move.
        let is_blacks = play.position()?.split_whitespace().nth(1) == Some("b");
        let mover = if is_blacks { Seat::SECOND } else { Seat::FIRST };
        Ok(Self { play, start, moves: Vec::new(), mover })
    }

    /// How many moves have been made.
    pub(super) fn count(&self) -> u64 {
        self.moves.len() as u64
    }
}
