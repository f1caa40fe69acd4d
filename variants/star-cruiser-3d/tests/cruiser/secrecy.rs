//! SC-11: what is hidden makes no difference to anything that a seat is given.

use strata_sdk::{Dice, Game, Level, Seat, Seed, Viewer};

use crate::{INTRUDER, Match, NATIVE, intruder, native};

/// All that `seat` can get from the game: its view, scene and log and, in its phase, its actions, every
/// step with its preview, the answers to some orders, and each computer player's choice.
fn everything(table: &Match, seat: Seat) -> Vec<String> {
    let Match { game, state, .. } = table;
    let view = table.view(seat);
    let mut all = vec![
        serde_json::to_string(&view).unwrap(),
        format!(
            "{:?}",
            (table.scene(seat), table.heard(seat), game.status(state), game.turn(state))
        ),
        format!("{:?}", (table.scene(Viewer::Spectator), table.heard(Viewer::Spectator))),
    ];
    if table.seat() != seat {
        return all;
    }
    let mut actions = Vec::new();
    game.actions(&view, seat, &mut actions);
    all.extend(actions.iter().map(|action| game.write_action(action)));
    let mut open = vec![String::new()];
    while let Some(words) = open.pop() {
        let steps = table.steps(&words);
        open.extend(
            steps.iter().filter(|step| step.more).map(|step| format!("{words} {}", step.pick.word)),
        );
        all.push(format!("{steps:?}"));
    }
    all.extend(
        ["A fire Z", "A launch Y", "A launch X", "Z ahead 1"]
            .map(|text| format!("{:?}", table.read(text))),
    );
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let choice =
            game.player(level).unwrap().choose(game, &view, seat, &mut Dice::new(Seed(3)), None);
        all.push(format!("{choice:?}"));
    }
    all
}

#[test]
fn two_histories_with_the_same_public_events_look_the_same() {
    let own = "A courser 20,0,0 w; B picket 20,2,-1 w";
    let mut one = intruder(&format!("{own}; Z dreadnought -20,0,0 e; Y raider -20,3,+1 e"));
    let mut other = intruder(&format!(
        "{own}; Z raider -20,0,0 se hull=4 out=bow1; Y dreadnought -20,3,+1 e stores=maul:1"
    ));
    // The other Intruder turns, goes active, starts a climb and launches a drone for a missile, all unseen.
    let phases = [
        (
            "Z ahead 3; Y launch maul; X -15,3,+1; end",
            "Y active; Z left; Z ahead 3; Z climb; Y launch drone; X -15,3,+1; Y right 2; end",
        ),
        ("A active; A ahead 7; B launch Y; end", "A active; A ahead 7; B launch Y; end"),
        (
            "Z active; Z ahead 1; X -10,3,+1; engage; end",
            "X active; Z level; Z ahead 1; Z right; X -10,3,+1; end",
        ),
    ];
    for (first, second) in phases {
        (one, other) = (one.play(first), other.play(second));
        assert_eq!(everything(&one, NATIVE), everything(&other, NATIVE), "after {first}");
        assert_ne!(one.view(INTRUDER), other.view(INTRUDER));
    }
    assert!(one.heard(NATIVE).len() > 10);

    // A lock does tell them apart.
    let closer = "A ahead 7; end; Z -12,0,0; end; A ahead 7";
    assert_ne!(one.play(closer).view(NATIVE), other.play(closer).view(NATIVE));
}

#[test]
fn a_lock_shows_neither_stores_nor_orders_nor_whether_it_is_returned() {
    let own = "A courser 0,0,0 e active";
    let one = native(&format!("{own}; Z raider 9,0,0 w launches=2; Y maul 4,0,0 from=Z"));
    let other = native(&format!(
        "{own} identified; Z raider 9,0,0 w launches=2 stores=maul:0; Y maul 4,0,0 from=Z home=A"
    ));
    assert!(one.has_lock(NATIVE, "Z") && one.has_lock(NATIVE, "Y"));
    assert_eq!(everything(&one, NATIVE), everything(&other, NATIVE));
}

#[test]
fn shots_from_a_contact_show_no_roll_that_would_give_its_class_away() {
    let table = intruder("Z fighter 0,0,0 e still; A freighter 2,0,0 w").play("end");
    let [own, theirs] = [INTRUDER, NATIVE].map(|seat| table.log(seat).remove(0));
    assert!(
        own.starts_with("Fighter Z fires at Freighter A: 1 shot") && own.contains("to hit"),
        "{own}"
    );
    assert!(
        theirs.starts_with("Contact Z fires at Freighter A: 1 shot") && !theirs.contains("to hit"),
        "{theirs}"
    );
    assert_eq!(table.log(Viewer::Spectator)[0], "Contact Z fires at contact A: 1 shot");
}
