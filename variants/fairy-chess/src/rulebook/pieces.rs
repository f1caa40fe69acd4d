//! FY-1 and FY-4, and a rule with a diagram for each piece.

use strata_sdk::betza::{Manner, Occupant, Stride};
use strata_sdk::rulebook::Origin::{Base, Designer};
use strata_sdk::rulebook::{Example, Rule, quantity};
use strata_sdk::{TwoSides, names};

use super::finding::refused_by;
use super::{or_stock, region_words};
use crate::config::FairyChess;
use crate::notation::fen;
use crate::rules::Rules;
use crate::rules::endings::State;
use crate::rules::position::{Piece, Position, Side};

pub(super) fn basics(game: &FairyChess) -> [Rule; 2] {
    let turns =
        "The sides take turns. On yours you move one of your own pieces, and you may not pass.";
    let moving = "A piece moves in any of the ways that its own rule gives. It captures an enemy by ending \
        its move on that cell, and never ends on a piece of its own side. Unless its rule says otherwise, \
        a piece that slides is stopped by the first piece in its way, and one that leaps goes over \
        whatever is between.";
    let with =
        |rule: Rule, find| or_stock(game, "chess", find).into_iter().fold(rule, Rule::example);
    [
        with(Rule::new("FY-1", "Turns", Base, turns), out_of_turn),
        with(Rule::new("FY-4", "Moving and capturing", Base, moving), out_of_reach),
    ]
}

fn out_of_turn(game: &FairyChess) -> Option<Example> {
    let (rules, state) = (&game.rules, State::new(&game.rules, &game.engine, &game.rules.start));
    let (us, start) = (rules.start.turn, &rules.start);
    let mut theirs = start
        .pieces(us.enemy())
        .flat_map(|(from, _)| rules.targets(start, from).into_iter().map(move |to| (from, to)));
    let text = theirs.find_map(|(from, to)| refused_by(game, &state, from, to, "FY-1"))?;
    Some(Example::new(format!("It is {us}'s turn.")).play(text).refused())
}

fn out_of_reach(game: &FairyChess) -> Option<Example> {
    let (rules, state) = (&game.rules, State::new(&game.rules, &game.engine, &game.rules.start));
    let (start, grid) = (&rules.start, rules.board.grid);
    let blocked = |(from, piece): (usize, Piece)| {
        let open =
            rules.moves(piece).targets(grid, rules.board.cell(from), true, |_| Occupant::Nobody);
        let mut empty = open
            .into_iter()
            .filter_map(|it| grid.index(it))
            .filter(|&to| start.cells[to].is_none());
        empty.find_map(|to| refused_by(game, &state, from, to, "FY-4"))
    };
    let unreachable =
        |(from, _)| (0..grid.len()).rev().find_map(|to| refused_by(game, &state, from, to, "FY-4"));
    let text = start
        .pieces(start.turn)
        .find_map(blocked)
        .or_else(|| start.pieces(start.turn).find_map(unreachable))?;
    Some(Example::new("This piece cannot get there.").play(text).refused())
}

pub(super) fn each(game: &FairyChess) -> Vec<Rule> {
    let rules = &game.rules;
    let rule = |index: u8| {
        let kind = rules.kind(index);
        let mut sentences = vec![rules.describe(index)];
        sentences.extend(kind.royal.then(|| "It is royal (FY-11).".to_owned()));
        sentences.extend((!kind.zone.is_empty()).then(|| "It promotes (FY-9).".to_owned()));
        if !kind.goal.is_empty() {
            sentences.push(format!("Its goal is {} (FY-12).", region_words(rules, &kind.goal)));
        }
        if !kind.moves[Side::White].strides().is_empty() {
            sentences.push(format!("In Betza's notation it is `{}`.", kind.moves[Side::White]));
        }
        let (id, title) = (format!("FY-{}", kind.letter), names::capitalized(&kind.name));
        Rule::new(&id, &title, Designer, sentences.join(" ")).example(diagram(game, index))
    };
    (0..rules.kinds.len() as u8).map(rule).collect()
}

/// The piece where it has the most room, with its targets marked.
fn diagram(game: &FairyChess, kind: u8) -> Example {
    let (rules, board) = (&game.rules, &game.rules.board);
    let has_it = |side: &Side| rules.start.cells.contains(&Some(Piece { side: *side, kind }));
    let piece = Piece { side: Side::BOTH.into_iter().find(has_it).unwrap_or(Side::White), kind };
    let (from, last) = (roomiest(rules, piece), board.len() - 1);
    let mut position = Position { turn: piece.side, ..Position::empty(board.len()) };
    position.cells[from] = Some(piece);
    let cheapest = (0..rules.kinds.len() as u8)
        .rfind(|&it| !rules.kind(it).royal && rules.kind(it).goal.is_empty());
    match cheapest {
        // A royal piece alone would be a draw, and enemies would bar some of its targets.
        Some(kind) if rules.kind(piece.kind).royal => {
            let targets = rules.targets(&position, from);
            let cells = (0..=last).map(|it| if piece.side == Side::White { it } else { last - it });
            let is_fit = |cell: &usize| *cell != from && !targets.contains(cell);
            let homes = cells.clone().filter(|&it| rules.is_home(Piece { kind, ..piece }, it));
            if let Some(cell) = homes.chain(cells).find(is_fit) {
                position.cells[cell] = Some(Piece { kind, ..piece });
            }
        }
        Some(kind) => {
            for cell in props(rules, piece, from) {
                position.cells[cell] = Some(Piece { side: piece.side.enemy(), kind });
            }
        }
        None => {}
    }
    let (name, cell, count) =
        (&rules.kind(kind).name, board.name(from), rules.targets(&position, from).len());
    if fen::flaw(rules, &position).is_none()
        && State::new(rules, &game.engine, &position).reason().is_none()
    {
        let others = match (position.all_pieces().count(), rules.kind(kind).royal) {
            (1, _) => "",
            (_, true) => " The other piece only keeps the game going.",
            (_, false) if rules.moves(piece).strides().iter().any(Stride::needs_hurdle) => {
                " It hops over friends and enemies alike."
            }
            (_, false) => "",
        };
        let caption = format!(
            "From `{cell}`, {}'s {name} can go to {}.{others}",
            piece.side,
            quantity(count, "cell")
        );
        return Example::new(caption).from(fen::write(rules, &position)).offers(&cell, count);
    }
    let mut alone = Position { turn: piece.side.enemy(), ..Position::empty(board.len()) };
    alone.cells[from] = Some(piece);
    Example::new(format!("The {name} on `{cell}`."))
        .from(fen::write(rules, &alone))
        .shows(cell, rules.letter(piece))
}

/// The cell on which the piece has the most kinds of move, then the most targets, nearest the middle.
fn roomiest(rules: &Rules, piece: Piece) -> usize {
    let (board, kind) = (&rules.board, rules.kind(piece.kind));
    let last = board.cell(board.len() - 1);
    let room = |&from: &usize| {
        let (cell, is_home) = (board.cell(from), rules.is_home(piece, from));
        let strides = rules.moves(piece).strides().iter().filter(|it| is_home || !it.initial);
        let rays: Vec<usize> =
            strides.map(|it| it.ray(board.grid, cell).count()).filter(|&it| it > 0).collect();
        let off_centre = (2 * cell.x - last.x).abs()
            + (2 * cell.y - last.y).abs()
            + (2 * cell.level - last.level).abs();
        let can_stand =
            !kind.goal.has(board, piece.side, from) && !kind.zone.has(board, piece.side, from);
        (can_stand, rays.len(), rays.iter().sum::<usize>(), -off_centre)
    };
    (0..board.len()).rev().max_by_key(room).unwrap_or_default()
}

/// Where to put enemies, so that the moves which need one show, and one leap is blocked.
fn props(rules: &Rules, piece: Piece, from: usize) -> Vec<usize> {
    const MOST_HURDLES: usize = 3;
    let (grid, start) = (rules.board.grid, rules.board.cell(from));
    let (mut cells, mut hurdles, mut has_blocker) = (Vec::new(), 0, false);
    for stride in rules.moves(piece).strides().iter().filter(|it| !it.initial) {
        let ray: Vec<_> = stride.ray(grid, start).collect();
        match (stride.manner, &ray[..]) {
            (Manner::Cannon | Manner::Grasshopper, [before @ .., last])
                if !before.is_empty() && hurdles < MOST_HURDLES =>
            {
                cells.push(before[usize::from(before.len() > 2)]);
                cells.extend((stride.manner == Manner::Cannon).then_some(*last));
                hurdles += 1;
            }
            (Manner::Blockable, [_, ..]) if stride.moves && !has_blocker => {
                cells.extend(stride.leap.passes().next().map(|leap| leap.after(start)));
                has_blocker = true;
            }
            (Manner::Plain | Manner::Blockable, [.., last]) if stride.captures && !stride.moves => {
                cells.push(*last);
            }
            _ => {}
        }
    }
    cells.into_iter().filter_map(|cell| grid.index(cell)).collect()
}
