//! A rulebook whose examples have all been run.

use std::collections::BTreeSet;

use strata_registry::{Description, Variant};
use strata_variant::rulebook::{Example, Rule};
use strata_variant::{OptionValues, Rulebook, Seating};

use crate::example::{self, Shown};
use strata_diagram::Diagram;

/// Why a rulebook could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The variant failed, or refused the options.
    #[error(transparent)]
    Variant(#[from] strata_registry::Error),
    /// The rule with this id is wrong, or disagrees with the game.
    #[error("rule {0}: {1}")]
    Rule(String, String),
}

/// What a rulebook's examples leave untested.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gaps {
    /// The ids of the rules that have no example.
    pub without_example: Vec<String>,
    /// The ids of the rules whose examples only make legal actions, and expect nothing of them.
    pub expecting_nothing: Vec<String>,
    /// The kinds of piece that are on no cell that an example's action or expectation names.
    pub pieces: Vec<String>,
}

impl Gaps {
    /// A line for each kind of gap that there is.
    pub fn lines(&self) -> Vec<String> {
        let kinds = [
            ("rules with no example", &self.without_example),
            ("rules whose examples expect nothing", &self.expecting_nothing),
            ("pieces that no example's action or expectation points at", &self.pieces),
        ];
        let found = kinds.into_iter().filter(|(_, names)| !names.is_empty());
        found.map(|(kind, names)| format!("{kind}: {}", names.join(", "))).collect()
    }
}

/// A variant's rulebook under one set of options, with every example run and drawn.
pub struct Book {
    pub(crate) id: String,
    /// What stands for it in a command.
    pub(crate) typed: String,
    pub(crate) title: String,
    pub(crate) description: Description,
    pub(crate) options: OptionValues,
    pub(crate) seating: Seating,
    pub(crate) is_plugin: bool,
    pub(crate) rulebook: Rulebook,
    pub(crate) opening: Diagram,
    /// For each rule, what came of each of its examples.
    pub(crate) shown: Vec<Vec<Shown>>,
}

impl Book {
    /// The rulebook of `variant` as it is offered under `id` and `title`, which may be a preset's.
    /// Fails if any example does not go as it says.
    pub fn new(
        variant: &dyn Variant,
        id: &str,
        title: &str,
        options: &OptionValues,
    ) -> Result<Self, Error> {
        let options = variant.resolve(options)?;
        let rulebook = variant.rulebook(&options)?;
        let opening = variant.picture(&options)?;

        let mut ids = BTreeSet::new();
        let mut shown = Vec::new();
        for rule in rulebook.rules() {
            let fault = |cause: String| Error::Rule(rule.id.clone(), cause);
            // An id goes into file names and links.
            if !strata_variant::names::is_id(&rule.id.to_lowercase()) {
                return Err(fault(
                    "an id is letters, digits and hyphens, with a letter first".to_owned(),
                ));
            }
            if !ids.insert(rule.id.to_lowercase()) {
                return Err(fault("two rules have this id".to_owned()));
            }
            let run = |example| {
                example::run(variant, &options, &rule.id, example)
                    .map_err(|error| fault(format!("example \"{}\": {error}", example.caption)))
            };
            shown.push(rule.examples.iter().map(run).collect::<Result<_, _>>()?);
        }
        Ok(Self {
            id: id.to_owned(),
            typed: typed(variant.description(), id, &options),
            title: title.to_owned(),
            description: variant.description().clone(),
            seating: variant.seating(&options)?,
            is_plugin: variant.is_plugin(),
            options,
            rulebook,
            opening: Diagram::new(opening),
            shown,
        })
    }

    /// Says that commands know it only as the file `name`, and not by its id.
    pub fn of_file(self, name: &str) -> Self {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        Self { typed: if is_plain { name } else { "FILE" }.to_owned(), ..self }
    }

    /// What the examples leave untested, so that the text could be false and nothing fail.
    pub fn gaps(&self) -> Gaps {
        let ids = |lacks: &dyn Fn(&Rule) -> bool| {
            self.rulebook.rules().filter(|rule| lacks(rule)).map(|rule| rule.id.clone()).collect()
        };
        let is_idle = |example: &Example| !example.refused && example.expectations.is_empty();
        let used: BTreeSet<&String> =
            self.shown.iter().flatten().flat_map(|it| &it.pieces).collect();
        let is_used = |name: &str| used.iter().any(|used| used.contains(&name.to_lowercase()));
        let pieces = self.rulebook.pieces.iter().map(|piece| &piece.name);
        Gaps {
            without_example: ids(&|rule| rule.examples.is_empty()),
            expecting_nothing: ids(&|rule| {
                !rule.examples.is_empty() && rule.examples.iter().all(is_idle)
            }),
            pieces: pieces.filter(|name| !is_used(name)).cloned().collect(),
        }
    }

    /// What the variant's author wrote.
    pub fn rulebook(&self) -> &Rulebook {
        &self.rulebook
    }
}

/// What stands for the variant in a command: its id, unless another file of rules has made it another game.
fn typed(description: &Description, id: &str, options: &OptionValues) -> String {
    let info = &description.info;
    let mut changed = description.changed(options).filter(|_| id == info.id);
    match changed.find(|(option, _)| Some(&option.name) == info.rules_option.as_ref()) {
        Some((option, name)) if option.is_stock_name(&name) => {
            name.as_str().unwrap_or(id).to_owned()
        }
        Some(_) => "FILE".to_owned(),
        None => id.to_owned(),
    }
}
