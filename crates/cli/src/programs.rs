//! The UCI engines that a command may seat: those of the configuration, and those of its own flags.

use std::path::Path;

use anyhow::Result;
use strata_catalog::{Catalog, Limit, Program};
use strata_referee::Occupant;
use strata_registry::Budget;
use strata_variant::names;

use crate::failure::Usage;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Flags {
    /// Make a UCI engine a player, under this name or else its file's; may be repeated
    ///
    /// As a player it may have a time or a number of nodes for each move: `stockfish@100ms`, `stockfish@5000nodes`.
    #[arg(long = "engine", value_name = "[NAME=]PROGRAM", value_parser = read_program)]
    programs: Vec<Program>,

    /// Give an engine's program an argument; may be repeated
    #[arg(long = "engine-arg", value_name = "NAME:ARGUMENT", value_parser = read_addressed)]
    arguments: Vec<(String, String)>,

    /// Set a UCI option of an engine, such as `stockfish:UCI_Elo=1500`; may be repeated
    #[arg(long = "engine-option", value_name = "NAME:OPTION=VALUE", value_parser = read_addressed)]
    options: Vec<(String, String)>,
}

impl Flags {
    /// The engines of `catalog`, with these over them. `budget` is the command's for all who think.
    pub(crate) fn programs(&self, catalog: &Catalog, budget: Option<Budget>) -> Result<Programs> {
        let mut all: Vec<Program> = catalog.programs().iter().map(|it| it.value.clone()).collect();
        for program in &self.programs {
            all.retain(|other| other.name != program.name);
            all.push(program.clone());
        }
        let mut programs = Programs(all);
        for (name, argument) in &self.arguments {
            programs.named("--engine-arg", name)?.args.push(argument.clone());
        }
        for (name, setting) in &self.options {
            let (option, value) = setting.split_once('=').unwrap_or((setting, ""));
            let program = programs.named("--engine-option", name)?;
            *program = program.clone().option(option.trim(), value.trim());
        }
        if let Some(Budget::Time(millis)) = budget {
            programs.0.iter_mut().for_each(|program| program.limit = Some(Limit::Time(millis)));
        }
        Ok(programs)
    }

    /// The flags that were given, each with its value as it would work from any directory.
    pub(crate) fn given(&self) -> impl Iterator<Item = (&'static str, String)> {
        let programs = self.programs.iter().map(|Program { name, command, .. }| {
            let full =
                std::path::absolute(command).ok().filter(|_| command.components().count() > 1);
            ("engine", format!("{name}={}", full.as_ref().unwrap_or(command).display()))
        });
        let addressed =
            |flag| move |(name, text): &(String, String)| (flag, format!("{name}:{text}"));
        let arguments = self.arguments.iter().map(addressed("engine-arg"));
        programs.chain(arguments).chain(self.options.iter().map(addressed("engine-option")))
    }
}

pub(crate) struct Programs(Vec<Program>);

impl Programs {
    /// The engine that `player` names, with the limit after its `@`; `None` if it names one of Strata's players.
    pub(crate) fn find(&self, player: &str) -> Result<Option<Program>, String> {
        let (name, limit) = player.split_once('@').map_or((player, None), |(a, b)| (a, Some(b)));
        if name.parse::<Occupant>().is_ok() {
            return Ok(None);
        }
        let Some(index) = names::find(name, self.names()) else {
            let own: Vec<&str> = Occupant::all().map(Occupant::name).collect();
            let advice = names::suggest(name, own.into_iter().chain(self.names()));
            return Err(format!(
                "`{name}` is not a player; {advice} (`--engine` adds a UCI engine)"
            ));
        };
        let mut program = self.0[index].clone();
        program.limit = limit.map(str::parse).transpose()?.or(program.limit);
        Ok(Some(program))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|program| program.name.as_str())
    }

    fn named(&mut self, flag: &str, name: &str) -> Result<&mut Program, Usage> {
        let index = names::find(name, self.names()).ok_or_else(|| {
            Usage(format!(
                "{flag}: there is no engine `{name}`; {}",
                names::suggest(name, self.names())
            ))
        })?;
        Ok(&mut self.0[index])
    }
}

fn read_program(text: &str) -> Result<Program, String> {
    let named = text.split_once('=').filter(|(name, _)| !name.contains(std::path::is_separator));
    let stem = Path::new(text).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = stem.replace(['_', '.', ' '], "-");
    let (name, command) = named.unwrap_or((&stem, text));
    Program::new(name, command, Path::new(""))
}

/// Splits `NAME:TEXT`.
fn read_addressed(text: &str) -> Result<(String, String), String> {
    let (name, rest) = text.split_once(':').ok_or("expected an engine's name and `:` first")?;
    Ok((name.trim().to_owned(), rest.to_owned()))
}
