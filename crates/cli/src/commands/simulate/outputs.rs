//! The CSV file, the records and the report. Each is checked before any is touched or a game is played.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use strata_lab::{Experiment, Played, REPORT_START, Round, SHEET_START};

use super::records::{self, Records};
use super::rows::Rows;
use crate::console;
use crate::failure::Usage;
use crate::saving::{cannot_write, check_directory, check_writable, directory_of, replace};
use crate::wording::quoted;

const STANDARD_OUTPUT: &str = "-";

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Destinations {
    /// Write the results as one web page, with plots
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,

    /// Write a row for each game; without a file, print the rows in place of the tables
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = STANDARD_OUTPUT)]
    csv: Option<PathBuf>,

    /// Save each game's record in this directory
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

pub(super) struct Outputs<'a> {
    destinations: &'a Destinations,
    rows: Option<Rows<'a>>,
    records: Option<Records>,
    has_games: bool,
    experiment: &'a Experiment,
    /// The first game that was cut off.
    endless: Option<Played>,
}

impl Destinations {
    pub(super) fn prints_rows(&self) -> bool {
        self.csv.is_some() && self.csv_file().is_none()
    }

    pub(super) fn open<'a>(&'a self, experiment: &'a Experiment) -> Result<Outputs<'a>> {
        if self.report.as_deref() == Some(Path::new(STANDARD_OUTPUT)) {
            bail!(Usage("--report: name a file; the page is not printed".to_owned()));
        }
        // This is first, as the other two may go in its directory.
        let records = self.records.as_deref().map(|path| Records::open(path, experiment));
        let records = records.transpose().context("--records")?;
        let report = self.report.as_deref().map(|path| vet(path, REPORT_START));
        let report = report.transpose().context("--report")?;
        let csv =
            self.csv_file().map(|path| vet(path, SHEET_START)).transpose().context("--csv")?;
        if report.is_some() && report == csv {
            bail!(Usage("--report and --csv name the same file".to_owned()));
        }

        let rows = self.csv.as_ref().map(|_| match &csv {
            Some(path) => Rows::open(experiment, path),
            None => Rows::printed(experiment),
        });
        let rows = rows.transpose().map_err(|error| self.csv_error(error))?;
        Ok(Outputs {
            destinations: self,
            rows,
            records,
            has_games: false,
            experiment,
            endless: None,
        })
    }

    fn csv_file(&self) -> Option<&Path> {
        self.csv.as_deref().filter(|path| *path != Path::new(STANDARD_OUTPUT))
    }

    /// An error of standard output stays as it is, since a closed pipe there is no failure.
    fn csv_error(&self, error: io::Error) -> anyhow::Error {
        match self.csv_file() {
            Some(path) => cannot_write(path, &error),
            None => error.into(),
        }
    }
}

impl Outputs<'_> {
    pub(super) fn has_records(&self) -> bool {
        self.records.is_some()
    }

    /// Writes the records and then the rows, so that a game with a row has its record.
    pub(super) fn keep(&mut self, round: &Round) -> Result<()> {
        if let Some(records) = &self.records {
            records.keep(round)?;
        }
        if let (Some(rows), Ok(games)) = (&mut self.rows, round) {
            rows.add(games).map_err(|error| self.destinations.csv_error(error))?;
        }
        self.has_games |= round.is_ok();
        if self.endless.is_none() {
            self.endless = round.iter().flatten().find(|game| game.is_cut_off).cloned();
        }
        Ok(())
    }

    /// Tells where to find the record of the first game that was cut off, and saves it if need be.
    pub(super) fn show_endless(&self) -> Result<()> {
        let Some(game) = &self.endless else { return Ok(()) };
        let path = match &self.records {
            Some(records) => records.path(game.number, game.arm),
            None => records::save_apart(self.experiment, game)?,
        };
        let (number, path) = (game.number, quoted(&path.to_string_lossy()));
        console::note(format!("Game {number} was cut off. To look at it: strata replay {path}"));
        Ok(())
    }

    /// An earlier report gives way only to a whole one, with games in it.
    pub(super) fn report(&self, page: impl FnOnce() -> String) -> Result<()> {
        let Some(path) = &self.destinations.report else { return Ok(()) };
        if path.is_file() && !self.has_games {
            return Ok(());
        }
        replace(path, &page()).map_err(|error| cannot_write(path, &error))
    }
}

/// The full path of a file that can be written, and that holds nothing but an earlier output with this `start`.
fn vet(path: &Path, start: &str) -> Result<PathBuf> {
    let fault = |error| cannot_write(path, &error);
    let names_directory =
        path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir();
    let name = path.file_name().filter(|_| !names_directory);
    let name =
        name.ok_or_else(|| anyhow!("{} is a directory; name a file in it", path.display()))?;
    if path.is_file() {
        check_writable(path).map_err(fault)?;
        let (file, mut found) = (File::open(path), Vec::new());
        file.and_then(|file| file.take(start.len() as u64).read_to_end(&mut found))
            .map_err(fault)?;
        ensure!(
            found.is_empty() || found == start.as_bytes(),
            "{} holds something else, and is left as it is; choose another name",
            path.display()
        );
        // What replaces it is written beside it.
        let path = path.canonicalize().map_err(fault)?;
        return check_directory(directory_of(&path)).map(|()| path).map_err(fault);
    }
    if !path.exists() {
        check_directory(directory_of(path)).map_err(fault)?;
    }
    Ok(directory_of(path).canonicalize().map_err(fault)?.join(name))
}
