//! FC-10 to FC-12.

use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::{Example, Rule};

use crate::options::Options;

pub(super) fn rules(options: Options) -> [Rule; 3] {
    [check(options.levels), castling(options.levels), en_passant()]
}

fn check(top: u8) -> Rule {
    let text = "Check is a threat to take the king, whether by a ground piece or by a stoop. You must end \
        each of your moves with your king out of check. The sky adds three cases.\n\n\
        - Against a bomber there are three defences: step aside, put an aircraft between it and the \
        king, or shoot it down.\n\
        - If one aircraft is all that stands between your king and a bomber, it has to stay in that \
        column.\n\
        - You may answer a check by stooping on the piece that gives it. You may not stoop on a piece \
        that screens your king from an enemy queen, rook or bishop.";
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
    let text = "For castling (FC-1), a square counts as attacked if an enemy bomber is on the top level \
        above it with a clear drop. Once a stoop has taken a rook in its corner, there is no more \
        castling on that side.";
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
