//! Definitions for Fairy-Stockfish.

use strata_fairy_chess::import::from_ini;

use crate::{Board, game};

const INI: &str = "# A comment
[lookout:capablanca]
archbishop = -
customPiece1 = a:LfeF
pieceValueMg = a:638
pieceToCharTable = PNBRQ
nMoveRule = 30
mustCapture = false

[race:lookout]
flagPiece = k
flagRegionWhite = *8
flagRegionBlack = *1
stalemateValue = loss
castling = false

[hostile:chess]
pieceDrops = true
promotionPieceTypesBlack = q
colour = green
doubleStepRegionWhite = *2 *3
customPiece1 = x:BX

[pocket:crazyhouse]

[bare]
maxFile = c
maxRank = 3
wazir = w
king = k:N
startFen = k1w/3/K1W b - - 0 1
";

#[test]
fn a_definition_becomes_a_file_with_all_that_it_inherits() {
    let imported = from_ini(INI, "race").unwrap();
    let expected = r#"title = "Race"
board = [10, 8]
start = "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR"
stalemate = "loss"
quiet-plies = 60

[pieces]
P = { name = "pawn", moves = "fmW fceF ifmnD", promotes = "QCRBN", at = "a8-j8" }
N = { name = "knight", moves = "N" }
B = { name = "bishop", moves = "B" }
R = { name = "rook", moves = "R" }
Q = { name = "queen", moves = "Q" }
K = { name = "king", moves = "K", goal = "a8-j8" }
C = { name = "chancellor", moves = "R N" }
A = { name = "A-piece", moves = "C mcfeF", value = 2.50 }
"#;
    assert_eq!(imported.rules, expected);
    let notes: Vec<_> = imported.notes.iter().map(ToString::to_string).collect();
    assert_eq!(
        notes,
        ["line 6, column 1: `pieceToCharTable` is left out: it has no bearing on the rules"]
    );
}

#[test]
fn each_key_that_cannot_be_honoured_is_named_at_its_line() {
    let faults = from_ini(INI, "hostile").unwrap_err();
    let named =
        faults.iter().map(|it| (it.place.unwrap().0, it.message.split([' ', '`']).nth(1).unwrap()));
    let expected = [
        (18, "pieceDrops"),
        (19, "promotionPieceTypesBlack"),
        (20, "colour"),
        (21, "doubleStepRegionWhite"),
        (22, "customPiece1"),
    ];
    assert_eq!(named.collect::<Vec<_>>(), expected);
    let fault = |name| from_ini(INI, name).unwrap_err()[0].to_string();
    assert!(
        fault("pocket")
            .starts_with("line 24, column 9: the parent `crazyhouse` cannot be honoured")
    );
    assert!(fault("lookut").ends_with("did you mean `lookout`?"));
}

#[test]
fn a_move_that_the_other_program_lacks_gets_a_note() {
    let notes = from_ini("[a:chess]\ncustomPiece1 = n:DDR4nN", "a").unwrap().notes;
    let named: Vec<_> = notes.iter().map(|it| (it.place, it.message.split('`').nth(1))).collect();
    assert_eq!(named, [(Some((2, 1)), Some("DD"))]);
}

#[test]
fn a_definition_with_no_parent_has_only_its_own_pieces() {
    let game = game(&from_ini(INI, "bare").unwrap().rules);
    assert_eq!(Board::opening(&game).texts(""), ["c3b3", "c3c2"]);
}

#[test]
fn the_built_in_parents_have_the_moves_of_the_stock_games() {
    for (name, stock) in [
        ("chess", "chess"),
        ("capablanca", "capablanca"),
        ("shako", "shako"),
        ("berolina", "berolina"),
        ("losalamos", "los-alamos"),
        ("grasshopper", "grasshopper"),
        ("kingofthehill", "king-of-the-hill"),
    ] {
        let (imported, stock) = (game(&from_ini("", name).unwrap().rules), game(stock));
        assert_eq!(Board::opening(&imported).text(), Board::opening(&stock).text());
        for board in (0..3).flat_map(|seed| Board::opening(&stock).random_game(seed)) {
            assert_eq!(Board::at(&imported, &board.text()).texts(""), board.texts(""), "{name}");
        }
    }
}
