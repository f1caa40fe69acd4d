//! The computer player. It has its side's view and nothing else, and plays by the same orders as a person.
//!
//! Each morning it takes stock of the islands, sets its cities to work, and then goes through its pieces:
//! ships first, so that passengers and aircraft know where they will be.

mod aircraft;
mod airlift;
mod allowance;
mod bombers;
mod convoys;
mod engineers;
mod ferries;
mod mistakes;
mod needs;
mod planner;
mod production;
mod prospects;
mod skill;
mod strikes;
mod survey;
mod timetable;
mod troops;
mod warships;

use std::ops::Bound::{Excluded, Unbounded};

use strata_sdk::{Dice, Instant, Level, Player, Seat, Topology};

use self::allowance::Allowance;
use self::planner::{Memory, Planner};
use self::skill::Skill;
use self::survey::Survey;
use crate::action::Deed;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind};
use crate::piece::{Id, Piece};
use crate::rules::Rules;
use crate::{Action, Alexander, View};

/// No piece is given more orders in one go, so that the day ends whatever happens.
const MOST_ORDERS: u8 = 12;

pub(crate) struct Computer {
    skill: Skill,
    memory: Memory,
    today: Option<Today>,
}

/// What is left of a day's work.
struct Today {
    day: u16,
    survey: Survey,
    /// The next is last, with the orders that it has had.
    pieces: Vec<(Id, u8)>,
    /// How many of those there were at the last survey.
    surveyed: usize,
    /// The last of the cities that have been thought about.
    reviewed: Option<Spot>,
    allowance: Allowance,
}

impl Computer {
    pub(crate) fn new(level: Level) -> Self {
        Self { skill: Skill::of(level), memory: Memory::default(), today: None }
    }

    fn decide(&mut self, rules: Rules<'_>, dice: &mut Dice) -> Deed {
        let view = rules.view;
        if self.today.as_ref().is_none_or(|today| today.day != view.day) {
            if rules.check(Deed::Proceed).is_ok() {
                return Deed::Proceed;
            }
            self.memory.refresh(rules);
            let survey = Survey::of(rules, self.skill);
            let pieces = agenda(rules, self.skill, &self.memory);
            let (day, surveyed, allowance) = (view.day, pieces.len(), Allowance::default());
            self.today = Some(Today { day, survey, pieces, surveyed, reviewed: None, allowance });
        }
        let Some(Today { survey, pieces, surveyed, reviewed, allowance, .. }) = &mut self.today
        else {
            return Deed::End;
        };
        let is_affordable = allowance.is_ample() || *surveyed - pieces.len() > rules.forces.count();
        if survey.is_stale(view) && is_affordable {
            let meetings = std::mem::take(&mut survey.timetable.meetings);
            (*survey, *surveyed) = (Survey::of(rules, self.skill), pieces.len());
            survey.timetable.meetings = meetings;
            allowance.spend(2 * view.size().count());
        }
        let (memory, skill) = (&mut self.memory, self.skill);
        let mut planner = Planner { rules, view, survey, memory, allowance, skill, dice };
        while let Some((id, orders)) = pieces.last_mut() {
            *orders += 1;
            let piece = rules.forces.get(*id).filter(|_| *orders <= MOST_ORDERS);
            match piece.and_then(|piece| planner.command(piece)) {
                Some(deed) if rules.check(deed).is_ok() => return deed,
                _ => drop(pieces.pop()),
            }
        }
        for (&at, &city) in view.cities.range((reviewed.map_or(Unbounded, Excluded), Unbounded)) {
            if city.done == 0 {
                *reviewed = Some(at);
                if let Some(deed) = planner.review(at).filter(|&deed| rules.check(deed).is_ok()) {
                    return deed;
                }
            }
        }
        Deed::End
    }
}

/// Transports come up twice: again after the troops have boarded, and their passengers after that.
/// An expert's fighters also come first, to find targets for the rest.
fn agenda(rules: Rules<'_>, skill: Skill, memory: &Memory) -> Vec<(Id, u8)> {
    let rank = |piece: &Piece| match (piece.kind, piece.kind.domain()) {
        (_, Domain::Store) => &[][..],
        (Kind::Fighter, _) if skill.is_expert => &[0, 9],
        (Kind::Transport, _) => &[2, 6],
        (_, Domain::Sea) => &[1],
        (Kind::Bomber | Kind::Tanker, _) => &[3],
        (Kind::Artillery | Kind::Spy | Kind::Infantry | Kind::Ranger, _) => &[4, 7],
        (_, Domain::Land) => &[5, 8],
        (_, Domain::Air) => &[9],
    };
    let turns =
        rules.forces.iter().flat_map(|piece| rank(piece).iter().map(|&rank: &u8| (rank, piece.id)));
    let mut turns: Vec<(u8, Id)> = turns.collect();
    turns.sort_unstable_by_key(|&(rank, id)| {
        (rank, memory.pickups.get(&id).map(|pickup| pickup.time), id)
    });
    turns.into_iter().rev().map(|(_, id)| (id, 0)).collect()
}

impl Player<Alexander> for Computer {
    fn choose(
        &mut self,
        game: &Alexander,
        view: &View,
        _: Seat,
        dice: &mut Dice,
        _: Option<Instant>,
    ) -> Option<Action> {
        let deed = self.decide(Rules::new(game, view), dice);
        if deed == Deed::End {
            self.today = None;
        }
        Some(Action(deed))
    }
}
