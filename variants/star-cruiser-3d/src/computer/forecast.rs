//! How a side stands. The scenarios are won in such different ways that the surest guide is to play on.

use strata_sdk::{Dice, Game, Level, Log, Player, Seat, Secrets, Seed};

use super::Admiral;
use crate::{StarCruiser, State};

/// So many games are played, and more up to the second number while all are lost.
const GAMES: (u16, u16) = (3, 12);

/// The share of games from `state` that `seat` wins, with `normal` on both sides.
pub(crate) fn forecast(game: &StarCruiser, state: &State, seat: Seat) -> f32 {
    let text = game.write_position(state);
    let mut dice = Dice::new(Seed(
        text.bytes().fold(0, |seed, byte| seed.wrapping_mul(31) ^ u128::from(byte)),
    ));
    let (mut wins, mut games) = (0, 0);
    while games < GAMES.0 || wins == 0 && games < GAMES.1 {
        wins += u16::from(winner(game, state.clone(), &mut dice) == Some(seat));
        games += 1;
    }
    f32::from(wins) / f32::from(games)
}

fn winner(game: &StarCruiser, mut state: State, dice: &mut Dice) -> Option<Seat> {
    let mut admirals = [Level::Normal; 2].map(Admiral::new);
    while let Some(seat) = game.status(&state).seats().first() {
        let action =
            admirals[seat].choose(game, &game.view(&state, seat.into()), seat, dice, None)?;
        game.apply(&mut state, seat, &action, dice, &mut Log::silent());
    }
    game.status(&state).outcome()?.winner
}
