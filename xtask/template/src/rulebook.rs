//! The rulebook. Every example runs as a test, and is drawn as a diagram.

use strata_sdk::rulebook::Origin::Designer;
use strata_sdk::rulebook::{Example, Rule, spelled};
use strata_sdk::scene::Icon;
use strata_sdk::{Cell, Grid, Rulebook, Seat, drawing};

pub(crate) fn write(grid: Grid) -> Rulebook {
    Rulebook::default()
        .credits("Its moves follow Dan Troyka's Breakthrough, with a third dimension added.")
        .aim("Get one of your runners to the row where the other side started.")
        .setup(format!(
            "The board has {} levels of {} columns and {} rows. Each side fills its home row on every \
             level with runners. White moves first, and then the sides take turns.",
            spelled(*grid.levels().end()),
            spelled(grid.columns()),
            spelled(grid.rows())
        ))
        .piece("runner", Icon::Pawn, 'R', "Steps forward, and captures on a slant.")
        .chapter("Play", [moving(grid), capturing(grid), winning(grid)])
        .notation(
            "- A cell is its column, its row, `^` and its level: `b2^1`. A move is two cells: \
             `a1^1 b2^2`.\n\
             - A position is the seat to move, the turn and a colon, and then the levels from the \
             lowest. A level is its rows from the farthest, with `/` between them. A cell is `R` for \
             White's runner, `r` for Black's, or `.`.",
        )
}

/// The text of a position with White to move, and runners on the named cells.
fn position(grid: Grid, white: &str, black: &str) -> String {
    let has = |names: &str, cell: Cell| names.split(' ').any(|name| name.parse() == Ok(cell));
    let letter = |cell| {
        if has(white, cell) {
            'R'
        } else if has(black, cell) {
            'r'
        } else {
            '.'
        }
    };
    format!("white 1: {}", drawing::write(grid, letter))
}

fn moving(grid: Grid) -> Rule {
    let text = "On your turn, move one runner to a touching cell in the next row: straight ahead or on \
                a slant, on its own level or one up or down. It may not land on a runner of yours.";
    let lone = || position(grid, "b2^1", "d5^2");
    Rule::new("TG-1", "Moving", Designer, text)
        .example(Example::new("This runner has six moves.").from(lone()).offers("b2^1", 6))
        .example(Example::new("It never goes back.").from(lone()).play("b2^1 b1^1").refused())
}

fn capturing(grid: Grid) -> Rule {
    let text = "A runner captures an enemy by stepping onto its cell, but never straight ahead.";
    let clash = || position(grid, "b2^1", "b3^1 b3^2");
    Rule::new("TG-2", "Capturing", Designer, text)
        .example(
            Example::new("A step up is a slant too.")
                .from(clash())
                .play("b2^1 b3^2")
                .shows("b3^2", 'R'),
        )
        .example(Example::new("The other one is safe.").from(clash()).play("b2^1 b3^1").refused())
}

fn winning(grid: Grid) -> Rule {
    let text = "You win when one of your runners reaches the other side's home row, or when the other \
                side has no move.";
    Rule::new("TG-3", "Winning", Designer, text).example(
        Example::new("White gets there first.")
            .from(position(grid, "c4^2", "a2^1"))
            .play("c4^2 c5^2")
            .won(Seat::FIRST, "reached the far row"),
    )
}
