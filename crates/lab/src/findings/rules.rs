//! Rules that never matter: actions that nobody chooses, endings that never come, counters that stay at zero.

use std::collections::BTreeMap;

use strata_variant::rulebook::{Example, Expectation, quantity};

use super::{NEVER, Review, listed};

const TOPIC: &str = "rules that never matter";

impl Review<'_> {
    pub(super) fn unused_actions(&mut self) {
        let census = &self.tally.census;
        // An unlisted action, such as a whole route, may do the work of listed ones.
        if census.with_unlisted > 0 {
            return;
        }
        let offers = (census.offers.iter()).filter_map(|(word, offer)| {
            Some(((word, &offer.label), census.chosen(word)?, offer.games))
        });
        let unused = self.rare(offers.collect(), NEVER, TOPIC);
        let Some(least) = unused.iter().map(|&(_, _, games)| games).min() else { return };
        let (words, labels): (_, Vec<_>) = unused
            .into_iter()
            .map(|((word, label), ..)| (word.clone(), format!("`{label}`")))
            .unzip();
        let claim = format!("the players never choose {}", listed(&labels, "or"));
        let subject = if labels.len() == 1 { "It" } else { "Each" };
        let evidence =
            format!("{subject} was on offer in at least {}.", self.watched(least, census.games));
        self.report("unused-action", words, &claim, evidence);
    }

    pub(super) fn unseen_endings(&mut self) {
        let tally = self.tally;
        let games = tally.games - tally.cut_off;
        let all = self.book_endings().into_iter().map(|(reason, rule)| {
            let seen = tally.reasons.get(&reason).copied().unwrap_or_default();
            ((reason, rule), seen, games)
        });
        let unseen = self.rare(all.collect(), NEVER, TOPIC).into_iter();
        let (reasons, rules): (Vec<_>, Vec<_>) = unseen.map(|(ending, ..)| ending).unzip();
        if reasons.is_empty() {
            return;
        }
        let named = reasons.iter().zip(rules).map(|(reason, rule)| format!("`{reason}` ({rule})"));
        let evidence = format!(
            "None of {} ended by {}.",
            quantity(games, "finished game"),
            listed(&named.collect::<Vec<_>>(), "or")
        );
        let claim = match reasons.len() {
            1 => "an ending in the rulebook never comes up".to_owned(),
            count => format!("{count} endings in the rulebook never come up"),
        };
        self.report("unseen-ending", reasons, &claim, evidence);
    }

    pub(super) fn zero_counters(&mut self) {
        let tally = self.tally;
        let all = tally.counters.iter().map(|(name, counter)| (name, counter.games, tally.games));
        let zero = self.rare(all.collect(), NEVER, TOPIC).into_iter();
        let names: Vec<String> = zero.map(|(name, ..)| name.clone()).collect();
        let claim = match names.len() {
            0 => return,
            1 => "a thing that the variant counts never happens".to_owned(),
            count => format!("{count} things that the variant counts never happen"),
        };
        let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
        let evidence =
            format!("{} stayed at zero in all {} games.", listed(&quoted, "and"), tally.games);
        self.report("zero-counter", names, &claim, evidence);
    }

    /// Whether the options that `example` needs are in force.
    fn applies(&self, example: &Example) -> bool {
        let values = self.arm.entry.values();
        example.pinned.iter().all(|(name, pinned)| {
            values.get(name) == Some(pinned) || self.option(name).as_ref() == Some(pinned)
        })
    }

    /// Each reason that an example ends a game for under these options, with the id of its rule.
    fn book_endings(&self) -> BTreeMap<String, String> {
        let mut endings = BTreeMap::new();
        for rule in self.rulebook.rules() {
            for expected in
                rule.examples.iter().filter(|it| self.applies(it)).flat_map(|it| &it.expectations)
            {
                if let Expectation::Outcome(Some(outcome)) = expected {
                    endings.entry(outcome.reason.to_string()).or_insert_with(|| rule.id.clone());
                }
            }
        }
        endings
    }
}
