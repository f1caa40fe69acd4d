//! Where a player's lines come from: a line editor at a terminal, or else a pipe.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Choices;
use crate::console::{self, say};
use crate::lines;

const END_BRACKETED_PASTE: &str = "\x1B[?2004l";

pub(super) enum Input {
    Terminal(Box<Editor<Choices, MemHistory>>),
    Pipe,
}

impl Input {
    pub(super) fn new() -> Result<Self> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Ok(Self::Pipe);
        }
        let config =
            Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        Ok(Self::Terminal(Box::new(Editor::with_history(config, MemHistory::new())?)))
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// A function that puts the terminal back as it is now, from another thread than the editor's.
    pub(super) fn restorer(&self) -> impl FnOnce() + Send + use<> {
        let is_terminal = self.is_terminal();
        #[cfg(unix)]
        let modes = rustix::termios::tcgetattr(io::stdin()).ok().filter(|_| is_terminal);
        // A terminal that refuses any of this has closed.
        move || {
            #[cfg(unix)]
            if let Some(modes) = modes {
                let now = rustix::termios::OptionalActions::Now;
                let _ = rustix::termios::tcsetattr(io::stdin(), now, &modes);
            }
            if is_terminal {
                let _ = writeln!(io::stdout(), "{END_BRACKETED_PASTE}");
            }
        }
    }

    /// The next line, trimmed; `None` at the end of the input or on Ctrl-C.
    pub(super) fn read(
        &mut self,
        prompt: &str,
        choices: Option<Choices>,
    ) -> Result<Option<String>> {
        match self {
            Self::Terminal(editor) => {
                editor.set_helper(choices);
                match editor.readline(prompt) {
                    Ok(line) => Ok(Some(line.trim().to_owned())),
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(error) => Err(error.into()),
                }
            }
            Self::Pipe => loop {
                match lines::next(&mut io::stdin().lock())? {
                    Some(Err(cause)) => console::refuse(cause),
                    Some(Ok(line)) => {
                        // The output then reads as it would have on a terminal.
                        say!("{prompt}{}", line.replace(char::is_control, " "))?;
                        return Ok(Some(line));
                    }
                    None => return Ok(None),
                }
            },
        }
    }

    /// Hides all that the last player saw and typed, scrollback and history too.
    pub(super) fn draw_curtain(&mut self) -> Result<()> {
        if let Self::Terminal(editor) = self {
            editor.clear_history()?;
            editor.clear_screen()?;
            io::stdout().write_all(b"\x1B[3J")?;
        }
        Ok(())
    }
}
