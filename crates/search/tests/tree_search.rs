//! Tree search on small games whose best play is known.

use strata_search::TreeSearch;
use strata_variant::{
    Dice, Game, Info, Log, NoOptions, Open, OptionError, Player, PositionError, Scene, Seat, Seed,
    Status, Viewer,
};

/// Take one to three stones, and win by taking the last. Taking none is a gamble: it wins at once
/// with `odds` in a hundred, and otherwise loses.
struct Nim {
    odds: Option<u32>,
}

#[derive(Clone)]
struct Heap {
    stones: u32,
    turn: Seat,
}

impl Game for Nim {
    type Options = NoOptions;
    type State = Heap;
    type Action = u32;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("nim", "Nim", ["one", "two"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self { odds: None })
    }

    fn start(&self, _: &mut Dice) -> Heap {
        Heap { stones: 21, turn: Seat::FIRST }
    }

    fn status(&self, heap: &Heap) -> Status {
        match heap.stones {
            0 => Status::won(heap.turn.opponent(), "last stone"),
            _ => Status::to_act(heap.turn),
        }
    }

    fn turn(&self, _: &Heap) -> u32 {
        1
    }

    fn actions(&self, heap: &Heap, _: Seat, actions: &mut Vec<u32>) {
        actions.extend(u32::from(self.odds.is_none())..=heap.stones.min(3));
    }

    fn apply(&self, heap: &mut Heap, seat: Seat, &taken: &u32, dice: &mut Dice, _: &mut Log) {
        *heap = match self.odds.filter(|_| taken == 0) {
            Some(odds) if dice.chance(odds, 100) => Heap { stones: 0, turn: seat.opponent() },
            Some(_) => Heap { stones: 0, turn: seat },
            None => Heap { stones: heap.stones - taken, turn: seat.opponent() },
        };
    }

    fn write_action(&self, taken: &u32) -> String {
        taken.to_string()
    }

    fn write_position(&self, heap: &Heap) -> String {
        heap.stones.to_string()
    }

    fn read_position(&self, _: &str) -> Result<Heap, PositionError> {
        unreachable!("search reads no text")
    }

    fn scene(&self, _: &Heap, _: Viewer) -> Scene {
        unreachable!("search draws nothing")
    }
}

fn choice(odds: Option<u32>, stones: u32, seed: u128) -> u32 {
    let (heap, mut dice) = (Heap { stones, turn: Seat::FIRST }, Dice::new(Seed(seed)));
    TreeSearch::new(100_000).choose(&Nim { odds }, &heap, Seat::FIRST, &mut dice, None).unwrap()
}

#[test]
fn it_leaves_a_multiple_of_four() {
    for stones in (1..16).filter(|stones| stones % 4 != 0) {
        assert_eq!(choice(None, stones, 1), stones % 4, "of {stones}");
    }
}

#[test]
fn it_gambles_when_lost_and_takes_no_lucky_roll_for_a_proof() {
    for seed in 0..10 {
        assert_eq!(choice(Some(20), 4, seed), 0);
        assert_eq!(choice(Some(80), 3, seed), 3);
    }
}

#[test]
fn the_default_perft_counts_the_ways_to_split_the_heap() {
    let heap = Heap { stones: 4, turn: Seat::FIRST };
    assert_eq!(Nim { odds: None }.perft(&heap, 2), [(1, 3), (2, 2), (3, 1)]);
}
