//! The running totals of some games, which take no more room as the games go by.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::Played;
use crate::statistics::{Estimate, Frequencies};

/// What came of some games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// How many were played.
    pub(crate) games: u64,
    /// The wins of each player.
    pub(crate) wins: Vec<u64>,
    /// How many nobody won.
    pub(crate) draws: u64,
    /// The wins of each seat.
    pub(crate) seat_wins: Vec<u64>,
    /// The turns of all the games together.
    pub(crate) turns: u64,
    /// How many ended for each reason.
    pub(crate) reasons: BTreeMap<String, u64>,
    /// What the variant counts, by name.
    pub(crate) counters: BTreeMap<String, Counter>,
    /// In turns.
    pub(crate) lengths: Frequencies,
    /// More about each of the `reasons`.
    pub(crate) endings: BTreeMap<String, Ending>,
}

/// The games that ended for one reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) games: u64,
    pub(crate) seat_wins: Vec<u64>,
    turns: u64,
}

/// How often something happened in some games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Counter {
    /// The times that each player did it.
    pub(crate) by_player: Vec<u64>,
    /// The times that each seat did it.
    pub(crate) by_seat: Vec<u64>,
    /// The games in which anyone did.
    pub(crate) games: u64,
}

/// How the games of one arm differ from those with the same numbers in another.
#[derive(Debug, Clone, Default)]
pub(crate) struct Difference {
    player_points: Frequencies,
    seat_points: Frequencies,
    turns: Frequencies,
    /// The points for a win.
    win: i64,
}

impl Tally {
    pub(crate) fn new(seats: usize) -> Self {
        Self { wins: vec![0; seats], seat_wins: vec![0; seats], ..Self::default() }
    }

    pub(crate) fn add(&mut self, game: &Played) {
        let none = || vec![0; game.seating.len()];
        let ending = self.endings.entry(game.outcome.reason.to_string());
        let ending = ending.or_insert_with(|| Ending { games: 0, seat_wins: none(), turns: 0 });
        self.games += 1;
        self.turns += game.turns;
        self.lengths.add(game.turns as i64, 1);
        *self.reasons.entry(game.outcome.reason.to_string()).or_default() += 1;
        ending.games += 1;
        ending.turns += game.turns;
        if let Some(seat) = game.winning_seat() {
            self.wins[game.seating[seat]] += 1;
            self.seat_wins[seat] += 1;
            ending.seat_wins[seat] += 1;
        } else {
            self.draws += 1;
        }
        for (name, by_seat) in &game.counts {
            let unused = || Counter { by_player: none(), by_seat: none(), games: 0 };
            let counter = self.counters.entry(name.clone()).or_insert_with(unused);
            counter.games += u64::from(by_seat.iter().any(|&count| count > 0));
            for (seat, (&count, &player)) in by_seat.iter().zip(&game.seating).enumerate() {
                for total in [&mut counter.by_seat[seat], &mut counter.by_player[player]] {
                    *total = total.saturating_add(count);
                }
            }
        }
    }

    /// How many turns a game lasts on average.
    pub(crate) fn mean_turns(&self) -> f64 {
        self.per_game(self.turns)
    }

    /// The share of the points that went to a player or a seat with these `wins`.
    pub(crate) fn score(&self, wins: u64) -> Option<Estimate> {
        let win = points_for_a_win(self.wins.len());
        let mut points = Frequencies::default();
        points.add(win, wins);
        points.add(1, self.draws);
        points.add(0, self.games - wins - self.draws);
        Some(points.mean_within(0..=win)?.map(|points| points / win as f64))
    }

    /// The lead over the other side, where there is just one other.
    pub(crate) fn elo(&self, wins: u64) -> Option<Estimate> {
        self.score(wins).filter(|_| self.wins.len() == 2).map(Estimate::elo)
    }

    pub(crate) fn length(&self) -> Option<Estimate> {
        // A few games give an interval wide enough to reach below nothing.
        Some(self.lengths.mean()?.map(|turns| turns.max(0.0)))
    }

    /// `total` as a mean for each game.
    pub(crate) fn per_game(&self, total: u64) -> f64 {
        total as f64 / self.games.max(1) as f64
    }

    pub(crate) fn commonest_endings(&self) -> Vec<(&String, &Ending)> {
        let mut endings: Vec<_> = self.endings.iter().collect();
        endings.sort_by_key(|(_, ending)| Reverse(ending.games));
        endings
    }
}

impl Ending {
    pub(crate) fn draws(&self) -> u64 {
        self.games - self.seat_wins.iter().sum::<u64>()
    }

    pub(crate) fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.games as f64
    }
}

impl Counter {
    /// The times that anyone did it.
    pub(crate) fn total(&self) -> u64 {
        self.by_player.iter().fold(0, |total, &count| total.saturating_add(count))
    }
}

impl Difference {
    pub(crate) fn add(&mut self, base: &Played, game: &Played) {
        self.win = points_for_a_win(game.seating.len());
        let first =
            |winner: Option<usize>| winner.map_or(1, |index| if index == 0 { self.win } else { 0 });
        self.player_points.add(first(game.winning_player()) - first(base.winning_player()), 1);
        self.seat_points.add(first(game.winning_seat()) - first(base.winning_seat()), 1);
        self.turns.add(game.turns as i64 - base.turns as i64, 1);
    }

    /// In the first player's score.
    pub(crate) fn score(&self) -> Option<Estimate> {
        self.share(&self.player_points)
    }

    /// In the first seat's score.
    pub(crate) fn seat_score(&self) -> Option<Estimate> {
        self.share(&self.seat_points)
    }

    pub(crate) fn length(&self) -> Option<Estimate> {
        self.turns.mean()
    }

    fn share(&self, points: &Frequencies) -> Option<Estimate> {
        Some(points.mean_within(-self.win..=self.win)?.map(|points| points / self.win as f64))
    }
}

/// A draw is one point to each seat, so it shares a win out among them. Alone, it is half a win.
pub(crate) fn points_for_a_win(seats: usize) -> i64 {
    seats.max(2) as i64
}

#[cfg(test)]
mod tests {
    use strata_variant::{Outcome, Seat};

    use super::*;

    fn game(seating: &[usize], winner: Option<usize>, turns: u64) -> Played {
        Played {
            number: 1,
            arm: 0,
            record: None,
            seating: seating.to_vec(),
            outcome: Outcome::new(winner.map(Seat::new), "so"),
            turns,
            actions: 0,
            counts: [("built".to_owned(), (1..=seating.len() as u64).collect())].into(),
        }
    }

    #[test]
    fn three_seats_share_a_draw_and_have_no_elo() {
        let mut tally = Tally::new(3);
        tally.add(&game(&[0, 1, 2], None, 5));
        tally.add(&game(&[1, 2, 0], Some(2), 7));
        assert_eq!((&tally.wins[..], &tally.seat_wins[..]), (&[1, 0, 0][..], &[0, 0, 1][..]));
        let scores =
            tally.wins.iter().map(|&wins| (6.0 * tally.score(wins).unwrap().value).round());
        assert_eq!(scores.collect::<Vec<_>>(), [4.0, 1.0, 1.0]);
        assert!(tally.elo(1).is_none());
        let built = &tally.counters["built"];
        assert_eq!((&built.by_player[..], &built.by_seat[..]), (&[4, 3, 5][..], &[2, 4, 6][..]));
    }

    #[test]
    fn a_difference_tells_the_player_from_the_seat() {
        let mut difference = Difference::default();
        difference.add(&game(&[1, 0], None, 30), &game(&[1, 0], Some(0), 20));
        let found = [difference.score(), difference.seat_score(), difference.length()];
        assert_eq!(found.map(|estimate| estimate.unwrap().value).to_vec(), [-0.5, 0.5, -10.0]);
    }
}
