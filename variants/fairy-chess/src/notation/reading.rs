//! Reading a move as a person or a bot typed it.

use strata_sdk::betza::Leap;
use strata_sdk::{Refusal, chess, names};

use super::name_move;
use super::written::{self, Origin, Style, Written};
use crate::rules::endings::State;
use crate::rules::movegen::Engine;
use crate::rules::position::{Move, Position, Side};
use crate::rules::refusals::{self, Attempt, Objection};
use crate::rules::{Castling, Rules};

/// The legal move that `typed` stands for: its canonical text, SAN, or anything in between.
pub(crate) fn read_move(
    rules: &Rules,
    engine: &Engine,
    state: &State,
    typed: &str,
) -> Result<Move, Refusal> {
    let (position, legal) = (&state.position, engine.moves(&state.position));
    if position.turn == Side::White && chess::is_marked_as_blacks(typed) {
        return Err(Refusal::by_rule(
            "FY-1",
            "three dots mark a move of Black's, and White is to move",
        ));
    }
    let mut meanings = meanings(rules, position, typed.trim());
    if meanings.is_empty() {
        meanings = self::meanings(rules, position, &chess::plain(typed));
    }
    // Two readings of the rules that share little code, which every test holds together.
    let judged = |attempt| refusals::judge(rules, position, attempt).ok();
    for attempts in meanings.iter().flatten() {
        let is_meant = |it: &&Move| attempts.iter().any(|&attempt| is(attempt, **it));
        match legal.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => debug_assert!(attempts.iter().all(|&it| judged(it).is_none()), "{typed}"),
            [only] => {
                debug_assert!(attempts.iter().filter_map(|&it| judged(it)).eq([*only]), "{typed}");
                return Ok(*only);
            }
            ref fits => {
                let names: Vec<_> =
                    fits.iter().map(|&&it| name_move(rules, engine, position, it)).collect();
                return Err(Refusal::new(format!("`{typed}` could be {}", names::one_of(&names))));
            }
        }
    }
    let explained =
        meanings.iter().flatten().find_map(|attempts| explain(rules, position, attempts));
    let refusal = explained.or_else(|| meanings.into_iter().find_map(Result::err));
    Err(refusal.unwrap_or_else(|| Refusal::new(unreadable(rules, engine, position, typed))))
}

fn unreadable(rules: &Rules, engine: &Engine, position: &Position, typed: &str) -> String {
    let (board, mut letters) = (&rules.board, typed.trim().chars());
    let is_strange = |it: &char| {
        it.is_ascii_uppercase() && rules.kind_of(*it).is_none() && !board.level_names.contains(it)
    };
    if let Some(letter) = letters.next().filter(is_strange)
        && written::read_cell(board, letters.as_str().trim_start_matches('x')).is_some()
    {
        return format!("this game has no piece `{letter}`");
    }
    let examples = engine.moves(position).first().map(|&it| {
        let cells = format!("{}-{}", board.name(it.from()), board.name(it.to()));
        format!(
            "; write one such as {}",
            names::one_of(&[name_move(rules, engine, position, it), cells])
        )
    });
    let levels =
        if board.level_names.is_empty() { "" } else { ", where a cell starts with its level" };
    format!("`{typed}` is not a move on this board{levels}{}", examples.unwrap_or_default())
}

fn is(attempt: Attempt, legal: Move) -> bool {
    attempt
        == legal.castling().map_or(
            Attempt::Move { from: legal.from(), to: legal.to(), promotion: legal.promotion() },
            Attempt::Castling,
        )
}

/// Of several pieces, it speaks of the one that came nearest.
fn explain(rules: &Rules, position: &Position, attempts: &[Attempt]) -> Option<Refusal> {
    let objections =
        attempts.iter().rev().filter_map(|&it| refusals::judge(rules, position, it).err());
    objections.max_by_key(|Objection(nearness, _)| *nearness).map(|Objection(_, refusal)| refusal)
}

/// For each way to read `text`, the likeliest first: the moves that it could ask for, or why there are none.
fn meanings(rules: &Rules, position: &Position, text: &str) -> Vec<Result<Vec<Attempt>, Refusal>> {
    let signs = text.to_ascii_lowercase().replace('0', "o").replace(['-', ' '], "");
    if signs == "oo" || signs == "ooo" {
        let own =
            (0..rules.castlings.len()).filter(|&it| rules.castlings[it].side == position.turn);
        let found: Vec<_> = own
            .filter(|&it| rules.castlings[it].is_short() == (signs == "oo"))
            .map(Attempt::Castling)
            .collect();
        let none = || Refusal::new(format!("{} has no such castling in this game", position.turn));
        return vec![if found.is_empty() { Err(none()) } else { Ok(found) }];
    }
    let has_names = !rules.board.level_names.is_empty();
    let read = |cased| {
        let mut readings = written::readings(rules, text, Style { named: true, cased });
        let mut usual = written::readings(rules, text, Style { named: false, cased });
        // Where levels have names, `Bc3` is a cell, and never a bishop's move on the lowest level.
        let is_whole = |it: &Written| matches!((it.kind, it.origin), (None, Origin::Cell(_)));
        usual.retain(|it| !has_names || is_whole(it) || text.contains('^'));
        readings.append(&mut usual);
        readings
    };
    // A small letter is a piece only where no pawn could be meant.
    let could_be = |written: &Written| {
        let (board, to) = (&rules.board, rules.board.cell(written.to));
        let leads_there = |from: usize| {
            let leap = Leap::between(board.cell(from), to);
            position.cells[from]
                .is_some_and(|it| rules.moves(it).covering(board.grid, leap).next().is_some())
        };
        !matches!(written.origin, Origin::File(_))
            || written.kind.is_some()
            || origins(rules, position, *written).into_iter().any(leads_there)
    };
    let mut readings = read(true);
    if !readings.iter().any(could_be) {
        readings.append(&mut read(false));
    }
    readings.into_iter().map(|written| attempts(rules, position, written)).collect()
}

/// The cells that the move might start from.
fn origins(rules: &Rules, position: &Position, written: Written) -> Vec<usize> {
    if let (None, Origin::Cell(from)) = (written.kind, written.origin) {
        return vec![from];
    }
    let kind = written.kind.or_else(|| rules.kind_of('P'));
    let fitting = position.pieces(position.turn).filter(|&(cell, piece)| {
        Some(piece.kind) == kind && written.origin.fits(&rules.board, cell)
    });
    fitting.map(|(cell, _)| cell).collect()
}

fn attempts(rules: &Rules, position: &Position, written: Written) -> Result<Vec<Attempt>, Refusal> {
    let Written { kind, origin, to, promotion, takes } = written;
    let (board, us) = (&rules.board, position.turn);
    if (kind, origin) == (None, Origin::Unsaid) && !takes {
        // A pawn that captures is always named.
        match position.cells[to] {
            Some(piece) if piece.side == us => {
                return Err(Refusal::new(format!(
                    "say where {} should go",
                    rules.mention(position, to)
                )));
            }
            Some(_) => {
                return Err(Refusal::new(format!(
                    "say which piece should take {}",
                    rules.mention(position, to)
                )));
            }
            None => {}
        }
    }
    let mut origins = origins(rules, position, written);
    if (kind, origin, takes) == (None, Origin::Unsaid, false)
        && origins.iter().any(|&from| rules.targets(position, from).contains(&to))
    {
        origins.retain(|&from| rules.targets(position, from).contains(&to));
    }
    if origins.is_empty() {
        let name =
            kind.or_else(|| rules.kind_of('P')).map_or("pawn", |kind| &rules.kind(kind).name);
        return Err(Refusal::by_rule(
            "FY-1",
            format!("{us} has no {name} that can make that move"),
        ));
    }
    let distance = |from: &usize| {
        let (from, to) = (board.cell(*from), board.cell(to));
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y) + from.level.abs_diff(to.level)
    };
    origins.sort_by_key(distance);
    let attempt = |from: usize| {
        let by = |cell: fn(&Castling) -> usize| {
            rules.castlings.iter().position(|it| {
                let is_there = position.cells[from]
                    .is_some_and(|piece| (piece.side, piece.kind) == (us, it.king.kind));
                is_there && (it.side, it.king.from, cell(it)) == (us, from, to)
            })
        };
        // Once the partner has gone, a move to its cell is the king's own.
        let has_partner = |index: &usize| {
            let partner = rules.castlings[*index].partner.from;
            to != partner || position.cells[partner].is_some_and(|piece| piece.side == us)
        };
        let castling = by(|it| it.written).or_else(|| by(|it| it.partner.from)).filter(has_partner);
        castling
            .filter(|_| promotion.is_none())
            .map_or(Attempt::Move { from, to, promotion }, Attempt::Castling)
    };
    Ok(origins.into_iter().map(attempt).collect())
}
