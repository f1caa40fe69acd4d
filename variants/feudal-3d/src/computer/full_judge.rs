//! The judgement of `hard`, which knows which man bears on which.

use strata_sdk::TwoSides;
use strata_sdk::words::Keyword;

use super::bearing::PRICELESS;
use super::cover::Cover;
use super::exchanges::{Exchanges, usual_price};
use super::judgement::{Judge, WON};
use super::party::Party;
use super::sieges::danger;
use crate::board::Spot;
use crate::men::{Army, Kind, Man};
use crate::rules::Battle;
use crate::side::{BySide, Side};

/// What a side lacks for having no rider, one or two, while the enemy's prince lives.
const FEW_RIDERS: [i32; 3] = [60, 30, 15];
/// In hundredths, how much of an unspent man's risk is ignored while he may yet get away.
const RELIEF: i32 = 75;
/// In hundredths, what a threat counts for that the enemy has a turn to answer.
const THREAT: i32 = 13;

pub(super) struct FullJudge {
    side: Side,
    covers: BySide<Cover>,
    /// In hundredths: how much the side minds leaving men open to capture.
    caution: i32,
    are_moves_to_come: bool,
}

impl FullJudge {
    pub(super) fn new(battle: &Battle, caution: i32) -> Self {
        let covers = BySide::new(|side| Cover::new(battle.map.size, side));
        Self { side: battle.turn.side, covers, caution, are_moves_to_come: false }
    }

    fn exchanges<'a>(&'a self, battle: &'a Battle, side: Side) -> Exchanges<'a> {
        Exchanges { battle, side, own: &self.covers[side], enemy: &self.covers[side.enemy()] }
    }

    fn fear(&self, loss: i32) -> i32 {
        if loss >= PRICELESS / 2 { loss } else { loss * self.caution / 100 }
    }

    fn strength(&self, side: Side) -> i32 {
        let cover = &self.covers[side];
        let men = Kind::all().map(|kind| cover.all(kind).len() * usual_price(kind));
        // FE-14: without a rider, a side cannot win while the enemy's prince holds the keep.
        let has_prince = !self.covers[side.enemy()].all(Kind::Prince).is_empty();
        let lack = FEW_RIDERS.get(cover.riders().len() as usize).filter(|_| has_prince);
        men.sum::<i32>() - lack.unwrap_or(&0)
    }

    /// How well the side's men stand, apart from any threat: a royal in the keep, and the enemy hemmed in.
    fn order(&self, battle: &Battle) -> i32 {
        let (own, enemy) = (&self.covers[self.side], &self.covers[self.side.enemy()]);
        let garrison = battle.castle(self.side, Army::King).and_then(|site| battle.man(site.keep));
        let is_last = (own.all(Kind::King) | own.all(Kind::Prince)).len() == 1;
        let shelter = match garrison.map(|man| man.kind) {
            Some(Kind::King | Kind::Prince) if is_last => 75,
            Some(Kind::King | Kind::Prince) => 20,
            _ => 0,
        };
        shelter + (own.reach() - 4 * enemy.reach()) / 16
    }
}

impl Judge for FullJudge {
    fn survey(&mut self, battle: &Battle) {
        for side in Side::BOTH {
            self.covers[side].survey(battle);
        }
    }

    fn judge(&mut self, battle: &Battle) -> i32 {
        if let Some((winner, _)) = battle.winner() {
            return if winner == self.side { WON } else { -WON };
        }
        self.survey(battle);
        let sides = [self.side, self.side.enemy()];
        let [own, enemy] = sides.map(|side| self.strength(side));
        // The same lead counts for more as the armies dwindle.
        let lead = own - enemy + 1_800 * (own - enemy) / (own + enemy).max(1_000);

        let [defence, attack] = sides.map(|side| self.exchanges(battle, side));
        let (toll, spoils) = (defence.toll(), attack.toll());
        let relief = if self.are_moves_to_come && toll.loss < PRICELESS / 2 {
            toll.avoidable * RELIEF / 100
        } else {
            0
        };
        // The enemy moves next, so his threats count in full and ours only as something he must answer.
        let threats = spoils.loss.min(600) * THREAT / 100 - self.fear(toll.loss - relief);
        let sieges = Army::WITH_CASTLES.map(|army| {
            danger(&attack, army, spoils.exposed) - danger(&defence, army, toll.exposed)
        });
        lead + threats + sieges.iter().sum::<i32>() + self.order(battle)
    }

    fn risk(&self, battle: &Battle, man: Man, from: Spot, spot: Spot) -> i32 {
        if self.covers[man.side.enemy()].on(spot).is_empty() {
            return 0;
        }
        let himself = self.covers[man.side].number(from).map_or(Party::NOBODY, Party::of);
        self.fear(self.exchanges(battle, man.side).risk(spot, man.kind, himself))
    }

    fn expect_moves(&mut self, are_to_come: bool) {
        self.are_moves_to_come = are_to_come;
    }
}
