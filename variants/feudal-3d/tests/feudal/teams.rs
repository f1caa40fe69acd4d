//! FE-41 and FE-43 to FE-46: a battle between teams.

use strata_feudal_3d::{Feudal, Options};
use strata_sdk::{Dice, Event, Game, Level, Log, Scene, Seat, Seats, Secrets, Seed};

use crate::computer::turn;
use crate::counters::counted;
use crate::{Play, small};

const ROYALS: &str = "ground; k.^pd; ..^..; ^^^^^; .....; K..PD";

pub(crate) fn teams(seats_per_side: u8) -> Options {
    let mut options = small();
    options.seats_per_side = seats_per_side;
    options
}

fn six(position: &str) -> Play {
    Play::at(teams(3), position)
}

impl Play {
    pub(crate) fn named(&self, name: &str) -> Seat {
        self.game.seating().find(name).unwrap()
    }

    fn names(&self, seats: Seats) -> String {
        let seating = self.game.seating();
        seats.iter().map(|seat| seating.name(seat)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn to_act(&self) -> String {
        self.names(self.game.status(&self.state).seats())
    }

    pub(crate) fn out(&self) -> String {
        self.names(self.game.out(&self.state))
    }

    pub(crate) fn scene_of(&self, name: &str) -> Scene {
        let viewer = self.named(name).into();
        self.game.scene(&self.game.view(&self.state, viewer), viewer)
    }

    /// The position is written and read back too.
    pub(crate) fn resign(&self, name: &str) -> Self {
        let Self { game, mut state } = self.clone();
        game.withdraw(&mut state, self.named(name), &mut Dice::new(Seed(0)), &mut Log::silent());
        Self { state: game.read_position(&game.write_position(&state)).unwrap(), game }
    }

    /// The line of the log that an action makes.
    fn event(&self, text: &str) -> Event {
        let (Self { game, mut state }, seat, mut log) =
            (self.clone(), self.seat(), Log::listening());
        let action = game.read_action(&game.view(&state, seat.into()), seat, text).unwrap();
        game.apply(&mut state, seat, &action, &mut Dice::new(Seed(0)), &mut log);
        log.into_events().remove(0).1
    }
}

/// The seat to act after each of some actions.
fn order(start: &Play, actions: &str) -> String {
    let plays = actions.split(',').scan(start.clone(), |play, text| {
        *play = play.play(text);
        Some(play.to_act())
    });
    plays.collect::<Vec<_>>().join(", ")
}

#[test]
fn the_seats_of_a_side_are_a_team_with_shared_sight() {
    let seating = |count| Feudal::new(teams(count)).unwrap().seating();
    assert_eq!(seating(1).names(), ["blue", "brown"]);
    assert_eq!(seating(1).team_of(Seat::FIRST), None);
    assert_eq!(seating(2).names(), ["blue-king", "brown-king", "blue-duke", "brown-duke"]);
    let seating = seating(3);
    for seat in seating.seats() {
        let team = seating.team_of(seat).unwrap();
        assert!(seating.name(seat).starts_with(&team.name));
        assert_eq!((team.seats.count(), seating.sees_with(seat)), (3, team.seats));
    }
    assert!(Feudal::new(teams(0)).is_err() && Feudal::new(teams(4)).is_err());
}

#[test]
fn the_commands_play_one_after_another() {
    assert_eq!(
        order(&six(ROYALS), "a1-a2, end, end, end, end, end, e5-e4, end"),
        "blue-king, blue-prince, blue-duke, brown-king, brown-prince, brown-duke, brown-duke, blue-king"
    );
    let four = Play::at(teams(2), ROYALS);
    assert_eq!(
        order(&four, "d1-d2, a1-a2, end, end"),
        "blue-king, blue-king, blue-duke, brown-king"
    );
    assert_eq!(four.refusal("e1-e2"), "FE-41: the duke on e1 is Blue-duke's");
    assert_eq!(four.refusal("d1-e1"), "FE-7: Blue-duke's duke stands there");
    assert_eq!(four.refusal("d5-d4"), "the prince on d5 is Brown-king's");
}

#[test]
fn the_last_command_that_can_act_must_if_none_has() {
    six(ROYALS).play("end, end").refuses("end", "FE-43");
    let walled_in = six("ground; k.^^^; ^^^^D; K.P^^");
    walled_in.play("end").refuses("end", "FE-43");
    assert_eq!(walled_in.play("a1-b1, end, end").actions(), ["end"]);
}

#[test]
fn a_limit_on_acts_holds_for_each_part() {
    let mut options = teams(3);
    options.acts_per_turn = Some(1);
    let play = Play::at(options, ROYALS);
    assert_eq!(order(&play, "a1-a2, d1-d2, e1-e2"), "blue-prince, blue-duke, brown-king");
    play.play("a1-a2, d1-d2, e1-e2").has_line("quiet 2");
}

#[test]
fn the_men_of_one_act_are_of_one_command() {
    let castling = six("ground; k.D..; .....; X.K.i");
    assert_eq!(castling.refusal("a1-c3-e1"), "FE-44: the duke on c3 is Blue-duke's");
    let reach = |play: &Play| {
        let tokens = play.scene_of("brown-king").tokens;
        tokens
            .iter()
            .any(|man| man.letter == 'X' && man.reach.iter().any(|at| at.to_string() == "e1"))
    };
    assert!(!reach(&castling) && reach(&six("ground; k.D..; .....; X.K.i; blue duke Xa1")));

    let river = |lines| six(&format!("ground; S..~..k; INI=...; K..~...; {lines}"));
    let own = river("down blue d2; blue prince Sa3");
    assert_eq!(own.refusal("rebuild d2 c2 a3"), "FE-44: the squire on a3 is Blue-prince's");
    assert_eq!(own.play("rebuild d2 c2 a2").letters("a2 d2"), ".I");
    let enemys = river("down brown d2; blue duke Ia2");
    assert_eq!(enemys.refusal("rebuild d2 c2"), "FE-44: the pikeman on a2 is Blue-duke's");
}

#[test]
fn prisoners_go_to_their_captor_s_seat_and_leave_another_out() {
    let siege =
        six("ground; k^..d; ^^I..; K....; blue prince Ic2; brown duke c3/c2 Ne1").play("end");
    let event = siege.event("c2-c3");
    assert!(event.detail.unwrap().ends_with("removes the duke on e3, Brown-duke is out"));
    assert_eq!(event.loss, Some((siege.named("brown-duke"), 1)));
    let after = siege.play("c2-c3, end");
    assert_eq!(after.out(), "brown-prince blue-duke brown-duke");
    assert_eq!(order(&after, "end, end, e1-e2"), "blue-king, blue-prince, blue-prince");
    assert_eq!(
        counted(&after, after.named("blue-prince")),
        "dukes' castles taken 1, prisoners taken 1"
    );
    assert_eq!(counted(&after, after.named("brown-duke")), "lost: duke 1, men lost by Brown 1");
    for name in ["blue-king", "brown-king"] {
        assert_eq!(counted(&after, after.named(name)), "");
    }
}

#[test]
fn a_command_keeps_its_part_when_its_seat_resigns() {
    let play = six(ROYALS).play("a1-a2, end").resign("blue-duke").resign("blue-prince");
    assert_eq!(play.out(), "blue-prince blue-duke");
    assert_eq!(
        order(&play, "d1-d2, end, e1-e2, end"),
        "blue-king, blue-king, blue-king, brown-king"
    );
    assert_eq!(
        play.refusal("e1-e2"),
        "FE-41: the duke on e1 is of the duke's army, which has its own part of the turn"
    );
    let passed_on = six(ROYALS).resign("blue-duke").resign("blue-king");
    passed_on.has_line("resigned blue-duke to blue-prince");
}

#[test]
fn no_command_goes_to_a_seat_that_is_out_and_no_win_to_one_that_resigned() {
    let play = six("ground; k....; .....; N...K; blue duke Na1").resign("blue-king");
    assert_eq!(play.to_act(), "blue-duke");
    let status = play.game.status(&play.play("end, a1-a3").state);
    assert_eq!(status.outcome().unwrap().winner, Some(play.named("blue-duke")));
}

#[test]
fn a_player_tells_his_men_from_a_team_mate_s() {
    let play = six(&format!("{ROYALS}; blue prince Nc2"));
    let scene = play.scene_of("blue-prince");
    let own = scene.overlays.iter().find(|overlay| overlay.label == "your men").unwrap();
    assert_eq!(own.cells.iter().map(ToString::to_string).collect::<Vec<_>>(), ["d1", "c2"]);
    let knight = scene.tokens.iter().find(|token| token.letter == 'N').unwrap();
    assert_eq!(
        (knight.side, knight.badge.as_deref()),
        (Some(play.named("blue-prince")), Some("P"))
    );
    assert!((1..6).all(|seat| !scene.colours[..seat].contains(&scene.colours[seat])));
    assert!(!scene.flipped && play.scene_of("brown-duke").flipped);
    let event = six("ground; k.n; ...; K.N; brown duke Nc3 Ib3").event("c1-c3");
    assert_eq!(event.detail.unwrap(), "takes a knight of Brown-duke");
}

#[test]
fn each_fault_of_a_team_s_position_has_its_place() {
    let game = Feudal::new(teams(3)).unwrap();
    for (line, expected) in [
        ("turn 2 blue-queen", "column 8: expected `blue-king`, "),
        ("turn brown-duke", "column 6: this seat has no men"),
        ("blue duke Nc3*", "column 11: the duke's army has yet to have its part"),
        ("resigned blue-duke", "column 1: expected a line such as `resigned blue-duke to"),
        ("resigned blue-duke to brown-king", "column 23: expected a team-mate"),
        ("resigned blue-duke to blue-duke", "column 23: expected a team-mate"),
        (
            "resigned blue-duke to blue-king; resigned blue-king to blue-prince",
            "column 43: this seat is in",
        ),
        (
            "deploying; confirmed blue-duke",
            "column 12: FE-1: you have yet to place the duke's castle",
        ),
    ] {
        let error =
            game.read_position(&format!("blue king Ka1; brown king Kf8\n{line}")).unwrap_err();
        assert!(error.to_string().starts_with(&format!("line 2, {expected}")), "{line}: {error}");
    }
    let error = Feudal::new(small()).unwrap().read_position("resigned blue to blue").unwrap_err();
    assert!(error.message.contains("needs a `seats-per-side`"), "{error}");
}

#[test]
fn a_team_of_the_better_level_wins() {
    for (levels, seats, winner) in
        [([Level::Easy, Level::Normal], 3, "brown"), ([Level::Hard, Level::Easy], 2, "blue")]
    {
        let mut options = teams(seats);
        options.map = "marches".to_owned();
        let mut play = Play::new(options, 1);
        while play.result() == "goes on" {
            play = turn(&play, levels[play.seat().index() % 2], play.game.turn(&play.state).into());
        }
        assert!(play.result().starts_with(winner), "{levels:?}: {}", play.result());
    }
}
