//! With an empty sky the game is chess, so `cozy-chess` must agree with it.

use cozy_chess::util::{display_san_move, display_uci_move, parse_uci_move};
use proptest::prelude::*;

use crate::{Board, CHESS, seeded};

/// The opening, and positions that soon bring castling, promotion and pinned en passant.
const STARTS: [&str; 4] = [
    CHESS,
    "r3k2r/pppq1ppp/8/8/8/8/PPPQ1PPP/R3K2R w KQkq - 0 1",
    "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq - 0 1",
    "8/1ppppp2/8/K1P1P2r/R1p1p2k/8/1P1P1P2/8 w - - 0 1",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moves_and_their_names_agree_along_random_games(seed: u64, start in prop::sample::select(&STARTS[..])) {
        let mut peer: cozy_chess::Board = start.parse().unwrap();
        let mut board = Board::at(start);
        let mut dice = strata_sdk::Dice::new(strata_sdk::Seed(seed.into()));
        loop {
            let mut theirs = Vec::new();
            peer.generate_moves(|moves| {
                let texts = |m| (display_uci_move(&peer, m).to_string(), display_san_move(&peer, m).to_string());
                theirs.extend(moves.into_iter().map(texts));
                false
            });
            let actions = board.actions();
            let mut ours: Vec<_> = actions.iter().map(|&a| (a.to_string(), board.name(a))).collect();
            ours.sort();
            theirs.sort();
            prop_assert_eq!(ours, theirs, "{}", board.text());

            if board.status().outcome().is_some() {
                break;
            }
            let action = *dice.pick(&actions).unwrap();
            peer.play(parse_uci_move(&peer, &action.to_string()).unwrap());
            board = board.after(action);
        }
    }
}
