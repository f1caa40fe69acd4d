//! FE-10 to FE-15.

use strata_sdk::rulebook::{Origin, Rule};

use super::{alone, drawn, flat, unlimited};

pub(super) fn rules() -> [Rule; 6] {
    [
        Rule::new(
            "FE-10",
            "The king and the riders",
            Origin::Base,
            "The king walks one or two cells along a row, a column or a diagonal. The prince, the duke and \
             the knights are riders, who go any distance along those lines.",
        )
        .example(flat("The knight's moves.", "k...... ....... ...N... ....... ......K").offers("d3", 18))
        .example(flat("Three cells are too far for the king.", "....k ..... K....").play("a1-d1").refused()),
        Rule::new(
            "FE-11",
            "Axemen and pikemen",
            Origin::Base,
            "An axeman walks up to twelve cells diagonally, or one orthogonally. A pikeman walks up to twelve \
             orthogonally, or one diagonally.",
        )
        .example(flat("The axeman's moves.", "k...... ....... ...X... ....... ......K").offers("d3", 12))
        .example(flat("The pikeman's.", "k...... ....... ...I... ....... ......K").offers("d3", 14))
        .example(flat("Thirteen cells are too far.", "K............k I.............").play("a1-n1").refused()),
        Rule::new(
            "FE-12",
            "The squire",
            Origin::Base,
            "A squire leaps: one cell orthogonally, and on from there one cell diagonally outward. He \
             passes over the first cell without a halt, even if it is occupied, a green, a bridge or \
             water. A mountain or a keep there stops him. So does forest or canyon, unless his leap also \
             has one of its ends in that terrain.",
        )
        .and(Origin::Ruling)
        .example(flat("He leaps the water and the pikeman, but not the mountain or the trees.", "k.... ..~.. .^SI. ..&.. ....K").offers("c3", 4))
        .example(flat("He may not pass over forest from open ground to open ground.", "k.... ..... ..&.. K.S..").play("c1-d3").refused()),
        Rule::new(
            "FE-13",
            "The archer",
            Origin::Base,
            "An archer either walks up to three cells along a row, a column or a diagonal, taking nobody, or \
             stays where he is and shoots. His arrow takes the first enemy within three cells on such a line. \
             It flies over his own side's men and over greens, but not over a mountain or a keep, and it \
             cannot hit a man in a keep.",
        )
        .example(flat("He shoots over his own pikeman.", "k.n.. ..... ..I.. K.A..").play("c1*c4").shows("c4", None).shows("c1", 'A'))
        .example(flat("The axeman is in the way of a shot at the knight.", "k.n.. ..x.. ..... K.A..").play("c1*c4").refused()),
        Rule::new(
            "FE-14",
            "The prince",
            Origin::Designer,
            "Only a rider can take a prince. An arrow does him no harm, but it stops at him as at any other \
             enemy, so he shields the men behind him.",
        )
        .and(Origin::Ruling)
        .example(flat("The knight takes him.", "k.p.. ..... K.N..").play("c1-c3").logs("takes the prince"))
        .example(flat("The pikeman cannot.", "k.p.. ..... K.I..").play("c1-c3").refused()),
        Rule::new(
            "FE-15",
            "Castling",
            Origin::Designer,
            "Any of your axemen may move onto your duke and bounce off him with a second axeman's move, \
             to any cell but the one that he started from. (In truth the duke dismounts and goes on as an \
             axeman, and the axeman takes the horse.) Ranges and halts apply to the two moves separately, \
             and only the second can take. A keep can be no part of it. It uses up the turn of the duke \
             as well as of the axeman, who stays a member of his own army.",
        )
        .and(Origin::Ruling)
        .example(alone(flat("The axeman turns a corner at the duke, and takes.", "k.D.. ..... X.K.i")).play("a1-c3-e1").shows("e1", 'X').shows("c3", 'D'))
        .example(alone(unlimited(drawn("The duke is spent.", &[("ground", "k.D.. ..... X.K.i")], "blue duke Dc3*"))).play("a1-c3-e1").refused()),
    ]
}
