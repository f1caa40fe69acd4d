//! Why the rules stop something, cheap enough to pass around in move generation.

use strata_sdk::Refusal;

/// A rule, and the part of it that applies.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub(crate) rule: &'static str,
    pub(crate) text: &'static str,
}

/// A value, or the reason why the rules allow none.
pub(crate) type Ruled<T = ()> = Result<T, &'static Reason>;

/// The `&'static Reason` of a rule's id and a text.
macro_rules! reason {
    ($rule:literal, $text:literal) => {
        &$crate::reason::Reason { rule: $rule, text: $text }
    };
}
pub(crate) use reason;

impl From<&Reason> for Refusal {
    fn from(reason: &Reason) -> Self {
        Self::by_rule(reason.rule, reason.text)
    }
}
