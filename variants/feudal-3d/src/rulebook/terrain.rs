//! FE-21 to FE-32.

use strata_sdk::rulebook::{Origin, Rule};

use super::{drawn, flat, hilly};

pub(super) fn rules() -> impl Iterator<Item = Rule> {
    ground().into_iter().chain(forests()).chain(paths()).chain(gaps())
}

fn ground() -> [Rule; 4] {
    [
        Rule::new("FE-21", "Mountains and rough ground", Origin::Base, "A mountain is closed to everyone. Rough ground is closed to riders alone.")
            .example(flat("The pikeman crosses the rough.", "k...^ I.::. K....").play("a2-e2").shows("e2", 'I'))
            .example(flat("The knight cannot.", "k...^ N.::. K....").play("a2-e2").refused()),
        Rule::new(
            "FE-22",
            "Levels",
            Origin::Designer,
            "A man who steps up or down one level halts on the first cell of the new level, where he may take. \
             He need not halt when he comes down onto the main level, or when he follows a path.\n\n\
             The land is built of thin layers called sheets. A level is three of them, and only the steps of a path lie between levels. Off the path, one to \
             three sheets count as one level, and four to six as two.",
        )
        .and(Origin::Ruling)
        .example(hilly("Down to the main level, the knight rides on.", "k..... N..... K.....", "11.... 11.... 11....").play("a2-f2").shows("f2", 'N'))
        .example(hilly("Going up, he has to halt on c2.", "k..... N..... K.....", "..1111 ..1111 ..1111").play("a2-f2").refused()),
        Rule::new(
            "FE-23",
            "Cliffs",
            Origin::Designer,
            "A step of two levels or more is a cliff, and nobody goes up or down it but a squire. He manages \
             two levels: that is the most for each of his two steps, and for the leap as a whole.",
        )
        .and(Origin::Ruling)
        .example(hilly("The squire scales two levels.", "k.... .S... K....", "...22 ...22 ...22").play("b2-d3").shows("d3", 'S'))
        .example(hilly("The pikeman cannot.", "k.... ..I.. K....", "...22 ...22 ...22").play("c2-d2").refused()),
        Rule::new(
            "FE-24",
            "The battle plain",
            Origin::Designer,
            "The battle plain is a shallow basin, which counts as main level. A man on foot who crosses its \
             rim, in or out, halts on the first cell beyond. A rider may go three cells beyond, even if he \
             crosses the rim again in them. Following a path over the rim halts nobody.",
        )
        .and(Origin::Ruling)
        .example(flat("The knight gets three cells in.", "k._____ N._____ K._____").play("a2-e2").shows("e2", 'N'))
        .example(flat("The pikeman has to halt on c2.", "k._____ I._____ K._____").play("a2-d2").refused()),
    ]
}

fn forests() -> [Rule; 3] {
    const WOOD: &str = "k.&&&. N.&&&. K.&&&.";
    [
        Rule::new(
            "FE-25",
            "Riders and forest",
            Origin::Designer,
            "A rider never enters forest. Where a path runs through one, its cells are open ground in every respect.",
        )
        .and(Origin::Ruling)
        .example(drawn("The knight rides through by the path.", &[("ground", WOOD)], "path b2 f2").play("a2-f2").shows("f2", 'N'))
        .example(flat("Without it, he stays out.", WOOD).play("a2-c2").refused()),
        Rule::new(
            "FE-26",
            "Walking in forest",
            Origin::Designer,
            "A man who walks into forest must end that move before he comes out of the trees. If he starts in \
             forest, he may walk out of it.",
        )
        .and(Origin::Ruling)
        .example(flat("The pikeman goes as far as the trees do.", "k.&&&. I.&&&. K.&&&.").play("a2-e2").shows("e2", 'I'))
        .example(flat("He cannot go right through.", "k.&&&. I.&&&. K.&&&.").play("a2-f2").refused()),
        Rule::new(
            "FE-27",
            "Shooting and forest",
            Origin::Designer,
            "An archer can shoot out of forest, but not into or through it. So his target stands in the open, \
             and any trees on the line reach without a break from the archer's own cell.",
        )
        .and(Origin::Ruling)
        .example(drawn("He shoots out, over the trees before him.", &[("ground", "k&&.. .&&.i K&&..")], "blue king Ab2").play("b2*e2").shows("e2", None))
        .example(flat("He cannot shoot through.", "k.&.. .A&.i K.&..").play("b2*e2").refused()),
    ]
}

fn paths() -> [Rule; 2] {
    const SLOPE: [(&str, &str); 2] =
        [("ground", "k..... ...... N..... K....."), ("levels", "....11 ....11 ..//11 ....11")];
    const BENDS: &str = "golden a1 d1 d3 f3";
    [
        Rule::new(
            "FE-28",
            "Paths",
            Origin::Designer,
            "A path is a chain of cells, with stairs where it climbs. A step from one of its cells to the next \
             never halts a man for its height. He still moves in a straight line, so each bend costs a turn.",
        )
        .and(Origin::Ruling)
        .example(drawn("The knight takes the stairs in one move.", &SLOPE, "path a2 f2 f4").play("a2-f2").shows("f2", 'N'))
        .example(drawn("He cannot take the bend as well.", &SLOPE, "path a2 f2 f4").play("a2-f4").refused()),
        Rule::new(
            "FE-29",
            "Golden paths",
            Origin::Designer,
            "A king who stands on a golden path may follow it, bends and all, to any empty cell of it. He \
             cannot pass a man or a fallen bridge, and he takes only by his ordinary move. To everyone else it \
             is a path like any other.",
        )
        .and(Origin::Ruling)
        .example(drawn("The king goes from end to end.", &[("ground", "k..... ...... K.....")], BENDS).play("a1-f3").shows("f3", 'K'))
        .example(drawn("He cannot take that way.", &[("ground", "k....i ...... K.....")], BENDS).play("a1-f3").refused()),
    ]
}

fn gaps() -> [Rule; 3] {
    [
        Rule::new(
            "FE-30",
            "Lakes and rivers",
            Origin::Designer,
            "Nobody stops in water, and only a squire crosses it: it may be the cell that he passes over, \
             whatever its height. Arrows fly over water and over canyons.",
        )
        .and(Origin::Ruling)
        .example(flat("The squire swims the narrows.", "k.~.. .S~.. K.~..").play("b2-d3").shows("d3", 'S'))
        .example(flat("The knight cannot.", "k.~.. .N~.. K.~..").play("b2-d2").refused()),
        Rule::new(
            "FE-31",
            "Canyons",
            Origin::Designer,
            "Away from a bridge, the only way across a canyon is down into it and up again, with the halts and \
             the cliffs that FE-22 and FE-23 make of that.",
        )
        .example(hilly("One level deep, it takes the pikeman two turns.", "k.v.. I.v.. K.v..", "..a.. ..a.. ..a..").play("a2-c2").shows("c2", 'I'))
        .example(hilly("Two levels deep, it stops him.", "k.v.. I.v.. K.v..", "..b.. ..b.. ..b..").play("a2-d2").refused()),
        Rule::new(
            "FE-32",
            "Shooting up and down",
            Origin::Designer,
            "An archer's target is one level above him at most, or three below. If the two are at different \
             heights, every cell between them must be lower than the upper man, who is thus on an edge. If \
             they are at the same height, no cell between may be higher. Water counts as just below its banks. \
             An enemy who stands lower than both, even a prince, does not stop the arrow.",
        )
        .and(Origin::Ruling)
        .example(hilly("From the edge, he shoots three levels down.", "k.... .A..i K....", "33... 33... 33...").play("b2*e2").shows("e2", None))
        .example(hilly("A step back from it, he cannot.", "k.... A..i. K....", "33... 33... 33...").play("a2*d2").refused()),
    ]
}
