//! FC-5 to FC-9.

use strata_sdk::rulebook::Origin::{Designer, Ruling};
use strata_sdk::rulebook::{Example, Rule, counted, spelled};

use crate::options::Options;

/// Kings, and a pawn so that the game is not drawn for want of material.
const QUIET: &str = "4k3/7p/8/8/8/8/8/4K3 w - - 0 1";
/// A black queen on d5.
const QUEEN: &str = "7k/7p/8/3q4/8/8/4P3/4K3 w - - 0 1";

pub(super) fn rules(options: Options) -> [Rule; 5] {
    [bomber(options), stoop(options), shields(options), interceptor(options), dogfight()]
}

fn up_to(cells: u8) -> String {
    format!("{}{}", if cells > 1 { "up to " } else { "" }, counted(cells, "cell"))
}

fn bomber(options: Options) -> Rule {
    let Options { levels, cruise, climb, .. } = options;
    let text = format!(
        "A bomber flies {} in any of the eight directions on its level, or {} straight up, or one \
         level down, either straight or slanting to one of the eight columns around. It has no weapon \
         against aircraft, so the cell where it stops must be free.",
        up_to(cruise),
        up_to(climb.min(levels - 1))
    );
    let moves = 8 * cruise + 9 + climb.min(levels - 2);
    Rule::new("FC-5", "The bomber", Designer, text)
        .example(
            Example::new(format!("The bomber on `d4^2` has {moves} moves."))
                .from(format!("{QUIET} Bd4^2"))
                .offers("d4^2", moves.into()),
        )
        .example(
            Example::new("It cannot take the interceptor beside it.")
                .from(format!("{QUIET} Bd4^2,ie5^2"))
                .play("d4^2e5^2")
                .refused(),
        )
}

fn stoop(Options { levels: top, .. }: Options) -> Rule {
    let text = format!(
        "The stoop is how a bomber attacks. It starts on the top level, {top}, in the column of an \
         enemy ground piece. That piece is taken, and the bomber ends the move on level 1 of the same \
         column, so each stoop costs a new climb."
    );
    let lower = top - 1;
    Rule::new("FC-6", "The stoop", Designer, text)
        .example(
            Example::new("The bomber takes the queen, and ends on level 1.")
                .from(format!("{QUEEN} Bd5^{top}"))
                .play(format!("d5^{top}xd5"))
                .shows("d5", None)
                .shows("d5^1", 'B'),
        )
        .example(
            Example::new("From lower down there is no stoop.")
                .from(format!("{QUEEN} Bd5^{lower}"))
                .play(format!("d5^{lower}xd5"))
                .refused(),
        )
}

fn shields(Options { levels: top, .. }: Options) -> Rule {
    let text = "A stoop needs a clear drop: one aircraft anywhere between the bomber and the ground stops it, \
        whoever owns that aircraft. It also needs an enemy to hit, so a bomber cannot use it just to \
        lose height.";
    let stoop = format!("d5^{top}xd5");
    Rule::new("FC-7", "Shielding a column", Designer, text)
        .and(Ruling)
        .example(
            Example::new("Black's bomber shields the queen.")
                .from(format!("{QUEEN} Bd5^{top},bd5^1"))
                .play(&stoop)
                .refused(),
        )
        .example(
            Example::new("White's own interceptor is in the way, until it leaves.")
                .from(format!("{QUEEN} Bd5^{top},Id5^1"))
                .play("d5^1c4^1")
                .play("h6")
                .play(stoop)
                .shows("d5", None),
        )
}

fn interceptor(options: Options) -> Rule {
    let Options { levels: top, cruise, climb, dive, .. } = options;
    let longer = [
        (dive.min(top - 1), "down, straight or along one of the eight slants"),
        (cruise, "in any of the eight directions on its level"),
        (climb.min(top - 1), "straight up"),
    ];
    let longer = longer.iter().filter(|(cells, _)| *cells > 1);
    let longer: Vec<String> =
        longer.map(|(cells, way)| format!("up to {} cells {way}", spelled(*cells))).collect();
    let mut text =
        "An interceptor flies one cell in any direction, slants included: in the middle of the \
        sky it has 26 to choose from."
            .to_owned();
    if !longer.is_empty() {
        text = format!(
            "{text} It may also fly {}, if the cells on the way are empty.",
            longer.join(", or ")
        );
    }

    let from_below = 8 * cruise + 8 + climb.min(top - 1);
    // Four cells from d4, only four of the nine lines are still over the board.
    let from_above = 8 * cruise + [9, 18, 27, 31][usize::from(dive.clamp(1, 4).min(top - 1) - 1)];
    Rule::new("FC-8", "The interceptor", Designer, text)
        .example(
            Example::new(format!("On the lowest level it has {from_below} moves."))
                .from(format!("{QUIET} Id4^1"))
                .offers("d4^1", from_below.into()),
        )
        .example(
            Example::new(format!("On the top level it has {from_above}."))
                .from(format!("{QUIET} Id4^{top}"))
                .offers(&format!("d4^{top}"), from_above.into()),
        )
        .example(
            Example::new("A dive does not jump.")
                .pin("levels", top.max(3))
                .pin("dive", dive.max(2))
                .from(format!("{QUIET} Id4^3,be5^2"))
                .play("d4^3f6^1")
                .refused(),
        )
}

fn dogfight() -> Rule {
    let text = "When an interceptor flies onto an enemy bomber or interceptor, that aircraft is shot down \
        and leaves the game. Ground pieces are out of an interceptor's reach.";
    Rule::new("FC-9", "Shooting down", Designer, text)
        .example(
            Example::new("The interceptor climbs and takes the bomber.")
                .from(format!("{QUIET} Id4^1,be5^2"))
                .play("d4^1e5^2")
                .reaches("4k3/7p/8/8/8/8/8/4K3 b - - 0 1 Ie5^2"),
        )
        .example(
            Example::new("The queen beneath it has nothing to fear.")
                .from(format!("{QUEEN} Id5^1"))
                .play("d5^1xd5")
                .refused(),
        )
}
