//! Positions and moves as text.

use proptest::prelude::*;
use strata_sdk::Game;

use crate::{Board, CHESS, rules, seeded};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn texts_round_trip_along_random_games(
        seed: u64,
        (levels, cruise, climb, dive) in (2..=8, 1..=3, 1..=3, 1..=4),
    ) {
        let settings = format!("levels={levels} cruise={cruise} climb={climb} dive={dive}");
        for board in Board::opening(&settings).random_game(seed).take(250) {
            let reread = Board { state: board.game.read_position(&board.text())?, ..board };
            prop_assert_eq!(reread.text(), board.text());
            prop_assert_eq!(reread.actions(), board.actions());
            for action in board.actions().into_iter().filter(|_| board.status().outcome().is_none()) {
                prop_assert_eq!(board.read(&action.to_string()), Ok(action));
                prop_assert_eq!(board.read(&board.name(action)), Ok(action), "{}", board.text());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_a_legal_move_or_a_refusal(text in "[a-iBINKOQx0-9^=+ é-]{0,9}|[BI]?[a-h][1-8](\\^[0-9]{1,5})?x?[a-h][1-8](\\^[0-9]{1,5})?[qk]?") {
        let board = Board::at("r3k2r/1P6/8/3pP3/8/2N5/8/R3K2R w KQkq d6 0 9 Ba8^3,Id4^2,bf1^3");
        if let Ok(action) = board.read(&text) {
            prop_assert!(board.actions().contains(&action));
        }
    }

    #[test]
    fn a_mangled_position_is_refused_or_playable(at in 0..105_usize, cut in 0..3_usize, text in "[kKpP1-9/ ,^bIé-]{0,2}") {
        let mut position = Board::opening("").text();
        let at = at.min(position.len() - cut);
        position.replace_range(at..at + cut, &text);
        match rules("").read_position(&position) {
            Ok(state) => prop_assert!(!rules("").perft(&state, 2).is_empty()),
            Err(error) => prop_assert!(error.place.is_some(), "{error}"),
        }
    }
}

#[test]
fn people_may_spell_a_move_in_many_ways() {
    let board = Board::at("r3k3/1P6/8/3pP3/8/2N5/1P3B2/R3K2R w KQ d6 0 9 Ba8^3,Id4^2,id4^1");
    for (canonical, spellings) in [
        ("e1g1", "O-O|0-0|o-o|O_O|e1_g1|OO|Kg1|E1G1|e1 g1"),
        ("e1c1", "O-O-O|0-0-0"),
        ("e5d6", "exd6|ed6|exd6 e.p.|e5xd6"),
        ("b7a8q", "bxa8=Q+|bxa8Q|ba8q|B7A8Q|b7 a8 q"),
        ("b7b8n", "b8=N|b8n"),
        ("c3d5", "Nxd5|Nd5|nxd5|Nc3xd5!?|Ncd5|N3d5"),
        ("f2c5", "Bc5|bc5|Bf2-c5"),
        ("b2b4", "b4|B4|B2B4"),
        ("a8^3xa8", "a8^3a8|Ba8^3xa8|a8^3 a8|Bxa8"),
        ("d4^2d4^1", "Id4^2xd4^1|d4^2-d4^1|Ixd4^1|d4^1"),
        ("a8^3b8^2", "Bb8^2|A8^3B8^2"),
    ] {
        for spelling in spellings.split('|') {
            let found = board.read(spelling).map(|action| action.to_string());
            assert_eq!(found.as_deref(), Ok(canonical), "{spelling}");
        }
    }
}

#[test]
fn a_move_is_read_as_books_and_sites_print_it() {
    let position = |turn| format!("r3k3/1P6/8/3pP3/8/2N5/1P3B2/R3K2R {turn} KQq d6 0 9 Ba8^2");
    for (turn, canonical, spellings) in [
        ('w', "b2b4", "9. b4|9.b4|9 . b4|9) b4|b2–b4|♙b4|b4,|b4 $14|b4 {best!} ±|b4 (!)|b4 1-0"),
        ('w', "b7b8q", "b8(Q)|b8/Q|b8=♕+|b8 (Q) ch.|b8Q†|9. b7-b8(Q)+!! +-|b8=Q mate"),
        ('w', "e5d6", "exd6e.p.+|exd6 ep|e5×d6 e. p.|ed6 (e.p.)|exd6+ e.p.!|e:d6 en passant"),
        ('w', "c3d5", "♘xd5|♞d5⁉|N:d5|Ktxd5|Nxd5 +/=|9.♘︎xd5 ⩲|Nxd5 ½–½"),
        ('w', "f2c5", "♗c5|♝f2-c5"),
        ('w', "e1g1", "9. 0-0|9.0–0!|O—O|e1h1"),
        ('w', "e1c1", "9.0-0-0 0-1|e1a1"),
        ('w', "a8^2a8^3", "9. a8^2–a8^3!"),
        ('b', "d5d4", "9... d4|9...d4|9. ... d4|9…d4|...d4|… d4|9. d4"),
        ('b', "a8a1", "9... ♜xa1+"),
    ] {
        for spelling in spellings.split('|') {
            let found = Board::at(&position(turn)).read(spelling).map(|it| it.to_string());
            assert_eq!(found.as_deref(), Ok(canonical), "{spelling}");
        }
    }
}

#[test]
fn a_position_is_read_as_books_and_sites_print_it() {
    for (form, rest) in [
        ("@", "w - - 0 1"),
        ("@/ Black", "b - - 0 1"),
        ("@ w K", "w K - 0 1"),
        ("@ w H – 7", "w K - 7 1"),
        ("@ w K Ba1^1, ia2^1", "w K - 0 1 Ba1^1,ia2^1"),
        ("@ w K - 3 9; Ba1^1 # note", "w K - 3 9 Ba1^1"),
        ("@ w K - bm Rh8#; id \"a; #1\"; hmvc 3; fmvn 9;", "w K - 3 9"),
        ("@ w K - acd 5; noop; id \"mine\"", "w K - 0 1"),
        ("@ w K - bm Rh8+", "w K - 0 1"),
        ("@ w K - 3 9 ;D1 15 ;D2 66", "w K - 3 9"),
        ("@_b_K_-_3_9", "b K - 3 9"),
        ("\"@ b K - 3 9\"", "b K - 3 9"),
        ("FEN: @ b K - 3 9", "b K - 3 9"),
        ("position fen @ b K - 3 9", "b K - 3 9"),
        ("[SetUp \"1\"]\n[FEN \"@ b K - 3 9\"]\n\n*", "b K - 3 9"),
    ] {
        const BOARD: &str = "4k3/8/8/8/8/8/8/4K2R";
        assert_eq!(
            Board::at(&form.replace('@', BOARD)).text(),
            format!("{BOARD} {rest}"),
            "{form}"
        );
    }
}

#[test]
fn a_doubtful_move_is_never_guessed() {
    let refusal = |position, text| Board::at(position).read(text).unwrap_err().to_string();
    assert_eq!(refusal("4k3/8/8/8/8/8/8/1N2KN2 w - -", "Nd2"), "`Nd2` could be `Nbd2` or `Nfd2`");
    assert!(refusal("8/P6k/8/8/8/8/8/4K3 w - -", "a8").contains("must become a queen"));
    // The pawn is pinned, and the bishop was not asked for.
    assert!(refusal("1r5k/8/8/8/8/2n5/1P1B4/1K6 w - -", "bxa3").starts_with("FC-1:"));
    assert!(refusal("1r5k/8/8/8/8/2p5/1P1B4/1K6 w - -", "bxc3").starts_with("FC-10:"));
}

#[test]
fn a_near_miss_is_told_what_it_missed() {
    let opening = Board::opening("").text();
    let queen = "7k/7p/8/3q4/8/8/4P3/4K3 w - - 0 1";
    for (position, text, told) in [
        (opening.clone(), "e4 e5", "FC-3: a turn is one move"),
        (opening.clone(), "1. e4 e5", "FC-3: a turn is one move"),
        (opening.clone(), "1. e4 e5 2. Nf3", "FC-3: a turn is one move"),
        (opening.clone(), "1... e4", "FC-3: three dots mark a move of Black's"),
        (opening.clone(), "e2 e5", "FC-1: a pawn cannot move from e2 to e5"),
        (opening.clone(), "g1", "say where the piece on g1 should go"),
        (opening, "d1^1", "say where the piece on d1^1 should go"),
        (format!("{queen} Bd5^3"), "d5^3d5^1", "FC-5: only a stoop drops that far"),
        (format!("{queen} Bd5^2"), "Bxd5", "FC-6:"),
        (format!("{queen} Ba2^2"), "a2^2xa2", "FC-6:"),
        (format!("{queen} Ba2^3"), "a2^3xa2", "FC-7:"),
        (format!("{queen} Ba2^1"), "a2^1b3", "FC-2: aircraft never land"),
        ("4k3/8/8/8/8/8/8/3K3R w - -".to_owned(), "O-O", "FC-1: a king that has moved"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 Bh1^1".to_owned(), "O-O", "FC-1: there is no rook"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 bh1^1".to_owned(), "O-O", "FC-11: there is no rook"),
    ] {
        let refusal = Board::at(&position).read(text).unwrap_err().to_string();
        assert!(refusal.starts_with(told), "{text}: {refusal}");
    }
}

#[test]
fn a_bishop_comes_before_a_bomber() {
    let board = Board::at("7k/7p/8/3q4/2B5/8/8/4K3 w - - 0 1 Bd5^3");
    assert_eq!(board.read("Bxd5").unwrap().to_string(), "c4d5");
}

#[test]
fn short_fens_and_contradicted_fields_are_tidied() {
    for (given, kept) in [
        (format!("{CHESS} -").as_str(), CHESS),
        ("4k3/8/8/8/8/8/8/R3K3 b KQkq e3", "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"),
        ("4k3/8/8/3pP3/8/8/8/R2K4 w Q d6 0 2", "4k3/8/8/3pP3/8/8/8/R2K4 w - d6 0 2"),
        ("4k3/3n4/8/3pP3/8/8/8/4K3 w - d6 0 2", "4k3/3n4/8/3pP3/8/8/8/4K3 w - - 0 2"),
        (
            " 4k3/8/8/8/8/8/8/4K3 w - - 0 1 bh8^2, IA1^1\n",
            "4k3/8/8/8/8/8/8/4K3 w - - 0 1 Ia1^1,bh8^2",
        ),
    ] {
        assert_eq!(Board::at(given).text(), kept);
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause_and_column() {
    for (position, column, cause) in [
        ("", 1, "expected a FEN"),
        ("4k3/8/8/8/8/8/4K3 w - -", 1, "the board has 8 ranks, not 7"),
        ("4k3/8/8/8/8/8/7/4K3 w - -", 15, "rank 2 has 7 squares"),
        ("4k3/8/8/8/8/8/8/4K4 w - -", 19, "rank 1 has more than 8"),
        ("4k3/8/8/8/8/8/8/4X3 w - -", 18, "`X` is neither a piece"),
        ("8/8/8/8/8/8/8/4K3 w - -", 1, "Black has no king"),
        ("4k3/8/8/8/8/8/8/3KK3 w - -", 19, "White has a second king, on e1"),
        ("4k2P/8/8/8/8/8/8/4K3 w - -", 4, "the pawn on h8 is on an end rank"),
        ("4k3/8/8/8/8/8/8/4K3 x - -", 21, "the side to move is `w` or `b`"),
        ("4k3/8/8/8/8/8/8/4K3 w X -", 23, "castling rights"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", 25, "the en passant field"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", 27, "the count of quiet plies"),
        ("4k2R/8/8/8/8/8/8/4K3 w - -", 22, "Black is in check, but it is White's move"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 Be8^3", 21, "Black is in check"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 Ba1^4", 31, "on levels 1 to 3"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 Ba1^1,ia1^1", 37, "two aircraft share a1^1"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 Qa1^1", 31, "`Qa1^1` is not an aircraft"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 Ba1", 31, "`Ba1` is not in the air"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1e2", 31, "no moves after it"),
        ("4k3/8/8/8/8/8/8/4K3 w - - id 1; 4k3/8/8/8/8/8/8/3K4 w", 33, "a second position"),
    ] {
        let error = rules("").read_position(position).unwrap_err();
        assert!(error.message.contains(cause), "{position}: {error}");
        assert_eq!(error.place, Some((1, column)), "{position}: {error}");
    }
}
