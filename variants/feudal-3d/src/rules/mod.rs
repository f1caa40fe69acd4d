//! The game once both sides have deployed, when nothing is secret.

mod acting;
mod archery;
mod bridges;
mod castling;
pub(crate) mod deployment;
mod endings;
mod moves;
mod prisoners;
mod refusals;
mod squires;
mod threats;
mod turns;

use std::sync::Arc;

use serde::{Serialize, Serializer};
use strata_sdk::Seat;

pub(crate) use self::acting::Deed;
pub(crate) use self::archery::BOWSHOT;
pub(crate) use self::endings::QUIET_TURNS;
use crate::armies::Armies;
use crate::board::{Layer, Spot, Spots};
use crate::castles::Castle;
use crate::map::Map;
use crate::men::{Army, Kind, Man};
use crate::side::{BySide, Side};
use crate::site::Site;
use crate::teams::Teams;
use crate::terrain::Terrain;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Square {
    Empty,
    Man(Man),
    /// A fallen bridge, in the possession of this side (FE-36).
    Gap(Side),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Turn {
    /// The round, from 1.
    pub(crate) number: u32,
    pub(crate) side: Side,
    /// FE-43: the command whose part of the turn it is.
    pub(crate) armies: Armies,
    /// How many acts that part has had.
    pub(crate) acts: u8,
    /// FE-9: its place in a run of turns without progress, or 0 if it has had some.
    pub(crate) quiet: u8,
}

impl Turn {
    pub(crate) const FIRST: Self =
        Self { number: 1, side: Side::Blue, armies: Armies::ALL, acts: 0, quiet: 1 };
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Battle {
    #[serde(skip)]
    pub(crate) map: Arc<Map>,
    /// The map's, with the castles on it.
    #[serde(skip)]
    pub(crate) terrain: Arc<Terrain>,
    /// In the order of their keeps.
    pub(crate) castles: Vec<Castle>,
    pub(crate) teams: Teams,
    pub(crate) turn: Turn,
    #[serde(serialize_with = "occupied")]
    squares: Layer<Square>,
    /// Where each side's men are.
    #[serde(skip)]
    posts: BySide<Spots>,
    /// Where each side's king, prince and duke are.
    #[serde(skip)]
    royals: BySide<[Option<Spot>; 3]>,
}

impl Battle {
    /// The first turn, with no men yet.
    pub(crate) fn new(map: &Arc<Map>, teams: Teams, mut castles: Vec<Castle>) -> Self {
        castles.sort_by_key(|castle| castle.site.keep);
        Self {
            map: Arc::clone(map),
            terrain: Arc::new(map.terrain.with_castles(castles.iter().map(|castle| castle.site))),
            castles,
            teams,
            turn: Turn { armies: teams.dealt(Seat::FIRST), ..Turn::FIRST },
            squares: Layer::filled(map.size, Square::Empty),
            posts: BySide::new(|_| Spots::none(map.size)),
            royals: BySide::default(),
        }
    }

    #[inline]
    pub(crate) fn square(&self, spot: Spot) -> Square {
        self.squares[spot]
    }

    #[inline]
    pub(crate) fn man(&self, spot: Spot) -> Option<Man> {
        match self.squares[spot] {
            Square::Man(man) => Some(man),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn is_free(&self, spot: Spot) -> bool {
        matches!(self.squares[spot], Square::Empty)
    }

    /// Row by row.
    #[inline]
    pub(crate) fn men(&self, side: Side) -> impl Iterator<Item = (Spot, Man)> {
        self.posts[side].iter().filter_map(|spot| Some((spot, self.man(spot)?)))
    }

    /// The cells of a side's men.
    #[inline]
    pub(crate) fn posts(&self, side: Side) -> &Spots {
        &self.posts[side]
    }

    /// The bridges that are down.
    #[inline]
    pub(crate) fn gaps(&self) -> impl Iterator<Item = Spot> {
        let bridges = self.map.bridges.iter().map(|bridge| bridge.at);
        bridges.filter(|&at| matches!(self.square(at), Square::Gap(_)))
    }

    /// The man on `spot`, if it is his army's turn and he has yet to act in it.
    #[inline]
    pub(crate) fn ready_man(&self, spot: Spot) -> Option<Man> {
        self.man(spot).filter(|man| man.side == self.turn.side && self.is_ready(*man))
    }

    pub(crate) fn ready_men(&self) -> impl Iterator<Item = (Spot, Man)> {
        self.men(self.turn.side).filter(|&(_, man)| self.is_ready(man))
    }

    #[inline]
    fn is_ready(&self, man: Man) -> bool {
        !man.is_spent && self.turn.armies.contains(man.army)
    }

    /// Where the leader of an army is, if he lives.
    #[inline]
    pub(crate) fn royal(&self, side: Side, army: Army) -> Option<Spot> {
        self.royals[side][army as usize]
    }

    /// The castle of an army, unless it has fallen.
    pub(crate) fn castle(&self, side: Side, army: Army) -> Option<Site> {
        self.castles
            .iter()
            .find(|castle| castle.owner == Some((side, army)))
            .map(|castle| castle.site)
    }

    /// Puts `square` on `spot`, and returns the man who was there.
    #[inline]
    pub(crate) fn set(&mut self, spot: Spot, square: Square) -> Option<Man> {
        let old = self.man(spot);
        if let Some(man) = old {
            self.posts[man.side].remove(spot);
            self.note_royal(man.side, man.kind, None);
        }
        if let Square::Man(man) = square {
            self.posts[man.side].insert(spot);
            self.note_royal(man.side, man.kind, Some(spot));
        }
        self.squares[spot] = square;
        old
    }

    #[inline]
    fn note_royal(&mut self, side: Side, kind: Kind, spot: Option<Spot>) {
        if let Some(army) = kind.leads() {
            self.royals[side][army as usize] = spot;
        }
    }
}

/// Leaves out the empty squares, which are thousands.
fn occupied<S: Serializer>(squares: &Layer<Square>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(squares.iter().filter(|(_, square)| **square != Square::Empty))
}

/// The same play of the game, at the same point.
impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        let is_same_land =
            Arc::ptr_eq(&self.terrain, &other.terrain) && self.castles == other.castles;
        is_same_land && self.turn == other.turn && self.squares == other.squares
    }
}
