//! Finding a FEN's fields in a text as people copy it: cut short, quoted, in a PGN tag, or as EPD.

use strata_sdk::files;

/// The part of the text that is wrong, and why.
pub(super) type Fault<'a> = (&'a str, String);

/// The EPD operations that are known as such even with no `;` after them.
const OPCODES: [&str; 8] = ["am", "bm", "c0", "dm", "fmvn", "hmvc", "id", "pv"];
const BOARD_RANKS: usize = 8;

/// Each is a slice of the text, or else the default for a field that was left out.
pub(super) struct Fields<'a> {
    pub(super) board: &'a str,
    pub(super) turn: Option<&'a str>,
    pub(super) castling: &'a str,
    pub(super) en_passant: &'a str,
    pub(super) quiet_plies: &'a str,
    pub(super) move_number: &'a str,
    pub(super) aircraft: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self, Fault<'a>> {
        let words = words(without_tags(text)?);
        let is_label = |word: &&str| {
            ["fen", "position"].iter().any(|it| word.trim_end_matches(':').eq_ignore_ascii_case(it))
        };
        let mut rest = &words[words.iter().take_while(|&it| is_label(it) || *it == ";").count()..];
        let Some(&board) = rest.split_off_first() else {
            return Err((text, "expected a FEN, such as `4k3/8/8/8/8/8/8/4K2R w K`".to_owned()));
        };
        let is_board = |word: &&&str| word.split('/').count() >= BOARD_RANKS && !word.contains('"');
        if let Some(second) = rest.iter().find(is_board) {
            return Err((second, "this is a second position; give only one".to_owned()));
        }

        let after_last_end = rest.iter().rev().take_while(|&&word| word != ";").count();
        let (mut plain, mut operations, mut aircraft) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(&word) = rest.split_off_first() {
            if word == "moves" {
                return Err((word, "a position has no moves after it".to_owned()));
            } else if is_opcode(word, plain.len(), rest.len() > after_last_end) {
                let end = rest.iter().position(|&word| word == ";").unwrap_or(rest.len());
                operations.push((word, rest[..end].first().copied()));
                rest = &rest[end..];
            } else if word.contains('^') || plain.len() == 5 && word != ";" {
                aircraft.push(word);
            } else if word != ";" {
                plain.push(word);
            }
        }
        let operand = |opcode| operations.iter().find(|(known, _)| *known == opcode)?.1;
        let field = |index: usize| plain.get(index).copied();
        let or_dash = |index| field(index).filter(|word| !is_dash(word)).unwrap_or("-");
        aircraft.retain(|word| !is_dash(word));
        Ok(Self {
            board: board.trim_end_matches('/'),
            turn: field(0),
            castling: or_dash(1),
            en_passant: or_dash(2),
            quiet_plies: field(3).or_else(|| operand("hmvc")).unwrap_or("0"),
            move_number: field(4).or_else(|| operand("fmvn")).unwrap_or("1"),
            aircraft,
        })
    }
}

/// Whether `word` starts an EPD operation, after so many `fields` that follow the board.
fn is_opcode(word: &str, fields: usize, ends_later: bool) -> bool {
    let is_name = word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric());
    // `D1 20` is a count of paths.
    let is_count = word.strip_prefix('D').is_some_and(|depth| depth.parse::<u8>().is_ok());
    OPCODES.contains(&word) || fields >= 3 && (is_count || is_name && ends_later)
}

fn is_dash(word: &str) -> bool {
    word.chars().all(|c| "-–—−".contains(c))
}

/// The value of the `FEN` tag, if `text` is the tags of a PGN; or else `text` without quotes around it.
fn without_tags(text: &str) -> Result<&str, Fault<'_>> {
    let is_tag = |line: &&str| line.starts_with('[');
    let lines = || text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    if !lines().next().is_some_and(|line| is_tag(&line)) {
        let bare = text.trim().trim_matches(['"', '\'', '`', '“', '”']);
        return Ok(if bare.contains('"') { text } else { bare });
    }
    if let Some(moves) = lines().find(|line| !is_tag(line) && *line != "*") {
        return Err((moves, "a position has no moves after it".to_owned()));
    }
    let tags = lines().map(|line| files::key_and_value(line.trim_matches(['[', ']'])));
    let mut fens = tags.filter(|(name, _)| name.eq_ignore_ascii_case("fen")).map(|(_, fen)| fen);
    match (fens.next(), fens.next()) {
        (Some(fen), None) => Ok(fen),
        (_, Some(second)) => Err((second, "this is a second position; give only one".to_owned())),
        (None, None) => Err((text, "there is no `FEN` tag".to_owned())),
    }
}

/// A quoted text is one word, and so is each `;`. In a link, `_` stands for a space. A `#` starts a
/// comment, except at the end of a move such as `Qg7#`.
fn words(text: &str) -> Vec<&str> {
    let is_space = |c: char| c.is_whitespace() || c == '_';
    let mut words = Vec::new();
    for mut line in text.lines() {
        loop {
            line = line.trim_start_matches(is_space);
            let length = match line.chars().next() {
                None | Some('#') => break,
                Some(';') => 1,
                Some('"') => line[1..].find('"').map_or(line.len(), |end| end + 2),
                _ => line.find(|c| is_space(c) || ";#".contains(c)).unwrap_or(line.len()),
            };
            words.push(&line[..length]);
            line = &line[length..];
            let is_operand = words.iter().rev().take(4).any(|word| OPCODES.contains(word));
            line = line.strip_prefix('#').filter(|_| is_operand).unwrap_or(line);
        }
    }
    words
}
