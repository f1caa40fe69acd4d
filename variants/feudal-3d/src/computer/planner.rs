//! Planning a turn: the captures first, and then each man's best move, judged on the whole position.

use std::cmp::Reverse;
use std::time::Instant;

use strata_sdk::{Dice, Level};

use super::cover::{usual_worth, worth};
use super::duties::Duties;
use super::judgement::{Judge, WON};
use super::marches::Marches;
use crate::action::Act;
use crate::battle::Battle;
use crate::board::Spot;
use crate::men::Man;

/// A level's budget of work, and its failings.
#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// How many turns it drafts, to keep the best.
    drafts: u32,
    /// How many of a man's likeliest acts it judges in full.
    breadth: usize,
    /// How far it may misjudge an act, against 100 for a pikeman.
    blur: u32,
    /// One man in so many is left where he stands, whatever threatens him; 0 for none.
    forgets: u32,
}

impl Skill {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Random | Level::Easy => Self { drafts: 1, breadth: 1, blur: 30, forgets: 4 },
            Level::Normal => Self { drafts: 1, breadth: 4, blur: 3, forgets: 0 },
            Level::Hard => Self { drafts: 24, breadth: 8, blur: 5, forgets: 0 },
        }
    }
}

pub(super) struct Planner<'a> {
    start: &'a Battle,
    duties: Duties<'a>,
    judge: Judge,
    skill: Skill,
    most_acts: u8,
}

/// A turn so far.
struct Draft {
    battle: Battle,
    acts: Vec<Act>,
    /// The judgement of `battle`, and what the acts have added to the men's merit.
    score: i32,
    merit: i32,
}

/// An act with the score that it leads to, and the merit that it adds.
#[derive(Clone, Copy)]
struct Choice {
    act: Act,
    gain: i32,
}

impl<'a> Planner<'a> {
    pub(super) fn new(start: &'a Battle, marches: &'a Marches, skill: Skill, most_acts: u8) -> Self {
        let side = start.turn.side;
        let [own, enemy] = [side, side.enemy()].map(|side| start.men(side).map(|(_, man)| usual_worth(man.kind)).sum::<i32>());
        // Waiting only leads to a draw, which the stronger side does not want.
        let impatience = if 10 * own >= 9 * enemy { 3 * i32::from(start.turn.quiet.saturating_sub(4)) } else { 0 };
        let judge = Judge::new(start, (100 - impatience).max(10));
        Self { start, duties: Duties::assign(start, marches), judge, skill, most_acts }
    }

    pub(super) fn best_turn(mut self, dice: &mut Dice, deadline: Option<Instant>) -> Vec<Act> {
        let (mut best, mut drafts) = (self.draft(dice), 1);
        while best.score < WON && deadline.map_or(drafts < self.skill.drafts, |deadline| Instant::now() < deadline) {
            let draft = self.draft(dice);
            drafts += 1;
            if draft.score + draft.merit > best.score + best.merit {
                best = draft;
            }
        }
        best.acts
    }

    fn draft(&mut self, dice: &mut Dice) -> Draft {
        let mut draft = Draft { battle: self.start.clone(), acts: Vec::new(), score: self.judge.judge(self.start), merit: 0 };
        let mut men: Vec<(Spot, Man)> = self.start.ready_men().collect();
        dice.shuffle(&mut men);
        men.retain(|_| self.skill.forgets == 0 || !dice.chance(1, self.skill.forgets));
        men.sort_by_key(|&(spot, man)| self.duties.rank(spot, man.kind) / 16);

        self.capture(&mut draft, dice);
        if usize::from(self.most_acts) < men.len() {
            // With few acts, each goes to whoever needs it most.
            while let Some(choice) = self.best_of_all(&draft, &men, dice).filter(|choice| choice.gain > 0) {
                self.make(&mut draft, choice.act);
            }
        } else {
            // A second pass finds the moves that the first has opened up or made safe.
            for &(spot, _) in men.iter().chain(&men) {
                if let Some(choice) = self.best_of_man(&draft, spot, dice).filter(|choice| choice.gain > 0) {
                    self.make(&mut draft, choice.act);
                }
            }
            self.capture(&mut draft, dice);
        }
        // FE-6
        if draft.battle.turn.acts == 0 {
            let mut acts = Vec::new();
            draft.battle.acts(&mut |act| acts.push(act));
            if let Some(choice) = self.best(&draft, acts, 4 * self.skill.breadth, dice) {
                self.make(&mut draft, choice.act);
            }
        }
        draft
    }

    /// Makes the best capture, or entry into a keep, for as long as there is a good one.
    fn capture(&mut self, draft: &mut Draft, dice: &mut Dice) {
        while self.may_go_on(draft) {
            let (battle, mut captures) = (&draft.battle, Vec::new());
            battle.acts(&mut |act| {
                let is_keep = |spot| battle.castles.iter().any(|castle| castle.site.keep == spot && castle.side() == Some(battle.turn.side.enemy()));
                if aim(act).is_some_and(|(_, to)| battle.man(to).is_some() || is_keep(to)) {
                    captures.push(act);
                }
            });
            match self.best(draft, captures, 2 * self.skill.breadth, dice) {
                Some(choice) if choice.gain > 0 => self.make(draft, choice.act),
                _ => return,
            }
        }
    }

    fn may_go_on(&self, draft: &Draft) -> bool {
        draft.battle.turn.acts < self.most_acts && draft.score < WON
    }

    fn best_of_all(&mut self, draft: &Draft, men: &[(Spot, Man)], dice: &mut Dice) -> Option<Choice> {
        men.iter().filter_map(|&(spot, _)| self.best_of_man(draft, spot, dice)).max_by_key(|choice| choice.gain)
    }

    fn best_of_man(&mut self, draft: &Draft, spot: Spot, dice: &mut Dice) -> Option<Choice> {
        let man = draft.battle.ready_man(spot).filter(|_| self.may_go_on(draft))?;
        let mut acts = Vec::new();
        draft.battle.acts_of(spot, man, &mut |act| acts.push(act));
        self.best(draft, acts, self.skill.breadth, dice)
    }

    /// The best of `acts`, of which only the `breadth` likeliest are judged in full.
    fn best(&mut self, draft: &Draft, acts: Vec<Act>, breadth: usize, dice: &mut Dice) -> Option<Choice> {
        if acts.is_empty() {
            return None;
        }
        self.judge.judge(&draft.battle);
        let mut blur = || dice.below(2 * self.skill.blur + 1) as i32 - self.skill.blur as i32;
        let mut likely: Vec<Choice> = acts.into_iter().map(|act| Choice { act, gain: self.guess(&draft.battle, act) + blur() }).collect();
        likely.sort_by_key(|choice| Reverse(choice.gain));
        let judged = likely.into_iter().take(breadth).map(|Choice { act, .. }| {
            let mut after = draft.battle.clone();
            after.act(act);
            Choice { act, gain: self.judge.judge(&after) - draft.score + self.merit(&draft.battle, act) }
        });
        judged.max_by_key(|choice| choice.gain)
    }

    /// What an act seems to gain, going by the threat maps as they are before it.
    fn guess(&self, battle: &Battle, act: Act) -> i32 {
        let Some(((from, to), man)) = aim(act).and_then(|ends| Some((ends, battle.man(ends.0)?))) else { return -WON };
        let booty = battle.man(to).map_or(0, |victim| worth(battle, victim));
        if matches!(act, Act::Shot { .. }) {
            return booty;
        }
        let prize = battle.castles.iter().filter_map(|castle| match castle.owner? {
            (side, army) if side != man.side && castle.site.keep == to => Some(super::judgement::stakes(battle, side, army)),
            (side, _) if side != man.side && castle.site.green == to => Some(150),
            (side, _) if side == man.side && castle.site.green == to && booty > 0 => Some(2_000),
            _ => None,
        });
        let safety = self.judge.risk(battle, man, from, false) - self.judge.risk(battle, man, to, true);
        booty + prize.sum::<i32>() + safety + self.merit(battle, act)
    }

    /// How much better the man serves after the act than before.
    fn merit(&self, battle: &Battle, act: Act) -> i32 {
        let (Act::Move(made), Some(man)) = (act, aim(act).and_then(|(from, _)| battle.man(from))) else { return 0 };
        let merit = |spot| self.duties.merit(made.from, man.kind, spot);
        merit(made.to) - merit(made.from)
    }

    fn make(&mut self, draft: &mut Draft, act: Act) {
        draft.merit += self.merit(&draft.battle, act);
        draft.battle.act(act);
        draft.acts.push(act);
        draft.score = self.judge.judge(&draft.battle);
    }
}

/// The cell of the man who acts and the cell that he acts on, unless he gives up a man for a bridge.
fn aim(act: Act) -> Option<(Spot, Spot)> {
    match act {
        Act::Move(made) => Some((made.from, made.to)),
        Act::Shot { from, to } => Some((from, to)),
        Act::Rebuild { .. } | Act::Force { .. } => None,
    }
}
