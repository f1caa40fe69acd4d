//! `strata watch`: a table whose rules follow a crate's source, or a file of rules.

pub(super) mod compiler;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use anyhow::{Result, ensure};
use strata_catalog::{Catalog, Kind, Sources};
use strata_server::{Builds, Server, Settings};

use crate::console::{self, BOLD, say};
use crate::signals;

/// How often the crate's files are looked at.
const POLL: Duration = Duration::from_millis(80);
/// What a build writes, or does not read.
const UNWATCHED: [&str; 6] = ["target", "sdk", "snapshots", "docs", "tests", "Cargo.lock"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory of the variant's crate, or a file of rules
    #[arg(default_value = ".", value_name = "PATH")]
    path: PathBuf,

    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 7373)]
    port: u16,
}

pub(crate) fn run(sources: Sources, Args { path, port }: Args) -> Result<()> {
    let shown = path.display();
    ensure!(
        path.join("Cargo.toml").is_file() || path.is_file(),
        "{shown} has no Cargo.toml; `strata new-variant NAME` makes a crate"
    );
    let path = fs::canonicalize(&path)?;
    // Games under rules that come and go are kept apart from the player's own.
    let data = tempfile::tempdir()?;
    let settings =
        Settings::new(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port), data.path().join("games"));
    let catalog = Catalog::load(strata_builtin::variants()?, &Sources::default())?;
    let mut server = Server::open(catalog, settings.on_trouble(|message| console::warn(message)))?;
    let watcher = Watcher {
        path,
        cache: data.path().join("incremental"),
        sources,
        url: server.url(),
        builds: server.watch(),
    };
    thread::Builder::new().spawn(move || watcher.run())?;
    Ok(server.run_until(&*signals::interruption()?)?)
}

struct Watcher {
    path: PathBuf,
    /// Where the compiler keeps its work from one build to the next.
    cache: PathBuf,
    sources: Sources,
    url: String,
    builds: Builds,
}

impl Watcher {
    fn run(self) {
        let wait = if self.path.is_file() {
            ""
        } else {
            "Building. The first time takes a minute or two. "
        };
        console::note(format!("{wait}Ctrl-C stops, and drops these games."));
        let (mut built, mut is_first) = (Vec::new(), true);
        loop {
            let saved = stamps(&self.path);
            thread::sleep(POLL);
            // An editor may write a file in several steps.
            if saved == built || saved != stamps(&self.path) {
                continue;
            }
            built = saved;
            let began = Instant::now();
            self.builds.begin();
            let link = match self.build() {
                Ok((catalog, id)) => {
                    self.builds.succeed(catalog);
                    console::note(format!("Built in {:.1} s.", began.elapsed().as_secs_f32()));
                    format!("{}/?play={id}", self.url)
                }
                Err(errors) => {
                    console::note(&errors);
                    self.builds.fail(errors);
                    self.url.clone()
                }
            };
            if std::mem::take(&mut is_first) {
                drop(say!("Play at {BOLD}{link}{BOLD:#}"));
            }
        }
    }

    /// The catalog with the crate as it is now, and the id of its game; or else what is wrong.
    fn build(&self) -> Result<(Catalog, String), String> {
        let linked = strata_builtin::variants().map_err(|error| error.to_string())?;
        if !self.path.is_dir() {
            let mut catalog =
                Catalog::load(linked, &self.sources).map_err(|error| error.to_string())?;
            let id = catalog.add(&self.path).map_err(|error| error.to_string())?;
            return Ok((catalog, id));
        }
        let library = compiler::build(&self.path, &self.cache)?;
        let catalog = Catalog::load(linked, &self.sources.clone().plugins([library]));
        let catalog = catalog.map_err(|error| error.to_string())?;
        let last = catalog.plugins().last().map(|plugin| &plugin.value);
        let is_ours = |kind: &Kind| matches!(kind, Kind::Plugin(path) if Some(path) == last);
        let id =
            catalog.entries().iter().find(|entry| is_ours(&entry.kind)).map(|it| it.id.clone());
        Ok((catalog, id.unwrap_or_default()))
    }
}

/// Each file that a build may read, with the time of its last change.
fn stamps(directory: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    let is_watched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_editors = name.starts_with(['.', '#']) || name.ends_with('~');
        entry.depth() == 0 || !is_editors && (entry.depth() > 1 || !UNWATCHED.contains(&&*name))
    };
    let all =
        walkdir::WalkDir::new(directory).sort_by_file_name().into_iter().filter_entry(is_watched);
    let files = all.flatten().filter(|entry| entry.file_type().is_file());
    files
        .map(|file| {
            (file.path().to_owned(), file.metadata().ok().and_then(|it| it.modified().ok()))
        })
        .collect()
}
