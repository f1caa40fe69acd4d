//! `cargo xtask browser-test` and `cargo xtask gallery`

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::strata::Strata;
use crate::workspace::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Test the debug build, which reads the client from the checkout and so needs no rebuild for it
    #[arg(long)]
    debug: bool,

    /// Run the tests that are tagged `@main` in Firefox, instead of all of them in Chromium
    #[arg(long)]
    firefox: bool,

    /// Build a static site and run its tests, instead of the server's; needs the WebAssembly target
    #[arg(long)]
    site: bool,

    /// Arguments for `playwright test`, such as `--grep mate`
    #[arg(last = true)]
    playwright: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    workspace::run(&mut playwright(args)?)
}

pub(crate) fn gallery() -> Result<()> {
    let mut drawing = cargo("test --workspace --test drawing each_part");
    workspace::run(drawing.env("STRATA_GALLERY", "1"))?;
    let only = vec!["--grep=every combination".to_owned()];
    let args = Args { debug: true, firefox: false, site: false, playwright: only };
    workspace::run(playwright(&args)?.env("STRATA_GALLERY", "1"))?;
    println!("{}", workspace::target().join("gallery/index.html").display());
    Ok(())
}

/// Builds what the tests need, and gives the command that runs them.
fn playwright(args: &Args) -> Result<Command> {
    let node = |program: &str| {
        let mut command = Command::new(program);
        command.current_dir(workspace::root());
        command
    };
    if !workspace::root().join("node_modules").is_dir() {
        workspace::run(node("npm").arg("ci")).context("the browser tests need Node and npm")?;
    }
    workspace::run(&mut cargo(if args.debug {
        // With the tests, so that it shares their features and all that they have built.
        "build --workspace --lib --bins --tests"
    } else {
        "build --release -p strata-games -p strata-qubic -p strata-hillfort -p strata-hideout -p strata-gallery"
    }))?;

    let mut test = node("npx");
    let browser = if args.firefox { "firefox" } else { "chromium" };
    test.args(["playwright", "test", "--config", "tests/browser", "--project", browser]);
    // Each kind of run has its own directory, so that they can go on at once.
    let kind = format!("browser-tests/{browser}{}", if args.site { "-site" } else { "" });
    test.arg("--output").arg(workspace::target().join(kind)).args(&args.playwright);
    let directory = workspace::target().join(if args.debug { "debug" } else { "release" });
    if args.site {
        test.env("STRATA_SITE", write_site(&directory, args.debug)?);
    }
    test.env("STRATA_BUILT", directory);
    Ok(test)
}

/// Writes the site of the shipped games by the program in `built`, and inside a release one that of a game
/// that panics. That builds the SDK once more.
fn write_site(built: &Path, is_quick: bool) -> Result<PathBuf> {
    let (strata, site) = (Strata::in_directory(built), built.join("browser-site"));
    let panicky = (!is_quick).then(|| (site.join("panicky"), "tests/panicky"));
    for (out, games) in [(site.clone(), "")].into_iter().chain(panicky) {
        let mut write = strata.command(&format!("site --source . {games}"));
        workspace::run(write.arg("--out").arg(out).args(is_quick.then_some("--quick")))?;
    }
    Ok(site)
}
