//! `strata new-variant`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use strata_catalog::Catalog;
use strata_scaffold::{Home, Name, Source};

use crate::console::say;
use crate::wording;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The new variant's id: lower-case words joined by hyphens
    name: String,

    /// The new or empty directory to make it in [default: its name]
    #[arg(long, value_name = "DIR")]
    path: Option<PathBuf>,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let name = Name::new(&args.name)?;
    let id = &name.id;
    let is_free = catalog.entries().iter().all(|entry| entry.id != *id);
    ensure!(is_free, "the id `{id}` is taken; nothing is changed");
    name.check_unused_by_sdk()?;
    let directory = args.path.clone().unwrap_or_else(|| id.into());
    Source::sample()?.copy(&directory, &name, Home::Outside)?.keep();

    let place = wording::quoted(&directory.to_string_lossy());
    Ok(say!(
        "Made {} in {place}. Its rules are in src/lib.rs, and it needs Rust to build.\n\n  \
         cd {place}\n  \
         strata watch    # play it, under the new rules after each save\n  \
         cargo test      # run its examples and the conformance checks\n  \
         cargo build --release && strata plugin add target/release/{id}\n  \
         strata site --out public    # publish it as a static site",
        name.title
    )?)
}
