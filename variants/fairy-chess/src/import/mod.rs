//! Turning a definition in Fairy-Stockfish's `variants.ini` into a file of rules.

mod castling;
mod definition;
mod ini;
mod keys;
mod pieces;
mod reader;

use std::fmt::Write;

use strata_sdk::{PositionError, TwoSides, names};

use self::definition::Definition;
use self::reader::Reader;
use crate::config::FairyChess;
use crate::rules::position::Side;

/// A definition that has been converted.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The text of the file of rules.
    pub rules: String,
    /// What was left out as having no bearing on the rules, and what may go otherwise than there.
    pub notes: Vec<PositionError>,
}

/// The definition `name` of a `variants.ini`, or else every key of it that cannot be honoured.
pub fn from_ini(text: &str, name: &str) -> Result<Imported, Vec<PositionError>> {
    let definition = Definition::read(text, name).map_err(|fault| vec![fault])?;
    let mut reader = Reader::new(&definition)?;
    let pieces = pieces::lines(&mut reader);
    let castling = castling::lines(&mut reader);

    let (grid, title) =
        (reader.board.grid, toml::Value::from(names::capitalized(&definition.name)));
    let mut rules = format!("title = {title}\nboard = [{}, {}]\n", grid.columns(), grid.rows());
    let turn = if reader.turn == Side::Black { " b" } else { "" };
    _ = writeln!(rules, "start = {}", toml::Value::from(format!("{}{turn}", reader.start)));
    rules += &endings(&mut reader);
    for (table, lines) in [("pieces", pieces), ("castling", castling)] {
        if !lines.is_empty() {
            _ = writeln!(rules, "\n[{table}]\n{}", lines.join("\n"));
        }
    }

    let (mut faults, notes) = reader.finish();
    if faults.is_empty()
        && let Err(error) = FairyChess::read(&rules)
    {
        faults.push(definition.fault("startFen", &error.message));
    }
    if faults.is_empty() { Ok(Imported { rules, notes }) } else { Err(faults) }
}

/// The lines for `stalemate` and `quiet-plies`, where those are not the usual.
fn endings(reader: &mut Reader<'_>) -> String {
    let mut lines = String::new();
    let king = reader.definition.pieces.iter().find(|it| it.key == "king").map(|it| it.letter);
    let has_king = Side::BOTH.map(|side| king.is_some_and(|it| !reader.homes(side, it).is_empty()));
    match reader.text("stalemateValue") {
        "loss" => lines += "stalemate = \"loss\"\n",
        "draw" | "win" if has_king != [true; 2] => {
            reader.refuse("stalemateValue", "a side with no king always loses when it has no move");
        }
        "win" => lines += "stalemate = \"win\"\n",
        "draw" => {}
        _ => reader.refuse("stalemateValue", "expected `win`, `loss` or `draw`"),
    }
    // A side with no pieces has no move, so it loses anyway.
    if reader.peek("extinctionValue") == "loss" && reader.peek("extinctionPieceTypes") == "*" {
        reader.text("extinctionValue");
        reader.text("extinctionPieceTypes");
    }
    match reader.text("nMoveRule").parse() {
        Ok(50) => {}
        Ok(moves @ 1..=5_000) => _ = writeln!(lines, "quiet-plies = {}", 2 * moves),
        _ => reader.refuse("nMoveRule", "a game is always drawn after 1 to 5000 quiet moves"),
    }
    lines
}
