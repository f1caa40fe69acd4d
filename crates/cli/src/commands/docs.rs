//! `strata docs`: one function either writes the rulebooks or checks them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use strata_catalog::Catalog;
use strata_rulebook::site::{self, MARK};

use crate::console::say;
use crate::saving::{self, Changes};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write to
    ///
    /// These variants' pages from an earlier run are replaced. Other variants' pages stay, and so do
    /// their rows in the index. No other file is touched.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Write web pages in place of Markdown and SVG files
    #[arg(long)]
    html: bool,

    /// Remove the pages that earlier runs wrote for other variants
    #[arg(long)]
    prune: bool,

    /// Write nothing, and fail if anything would change
    #[arg(long)]
    check: bool,

    /// The variants to write about, by id or as files of rules [default: every one that is enabled]
    variants: Vec<String>,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let entries: Vec<_> = match &args.variants[..] {
        [] => catalog.enabled().cloned().collect(),
        ids => ids.iter().map(|id| catalog.choose(id)).collect::<Result<_, _>>()?,
    };
    let books = entries.iter().map(super::rules::book).collect::<Result<Vec<_>>>()?;
    let mut files = if args.html { site::html(&books) } else { site::markdown(&books) };

    let is_replaced = |id: &str| args.prune || entries.iter().any(|entry| entry.id == id);
    let extension = if args.html { "html" } else { "md" };
    let (name, index) = &mut files[0];
    let is_kept =
        |id: &str| !is_replaced(id) && args.out.join(id).with_extension(extension).exists();
    *index =
        site::merge_index(index, &read_ours(&args.out.join(name)).unwrap_or_default(), is_kept);
    let changes = changes(&args.out, files, earlier_files(&args.out, extension, is_replaced))?;

    if args.check {
        let stale: Vec<_> = changes.keys().map(|path| path.display().to_string()).collect();
        ensure!(stale.is_empty(), "these are out of date:\n  {}", stale.join("\n  "));
        return Ok(());
    }
    saving::change_all(&changes)?;
    for (path, _) in changes.iter().filter(|(_, content)| content.is_none()) {
        say!("Removed {}", path.display())?;
    }
    let (count, files) = (books.len(), changes.len());
    Ok(say!("Rulebooks written to {}: {count}. Files changed: {files}.", args.out.display())?)
}

/// The text of a file that `strata docs` wrote.
fn read_ours(path: &Path) -> Option<String> {
    // A checkout on Windows may have changed the line endings.
    let text = fs::read_to_string(path).ok()?.replace("\r\n", "\n");
    text.contains(MARK.trim_end()).then_some(text)
}

/// The pages with this `extension` that earlier runs wrote for the `wanted` ids, and their diagrams.
fn earlier_files(out: &Path, extension: &str, wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let inside = |directory: &Path| {
        fs::read_dir(directory).into_iter().flatten().flatten().map(|file| file.path())
    };
    let ends_in = |path: &Path, end: &str| path.extension().is_some_and(|found| found == end);
    let mut files = Vec::new();
    for path in inside(out) {
        if !wanted(&path.file_stem().unwrap_or_default().to_string_lossy()) {
            continue;
        }
        if ends_in(&path, extension) {
            files.push(path);
        } else if extension == "md" && !path.is_symlink() {
            // Pages in a directory below are another run's, so only diagrams are looked for there.
            files.extend(inside(&path).filter(|file| ends_in(file, "svg")));
        }
    }
    files.retain(|path| read_ours(path).is_some());
    files
}

/// What it takes for `files` to replace the `earlier` ones.
fn changes(out: &Path, files: Vec<(String, String)>, earlier: Vec<PathBuf>) -> Result<Changes> {
    let mut changes: Changes = earlier.into_iter().map(|path| (path, None)).collect();
    let mut names = Vec::new();
    for (name, content) in files {
        let path = out.join(&name);
        ensure!(!names.contains(&name), "two pages would both be {}", path.display());
        names.push(name);
        match read_ours(&path) {
            None if path.exists() => bail!(
                "{} was not written by `strata docs`, so nothing is changed; move it away",
                path.display()
            ),
            Some(old) if old == content => changes.remove(&path),
            _ => changes.insert(path, Some(content)),
        };
    }
    Ok(changes)
}
