//! PGN, whose games are written again and taken to the table.

use std::sync::LazyLock;

use strata_document::Document;
use strata_pgn::{Game, KnownRules};

use crate::{CATALOG, Parser};

const SAMPLES: [&str; 3] = [
    "[Event \"A \\\"b\\\"\"]\n[Result \"0-1\"]\n\n{Start} 1. f3?! {[%clk 0:00:59.9] weak} (1. e4 $1 e5 \
     (1... -- 2. d4) 2. Nf3 ±) 1... e5 ; best\n% escaped\n2. g4 Qh4# 0-1\n\n1.d4 ½-½",
    "[FEN \"4k3/1P6/8/8/8/8/8/4K2R b K - 98 70\"]\n[Termination \"Time forfeit\"]\n\n\
     70... Kd7 71. 0-0 (71. b8Q) Kc7 1-0",
    "[Variant \"flying-circus\"]\n[StrataVariant \"flying-circus\"]\n[StrataOptions \"{\\\"lev\"]\n\
     [StrataOptions2 \"els\\\":4}\"]\n\n1. d1^1d1^2 e5 *",
];

static KNOWN: LazyLock<KnownRules> = LazyLock::new(|| KnownRules::new(&*CATALOG));

pub(crate) fn parser() -> Parser {
    Parser::new("pgn", SAMPLES, |document| {
        strata_pgn::is_pgn(document);
        let games = read(document);
        games.iter().for_each(check);
        !games.is_empty()
    })
}

fn read(document: &Document) -> Vec<Game> {
    strata_pgn::split(document).filter_map(|it| strata_pgn::read(&KNOWN, &it, None).ok()).collect()
}

/// What is read is written so that it reads as the same.
fn check(game: &Game) {
    let write = |game| strata_pgn::write(&KNOWN, game).expect("a game that was read is legal");
    let text = write(game);
    let again = read(&Document::new("", &text));
    assert_eq!(again.iter().map(write).collect::<Vec<_>>(), [text]);
    game.referee().expect("its main line is legal");
}
