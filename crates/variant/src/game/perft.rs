//! Counting the paths of play through a game's listed actions.

use crate::{Dice, Game, Knowledge, Log, Seat, Seed};

pub(crate) fn divide<G: Game>(game: &G, state: &G::State, depth: u32) -> Vec<(G::Action, u64)> {
    let Some((seat, actions)) = choices(game, state) else { return Vec::new() };
    let paths = |action: G::Action| {
        let paths = count_after(game, state, seat, &action, depth.saturating_sub(1));
        (action, paths)
    };
    actions.into_iter().map(paths).collect()
}

fn choices<G: Game>(game: &G, state: &G::State) -> Option<(Seat, Vec<G::Action>)> {
    let seat = game.status(state).seats().first()?;
    let mut actions = Vec::new();
    game.actions(&G::Knowledge::view(game, state, seat.into()), seat, &mut actions);
    Some((seat, actions))
}

fn count_after<G: Game>(
    game: &G,
    state: &G::State,
    seat: Seat,
    action: &G::Action,
    depth: u32,
) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut state = state.clone();
    let mut dice = Dice::for_action(Seed(0), depth.into());
    game.apply(&mut state, seat, action, &mut dice, &mut Log::silent());
    let Some((seat, actions)) = choices(game, &state) else { return 0 };
    actions.iter().map(|action| count_after(game, &state, seat, action, depth - 1)).sum()
}
