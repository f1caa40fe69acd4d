//! A whole state that is made up from one side's view, and so holds none of the others' secrets.

use crate::grid::{Plane, Way};
use crate::holdings::{Battery, Post};
use crate::kinds::{Layer, Project};
use crate::piece::{Berth, Exposure, Piece};
use crate::specs::Specs;
use crate::square::{Ground, Square};
use crate::{State, View};

impl View {
    /// The chart, with sea for the unknown.
    pub(crate) fn guess_world(&self) -> Plane<Square> {
        Plane::new(self.size(), |spot| {
            let square = self.chart[spot];
            if square.is_known() {
                square
            } else {
                Square { mine: square.mine, ..Square::of(Ground::Sea) }
            }
        })
    }
}

impl State {
    /// One in `world` that gives `view`. Each enemy has just what is in sight, and has yet to
    /// look around.
    pub(crate) fn around(view: &View, specs: &Specs, world: Plane<Square>) -> Self {
        let mut state = Self::new(world, view.sides);
        state.set_time(view.day, view.to_move);
        state.set_out(view.out);
        state.views[view.side] = view.clone();
        for (spot, square) in view.chart.seen().iter() {
            let Some((enemy, work)) = square.enemy(view.side).zip(square.work) else { continue };
            let post = match work {
                Project::Dump => Post::Dump { fuel: specs.dump_fuel },
                Project::Battery => Post::Battery(Battery::new(Way::North, specs.battery_range)),
                Project::Radar => Post::Radar,
                _ => Post::Flak,
            };
            state.views[enemy].posts.insert(spot, post);
        }
        for (at, layer, contact) in
            view.contacts.iter().filter(|(.., contact)| contact.is_in_sight())
        {
            let theirs = &mut state.views[contact.side];
            let Some(id) = theirs.forces.free_id() else { continue };
            theirs.forces.add(Piece {
                berth: if layer == Layer::Air { Berth::Aloft } else { Berth::Surface },
                exposure: Exposure {
                    is_shown: contact.kind.is_stealthy(),
                    has_dropped: contact.has_dropped,
                },
                ..Piece::new(specs, id, contact.kind, at)
            });
        }
        state.enemies(view.side).for_each(|enemy| state.count_eyes(specs, enemy));
        state
    }
}
