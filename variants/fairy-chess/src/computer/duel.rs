//! The rules as alpha-beta search asks for them.

use std::cmp::Ordering;

use strata_sdk::TwoSides;
use strata_sdk::betza::CellSet;
use strata_sdk::search::alpha_beta::Duel;

use super::evaluation::Evaluation;
use crate::rules::movegen::{Bitboards, Tables, Wanted, mix};
use crate::rules::position::{Move, Side, Special};
use crate::rules::{Rules, Stalemate};

/// What reaching a goal counts for among the captures.
const GOAL: i32 = 20_000;

pub(super) struct Contest<'a, S: CellSet> {
    pub(super) rules: &'a Rules,
    pub(super) tables: &'a Tables<S>,
    pub(super) evaluation: &'a Evaluation<'a, S>,
}

impl<S: CellSet> Contest<'_, S> {
    /// What the mover loses if the enemy takes the moved piece with its least one, which is taken back if it can be.
    fn loss(&self, boards: &Bitboards<S>, chosen: Move) -> i32 {
        let (us, them, to) = (boards.turn, boards.turn.enemy(), chosen.to());
        let occupied = boards.occupied() & !S::of(chosen.from());
        let attackers = |side, kind, occupied: S| {
            let pieces = boards.pieces(side, kind) & occupied & !S::of(to);
            self.tables.table(side, kind).attackers(pieces, to, occupied)
        };
        // The kinds are in order: royal, and then from the most valuable.
        let kinds = || (0..self.rules.kinds.len() as u8).rev();
        let least = kinds().find_map(|kind| Some((kind, attackers(them, kind, occupied).pop()?)));
        let Some((kind, from)) = least else { return 0 };
        let stake = self.evaluation.worth(chosen.becomes);
        match kinds().any(|own| attackers(us, own, occupied & !S::of(from)).any()) {
            true if self.rules.kind(kind).royal => 0,
            true => (stake - self.evaluation.worth(kind)).max(0),
            false => stake,
        }
    }
}

impl<S: CellSet> Duel for Contest<'_, S> {
    type Position = Bitboards<S>;
    type Move = Move;
    type Lookout = ();

    const SLOTS: usize = 2_048;

    fn captures(&self, boards: &Bitboards<S>, moves: &mut Vec<Move>) {
        self.tables.list(boards, Wanted::Forcing, moves);
    }

    fn quiet_moves(&self, boards: &Bitboards<S>, moves: &mut Vec<Move>) {
        self.tables.list(boards, Wanted::Quiet, moves);
    }

    fn is_legal(&self, boards: &Bitboards<S>, chosen: Move) -> bool {
        self.tables.allows(boards, chosen)
    }

    fn play(&self, boards: &Bitboards<S>, chosen: Move) -> Bitboards<S> {
        self.tables.after(boards, chosen)
    }

    fn pass(&self, boards: &Bitboards<S>) -> Option<Bitboards<S>> {
        let officers = self.evaluation.officers(boards, boards.turn);
        // No repetition reaches back across a pass.
        officers.any().then(|| Bitboards {
            turn: boards.turn.enemy(),
            passed: None,
            quiet_plies: 0,
            ..*boards
        })
    }

    fn key(&self, boards: &Bitboards<S>) -> u64 {
        self.tables.key(boards)
    }

    fn reversible_plies(&self, boards: &Bitboards<S>) -> usize {
        boards.quiet_plies as usize
    }

    /// A side that has lost to a goal, or has no piece, counts as mated.
    fn in_check(&self, boards: &Bitboards<S>) -> bool {
        self.tables.in_check(boards)
            || self.tables.has_lost_the_race(boards)
            || !boards.sides[boards.turn].any()
    }

    fn stalemate(&self, boards: &Bitboards<S>) -> Ordering {
        match self.rules.stalemate {
            Stalemate::Draw if boards.royals[boards.turn].is_some() => Ordering::Equal,
            Stalemate::Win if boards.royals[boards.turn].is_some() => Ordering::Greater,
            _ => Ordering::Less,
        }
    }

    /// It misses a check by a piece that the move uncovers.
    fn checks(&self, boards: &Bitboards<S>, chosen: Move) -> bool {
        let (table, occupied) = (
            self.tables.table(boards.turn, chosen.becomes),
            boards.occupied() & !S::of(chosen.from()),
        );
        let is_attacked =
            |cell: u16| table.attackers(S::of(chosen.to()), cell.into(), occupied).any();
        boards.royals[boards.turn.enemy()].is_some_and(|royal| is_attacked(royal.cell))
    }

    fn is_drawn(&self, boards: &Bitboards<S>) -> bool {
        let idle =
            |side: Side| boards.royals[side].filter(|it| self.rules.kind(it.kind).goal.is_empty());
        let is_bare = |side: Side| idle(side).is_some() && !boards.sides[side].several();
        (boards.quiet_plies >= self.rules.quiet_plies || Side::BOTH.into_iter().all(is_bare))
            && self.tables.count(boards) > 0
    }

    fn evaluate(&self, boards: &Bitboards<S>) -> i32 {
        self.evaluation.of(boards)
    }

    fn gain(&self, boards: &Bitboards<S>, chosen: Move) -> Option<i32> {
        if !self.tables.is_forcing(boards, chosen) {
            return None;
        }
        let (kind, worth) = (self.rules.kind(chosen.becomes), |kind| self.evaluation.worth(kind));
        if kind.goal.has(&self.rules.board, boards.turn, chosen.to()) {
            return Some(GOAL);
        }
        let victim = match (chosen.special, boards.passed) {
            (Special::EnPassant, Some(passed)) => passed.victim.into(),
            _ => chosen.to(),
        };
        let taken = if boards.occupied().has(victim) { worth(boards.kind_on(victim)) } else { 0 };
        let prize = taken + worth(chosen.becomes) - worth(chosen.kind);
        let is_risked = !kind.royal && worth(chosen.becomes) > prize + 50;
        let loss = if is_risked { self.loss(boards, chosen) } else { 0 };
        Some(if loss > prize + 50 {
            prize - loss
        } else {
            (prize - worth(chosen.kind) / 32).max(0)
        })
    }

    fn risk(&self, boards: &Bitboards<S>, chosen: Move) -> i32 {
        if self.rules.kind(chosen.kind).royal { 0 } else { self.loss(boards, chosen) }
    }

    fn traits(&self, boards: &Bitboards<S>) -> Option<[u64; 3]> {
        let hash = |salt: u64, set: S| set.words().fold(mix(salt, boards.turn as u64), mix);
        let pawns =
            self.evaluation.pawns(boards, Side::White) | self.evaluation.pawns(boards, Side::Black);
        let [white, black] = Side::BOTH.map(|side| boards.sides[side] & !pawns);
        Some([hash(0, pawns), hash(2, white), hash(4, black)])
    }

    fn slot(&self, boards: &Bitboards<S>, chosen: Move) -> usize {
        let piece = 2 * usize::from(chosen.kind) + boards.turn as usize;
        (piece * self.rules.board.len() + chosen.to()) % Self::SLOTS
    }
}
