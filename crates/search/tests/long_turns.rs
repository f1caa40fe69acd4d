//! Tree search in a game whose turn has actions that cost nothing.

use strata_search::{LoopGuard, TreeSearch};
use strata_variant::{
    Dice, Game, Info, Log, NoOptions, Open, OptionError, Player, PositionError, Scene, Seat, Seed,
    Status, Viewer,
};

/// The first seat pays out its coins or not, picks one of three doors, and opens it, which ends the
/// game. Until then it may put the door back, or spin a dial.
#[derive(Clone, Copy, Default)]
struct Doors {
    /// The dial's number of settings.
    settings: u32,
    /// Whether a spin sets the dial by dice.
    rolls: bool,
    /// The door that draws. The others lose.
    safe: Option<u32>,
    /// With all of these paid, any door wins.
    coins: u32,
    /// What it thinks of an unfinished game.
    evaluation: Option<f32>,
}

#[derive(Clone, Debug, Default)]
struct Progress {
    dial: u32,
    paid: u32,
    picked: Option<u32>,
    is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Act {
    Spin,
    Pay(u32),
    Pick(u32),
    PutBack,
    Open,
}

impl Game for Doors {
    type Options = NoOptions;
    type State = Progress;
    type Action = Act;
    type Knowledge = Open;

    fn info() -> Info {
        Info::new("doors", "Doors", ["one", "two"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self::default())
    }

    fn start(&self, _: &mut Dice) -> Progress {
        Progress::default()
    }

    fn status(&self, progress: &Progress) -> Status {
        match progress {
            Progress { is_open: false, .. } => Status::to_act(Seat::FIRST),
            _ if self.coins > 0 && progress.paid == self.coins => Status::won(Seat::FIRST, "paid"),
            _ if progress.picked == self.safe => Status::drawn("safe door"),
            _ => Status::won(Seat::FIRST.opponent(), "wrong door"),
        }
    }

    fn turn(&self, _: &Progress) -> u32 {
        1
    }

    fn actions(&self, progress: &Progress, _: Seat, actions: &mut Vec<Act>) {
        actions.extend((self.settings > 0).then_some(Act::Spin));
        actions.extend((progress.paid..self.coins).map(Act::Pay));
        match progress.picked {
            Some(_) => actions.extend([Act::PutBack, Act::Open]),
            None => actions.extend((0..3).map(Act::Pick)),
        }
    }

    fn apply(&self, progress: &mut Progress, _: Seat, act: &Act, dice: &mut Dice, _: &mut Log) {
        match *act {
            Act::Spin if self.rolls => progress.dial = dice.below(self.settings),
            Act::Spin => progress.dial = (progress.dial + 1) % self.settings,
            Act::Pay(_) => progress.paid += 1,
            Act::Pick(door) => progress.picked = Some(door),
            Act::PutBack => progress.picked = None,
            Act::Open => progress.is_open = true,
        }
    }

    fn evaluate(&self, _: &Progress, _: Seat) -> Option<f32> {
        self.evaluation
    }

    fn write_action(&self, act: &Act) -> String {
        format!("{act:?}")
    }

    fn write_position(&self, progress: &Progress) -> String {
        format!("{progress:?}")
    }

    fn read_position(&self, _: &str) -> Result<Progress, PositionError> {
        unreachable!("search reads no text")
    }

    fn scene(&self, _: &Progress, _: Viewer) -> Scene {
        unreachable!("search draws nothing")
    }
}

/// How the turn ends, and after how many actions.
fn play(game: Doors, seed: u128) -> (Progress, usize) {
    let (mut player, mut progress) = (TreeSearch::new(2_000), Progress::default());
    let mut dice = Dice::new(Seed(seed));
    for count in 1..=1_000 {
        let act = player.choose(&game, &progress, Seat::FIRST, &mut dice, None).unwrap();
        game.apply(&mut progress, Seat::FIRST, &act, &mut dice, &mut Log::silent());
        if progress.is_open {
            return (progress, count);
        }
    }
    panic!("the turn has not ended: {progress:?}");
}

#[test]
fn a_lost_turn_ends_without_going_round_in_circles() {
    for (settings, evaluation) in [(0, None), (1, None), (3, None), (3, Some(0.9))] {
        for seed in 0..5 {
            let (_, count) = play(Doors { settings, evaluation, ..Doors::default() }, seed);
            assert!(count <= 4 * settings.max(1) as usize, "{count} actions, {settings} settings");
        }
    }
}

#[test]
fn it_makes_its_best_move_though_waiting_looks_better() {
    for seed in 0..9 {
        let safe = Some(seed as u32 % 3);
        let game = Doors { settings: 2, safe, evaluation: Some(0.9), ..Doors::default() };
        assert_eq!(play(game, seed).0.picked, safe);
    }
}

#[test]
fn a_turn_ends_though_no_position_comes_twice() {
    for (rolls, evaluation) in [(false, None), (false, Some(0.9)), (true, Some(0.9))] {
        let (_, count) =
            play(Doors { settings: u32::MAX, rolls, evaluation, ..Doors::default() }, 1);
        assert!(count < 300, "{count} actions");
    }
}

#[test]
fn a_long_turn_that_uses_things_up_is_not_cut_short() {
    let (progress, _) = play(Doors { coins: 100, evaluation: Some(0.9), ..Doors::default() }, 1);
    assert_eq!(progress.paid, 100);
}

#[test]
fn a_player_that_circles_is_caught_and_one_that_gets_on_is_not() {
    let caught_at = |settings: u32, step: u64| {
        let mut guard = LoopGuard::default();
        (0..50_000).map(|count| count * step).find(|&number| {
            let progress = Progress { dial: number as u32 % settings, ..Progress::default() };
            guard.is_looping(&Doors::default(), &progress, number)
        })
    };
    assert_eq!(caught_at(2, 1), Some(1_088));
    assert!(caught_at(101, 1).is_some());
    assert_eq!(caught_at(u32::MAX, 1), None);
    // Hints for one position, however many.
    assert_eq!(caught_at(2, 0), None);
}
