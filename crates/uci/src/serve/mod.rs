//! Strata as an engine. One thread reads, one searches, and the caller's does the rest and all the writing.

mod command;
mod options;
mod position;
mod search;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use strata_catalog::{Catalog, Entry};
use strata_registry::Thinking;
use strata_variant::Seed;

use self::command::{Command, Go};
use self::options::Options;
use self::position::Position;
use self::search::{NO_MOVE, Search};
use crate::lines;

/// A search is stopped once this many commands wait for its end.
const MOST_WAITING: usize = 1_000;
const DEEPEST_PERFT: u32 = 12;
const OPENING: &str = "startpos";

/// Answers the commands of `input` until `quit` or its end. `seed` decides how the play varies.
pub fn serve(
    catalog: &Catalog,
    seed: Seed,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(MOST_WAITING);
    let reader = sender.clone();
    thread::Builder::new().spawn(move || {
        let mut commands =
            lines::of(input).map(|line| Command::read(&line)).chain([Command::EndOfInput]);
        _ = commands.try_for_each(|command| reader.send(Event::Command(command)).map_err(drop));
    })?;
    let mut server = Server {
        options: Options::new(catalog),
        game: Err(String::new()),
        position: Err(String::new()),
        seed,
        running: None,
        waiting: VecDeque::new(),
        sender,
        output,
    };
    server.open_game();
    while server.catch_up()? {
        let event = match server.running.as_ref().and_then(|running| running.deadline) {
            Some(end) => events.recv_timeout(end.saturating_duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        server.note(event)?;
    }
    Ok(())
}

enum Event {
    Command(Command),
    Info(String),
    /// With the `bestmove` line.
    Searched(Position, String),
}

struct Server<'a, W> {
    options: Options<'a>,
    /// With its pace; or why there is none.
    game: Result<(Entry, f32), String>,
    /// Or why there is none. A search has it while it runs.
    position: Result<Position, String>,
    seed: Seed,
    running: Option<Running>,
    /// The commands that came during the search.
    waiting: VecDeque<Command>,
    sender: mpsc::SyncSender<Event>,
    output: W,
}

/// A `go` that has not had its `bestmove`.
struct Running {
    stop: Arc<AtomicBool>,
    /// The time that it gets from `ponderhit` on, and when that ends.
    time: Option<Duration>,
    deadline: Option<Instant>,
    /// Whether it has a depth or a number of nodes to end at.
    has_limit: bool,
    is_infinite: bool,
    ponders: bool,
    /// The `bestmove` line, once the search has ended.
    answer: Option<String>,
}

impl Running {
    fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        (self.is_infinite, self.ponders, self.deadline) = (false, false, None);
    }

    /// Whether the answer must wait for a command, even if it is known.
    fn is_held(&self) -> bool {
        self.is_infinite || self.ponders
    }

    /// Heeds a command that waits. Returns whether that is done with.
    fn heed(&mut self, command: &Command) -> bool {
        let is_endless = self.is_held() || self.time.is_none() && !self.has_limit;
        match command {
            Command::PonderHit if self.ponders => {
                self.ponders = false;
                self.deadline = self.time.map(|time| Instant::now() + time);
                return true;
            }
            Command::Stop | Command::Quit => self.stop(),
            Command::Go(_) | Command::Perft(_) | Command::EndOfInput if is_endless => self.stop(),
            _ => {}
        }
        false
    }
}

impl<W: Write> Server<'_, W> {
    /// `None` is the search's deadline.
    fn note(&mut self, event: Option<Event>) -> io::Result<()> {
        match (event, &mut self.running) {
            (Some(Event::Command(command)), _) => self.waiting.push_back(command),
            (Some(Event::Info(line)), _) => self.say(&line)?,
            (Some(Event::Searched(position, answer)), Some(running)) => {
                (self.position, running.answer) = (Ok(position), Some(answer));
            }
            (None, Some(running)) => running.stop(),
            (_, None) => {}
        }
        Ok(())
    }

    /// Does all that can be done now. Returns whether to go on.
    fn catch_up(&mut self) -> io::Result<bool> {
        loop {
            if let Some(running) = &mut self.running {
                self.waiting.retain(|command| !running.heed(command));
                if self.waiting.len() >= MOST_WAITING {
                    running.stop();
                }
                let is_held = running.is_held();
                let Some(answer) = running.answer.take_if(|_| !is_held) else {
                    let count = self.waiting.len();
                    self.waiting.retain(|command| *command != Command::IsReady);
                    (self.waiting.len()..count).try_for_each(|_| self.say("readyok"))?;
                    return Ok(true);
                };
                self.running = None;
                self.say(&answer)?;
            }
            match self.waiting.pop_front() {
                None => return Ok(true),
                Some(Command::Quit | Command::EndOfInput) => return Ok(false),
                Some(command) => self.obey(command)?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => {
                self.say(concat!("id name Strata ", env!("CARGO_PKG_VERSION")))?;
                self.say("id author the Strata contributors")?;
                for declaration in self.options.declarations() {
                    self.say(&format!("option name {declaration}"))?;
                }
                self.say("uciok")
            }
            Command::IsReady => self.say("readyok"),
            Command::NewGame => {
                self.seed = self.seed.of_game(1);
                self.set_up(OPENING, None);
                Ok(())
            }
            Command::SetOption { name, value } => match self.options.set(&name, &value) {
                Ok(true) => {
                    self.open_game();
                    self.complain_of_position()
                }
                Ok(false) => Ok(()),
                Err(cause) => self.complain(&cause),
            },
            Command::Position(text) => {
                let last = self.take_position();
                self.set_up(&text, last);
                self.complain_of_position()
            }
            Command::Go(go) => self.go(go),
            Command::Perft(depth) => self.perft(depth),
            Command::Unknown(word) => self.complain(&format!("`{word}` is no command of UCI")),
            _ => Ok(()),
        }
    }

    fn open_game(&mut self) {
        self.game = self.options.game().and_then(|entry| {
            let options = entry.variant.resolve(&entry.values()).map_err(|it| it.to_string())?;
            let pace = entry.variant.pace(&options);
            Ok((entry, pace))
        });
        self.set_up(OPENING, None);
    }

    fn set_up(&mut self, text: &str, last: Option<Position>) {
        let game = self.game.as_ref().map_err(String::clone);
        self.position = game.and_then(|(entry, _)| Position::read(text, (entry, self.seed), last));
    }

    fn take_position(&mut self) -> Option<Position> {
        self.position.as_ref().ok()?;
        std::mem::replace(&mut self.position, Err(String::new())).ok()
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        let (began, stop) = (Instant::now(), Arc::<AtomicBool>::default());
        self.complain_of_position()?;
        let running = Running {
            stop: Arc::clone(&stop),
            time: None,
            deadline: None,
            has_limit: go.depth.is_some() || go.nodes.is_some(),
            is_infinite: go.is_infinite,
            ponders: go.ponders,
            answer: None,
        };
        let (Some(mut position), Ok((entry, pace))) = (self.take_position(), &self.game) else {
            self.running = Some(Running { answer: Some(NO_MOVE.to_owned()), ..running });
            return Ok(());
        };
        let time = go.time(position.mover, self.options.overhead);
        self.running = Some(Running { time, ..running });

        let Options { level, lines, threads, .. } = self.options;
        let mut thinking = Thinking::new(level, position.count(), None);
        (thinking.lines, thinking.threads, thinking.pace) =
            (Some(lines), Some(threads), Some(*pace));
        (thinking.depth, thinking.nodes) = (go.depth, go.nodes);
        let (time, is_stoppable) = (time.filter(|_| !go.ponders), !entry.variant.is_plugin());
        let search = Search { thinking, began, time, moves: go.moves, stop, is_stoppable };
        let sender = self.sender.clone();
        let work = move || {
            let report = |line| _ = sender.send(Event::Info(line));
            let answer = search.run(&mut position, &report).unwrap_or_else(|error| {
                report(complaint(&error.to_string()));
                NO_MOVE.to_owned()
            });
            _ = sender.send(Event::Searched(position, answer));
        };
        thread::Builder::new().stack_size(8 << 20).spawn(work).map(drop)
    }

    /// Answers as Stockfish does, and like it reads no command until it has.
    fn perft(&mut self, depth: u32) -> io::Result<()> {
        let counts = match &self.position {
            _ if !(1..=DEEPEST_PERFT).contains(&depth) => {
                Err(format!("perft takes a depth from 1 to {DEEPEST_PERFT}"))
            }
            Ok(position) => position.play.perft(depth).map_err(|error| error.to_string()),
            Err(cause) => Err(cause.clone()),
        };
        match counts {
            Ok(counts) => {
                for (action, count) in &counts {
                    self.say(&format!("{action}: {count}"))?;
                }
                let total: u64 = counts.iter().map(|(_, count)| count).sum();
                self.say(&format!("\nNodes searched: {total}\n"))
            }
            Err(cause) => self.complain(&cause),
        }
    }

    fn complain_of_position(&mut self) -> io::Result<()> {
        self.position.as_ref().err().cloned().map_or(Ok(()), |cause| self.complain(&cause))
    }

    fn complain(&mut self, cause: &str) -> io::Result<()> {
        self.say(&complaint(cause))
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        self.output.write_all(format!("{line}\n").as_bytes())?;
        self.output.flush()
    }
}

/// One short line, whatever `cause` quotes.
fn complaint(cause: &str) -> String {
    const LONGEST: usize = 500;
    let plain = cause.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    format!("info string error: {}", plain.collect::<String>())
}
