//! The checks that every variant must pass, and its snapshots.

use strata_conformance::kit::assert_conforms_with;
use strata_feudal_3d::Feudal;

strata_conformance::kit!(Feudal);

/// A small map, on which random games are short.
const FIELDS: &str = "half-turn\nground\n...__...\n........\n.&&...:.\n.&&.....\n........";

#[test]
fn six_seats_conform() {
    assert_conforms_with::<Feudal>(&[
        ("seats-per-side", "3"),
        ("map", FIELDS),
        ("men-per-army", "4"),
    ]);
}

#[test]
fn four_seats_conform_with_a_limit_on_acts() {
    assert_conforms_with::<Feudal>(&[
        ("seats-per-side", "2"),
        ("map", FIELDS),
        ("men-per-army", "4"),
        ("acts-per-turn", "3"),
    ]);
}
