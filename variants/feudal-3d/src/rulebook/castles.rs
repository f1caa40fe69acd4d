//! FE-16 to FE-20.

use strata_sdk::rulebook::{Example, Origin, Rule};

use super::{alone, drawn, unlimited};

fn siege(caption: &str, ground: &str, lines: &str) -> Example {
    drawn(caption, &[("ground", ground)], lines)
}

pub(super) fn rules() -> [Rule; 5] {
    [
        Rule::new(
            "FE-16",
            "Greens and keeps",
            Origin::Base,
            "Whoever comes to a green halts on it. From there, in a later turn, he may step into the keep \
             and take any enemy inside; if that is the prince, he has to be a rider. There is no other \
             way in, and the way out is the same step back. A keep is closed to archers and squires, and \
             so is a green to the archers of its own side.",
        )
        .example(siege("The knight gets no farther than the green.", "k.... ....N K....", "brown king c3/c2").offers("e2", 6))
        .example(siege("There is no way in at the side.", "k...N ..... K....", "brown king c3/c2").play("e3-c3").refused()),
        Rule::new("FE-17", "The duke's death", Origin::Designer, "If a duke is taken, his castle stands and his army fights on.")
            .example(siege("The pikeman is still Brown's.", "k.... ..... K.N.d", "brown duke d3/c3 Ie3").play("c1-e1").shows("e3", 'i').goes_on()),
        Rule::new(
            "FE-18",
            "The fall of a duke's castle",
            Origin::Designer,
            "When an enemy enters the keep of your duke's castle, your duke is removed, wherever he is. Each \
             man of his army becomes the enemy's, where he stands. These prisoners first act in their new \
             side's next turn.",
        )
        .example(
            siege("The duke goes, and two men change sides.", "k...d ..I.. K....", "brown duke c3/c2 Ne1 Xd1")
                .play("c2-c3")
                .shows("e3", None)
                .shows("e1", 'N')
                .logs("two prisoners"),
        ),
        Rule::new(
            "FE-19",
            "Prisoners",
            Origin::Designer,
            "Whoever entered the keep adds the prisoners to his own army. If that is a duke's army, they \
             change sides once more should that duke's castle fall.",
        )
        .and(Origin::Ruling)
        .example(
            alone(unlimited(siege("Blue's duke's army takes the knight prisoner, and Brown wins him back.", "k.... ..... ...i. K....", "blue duke d1/d2 Ic3; brown duke c4/c3 Ne4")))
                .play("c3-c4")
                .play("end")
                .play("d2-d1")
                .shows("e4", 'n'),
        ),
        Rule::new(
            "FE-20",
            "Fallen castles",
            Origin::Ruling,
            "A fallen castle is nobody's, and cannot fall again. Its green and its keep still work as FE-16 \
             says. A man who is taken prisoner inside the keep of his own king is removed, so he does not win \
             the game for his captors.",
        )
        .example(
            siege("The pikeman in Brown's king's keep is removed.", "k.... ..I.. K....", "brown king e3/e2 duke c3/c2 Ie3")
                .play("c2-c3")
                .shows("e3", None)
                .goes_on(),
        ),
    ]
}
