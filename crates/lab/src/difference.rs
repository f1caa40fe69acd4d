//! The running totals of how two arms differ, game by game.

use crate::Played;
use crate::points::{points, points_for_a_win};
use crate::statistics::{Confidence, Estimate, Frequencies};

/// How the games of one arm differ from those with the same numbers in another.
#[derive(Debug, Clone, Default)]
pub(crate) struct Difference {
    player_points: Frequencies,
    seat_points: Vec<Frequencies>,
    turns: Frequencies,
    draws: Frequencies,
    /// How many had the same actions and the same result in both.
    pub(crate) identical: u64,
    /// The points for a win.
    win: i64,
}

impl Difference {
    pub(crate) fn add(&mut self, base: &Played, game: &Played) {
        self.win = points_for_a_win(game.seating.len());
        let gain = |seat| points(game, seat) - points(base, seat);
        if let Some(seat) = game.seat_of(0) {
            self.player_points.add(gain(seat), 1);
        }
        self.seat_points.resize(game.seating.len(), Frequencies::default());
        for (seat, points) in self.seat_points.iter_mut().enumerate() {
            points.add(gain(seat), 1);
        }
        self.turns.add(game.turns as i64 - base.turns as i64, 1);
        let drawn = |game: &Played| i64::from(game.winning_seat.is_none());
        self.draws.add(drawn(game) - drawn(base), 1);
        self.identical += u64::from(game.fingerprint == base.fingerprint);
    }

    /// In the first player's score.
    pub(crate) fn score(&self) -> Option<Estimate> {
        self.score_at(Confidence::USUAL)
    }

    pub(crate) fn score_at(&self, confidence: Confidence) -> Option<Estimate> {
        self.share(&self.player_points, confidence)
    }

    /// In the score of the seat with this index.
    pub(crate) fn seat_score(&self, seat: usize) -> Option<Estimate> {
        self.seat_score_at(seat, Confidence::USUAL)
    }

    pub(crate) fn seat_score_at(&self, seat: usize, confidence: Confidence) -> Option<Estimate> {
        self.share(self.seat_points.get(seat)?, confidence)
    }

    /// In the share of games that nobody won.
    pub(crate) fn draws_at(&self, confidence: Confidence) -> Option<Estimate> {
        self.draws.mean_within_at(-1..=1, confidence)
    }

    pub(crate) fn length(&self) -> Option<Estimate> {
        self.turns.mean()
    }

    pub(crate) fn length_at(&self, confidence: Confidence) -> Option<Estimate> {
        self.turns.mean_at(confidence)
    }

    fn share(&self, points: &Frequencies, confidence: Confidence) -> Option<Estimate> {
        Some(
            points
                .mean_within_at(-self.win..=self.win, confidence)?
                .map(|points| points / self.win as f64),
        )
    }
}
