//! A user's home that is empty at first, so that no ambient configuration or saved game counts.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Home(TempDir);

/// What a command printed, and its exit code.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces, except inside single quotes.
    pub(crate) fn command(&self, line: &str) -> Command {
        self.command_of(Path::new(env!("CARGO_BIN_EXE_strata")), line)
    }

    pub(crate) fn command_of(&self, program: &Path, line: &str) -> Command {
        let mut command = Command::new(program);
        for (index, part) in line.split('\'').enumerate() {
            command.args(if index % 2 == 0 {
                part.split_whitespace().collect()
            } else {
                vec![part]
            });
        }
        command.current_dir(self.path("")).env_clear().env("HOME", self.path(""));
        command
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    pub(crate) fn pipe(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(line), input)
    }
}

impl Run {
    pub(crate) fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        // A server that should have refused to start would run for ever.
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.timeout(Duration::from_mins(2)).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The standard output of a command that must have worked.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:#?}");
        self.out
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub(crate) fn fails(&self, code: i32, cause: &str) {
        assert!(
            self.code == code && self.err.contains(cause),
            "expected {code}, {cause}: {self:#?}"
        );
    }
}

#[track_caller]
pub(crate) fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no `{part}` where it belongs in:\n{text}"))
            .1
    });
}
