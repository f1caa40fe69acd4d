//! FE-41 to FE-46.

use strata_sdk::Seat;
use strata_sdk::rulebook::{Example, Origin, Rule};

use super::armies::deploying;
use super::{drawn, unlimited};
use crate::Options;

/// With three seats to a side.
const BLUE_KING: Seat = Seat::new(0);
const BLUE_PRINCE: Seat = Seat::new(2);
const BLUE_DUKE: Seat = Seat::new(4);
const BROWN_DUKE: Seat = Seat::new(5);

/// Each of Blue's three royals, alone in his army.
const ROYALS: &str = "k.... ..... ..... .K.PD";

fn six(example: Example) -> Example {
    example.pin("seats-per-side", 3)
}

fn battle(caption: &str, ground: &str, lines: &str) -> Example {
    six(unlimited(drawn(caption, &[("ground", ground)], lines)))
}

pub(super) fn rules(options: &Options) -> [Rule; 6] {
    [seats(options), deployment(), parts(), joint_acts(), no_men(), resigning()]
}

fn seats(options: &Options) -> Rule {
    let text = format!(
        "The older game came in six armies, and the option `seats-per-side` shares them among as many as \
         six players. Here it is {}. A side's players are a team, which wins, loses or draws as one. \
         Each has the armies below as his **command**, and moves no other men. Where another rule says \
         \"your\", it means your side's: team-mates never take each other, and arrows pass over them.\n\n\
         | seats per side | Blue's seats, and likewise Brown's |\n|--:|---|\n\
         | 1 | `blue` has all three armies |\n\
         | 2 | `blue-king` has the king's and the prince's, and `blue-duke` the duke's, so each has a castle |\n\
         | 3 | `blue-king`, `blue-prince` and `blue-duke` have one army each |\n\n\
         Each seat has a colour of its own, a light one for Blue's team and a dark one for Brown's. Your \
         own men are marked, and with three seats a `P` marks the men of a prince's army.",
        options.seats_per_side
    );
    Rule::new("FE-41", "Seats and commands", Origin::Ruling, text)
        .example(
            battle("With two seats, Blue-king moves the prince too.", ROYALS, "")
                .pin("seats-per-side", 2)
                .play("d1-d3")
                .shows("d3", 'P'),
        )
        .example(battle("With three, he does not.", ROYALS, "").play("d1-d3").refused())
}

fn deployment() -> Rule {
    Rule::new(
        "FE-42",
        "Deploying together",
        Origin::Ruling,
        "Team-mates deploy at the same time, anywhere in their half, and see all that the team has placed. \
         Each places and changes only his own command, also by `auto` and `clear`, and confirms it for \
         himself. The enemy learns only who has confirmed. A cell is his who takes it first, and a man may \
         stand in a team-mate's castle. You may not place, move or clear a castle if that would take a \
         team-mate's man off the board, or put his man or his green out of the enemy's reach (FE-5).\n\n\
         On a cramped map your team may leave `auto` no room for your command. It then warns you, and \
         sets up the whole side afresh; all of the team confirm anew.",
    )
    .example(
        six(deploying("Blue-duke places a knight, and Blue-king sees him.", &["blue king Kd2"]))
            .play_as(BLUE_DUKE, "duke knight c3")
            .seen_by(BLUE_KING)
            .shows("c3", 'N'),
    )
    .example(
        six(deploying("The keep cannot leave the forest while the prince stands in it.", &["blue king e2/d2 prince Pe2"]))
            .play("king castle b1 b2")
            .refused(),
    )
}

fn parts() -> Rule {
    Rule::new(
        "FE-43",
        "The parts of a turn",
        Origin::Ruling,
        "In a side's turn each command has one part: the king's first, then the prince's, and the duke's \
         last. In your part any number of your men act, and then you end it. It is the side that must make \
         an act (FE-6), so you may pass, unless nobody has acted and no later command can. A limit by \
         `acts-per-turn` holds for each part by itself, so nobody can use up a team-mate's acts. FE-9 \
         counts whole turns.",
    )
    .example(battle("Blue-king passes, and Blue-prince moves.", ROYALS, "").play("end").play_as(BLUE_PRINCE, "d1-d3").shows("d3", 'P'))
    .example(battle("After two have passed, Blue-duke may not.", ROYALS, "").play("end").play("end").play("end").refused())
}

fn joint_acts() -> Rule {
    Rule::new(
        "FE-44",
        "Acts of several men",
        Origin::Ruling,
        "All the men of one act must be of one command, so that nobody spends or gives up a team-mate's \
         man. Only an axeman of the duke's command castles, and a bridge is rebuilt by the men of one \
         command. A fallen bridge is in the possession of a side, so any of its commands may rebuild it.",
    )
    .example(
        battle("The duke's own axeman castles.", "k.D.. ..... X.K.i", "blue duke Xa1; turn blue-duke").play("a1-c3-e1").shows("e1", 'X'),
    )
    .example(battle("The king's axeman may not.", "k.D.. ..... X.K.i", "").play("a1-c3-e1").refused())
}

fn no_men() -> Rule {
    Rule::new(
        "FE-45",
        "Prisoners, and a seat with no men",
        Origin::Ruling,
        "Prisoners join the army of their captor (FE-19), and so his player's command. A command with no \
         men has no part of the turn. A player who has no men at all is out, but still shares his team's \
         result. One who has lost only his royal plays on.",
    )
    .example(
        battle("Blue-king takes the castle and its last man, and Brown-duke is out.", "k.... ..I.. K....", "brown duke c3/c2 Ne1")
            .play("c2-c3")
            .shows("e1", 'N')
            .out(BROWN_DUKE),
    )
    .example(
        battle("Blue's other two seats have no men, and win with Blue-king.", "k.... ..... N...K", "")
            .play("a1-a3")
            .places([1, 2, 1, 2, 1, 2]),
    )
}

fn resigning() -> Rule {
    Rule::new(
        "FE-46",
        "Resigning from a team",
        Origin::Ruling,
        "You may resign at any time, and then have no share in a win. Your command goes, as it stands, to \
         the first of your team-mates who is not out, in the order of FE-43. It stays a command of its own, \
         with its own part of the turn, so the side gains and loses nothing. In a deployment he finishes \
         and confirms it, unless you had confirmed. A side has lost once all its players have resigned or \
         are out.",
    )
    .example(
        battle("Blue-king resigns, and Blue-prince moves the king.", ROYALS, "")
            .resign(BLUE_KING)
            .play_as(BLUE_PRINCE, "b1-c2")
            .seen_by(BLUE_PRINCE)
            .shows("c2", 'K')
            .out(BLUE_KING),
    )
}
