//! SC-22, in each of the four scenarios.

use std::collections::BTreeSet;

use strata_sdk::{Dice, Game, Seat, Secrets, Seed, Viewer};
use strata_star_cruiser_3d::StarCruiser;

use crate::{INTRUDER, Match, NATIVE, scenario};

#[track_caller]
fn ends(name: &str, position: &str, actions: &str, expected: Option<(Seat, &str)>) -> Match {
    let table = Match::new(scenario(name), position).play(actions);
    assert_eq!(table.result(), expected.map(|(seat, reason)| (seat, reason.to_owned())));
    table
}

#[test]
fn which_ship_takes_which_place_is_drawn_in_secret() {
    let game = StarCruiser::new(scenario("convoy")).unwrap();
    let starts = (0..40).map(|seed| game.start(&mut Dice::new(Seed(seed))));
    let seen = |viewer: Viewer| {
        let views =
            starts.clone().map(|state| serde_json::to_string(&game.view(&state, viewer)).unwrap());
        views.collect::<BTreeSet<_>>().len()
    };
    assert!(seen(NATIVE.into()) > 5);
    assert_eq!([seen(INTRUDER.into()), seen(Viewer::Spectator)], [1, 1]);
}

#[test]
fn intercept_is_won_by_arriving_or_by_preventing_it() {
    let far = "A picket -20,0,0 e";
    ends(
        "intercept",
        &format!("Z dreadnought 17,0,+1 e; {far}"),
        "Z ahead 4; end",
        Some((INTRUDER, "its ships got through")),
    );
    ends("intercept", &format!("Z dreadnought 18,0,+2 e; {far}"), "Z ahead 4; end", None);
    ends("intercept", &format!("turn 16; Z dreadnought 0,0,0 e; {far}"), "end", None);
    ends(
        "intercept",
        &format!("turn 16; Z dreadnought 0,0,0 e; {far}"),
        "end; end",
        Some((NATIVE, "time ran out")),
    );
    ends(
        "intercept",
        "Z dreadnought 21,0,0 e hull=1 still; A bastion 21,0,0 e",
        "end",
        Some((NATIVE, "last afloat")),
    );
}

#[test]
fn an_intruder_that_has_destroyed_everything_must_still_arrive() {
    let table = ends("intercept", "Z dreadnought 0,0,0 e; lost A picket 1,0,0", "end", None);
    assert_eq!((table.seat(), table.line("turn").as_str()), (INTRUDER, "2 intruder upkeep"));
}

#[test]
fn a_convoy_needs_two_freighters_in_port() {
    let ships = "turn 9 native; Z raider -20,0,0 e; A freighter 11,0,0 e; B freighter 8,0,0 e; C picket 12,0,0 e";
    let table = ends("convoy", ships, "end", None);
    assert_eq!(
        (table.line("arrived").as_str(), table.line("A").as_str()),
        ("A freighter 11,0,0", "")
    );
    assert!(table.line("C").starts_with("picket"));
    let table = table.play("end; B ahead 2; end; end; B ahead 1; end");
    assert_eq!(table.result(), Some((NATIVE, "its ships got through".into())));

    let doomed = "Z raider 0,0,0 e drill=3; A freighter 0,0,0 e hull=1; B freighter 8,0,0 e; lost C freighter 0,0,0";
    ends("convoy", doomed, "end", Some((INTRUDER, "too few ships are left to get through")));
}

#[test]
fn a_beacon_scores_for_the_waiting_side_if_it_is_there_alone() {
    let ships = "A picket 0,-8,+2 e; B picket 0,1,0 e; C dart 0,8,-3 from=B; Z gunboat 0,8,-2 w; Y freighter 0,-1,0 w";
    let table = ends("beacons", ships, "end", None);
    assert_eq!(table.line("score"), "0 1");
    assert_eq!(table.play("end").line("score"), "1 1");
    ends(
        "beacons",
        &format!("score 14 14; {ships}"),
        "end",
        Some((NATIVE, "first to the winning score")),
    );
}

#[test]
fn in_a_fleet_action_fighters_hold_nothing_and_losses_score() {
    let table = ends("fleet-action", "A fighter 0,0,0 e; Z gunboat 4,0,+2 e", "end; end", None);
    assert_eq!(table.line("score"), "2 0");
    let table = ends(
        "fleet-action",
        "A bastion 9,0,0 e; Z raider 9,0,0 e hull=1 screen=0; Y gunboat -20,0,0 e",
        "end",
        None,
    );
    assert_eq!(table.line("score"), "0 11");
}

#[test]
fn at_the_end_the_leader_wins_and_a_tie_goes_to_the_native() {
    let last = |score: &str| {
        format!("turn 20 native; score {score}; A picket 20,0,0 e; Z gunboat -20,0,0 e")
    };
    ends("fleet-action", &last("7 6"), "end", Some((INTRUDER, "ahead at the end")));
    let table = ends("fleet-action", &last("6 6"), "end", Some((NATIVE, "level at the end")));
    assert_eq!(table.game.turn(&table.state), 20);
    assert!(table.has_lock(NATIVE, "Z"), "the end shows everything");
}
