//! The rulebook. Its numbers and examples follow the options in force.

mod aircraft;
mod basics;
mod check;
mod endings;

use strata_sdk::Rulebook;
use strata_sdk::rulebook::spelled;
use strata_sdk::scene::Icon;

use crate::game::START;
use crate::options::Options;
use crate::pieces::{Craft, Role};
use crate::scene::role_icon;

pub(crate) fn write(options: Options) -> Rulebook {
    let top = options.levels;
    let book = Rulebook::default()
        .credits(
            "Ralph Betza designed Flying Circus, as a chess variant whose third dimension is used \
             only by aircraft. The wording here and the rulings are Strata's.",
        )
        .aim(
            "Checkmate the enemy king: threaten to take it so that no move saves it. The threat may \
             come from a piece on the ground or from a bomber overhead.",
        )
        .setup(format!(
            "The ground is a chess board with the two usual armies. Above it are {} levels of air, \
             each of 8 x 8 cells. Each side has two bombers and two interceptors on the lowest. White \
             moves first, and then the sides take turns.",
            spelled(top)
        ));
    let book = Role::ALL.into_iter().rev().fold(book, |book, role| {
        book.piece(&role.to_string(), role_icon(role), role.letter(), ground_move(role))
    });
    book.piece(
        "bomber",
        Icon::Bomber,
        Craft::Bomber.letter(),
        "Flies, and from the top level takes the ground piece beneath it (FC-5, FC-6).",
    )
    .piece(
        "interceptor",
        Icon::Fighter,
        Craft::Interceptor.letter(),
        "Flies more freely, and takes other aircraft (FC-8, FC-9).",
    )
    .chapter("The board and the turn", basics::rules(options))
    .chapter("Aircraft", aircraft::rules(options))
    .chapter("Check", check::rules(options))
    .chapter("The end of the game", endings::rules(options))
    .chapter("Other skies", [basics::other_skies(options)])
    .notation(format!(
        "- A square is its file and rank, `d1`. A cell in the air adds `^` and its level: `d1^2`.\n\
         - On the ground, write SAN (`e4`, `Nf3`, `exd5`, `O-O`, `e8=Q`) or the two squares (`e2e4`, \
         `e1g1`, `e7e8q`), which is the canonical text.\n\
         - In the air, write the two cells: `d1^1d1^2`. Where only one aircraft fits, its letter and \
         the target will do: `Bd1^2`.\n\
         - A stoop is the bomber's cell, `x` and the square: `d8^{top}xd8`.\n\
         - A position is a FEN with a seventh field: the aircraft, separated by commas, with `B` and \
         `I` for White's and `b` and `i` for Black's, or `-`. A plain FEN has an empty sky, and is \
         chess. The opening position is `{START}`.\n\
         - A position need not be reachable. It is refused when a side has no king or two, the side \
         not to move is in check, a pawn is on an end rank, or an aircraft is above the top level or \
         shares a cell. A castling right that the board contradicts is dropped, and so is an \
         en passant square where no pawn can legally take."
    ))
}

fn ground_move(role: Role) -> &'static str {
    match role {
        Role::King => "Steps one square in any direction.",
        Role::Queen => "Slides any distance along a rank, a file or a diagonal.",
        Role::Rook => "Slides any distance along a rank or a file.",
        Role::Bishop => "Slides any distance along a diagonal.",
        Role::Knight => "Leaps two squares one way and one square across, over any pieces.",
        Role::Pawn => {
            "Steps one square forward, or two from its starting rank, and takes one square \
             diagonally forward."
        }
    }
}
