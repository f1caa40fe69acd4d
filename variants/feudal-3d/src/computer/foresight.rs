//! Choosing among several drafts of a turn, by playing each one on for two turns more.

use std::time::Instant;

use strata_sdk::{Dice, Level, Seed};

use super::judgement::WON;
use super::marches::Marches;
use super::planner::{Draft, Planner};
use super::skill::Skill;
use crate::action::Act;
use crate::battle::Battle;

pub(super) struct Foresight<'a> {
    pub(super) marches: &'a Marches,
    pub(super) most_acts: u8,
}

impl Foresight<'_> {
    /// The best of as many drafts as the skill allows, or as there is time for.
    pub(super) fn best_turn(
        &self,
        battle: &Battle,
        skill: Skill,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Vec<Act> {
        let has_time =
            |count| deadline.map_or(count < skill.drafts, |deadline| Instant::now() < deadline);
        let mut planner = Planner::new(battle, self.marches, skill, self.most_acts);
        let mut best = planner.draft(dice);
        if !has_time(1) {
            return best.acts;
        }
        // Each is played on with the same dice, so that luck does not tell them apart.
        let seed = Seed(dice.word().into());
        let (mut best_value, mut count) = (self.value(&best, seed), 1);
        while best.score < WON && has_time(count) {
            let draft = planner.draft(dice);
            let value = self.value(&draft, seed);
            if value > best_value {
                (best, best_value) = (draft, value);
            }
            count += 1;
        }
        best.acts
    }

    fn value(&self, draft: &Draft, seed: Seed) -> i32 {
        if draft.score >= WON {
            return i32::MAX;
        }
        let dice = &mut Dice::new(seed);
        let answer = self.after(draft, dice);
        if answer.score >= WON {
            return draft.score - WON;
        }
        self.after(&answer, dice).score + draft.merit
    }

    /// The other side's turn, as `normal` would play it.
    fn after(&self, draft: &Draft, dice: &mut Dice) -> Draft {
        let mut battle = draft.battle.clone();
        battle.end_turn();
        Planner::new(&battle, self.marches, Skill::of(Level::Normal), self.most_acts).draft(dice)
    }
}
