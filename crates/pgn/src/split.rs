//! Finding the games in a file, without any rules.

use strata_document::{Document, FileError, Place};

use crate::tokens::{Kind, Token, tokens};
use crate::tree::{MOST_MOVES, Tags};

/// The most that are kept of one game, which bounds its memory.
const MOST_TOKENS: usize = 10 * MOST_MOVES;

/// One game of a file, whose moves are not checked yet.
pub struct GameText<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    /// All its tags.
    pub tags: Tags,
    pub(crate) document: &'a Document,
    pub(crate) tokens: Vec<Token<'a>>,
}

impl GameText<'_> {
    /// How many moves it has at most, with its variations.
    pub fn size(&self) -> usize {
        self.tokens.iter().filter(|token| matches!(token.kind, Kind::Word)).count()
    }

    pub(crate) fn error(&self, offset: usize, cause: impl std::fmt::Display) -> FileError {
        self.document.error(offset, format!("game {}: {cause}", self.number))
    }

    /// Where the first there is of the tags `names` stands, or else where the game starts.
    pub(crate) fn offset_of(&self, names: &[&str]) -> usize {
        let tagged = names.iter().find_map(|wanted| {
            self.tokens.iter().find(
                |token| matches!(token.kind, Kind::Tag(name, _) if name.eq_ignore_ascii_case(wanted)),
            )
        });
        tagged.or(self.tokens.first()).map_or(0, |token| token.offset)
    }
}

/// The games of `document`. One ends at its result, at the next tags, or where a line starts again at `1.`.
pub fn split(document: &Document) -> impl Iterator<Item = GameText<'_>> {
    let mut all = tokens(document.text()).peekable();
    let runs = std::iter::from_fn(move || {
        let (mut run, mut progress) = (Vec::new(), Progress::default());
        while let Some(mut token) = all.next_if(|token| progress.take(token)) {
            if run.len() == MOST_TOKENS {
                token.kind = Kind::Fault("the game is too long");
            }
            run.extend((run.len() <= MOST_TOKENS).then_some(token));
        }
        (!run.is_empty()).then_some(run)
    });
    let is_game = |run: &Vec<Token<'_>>| {
        run.iter().any(|it| matches!(it.kind, Kind::Tag(..) | Kind::Word | Kind::Fault(_)))
    };
    runs.filter(is_game).zip(1..).map(move |(tokens, number)| {
        let tags = tokens.iter().filter_map(|token| match &token.kind {
            Kind::Tag(name, value) => Some(((*name).to_owned(), value.clone())),
            _ => None,
        });
        GameText { number, tags: Tags(tags.collect()), document, tokens }
    })
}

/// How far one game has got.
#[derive(Default)]
struct Progress<'a> {
    first_tag: Option<&'a str>,
    main_moves: usize,
    depth: usize,
    has_result: bool,
}

impl<'a> Progress<'a> {
    /// Notes `token`, unless it belongs to the next game.
    fn take(&mut self, token: &Token<'a>) -> bool {
        if self.has_result {
            // A variation may end with a result of its own.
            match token.kind {
                Kind::Comment(_) => return self.depth > 0 || !token.starts_line,
                Kind::Close if self.depth > 0 => self.has_result = false,
                _ => return false,
            }
        }
        match token.kind {
            Kind::Tag(name, _) if self.main_moves > 0 || self.first_tag == Some(name) => {
                return false;
            }
            Kind::Tag(name, _) => _ = self.first_tag.get_or_insert(name),
            Kind::Number if token.starts_line && token.text.trim_end() == "1." => {
                return self.depth > 0 || self.main_moves < 2;
            }
            Kind::Word if self.depth == 0 => {
                self.main_moves += usize::from(token.text.contains(char::is_alphanumeric));
            }
            Kind::Open => self.depth += 1,
            Kind::Close => self.depth = self.depth.saturating_sub(1),
            Kind::Result(_) => self.has_result = true,
            _ => {}
        }
        true
    }
}

/// The game `number`, or else the only game. `advice` says how to choose among several.
pub fn pick<'a>(
    document: &'a Document,
    number: Option<usize>,
    advice: &str,
) -> Result<GameText<'a>, FileError> {
    let (mut first, mut count) = (None, 0);
    for game in split(document) {
        if number == Some(game.number) {
            return Ok(game);
        }
        count = game.number;
        first.get_or_insert(game);
    }
    let cause = match (first, number) {
        (None, _) => "the file has no game".to_owned(),
        (Some(game), None) if count == 1 => return Ok(game),
        (_, None) => format!("the file has {count} games; {advice}"),
        (_, Some(number)) => format!("there is no game {number}; the file has {count}"),
    };
    Err(FileError::new(Place::whole(document.name()), cause))
}

/// Whether `document` is meant as PGN: by how it starts or, unless it is a record, by its name.
pub fn is_pgn(document: &Document) -> bool {
    let text = document.text();
    let mut start = tokens(text).filter(|token| !matches!(token.kind, Kind::Comment(_)));
    let is_move = |token: Token<'_>| {
        matches!(token.text.as_bytes(), [b'a'..=b'z', b'1'..=b'9'] | [b'A'..=b'Z', _, b'1'..=b'9'])
    };
    let starts_so = start.next().is_some_and(|token| match token.kind {
        Kind::Tag(..) => true,
        Kind::Number => start.next().is_some_and(|next| matches!(next.kind, Kind::Word)),
        _ => is_move(token),
    });
    starts_so || document.name().to_lowercase().ends_with(".pgn") && !text.contains("\n[reached]")
}

/// Adds the usual cause to a refusal of a PGN file's encoding.
pub fn with_encoding_advice(mut error: FileError) -> FileError {
    if error.cause.contains("is not UTF-8") {
        error.cause +=
            " (older chess programs write Latin-1, which `iconv -f cp1252 -t utf-8` converts)";
    }
    error
}
