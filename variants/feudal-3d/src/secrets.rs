//! FE-2: what each side knows of a deployment.

use std::borrow::Cow;
use std::sync::Arc;

use strata_sdk::{Dice, Seat, Secrets, TwoSides, Viewer};

use crate::Feudal;
use crate::rules::deployment::{Camp, Muster};
use crate::side::{BySide, Side};
use crate::state::{Known, Phase, Screened, Sight, State};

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
                        ..Camp::automatic(self.terms(map, side), dice)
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
            camps[enemy] = Camp { is_confirmed, ..Camp::automatic(self.terms(map, enemy), dice) };
        }
    }
}
