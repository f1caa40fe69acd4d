//! The checks that every variant must pass, and its snapshots.

strata_conformance::kit!(strata_alexander::Alexander);

/// The world is small, so that the sides meet.
#[test]
fn six_sides_conform() {
    strata_conformance::kit::assert_conforms_with::<strata_alexander::Alexander>(&[
        ("sides", "6"),
        ("map", "skirmish"),
        ("day-limit", "120"),
        ("teal-lacks", "fighter"),
    ]);
}
