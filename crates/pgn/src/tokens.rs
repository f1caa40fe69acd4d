//! The text of a file as tokens. Any text has some: what is malformed is a [`Kind::Fault`].

use crate::tree::Score;

/// No move with its symbols is longer, in bytes.
const LONGEST_WORD: usize = 60;

pub(crate) struct Token<'a> {
    pub(crate) kind: Kind<'a>,
    /// All of it, as it was written.
    pub(crate) text: &'a str,
    pub(crate) offset: usize,
    pub(crate) starts_line: bool,
}

pub(crate) enum Kind<'a> {
    Tag(&'a str, String),
    Comment(&'a str),
    /// A move's number, or only its dots.
    Number,
    /// A move, symbols, or both.
    Word,
    Glyph(u8),
    Open,
    Close,
    Result(Score),
    Fault(&'static str),
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut starts_line = rest.len() == text.len();
        loop {
            let next = rest.trim_start_matches(is_space);
            starts_line |= rest[..rest.len() - next.len()].contains('\n');
            rest = next;
            if !(starts_line && rest.starts_with('%')) {
                break;
            }
            rest = &rest[line(rest).len()..];
        }
        let (kind, after) = token(rest)?;
        let (offset, written) = (text.len() - rest.len(), &rest[..rest.len() - after.len()]);
        rest = after;
        Some(Token { kind, text: written, offset, starts_line })
    })
}

/// Files that were joined have byte-order marks inside, and those from DOS end with Ctrl-Z.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn ends_word(c: char) -> bool {
    is_space(c) || "{}()[];$*".contains(c)
}

fn line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

/// The token that `text` starts with, and the text after it.
fn token(text: &str) -> Option<(Kind<'_>, &str)> {
    let mut letters = text.chars();
    let (first, rest) = (letters.next()?, letters.as_str());
    Some(match first {
        '(' => (Kind::Open, rest),
        ')' => (Kind::Close, rest),
        '*' => (Kind::Result(Score::Open), rest),
        '{' => comment(rest),
        '}' => (Kind::Fault("this `}` closes no comment"), rest),
        ']' => (Kind::Fault("this `]` closes no tag"), rest),
        ';' => (Kind::Comment(line(rest)), &rest[line(rest).len()..]),
        '[' => tag(rest).unwrap_or_else(|| {
            (Kind::Fault("a tag is written `[Name \"value\"]`"), &rest[line(rest).len()..])
        }),
        '$' => {
            let (number, after) = digits(rest);
            (number.parse().map_or(Kind::Fault("a glyph is `$0` to `$255`"), Kind::Glyph), after)
        }
        _ => result(text).or_else(|| number(text)).unwrap_or_else(|| word(text)),
    })
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn is_at_break(text: &str) -> bool {
    text.chars().next().is_none_or(ends_word)
}

/// One that is left open stops at the next game's tags, so that it costs only its own game.
fn comment(text: &str) -> (Kind<'_>, &str) {
    let unclosed = Kind::Fault("this comment has no `}`");
    for (at, mark) in text.match_indices(['}', '\n']) {
        let after = &text[at + 1..];
        if mark == "}" {
            return (Kind::Comment(&text[..at]), after);
        }
        let is_tag = |line: &str| line.strip_prefix('[').and_then(tag).is_some();
        if after.starts_with("[Event \"") || after.strip_prefix('\n').is_some_and(is_tag) {
            return (unclosed, &text[at..]);
        }
    }
    (unclosed, "")
}

/// Some programs escape nothing, so a value ends only at a quote that has `]` after it.
fn tag(text: &str) -> Option<(Kind<'_>, &str)> {
    const BLANKS: [char; 2] = [' ', '\t'];
    let text = text.trim_start_matches(BLANKS);
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c)).filter(|&end| end > 0)?);
    let mut letters = rest.trim_start_matches(BLANKS).chars();
    let quote = match letters.next()? {
        '"' => '"',
        '“' => '”',
        _ => return None,
    };
    let mut value = String::new();
    loop {
        let (letter, rest) = (letters.next().filter(|&c| c != '\n')?, letters.as_str());
        if letter == quote
            && let Some(after) = rest.trim_start_matches(BLANKS).strip_prefix(']')
        {
            return Some((Kind::Tag(name, value), after));
        }
        let is_escape =
            letter == '\\' && rest.starts_with(['"', '\\']) && !rest.starts_with("\"]\n");
        value.push(if is_escape { letters.next()? } else { letter });
    }
}

fn result(text: &str) -> Option<(Kind<'_>, &str)> {
    let (score, rest) = Score::at_start(text)?;
    let rest = rest.trim_start_matches('.');
    is_at_break(rest).then_some((Kind::Result(score), rest))
}

fn number(text: &str) -> Option<(Kind<'_>, &str)> {
    let (number, rest) = digits(text);
    let after = rest.trim_start_matches(['.', '…', ' ']);
    let has_dots = rest[..rest.len() - after.len()].contains(['.', '…']);
    // `0000` is a null move.
    let is_bare = !number.is_empty() && !number.starts_with('0') && is_at_break(rest);
    (has_dots || is_bare).then_some((Kind::Number, after))
}

fn word(text: &str) -> (Kind<'_>, &str) {
    let (word, mut rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    // A promotion may be written `e8(Q)`.
    if let [b'(', b'A'..=b'Z', b')', ..] = rest.as_bytes() {
        rest = &rest[3..];
    }
    (if word.len() > LONGEST_WORD { Kind::Fault("this is not a move") } else { Kind::Word }, rest)
}
