//! Clocks, in every shape of turn.

use std::time::Duration;

use serde_json::json;
use strata_document::Document;
use strata_referee::{Occupant, Referee};
use strata_room::{OfferKind, Room, Saved, Time, TimeControl};
use strata_variant::{Level, Seat};

use crate::{
    BLITZ, among_friends, at, catalog, chess, invitation, inviting, key, on_one_screen, play,
    referee, sight,
};

/// Each seat's seconds, and after `@` the second since which its clock has run.
fn clocks(room: &mut Room) -> String {
    let seats = sight(room, None)["game"]["seats"].take();
    let clock = |seat: &serde_json::Value| {
        let [left, since] =
            ["left", "since"].map(|name| seat["time"][name].as_u64().map(|it| it / 1_000));
        format!("{}{}", left.unwrap(), since.map(|since| format!("@{since}")).unwrap_or_default())
    };
    seats.as_array().unwrap().iter().map(clock).collect::<Vec<_>>().join(" ")
}

fn result(room: &Room) -> Option<(Option<String>, String)> {
    room.referee().report().result.map(|verdict| (verdict.winner, verdict.reason))
}

fn seconds_left(room: &Room) -> Vec<Option<u64>> {
    room.times_left().map(|left| left.map(|left| left.as_secs())).collect()
}

/// White's clock has run since second 10.
fn opened(clock: Option<TimeControl>) -> Room {
    let mut room = chess(clock);
    play(&mut room, &[(5, 0, "e4"), (10, 1, "e5")]);
    room
}

/// Blue's clock has run since second 10, with a turn of many acts ahead.
fn deployed(room: &mut Room) {
    play(room, &[(1, 0, "auto"), (2, 1, "auto"), (3, 0, "confirm"), (10, 1, "confirm")]);
}

fn act_at_random(room: &mut Room, seat: Seat) {
    let action = room.suggest(seat, Level::Random).unwrap().text;
    room.act(seat, &action).unwrap();
}

#[test]
fn a_first_turn_is_free_and_each_later_one_is_charged_and_earns_the_increment() {
    let mut room = chess(BLITZ);
    play(&mut room, &[(500, 0, "e4")]);
    assert_eq!((clocks(&mut room), room.deadline()), ("60 60".into(), None));
    play(&mut room, &[(900, 1, "e5"), (910, 0, "Nf3"), (940, 1, "Nc6")]);
    assert_eq!(clocks(&mut room), "52@940 32");
    assert_eq!(seconds_left(&room), [60, 60, 52, 32].map(Some));

    assert_eq!(result(at(&mut room, 992)), None);
    assert!(at(&mut room, 993).act(Seat::FIRST, "Bb5").is_err());
    assert_eq!(result(&room), Some((Some("black".into()), "out of time".into())));
    assert_eq!((clocks(&mut room), room.deadline()), ("0 32".into(), None));
}

#[test]
fn the_wait_for_the_room_costs_neither_seat() {
    let mut room = opened(BLITZ);
    room.advance(Time { arrived: 69_000, now: 200_000 }).unwrap();
    room.act(Seat::FIRST, "Nf3").unwrap();
    assert_eq!(clocks(&mut room), "3 60@200");
}

#[test]
fn days_are_whole_again_for_each_turn() {
    let mut room = opened(Some(TimeControl::Days { days: 1 }));
    play(&mut room, &[(86_000, 0, "Nf3"), (172_000, 1, "Nc6")]);
    assert_eq!(clocks(&mut room), "86400@172000 86400");
    assert!(at(&mut room, 172_000 + 86_401).is_over());
}

#[test]
fn an_end_by_agreement_or_resignation_stops_the_clocks() {
    let [mut drawn, mut resigned] = [opened(BLITZ), opened(BLITZ)];
    at(&mut drawn, 20).offer(Seat::FIRST, OfferKind::Draw).unwrap();
    at(&mut drawn, 30).answer(Seat::SECOND, OfferKind::Draw, true).unwrap();
    at(&mut resigned, 30).resign(Seat::SECOND).unwrap();
    for room in [&mut drawn, &mut resigned] {
        assert_eq!(clocks(at(room, 500)), "40 60");
    }
}

#[test]
fn a_turn_of_many_actions_earns_one_increment_and_an_undo_within_it_returns_no_time() {
    let mut room = among_friends(referee("feudal-3d", &json!({})), BLITZ);
    deployed(&mut room);
    act_at_random(at(&mut room, 15), Seat::FIRST);
    act_at_random(at(&mut room, 20), Seat::FIRST);
    at(&mut room, 25).offer(Seat::FIRST, OfferKind::Undo).unwrap();
    assert_eq!(clocks(&mut room), "60@10 60");
    play(&mut room, &[(30, 0, "end")]);
    assert_eq!(clocks(&mut room), "42 60@30");
    assert_eq!(seconds_left(&room)[4..], [55, 42].map(Some));
}

#[test]
fn a_hidden_action_on_a_running_clock_changes_no_byte_that_others_are_sent() {
    let mut room = among_friends(referee("alexander", &json!({})), BLITZ);
    let (mut second, mut hidden) = (0, 0);
    while room.referee().turn() < 12 {
        let seat = room.referee().status().seats().first().unwrap();
        let others = |room: &mut Room| [sight(room, Some(1 - seat.index())), sight(room, None)];
        let (before, turn, was_running) =
            (others(&mut room), room.referee().turn(), room.deadline().is_some());
        second += 1;
        act_at_random(at(&mut room, second / 8), seat);
        let is_told =
            room.referee().history().last().unwrap().told(seat.opponent().into()).count() > 0;
        if !is_told && room.referee().check_turn(seat).is_ok() && room.referee().turn() == turn {
            assert_eq!(others(&mut room), before);
            hidden += u32::from(was_running);
        }
    }
    assert!(hidden > 3, "{hidden}");
}

#[test]
fn seats_that_act_at_once_each_run_until_they_have_acted() {
    let bidding = || {
        let mut room = among_friends(referee("auction", &json!({})), BLITZ);
        play(&mut room, &[(1, 0, "bid 1"), (10, 1, "bid 2")]);
        room
    };
    let mut room = bidding();
    assert_eq!(clocks(&mut room), "60@10 60@10");
    play(&mut room, &[(15, 1, "bid 1")]);
    assert_eq!(clocks(&mut room), "60@10 57");
    play(&mut room, &[(30, 0, "bid 2")]);
    assert_eq!(clocks(&mut room), "42@30 57@30");

    // However late the room hears of it, the first to run out loses, and the other's clock stops then.
    assert_eq!(result(at(&mut room, 5_000)).unwrap().0.unwrap(), "south");
    assert_eq!(clocks(&mut room), "0 14");
    assert_eq!(result(at(&mut bidding(), 71)), Some((None, "out of time".into())));
}

#[test]
fn among_one_to_eight_seats_each_runs_out_in_turn_and_the_rest_play_on() {
    for (seats, teams) in [(1, false), (2, false), (3, false), (4, true), (8, false), (8, true)] {
        let relay = referee("relay", &json!({ "seats": seats, "teams": teams }));
        let mut room = among_friends(relay, BLITZ);
        (0..seats).for_each(|seat| play(&mut room, &[(0, seat, "rest")]));
        let mut flags = 0;
        while let Some(deadline) = room.deadline() {
            let seat = room.referee().status().seats();
            flags += 1;
            assert_eq!(
                deadline / 1_000,
                61 * flags - 1,
                "one's wait for a flag costs the next nothing"
            );
            assert!(!(at(&mut room, 61 * flags).referee().out_of_time() & seat).is_empty());
        }
        assert_eq!(flags as usize, (seats - 1).max(1));
        assert_eq!(result(&room).unwrap().1, "out of time");
    }
}

#[test]
fn nothing_runs_until_everyone_has_joined() {
    let mut room = inviting(referee("relay", &json!({ "seats": 3 })), BLITZ);
    room.join(&invitation(1), &key(1), None).unwrap();
    play(&mut room, &[(0, 0, "rest"), (0, 1, "rest"), (0, 2, "rest")]);
    assert_eq!(clocks(at(&mut room, 900)), "60 60 60");
    room.join(&invitation(2), &key(2), None).unwrap();
    assert_eq!(clocks(&mut room), "60@900 60 60");
}

#[test]
fn behind_a_curtain_only_the_clock_of_whoever_has_the_screen_runs() {
    let mut room = on_one_screen(referee("auction", &json!({})), BLITZ);
    play(&mut room, &[(1, 0, "bid 1"), (2, 1, "bid 2")]);
    let mut shown = Vec::new();
    for (second, seat) in [(100, Some(Seat::FIRST)), (110, None), (500, Some(Seat::SECOND))] {
        at(&mut room, second).give_screen(seat);
        shown.push(clocks(&mut room));
    }
    assert_eq!(shown, ["60@100 60", "50 60", "50 60@500"]);

    let mut apart = among_friends(referee("auction", &json!({})), BLITZ);
    play(&mut apart, &[(1, 0, "bid 1"), (2, 1, "bid 2")]);
    at(&mut apart, 9).give_screen(Some(Seat::FIRST));
    assert_eq!(clocks(&mut apart), "60@2 60@2");
}

#[test]
fn an_agreed_take_back_sets_the_clocks_back_but_never_undoes_a_loss_on_time() {
    let mut room = opened(BLITZ);
    play(&mut room, &[(20, 0, "Nf3"), (25, 1, "Nc6"), (55, 0, "Bb5"), (60, 1, "a6")]);
    at(&mut room, 61).offer(Seat::FIRST, OfferKind::Undo).unwrap();
    at(&mut room, 65).answer(Seat::SECOND, OfferKind::Undo, true).unwrap();
    assert_eq!((clocks(&mut room), seconds_left(&room).len()), ("52@65 57".into(), 4));

    let mut alone = on_one_screen(referee("flying-circus", &json!({})), BLITZ);
    play(&mut alone, &[(0, 0, "e4"), (0, 1, "e5")]);
    for seat in [Seat::FIRST, Seat::SECOND] {
        let refusal = at(&mut alone, 61).offer(seat, OfferKind::Undo).unwrap_err();
        assert_eq!(refusal.message, "a loss on time is not taken back");
    }
}

#[test]
fn the_computer_pays_for_thinking_and_not_for_waiting() {
    let mut game = referee("flying-circus", &json!({}));
    game.seat(Seat::SECOND, Occupant::Computer(Level::Easy));
    let mut room = on_one_screen(game, BLITZ);
    play(&mut room, &[(0, 0, "e4"), (0, 1, "e5"), (0, 0, "Nf3")]);
    let at_ease = room.allowance(Seat::SECOND).unwrap();
    assert!(!at(&mut room, 9_000).charge(Seat::SECOND, Duration::from_secs(59)).unwrap());
    play(&mut room, &[(9_000, 1, "Nc6"), (9_000, 0, "Bb5")]);
    assert_eq!(clocks(&mut room), "64 3@9000");
    assert!(room.allowance(Seat::SECOND).unwrap() < at_ease.min(Duration::from_millis(1_500)));
    assert!(room.charge(Seat::SECOND, Duration::from_secs(4)).unwrap());
    assert_eq!(result(&room), Some((Some("white".into()), "out of time".into())));
}

#[test]
fn a_computer_that_uses_all_it_allows_itself_lasts_through_turns_of_many_actions() {
    let mut game = referee("feudal-3d", &json!({}));
    for seat in [Seat::FIRST, Seat::SECOND] {
        game.seat(seat, Occupant::Computer(Level::Random));
    }
    let mut room = on_one_screen(game, Some(TimeControl::Fischer { base: 20, increment: 0 }));
    deployed(&mut room);
    while room.referee().turn() < 6 {
        let seat = room.computer_to_act().unwrap().0;
        assert!(!room.charge(seat, room.allowance(seat).unwrap()).unwrap());
        act_at_random(&mut room, seat);
    }
    let left = seconds_left(&room);
    assert!(left.len() > 100 && (15..18).contains(&left[left.len() - 1].unwrap()), "{left:?}");
}

#[test]
fn a_stored_room_goes_on_with_its_clocks_and_their_past() {
    let mut room = opened(BLITZ);
    play(&mut room, &[(20, 0, "Nf3")]);
    let unsaved = room.take_unsaved().unwrap().unwrap();
    assert_eq!(unsaved.deadline, Some(80_100));
    let record = Document::new("", &room.referee().record().unwrap());
    let saved = Saved { notes: unsaved.notes, times: unsaved.times, chat: None };
    let mut again =
        Room::reopen("first".into(), Referee::open(&catalog(), &record).unwrap(), saved).unwrap();
    assert_eq!(sight(at(&mut again, 50), Some(1)), sight(&mut room, Some(1)));
    assert_eq!(seconds_left(&again), [60, 60, 52].map(Some));
    assert!(again.take_unsaved().unwrap().is_none());
}
