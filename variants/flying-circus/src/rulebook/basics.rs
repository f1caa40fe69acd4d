//! FC-1 to FC-4, and FC-15.

use strata_sdk::rulebook::Origin::Designer;
use strata_sdk::rulebook::{Example, Rule, counted, spelled};

use crate::options::Options;

pub(super) fn rules(options: Options) -> [Rule; 4] {
    [chess(options), the_air(options), one_move(), the_squadrons()]
}

fn chess(options: Options) -> Rule {
    let text = "The ground pieces play chess. A piece takes an enemy by ending its move on that square, \
        and may not end on one of its own side. Only a knight passes over others. There are three special moves.\n\n\
        - **Castling.** The king goes two squares towards a rook, which goes to the square that the \
        king crossed. Neither may have moved before, the squares between them must be empty, and the \
        king may not start on, cross or land on an attacked square.\n\
        - **En passant.** A pawn that has just made its double step may be taken by an enemy pawn as \
        if it had gone only one square.\n\
        - **Promotion.** A pawn that reaches the last rank becomes a queen, rook, bishop or knight.";
    let text = if options.is_orthodox() {
        text.to_owned()
    } else {
        text.replace("Only a knight passes over others.", "Only a piece that leaps passes over others.")
            .replace("becomes a queen, rook, bishop or knight.", "becomes another piece.\n\nThe rules up to FC-15 speak of the orthodox army. FC-16 has what differs here.")
    };
    Rule::new("FC-1", "Chess on the ground", Designer, text)
        .example(
            Example::new("White castles on the king's side.")
                .from("r3k2r/5ppp/8/8/8/8/5PPP/R3K2R w KQkq -")
                .play("O-O")
                .shows("g1", 'K')
                .shows("f1", 'R'),
        )
        .example(
            Example::new("A bishop goes along its diagonals, as far as the first piece.")
                .from("4k3/8/5p2/8/3B4/8/1P6/4K3 w - -")
                .offers("d4", 9),
        )
        .example(
            Example::new("A rook does not jump.")
                .from("4k3/8/8/8/P7/8/8/R3K3 w - -")
                .play("a1a6")
                .refused(),
        )
}

fn the_air(options: Options) -> Rule {
    let text = format!(
        "The sky has {} levels: 1 is just over the ground, and {} is the top. Two aircraft cannot \
         share a cell, and none ever comes down to the ground. Ground pieces move as if the sky were \
         empty: they pass under aircraft freely, and cannot take them.",
        spelled(options.levels),
        options.levels
    );
    Rule::new("FC-2", "The air", Designer, text)
        .example(
            Example::new("The rook passes under one enemy aircraft and stops under another.")
                .from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1 ia3^1,ba6^1")
                .play("Ra6")
                .shows("a6", 'R')
                .shows("a6^1", 'b'),
        )
        .example(
            Example::new("White's two bombers cannot share a cell.").play("d1^1e1^1").refused(),
        )
}

fn one_move() -> Rule {
    let text =
        "On your turn you move one of your own pieces: on the ground or in the air, never both.";
    Rule::new("FC-3", "One move a turn", Designer, text)
        .example(
            Example::new("White moves a pawn, and Black answers in the air.")
                .play("e4")
                .play("d8^1d8^2")
                .shows("d8^2", 'b'),
        )
        .example(
            Example::new(
                "After White's pawn move it is Black's turn, so White's bomber must wait.",
            )
            .play("e4")
            .play("d1^1d1^2")
            .refused(),
        )
}

fn the_squadrons() -> Rule {
    let text = "All eight aircraft begin on level 1. There is a bomber over each king and each queen, and \
        an interceptor over each rook, of the same side as the piece under it.";
    let start = Example::new("The eight aircraft stand over the back ranks.");
    let squadrons = [('a', 'I'), ('d', 'B'), ('e', 'B'), ('h', 'I')];
    let start = squadrons.into_iter().fold(start, |start, (file, letter)| {
        start
            .shows(format!("{file}1^1"), letter)
            .shows(format!("{file}8^1"), letter.to_ascii_lowercase())
    });
    Rule::new("FC-4", "Where the aircraft start", Designer, text).example(start)
}

pub(super) fn other_skies(options: Options) -> Rule {
    let Options { levels, cruise, climb, dive, .. } = options;
    let text = format!(
        "Players may agree on another height of sky and on other ranges, by the options below; the \
         numbers in FC-2, FC-5, FC-6 and FC-8 follow them. This sky has {} levels. Either aircraft \
         flies at most {} on its level and {} straight up, and an interceptor at most {} down. A \
         shorter move is always allowed, and a long one never jumps. However high the sky, a bomber \
         must reach the top to stoop, and drops to level 1.",
        spelled(levels),
        counted(cruise, "cell"),
        counted(climb.min(levels - 1), "cell"),
        counted(dive.min(levels - 1), "cell")
    );
    Rule::new("FC-15", "The height of the sky", Designer, text).example(
        Example::new(
            "In a taller sky the bomber climbs faster, and still stoops all the way down.",
        )
        .pin("levels", 5)
        .pin("climb", 2)
        .from("4k3/8/8/3n4/8/8/8/4K3 w - - 0 1 Bd5^3")
        .play("d5^3d5^5")
        .play("Kd8")
        .play("d5^5xd5")
        .shows("d5^1", 'B'),
    )
}
