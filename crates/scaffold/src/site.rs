//! The source from which a site is built with no checkout.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::SITE;

/// Writes the source of the site's modules and of the linked games, as a workspace in `directory`. A file that is
/// already as it should be is left alone, so that Cargo does not build it again.
pub fn unpack_site_source(directory: &Path) -> Result<()> {
    ensure!(!SITE.is_empty(), "this program holds no source; give a checkout with `--source DIR`");
    let is_packed = |path: &Path| SITE.iter().any(|(name, _)| directory.join(name) == path);
    // An earlier release's file could clash with a module that has moved.
    for entry in ["crates", "variants"]
        .iter()
        .flat_map(|name| walkdir::WalkDir::new(directory.join(name)))
        .flatten()
    {
        if entry.file_type().is_file() && !is_packed(entry.path()) {
            fs::remove_file(entry.path())
                .with_context(|| format!("cannot remove {}", entry.path().display()))?;
        }
    }
    for (name, content) in SITE {
        let path = directory.join(name);
        if fs::read(&path).ok().as_deref() != Some(content) {
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::write(&path, content))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}
