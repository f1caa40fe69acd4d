//! A file that holds a game: a record, or PGN.

use std::path::Path;

use anyhow::Result;
use strata_catalog::{Catalog, files};
use strata_document::{Document, FileError};
use strata_pgn::{Game, GameText, KnownRules};
use strata_referee::Referee;
use strata_registry::Selection;

use crate::console;
use crate::failure::Usage;

/// What to take from a PGN file.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct PgnChoice {
    /// Take this game of a PGN file, counting from 1
    #[arg(id = "pgn_game", long = "game", value_name = "N")]
    number: Option<usize>,

    /// Read PGN as this variant or file of rules [default: what its tags say, or else orthodox chess]
    #[arg(id = "pgn_variant", long = "variant", value_name = "VARIANT")]
    variant: Option<String>,
}

pub(crate) fn read(path: &Path) -> Result<Document, FileError> {
    let is_pgn = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pgn"));
    files::read(path).map_err(|it| if is_pgn { strata_pgn::with_encoding_advice(it) } else { it })
}

impl PgnChoice {
    pub(crate) fn is_given(&self) -> bool {
        self.number.is_some() || self.variant.is_some()
    }

    /// The one game of `document`, after any warnings.
    pub(crate) fn open(&self, catalog: &Catalog, document: &Document) -> Result<Referee> {
        if strata_pgn::is_pgn(document) {
            return self.open_pgn(catalog, document, "choose one with `--game N`");
        } else if self.is_given() {
            let cause =
                format!("`--game` and `--variant` are for PGN, which {} is not", document.name());
            return Err(Usage(cause).into());
        }
        let opened = Referee::open(catalog, document)?;
        opened.notice.inspect(|notice| console::warn(notice));
        Ok(opened.referee)
    }

    /// The same for PGN. `advice` is for a file of several games.
    pub(crate) fn open_pgn(
        &self,
        catalog: &Catalog,
        document: &Document,
        advice: &str,
    ) -> Result<Referee> {
        let text = strata_pgn::pick(document, self.number, advice)?;
        let game =
            strata_pgn::read(&KnownRules::new(catalog), &text, self.rules(catalog)?.as_ref())?;
        main_line(document, &text, &game)
    }

    /// Calls `take` for the chosen game, or else for each. A faulty game is reported, and fails the
    /// command only once the others are taken.
    pub(crate) fn each(
        &self,
        catalog: &Catalog,
        document: &Document,
        mut take: impl FnMut(&GameText<'_>, Game) -> Result<()>,
    ) -> Result<()> {
        let (known, rules) = (KnownRules::new(catalog), self.rules(catalog)?);
        if self.number.is_some() || strata_pgn::split(document).nth(1).is_none() {
            let text = strata_pgn::pick(document, self.number, "")?;
            return take(&text, strata_pgn::read(&known, &text, rules.as_ref())?);
        }
        let (mut faulty, mut count) = (0, 0);
        for text in strata_pgn::split(document) {
            count += 1;
            match strata_pgn::read(&known, &text, rules.as_ref()) {
                Ok(game) => take(&text, game)?,
                Err(error) => {
                    faulty += 1;
                    console::error(&error.into());
                }
            }
        }
        anyhow::ensure!(faulty == 0, "{}: left out {faulty} of {count} games", document.name());
        Ok(())
    }

    fn rules(&self, catalog: &Catalog) -> Result<Option<Selection>> {
        let entry = self.variant.as_ref().map(|id| catalog.choose(id)).transpose()?;
        Ok(entry.as_ref().map(Selection::from))
    }
}

/// The game as it was played, after any warnings.
pub(crate) fn main_line(document: &Document, text: &GameText<'_>, game: &Game) -> Result<Referee> {
    let (referee, warnings) = game.referee()?;
    warn(document, text, &warnings);
    Ok(referee)
}

pub(crate) fn warn(document: &Document, text: &GameText<'_>, warnings: &[String]) {
    for warning in warnings {
        console::warn(format!("{}: game {}: {warning}", document.name(), text.number));
    }
}
