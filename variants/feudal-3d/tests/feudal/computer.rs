//! What the computer must see. Its strength is measured by `strata simulate`.

use std::time::{Duration, Instant};

use strata_feudal_3d::Options;
use strata_sdk::{Dice, Game, Level, Log, Seat, Secrets, Seed, search};

use crate::{Play, small};

/// The position after `level` has played out the turn.
pub(crate) fn turn(play: &Play, level: Level, seed: u64) -> Play {
    let Play { game, mut state } = play.clone();
    let (seat, mut player, dice) =
        (play.seat(), search::player(&game, level), &mut Dice::new(Seed(seed.into())));
    while game.status(&state).seats().contains(seat) {
        let view = game.view(&state, seat.into()).into_owned();
        let action = player.choose(&game, &view, seat, dice, None).unwrap();
        assert_eq!(game.read_action(&view, seat, &game.write_action(&action)), Ok(action.clone()));
        game.apply(&mut state, seat, &action, dice, &mut Log::silent());
    }
    Play { game, state }
}

/// Checks what comes of the turn at `normal` and `hard`, under several seeds.
#[track_caller]
fn always(position: &str, holds: impl Fn(&Play) -> bool) {
    let play = Play::at(small(), &position.replace("  ", ";"));
    for (level, seed) in
        [(Level::Normal, 1), (Level::Normal, 2), (Level::Normal, 3), (Level::Hard, 1)]
    {
        let after = turn(&play, level, seed);
        assert!(holds(&after), "{level}, seed {seed}:\n{}", after.position());
    }
}

#[test]
fn it_enters_the_king_s_keep_before_anything_else() {
    always("ground  k.n.p  I....  K...N  brown king b2/a2", |play| {
        play.result() == "blue: the king's castle taken"
    });
}

#[test]
fn it_takes_the_duke_s_castle_for_its_prisoners() {
    always("ground  k^..n  ^^...  I...n  ....K  brown duke b2/a2 Ne4 Ne2", |play| {
        play.position().contains("fallen b2/a2")
    });
}

#[test]
fn it_takes_the_man_on_its_green_rather_than_a_richer_prize() {
    always("ground  k^...  ^^..p  .....  ..i.N  K^...  blue king c1/c2", |play| {
        play.letters("c2") == "N"
    });
}

#[test]
fn it_makes_way_for_a_capture() {
    always("ground  k^..n  ^^...  ....X  K^..I", |play| !play.position().contains("Ne4"));
}

#[test]
fn its_last_royal_gets_out_of_reach() {
    always("ground  k^.i.  ^^...  .....  ...K.", |play| {
        play.actions().iter().all(|act| play.play(act).result() == "goes on")
    });
}

#[test]
fn it_does_not_give_a_knight_for_a_guarded_squire() {
    always("ground  k^.si  ^^...  ^^...  K^.N.", |play| play.letters("d4") == "s");
}

#[test]
fn it_rebuilds_a_bridge_that_its_army_needs() {
    let position =
        "ground  k^.~...  ^^.~...  ...=.I.  ...~.NI  ...~.IK  brown king a2/a3  down blue d3";
    always(position, |play| !play.position().contains("down"));
}

/// In how many of eight turns, each with its own seed, `level` takes the brown man on `cell`.
fn captures(level: Level, position: &str, cell: &str) -> usize {
    let play = Play::at(small(), &position.replace("  ", ";"));
    let is_taken = |after: Play| after.letters(cell) != play.letters(cell);
    (0..8).filter(|&seed| is_taken(turn(&play, level, seed))).count()
}

#[test]
fn easy_takes_a_man_nearby_and_overlooks_one_far_off() {
    let [near, far] = ["N...s.....", "N........s"]
        .map(|row| format!("ground  k^^^^^^^^^  ^^^^^^^^^^  K.^^^^^^^^  ^^^^^^^^^^  {row}"));
    assert_eq!(captures(Level::Easy, &near, "e1"), 8);
    // FE-6 makes it look harder when it has found nothing else to do.
    assert!(captures(Level::Easy, &far, "j1") <= 1);
    assert_eq!(captures(Level::Normal, &far, "j1"), 8);
}

#[test]
fn easy_gives_a_knight_for_a_guarded_pikeman() {
    let position = "ground  k^^ii  ^^.^^  ^.^^^  N^K.^";
    assert_eq!(captures(Level::Easy, position, "d4"), 8);
    assert_eq!(captures(Level::Normal, position, "d4"), 0);
}

#[test]
fn hard_sees_that_an_arrow_would_uncover_its_last_royal() {
    // The knight is screened by a squire, whom the archer can shoot.
    let play = Play::at(small(), "ground;k^^^^^^;^^^^^^^;^^a^^^.;n.S...K");
    for seed in 0..4 {
        assert_eq!(turn(&play, Level::Hard, seed).letters("g2"), "K");
    }
}

fn marches(men: u8) -> Options {
    let mut options = Options::default();
    (options.map, options.men_per_army) = ("marches".to_owned(), men);
    options
}

#[test]
fn hard_deploys_alike_whatever_the_enemy_has_done() {
    let start = Play::new(marches(16), 1);
    let deployment = |play: &Play, seed| {
        let (seat, dice) = (Seat::SECOND, &mut Dice::new(Seed(seed)));
        let view = play.game.view(&play.state, seat.into());
        let mut player = search::player(&play.game, Level::Hard);
        play.game.write_action(&player.choose(&play.game, &view, seat, dice, None).unwrap())
    };
    let lineup = deployment(&start, 1);
    assert_eq!(lineup.matches(" N").count(), 18, "{lineup}");
    assert_eq!(lineup, deployment(&start.play("auto, auto, confirm"), 2));
    assert_ne!(lineup, deployment(&Play::new(marches(16), 2), 1));
}

#[test]
fn hard_plays_the_same_turn_from_the_same_seed() {
    let play = Play::new(marches(6), 1).play("auto, confirm, auto, confirm");
    assert_eq!(turn(&play, Level::Hard, 1).position(), turn(&play, Level::Hard, 1).position());
}

#[test]
fn it_acts_however_near_the_deadline() {
    let Play { game, state } = Play::new(marches(6), 1).play("auto, confirm, auto, confirm");
    let (seat, dice) = (Seat::FIRST, &mut Dice::new(Seed(1)));
    let view = game.view(&state, seat.into());
    for (level, millis) in [(Level::Hard, 0), (Level::Hard, 30), (Level::Normal, 30)] {
        let deadline = Instant::now() + Duration::from_millis(millis);
        let action = search::player(&game, level).choose(&game, &view, seat, dice, Some(deadline));
        assert!(game.read_action(&view, seat, &game.write_action(&action.unwrap())).is_ok());
    }
}

#[test]
fn hard_finishes_a_game_with_few_acts_a_turn() {
    let mut options = marches(4);
    options.acts_per_turn = Some(3);
    assert!(!whole_game(options, [Level::Hard, Level::Easy]).starts_with("drawn"));
}

#[test]
fn whole_games_are_won_by_the_better_player() {
    for (levels, winner) in [
        ([Level::Easy, Level::Random], "blue"),
        ([Level::Easy, Level::Normal], "brown"),
        ([Level::Normal, Level::Hard], "brown"),
    ] {
        assert!(whole_game(marches(8), levels).starts_with(winner), "{levels:?}");
    }
}

fn whole_game(options: Options, levels: [Level; 2]) -> String {
    let mut play = Play::new(options, 1);
    while play.result() == "goes on" {
        play = turn(&play, levels[play.seat().index()], play.game.turn(&play.state).into());
    }
    play.result()
}

#[test]
fn it_despairs_only_of_a_side_that_is_far_outnumbered() {
    let prospect = |position: &str| {
        let play = Play::at(small(), &position.replace("  ", ";"));
        play.game.evaluate(&play.state, Seat::SECOND).unwrap()
    };
    assert!((prospect("ground  k^..n  ^^...  .....  K^..N") - 0.5).abs() < 1e-6);
    assert!((0.05..0.4).contains(&prospect("ground  k^..n  ^^...  ....N  K^.NN")));
    assert!(prospect("ground  k^...  ^^...  NNNNN  KPNNN") < 0.02);
}
