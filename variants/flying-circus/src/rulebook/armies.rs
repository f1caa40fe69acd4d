//! FC-16.

use strata_sdk::Cell;
use strata_sdk::betza::Occupant;
use strata_sdk::rulebook::Origin::{Later, Ruling};
use strata_sdk::rulebook::{Example, Rule, table};

use crate::armies::{Army, BOARD, Kind};
use crate::options::Options;
use crate::pieces::{Role, Side};

/// From the corner inwards.
const PLACES: [Role; 4] = [Role::Rook, Role::Knight, Role::Bishop, Role::Queen];

/// The kinds of piece that are in the game besides the orthodox ones, each with a side that has it.
pub(super) fn strangers(options: Options) -> impl Iterator<Item = (Side, Kind)> {
    let sides = Side::BOTH.into_iter().take(1 + usize::from(options.can_borrow()));
    let sides = sides.filter(move |&side| options.army(side) != Army::Fide);
    sides.flat_map(move |side| PLACES.map(|role| (side, options.army(side).kind(role))))
}

pub(super) fn rule(options: Options) -> Rule {
    let row = |army: Army| {
        let piece = |role| format!("{} `{}`", army.kind(role), army.kind(role).moves());
        [format!("`{}`", army.name())].into_iter().chain(PLACES.map(piece)).collect()
    };
    let text = format!(
        "Each side may have one of the armies from Betza's Chess with Different Armies, by the options \
         `white-army` and `black-army`. Here White has `{}` and Black has `{}`. Kings, pawns and aircraft are \
         the same in all. The table gives each piece's moves in Betza's notation.\n\n{}\n\n\
         - A pawn promotes to any of the four pieces of either army in the game.\n\
         - The king castles with the pieces in the corners. The `clobberers` castle long with the king to \
         the `b` file and the bede to the `c` file, so that the bede keeps its colour.\n\
         - In text, `R N B Q` are a side's own pieces, by the squares that they start on. One that it has from \
         the other army is `T S L V`, in the same order.\n\
         - Unless both armies are `fide`, the only draw for too few pieces (FC-14) is that of bare kings.",
        options.white_army.name(),
        options.black_army.name(),
        table(
            &["army", "on the rooks' squares", "the knights'", "the bishops'", "the queen's"],
            Army::ALL.map(row)
        )
    );
    let under = |white: Army, caption: &str| {
        Example::new(caption).pin("white-army", white.name()).pin("black-army", Army::Fide.name())
    };
    let others = [
        under(Army::Nutters, "A charging rook goes back only a step at a time.")
            .from("4k3/8/8/3R4/8/8/8/4K3 w - -")
            .play("d5d2")
            .refused(),
        under(Army::Clobberers, "The Clobberers castle long.")
            .from("4k3/8/8/8/8/8/8/R3K3 w Q -")
            .play("O-O-O")
            .shows("b1", 'K')
            .shows("c1", 'R'),
        under(Army::Rookies, "White's pawn becomes a queen, from Black's army.")
            .from("8/2P5/7k/8/8/8/8/4K3 w - -")
            .play("c8=V")
            .shows("c8", 'V'),
    ];
    let rule = Rule::new("FC-16", "Different armies", Later, text).and(Ruling);
    strangers(options)
        .map(|(side, kind)| diagram(side, kind))
        .chain(others)
        .fold(rule, Rule::example)
}

fn diagram(side: Side, kind: Kind) -> Example {
    let (position, cell) = match side {
        Side::White => (format!("1k6/8/8/8/3{}4/8/8/7K w - -", kind.role.letter()), "d4"),
        Side::Black => {
            (format!("k7/8/8/4{}3/8/8/8/6K1 b - -", side.letter(kind.role.letter())), "e5")
        }
    };
    let targets = kind.moves().targets(BOARD, Cell::new(3, 3, 0), false, |_| Occupant::Nobody);
    Example::new(format!("The moves of {side}'s {kind}."))
        .from(position)
        .offers(cell, targets.len())
}

/// `rule`, with the orthodox armies in each example that has one of their pieces.
pub(super) fn orthodox(mut rule: Rule) -> Rule {
    let has_officer = |text: &str| text.contains(['Q', 'R', 'B', 'N', 'q', 'r', 'b', 'n']);
    for example in &mut rule.examples {
        let board = example.position.as_deref().and_then(|text| text.split(' ').next());
        if board.map_or_else(
            || example.actions.iter().any(|(_, text)| text.starts_with('N')),
            has_officer,
        ) {
            *example = example.clone().pin("white-army", "fide").pin("black-army", "fide");
        }
    }
    rule
}
