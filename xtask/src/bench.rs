//! `cargo xtask bench`

use anyhow::Result;

use crate::workspace::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only the rows that have this word, such as `playouts`
    word: Option<String>,

    /// Leave out the second build, with `target-cpu=native`
    #[arg(long)]
    no_native: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    println!("## The default build");
    workspace::run(cargo("bench --quiet --workspace --bench * --").args(&args.word))?;
    if args.no_native {
        return Ok(());
    }

    println!("\n## With target-cpu=native");
    let mut native = cargo("bench --quiet --package strata-flying-circus --bench versus");
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        println!("\n`cozy-chess` has its `pext` feature on.");
        native.args(["--features", "cozy-chess/pext"]);
    }
    // Other flags rebuild everything, so they get a directory of their own.
    native.arg("--target-dir").arg(workspace::target().join("native"));
    workspace::run(native.env("RUSTFLAGS", "-C target-cpu=native").arg("--").args(&args.word))
}
