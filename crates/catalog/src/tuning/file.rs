//! The file that `strata tune` writes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strata_document::{Document, FileError};
use strata_registry::{Description, Search, Tuning};
use strata_variant::{OptionValues, names};
use toml::Spanned;

const FORMAT: u32 = 1;
/// No weight is further from 0.
const LARGEST: f64 = 1e6;

/// The game that a tuning is for. Options are no part of that, so that a comparison of them has one player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Subject {
    pub(crate) variant: String,
    /// For a game that reads files of rules, the hash of that file's rules.
    pub(crate) rules: Option<String>,
}

impl Subject {
    pub(crate) fn of(description: &Description, options: &OptionValues) -> Self {
        let hash = |name: &String| {
            let spec = description.option(name).ok()?;
            let value = options.get(&spec.name).unwrap_or(&spec.default);
            let text = spec.stock_text(value).map(String::as_str).or(value.as_str())?;
            // Comments, layout and words for people change no rule.
            let mut table: toml::Table = text.parse().ok()?;
            table.retain(|key, _| {
                !["title", "summary", "credits"].contains(&key.to_lowercase().as_str())
            });
            Some(short_hash(&table.to_string()))
        };
        Self {
            variant: description.info.id.clone(),
            rules: description.info.rules_option.as_ref().and_then(hash),
        }
    }
}

pub(super) fn short_hash(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..4])
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    format: Spanned<u32>,
    variant: Spanned<String>,
    rules: Option<String>,
    search: Option<Search>,
    #[serde(default)]
    weights: BTreeMap<String, Spanned<f64>>,
}

pub(super) fn read(document: &Document) -> Result<(Subject, Tuning), FileError> {
    let Written { format, variant, rules, search, weights } =
        toml::from_str(document.text()).map_err(|error| document.toml_error(&error))?;
    if *format.get_ref() != FORMAT {
        return Err(document
            .error(format.span().start, format!("this Strata reads tunings of format {FORMAT}")));
    }
    // An id that no game has is no fault, as its plugin may not be loaded.
    let (place, variant) =
        (variant.span().start, variant.get_ref().trim().to_lowercase().replace('_', "-"));
    if !names::is_id(&variant) {
        return Err(document.error(place, "`variant` is a game's id, such as \"gold-rush\""));
    }
    let weight = |(name, weight): (String, Spanned<f64>)| match *weight.get_ref() {
        value if value.abs() <= LARGEST => Ok((name, value as f32)),
        _ => Err(document.error(
            weight.span().start,
            format!("a weight is a number from -{LARGEST} to {LARGEST}"),
        )),
    };
    let weights = weights.into_iter().map(weight).collect::<Result<_, _>>()?;
    Ok((Subject { variant, rules }, Tuning { search, weights }))
}

/// The file, under the lines of `comment`.
pub(super) fn write(Subject { variant, rules }: Subject, tuning: &Tuning, comment: &str) -> String {
    // By way of its text, a weight keeps the digits that it was rounded to.
    let short = |weight: f32| Spanned::new(0..0, weight.to_string().parse().unwrap_or_default());
    let weights =
        tuning.weights.iter().map(|(name, weight)| (name.to_owned(), short(weight))).collect();
    let written = Written {
        format: Spanned::new(0..0, FORMAT),
        variant: Spanned::new(0..0, variant),
        rules,
        search: tuning.search,
        weights,
    };
    let line = |line: &str| {
        format!("# {}", line.replace(char::is_control, " ")).trim_end().to_owned() + "\n"
    };
    comment.lines().map(line).collect::<String>() + &toml::to_string(&written).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_read_in_any_case_and_what_is_none_is_refused() {
        let variant = |id| {
            let document = Document::new("mine.toml", &format!("format = 1\nvariant = \"{id}\""));
            read(&document).map(|(subject, _)| subject.variant).map_err(|error| error.to_string())
        };
        assert_eq!(variant("Gold_Rush").unwrap(), "gold-rush");
        assert!(variant("gold rush.").unwrap_err().contains("mine.toml:2:11"));
    }
}
