//! Tuning a game whose true weights are known.

use std::sync::atomic::AtomicBool;

use strata_registry::{Search, Tuning, erase};
use strata_sdk::OptionValues;
use strata_sdk::prelude::*;
use strata_tuner::{Length, Plan, Tuned};

/// Each seat starts with some coins, and twice gives up one of its choice. After a rest, a roll decides, at odds that
/// double for each point of lead. A copper coin is 1 point and a gold one 3, and a crown is never lost.
struct Coins;

#[derive(Clone, Serialize, Deserialize)]
struct Purses {
    coins: [[u32; 2]; 2],
    ply: usize,
    winner: Option<Seat>,
}

const KINDS: [(&str, u32); 2] = [("copper", 1), ("gold", 3)];

impl Game for Coins {
    type Options = NoOptions;
    type State = Purses;
    type Action = u8;
    type Knowledge = Open;

    actions_as_words!();
    positions_as_json!();

    fn info() -> Info {
        Info::new("coins", "Coins", ["one", "two"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, dice: &mut Dice) -> Purses {
        Purses { coins: [(); 2].map(|()| [5 + dice.below(4), 2]), ply: 0, winner: None }
    }

    fn status(&self, purses: &Purses) -> Status {
        purses
            .winner
            .map_or(Status::to_act(Seat::new(purses.ply % 2)), |seat| Status::won(seat, "roll"))
    }

    fn turn(&self, purses: &Purses) -> u32 {
        purses.ply as u32 / 2 + 1
    }

    fn actions(&self, purses: &Purses, _: Seat, actions: &mut Vec<u8>) {
        // The choices while resting change nothing, but keep a search from seeing the end.
        actions.extend(0..if is_paying(purses) { 2 } else { 6 });
    }

    fn apply(&self, purses: &mut Purses, seat: Seat, &kind: &u8, dice: &mut Dice, _: &mut Log) {
        purses.coins[seat][usize::from(kind % 2)] -= u32::from(is_paying(purses));
        purses.ply += 1;
        let [one, two] =
            purses.coins.map(|[copper, gold]| 1 << (copper * KINDS[0].1 + gold * KINDS[1].1));
        purses.winner =
            (purses.ply == 24).then(|| Seat::new(usize::from(dice.chance(two, one + two))));
    }

    fn scene(&self, purses: &Purses, _: Viewer) -> Scene {
        let mut scene = Scene::new(Grid::new(1, 1, 0..=0));
        for (seat, [copper, gold]) in [Seat::FIRST, Seat::SECOND].into_iter().zip(purses.coins) {
            for (name, count) in [(KINDS[0].0, copper), (KINDS[1].0, gold), ("crown", 1)] {
                scene.tokens.extend(
                    (0..count).map(|_| Token::new(Cell::new(0, 0, 0), seat, name, Icon::Disc, 'c')),
                );
            }
        }
        scene
    }

    /// The guesses are the wrong way round.
    fn features(&self, purses: &Purses, seat: Seat, features: &mut Features) {
        features.leave_out_the_usual();
        features.add("pennies", purses.coins[seat][0] as f32, 1.2);
        features.add("ducats", purses.coins[seat][1] as f32, 1.0);
    }
}

fn is_paying(purses: &Purses) -> bool {
    (4..8).contains(&purses.ply)
}

fn tune(games: u64, threads: usize, stop: bool) -> Tuned {
    let (variant, options, start) =
        (erase::<Coins>().unwrap(), OptionValues::new(), Tuning::default());
    let plan =
        Plan { variant, options, start, seed: Seed(1), length: Length::Games(games), threads };
    strata_tuner::tune(&plan, &|_| (), &AtomicBool::new(stop)).unwrap()
}

#[test]
fn it_finds_what_the_coins_are_worth_and_then_plays_better() {
    let Tuned { worths, trials, tuning, .. } = tune(600, 2, false);
    assert_eq!(worths.unit.as_deref(), Some("copper"));
    let [gold, _, crown] = &worths.pieces[..] else { panic!("{worths:?}") };
    let interval = gold.worth.unwrap();
    assert!((1.5..3.0).contains(&interval.low) && (3.0..5.0).contains(&interval.high), "{gold:?}");
    assert_eq!((&crown.name[..], crown.worth, crown.is_ever_lost), ("crown", None, false));

    let weights = tuning.unwrap_or_else(|| panic!("{trials:?}")).weights;
    assert!(weights.get("ducats").unwrap() > 1.5 * weights.get("pennies").unwrap(), "{weights:?}");
    assert!(
        trials.iter().any(|it| it.search == Some(Search::Tree) && it.score.low > 0.5),
        "{trials:?}"
    );
}

#[test]
fn a_number_of_games_gives_one_result_on_any_threads() {
    assert_eq!(tune(40, 1, false), tune(40, 3, false));
}

#[test]
fn a_run_that_is_stopped_at_once_has_nothing_to_keep() {
    let Tuned { games, trials, tuning, .. } = tune(40, 1, true);
    assert_eq!((games, trials.len(), tuning), (0, 0, None));
}
