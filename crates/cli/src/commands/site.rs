//! `strata site`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use strata_catalog::{Catalog, Entry, Kind, Sources, expand_home};
use strata_publish::{Compiler, Folder, Package};
use strata_registry::Variants;

use super::watch::compiler;
use crate::console::{self, say};
use crate::{saving, wording};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write to
    ///
    /// An earlier site there is replaced. No other file is touched.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Build in a fraction of the time, for a trial; the site is then large and its computer slow
    #[arg(long)]
    quick: bool,

    /// Build from this checkout of Strata, in place of the source that the program holds
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,

    /// The games to offer, with their presets: ids, files of rules, or the directories of crates
    /// [default: the game's crate that this is run in, or else every variant that is enabled]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
}

pub(crate) fn run(
    sources: Sources,
    load: fn(&Sources) -> Result<Catalog>,
    args: &Args,
) -> Result<()> {
    Folder::check_place(&args.out)?;
    let nearest = args.out.ancestors().find(|it| it.is_dir()).unwrap_or(Path::new("."));
    saving::check_directory(nearest).map_err(|error| saving::cannot_write(&args.out, &error))?;
    let (crates, others) = sort_games(&args.games)?;
    let compiler = Compiler::new(args.source.clone().map_or_else(unpack_source, Ok)?, args.quick)?;
    console::note("Building. The first time takes some minutes.");

    let cache = tempfile::tempdir()?;
    let mut libraries = BTreeMap::new();
    for directory in crates {
        let library =
            compiler::build(&directory, cache.path()).map_err(|errors| anyhow!(errors))?;
        libraries.insert(library.canonicalize()?, directory);
    }
    let mut catalog = load(&sources.plugins(libraries.keys().cloned()))?;
    let packages = choose(&mut catalog, &others, &libraries)?;
    let folder = Folder::new(&catalog, compiler.modules(packages)?)?;
    folder.write(&args.out)?;

    let (count, megabytes) = (catalog.enabled().count(), folder.bytes() as f64 / 1e6);
    let place = wording::quoted(&args.out.to_string_lossy());
    Ok(say!(
        "Site written to {place}. Variants: {count}. Size: {megabytes:.1} MB.\n\
         Copy it to any static host. To try it first: python3 -m http.server --directory {place}"
    )?)
}

/// The directories of the crates among the `games`, and the rest as they were typed.
fn sort_games(games: &[String]) -> Result<(Vec<PathBuf>, Vec<&str>)> {
    let here = std::env::current_dir()?;
    let own = here.ancestors().find(|it| is_game_crate(it));
    let (mut crates, mut others) = (Vec::new(), Vec::new());
    crates.extend(own.filter(|_| games.is_empty()).map(Path::to_owned));
    for typed in games {
        let path = expand_home(typed);
        let directory =
            if path.ends_with("Cargo.toml") { saving::directory_of(&path) } else { &path };
        if directory.join("Cargo.toml").is_file() {
            crates.push(directory.to_owned());
        } else if let Some(own) = own.filter(|own| own.ends_with(typed)) {
            crates.push(own.to_owned());
        } else {
            ensure!(
                path.exists() || !typed.contains(['.', '/', '\\']),
                "{typed}: no such file or directory"
            );
            others.push(typed.as_str());
        }
    }
    Ok((crates, others))
}

fn is_game_crate(directory: &Path) -> bool {
    let manifest = std::fs::read_to_string(directory.join("Cargo.toml")).unwrap_or_default();
    let manifest: toml::Table = manifest.parse().unwrap_or_default();
    manifest.get("dependencies").and_then(|all| all.get("strata-sdk")).is_some()
}

/// It stays in the data directory, so that the next site is built sooner.
fn unpack_source() -> Result<PathBuf> {
    let data = strata_catalog::data_directory();
    let directory = data
        .context("there is no home directory to build in; use `--source DIR`")?
        .join("site-build");
    strata_scaffold::unpack_site_source(&directory)?;
    Ok(directory)
}

/// Leaves only the wanted variants enabled, and gives the crates of their games. `libraries` are those that were
/// built from crates, with the directory of each.
fn choose(
    catalog: &mut Catalog,
    typed: &[&str],
    libraries: &BTreeMap<PathBuf, PathBuf>,
) -> Result<BTreeMap<Package, Vec<String>>> {
    let linked = strata_registry::linked_packages()?;
    let mut packages = BTreeMap::new();
    for entry in catalog.entries() {
        let package = match &entry.kind {
            Kind::Builtin => linked.get(&entry.id).map(|name| Package::Named((*name).to_owned())),
            Kind::Plugin(library) => libraries.get(library).cloned().map(Package::At),
            _ => None,
        };
        packages.extend(package.map(|package| (entry.id.clone(), package)));
    }
    let mut wanted: Vec<String> = packages
        .iter()
        .filter(|(_, it)| matches!(it, Package::At(_)))
        .map(|(id, _)| id.clone())
        .collect();
    for typed in typed {
        let path = expand_home(typed);
        ensure!(!path.is_dir() || catalog.game(typed).is_some(), "{typed} has no Cargo.toml");
        let id = if path.is_file() { catalog.add(&path)? } else { catalog.get(typed)?.id.clone() };
        wanted.push(id);
    }

    let game = |entry: &Entry| entry.description().info.id.clone();
    let is_wanted = |entry: &Entry| {
        let comes_with_game = entry.file.is_none() && wanted.contains(&game(entry));
        wanted.is_empty() || wanted.contains(&entry.id) || comes_with_game
    };
    for entry in catalog.enabled().filter(|it| is_wanted(it) && !packages.contains_key(&game(it))) {
        let cause = format!(
            "`{}` is from a plugin, which a browser cannot run; name the directory of its crate",
            entry.id
        );
        ensure!(wanted.is_empty(), cause);
        console::warn(format!("{cause}. It is left out"));
    }
    catalog.keep_enabled(|entry| is_wanted(entry) && packages.contains_key(&game(entry)));
    ensure!(catalog.enabled().next().is_some(), "no variant is enabled; `strata config` says why");

    let mut crates = BTreeMap::<_, Vec<_>>::new();
    for (id, package) in
        packages.into_iter().filter(|(id, _)| catalog.enabled().any(|it| game(it) == *id))
    {
        crates.entry(package).or_default().push(id);
    }
    Ok(crates)
}
