//! The running totals of some games, which take no more room as the games go by.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::census::Census;
use crate::pace::Pace;
use crate::points::{is_first, points, points_for_a_win};
use crate::rotations::Rotations;
use crate::statistics::{Confidence, Contests, Estimate, Frequencies};
use crate::{Played, Test};

/// Different games are counted up to this many.
pub(crate) const FEW_GAMES: usize = 8;

/// What came of some games.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Tally {
    /// How many were played.
    pub(crate) games: u64,
    /// How each player did.
    pub(crate) players: Vec<Standing>,
    /// How many nobody won.
    pub(crate) draws: u64,
    /// How each seat did.
    pub(crate) seats: Vec<Standing>,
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
    /// How many of the `draws` were cut off.
    pub(crate) cut_off: u64,
    /// The number of the first of those, and its reason.
    pub(crate) first_cut_off: Option<(u64, String)>,
    /// How many each seat was alone to start.
    pub(crate) opened: Vec<u64>,
    /// The fingerprints of the first [`FEW_GAMES`] that differ.
    pub(crate) different: BTreeSet<u64>,
    /// For two players, the first's points from each game: 2 for a better place, 1 for a shared first place.
    /// A game in which they shared a lower place is left out, since many variants rank only the winner.
    pairs: BTreeMap<(usize, usize), Frequencies>,
    pub(crate) contests: Contests,
    pub(crate) rotations: Rotations,
    pub(crate) census: Census,
    pub(crate) pace: Pace,
}

/// How a player or a seat did in some games.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) wins: u64,
    /// The games in which it shared the first place.
    pub(crate) draws: u64,
    points: Frequencies,
    places: Frequencies,
}

/// The games that ended for one reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) games: u64,
    pub(crate) seat_wins: Vec<u64>,
    pub(crate) turns: u64,
    pub(crate) is_cut_off: bool,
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

impl Tally {
    pub(crate) fn new(players: usize, seats: usize) -> Self {
        Self {
            players: vec![Standing::default(); players],
            seats: vec![Standing::default(); seats],
            opened: vec![0; seats],
            rotations: Rotations::new(seats),
            ..Self::default()
        }
    }

    pub(crate) fn add(&mut self, game: &Played) {
        let (none, is_cut_off) = (|| vec![0; game.seating.len()], game.is_cut_off);
        let ending = self.endings.entry(game.reason.clone());
        let ending =
            ending.or_insert_with(|| Ending { games: 0, seat_wins: none(), turns: 0, is_cut_off });
        self.games += 1;
        self.turns += game.turns;
        self.lengths.add(game.turns as i64, 1);
        *self.reasons.entry(game.reason.clone()).or_default() += 1;
        ending.games += 1;
        ending.turns += game.turns;
        match game.winning_seat {
            Some(seat) => ending.seat_wins[seat] += 1,
            None => self.draws += 1,
        }
        for (seat, &player) in game.seating.iter().enumerate() {
            for standing in [&mut self.seats[seat], &mut self.players[player]] {
                standing.wins += u64::from(game.winning_seat == Some(seat));
                standing.draws += u64::from(game.winning_seat.is_none() && is_first(game, seat));
                standing.points.add(points(game, seat), 1);
                standing.places.add(game.places[seat] as i64, 1);
            }
        }
        for (name, by_seat) in &game.counts {
            let unused =
                || Counter { by_player: vec![0; self.players.len()], by_seat: none(), games: 0 };
            let counter = self.counters.entry(name.clone()).or_insert_with(unused);
            counter.games += u64::from(by_seat.iter().any(|&count| count > 0));
            for (seat, (&count, &player)) in by_seat.iter().zip(&game.seating).enumerate() {
                for total in [&mut counter.by_seat[seat], &mut counter.by_player[player]] {
                    *total = total.saturating_add(count);
                }
            }
        }
        if is_cut_off {
            self.cut_off += 1;
            self.first_cut_off.get_or_insert_with(|| (game.number, game.reason.clone()));
        }
        if let Some(seat) = game.opener {
            self.opened[seat] += 1;
        }
        self.different.extend((self.different.len() < FEW_GAMES).then_some(game.fingerprint));
        self.add_places(game);
        self.rotations.add(game);
        if let Some(observed) = &game.observed {
            self.census.add(observed);
        }
    }

    fn add_places(&mut self, game: &Played) {
        let places = || game.seating.iter().copied().zip(game.places.iter().copied());
        self.contests.add(places());
        for (player, place) in places() {
            for (other, its) in places().filter(|&(other, _)| other != player) {
                let points = 1 + its.cmp(&place) as i64;
                self.pairs
                    .entry((player, other))
                    .or_default()
                    .add(points, (its != place || place == 1).into());
            }
        }
    }

    /// The share of their [meetings](Self::meetings) in which `player` came before `other`, with half for a draw.
    pub(crate) fn score_against(
        &self,
        player: usize,
        other: usize,
        confidence: Confidence,
    ) -> Option<Estimate> {
        Some(
            self.pairs
                .get(&(player, other))?
                .mean_within_at(0..=2, confidence)?
                .map(|points| points / 2.0),
        )
    }

    /// The games in which one of two players came before the other, or both came first.
    pub(crate) fn meetings(&self, player: usize, other: usize) -> u64 {
        self.pairs.get(&(player, other)).map_or(0, Frequencies::count)
    }

    /// How many turns a game lasts on average.
    pub(crate) fn mean_turns(&self) -> f64 {
        self.per_game(self.turns)
    }

    /// The share of the points that went to a player or a seat.
    pub(crate) fn score(&self, standing: &Standing) -> Option<Estimate> {
        self.score_at(standing, Confidence::USUAL)
    }

    pub(crate) fn score_at(&self, standing: &Standing, confidence: Confidence) -> Option<Estimate> {
        let win = points_for_a_win(self.seats.len());
        Some(standing.points.mean_within_at(0..=win, confidence)?.map(|points| points / win as f64))
    }

    /// The lead over the other side, where there is just one other.
    pub(crate) fn elo(&self, standing: &Standing) -> Option<Estimate> {
        self.score(standing).filter(|_| self.seats.len() == 2).map(Estimate::elo)
    }

    /// The mean place, where there are more than two.
    pub(crate) fn place(&self, standing: &Standing) -> Option<Estimate> {
        standing.places.mean_within(1..=self.seats.len() as i64).filter(|_| self.seats.len() > 2)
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

impl Standing {
    pub(crate) fn games(&self) -> u64 {
        self.points.count()
    }

    /// `total` as a mean for each of its games.
    pub(crate) fn per_game(&self, total: u64) -> f64 {
        total as f64 / self.games().max(1) as f64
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

impl Test {
    /// The logarithm of how much likelier the games are with the high lead than with the low.
    pub(crate) fn ratio(self, tally: &Tally) -> f64 {
        self.leads().ratio(match self {
            Self::Player(_) => &tally.rotations.first_player,
            Self::Seat(_) => &tally.rotations.seats[0],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::difference::Difference;

    fn game(seating: &[usize], places: &[usize], turns: u64) -> Played {
        let firsts: Vec<_> = (0..places.len()).filter(|&seat| places[seat] == 1).collect();
        Played {
            number: 1,
            seating: seating.to_vec(),
            places: places.to_vec(),
            winning_seat: (firsts.len() == 1).then(|| firsts[0]),
            reason: "so".to_owned(),
            turns,
            counts: [("built".to_owned(), (1..=seating.len() as u64).collect())].into(),
            ..Played::default()
        }
    }

    #[test]
    fn the_seats_in_first_place_share_a_draw_and_three_have_no_elo() {
        let mut tally = Tally::new(3, 3);
        tally.add(&game(&[0, 1, 2], &[1, 1, 2], 5));
        tally.add(&game(&[1, 2, 0], &[3, 2, 1], 7));
        let counts =
            |all: &[Standing]| all.iter().map(|it| (it.wins, it.draws)).collect::<Vec<_>>();
        assert_eq!(counts(&tally.players), [(1, 1), (0, 1), (0, 0)]);
        assert_eq!(counts(&tally.seats), [(0, 1), (0, 1), (1, 0)]);
        let figures = |it| [tally.score(it), tally.place(it)].map(|figure| figure.unwrap().value);
        let figures: Vec<_> = tally.players.iter().map(figures).collect();
        assert_eq!(figures, [[0.75, 1.0], [0.25, 2.0], [0.0, 2.0]]);
        assert!(tally.elo(&tally.players[0]).is_none());
        let built = &tally.counters["built"];
        assert_eq!((&built.by_player[..], &built.by_seat[..]), (&[4, 3, 5][..], &[2, 4, 6][..]));
    }

    #[test]
    fn a_difference_tells_the_player_from_the_seat() {
        let mut difference = Difference::default();
        difference.add(&game(&[1, 0], &[1, 1], 30), &game(&[1, 0], &[1, 2], 20));
        let found = [difference.score(), difference.seat_score(0), difference.length()];
        assert_eq!(found.map(|estimate| estimate.unwrap().value).to_vec(), [-0.5, 0.5, -10.0]);
    }
}
