//! `strata docs`: one function either writes the rulebooks or checks them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use strata_catalog::Catalog;
use strata_catalog::text::describe;
use strata_rulebook::site::{self, MARK};

use crate::console::say;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write to
    ///
    /// Pages that an earlier run wrote there are replaced or removed. No other file is touched.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Write web pages in place of Markdown and SVG files
    #[arg(long)]
    html: bool,

    /// Write nothing, and fail if anything would change
    #[arg(long)]
    check: bool,

    /// The variants to write about [default: every one that is enabled]
    variants: Vec<String>,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let entries: Vec<_> = match &args.variants[..] {
        [] => catalog.enabled().collect(),
        ids => ids.iter().map(|id| catalog.get(id)).collect::<Result<_, _>>()?,
    };
    let books = entries.into_iter().map(super::rules::book).collect::<Result<Vec<_>>>()?;
    let files = if args.html { site::html(&books) } else { site::markdown(&books) };
    let changes = changes(&args.out, files, if args.html { &["html"] } else { &["md", "svg"] })?;

    if args.check {
        let stale: Vec<_> = changes.keys().map(|path| path.display().to_string()).collect();
        ensure!(stale.is_empty(), "these are out of date:\n  {}", stale.join("\n  "));
        return Ok(());
    }
    for (path, content) in &changes {
        apply(path, content.as_deref())
            .map_err(|error| anyhow!("cannot write {}: {}", path.display(), describe(&error)))?;
    }
    let (count, files) = (books.len(), changes.len());
    Ok(say!("Rulebooks in {}: {count}. Files changed: {files}.", args.out.display())?)
}

/// The new content of each file that must change; `None` for one that must go.
fn changes(
    out: &Path,
    files: Vec<(String, String)>,
    extensions: &[&str],
) -> Result<BTreeMap<PathBuf, Option<String>>> {
    // A checkout on Windows may have changed the line endings.
    let read = |path: &Path| fs::read_to_string(path).map(|text| text.replace("\r\n", "\n"));
    let is_ours = |path: &Path| read(path).is_ok_and(|text| text.contains(MARK.trim_end()));
    let inside = |directory: &Path| {
        fs::read_dir(directory).into_iter().flatten().flatten().map(|file| file.path())
    };
    let is_kind = |path: &Path, kind: &str| {
        path.extension().is_some_and(|end| end == kind) && extensions.contains(&kind)
    };

    // Pages in a directory below are another run's, so only diagrams are looked for there.
    let pages = inside(out).filter(|path| is_kind(path, "md") || is_kind(path, "html"));
    let diagrams = inside(out).filter(|path| !path.is_symlink()).flat_map(|path| inside(&path));
    let old =
        pages.chain(diagrams.filter(|path| is_kind(path, "svg"))).filter(|path| is_ours(path));
    let mut changes: BTreeMap<_, _> = old.map(|path| (path, None)).collect();

    let mut paths = Vec::new();
    for (name, content) in files {
        let path = out.join(&name);
        ensure!(!paths.contains(&name), "two pages would both be {}", path.display());
        paths.push(name);
        if path.exists() && !is_ours(&path) {
            bail!(
                "{} was not written by `strata docs`, so nothing is changed; move it away",
                path.display()
            );
        } else if read(&path).is_ok_and(|old| old == content) {
            changes.remove(&path);
        } else {
            changes.insert(path, Some(content));
        }
    }
    Ok(changes)
}

fn apply(path: &Path, content: Option<&str>) -> std::io::Result<()> {
    let directory = path.parent().unwrap_or(path);
    let Some(content) = content else {
        // Only an empty directory goes, so a failure there is the usual case.
        return fs::remove_file(path).map(|()| _ = fs::remove_dir(directory));
    };
    fs::create_dir_all(directory)?;
    // A page that a full disk cut short would lack the mark, and pass for somebody's own.
    crate::saving::replace(path, content)
}
