//! FC-10 to FC-12.

use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::{Example, Rule};

use crate::options::Options;

pub(super) fn rules(options: Options) -> [Rule; 3] {
    [check(options.levels), castling(options.levels), en_passant()]
}

fn check(top: u8) -> Rule {
    let text = "A king is in check when a ground piece attacks it, or a bomber could stoop on it. No \
        move may leave one's own king in check. So:\n\n\
        - A bomber's check is met by moving the king, flying into the column, or shooting the bomber.\n\
        - An aircraft that alone shields its king from a bomber may not leave the column.\n\
        - A stoop may remove a piece that gives check, but not one whose going opens a line to one's \
        own king.";
    let kings = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    Rule::new("FC-10", "Check", Ruling, text)
        .example(
            Example::new("White meets the bomber's check by flying into the column.")
                .from(format!("{kings} be1^{top},Bd2^1"))
                .play("d2^1e1^1")
                .shows("e1^1", 'B'),
        )
        .example(
            Example::new("The shield is then pinned.")
                .from(format!("{kings} be1^{top},Be1^1"))
                .play("e1^1d2^1")
                .refused(),
        )
        .example(
            Example::new("A stoop removes the knight that gives check.")
                .from(format!("4k3/8/8/8/8/3n4/8/4K3 w - - 0 1 Bd3^{top}"))
                .play(format!("d3^{top}xd3"))
                .shows("d3", None),
        )
        .example(
            Example::new("This knight is all that stands between the rook and White's king.")
                .from(format!("4r1k1/8/8/4n3/8/8/8/4K3 w - - 0 1 Be5^{top}"))
                .play(format!("e5^{top}xe5"))
                .refused(),
        )
}

fn castling(top: u8) -> Rule {
    let text = "A king may not castle out of, through or into a square on which an enemy bomber could \
        stoop if the king stood there. A rook that is lost to a stoop takes its right to castle with it.";
    let rooks = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
    Rule::new("FC-11", "Castling under bombers", Ruling, text)
        .example(
            Example::new("The king would cross `f1`.")
                .from(format!("{rooks} bf1^{top}"))
                .play("e1g1")
                .refused(),
        )
        .example(
            Example::new("Only the rook crosses `b1`, so White may castle on that side.")
                .from(format!("{rooks} bb1^{top}"))
                .play("e1c1")
                .shows("c1", 'K'),
        )
}

fn en_passant() -> Rule {
    let text = "A pawn may be taken en passant only on the very next move. A move in the air lets the \
        chance go, as one on the ground does.";
    let position = "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1 Ia1^1,ih8^1";
    Rule::new("FC-12", "En passant lapses", Ruling, text)
        .example(
            Example::new("White takes at once.")
                .from(position)
                .play("d5")
                .play("exd6")
                .shows("d5", None),
        )
        .example(
            Example::new("After two moves in the air it is too late.")
                .from(position)
                .play("d5")
                .play("a1^1a2^1")
                .play("h8^1h7^1")
                .play("e5d6")
                .refused(),
        )
}
