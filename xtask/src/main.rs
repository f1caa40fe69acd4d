//! Development tasks: `cargo xtask --help`.

mod bench;
mod browser_test;
mod dist;
mod docs;
mod network;
mod new_variant;
mod site;
mod snapshots;
mod strata;
mod watch;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// Development tasks for the Strata workspace.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Write a complete small game to start from
    NewVariant(new_variant::Args),
    /// Serve a variant's table, and show the same game under the new rules after each save
    Watch(watch::Args),
    /// Write the rulebooks, the command-line reference and the configuration's schema
    Docs(docs::Args),
    /// Write the table as a static site; needs the target `wasm32-unknown-unknown`
    Site(site::Args),
    /// Check every variant's snapshots
    Snapshots(snapshots::Args),
    /// Play on the table in a browser, by Playwright; needs Node, and `chromium` or Firefox
    BrowserTest(browser_test::Args),
    /// Draw every combination of a scene's parts in all four ways, into `target/gallery/index.html`
    Gallery,
    /// Run the benchmarks, each interleaved with its baseline
    Bench(bench::Args),
    /// Train Flying Circus's evaluation by self-play, and write its stock weights
    Network(network::Args),
    /// Build an archive with the program, shell completions, man pages, the docs and the licences
    Dist(dist::Args),
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::NewVariant(args) => new_variant::run(&args),
        Task::Watch(args) => watch::run(&args),
        Task::Docs(args) => docs::run(&args),
        Task::Site(args) => site::run(&args),
        Task::Snapshots(args) => snapshots::run(&args),
        Task::BrowserTest(args) => browser_test::run(&args),
        Task::Gallery => browser_test::gallery(),
        Task::Bench(args) => bench::run(&args),
        Task::Network(args) => network::run(args),
        Task::Dist(args) => dist::run(&args),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
