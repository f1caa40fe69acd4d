//! The rulebook. Its numbers and examples follow the options in force.

mod aircraft;
mod armies;
mod basics;
mod check;
mod endings;

use strata_sdk::Rulebook;
use strata_sdk::rulebook::spelled;
use strata_sdk::scene::Icon;

use crate::armies::Army;
use crate::config::START;
use crate::display::scene::picture;
use crate::options::Options;
use crate::pieces::{Craft, Role, Side};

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
            "The ground is a chess board with {}. Its files are lettered `a` to `h` \
             from White's left, and its ranks are numbered 1 to 8 from White's side, so `d1` is a \
             square. Above it are {} levels of air, each of 8 x 8 cells; `d1^2` is the cell over `d1` \
             on level 2. A square with all the cells over it is a column.\n\n\
             Each side has two bombers and two interceptors. White moves first, and then the sides take \
             turns. In text, White's pieces are capital letters and Black's are small; `B` is {} \
             on the ground and a bomber in the air.",
            if options.is_orthodox() { "the two usual armies" } else { "two of Betza's armies (FC-16)" },
            spelled(top),
            if options.is_orthodox() { "a bishop" } else { "the piece from the bishops' squares" }
        ));
    let is_used = |role: &Role| {
        Side::BOTH.iter().any(|&side| options.army(side).kind(*role).army == Army::Fide)
    };
    let book = Role::ALL.into_iter().rev().filter(is_used).fold(book, |book, role| {
        book.piece(
            &role.to_string(),
            picture(Army::Fide.kind(role)).0,
            role.letter(),
            ground_move(role),
        )
    });
    let book = armies::strangers(options).fold(book, |book, (side, kind)| {
        let whose = if options.can_borrow() { format!("{side}'s. ") } else { String::new() };
        book.piece(
            &kind.to_string(),
            picture(kind).0,
            kind.role.letter(),
            whose + &kind.describe().replace("cell", "square"),
        )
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
    .chapter("The board and the turn", basics::rules(options).map(armies::orthodox))
    .chapter("Aircraft", aircraft::rules(options).map(armies::orthodox))
    .chapter("Check", check::rules(options).map(armies::orthodox))
    .chapter("The end of the game", endings::rules(options).map(armies::orthodox))
    .chapter("Other skies and armies", [armies::orthodox(basics::other_skies(options)), armies::rule(options)])
    .notation(format!(
        "- On the ground, write a move as chess players do, in standard algebraic notation (`e4`, `Nf3`, \
         `exd5`, `O-O`, `e8=Q`), or give the two squares (`e2e4`, `e1g1`, `e7e8q`), as records do. A move may be \
         copied as a book or a site prints it, with its number, a figurine and annotations: `1... e5`, \
         `♘f3!?`, `0-0`, `e8(Q)`, `exd6 e.p.`\n\
         - In the air, write the two cells: `d1^1d1^2`. Where only one aircraft fits, its letter and \
         the target will do: `Bd1^2`.\n\
         - A stoop is the bomber's cell, `x` and the square: `d8^{top}xd8`. `Bxd8` will do, unless a \
         bishop could be meant.\n\
         - A position is written in Forsyth-Edwards Notation (FEN), the usual text for chess, and then \
         one more field that lists the aircraft with commas between. Without that \
         field the sky is empty and the game is chess. The opening position is `{START}`.\n\
         - A FEN may stop after any field. White is then to move, with no right to castle or to take en \
         passant, on move 1. A line of EPD or a PGN's `FEN` tag will do too; of EPD's operations only \
         `hmvc` and `fmvn` count.\n\
         - You may set up a position that no game could lead to, so long as each side has one king, the \
         side that has just moved is not in check, no pawn stands on rank 1 or 8, and each aircraft \
         has a cell of its own inside the sky. Rights to castle or to take en passant that cannot \
         hold on that board are ignored."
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
