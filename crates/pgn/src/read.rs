//! Playing one game's tokens under its rules.

use std::rc::Rc;

use strata_document::FileError;
use strata_registry::{Error, Play, Selection};
use strata_variant::rulebook::quantity;
use strata_variant::{Outcome, Seat, Status};

use crate::rules::{self, KnownRules};
use crate::split::GameText;
use crate::tokens::{Kind, Token};
use crate::tree::{DEEPEST, Game, MOST_MOVES, Move, Score, Tree, move_number};
use crate::{comments, glyphs};

const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];
/// Words after a move that add nothing to it.
const REMARKS: [&str; 7] = ["e.p", "ep", "ch", "check", "mate", "checkmate", "stalemate"];

/// The game in `text`, under the `chosen` rules or else those that its tags name.
///
/// Moves after the rules have ended a line, and after a null move in a variation, become a comment, and
/// [`Tree::warnings`] says so.
pub fn read(
    known: &KnownRules,
    text: &GameText<'_>,
    chosen: Option<&Selection>,
) -> Result<Game, FileError> {
    let in_rules = |cause: String| text.error(text.offset_of(&[rules::ID, "Variant"]), cause);
    let rules = chosen.cloned().map_or_else(|| known.tagged(&text.tags), Ok).map_err(in_rules)?;
    let failed = |error: Error| in_rules(error.to_string());
    if rules::chess_name(rules.variant.as_ref(), &rules.options).map_err(failed)?.is_none() {
        return Err(in_rules(format!("{} has no PGN", rules.title)));
    }
    let (play, position) = set_up(&rules, text.tags.get("FEN"))
        .map_err(|error| text.error(text.offset_of(&["FEN"]), error))?;

    let mut tree = Tree {
        variant: rules.variant.description().info.id.clone(),
        options: rules::stated_options(&rules),
        position,
        tags: text.tags.clone(),
        ..Tree::default()
    };
    tree.tags.0.retain(|(name, _)| !rules::is_rules_tag(name));

    let seats = play.seating().map_err(failed)?.names().to_vec();
    let line = Line::new(Node { index: None, play: play.into() }, 0);
    let reader = Reader { text, seats, tree, line, outer: Vec::new(), cut_variations: 0 };
    Ok(Game { tree: reader.read()?, rules })
}

/// The first position, and its text unless it is the opening.
fn set_up(rules: &Selection, fen: Option<&str>) -> Result<(Box<dyn Play>, Option<String>), Error> {
    let play = rules::start(rules, fen)?;
    let position = play.position()?;
    let is_opening = fen.is_none() || position == rules::start(rules, None)?.position()?;
    Ok((play, (!is_opening).then_some(position)))
}

/// The move in a word, if it has one, and its glyphs.
fn parts<'a>(word: &Token<'a>) -> (Option<&'a str>, Vec<u8>) {
    let (name, glyphs) = glyphs::strip(word.text);
    let name = name.trim_end_matches('.');
    let is_remark = REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(name));
    ((!name.is_empty() && !is_remark).then_some(name), glyphs)
}

/// A position, and the move that led to it.
#[derive(Clone)]
struct Node {
    index: Option<usize>,
    play: Rc<dyn Play>,
}

/// The main line or a variation, as far as it has been read.
struct Line {
    now: Node,
    /// Where the line's latest move was made, which is where a variation starts. `None` until it has one.
    before: Option<Node>,
    /// The comment and the glyphs that wait for its first move.
    waiting: Move,
    /// Where its `(` is.
    offset: usize,
}

impl Line {
    fn new(now: Node, offset: usize) -> Self {
        Self { now, before: None, waiting: Move::default(), offset }
    }
}

struct Reader<'a> {
    text: &'a GameText<'a>,
    seats: Vec<String>,
    tree: Tree,
    line: Line,
    /// The lines that `line` is inside, from the main one.
    outer: Vec<Line>,
    cut_variations: usize,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Tree, FileError> {
        let (text, mut score) = (self.text, Score::tagged(&self.tree.tags));
        let mut rest = &text.tokens[..];
        while let [token, after @ ..] = rest {
            let fault = |cause: &str| Err(text.error(token.offset, cause));
            match token.kind {
                Kind::Fault(cause) => return fault(cause),
                Kind::Comment(comment) => self.comment(comment),
                Kind::Glyph(glyph) => self.latest().glyphs.push(glyph),
                Kind::Word => {
                    if let Some(skipped) = self.word(rest)? {
                        rest = &rest[skipped..];
                        continue;
                    }
                }
                Kind::Open => self.open(token)?,
                Kind::Close => self.close(token)?,
                Kind::Result(marked) if self.outer.is_empty() && marked != Score::Open => {
                    if ![Score::Open, marked].contains(&score) {
                        let (tagged, marked) = (score.text(), marked.text());
                        return fault(&format!("the `Result` tag says {tagged}, not {marked}"));
                    }
                    score = marked;
                }
                Kind::Tag(..) | Kind::Number | Kind::Result(_) => {}
            }
            rest = after;
        }
        if !self.outer.is_empty() {
            return Err(text.error(self.line.offset, "this variation has no `)`"));
        }
        self.finish(score)
    }

    fn finish(mut self, mut score: Score) -> Result<Tree, FileError> {
        let (status, _) = self.status(0)?;
        let ruled = Score::of(status.outcome());
        if let Some(Outcome { reason, .. }) = status.outcome().filter(|_| ruled != score) {
            if score == Score::Open {
                score = ruled;
            } else {
                let (ruled, stated) = (ruled.text(), score.text());
                let warning =
                    format!("the result here is {ruled} by {reason}, and the PGN's is {stated}");
                self.tree.warnings.push(warning);
            }
        }
        if self.cut_variations > 0 {
            self.tree.warnings.push(format!(
                "the rest of a variation is a comment after a null move or the end of the game ({} in all)",
                self.cut_variations
            ));
        }
        self.tree.tags.set("Result", score.text());
        Ok(self.tree)
    }

    fn status(&self, offset: usize) -> Result<(Status, u32), FileError> {
        self.line.now.play.status().map_err(|error| self.text.error(offset, error))
    }

    /// Who would move if the game were not over.
    fn next_seat(&self) -> Seat {
        let last = self.line.now.index.map(|index| &self.tree.moves[index].seat);
        if last == self.seats.first() { Seat::SECOND } else { Seat::FIRST }
    }

    /// The move that an annotation belongs to.
    fn latest(&mut self) -> &mut Move {
        match self.line.now.index.filter(|_| self.line.before.is_some()) {
            Some(index) => &mut self.tree.moves[index],
            None => &mut self.line.waiting,
        }
    }

    fn comment(&mut self, text: &str) {
        if self.tree.moves.is_empty() {
            return comments::append(&mut self.tree.comment, text);
        }
        let ((text, clock), latest) = (comments::take_clock(text), self.latest());
        comments::append(&mut latest.comment, &text);
        latest.clock = clock.or(latest.clock);
    }

    fn open(&mut self, token: &Token<'_>) -> Result<(), FileError> {
        let fault = |cause: String| self.text.error(token.offset, cause);
        if self.outer.len() == DEEPEST {
            return Err(fault(format!("variations are {DEEPEST} deep at most")));
        }
        let start = self.line.before.clone();
        let start =
            start.ok_or_else(|| fault("a variation follows the move it replaces".into()))?;
        self.outer.push(std::mem::replace(&mut self.line, Line::new(start, token.offset)));
        Ok(())
    }

    fn close(&mut self, token: &Token<'_>) -> Result<(), FileError> {
        let unopened = || self.text.error(token.offset, "this `)` closes no variation");
        let outer = self.outer.pop().ok_or_else(unopened)?;
        let Move { comment, glyphs, .. } = std::mem::replace(&mut self.line, outer).waiting;
        let latest = self.latest();
        comments::append(&mut latest.comment, &comment.unwrap_or_default());
        latest.glyphs.extend(glyphs);
        Ok(())
    }

    /// Takes the word that `tokens` starts with. If the line stops there, returns how many tokens it had left.
    fn word(&mut self, tokens: &[Token<'_>]) -> Result<Option<usize>, FileError> {
        let (text, token) = (self.text, &tokens[0]);
        let (name, glyphs) = parts(token);
        if let Some(name) = name {
            let (status, turn) = self.status(token.offset)?;
            let seat = status.seats().first().unwrap_or_else(|| self.next_seat());
            let number = move_number(turn, seat);
            let fault = |cause: &dyn std::fmt::Display| {
                text.error(token.offset, format!("`{number} {}`: {cause}", token.text))
            };
            if status.outcome().is_some() {
                return self.cut(&number, tokens, status.outcome()).map(Some);
            } else if NULL_MOVES.contains(&name) && self.outer.is_empty() {
                return Err(fault(&"this is a null move, and the rules let nobody pass"));
            } else if NULL_MOVES.contains(&name) {
                return self.cut(&number, tokens, None).map(Some);
            } else if self.tree.moves.len() == MOST_MOVES {
                return Err(fault(&format!("a game has {MOST_MOVES} moves at most")));
            }
            self.play(seat, name).map_err(|error| fault(&error))?;
        }
        self.latest().glyphs.extend(glyphs);
        Ok(None)
    }

    fn play(&mut self, seat: Seat, name: &str) -> Result<(), Error> {
        let mut play = self.line.now.play.fork()?;
        let action = play.apply(seat, name, 0)?.text;
        let next = Node { index: Some(self.tree.moves.len()), play: play.into() };
        self.tree.moves.push(Move {
            parent: self.line.now.index,
            seat: self.seats.get(seat.index()).cloned().unwrap_or_default(),
            action,
            ..std::mem::take(&mut self.line.waiting)
        });
        self.line.before = Some(std::mem::replace(&mut self.line.now, next));
        Ok(())
    }

    /// Keeps the rest of the line as a comment, and returns how many of `tokens` that is.
    fn cut(
        &mut self,
        number: &str,
        tokens: &[Token<'_>],
        end: Option<&Outcome>,
    ) -> Result<usize, FileError> {
        let (mut words, mut opened, mut moves) = (Vec::new(), Vec::new(), 0);
        for token in tokens {
            match token.kind {
                Kind::Close | Kind::Result(_) if opened.is_empty() => break,
                Kind::Fault(cause) => return Err(self.text.error(token.offset, cause)),
                Kind::Open => opened.push(token.offset),
                Kind::Close => _ = opened.pop(),
                Kind::Word if opened.is_empty() && parts(token).0.is_some() => moves += 1,
                _ => {}
            }
            words.push(match token.kind {
                // A clock in it would be read as that of the last legal move.
                Kind::Comment(comment) => comment.replace("[%clk", "[clk"),
                _ => token.text.to_owned(),
            });
        }
        if let Some(offset) = opened.pop() {
            return Err(self.text.error(offset, "this variation has no `)`"));
        }
        self.comment(&format!("The line goes on: {number} {}", words.join(" ")));
        match end.filter(|_| self.outer.is_empty()) {
            Some(Outcome { reason, .. }) => self.tree.warnings.push(format!(
                "Strata's rules end the game by {reason} after {}; the PGN goes on from `{number} {}` \
                 with {moves} more, which only a comment keeps",
                quantity(self.tree.main_line().count(), "half-move"),
                tokens[0].text,
            )),
            None => self.cut_variations += 1,
        }
        Ok(words.len())
    }
}
