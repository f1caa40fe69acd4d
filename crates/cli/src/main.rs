//! The `strata` command.

mod args;
mod commands;
mod console;
mod engine;
mod failure;
mod game_file;
mod lines;
mod play;
mod programs;
mod saving;
mod signals;
mod start;
mod wording;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use strata_catalog::{Catalog, Sources};

use crate::args::{Args, Command};
use crate::failure::exit_code;

fn main() -> ExitCode {
    console::init();
    let outcome = match Args::read() {
        Ok(args) => run(args),
        Err(misuse) if misuse.use_stderr() => misuse.exit(),
        // Its `exit` would hide a failure to write.
        Err(help) => help.print().map_err(|error| console::unwritten(&error).into()),
    };
    // The lab's threads are not joined, and may still have some.
    strata_uci::end_all_engines();
    outcome.map_or_else(|error| exit_code(&error).into(), |()| ExitCode::SUCCESS)
}

fn run(args: Args) -> Result<()> {
    let from_environment = || std::env::var_os("STRATA_CONFIG").filter(|path| !path.is_empty());
    let flags = args.flags();
    let config = args.config.or_else(|| from_environment().map(strata_catalog::expand_home));
    let sources = config.map_or_else(Sources::ambient, Sources::file);
    let sources = sources.with_installed().plugins(args.plugins).untuned(args.untuned);
    // Only for the commands that need it: a slip in the configuration must not stop a shell's start.
    let catalog = || load(&sources);
    match args.command {
        Command::Serve(args) => commands::serve::run(catalog()?, args),
        Command::Play(args) => play::run(&catalog()?, &args, flags),
        Command::Replay(args) => commands::replay::run(&catalog()?, &args),
        Command::Export(args) => commands::export::run(catalog, &args),
        Command::Invite(args) => commands::invite::run(&catalog()?, &args),
        Command::Plugin(command) => commands::plugin::run(&command),
        Command::NewVariant(args) => commands::new_variant::run(&catalog()?, &args),
        Command::Import(args) => commands::import::run(catalog, &args),
        Command::Watch(args) => commands::watch::run(sources.clone(), args),
        Command::List(args) => commands::list::run(&catalog()?, &args),
        Command::Rules(args) => commands::rules::run(&catalog()?, &args),
        Command::Docs(args) => commands::docs::run(&catalog()?, &args),
        Command::Site(args) => commands::site::run(sources.clone(), load, &args),
        Command::Config(args) => commands::config::run(&catalog()?, &sources, &args),
        Command::Check(args) => commands::check::run(&catalog()?, &args),
        Command::Perft(args) => commands::perft::run(&catalog()?, &args),
        Command::Simulate(args) => commands::simulate::run(&catalog()?, &args),
        Command::Tune(args) => commands::tune::run(&catalog()?, &args),
        Command::Engine => engine::run(&catalog()?),
        Command::Uci(args) => commands::uci::run(&catalog()?, &args),
        Command::Completions(args) => commands::completions::run(Args::command(), &args),
        Command::Man(args) => commands::man::run(Args::command(), &args),
    }
}

fn load(sources: &Sources) -> Result<Catalog> {
    let catalog = Catalog::load(strata_builtin::variants()?, sources)?;
    for warning in catalog.warnings() {
        console::warn(warning);
    }
    Ok(catalog)
}
