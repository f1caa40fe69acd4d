//! Ending a turn in which a game's own player goes round in circles.

use std::collections::HashMap;

use strata_variant::Game;

/// No shorter turn is looked at.
const LONG_TURN: u64 = 1_000;
/// One position in this many is compared, as writing one takes time in step with its pieces.
const SAMPLE: u64 = 64;

/// Watches one seat's turns for a position that comes twice. A turn may be of any length without one.
#[derive(Debug, Default)]
pub struct LoopGuard {
    /// The turn, and the number of the seat's first action in it.
    start: Option<(u32, u64)>,
    /// The hash of each sampled position, with the number of the action that was due in it.
    seen: HashMap<u64, u64>,
    is_looping: bool,
}

impl LoopGuard {
    /// Whether another player must finish the turn. `number` counts the seat's actions so far.
    pub fn is_looping<G: Game>(&mut self, game: &G, state: &G::State, number: u64) -> bool {
        let turn = game.turn(state);
        match self.start {
            Some((same, first)) if same == turn && first <= number => {
                if number - first >= LONG_TURN && number.is_multiple_of(SAMPLE) {
                    let hash = crate::hash::of(&game.write_position(state));
                    self.is_looping |= *self.seen.entry(hash).or_insert(number) != number;
                }
            }
            _ => *self = Self { start: Some((turn, number)), ..Self::default() },
        }
        self.is_looping
    }
}
