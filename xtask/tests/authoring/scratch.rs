//! A copy of the workspace that tests may change.
//!
//! There is one, in a lasting place, so that Cargo rebuilds only what a test has changed. Tests take
//! turns at it. Its first build starts from the workspace's own.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// The games that the tests make are run once, so compiling is what takes the time.
const NEW_GAMES: &str = r"
[profile.dev.package]
strata-air-show.opt-level = 1
strata-cloud-dash.opt-level = 1
strata-gilt-rush.opt-level = 1
";
const OUTSIDE: &str = r#"
[profile.dev]
opt-level = 1
package."*".opt-level = 0
"#;

const NOT_COPIED: [&str; 3] = [".git", "target", "node_modules"];

pub(crate) struct Scratch {
    base: PathBuf,
    _turn: File,
}

impl Scratch {
    /// Waits for the copy, and makes it the same as the workspace.
    pub(crate) fn new() -> Self {
        let base = Path::new(env!("CARGO_TARGET_TMPDIR")).join("authoring");
        write_if_different(&base.join(".cargo/config.toml"), NEW_GAMES.as_bytes());
        write_if_different(&base.join("far/.cargo/config.toml"), OUTSIDE.as_bytes());
        let turn = File::create(base.join("lock")).unwrap();
        turn.lock().unwrap();
        let scratch = Self { base, _turn: turn };

        let is_new = !scratch.built("").exists();
        let original = files(&original());
        for extra in files(&scratch.path("")).keys().filter(|name| !original.contains_key(*name)) {
            let path = scratch.path(extra);
            fs::remove_file(&path).unwrap();
            path.ancestors().skip(1).take_while(|above| fs::remove_dir(above).is_ok()).count();
        }
        for (name, content) in &original {
            write_if_different(&scratch.path(name), content);
        }
        if is_new {
            for name in original.keys() {
                copy(&self::original().join(name), &scratch.path(name));
            }
            let built = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug");
            for name in [".fingerprint", "build", "deps"] {
                copy(&built.join(name), &scratch.built(name));
            }
        }
        if scratch.outside().exists() {
            fs::remove_dir_all(scratch.outside()).unwrap();
        }
        scratch
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.base.join("workspace").join(name)
    }

    /// A place beside the copy, where nothing is yet.
    pub(crate) fn outside(&self) -> PathBuf {
        self.base.join("far/outside")
    }

    /// Where the builds leave their programs and libraries.
    pub(crate) fn built(&self, name: &str) -> PathBuf {
        self.base.join("target/debug").join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// The files that were added, removed or changed.
    pub(crate) fn changes(&self) -> Vec<String> {
        let (before, after) = (files(&original()), files(&self.path("")));
        let mut names: Vec<String> = before.keys().chain(after.keys()).cloned().collect();
        names.sort();
        names.dedup();
        names.retain(|name| before.get(name) != after.get(name));
        names
    }

    pub(crate) fn cargo(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command.args(line.split_whitespace()).current_dir(self.path(""));
        command.env("CARGO_TARGET_DIR", self.base.join("target")).env("CARGO_NET_OFFLINE", "true");
        command.env("INSTA_UPDATE", "no").env_remove("INSTA_WORKSPACE_ROOT");
        command
    }

    /// The tests of a new crate, as its author first runs them: they write its snapshots.
    pub(crate) fn first_tests(&self, package: &str) -> Command {
        let mut command = self.cargo(&format!("test --package {package}"));
        command.env_remove("CI").env_remove("INSTA_UPDATE");
        command
    }

    /// The binary as it was last built.
    pub(crate) fn strata(&self, line: &str) -> Command {
        let mut command = Command::new(self.built(&format!("strata{EXE_SUFFIX}")));
        command.args(line.split_whitespace()).current_dir(self.path(""));
        command.env("STRATA_CONFIG", self.path("xtask/defaults.toml"));
        command.env("XDG_DATA_HOME", self.outside().join("target/data"));
        command.env("CARGO_TARGET_DIR", self.base.join("target")).env("CARGO_NET_OFFLINE", "true");
        command
    }

    /// Fails on any warning, unless this toolchain has no linter.
    #[track_caller]
    pub(crate) fn lint(&self, package: &str) {
        if self.cargo("clippy --version").output().unwrap().status.success() {
            self.cargo(&format!("clippy --package {package} --all-targets -- -D warnings")).ok();
            self.cargo("fmt --all --check").ok();
        }
    }
}

/// Running a command that must work, or must fail.
pub(crate) trait Expect {
    /// Its standard output.
    fn ok(&mut self) -> String;
    fn fails(&mut self, cause: &str);
}

impl Expect for Command {
    #[track_caller]
    fn ok(&mut self) -> String {
        let output = self.output().unwrap();
        assert!(output.status.success(), "{self:?}\n{}", printed(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&mut self, cause: &str) {
        let output = self.output().unwrap();
        let printed = printed(&output);
        assert!(!output.status.success() && printed.contains(cause), "{self:?}\n{printed}");
    }
}

fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into_owned()
}

fn original() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The content of each file under `root`, by its relative path.
fn files(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let (mut files, mut directories) = (BTreeMap::new(), vec![String::new()]);
    while let Some(directory) = directories.pop() {
        for entry in fs::read_dir(root.join(&directory)).into_iter().flatten().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            // Cargo tags a target directory, whatever it is called.
            if NOT_COPIED.contains(&name.as_str()) || entry.path().join("CACHEDIR.TAG").exists() {
                continue;
            }
            if entry.path().is_dir() {
                directories.push(format!("{directory}{name}/"));
            } else {
                files.insert(format!("{directory}{name}"), fs::read(entry.path()).unwrap());
            }
        }
    }
    files
}

/// Keeps the times of the last writes, which Cargo goes by. Test programs are large and are left out.
fn copy(from: &Path, to: &Path) {
    let is_program = || from.parent().unwrap().ends_with("deps") && from.extension().is_none();
    if let Ok(entries) = fs::read_dir(from) {
        fs::create_dir_all(to).unwrap();
        entries.flatten().for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    } else if from.is_file() && !is_program() {
        fs::copy(from, to).unwrap();
        let written = from.metadata().unwrap().modified().unwrap();
        File::options().write(true).open(to).unwrap().set_modified(written).unwrap();
    }
}

/// An unchanged file keeps its time.
fn write_if_different(path: &Path, content: &[u8]) {
    if fs::read(path).ok().as_deref() != Some(content) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
}
