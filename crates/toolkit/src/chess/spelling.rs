//! The ways in which books and sites print a chess move, brought to one.

use strata_variant::printed;

const FIGURINES: [(char, char, &str); 6] = [
    ('♔', '♚', "K"),
    ('♕', '♛', "Q"),
    ('♖', '♜', "R"),
    ('♗', '♝', "B"),
    ('♘', '♞', "N"),
    ('♙', '♟', "P"),
];
/// What may follow a move, in small letters. Where one ends another, the longer is first.
const REMARKS: [&str; 10] =
    ["e. p", "e.p", "ep", "en passant", "checkmate", "mate", "check", "dbl", "dis", "ch"];

/// `text` with letters for figurines, and without its number, annotations or brackets.
pub fn plain(text: &str) -> String {
    let mut text = printed::bare_action(text).replace("Kt", "N").replace('×', "x");
    for (white, black, letter) in FIGURINES {
        text = text.replace([white, black], letter);
    }
    // The last two choose between a figurine's forms as text and as emoji.
    text = text.replace(['(', ')', '\u{FE0E}', '\u{FE0F}'], "");
    loop {
        text = printed::bare_action(&text);
        let small = text.to_ascii_lowercase();
        match REMARKS.iter().find_map(|remark| small.strip_suffix(remark)) {
            Some(before) => text.truncate(before.len()),
            None => return text,
        }
    }
}

/// Whether `text` has the dots that stand for White's move, as in `1... e5`.
pub fn is_marked_as_blacks(text: &str) -> bool {
    let start = text.split(|c: char| !(c.is_ascii_digit() || " .…".contains(c))).next();
    start.is_some_and(|start| start.contains('…') || start.matches('.').count() >= 3)
}
