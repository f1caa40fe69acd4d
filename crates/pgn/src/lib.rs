//! Portable Game Notation, for every game that has a [`chess_name`](strata_registry::Variant::chess_name).
//!
//! [`split()`] finds the games in a file. [`read()`] checks one against its rules and gives a [`Game`], which
//! [`write()`] turns into PGN again. A [`Game`] converts to and from a [`Referee`](strata_referee::Referee).
//!
//! This crate is internal to Strata, and may change in any release.

mod comments;
mod glyphs;
mod movetext;
mod read;
mod record;
mod rules;
mod split;
mod tokens;
mod tree;
mod write;

pub use read::read;
pub use record::open;
pub use rules::{KnownRules, has_pgn};
pub use split::{GameText, is_pgn, pick, split, with_encoding_advice};
pub use tree::{Game, MOST_MOVES, Move, Tags, Tree};
pub use write::write;
