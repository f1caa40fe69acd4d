//! What the computer must see. Its strength is measured by `strata simulate`.

use strata_feudal_3d::Options;
use strata_sdk::{Dice, Game, Level, Log, Secrets, Seed, search};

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

#[test]
fn whole_games_are_won_by_the_better_player() {
    let mut options = Options::default();
    (options.map, options.men_per_army) = ("marches".to_owned(), 8);
    for (levels, seed) in [([Level::Easy, Level::Random], 1), ([Level::Random, Level::Normal], 2)] {
        let mut play = Play::new(options.clone(), seed).play("auto, confirm, auto, confirm");
        while play.result() == "goes on" {
            play = turn(&play, levels[play.seat().index()], play.game.turn(&play.state).into());
        }
        assert!(play.result().starts_with(if levels[0] == Level::Random {
            "brown"
        } else {
            "blue"
        }));
    }
}
