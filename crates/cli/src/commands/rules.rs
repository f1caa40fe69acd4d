//! `strata rules`

use anyhow::{Context, Result};
use strata_catalog::{Catalog, Entry, Origin};
use strata_rulebook::{Book, Pictures};

use crate::console::say;
use crate::start::Settings;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant's id, or the path of a file of rules
    variant: String,

    /// Leave the diagrams out
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let book = book(&args.settings.entry(catalog, &args.variant)?)?;
    let pictures = if args.brief { Pictures::Omitted } else { Pictures::Text };
    Ok(say!("{}", book.markdown(pictures).trim_end())?)
}

pub(crate) fn book(entry: &Entry) -> Result<Book> {
    let book = Book::new(entry.variant.as_ref(), &entry.id, &entry.title.value, &entry.values())
        .with_context(|| format!("the rulebook of `{}`", entry.id))?;
    let file = entry.file.as_ref().filter(|file| file.origin == Origin::Request);
    Ok(match file {
        Some(file) => book.of_file(&file.value.to_string_lossy()),
        None => book,
    })
}
