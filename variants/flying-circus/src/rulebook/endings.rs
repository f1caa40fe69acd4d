//! FC-13 and FC-14.

use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::{Example, Rule};

use crate::options::Options;
use crate::pieces::Side;
use crate::rules::endings::QUIET_PLIES;

pub(super) fn rules(options: Options) -> [Rule; 2] {
    [mate(options.levels), draws()]
}

fn mate(top: u8) -> Rule {
    let text = "A side that is in check and has no legal move is checkmated, and loses. A side that is \
        not in check and has no legal move, on the ground or in the air, is stalemated, and the game \
        is drawn.";
    let cornered = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1";
    Rule::new("FC-13", "Checkmate and stalemate", Ruling, text)
        .example(
            Example::new(
                "The king has nowhere to go, and Black has no aircraft: the bomber mates.",
            )
            .from(format!("6rk/6pp/8/8/8/8/8/K7 w - - 0 1 Bg7^{top}"))
            .play(format!("g7^{top}h8^{top}"))
            .won(Side::White.seat(), "checkmate"),
        )
        .example(
            Example::new("Black has no move: stalemate.")
                .from(cornered)
                .play("Qf7")
                .drawn("stalemate"),
        )
        .example(
            Example::new("With an aircraft that can fly, Black must play on.")
                .from(format!("{cornered} ia1^1"))
                .play("Qf7")
                .goes_on(),
        )
}

fn draws() -> Rule {
    let text = format!(
        "The game is drawn at once in each of these cases.\n\n\
         - The same position, aircraft included, occurs for the third time with the same side to move \
         and the same rights. A right to take en passant counts only if the capture is legal.\n\
         - {QUIET_PLIES} moves in a row, counting both sides', have moved no pawn and taken nothing, on \
         the ground or in the air. A checkmate on the last of them still wins.\n\
         - Neither side could ever mate: all bombers are gone, and besides the kings the ground is \
         bare, or has a single knight, or has only bishops that all stand on squares of one colour."
    );
    let shuffle = ["a1^1a2^1", "Nf6", "a2^1a1^1", "Ng8"].repeat(2).into_iter();
    Rule::new("FC-14", "Other draws", Ruling, text)
        .example(
            shuffle
                .fold(
                    Example::new("The opening position comes round for the third time."),
                    Example::play,
                )
                .drawn("threefold repetition"),
        )
        .example(
            Example::new(format!("This is move {QUIET_PLIES} without a pawn move or a capture."))
                .from(format!("4k3/8/8/8/8/8/8/R3K3 w - - {} 80", QUIET_PLIES - 1))
                .play("Ra2")
                .drawn("fifty-move rule"),
        )
        .example(
            Example::new("The last bomber is shot down, and a knight alone cannot mate.")
                .from("4k3/8/8/8/8/8/8/4KN2 w - - 0 1 Ic3^1,bd4^2")
                .play("c3^1d4^2")
                .drawn("insufficient material"),
        )
}
