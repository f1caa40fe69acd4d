//! What tree search remembers of a turn of several actions, so that the turn ends.
//!
//! An action that costs nothing can always look better than every way to end the turn. So no view
//! is visited twice in a turn, and a turn that goes on without using anything up is brought to an end.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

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
    pub(crate) fn new<G: Game>(game: &G, state: &G::State, seat: Seat) -> Self {
        Self { number: game.turn(state), seat, seen: HashSet::new(), fewest: usize::MAX, idle: 0 }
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
    let text = G::Knowledge::write(game, view).ok()?;
    Some(BuildHasherDefault::<DefaultHasher>::default().hash_one(text))
}
