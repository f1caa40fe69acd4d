//! Writing a record.

use serde_json::Value;
use strata_document::{Document, FileError};
use strata_registry::Error;
use strata_variant::{Seats, Seed};
use toml::Spanned;

use super::{File, Keyed, RECORD_FORMAT, Reached};
use crate::Referee;
use crate::referee::Ending;

pub(super) const HEADING: &str =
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
        let later = self.history().iter().skip(count);
        later.map(|made| [self.seating().name(made.seat), &made.text].join(" ")).collect()
    }

    fn write(&self, seed: Seed, lines: Vec<String>) -> Result<String, Error> {
        let (terms, info) = (&self.terms, &self.description().info);
        let text = |text: &str| Spanned::new(0..0, text.to_owned());
        let name = |seat| text(self.seating().name(seat));
        let option = |(name, value): (&String, _)| Some((text(name), to_toml(value)?));
        let status = self.status();
        let list =
            |lines: &Vec<String>| Spanned::new(0..0, lines.iter().map(|line| text(line)).collect());
        let person = |seat| Some((name(seat), self.name(seat)?.clone()));
        let names: Keyed<_> = self.seating().seats().filter_map(person).collect();
        let places = status.outcome().into_iter().flat_map(|outcome| &outcome.ranking);
        let ranking: Vec<_> = places.map(|place| place.iter().map(name).collect()).collect();
        let is_plain = ranking.is_empty() && self.history.resigned == Seats::NONE;
        let mut file = File {
            format: match self.out_of_time() {
                Seats::NONE if is_plain => 1 + u32::from(!names.is_empty()),
                Seats::NONE => 3,
                _ => RECORD_FORMAT,
            },
            variant: text(&info.id),
            rules_version: info.rules_version,
            preset: (terms.id != info.id).then(|| text(&terms.id)),
            title: terms.title.clone(),
            seed,
            start: text(&terms.start),
            actions: list(&Vec::new()),
            options: terms.options.iter().filter_map(option).collect(),
            players: self.occupants().map(|(seat, occupant)| (name(seat), occupant)).collect(),
            names,
            earlier: terms.earlier.iter().map(|part| part.map(list)).collect(),
            reached: Reached {
                resigned: match self.ending {
                    Some(Ending::Resigned(seat)) => Some(name(seat)),
                    _ => None,
                },
                agreed: matches!(self.ending, Some(Ending::Agreed)),
                out_of_time: self.out_of_time().iter().map(name).collect(),
                winner: status.outcome().and_then(|outcome| outcome.winner).map(name),
                reason: status.outcome().map(|outcome| text(&outcome.reason)),
                ranking,
                position: text(&self.position()?),
            },
        };
        let record = with_actions(lines, |lines| {
            file.actions = list(&lines);
            toml::to_string_pretty(&file)
        });
        record.map_err(|error| Error::Fault(error.to_string()))
    }
}

/// The record that has this [`Referee::outline`] and these [`Referee::record_lines`].
pub fn fill_outline(outline: &Document, lines: Vec<String>) -> Result<String, FileError> {
    let mut file: toml::Table =
        toml::from_str(outline.text()).map_err(|error| outline.toml_error(&error))?;
    let record = with_actions(lines, |lines| {
        file.insert("actions".to_owned(), lines.into());
        toml::to_string_pretty(&file)
    });
    record.map_err(|error| outline.error(0, error.to_string()))
}

/// The heading, and what `write` makes of `lines`. A long game has too many to serialize after every
/// action, so where they need no escapes they are set straight into the text of a record with none.
fn with_actions<E>(
    lines: Vec<String>,
    mut write: impl FnMut(Vec<String>) -> Result<String, E>,
) -> Result<String, E> {
    const NONE: &str = "\nactions = []\n";
    let is_plain = |byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\');
    if lines.len() > 1 && lines.iter().all(|line| line.bytes().all(is_plain)) {
        let outline = write(Vec::new())?;
        if let [before, after] = outline.split(NONE).collect::<Vec<_>>()[..] {
            let actions = lines.join("\",\n    \"");
            return Ok(
                [HEADING, before, "\nactions = [\n    \"", &actions, "\",\n]\n", after].concat()
            );
        }
    }
    Ok(HEADING.to_owned() + &write(lines)?)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn actions_are_written_as_the_serializer_would() {
        for start in ["plain", "a\nactions = []\nb"] {
            for lines in [&["a"][..], &["red 1 go b2", "it's #2"], &["a", "\"b\"", "c\\", "é\t"]] {
                let write = |lines: Vec<String>| {
                    let mut file = toml::Table::new();
                    file.insert("start".to_owned(), start.into());
                    file.insert("actions".to_owned(), lines.into());
                    toml::to_string_pretty(&file)
                };
                let lines: Vec<String> = lines.iter().map(|&line| line.to_owned()).collect();
                let expected = HEADING.to_owned() + &write(lines.clone()).unwrap();
                assert_eq!(with_actions(lines, write).unwrap(), expected);
            }
        }
    }
}
