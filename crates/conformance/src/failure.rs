//! What a failed check tells the author.

use std::fmt;

use strata_variant::Seed;

/// A check that failed, and how to see it again.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub struct Failure {
    /// The variant's id.
    pub variant: String,
    /// The name of the check, such as `secrecy`.
    pub check: &'static str,
    /// What went wrong.
    pub cause: String,
    /// The seed of the whole run.
    pub seed: Seed,
    /// The option that was changed from the variant's own, as `KEY=VALUE`.
    pub setting: Option<String>,
    /// The record of the game up to the position where it went wrong, if it was in a game.
    pub record: Option<String>,
}

impl Failure {
    pub(crate) fn new(variant: &str, seed: Seed, setting: Option<String>, fault: Fault) -> Self {
        let Fault { check, cause, record } = fault;
        Self { variant: variant.to_owned(), check, cause, seed, setting, record }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variant, check, cause, seed, .. } = self;
        let setting = self.setting.as_ref().map(|setting| format!(" with {setting}"));
        write!(f, "`{variant}` fails the {check} check{}: {cause}", setting.unwrap_or_default())?;
        write!(f, "\nThe seed is {seed}: `strata check {variant} --seed {seed}`.")?;
        match &self.record {
            Some(record) => {
                write!(f, " This record leads to the position:\n\n{}", record.trim_end())
            }
            None => Ok(()),
        }
    }
}

/// A failure, before it is known of which run.
pub(crate) struct Fault {
    check: &'static str,
    cause: String,
    pub(crate) record: Option<String>,
}

impl Fault {
    pub(crate) fn new(check: &'static str, cause: impl Into<String>) -> Self {
        Self { check, cause: cause.into(), record: None }
    }
}

impl From<strata_registry::Error> for Fault {
    fn from(error: strata_registry::Error) -> Self {
        Self::new("play", error.to_string())
    }
}

/// Fails `check` unless two things are equal, and shows where they part.
pub(crate) fn same<T: PartialEq + fmt::Debug>(
    check: &'static str,
    claim: impl fmt::Display,
    one: &T,
    other: &T,
) -> Result<(), Fault> {
    const CONTEXT: usize = 60;
    if one == other {
        return Ok(());
    }
    let (one, other) = (format!("{one:?}"), format!("{other:?}"));
    let shared = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let around = |text: &str| {
        let skipped = shared.saturating_sub(CONTEXT);
        let part: String = text.chars().skip(skipped).take(2 * CONTEXT).collect();
        let dots = |is_cut| if is_cut { "..." } else { "" };
        format!("{}{part}{}", dots(skipped > 0), dots(!text.ends_with(&part)))
    };
    Err(Fault::new(check, format!("{claim}\n    {}\n    {}", around(&one), around(&other))))
}
