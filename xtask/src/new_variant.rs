//! `cargo xtask new-variant`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use strata_scaffold::{Changes, Home, Name, Source};

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The new variant's id: lower-case words joined by hyphens
    name: String,

    /// Make a plugin, which is loaded at run time instead of linked
    #[arg(long)]
    plugin: bool,

    /// Make the plugin in this new or empty directory, outside the workspace
    #[arg(long, value_name = "DIR")]
    path: Option<PathBuf>,

    /// Start from a copy of this variant instead of the small sample game
    #[arg(long, value_name = "ID")]
    from: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (name, root) = (Name::new(&args.name)?, workspace::root());
    let (home, directory) = match &args.path {
        Some(path) => (Home::Outside, std::path::absolute(path)?),
        None if args.plugin => (Home::Plugin, root.join("variants").join(&name.id)),
        None => (Home::Linked, root.join("variants").join(&name.id)),
    };
    ensure!(
        home != Home::Outside
            || !["variants", "crates"].iter().any(|own| directory.starts_with(root.join(own))),
        "--path is for a directory outside the workspace; leave it out for a plugin in `variants/`"
    );
    let source = match &args.from {
        Some(id) => Source::read(&workspace::variant(id).context("--from")?)?,
        None => Source::sample()?,
    };
    for variant in workspace::variants()?.iter().filter_map(|variant| Source::read(variant).ok()) {
        for id in source.ids().map(|id| source.id_in_copy(id, &name)) {
            ensure!(
                variant.ids().all(|taken| *taken != id),
                "the id `{id}` is taken; nothing is changed"
            );
        }
    }
    name.check_unused_in(&std::fs::read_to_string(root.join("Cargo.lock"))?)?;

    let mut changes = source.copy(&directory, &name, home)?;
    if home == Home::Linked {
        link(&mut changes, &name).context("nothing is changed")?;
    }
    changes.keep();

    let (id, package, shown) = (&name.id, name.package(), directory.display());
    let advice = match home {
        Home::Outside => format!("play it:  strata watch {shown}\n  test it:  `cargo test` there"),
        _ => format!(
            "play it:  cargo xtask watch {id}\n  test it:  cargo test -p {package}\n  \
             write docs/rules/{id}.md:  cargo xtask docs"
        ),
    };
    println!("Made {} in {shown}\n\n  {advice}\n\nNext: docs/adding-a-variant.md", name.title);
    Ok(())
}

/// Adds the crate to `builtin`, the one place that links variants.
fn link(changes: &mut Changes, name: &Name) -> Result<()> {
    let builtin = workspace::root().join("crates/builtin");
    changes
        .edit(&builtin.join("Cargo.toml"), |text| strata_scaffold::with_dependency(text, name))?;
    changes.edit(&builtin.join("src/lib.rs"), |text| {
        let line = format!("use {} as _;", name.library(Home::Linked));
        let mut lines: Vec<&str> = text.lines().collect();
        let is_link = |line: &&str| line.ends_with(" as _;");
        let first = lines.iter().position(is_link).unwrap_or(lines.len());
        let earlier = lines[first..].iter().take_while(|other| is_link(other) && ***other < *line);
        lines.insert(first + earlier.count(), &line);
        Ok(lines.join("\n") + "\n")
    })
}
