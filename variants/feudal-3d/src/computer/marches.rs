//! How far each kind of man is from each green, over the bare land.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::board::{LEAPS, Layer, Spot, Way};
use crate::men::Kind;
use crate::rules::{Battle, Square};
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
        let to = |green| MOVERS.map(|kind| turns_to(battle, kind, green));
        let turns = battle.castles.iter().map(|castle| to(castle.site.green)).collect();
        Self { terrain: Arc::clone(&battle.terrain), gaps: battle.gaps().collect(), turns }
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
        Arc::ptr_eq(&self.terrain, &battle.terrain) && battle.gaps().eq(self.gaps.iter().copied())
    }

    /// The turns that a man of `kind` needs from `spot` to the green of the battle's castle number `castle`.
    #[inline]
    pub(super) fn turns(&self, castle: u8, kind: Kind, spot: Spot) -> u8 {
        const MOVER: [usize; 8] = [0, 1, 1, 1, 2, 3, 4, 5];
        self.turns[usize::from(castle)][MOVER[kind as usize]][spot]
    }
}

/// Works backwards from `goal`, since halts make the way there differ from the way back.
fn turns_to(battle: &Battle, kind: Kind, goal: Spot) -> Layer<u8> {
    let (terrain, mut turns) = (&battle.terrain, Layer::filled(battle.map.size, NO_WAY));
    let is_footing = |spot| {
        terrain.plot(spot).holds(kind).is_ok() && !matches!(battle.square(spot), Square::Gap(_))
    };
    let (ranges, gait) = (Way::ALL.map(|way| kind.range(way)), kind.gait());
    let mut queue = VecDeque::from([goal]);
    turns[goal] = 0;
    while let Some(spot) = queue.pop_front() {
        let farther = turns[spot] + 1;
        let mut reach = |turns: &mut Layer<u8>, from| {
            if turns[from] > farther {
                turns[from] = farther;
                queue.push_back(from);
            }
        };
        for (way, range) in Way::ALL.into_iter().zip(ranges) {
            for steps in 1..range.saturating_add(1) {
                let from = spot.stepped(way, steps);
                // Whoever is beyond a cell that is as near as `spot` can stop there instead.
                if turns[from] < farther {
                    break;
                }
                let run = terrain.run(from, way.reversed(), gait);
                if run == 0 || turns[from] == NO_WAY && !is_footing(from) {
                    break;
                }
                if run >= steps {
                    reach(&mut turns, from);
                }
            }
        }
        for leap @ (first, second) in LEAPS.into_iter().filter(|_| kind == Kind::Squire) {
            let from = spot + second.reversed() + first.reversed();
            if turns[from] > farther && is_footing(from) && battle.leap(from, leap).is_ok() {
                reach(&mut turns, from);
            }
        }
    }
    turns
}
