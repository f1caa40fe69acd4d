//! FY-11 to FY-13: how a game ends.

use strata_sdk::{BySide, Status, TwoSides};

use super::movegen::{Engine, Survey};
use super::position::{Move, Position, Side};
use super::{Rules, Stalemate};

pub(crate) const GOAL: &str = "goal reached";
pub(crate) const CHECKMATE: &str = "checkmate";
pub(crate) const NO_MOVE: &str = "no move left";
pub(crate) const STALEMATE: &str = "stalemate";
pub(crate) const BARE: &str = "only royal pieces";
pub(crate) const QUIET: &str = "no progress";
const REPETITION: &str = "threefold repetition";

/// A position, with the earlier ones that it could repeat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub(crate) position: Position,
    pub(crate) status: Status,
    pub(crate) in_check: bool,
    key: u64,
    /// The keys since the last capture, oldest first.
    pub(crate) earlier: Vec<u64>,
    /// By kind, how many moves each side has made with it and how many it has taken.
    pub(crate) deeds: BySide<Side, Vec<[u32; 2]>>,
}

impl State {
    pub(crate) fn new(rules: &Rules, engine: &Engine, position: &Position) -> Self {
        let (position, survey) = engine.settle(position, None);
        Self {
            status: status(rules, &position, survey, &[]),
            position,
            in_check: survey.in_check,
            key: survey.key,
            earlier: Vec::new(),
            deeds: BySide::new(|_| vec![[0; 2]; rules.kinds.len()]),
        }
    }

    /// Makes a legal move.
    pub(crate) fn play(&mut self, rules: &Rules, engine: &Engine, chosen: Move) {
        let victim = self.position.victim(chosen).and_then(|cell| self.position.cells[cell]);
        let deeds = &mut self.deeds[self.position.turn];
        deeds[usize::from(chosen.kind)][0] += 1;
        if let Some(victim) = victim {
            deeds[usize::from(victim.kind)][1] += 1;
        }
        // A piece that promotes may be able to go back, so its move alone rules out no repetition.
        self.earlier.push(self.key);
        if victim.is_some() {
            self.earlier.clear();
        }
        let (position, survey) = engine.settle(&self.position, Some(chosen));
        self.status = status(rules, &position, survey, &self.earlier);
        (self.position, self.in_check, self.key) = (position, survey.in_check, survey.key);
    }

    /// Why the game has ended, if it has.
    pub(crate) fn reason(&self) -> Option<&str> {
        self.status.outcome().map(|outcome| outcome.reason.as_ref())
    }
}

fn status(rules: &Rules, position: &Position, survey: Survey, earlier: &[u64]) -> Status {
    let (us, them) = (position.turn.seat(), position.turn.enemy().seat());
    let is_bare = || {
        let mut kinds = position.all_pieces().map(|(_, piece)| rules.kind(piece.kind));
        kinds.all(|kind| kind.royal && kind.goal.is_empty())
    };
    // The wins come first, so one on the last quiet ply stands.
    if survey.has_lost_the_race {
        Status::won(them, GOAL)
    } else if !survey.can_move {
        match rules.stalemate {
            _ if survey.in_check => Status::won(them, CHECKMATE),
            _ if rules.royal(position, position.turn).is_none() => Status::won(them, NO_MOVE),
            Stalemate::Draw => Status::drawn(STALEMATE),
            Stalemate::Loss => Status::won(them, STALEMATE),
            Stalemate::Win => Status::won(us, STALEMATE),
        }
    } else if is_bare() {
        Status::drawn(BARE)
    } else if earlier.iter().filter(|&&key| key == survey.key).count() >= 2 {
        Status::drawn(REPETITION)
    } else if position.quiet_plies >= rules.quiet_plies {
        Status::drawn(QUIET)
    } else {
        Status::to_act(us)
    }
}
