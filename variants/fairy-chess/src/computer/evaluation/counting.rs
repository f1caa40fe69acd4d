//! How much of each term a position has.

use strata_sdk::betza::CellSet;
use strata_sdk::{BySide, TwoSides};

use super::chart::{Chart, ONE};
use super::terms::{Each, STEPS, Whole};
use crate::rules::movegen::{Bitboards, Tables};
use crate::rules::position::Side;

/// Takes the amount of the term with an index, for a side.
pub(super) trait Tally {
    fn add(&mut self, side: Side, term: usize, amount: i32);
}

/// What one side's pieces hold and attack.
#[derive(Clone, Copy)]
struct Force<S> {
    pawns: S,
    by_pawns: S,
    /// By all but the royal piece, and by two pieces or more.
    once: S,
    twice: S,
    by_royal: S,
    /// The cells on which some officer would give check, with its kind.
    checks: [(u8, S); CHECKERS],
    checkers: usize,
}

/// The checks of no more kinds than this are counted.
const CHECKERS: usize = 6;

pub(super) struct Count<'a, S: CellSet, T> {
    pub(super) chart: &'a Chart<S>,
    pub(super) tables: &'a Tables<S>,
    pub(super) boards: &'a Bitboards<S>,
    pub(super) tally: T,
}

#[inline(always)]
fn flag(is_so: bool) -> i32 {
    ONE * i32::from(is_so)
}

#[inline(always)]
fn size<S: CellSet>(set: S) -> i32 {
    ONE * set.count() as i32
}

impl<S: CellSet, T: Tally> Count<'_, S, T> {
    #[inline(always)]
    pub(super) fn all(mut self) -> T {
        let mut forces: BySide<Side, _> = [self.force(Side::White), self.force(Side::Black)].into();
        for side in Side::BOTH {
            let enemy = forces[side.enemy()];
            self.officers(side, &mut forces[side], &enemy);
        }
        for side in Side::BOTH {
            let (own, enemy) = (&forces[side], &forces[side.enemy()]);
            self.pawns(side, own, enemy);
            self.threats(side, own, enemy);
            self.royal(side, own, enemy);
        }
        self.tally.add(self.boards.turn, Whole::ToMove as usize, ONE);
        self.tally
    }

    #[inline(always)]
    fn royal_cell(&self, side: Side) -> Option<usize> {
        self.boards.royals[side].map(|royal| royal.cell.into())
    }

    /// All but what the officers add.
    #[inline(always)]
    fn force(&self, side: Side) -> Force<S> {
        let Self { boards, tables, .. } = *self;
        let (mut pawns, mut by_pawns) = (S::EMPTY, S::EMPTY);
        for &kind in &self.chart.pawns {
            pawns |= boards.pieces(side, kind);
            by_pawns |= tables.attacks_of(boards, side, kind);
        }
        let by_royal =
            boards.royals[side].map_or(S::EMPTY, |it| tables.attacks_of(boards, side, it.kind));
        let checks = [(0, S::EMPTY); CHECKERS];
        Force {
            pawns,
            by_pawns,
            once: by_pawns,
            twice: by_pawns & by_royal,
            by_royal,
            checks,
            checkers: 0,
        }
    }

    /// What any piece has by where it stands.
    #[inline(always)]
    fn placed(&mut self, side: Side, kind: u8, cell: usize) {
        let outlook = &self.chart.sides[side];
        self.tally.add(side, Each::Central.of(kind), self.chart.spots[cell].central);
        self.tally.add(side, Each::Advanced.of(kind), outlook.advance[cell]);
        self.racing(side, kind, cell);
    }

    #[inline(always)]
    fn racing(&mut self, side: Side, kind: u8, cell: usize) {
        if let Some(&moves) = self.chart.sides[side].to_goal[usize::from(kind)].get(cell) {
            self.tally.add(side, Each::NearGoal.of(kind), ONE >> moves.clamp(1, 8));
        }
    }

    #[inline(always)]
    fn officers(&mut self, side: Side, own: &mut Force<S>, enemy: &Force<S>) {
        let Self { chart, boards, tables, .. } = *self;
        let (outlook, occupied) = (&chart.sides[side], boards.occupied());
        let (ours, theirs) = (self.royal_cell(side), self.royal_cell(side.enemy()));
        let zone = theirs.map_or(S::EMPTY, |cell| chart.spots[cell].around);
        let room = !(enemy.by_pawns | own.pawns);
        // The enemy's officers that a lesser piece attacks, and the cells that lesser pieces attack.
        let (mut threatened, mut greater) = (S::EMPTY, S::EMPTY);
        chart.officers.iter().for_each(|&kind| greater |= boards.pieces(side.enemy(), kind));
        threatened |= greater & own.by_pawns;
        let (mut raiders, mut raids, mut passed) = (0, 0, 0);
        for &kind in &chart.officers {
            let value = chart.values[usize::from(kind)];
            while let Some(&next) = chart.officers.get(passed)
                && chart.values[usize::from(next)] < value + value / 4
            {
                (greater, passed) = (greater & !boards.kinds[usize::from(next)], passed + 1);
            }
            let (pieces, table, mut reach) =
                (boards.pieces(side, kind), tables.table(side, kind), S::EMPTY);
            if !pieces.any() {
                continue;
            }
            self.tally.add(side, Each::Count.of(kind), size(pieces));
            self.tally.add(side, Each::Pair.of(kind), flag(pieces.several()));
            self.tally.add(
                side,
                Each::AtHome.of(kind),
                size(pieces & outlook.homes[usize::from(kind)]),
            );
            for cell in pieces.cells() {
                let (attacks, spot, beyond) =
                    (table.attacks(cell, occupied), &chart.spots[cell], outlook.beyond[cell]);
                own.twice |= (own.once | own.by_royal) & attacks;
                (own.once, reach) = (own.once | attacks, reach | attacks);
                let (moves, hits) =
                    ((attacks & room).count() as usize, (attacks & zone).count() as i32);
                (raiders, raids) = (raiders + i32::from(hits > 0), raids + hits);
                let is_secure =
                    own.by_pawns.has(cell) && !(spot.flanks & beyond & enemy.pawns).any();
                self.placed(side, kind, cell);
                self.tally.add(side, Each::Mobility.of(kind), chart.roots[moves] - 2 * ONE);
                self.tally.add(side, Each::Raid.of(kind), ONE * hits);
                self.tally.add(
                    side,
                    Each::OpenFile.of(kind),
                    flag(!(spot.file & beyond & own.pawns).any()),
                );
                self.tally.add(
                    side,
                    Each::Outpost.of(kind),
                    flag(is_secure && outlook.far_half.has(cell)),
                );
                if let Some((ours, theirs)) = ours.zip(theirs) {
                    self.tally.add(side, Each::NearOwnKing.of(kind), chart.nearness(cell, ours));
                    self.tally.add(
                        side,
                        Each::NearEnemyKing.of(kind),
                        chart.nearness(cell, theirs),
                    );
                }
            }
            threatened |= reach & greater;
            if let Some(cell) = theirs.filter(|_| own.checkers < CHECKERS) {
                // The enemy's piece of this kind moves as ours does backwards.
                let checks = tables.table(side.enemy(), kind).attacks(cell, occupied) & reach;
                own.checks[own.checkers] = (kind, checks & !boards.sides[side]);
                own.checkers += usize::from(checks.any());
            }
        }
        self.tally.add(side, Whole::ThreatByLesser as usize, size(threatened));
        self.tally.add(side, Whole::Siege as usize, (ONE * (raiders - 1) * raids / 4).min(8 * ONE));
    }

    #[inline(always)]
    fn pawns(&mut self, side: Side, own: &Force<S>, enemy: &Force<S>) {
        let Self { chart, boards, tables, .. } = *self;
        let (outlook, occupied) = (&chart.sides[side], boards.occupied());
        let royals = self.royal_cell(side).zip(self.royal_cell(side.enemy()));
        for &kind in &chart.pawns {
            let (pieces, to_zone) =
                (boards.pieces(side, kind), &outlook.to_zone[usize::from(kind)]);
            self.tally.add(side, Each::Count.of(kind), size(pieces));
            self.tally.add(side, Each::Defended.of(kind), size(pieces & own.by_pawns));
            let (mut central, mut doubled, mut isolated, mut abreast) = (0, 0, 0, 0);
            for cell in pieces.cells() {
                let (spot, beyond) = (&chart.spots[cell], outlook.beyond[cell]);
                let moves = usize::from(to_zone.get(cell).map_or(u8::MAX, |&moves| moves.max(1)));
                let is_doubled = (spot.file & beyond & own.pawns).any();
                central += spot.central;
                doubled += flag(is_doubled);
                isolated += flag(!(spot.flanks & own.pawns).any());
                abreast += flag((spot.beside & own.pawns).any());
                self.racing(side, kind, cell);
                if moves <= STEPS {
                    self.tally.add(side, Each::Promoting.of(kind) + moves - 1, ONE);
                }
                if is_doubled || ((spot.file | spot.flanks) & beyond & enemy.pawns).any() {
                    continue;
                }
                self.tally.add(side, Each::Passed.of(kind) + moves.min(STEPS) - 1, ONE);
                let urgency = ONE * 2 / (moves * moves).div_ceil(2).max(2) as i32;
                let steps = tables.table(side, kind).targets(cell, occupied, S::EMPTY);
                let is_free =
                    (steps & (own.once | own.by_royal | !(enemy.once | enemy.by_royal))).any();
                self.tally.add(side, Each::PassedAndFree.of(kind), urgency * i32::from(is_free));
                if let Some((ours, theirs)) = royals {
                    let next = steps.cells().next().unwrap_or(cell);
                    let far = |royal| urgency * (chart.steps(next, royal).min(5) - 2);
                    self.tally.add(side, Each::PassedFarFromOwnKing.of(kind), far(ours));
                    self.tally.add(side, Each::PassedFarFromEnemyKing.of(kind), far(theirs));
                }
            }
            self.tally.add(side, Each::Central.of(kind), central);
            self.tally.add(side, Each::Doubled.of(kind), doubled);
            self.tally.add(side, Each::Isolated.of(kind), isolated);
            self.tally.add(side, Each::Abreast.of(kind), abreast);
        }
    }

    #[inline(always)]
    fn threats(&mut self, side: Side, own: &Force<S>, enemy: &Force<S>) {
        let (attacked, defended) = (own.once | own.by_royal, enemy.once | enemy.by_royal);
        let royal = self.royal_cell(side.enemy()).map_or(S::EMPTY, S::of);
        let loose = self.boards.sides[side.enemy()] & !royal & attacked & !defended;
        self.tally.add(side, Whole::ThreatToLoose as usize, size(loose & !enemy.pawns));
        self.tally.add(side, Whole::ThreatToLoosePawn as usize, size(loose & enemy.pawns));
        self.tally.add(
            side,
            Whole::Space as usize,
            size(attacked & !defended & self.chart.sides[side].far_half),
        );
        let Some(cell) = self.royal_cell(side.enemy()) else { return };
        let weak = attacked & !enemy.once & self.chart.spots[cell].around;
        self.tally.add(side, Whole::WeakCells as usize, size(weak) + size(weak & own.twice));
        let safe = !defended | !enemy.once & own.twice;
        for &(kind, checks) in &own.checks[..own.checkers] {
            self.tally.add(side, Each::SafeCheck.of(kind), flag((checks & safe).any()));
        }
    }

    #[inline(always)]
    fn royal(&mut self, side: Side, own: &Force<S>, enemy: &Force<S>) {
        let Self { chart, boards, tables, .. } = *self;
        let Some(royal) = boards.royals[side] else { return };
        let cell = usize::from(royal.cell);
        let (spot, outlook) = (&chart.spots[cell], &chart.sides[side]);
        self.placed(side, royal.kind, cell);
        let (shelter, before) = (outlook.shelter[cell], outlook.beyond[cell] & own.pawns);
        let near = size(shelter & own.pawns).min(3 * ONE) + size(shelter & own.pawns & spot.around);
        self.tally.add(side, Whole::Shelter as usize, near.min(6 * ONE));
        self.tally.add(side, Whole::Storm as usize, size(shelter & enemy.pawns));
        self.tally.add(side, Whole::BareFile as usize, flag(!(spot.file & before).any()));
        self.tally.add(side, Whole::KingCentralFile as usize, spot.central_file);
        self.tally.add(side, Whole::MayCastle as usize, flag(tables.may_castle(boards, side)));
    }
}
