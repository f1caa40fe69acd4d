//! How good a position is for the side whose turn it is, if that turn ended now.

use super::bearing::{PRICELESS, usual_worth};
use crate::board::Spot;
use crate::men::{Army, Man};
use crate::rules::Battle;
use crate::side::Side;

pub(super) const WON: i32 = 1_000_000;

/// A judge of the positions of one turn. It keeps both sides' threat maps for the last that it saw.
pub(super) trait Judge {
    /// Brings the threat maps up to date.
    fn survey(&mut self, battle: &Battle);

    /// Men, what each side stands to lose of them, and the danger to each castle.
    fn judge(&mut self, battle: &Battle) -> i32;

    /// Roughly what `man`, who is on `from` in the threat maps, would stand to lose on `spot`.
    fn risk(&self, battle: &Battle, man: Man, from: Spot, spot: Spot) -> i32;

    /// Tells it whether the unspent men have yet to be given their chance to get away.
    fn expect_moves(&mut self, _are_to_come: bool) {}
}

/// What `side` loses with the castle of `army`. Prisoners count twice, as the enemy gains them.
pub(super) fn stakes(battle: &Battle, side: Side, army: Army) -> i32 {
    if army == Army::King {
        return 3 * PRICELESS;
    }
    battle
        .men(side)
        .filter(|(_, man)| man.army == army)
        .map(|(_, man)| 2 * usual_worth(man.kind))
        .sum()
}
