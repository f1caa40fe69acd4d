//! The rulebook.

use strata_sdk::rulebook::Origin::Base;
use strata_sdk::rulebook::{Example, Rule};
use strata_sdk::scene::Icon;
use strata_sdk::{Rulebook, Seat};

pub(crate) fn write(lines: usize) -> Rulebook {
    Rulebook::default()
        .credits("A traditional game, which Parker Brothers sold under the name Qubic.")
        .aim("Be the first to have four of your marks in a straight line.")
        .setup("The board is four levels of 4 x 4 cells, one above another. It starts empty.")
        .piece("cross", Icon::Cross, 'x', "The mark of the seat that moves first.")
        .piece("nought", Icon::Ring, 'o', "The mark of the other.")
        .chapter("Play", [marking(), winning(lines), drawing()])
        .notation(
            "- A cell is its column, its row, `^` and its level: `b3^2`. An action is a cell.\n\
             - A position is the four levels from the lowest, with spaces between them. A level is its \
             rows from 4 down to 1, with `/` between them, and a cell is `x`, `o` or `.`.",
        )
}

fn marking() -> Rule {
    let text = "The seats take turns to mark one empty cell, on any level. Marks never move.";
    Rule::new("QU-1", "Marking", Base, text)
        .example(Example::new("A mark needs nothing beneath it.").play("b2^3").shows("b2^3", 'x'))
        .example(Example::new("A cell takes one mark.").play("b2^3").play("b2^3").refused())
}

fn winning(lines: usize) -> Rule {
    let text = format!(
        "Four marks of one seat in a straight line win. A line may lie on one level or pass through \
         all four, straight or on a slant: there are {lines} in all."
    );
    Rule::new("QU-2", "Four in a line", Base, text).example(
        Example::new("Crosses completes a line from one corner of the cube to the opposite one.")
            .from("..../..../..../xooo ..../..../.x../.... ..../..x./..../.... ..../..../..../....")
            .play("d4^4")
            .won(Seat::FIRST, "four in a line"),
    )
}

fn drawing() -> Rule {
    let text = "If every cell is marked and neither seat has a line, the game is drawn.";
    Rule::new("QU-3", "A full cube", Base, text).example(
        Example::new("The last cell makes no line.")
            .from("oxox/oxox/xxoo/.oxx oxxo/xooo/xoxx/xoxo xoxx/ooxo/xxxo/oxox xxoo/oxxo/ooox/ooxx")
            .play("a1^1")
            .drawn("full cube"),
    )
}
