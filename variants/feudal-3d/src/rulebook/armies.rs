//! FE-1 to FE-9.

use strata_sdk::rulebook::{Example, Origin, Rule};
use strata_sdk::{Seat, TwoSides, names};

use super::{alone, drawn, flat, unlimited};
use crate::men::{Army, Kind};
use crate::side::Side;
use crate::{Options, Roster};

/// Room for armies of four men, with a ledge on a1 and a copse around f1.
const GROUND: &str = "........ ........ ........ ...__... ...__... .......: ....&&&. ....&.&.";
const LEVELS: &str = "........ ........ ........ ........ ........ ........ ........ 2.......";
const CASTLES: &str = "blue king c1/c2 duke h4/g4";
const ALL_BUT_TWO: &str =
    "blue king Kc1 Ib2 Id2 Xb3 prince Nc3 Nd3 Ne3 If3 duke Dh4 Ig3 Ia4 Ib4 Xc4";

pub(super) fn deploying(caption: &str, lines: &[&str]) -> Example {
    deploying_with(Roster::Free, caption, lines)
}

fn deploying_with(blues: Roster, caption: &str, lines: &[&str]) -> Example {
    let lines = format!("deploying; {}", lines.join("; "));
    alone(drawn(caption, &[("ground", GROUND), ("levels", LEVELS)], &lines))
        .pin("men-per-army", 4)
        .pin("blue-roster", blues.to_string())
        .pin("brown-roster", "free")
}

fn quotas() -> String {
    let heads: Vec<String> = Kind::RANKS.map(Kind::plural).into();
    let row = |army: Army| {
        let quotas = Kind::RANKS.map(|kind| army.quota(kind).to_string());
        format!("| {} army | {} |", names::capitalized(&army.to_string()), quotas.join(" | "))
    };
    format!(
        "| at most | {} |\n|---|--:|--:|--:|--:|--:|\n{}",
        heads.join(" | "),
        Army::ALL.map(row).join("\n")
    )
}

fn rosters(options: &Options) -> Rule {
    let row = |roster: Roster, army: Army| {
        let men = Kind::RANKS
            .map(|kind| roster.quota(army, kind, options.men_per_army.into()).to_string());
        format!("| `{roster}`, {army} army | {} |", men.join(" | "))
    };
    let rows = Roster::NAMED.map(|roster| Army::ALL.map(|army| row(roster, army)).join("\n"));
    let [blue, brown] = Side::BOTH.map(|side| match options.roster(side) {
        Roster::Free => format!("{side} chooses freely"),
        roster => format!("{side} has `{roster}`"),
    });
    let text = format!(
        "The options `blue-roster` and `brown-roster` can each hold a side to a named roster. Its armies \
         then have exactly the men below, which the enemy knows; where they stand is still the side's own \
         choice, and its secret. Every roster keeps to the quotas and has the same number of men. Here \
         {blue} and {brown}.\n\n| roster | {} |\n|---|--:|--:|--:|--:|--:|\n{}",
        Kind::RANKS.map(Kind::plural).join(" | "),
        rows.join("\n")
    );
    Rule::new("FE-40", "Named rosters", Origin::Ruling, text)
        .example(
            deploying_with(
                Roster::Riders,
                "With `riders`, the duke's army takes a fourth knight.",
                &["blue duke Nb3 Nc3 Nd3"],
            )
            .play("duke knight e3")
            .shows("e3", 'N'),
        )
        .example(
            deploying_with(Roster::Foot, "With `foot`, it has none.", &[])
                .play("duke knight e3")
                .refused(),
        )
}

pub(super) fn deployment(options: &Options) -> [Rule; 6] {
    let armies = format!(
        "A side has three armies: the king's, the prince's and the duke's. Each is its royal and exactly {} \
         men of your choice, within these quotas. The king and the duke have a castle each. The armies may \
         mingle, but each man stays a member of his own.\n\n{}",
        options.men_per_army,
        quotas()
    );
    [
        Rule::new("FE-1", "Three armies", Origin::Designer, armies)
            .example(deploying("The prince's army takes a third knight.", &["blue prince Nb3 Nc3"]).play("prince knight d3").shows("d3", 'N'))
            .example(deploying("The king's army may not.", &["blue king Nb3 Nc3"]).play("king knight d3").refused()),
        Rule::new(
            "FE-2",
            "Secret deployment",
            Origin::Designer,
            "Both sides deploy at the same time, each in its own half, and neither sees the other's men \
             or castles. You can change anything until you confirm. That is final, and it is all that the \
             enemy is told. Once both have confirmed, nothing is hidden any more. (Against the computer, \
             undo and the game's record are not bound by this.)",
        )
        .and(Origin::Base)
        .example(
            deploying("The quickest start: have the table set Blue up, and confirm.", &[])
                .play("auto")
                .play("confirm")
                .logs("Confirms the set-up"),
        )
        .example(
            deploying("Brown places his king, and Blue sees nothing of it.", &["blue king Kd2"])
                .play_as(Seat::SECOND, "king d7")
                .seen_by(Seat::FIRST)
                .shows("d7", None),
        )
        .example(deploying("Row 5 is Brown's.", &[]).play("king pikeman b5").refused()),
        Rule::new(
            "FE-3",
            "Where men deploy",
            Origin::Ruling,
            "A man deploys on a cell where he could end a move, but not on a bridge or in the battle plain. \
             A keep takes no archer or squire, and a green takes no archer.",
        )
        .example(deploying("A pikeman may start in a forest.", &[]).play("king pikeman e2").shows("e2", 'I'))
        .example(deploying("Nobody starts in the battle plain.", &[]).play("king pikeman d4").refused()),
        Rule::new(
            "FE-4",
            "Where castles stand",
            Origin::Base,
            "A castle is two cells that share a side and a height: its keep and its green. Both are dry land \
             in your own half, and neither is a path, the bank of a bridge, a mountain, the battle plain or \
             part of another castle. Any forest, rough or canyon under them no longer counts.",
        )
        .and(Origin::Designer)
        .and(Origin::Ruling)
        .example(deploying("The keep clears a cell of forest, so a knight can stand in it.", &["blue king e2/d2"]).play("king knight e2").shows("e2", 'N'))
        .example(deploying("Two castles cannot share a green.", &["blue duke h4/g4"]).play("king castle f4 g4").refused()),
        Rule::new(
            "FE-5",
            "Within the enemy's reach",
            Origin::Ruling,
            "You cannot confirm unless enemy riders could get to both your greens and to your prince, and \
             an enemy pikeman to each of your men other than a squire. His way to an archer may not lead \
             over one of your greens. They set out from the centre line, wherever the main part of their \
             half touches it, and have all the moves they need. Your castles count, no men do, and every \
             bridge is down. The rule is there because some places cannot be stormed: a keep whose green \
             is under an untouchable archer's bow, for one.",
        )
        .example(deploying("A squire may start on the ledge.", &[CASTLES, ALL_BUT_TWO, "blue king Sa1 prince Pd1"]).play("confirm").logs("Confirms"))
        .example(deploying("No rider could get through the trees to this prince.", &[CASTLES, ALL_BUT_TWO, "blue king Sa1 prince Pf1"]).play("confirm").refused()),
        rosters(options),
    ]
}

pub(super) fn turns(options: &Options) -> [Rule; 4] {
    let limit = options.acts_per_turn.map(|most| {
        let what =
            if options.seats_per_side > 1 { "each part of the turn (FE-43)" } else { "the turn" };
        format!(" By a house rule, {what} here ends by itself after act number {most}.")
    });
    let turn = format!(
        "In your turn any number of your men act, in any order, and then you end it. Each acts once at most, \
         and is then spent. At least one must act, if any can. An act takes effect at once, so one man can \
         make way for the next. When a man has to halt, only his own move is over.{}",
        limit.unwrap_or_default()
    );
    [
        Rule::new("FE-6", "The turn", Origin::Base, turn)
            .example(unlimited(flat("The axeman steps aside, and the pikeman goes through.", "k.i.. ..... ..X.. K.I..")).play("c2-d2").play("c1-c4").shows("c4", 'I'))
            .example(alone(unlimited(flat("The turn lasts until Blue ends it, though his king has not acted.", "k.... ..... ..... K.N.."))).play("c1-c3").play("end").logs("Ends the turn"))
            .example(unlimited(flat("The knight has had his move.", "k.... ..... ..... K.N..")).play("c1-c3").play("c3-a3").refused()),
        Rule::new(
            "FE-7",
            "Moving and taking",
            Origin::Base,
            "A move is a straight line over empty cells. If it ends on an enemy, he is taken off the board. \
             Nobody has to take, and there is no check. Heights add nothing to a distance, and a diagonal \
             step depends only on the cell that it leaves and the one that it enters.",
        )
        .example(flat("The knight rides between two mountains, and takes.", "k..i. .^... ..^.. N...K").play("a1-d4").logs("takes a pikeman"))
        .example(flat("He cannot ride over a man.", "k..i. ..... .I... N...K").play("a1-d4").refused()),
        Rule::new(
            "FE-8",
            "Losing",
            Origin::Designer,
            "You lose at once when an enemy enters the keep of your king's castle, or when you have lost \
             both your king and your prince. One of the two is enough to go on with.",
        )
        .example(drawn("The pikeman enters from the green.", &[("ground", "k.... ..I.. ..... K....")], "brown king c4/c3").play("c3-c4").won(Seat::FIRST, "the king's castle taken"))
        .example(flat("The king falls, but the prince lives.", "k...p ..... ..... N...K").play("a1-a4").goes_on())
        .example(unlimited(flat("Both fall.", "k...p ..... ..... N.K.N")).play("a1-a4").play("e1-e4").won(Seat::FIRST, "king and prince taken")),
        Rule::new(
            "FE-9",
            "The draw",
            Origin::Ruling,
            "The game is drawn when each side has had fifty turns in a row in which no man was taken, no \
             castle fell and no bridge was rebuilt.",
        )
        .example(unlimited(drawn("The hundredth quiet turn ends.", &[("ground", "k..i ...N K...")], "quiet 100")).play("d2-c2").play("end").drawn("fifty quiet turns each"))
        .example(unlimited(drawn("A capture in it starts the count again.", &[("ground", "k..i ...N K...")], "quiet 100")).play("d2-d3").play("end").goes_on()),
    ]
}
