//! `strata list`

use anyhow::Result;
use serde_json::{Value, json};
use strata_catalog::{Catalog, Entry, Kind};

use crate::console::{self, BOLD, DIM, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// List the disabled variants too
    #[arg(long)]
    all: bool,

    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(catalog: &Catalog, args: &Args) -> Result<()> {
    let shown = || catalog.entries().iter().filter(|entry| args.all || entry.enabled.value);
    if args.json {
        return Ok(say!("{}", shown().map(to_json).collect::<Value>())?);
    }
    let width = shown().map(|entry| entry.id.len()).max().unwrap_or_default();
    for entry in shown() {
        let Entry { id, title, enabled, kind, .. } = entry;
        let about = match kind {
            Kind::Preset(base) if entry.summary == entry.description().info.summary => {
                format!("A preset of {}.", base.value)
            }
            _ => entry.summary.clone(),
        };
        let plugin = if matches!(kind, Kind::Plugin(_)) { " (plugin)" } else { "" };
        let off = (!enabled.value).then(|| format!(" (disabled by {})", enabled.origin));
        say!("{BOLD}{id:width$}{BOLD:#}  {}{plugin}{}", title.value, off.unwrap_or_default())?;
        say!("{DIM}{}{DIM:#}", console::fill(&format!("    {about}"), "    "))?;
    }
    if shown().next().is_none() {
        console::note("Every variant is disabled; `strata list --all` says where.");
    }
    Ok(())
}

fn to_json(entry: &Entry) -> Value {
    let info = &entry.description().info;
    json!({
        "id": entry.id,
        "title": entry.title.value,
        "seats": entry.seats(),
        "enabled": entry.enabled.value,
        "source": entry.kind.name(),
        "game": info.id,
        "summary": entry.summary,
    })
}
