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

    /// Builds and adds the plugin of a crate outside the workspace, and returns its file.
    pub(crate) fn add_plugin(&mut self, directory: &Path) -> Result<PathBuf> {
        let plugin = build(directory)?.plugins.pop().context("the build made no plugin")?;
        self.plugins.push(plugin.clone());
        Ok(plugin)
    }

    /// The binary, with the words of `line` as its first arguments.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(workspace::root()).env("COLUMNS", "100").args(line.split_whitespace());
        command.args(["--config", "xtask/defaults.toml"]);
        for plugin in &self.plugins {
            command.arg("--plugin").arg(plugin);
        }
        command
    }

    /// What `strata list` says of each variant.
    pub(crate) fn list(&self) -> Result<Vec<Value>> {
        Ok(serde_json::from_str(&workspace::output(&mut self.command("list --all --json"))?)?)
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
