//! How much of its clock the computer spends on a turn.

use std::time::Duration;

/// How many more turns a game is taken to last, if nothing says.
const TURNS_AHEAD: u32 = 25;
/// Kept back for what a turn costs beside thinking, and for a machine that is busy.
const RESERVE: Duration = Duration::from_millis(100);

/// A clock, as the computer plans by it.
#[derive(Debug, Clone, Copy)]
pub struct Allowance {
    left: Duration,
    increment: Duration,
    turns_to_go: Option<u32>,
}

impl Allowance {
    /// A clock with so much `left`, which gains `increment` after each turn.
    pub fn new(left: Duration, increment: Duration) -> Self {
        Self { left, increment, turns_to_go: None }
    }

    /// Sets how many turns there are until the clock is filled again, this one included.
    pub fn turns_to_go(self, turns_to_go: Option<u32>) -> Self {
        Self { turns_to_go, ..self }
    }

    /// The time to think in this turn: 1 ms or more, and otherwise at most half of what is left.
    pub fn for_turn(self) -> Duration {
        let spare = self.left.saturating_sub(RESERVE);
        let turns = self.turns_to_go.map_or(TURNS_AHEAD, |turns| turns.clamp(1, TURNS_AHEAD) + 1);
        (spare / turns + self.increment * 3 / 4).min(spare / 2).max(Duration::from_millis(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least that is on the clock in `turns` turns, each of which costs `lag` more than was planned.
    fn least_left(base: u64, increment: u64, lag: u64, turns: u32) -> Option<Duration> {
        let [mut left, increment, lag] = [base, increment, lag].map(Duration::from_millis);
        let mut least = left;
        for _ in 0..turns {
            left = left.checked_sub(Allowance::new(left, increment).for_turn() + lag)?;
            (least, left) = (least.min(left), left + increment);
        }
        Some(least)
    }

    #[test]
    fn the_clock_lasts_a_long_game_and_is_used() {
        let least = least_left(60_000, 0, 2, 150).unwrap();
        assert!(least < Duration::from_secs(1), "{least:?}");
        assert!(least_left(1_000, 20, 10, 1_000).unwrap() >= RESERVE / 2);
        // The increment comes only after the turn, so it cannot be spent before.
        assert!(least_left(300, 10_000, 10, 10).unwrap() >= RESERVE);
    }

    #[test]
    fn the_last_turn_before_a_control_may_take_more() {
        let clock = Allowance::new(Duration::from_millis(10_100), Duration::ZERO);
        let millis = [None, Some(9), Some(1), Some(0)]
            .map(|to_go| clock.turns_to_go(to_go).for_turn().as_millis());
        assert_eq!(millis, [400, 1_000, 5_000, 5_000]);
    }
}
