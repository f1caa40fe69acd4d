//! The computer player. It plans a whole turn at once, or in a team its part of one, and then plays it out
//! act by act.

mod bearing;
mod cover;
mod duties;
mod exchanges;
mod full_judge;
mod judgement;
mod lookahead;
mod marches;
mod party;
mod planner;
mod quick_judge;
mod sieges;
mod skill;

use std::collections::VecDeque;
use std::sync::Arc;

use strata_sdk::{Choice, Dice, Effort, Game, Instant, Level, Player, Seat, TwoSides};

use self::lookahead::Lookahead;
use self::marches::Marches;
use self::skill::Skill;
use crate::Feudal;
use crate::action::{Act, Action, Change, Order};
use crate::rules::Battle;
use crate::side::Side;
use crate::state::{Known, Sight};

/// How `side` stands, by its men. One man can still take a castle, so the odds reach 50 to 1 only against a quarter
/// of the strength.
pub(crate) fn prospect(battle: &Battle, side: Side) -> f32 {
    let strength = |side| {
        battle.men(side).map(|(_, man)| bearing::usual_worth(man.kind)).sum::<i32>().max(1) as f32
    };
    let ratio = strength(side.enemy()) / strength(side);
    1.0 / (1.0 + ratio * ratio * ratio)
}

pub(crate) struct General {
    skill: Skill,
    plan: Option<Plan>,
    /// Kept from turn to turn, until a bridge falls or is rebuilt.
    marches: Option<Marches>,
}

/// What is left of a turn.
struct Plan {
    /// The position that the next act is meant for.
    battle: Battle,
    acts: VecDeque<Act>,
}

impl General {
    pub(crate) fn new(level: Level) -> Self {
        Self { skill: Skill::of(level), plan: None, marches: None }
    }

    fn plan(&mut self, game: &Feudal, battle: &Battle, dice: &mut Dice, effort: &Effort) -> Plan {
        let marches = self.marches.take().filter(|marches| marches.fit(battle));
        let marches = self.marches.insert(marches.unwrap_or_else(|| Marches::new(battle)));
        let most_acts = game.options.acts_per_turn.unwrap_or(u8::MAX);
        let drafts = effort.scale(self.skill.drafts as u64) as usize;
        let (skill, deadline) = (Skill { drafts, ..self.skill }, effort.deadline);
        let lookahead = Lookahead { marches, most_acts, skill, deadline, stop: &effort.stop };
        let acts = lookahead.best_turn(battle, dice);
        Plan { battle: battle.clone(), acts: acts.into() }
    }

    fn act(
        &mut self,
        game: &Feudal,
        view: &Known,
        seat: Seat,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Action> {
        let Sight::Fighting(battle) = &view.0 else {
            if let Sight::Deploying(screened) = &view.0
                && self.skill.is_veteran
                && let Some((terms, camp)) = game.camp(screened)
                && let Some(lineup) = camp.for_attack(terms)
            {
                return Some(Change::Replace(Arc::new(lineup)).into());
            }
            // The only listed action: the automatic set-up, and then to confirm it.
            return game.random_action(view, seat, dice, &mut Vec::new());
        };
        let plan = self.plan.take().filter(|plan| plan.battle == **battle);
        let mut plan = plan.unwrap_or_else(|| self.plan(game, battle, dice, effort));
        let Some(act) = plan.acts.pop_front() else { return Some(Action(Order::End)) };
        plan.battle.act(act);
        self.plan = Some(plan);
        Some(act.into())
    }
}

impl Player<Feudal> for General {
    fn choose(
        &mut self,
        game: &Feudal,
        view: &Known,
        seat: Seat,
        dice: &mut Dice,
        deadline: Option<Instant>,
    ) -> Option<Action> {
        self.act(game, view, seat, dice, &Effort::until(deadline))
    }

    fn think(
        &mut self,
        game: &Feudal,
        view: &Known,
        seat: Seat,
        dice: &mut Dice,
        effort: &Effort,
    ) -> Option<Choice<Action>> {
        self.act(game, view, seat, dice, effort).map(Choice::new)
    }
}
