//! The rules of 3D Star Cruiser, through the `Game` trait alone. The rulebook's examples run in `kit`.

mod computer;
mod counters;
mod damage;
mod files;
mod fire;
mod missiles;
mod movement;
mod notation;
mod scenarios;
mod secrecy;
mod sensors;

use strata_sdk::{
    Audience, Dice, Event, Game, Log, Refusal, Scene, Seat, Secrets, Seed, Step, Viewer,
};
use strata_star_cruiser_3d::{Options, Plot, StarCruiser, State};

const INTRUDER: Seat = Seat::FIRST;
const NATIVE: Seat = Seat::SECOND;

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn scenario(name: &str) -> Options {
    options(|options| name.clone_into(&mut options.scenario))
}

/// The Native's phase of `intercept`, with the `lines` of a position.
fn native(lines: &str) -> Match {
    Match::new(Options::default(), &format!("turn 1 native; {lines}"))
}

fn intruder(lines: &str) -> Match {
    Match::new(Options::default(), lines)
}

/// A game in progress, and all that it has told.
#[derive(Clone)]
struct Match {
    game: StarCruiser,
    state: State,
    dice: Dice,
    events: Vec<(Audience, Event)>,
}

impl Match {
    fn new(options: Options, position: &str) -> Self {
        let game = StarCruiser::new(options).unwrap();
        let state = game.read_position(position).unwrap_or_else(|error| panic!("{error}"));
        Self { game, state, dice: Dice::new(Seed(1)), events: Vec::new() }
    }

    /// Plays `actions` from here once for each of `count` seeds.
    fn trials<'a>(&'a self, count: u32, actions: &'a str) -> impl Iterator<Item = Self> + 'a {
        (0..count).map(move |seed| {
            Self { dice: Dice::new(Seed(seed.into())), ..self.clone() }.play(actions)
        })
    }

    fn seat(&self) -> Seat {
        self.game.status(&self.state).seats().first().expect("the game goes on")
    }

    fn view(&self, viewer: impl Into<Viewer>) -> Plot {
        self.game.view(&self.state, viewer.into()).into_owned()
    }

    /// The actions have `;` between them.
    #[track_caller]
    fn play(mut self, actions: &str) -> Self {
        for text in actions.split(';') {
            let (seat, mut log) = (self.seat(), Log::listening());
            let action = self.game.read_action(&self.view(seat), seat, text.trim());
            let action = action.unwrap_or_else(|refusal| panic!("`{text}`: {refusal}"));
            self.game.apply(&mut self.state, seat, &action, &mut self.dice, &mut log);
            self.events.extend(log.into_events());
        }
        self
    }

    fn read(&self, text: &str) -> Result<String, Refusal> {
        let action = self.game.read_action(&self.view(self.seat()), self.seat(), text)?;
        Ok(self.game.write_action(&action))
    }

    /// The rule that refuses `text`.
    #[track_caller]
    fn forbids(&self, text: &str) -> String {
        self.read(text).expect_err(text).rule.unwrap_or_default()
    }

    fn steps(&self, words: &str) -> Vec<Step> {
        let words: Vec<String> = words.split_whitespace().map(Into::into).collect();
        self.game.steps(&self.view(self.seat()), self.seat(), &words)
    }

    fn scene(&self, viewer: impl Into<Viewer> + Copy) -> Scene {
        self.game.scene(&self.view(viewer), viewer.into())
    }

    fn position(&self) -> String {
        self.game.write_position(&self.state)
    }

    /// The line of the position that starts with `word`, less that word and `identified`; empty if none.
    fn line(&self, word: &str) -> String {
        let position = self.position();
        let line = position.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(' '));
        line.unwrap_or_default().replace(" identified", "")
    }

    fn has_lock(&self, seat: Seat, letter: &str) -> bool {
        self.scene(seat).tagged(letter).unwrap().name != "contact"
    }

    /// A row of what the measuring tool shows to the side in phase.
    #[track_caller]
    fn measure(&self, from: &str, to: &str, label: &str) -> String {
        let measures = self.scene(self.seat()).measures;
        let measure = measures.into_iter().find(|measure| measure.from == from && measure.to == to);
        measure.unwrap().panel.rows.into_iter().find(|row| row.0 == label).unwrap().1
    }

    fn heard(&self, viewer: impl Into<Viewer> + Copy) -> Vec<&Event> {
        let heard = self.events.iter().filter(|(audience, _)| audience.includes(viewer.into()));
        heard.map(|(_, event)| event).collect()
    }

    /// The lines of a log, each with its detail.
    fn log(&self, viewer: impl Into<Viewer> + Copy) -> Vec<String> {
        let line = |event: &Event| match &event.detail {
            Some(detail) => format!("{} ({detail})", event.text),
            None => event.text.clone(),
        };
        self.heard(viewer).into_iter().map(line).collect()
    }

    /// Who fired at whom, such as `A>Z`, in the order of the log.
    fn volleys(&self) -> Vec<String> {
        let pair = |line: &String| {
            let (by, at) =
                line.split_once(" fires at ").or_else(|| line.split_once(" bursts on "))?;
            Some(format!(
                "{}>{}",
                by.rsplit(' ').next()?,
                at.split(':').next()?.rsplit(' ').next()?
            ))
        };
        self.log(Viewer::Spectator).iter().filter_map(pair).collect()
    }

    fn result(&self) -> Option<(Seat, String)> {
        let status = self.game.status(&self.state);
        status.outcome().map(|outcome| (outcome.winner.unwrap(), outcome.reason.to_string()))
    }
}

/// Fails unless `count` of `trials` is within four standard errors of `chance`.
#[track_caller]
fn assert_frequency(count: usize, trials: usize, chance: f64, what: &str) {
    let (found, error) =
        (count as f64 / trials as f64, (chance * (1.0 - chance) / trials as f64).sqrt());
    assert!(
        (found - chance).abs() <= 4.0 * error,
        "{what}: {count} of {trials}, expected {chance}"
    );
}
