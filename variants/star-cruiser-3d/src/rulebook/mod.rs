//! The rulebook.
pub(crate) fn write(_: &crate::StarCruiser) -> strata_sdk::Rulebook { strata_sdk::Rulebook::default() }
