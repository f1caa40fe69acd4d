//! The running totals of how soon games are decided.

use crate::{Experiment, Played};

/// A game is short if it has no more turns than this...
pub(crate) const SHORT_TURNS: u64 = 5;
/// ...and no more actions than this for each seat.
const SHORT_ACTIONS: usize = 20;

/// Each figure counts games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Pace {
    /// Those that were over before the random opening was.
    pub(crate) over_in_opening: u64,
    /// The others, unless `random` played against a player that thinks.
    pub(crate) contested: u64,
    /// Those of them that were short and had a winner.
    pub(crate) short: u64,
    /// Those between equal players that were watched.
    pub(crate) watched: u64,
    /// Those of them with an early leader.
    pub(crate) led: u64,
    /// Those that it won.
    pub(crate) lead_won: u64,
}

impl Pace {
    pub(crate) fn add(&mut self, experiment: &Experiment, game: &Played) {
        let (turns, actions) = game.own_length;
        if actions == 0 {
            self.over_in_opening += u64::from(game.actions > 0 && !game.is_cut_off);
            return;
        }
        let is_equal = experiment.are_equal(&game.seating);
        if is_equal || game.seating.iter().all(|&it| !experiment.players[it].is_random()) {
            let is_short = turns <= SHORT_TURNS && actions <= SHORT_ACTIONS * game.seating.len();
            self.contested += 1;
            self.short += u64::from(is_short && game.winning_seat.is_some());
        }
        if let Some(observed) = game.observed.as_ref().filter(|_| is_equal) {
            self.watched += 1;
            self.led += u64::from(observed.early_leader.is_some());
            self.lead_won +=
                u64::from(game.winning_seat.is_some_and(|it| observed.early_leader == Some(it)));
        }
    }
}
