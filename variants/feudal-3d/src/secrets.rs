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
            Phase::Deploying(muster @ Muster { map, camps, teams }) => Sight::Deploying(Screened {
                map: Arc::clone(map),
                camp: Side::viewing(viewer).map(|side| camps[side].clone()),
                open: viewer.seat().map(|seat| muster.open(seat)).unwrap_or_default(),
                confirmed: BySide::new(|side| camps[side].confirmed),
                teams: *teams,
            }),
        }))
    }

    fn sample(&self, view: &Known, _: Seat, dice: &mut Dice) -> State {
        State::new(match &view.0 {
            Sight::Fighting(battle) => Phase::Fighting(Arc::clone(battle)),
            Sight::Deploying(Screened { map, camp, confirmed, teams, .. }) => {
                let camps = BySide::new(|side| match camp {
                    Some(camp) if camp.side == side => camp.clone(),
                    _ => Camp {
                        confirmed: confirmed[side],
                        ..Camp::automatic(self.terms(map, side), dice)
                    },
                });
                Phase::Deploying(Muster { map: Arc::clone(map), camps, teams: *teams })
            }
        })
    }

    fn scramble(&self, state: &mut State, seat: Seat, dice: &mut Dice) {
        if let Phase::Deploying(Muster { map, camps, .. }) = &mut state.phase {
            let enemy = Side::of(seat).enemy();
            let confirmed = camps[enemy].confirmed;
            camps[enemy] = Camp { confirmed, ..Camp::automatic(self.terms(map, enemy), dice) };
        }
    }
}
