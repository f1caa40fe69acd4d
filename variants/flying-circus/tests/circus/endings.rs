//! FC-13 and FC-14, in the cases that the rulebook's examples leave out.

use strata_sdk::{Game, Seat, Status};

use crate::Board;

fn goes_on(board: &Board) -> bool {
    board.status().outcome().is_none()
}

#[test]
fn only_the_listed_material_is_dead() {
    for (ground, sky, dead) in [
        ("4k3/8/8/8/8/8/8/4K3", "-", true),
        ("4k3/8/8/8/8/8/8/4K3", "Ia1^1,ih8^2", true),
        ("4k3/8/8/8/8/8/8/4K3", "bh8^2", false),
        ("4k3/8/8/8/8/8/8/4KN2", "-", true),
        ("4k3/8/8/8/8/8/8/3NKN2", "-", false),
        ("4kn2/8/8/8/8/8/8/4KN2", "-", false),
        ("4kn2/8/8/8/8/8/8/4KB2", "-", false),
        ("2b1k3/8/8/8/8/8/8/3BKB2", "-", true),
        ("4kb2/8/8/8/8/8/8/4KB2", "-", false),
        ("4k3/8/8/8/8/8/P7/4K3", "-", false),
    ] {
        let status = Board::at(&format!("{ground} w - - 0 1 {sky}")).status();
        assert_eq!(status == Status::drawn("insufficient material"), dead, "{ground} {sky}");
    }
}

#[test]
fn shooting_down_the_last_bomber_can_end_the_game() {
    let board = Board::at("4k3/8/8/8/8/8/8/4K3 w - - 0 1 Ia1^1,bb2^2").play("a1^1b2^2");
    assert_eq!(board.status(), Status::drawn("insufficient material"));
}

#[test]
fn a_repetition_counts_the_aircraft() {
    let there_and_back = "Nf3 Nf6 Ng1 Ng8";
    let twice = Board::opening("").play(there_and_back);
    assert!(goes_on(&twice));
    assert_eq!(twice.clone().play(there_and_back).status(), Status::drawn("threefold repetition"));
    assert!(goes_on(&twice.play("a1^1a2^1 a8^1a7^1").play(there_and_back)));
}

#[test]
fn an_en_passant_right_counts_only_if_the_capture_is_legal() {
    let shuffle = "Kh5 Kd1 Kh4 Ke1 Kh5 Kd1 Kh4 Ke1";
    let free = Board::at("8/8/8/8/4p2k/8/3P4/R3K3 w - - 0 1").play("d4").play(shuffle);
    assert!(goes_on(&free));
    let pinned = Board::at("8/8/8/8/R3p2k/8/3P4/4K3 w - - 0 1").play("d4").play(shuffle);
    assert_eq!(pinned.status(), Status::drawn("threefold repetition"));
}

#[test]
fn a_lost_castling_right_makes_a_new_position() {
    let board = Board::at("4k3/8/8/8/8/8/8/4K2R w K - 0 1").play("Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8");
    assert!(goes_on(&board));
}

#[test]
fn the_hundredth_quiet_ply_draws_unless_it_takes_or_mates() {
    let board = || Board::at("7k/n7/6K1/8/8/8/7P/1R6 w - - 99 80 Ba7^3,Ic1^1,ic2^1");
    for quiet in ["Rb2", "c1^1c1^2"] {
        assert_eq!(board().play(quiet).status(), Status::drawn("fifty-move rule"), "{quiet}");
    }
    for progress in ["h3", "a7^3xa7", "c1^1c2^1"] {
        assert!(goes_on(&board().play(progress)), "{progress}");
    }
    let mate = Board::at("7k/8/6K1/8/8/8/8/1R6 w - - 99 80").play("Rb8");
    assert_eq!(mate.status(), Status::won(Seat::FIRST, "checkmate"));
}

#[test]
fn a_shield_or_a_pinned_pawn_with_room_ahead_is_no_way_out_of_stalemate() {
    let game = crate::rules("levels=2");
    for position in
        ["8/8/8/8/8/1k6/2q5/K7 w - - 0 1 Ba1^1,ba1^2", "8/8/8/4b3/8/8/1Pk5/K1n5 w - - 0 1"]
    {
        let state = game.read_position(position).unwrap();
        assert_eq!(game.status(&state), Status::drawn("stalemate"), "{position}");
    }
}
