//! How far each kind of man is from each green, over the bare land.

use std::sync::Arc;

use crate::battle::{Battle, Square};
use crate::board::{Layer, Spot, Way};
use crate::men::Kind;
use crate::terrain::Terrain;

/// The distance of a cell from which there is no way.
const NO_WAY: u8 = 40;
/// One kind for each way of moving.
const MOVERS: [Kind; 6] =
    [Kind::King, Kind::Knight, Kind::Axeman, Kind::Pikeman, Kind::Squire, Kind::Archer];

pub(super) struct Marches {
    terrain: Arc<Terrain>,
    gaps: Vec<Spot>,
    /// For each castle of the battle and each of [`MOVERS`], the turns to its green.
    turns: Vec<[Layer<u8>; 6]>,
}

impl Marches {
    pub(super) fn new(battle: &Battle) -> Self {
        let mut turns: Vec<_> = battle
            .castles
            .iter()
            .map(|_| MOVERS.map(|_| Layer::new(battle.map.size, NO_WAY)))
            .collect();
        for (index, kind) in MOVERS.into_iter().enumerate() {
            let sources = sources(battle, kind);
            for (castle, layers) in battle.castles.iter().zip(&mut turns) {
                spread(&mut layers[index], &sources, castle.site.green);
            }
        }
        Self { terrain: Arc::clone(&battle.terrain), gaps: gaps(battle).collect(), turns }
    }

    /// As they would be with the fallen `bridge` back.
    pub(super) fn with_bridge(battle: &Battle, bridge: Spot) -> Self {
        let mut restored = battle.clone();
        restored.set(bridge, Square::Empty);
        Self::new(&restored)
    }

    /// How many turns nearer to a castle's green one bank of `bridge` is than the other, for a pikeman.
    pub(super) fn detour(&self, battle: &Battle, castle: u8, bridge: Spot) -> u8 {
        let is_bank =
            |spot: &Spot| battle.map.bridge(bridge).is_some_and(|bridge| bridge.has_bank(*spot));
        let banks = Way::ALL.into_iter().map(|way| bridge + way).filter(is_bank);
        let turns = banks.map(|bank| self.turns(castle, Kind::Pikeman, bank));
        turns.clone().max().unwrap_or(0) - turns.min().unwrap_or(0)
    }

    /// Whether they still hold in `battle`.
    pub(super) fn fit(&self, battle: &Battle) -> bool {
        Arc::ptr_eq(&self.terrain, &battle.terrain) && gaps(battle).eq(self.gaps.iter().copied())
    }

    /// The turns that a man of `kind` needs from `spot` to the green of the battle's castle number `castle`.
    #[inline]
    pub(super) fn turns(&self, castle: u8, kind: Kind, spot: Spot) -> u8 {
        const MOVER: [usize; 8] = [0, 1, 1, 1, 2, 3, 4, 5];
        self.turns[usize::from(castle)][MOVER[kind as usize]][spot]
    }
}

fn gaps(battle: &Battle) -> impl Iterator<Item = Spot> {
    battle
        .map
        .bridges
        .iter()
        .map(|bridge| bridge.at)
        .filter(|&at| matches!(battle.square(at), Square::Gap(_)))
}

/// For each cell, those from which one move gets there. Halts make that differ from where it leads.
fn sources(battle: &Battle, kind: Kind) -> Layer<Vec<Spot>> {
    let mut sources = Layer::new(battle.map.size, Vec::new());
    let is_whole = |spot: &Spot| !matches!(battle.square(*spot), Square::Gap(_));
    for from in battle
        .map
        .size
        .spots()
        .filter(|&spot| is_whole(&spot) && battle.terrain.plot(spot).holds(kind).is_ok())
    {
        let lines = Way::ALL
            .into_iter()
            .flat_map(|way| battle.terrain.line(from, way, kind).take_while(is_whole));
        let leaps = (kind == Kind::Squire).then(|| battle.leaps(from)).into_iter().flatten();
        lines.chain(leaps).for_each(|to| sources[to].push(from));
    }
    sources
}

fn spread(turns: &mut Layer<u8>, sources: &Layer<Vec<Spot>>, goal: Spot) {
    turns[goal] = 0;
    let (mut queue, mut next) = (vec![goal], 0);
    while let Some(&spot) = queue.get(next) {
        next += 1;
        for &from in &sources[spot] {
            if turns[from] > turns[spot] + 1 {
                turns[from] = turns[spot] + 1;
                queue.push(from);
            }
        }
    }
}
