//! What each side has done and suffered, for self-play to report. No rule and no view depends on it.

use strata_sdk::TwoSides;

use crate::action::{Act, Move};
use crate::men::Kind;
use crate::rules::{Battle, Deed};
use crate::side::{BySide, Side};

#[derive(Debug, Clone, Copy)]
enum Feat {
    Act,
    Arrow,
    Castling,
    GoldenWalk,
    Storming,
    Sack,
    Prisoner,
    Felling,
    Rebuilding,
    Forcing,
}

/// In the order of [`Feat`].
const FEATS: [&str; 10] = [
    "acts",
    "arrows shot",
    "castlings",
    "walks on golden paths",
    "moves onto enemy greens",
    "dukes' castles taken",
    "prisoners taken",
    "bridges felled",
    "bridges rebuilt: own",
    "bridges rebuilt: enemy's",
];

#[derive(Debug, Clone, Default)]
pub(crate) struct Tally {
    /// By the kind of the captor.
    captures: BySide<[u32; Kind::ALL.len()]>,
    /// Men who left the board: taken, given up for a bridge, or removed when a castle fell.
    losses: BySide<[u32; Kind::ALL.len()]>,
    feats: BySide<[u32; FEATS.len()]>,
}

impl Tally {
    /// Counts an act that has just been made in `battle`.
    pub(crate) fn count(&mut self, battle: &Battle, act: Act, deed: &Deed) {
        let side = battle.turn.side;
        self.captures[side][deed.actor as usize] += u32::from(deed.taken.is_some());
        for &(_, kind) in deed.taken.iter().chain(deed.sack.iter().flat_map(|sack| &sack.removed)) {
            self.losses[side.enemy()][kind as usize] += 1;
        }
        if let Some((_, kind)) = deed.given {
            self.losses[side][kind as usize] += 1;
        }

        let mut add = |feat: Feat, count: usize| self.feats[side][feat as usize] += count as u32;
        add(Feat::Act, 1);
        match act {
            Act::Move(Move { duke: Some(_), .. }) => add(Feat::Castling, 1),
            Act::Move(made) => add(Feat::GoldenWalk, is_golden_walk(deed.actor, made).into()),
            Act::Shot { .. } => add(Feat::Arrow, 1),
            Act::Rebuild { .. } => add(Feat::Rebuilding, 1),
            Act::Force { .. } => add(Feat::Forcing, 1),
        }
        let is_on_enemy_green = battle
            .castles
            .iter()
            .any(|castle| castle.site.green == deed.to && castle.side() == Some(side.enemy()));
        add(Feat::Storming, (is_on_enemy_green && deed.from != deed.to).into());
        add(Feat::Felling, deed.fells_bridge.into());
        if let Some(sack) = &deed.sack {
            add(Feat::Sack, 1);
            add(Feat::Prisoner, sack.prisoners);
        }
    }

    pub(crate) fn counters(&self, side: Side) -> Vec<(String, u64)> {
        let by_kind = |title: &str, counts: [u32; Kind::ALL.len()]| {
            Kind::ALL.map(|kind| (format!("{title}: {kind}"), counts[kind as usize]))
        };
        let feats = FEATS.map(str::to_owned).into_iter().zip(self.feats[side]);
        // Self-play changes the players' seats from game to game, but a roster stays with its side.
        let toll = (format!("men lost by {side}"), self.losses[side].iter().sum());
        let men = [by_kind("captures by", self.captures[side]), by_kind("lost", self.losses[side])];
        let counters = men.into_iter().flatten().chain(feats).chain([toll]);
        counters.map(|(name, count)| (name, count.into())).collect()
    }
}

/// FE-29: whether a king went farther than he can walk, or round a bend.
fn is_golden_walk(kind: Kind, Move { from, to, .. }: Move) -> bool {
    kind == Kind::King && from.line_to(to).is_none_or(|(way, steps)| steps > kind.range(way))
}
