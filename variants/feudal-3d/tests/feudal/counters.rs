//! What self-play counts.

use strata_sdk::{Game, Seat, Secrets, Viewer};

use crate::{Play, on, small, with};

/// The counters of `seat` that are not zero, but for the acts.
pub(crate) fn counted(play: &Play, seat: Seat) -> String {
    let counters = play.game.counters(&play.state, seat).into_iter();
    let shown = counters.filter(|(name, count)| *count > 0 && name != "acts");
    shown.map(|(name, count)| format!("{name} {count}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_capture_counts_for_the_captor_and_against_the_victim() {
    let play = on("i.x.n ..... N.A..").play("a1-a3, c1*c3, end, e3-a3");
    assert_eq!(
        counted(&play, Seat::FIRST),
        "captures by: knight 1, captures by: archer 1, lost: knight 1, arrows shot 1, men lost by Blue 1"
    );
    assert_eq!(
        counted(&play, Seat::SECOND),
        "captures by: knight 1, lost: axeman 1, lost: pikeman 1, men lost by Brown 2"
    );
    assert!(play.game.counters(&play.state, Seat::FIRST).contains(&("acts".to_owned(), 2)));
}

#[test]
fn prisoners_are_not_losses_but_their_duke_is() {
    let play = with("...d ...i I..i", "", "brown duke b2/a2 Id2 Id1")
        .play("a1-a2, end, d3-c3, end, a2-b2");
    assert_eq!(
        counted(&play, Seat::FIRST),
        "moves onto enemy greens 1, dukes' castles taken 1, prisoners taken 2"
    );
    assert_eq!(counted(&play, Seat::SECOND), "lost: duke 1, men lost by Brown 1");
}

#[test]
fn bridges_castlings_and_golden_walks_are_counted() {
    let blue = |play: Play, acts| counted(&play.play(acts), Seat::FIRST);
    assert_eq!(
        blue(with("..~.. XD=.. ..~..", "", "brown king Ic2"), "a2-b2-c2"),
        "captures by: axeman 1, castlings 1, bridges felled 1"
    );
    assert_eq!(
        blue(with("S.~.. NX=.. D.~..", "", "down blue c2"), "rebuild c2 a2 b2"),
        "lost: axeman 1, bridges rebuilt: own 1, men lost by Blue 1"
    );
    assert_eq!(
        blue(with("...~.. IDA=.. ...~..", "", "down brown d2"), "rebuild d2 c2"),
        "lost: archer 1, bridges rebuilt: enemy's 1, men lost by Blue 1"
    );
    let winding = with(".... ^^^. K...", "", "golden a1 d1 d3 a3");
    assert_eq!(blue(winding.clone(), "a1-c1"), "");
    assert_eq!(blue(winding, "a1-b3"), "walks on golden paths 1");
}

#[test]
fn counts_are_in_no_position_and_no_view() {
    let played = on("i.... ..... N.A..").play("a1-a3, end");
    let read = Play::at(small(), &played.position());
    assert_eq!(read.position(), played.position());
    assert_eq!(counted(&read, Seat::FIRST), "");
    let seen = |play: &Play| format!("{:?}", play.game.view(&play.state, Viewer::Spectator));
    assert!(seen(&read) == seen(&played));
}
