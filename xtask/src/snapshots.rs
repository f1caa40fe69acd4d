//! `cargo xtask snapshots`

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Rewrite those that differ, and remove orphans; then read the diff
    #[arg(long)]
    update: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for variant in workspace::variants()? {
        let kit = variant.join("tests/kit.rs");
        ensure!(kit.is_file(), "{} is missing; it holds the variant's `kit!` line", kit.display());
    }
    let mut test = cargo("test --quiet --workspace --test kit --no-fail-fast snapshots");
    let done = workspace::run(test.env("INSTA_UPDATE", if args.update { "always" } else { "no" }));
    if args.update {
        done
    } else {
        done.context("if the change is meant, run `cargo xtask snapshots --update`")
    }
}
