//! What the computer must manage. Its strength is measured by the benchmarks.

use strata_sdk::{Dice, Effort, Features, Game, Level, Seat, Seed, search};

use crate::{Board, game};

/// The position after `normal`'s move.
fn reply<'a>(board: &Board<'a>, effort: &Effort) -> Board<'a> {
    let seat = board.game.status(&board.state).seats().first().unwrap();
    let mut player = search::player(board.game, Level::Normal);
    board.after(
        player
            .think(board.game, &board.state, seat, &mut Dice::new(Seed(1)), effort)
            .unwrap()
            .action,
    )
}

#[test]
fn it_mates_a_lone_king() {
    for (rules, position) in [
        ("chess", "8/8/3k4/8/8/8/8/R3K3 w - - 0 1"),
        ("chess", "q3k3/8/8/8/3K4/8/8/8 w - - 0 1"),
        ("capablanca", "10/10/4k5/10/10/10/10/C4K4 w - - 0 1"),
    ] {
        let game = game(rules);
        let mut board = Board::at(&game, position);
        while board.ending().is_empty() {
            board = reply(&board, &Effort::until(None));
        }
        assert!(board.ending().ends_with("checkmate"), "{}", board.text());
    }
}

#[test]
fn it_takes_the_piece_that_it_has_learned_to_value() {
    let (game, mut effort) = (game("chess"), Effort::until(None));
    let board = Board::at(&game, "6k1/5ppp/8/2r1n3/3P4/8/5PPP/5RK1 w - - 0 1");
    assert!(reply(&board, &effort).text().contains("/2P1n3/"));
    effort.weights = [("knight".to_owned(), 12.0)].into_iter().collect();
    assert!(reply(&board, &effort).text().contains("/2r1P3/"));
}

#[test]
fn both_sides_have_the_same_features_in_a_mirrored_position() {
    let game = game("chess");
    let board = Board::opening(&game).play("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O d4 d5");
    let [white, black] = [Seat::FIRST, Seat::SECOND].map(|seat| {
        let mut features = Features::default();
        game.features(&board.state, seat, &mut features);
        features
            .all()
            .iter()
            .filter(|it| it.amount != 0.0)
            .map(|it| (it.name.clone(), it.amount))
            .collect::<Vec<_>>()
    });
    assert_eq!((&white[0].0[..], &white[1..]), ("to move", &black[..]));
    assert!(
        black.contains(&("pawn".to_owned(), 8.0))
            && black.contains(&("knight, at home".to_owned(), 1.0))
    );
}

#[test]
fn guessed_values_make_it_give_up_only_when_it_has_no_more_of_any_piece() {
    let game = game("chess");
    let prospect = |position| {
        let (board, mut dice) = (Board::at(&game, position), Dice::new(Seed(1)));
        let mut player = search::player(&game, Level::Normal);
        let choice =
            player.think(&game, &board.state, Seat::FIRST, &mut dice, &Effort::until(None));
        choice.unwrap().prospect.unwrap()
    };
    assert!(prospect("rn1qk3/pppppppp/8/8/8/8/PPPPPPPP/1N2K3 w - - 0 1") < 0.02);
    assert!(prospect("rb1qk3/pppppppp/8/8/8/8/PPPPPPPP/1N2K3 w - - 0 1") > 0.02);
}

#[test]
fn its_lines_are_in_order_with_the_mate_first() {
    let (game, mut effort) = (game("chess"), Effort::until(None));
    effort.lines = 3;
    let board = Board::at(&game, "6k1/5ppp/8/2n5/3P4/8/5PPP/R5K1 w - - 0 1");
    let mut player = search::player(&game, Level::Normal);
    let choice = player.think(&game, &board.state, Seat::FIRST, &mut Dice::new(Seed(1)), &effort);
    let [mate, capture, other] = &choice.unwrap().lines[..] else { panic!("not three lines") };
    assert_eq!((game.write_action(&mate.actions[0]), mate.mate), ("a1a8".to_owned(), Some(1)));
    assert_eq!(game.write_action(&capture.actions[0]), "d4c5");
    assert!(capture.points > other.points && other.points.is_some());
}
