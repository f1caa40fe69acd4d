//! `strata export`

use std::path::Path;

use anyhow::{Context, Result};
use strata_catalog::Catalog;
use strata_document::Document;
use strata_pgn::{Game, KnownRules};

use super::serve::Data;
use crate::console::say;
use crate::failure::Usage;
use crate::game_file::{self, PgnChoice};
use crate::saving;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's address, or its id, which is the end of that; with --pgn, any number of them or of files
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,

    /// Print PGN, for a game that chess programs can follow
    #[arg(long)]
    pgn: bool,

    #[command(flatten)]
    choice: PgnChoice,

    #[command(flatten)]
    data: Data,
}

/// A record needs no `catalog`, so it can be had whatever state the configuration is in.
pub(crate) fn run(catalog: impl FnOnce() -> Result<Catalog>, args: &Args) -> Result<()> {
    if args.pgn {
        return print_pgn(&catalog()?, args);
    }
    match &args.games[..] {
        [game] if !is_file(game) && !args.choice.is_given() => {
            Ok(say!("{}", stored(args, game)?.trim_end())?)
        }
        _ => {
            Err(Usage("files, several games, `--game` and `--variant` need `--pgn`".into()).into())
        }
    }
}

fn stored(args: &Args, game: &str) -> Result<String> {
    Ok(strata_server::export(&args.data.directory()?, game)?)
}

/// A missing file that is named like one is not looked for among the stored games.
fn is_file(game: &str) -> bool {
    let path = Path::new(game);
    path.is_file() || path.extension().is_some_and(|end| end == saving::EXTENSION || end == "pgn")
}

fn print_pgn(catalog: &Catalog, args: &Args) -> Result<()> {
    let known = KnownRules::new(catalog);
    let print = |game: &Game| -> Result<()> { Ok(say!("{}", strata_pgn::write(&known, game)?)?) };
    for name in &args.games {
        let document = if is_file(name) {
            game_file::read(Path::new(name))?
        } else {
            Document::new(name, &stored(args, name)?)
        };
        if strata_pgn::is_pgn(&document) {
            args.choice.each(catalog, &document, |text, game| {
                game_file::warn(&document, text, &game.tree.warnings);
                print(&game)
            })?;
        } else {
            let referee = args.choice.open(catalog, &document)?;
            print(&Game::of(&referee).with_context(|| name.clone())?)?;
        }
    }
    Ok(())
}
