//! What each seat has done and suffered, for self-play to report. No rule and no view depends on it.

use strata_sdk::words::Words;
use strata_sdk::{Seat, Tally, TwoSides};

use crate::action::{Act, Move};
use crate::men::Kind;
use crate::rules::{Battle, Deed};
use crate::side::Side;
use crate::teams::MOST_PER_SIDE;

#[derive(Debug, Clone, Copy, Words)]
enum Feat {
    Acts,
    ArrowsShot,
    Castlings,
    WalksOnGoldenPaths,
    MovesOntoEnemyGreens,
    #[words("dukes'-castles-taken")]
    Sacks,
    PrisonersTaken,
    BridgesFelled,
    #[words("bridges-rebuilt:-own")]
    Rebuildings,
    #[words("bridges-rebuilt:-enemy's")]
    Forcings,
}

type BySeat<T> = [T; 2 * MOST_PER_SIDE as usize];

#[derive(Debug, Clone, Default)]
pub(crate) struct Tallies {
    /// By the kind of the captor.
    captures: BySeat<Tally<Kind>>,
    /// Men who left the board: taken, given up for a bridge, or removed when a castle fell.
    losses: BySeat<Tally<Kind>>,
    feats: BySeat<Tally<Feat>>,
}

impl Tallies {
    /// Counts an act that has just been made in `battle`.
    pub(crate) fn count(&mut self, battle: &Battle, act: Act, deed: &Deed) {
        let (side, seat) = (battle.turn.side, battle.seat());
        self.captures[seat][deed.actor] += u32::from(deed.taken.is_some());
        for (_, man) in deed.victims().chain(deed.given) {
            self.losses[battle.teams.holder(man.side, man.army)][man.kind] += 1;
        }

        let mut add = |feat: Feat, count: usize| self.feats[seat][feat] += count as u32;
        add(Feat::Acts, 1);
        match act {
            Act::Move(Move { duke: Some(_), .. }) => add(Feat::Castlings, 1),
            Act::Move(made) => add(Feat::WalksOnGoldenPaths, is_golden(deed.actor, made).into()),
            Act::Shot { .. } => add(Feat::ArrowsShot, 1),
            Act::Rebuild { .. } => add(Feat::Rebuildings, 1),
            Act::Force { .. } => add(Feat::Forcings, 1),
        }
        let is_on_enemy_green = battle
            .castles
            .iter()
            .any(|castle| castle.site.green == deed.to && castle.side() == Some(side.enemy()));
        add(Feat::MovesOntoEnemyGreens, (is_on_enemy_green && deed.from != deed.to).into());
        add(Feat::BridgesFelled, deed.fells_bridge.into());
        if let Some(sack) = &deed.sack {
            add(Feat::Sacks, 1);
            add(Feat::PrisonersTaken, sack.prisoners);
        }
    }

    pub(crate) fn counters(&self, seat: Seat) -> Vec<(String, u64)> {
        let captures = self.captures[seat].counters_as(|kind| Some(format!("captures by: {kind}")));
        let losses = self.losses[seat].counters_as(|kind| Some(format!("lost: {kind}")));
        // Self-play changes the players' seats from game to game, but a roster stays with its side.
        let toll = (format!("men lost by {}", Side::of(seat)), self.losses[seat].total());
        [captures, losses, self.feats[seat].counters(), vec![toll]].concat()
    }
}

/// FE-29: whether a king went farther than he can walk, or round a bend.
fn is_golden(kind: Kind, Move { from, to, .. }: Move) -> bool {
    kind == Kind::King && from.line_to(to).is_none_or(|(way, steps)| steps > kind.range(way))
}
