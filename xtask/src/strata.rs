//! The `strata` binary as the workspace builds it, with its plugins and no ambient configuration.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{self, cargo};

pub(crate) struct Strata {
    program: PathBuf,
    plugins: Vec<PathBuf>,
}

impl Strata {
    /// Builds the binary and every plugin in `variants/`.
    pub(crate) fn build() -> Result<Self> {
        let Built { program, plugins } = build(&workspace::root())?;
        Ok(Self { program: program.context("the build made no `strata`")?, plugins })
    }

    /// As [`Strata::build`], but it loads no plugin.
    pub(crate) fn build_program() -> Result<Self> {
        Ok(Self { plugins: Vec::new(), ..Self::build()? })
    }

    /// The binary that is in the directory `built` already. It loads no plugin.
    pub(crate) fn in_directory(built: &Path) -> Self {
        Self { program: built.join("strata"), plugins: Vec::new() }
    }

    /// The binary as the developer would run it, with no argument.
    pub(crate) fn as_configured(&self) -> Command {
        Command::new(&self.program)
    }

    /// The binary, with the words of `line` as its first arguments.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(workspace::root()).env("COLUMNS", "100").args(line.split_whitespace());
        command.args(["--config", "xtask/defaults.toml"]);
        // The developer's installed plugins are in the data directory.
        let nowhere = workspace::target().join("no-data");
        command.env("XDG_DATA_HOME", &nowhere).env("APPDATA", &nowhere);
        for plugin in &self.plugins {
            command.arg("--plugin").arg(plugin);
        }
        command
    }
}

#[derive(Default)]
struct Built {
    program: Option<PathBuf>,
    plugins: Vec<PathBuf>,
}

fn build(directory: &Path) -> Result<Built> {
    let mut command = cargo("build --message-format json-render-diagnostics");
    let messages = workspace::output(command.current_dir(directory))?;
    let mut built = Built::default();
    for message in messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let target = &message["target"];
        if let Some(program) = message["executable"].as_str().filter(|_| target["name"] == "strata")
        {
            built.program = Some(program.into());
        }
        let is_ours = message["package_id"].as_str().is_some_and(|id| id.starts_with("path+"));
        if is_ours
            && target["kind"].as_array().is_some_and(|kinds| kinds.contains(&"cdylib".into()))
        {
            let files =
                message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
            built.plugins.extend(
                files.filter(|file| file.ends_with(std::env::consts::DLL_SUFFIX)).map(Into::into),
            );
        }
    }
    Ok(built)
}
