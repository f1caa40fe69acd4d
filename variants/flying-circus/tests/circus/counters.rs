//! What self-play counts.

use strata_sdk::{Game, Seat};

use crate::Board;

fn counted(board: &Board, seat: usize) -> Vec<String> {
    let counters = board.game.counters(&board.state, Seat::new(seat)).into_iter();
    counters
        .filter(|(_, count)| *count > 0)
        .map(|(name, count)| format!("{count} {name}"))
        .collect()
}

#[test]
fn captures_are_counted_by_kind_and_a_promotion_is_none() {
    let board = Board::at("r2n3k/1P4pp/8/8/8/8/8/4K3 w - - 0 1 Bd8^3,id6^1")
        .play("b7b8q a8b8 d8^3xd8 d6^1d7^1 e1e2 d7^1xd8^1");
    assert_eq!(counted(&board, 0), ["1 knights taken", "1 stoops"]);
    assert_eq!(counted(&board, 1), ["1 queens taken", "1 bombers shot down", "2 flights"]);
}
