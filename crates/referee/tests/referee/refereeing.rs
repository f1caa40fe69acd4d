//! Turns, logs, undo and resignation.

use strata_referee::Referee;
use strata_variant::{Level, Seat, Status, Viewer};

use crate::{play_on, start};

fn log(referee: &Referee, viewer: impl Into<Viewer>) -> Vec<String> {
    referee.log(viewer.into()).map(|line| line.event.text.clone()).collect()
}

#[test]
fn a_secret_action_is_absent_from_other_logs() {
    let mut game = start("auction", 1);
    assert_eq!(game.report().to_act, ["north", "south"]);
    game.apply(Seat::SECOND, "bid 2").unwrap();
    assert_eq!(game.report().to_act, ["north"]);
    assert_eq!(log(&game, Seat::SECOND), ["bid 2"]);
    assert!(log(&game, Seat::FIRST).is_empty() && log(&game, Viewer::Spectator).is_empty());
    assert!(game.scene(Seat::FIRST.into()).unwrap().panels.is_empty());

    game.apply(Seat::FIRST, "bid 1").unwrap();
    assert_eq!(log(&game, Viewer::Spectator), ["1 against 2"]);
}

#[test]
fn the_computer_plays_from_its_view_alone() {
    let reply = |hidden| {
        let mut game = start("auction", 1);
        game.apply(Seat::SECOND, hidden).unwrap();
        game.suggest(Seat::FIRST, Level::Normal, None).unwrap().text
    };
    assert_eq!([reply("bid 1"), reply("bid 99")], ["bid 2", "bid 2"]);
}

#[test]
fn the_words_of_steps_make_an_action_that_is_not_listed() {
    let mut game = start("auction", 1);
    let steps = game.steps(Seat::FIRST, &["bid".to_owned()]).unwrap();
    assert_eq!(steps.iter().map(|step| &step.pick.word).collect::<Vec<_>>(), ["1", "2", "all"]);
    assert_eq!(game.apply(Seat::FIRST, "Bid ALL").unwrap().text, "bid 99");
}

#[test]
fn a_refusal_or_a_panic_changes_nothing() {
    let mut game = start("auction", 1);
    play_on(&mut game, 71);
    let before = game.record().unwrap();
    let mut error = |seat, text| game.apply(seat, text).unwrap_err().to_string();
    assert_eq!(error(Seat::SECOND, "bid 1"), "it is not south's turn");
    assert_eq!(error(Seat::FIRST, "bid"), "AU-1: bid a number");
    assert!(error(Seat::FIRST, "bid 13").starts_with("`auction` panicked"));
    assert_eq!(game.record().unwrap(), before);
}

#[test]
fn undo_goes_back_through_every_position_and_the_dice_repeat() {
    for (id, actions) in [("auction", 90), ("flying-circus", 700)] {
        let long_game = |seed| {
            let mut game = start(id, seed);
            play_on(&mut game, actions);
            (game.history().len() == actions).then_some(seed)
        };
        let mut game = start(id, (0..).find_map(long_game).unwrap());
        let mut positions = Vec::new();
        for _ in 0..actions {
            positions.push(game.position().unwrap());
            play_on(&mut game, 1);
        }
        let record = game.record().unwrap();
        while let Some(position) = positions.pop() {
            game.undo().unwrap();
            assert_eq!(game.position().unwrap(), position);
        }
        assert_eq!(game.undo().unwrap_err().to_string(), "there is nothing to undo");
        play_on(&mut game, actions);
        assert_eq!(game.record().unwrap(), record);
    }
}

#[test]
fn either_seat_may_resign_and_undo_takes_only_that_back() {
    let mut game = start("flying-circus", 1);
    game.apply(Seat::FIRST, "e4").unwrap();
    game.resign(Seat::FIRST).unwrap();
    assert_eq!(game.status(), Status::won(Seat::SECOND, "resignation"));
    assert!(game.actions(Seat::SECOND).unwrap().is_empty());
    assert!(game.apply(Seat::SECOND, "e5").is_err() && game.agree_draw().is_err());

    game.undo().unwrap();
    assert_eq!((game.status(), game.history().len()), (Status::to_act(Seat::SECOND), 1));
}

#[test]
fn a_move_in_advance_may_be_one_that_only_some_reply_allows() {
    let mut game = start("flying-circus", 1);
    for (seat, action) in [(0, "e4"), (1, "d5"), (0, "d3")] {
        game.apply(Seat::new(seat), action).unwrap();
    }
    let steps = game.lookahead(Seat::FIRST).unwrap().steps(&["d3".to_owned()]).unwrap();
    let actions: Vec<_> = steps.iter().filter_map(|step| step.action.as_deref()).collect();
    assert!(actions.contains(&"d3d4") && actions.contains(&"d3e4"), "{actions:?}");
    assert!(!actions.contains(&"d3d5"));
    assert!(start("auction", 1).lookahead(Seat::FIRST).is_err());
}
