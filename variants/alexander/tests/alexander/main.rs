//! The rules of Alexander, through the `Game` trait alone. The rulebook's examples run in `kit`.

mod catching_up;
mod combat;
mod computer;
mod corners;
mod counters;
mod crowds;
mod expert;
mod fuel;
mod handicaps;
mod home;
mod mayhem;
mod notation;
mod options;
mod orders;
mod scenes;
mod secrecy;
mod sides;
mod size;
mod standing;
mod warnings;
mod worlds;

use serde_json::{Value, json};
use strata_alexander::{Alexander, Options, State};
use strata_sdk::{Audience, Dice, Event, Game, Log, Refusal, Scene, Seat, Secrets, Seed, Step};

const RED: Seat = Seat::FIRST;
const BLUE: Seat = Seat::SECOND;

/// A strait, two squares wide in the north and one in the south.
///
/// ```text
/// 5  R..R~~.B
/// 4  ....~~..
/// 3  ....~~..
/// 2  ....~...
/// 1  O%^.~..O
///    abcdefgh
/// ```
const STRAIT: &str =
    "map R..R~~.B ....~~.. ....~~.. ....~... O%^.~..O; red knows all; blue knows all";

/// One row of fifty squares of sea, between a city of each side. Red's is on a1.
fn channel(lines: &str) -> Match {
    at(&format!("map R{}B; red knows all; red city a1 builds=nothing; {lines}", "~".repeat(50)))
}

/// Lines that put `count` fighters aboard Red's piece number `carrier` on `square`.
fn aboard(count: usize, square: &str, carrier: u16) -> String {
    format!("red fighter {square} in={carrier}; ").repeat(count)
}

/// The defaults, but for the `changes`.
fn options(changes: &Value) -> Options {
    let mut values = json!(Options::default());
    values.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(values).unwrap()
}

/// The `lines` of a position, on [`STRAIT`] unless they start with a map.
#[track_caller]
fn at(lines: &str) -> Match {
    under(&json!({}), lines)
}

#[track_caller]
fn under(changes: &Value, lines: &str) -> Match {
    let game = Alexander::new(options(changes)).unwrap();
    let text = if lines.starts_with("map") { lines.into() } else { format!("{STRAIT}; {lines}") };
    let state = game.read_position(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
    Match { game, state, dice: Dice::new(Seed(1)), events: Vec::new() }
}

/// A game in progress, and all that it has told.
#[derive(Clone)]
struct Match {
    game: Alexander,
    state: State,
    dice: Dice,
    events: Vec<(Audience, Event)>,
}

impl Match {
    fn seeded(&self, seed: u32) -> Self {
        Self { dice: Dice::new(Seed(seed.into())), ..self.clone() }
    }

    /// Plays `actions` from here once for each of `count` seeds.
    fn trials<'a>(&'a self, count: u32, actions: &'a str) -> impl Iterator<Item = Self> + 'a {
        (0..count).map(move |seed| self.seeded(seed).play(actions))
    }

    /// Plays `actions` with the first dice that make Red hear `news`.
    #[track_caller]
    fn lucky(mut self, actions: &str, news: &str) -> Self {
        self.events.clear();
        self.trials(200, actions).find(|table| table.heard(RED, news)).expect(news)
    }

    fn seat(&self) -> Seat {
        self.game.status(&self.state).seats().first().expect("the game goes on")
    }

    fn day(&self) -> u32 {
        self.game.turn(&self.state)
    }

    fn is_over(&self) -> bool {
        self.game.status(&self.state).outcome().is_some()
    }

    /// The actions have `;` between them.
    #[track_caller]
    fn play(mut self, actions: &str) -> Self {
        for text in actions.split(';') {
            if let Err(refusal) = self.attempt(text) {
                panic!("`{text}`: {refusal}\n{}", self.position());
            }
        }
        self
    }

    fn attempt(&mut self, text: &str) -> Result<(), Refusal> {
        let (seat, mut log) = (self.seat(), Log::listening());
        let action =
            self.game.read_action(&self.game.view(&self.state, seat.into()), seat, text)?;
        self.game.apply(&mut self.state, seat, &action, &mut self.dice, &mut log);
        self.events.extend(log.into_events());
        Ok(())
    }

    /// Both sides end so many days.
    fn days(self, count: u32) -> Self {
        (0..count).fold(self, |table, _| table.play("end; end"))
    }

    fn allows(&self, text: &str) -> bool {
        self.clone().attempt(text).is_ok()
    }

    /// The rule that refuses `text`.
    #[track_caller]
    fn forbids(&self, text: &str) -> String {
        self.clone().attempt(text).expect_err(text).rule.unwrap_or_default()
    }

    fn steps(&self, words: &str) -> Vec<Step> {
        let words: Vec<String> = words.split_whitespace().map(Into::into).collect();
        self.game.steps(&self.game.view(&self.state, self.seat().into()), self.seat(), &words)
    }

    /// The step after `words` that completes `action`.
    #[track_caller]
    fn step(&self, words: &str, action: &str) -> Step {
        self.steps(words)
            .into_iter()
            .find(|step| step.action.as_deref() == Some(action))
            .expect(action)
    }

    /// The step that completes `action`, found as the terminal finds it for a typed line.
    fn offer(&self, action: &str) -> Option<Step> {
        let (seat, view) = (self.seat(), self.game.view(&self.state, self.seat().into()));
        let action = self.game.read_action(&view, seat, action).ok()?;
        let words: Vec<String> =
            self.game.picks(&view, &action).into_iter().map(|pick| pick.word).collect();
        let is_far = matches!(words.get(1).map(String::as_str), Some("go" | "patrol" | "rally"));
        let steps = self.game.steps(&view, seat, &words[..words.len() - usize::from(!is_far)]);
        let text = self.game.write_action(&action);
        steps.into_iter().find(|step| step.action.as_ref() == Some(&text))
    }

    /// The warning on `action`; empty if it has none.
    #[track_caller]
    fn warning(&self, action: &str) -> String {
        self.offer(action).expect(action).warning.unwrap_or_default()
    }

    fn scene(&self, seat: Seat) -> Scene {
        self.game.scene(&self.game.view(&self.state, seat.into()), seat.into())
    }

    /// The letters of the pieces that `seat` sees on a square, from the bottom up.
    fn sees(&self, seat: Seat, square: &str) -> String {
        let tokens = self.scene(seat).tokens.into_iter();
        tokens.filter(|token| token.at.to_string() == square).map(|token| token.letter).collect()
    }

    fn position(&self) -> String {
        self.game.write_position(&self.state)
    }

    /// The line of one of Red's pieces, from its square on; empty if it is gone.
    fn piece(&self, id: u16) -> String {
        let (position, tag) = (self.position(), format!("id={id}"));
        let mut lines = position.lines().filter(|line| line.starts_with("red "));
        let line = lines.find(|line| line.split(' ').any(|word| word == tag)).unwrap_or_default();
        line.split(' ').skip(2).filter(|word| *word != tag).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn count(&self, seat: Seat, counter: &str) -> u64 {
        let mut counters = self.game.counters(&self.state, seat).into_iter();
        counters.find(|(name, _)| name == counter).expect(counter).1
    }

    fn log(&self, seat: Seat) -> Vec<&Event> {
        let heard = self.events.iter().filter(|(audience, _)| audience.includes(seat.into()));
        heard.map(|(_, event)| event).collect()
    }

    fn heard(&self, seat: Seat, news: &str) -> bool {
        self.log(seat).iter().any(|event| event.text.contains(news))
    }
}

/// Fails unless `actions` make Red hear `news` with `chance`, within four standard errors.
#[track_caller]
fn assert_frequency(table: &Match, actions: &str, news: &str, chance: f64) {
    const TRIALS: u32 = 3_000;
    let count = table.trials(TRIALS, actions).filter(|table| table.heard(RED, news)).count();
    let error = (chance * (1.0 - chance) / f64::from(TRIALS)).sqrt();
    assert!(
        (count as f64 / f64::from(TRIALS) - chance).abs() <= 4.0 * error,
        "{news}: {count} of {TRIALS}, expected {chance}"
    );
}
