//! A match between two sets of weights, at a fixed amount of work a move.

use std::fmt;

use strata_sdk::Dice;

use super::openings::opening;
use super::self_play;
use crate::computer::evaluation::Weights;

/// The most positions that a move may search.
const NODES: u64 = 2_000;

/// How the challenger did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Standing {
    won: u32,
    drawn: u32,
    lost: u32,
}

/// The challenger's results, from 0 to 1, in one opening with each colour.
pub(super) fn pair(challenger: &Weights, holder: &Weights, dice: &mut Dice) -> [f32; 2] {
    let start = opening(0, dice);
    [0, 1].map(|seat| {
        let mut players = [holder; 2];
        players[seat] = challenger;
        let game = self_play::game(&players, &start, NODES, dice);
        if game.turns.len() % 2 == seat { game.result } else { 1.0 - game.result }
    })
}

impl Standing {
    pub(super) fn add(&mut self, result: f32) {
        self.won += u32::from(result > 0.75);
        self.drawn += u32::from((0.25..=0.75).contains(&result));
        self.lost += u32::from(result < 0.25);
    }

    pub(super) fn is_win(self) -> bool {
        self.won > self.lost
    }

    /// Reads what it displays as.
    pub(super) fn read(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let [_, won, "won,", drawn, "drawn,", lost, "lost"] = words[..] else { return None };
        Some(Self { won: won.parse().ok()?, drawn: drawn.parse().ok()?, lost: lost.parse().ok()? })
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [self.won, self.drawn, self.lost].map(f64::from);
        let score = (100.0 * won + 50.0 * drawn) / (won + drawn + lost);
        write!(f, "{score:.1}%: {won} won, {drawn} drawn, {lost} lost")
    }
}
