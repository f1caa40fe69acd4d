//! A variant's id, and the names that follow from it.

use anyhow::{Result, ensure};

use crate::SDK;

/// What a library cannot be called: Rust's keywords and own crates, and Windows' devices. `index` and
/// `readme` are pages of the docs, and `kit` a test.
const RESERVED: &str = "abstract alloc as async await aux become box break con const continue core crate \
    do dyn else enum extern false final fn for gen if impl in index kit let loop macro match mod move \
    mut nul override priv prn proc-macro pub readme ref return self static std strata struct super test \
    trait true try type typeof unsafe unsized use virtual where while yield";

/// How a new crate reaches Strata.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    /// It is in the workspace, and linked into the program.
    Linked,
    /// It is a plugin in the workspace.
    Plugin,
    /// It is a plugin that needs no workspace.
    Outside,
}

/// What a new variant is called.
pub struct Name {
    /// In commands and records.
    pub id: String,
    /// For people.
    pub title: String,
}

impl Name {
    /// Fails unless `id` can name a variant and its crate.
    pub fn new(id: &str) -> Result<Self> {
        const LONGEST: usize = 40;
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        };
        ensure!(
            id.starts_with(|c: char| c.is_ascii_lowercase())
                && id.split('-').all(is_word)
                && id.len() <= LONGEST,
            "`{id}` is not an id: use lower-case letters and digits in words joined by hyphens, with a \
             letter first and {LONGEST} characters at most, such as `sky-race`"
        );
        ensure!(
            !RESERVED.split_whitespace().any(|word| word == id),
            "`{id}` is reserved; choose another name"
        );
        let capitalized = |word: &str| match word.split_at(1) {
            (digit, _) if digit.parse::<u8>().is_ok() => word.to_uppercase(),
            (first, rest) => first.to_uppercase() + rest,
        };
        Ok(Self {
            id: id.to_owned(),
            title: id.split('-').map(capitalized).collect::<Vec<_>>().join(" "),
        })
    }

    /// The name of its package.
    pub fn package(&self) -> String {
        format!("strata-{}", self.id)
    }

    /// A plugin's file is named after the id alone, since people type it.
    pub fn library(&self, home: Home) -> String {
        if home == Home::Linked { self.package() } else { self.id.clone() }.replace('-', "_")
    }

    /// What its rules' ids start with: its initials, or the start of its one word.
    pub(crate) fn rule_prefix(&self) -> String {
        let initials: String = self.id.split('-').map(|word| &word[..1]).collect();
        if initials.len() > 1 { initials } else { self.id.chars().take(2).collect() }.to_uppercase()
    }

    /// Fails if a crate that comes with the SDK has the name.
    pub fn check_unused_by_sdk(&self) -> Result<()> {
        let is_packed = |path: &str| SDK.iter().any(|(file, _)| *file == path);
        let is_taken = is_packed(&format!("crates/{}/Cargo.toml", self.id));
        let is_needed =
            ["games-sdk", "insta", "schemars", "serde", "serde-json"].contains(&&*self.id);
        ensure!(!is_taken && !is_needed, "`{}` is reserved; choose another name", self.id);
        Ok(())
    }

    /// Fails if a package in this `Cargo.lock` has the name.
    pub fn check_unused_in(&self, lock: &str) -> Result<()> {
        let lock = lock.replace('_', "-");
        for taken in [self.package(), self.id.clone()] {
            let is_taken = lock.contains(&format!("name = \"{taken}\""));
            ensure!(
                !is_taken,
                "the name is taken: the workspace has a crate `{taken}`; nothing is changed"
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_and_rule_ids_follow_from_the_id() {
        let names = |id| Name::new(id).map(|name| (name.rule_prefix(), name.title)).unwrap();
        assert_eq!(names("sky-race-3d"), ("SR3".to_owned(), "Sky Race 3D".to_owned()));
        assert_eq!(names("x"), ("X".to_owned(), "X".to_owned()));
    }
}
