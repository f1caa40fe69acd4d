//! A whole state that is made up from one side's view, and so holds none of the other's secrets.

use strata_sdk::TwoSides;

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
            if self.chart[spot].is_known() { self.chart[spot] } else { Square::of(Ground::Sea) }
        })
    }
}

impl State {
    /// One in `world` that gives `view`. The enemy has just what is in sight, and has yet to
    /// look around.
    pub(crate) fn around(view: &View, specs: &Specs, world: Plane<Square>) -> Self {
        let (size, enemy) = (view.size(), view.side.enemy());
        let mut state = Self::new(world);
        state.set_time(view.day, view.to_move);
        state.views[view.side] = view.clone();
        let theirs = &mut state.views[enemy];
        theirs.posts.extend(size.spots().filter_map(|spot| {
            let post = match view.chart[spot].post_of(enemy)? {
                Project::Dump => Post::Dump { fuel: specs.dump_fuel },
                Project::Battery => Post::Battery(Battery::new(Way::North, specs.battery_range)),
                Project::Radar => Post::Radar,
                _ => Post::Flak,
            };
            Some((spot, post))
        }));
        for (at, layer, contact) in
            view.contacts.iter().filter(|(.., contact)| contact.is_in_sight())
        {
            let Some(id) = theirs.forces.free_id() else { break };
            theirs.forces.add(Piece {
                berth: if layer == Layer::Air { Berth::Aloft } else { Berth::Surface },
                exposure: Exposure {
                    is_shown: contact.kind.is_stealthy(),
                    has_dropped: contact.has_dropped,
                },
                ..Piece::new(specs, id, contact.kind, at)
            });
        }
        state.count_eyes(specs, enemy);
        state
    }
}
