//! Every parser in Strata's libraries, with samples of what it reads.
//!
//! A parser may refuse any input, but never panics. What it accepts is then used as a front end would
//! use it, since a value that slips through does its harm later. A variant in `strata-builtin` gets
//! its parsers here by itself.

mod exercise;
mod general;
pub mod mutation;
mod pgn;
mod variants;

use std::sync::LazyLock;

use strata_catalog::{Catalog, Kind, Sources};
use strata_document::Document;

// A crate that is never named is not linked.
use qubic as _;
use strata_template_game as _;

/// One kind of input.
pub struct Parser {
    /// Such as `feudal-3d position`.
    pub name: String,
    /// Inputs to start from. It accepts at least one.
    pub samples: Vec<String>,
    read: Box<dyn Fn(&Document) -> bool + Send + Sync>,
}

impl Parser {
    fn new(
        name: impl Into<String>,
        samples: impl IntoIterator<Item = impl Into<String>>,
        read: impl Fn(&Document) -> bool + Send + Sync + 'static,
    ) -> Self {
        let mut samples: Vec<String> = samples.into_iter().map(Into::into).collect();
        samples.sort();
        samples.dedup();
        Self { name: name.into(), samples, read: Box::new(read) }
    }

    /// Whether it accepts `input` as the content of a file. A panic here is a bug in Strata.
    pub fn accepts(&self, input: &[u8]) -> bool {
        Document::decode("input", input).is_ok_and(|document| (self.read)(&document))
    }
}

/// Every parser.
pub fn all() -> &'static [Parser] {
    static ALL: LazyLock<Vec<Parser>> = LazyLock::new(|| {
        let games = CATALOG.entries().iter().filter(|entry| entry.kind == Kind::Builtin);
        general::parsers()
            .into_iter()
            .chain([pgn::parser()])
            .chain(games.flat_map(variants::parsers))
            .collect()
    });
    &ALL
}

/// Runs a case as the fuzzer writes it: a parser's name on the first line, and then its input.
/// Returns whether that was accepted, or `None` if there is no such parser.
pub fn run_case(case: &[u8]) -> Option<bool> {
    all().iter().find_map(|parser| {
        Some(parser.accepts(case.strip_prefix(parser.name.as_bytes())?.strip_prefix(b"\n")?))
    })
}

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| load(&Sources::default()).expect("the defaults load"));

fn load(sources: &Sources) -> Result<Catalog, strata_catalog::Error> {
    Catalog::load(strata_builtin::variants().expect("the variants register"), sources)
}
