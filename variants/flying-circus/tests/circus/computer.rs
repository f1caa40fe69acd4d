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

#[test]
fn normal_finds_every_mate_in_two_that_random_games_pass_by() {
    let (mut found, mut from_the_air) = (0, 0);
    for board in (0..30).flat_map(|seed| Board::opening("").random_game(seed).skip(60)) {
        let is_puzzle = board.status().outcome().is_none()
            && mates_at_once(&board).is_none()
            && board.actions().into_iter().any(|key| forces_mate(&board, key));
        if is_puzzle {
            let key = choice(&board, Level::Normal);
            assert!(forces_mate(&board, key), "{key} in {}", board.text());
            let next = board.after(key);
            let mate = mates_at_once(&next.after(next.actions()[0])).unwrap();
            found += 1;
            from_the_air += usize::from(format!("{key}{mate}").contains('^'));
        }
    }
    assert!(found >= 40 && from_the_air >= 5, "{found} puzzles, {from_the_air} from the air");
}

#[test]
fn normal_mates_in_two_by_the_threat_of_a_stoop() {
    for position in [
        // The king is smothered, and the bomber needs two climbs.
        "6rk/6pp/8/8/8/8/8/K7 w - - 0 1 Bh8^1",
        // The king must first be driven under the second bomber.
        "8/8/8/8/8/1k6/8/1K6 b - - 0 1 bc1^3,ba1^2,bc2^3",
    ] {
        let board = Board::at(position);
        let key = choice(&board, Level::Normal);
        assert!(mates_at_once(&board).is_none() && forces_mate(&board, key), "{key} in {position}");
    }
}

#[test]
fn normal_stoops_on_a_queen_and_saves_its_own() {
    let attack = Board::at("3qk3/pppppppp/8/8/8/8/PPPPPPPP/3QK3 w - - 0 1 Bd8^3,Ia1^1");
    assert_eq!(choice(&attack, Level::Normal).to_string(), "d8^3xd8");
    let defence = Board::at("2rqk3/2ppp3/8/8/8/8/PPPPPPPP/3QK3 b - - 0 1 Bd8^3,ie7^2");
    assert_eq!(choice(&defence, Level::Normal).to_string(), "e7^2d8^3");
}
