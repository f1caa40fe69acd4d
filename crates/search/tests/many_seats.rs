//! Tree search with teams, places, and seats that act at once.

use strata_sdk::prelude::*;
use strata_search::TreeSearch;

/// Each seat picks a number once. `ending` judges the picks.
struct Picks {
    seating: Seating,
    choices: u8,
    /// Whether they pick together and in secret, or in turn.
    at_once: bool,
    ending: fn(&[u8]) -> Status,
}

type Picked = Vec<Option<u8>>;

impl Game for Picks {
    type Options = NoOptions;
    type State = Picked;
    type Action = u8;
    type Knowledge = Hidden;

    actions_as_words!();
    positions_as_json!();

    fn info() -> Info {
        unreachable!("search asks for the seating")
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        unreachable!("each test makes its own")
    }

    fn seating(&self) -> Seating {
        self.seating.clone()
    }

    fn start(&self, _: &mut Dice) -> Picked {
        vec![None; self.seating.count()]
    }

    fn status(&self, picked: &Picked) -> Status {
        let waiting: Seats = self.seating.seats().filter(|&seat| picked[seat].is_none()).collect();
        match waiting.first() {
            Some(_) if self.at_once => Status::ToAct(waiting),
            Some(next) => Status::to_act(next),
            None => (self.ending)(&picked.iter().flatten().copied().collect::<Vec<_>>()),
        }
    }

    fn turn(&self, _: &Picked) -> u32 {
        1
    }

    fn actions(&self, _: &Picked, _: Seat, actions: &mut Vec<u8>) {
        actions.extend(0..self.choices);
    }

    fn apply(&self, picked: &mut Picked, seat: Seat, pick: &u8, _: &mut Dice, _: &mut Log) {
        picked[seat] = Some(*pick);
    }

    fn scene(&self, _: &Picked, _: Viewer) -> Scene {
        unreachable!("search draws nothing")
    }
}

impl Secrets for Picks {
    type View = Picked;

    fn view<'a>(&self, picked: &'a Picked, _: Viewer) -> Cow<'a, Picked> {
        Cow::Owned(
            picked.iter().map(|pick| pick.map(|it| if self.at_once { 0 } else { it })).collect(),
        )
    }

    fn sample(&self, view: &Picked, _: Seat, _: &mut Dice) -> Picked {
        view.clone()
    }

    fn scramble(&self, _: &mut Picked, _: Seat, _: &mut Dice) {}
}

/// How often `seat` picks each number first, in 60 games.
fn spread(game: &Picks, seat: Seat) -> Vec<usize> {
    let mut counts = vec![0; game.choices.into()];
    for mut dice in (0..60).map(|seed| Dice::new(Seed(seed))) {
        let start = game.start(&mut dice);
        counts[usize::from(
            TreeSearch::new(3_000).choose(game, &start, seat, &mut dice, None).unwrap(),
        )] += 1;
    }
    counts
}

#[test]
fn a_seat_hands_the_win_to_its_partner() {
    let pair = [0, 2].map(Seat::new);
    let seating = Seating::new(["a", "b", "c"]).team("pair", pair);
    let ending = |picks: &[u8]| match picks[0] {
        0 => Status::drawn("so"),
        named => Status::won(Seat::new(named.into()), "so"),
    };
    assert_eq!(
        spread(&Picks { seating, choices: 3, at_once: false, ending }, Seat::FIRST),
        [0, 0, 60]
    );
}

#[test]
fn a_seat_that_cannot_win_plays_for_second_place() {
    let ending = |picks: &[u8]| Status::ranked([2 * picks[0], 1, 9], "so");
    let game = Picks { seating: Seating::new(["a", "b", "c"]), choices: 2, at_once: false, ending };
    assert_eq!(spread(&game, Seat::FIRST), [0, 60]);
}

/// Rock, paper and scissors; and a fourth pick that loses to all but paper, with which it draws. A search in
/// which the other seat answers the hidden pick finds them all alike.
#[test]
fn seats_that_act_at_once_mix_their_good_picks_and_leave_out_the_bad_one() {
    let ending = |picks: &[u8]| match (picks[0], picks[1]) {
        (3, 1 | 3) | (1, 3) => Status::drawn("so"),
        (3, _) => Status::won(Seat::SECOND, "so"),
        (_, 3) => Status::won(Seat::FIRST, "so"),
        (one, other) if one == other => Status::drawn("so"),
        (one, other) => Status::won(Seat::new(usize::from((one + 1) % 3 == other)), "so"),
    };
    let game = Picks { seating: Seating::new(["a", "b"]), choices: 4, at_once: true, ending };
    for seat in [Seat::FIRST, Seat::SECOND] {
        let counts = spread(&game, seat);
        assert!(counts[..3].iter().all(|&count| count >= 10) && counts[3] <= 3, "{counts:?}");
    }
}
