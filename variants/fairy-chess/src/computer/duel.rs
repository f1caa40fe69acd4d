//! The rules as alpha-beta search asks for them.

use std::cmp::Ordering;

use strata_sdk::TwoSides;
use strata_sdk::betza::CellSet;
use strata_sdk::search::alpha_beta::Duel;

use super::evaluation::Evaluation;
use crate::rules::movegen::{Bitboards, Tables, Wanted};
use crate::rules::position::{Move, Side, Special};
use crate::rules::{Rules, Stalemate};

/// What reaching a goal counts for among the captures.
const GOAL: i32 = 20_000;

pub(super) struct Contest<'a, S: CellSet> {
    pub(super) rules: &'a Rules,
    pub(super) tables: &'a Tables<S>,
    pub(super) evaluation: &'a Evaluation,
}

impl<S: CellSet> Contest<'_, S> {
    /// Whether the enemy could take back after a move.
    fn is_exposed(&self, boards: &Bitboards<S>, chosen: Move) -> bool {
        let occupied = boards.occupied() & !S::of(chosen.from());
        self.tables.attacks(boards, boards.turn.enemy(), chosen.to(), occupied)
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
        let (prize, stake) =
            (taken + worth(chosen.becomes) - worth(chosen.kind), worth(chosen.becomes));
        let loses = !kind.royal && stake > prize + 50 && self.is_exposed(boards, chosen);
        Some(if loses { prize - stake } else { (prize - worth(chosen.kind) / 32).max(0) })
    }

    fn slot(&self, boards: &Bitboards<S>, chosen: Move) -> usize {
        let piece = 2 * usize::from(chosen.kind) + boards.turn as usize;
        (piece * self.rules.board.len() + chosen.to()) % Self::SLOTS
    }
}
