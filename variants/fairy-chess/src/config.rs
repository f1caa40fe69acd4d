//! The game under one file of rules.

use std::any::Any;
use std::sync::OnceLock;

use strata_sdk::{PositionError, files};

use crate::file;
use crate::options::STOCK;
use crate::rules::Rules;
use crate::rules::movegen::Engine;

/// The game that one file of rules describes.
pub struct FairyChess {
    pub(crate) rules: Rules,
    pub(crate) engine: Engine,
    /// The computer's tables, of the same width as those of `engine`. They are made when it first plays.
    pub(crate) chart: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl FairyChess {
    /// The game that `rules` is the stock name of, or the text of the file.
    pub(crate) fn read(rules: &str) -> Result<Self, PositionError> {
        let (rules, engine) = file::read(files::text_of(rules, STOCK))?;
        Ok(Self { rules, engine, chart: OnceLock::new() })
    }
}
