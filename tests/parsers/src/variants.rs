//! The parsers of one game: its positions, actions, options, files and records.

use std::sync::Mutex;

use strata_catalog::Entry;
use strata_document::Document;
use strata_referee::Referee;
use strata_registry::{OptionSpec, Play, Setup};
use strata_variant::rulebook::Example;
use strata_variant::{Level, OptionValues, Seat, Seed};

use crate::exercise::{reopens, starts, unless_refused};
use crate::{CATALOG, Parser};

pub(crate) fn parsers(entry: &'static Entry) -> Vec<Parser> {
    let rulebook = entry.variant.rulebook(&entry.values()).expect("it has a rulebook");
    let rules = rulebook.chapters.into_iter().flat_map(|chapter| chapter.rules);
    let examples: Vec<Example> = rules.flat_map(|rule| rule.examples).collect();
    let games = [0, 6, 40].map(|actions| played(entry, actions));

    let mut parsers = vec![
        positions(entry, &examples, &games),
        actions(entry, &examples),
        records(entry, &games),
    ];
    let (files, others): (Vec<_>, Vec<_>) =
        entry.description().options.iter().partition(|option| !option.stock.is_empty());
    parsers.extend(files.into_iter().map(|option| file(entry, option, &examples)));
    parsers.extend((!others.is_empty()).then(|| options(entry, &others)));
    parsers
}

fn played(entry: &Entry, actions: usize) -> Referee {
    let mut game = Referee::new(entry, Seed(1), None).expect("it starts");
    for _ in 0..actions {
        let Some(seat) = game.status().seats().first() else { break };
        game.apply_suggestion(seat, Level::Easy).expect("it plays");
    }
    game
}

fn positions(entry: &'static Entry, examples: &[Example], games: &[Referee]) -> Parser {
    let written = examples.iter().filter_map(|example| example.position.clone());
    let reached = games.iter().map(|game| game.position().expect("it has a position"));
    Parser::new(format!("{} position", entry.id), written.chain(reached), |document| {
        starts(&*entry.variant, &Setup::default().position(document.text().to_owned()))
    })
}

/// An input is the number of one of the rulebook's examples, and then a line for each action from there.
fn actions(entry: &'static Entry, examples: &[Example]) -> Parser {
    let samples = examples.iter().enumerate().map(|(number, example)| {
        let lines = example.actions.iter().flat_map(|(_, action)| ["\n", action]);
        format!("{number}{}", lines.collect::<String>())
    });
    let starts = examples.iter().map(|example| {
        let setup = Setup::new(example.pinned.clone(), example.seed);
        let play = entry.variant.start(&setup.clone().position(example.position.clone()));
        (setup, Mutex::new(play.expect("the example starts")))
    });
    let starts: Vec<_> = starts.collect();
    Parser::new(format!("{} action", entry.id), samples, move |document| {
        let mut lines = document.text().lines();
        let start = lines.next().and_then(|number| starts.get(number.parse::<usize>().ok()?));
        let Some((setup, start)) = start else { return false };
        let mut play = start.lock().expect("forks do not panic").fork().expect("it forks");
        let made = lines.zip(0..20).filter(|&(line, number)| act(&mut *play, line, number)).count();
        reopens(&*entry.variant, setup, &*play);
        made > 0
    })
}

/// Whether `text` is made. The browser sends the same as the words of steps.
fn act(play: &mut dyn Play, text: &str, number: u64) -> bool {
    let seat = play.status().expect("it has a status").0.seats().first().unwrap_or(Seat::FIRST);
    let words: Vec<String> = text.split_whitespace().map(Into::into).collect();
    play.steps(seat, &words).expect("it has steps");
    let Some(reading) = unless_refused(play.read(seat, text)) else { return false };
    assert_eq!(play.read(seat, &reading.text).map(|again| again.text), Ok(reading.text));
    play.apply(seat, text, number).expect("what is read is legal");
    true
}

fn records(entry: &Entry, games: &[Referee]) -> Parser {
    let samples = games.iter().map(|game| game.record().expect("it has a record"));
    Parser::new(format!("{} record", entry.id), samples, |document| {
        let opened = Referee::open(&*CATALOG, document);
        let opened =
            opened.inspect_err(|error| assert!(!error.cause.contains("panicked"), "{error}"));
        let Ok(opened) = opened else { return false };
        let record = opened.referee.record().expect("it has a record");
        let again = Referee::open(&*CATALOG, &Document::new("saved", &record));
        assert_eq!(again.expect("it opens once saved").referee.record(), Ok(record));
        true
    })
}

fn file(entry: &'static Entry, option: &'static OptionSpec, examples: &[Example]) -> Parser {
    let pinned = examples.iter().filter_map(|example| example.pinned.get(&option.name)?.as_str());
    let samples = pinned.chain(option.stock.iter().map(String::as_str));
    Parser::new(format!("{} {}", entry.id, option.name), samples, |document| {
        let values = [(option.name.clone(), document.text().into())].into_iter().collect();
        starts(&*entry.variant, &Setup::new(values, Seed(1)))
    })
}

/// An input has lines of `KEY=VALUE`, as for `--set`.
fn options(entry: &'static Entry, options: &[&OptionSpec]) -> Parser {
    let set = options.iter().filter(|option| !option.default.is_null());
    let samples = set.map(|option| format!("{}={}", option.name, option.default).replace('"', ""));
    let samples: Vec<String> = samples.collect();
    let all = samples.join("\n");
    Parser::new(format!("{} options", entry.id), samples.into_iter().chain([all]), |document| {
        let read = |line: &str| {
            let (name, text) = line.split_once('=')?;
            let option = entry.description().option(name).ok()?;
            Some((option.name.clone(), option.read(text).ok()?))
        };
        let values: Option<OptionValues> = document.text().lines().map(read).collect();
        values.is_some_and(|values| starts(&*entry.variant, &Setup::new(values, Seed(1))))
    })
}
