pub(crate) fn write(_: &crate::Options) -> strata_sdk::Rulebook { strata_sdk::Rulebook::default() }
