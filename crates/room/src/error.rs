//! Why something was not done.

use std::fmt::Display;

use strata_variant::Refusal;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was not done, in words for whoever asked.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{}{message}", .rule.as_ref().map(|rule| format!("{rule}: ")).unwrap_or_default())]
pub struct Error {
    /// What sort of cause it has.
    pub kind: ErrorKind,
    /// The cause. That of a [`ErrorKind::Fault`] may quote the game's secrets.
    pub message: String,
    /// The rule that refused an action.
    pub rule: Option<String>,
}

/// What sort of cause an [`Error`] has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// It cannot be read.
    Malformed,
    /// It names what is not there.
    NotFound,
    /// It asks for what cannot be.
    Refused,
    /// The key is not one of this game's.
    Unauthorized,
    /// The key does not allow it.
    Forbidden,
    /// It answers something that is no longer so.
    Stale,
    /// It is past a limit.
    Limit,
    /// The variant has a bug.
    Fault,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), rule: None }
    }

    /// An [`ErrorKind::Malformed`].
    pub fn malformed(message: impl Display) -> Self {
        Self::new(ErrorKind::Malformed, message)
    }

    /// An [`ErrorKind::NotFound`].
    pub fn not_found(message: impl Display) -> Self {
        Self::new(ErrorKind::NotFound, message)
    }

    /// An [`ErrorKind::Refused`].
    pub fn refused(message: impl Display) -> Self {
        Self::new(ErrorKind::Refused, message)
    }

    pub(crate) fn unauthorized(message: impl Display) -> Self {
        Self::new(ErrorKind::Unauthorized, message)
    }

    /// An [`ErrorKind::Forbidden`].
    pub fn forbidden(message: impl Display) -> Self {
        Self::new(ErrorKind::Forbidden, message)
    }

    pub(crate) fn stale(message: impl Display) -> Self {
        Self::new(ErrorKind::Stale, message)
    }

    pub(crate) fn limit(message: impl Display) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// An [`ErrorKind::Fault`].
    pub fn fault(message: impl Display) -> Self {
        Self::new(ErrorKind::Fault, message)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self { rule: refusal.rule, ..Self::refused(refusal.message) }
    }
}

impl From<strata_registry::Error> for Error {
    fn from(error: strata_registry::Error) -> Self {
        match error {
            strata_registry::Error::Refused(refusal) => refusal.into(),
            strata_registry::Error::Option(_) | strata_registry::Error::Position(_) => {
                Self::refused(error)
            }
            _ => Self::fault(error),
        }
    }
}
