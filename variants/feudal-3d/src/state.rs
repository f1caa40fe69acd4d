//! A play of the game, and FE-2: what each side knows of it.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;
use strata_sdk::{Dice, Seat, Secrets, TwoSides, Viewer};

use crate::Feudal;
use crate::battle::Battle;
use crate::deployment::{Camp, Muster};
use crate::map::Map;
use crate::men::{BySide, Side};
use crate::tally::Tally;

/// A play of the game, with both sides' secrets.
#[derive(Debug, Clone)]
pub struct State {
    pub(crate) phase: Phase,
    /// Since the start, or since the position was read.
    pub(crate) tally: Tally,
}

impl State {
    pub(crate) fn new(phase: Phase) -> Self {
        Self { phase, tally: Tally::default() }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Phase {
    Deploying(Muster),
    /// Shared with the views, as it has no secrets.
    Fighting(Arc<Battle>),
}

/// What one side, or an onlooker, knows.
#[derive(Debug, Clone, Serialize)]
pub struct Known(pub(crate) Sight);

#[derive(Debug, Clone, Serialize)]
pub(crate) enum Sight {
    Deploying(Screened),
    Fighting(Arc<Battle>),
}

/// A deployment, from one side of the screen.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Screened {
    #[serde(skip)]
    pub(crate) map: Arc<Map>,
    /// An onlooker has none.
    pub(crate) camp: Option<Camp>,
    pub(crate) confirmed: BySide<bool>,
}

impl Secrets for Feudal {
    type View = Known;

    fn view<'a>(&self, state: &'a State, viewer: Viewer) -> Cow<'a, Known> {
        Cow::Owned(Known(match &state.phase {
            Phase::Fighting(battle) => Sight::Fighting(Arc::clone(battle)),
            Phase::Deploying(Muster { map, camps }) => Sight::Deploying(Screened {
                map: Arc::clone(map),
                camp: match viewer {
                    Viewer::Seat(seat) => Some(camps[Side::of(seat)].clone()),
                    Viewer::Spectator => None,
                },
                confirmed: BySide::new(|side| camps[side].is_confirmed),
            }),
        }))
    }

    fn sample(&self, view: &Known, _: Seat, dice: &mut Dice) -> State {
        State::new(match &view.0 {
            Sight::Fighting(battle) => Phase::Fighting(Arc::clone(battle)),
            Sight::Deploying(Screened { map, camp, confirmed }) => {
                let camps = BySide::new(|side| match camp {
                    Some(camp) if camp.side == side => camp.clone(),
                    _ => Camp {
                        is_confirmed: confirmed[side],
                        ..Camp::automatic(self.levy(map, side), dice)
                    },
                });
                Phase::Deploying(Muster { map: Arc::clone(map), camps })
            }
        })
    }

    fn scramble(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        if let Phase::Deploying(Muster { map, camps }) = &mut state.phase {
            let enemy = Side::of(seat).enemy();
            let is_confirmed = camps[enemy].is_confirmed;
            camps[enemy] = Camp { is_confirmed, ..Camp::automatic(self.levy(map, enemy), dice) };
        }
    }
}
