//! The loop of a game in the terminal: show what is new, then let the next seat act.

use std::io;
use std::mem::ManuallyDrop;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use strata_referee::{Occupant, Referee};
use strata_room::{ErrorKind, Room};
use strata_variant::{Level, Seat, Status, Viewer, names};

use super::autosave::Autosave;
use super::command::Command;
use super::completion::Choices;
use super::engines::Engines;
use super::input::Input;
use crate::console::{self, DIM, say};
use crate::{signals, wording};
use strata_geometry::Cell;

/// What the player has chosen to look at.
#[derive(Default)]
pub(super) struct Focus {
    pub(super) centre: Option<Cell>,
    pub(super) extras: bool,
}

pub(super) struct Session<'a> {
    pub(super) room: Room,
    /// The referee counts them as people.
    pub(super) engines: Engines<'a>,
    /// Shared with the thread that answers a signal, which so waits for a save under way.
    autosave: Arc<Mutex<Autosave>>,
    pub(super) input: Input,
    /// Whose knowledge the screen shows.
    pub(super) viewer: Viewer,
    /// How many actions the screen has told of.
    pub(super) told: usize,
    /// Whether the board on the screen is out of date.
    pub(super) stale: bool,
    pub(super) focus: Focus,
    /// What another command needs to find this game.
    pub(super) flags: String,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        referee: Referee,
        engines: Engines<'a>,
        autosave: Autosave,
        flags: String,
    ) -> Result<Self> {
        let told = referee.history().len().saturating_sub(2);
        let mut session = Self {
            room: Room::local(referee),
            engines,
            autosave: Arc::new(Mutex::new(autosave)),
            input: Input::new()?,
            viewer: Viewer::Spectator,
            told,
            stale: true,
            focus: Focus::default(),
            flags,
        };
        if let [only] = session.humans()[..] {
            session.viewer = only.into();
        }
        Ok(session)
    }

    pub(super) fn run(mut self) -> Result<()> {
        self.autosave().save(self.referee())?;
        let autosave = Arc::clone(&self.autosave);
        let restore = self.input.restorer();
        signals::exit_on_interruption(move || finish(&autosave, restore))?;
        say!("{}", wording::heading(self.referee()))?;
        say!("{DIM}Saving to {}{DIM:#}", self.autosave().path().display())?;
        if !self.humans().is_empty() {
            say!("{DIM}Type a move, or `help`. Tab completes.{DIM:#}")?;
        }
        // A finished game that is resumed gets a prompt, for the sake of `undo`.
        let mut lingering = self.referee().status().outcome().is_some();
        loop {
            self.tell()?;
            lingering &= self.referee().status().outcome().is_some();
            let flow = match self.next_to_act(lingering) {
                None => break self.show()?,
                Some((seat, _)) if self.engines.has(seat) => Continue(self.ask_engine(seat)?),
                Some((seat, Occupant::Human)) => self.ask(seat)?,
                Some((seat, Occupant::Computer(level))) => Continue(self.think(seat, level)?),
            };
            if flow.is_break() {
                break;
            }
        }
        finish(&self.autosave, || ())
    }

    pub(super) fn referee(&self) -> &Referee {
        self.room.referee()
    }

    pub(super) fn autosave(&self) -> MutexGuard<'_, Autosave> {
        self.autosave.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn humans(&self) -> Vec<Seat> {
        self.referee().people().iter().filter(|&seat| !self.engines.has(seat)).collect()
    }

    /// Of several seats, the one that has the screen goes on while it can.
    fn next_to_act(&self, lingering: bool) -> Option<(Seat, Occupant)> {
        let seats = self.referee().status().seats();
        let waiting = self.referee().occupants().filter(|&(seat, _)| {
            seats.contains(seat) || lingering && self.humans().contains(&seat)
        });
        waiting.min_by_key(|&(seat, _)| self.viewer != seat.into())
    }

    fn think(&mut self, seat: Seat, level: Level) -> Result<()> {
        let is_mid_turn = self.referee().history().last().is_some_and(|made| made.seat == seat);
        if level == Level::Hard
            && !is_mid_turn
            && self.stale
            && self.input.is_terminal()
            && !self.humans().is_empty()
        {
            self.show()?;
        }
        let turn = self.referee().turn();
        self.room.act_by_computer(seat, level)?;
        // A turn of many actions is saved once. If it is cut short, the computer plays it again.
        let goes_on =
            self.referee().status() == Status::to_act(seat) && self.referee().turn() == turn;
        if goes_on { Ok(()) } else { self.changed() }
    }

    /// If the engine fails the session ends, and says how to go on with the game.
    fn ask_engine(&mut self, seat: Seat) -> Result<()> {
        match self.engines.choose(self.room.referee(), seat) {
            Ok(text) => self.room.act(seat, &text)?,
            Err(error) => return finish(&self.autosave, || ()).and(Err(error)),
        }
        self.changed()
    }

    pub(super) fn changed(&mut self) -> Result<()> {
        self.stale = true;
        self.told = self.told.min(self.referee().history().len());
        self.autosave().save(self.referee())
    }

    /// Prints what the viewer has not yet been told.
    fn tell(&mut self) -> Result<()> {
        for line in
            self.referee().history()[self.told..].iter().flat_map(|made| made.told(self.viewer))
        {
            say!("{}", wording::log_line(self.referee(), line))?;
        }
        self.told = self.referee().history().len();
        Ok(())
    }

    /// Gives the screen to `seat`, behind a curtain if the game has secrets.
    fn hand_over(&mut self, seat: Seat) -> Result<ControlFlow<()>> {
        let previous = std::mem::replace(&mut self.viewer, seat.into());
        if previous == self.viewer || !self.referee().description().secrets {
            return Ok(Continue(()));
        }
        let is_ally = |other| self.referee().seating().sees_with(seat).contains(other);
        if previous.seat().is_some_and(is_ally) {
            self.stale = true;
            return Ok(Continue(()));
        }
        if self.referee().scene(self.viewer)?.public {
            return Ok(Continue(()));
        }
        if self.input.is_terminal() {
            if previous != Viewer::Spectator {
                if self.input.read("Press Enter to hide the board. ", None)?.is_none() {
                    return Ok(Break(()));
                }
                self.input.draw_curtain()?;
            }
            let prompt = format!(
                "{}, press Enter when only you can see. ",
                wording::seat(self.referee(), seat)
            );
            if self.input.read(&prompt, None)?.is_none() {
                return Ok(Break(()));
            }
        }
        self.told =
            self.referee().history().iter().rposition(|made| made.seat == seat).unwrap_or(0);
        (self.stale, self.focus.centre) = (true, None);
        self.tell().map(Continue)
    }

    fn ask(&mut self, seat: Seat) -> Result<ControlFlow<()>> {
        if self.hand_over(seat)?.is_break() {
            return Ok(Break(()));
        }
        if self.stale {
            self.show()?;
        }
        let prompt = format!("{}> ", self.referee().seating().name(seat));
        let choices = Choices { play: self.referee().fork()?, seat };
        let Some(line) = self.input.read(&prompt, Some(choices))? else { return Ok(Break(())) };
        if line.is_empty() || line.starts_with('#') {
            return Ok(Continue(()));
        }

        // A game may have an action that is spelled like a command; a slash then gets the command.
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let steps = self.referee().steps(seat, &[])?;
        let is_step = names::find(word, steps.iter().map(|step| &step.pick.word)).is_some();
        match Command::named(word.trim_start_matches('/')).filter(|_| !is_step) {
            Some(command) if argument.is_empty() || command.takes_argument() => {
                return self.obey(command, seat, argument.trim());
            }
            Some(_) => console::refuse(format!("`{word}` takes nothing after it")),
            None => {
                let line = self.addressed(seat, &steps, &line);
                if !self.heeds_warning(seat, &line)? {
                    self.act(seat, &line)?;
                }
            }
        }
        Ok(Continue(()))
    }

    /// Whether a person at a terminal thinks better of an action that comes with a warning.
    fn heeds_warning(&mut self, seat: Seat, line: &str) -> Result<bool> {
        let Some(warning) = self.warning(seat, line) else { return Ok(false) };
        say!("{}", console::fill(&warning, ""))?;
        if !self.input.is_terminal() {
            return Ok(false);
        }
        let answer = self.input.read("Go ahead? [y/N] ", None)?;
        let heeds = answer.is_none_or(|answer| names::find(&answer, ["y", "yes"]).is_none());
        if heeds {
            say!("Nothing was done.")?;
        }
        Ok(heeds)
    }

    /// The warning on the way to the action that `line` stands for, however that is spelled.
    fn warning(&self, seat: Seat, line: &str) -> Option<String> {
        let picks = self.referee().read(seat, line).ok()?.picks;
        let words: Vec<String> = picks.into_iter().map(|pick| pick.word).collect();
        let path = self.walk(seat, &words.join(" ")).ok().filter(|path| !path.is_empty());
        path.or_else(|| self.walk(seat, line).ok())?.into_iter().rev().find_map(|step| step.warning)
    }

    fn act(&mut self, seat: Seat, line: &str) -> Result<()> {
        match self.room.act(seat, line) {
            Ok(()) => return self.changed(),
            Err(refusal) if refusal.kind == ErrorKind::Refused && refusal.rule.is_none() => {
                let is_over = self.referee().status().outcome().is_some();
                let advice = if is_over { "`undo` or `quit`" } else { "`moves` or `help`" };
                console::refuse(format!("{refusal}. Try {advice}."));
            }
            Err(error) => console::refuse(error),
        }
        Ok(())
    }
}

/// Says where the game is saved. The locks are never released, so nothing is saved or printed later.
fn finish(autosave: &Mutex<Autosave>, restore_terminal: impl FnOnce()) -> Result<()> {
    let autosave = ManuallyDrop::new(autosave.lock().unwrap_or_else(PoisonError::into_inner));
    let _output = ManuallyDrop::new(io::stdout().lock());
    restore_terminal();
    // It is not wrapped, as its command may be copied.
    Ok(say!("{}", autosave.summary()?)?)
}
