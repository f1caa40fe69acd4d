//! The CSV file. The rows of an earlier run stay until a new one is on the disk to take their place.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use strata_lab::{Experiment, Played, Sheet};
use tempfile::TempPath;

use crate::saving::shared_draft;

pub(super) struct Rows<'a> {
    sheet: Sheet<'a, Box<dyn Write>>,
    /// The file that is being written, and the name that it takes with its first rows.
    draft: Option<(TempPath, PathBuf)>,
}

impl<'a> Rows<'a> {
    pub(super) fn printed(experiment: &'a Experiment) -> io::Result<Self> {
        Ok(Self { sheet: Sheet::new(experiment, Box::new(io::stdout()) as _)?, draft: None })
    }

    /// Adds to `path` if it has the games just before these, and will not replace any earlier ones.
    pub(super) fn open(experiment: &'a Experiment, path: &Path) -> io::Result<Self> {
        if !path.is_file() {
            let sheet = Sheet::new(experiment, Box::new(File::create(path)?) as _)?;
            return Ok(Self { sheet, draft: None });
        }
        let first = experiment.games().start;
        match Earlier::read(path)?.filter(|earlier| *earlier.games.start() < first) {
            None => {
                let (file, draft) = shared_draft(path)?.into_parts();
                let sheet = Sheet::new(experiment, Box::new(file) as _)?;
                Ok(Self { sheet, draft: Some((draft, path.to_owned())) })
            }
            Some(earlier) if earlier.leads_to(experiment)? => {
                let file = File::options().append(true).open(path)?;
                Ok(Self { sheet: Sheet::continued(experiment, Box::new(file) as _), draft: None })
            }
            Some(Earlier { games, seed, .. }) => Err(io::Error::other(format!(
                "it has games {} to {} of seed {seed}, and this run does not go on from those; \
                 choose another name",
                games.start(),
                games.end()
            ))),
        }
    }

    pub(super) fn add(&mut self, games: &[Played]) -> io::Result<()> {
        self.sheet.add(games)?;
        self.draft.take().map_or(Ok(()), |(draft, path)| Ok(draft.persist(path)?))
    }
}

/// What a file with rows in it holds.
struct Earlier {
    header: Vec<u8>,
    games: RangeInclusive<u64>,
    seed: String,
    /// False if a full disk cut the last row short.
    is_whole: bool,
}

impl Earlier {
    fn read(path: &Path) -> io::Result<Option<Self>> {
        let mut file = BufReader::new(File::open(path)?);
        let mut next = || {
            let mut line = Vec::new();
            file.read_until(b'\n', &mut line).map(|length| (length > 0).then_some(line))
        };
        let (Some(header), Some(first)) = (next()?, next()?) else { return Ok(None) };
        let mut last = first.clone();
        while let Some(row) = next()? {
            last = row;
        }
        let cell = |row: &[u8], column| {
            String::from_utf8_lossy(row).split(',').nth(column).unwrap_or_default().to_owned()
        };
        let game = |row| cell(row, 0).parse().unwrap_or_default();
        let (games, seed) = (game(&first)..=game(&last), cell(&first, 1));
        Ok(Some(Self { header, games, seed, is_whole: last.ends_with(b"\n") }))
    }

    fn leads_to(&self, experiment: &Experiment) -> io::Result<bool> {
        let mut header = Vec::new();
        Sheet::new(experiment, &mut header)?;
        Ok(self.is_whole
            && self.header == header
            && self.seed == experiment.seed().to_string()
            && *self.games.end() == experiment.games().start - 1)
    }
}
