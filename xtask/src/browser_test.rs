//! `cargo xtask browser-test`

use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace::{self, cargo};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Test the debug build, which reads the client from the checkout and so needs no rebuild for it
    #[arg(long)]
    debug: bool,

    /// Arguments for `playwright test`, such as `--grep mate`
    #[arg(last = true)]
    playwright: Vec<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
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
        "build --release -p strata-cli -p strata-qubic -p strata-hideout -p strata-gallery"
    }))?;

    let mut test = node("npx");
    test.args(["playwright", "test", "--config", "tests/browser"]).args(&args.playwright);
    let directory = workspace::target().join(if args.debug { "debug" } else { "release" });
    workspace::run(test.env("STRATA_BUILT", directory))
}
