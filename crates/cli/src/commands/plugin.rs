//! `strata plugin`: the plugins that every command loads.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use strata_catalog::files::describe;
use strata_catalog::{installed_plugins, plugin_directory};
use strata_variant::names;

use crate::console::{self, BOLD, DIM, say};
use crate::saving;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Install a copy of a plugin, in place of any earlier one of the same game. This runs its code
    Add {
        /// The shared library
        file: PathBuf,
    },
    /// List the installed plugins
    List,
    /// Remove an installed plugin. Its saved games stay, and open once it is back
    Remove {
        /// The id of its game
        id: String,
    },
}

/// An installed file, and the id and title of each game in it, or else why it does not load.
type Installed = (PathBuf, Result<Vec<(String, String)>, String>);

pub(crate) fn run(command: &Command) -> Result<()> {
    let directory = plugin_directory().context("there is no home directory to keep plugins in")?;
    let installed = installed_plugins().into_iter().map(|file| (file.clone(), games(&file)));
    let installed: Vec<Installed> = installed.collect();
    match command {
        Command::Add { file } => add(file, &directory, &installed),
        Command::List => list(&installed),
        Command::Remove { id } => remove(id, &installed),
    }
}

fn games(file: &Path) -> Result<Vec<(String, String)>, String> {
    let variants = strata_plugin::load(file).map_err(|error| error.to_string())?;
    let infos = variants.iter().map(|variant| &variant.description().info);
    Ok(infos.map(|info| (info.id.clone(), info.title.clone())).collect())
}

/// The ids that stand for an installed file. One that does not load goes by its name.
fn ids((file, games): &Installed) -> Vec<String> {
    match games {
        Ok(games) => games.iter().map(|(id, _)| id.clone()).collect(),
        Err(_) => vec![file.file_stem().unwrap_or_default().to_string_lossy().into_owned()],
    }
}

fn add(file: &Path, directory: &Path, installed: &[Installed]) -> Result<()> {
    let file = strata_plugin::locate(file)?;
    let games = games(&file).map_err(anyhow::Error::msg)?;
    let (first, _) = games.first().with_context(|| format!("{} has no game", file.display()))?;
    let built_in = strata_catalog::Catalog::load(
        strata_builtin::variants()?,
        &strata_catalog::Sources::default(),
    )?;
    for (id, _) in &games {
        let is_free = built_in.entries().iter().all(|entry| entry.id != *id);
        ensure!(
            is_free,
            "`{id}` is built in; `--plugin FILE` tries another build of it for one run"
        );
    }
    let is_new = |id: &String| games.iter().all(|(own, _)| own != id);
    let earlier: Vec<_> = installed.iter().filter(|it| !ids(it).iter().all(is_new)).collect();
    if let Some(lost) = earlier.iter().flat_map(|it| ids(it)).find(is_new) {
        bail!(
            "it would replace the plugin that also has `{lost}`; `strata plugin remove {lost}` first"
        );
    }

    let target = directory.join(format!("{first}{}", std::env::consts::DLL_SUFFIX));
    let copy = || {
        fs::create_dir_all(directory)?;
        let mut draft = saving::shared_draft(&target)?;
        std::io::copy(&mut fs::File::open(&file)?, draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(|error| error.error)
    };
    copy().map_err(|error| saving::cannot_write(&target, &error))?;
    earlier.iter().filter(|(old, _)| *old != target).try_for_each(|(old, _)| delete(old))?;
    for (id, title) in &games {
        let done = if earlier.is_empty() { "Installed" } else { "Updated" };
        say!("{done} {}: `strata play {id}`, or `strata serve`.", console::printable(title))?;
    }
    Ok(())
}

fn list(installed: &[Installed]) -> Result<()> {
    for entry @ (file, games) in installed {
        let about = match games {
            Ok(games) => {
                games.iter().map(|(_, title)| title.as_str()).collect::<Vec<_>>().join(", ")
            }
            Err(cause) => format!("does not load: {cause}"),
        };
        let (ids, about) = (ids(entry).join(", "), console::printable(&about));
        say!("{BOLD}{ids}{BOLD:#}  {about}\n{DIM}    {}{DIM:#}", file.display())?;
    }
    if installed.is_empty() {
        console::note("No plugin is installed; `strata plugin add FILE` installs one.");
    }
    Ok(())
}

fn remove(id: &str, installed: &[Installed]) -> Result<()> {
    let Some(found) = installed.iter().find(|it| names::find(id, ids(it)).is_some()) else {
        bail!(
            "no installed plugin has `{id}`; {}",
            names::suggest(id, installed.iter().flat_map(ids))
        );
    };
    delete(&found.0)?;
    Ok(say!("Removed {}.", ids(found).join(", "))?)
}

fn delete(file: &Path) -> Result<()> {
    fs::remove_file(file)
        .or_else(|error| bail!("cannot remove {}: {}", file.display(), describe(&error)))
}
