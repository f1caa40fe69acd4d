//! Choosing among several drafts of a turn, by playing the most promising on for two turns more.

use std::cmp::Reverse;
use std::ops::BitOr;

use strata_sdk::{Dice, Instant, Seed, Stop};

use super::judgement::WON;
use super::marches::Marches;
use super::planner::{Draft, Planner};
use super::skill::Skill;
use crate::action::Act;
use crate::armies::Armies;
use crate::rules::Battle;

/// How many drafts are played on.
const FINALISTS: usize = 4;
/// How many of a man's acts are judged in a turn that is only imagined.
const IMAGINED_BREADTH: usize = 4;
/// The most that one playing on can count for or against a draft. It is one guess at what will follow.
const SWING: i32 = 3_000;

pub(super) struct Lookahead<'a> {
    pub(super) marches: &'a Marches,
    pub(super) most_acts: u8,
    pub(super) skill: Skill,
    pub(super) deadline: Option<Instant>,
    pub(super) stop: &'a Stop,
}

impl Lookahead<'_> {
    /// The best of as many drafts as the skill allows, or as there is time for.
    pub(super) fn best_turn(&self, battle: &Battle, dice: &mut Dice) -> Vec<Act> {
        let mut planner = Planner::new(battle, self.marches, self.skill, self.most_acts);
        let mut best = planner.draft(dice);
        // Without a deadline there is one contest. With one, each winner meets new challengers.
        let challengers = (self.skill.drafts - 1).max(self.deadline.is_some().into());
        while best.score < WON && !self.is_late() {
            let mut field = vec![best];
            for _ in (0..challengers).take_while(|_| !self.is_late()) {
                let draft = planner.draft(dice);
                if draft.score >= WON {
                    return draft.acts;
                }
                if field.iter().all(|other| other.battle != draft.battle) {
                    field.push(draft);
                }
            }
            best = self.contest(field, dice);
            if self.deadline.is_none() {
                break;
            }
        }
        best.acts
    }

    fn is_late(&self) -> bool {
        self.stop.is_due() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Plays the finalists on and drops the worse half, until one is left.
    fn contest(&self, mut drafts: Vec<Draft>, dice: &mut Dice) -> Draft {
        drafts.sort_by_key(|draft| Reverse(draft.value()));
        let mut field: Vec<(Draft, i32)> =
            drafts.into_iter().take(FINALISTS).map(|draft| (draft, 0)).collect();
        while field.len() > 1 && !self.is_late() {
            // Each is played on with the same dice, so that luck does not tell them apart.
            let seed = Seed(dice.word().into());
            for (draft, sum) in &mut field {
                *sum += self.prospect(draft, &mut Dice::new(seed));
            }
            field.sort_by_key(|&(_, sum)| Reverse(sum));
            field.truncate(field.len().div_ceil(2));
        }
        field.swap_remove(0).0
    }

    /// How the draft stands after the enemy's answer and the next turn, and at half weight how it
    /// looks now.
    fn prospect(&self, draft: &Draft, dice: &mut Dice) -> i32 {
        let rest = self.rest_of_turn(draft, dice);
        let answer = self.after(rest.as_ref().unwrap_or(draft), dice);
        let later =
            if answer.score.abs() >= WON { -answer.score } else { self.after(&answer, dice).score };
        let now = draft.score.clamp(-2 * SWING, 2 * SWING);
        later.clamp(now - SWING, now + SWING) + draft.merit + draft.value() / 2
    }

    /// The parts of the turn that team-mates have yet to play, as one.
    fn rest_of_turn(&self, draft: &Draft, dice: &mut Dice) -> Option<Draft> {
        let armies = draft.battle.later_commands().reduce(BitOr::bitor)?;
        let mut battle = draft.battle.clone();
        (battle.turn.armies, battle.turn.acts) = (armies, 0);
        Some(self.imagine(&battle, draft.battle.later_commands().count() as u8, dice))
    }

    /// The other side's turn, as if one seat had all its armies.
    fn after(&self, draft: &Draft, dice: &mut Dice) -> Draft {
        let mut battle = draft.battle.clone();
        battle.end_turn();
        battle.turn.armies = Armies::ALL;
        self.imagine(&battle, battle.teams.per_side(), dice)
    }

    /// A draft with the acts of so many `parts` of a turn.
    fn imagine(&self, battle: &Battle, parts: u8, dice: &mut Dice) -> Draft {
        let skill = Skill { breadth: IMAGINED_BREADTH, ..self.skill };
        Planner::new(battle, self.marches, skill, self.most_acts.saturating_mul(parts)).draft(dice)
    }
}
