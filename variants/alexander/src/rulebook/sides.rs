//! Three sides or more: AL-44 to AL-48.

use strata_sdk::Seat;
use strata_sdk::rulebook::Origin::Ruling;
use strata_sdk::rulebook::{Example, Rule};

use super::{BLUE, RED, among, on};

const YELLOW: Seat = Seat::new(2);
const THREE_STARTS: &str = "map\n~~~~~~~\n~R.B.Y~\n~~~~~~~\n";

pub(super) fn rules() -> Vec<Rule> {
    [play(), ending()].concat()
}

/// As [`super::at`], with a third side that has the city at a1.
fn of_three(lines: &str, actions: &str, caption: &str) -> Example {
    let lines = format!("yellow knows all; {lines}");
    on("R..R~~.B ....~~.. ....~~.. ....~... Y%^.~..O", &lines, actions, caption).pin("sides", 3)
}

fn play() -> Vec<Rule> {
    vec![
        Rule::new("AL-44", "The sides", Ruling,
            "The option `sides` seats up to six: Red, Blue, Yellow, White, Black and Teal. They take their turns in that \
             order, and a day is over when each has had one. There are no alliances. Wherever a rule speaks of the \
             enemy, it means every other side, and what lasts through the enemy's turn lasts through all of theirs.\n\n\
             Each side has the colour of its name. With three or more, the terminal shows your letters as capitals and \
             all others as small ones. A line under the board says which side is where, and `board SQUARE` names the \
             owner of all that is on a square.")
            .example(of_three("", "end; end; a1 build army", "Yellow moves after Blue.").seen_by(YELLOW).logs("builds: army"))
            .example(of_three("yellow army b3; red infantry c3", "", "Yellow's view: its own army is the capital.").seen_by(YELLOW).shows("b3", 'A').shows("c3", 'i')),
        Rule::new("AL-45", "Starts", Ruling,
            "A generated world has the same size and number of cities for any number of sides, so choose a larger `map` \
             for more room. It needs a city for each side at least. The home islands match in area and in cities. Three \
             or more lie at equal angles on an oval around the middle of the world, and the sides draw lots for them.\n\n\
             A drawn map (AL-41) is refused unless every side that plays has a city on it. The cities of sides that do \
             not play are neutral, so one map can serve for several numbers of sides.")
            .example(among(3, Example::new("On a map with three starts, Yellow has the third.")).pin("map", THREE_STARTS).pin("pieces", "standard")
                .play("end").play("end").play("f2 build army").seen_by(YELLOW).logs("builds: army")),
        Rule::new("AL-46", "What you learn of the others", Ruling,
            "Whatever you see, you see whose it is: a piece, its mark, a city, a structure, a mine, or what a spy finds. \
             You are never told what another side sees.\n\n\
             Of a fight between two others you learn only what is in your sight. If you see the piece that is lost, you \
             are told that it is, but not how, nor what was aboard. A city that changes hands out of your sight keeps its old \
             owner on your chart. A ranger or a submarine that gives itself away (AL-16, AL-17) shows to all who have \
             its square in sight.")
            .example(of_three("red infantry b3; blue spy c3; yellow infantry d2", "1 attack c3", "Yellow sees the spy, but not its attacker.")
                .seen_by(YELLOW).logs("A blue spy is lost at c3").shows("b3", None))
            .example(of_three("red ranger b3; blue spy c3; yellow infantry a2", "1 attack c3", "From here Yellow sees the ranger, but not what it attacks.")
                .seen_by(YELLOW).logs("Red ranger at b3")),
    ]
}

fn ending() -> Vec<Rule> {
    vec![
        Rule::new("AL-47", "Going out", Ruling,
            "With three sides or more, one that is beaten (AL-7) is out at once, and the rest play on. A side may also \
             resign at any time, in its own turn or in another's. If it goes out in its own, the next side's begins, and \
             its standing orders are not carried out.\n\n\
             Everyone is told who is out, but not where or how. The side's pieces, structures and mines are removed, and its cities \
             turn neutral. Roads, bridges and canals stay. Every chart is changed to match, as far as it showed them.")
            .example(of_three("red bomber h5 aloft; red bomb h5 in=1; blue destroyer f5", "1 bomb; 1 move g5", "Blue loses its last city, and its destroyer goes too.")
                .out(BLUE).goes_on().shows("f5", None))
            .example(of_three("blue army c5", "", "Red resigns in its own turn. Blue moves next, and takes a neutral city.")
                .resign(RED).play("1 capture d5").out(RED).seen_by(BLUE).logs("captures the city at d5")),
        Rule::new("AL-48", "Places", Ruling,
            "The last side left wins. At the day limit, the sides that are left are ranked by their cities. Equal numbers \
             share a place, and a shared first place is a draw. Behind them come the sides that are out, and of those, the \
             one that lasted longer is ahead.")
            .example(of_three("day 500 yellow", "end", "Red has two cities, and the others one each.").places([1, 2, 2]))
            .example(of_three("red bomber h5 aloft; red bomb h5 in=1; red bomber a1 aloft; red bomb a1 in=3", "1 bomb; 3 bomb", "Blue goes out first, and then Yellow.")
                .won(RED, "conquest"))
            .example(of_three("day 500 yellow", "", "Blue resigns on the last day, and so is behind Yellow.").resign(BLUE).play("end").places([1, 3, 2])),
    ]
}
