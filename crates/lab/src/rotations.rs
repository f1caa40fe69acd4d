//! The points of whole rotations, in which each player has had each seat once.

use crate::Played;
use crate::points::{points, points_for_a_win};
use crate::statistics::{Confidence, Estimate, Frequencies};

/// A rotation that lacks a game, because that failed or was not in the run, is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Rotations {
    /// The points of each seat.
    pub(crate) seats: Vec<Frequencies>,
    /// Those of the first player, where it played.
    pub(crate) first_player: Frequencies,
    current: Current,
}

/// The rotation under way.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Current {
    rotation: u64,
    games: usize,
    seats: Vec<i64>,
    first_player: i64,
}

impl Rotations {
    pub(crate) fn new(seats: usize) -> Self {
        Self { seats: vec![Frequencies::default(); seats], ..Self::default() }
    }

    /// Games come in the order of their numbers.
    pub(crate) fn add(&mut self, game: &Played) {
        let (current, seats) = (&mut self.current, self.seats.len());
        let rotation = (game.number - 1) / seats as u64;
        if current.games == 0 || current.rotation != rotation {
            *current = Current { rotation, seats: vec![0; seats], ..Current::default() };
        }
        current.games += 1;
        (0..seats).for_each(|seat| current.seats[seat] += points(game, seat));
        current.first_player += game.seat_of(0).map_or(0, |seat| points(game, seat));
        if current.games == seats {
            self.seats.iter_mut().zip(&current.seats).for_each(|(all, &points)| all.add(points, 1));
            self.first_player.add(current.first_player, game.seat_of(0).is_some().into());
        }
    }

    /// How many games they had.
    pub(crate) fn games(&self) -> u64 {
        self.seats[0].count() * self.seats.len() as u64
    }

    /// The share of the points that went to `seat`.
    pub(crate) fn seat_score(&self, seat: usize, confidence: Confidence) -> Option<Estimate> {
        let most = points_for_a_win(self.seats.len()) * self.seats.len() as i64;
        let mean = self.seats[seat].mean_within_at(0..=most, confidence)?;
        Some(mean.map(|points| points / most as f64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rotation_that_lacks_a_game_is_left_out() {
        let mut rotations = Rotations::new(2);
        for (number, places) in [(2, [1, 2]), (3, [1, 2]), (5, [2, 1]), (6, [1, 1]), (7, [1, 2])] {
            let seating = if number % 2 == 1 { vec![0, 1] } else { vec![1, 0] };
            rotations.add(&Played { number, seating, places: places.into(), ..Played::default() });
        }
        let seen = |points: &Frequencies| points.iter().collect::<Vec<_>>();
        assert_eq!(
            [seen(&rotations.first_player), seen(&rotations.seats[1])],
            [[(1, 1)], [(3, 1)]]
        );
    }
}
