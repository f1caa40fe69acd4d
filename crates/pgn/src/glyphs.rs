//! The symbols that stand for Numeric Annotation Glyphs.

/// Where one ends another, the longer is first.
const SYMBOLS: [(&str, u8); 37] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=/∞", 44),
    ("∞", 13),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("+/−", 16),
    ("±", 16),
    ("-/+", 17),
    ("−/+", 17),
    ("∓", 17),
    ("+--", 20),
    ("--+", 21),
    ("~", 13),
    ("+-", 18),
    ("+−", 18),
    ("-+", 19),
    ("−+", 19),
    ("=", 10),
    ("⨀", 22),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
];
/// Those that stand only by themselves: a novelty, and a diagram.
const LETTERS: [(&str, u8); 3] = [("N", 146), ("TN", 146), ("D", 201)];

/// `word` without the symbols and the signs of check at its end, and the glyphs of those symbols.
pub(crate) fn strip(mut word: &str) -> (&str, Vec<u8>) {
    if let Some((_, glyph)) = LETTERS.iter().find(|(text, _)| *text == word) {
        return ("", vec![*glyph]);
    }
    let mut glyphs = Vec::new();
    loop {
        let symbol = SYMBOLS.iter().find_map(|(text, it)| Some((word.strip_suffix(text)?, *it)));
        if let Some((before, glyph)) = symbol {
            word = before;
            glyphs.insert(0, glyph);
        } else if let Some(before) = word.strip_suffix(['+', '#']) {
            word = before;
        } else {
            return (word, glyphs);
        }
    }
}
