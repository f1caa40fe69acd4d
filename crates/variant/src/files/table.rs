//! A file of figures in TOML, with a version, and errors that point at their place.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::PositionError;

/// The text of a TOML file that a player wrote.
#[derive(Debug, Clone, Copy)]
pub struct TomlFile<'a> {
    text: &'a str,
    has_letters: bool,
}

impl<'a> TomlFile<'a> {
    /// The file whose content is `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text, has_letters: false }
    }

    /// Leaves each key of one letter in the case that it is typed in.
    pub fn with_letters(self) -> Self {
        Self { has_letters: true, ..self }
    }

    /// Reads a file that states its `format`, from 1 to `latest`. `T` gets that key too.
    ///
    /// However a key is spelled, `T` gets it in lower case and with `-` for `_`.
    pub fn parse<T: DeserializeOwned>(self, latest: u32) -> Result<T, PositionError> {
        if !self.states_format(latest)? {
            return Err(PositionError::new(format!(
                "the file must start with `format = {latest}`"
            )));
        }
        self.read()
    }

    /// As [`TomlFile::parse`], for a file that may leave its `format` out.
    pub fn parse_unnumbered<T: DeserializeOwned>(self, latest: u32) -> Result<T, PositionError> {
        self.states_format(latest)?;
        self.read()
    }

    /// This is read by itself first, so that a later format is not blamed for its new keys.
    fn states_format(self, latest: u32) -> Result<bool, PositionError> {
        #[derive(Deserialize)]
        struct Head {
            format: Option<Spanned<toml::Value>>,
        }

        let Some(format) = self.read::<Head>()?.format else { return Ok(false) };
        let cause = match format.get_ref().as_integer() {
            Some(number) if (1..=latest.into()).contains(&number) => return Ok(true),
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
        PositionError::at(self.text, self.text.get(span).unwrap_or(self.text), message)
    }

    fn read<T: DeserializeOwned>(self) -> Result<T, PositionError> {
        let fault = |error: toml::de::Error| {
            self.fault(error.span().unwrap_or_default(), error.message().replace('\n', ": "))
        };
        let mut root = DeTable::parse(self.text).map_err(fault)?;
        self.respell(root.get_mut())?;
        T::deserialize(toml::Deserializer::from(root)).map_err(fault)
    }

    fn respell(self, table: &mut DeTable<'_>) -> Result<(), PositionError> {
        for (typed, mut value) in std::mem::take(table) {
            self.respell_within(value.get_mut())?;
            let key = match typed.get_ref() {
                letter if self.has_letters && letter.len() == 1 => letter.to_string(),
                word => word.to_lowercase().replace('_', "-"),
            };
            if table.insert(Spanned::new(typed.span(), key.into()), value).is_some() {
                let cause = format!("`{}` is there twice", typed.get_ref().escape_debug());
                return Err(self.fault(typed.span(), cause));
            }
        }
        Ok(())
    }

    fn respell_within(self, value: &mut DeValue<'_>) -> Result<(), PositionError> {
        match value {
            DeValue::Table(table) => self.respell(table),
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|item| self.respell_within(item.get_mut()))
            }
            _ => Ok(()),
        }
    }
}
