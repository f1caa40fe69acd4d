//! A bad file is refused before play, at its place.

use strata_fairy_chess::{FairyChess, Options};
use strata_sdk::Game;

use crate::{Board, game};

const FILE: &str = r#"title = "Test"
board = [6, 6]
start = "ra1k1r/pppppp/6/6/PPPPPP/RA1K1R"

[pieces]
A = { name = "archbishop", moves = "BN" }

[castling]
K = "d1e1 f1d1"
"#;

#[test]
fn each_fault_has_its_place_and_its_cause() {
    game(FILE);
    for (old, new, expected) in [
        ("\"BN\"", "\"BX\"", "6, column 38: `X` is no move"),
        ("A = {", "Z = {", "3, column 11: `a` has no definition"),
        ("/6/6/", "/6/5/", "3, column 26: rank 3 has 5 cells, not 6"),
        ("/6/6/", "/6/99999999999999999999999p/", "3, column 26: rank 3 has"),
        ("/6/6/", "/6/", "3, column 10: expected 6 ranks, and found 5"),
        ("/6/6/", "/6/2K3/", "3, column 40: White has two royal pieces"),
        (
            "/6/6/",
            "/2N3/6/",
            "3, column 13: Black starts in check: the knight on c4 attacks the king on d6",
        ),
        ("/6/6/", "/6/2n3/", "3, column 40: White starts in check"),
        ("RA1K1R", "RA1K2", "9, column 11: White starts with no partner to castle with on f1"),
        (
            "ra1k1r",
            "ra1k2",
            "9, column 11: Black starts with no partner to castle with on f6; give Black's",
        ),
        ("f1d1", "f1e1", "9, column 11: both pieces would end on the same cell"),
        ("f1d1", "f1d9", "9, column 13: `d9` is no cell of this board, which is the box `a1-f6`"),
        (" f1d1", "", "9, column 6: castling is the king's move and then its partner's"),
        ("[6, 6]", "[27, 6]", "2, column 10: a board has 1 to 26 files"),
        ("[6, 6]", "[20, 20, 3]", "2, column 9: a board has 1024 cells at most, and this has 1200"),
        ("[6, 6]", "[6, 6, 2]", "3, column 10: expected 2 levels, and found 1"),
        ("[6, 6]", "\"6x6\"", "2, column 9: `board` is written as in board = [8, 8]"),
        ("[pieces]", "[pieces]\nstalemate = 'win'", "`stalemate` belongs above the first table"),
        (" }", ", promotes = ['R'] }", "6, column 53: expected one text in quotes"),
        ("ra1k1r", "rakq1r", "9, column 5: Black has a queen on d6, and would castle with that"),
        ("board", "bord", "2, column 1: unknown field `bord`"),
        ("title", "format = 2\ntitle", "1, column 10: this Strata reads only format 1"),
        ("title", "quiet-plies = 0\ntitle", "1, column 15: `quiet-plies` is from 1"),
        ("title", "stalemate = \"lose\"\ntitle", "1, column 13: unknown variant `lose`"),
        (
            "title",
            "level-names = \"AB\"\ntitle",
            "1, column 15: `level-names` has a different capital",
        ),
        (", moves = \"BN\"", "", "6, column 1: `A` needs its `moves`"),
        ("\"archbishop\"", "\"rook\"", "6, column 14: `A` and `R` are both called \"rook\""),
        ("\"archbishop\"", "\"<b>\"", "6, column 14: a name is 1 to 32 letters"),
        (" }", ", promotes = \"RK\" }", "6, column 55: the king is royal"),
        (" }", ", promotes = \"Z\" }", "6, column 54: `Z` has no definition"),
        (" }", ", at = \"a6\" }", "6, column 47: `at` is where a piece promotes"),
        (" }", ", goal = \"a1-c1\" }", "3, column 36: the archbishop on b1 starts on its goal"),
        (" }", ", icon = \"unicron\" }", "`amazon`, `unicorn`"),
        (" }", ", icon = 'M1\"/><script>' }", "6, column 49: an icon is a stock one"),
        (" }", ", value = nan }", "6, column 50: a `value` is in pawns"),
        ("[pieces]", "[pieces]\na = { moves = \"W\" }", "`A` is defined twice"),
    ] {
        let text = FILE.replacen(old, new, 1);
        let error = FairyChess::new(Options::new(text)).err().unwrap_or_else(|| panic!("{new}"));
        assert!(error.message.contains(expected), "{new}: {}", error.message);
    }
}

#[test]
fn a_game_that_is_over_at_once_is_refused() {
    for (start, expected) in [("k2/3/2K", "only royal pieces"), ("3/3/1KR", "Black has no piece")] {
        let options = Options::new(format!("board = [3, 3]\nstart = \"{start}\"\n"));
        assert!(FairyChess::new(options).err().unwrap().message.contains(expected));
    }
}

#[test]
fn rights_to_castle_need_their_moves() {
    let text = FILE.split("[castling]").next().unwrap().replace("K1R", "K1R w KQkq - 0 1");
    let error = FairyChess::new(Options::new(text)).err().unwrap();
    assert!(
        error.message.starts_with("line 3, column 44: there are rights to castle here"),
        "{error}"
    );
}

#[test]
fn a_file_may_be_typed_in_other_ways() {
    let typed = r#"
        Title = 'Test'
        BOARD = [ 6, 6, 1 ]
        quiet_plies = 100
        start = """
            ra1k1r/
            pppppp/
            6/6/PPPPPP/RA1K1R w Kk - 0 1
        """
        pieces.a = { Name = "archbishop", moves = " B N ", value = 7 }
        castling = { K = "D1-E1, F1-D1" }
    "#;
    let [clean, typed] = [FILE, typed].map(game);
    let [clean, typed] = [&clean, &typed].map(Board::opening);
    assert_eq!((typed.text(), typed.texts("")), (clean.text(), clean.texts("")));
}
