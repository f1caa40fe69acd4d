//! FY-8 to FY-10.

use strata_sdk::TwoSides;
use strata_sdk::rulebook::Origin::{Base, Designer};
use strata_sdk::rulebook::{Example, Rule};

use super::finding::{Search, after, approaches, commoners, name, refused_by, starting};
use super::{or_stock, region_words};
use crate::config::FairyChess;
use crate::rules::position::{Move, Piece, Side, Special};
use crate::rules::{Castling, Rules};

pub(super) fn rules(game: &FairyChess) -> Vec<Rule> {
    [en_passant(game), promotion(game), castling(game)].into_iter().flatten().collect()
}

/// "a", "a or b", "a, b or c".
fn either(words: &[&str]) -> String {
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

fn is_captor(rules: &Rules, kind: u8) -> bool {
    rules.kind(kind).moves[Side::White].strides().iter().any(|stride| stride.en_passant)
}

/// The pieces of the opening that have a two-cell initial move.
fn runners(rules: &Rules) -> impl Iterator<Item = (usize, Piece)> {
    rules.start.all_pieces().filter(|&(from, piece)| {
        let strides = rules.moves(piece).strides().iter().filter(|stride| stride.initial);
        let mut cells =
            strides.flat_map(|it| it.ray(rules.board.grid, rules.board.cell(from)).take(2));
        cells.any(|cell| {
            rules.board.grid.index(cell).is_some_and(|to| rules.passed(piece, from, to).is_some())
        })
    })
}

fn en_passant(game: &FairyChess) -> Option<Rule> {
    let rules = &game.rules;
    let kinds = |wanted: &dyn Fn(u8) -> bool| {
        let found = (0..rules.kinds.len() as u8).filter(|&kind| wanted(kind));
        Some(either(&found.map(|kind| rules.kind(kind).name.as_str()).collect::<Vec<_>>()))
            .filter(|it| !it.is_empty())
    };
    let text = format!(
        "When a {} goes two cells in a line by the move that it has only from its starting cell, an enemy \
         {} may answer at once by moving to the cell passed over, in the way that it takes en passant. That \
         captures the piece, as if it had gone only one cell.",
        kinds(&|kind| runners(rules).any(|(_, piece)| piece.kind == kind))?,
        kinds(&|kind| is_captor(rules, kind))?
    );
    Some(Rule::new("FY-8", "En passant", Base, text).example(or_stock(game, "chess", caught)?))
}

fn caught(game: &FairyChess) -> Option<Example> {
    let FairyChess { rules, engine, .. } = game;
    let side = runners(rules).last()?.1.side;
    let cores = runners(rules).filter(|it| it.1.side == side).map(|it| vec![it]).collect();
    let kinds = (0..rules.kinds.len() as u8)
        .filter(|&kind| is_captor(rules, kind) && !rules.kind(kind).royal);
    let extras = kinds.map(|kind| Piece { side: side.enemy(), kind }).collect();
    let (state, (first, next, reply)) =
        Search { cores, extras, ..Search::default() }.run(game, |state| {
            engine.moves(&state.position).into_iter().find_map(|first| {
                let next = Some(after(game, state, first))
                    .filter(|it| it.position.passed.is_some() && it.reason().is_none())?;
                let reply = engine
                    .moves(&next.position)
                    .into_iter()
                    .find(|it| it.special == Special::EnPassant)?;
                Some((first, next, reply))
            })
        })?;
    let example = starting(game, &state, format!("{} takes at once.", side.enemy()));
    Some(
        example
            .play(name(game, &state, first))
            .play(name(game, &next, reply))
            .shows(rules.board.name(first.to()), None),
    )
}

fn promotion(game: &FairyChess) -> Option<Rule> {
    let rules = &game.rules;
    let sentences: Vec<String> = (rules.kinds.iter().filter(|kind| !kind.zone.is_empty()))
        .map(|kind| {
            let choices: Vec<&str> =
                kind.promotes.iter().map(|&it| rules.kind(it).name.as_str()).collect();
            let (zone, choices) = (region_words(rules, &kind.zone), either(&choices));
            format!("The {} promotes on {zone}. It becomes: {choices}.", kind.name)
        })
        .collect();
    let text = format!(
        "A piece that ends its move where it promotes must become another, of its player's choice.\n\n{}",
        sentences.join("\n\n")
    );
    let rule = (!sentences.is_empty()).then(|| Rule::new("FY-9", "Promotion", Designer, text))?;
    let made = or_stock(game, "chess", |game| promoted(game, false));
    Some(
        made.into_iter()
            .chain(or_stock(game, "chess", |game| promoted(game, true)))
            .fold(rule, Rule::example),
    )
}

fn promoted(game: &FairyChess, is_refused: bool) -> Option<Example> {
    let FairyChess { rules, engine, .. } = game;
    let kinds = (0..).zip(&rules.kinds).filter(|(_, kind)| !kind.zone.is_empty());
    let cores = kinds.flat_map(|(index, kind)| approaches(game, index, &kind.zone)).collect();
    let (state, (chosen, text)) =
        Search { cores, extras: commoners(game, Side::Black), ..Search::default() }.run(
            game,
            |state| {
                let chosen = engine
                    .moves(&state.position)
                    .into_iter()
                    .find(|it| it.promotion().is_some())?;
                Some((chosen, refused_by(game, state, chosen.from(), chosen.to(), "FY-9")?))
            },
        )?;
    let piece = Piece { side: state.position.turn, kind: chosen.becomes };
    let (was, is) = (&rules.kind(chosen.kind).name, &rules.kind(chosen.becomes).name);
    Some(if is_refused {
        starting(game, &state, format!("The {was} cannot stay as it is.")).play(text).refused()
    } else {
        let example =
            starting(game, &state, format!("The {was} promotes, and its player chooses the {is}."));
        example
            .play(name(game, &state, chosen))
            .shows(rules.board.name(chosen.to()), rules.letter(piece))
    })
}

fn castling(game: &FairyChess) -> Option<Rule> {
    let rules = &game.rules;
    let line = |Castling { side, king, partner, .. }: &Castling| {
        let [king, partner] = [king, partner].map(|it| {
            let (name, from, to) =
                (&rules.kind(it.kind).name, rules.board.name(it.from), rules.board.name(it.to));
            if from == to {
                format!("{name} stays on `{from}`")
            } else {
                format!("{name} goes from `{from}` to `{to}`")
            }
        });
        format!("- {side}'s {king}, and the {partner}.")
    };
    let is_guarded = rules.castlings.iter().any(|it| rules.kind(it.king.kind).royal);
    let text = format!(
        "Two pieces move in one turn, in one of the ways below. Neither may have moved before, and every cell \
         that either crosses or reaches must be empty but for the two.{}\n\n{}",
        if is_guarded {
            " A royal piece may not start on, cross or reach an attacked cell."
        } else {
            ""
        },
        rules.castlings.iter().map(line).collect::<Vec<_>>().join("\n")
    );
    let rule =
        (!rules.castlings.is_empty()).then(|| Rule::new("FY-10", "Castling", Designer, text))?;
    let examples = [castled, hindered].map(|find| or_stock(game, "chess", find));
    Some(examples.into_iter().flatten().fold(rule, Rule::example))
}

/// The positions with the two pieces of the first castling at home, among enemies.
fn at_home(game: &FairyChess) -> Option<(Castling, Search)> {
    let castling = *game.rules.castlings.first()?;
    let core = [castling.partner, castling.king]
        .map(|it| (it.from, Piece { side: castling.side, kind: it.kind }));
    Some((
        castling,
        Search {
            cores: vec![core.into()],
            extras: commoners(game, castling.side.enemy()),
            ..Search::default()
        },
    ))
}

fn castled(game: &FairyChess) -> Option<Example> {
    let (Castling { side, king, partner, .. }, search) = at_home(game)?;
    let is_it = |chosen: &Move| chosen.castling() == Some(0);
    let (state, chosen) =
        search.run(game, |state| game.engine.moves(&state.position).into_iter().find(is_it))?;
    let example =
        starting(game, &state, format!("{side} castles.")).play(name(game, &state, chosen));
    Some([king, partner].iter().fold(example, |example, it| {
        example
            .shows(game.rules.board.name(it.to), game.rules.letter(Piece { side, kind: it.kind }))
    }))
}

fn hindered(game: &FairyChess) -> Option<Example> {
    let (Castling { side, king, written, .. }, search) = at_home(game)?;
    let (state, text) = search.run(game, |state| {
        refused_by(game, state, king.from, written, "FY-10")
            .filter(|_| state.position.rights & 1 == 1)
    })?;
    Some(starting(game, &state, format!("Here {side} cannot castle.")).play(text).refused())
}
