//! FE-21 to FE-31: how far the ground lets a straight move go, with no men on it.
//!
//! That never changes once the castles stand, so it is worked out once for every cell and way. A fallen
//! bridge is no part of it: the battle treats one as an obstacle, like a man.

use std::array;

use crate::board::{Layer, Size, Spot, Spots, Way};
use crate::men::{Gait, Kind};
use crate::reason::{Reason, Ruled, reason};
use crate::side::BySide;
use crate::site::Site;

/// Heights are in sheets, this many to a level.
pub(crate) const LEVEL: i8 = 3;
/// FE-24: the most cells that a rider goes from the rim of the battle plain.
const PAST_THE_RIM: u8 = 3;

pub(crate) const EDGE: &Reason = reason!("FE-7", "the board ends there");
pub(crate) const MOUNTAIN: &Reason = reason!("FE-21", "a mountain bars the way");
pub(crate) const WATER: &Reason =
    reason!("FE-30", "nobody stops in water, and only a squire crosses it");
pub(crate) const KEEP_OUT: &Reason = reason!("FE-16", "archers and squires never enter a keep");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    /// The margin around the board.
    Outside,
    /// A path through a forest is this too (FE-25).
    Open,
    Plain,
    Rough,
    Forest,
    Mountain,
    Water,
    Canyon,
    Bridge,
    Green,
    Keep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Plot {
    pub(crate) ground: Ground,
    /// In sheets above the main level.
    pub(crate) height: i8,
    /// The ways to the cells before and after it on a path.
    pub(crate) paths: u8,
    /// The ways by which it is entered and left: all, but for a keep or a bridge.
    pub(crate) gates: u8,
}

impl Plot {
    pub(crate) const OUTSIDE: Self =
        Self { ground: Ground::Outside, height: 0, paths: 0, gates: u8::MAX };

    /// Whether a man of this gait may be on it at all.
    #[inline]
    pub(crate) fn bears(self, gait: Gait) -> Ruled {
        match (self.ground, gait) {
            (Ground::Outside, _) => Err(EDGE),
            (Ground::Mountain, _) => Err(MOUNTAIN),
            (Ground::Water, _) => Err(WATER),
            (Ground::Rough, Gait::Riding) => {
                Err(reason!("FE-21", "rough ground is closed to riders"))
            }
            (Ground::Forest, Gait::Riding) => Err(reason!("FE-25", "riders never enter forest")),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn holds(self, kind: Kind) -> Ruled {
        if self.ground == Ground::Keep && matches!(kind, Kind::Archer | Kind::Squire) {
            return Err(KEEP_OUT);
        }
        self.bears(kind.gait())
    }

    fn passes(self, way: Way) -> Ruled {
        match self.ground {
            _ if self.gates & way.bit() != 0 => Ok(()),
            Ground::Keep => Err(reason!("FE-16", "a keep is entered and left only by its green")),
            _ => Err(reason!("FE-33", "a bridge is entered and left only by its banks")),
        }
    }
}

/// What ends a straight move.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stop {
    /// Nobody of this gait ever makes the next step.
    Barred(&'static Reason),
    /// A later move may go on.
    Halted(&'static Reason),
}

impl Stop {
    pub(crate) fn reason(self) -> &'static Reason {
        let (Self::Barred(reason) | Self::Halted(reason)) = self;
        reason
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Terrain {
    size: Size,
    plots: Layer<Plot>,
    /// The length of [`Terrain::trace`], by gait and by way.
    runs: Layer<[[u8; 8]; 2]>,
    /// By gait and by way, the cells from which a step leads on, other than onto a bridge.
    exits: [[Spots; 8]; 2],
}

impl Terrain {
    pub(crate) fn new(size: Size, plots: Layer<Plot>) -> Self {
        let exits = array::from_fn(|_| array::from_fn(|_| Spots::none(size)));
        let mut terrain = Self { size, plots, runs: Layer::filled(size, [[0; 8]; 2]), exits };
        for spot in size.spots() {
            for way in Way::ALL {
                terrain.measure(spot, way);
            }
        }
        terrain
    }

    /// FE-4: the same land, with a castle in place of what was on each site.
    pub(crate) fn with_castles(&self, sites: impl IntoIterator<Item = Site>) -> Self {
        let (mut terrain, mut changed) = (self.clone(), Vec::new());
        for site @ Site { keep, green } in sites {
            terrain.plots[keep].ground = Ground::Keep;
            terrain.plots[keep].gates = site.gate().bit();
            terrain.plots[green].ground = Ground::Green;
            changed.extend([keep, green]);
        }
        for (spot, way) in changed.into_iter().flat_map(|spot| Way::ALL.map(|way| (spot, way))) {
            terrain.measure(spot, way);
            let line = spot.ray(way).take_while(|&from| self.plots[from].ground != Ground::Outside);
            for (between, from) in line.enumerate() {
                // A trace reads no cell past the one that stops it.
                let runs = self.runs[from].map(|runs| runs[way.reversed().index()]);
                if runs.into_iter().any(|run| usize::from(run) >= between) {
                    terrain.measure(from, way.reversed());
                }
            }
        }
        terrain
    }

    fn measure(&mut self, from: Spot, way: Way) {
        for gait in [Gait::Walking, Gait::Riding] {
            let run = self.trace(from, way, gait).0;
            self.runs[from][gait as usize][way.index()] = run;
            let exits = &mut self.exits[gait as usize][way.index()];
            if run > 0 && self.plots[from + way].ground != Ground::Bridge {
                exits.insert(from);
            } else {
                exits.remove(from);
            }
        }
    }

    #[inline]
    pub(crate) fn plot(&self, spot: Spot) -> Plot {
        self.plots[spot]
    }

    /// The most cells that the ground lets a move go.
    #[inline]
    pub(crate) fn run(&self, from: Spot, way: Way, gait: Gait) -> u8 {
        self.runs[from][gait as usize][way.index()]
    }

    /// The cells on which a man of `kind` could end a move along `way`, were the board empty.
    #[inline]
    pub(crate) fn line(
        &self,
        from: Spot,
        way: Way,
        kind: Kind,
    ) -> impl Iterator<Item = Spot> + use<> {
        let length = self.run(from, way, kind.gait()).min(kind.range(way));
        (0..length).map(move |steps| from.stepped(way, steps + 1))
    }

    /// [`Terrain::run`], and why it is no longer.
    pub(crate) fn trace(&self, from: Spot, way: Way, gait: Gait) -> (u8, Stop) {
        let (mut here, mut length) = (self.plots[from], 0);
        let (mut has_entered_forest, mut rim_limit) = (false, None);
        loop {
            let next = self.plots[from.stepped(way, length + 1)];
            let is_path = here.paths & way.bit() != 0;
            if let Err(reason) = step(here, next, way, gait) {
                return (length, Stop::Barred(reason));
            }
            if has_entered_forest && next.ground != Ground::Forest {
                let reason = reason!("FE-26", "a move that enters a forest must end in it");
                return (length, Stop::Halted(reason));
            }
            length += 1;
            has_entered_forest |= here.ground != Ground::Forest && next.ground == Ground::Forest;
            let crosses_rim =
                !is_path && (here.ground == Ground::Plain) != (next.ground == Ground::Plain);
            if crosses_rim {
                rim_limit.get_or_insert(
                    length + if gait == Gait::Riding { PAST_THE_RIM - 1 } else { 0 },
                );
            }
            let is_down_to_main = next.height == 0 && here.height > 0;
            let halt = if matches!(next.ground, Ground::Green | Ground::Keep) {
                reason!("FE-16", "whoever reaches a green or a keep halts there")
            } else if next.height != here.height && !is_path && !is_down_to_main {
                reason!("FE-22", "a man halts on the first cell of a new level")
            } else if rim_limit != Some(length) {
                here = next;
                continue;
            } else if gait == Gait::Riding {
                reason!(
                    "FE-24",
                    "a rider goes three cells at most from the rim of the battle plain"
                )
            } else {
                reason!(
                    "FE-24",
                    "a man on foot halts once he is across the rim of the battle plain"
                )
            };
            return (length, Stop::Halted(halt));
        }
    }

    /// For each side, the region of this gait that has most of its half.
    pub(crate) fn heartlands(&self, gait: Gait) -> BySide<Spots> {
        let (mut seen, mut regions) = (Spots::none(self.size), Vec::new());
        for start in self.size.spots() {
            if !seen.contains(start) && self.plots[start].bears(gait).is_ok() {
                let region = self.region(gait, [start], []);
                region.iter().for_each(|spot| _ = seen.insert(spot));
                regions.push(region);
            }
        }
        BySide::new(|side| {
            let share = |region: &&Spots| {
                region.iter().filter(|&spot| self.size.depth(side, spot) > 0).count()
            };
            regions.iter().max_by_key(share).cloned().unwrap_or_else(|| Spots::none(self.size))
        })
    }

    /// Where a man of this gait could get from `starts`, in any number of moves, with every bridge
    /// down and without going on from a `closed` cell.
    pub(crate) fn region(
        &self,
        gait: Gait,
        starts: impl IntoIterator<Item = Spot>,
        closed: impl IntoIterator<Item = Spot>,
    ) -> Spots {
        let is_land = |spot: Spot| {
            self.plots[spot].ground != Ground::Bridge && self.plots[spot].bears(gait).is_ok()
        };
        let (mut region, mut dead_ends) = (Spots::none(self.size), Spots::none(self.size));
        starts.into_iter().filter(|&spot| is_land(spot)).for_each(|spot| _ = region.insert(spot));
        closed.into_iter().for_each(|spot| _ = dead_ends.insert(spot));
        region.flood(&self.exits[gait as usize], &dead_ends);
        region
    }
}

/// Whether one step along `way` is ever made.
fn step(here: Plot, next: Plot, way: Way, gait: Gait) -> Ruled {
    next.bears(gait)?;
    here.passes(way)?;
    next.passes(way.reversed())?;
    // A map's paths never step by more than a level, so FE-28 needs no exception here.
    match (here.ground, next.ground) {
        _ if (next.height - here.height).abs() <= LEVEL => Ok(()),
        (Ground::Canyon, _) | (_, Ground::Canyon) => Err(reason!(
            "FE-31",
            "the canyon's wall is two levels or more, so it takes a path or a bridge"
        )),
        _ => Err(reason!("FE-23", "a cliff of two levels or more bars the way")),
    }
}
