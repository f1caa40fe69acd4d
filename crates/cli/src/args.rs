//! The command line. Each command's own arguments stand beside its code.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{commands, play, wording};

/// Board games with a third dimension.
#[derive(Parser)]
#[command(name = "strata", version, after_help = "To begin: strata serve")]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// Read this configuration file in place of yours and `./strata.toml`
    ///
    /// The environment variable `STRATA_CONFIG` does the same.
    #[arg(long, global = true, value_name = "FILE", help_heading = "Everywhere")]
    pub(crate) config: Option<PathBuf>,

    /// Load the variants in this shared library, in place of any with the same id; may be repeated
    #[arg(long = "plugin", global = true, value_name = "FILE", help_heading = "Everywhere")]
    pub(crate) plugins: Vec<PathBuf>,

    /// Let the computer play without what `strata tune` has learned
    #[arg(long, global = true, help_heading = "Everywhere")]
    pub(crate) untuned: bool,
}

impl Args {
    /// The flags that a later command needs to find the same games, each after a space.
    pub(crate) fn flags(&self) -> String {
        let config = self.config.iter().map(|path| ("config", path));
        let all = config.chain(self.plugins.iter().map(|path| ("plugin", path)));
        all.map(|(name, path)| wording::path_flag(name, path)).collect()
    }

    /// The arguments of this process.
    pub(crate) fn read() -> Result<Self, clap::Error> {
        if let Some(args) = commands::uci::Args::unasked() {
            let command = Command::Uci(args);
            return Ok(Self { command, config: None, plugins: Vec::new(), untuned: false });
        }
        Self::from_arg_matches(&expanding_home(Self::command()).try_get_matches()?)
    }
}

/// Lets every path start with `~`, which a shell does not expand in `--flag=~/file`.
fn expanding_home(command: clap::Command) -> clap::Command {
    let command = command.mut_args(|arg| {
        if arg.get_value_parser().type_id() == ValueParser::path_buf().type_id() {
            arg.value_parser(PathBufValueParser::new().map(strata_catalog::expand_home))
        } else {
            arg
        }
    });
    command.mut_subcommands(expanding_home)
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serve the table to play on in a browser, and print its address
    Serve(commands::serve::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Check a game record or a game of PGN, and show the game
    Replay(commands::replay::Args),
    /// Print the record of a game that the server has stored, or any game as PGN
    Export(commands::export::Args),
    /// Print a new link to a seat in a game that the server has stored
    Invite(commands::invite::Args),
    /// List the variants
    List(commands::list::Args),
    /// Print a variant's rulebook as Markdown, for the options in force
    Rules(commands::rules::Args),
    /// Write the rulebooks of the enabled variants, with diagrams
    Docs(commands::docs::Args),
    /// Write the table as a static site, which needs no server; it takes Rust to build
    Site(commands::site::Args),
    /// Show the configuration in force, and where each value came from
    Config(commands::config::Args),
    /// Install, list or remove plugins
    #[command(subcommand)]
    Plugin(commands::plugin::Command),
    /// Write the crate of a new game, to build as a plugin
    NewVariant(commands::new_variant::Args),
    /// Turn PGN into records, or a definition in Fairy-Stockfish's `variants.ini` into a file of rules
    Import(commands::import::Args),
    /// Serve a crate's game or a file of rules, and show it under the new rules after each save
    Watch(commands::watch::Args),
    /// Run the conformance checks on a variant, and list what its examples leave untested
    Check(commands::check::Args),
    /// Count the paths of play to a depth, on one thread and without a cache
    Perft(commands::perft::Args),
    /// Let computer players play each other, changing seats after each game
    Simulate(commands::simulate::Args),
    /// Let the computer learn a variant by self-play, and report what each piece is worth
    Tune(commands::tune::Args),
    /// Answer JSON requests on standard input, one a line, for bots and scripts
    Engine,
    /// Be an engine for chess programs, which speak UCI on standard input
    Uci(commands::uci::Args),
    /// Print a script that lets a shell complete these commands
    Completions(commands::completions::Args),
    /// Write the man pages
    Man(commands::man::Args),
}
