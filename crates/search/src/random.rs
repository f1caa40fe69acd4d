//! Play without thought.

use strata_variant::{Dice, Game, Instant, Knowledge, Log, Outcome, Player, Seat, Status, View};

/// Picks any listed action.
#[derive(Debug, Clone, Copy)]
pub struct Random;

impl<G: Game> Player<G> for Random {
    fn choose(
        &mut self,
        game: &G,
        view: &View<G>,
        seat: Seat,
        dice: &mut Dice,
        _: Option<Instant>,
    ) -> Option<G::Action> {
        game.random_action(view, seat, dice, &mut Vec::new())
    }
}

/// Plays at random from `state` for at most `limit` actions. Returns how many were made, and the
/// outcome if the game ended.
pub fn play_out<G: Game>(
    game: &G,
    state: &mut G::State,
    dice: &mut Dice,
    limit: u64,
) -> (u64, Option<Outcome>) {
    play_out_noting(game, state, dice, limit, |_, _| ())
}

/// As [`play_out`], and tells `note` of each action.
#[inline]
pub(crate) fn play_out_noting<G: Game>(
    game: &G,
    state: &mut G::State,
    dice: &mut Dice,
    limit: u64,
    mut note: impl FnMut(Seat, &G::Action),
) -> (u64, Option<Outcome>) {
    let (mut scratch, mut log) = (Vec::new(), Log::silent());
    let mut made = 0;
    loop {
        let seats = match game.status(state) {
            Status::Over(outcome) => return (made, Some(outcome)),
            Status::ToAct(seats) => seats,
        };
        let Some(seat) = seats.first().filter(|_| made < limit) else { return (made, None) };
        let view = G::Knowledge::view(game, state, seat.into());
        let Some(action) = game.random_action(&view, seat, dice, &mut scratch) else {
            return (made, None);
        };
        drop(view);
        note(seat, &action);
        game.apply(state, seat, &action, dice, &mut log);
        made += 1;
    }
}
