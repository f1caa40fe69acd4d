//! How good a quiet position is: the sum of its terms' amounts times their weights. The same terms are the
//! game's features, so `strata tune` can learn the weights.

mod chart;
mod counting;
mod terms;

use strata_sdk::betza::CellSet;
use strata_sdk::geometry::with_cpu;
use strata_sdk::{BySide, Features, TwoSides, Weights};

pub(crate) use self::chart::Chart;
use self::chart::ONE;
use self::counting::{Count, Tally};
use self::terms::Each;
use crate::rules::movegen::{Bitboards, Tables};
use crate::rules::position::Side;

/// No evaluation is larger, so that none is taken for a mate.
const LARGEST: i64 = 20_000;
/// A weight counts in this many parts of a pawn.
const GRAIN: f32 = 1_600.0;
/// The lateness of a game in which the enemy has no officer left.
const LATEST: i32 = 64;

/// Officers that are worth less than this together seldom mate.
const MATING: i32 = 400;

/// In hundredths of a pawn.
pub(super) struct Evaluation<'a, S: CellSet> {
    chart: &'a Chart<S>,
    tables: &'a Tables<S>,
    /// For each term: at the start, and what is added late.
    weights: Vec<[i64; 2]>,
}

/// For each side, the sum by each of a term's two weights.
struct Sums<'a>(&'a [[i64; 2]], BySide<Side, [i64; 2]>);

impl Tally for Sums<'_> {
    #[inline(always)]
    fn add(&mut self, side: Side, term: usize, amount: i32) {
        let ([early, late], sums) = (self.0[term], &mut self.1[side]);
        *sums = [sums[0] + early * i64::from(amount), sums[1] + late * i64::from(amount)];
    }
}

/// One side's amount of each term.
struct Amounts(Side, Vec<i32>);

impl Tally for Amounts {
    fn add(&mut self, side: Side, term: usize, amount: i32) {
        self.1[term] += amount * i32::from(side == self.0);
    }
}

impl<'a, S: CellSet> Evaluation<'a, S> {
    pub(super) fn new(chart: &'a Chart<S>, tables: &'a Tables<S>, learned: &Weights) -> Self {
        let weights = |term: &terms::Term| {
            let weight =
                |phase: usize| learned.get(&term.names[phase]).unwrap_or(term.guesses[phase]);
            [0, 1].map(|phase| (GRAIN * weight(phase).clamp(-1e4, 1e4)) as i64)
        };
        Self { chart, tables, weights: chart.terms.iter().map(weights).collect() }
    }

    /// What a piece is worth in an exchange.
    #[inline(always)]
    pub(super) fn worth(&self, kind: u8) -> i32 {
        let [early, late] = self.weights[Each::Count.of(kind)];
        ((early + late / 2) * 100 / GRAIN as i64).clamp(0, LARGEST) as i32
    }

    pub(super) fn officers(&self, boards: &Bitboards<S>, side: Side) -> S {
        self.chart.officers.iter().fold(S::EMPTY, |all, &kind| all | boards.pieces(side, kind))
    }

    pub(super) fn pawns(&self, boards: &Bitboards<S>, side: Side) -> S {
        self.chart.pawns.iter().fold(S::EMPTY, |all, &kind| all | boards.pieces(side, kind))
    }

    /// The score of `side` if it has the officers to mate a royal piece that stands alone. All that counts then is
    /// to drive that to a corner and to come near, which other terms would only blur.
    fn hunt(&self, boards: &Bitboards<S>, side: Side) -> Option<i32> {
        const WON: i32 = 800;
        let (ours, theirs) = boards.royals[side].zip(boards.royals[side.enemy()])?;
        if boards.sides[side.enemy()].several() || !self.tables.is_won_by_mate_alone(boards) {
            return None;
        }
        let (ours, theirs) = (
            &self.chart.spots[usize::from(ours.cell)],
            &self.chart.spots[usize::from(theirs.cell)],
        );
        let (one, other) = (ours.cell, theirs.cell);
        let apart =
            one.x.abs_diff(other.x) + one.y.abs_diff(other.y) + one.level.abs_diff(other.level);
        let kinds = self.chart.officers.iter().chain(&self.chart.pawns);
        let material: i32 =
            kinds.map(|&kind| self.worth(kind) * boards.pieces(side, kind).count() as i32).sum();
        let score = WON + material - 120 * theirs.central / ONE - 20 * i32::from(apart);
        (self.chart.strength(boards, side) >= MATING).then_some(score.min(LARGEST as i32))
    }

    /// For the side to move.
    pub(super) fn of(&self, boards: &Bitboards<S>) -> i32 {
        let Self { chart, tables, .. } = *self;
        let (us, them) = (boards.turn, boards.turn.enemy());
        for (side, sign) in [(us, 1), (them, -1)] {
            if let Some(score) = self.hunt(boards, side) {
                return sign * score;
            }
        }
        with_cpu!(tables.processor, |_cpu| {
            let tally = Sums(&self.weights, [[0; 2]; 2].into());
            let Sums(_, sums) = Count { chart, tables, boards, tally }.all();
            let strengths: BySide<Side, i32> =
                [chart.strength(boards, Side::White), chart.strength(boards, Side::Black)].into();
            let score = |side: Side| {
                let late = chart.lateness(strengths[side.enemy()]);
                sums[side][0] + sums[side][1] * i64::from(late) / i64::from(LATEST)
            };
            let lead = (score(us) - score(them)) * 100 / (i64::from(ONE) * GRAIN as i64);
            let leader = if lead > 0 { us } else { them };
            // With nothing to promote, a lead of one minor piece seldom mates.
            let is_drawish = strengths[leader] - strengths[leader.enemy()] < MATING
                && !self.pawns(boards, leader).any()
                && !chart.pawns.is_empty()
                && tables.is_won_by_mate_alone(boards);
            (if is_drawish { lead / 6 } else { lead }).clamp(-LARGEST, LARGEST) as i32
        })
    }
}

impl<S: CellSet> Chart<S> {
    #[inline(always)]
    fn strength(&self, boards: &Bitboards<S>, side: Side) -> i32 {
        let mut strength = 0;
        for &kind in &self.officers {
            strength += self.values[usize::from(kind)] * boards.pieces(side, kind).count() as i32;
        }
        strength
    }

    /// How late it is for a side whose enemy has this `strength`, up to [`LATEST`].
    #[inline(always)]
    fn lateness(&self, strength: i32) -> i32 {
        (LATEST - LATEST * strength / self.opening).max(0)
    }

    /// Gives `features` the terms of `side`.
    pub(crate) fn name(
        &self,
        tables: &Tables<S>,
        boards: &Bitboards<S>,
        side: Side,
        features: &mut Features,
    ) {
        let tally = Amounts(side, vec![0; self.terms.len()]);
        let Amounts(_, amounts) = Count { chart: self, tables, boards, tally }.all();
        let late = self.lateness(self.strength(boards, side.enemy())) as f32 / LATEST as f32;
        features.leave_out_the_usual();
        for (term, amount) in self.terms.iter().zip(amounts) {
            let amount = amount as f32 / ONE as f32;
            features.add(&term.names[0], amount, term.guesses[0]);
            features.add(&term.names[1], amount * late, term.guesses[1]);
        }
    }
}
