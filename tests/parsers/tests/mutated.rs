//! No input makes a parser panic, or gets past it as a value that breaks later.

use std::panic::{AssertUnwindSafe, catch_unwind};

use strata_parsers::{all, mutation};

/// For each parser. `PROPTEST_CASES` asks for a longer search.
const CASES: u32 = 300;

#[test]
fn every_parser_outlives_mutated_input() {
    let cases = std::env::var("PROPTEST_CASES").map_or(CASES, |cases| cases.parse().unwrap());
    let failed = all().iter().filter(|parser| {
        let is_sound = parser.samples.iter().any(|sample| parser.accepts(sample.as_bytes()));
        assert!(is_sound, "{} accepts none of its samples", parser.name);
        let feed = || mutation::feed(&parser.samples, cases, |input| _ = parser.accepts(input));
        catch_unwind(AssertUnwindSafe(feed)).is_err()
    });
    assert_eq!(failed.map(|parser| &*parser.name).collect::<Vec<_>>(), [""; 0]);
}
