//! The rulebook: every rule has an example that passes, and every refusal cites a rule that shows one.

use std::collections::BTreeMap;

use strata_catalog::Entry;
use strata_rulebook::Book;
use strata_variant::Refusal;

use crate::Summary;
use crate::failure::Fault;

const CHECK: &str = "rulebook";

/// The id of each rule, and whether it has an example that it refuses.
pub(crate) struct Citations(BTreeMap<String, bool>);

impl Citations {
    /// Runs every example of the rulebook.
    pub(crate) fn of(entry: &Entry, summary: &mut Summary) -> Result<Self, Fault> {
        let book =
            Book::new(entry.variant.as_ref(), &entry.id, &entry.title.value, &entry.values());
        let book = book.map_err(|error| Fault::new(CHECK, error.to_string()))?;
        let gaps = book.gaps();
        if !gaps.without_example.is_empty() {
            return Err(Fault::new(CHECK, gaps.lines().join("\n")));
        }
        summary.gaps.get_or_insert_with(|| gaps.lines());
        let mut rules = BTreeMap::new();
        for rule in book.rulebook().rules() {
            summary.examples += rule.examples.len();
            rules.insert(rule.id.clone(), rule.examples.iter().any(|example| example.refused));
        }
        if rules.is_empty() {
            return Err(Fault::new(CHECK, "it has no rules; write `Game::rulebook`"));
        }
        Ok(Self(rules))
    }

    pub(crate) fn check(&self, text: &str, refusal: &Refusal) -> Result<(), Fault> {
        let Some(rule) = &refusal.rule else { return Ok(()) };
        let lack = match self.0.get(rule) {
            Some(true) => return Ok(()),
            Some(false) => "has no example that is `refused()`",
            None => "is not in the rulebook",
        };
        Err(Fault::new(CHECK, format!("`{text}` gets \"{refusal}\", but {rule} {lack}")))
    }
}
