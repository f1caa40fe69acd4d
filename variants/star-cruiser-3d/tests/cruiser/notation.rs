//! Actions and positions as text.

use strata_sdk::Game;
use strata_star_cruiser_3d::{Options, StarCruiser};

use crate::native;

#[test]
fn an_order_has_several_spellings() {
    let table = native("A courser 0,0,-1 e; Z raider 9,0,0 w");
    let spellings = [
        ("A 3,0,-1 e", &["a 3,0", "A ahead 3", "A to (3, 0, -1) E", "A  move 3,0,-1"][..]),
        ("A 2,-1,-1 ne", &["A 2,-1"]),
        ("A 0,0,-1 sw", &["A right 2", "A sw", "A left 4"]),
        ("A launch lance Z", &["A launch z", "a LAUNCH Lance z"]),
        ("A climb", &["A up"]),
        ("end", &["End"]),
    ];
    for (canonical, others) in spellings {
        for text in others.iter().chain([&canonical]) {
            assert_eq!(table.read(text).as_deref(), Ok(canonical), "{text}");
        }
    }
}

#[test]
fn nonsense_is_refused_with_what_would_do() {
    let table = native("A courser 0,0,0 e; Z raider 9,0,0 w");
    let faults = [
        ("", "an order that starts with `A`"),
        ("Z ahead 1", "an order that starts with `A`"),
        ("A", "after `A` comes a place"),
        ("A ahead -1", "after `A` comes a place"),
        ("A ahead 255", "space ends 24 hexes"),
        ("A 32767,32767,-32768", "space ends 24 hexes"),
        ("A 1,2,3,4", "is not a hex and a level"),
        ("A 1,0,0 north", "is not a facing"),
        ("A launch lanse", "did you mean `lance`?"),
        ("A launch lance Q", "`Q` is no enemy contact"),
        ("A fire bow9 Z", "did you mean `bow1`?"),
    ];
    for (text, part) in faults {
        let message = table.read(text).unwrap_err().message;
        assert!(message.contains(part), "`{text}`: {message}");
    }
}

#[test]
fn a_position_with_every_word_reads_back_the_same() {
    let text = "turn 4 native fire\n\
        score 3 1\n\
        Z dreadnought 1,0,+1 w dive=2/1 hull=20 power=9 screen=1 drill=2 launches=3 out=drive,bow2 stores=maul:3 fired=bow1 active roused identified\n\
        A courser 0,0,0 e spent=4/1 active switched holding identified\n\
        B fighter 5,0,0 e still identified\n\
        D lance 1,0,0 from=A age=2 home=Z identified\n\
        lost C picket 3,3,-2\n\
        aim A bow1 Z\n\
        aim D warhead Z";
    let game = StarCruiser::new(Options::default()).unwrap();
    let spaced = text.replace(',', ", ").replace('=', " = ").replace(':', ": ").replace('/', " / ");
    let printed = text
        .replace("3,3,-2", "( 3 , 3 , −2 )")
        .replace("turn 4", "turn = 4,")
        .replace("score 3 1", "score: 3, 1");
    for form in [text, &spaced, &printed] {
        assert_eq!(game.write_position(&game.read_position(form).unwrap()), text, "{form}");
    }

    let words = ["turn", "score", "lost", "aim", "warhead", "native", "courser", "hull"];
    let shouted =
        words.iter().fold(text.to_owned(), |text, word| text.replace(*word, &word.to_uppercase()));
    assert_eq!(game.write_position(&game.read_position(&shouted).unwrap()), text);
}

#[test]
fn a_faulty_position_names_its_place() {
    let game = StarCruiser::new(Options::default()).unwrap();
    let faults = [
        ("# nothing", "there is no ship"),
        (
            "A curser 0,0,0 e",
            "line 1, column 3: `curser` does not belong here; did you mean `courser`?",
        ),
        ("A courser 0,0,0", "line 1, column 16: expected a facing"),
        ("A courser 0,0,7 e", "column 11: 0,0,+7 is outside space"),
        ("A courser 0,0,0 e\nA picket 0,0,0 e", "line 2, column 1: two things are called A"),
        ("A courser 0,0,0 e hull=17", "column 24: expected a number from 1 to 16"),
        ("A courser 0,0,0 e hull=3 hull=4", "`hull` is given twice"),
        ("A courser 0,0,0 e stores=lance:1,lance:2", "column 34: `lance` is given twice"),
        ("A courser 0,0,0 e climb=3/2", "but not all of 3 MP and 2 MV"),
        ("A courser 0,0,6 e climb=1/0", "it would climb out of space"),
        ("A courser 0,0,0 e active out=sensors", "no working active sensors"),
        ("A courser 0,0,0 e home=Z", "`home` does not belong here"),
        ("A lance 0,0,0", "needs `from=`"),
        ("A lance 0,0,0 from=A", "A is from A, which is no ship of its side"),
        ("A fighter 0,0,0 e; B dart 0,0,0 from=A", "has channels for 0"),
        ("A picket 0,0,0 e; B dart 0,0,0 from=A home=Z", "which is no enemy in play"),
        ("turn 1 native fire; A picket 0,0,0 e; Z raider 5,0,0 e; aim A bow1 Z", "column 61: SC-2"),
        ("A picket 0,0,0 e; B maul 0,0,0 from=A", "A carries no Maul"),
        ("arrived A picket 0,0,0", "the Native has no destination"),
        ("turn 99; A picket 0,0,0 e", "expected a number from 1 to"),
        ("turn 1; turn 2", "there are two `turn` lines"),
        ("turn 1; Turn 2", "there are two `turn` lines"),
    ];
    for (text, part) in faults {
        let message = game.read_position(text).unwrap_err().to_string();
        assert!(message.contains(part), "`{text}`: {message}");
    }
}
