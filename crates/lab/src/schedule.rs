//! Who sits where in each game.
//!
//! A rotation is as many games as there are seats, in which the same players move round one seat each time.
//! The rotations go through every choice of players, and then again with each choice in another order.

/// The seating of some players in as many seats or fewer.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) players: usize,
    pub(crate) seats: usize,
}

impl Schedule {
    /// The index of the player in each seat, in game `number`.
    pub(crate) fn seating(self, number: u64) -> Vec<usize> {
        let (rotation, choices) = (self.rotation(number), choices(self.players, self.seats));
        let (mut rest, mut circle) = (self.choice(rotation % choices), rotation / choices);
        let mut order = vec![rest.remove(0)];
        for count in (1..self.seats as u64).rev() {
            order.push(rest.remove((circle % count) as usize));
            circle /= count;
        }
        order.rotate_left(((number - 1) % self.seats as u64) as usize);
        order
    }

    /// The rotation that game `number` is in, from 0.
    pub(crate) fn rotation(self, number: u64) -> u64 {
        (number - 1) / self.seats as u64
    }

    /// In any run of this many games, each player has each seat equally often.
    pub(crate) fn cycle(self) -> u64 {
        choices(self.players, self.seats) * self.seats as u64
    }

    /// The choice of players at `index`, in the order of a dictionary.
    fn choice(self, mut index: u64) -> Vec<usize> {
        let mut chosen = Vec::new();
        for player in 0..self.players {
            let Some(others) = (self.seats - chosen.len()).checked_sub(1) else { break };
            match index.checked_sub(choices(self.players - player - 1, others)) {
                Some(later) => index = later,
                None => chosen.push(player),
            }
        }
        chosen
    }
}

/// The ways to choose `some` of `all`.
fn choices(all: usize, some: usize) -> u64 {
    (0..some).fold(1, |ways, taken| ways * (all - taken) as u64 / (taken as u64 + 1))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn three_players_in_two_seats_meet_in_pairs_of_games() {
        let schedule = Schedule { players: 3, seats: 2 };
        let games: Vec<_> = (1..=7).map(|number| schedule.seating(number)).collect();
        assert_eq!(games, [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1], [0, 1]]);
        assert_eq!(schedule.cycle(), 6);
    }

    #[test]
    fn every_seating_comes_once_before_any_comes_twice() {
        for (players, seats, ways) in [(3, 1, 3), (4, 4, 24), (5, 3, 60), (6, 4, 360)] {
            let schedule = Schedule { players, seats };
            let seen: BTreeSet<_> = (1..=ways).map(|number| schedule.seating(number)).collect();
            assert_eq!(seen.len() as u64, ways);
        }
    }
}
