//! The computer player.

use strata_flying_circus::Action;
use strata_sdk::{Dice, Level, Seed, search};

use crate::Board;

fn choice(board: &Board, level: Level) -> Action {
    let mut player = search::player(&board.game, level);
    player.choose(&board.game, &board.state, board.seat(), &mut Dice::new(Seed(1)), None).unwrap()
}

fn is_mate(board: &Board) -> bool {
    board.status().outcome().is_some_and(|outcome| outcome.winner.is_some())
}

fn mates_at_once(board: &Board) -> Option<Action> {
    board.status().seats().first()?;
    board.actions().into_iter().find(|&action| is_mate(&board.after(action)))
}

/// By brute force: whether every reply to `key` allows mate.
fn forces_mate(board: &Board, key: Action) -> bool {
    let next = board.after(key);
    next.status().outcome().is_none()
        && next.actions().into_iter().all(|reply| mates_at_once(&next.after(reply)).is_some())
}

/// Checks `normal` on each mate in two among `boards`, and returns a mate that follows each key.
fn solve_mates_in_two(boards: impl Iterator<Item = Board>) -> Vec<Action> {
    let is_puzzle = |board: &Board| {
        board.status().outcome().is_none()
            && mates_at_once(board).is_none()
            && board.actions().into_iter().any(|key| forces_mate(board, key))
    };
    let solve = |board: Board| {
        let key = choice(&board, Level::Normal);
        assert!(forces_mate(&board, key), "{key} in {}", board.text());
        let next = board.after(key);
        mates_at_once(&next.after(next.actions()[0])).unwrap()
    };
    boards.filter(is_puzzle).map(solve).collect()
}

#[test]
fn normal_finds_every_mate_in_two_that_random_games_pass_by() {
    let boards = (0..8).flat_map(|seed| Board::opening("").random_game(seed).skip(60));
    let solved = solve_mates_in_two(boards).len();
    assert!(solved >= 40, "only {solved} came up");
}

#[test]
fn normal_finds_mates_in_two_by_the_threat_of_a_stoop() {
    let raid = Board::at("7k/6pp/4K3/8/8/8/8/8 w - - 0 1 Bh8^2,Bg7^3,Bf8^3,Bg8^2,If7^2,bh6^1");
    let mates =
        solve_mates_in_two((0..150).flat_map(|seed| raid.clone().random_game(seed).take(12)));
    let by_bomber = mates.iter().filter(|mate| mate.to_string().ends_with("^3")).count();
    assert!(by_bomber >= 20, "only {by_bomber} of {} came up", mates.len());
}

#[test]
fn normal_stoops_on_a_queen_and_saves_its_own() {
    let attack = Board::at("3qk3/pppppppp/8/8/8/8/PPPPPPPP/3QK3 w - - 0 1 Bd8^3,Ia1^1");
    assert_eq!(choice(&attack, Level::Normal).to_string(), "d8^3xd8");
    let defence = Board::at("2rqk3/2ppp3/8/8/8/8/PPPPPPPP/3QK3 b - - 0 1 Bd8^3,ie7^2");
    assert_eq!(choice(&defence, Level::Normal).to_string(), "e7^2d8^3");
}
