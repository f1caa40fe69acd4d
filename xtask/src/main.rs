//! Development tasks: `cargo xtask --help`.

mod bench;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

/// Development tasks for the Strata workspace.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Run the benchmarks, each interleaved with its baseline
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Bench(args) => bench::run(&args),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
