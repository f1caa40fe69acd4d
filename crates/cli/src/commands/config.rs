//! `strata config`: the configuration in force, itself as a configuration file.

use std::fmt::Display;

use anyhow::Result;
use serde::Serialize;
use strata_catalog::{Catalog, Entry, Kind, Limit, Origin, Program, Setting, Sources};

use crate::console::{BOLD, DIM, say};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the JSON Schema of a configuration file instead
    #[arg(long)]
    schema: bool,
}

pub(crate) fn run(catalog: &Catalog, sources: &Sources, args: &Args) -> Result<()> {
    if args.schema {
        return Ok(say!("{:#}", catalog.schema())?);
    }
    for path in sources.files() {
        say!("{DIM}# read {}{DIM:#}", one_line(path.display()))?;
    }
    if sources.files().next().is_none() {
        say!("{DIM}# no configuration file was found{DIM:#}")?;
    }
    if !catalog.plugins().is_empty() {
        say!("\nplugins = [")?;
        for Setting { value, origin, .. } in catalog.plugins() {
            let path = format!("    {},", toml::Value::from(value.to_string_lossy().as_ref()));
            if *origin == Origin::Default {
                say!("{DIM}    # installed: {}{DIM:#}", one_line(value.display()))?;
                continue;
            }
            line(&path, if *origin == Origin::Request { &"--plugin" } else { origin })?;
        }
        say!("]")?;
    }
    catalog.programs().iter().try_for_each(print_program)?;
    for entry in catalog.entries() {
        print_entry(entry)?;
        if let Some(learned) = catalog.tunings().find(entry.description(), &entry.values()) {
            let place =
                learned.path.as_ref().map_or("the game".to_owned(), |it| one_line(it.display()));
            say!("{DIM}# the computer's tuning is from {place}{DIM:#}")?;
        }
    }
    Ok(())
}

fn print_program(Setting { value: program, origin, .. }: &Setting<Program>) -> Result<()> {
    say!("")?;
    line(&format!("[engines.{}]", program.name), origin)?;
    say!("command = {}", toml::Value::from(program.command.to_string_lossy().as_ref()))?;
    say!("args = {}", toml::Value::from(program.args.clone()))?;
    say!("limit = \"{}\"", program.limit.unwrap_or(Limit::USUAL))?;
    say!("timeout = \"{}ms\"", program.timeout.as_millis())?;
    let options = program.options.iter().map(|(name, value)| (name.clone(), value.as_str().into()));
    Ok(say!("options = {}", toml::Value::Table(options.collect()))?)
}

fn print_entry(entry: &Entry) -> Result<()> {
    say!("\n{BOLD}[variants.{}]{BOLD:#}", entry.id)?;
    match &entry.kind {
        _ if let Some(file) = &entry.file => print_setting("file", file)?,
        // A file may not say this of a preset that comes with its game.
        Kind::Preset(base) if base.origin == Origin::Default => {
            say!("{DIM}# a preset that comes with {}{DIM:#}", base.value)?;
        }
        Kind::Preset(base) => print_setting("extends", base)?,
        _ => {}
    }
    print_setting("title", &entry.title)?;
    print_setting("enabled", &entry.enabled)?;
    let rules = entry.file.as_ref().and(entry.description().info.rules_option.as_ref());
    let options = entry.options.iter().filter(|(name, _)| Some(name) != rules);
    for (name, setting) in options.filter(|(_, setting)| !setting.value.is_null()) {
        print_setting(&format!("options.{name}"), setting)?;
    }
    Ok(())
}

fn print_setting(key: &str, setting: &Setting<impl Serialize>) -> Result<()> {
    line(&format!("{key} = {}", toml::Value::try_from(&setting.value)?), &setting.origin)
}

fn line(text: &str, origin: &dyn Display) -> Result<()> {
    Ok(say!("{text:36} {DIM}# {}{DIM:#}", one_line(origin))?)
}

/// A line break in a file's name must not end the comment.
fn one_line(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}
