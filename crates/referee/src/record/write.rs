//! Writing a record.

use serde_json::Value;
use strata_catalog::text::{Document, FileError};
use strata_registry::Error;
use strata_variant::Seed;
use toml::Spanned;

use super::{File, RECORD_FORMAT, Reached};
use crate::Referee;
use crate::referee::Ending;

const HEADING: &str =
    "# A Strata game. `strata replay FILE` shows it, and `strata play --resume FILE` goes on.\n";

impl Referee {
    /// The text of the game's record. It holds every seat's secrets, and the seed.
    pub fn record(&self) -> Result<String, Error> {
        self.write(self.terms.seed, self.record_lines(0))
    }

    /// A record that anyone may have while the game goes on: one without the seed. There is none of a
    /// game with secrets, or of one whose actions have rolled dice and so need the seed to replay.
    pub fn public_record(&self) -> Result<Option<String>, Error> {
        let is_public =
            !self.description().secrets && !self.history().iter().any(|made| made.rolled);
        is_public.then(|| self.write(Seed(0), self.record_lines(0))).transpose()
    }

    /// The record without its actions, for a store that keeps those one by one. [`fill_outline`] puts
    /// the two together.
    pub fn outline(&self) -> Result<String, Error> {
        self.write(self.terms.seed, Vec::new())
    }

    /// The record's line for each action after the first `count`.
    pub fn record_lines(&self, count: usize) -> Vec<String> {
        let info = &self.description().info;
        let later = self.history().iter().skip(count);
        later.map(|made| format!("{} {}", info.seat_name(made.seat), made.text)).collect()
    }

    fn write(&self, seed: Seed, lines: Vec<String>) -> Result<String, Error> {
        let (terms, info) = (&self.terms, &self.description().info);
        let text = |text: &str| Spanned::new(0..0, text.to_owned());
        let name = |seat| text(info.seat_name(seat));
        let option = |(name, value): (&String, _)| Some((text(name), to_toml(value)?));
        let status = self.status();
        let file = File {
            format: RECORD_FORMAT,
            variant: text(&info.id),
            rules_version: info.rules_version,
            preset: (terms.id != info.id).then(|| text(&terms.id)),
            title: terms.title.clone(),
            seed,
            start: text(&terms.start),
            actions: lines.into_iter().map(|line| Spanned::new(0..0, line)).collect(),
            options: terms.options.iter().filter_map(option).collect(),
            players: self.occupants().map(|(seat, occupant)| (name(seat), occupant)).collect(),
            earlier: terms.earlier.clone(),
            reached: Reached {
                resigned: match self.ending {
                    Some(Ending::Resigned(seat)) => Some(name(seat)),
                    _ => None,
                },
                agreed: matches!(self.ending, Some(Ending::Agreed)),
                winner: status.outcome().and_then(|outcome| outcome.winner).map(name),
                reason: status.outcome().map(|outcome| text(&outcome.reason)),
                position: text(&self.position()?),
            },
        };
        let body = toml::to_string_pretty(&file);
        Ok(HEADING.to_owned() + &body.map_err(|error| Error::Fault(error.to_string()))?)
    }
}

/// The record that has this [`Referee::outline`] and these [`Referee::record_lines`].
pub fn fill_outline(outline: &Document, lines: Vec<String>) -> Result<String, FileError> {
    let mut file: toml::Table =
        toml::from_str(outline.text()).map_err(|error| outline.toml_error(&error))?;
    file.insert("actions".to_owned(), lines.into());
    let body =
        toml::to_string_pretty(&file).map_err(|error| outline.error(0, error.to_string()))?;
    Ok(HEADING.to_owned() + &body)
}

/// TOML has no null, so what is unset is left out.
fn to_toml(value: &Value) -> Option<toml::Value> {
    match value {
        Value::Null => None,
        Value::Array(items) => Some(items.iter().filter_map(to_toml).collect::<Vec<_>>().into()),
        Value::Object(fields) => {
            let field = |(key, value): (&String, _)| Some((key.clone(), to_toml(value)?));
            Some(fields.iter().filter_map(field).collect::<toml::Table>().into())
        }
        scalar => toml::Value::try_from(scalar).ok(),
    }
}
