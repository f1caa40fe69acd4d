//! FE-1 to FE-5 and FE-42: choosing the men and placing them, each side behind its screen.

mod automatic;
mod legality;
mod placer;
mod sharing;

use std::sync::Arc;

use serde::Serialize;
use strata_sdk::{Seat, Seats, TwoSides};

pub(crate) use self::legality::Terms;
use crate::action::Change;
use crate::armies::Armies;
use crate::castles::Castle;
use crate::lineup::{Lineup, Post};
use crate::map::Map;
use crate::men::Man;
use crate::rules::{Battle, Square};
use crate::side::{BySide, Side};
use crate::teams::Teams;

/// Both sides' deployments, before the screen is lifted.
#[derive(Debug, Clone)]
pub(crate) struct Muster {
    pub(crate) map: Arc<Map>,
    pub(crate) camps: BySide<Camp>,
    pub(crate) teams: Teams,
}

impl Muster {
    /// The armies that `seat` has yet to confirm.
    pub(crate) fn open(&self, seat: Seat) -> Armies {
        self.teams.held(seat) - self.camps[Side::of(seat)].confirmed
    }

    /// The seats that have yet to confirm.
    pub(crate) fn busy(&self) -> Seats {
        self.teams.all().filter(|&seat| !self.open(seat).is_empty()).collect()
    }

    pub(crate) fn battle(&self) -> Battle {
        let castles = Side::BOTH.into_iter().flat_map(|side| {
            self.camps[side]
                .lineup
                .castles()
                .map(move |(army, site)| Castle { site, owner: Some((side, army)) })
        });
        let mut battle = Battle::new(&self.map, self.teams, castles.collect());
        for side in Side::BOTH {
            for post in self.camps[side].lineup.posts() {
                battle.set(post.at, Square::Man(Man::new(side, post.kind, post.army)));
            }
        }
        battle
    }
}

/// One side's deployment.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Camp {
    pub(crate) side: Side,
    pub(crate) lineup: Lineup,
    pub(crate) confirmed: Armies,
    /// A secret that decides the side's automatic set-ups. An action's dice would not do, as they
    /// depend on how many actions the other side has made.
    pub(crate) luck: u64,
}

impl Camp {
    pub(crate) fn new(side: Side, luck: u64) -> Self {
        Self { side, lineup: Lineup::default(), confirmed: Armies::NONE, luck }
    }

    /// See [`Lineup::change`].
    pub(crate) fn change(&mut self, terms: Terms<'_>, change: &Change) -> Vec<Post> {
        if terms.starts_afresh(change) {
            self.confirmed = Armies::NONE;
        }
        self.lineup.change(terms, change)
    }
}
