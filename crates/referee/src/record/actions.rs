//! Reading a record's lists of actions apart from the rest of it.
//!
//! The TOML parser takes about 100 bytes for each token, so a large file could take gigabytes before
//! it is refused. The lists are found with its lexer instead, and what is left for it is limited.

use std::collections::HashMap;
use std::iter::Peekable;

use strata_document::{Document, FileError};
use toml::Spanned;
use toml_parser::lexer::{Lexer, Token, TokenKind};
use toml_parser::{ParseError, Source};

/// The most tokens that the parser is given. A record has some hundreds beside its actions.
const MOST_TOKENS: usize = 200_000;
/// A seat, a space and an action, in quotes.
const SHORTEST_LINE: usize = r#""a b""#.len();

/// A list of actions, as the parser reads it from [`Actions::rest`].
pub(super) type List = Spanned<Vec<Spanned<String>>>;

/// The lines that were taken out of a record's text.
pub(super) struct Actions<'a> {
    text: &'a str,
    /// The offset of each line, by the offset of its list.
    taken: HashMap<usize, Vec<usize>>,
    /// The text with spaces in their place, so that offsets hold.
    pub(super) rest: String,
}

impl<'a> Actions<'a> {
    /// Takes out each list's lines, up to the first that is not well formed.
    pub(super) fn take_from(document: &'a Document) -> Result<Self, FileError> {
        let text = document.text();
        let mut actions = Self { text, taken: HashMap::new(), rest: String::new() };
        let mut tokens = Source::new(text).lex().peekable();
        let (mut statement, mut depth, mut count) = (String::new(), 0_usize, 0);
        // Whether the present table is the top one or a part: an option may be called `actions` too.
        let mut has_actions = true;
        while let Some(token) = tokens.next() {
            let (start, end) = (token.span().start(), token.span().end());
            count += 1;
            if count > MOST_TOKENS {
                let cause = "the record has far too many values that are not actions";
                return Err(document.error(start, cause));
            }
            match token.kind() {
                TokenKind::Newline if depth == 0 => {
                    if statement.starts_with('[') {
                        has_actions = statement == "[[earlier]]";
                    }
                    statement.clear();
                    continue;
                }
                TokenKind::Whitespace | TokenKind::Comment => continue,
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    depth = depth.saturating_sub(1);
                }
                _ => {}
            }
            statement.push_str(&text[start..end]);
            if has_actions
                && token.kind() == TokenKind::LeftSquareBracket
                && statement == "actions=["
            {
                count += actions.take_list(start, &mut tokens);
            }
        }
        actions.rest.push_str(&text[actions.rest.len()..]);
        Ok(actions)
    }

    /// Takes the lines that are followed by a comma. Returns how many tokens it passed and left in.
    fn take_list(&mut self, list: usize, tokens: &mut Peekable<Lexer>) -> usize {
        let (mut lines, mut end, mut left_in) = (Vec::new(), list + 1, 0);
        let mut next_if = |left_in: &mut usize, is_wanted: &dyn Fn(&Token) -> bool| {
            let is_blank = |token: &Token| {
                matches!(
                    token.kind(),
                    TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment
                )
            };
            *left_in += std::iter::from_fn(|| tokens.next_if(is_blank)).count();
            tokens.next_if(is_wanted)
        };
        let is_line = |token: &Token| {
            token.span().len() >= SHORTEST_LINE && string(self.text, *token).is_some()
        };
        while let Some(line) = next_if(&mut left_in, &is_line)
            && let Some(comma) = next_if(&mut left_in, &|token| token.kind() == TokenKind::Comma)
        {
            lines.push(line.span().start());
            (end, left_in) = (comma.span().end(), 0);
        }
        self.rest.push_str(&self.text[self.rest.len()..=list]);
        self.rest.extend(std::iter::repeat_n(' ', end - self.rest.len()));
        self.taken.insert(list, lines);
        left_in
    }

    /// Every line of `list`: those taken out, and then those that were left.
    pub(super) fn of(&self, list: &List) -> impl Iterator<Item = Spanned<String>> {
        let starts = self.taken.get(&list.span().start).into_iter().flatten();
        let lines = starts.filter_map(|&start| {
            let token = Source::new(&self.text[start..]).lex().next()?;
            let line = string(&self.text[start..], token)?;
            Some(Spanned::new(start..start + token.span().len(), line))
        });
        lines.chain(list.get_ref().iter().cloned())
    }
}

/// The value of a token that is a valid string.
fn string(text: &str, token: Token) -> Option<String> {
    token.kind().encoding()?;
    let (mut value, mut error) = (String::new(), None::<ParseError>);
    let _ = Source::new(text).get(token)?.decode_scalar(&mut value, &mut error);
    error.is_none().then_some(value)
}
