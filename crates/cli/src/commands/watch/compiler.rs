//! Building one crate as a plugin, as quickly as Cargo can.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// For the crate itself, whatever its profile says. Its dependencies are built as usual, and only once.
const FLAGS: &str = "--cfg strata_plugin -C opt-level=1 -C debuginfo=0 -C codegen-units=256";

/// The shared library of the crate in `directory`, or else the compiler's errors. `cache` is a directory for
/// its own use.
pub(crate) fn build(directory: &Path, cache: &Path) -> Result<PathBuf, String> {
    let mut incremental = OsString::from("incremental=");
    incremental.push(cache);
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(directory).args(["rustc", "--quiet", "--lib", "--crate-type", "cdylib"]);
    cargo.args(["--message-format", "json", "--color", "never", "--"]);
    cargo.args(FLAGS.split(' ')).arg("-C").arg(incremental);
    let output = cargo
        .output()
        .map_err(|error| format!("cannot run `cargo`, which comes with Rust: {error}"))?;

    let (mut library, mut errors) = (None, String::new());
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        if message["message"]["level"] == "error" {
            errors += message["message"]["rendered"].as_str().unwrap_or_default();
        }
        // The crate itself is the last to be built.
        let files = message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str);
        library = files.map(PathBuf::from).find(|file| is_library(file)).or(library);
    }
    if errors.is_empty() {
        errors = String::from_utf8_lossy(&output.stderr).into_owned();
    }
    library.filter(|_| output.status.success()).ok_or_else(|| errors.trim_end().to_owned())
}

fn is_library(file: &Path) -> bool {
    file.extension().is_some_and(|end| end == std::env::consts::DLL_EXTENSION)
}
