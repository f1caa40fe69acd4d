//! Why a move is not legal. This is the slow path: it walks the board, a rule at a time.

use strata_sdk::betza::{Leap, Manner, Stride};
use strata_sdk::{Refusal, names};

use super::position::{Move, Piece, Position, Special};
use super::{Journey, Rules};

/// A move that someone asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attempt {
    Move {
        from: usize,
        to: usize,
        promotion: Option<u8>,
    },
    /// By its index in the rules.
    Castling(usize),
}

/// A refusal, and how near the attempt came to being legal.
pub(crate) struct Objection(pub(crate) Nearness, pub(crate) Refusal);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Nearness {
    /// The piece never moves that way.
    Impossible,
    /// It does, but not with the other pieces where they are.
    Hindered,
    /// It could, but for its royal piece or its promotion.
    Unsafe,
}

fn object<T>(nearness: Nearness, rule: &str, cause: String) -> Result<T, Objection> {
    Err(Objection(nearness, Refusal::by_rule(rule, cause)))
}

/// The legal move that `attempt` is, or why there is none.
pub(crate) fn judge(
    rules: &Rules,
    position: &Position,
    attempt: Attempt,
) -> Result<Move, Objection> {
    let (chosen, after) = match attempt {
        Attempt::Move { from, to, promotion } => judge_move(rules, position, from, to, promotion)?,
        Attempt::Castling(index) => judge_castling(rules, position, index)?,
    };
    let Some(royal) = rules.royal(&after, position.turn) else { return Ok(chosen) };
    let Some(attacker) = rules.attacker(&after, royal) else { return Ok(chosen) };
    let stays =
        position.cells[royal] == after.cells[royal] && rules.attacker(position, royal).is_some();
    let (royal, attacker) = (rules.mention(&after, royal), rules.mention(&after, attacker));
    let would = if stays { "would still be" } else { "would be" };
    object(Nearness::Unsafe, "FY-11", format!("{royal} {would} in check from {attacker}"))
}

/// The move and the pieces after it, if only check is left to ask about.
fn judge_move(
    rules: &Rules,
    position: &Position,
    from: usize,
    to: usize,
    promotion: Option<u8>,
) -> Result<(Move, Position), Objection> {
    let piece = match position.cells[from] {
        Some(piece) if piece.side == position.turn => piece,
        Some(Piece { side, .. }) => {
            let cause = format!("{} is {side}'s", rules.mention(position, from));
            return object(Nearness::Impossible, "FY-1", cause);
        }
        None => {
            let cause = format!("there is no piece on {}", rules.board.name(from));
            return object(Nearness::Impossible, "FY-1", cause);
        }
    };
    let (mut chosen, mut after) = (Move::plain(piece.kind, from, to), position.clone());
    if let Some(victim) = caught_passing(rules, position, piece, from, to) {
        (chosen.special, after.cells[victim]) = (Special::EnPassant, None);
    } else if !rules.targets(position, from).contains(&to) {
        let (nearness, cause) = hindrance(rules, position, piece, from, to);
        let (name, how) = (&rules.kind(piece.kind).name, rules.predicate(piece));
        return object(nearness, "FY-4", format!("{cause}. The {name} {how}"));
    }
    chosen.becomes = becomes(rules, chosen, piece, promotion)?;
    (after.cells[from], after.cells[to]) = (None, Some(Piece { kind: chosen.becomes, ..piece }));
    Ok((chosen, after))
}

/// FY-8: the cell of the piece that the move takes en passant.
fn caught_passing(
    rules: &Rules,
    position: &Position,
    piece: Piece,
    from: usize,
    to: usize,
) -> Option<usize> {
    let (board, passed) = (&rules.board, position.passed.filter(|it| usize::from(it.cell) == to)?);
    let is_occupied = |cell| board.grid.index(cell).is_some_and(|it| position.cells[it].is_some());
    let catches = |stride: &Stride| {
        stride.en_passant
            && (rules.is_home(piece, from) || !stride.initial)
            && stride.walk(board.grid, board.cell(from), is_occupied).contains(&board.cell(to))
    };
    rules.moves(piece).strides().iter().any(catches).then_some(passed.victim.into())
}

/// What keeps `piece` from a cell that is not among its targets.
fn hindrance(
    rules: &Rules,
    position: &Position,
    piece: Piece,
    from: usize,
    to: usize,
) -> (Nearness, String) {
    let (board, mover) = (&rules.board, rules.mention(position, from));
    let (start, target) = (board.cell(from), board.name(to));
    let ways = rules.moves(piece).covering(board.grid, Leap::between(start, board.cell(to)));
    let ways: Vec<_> = ways.filter(|(it, _)| rules.is_home(piece, from) || !it.initial).collect();
    let is_capture = position.cells[to].is_some();
    let fitting = ways.iter().find(|(it, _)| if is_capture { it.captures } else { it.moves });
    let cause = match fitting {
        _ if ways.is_empty() => {
            return (Nearness::Impossible, format!("{mover} cannot go to {target}"));
        }
        _ if position.cells[to].is_some_and(|other| other.side == piece.side) => {
            format!("{} is {}'s own", rules.mention(position, to), piece.side)
        }
        None if is_capture => format!("{mover} does not capture that way"),
        None => format!("{mover} goes that way only to capture, and {target} is empty"),
        Some(&(stride, leaps)) => {
            let path =
                stride.path(leaps).into_iter().filter_map(|it| board.grid.index(it.after(start)));
            let met: Vec<usize> = path.filter(|&cell| position.cells[cell].is_some()).collect();
            match (stride.manner, &met[..]) {
                (_, []) => format!("{mover} has no piece to go over on its way to {target}"),
                (Manner::Grasshopper, &[first, ..]) => {
                    format!("{target} is not just behind {}", rules.mention(position, first))
                }
                (Manner::Cannon, &[_, next, ..]) | (_, &[next, ..]) => {
                    format!("{} is in the way", rules.mention(position, next))
                }
            }
        }
    };
    (Nearness::Hindered, cause)
}

/// FY-9: the kind that the piece is after `chosen`.
fn becomes(
    rules: &Rules,
    chosen: Move,
    piece: Piece,
    promotion: Option<u8>,
) -> Result<u8, Objection> {
    let (kind, board) = (rules.kind(piece.kind), &rules.board);
    match (kind.zone.has(board, piece.side, chosen.to()), promotion) {
        (false, None) => Ok(piece.kind),
        (true, Some(wanted)) if kind.promotes.contains(&wanted) => Ok(wanted),
        (false, Some(_)) => {
            let cause =
                format!("the {} does not promote on {}", kind.name, board.name(chosen.to()));
            object(Nearness::Unsafe, "FY-4", cause)
        }
        (true, _) => {
            let letters: Vec<_> =
                kind.promotes.iter().map(|&it| rules.kind(it).letter.to_string()).collect();
            let example =
                format!("{}-{}={}", board.name(chosen.from()), board.name(chosen.to()), letters[0]);
            let cause = format!(
                "the {} must become {}, as in `{example}`",
                kind.name,
                names::one_of(&letters)
            );
            object(Nearness::Unsafe, "FY-9", cause)
        }
    }
}

fn judge_castling(
    rules: &Rules,
    position: &Position,
    index: usize,
) -> Result<(Move, Position), Objection> {
    let (castling, board) = (rules.castlings[index], &rules.board);
    let hindered = |cause| object(Nearness::Hindered, "FY-10", cause);
    let (king, partner) = (castling.king, castling.partner);
    if position.rights & 1 << index == 0 {
        let (name, cell) = (&rules.kind(partner.kind).name, board.name(partner.from));
        return hindered(format!("the right to castle with the {name} from {cell} is lost"));
    }
    if let Some(&cell) = castling.clearance(board).iter().find(|&&it| position.cells[it].is_some())
    {
        return hindered(format!("{} is in the way", rules.mention(position, cell)));
    }
    for cell in castling.passage(board).into_iter().filter(|_| rules.kind(king.kind).royal) {
        let mut there = position.clone();
        there.cells[cell] = there.cells[king.from].take();
        if let Some(attacker) = rules.attacker(&there, cell) {
            let (attacker, cell) = (rules.mention(position, attacker), board.name(cell));
            return hindered(format!(
                "there is no castling out of, through or into check, and {attacker} attacks {cell}"
            ));
        }
    }
    let mut after = position.clone();
    (after.cells[king.from], after.cells[partner.from]) = (None, None);
    for Journey { kind, to, .. } in [king, partner] {
        after.cells[to] = Some(Piece { side: castling.side, kind });
    }
    let written = Move::plain(king.kind, king.from, castling.written);
    Ok((Move { special: Special::Castling(index as u8), ..written }, after))
}
