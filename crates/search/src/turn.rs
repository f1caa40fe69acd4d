//! What a search remembers of a turn of several actions, so that the turn ends.
//!
//! An action that costs nothing can always look better than every way to end the turn. So no view
//! is visited twice in a turn, and a turn that goes on without using anything up is brought to an end.

use std::collections::HashSet;

use strata_variant::{Dice, Game, Knowledge, Log, Seat, View};

/// After this many idle actions, the turn is ended as soon as one action can end it.
const PATIENCE: u32 = 64;
/// After this many, actions are random until one can.
const LAST_RESORT: u32 = 4 * PATIENCE;

#[derive(Debug, Clone)]
pub(crate) struct Turn {
    number: u32,
    pub(crate) seat: Seat,
    /// The hash of each view that the seat has acted in.
    seen: HashSet<u64>,
    /// The fewest actions that were on offer at once.
    fewest: usize,
    /// The actions made since `fewest` last fell, which it does as pieces or points are used up.
    idle: u32,
}

impl Turn {
    /// The turn of `seat` in `state`, which is the `earlier` one if that goes on.
    pub(crate) fn at<G: Game>(
        earlier: Option<Self>,
        game: &G,
        state: &G::State,
        seat: Seat,
    ) -> Self {
        let (number, seen) = (game.turn(state), HashSet::new());
        earlier.filter(|turn| turn.seat == seat && turn.goes_on(game, state)).unwrap_or(Self {
            number,
            seat,
            seen,
            fewest: usize::MAX,
            idle: 0,
        })
    }

    pub(crate) fn goes_on<G: Game>(&self, game: &G, state: &G::State) -> bool {
        game.status(state).seats().contains(self.seat) && game.turn(state) == self.number
    }

    pub(crate) fn is_ended_by<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        action: &G::Action,
        dice: &mut Dice,
    ) -> bool {
        let mut after = state.clone();
        game.apply(&mut after, self.seat, action, dice, &mut Log::silent());
        !self.goes_on(game, &after)
    }

    pub(crate) fn has_seen(&self, hash: u64) -> bool {
        self.seen.contains(&hash)
    }

    /// Leaves out those of `actions` that lead back to a position of this turn, unless all do.
    pub(crate) fn avoid_repeats<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        actions: &mut Vec<G::Action>,
        dice: &mut Dice,
    ) {
        let mut is_new = |action: &&G::Action| {
            let mut after = state.clone();
            game.apply(&mut after, self.seat, action, dice, &mut Log::silent());
            let hash = || hash(game, &G::Knowledge::view(game, &after, self.seat.into()));
            !self.goes_on(game, &after) || !hash().is_some_and(|hash| self.has_seen(hash))
        };
        let new: Vec<_> = actions.iter().filter(&mut is_new).cloned().collect();
        if !new.is_empty() {
            *actions = new;
        }
    }

    /// Notes that the seat is to act in `state`, and narrows `actions` if the turn has to end.
    pub(crate) fn narrow<G: Game>(
        &mut self,
        game: &G,
        state: &G::State,
        actions: &mut Vec<G::Action>,
        dice: &mut Dice,
    ) {
        self.seen.extend(hash(game, &G::Knowledge::view(game, state, self.seat.into())));
        self.idle = if actions.len() < self.fewest { 0 } else { self.idle + 1 };
        self.fewest = self.fewest.min(actions.len());
        if self.idle < PATIENCE {
            return;
        }
        let ending = actions.iter().filter(|action| self.is_ended_by(game, state, action, dice));
        let ending: Vec<_> = ending.cloned().collect();
        if !ending.is_empty() {
            *actions = ending;
        } else if self.idle >= LAST_RESORT && !actions.is_empty() {
            *actions = vec![actions.swap_remove(dice.below(actions.len() as u32) as usize)];
        }
    }
}

/// Views need not be `Eq`, so they are compared by their text.
pub(crate) fn hash<G: Game>(game: &G, view: &View<G>) -> Option<u64> {
    Some(crate::hash::of(&G::Knowledge::write(game, view).ok()?))
}
