//! How long games last: for ever, to a limit, or hardly at all; and whether they differ.

use strata_variant::rulebook::quantity;

use super::{Review, so_many};
use crate::pace::SHORT_TURNS;
use crate::tally::FEW_GAMES;

const MOST: f64 = 0.5;
const MANY_SHORT_GAMES: f64 = 0.25;
/// An early lead decides the game if it wins more often than this.
const SAFE_LEAD: f64 = 0.85;
/// Games repeat if each comes this many times on average.
const MANY_REPEATS: u64 = 5;

impl Review<'_> {
    /// One game that is cut off is proof enough.
    pub(super) fn endless(&mut self) {
        let tally = self.tally;
        let Some((number, reason)) = &tally.first_cut_off else { return };
        let claim =
            if tally.cut_off == tally.games { "games do not end" } else { "some games do not end" };
        let evidence = format!(
            "The lab cut off {} of {}, and counted a draw for each. The first was game {number} of \
             seed {}, {reason}. Its record may show what a rule should forbid. If games are meant to \
             be so long, raise --max-turns or --max-actions.",
            tally.cut_off,
            quantity(tally.games, "game"),
            self.experiment.seed
        );
        self.report("endless", vec![number.to_string()], claim, evidence);
    }

    pub(super) fn repeats(&mut self) {
        let (different, games) = (self.tally.different.len(), self.tally.games);
        if different < FEW_GAMES && games >= MANY_REPEATS * different.max(2) as u64 {
            let evidence = format!(
                "The {games} games were only {}, so the figures say little about the rules. \
                 A longer --opening varies them.",
                quantity(different, "different one")
            );
            self.report("repeats", Vec::new(), "the players repeat the same games", evidence);
        }
    }

    /// A limit shows as an ending that always comes in the same turn, which no game outlasts.
    pub(super) fn turn_limit(&mut self) {
        let tally = self.tally;
        let Some((turns, _)) = tally.lengths.iter().last() else { return };
        let at_limit: Vec<_> = (tally.endings.iter())
            .filter(|(_, it)| !it.is_cut_off && it.turns == it.games * turns as u64)
            .collect();
        let games: u64 = at_limit.iter().map(|(_, ending)| ending.games).sum();
        // A forced win also comes in one turn, and so does the end of a game that is repeated.
        let is_forced = at_limit.iter().all(|(_, ending)| ending.seat_wins.contains(&games));
        let is_limit = (!is_forced || tally.seats.len() == 1) && tally.different.len() >= FEW_GAMES;
        if games > 0
            && turns as u64 > SHORT_TURNS
            && is_limit
            && self.exceeds((games, tally.games), MOST, "a limit on turns")
        {
            let reasons: Vec<String> =
                at_limit.iter().map(|(reason, _)| (*reason).clone()).collect();
            let rest = if games < tally.games {
                "None lasted longer."
            } else {
                "That is no flaw if the game is meant to have a fixed length."
            };
            let evidence = format!(
                "{}, lasted exactly {turns} turns and ended by {}. {rest}",
                so_many(games, tally.games, "game"),
                strata_variant::names::one_of(&reasons)
            );
            self.report(
                "turn-limit",
                reasons,
                "most games end only when the turns run out",
                evidence,
            );
        }
    }

    pub(super) fn short_games(&mut self) {
        let (short, games) = (self.tally.pace.short, self.tally.pace.contested);
        if short > 0 && self.exceeds((short, games), MANY_SHORT_GAMES, "early decisions") {
            let evidence = format!(
                "{}, had a winner within {SHORT_TURNS} turns{}.",
                so_many(short, games, "game"),
                if self.experiment.opening > 0 { " of the random opening" } else { "" }
            );
            self.report("short-games", Vec::new(), "many games are won very early", evidence);
        }
    }

    pub(super) fn early_lead(&mut self) {
        let pace = &self.tally.pace;
        // A lead that is seldom had, or that wins no more than this, decides little.
        if 2 * pace.led > pace.watched
            && pace.lead_won as f64 > SAFE_LEAD * pace.led as f64
            && self.exceeds((pace.lead_won, pace.led), SAFE_LEAD, "early decisions")
        {
            let evidence = format!(
                "Between equal players, the side that had gained most pieces, or lost fewest, a quarter \
                 of the way through went on to win {}.",
                so_many(pace.lead_won, pace.led, "game")
            );
            self.report(
                "early-lead",
                Vec::new(),
                "games are decided long before they end",
                evidence,
            );
        }
    }
}
