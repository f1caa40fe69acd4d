//! The computer player: what it does in positions with a clear answer, and that it finishes any game.

use strata_sdk::{Dice, Game, Level, Log, Secrets, Seed};
use strata_star_cruiser_3d::{Options, StarCruiser};

use crate::files::{SCENARIO, SHIPS, own};
use crate::{INTRUDER, Match, NATIVE, intruder, native, options, scenario};

/// Lets `level` play one phase, and returns its actions too.
fn phase(mut table: Match, level: Level) -> (Match, String) {
    let (seat, mut actions) = (table.seat(), Vec::new());
    let mut player = table.game.player(level).unwrap();
    while actions.last().is_none_or(|last| last != "end") {
        let action =
            player.choose(&table.game, &table.view(seat), seat, &mut Dice::new(Seed(2)), None);
        let text = table.game.write_action(&action.unwrap());
        table = table.play(&text);
        actions.push(text);
    }
    (table, actions.join("; "))
}

/// The winner's index. Every action is checked as a person's would be.
fn play(game: &StarCruiser, levels: [Level; 2], seed: u128) -> usize {
    let mut dice = Dice::new(Seed(seed));
    let (mut state, mut players) =
        (game.start(&mut dice), levels.map(|level| strata_sdk::search::player(game, level)));
    while let Some(seat) = game.status(&state).seats().first() {
        let view = game.view(&state, seat.into()).into_owned();
        let action = players[seat.index()].choose(game, &view, seat, &mut dice, None).unwrap();
        assert_eq!(game.read_action(&view, seat, &game.write_action(&action)), Ok(action));
        game.apply(&mut state, seat, &action, &mut dice, &mut Log::silent());
    }
    game.status(&state).outcome().unwrap().winner.unwrap().index()
}

#[test]
fn every_level_takes_a_win_that_is_in_reach() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let (table, actions) = phase(intruder("Z dreadnought 20,0,+2 e; A picket 10,0,0 e"), level);
        assert_eq!(table.result().map(|(seat, _)| seat), Some(INTRUDER), "{level}: {actions}");
    }
}

#[test]
fn it_runs_silent_until_sensors_would_find_something() {
    assert!(
        !phase(native("A courser 20,0,0 w; Z gunboat -20,0,0 e"), Level::Normal)
            .1
            .contains("active")
    );
    assert!(
        phase(native("A courser 12,0,0 w; Z gunboat 0,0,0 e"), Level::Normal)
            .1
            .starts_with("A active")
    );
    assert!(
        phase(native("A courser 20,0,0 w active; Z gunboat -20,0,0 e"), Level::Normal)
            .1
            .starts_with("A passive")
    );
}

#[test]
fn it_saves_missiles_until_they_can_arrive() {
    assert!(
        !phase(native("A courser 20,0,0 w; Z dreadnought -15,0,0 e active"), Level::Normal)
            .1
            .contains("launch")
    );
    let (table, actions) =
        phase(native("A courser 8,0,0 w; Z dreadnought 0,0,+1 e"), Level::Normal);
    assert_eq!(
        table.volleys().iter().filter(|volley| volley.ends_with(">Z") && *volley != "A>Z").count(),
        3,
        "{actions}"
    );
}

#[test]
fn heavy_beams_climb_to_where_lasers_cannot_answer() {
    let position = "A bastion 12,0,0 e stores=lance:0 launches=8 out=drive; Z raider 10,0,+2 e stores=maul:0 drill=3";
    let (table, actions) = phase(Match::new(scenario("fleet-action"), position), Level::Normal);
    assert_eq!(table.volleys(), ["Z>A"], "{actions}");
    assert!(table.line("Z").contains(",+3 "), "{actions}");
}

#[test]
fn a_slow_ship_climbs_to_its_goal_over_several_turns() {
    let mut table = Match::new(
        scenario("convoy"),
        "turn 1 native; A freighter 9,0,-3 e; B freighter 11,0,0 e; Z gunboat -24,0,0 w",
    );
    for _ in 0..7 {
        table = phase(table, Level::Normal).0;
        if table.result().is_some() {
            return;
        }
        table = table.play("end");
    }
    panic!("{}", table.position());
}

#[test]
fn normal_beats_random_in_each_seat_of_each_scenario() {
    for name in ["intercept", "convoy", "beacons", "fleet-action"] {
        assert!(wins(name, [Level::Normal, Level::Random], 5) >= 9, "{name}");
    }
}

/// How many of `2 * pairs` games the first level wins, half of them in each seat.
fn wins(name: &str, [one, other]: [Level; 2], pairs: u128) -> usize {
    let game = StarCruiser::new(scenario(name)).unwrap();
    let pair = |seed| 1 - play(&game, [one, other], seed) + play(&game, [other, one], seed);
    (0..pairs).map(pair).sum()
}

#[test]
fn each_level_beats_the_one_below() {
    for (levels, least) in [
        ([Level::Hard, Level::Normal], 39),
        ([Level::Normal, Level::Easy], 42),
        ([Level::Easy, Level::Random], 54),
    ] {
        let wins = wins("intercept", levels, 30);
        assert!(wins >= least, "{levels:?}: {wins} of 60");
    }
}

#[test]
fn hard_beats_normal_in_the_other_scenarios() {
    for (name, pairs) in [("convoy", 15), ("beacons", 10), ("fleet-action", 5)] {
        let wins = wins(name, [Level::Hard, Level::Normal], pairs);
        assert!(wins > pairs as usize, "{name}: {wins} of {}", 2 * pairs);
    }
}

#[test]
fn easy_wastes_one_missile_at_a_time_at_long_range() {
    let launches = |level| {
        let table = native("A courser 24,0,0 w out=drive; Z dreadnought 2,0,0 e active");
        phase(table, level).1.matches("launch lance").count()
    };
    assert_eq!([Level::Easy, Level::Normal, Level::Hard].map(launches), [1, 0, 0]);
}

#[test]
fn easy_heads_straight_for_the_enemy_whatever_the_dice() {
    let table = native("A courser 20,0,0 w; Z dreadnought -20,0,0 e");
    for seed in 0..8 {
        let (mut player, mut dice) =
            (table.game.player(Level::Easy).unwrap(), Dice::new(Seed(seed)));
        let action = player.choose(&table.game, &table.view(NATIVE), NATIVE, &mut dice, None);
        assert_eq!(table.game.write_action(&action.unwrap()), "A 13,0,0 w");
    }
}

/// The level that a ship is on after a phase by `normal`, and after one by `hard`.
fn levels_after(table: &Match, ship: &str) -> [i32; 2] {
    [Level::Normal, Level::Hard].map(|level| {
        let line = phase(table.clone(), level).0.line(ship);
        line.split(' ').nth(1).unwrap().rsplit(',').next().unwrap().parse().unwrap()
    })
}

#[test]
fn hard_makes_for_the_level_of_a_ship_that_it_must_stop() {
    let table = native("A courser 22,0,-4 w; Z dreadnought -18,0,+1 e");
    assert_eq!(levels_after(&table, "A"), [-4, -3]);
}

#[test]
fn hard_keeps_a_ship_that_must_get_through_off_the_level_of_missiles() {
    let table = intruder("Z dreadnought -10,0,+1 e; A courser 8,0,0 w");
    assert_eq!(levels_after(&table, "Z"), [1, 2]);
}

#[test]
fn hard_leaves_a_beacon_where_it_is_outgunned_for_one_that_is_free() {
    let table = Match::new(scenario("beacons"), "A bastion 0,0,0 e; Z gunboat 0,4,-1 se");
    assert_eq!(levels_after(&table, "Z")[1], -2);
}

#[test]
fn it_plays_legally_under_odd_options_and_files() {
    let settings: [Options; 5] = [
        own(SHIPS, SCENARIO),
        own(&SHIPS.replace("mp = 6", "mp = 0").replace("mv = 4", "mv = 0"), SCENARIO),
        options(|options| (options.climb_mp, options.climb_mv) = (9, 6)),
        options(|options| (options.climb_mp, options.manoeuvre_rules) = (1, false)),
        options(|options| (options.scenario, options.climb_mv) = ("beacons".into(), 6)),
    ];
    for options in settings {
        let game = StarCruiser::new(options).unwrap();
        for levels in [[Level::Normal, Level::Easy], [Level::Hard; 2]] {
            let winners: Vec<_> = (0..4).map(|seed| play(&game, levels, seed)).collect();
            assert_eq!(winners[0], play(&game, levels, 0), "a seed repeats");
        }
    }
}

#[test]
fn it_knows_a_lost_battle_from_a_won_one() {
    let table = intruder("Z dreadnought 20,0,+2 e; A picket 10,0,0 e");
    let prospects = [INTRUDER, NATIVE].map(|seat| table.game.evaluate(&table.state, seat));
    assert_eq!(prospects, [Some(1.0), Some(0.0)]);
}
