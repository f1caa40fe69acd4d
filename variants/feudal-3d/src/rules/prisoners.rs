//! FE-17 to FE-20: the fall of a duke's castle.

use strata_sdk::TwoSides;

use super::acting::Sack;
use super::{Battle, Square};
use crate::board::Spot;
use crate::castles::Castle;
use crate::men::{Army, Kind, Man};

impl Battle {
    /// Lets the castle fall, if the man who has just come to `spot` is in the enemy duke's keep.
    pub(super) fn sack(&mut self, spot: Spot) -> Option<Sack> {
        let captor = self.man(spot)?;
        let loser = captor.side.enemy();
        let is_entered = |castle: &&mut Castle| {
            castle.site.keep == spot && castle.owner == Some((loser, Army::Duke))
        };
        self.castles.iter_mut().find(is_entered)?.owner = None;

        let kings_keep = self.castle(loser, Army::King).map(|site| site.keep);
        let army: Vec<_> = self.men(loser).filter(|(_, man)| man.army == Army::Duke).collect();
        let mut sack = Sack::default();
        for (at, man) in army {
            if man.kind == Kind::Duke || Some(at) == kings_keep {
                sack.removed.extend(self.remove(at));
            } else {
                // FE-19. Being spent keeps him from acting until his new side's next turn.
                self.set(at, Square::Man(Man { kind: man.kind, is_spent: true, ..captor }));
                sack.prisoners += 1;
            }
        }
        Some(sack)
    }
}
