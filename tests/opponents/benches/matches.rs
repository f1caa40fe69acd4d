//! Matches between contestants that each keep their own copy of the game.

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use strata_registry::{Play, Setup, Thinking, Tuning, Variant};
use strata_sdk::{Cell, Dice, Level, OptionValues, Seat, Seed};
use strata_uci::{Client, Limit, Program};

/// A game that has not ended after so many actions is a draw.
const LONGEST: usize = 600;

pub(crate) trait Contestant {
    fn begin(&mut self, setup: &Setup);

    /// Its action in `game`, which the actions `made` have led to.
    fn choose(&mut self, game: &dyn Play, seat: Seat, made: &[(Seat, String)]) -> String;
}

/// One of Strata's players.
pub(crate) struct Computer {
    variant: Arc<dyn Variant>,
    pub(crate) thinking: Thinking,
    pub(crate) tuning: Option<Tuning>,
    /// With the number of actions that it has had.
    play: Option<(Box<dyn Play>, usize)>,
    /// How long each of its actions took.
    times: Vec<Duration>,
}

impl Computer {
    pub(crate) fn new(variant: &Arc<dyn Variant>, level: Level, millis: Option<u32>) -> Self {
        let (variant, thinking) = (Arc::clone(variant), Thinking::new(level, 0, millis));
        Self { variant, thinking, tuning: None, play: None, times: Vec::new() }
    }

    /// The median time of its actions, and the longest.
    pub(crate) fn times(&mut self) -> String {
        self.times.sort();
        let [median, longest] =
            [self.times.len() / 2, self.times.len() - 1].map(|at| self.times[at].as_millis());
        format!("{median} ms a move, and {longest} at most")
    }
}

impl Contestant for Computer {
    fn begin(&mut self, setup: &Setup) {
        self.play =
            Some((self.variant.start(&setup.clone().tuning(self.tuning.clone())).unwrap(), 0));
    }

    fn choose(&mut self, _: &dyn Play, seat: Seat, made: &[(Seat, String)]) -> String {
        let (play, count) = self.play.as_mut().unwrap();
        for (number, (seat, action)) in made.iter().enumerate().skip(*count) {
            play.apply(*seat, action, number as u64).unwrap();
        }
        (*count, self.thinking.number) = (made.len(), made.len() as u64);
        let began = Instant::now();
        let action = play.suggest(seat, &self.thinking).unwrap().text;
        self.times.push(began.elapsed());
        action
    }
}

/// Takes the best piece in reach, and otherwise moves at random.
pub(crate) struct Grabber(pub(crate) Dice);

impl Contestant for Grabber {
    fn begin(&mut self, _: &Setup) {}

    fn choose(&mut self, game: &dyn Play, seat: Seat, _: &[(Seat, String)]) -> String {
        const FROM_THE_LEAST: [&str; 6] = ["pawn", "unicorn", "rook", "bishop", "knight", "queen"];
        let (scene, mut actions) = (game.scene(seat.into()).unwrap(), game.actions(seat).unwrap());
        let prize = |cell: Cell| {
            let victim = scene.tokens.iter().find(|token| token.at == cell)?;
            FROM_THE_LEAST.iter().position(|&name| name == victim.name)
        };
        self.0.shuffle(&mut actions);
        let target = |text: &str| {
            game.read(seat, text).unwrap().picks.iter().rev().find_map(|pick| pick.cell)
        };
        actions.into_iter().max_by_key(|action| target(&action.text).and_then(prize)).unwrap().text
    }
}

/// Fairy-Stockfish, on one thread.
pub(crate) struct Engine {
    client: Client,
    variant: String,
    /// The position that each game starts from.
    opening: String,
    millis: u32,
}

impl Engine {
    pub(crate) fn start(
        (variant, options): (&Arc<dyn Variant>, &OptionValues),
        elo: u32,
        millis: u32,
    ) -> Result<Self, String> {
        let path = std::env::var("STRATA_FAIRY_STOCKFISH")
            .unwrap_or("/usr/games/fairy-stockfish".to_owned());
        let program = Program::new("fairy-stockfish", &path, Path::new(""))?.option("UCI_Elo", elo);
        Ok(Self {
            client: Client::start(&program).map_err(|error| error.to_string())?,
            variant: variant.chess_name(options).unwrap().unwrap(),
            opening: variant
                .start(&Setup::new(options.clone(), Seed(0)))
                .unwrap()
                .position()
                .unwrap(),
            millis,
        })
    }
}

impl Contestant for Engine {
    fn begin(&mut self, _: &Setup) {
        self.client.new_game(&self.variant).unwrap();
    }

    fn choose(&mut self, _: &dyn Play, _: Seat, made: &[(Seat, String)]) -> String {
        self.client.set_position(&self.opening, made.iter().map(|(_, action)| action.as_str()));
        self.client.best_move(Limit::Time(self.millis)).unwrap().text
    }
}

/// The first contestant's wins, draws and losses.
#[derive(Default)]
pub(crate) struct Score([u32; 3]);

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = self.0;
        let share = f64::from(100 * won + 50 * drawn) / f64::from(won + drawn + lost);
        write!(f, "{share:.1}%: {won} won, {drawn} drawn, {lost} lost")
    }
}

/// Each two games start with the same `opening` random actions, and the contestants change seats for the second.
pub(crate) fn play(
    (variant, options): (&Arc<dyn Variant>, &OptionValues),
    contestants: [&mut dyn Contestant; 2],
    games: std::ops::Range<u32>,
    opening: usize,
) -> Score {
    let (mut score, mut contestants) = (Score::default(), contestants);
    for number in games {
        let (setup, ours) = (
            Setup::new(options.clone(), Seed((number / 2).into())),
            Seat::new(number as usize % 2),
        );
        let (mut game, mut dice, mut made) =
            (variant.start(&setup).unwrap(), Dice::new(setup.seed), Vec::new());
        for contestant in &mut contestants {
            contestant.begin(&setup);
        }
        while let Some(seat) =
            game.status().unwrap().0.seats().first().filter(|_| made.len() < LONGEST)
        {
            let action = if made.len() < opening {
                dice.pick(&game.actions(seat).unwrap()).unwrap().text.clone()
            } else {
                contestants[usize::from(seat != ours)].choose(game.as_ref(), seat, &made)
            };
            made.push((seat, game.apply(seat, &action, made.len() as u64).unwrap().text));
        }
        let winner = game.status().unwrap().0.outcome().and_then(|outcome| outcome.winner);
        score.0[winner.map_or(1, |seat| if seat == ours { 0 } else { 2 })] += 1;
        eprint!("\r{score}");
    }
    eprintln!();
    score
}
