//! The sets of options that a variant is checked under.

use serde_json::Value;
use strata_catalog::{Entry, Origin};
use strata_registry::{Error, OptionKind};
use strata_variant::OptionValues;

use crate::failure::{Fault, same};

/// The seats that the game declares are those that it has under its default options.
pub(crate) fn check_seats(entry: &Entry) -> Result<(), Fault> {
    let seating = entry.variant.seating(&OptionValues::new())?;
    let claim = "`Game::info` and `Game::seating` name other seats under the default options";
    same("seats", claim, &&entry.description().info.seats[..], &seating.names())
}

/// `entry` itself, and then with one option changed: to each end of a range, and to each choice.
pub(crate) fn of(entry: &Entry) -> Vec<(Option<String>, Entry)> {
    let mut settings = vec![(None, entry.clone())];
    // Any other file of rules is another variant.
    let rules = entry.description().info.rules_option.as_ref();
    let is_own = |name: &String| {
        entry.options.iter().any(|it| it.0 == *name && it.1.origin != Origin::Default)
    };
    for option in
        entry.description().options.iter().filter(|it| rules != Some(&it.name) || !is_own(&it.name))
    {
        let ends: Vec<Value> = match &option.kind {
            OptionKind::Switch => vec![false.into(), true.into()],
            OptionKind::Integer { min, max } => {
                min.iter().chain(max).map(|&end| end.into()).collect()
            }
            OptionKind::Number { min, max } => {
                min.iter().chain(max).map(|&end| end.into()).collect()
            }
            OptionKind::Choice { values } | OptionKind::File { values } => {
                values.iter().map(|name| name.as_str().into()).collect()
            }
            _ => Vec::new(),
        };
        for value in ends {
            let mut changed = entry.clone();
            let is_new = changed.set(&option.name, &value, &Origin::Request).is_ok()
                && changed.values() != entry.values();
            // A game may refuse one option's value in the light of the others.
            if is_new
                && !matches!(changed.variant.resolve(&changed.values()), Err(Error::Option(_)))
            {
                settings.push((Some(format!("{}={value}", option.name)), changed));
            }
        }
    }
    settings
}
