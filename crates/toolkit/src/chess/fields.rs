//! Finding a FEN's fields in a text as people copy it: cut short, quoted, in a PGN tag, or as EPD.

use strata_variant::{Seat, files, names};

/// The part of a text that is wrong, as a slice of it, and why.
pub type Fault<'a> = (&'a str, String);

/// The EPD operations that are known as such even with no `;` after them.
const OPCODES: [&str; 8] = ["am", "bm", "c0", "dm", "fmvn", "hmvc", "id", "pv"];
/// What stands between two ranks of a board, and between two levels.
const BREAKS: [char; 2] = ['/', '|'];

/// The fields of a FEN. Each is a slice of the text, or else stands for one that was left out.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Fields<'a> {
    /// The pieces. There may be spaces and line breaks beside each `/` and `|`.
    pub board: &'a str,
    /// The side to move.
    pub turn: Option<&'a str>,
    /// The rights to castle, or `-`.
    pub castling: Option<&'a str>,
    /// The cell passed over, or `-`.
    pub en_passant: &'a str,
    quiet_plies: &'a str,
    move_number: &'a str,
    /// The words that are the game's own.
    pub extras: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    /// The fields of `text`, for a board with so many `ranks` on all its levels together. The extras are the
    /// words after the last field, and any earlier one that `is_extra`.
    pub fn of(text: &'a str, ranks: usize, is_extra: fn(&str) -> bool) -> Result<Self, Fault<'a>> {
        let words = words(without_tags(text)?);
        let is_label = |word: &&str| {
            ["fen", "position"].iter().any(|it| word.trim_end_matches(':').eq_ignore_ascii_case(it))
        };
        let mut rest = &words[words.iter().take_while(|&it| is_label(it) || *it == ";").count()..];
        let Some(&(mut board)) = rest.split_off_first() else {
            return Err((text, "expected a FEN, such as `4k3/8/8/8/8/8/8/4K2R w K`".to_owned()));
        };
        while let Some(next) = rest.first().filter(|next| goes_on(board, next, ranks)) {
            let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
            (board, rest) = (&text[offset(board)..offset(next) + next.len()], &rest[1..]);
        }
        let is_board =
            |word: &&&str| word.split(BREAKS).count() >= ranks.max(4) && !word.contains('"');
        if let Some(second) = rest.iter().find(is_board) {
            return Err((second, "this is a second position; give only one".to_owned()));
        }

        let after_last_end = rest.iter().rev().take_while(|&&word| word != ";").count();
        let (mut plain, mut operations, mut extras) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(&word) = rest.split_off_first() {
            if word == "moves" {
                return Err((word, "a position has no moves after it".to_owned()));
            } else if is_opcode(word, plain.len(), rest.len() > after_last_end) {
                let end = rest.iter().position(|&word| word == ";").unwrap_or(rest.len());
                operations.push((word, rest[..end].first().copied()));
                rest = &rest[end..];
            } else if is_extra(word) || plain.len() == 5 && word != ";" {
                extras.push(word);
            } else if word != ";" {
                plain.push(word);
            }
        }
        let operand = |opcode| operations.iter().find(|(known, _)| *known == opcode)?.1;
        let field = |index: usize| plain.get(index).copied();
        let dashed = |index| field(index).map(|word| if is_dash(word) { "-" } else { word });
        extras.retain(|word| !is_dash(word));
        Ok(Self {
            board: board.trim_end_matches('/'),
            turn: field(0),
            castling: dashed(1),
            en_passant: dashed(2).unwrap_or("-"),
            quiet_plies: field(3).or_else(|| operand("hmvc")).unwrap_or("0"),
            move_number: field(4).or_else(|| operand("fmvn")).unwrap_or("1"),
            extras,
        })
    }

    /// The seat to move: the first unless the text says otherwise.
    pub fn seat(&self) -> Result<Seat, Fault<'a>> {
        let word = self.turn.unwrap_or("w");
        let found =
            names::find(word, ["w", "b", "white", "black"]).map(|index| Seat::new(index % 2));
        found.ok_or_else(|| (word, format!("the side to move is `w` or `b`, not `{word}`")))
    }

    /// The count of quiet plies, and the move number.
    pub fn counters(&self) -> Result<(u32, u32), Fault<'a>> {
        let read = |field: &'a str, name: &str| {
            let cause =
                || format!("{name} is a whole number from 0 to {}, not `{field}`", u32::MAX);
            field.parse::<u32>().map_err(|_| (field, cause()))
        };
        let quiet_plies = read(self.quiet_plies, "the count of quiet plies")?;
        Ok((quiet_plies, read(self.move_number, "the move number")?.max(1)))
    }
}

/// Whether `next` is more of a `board` that has been broken beside a `/` or a `|`.
fn goes_on(board: &str, next: &str, ranks: usize) -> bool {
    let so_far = board.split(BREAKS).filter(|rank| !rank.trim().is_empty()).count();
    so_far < ranks && (board.ends_with(BREAKS) || next.starts_with(BREAKS))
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
