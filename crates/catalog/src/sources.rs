//! Which files are read, and where things are kept.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

const FILE_NAME: &str = "strata.toml";

/// The configuration files and plugins to load. The default is none at all.
#[derive(Debug, Clone, Default)]
pub struct Sources {
    pub(crate) files: Vec<Source>,
    pub(crate) installed: Vec<PathBuf>,
    pub(crate) plugins: Vec<PathBuf>,
    /// Where tunings and paces are kept.
    pub(crate) data: Option<PathBuf>,
    pub(crate) is_untuned: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    /// Plugins and engines are native code, so a file that merely lies in the working directory gives none.
    pub(crate) may_run_code: bool,
}

impl Source {
    /// Where the relative paths in the file start.
    pub(crate) fn directory(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

impl Sources {
    /// The file in the user's configuration directory and then `./strata.toml`, where they exist.
    pub fn ambient() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let users = base.map(|base| base.config_dir().join("strata").join(FILE_NAME));
        let mut sources = users.filter(|path| path.exists()).map(Self::file).unwrap_or_default();
        let here = Path::new(".").join(FILE_NAME);
        let is_users =
            |source: &Source| source.path.canonicalize().ok() == here.canonicalize().ok();
        if here.exists() && !sources.files.iter().any(is_users) {
            sources.files.push(Source { path: here, may_run_code: false });
        }
        sources
    }

    /// One file that the user named.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        let source = Source { path: path.into(), may_run_code: true };
        Self { files: vec![source], ..Self::default() }
    }

    /// Keeps tunings and paces in `directory`.
    pub fn data(self, directory: impl Into<PathBuf>) -> Self {
        Self { data: Some(directory.into()), ..self }
    }

    /// Leaves out what `strata tune` has learned, if `is_untuned`.
    pub fn untuned(self, is_untuned: bool) -> Self {
        Self { is_untuned, ..self }
    }

    /// Adds the plugins that the user has installed, and what the computer has learned on this machine.
    pub fn with_installed(self) -> Self {
        Self { installed: installed_plugins(), data: data_directory(), ..self }
    }

    /// Adds plugins that the user named.
    pub fn plugins(mut self, plugins: impl IntoIterator<Item = PathBuf>) -> Self {
        self.plugins.extend(plugins);
        self
    }

    /// The configuration files, in the order in which they apply.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|source| source.path.as_path())
    }
}

/// `path` with a leading `~` replaced by the user's home directory, as a shell would.
pub fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    let path = path.as_ref();
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

/// Where Strata keeps the user's games, if the user has a home directory.
pub fn data_directory() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("strata"))
}

/// Where `strata plugin add` puts its copies.
pub fn plugin_directory() -> Option<PathBuf> {
    Some(data_directory()?.join("plugins"))
}

/// The shared libraries in [`plugin_directory`], in the order of their names.
pub fn installed_plugins() -> Vec<PathBuf> {
    let entries = plugin_directory().and_then(|directory| directory.read_dir().ok());
    let mut files: Vec<_> = entries.into_iter().flatten().flatten().map(|it| it.path()).collect();
    files.retain(|file| file.extension().is_some_and(|end| end == std::env::consts::DLL_EXTENSION));
    files.sort();
    files
}
