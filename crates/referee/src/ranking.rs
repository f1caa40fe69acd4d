//! The result: what the rules say, with teams and with the order in which seats left the game.

use std::cmp::Reverse;

use strata_variant::{Outcome, Seat, Seats};

use crate::Referee;
use crate::referee::Ending;

pub(crate) const OUT_OF_TIME: &str = "out of time";

impl Referee {
    /// How the game ended, if it has.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let undecided = |reason| Some(self.rank(&Outcome::new(None, reason)));
        let left = |seats: Seats| {
            undecided(if (seats - self.out_of_time()).is_empty() {
                OUT_OF_TIME
            } else {
                "resignation"
            })
        };
        match (&self.ending, self.standing.status.outcome()) {
            (Some(Ending::Recorded(outcome)), _) => Some(outcome.clone()),
            (Some(Ending::Agreed), _) => undecided("agreement"),
            (Some(Ending::AllFlagged), _) => undecided(OUT_OF_TIME),
            (Some(Ending::Resigned(seat)), _) => left((*seat).into()),
            (None, Some(outcome)) => Some(self.rank(outcome)),
            // The rules may not know that the last rivals have resigned.
            (None, None) if !self.resigned().is_empty() && !self.is_contested(self.playing()) => {
                left(self.resigned())
            }
            (None, None) => None,
        }
    }

    /// Of two seats that `outcome` does not rank, the one that lasted longer is ahead. A seat that resigned
    /// is behind all that outlasted it, and has no share in its team's place.
    fn rank(&self, outcome: &Outcome) -> Outcome {
        let (seating, resigned) = (self.seating(), self.resigned());
        let lasted: Vec<usize> = seating.seats().map(|seat| self.lasted(seat)).collect();
        let as_team = |seat| {
            let members = (seating.allies(seat) - resigned).iter();
            members.map(|ally| (outcome.place(ally), Reverse(lasted[ally]))).min()
        };
        seating.rank(outcome, |seat| {
            if !resigned.contains(seat) {
                return as_team(seat);
            }
            let others = (seating.all() - resigned).iter().filter_map(as_team);
            let outlasting = others.filter(|(_, Reverse(time))| *time > lasted[seat]);
            Some((outlasting.map(|(place, _)| place).max().unwrap_or(1), Reverse(lasted[seat])))
        })
    }

    /// How many actions there had been when `seat` left the game.
    fn lasted(&self, seat: Seat) -> usize {
        if self.playing().contains(seat) {
            return usize::MAX;
        }
        let history = self.history();
        let resigned = history.iter().position(|made| made.seat == seat && made.is_resignation());
        let knocked_out = || history.iter().position(|made| made.out.contains(seat));
        let is_out = self.standing.out.contains(seat);
        let left = resigned.map(|index| index + 1).or_else(|| knocked_out().filter(|_| is_out));
        left.unwrap_or(history.len() + usize::from(!is_out))
    }
}
