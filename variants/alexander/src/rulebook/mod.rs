pub(crate) fn write(_: &crate::Alexander) -> strata_sdk::Rulebook {
    strata_sdk::Rulebook::default()
}
