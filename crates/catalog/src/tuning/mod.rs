//! What the computer has learned of each game on this machine: the files from `strata tune`, and each game's pace.

mod file;
mod pace;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use strata_document::{Document, FileError};
use strata_registry::{Description, Draft, Edited, Error, Play, Setup, Study, Tuning, Variant};
use strata_variant::{OptionValues, Rulebook};

use self::file::Subject;
use crate::{Entry, files};

/// A tuning's file, in bytes.
const LARGEST: usize = 1 << 20;

/// A tuning, and where it is from.
#[derive(Debug, Clone)]
pub struct Learned {
    /// What the computer uses.
    pub tuning: Tuning,
    /// `None` for one that comes with its game.
    pub path: Option<PathBuf>,
    subject: Subject,
}

/// The tunings that a run knows. The user's come first.
#[derive(Debug, Clone, Default)]
pub struct Tunings {
    all: Vec<Learned>,
    /// The data directory.
    data: Option<PathBuf>,
    /// Without one, the pace of each game that has another than 1.
    paces: BTreeMap<String, f32>,
}

impl Tunings {
    /// Those in the directory `data` and those that come with `games`, unless none are `wanted`. One that cannot be
    /// read is left out, and adds to `warnings`.
    pub(crate) fn load<'a>(
        (data, wanted): (Option<&Path>, bool),
        games: impl Iterator<Item = &'a Description>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let listed =
            data.and_then(|data| data.join("tunings").read_dir().ok()).into_iter().flatten();
        let mut paths: Vec<_> = listed.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")));
        paths.sort();
        let own = paths.into_iter().map(|path| (files::read_at_most(&path, LARGEST), Some(path)));
        let shipped = games.filter_map(|Description { info, .. }| {
            Some((
                Ok(Document::new(format!("the tuning of `{}`", info.id), info.tuning.as_ref()?)),
                None,
            ))
        });
        let read = |(document, path): (Result<Document, FileError>, _)| match document
            .and_then(|it| file::read(&it))
        {
            Ok((subject, tuning)) => Some(Learned { tuning, path, subject }),
            Err(error) => {
                warnings.push(format!("{error}; going on without it"));
                None
            }
        };
        let all =
            own.chain(shipped).take(if wanted { usize::MAX } else { 0 }).filter_map(read).collect();
        Self { all, data: data.map(Path::to_owned), paces: BTreeMap::new() }
    }

    /// The file of each tuning of the game `id`.
    pub(crate) fn texts(&self, id: &str) -> Vec<String> {
        let ours = self.all.iter().filter(|it| it.subject.variant == id);
        ours.map(|it| file::write(it.subject.clone(), &it.tuning, "")).collect()
    }

    /// Those in the files `texts`, with the games' `paces` as they were settled elsewhere.
    pub(crate) fn restore(
        texts: &[String],
        paces: BTreeMap<String, f32>,
    ) -> Result<Self, FileError> {
        let read = |text: &String| {
            let (subject, tuning) = file::read(&Document::new("a tuning", text))?;
            Ok(Learned { tuning, path: None, subject })
        };
        Ok(Self {
            all: texts.iter().map(read).collect::<Result<_, FileError>>()?,
            data: None,
            paces,
        })
    }

    /// The one that a game under `options` uses.
    pub fn find(&self, description: &Description, options: &OptionValues) -> Option<&Learned> {
        let mut ours =
            self.all.iter().filter(|it| it.subject.variant == description.info.id).peekable();
        let subject = ours.peek().map(|_| Subject::of(description, options))?;
        ours.find(|learned| learned.subject == subject)
    }

    /// Where a new tuning of `entry` belongs, if there is a data directory.
    pub fn place(&self, entry: &Entry) -> Option<PathBuf> {
        let known = self.find(entry.description(), &entry.values()).and_then(|it| it.path.clone());
        let name = match Subject::of(entry.description(), &entry.values()) {
            Subject { variant, rules: None } => format!("{variant}.toml"),
            Subject { variant, rules: Some(hash) } => format!("{variant}-{hash}.toml"),
        };
        known.or_else(|| Some(self.data.as_ref()?.join("tunings").join(name)))
    }

    /// Says why, if the file at `path` is not a tuning.
    pub fn check(path: &Path) -> Result<(), FileError> {
        file::read(&files::read_at_most(path, LARGEST)?).map(drop)
    }

    /// The file for a `tuning` of `entry`, under the lines of `comment`.
    pub fn text(entry: &Entry, tuning: &Tuning, comment: &str) -> String {
        file::write(Subject::of(entry.description(), &entry.values()), tuning, comment)
    }

    /// `variant`, with computer players that have their tuning and keep their pace.
    pub(crate) fn apply(self: &Arc<Self>, variant: Arc<dyn Variant>) -> Arc<dyn Variant> {
        Arc::new(Tuned { variant, tunings: Arc::clone(self), paces: Mutex::default() })
    }
}

struct Tuned {
    variant: Arc<dyn Variant>,
    tunings: Arc<Tunings>,
    /// By the hash of the options.
    paces: Mutex<HashMap<String, f32>>,
}

impl Variant for Tuned {
    fn description(&self) -> &Description {
        self.variant.description()
    }

    fn is_plugin(&self) -> bool {
        self.variant.is_plugin()
    }

    fn resolve(&self, options: &OptionValues) -> Result<OptionValues, Error> {
        self.variant.resolve(options)
    }

    fn resolve_stored(&self, options: &OptionValues, version: u32) -> Result<OptionValues, Error> {
        self.variant.resolve_stored(options, version)
    }

    fn rulebook(&self, options: &OptionValues) -> Result<Rulebook, Error> {
        self.variant.rulebook(options)
    }

    fn chess_name(&self, options: &OptionValues) -> Result<Option<String>, Error> {
        self.variant.chess_name(options)
    }

    fn slowness(&self, options: &OptionValues) -> Result<f32, Error> {
        self.variant.slowness(options)
    }

    fn pace(&self, options: &OptionValues) -> f32 {
        let Some(data) = &self.tunings.data else {
            return self.tunings.paces.get(&self.description().info.id).copied().unwrap_or(1.0);
        };
        let hash = file::short_hash(&serde_json::to_string(options).unwrap_or_default());
        let memory = data.join("paces").join(format!("{}-{hash}", self.description().info.id));
        // A game that fails here fails again when it is played, where that is reported.
        let settle =
            || self.slowness(options).map_or(1.0, |timed| 1.0 / pace::divisor(timed, &memory));
        *self
            .paces
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(hash)
            .or_insert_with(settle)
    }

    fn study(&self, options: &OptionValues, pace: f32) -> Result<Study, Error> {
        self.variant.study(options, pace)
    }

    fn edit(&self, draft: &Draft) -> Result<Option<Edited>, Error> {
        self.variant.edit(draft)
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Play>, Error> {
        match self
            .tunings
            .find(self.description(), &setup.options)
            .filter(|_| setup.tuning.is_none())
        {
            Some(learned) => self.variant.start(&setup.clone().tuning(learned.tuning.clone())),
            None => self.variant.start(setup),
        }
    }
}
