//! The parsers that know no game.

use std::fmt::{Debug, Display};
use std::io::Write;
use std::str::FromStr;

use strata_catalog::Sources;
use strata_document::Document;
use strata_geometry::Cell;
use strata_geometry::hex::Point;
use strata_referee::Occupant;
use strata_variant::Seed;
use tempfile::NamedTempFile;

use crate::{Parser, load};

const CONFIGURATIONS: [&str; 2] = [
    "format = 1\nplugins = []\n\n[variants.alexander]\nenabled = false\n\n\
     [variants.flying-circus.options]\nlevels = 4\n\n\
     [variants.tall]\nextends = \"flying-circus\"\ntitle = \"Tall\"\noptions = { climb = 2 }\n",
    "variants.a = { extends = \"b\" }\nvariants.b.extends = \"feudal-3d\"\n\
     variants.b.options.map = \"marches\"\n\
     engines.e = { command = \"e\", args = [\"x\"], limit = \"9nodes\", options.Hash = 1 }\n",
];

const DEFINITIONS: [&str; 2] = [
    "[a:capablanca]\narchbishop = -\ncustomPiece1 = a:mRcpRifmnD\npieceValueMg = a:900\n\
     promotionRank = 7\nflagPiece = k\nflagRegion = e4 f5\nnMoveRule = 40\n",
    "[b]\nmaxFile = e\nmaxRank = 4\nking = k:KN\nrook = r\n\n[a:b]\ncastlingKingsideFile = d\n\
     startFen = k3r/5/5/1K2R w K - 0 1\n",
];

pub(crate) fn parsers() -> Vec<Parser> {
    vec![
        Parser::new("configuration", CONFIGURATIONS, configuration),
        Parser::new("definition", DEFINITIONS, |it| {
            strata_builtin::import::from_ini(it.text(), "a").is_ok()
        }),
        Parser::new("cell", ["a1", "h8^3", "dt96"], word::<Cell>),
        Parser::new("point", ["0,0,0", "-12,7,+3"], word::<Point>),
        Parser::new("player", ["human", "hard"], word::<Occupant>),
        Parser::new("seed", ["7", "340282366920938463463374607431768211455"], word::<Seed>),
    ]
}

fn configuration(document: &Document) -> bool {
    let mut file = NamedTempFile::new().expect("a temporary file");
    file.write_all(document.text().as_bytes()).expect("room for it");
    let loaded = load(&Sources::file(file.path()));
    if let Err(strata_catalog::Error::File(error)) = &loaded {
        error.place.excerpt();
    }
    loaded.is_ok()
}

/// What is read is written so that it reads as the same.
fn word<T: FromStr + Display + Debug + PartialEq>(document: &Document) -> bool {
    let Ok(value) = document.text().parse::<T>() else { return false };
    assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    true
}
