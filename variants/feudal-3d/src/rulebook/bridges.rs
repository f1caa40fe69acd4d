//! FE-33 to FE-38.

use strata_sdk::rulebook::{Example, Origin, Rule};

use super::{alone, drawn, flat, unlimited};

/// A river down column `d`, with a bridge on d2. `ground` has the men, and `lines` what is on the bridge.
fn river(caption: &str, ground: &str, lines: &str) -> Example {
    drawn(caption, &[("ground", ground)], lines)
}

pub(super) fn rules() -> [Rule; 6] {
    const DEFENDED: &str = "brown king Id2";
    [
        Rule::new(
            "FE-33",
            "Bridges",
            Origin::Designer,
            "A bridge is one cell over water or a canyon, level with its two banks. A bank is the open cells \
             that touch one end of it: one, two or three. Men cross from bank to bank without a halt, straight \
             or diagonally, and nobody but a squire gets on or off it any other way. A man who stops on a \
             bridge defends it, and only a squire can pass over him.",
        )
        .and(Origin::Ruling)
        .example(flat("The axeman crosses diagonally.", "...~..k ...=... K.X~...").play("c1-e3").shows("e3", 'X'))
        .example(river("The knight cannot pass the defender.", "...~..k N..=... K..~...", DEFENDED).play("a2-f2").refused()),
        Rule::new(
            "FE-34",
            "Felling a bridge",
            Origin::Designer,
            "If a move takes the defender, the bridge falls, and the attacker ends up across it, where he \
             takes nobody else. He lands straight ahead, one cell beyond the bridge. If that is not a \
             free cell of the bank, or if he is a squire, he chooses one that is. If there is none, he is \
             back where he started.",
        )
        .and(Origin::Ruling)
        .example(river("The knight takes, and lands on e2.", "...~..k N..=... K..~...", DEFENDED).play("a2-d2").shows("e2", 'N').logs("fells the bridge"))
        .example(river("With e2 taken, he has to choose e1 or e3.", "...~..k N..=x.. K..~...", DEFENDED).play("a2-d2").refused()),
        Rule::new("FE-35", "Shooting the defender", Origin::Designer, "If an archer shoots the defender, the bridge stands.").example(
            unlimited(river("The archer clears the bridge, and the knight rides over.", "..A~..k N..=... K..~...", DEFENDED))
                .play("c3*d2")
                .play("a2-g2")
                .shows("g2", 'N'),
        ),
        Rule::new(
            "FE-36",
            "A fallen bridge",
            Origin::Ruling,
            "Where a bridge over water has fallen, there is water. Where one over a canyon has, there is a gap \
             that not even a squire passes. Until it is rebuilt, the bridge is in the possession of the side \
             whose man died on it.",
        )
        .example(river("The squire swims where the bridge was.", "...~..k ..S=... K..~...", "down brown d2").play("c2-e3").shows("e3", 'S'))
        .example(river("The knight has no way over.", "...~..k N..=... K..~...", "down brown d2").play("a2-f2").refused()),
        Rule::new(
            "FE-37",
            "Rebuilding your own bridge",
            Origin::Designer,
            "If a fallen bridge is in your possession, you can rebuild it in one act. Give up any unspent \
             man who is not a royal, wherever he is. The bridge is then back, and a second unspent man \
             must move onto it. His move must be legal once the first is gone, and castling does not \
             count.",
        )
        .and(Origin::Ruling)
        .example(
            river("The squire is given up, and the pikeman takes his stand on the bridge.", "S..~..k I..=... K..~...", "down blue d2")
                .play("rebuild d2 a2 a3")
                .shows("d2", 'I')
                .shows("a3", None),
        )
        .example(alone(river("The duke cannot be given up.", "D..~..k I..=... K..~...", "down blue d2")).play("rebuild d2 a2 a3").refused()),
        Rule::new(
            "FE-38",
            "Rebuilding the enemy's bridge",
            Origin::Designer,
            "If it is in the enemy's possession, you need three unspent men, one behind the other, on a \
             line that crosses the bridge, with the first on its bank. Each must have the range, and the \
             ground before him, to reach the first cell beyond the bridge in one move if the way were \
             clear. The first man, who cannot be a royal, is given up. The bridge is then back, and \
             yours. The second lands on that cell beyond, taking an enemy there as a move of his would. \
             The third is still unspent.",
        )
        .and(Origin::Ruling)
        .example(
            river("The first pikeman is given up, and the knight crosses and takes.", "...~..k INI=x.. K..~...", "down brown d2")
                .play("rebuild d2 c2")
                .shows("e2", 'N')
                .shows("c2", None),
        )
        .example(river("An axeman could not go so far along a row.", "...~..k XNI=x.. K..~...", "down brown d2").play("rebuild d2 c2").refused()),
    ]
}
