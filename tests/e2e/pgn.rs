//! PGN goes in wherever a record does, and comes out again.

use crate::home::{Home, assert_in_order};

pub(crate) const GAMES: &str = "[White \"Ann\"]\n\n1. f3 e5 (1... e6 {also}) 2. g4 Qh4# 0-1\n\n\
                     [White \"Bob\"]\n\n1. e4 e5\n2. Ke3 *\n\n1. d4 d5 *\n";

fn home() -> Home {
    let home = Home::new();
    home.write("games.pgn", GAMES);
    home
}

#[test]
fn replay_takes_one_game_under_the_rules_that_are_asked_for() {
    let home = home();
    home.run("replay games.pgn")
        .fails(1, "games.pgn: the file has 3 games; choose one with `--game N`");
    home.run("replay games.pgn --game 4").fails(1, "there is no game 4; the file has 3");
    home.run("replay games.pgn --game 2").fails(1, "games.pgn:8:4: game 2: `2. Ke3`: FY-4");
    assert_in_order(&home.run("replay games.pgn --game 1").ok(), &["Chess", "Qh4#", "checkmate"]);
    let other = home.run("replay games.pgn --game 3 --variant flying-circus").ok();
    assert_in_order(&other, &["Flying Circus", "d5"]);

    let text = "\u{FEFF}[White \"Réti\"]\r\n\r\n1. Nf3 1-0\r\n";
    home.write("wide.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(home.run("import wide.txt").ok().contains("white = \"Réti\""));
    home.write("old.pgn", b"[White \"R\xE9ti\"]\n1. Nf3");
    let refused = home.run("replay old.pgn");
    assert_in_order(&refused.err, &["old.pgn:1:10: this is not UTF-8", "Latin-1"]);
}

#[test]
fn resuming_leaves_the_pgn_alone() {
    let home = home();
    home.pipe("play --resume games.pgn --game 3 --data data", "c4\n").ok();
    assert!(home.run("export --pgn data/games/chess-1.strata").ok().contains("1. d4 d5 2. c4 *"));
    home.run("play --resume games.pgn --game 3 --save games.pgn").fails(1, "games.pgn exists");
    assert_eq!(home.read("games.pgn"), GAMES);
}

#[test]
fn files_convert_both_ways_without_their_faulty_games() {
    let home = home();
    home.run("import games.pgn --out out").fails(1, "left out 1 of 3 games");
    let text = home.run("export --pgn out/games-1.strata out/games-3.strata").ok();
    assert_in_order(&text, &["Ann", "1. f3 e5 2. g4 Qh4# 0-1\n\n[Event", "1. d4 d5 *"]);
    home.run("import games.pgn --out out --game 1").fails(1, "cannot save to out/games-1.strata");
    assert_in_order(&home.run("export --pgn games.pgn").out, &["( 1... e6 { also } )", "1. d4"]);

    home.run("export out/games-1.strata").fails(2, "need `--pgn`");
    home.run("play feudal-3d --seat brown=human --save other.strata").ok();
    home.run("export --pgn other.strata").fails(1, "other.strata: Feudal 3D has no PGN");
}
