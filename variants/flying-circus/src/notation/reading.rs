//! Reading a move as a person or a bot typed it.

use strata_sdk::geometry::bits::{Bitboard, Square};
use strata_sdk::{Cell, Refusal, chess, names};

use super::name_move;
use crate::armies::Man;
use crate::pieces::{Craft, Role, Side};
use crate::rules::air_cell::AirCell;
use crate::rules::moves::{Action, Move};
use crate::rules::position::Position;
use crate::rules::refusals::{self, Attempt};

/// A move as it was written, which may leave out where it starts.
#[derive(Clone, Copy)]
struct Written {
    /// The letter of the piece or aircraft, in capitals.
    letter: Option<char>,
    file: Option<u8>,
    rank: Option<u8>,
    level: Option<i16>,
    to: Cell,
    promotion: Option<Man>,
    castles: bool,
}

/// The legal move that `text` stands for: its canonical text, SAN, or anything in between.
pub(crate) fn read_move(position: &Position, typed: &str) -> Result<Action, Refusal> {
    let text = &chess::plain(typed);
    let Some(written) = parse(position, text) else { return Err(unreadable(position, typed)) };
    if position.turn == Side::White && chess::is_marked_as_blacks(typed) {
        return Err(Refusal::by_rule(
            "FC-3",
            "three dots mark a move of Black's, and White is to move",
        ));
    }
    read_written(position, text, written).map_err(|refusal| {
        if is_own_cell(position, written) {
            Refusal::new(format!("say where the piece on {} should go", written.to))
        } else if is_two_turns(position, text) {
            one_move_a_turn()
        } else {
            refusal
        }
    })
}

/// Whether the text only names a cell on which the mover has a piece.
fn is_own_cell(position: &Position, written: Written) -> bool {
    let Written { letter: None, file: None, rank: None, to, .. } = written else { return false };
    let Position { ground, sky, turn, .. } = position;
    ground.side(*turn).into_iter().any(|square| square.on_level(0) == to)
        || sky.aircraft(*turn).any(|(_, at)| at.cell() == to)
}

/// Whether the text is a legal move and then more, as `e4 e5` is. It reads as two squares too.
fn is_two_turns(position: &Position, text: &str) -> bool {
    let first = text.trim().split_once(char::is_whitespace).map(|(first, _)| first);
    let read = |first| read_written(position, first, parse(position, first)?).ok();
    first.and_then(read).is_some_and(|first| matches!(first.chosen, Move::Ground { .. }))
}

fn one_move_a_turn() -> Refusal {
    Refusal::by_rule("FC-3", "a turn is one move, on the ground or in the air")
}

fn read_written(position: &Position, text: &str, written: Written) -> Result<Action, Refusal> {
    let attempts: Vec<Attempt> = origins(position, written)?
        .into_iter()
        .map(|from| Attempt { from, to: written.to, promotion: written.promotion })
        .collect();
    let mut fits = position.legal();
    fits.retain(|&legal| attempts.iter().any(|attempt| attempt.is(legal)));
    // `Bxd5` is a bishop's move wherever it can be, as in chess.
    if fits.iter().any(|fit| matches!(fit.chosen, Move::Ground { .. })) {
        fits.retain(|fit| matches!(fit.chosen, Move::Ground { .. }));
    }
    match fits[..] {
        [only] => Ok(only),
        [] => Err(refusals::explain(position, &attempts)),
        _ => {
            let meanings: Vec<_> = fits.iter().map(|&fit| name_move(position, fit)).collect();
            Err(Refusal::new(format!("`{text}` could be {}", names::one_of(&meanings))))
        }
    }
}

fn unreadable(position: &Position, text: &str) -> Refusal {
    let mut words: Vec<String> = text.split_whitespace().map(chess::plain).collect();
    words.retain(|word| !word.is_empty());
    if words.len() > 1 && words.iter().all(|word| parse(position, word).is_some()) {
        return one_move_a_turn();
    }
    Refusal::new(format!(
        "`{text}` is not a move; write `e4`, `Nf3` or `e2e4` on the ground, `d1^1d1^2` in the air, \
         and `d8^{}xd8` for a stoop",
        position.sky.top()
    ))
}

fn parse(position: &Position, text: &str) -> Option<Written> {
    let marks = |c: &char| c.is_whitespace() || "-_xX:=/".contains(*c);
    let signs: String = text.chars().filter(|c| !marks(c)).collect();
    let small = signs.to_ascii_lowercase();
    if let Some(wing) = castling_wing(position, &small) {
        let rank = position.turn.rank(0);
        let to = Square::new(position.castlings(position.turn)[wing].king_to, rank).on_level(0);
        let (file, rank) = (Some(4), Some(rank));
        let letter = Some('K');
        return Some(Written {
            letter,
            file,
            rank,
            level: None,
            to,
            promotion: None,
            castles: true,
        });
    }

    // Read from the end, where the text is least in doubt.
    let mut rest = small.as_bytes();
    let man_of =
        |c: u8| Man::of_letter(c.into()).filter(|man| position.men().any(|known| known == *man));
    let promotion = take(&mut rest, man_of);
    let to_level = take_level(&mut rest);
    let (to_rank, to_file) = (take_rank(&mut rest)?, take_file(&mut rest)?);
    let to = Square::new(to_file, to_rank).on_level(to_level.unwrap_or(0));
    let (level, rank) = (take_level(&mut rest), take_rank(&mut rest));
    let is_piece = rest == b"b" && level.is_none() && means_piece(position, &signs, rank, to);
    let file = if is_piece { None } else { take_file(&mut rest) };
    let letter = take(&mut rest, |c| {
        (c == b'i' || man_of(c).is_some()).then(|| c.to_ascii_uppercase().into())
    });
    let is_whole = level.is_none() || file.is_some() && rank.is_some();
    let written = Written { letter, file, rank, level, to, promotion, castles: false };
    (rest.is_empty() && is_whole).then_some(written)
}

/// The index in [`Position::castlings`] of `O-O` or `O-O-O`, or of the king's move onto its own rook.
fn castling_wing(position: &Position, small: &str) -> Option<usize> {
    let Position { ground, turn, .. } = position;
    let home = Square::new(4, turn.rank(0));
    [("oo", 7), ("ooo", 0)].into_iter().position(|(name, file)| {
        let corner = Square::new(file, home.rank());
        small.replace('0', "o") == name
            || ground.king(*turn) == home
                && ground.pieces(*turn, Role::Rook).has(corner)
                && small == format!("{home}{corner}")
    })
}

/// Whether a leading `b` is a bishop or a bomber, rather than the file. Its case decides, except that
/// `B2B4` is all capitals and that `bc4` is a bishop's move when no pawn could be meant.
fn means_piece(position: &Position, signs: &str, rank: Option<u8>, to: Cell) -> bool {
    let is_capital = signs.starts_with('B');
    if rank.is_some() {
        return is_capital && signs.chars().any(|c| c.is_ascii_lowercase());
    }
    let behind = to.y - i16::from(position.turn.forward().signum());
    let pawns = position.ground.pieces(position.turn, Role::Pawn);
    let could_be_pawn = to.level == 0
        && matches!(to.x, 0 | 2)
        && Square::under(Cell::new(1, behind, 0)).is_some_and(|square| pawns.has(square));
    let promotes = signs.ends_with(|c: char| c.is_ascii_alphabetic());
    !promotes && (is_capital || !could_be_pawn)
}

fn take<T>(rest: &mut &[u8], read: impl Fn(u8) -> Option<T>) -> Option<T> {
    let (&last, before) = rest.split_last()?;
    read(last).inspect(|_| *rest = before)
}

fn take_file(rest: &mut &[u8]) -> Option<u8> {
    take(rest, |c| c.checked_sub(b'a').filter(|&file| file < 8))
}

fn take_rank(rest: &mut &[u8]) -> Option<u8> {
    take(rest, |c| c.checked_sub(b'1').filter(|&rank| rank < 8))
}

fn take_level(rest: &mut &[u8]) -> Option<i16> {
    let digits = rest.iter().rev().take_while(|c| c.is_ascii_digit()).count();
    let (before, number) = rest.split_at(rest.len() - digits);
    let before = before.strip_suffix(b"^")?;
    str::from_utf8(number).ok()?.parse().ok().inspect(|_| *rest = before)
}

/// The cells that the move might start from; one at least.
fn origins(position: &Position, written: Written) -> Result<Vec<Cell>, Refusal> {
    let Position { ground, sky, turn, .. } = position;
    let Written { letter, file, rank, level, to, .. } = written;
    if let (None, Some(file), Some(rank)) = (letter, file, rank) {
        return Ok(vec![Square::new(file, rank).on_level(level.unwrap_or(0))]);
    }
    if written.castles && ground.king(*turn) != Square::new(4, turn.rank(0)) {
        return Err(Refusal::by_rule("FC-1", "a king that has moved cannot castle"));
    }
    let region =
        file.map_or(Bitboard::FULL, Bitboard::file) & rank.map_or(Bitboard::FULL, Bitboard::rank);
    let in_air = level.unwrap_or(to.level) != 0 || letter == Some('I');
    let (rule, kind, mut cells): (_, _, Vec<Cell>) = match letter.map(Craft::of_letter) {
        Some(Some(_)) | None if in_air => {
            let wanted = letter.and_then(Craft::of_letter);
            let fitting = sky.aircraft(*turn).filter(|&(craft, at)| {
                wanted.is_none_or(|wanted| wanted == craft)
                    && region.has(at.square)
                    && level.is_none_or(|level| level == i16::from(at.level))
            });
            let kind = wanted.map_or("aircraft".to_owned(), |craft| craft.to_string());
            ("FC-3", kind, fitting.map(|(_, at)| at.cell()).collect())
        }
        _ => {
            let man = letter.and_then(Man::of_letter).unwrap_or(Man::own(Role::Pawn));
            let mut squares = position.squares(*turn, man) & region;
            // A pawn that leaves its file is always named by it.
            if man.role == Role::Pawn && file.is_none() {
                squares &= Bitboard::file(to.x as u8);
            }
            (
                "FC-1",
                position.kind(*turn, man).to_string(),
                squares.into_iter().map(|at| at.on_level(0)).collect(),
            )
        }
    };
    if (letter, file, rank, to.level) == (Some('B'), None, None, 0) {
        let overhead =
            |&(craft, at): &(Craft, AirCell)| craft == Craft::Bomber && at.square.on_level(0) == to;
        cells.extend(sky.aircraft(*turn).filter(overhead).map(|(_, at)| at.cell()));
    }
    if cells.is_empty() {
        return Err(Refusal::by_rule(
            rule,
            format!("{turn} has no {kind} that can make that move"),
        ));
    }
    Ok(cells)
}
