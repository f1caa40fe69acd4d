//! The commands that are sent to an engine, and its answers.

use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use strata_catalog::{Limit, Program, files};
use strata_variant::names;

use super::declared::Declared;
use super::process::Process;
use crate::games::CHESS;

const VARIANT: &str = "UCI_Variant";
const ELO: &str = "UCI_Elo";
const LIMIT_STRENGTH: &str = "UCI_LimitStrength";
/// It is sent as `startpos`, which is all that some engines read.
const CHESS_OPENING: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const MOST_OPTIONS: usize = 1_000;
/// The most characters of an engine's line that an error quotes.
const LONGEST_QUOTE: usize = 200;
/// An engine is taken to hang if it searches fewer nodes than one in this time.
const SLOWEST_NODE: Duration = Duration::from_millis(1);

/// Why an engine could not be started, or did not do as it was asked.
#[derive(Debug, Clone, thiserror::Error)]
#[error("the engine `{engine}` {cause}")]
pub struct Error {
    engine: String,
    cause: String,
}

impl Error {
    pub(super) fn new(program: &Program, cause: impl Into<String>) -> Self {
        Self { engine: program.name.clone(), cause: cause.into() }
    }
}

/// An engine's move, which may not be legal.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Answer {
    /// In long algebraic form.
    pub text: String,
    /// How far it takes itself to be ahead, in hundredths of a pawn, if it said. A mate is beyond all others.
    pub score: Option<i32>,
}

/// A running engine. Dropping it ends the process.
pub struct Client {
    program: Program,
    process: Process,
    title: String,
    options: Vec<Declared>,
    variant: Option<String>,
    /// Its last `info string` since it was asked for a move.
    remark: Option<String>,
}

impl Client {
    /// Runs `program`, with no shell, and gives it its options. `UCI_Elo` also sets `UCI_LimitStrength`.
    pub fn start(program: &Program) -> Result<Self, Error> {
        let process = Process::start(Command::new(&program.command).args(&program.args));
        let process = process.map_err(|error| {
            let (command, cause) = (program.command.display(), files::describe(&error));
            Error::new(program, format!("cannot be started: {command}: {cause}"))
        })?;
        let mut client = Self {
            program: program.clone(),
            process,
            title: program.name.clone(),
            options: Vec::new(),
            variant: None,
            remark: None,
        };
        client.greet()?;
        let is_given = |name| names::find(name, program.options.iter().map(|it| &it.0)).is_some();
        if is_given(ELO) && !is_given(LIMIT_STRENGTH) && client.option(LIMIT_STRENGTH).is_some() {
            client.set_option(LIMIT_STRENGTH, "true")?;
        }
        for (name, value) in &program.options {
            client.set_option(name, value)?;
        }
        client.wait_until_ready()?;
        // An option may have named a file with more variants.
        if !program.options.is_empty() && client.option(VARIANT).is_some() {
            client.greet()?;
        }
        Ok(client)
    }

    /// Learns its name and its options.
    fn greet(&mut self) -> Result<(), Error> {
        let (mut title, mut options) = (self.title.clone(), Vec::new());
        self.ask("uci", "uciok", Duration::ZERO, |line| {
            if let Some(name) = line.strip_prefix("id name ") {
                title = quote(name);
            } else if line.starts_with("option") && options.len() < MOST_OPTIONS {
                options.extend(Declared::read(line));
            }
        })?;
        (self.title, self.options) = (title, options);
        Ok(())
    }

    /// What it calls itself.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The names of the games that it plays.
    pub fn variants(&self) -> Vec<&str> {
        let listed = self.option(VARIANT).map(|it| it.choices.iter().map(String::as_str).collect());
        listed.unwrap_or_else(|| vec![CHESS])
    }

    /// Begins a game of `variant`, which is a chess name.
    pub fn new_game(&mut self, variant: &str) -> Result<(), Error> {
        if names::find(variant, self.variants()).is_none() {
            let known = match self.variants()[..] {
                [only] => format!("it plays only `{only}`"),
                _ => format!("it is not among the {} in its {VARIANT}", self.variants().len()),
            };
            return Err(self.error(format!("does not play `{variant}`; {known}")));
        }
        if self.option(VARIANT).is_some() && self.variant.as_deref() != Some(variant) {
            self.set_option(VARIANT, variant)?;
        }
        self.variant = Some(variant.to_owned());
        self.process.send("ucinewgame".to_owned());
        self.wait_until_ready()
    }

    /// Sets the position to that after `moves` from the FEN `start`.
    pub fn set_position<'a>(&mut self, start: &str, moves: impl IntoIterator<Item = &'a str>) {
        let is_opening = start == CHESS_OPENING && self.variant.as_deref() == Some(CHESS);
        let start = if is_opening { "startpos".to_owned() } else { format!("fen {start}") };
        let moves: String = moves.into_iter().flat_map(|text| [" ", text]).collect();
        let heading = if moves.is_empty() { "" } else { " moves" };
        self.remark = None;
        self.process.send(format!("position {start}{heading}{moves}"));
    }

    /// Its move in the position.
    pub fn best_move(&mut self, limit: Limit) -> Result<Answer, Error> {
        let (command, time) = match limit {
            Limit::Time(millis) => {
                (format!("go movetime {millis}"), Duration::from_millis(millis.into()))
            }
            Limit::Nodes(nodes) => (format!("go nodes {nodes}"), SLOWEST_NODE * nodes),
        };
        let mut score = None;
        let rest =
            self.ask(&command, "bestmove", time, |line| score = read_score(line).or(score))?;
        match rest.split_whitespace().next() {
            None | Some("(none)" | "0000") => Err(self.error("gave no move")),
            Some(text) => Ok(Answer { text: quote(text), score }),
        }
    }

    /// The number of paths of `depth` moves from the position, if it counts them within `time`.
    pub fn perft(&mut self, depth: u32, time: Duration) -> Result<u64, Error> {
        let count = self.ask(&format!("go perft {depth}"), "Nodes searched:", time, |_| ())?;
        count.parse().map_err(|_| self.error(format!("counted `{}` paths", quote(&count))))
    }

    /// Returns once it has done all that it was told.
    pub fn wait_until_ready(&mut self) -> Result<(), Error> {
        self.ask("isready", "readyok", Duration::ZERO, |_| ()).map(drop)
    }

    /// An error that ends with what the engine last remarked.
    pub(super) fn error(&self, cause: impl Into<String>) -> Error {
        let said = self.remark.clone().or_else(|| self.process.last_error());
        let said = said.map(|line| format!(" (it said: {})", quote(&line))).unwrap_or_default();
        Error::new(&self.program, cause.into() + &said)
    }

    fn option(&self, name: &str) -> Option<&Declared> {
        Some(&self.options[names::find(name, self.options.iter().map(|it| &it.name))?])
    }

    fn set_option(&self, name: &str, value: &str) -> Result<(), Error> {
        let command = self.option(name).map_or_else(
            || {
                let advice = names::suggest(name, self.options.iter().map(|it| &it.name));
                Err(format!("has no option `{name}`; {advice}"))
            },
            |option| option.setting(value),
        );
        self.process.send(command.map_err(|cause| Error::new(&self.program, cause))?);
        Ok(())
    }

    /// Sends `command`, and returns the rest of the first line that starts with `heading`. The lines before it
    /// go to `other`. The engine has `time` and its timeout to answer in, and is ended if it fails to.
    fn ask(
        &mut self,
        command: &str,
        heading: &str,
        time: Duration,
        mut other: impl FnMut(&str),
    ) -> Result<String, Error> {
        let time = time + self.program.timeout;
        let deadline = Instant::now() + time;
        self.process.send(command.to_owned());
        let failure = loop {
            let line = match self.process.receive(deadline) {
                Ok(line) => line,
                Err(failure) => break failure,
            };
            if let Some(rest) = line.strip_prefix(heading) {
                return Ok(rest.trim().to_owned());
            }
            match line.strip_prefix("info string ") {
                Some(remark) => self.remark = Some(remark.to_owned()),
                None => other(&line),
            }
        };
        let status = self.process.end().map(|status| format!(", with {status}"));
        Err(self.error(match failure {
            RecvTimeoutError::Timeout => format!("did not answer `{command}` within {time:?}"),
            RecvTimeoutError::Disconnected => {
                format!("ended before it answered `{command}`{}", status.unwrap_or_default())
            }
        }))
    }
}

/// The score of an `info` line about the best move.
fn read_score(line: &str) -> Option<i32> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.windows(2).any(|pair| pair[0] == "multipv" && pair[1] != "1") {
        return None;
    }
    words.windows(3).find_map(|three| match three {
        ["score", "cp", number] => number.parse().ok(),
        ["score", "mate", moves] => Some(if moves.starts_with('-') { i32::MIN } else { i32::MAX }),
        _ => None,
    })
}

fn quote(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
