//! Writing a record.

use serde_json::Value;
use strata_registry::Error;
use toml::Spanned;

use super::{File, RECORD_FORMAT, Reached};
use crate::Referee;
use crate::referee::Ending;

const HEADING: &str =
    "# A Strata game. `strata replay FILE` shows it, and `strata play --resume FILE` goes on.\n";

impl Referee {
    /// The text of the game's record. It holds every seat's secrets, and the seed.
    pub fn record(&self) -> Result<String, Error> {
        let (terms, info) = (&self.terms, &self.description().info);
        let text = |text: &str| Spanned::new(0..0, text.to_owned());
        let name = |seat| text(info.seat_name(seat));
        let line =
            |made: &crate::Made| text(&format!("{} {}", info.seat_name(made.seat), made.text));
        let option = |(name, value): (&String, _)| Some((text(name), to_toml(value)?));
        let status = self.status();
        let file = File {
            format: RECORD_FORMAT,
            variant: text(&info.id),
            rules_version: info.rules_version,
            preset: (terms.id != info.id).then(|| text(&terms.id)),
            title: terms.title.clone(),
            seed: terms.seed,
            start: text(&terms.start),
            actions: self.history().iter().map(line).collect(),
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
