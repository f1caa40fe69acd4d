//! The plain data that crosses the erased traits. A reader ignores fields that it does not know.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strata_search::Search;
use strata_variant::editor::{Canvas, Edit};
use strata_variant::{
    Audience, Event, Info, Level, OptionError, OptionValues, Pick, PositionError, RESIGNS, Seating,
    Seed, Variation, Weights, names,
};

use crate::{Budget, Error, OptionSpec};

/// All that can be said of a variant without starting a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Description {
    /// Its names and seats.
    pub info: Info,
    /// Whether it hides anything from its players.
    pub secrets: bool,
    /// Its options, in the author's order.
    pub options: Vec<OptionSpec>,
}

impl Description {
    /// The option that `name` means.
    pub fn option(&self, name: &str) -> Result<&OptionSpec, OptionError> {
        let known = || self.options.iter().map(|option| &option.name);
        names::find(name, known()).map(|index| &self.options[index]).ok_or_else(|| {
            let advice = names::suggest(name, known());
            OptionError::new(name, format!("`{}` has no such option; {advice}", self.info.id))
        })
    }

    /// The options among `values` that are not the game's defaults, each in [brief](OptionSpec::brief).
    pub fn changed<'a>(
        &'a self,
        values: &'a OptionValues,
    ) -> impl Iterator<Item = (&'a OptionSpec, Value)> {
        let briefs = self
            .options
            .iter()
            .filter_map(|spec| Some((spec, spec.brief(values.get(&spec.name)?))));
        briefs.filter(|(spec, brief)| *brief != spec.default)
    }

    /// Checks what every front end relies on: ids that can be typed, and seats that can be told apart.
    pub fn validate(&self) -> Result<(), Error> {
        let Info { id, seats, presets, .. } = &self.info;
        let fault = |cause: String| Err(Error::Fault(format!("variant `{id}`: {cause}")));
        let mut ids = [id].into_iter().chain(presets.iter().map(|preset| &preset.id));
        if let Some(bad) = ids.find(|name| !names::is_id(name)) {
            return fault(format!("`{bad}` is not lower-case words joined by hyphens"));
        }
        Seating::new(seats).check().or_else(fault)
    }
}

/// What a game starts from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Options left out have their defaults.
    pub options: OptionValues,
    /// Decides all chance.
    pub seed: Seed,
    /// A position text, or `None` for the opening position.
    pub position: Option<String>,
    /// What the computer has learned of the game.
    pub tuning: Option<Tuning>,
    /// Whether any seat may still act once the rules call a draw, as under a referee who does not.
    #[serde(default)]
    pub plays_past_draws: bool,
}

impl Setup {
    /// The opening position under `options`.
    pub fn new(options: OptionValues, seed: Seed) -> Self {
        Self { options, seed, position: None, tuning: None, plays_past_draws: false }
    }

    /// Sets the position.
    pub fn position(self, position: impl Into<Option<String>>) -> Self {
        Self { position: position.into(), ..self }
    }

    /// Sets the tuning.
    pub fn tuning(self, tuning: impl Into<Option<Tuning>>) -> Self {
        Self { tuning: tuning.into(), ..self }
    }
}

/// A position or a file that is being made, and the changes to make to it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// Options left out have their defaults.
    pub options: OptionValues,
    /// The option whose file it is, or `None` for a position.
    pub file: Option<String>,
    /// `None` for the opening position, or for the file that `options` has.
    pub text: Option<String>,
    /// In order.
    pub edits: Vec<Edit>,
}

impl Draft {
    /// A draft with these parts.
    pub fn new(
        options: OptionValues,
        file: Option<String>,
        text: Option<String>,
        edits: Vec<Edit>,
    ) -> Self {
        Self { options, file, text, edits }
    }
}

/// What a game's editor made of a [`Draft`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edited {
    /// The text after the edits.
    pub text: String,
    /// How that looks, or why it cannot be drawn.
    pub canvas: Result<Canvas, PositionError>,
}

/// What `strata tune` has learned of a game. The default is nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// The search that did best in a trial.
    pub search: Option<Search>,
    /// The weights of its features.
    pub weights: Weights,
}

/// What there is to learn about a game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Study {
    /// Whether its `normal` player uses weights.
    pub learns: bool,
    /// The searches that can play it, the usual one first; none if it has a player of its own.
    pub searches: Vec<Search>,
}

/// What a computer player would do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// The canonical text of the action.
    pub text: String,
    /// What people call it.
    pub name: String,
    /// The share of a win that the player expects, if it says.
    pub prospect: Option<f32>,
    /// Its best lines, the suggested one first: one or more if [`Thinking::lines`] asks for any.
    #[serde(default)]
    pub lines: Vec<Line>,
    /// How many actions it looked ahead, if it says.
    pub depth: Option<u8>,
    /// How many positions it looked at, if it says.
    pub nodes: Option<u64>,
}

impl Suggestion {
    /// Makes the action a line of its own, if `thinking` asks for lines and the player gave none.
    pub fn with_a_line(mut self, thinking: &Thinking) -> Self {
        if self.lines.is_empty() && thinking.lines.is_some_and(|wanted| wanted > 0) {
            self.lines.push(Line::new(vec![self.text.clone()], self.prospect));
        }
        self
    }
}

/// A line of play, as canonical texts.
pub type Line = Variation<String>;

/// A legal action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listed {
    /// The canonical text.
    pub text: String,
    /// What people call it.
    pub name: String,
}

/// A legal action, with the way to it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Reading {
    /// The canonical text.
    pub text: String,
    /// What people call it.
    pub name: String,
    /// What a player points at to make it.
    pub picks: Vec<Pick>,
}

/// What came of an action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Applied {
    /// The canonical text of the action.
    pub text: String,
    /// Whether dice were rolled.
    pub rolled: bool,
    /// Whether it may have told anyone a secret.
    pub revealed: bool,
    /// What happened, and who learns of it.
    pub events: Vec<(Audience, Event)>,
}

impl Applied {
    /// A resignation, which everyone is told of before whatever `follows` from it.
    pub fn resignation(follows: Vec<(Audience, Event)>, rolled: bool, revealed: bool) -> Self {
        let told = (Audience::Everyone, Event::new("resigns"));
        let events = [told].into_iter().chain(follows).collect();
        Self { text: RESIGNS.to_owned(), rolled, revealed, events }
    }
}

/// How a computer player is to think.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Thinking {
    /// Which player.
    pub level: Level,
    /// How many actions the seat has made, which picks the player's dice.
    pub number: u64,
    /// A time to think for, in place of the level's budget of work.
    pub millis: Option<u32>,
    /// What to multiply that budget by.
    pub work: Option<f32>,
    /// What to multiply it by as well, as the rules are slow: see [`Variant::pace`](crate::Variant::pace).
    pub pace: Option<f32>,
    /// How many threads it may use, if more than one.
    pub threads: Option<u8>,
    /// A time after which it must answer, though work is left.
    pub most_millis: Option<u32>,
    /// How many of its best lines to report. They share the time or the work.
    pub lines: Option<u8>,
    /// The most actions to look ahead.
    pub depth: Option<u8>,
    /// About the most positions that an alpha-beta search looks at for each line.
    pub nodes: Option<u64>,
}

impl Thinking {
    /// The player of `level`, for a seat that has made `number` actions.
    pub fn new(level: Level, number: u64, millis: Option<u32>) -> Self {
        let (work, pace, threads, most_millis, lines, depth, nodes) = Default::default();
        Self { level, number, millis, work, pace, threads, most_millis, lines, depth, nodes }
    }

    /// Has it answer within `time`, and think no more than it otherwise would.
    pub fn within(self, time: Duration) -> Self {
        let most = u32::try_from(time.as_millis()).unwrap_or(u32::MAX).max(1);
        // A player that cannot be stopped keeps to its time by being given less work.
        let usual_millis = if self.level == Level::Hard { 3_000.0 } else { 250.0 };
        let work = self.work.unwrap_or(1.0).min(most as f32 / usual_millis);
        let millis = self.millis.map(|millis| millis.min(most));
        Self { millis, work: Some(work), most_millis: Some(most), ..self }
    }

    /// Sets the time or the work.
    pub fn budget(self, budget: Budget) -> Self {
        match budget {
            Budget::Level => self,
            Budget::Work(times) => Self { work: Some(times), ..self },
            Budget::Time(millis) => Self { millis: Some(millis), ..self },
        }
    }
}
