//! The rulebook.

use strata_sdk::prelude::{Origin::Designer, *};

pub(crate) fn write() -> Rulebook {
    let start = r#"{"heights": {"e4": 1, "f5": 2}, "charts": [],
        "stacks": {"e5": [0, 3], "d5": [1, 1], "g5": [2, 1], "e4": [2, 2]}}"#;
    let new = |text| Example::new(text).pin("seats", 3).pin("teams", false).from(start);
    let march = "In your turn, march, muster or rest. Any men of one stack march together, for \
        two points: a step costs one, and one more for each level up. They pass no other band.";
    let steep = new("The peak is too steep.").play("e5 f5 1").refused();
    let fight = "A march may end on a rival stack, with more men than its men and its height \
        together. It is lost, and so are half as many attackers, rounded down.";
    let beat = new("Two men beat one.").play("e5 d5 2").shows("d5", 'W');
    let muster = "A stack on a hill may muster, and gains a man. No hex holds more than five.";
    let flat = new("This is no hill.").play("e5 muster").refused();
    let sight = "A stack sees two hexes and one more for each level, but not past ground that \
        is higher than both ends. A pair shares its sight. The rest shows as it was last seen.";
    let end = "A band with no men is out, and one that resigns loses its men. The last band or \
        pair wins. After round 16 they are ranked by the sum of the heights that they hold.";
    let last = new("Black loses its last man.").play("e5 d5 3").out(Seat::SECOND);
    Rulebook::default()
        .credits("Designed for Strata, as an example of its toolkit.")
        .aim("Hold the most high ground after 16 rounds, or be the last band left.")
        .setup("Each band has three men on a hill in a corner. The other hills are random.")
        .cover(start)
        .piece("man", Icon::Spear, 'W', "One of a band. The terminal shows the band's initial.")
        .rule("HF-1", "Marching", Designer, march, [steep])
        .rule("HF-2", "Fighting", Designer, fight, [beat])
        .rule("HF-3", "Mustering", Designer, muster, [flat])
        .rule("HF-4", "Sight", Designer, sight, [new("A hidden man.").shows("g5", None)])
        .rule("HF-5", "The end", Designer, end, [last])
        .notation("`e5 d5 2` marches two men. The other actions are `e5 muster` and `rest`.")
}
