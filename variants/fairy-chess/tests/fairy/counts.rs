//! The moves, against counts from another referee and against `cozy-chess`.

use cozy_chess::util::display_uci_move;

use crate::{Board, game};

#[test]
fn every_reference_count_is_met() {
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fairy/data");
    let lines: Vec<&str> = include_str!("data/counts.txt").lines().collect();
    for line in &lines {
        let [file, position, counts] = line.split(" ; ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let game = game(&std::fs::read_to_string(format!("{directory}/{file}")).unwrap());
        let board = Board::at(&game, position);
        assert_eq!(board.text(), position);
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(board.paths(depth).to_string(), count, "{line}");
        }
    }
    assert_eq!(lines.len(), 27);
}

#[test]
fn the_stock_games_have_the_counts_of_the_samples() {
    assert_eq!(Board::opening(&game("raumschach")).paths(3), 237_315);
    assert_eq!(Board::opening(&game("capablanca")).paths(3), 25_228);
}

#[test]
fn chess_from_a_file_has_the_moves_of_chess() {
    let chess = game("chess");
    for board in (0..40).flat_map(|seed| Board::opening(&chess).random_game(seed)) {
        let other = cozy_chess::Board::from_fen(&board.text(), false).unwrap();
        let mut expected = Vec::new();
        other.generate_moves(|moves| {
            expected.extend(moves.into_iter().map(|it| display_uci_move(&other, it).to_string()));
            false
        });
        expected.sort();
        assert_eq!(board.texts(""), expected, "{}", board.text());
    }
}
