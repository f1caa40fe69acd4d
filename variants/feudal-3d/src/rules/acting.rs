//! Carrying out an act.

use strata_sdk::TwoSides;

use super::{Battle, Square};
use crate::action::{Act, Move};
use crate::board::Spot;
use crate::men::{Kind, Man};

/// What came of an act.
#[derive(Debug, Clone)]
pub(crate) struct Deed {
    /// The man who moved or shot, where he was and where he is.
    pub(crate) actor: Kind,
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    pub(crate) taken: Option<(Spot, Man)>,
    /// The man who was given up for a bridge.
    pub(crate) given: Option<(Spot, Man)>,
    pub(crate) fells_bridge: bool,
    pub(crate) sack: Option<Sack>,
}

impl Deed {
    /// The enemies who left the board.
    pub(crate) fn victims(&self) -> impl Iterator<Item = (Spot, Man)> {
        self.taken.iter().chain(self.sack.iter().flat_map(|sack| &sack.removed)).copied()
    }
}

/// The fall of a duke's castle.
#[derive(Debug, Clone, Default)]
pub(crate) struct Sack {
    pub(crate) prisoners: usize,
    pub(crate) removed: Vec<(Spot, Man)>,
}

impl Battle {
    /// `act` must be legal.
    pub(crate) fn act(&mut self, act: Act) -> Deed {
        let deed = match act {
            Act::Move(made) => self.make_move(made),
            // FE-35: a shot leaves a bridge standing.
            Act::Shot { from, to } => Deed { taken: self.remove(to), ..self.march(from, from) },
            Act::Rebuild { bridge, mover, given } => {
                Deed { given: self.remove(given), ..self.march(mover, bridge) }
            }
            Act::Force { bridge, first } => {
                let (second, far) = self.forcing(bridge, first).expect("the act is legal");
                self.set(bridge, Square::Empty);
                Deed { given: self.remove(first), ..self.march(second, far) }
            }
        };
        self.turn.acts = self.turn.acts.saturating_add(1);
        // FE-9
        if deed.taken.is_some() || deed.given.is_some() || deed.sack.is_some() {
            self.turn.quiet = 0;
        }
        deed
    }

    fn make_move(&mut self, made: Move) -> Deed {
        if let Some(duke) = made.duke {
            self.march(duke, duke);
        }
        let Some(landing) = made.landing.or(self.landings(made).first().copied()) else {
            let deed = self.march(made.from, made.to);
            return Deed { sack: self.sack(made.to), ..deed };
        };
        // FE-34, FE-36
        let taken = self.remove(made.to);
        self.set(made.to, Square::Gap(self.turn.side.enemy()));
        Deed { taken, fells_bridge: true, ..self.march(made.from, landing) }
    }

    /// Moves a man, who takes whoever is on `to` and is spent.
    fn march(&mut self, from: Spot, to: Spot) -> Deed {
        let man = self.set(from, Square::Empty).expect("the act is legal");
        let taken = self.remove(to);
        self.set(to, Square::Man(Man { is_spent: true, ..man }));
        Deed { actor: man.kind, from, to, taken, given: None, fells_bridge: false, sack: None }
    }

    pub(super) fn remove(&mut self, spot: Spot) -> Option<(Spot, Man)> {
        self.set(spot, Square::Empty).map(|man| (spot, man))
    }
}
