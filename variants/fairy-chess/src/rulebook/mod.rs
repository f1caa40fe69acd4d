//! The rulebook, written from the file: its texts, and examples that are looked for on its board.

mod endings;
mod finding;
mod pieces;
mod specials;

use strata_sdk::rulebook::{Example, escape, spelled};
use strata_sdk::scene::Icon;
use strata_sdk::{Rulebook, TwoSides, names};

use crate::config::FairyChess;
use crate::notation::{self, fen};
use crate::rules::position::Side;
use crate::rules::{Region, Rules};

pub(crate) fn write(game: &FairyChess) -> Rulebook {
    let rules = &game.rules;
    let credits = match rules.credits.trim_end_matches('.') {
        "" => String::new(),
        credits => format!("{}. ", escape(credits)),
    };
    let mut book = Rulebook::default()
        .summary(escape(rules.summary.as_deref().unwrap_or("A variant of chess.")))
        .credits(format!("{credits}The notation for moves, such as `BN`, is Ralph Betza's."))
        .aim(endings::aim(rules))
        .setup(setup(rules));
    for (index, kind) in rules.kinds.iter().enumerate() {
        let icon = kind.icon.clone().unwrap_or(Icon::Disc);
        book = book.piece(&kind.name, icon, kind.letter, rules.describe(index as u8));
    }
    book = book.chapter("Moving", pieces::basics(game)).chapter("The pieces", pieces::each(game));
    let specials = specials::rules(game);
    if !specials.is_empty() {
        book = book.chapter("Special moves", specials);
    }
    book.chapter("The end of the game", endings::rules(game)).notation(how_to_write(game))
}

fn setup(rules: &Rules) -> String {
    let (board, grid) = (&rules.board, rules.board.grid);
    let last = board.cell(board.len() - 1);
    let size = format!("{} x {} cells", grid.columns(), grid.rows());
    let lines = format!(
        "files are lettered `a` to `{}` from White's left, and ranks are numbered 1 to {} from White's side",
        last.column_name(),
        grid.rows()
    );
    let (levels, above) = (spelled(last.level + 1), board.len() / grid.levels().len());
    let cells = match (board.has_levels(), board.level_names.first().zip(board.level_names.last()))
    {
        (false, _) => format!("The board has {size}. Its {lines}."),
        (true, names) => format!(
            "The board has {levels} levels of {size}{}. On each, {lines}. `{}` is a corner of the lowest \
             level, and `{}` is the cell just over it.",
            names.map_or(String::new(), |(low, high)| format!(
                ", from {low} at the bottom to {high} at the top"
            )),
            board.name(0),
            board.name(above)
        ),
    };
    let army = |side: Side| {
        let count = |kind: usize| {
            rules.start.pieces(side).filter(|it| usize::from(it.1.kind) == kind).count()
        };
        let present = rules.kinds.iter().enumerate().filter(|(index, _)| count(*index) > 0);
        let listed = present.map(|(index, kind)| match count(index) {
            1 => kind.name.clone(),
            count => format!("{} x {count}", kind.name),
        });
        listed.collect::<Vec<_>>().join(", ")
    };
    let armies = match Side::BOTH.map(army) {
        [white, black] if white == black => format!("Each side starts with: {white}."),
        [white, black] => format!("White starts with: {white}. Black starts with: {black}."),
    };
    let reversed = if board.has_levels() { "Forward, right and up" } else { "Forward and right" };
    format!(
        "{cells}\n\n{armies} {} moves first. In text, White's pieces are capital letters and Black's are \
         small. {reversed} are as White sees them, and are reversed for Black.",
        rules.start.turn
    )
}

fn how_to_write(FairyChess { rules, engine, .. }: &FairyChess) -> String {
    let (board, moves) = (&rules.board, engine.moves(&rules.start));
    let [name, text] = moves.first().map_or_else(Default::default, |&it| {
        [notation::name_move(rules, engine, &rules.start, it), notation::write_move(rules, it)]
    });
    let usual = if board.level_names.is_empty() || !board.has_levels() {
        String::new()
    } else {
        let over = board.len() / board.grid.levels().len();
        format!(" Records and positions write `{}` for `{}`.", board.cell(over), board.name(over))
    };
    let levels = if board.has_levels() {
        " The levels come lowest first, with a `|` between two."
    } else {
        ""
    };
    format!(
        "- Write a move as chess players do, with the piece's letter and its target (`{name}`), or give \
         the two cells (`{text}`), as records do. The letter of a promotion comes last.{usual}\n\
         - A position is written in Forsyth-Edwards Notation (FEN), and may stop after any field.{levels} \
         The opening position is `{}`.\n\
         - You may set up a position that no game could lead to, so long as the side that has just moved \
         is not in check. A side need not have a royal piece.",
        fen::write(rules, &rules.start)
    )
}

/// "`a8` to `h8` for White, and `a1` to `h1` for Black".
fn region_words(rules: &Rules, region: &Region) -> String {
    let board = &rules.board;
    let words = |side| {
        let mut cells: Vec<usize> = region.cells(board, side).collect();
        cells.sort_unstable();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let (low, high) = (board.cell(first), board.cell(last));
        let is_inside = |index: &usize| {
            let it = board.cell(*index);
            (low.x..=high.x).contains(&it.x) && (low.y..=high.y).contains(&it.y)
        };
        if cells.len() == board.len() / board.grid.rows() as usize
            && cells.iter().all(|&it| board.cell(it).y == low.y)
        {
            format!("rank {}{}", low.y + 1, if board.has_levels() { " of any level" } else { "" })
        } else if cells.len() > 2 && (first..=last).filter(is_inside).eq(cells.iter().copied()) {
            format!("any cell in the box from `{}` to `{}`", board.name(first), board.name(last))
        } else {
            names::one_of(&cells.iter().map(|&it| board.name(it)).collect::<Vec<_>>())
        }
    };
    match Side::BOTH.map(words) {
        [white, black] if white == black => white,
        [white, black] => format!("{white} for White, and {black} for Black"),
    }
}

/// What `find` gives for this game or, where its board has no such position, for the stock game `name`.
fn or_stock(
    game: &FairyChess,
    name: &str,
    find: fn(&FairyChess) -> Option<Example>,
) -> Option<Example> {
    find(game).or_else(|| Some(find(&FairyChess::read(name).ok()?)?.pin("rules", name)))
}
