//! FE-42: what a seat must leave alone in a deployment that it shares with its team.

use std::fmt::Display;

use strata_sdk::Refusal;

use super::Terms;
use crate::action::Change;
use crate::armies::Armies;
use crate::lineup::{Lineup, Post};
use crate::men::Army;
use crate::site::Site;

impl Terms<'_> {
    /// Whether the seat may change `army`. The refusal is about `what`, which is of that army.
    pub(crate) fn check_own(self, army: Army, what: impl Display) -> Result<(), Refusal> {
        let holder = |army| self.teams.holder(self.side, army);
        let cause = match holder(army) {
            _ if self.armies.contains(army) => return Ok(()),
            seat if seat == holder(self.armies.first()) => "confirmed, and final".to_owned(),
            seat => format!("{}'s", self.teams.name(seat)),
        };
        Err(Refusal::by_rule("FE-42", format!("{what} is {cause}")))
    }

    pub(crate) fn check_own_army(self, army: Army) -> Result<(), Refusal> {
        self.check_own(army, format_args!("the {army} army"))
    }

    pub(crate) fn check_own_man(self, Post { at, kind, army }: Post) -> Result<(), Refusal> {
        self.check_own(army, format_args!("the {kind} on {at}"))
    }

    /// Whether `change` sets up the other armies too, as [`Camp::offer`](super::Camp::offer) does when
    /// they leave no room.
    pub(crate) fn starts_afresh(self, change: &Change) -> bool {
        matches!(change, Change::Replace(lineup) if !(lineup.armies() - self.armies).is_empty())
    }

    /// [`Terms::check_harmless`] for putting one castle on `site`.
    pub(crate) fn check_building(
        self,
        lineup: &Lineup,
        army: Army,
        site: Site,
    ) -> Result<(), Refusal> {
        if self.armies == Armies::ALL {
            return Ok(());
        }
        let mut after = lineup.clone();
        after.build(army, site);
        self.check_harmless(lineup, &after)
    }

    /// Whether the other armies keep their footing and stay within the enemy's reach, when the seat's
    /// castles change from those of `before` to those of `after`. So what is confirmed stays sound.
    pub(crate) fn check_harmless(self, before: &Lineup, after: &Lineup) -> Result<(), Refusal> {
        let others = Self { armies: !self.armies, ..self };
        let theirs = before.of(others.armies);
        if theirs.is_empty() || before.castles().eq(after.castles()) {
            return Ok(());
        }
        let name = |army| self.teams.name(self.teams.holder(self.side, army));
        for Post { at, kind, army } in theirs.posts() {
            if self.check_footing(after, kind, at).is_err() {
                let cause = format!("that would take {}'s {kind} off {at}", name(army));
                return Err(Refusal::by_rule("FE-42", cause));
            }
        }
        let is_new = |stranded: &_| !others.out_of_reach(before).contains(stranded);
        others.out_of_reach(after).into_iter().find(is_new).map_or(Ok(()), |stranded| {
            let cause = format!("that would shut {} in: {}", name(stranded.army), stranded.cause);
            Err(Refusal::by_rule("FE-42", cause))
        })
    }
}
