//! A file of figures in TOML, with a version, and errors that point at their place.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::PositionError;

/// The text of a TOML file that a player wrote.
#[derive(Debug, Clone, Copy)]
pub struct TomlFile<'a>(&'a str);

impl<'a> TomlFile<'a> {
    /// The file whose content is `text`.
    pub fn new(text: &'a str) -> Self {
        Self(text)
    }

    /// Reads a file that states its `format`, from 1 to `latest`. `T` gets that key too.
    pub fn parse<T: DeserializeOwned>(self, latest: u32) -> Result<T, PositionError> {
        #[derive(Deserialize)]
        struct Head {
            format: Option<Spanned<toml::Value>>,
        }

        // By itself first, so that a later format is not blamed for its new keys.
        let missing =
            || PositionError::new(format!("the file must start with `format = {latest}`"));
        let format = self.read::<Head>()?.format.ok_or_else(missing)?;
        let cause = match format.get_ref().as_integer() {
            Some(number) if (1..=latest.into()).contains(&number) => return self.read(),
            Some(_) if latest == 1 => "this Strata reads only format 1".to_owned(),
            Some(_) => format!("this Strata reads formats up to {latest}"),
            None => {
                format!("`format` is a whole number without quotes, such as `format = {latest}`")
            }
        };
        Err(self.fault(format.span(), cause))
    }

    /// A fault at `span`, such as that of a [`toml::Spanned`] value.
    pub fn fault(self, span: Range<usize>, message: impl Into<String>) -> PositionError {
        PositionError::at(self.0, self.0.get(span).unwrap_or(self.0), message)
    }

    fn read<T: DeserializeOwned>(self) -> Result<T, PositionError> {
        toml::from_str(self.0).map_err(|error| {
            let message = error.message().replace(" field ", " key ").replace('\n', ": ");
            let message = message.replace("expected f64", "expected a number");
            self.fault(error.span().unwrap_or_default(), message)
        })
    }
}
