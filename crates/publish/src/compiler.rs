//! Building crates as WebAssembly modules, and compressing those.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
/// A directory with the `bin/cargo` to use, if the usual one lacks the target.
const TOOLCHAIN: &str = "STRATA_WASM_TOOLCHAIN";

/// For every crate. The stack is a native main thread's.
const FLAGS: [&str; 3] = [
    "-Ctarget-feature=+simd128",
    "-Clink-arg=-zstack-size=8388608",
    "-Clink-arg=--compress-relocations",
];
/// A profile's settings. Code is built for size, but for the game's own crate and those in [`HOT`].
const SMALL: &str = r#"inherits="release" opt-level="z" lto="fat" codegen-units=1 strip=true"#;
const QUICK: &str = r#"inherits="release" opt-level=0 lto="off" codegen-units=4 strip=true"#;
/// For a game's own crate. Less inlining makes it a sixteenth smaller, and a twentieth slower.
const FAST: &str = "-Copt-level=2 -Cllvm-args=-inline-threshold=30";
/// The crates in which a search spends its time.
const HOT: [&str; 3] = ["strata-geometry", "strata-search", "strata-betza"];

/// A crate to build.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Package {
    /// The one with this name in Strata's own source.
    Named(String),
    /// The one in this directory.
    At(PathBuf),
}

/// The code of a site. All but `unpacker` is compressed.
pub struct Modules {
    /// It decompresses the others.
    pub unpacker: Vec<u8>,
    /// What it takes to play.
    pub table: Vec<u8>,
    /// The same with the extras, such as analysis.
    pub full: Vec<u8>,
    /// Each crate of games, after the ids of those that the site offers.
    pub games: Vec<(Vec<String>, Vec<u8>)>,
}

/// Runs Cargo, whose progress and errors pass through.
pub struct Compiler {
    source: PathBuf,
    is_quick: bool,
}

impl Compiler {
    /// For Strata's workspace in `source`. A quick build's modules are large and slow. Fails if Rust lacks the target.
    pub fn new(source: PathBuf, is_quick: bool) -> Result<Self> {
        let asked = tool("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
        let asked = asked.with_context(|| match env::var(TOOLCHAIN) {
            Ok(place) if !place.is_empty() => {
                format!("{TOOLCHAIN} is {place}, which has no `bin/rustc` that runs")
            }
            _ => "cannot run `rustc`; a site takes Rust to build".to_owned(),
        })?;
        ensure!(
            Path::new(String::from_utf8_lossy(&asked.stdout).trim()).is_dir(),
            "Rust has no WebAssembly target here; `rustup target add {TARGET}` adds it, or {TOOLCHAIN} names a Rust that has it"
        );
        Ok(Self { source, is_quick })
    }

    /// Builds the site's own modules, and each of the `games`, which have these ids.
    pub fn modules(&self, games: BTreeMap<Package, Vec<String>>) -> Result<Modules> {
        let speed = if self.is_quick { "" } else { FAST };
        let game = |(package, ids): (Package, Vec<String>)| {
            let module = self.build(&package, &format!("--cfg strata_plugin {speed}"));
            let module =
                module.and_then(check_game).with_context(|| format!("the game `{}`", ids[0]))?;
            Ok((ids, self.pack(&module)?))
        };
        let own = |name: &str, flags| self.build(&Package::Named(name.to_owned()), flags);
        Ok(Modules {
            // An author's own code is the likeliest to fail.
            games: games.into_iter().rev().map(game).collect::<Result<_>>()?,
            unpacker: own("strata-unpack", "")?,
            table: self.pack(&own("strata-site", "--cfg strata_table_only")?)?,
            full: self.pack(&own("strata-site", "")?)?,
        })
    }

    /// `flags` are for the crate itself, and not its dependencies.
    fn build(&self, package: &Package, flags: &str) -> Result<Vec<u8>> {
        let (profile, settings) =
            if self.is_quick { ("site-quick", QUICK) } else { ("site", SMALL) };
        let mut cargo = tool("cargo");
        cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--target", TARGET]);
        cargo.args(["--profile", profile, "--message-format", "json-render-diagnostics"]);
        let hot =
            HOT.iter().filter(|_| !self.is_quick).map(|name| format!("package.{name}.opt-level=2"));
        for setting in settings.split(' ').map(str::to_owned).chain(hot) {
            cargo.arg("--config").arg(format!("profile.{profile}.{setting}"));
        }
        let directory = match package {
            Package::Named(name) => {
                cargo.args(["--package", name]);
                &self.source
            }
            Package::At(directory) => directory,
        };
        cargo.current_dir(directory).env("CARGO_ENCODED_RUSTFLAGS", common_flags());
        cargo.env("CARGO_INCREMENTAL", "0").arg("--").args(flags.split_whitespace());
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot run `cargo`")?;
        ensure!(
            output.status.success(),
            "it does not build for a browser. That has no threads, files or `std::time::Instant`; for the last, \
             use the SDK's `Instant`"
        );
        let messages = String::from_utf8_lossy(&output.stdout);
        let messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let mut files =
            messages.filter_map(|message| message["filenames"][0].as_str().map(PathBuf::from));
        let module = files.rfind(|file| file.extension().is_some_and(|end| end == "wasm"));
        let module = module.context("the build made no module")?;
        fs::read(&module).with_context(|| format!("cannot read {}", module.display()))
    }

    fn pack(&self, module: &[u8]) -> Result<Vec<u8>> {
        pack(module, if self.is_quick { 0 } else { 9 })
    }
}

fn pack(module: &[u8], preset: u32) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(preset);
    // The browser allocates the whole dictionary. Code has no alignment to exploit.
    (options.dict_size, options.lc, options.pb) = (options.dict_size.min(4 << 20), 4, 0);
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}

fn check_game(module: Vec<u8>) -> Result<Vec<u8>> {
    let has = |name: &[u8]| module.windows(name.len()).any(|bytes| bytes == name);
    ensure!(has(b"strata_call"), "its crate has no `register!`");
    ensure!(
        has(b"strata_allocate"),
        "its `sdk/` is from a Strata that had no sites; take that of a crate from `strata new-variant`"
    );
    ensure!(
        !has(b"time not implemented on this platform"),
        "it reads the clock by `std::time`, which panics in a browser; use the `Instant` of the SDK's prelude"
    );
    Ok(module)
}

/// The paths in a panic's message would tell everyone who the author is.
fn common_flags() -> OsString {
    let mut flags = OsString::from(FLAGS.join("\x1f"));
    if let Some(home) = env::home_dir() {
        flags.extend(["\x1f--remap-path-prefix=".as_ref(), home.as_os_str(), "=~".as_ref()]);
    }
    flags
}

fn tool(name: &str) -> Command {
    let Some(toolchain) = env::var_os(TOOLCHAIN).filter(|it| !it.is_empty()) else {
        return Command::new(name);
    };
    let programs = Path::new(&toolchain).join("bin");
    let usual = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&usual)));
    let mut command = Command::new(programs.join(name));
    command.env("PATH", path.unwrap_or(usual));
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unpacker_reads_what_is_packed_and_nothing_of_a_part() {
        let module = include_bytes!("compiler.rs");
        let packed = pack(module, 9).unwrap();
        assert!(packed.len() < module.len() / 2);
        assert_eq!(strata_unpack::unpack(&packed), module);
        assert!(strata_unpack::unpack(&packed[..packed.len() / 2]).is_empty());
    }

    #[test]
    fn a_module_that_a_worker_could_not_call_is_refused() {
        let cause = |module: &str| check_game(module.into()).unwrap_err().to_string();
        assert!(cause("memory").contains("`register!`"));
        assert!(cause("strata_call").contains("`sdk/`"));
        let timed = "strata_call strata_allocate time not implemented on this platform";
        assert!(cause(timed).contains("`Instant`"));
    }
}
