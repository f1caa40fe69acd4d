//! The erased traits, implemented for any [`Game`].

mod computer;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use strata_search::Surveys;
use strata_variant::{
    Audience, Choice, Dice, Effect, Event, Feature, Game, Knowledge, Level, Log, OptionError,
    OptionValues, Pick, PositionError, Refusal, Rulebook, Scene, Seat, Seating, Seats, Seed,
    Status, Step, View, Viewer, files, names, printed,
};

use self::computer::{Briefing, Computer};
use crate::{
    Applied, Description, Draft, Edited, Error, Listed, Play, Reading, Setup, Study, Suggestion,
    Thinking, Variant, drafts, guard, limits, options,
};

/// `G` as a [`Variant`]. Fails if its [`Game::info`] or its options break their contract.
pub fn erase<G: Game>() -> Result<Arc<dyn Variant>, Error> {
    guard(std::any::type_name::<G>(), || {
        let description = Description {
            info: G::info(),
            secrets: G::Knowledge::HAS_SECRETS,
            options: options::specs::<G>()?,
        };
        description.validate()?;
        let (description, surveys) = (Arc::new(description), Mutex::default());
        Ok(Arc::new(TypedVariant::<G> { description, surveys, game: PhantomData }) as _)
    })
}

struct TypedVariant<G> {
    description: Arc<Description>,
    /// For the options that were last played under, the latest first.
    surveys: Mutex<VecDeque<(OptionValues, Surveys)>>,
    game: PhantomData<G>,
}

impl<G: Game> TypedVariant<G> {
    fn surveys(&self, options: &OptionValues) -> Surveys {
        const KEPT: usize = 8;
        let mut all = self.surveys.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            all.iter().position(|(other, _)| other == options).and_then(|at| all.remove(at));
        let entry = known.unwrap_or_else(|| (options.clone(), Surveys::default()));
        all.truncate(KEPT - 1);
        all.push_front(entry);
        all[0].1.clone()
    }

    fn read_options(&self, given: &OptionValues) -> Result<G::Options, Error> {
        let mut values = options::values(&G::Options::default())?;
        for (name, value) in given {
            let spec = self.description.option(name)?;
            values.insert(spec.name.clone(), spec.check(value)?);
        }
        serde_path_to_error::deserialize(Value::Object(values)).map_err(|error| {
            OptionError::new(error.path().to_string(), error.inner().to_string()).into()
        })
    }
}

impl<G: Game> Variant for TypedVariant<G> {
    fn description(&self) -> &Description {
        &self.description
    }

    fn resolve(&self, options: &OptionValues) -> Result<OptionValues, Error> {
        self.resolve_stored(options, self.description.info.rules_version)
    }

    fn resolve_stored(
        &self,
        options: &OptionValues,
        rules_version: u32,
    ) -> Result<OptionValues, Error> {
        guard(&self.description.info.id, || {
            let mut options = self.read_options(options)?;
            if rules_version < self.description.info.rules_version {
                options = G::upgrade_options(options, rules_version);
            }
            let mut values = options::values(&options)?;
            G::new(options)?;
            // A record must outlive any change to a stock file.
            for spec in &self.description.options {
                if let Some(text) = values.get(&spec.name).and_then(|name| spec.stock_text(name)) {
                    values.insert(spec.name.clone(), text.as_str().into());
                }
            }
            Ok(values)
        })
    }

    fn rulebook(&self, options: &OptionValues) -> Result<Rulebook, Error> {
        guard(&self.description.info.id, || Ok(G::new(self.read_options(options)?)?.rulebook()))
    }

    fn chess_name(&self, options: &OptionValues) -> Result<Option<String>, Error> {
        guard(&self.description.info.id, || Ok(G::new(self.read_options(options)?)?.chess_name()))
    }

    fn slowness(&self, options: &OptionValues) -> Result<f32, Error> {
        guard(&self.description.info.id, || {
            let game = G::new(self.read_options(options)?)?;
            let is_own = Level::ALL[1..].iter().all(|&level| game.player(level).is_some());
            Ok(if is_own { 1.0 } else { strata_search::slowness(&game) })
        })
    }

    fn study(&self, options: &OptionValues, pace: f32) -> Result<Study, Error> {
        guard(&self.description.info.id, || {
            let game = G::new(self.read_options(options)?)?;
            let is_own = game.player(Level::Normal).is_some();
            let survey = self.surveys(options).at_pace(pace).get(&game);
            let searches = if is_own { Vec::new() } else { survey.searches() };
            Ok(Study { learns: !is_own || survey.has_features, searches })
        })
    }

    fn edit(&self, draft: &Draft) -> Result<Option<Edited>, Error> {
        guard(&self.description.info.id, || {
            let (options, text) = (self.read_options(&draft.options)?, draft.text.clone());
            if let Some(file) = &draft.file {
                let Some(editor) = G::file_editor(file, options) else { return Ok(None) };
                return drafts::run(&*editor, text.unwrap_or_default(), &draft.edits).map(Some);
            }
            let game = G::new(options)?;
            let Some(editor) = game.position_editor() else { return Ok(None) };
            let opening = || game.write_position(&game.start(&mut Dice::new(Seed(0))));
            let text = text.or_else(|| editor.first_draft()).unwrap_or_else(opening);
            drafts::run(&*editor, text, &draft.edits).map(Some)
        })
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Play>, Error> {
        guard(&self.description.info.id, || {
            let game = G::new(self.read_options(&setup.options)?)?;
            let state = match &setup.position {
                Some(text) if text.len() > limits::POSITION => {
                    let cause = format!("a position is {} MiB at most", limits::POSITION >> 20);
                    return Err(Error::Position(PositionError::new(cause)));
                }
                Some(text) => {
                    game.read_position(&files::normalized(text)).map_err(Error::Position)?
                }
                None => game.start(&mut Dice::new(setup.seed)),
            };
            let description = Arc::clone(&self.description);
            let (surveys, tuning) =
                (self.surveys(&setup.options), setup.tuning.clone().unwrap_or_default());
            let briefing = Briefing { surveys, tuning, seed: setup.seed };
            let plays_past_draws = setup.plays_past_draws;
            let rules = Arc::new(Rules { description, game, briefing, plays_past_draws });
            Ok(TypedPlay::boxed(&rules, state))
        })
    }
}

/// What the forks of one play share.
struct Rules<G> {
    description: Arc<Description>,
    game: G,
    briefing: Briefing,
    plays_past_draws: bool,
}

impl<G: Game> Rules<G> {
    fn guard<T>(&self, work: impl FnOnce(&G) -> Result<T, Error>) -> Result<T, Error> {
        guard(&self.description.info.id, || work(&self.game))
    }

    /// The view of a seat that is to act.
    fn acting<'a>(&self, state: &'a G::State, seat: Seat) -> Result<Cow<'a, View<G>>, Refusal> {
        match self.game.status(state) {
            Status::ToAct(seats) if seats.contains(seat) => {
                Ok(G::Knowledge::view(&self.game, state, seat.into()))
            }
            Status::ToAct(_) => {
                Err(Refusal::new(format!("it is not {}'s turn", self.game.seating().name(seat))))
            }
            Status::Over(outcome) if self.plays_past_draws && outcome.winner.is_none() => {
                Ok(G::Knowledge::view(&self.game, state, seat.into()))
            }
            Status::Over(_) => Err(Refusal::new("the game is over")),
        }
    }

    fn listed(&self, view: &View<G>, seat: Seat, action: &G::Action) -> Listed {
        Listed {
            text: self.game.write_action(action),
            name: self.game.name_action(view, seat, action),
        }
    }

    /// Reads `text` as it is or, if it is no action at all, without a move number and annotations.
    fn read(&self, view: &View<G>, seat: Seat, text: &str) -> Result<G::Action, Refusal> {
        self.read_exactly(view, seat, text).or_else(|refusal| {
            let bare = printed::bare_action(text);
            if refusal.rule.is_some() || bare.is_empty() || bare == text {
                return Err(refusal);
            }
            self.read_exactly(view, seat, &bare)
        })
    }

    /// Reads `text` as the game does, or else as the words of an action's steps.
    fn read_exactly(&self, view: &View<G>, seat: Seat, text: &str) -> Result<G::Action, Refusal> {
        self.game.read_action(view, seat, text.trim()).or_else(|refusal| {
            let mut words = Vec::new();
            let mut completed = None;
            for typed in text.split_whitespace() {
                let mut steps = self.game.steps(view, seat, &words);
                let found = names::find(typed, steps.iter().map(|step| &step.pick.word));
                let Some(index) = found else { return Err(refusal) };
                let step = steps.swap_remove(index);
                words.push(step.pick.word);
                completed = step.action;
            }
            self.game.read_action(view, seat, &completed.ok_or(refusal)?)
        })
    }

    fn picks(&self, view: &View<G>, seat: Seat, action: &G::Action) -> Vec<Pick> {
        let mut picks = self.game.picks(view, action);
        Pick::locate(&mut picks, || self.game.scene(view, seat.into()));
        picks
    }

    /// The event for an action that told the log nothing, marking the cells that were picked for it.
    fn plain_event(&self, view: &View<G>, seat: Seat, action: &G::Action) -> (Audience, Event) {
        let mut event = Event::new(self.game.name_action(view, seat, action));
        let picks = self.picks(view, seat, action);
        event.effects = match picks.iter().filter_map(|pick| pick.cell).collect::<Vec<_>>()[..] {
            [] => Vec::new(),
            [at] => vec![Effect::Place { at }],
            [from, .., to] => vec![Effect::Move { from, to }],
        };
        (if G::Knowledge::HAS_SECRETS { seat.into() } else { Audience::Everyone }, event)
    }
}

struct TypedPlay<G: Game> {
    rules: Arc<Rules<G>>,
    state: G::State,
    computer: Computer<G>,
}

impl<G: Game> TypedPlay<G> {
    fn boxed(rules: &Arc<Rules<G>>, state: G::State) -> Box<dyn Play> {
        Box::new(Self { rules: Arc::clone(rules), state, computer: Computer::new() })
    }
}

impl<G: Game> Play for TypedPlay<G> {
    fn seating(&self) -> Result<Seating, Error> {
        let (id, seating) =
            (&self.rules.description.info.id, self.rules.guard(|game| Ok(game.seating()))?);
        seating.check().map_err(|cause| Error::Fault(format!("variant `{id}`: {cause}")))?;
        Ok(seating)
    }

    fn status(&self) -> Result<(Status, u32), Error> {
        self.rules.guard(|game| Ok((game.status(&self.state), game.turn(&self.state))))
    }

    fn out(&self) -> Result<Seats, Error> {
        self.rules.guard(|game| Ok(game.out(&self.state)))
    }

    fn actions(&self, seat: Seat) -> Result<Vec<Listed>, Error> {
        self.rules.guard(|game| {
            let Ok(view) = self.rules.acting(&self.state, seat) else { return Ok(Vec::new()) };
            let mut actions = Vec::new();
            game.actions(&view, seat, &mut actions);
            Ok(actions.iter().map(|action| self.rules.listed(&view, seat, action)).collect())
        })
    }

    fn steps(&self, seat: Seat, words: &[String]) -> Result<Vec<Step>, Error> {
        self.rules.guard(|game| {
            let Ok(view) = self.rules.acting(&self.state, seat) else { return Ok(Vec::new()) };
            let mut steps = game.steps(&view, seat, words);
            let picks = steps.iter_mut().map(|step| &mut step.pick);
            Pick::locate(picks, || game.scene(&view, seat.into()));
            Ok(steps)
        })
    }

    fn read(&self, seat: Seat, text: &str) -> Result<Reading, Error> {
        self.rules.guard(|_| {
            let view = self.rules.acting(&self.state, seat)?;
            let action = self.rules.read(&view, seat, text)?;
            let Listed { text, name } = self.rules.listed(&view, seat, &action);
            Ok(Reading { text, name, picks: self.rules.picks(&view, seat, &action) })
        })
    }

    fn apply(&mut self, seat: Seat, text: &str, number: u64) -> Result<Applied, Error> {
        let Self { rules, state, .. } = self;
        rules.guard(|game| {
            let view = rules.acting(state, seat)?;
            let action = rules.read(&view, seat, text)?;
            let plain_event = rules.plain_event(&view, seat, &action);
            drop(view);
            let may_reveal = game.reveals(state, seat, &action);
            let (mut dice, mut log) =
                (Dice::for_action(rules.briefing.seed, number), Log::listening());
            game.apply(state, seat, &action, &mut dice, &mut log);
            let mut events = log.into_events();
            if events.iter().all(|(_, event)| event.joint) {
                events.insert(0, plain_event);
            }
            let revealed = may_reveal || events.iter().any(|(_, event)| event.reveals);
            let (text, rolled) = (game.write_action(&action), dice.rolls() > 0);
            Ok(Applied { text, rolled, revealed, events })
        })
    }

    fn withdraw(&mut self, seat: Seat, number: u64) -> Result<Applied, Error> {
        let Self { rules, state, .. } = self;
        rules.guard(|game| {
            let (mut dice, mut log) =
                (Dice::for_action(rules.briefing.seed, number), Log::listening());
            game.withdraw(state, seat, &mut dice, &mut log);
            let revealed = G::Knowledge::HAS_SECRETS && game.out(state).contains(seat);
            Ok(Applied::resignation(log.into_events(), dice.rolls() > 0, revealed))
        })
    }

    fn scene(&self, viewer: Viewer) -> Result<Scene, Error> {
        self.rules
            .guard(|game| Ok(game.scene(&G::Knowledge::view(game, &self.state, viewer), viewer)))
    }

    fn suggest(&mut self, seat: Seat, thinking: &Thinking) -> Result<Suggestion, Error> {
        let Self { rules, state, computer } = self;
        rules.guard(|game| {
            let view = rules.acting(state, seat)?;
            let choice = computer
                .choose((game, &rules.briefing), (state, seat), thinking)
                .ok_or_else(|| {
                    let seating = game.seating();
                    let (id, seat) = (&rules.description.info.id, seating.name(seat));
                    Error::Fault(format!("`{id}` is stuck: {seat} is to act, but has no action"))
                })?;
            let Listed { text, name } = rules.listed(&view, seat, &choice.action);
            let Choice { prospect, lines, depth, nodes, .. } =
                choice.map(|action| game.write_action(&action));
            let prospect = prospect.filter(|it| it.is_finite());
            Ok(Suggestion { text, name, prospect, lines, depth, nodes }.with_a_line(thinking))
        })
    }

    fn stop_on(&mut self, flag: Arc<AtomicBool>) {
        self.computer.stop = Some(flag);
    }

    fn prospect(&self, seat: Seat, thinking: &Thinking) -> Result<Option<f32>, Error> {
        let Self { rules, state, .. } = self;
        let prospect =
            |game: &G| computer::prospect((game, &rules.briefing), (state, seat), thinking);
        rules.guard(|game| Ok(Some(prospect(game)).filter(|it| it.is_finite())))
    }

    fn features(&mut self, pace: f32) -> Result<Vec<Vec<Feature>>, Error> {
        let Self { rules, state, computer } = self;
        rules.guard(|game| Ok(computer.features((game, &rules.briefing), state, pace)))
    }

    fn position(&self) -> Result<String, Error> {
        self.rules.guard(|game| Ok(game.write_position(&self.state)))
    }

    fn perft(&self, depth: u32) -> Result<Vec<(String, u64)>, Error> {
        self.rules.guard(|game| {
            let paths = game.perft(&self.state, depth.max(1)).into_iter();
            Ok(paths.map(|(action, count)| (game.write_action(&action), count)).collect())
        })
    }

    fn counters(&self, seat: Seat) -> Result<Vec<(String, u64)>, Error> {
        self.rules.guard(|game| Ok(game.counters(&self.state, seat)))
    }

    fn fork(&self) -> Result<Box<dyn Play>, Error> {
        Ok(Self::boxed(&self.rules, self.state.clone()))
    }

    fn view(&self, viewer: Viewer) -> Result<String, Error> {
        self.rules.guard(|game| {
            let written = G::Knowledge::write(game, &G::Knowledge::view(game, &self.state, viewer));
            written.map_err(|error| Error::Fault(format!("the view does not serialize: {error}")))
        })
    }

    fn scramble(&self, seat: Seat, seed: Seed) -> Result<Box<dyn Play>, Error> {
        self.rules.guard(|game| {
            let mut state = self.state.clone();
            G::Knowledge::scramble(game, &mut state, seat, &mut Dice::new(seed));
            Ok(Self::boxed(&self.rules, state))
        })
    }

    fn sample(&self, seat: Seat, seed: Seed) -> Result<Box<dyn Play>, Error> {
        self.rules.guard(|game| {
            let view = G::Knowledge::view(game, &self.state, seat.into());
            Ok(Self::boxed(
                &self.rules,
                G::Knowledge::sample(game, &view, seat, &mut Dice::new(seed)),
            ))
        })
    }
}
