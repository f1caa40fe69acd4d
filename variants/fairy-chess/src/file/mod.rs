//! Reading a file of rules, and refusing one that could not be played.

mod advice;
mod castling;
mod icons;
mod pieces;
mod regions;
mod source;

use std::collections::BTreeMap;

use serde::Deserialize;
use strata_sdk::files::TomlFile;
use strata_sdk::{Grid, PositionError, TwoSides};
use toml::Spanned;

use self::source::{Source, Text};
use crate::notation::fen;
use crate::rules::endings::State;
use crate::rules::movegen::Engine;
use crate::rules::position::{Position, Side};
use crate::rules::{Board, Rules, Stalemate};

const FORMAT: u32 = 1;
/// FY-1
const LARGEST: [(i64, &str); 3] = [(26, "files"), (26, "ranks"), (10, "levels")];
const MOST_CELLS: usize = 1_024;
const MOST_QUIET_PLIES: i64 = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: Option<Text>,
    summary: Option<Text>,
    credits: Option<Text>,
    board: Spanned<Vec<Spanned<i64>>>,
    level_names: Option<Text>,
    start: Text,
    #[serde(default)]
    stalemate: Stalemate,
    quiet_plies: Option<Spanned<i64>>,
    #[serde(default)]
    pieces: BTreeMap<Text, pieces::Entry>,
    #[serde(default)]
    castling: BTreeMap<Text, Text>,
}

pub(crate) fn read(text: &str) -> Result<(Rules, Engine), PositionError> {
    read_file(text).map_err(|error| advice::reworded(text, error))
}

fn read_file(text: &str) -> Result<(Rules, Engine), PositionError> {
    let file: File = TomlFile::new(text).with_letters().parse_unnumbered(FORMAT)?;
    let source = Source(text);
    for (key, line, most) in [
        ("title", &file.title, 80),
        ("summary", &file.summary, 200),
        ("credits", &file.credits, 1_000),
    ] {
        let Some(line) = line else { continue };
        let words = line.get_ref();
        if words.trim().is_empty()
            || words.contains(char::is_control)
            || words.chars().count() > most
        {
            return Err(source
                .at(line, format!("`{key}` is one line of text, of {most} characters at most")));
        }
    }
    let board = board(source, &file)?;
    let in_start = |fault| source.within(&file.start, fault);
    let fields = fen::fields(&board, file.start.get_ref()).map_err(in_start)?;
    let letters = fen::letters(&board, fields.board).map_err(in_start)?;
    let mut rules = Rules {
        title: file.title.clone().map(Spanned::into_inner),
        summary: file.summary.clone().map(Spanned::into_inner),
        credits: file.credits.clone().map(Spanned::into_inner).unwrap_or_default(),
        kinds: pieces::read(source, &board, &file.pieces, &file.start, &letters)?,
        castlings: Vec::new(),
        stalemate: file.stalemate,
        quiet_plies: quiet_plies(source, file.quiet_plies.as_ref())?,
        start: Position::empty(board.len()),
        board,
    };
    // Initial moves and castling both go by where the pieces start.
    rules.start = fen::pieces(&rules, fields.board).map_err(in_start)?;
    rules.castlings = castling::read(source, &rules, &file.castling)?;
    let letter_on = |cell| letters.iter().find(|it| it.0 == cell).map_or(fields.board, |it| it.1);
    if let Some((cell, cause)) = false_start(&rules) {
        return Err(in_start((letter_on(cell), cause)));
    }
    let mut start = fen::read(&rules, file.start.get_ref()).map_err(in_start)?;
    match fields.castling {
        None => start.rights = fen::possible_rights(&rules, &start),
        Some(rights) if rights != "-" && rules.castlings.is_empty() => {
            let cause = "there are rights to castle here, but no `[castling]` that gives the moves, such as K = \"e1g1 h1f1\"";
            return Err(in_start((rights, cause.to_owned())));
        }
        Some(_) => {}
    }

    let engine = Engine::new(&rules);
    let state = State::new(&rules, &engine, &start);
    let idle = Side::BOTH.into_iter().find(|&side| start.pieces(side).next().is_none());
    let cause = match (idle, state.reason()) {
        (Some(side), _) => {
            format!("{side} has no piece; White's are capital letters, and Black's are small")
        }
        (_, Some(reason)) => format!("the game is over before its first move: {reason}"),
        (None, None) => return Ok((Rules { start: state.position, ..rules }, engine)),
    };
    Err(source.at(&file.start, cause))
}

fn board(source: Source<'_>, file: &File) -> Result<Board, PositionError> {
    let sizes = file.board.get_ref();
    if !(2..=3).contains(&sizes.len()) {
        let cause = "`board` is its files and ranks, and then any levels: `[8, 8]` or `[5, 5, 5]`";
        return Err(source.at(&file.board, cause));
    }
    for (size, (most, name)) in sizes.iter().zip(LARGEST) {
        if !(1..=most).contains(size.get_ref()) {
            return Err(source.at(size, format!("a board has 1 to {most} {name}")));
        }
    }
    let size = |index: usize| sizes.get(index).map_or(1, |size| *size.get_ref() as i16);
    let grid = Grid::new(size(0), size(1), 0..=size(2) - 1);
    if grid.len() > MOST_CELLS {
        let cause = format!("a board has {MOST_CELLS} cells at most, and this has {}", grid.len());
        return Err(source.at(&file.board, cause));
    }
    let Some(names) = &file.level_names else { return Ok(Board { grid, level_names: Vec::new() }) };
    let level_names: Vec<char> =
        names.get_ref().chars().filter(|c| !c.is_whitespace() && *c != ',').collect();
    let is_name = |(index, name): (usize, &char)| {
        name.is_alphabetic() && !name.is_ascii_lowercase() && !level_names[..index].contains(name)
    };
    if level_names.len() != grid.levels().len() || !level_names.iter().enumerate().all(is_name) {
        let example = &"ABCDEFGHIJ"[..grid.levels().len()];
        let cause = format!(
            "`level-names` has a different capital letter for each level, such as \"{example}\""
        );
        return Err(source.at(names, cause));
    }
    Ok(Board { grid, level_names })
}

fn quiet_plies(source: Source<'_>, given: Option<&Spanned<i64>>) -> Result<u32, PositionError> {
    match given {
        None => Ok(100),
        Some(plies) if (1..=MOST_QUIET_PLIES).contains(plies.get_ref()) => {
            Ok(*plies.get_ref() as u32)
        }
        Some(plies) => {
            Err(source.at(plies, format!("`quiet-plies` is from 1 to {MOST_QUIET_PLIES}")))
        }
    }
}

/// The cell of a piece that starts in check or on its goal, and what is wrong.
fn false_start(rules: &Rules) -> Option<(usize, String)> {
    let start = &rules.start;
    start.all_pieces().find_map(|(cell, piece)| {
        let (kind, it) = (rules.kind(piece.kind), rules.mention(start, cell));
        if kind.goal.has(&rules.board, piece.side, cell) {
            return Some((cell, format!("{it} starts on its goal")));
        }
        let attacker = rules.mention(start, kind.royal.then(|| rules.attacker(start, cell))??);
        Some((cell, format!("{} starts in check: {attacker} attacks {it}", piece.side)))
    })
}
