//! The computer player.

use strata_flying_circus::{Action, FlyingCircus, Options, Side};
use strata_sdk::{Dice, Game, Level, Seed, search};

use crate::Board;

fn choice(board: &Board, level: Level) -> Action {
    seeded_choice(board, level, 1)
}

fn seeded_choice(board: &Board, level: Level, seed: u128) -> Action {
    let mut player = search::player(&board.game, level);
    player
        .choose(&board.game, &board.state, board.seat(), &mut Dice::new(Seed(seed)), None)
        .unwrap()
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

/// In how many of 40 seeds `level` plays `action`.
fn times_chosen(board: &Board, level: Level, action: &str) -> usize {
    (0..40).filter(|&seed| seeded_choice(board, level, seed).to_string() == action).count()
}

#[test]
fn easy_takes_what_hangs_but_sometimes_overlooks_a_guard_from_afar() {
    let unguarded = Board::at("6k1/5ppp/8/3n4/8/8/3Q1PPP/6K1 w - - 0 1");
    assert_eq!(times_chosen(&unguarded, Level::Easy, "d2d5"), 40);
    let guarded_closely = Board::at("6k1/5ppp/4p3/3n4/8/8/3Q1PPP/6K1 w - - 0 1");
    assert_eq!(times_chosen(&guarded_closely, Level::Easy, "d2d5"), 0);
    let guarded_from_afar = Board::at("b5k1/5ppp/8/3n4/8/8/3Q1PPP/6K1 w - - 0 1");
    assert!((2..20).contains(&times_chosen(&guarded_from_afar, Level::Easy, "d2d5")));
    assert_eq!(times_chosen(&guarded_from_afar, Level::Normal, "d2d5"), 0);
}

#[test]
fn a_side_held_to_the_ground_flies_only_when_it_must() {
    let held = |position| {
        let mut options = Options::default();
        options.ground_only = Some(Side::White);
        let game = FlyingCircus::new(options).unwrap();
        choice(&Board { game, state: game.read_position(position).unwrap() }, Level::Normal)
    };
    let could_stoop = held("3qk3/pppppppp/8/8/8/8/PPPPPPPP/3QK3 w - - 0 1 Bd8^3,Ia1^1");
    assert!(!could_stoop.to_string().contains('^'), "{could_stoop}");
    let stuck_on_the_ground = held("8/8/8/8/8/1qk5/8/K7 w - - 0 1 Ih1^1");
    assert!(stuck_on_the_ground.to_string().starts_with("h1^1"), "{stuck_on_the_ground}");
    let black_is_free = held("3qk3/pppppppp/8/8/8/8/PPPPPPPP/3QK3 b - - 0 1 bd1^3");
    assert_eq!(black_is_free.to_string(), "d1^3xd1");
}

#[test]
fn normal_mates_a_bare_king() {
    for first_rank in ["R3K3", "3QK3", "2B1KB2"] {
        let mut board = Board::at(&format!("8/8/8/4k3/8/8/8/{first_rank} w - - 0 1"));
        while board.status().outcome().is_none() {
            board = board.after(choice(&board, Level::Normal));
        }
        assert!(is_mate(&board), "{}", board.text());
    }
}
