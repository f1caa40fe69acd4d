//! The weights that training starts from, when it starts from nothing.

use strata_sdk::Dice;

use crate::computer::evaluation::network::{Network, ONE, PIECES, Row};
use crate::computer::evaluation::{Score, Weights, terms};
use crate::computer::exchange::{self, AIRCRAFT};
use crate::pieces::Role;

/// They count material by the round figures that the search has for captures. The network's sums are random,
/// so that each learns something else, and as yet weigh nothing.
pub(super) fn weights(dice: &mut Dice) -> Weights {
    const SCATTER: i16 = ONE / 16;
    let mut scores = Box::new([Score::default(); terms::COUNT]);
    let pieces = Role::ALL[..terms::MATERIAL.len]
        .iter()
        .map(|&role| (terms::MATERIAL.at(role as usize), exchange::worth(role)));
    let interceptors =
        (0..terms::INTERCEPTOR.len).map(|n| (terms::INTERCEPTOR.at(n), AIRCRAFT / 2));
    for (place, worth) in pieces.chain(interceptors).chain([(terms::BOMBER.at(0), AIRCRAFT / 2)]) {
        scores[place] = Score::new(worth, worth);
    }
    let network = Network::new(|place| {
        Row(std::array::from_fn(|_| match place {
            ..PIECES => dice.below(2 * SCATTER as u32 + 1) as i16 - SCATTER,
            PIECES => ONE / 4,
            _ => 0,
        }))
    });
    Weights { scores, network }
}
