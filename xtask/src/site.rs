//! `cargo xtask site`

use std::path::PathBuf;

use anyhow::Result;

use crate::strata::Strata;
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The directory to write to; an earlier site there is replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Build in a fraction of the time, for a trial; the site is then large and its computer slow
    #[arg(long)]
    quick: bool,

    /// Ids, files of rules, or the directories of crates [default: every variant that is enabled]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
}

/// It runs where it was called and under the usual configuration, as `strata site` would.
pub(crate) fn run(args: &Args) -> Result<()> {
    let mut site = Strata::build_program()?.as_configured();
    site.args(["site", "--source"]).arg(workspace::root()).arg("--out").arg(&args.out);
    site.args(args.quick.then_some("--quick")).arg("--");
    for game in &args.games {
        // A plugin in `variants/` may be named as the linked games are.
        let plugin = workspace::variant(game).ok().filter(|it| it.join("build.rs").is_file());
        site.arg(plugin.unwrap_or_else(|| game.into()));
    }
    workspace::run(&mut site)
}
