//! Planning a turn: the captures first, and then each man's best move, judged on the whole position.

use std::cmp::Reverse;

use strata_sdk::{Dice, TwoSides};

use super::bearing::{usual_worth, worth};
use super::duties::{Duties, Tactics};
use super::full_judge::FullJudge;
use super::judgement::{Judge, WON, stakes};
use super::marches::Marches;
use super::quick_judge::QuickJudge;
use super::skill::Skill;
use crate::action::{Act, Move};
use crate::board::{Spot, Way};
use crate::men::{Kind, Man};
use crate::rules::Battle;

pub(super) struct Planner<'a> {
    start: &'a Battle,
    duties: Duties<'a>,
    /// Each fallen bridge that is worth rebuilding, and how much.
    needs: Vec<(Spot, i32)>,
    judge: Box<dyn Judge>,
    skill: Skill,
    most_acts: u8,
}

/// A turn so far.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) battle: Battle,
    pub(super) acts: Vec<Act>,
    /// The judgement of `battle`, and what the acts have added to the men's merit.
    pub(super) score: i32,
    pub(super) merit: i32,
}

impl Draft {
    pub(super) fn value(&self) -> i32 {
        self.score + self.merit
    }
}

#[derive(Clone, Copy)]
struct Choice {
    act: Act,
    gain: i32,
}

impl<'a> Planner<'a> {
    pub(super) fn new(
        start: &'a Battle,
        marches: &'a Marches,
        skill: Skill,
        most_acts: u8,
    ) -> Self {
        let tactics = if skill.is_veteran { &Tactics::BOLD } else { &Tactics::STEADY };
        let (side, duties) = (start.turn.side, Duties::assign(start, marches, tactics));
        let [own, enemy] = [side, side.enemy()]
            .map(|side| start.men(side).map(|(_, man)| usual_worth(man.kind)).sum::<i32>());
        // Waiting only leads to a draw, which a side that is not behind does not want.
        let impatience = if 10 * own >= 9 * enemy {
            3 * i32::from(start.turn.quiet.saturating_sub(4))
        } else {
            0
        };
        let caution = (100 - impatience).max(10) * skill.caution / 100;
        let needs = start
            .gaps()
            .map(|at| (at, duties.need_of(start, at)))
            .filter(|&(_, need)| need > 0)
            .collect();
        let judge: Box<dyn Judge> = if skill.is_veteran {
            Box::new(FullJudge::new(start, caution))
        } else {
            Box::new(QuickJudge::new(start, caution, skill.sight))
        };
        Self { start, duties, needs, judge, skill, most_acts }
    }

    pub(super) fn draft(&mut self, dice: &mut Dice) -> Draft {
        self.judge.expect_moves(true);
        let (battle, score) = (self.start.clone(), self.judge.judge(self.start));
        let mut draft = Draft { battle, acts: Vec::new(), score, merit: 0 };
        let mut men: Vec<(Spot, Man)> = self.start.ready_men().collect();
        dice.shuffle(&mut men);
        men.retain(|_| self.skill.forgets == 0 || !dice.chance(1, self.skill.forgets));
        // Those in front go first, to clear the way.
        men.sort_by_key(|&(spot, man)| -self.duties.merit(spot, man.kind, spot) / 16);

        self.capture(&mut draft, dice);
        self.judge.expect_moves(false);
        draft.score = self.judge.judge(&draft.battle);
        if usize::from(self.most_acts) < men.len() {
            // With few acts, each goes to whoever needs it most.
            loop {
                let choices = men
                    .iter()
                    .filter_map(|&(spot, _)| self.best_of_man(&draft, spot, |_| true, dice));
                let Some(best) =
                    choices.max_by_key(|choice| choice.gain).filter(|choice| choice.gain > 0)
                else {
                    break;
                };
                self.make(&mut draft, best.act);
            }
        } else {
            // A second pass finds the moves that the first has opened up or made safe.
            for &(spot, _) in men.iter().chain(&men) {
                self.improve(&mut draft, spot, |_| true, dice);
            }
            self.capture(&mut draft, dice);
        }
        if self.skill.is_veteran {
            self.revise(&mut draft, dice);
        }
        // FE-6
        if draft.battle.owes_an_act() {
            let mut acts = Vec::new();
            draft.battle.acts(&mut |act| acts.push(act));
            if let Some(least_bad) = self.best(&draft, acts, 4 * self.skill.breadth, dice) {
                self.make(&mut draft, least_bad.act);
            }
        }
        draft
    }

    /// Lets each man think again, now that he knows what those after him have done.
    fn revise(&mut self, draft: &mut Draft, dice: &mut Dice) {
        for act in draft.acts.clone() {
            let (Act::Move(Move { from, .. }) | Act::Shot { from, .. }) = act else { continue };
            if draft.score >= WON {
                return;
            }
            let Some(mut other) = self.without(draft, act) else { continue };
            self.improve(&mut other, from, |other| other != act, dice);
            if other.value() > draft.value() {
                *draft = other;
            }
        }
        let idle: Vec<(Spot, Man)> = draft.battle.ready_men().collect();
        for (spot, _) in idle {
            self.improve(draft, spot, |_| true, dice);
        }
        self.capture(draft, dice);
    }

    /// Makes the best of the wanted acts of the man on `spot`, if it gains.
    fn improve(
        &mut self,
        draft: &mut Draft,
        spot: Spot,
        is_wanted: impl Fn(Act) -> bool,
        dice: &mut Dice,
    ) {
        if let Some(best) = self.best_of_man(draft, spot, is_wanted, dice)
            && best.gain > 0
        {
            self.make(draft, best.act);
        }
    }

    /// The draft with one act left out, unless a later one depends on it.
    fn without(&mut self, draft: &Draft, dropped: Act) -> Option<Draft> {
        let place = draft.acts.iter().position(|&act| act == dropped)?;
        let (mut battle, mut acts, mut merit) = (self.start.clone(), draft.acts.clone(), 0);
        acts.remove(place);
        for (index, &act) in acts.iter().enumerate() {
            if index >= place && !battle.allows(act) {
                return None;
            }
            merit += self.merit(&battle, act);
            battle.act(act);
        }
        Some(Draft { score: self.judge.judge(&battle), battle, acts, merit })
    }

    /// Takes men, enters keeps and rebuilds bridges, the best first, for as long as that gains.
    fn capture(&mut self, draft: &mut Draft, dice: &mut Dice) {
        while self.may_go_on(draft) {
            let (battle, mut acts) = (&draft.battle, Vec::new());
            battle.acts(&mut |act| acts.extend(self.is_forceful(battle, act).then_some(act)));
            match self.best(draft, acts, 2 * self.skill.breadth, dice) {
                Some(best) if best.gain > 0 => self.make(draft, best.act),
                _ => match self.make_way(draft, dice) {
                    Some(better) => *draft = better,
                    None => return,
                },
            }
        }
    }

    fn is_forceful(&self, battle: &Battle, act: Act) -> bool {
        let enemy = Some(battle.turn.side.enemy());
        match act {
            _ if self.overlooks(battle, act) => false,
            Act::Move(Move { to, .. }) => {
                !battle.is_free(to)
                    || battle
                        .castles
                        .iter()
                        .any(|castle| castle.site.keep == to && castle.side() == enemy)
            }
            Act::Shot { .. } | Act::Force { .. } => true,
            Act::Rebuild { bridge, .. } => self.need_of(bridge) > 0,
        }
    }

    /// Whether the act is a capture from too far away to be noticed.
    fn overlooks(&self, battle: &Battle, act: Act) -> bool {
        matches!(act, Act::Move(Move { from, to, .. })
            if !battle.is_free(to) && from.distance(to) > self.skill.sight)
    }

    /// The draft after one man steps aside and another takes through the gap, if that gains.
    fn make_way(&mut self, draft: &Draft, dice: &mut Dice) -> Option<Draft> {
        self.judge.survey(&draft.battle);
        let mut blocked = blocked_captures(&draft.battle);
        blocked.sort_by_key(|&(capture, _)| Reverse(self.guess(&draft.battle, Act::Move(capture))));
        blocked.into_iter().take(self.skill.breadth).find_map(|(capture, blocker)| {
            let aside = self.best_of_man(draft, blocker, |act| matches!(act, Act::Move(_)), dice)?;
            let mut better = draft.clone();
            self.make(&mut better, aside.act);
            let is_capture = |act| matches!(act, Act::Move(made) if made.to == capture.to && !draft.battle.is_free(made.to));
            let taking = self.best_of_man(&better, capture.from, is_capture, dice)?;
            self.make(&mut better, taking.act);
            (better.value() > draft.value()).then_some(better)
        })
    }

    fn may_go_on(&self, draft: &Draft) -> bool {
        draft.battle.turn.acts < self.most_acts && draft.score < WON
    }

    fn best_of_man(
        &mut self,
        draft: &Draft,
        spot: Spot,
        is_wanted: impl Fn(Act) -> bool,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let man = draft.battle.ready_man(spot).filter(|_| self.may_go_on(draft))?;
        let mut acts = Vec::new();
        draft.battle.acts_of(spot, man, &mut |act| acts.push(act));
        acts.retain(|&act| is_wanted(act) && !self.overlooks(&draft.battle, act));
        self.best(draft, acts, self.skill.breadth, dice)
    }

    /// The best of `acts`, of which only the `breadth` likeliest are judged in full.
    fn best(
        &mut self,
        draft: &Draft,
        acts: Vec<Act>,
        breadth: usize,
        dice: &mut Dice,
    ) -> Option<Choice> {
        if acts.is_empty() {
            return None;
        }
        self.judge.survey(&draft.battle);
        let mut blur = || dice.below(2 * self.skill.blur + 1) as i32 - self.skill.blur as i32;
        let mut likely: Vec<Choice> = acts
            .into_iter()
            .map(|act| Choice { act, gain: self.guess(&draft.battle, act) + blur() })
            .collect();
        likely.sort_by_key(|choice| Reverse(choice.gain));
        let judged = likely.into_iter().take(breadth).map(|Choice { act, .. }| {
            let mut after = draft.battle.clone();
            after.act(act);
            Choice {
                act,
                gain: self.judge.judge(&after) - draft.score + self.merit(&draft.battle, act),
            }
        });
        judged.max_by_key(|choice| choice.gain)
    }

    /// What an act seems to gain, going by the threat maps as they are before it.
    fn guess(&self, battle: &Battle, act: Act) -> i32 {
        let worth = |spot| battle.man(spot).map_or(0, |man| worth(battle, man));
        let (Move { from, to, .. }, man) = match act {
            Act::Shot { to, .. } => return worth(to),
            Act::Rebuild { bridge, given, .. } | Act::Force { bridge, first: given } => {
                return self.need_of(bridge) - worth(given);
            }
            Act::Move(made) => (made, battle.man(made.from).expect("the act is legal")),
        };
        let prize = battle.castles.iter().filter_map(|castle| match castle.owner? {
            (side, army) if side != man.side && castle.site.keep == to => {
                Some(stakes(battle, side, army))
            }
            (side, _) if side != man.side && castle.site.green == to => {
                Some(usual_worth(Kind::Knight))
            }
            (side, army) if side == man.side && castle.site.green == to && !battle.is_free(to) => {
                Some(stakes(battle, side, army))
            }
            _ => None,
        });
        let safety =
            self.judge.risk(battle, man, from, from) - self.judge.risk(battle, man, from, to);
        worth(to) + prize.sum::<i32>() + safety + self.merit(battle, act)
    }

    /// How much better the army is placed after the act than before.
    fn merit(&self, battle: &Battle, act: Act) -> i32 {
        match act {
            Act::Move(Move { from, to, .. }) => battle.man(from).map_or(0, |man| {
                self.duties.merit(from, man.kind, to) - self.duties.merit(from, man.kind, from)
            }),
            Act::Shot { .. } => 0,
            Act::Rebuild { bridge, .. } | Act::Force { bridge, .. } => self.need_of(bridge),
        }
    }

    fn need_of(&self, bridge: Spot) -> i32 {
        self.needs.iter().find(|(at, _)| *at == bridge).map_or(0, |&(_, need)| need)
    }

    fn make(&mut self, draft: &mut Draft, act: Act) {
        draft.merit += self.merit(&draft.battle, act);
        draft.battle.act(act);
        draft.acts.push(act);
        draft.score = self.judge.judge(&draft.battle);
    }
}

/// Each capture that only one unspent man of the same side stands in the way of, with his cell.
fn blocked_captures(battle: &Battle) -> Vec<(Move, Spot)> {
    let lines = battle
        .ready_men()
        .filter(|(_, man)| man.kind != Kind::Archer)
        .flat_map(|post| Way::ALL.map(|way| (post, way)));
    let blocked = lines.filter_map(|((from, man), way)| {
        let mut taken =
            battle.terrain.line(from, way, man.kind).filter(|&spot| !battle.is_free(spot));
        let (blocker, to) =
            (taken.next().filter(|&spot| battle.ready_man(spot).is_some())?, taken.next()?);
        battle
            .man(to)
            .filter(|victim| victim.side != man.side)
            .map(|_| (Move::new(from, to), blocker))
    });
    blocked.collect()
}
