//! The seats of one game, and their teams.

use serde::{Deserialize, Serialize};

use crate::{Outcome, Seat, Seats, names};

/// The seats under one set of options: their names, and which of them win together.
///
/// ```
/// use strata_variant::{Seat, Seating};
///
/// let [north, east, south, west] = [0, 1, 2, 3].map(Seat::new);
/// let seating = Seating::new(["north", "east", "south", "west"])
///     .team("poles", [north, south])
///     .team("flanks", [east, west]);
/// assert!(seating.allies(north).contains(south));
/// assert_eq!(seating.sides(seating.all()), 2);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    names: Vec<String>,
    #[serde(default)]
    teams: Vec<Team>,
    #[serde(default)]
    shares_sight: bool,
}

/// Seats that share a result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Team {
    /// Spelled like an id.
    pub name: String,
    /// Its members.
    pub seats: Seats,
}

impl Seating {
    /// Seats that each play for themselves. A name is spelled like an id.
    pub fn new(names: impl IntoIterator<Item = impl ToString>) -> Self {
        let names = names.into_iter().map(|name| name.to_string()).collect();
        Self { names, teams: Vec::new(), shares_sight: false }
    }

    /// Adds a team. Each of its seats gets the best place that any of them has in the result.
    pub fn team(mut self, name: &str, seats: impl IntoIterator<Item = Seat>) -> Self {
        self.teams.push(Team { name: name.to_owned(), seats: seats.into_iter().collect() });
        self
    }

    /// Declares that the rules hide nothing between the seats of a team. They then pass one screen with
    /// no curtain, and the secrecy check holds the game to it.
    pub fn shared_sight(self) -> Self {
        Self { shares_sight: true, ..self }
    }

    /// The name of each seat.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The name of `seat`, or `"?"` if there is no such seat.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("?", String::as_str)
    }

    /// The seat that `name` means, or what to tell whoever typed it.
    pub fn find(&self, name: &str) -> Result<Seat, String> {
        names::find(name, &self.names).map(Seat::new).ok_or_else(|| {
            format!("the game has no seat `{name}`; {}", names::suggest(name, &self.names))
        })
    }

    /// How many seats there are.
    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.count()).map(Seat::new)
    }

    /// Every seat, as a set.
    pub fn all(&self) -> Seats {
        self.seats().collect()
    }

    /// The team of `seat`, if it is in one.
    pub fn team_of(&self, seat: Seat) -> Option<&Team> {
        self.teams.iter().find(|team| team.seats.contains(seat))
    }

    /// `seat` and the rest of its team.
    pub fn allies(&self, seat: Seat) -> Seats {
        self.team_of(seat).map_or(seat.into(), |team| team.seats)
    }

    /// `seat`, and those of its team if they have [shared sight](Seating::shared_sight).
    pub fn sees_with(&self, seat: Seat) -> Seats {
        if self.shares_sight { self.allies(seat) } else { seat.into() }
    }

    /// How many sides `seats` belong to. A side is a team, or a seat that is in none.
    pub fn sides(&self, seats: Seats) -> usize {
        seats.iter().filter(|&seat| (self.allies(seat) & seats).first() == Some(seat)).count()
    }

    /// `outcome` with each seat in the best place of its team.
    pub fn share(&self, outcome: &Outcome) -> Outcome {
        let place = |seat| self.allies(seat).iter().map(|ally| outcome.place(ally)).min();
        self.rank(outcome, place)
    }

    /// `outcome` with the seats ranked by `key`, the least first. A side that is first alone has won, but
    /// where there is only one side, `outcome` says whether it has.
    #[doc(hidden)]
    pub fn rank<K: Ord>(&self, outcome: &Outcome, key: impl Fn(Seat) -> K) -> Outcome {
        let ranking = Seats::grouped(self.seats().map(key));
        let first = ranking.first().copied().unwrap_or_default();
        let has_rivals = self.sides(self.all()) > 1;
        let has_won = self.sides(first) == 1 && (has_rivals || outcome.winner.is_some());
        let plain = Outcome::new(first.first().filter(|_| has_won), outcome.reason.clone());
        if plain.places(self.all()) == ranking { plain } else { Outcome { ranking, ..plain } }
    }

    /// The seats of each side, in the order of their first seats.
    pub fn each_side(&self) -> impl Iterator<Item = Seats> {
        self.seats()
            .filter_map(|seat| Some(self.allies(seat)).filter(|side| side.first() == Some(seat)))
    }

    /// What `outcome` is worth to each seat: the share of the other sides that its side is ahead of, where
    /// a tie is half. With no other side, a win is 1 and anything else 0.
    pub fn scores(&self, outcome: &Outcome) -> Vec<f32> {
        let place = |seat| self.allies(seat).iter().map(|ally| outcome.place(ally)).min();
        let places: Vec<_> = self.each_side().filter_map(Seats::first).map(place).collect();
        let score = |seat| {
            let own = place(seat);
            let halves: usize =
                places.iter().map(|other| (other.cmp(&own) as i8 + 1) as usize).sum();
            match places.len() {
                1 => f32::from(outcome.winner.is_some()),
                sides => (halves - 1) as f32 / (2 * (sides - 1)) as f32,
            }
        };
        self.seats().map(score).collect()
    }

    /// Says what keeps the front ends from telling the seats and teams apart.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), String> {
        if !(1..=Seat::LIMIT).contains(&self.count()) {
            return Err(format!("a game has 1 to {} seats", Seat::LIMIT));
        }
        let teams: Vec<String> = self.teams.iter().map(|team| team.name.clone()).collect();
        for (what, names) in [("seats", &self.names), ("teams", &teams)] {
            for (index, name) in names.iter().enumerate() {
                if !names::is_id(name) {
                    return Err(format!("`{name}` is not lower-case words joined by hyphens"));
                } else if names[..index].contains(name) {
                    return Err(format!("two {what} are called `{name}`"));
                }
            }
        }
        let mut free = self.all();
        for Team { name, seats } in &self.teams {
            if seats.is_empty() || !(*seats - free).is_empty() {
                return Err(format!(
                    "the team `{name}` needs seats that exist and are in no other"
                ));
            }
            free = free - *seats;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs() -> Seating {
        let team = |first| [first, first + 2].map(Seat::new);
        Seating::new(["a", "b", "c", "d"]).team("odd", team(0)).team("even", team(1))
    }

    #[test]
    fn a_team_shares_a_win_whichever_way_it_is_stated() {
        let (won, ranked) =
            (Outcome::new(Some(Seat::new(3)), "so"), Outcome::ranked([1, 5, 2, 5], "so"));
        assert_eq!(ranked.winner, None);
        for outcome in [won, ranked] {
            let shared = pairs().share(&outcome);
            assert_eq!(shared.winners(), pairs().allies(Seat::SECOND));
            assert_eq!(pairs().scores(&outcome), [0.0, 1.0, 0.0, 1.0]);
        }
    }

    #[test]
    fn a_place_is_worth_the_sides_behind_it() {
        let three = Seating::new(["a", "b", "c"]);
        assert_eq!(three.scores(&Outcome::ranked([2, 9, 4], "so")), [0.0, 1.0, 0.5]);
        assert_eq!(three.scores(&Outcome::ranked([9, 9, 4], "so")), [0.75, 0.75, 0.0]);
        assert_eq!(three.scores(&Outcome::new(None, "so")), [0.5; 3]);
        let alone = Seating::new(["a"]);
        assert_eq!(alone.scores(&Outcome::new(None, "so")), [0.0]);
        assert_eq!(alone.share(&Outcome::new(None, "so")).winner, None);
    }

    #[test]
    fn seats_and_teams_that_cannot_be_told_apart_are_refused() {
        assert_eq!(pairs().check(), Ok(()));
        for (seating, cause) in [
            (Seating::new([""; 0]), "1 to 32 seats"),
            (Seating::new(["a", "a"]), "two seats are called `a`"),
            (Seating::new(["Red"]), "`Red` is not lower-case"),
            (pairs().team("more", [Seat::FIRST]), "the team `more`"),
            (Seating::new(["a"]).team("far", [Seat::SECOND]), "the team `far`"),
        ] {
            assert!(seating.check().unwrap_err().contains(cause), "{cause}");
        }
    }
}
