//! `cargo xtask new-variant`

mod changes;
mod manifest;
mod name;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::changes::Changes;
use self::name::Name;
use self::source::Source;
use crate::strata::Strata;
use crate::workspace::{self, cargo};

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

/// How the new crate reaches Strata.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    Linked,
    Plugin,
    Outside,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let name = Name::new(&args.name)?;
    let (home, directory) = match &args.path {
        Some(path) => (Home::Outside, std::path::absolute(path)?),
        None if args.plugin => (Home::Plugin, workspace::root().join("variants").join(&name.id)),
        None => (Home::Linked, workspace::root().join("variants").join(&name.id)),
    };
    let is_free =
        !directory.exists() || directory.read_dir().is_ok_and(|mut files| files.next().is_none());
    ensure!(is_free, "{} is taken; nothing is changed", directory.display());
    ensure!(
        home != Home::Outside
            || !["variants", "crates"]
                .iter()
                .any(|own| directory.starts_with(workspace::root().join(own))),
        "--path is for a directory outside the workspace; leave it out for a plugin in `variants/`"
    );
    name.check_unused_by_cargo()?;

    let mut strata = Strata::build()?;
    let known = strata.list()?;
    let source = Source::find(args.from.as_deref(), &known)?;
    for id in source.ids_of_copy(&name) {
        ensure!(
            known.iter().all(|entry| entry["id"] != id),
            "the id `{id}` is taken; nothing is changed"
        );
    }

    // Until they are kept, dropping these undoes them.
    let mut changes = Changes::default();
    changes.create_directory(&directory)?;
    source.copy(&directory, &name, home)?;
    let undone = "nothing is changed";
    let advice = if home == Home::Outside {
        finish_outside(&mut strata, &source, &name, &directory).context(undone)?
    } else {
        finish_inside(&mut changes, &name, home).context(undone)?
    };
    changes.keep();
    println!(
        "\nMade {} in {}\n\n{advice}\n\nNext: docs/adding-a-variant.md",
        name.title,
        directory.display()
    );
    Ok(())
}

fn finish_inside(changes: &mut Changes, name: &Name, home: Home) -> Result<String> {
    let (id, package) = (&name.id, name.package());
    changes.watch(&workspace::root().join("Cargo.lock"))?;
    if home == Home::Linked {
        link(changes, name)?;
    }
    format(&workspace::root(), &format!("--package {package} --package strata-builtin"));
    take_snapshots(&workspace::root(), name)?;
    crate::docs::generate(&Strata::build()?, false)?;

    let play = match home {
        Home::Linked => format!("cargo run --release -- play {id}"),
        _ => format!(
            "cargo build --release && target/release/strata play {id} --plugin target/release/{id}"
        ),
    };
    Ok(format!(
        "  play it:  {play}\n  test it:  cargo test -p {package}\n  read it:  docs/rules/{id}.md"
    ))
}

fn finish_outside(
    strata: &mut Strata,
    source: &Source,
    name: &Name,
    directory: &Path,
) -> Result<String> {
    // The same versions of everything, and the same layout of the code.
    for file in ["Cargo.lock", "rustfmt.toml", ".gitignore"] {
        std::fs::copy(workspace::root().join(file), directory.join(file))?;
    }
    format(directory, "");
    take_snapshots(directory, name)?;
    let plugin = strata.add_plugin(directory)?;
    let mut docs = strata.command("docs");
    workspace::run(docs.arg("--out").arg(directory.join("docs")).args(source.ids_of_copy(name)))?;

    let (id, directory) = (&name.id, directory.display());
    Ok(format!(
        "  play it:  cargo run --release -- play {id} --plugin {}\n  \
         test it:  `cargo test` in {directory}\n  read it:  {directory}/docs/{id}.md",
        plugin.display()
    ))
}

/// Adds the crate to `builtin`, the one place that links variants.
fn link(changes: &mut Changes, name: &Name) -> Result<()> {
    let builtin = workspace::root().join("crates/builtin");
    changes.edit(&builtin.join("Cargo.toml"), |text| manifest::with_dependency(text, name))?;
    changes.edit(&builtin.join("src/lib.rs"), |text| {
        const LAST: &str = " as _;\n";
        let end = text.rfind(LAST).map_or(text.len(), |at| at + LAST.len());
        Ok(format!("{}use {}{LAST}{}", &text[..end], name.library(Home::Linked), &text[end..]))
    })
}

/// A name of another length moves line breaks. Without `rustfmt` the code is only less tidy.
fn format(directory: &Path, packages: &str) {
    if workspace::run(cargo(&format!("fmt {packages}")).current_dir(directory)).is_err() {
        eprintln!("warning: the new code is not formatted");
    }
}

fn take_snapshots(directory: &Path, name: &Name) -> Result<()> {
    let mut test = cargo(&format!("test --package {} --test kit snapshots", name.package()));
    workspace::output(
        test.current_dir(directory).env("INSTA_UPDATE", "always").env("INSTA_OUTPUT", "none"),
    )
    .map(drop)
}
