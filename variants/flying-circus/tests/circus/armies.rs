//! FC-16.

use strata_sdk::{Dice, Game, Level, Seat, Seed};

use crate::{Board, CHESS, rules};

fn at(white: &str, black: &str, position: &str) -> Board {
    let game = rules(&format!("white-army={white} black-army={black}"));
    Board { game, state: game.read_position(position).unwrap() }
}

/// Fairy-Stockfish gives the same counts for the same pieces.
#[test]
fn the_armies_have_their_moves() {
    const OPEN: &str = "r3k2r/pP1q1ppp/2nb1n2/3Pp3/1b2P1B1/2N2N2/P1Q2PpP/R3K2R w KQkq e6 0 1";
    for (white, black, counts) in [
        ("clobberers", "nutters", [22_500, 160_861]),
        ("nutters", "rookies", [17_587, 177_918]),
        ("rookies", "clobberers", [18_275, 176_041]),
        ("fide", "clobberers", [12_458, 151_843]),
        ("nutters", "nutters", [19_054, 129_777]),
    ] {
        let paths = |position| {
            let board = at(white, black, position);
            board.game.perft(&board.state, 3).iter().map(|(_, paths)| paths).sum::<u64>()
        };
        assert_eq!([CHESS, OPEN].map(paths), counts, "{white} against {black}");
    }
}

#[test]
fn a_borrowed_piece_keeps_its_moves_and_its_letter() {
    let board = at("nutters", "rookies", "8/2P5/7k/8/8/8/8/4K3 w").play("c8=T Kh5 Tc4");
    assert_eq!(board.text(), "8/8/8/7k/2T5/8/8/4K3 b - - 2 2");
    let refusal = board.play("Kh6").read("Th4").unwrap_err().to_string();
    assert!(
        refusal.starts_with("FC-16: a short rook cannot move from c4 to h4. It slides up to four"),
        "{refusal}"
    );
    assert!(rules("").read_position("8/8/8/7k/2T5/8/8/4K3 b").is_err());
}

#[test]
fn only_bare_kings_are_too_few() {
    let board = at("rookies", "fide", "4k3/8/8/8/8/8/4n3/4K3 w");
    assert_eq!(board.status().outcome(), None);
    assert_eq!(board.play("Kxe2").status().outcome().unwrap().reason, "insufficient material");
}

#[test]
fn the_computer_sees_a_mate_that_only_its_army_has() {
    let board = at("clobberers", "fide", "6rk/6pp/8/8/2Q5/8/8/K7 w");
    let mut player = board.game.player(Level::Normal).unwrap();
    let chosen =
        player.choose(&board.game, &board.state, Seat::FIRST, &mut Dice::new(Seed(0)), None);
    assert_eq!(board.name(chosen.unwrap()), "Qf7#");
}
