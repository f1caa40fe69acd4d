//! `cargo xtask browser-test` and `cargo xtask gallery`

use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Test the debug build, which reads the client from the checkout and so needs no rebuild for it
    #[arg(long)]
    debug: bool,

    /// Run the tests that are tagged `@main` in Firefox, instead of all of them in Chromium
    #[arg(long)]
    firefox: bool,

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
    let args = Args { debug: true, firefox: false, playwright: only };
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
    let project = if args.firefox { "--project=firefox" } else { "--project=chromium" };
    test.args(["playwright", "test", "--config", "tests/browser", project]).args(&args.playwright);
    let directory = workspace::target().join(if args.debug { "debug" } else { "release" });
    test.env("STRATA_BUILT", directory);
    Ok(test)
}
