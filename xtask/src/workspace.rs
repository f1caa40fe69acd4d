//! Where the workspace is, and running Cargo in it.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The workspace's directory. `cargo run` says where it is now, which holds for a moved copy too.
pub(crate) fn root() -> PathBuf {
    let here = std::env::var_os("CARGO_MANIFEST_DIR");
    let mut root = PathBuf::from(here.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()));
    root.pop();
    root
}

pub(crate) fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Cargo, in the workspace, with the words of `line` as its first arguments.
pub(crate) fn cargo(line: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root()).args(line.split_whitespace());
    command
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {}", shown(command)))?;
    ensure!(status.success(), "{} failed", shown(command));
    Ok(())
}

/// What a command prints. Its errors pass through.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {}", shown(command)))?;
    ensure!(output.status.success(), "{} failed", shown(command));
    Ok(String::from_utf8(output.stdout)?)
}

/// The directory of each crate in `variants/`, in order.
pub(crate) fn variants() -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(root().join("variants"))?.flatten().map(|entry| entry.path());
    let mut crates: Vec<_> = entries.filter(|path| path.join("Cargo.toml").is_file()).collect();
    crates.sort();
    Ok(crates)
}

/// The directory of the crate `id` in `variants/`.
pub(crate) fn variant(id: &str) -> Result<PathBuf> {
    let all = variants()?;
    let names: Vec<_> = all.iter().filter_map(|path| path.file_name()?.to_str()).collect();
    ensure!(
        names.contains(&id),
        "`{id}` is no crate in `variants/`; there are {}",
        names.join(", ")
    );
    Ok(root().join("variants").join(id))
}

fn shown(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}
