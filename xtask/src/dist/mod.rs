//! `cargo xtask dist`: an archive for people who have no Rust.

mod licences;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::workspace::{self, cargo};

/// Each shell, and the name that it looks for.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "strata.bash"),
    ("elvish", "strata.elv"),
    ("fish", "strata.fish"),
    ("powershell", "_strata.ps1"),
    ("zsh", "_strata"),
];
const COPIED: [&str; 6] = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "strata.example.toml",
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Pack the debug build, to try this task quickly. That reads its web pages from the checkout
    #[arg(long)]
    debug: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (build, profile) =
        if args.debug { ("build", "debug") } else { ("build --release --locked", "release") };
    workspace::run(&mut cargo(build))?;
    let program = workspace::target().join(format!("{profile}/strata{EXE_SUFFIX}"));

    let name = format!("strata-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staged = workspace::target().join("dist").join(&name);
    if staged.exists() {
        fs::remove_dir_all(&staged)?;
    }
    stage(&program, &staged).with_context(|| format!("cannot fill {}", staged.display()))?;
    let archive = staged.with_file_name(format!("{name}.tar.gz"));
    pack(&staged, &name, &archive)
        .with_context(|| format!("cannot write {}", archive.display()))?;
    println!("{}", archive.display());
    Ok(())
}

fn stage(program: &Path, staged: &Path) -> Result<()> {
    fs::create_dir_all(staged.join("completions"))?;
    fs::copy(program, staged.join(format!("strata{EXE_SUFFIX}")))?;
    for (shell, file) in COMPLETIONS {
        let script = workspace::output(Command::new(program).args(["completions", shell]))?;
        fs::write(staged.join("completions").join(file), script)?;
    }
    workspace::output(Command::new(program).args(["man", "--out"]).arg(staged.join("man/man1")))?;
    for file in COPIED {
        fs::copy(workspace::root().join(file), staged.join(file))?;
    }
    Ok(fs::write(staged.join("THIRD-PARTY-LICENSES"), licences::of_dependencies()?)?)
}

fn pack(staged: &Path, name: &str, archive: &Path) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(archive)?, Compression::default()));
    // With no owner's name and no time of its own, so that the same build gives the same files.
    tar.mode(tar::HeaderMode::Deterministic);
    tar.append_dir_all(name, staged)?;
    tar.append_dir_all(format!("{name}/docs"), workspace::root().join("docs"))?;
    Ok(tar.into_inner()?.finish()?.sync_all()?)
}
