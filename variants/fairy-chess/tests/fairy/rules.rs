//! The rules that no stock game shows, and the computer's grasp of them.

use strata_sdk::{Dice, Game, Level, Seat, Seed};

use crate::{Board, game};

fn file(size: &str, start: &str, rest: &str) -> String {
    format!("board = [{size}]\nstart = \"{start}\"\n{rest}\n")
}

#[test]
fn a_cannon_pins_two_pieces_and_forbids_a_hurdle() {
    let shako = game("shako");
    let pinned = Board::at(&shako, "4c4k/10/10/10/10/4N5/4N5/10/10/4K5 w");
    assert_eq!([pinned.texts("e4"), pinned.texts("e5")], [[""; 0]; 2]);
    let open = Board::at(&shako, "4c4k/10/10/10/10/10/10/10/3R6/4K5 w");
    assert!(open.read("Re2").is_err() && open.read("Rf2").is_ok());
    // The hurdle meets the check by leaving.
    assert_eq!(Board::at(&shako, "4c4k/10/10/10/10/10/4N5/10/10/4K5 w").texts("e4").len(), 8);
}

#[test]
fn en_passant_names_its_victim_where_two_could_have_passed() {
    let berolina = game("berolina");
    let board = Board::at(&berolina, "4k3/8/8/8/2Pp4/8/2P5/4K3 w").play("c2e4");
    assert_eq!(board.text(), "4k3/8/8/8/2PpP3/8/8/4K3 b - d3e4 0 1");
    assert_eq!(
        Board::at(&berolina, &board.text()).play("d4d3").text(),
        "4k3/8/8/8/2P5/3p4/8/4K3 w - - 0 2"
    );
    let error = berolina.read_position("4k3/8/8/8/2PpP3/8/8/4K3 b - d3").unwrap_err();
    assert!(error.message.contains("two pieces may have passed over d3"), "{error}");
}

#[test]
fn en_passant_works_between_levels() {
    let pawn = "[pieces]\nP = { moves = \"m[0,0,1] im[0,0,1]2 ce[1,0,1] ce[-1,0,1]\" }";
    let tower = game(&file("3, 1, 6", "K2|P2|3|1p1|3|2k", pawn));
    assert_eq!(Board::opening(&tower).play("a1^1a1^3 b1^3a1^2").text(), "K2|3|p2|3|3|2k w - - 0 2");
}

#[test]
fn castling_is_written_with_the_partner_where_the_king_could_go_alone() {
    let short = game(&file("4, 4", "1k1r/4/4/1K1R", "[castling]\nK = \"b1c1 d1b1\""));
    let board = Board::opening(&short);
    assert_eq!(board.clone().play("b1c1").text(), "1k1r/4/4/2KR b k - 1 1");
    assert_eq!(board.play("b1d1").text(), "1k1r/4/4/1RK1 b k - 1 1");
}

#[test]
fn black_may_castle_in_its_own_way_or_not_at_all() {
    let castling = "[castling]\nK = \"e1g1 h1f1\"\nk = \"\"\nq = \"e8b8 a8c8\"";
    let uneven = game(&file("8, 8", "r3k3/8/8/8/8/8/7P/4K2R", castling));
    assert_eq!(
        Board::opening(&uneven).play("O-O O-O-O").text(),
        "1kr5/8/8/8/8/8/7P/5RK1 w - - 2 2"
    );
}

#[test]
fn the_file_says_what_stalemate_is() {
    for (value, expected) in
        [("draw", "- stalemate"), ("loss", "0 stalemate"), ("win", "1 stalemate")]
    {
        let game = game(&file("4, 4", "k3/4/4/2QK", &format!("stalemate = \"{value}\"")));
        assert_eq!(Board::opening(&game).play("Qb2").ending(), expected);
    }
}

#[test]
fn a_side_with_no_royal_piece_loses_with_its_last_move() {
    let horde = game(&file("3, 4", "k2/3/P2/3", ""));
    assert_eq!(Board::opening(&horde).play("a3 Kxa3").ending(), "1 no move left");
}

#[test]
fn a_piece_on_its_goal_has_won_and_does_not_promote() {
    let race = game(&file("3, 3", "2n/P2/K2", "[pieces]\nP = { goal = \"a3\" }"));
    let board = Board::opening(&race);
    assert_eq!((board.texts("a2"), board.paths(2) > 0), (vec!["a2a3".to_owned()], true));
    let won = board.play("a3");
    assert_eq!((won.ending(), won.paths(1)), ("0 goal reached".to_owned(), 0));
}

#[test]
fn a_piece_that_promotes_can_still_repeat_a_position() {
    let game =
        game(&file("4, 4", "k2s/4/4/K2S", "[pieces]\nS = { moves = \"sW\", promotes = \"R\" }"));
    let board = Board::opening(&game).play("d1c1 d4c4 c1d1 c4d4 d1c1 d4c4 c1d1");
    assert_eq!(
        (board.ending(), board.play("c4d4").ending()),
        (String::new(), "- threefold repetition".to_owned())
    );
}

#[test]
fn the_computer_plays_for_the_files_own_ends_and_values() {
    let values = |knight| format!("[pieces]\nN = {{ value = {knight} }}\nB = {{ value = 3 }}");
    let fork = "6k1/5ppp/2n1b3/3P4/8/8/5PPP/6K1";
    for (rules, position, expected) in [
        ("king-of-the-hill".to_owned(), "4k3/8/8/q7/8/2K5/8/R7 w", "Kd4"),
        (file("4, 4", "k3/4/4/2QK", "stalemate = \"loss\""), "k3/4/4/2QK w", "Qb2 or Qc3"),
        (file("8, 8", fork, &values(9)), fork, "dxc6"),
        (file("8, 8", fork, &values(0)), fork, "dxe6"),
    ] {
        let game = game(&rules);
        let (board, mut dice) = (Board::at(&game, position), Dice::new(Seed(0)));
        let mut player = game.player(Level::Normal).unwrap();
        let chosen = player.choose(&game, &board.state, Seat::FIRST, &mut dice, None).unwrap();
        let name = board.name(chosen);
        assert!(expected.split(" or ").any(|it| it == name), "{name} for {expected}");
    }
}
