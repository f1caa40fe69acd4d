//! Carrying out a player's commands.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Result, bail};
use strata_diagram::text;
use strata_referee::Made;
use strata_room::OfferKind;
use strata_variant::rulebook::Rule;
use strata_variant::{Level, Rulebook, Seat, names};

use super::command::{COMMANDS, Command};
use super::session::Session;
use super::tags::has_roster;
use crate::console::{self, BOLD, say};
use crate::{start, wording};

impl Session<'_> {
    /// A command that cannot be carried out says why, and the game goes on.
    pub(super) fn obey(
        &mut self,
        command: Command,
        seat: Seat,
        argument: &str,
    ) -> Result<ControlFlow<()>> {
        let done = match command {
            Command::Quit => return Ok(Break(())),
            Command::Moves => self.list_moves(seat, argument),
            Command::Hint => self.hint(seat, argument),
            Command::Undo => self.undo(seat),
            Command::Board => self.look(argument),
            Command::Marks => self.toggle_extras(),
            Command::Measure => self.measure(argument),
            Command::Replay => self.replay(),
            Command::Log => {
                self.told = 0;
                Ok(())
            }
            Command::Rules => self.rules(argument),
            Command::Save => self.save(argument),
            Command::Draw => self.offer_draw(seat),
            Command::Resign => {
                self.room.resign(seat).map_err(Into::into).and_then(|()| self.changed())
            }
            Command::Help => self.help(seat),
        };
        match done {
            Err(error) if error.is::<std::io::Error>() => return Err(error),
            Err(error) => console::refuse(format!("{error:#}")),
            Ok(()) => {}
        }
        Ok(Continue(()))
    }

    fn hint(&mut self, seat: Seat, argument: &str) -> Result<()> {
        let player = if argument.is_empty() { Level::Normal.name() } else { argument };
        let name = if let Some(name) = self.engines.hint(player, self.referee(), seat)? {
            name
        } else {
            self.room.suggest(seat, start::read_level(player).map_err(anyhow::Error::msg)?)?.name
        };
        Ok(say!("Hint: {BOLD}{name}{BOLD:#}")?)
    }

    /// Goes back to before the last action of any person, over the computer's replies.
    fn undo(&mut self, seat: Seat) -> Result<()> {
        if self.referee().was_called_off() {
            self.take_back(seat)?;
            say!("The game goes on.")?;
            return self.changed();
        }
        // Another person's action may be taken back only if it openly passed the turn to this seat.
        let is_open =
            |made: &Made| !made.alongside.contains(seat) && made.told(seat.into()).next().is_some();
        let last = self
            .referee()
            .history()
            .iter()
            .rfind(|made| self.humans().contains(&made.seat) && !made.by_stand_in);
        let owner = last.filter(|made| is_open(made)).map_or(seat, |made| made.seat);
        let texts = |session: &Self| -> Vec<String> {
            session.referee().log(seat.into()).map(|line| line.event.text.clone()).collect()
        };
        let (before, has_resigned) = (texts(self), self.referee().resigned().contains(owner));
        self.take_back(owner)?;
        let after = texts(self);
        let first = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        match &before[first..first + before.len().saturating_sub(after.len())] {
            _ if has_resigned => say!("Took back the resignation, and all since.")?,
            [own, _, _, _, ..] => say!("Took back {own}, and all since.")?,
            undone => say!("Took back {}.", undone.join(", "))?,
        }
        self.told = self.referee().history().len();
        self.changed()
    }

    /// People at one keyboard have agreed among themselves.
    fn take_back(&mut self, seat: Seat) -> Result<()> {
        self.room.offer(seat, OfferKind::Undo)?;
        for other in self.room.awaited().iter() {
            self.room.answer(other, OfferKind::Undo, true)?;
        }
        Ok(())
    }

    fn rules(&self, argument: &str) -> Result<()> {
        let (variant, options) = self.referee().rules();
        let book = variant.rulebook(options)?;
        if argument.is_empty() {
            let titles: Vec<_> =
                book.rules().map(|rule| format!("{}\u{A0}{}", rule.id, rule.title)).collect();
            say!("{}\n{}", console::fill(&book.aim, ""), console::fill(&titles.join("; "), ""))?;
            return Ok(say!(
                "`rules ID` shows one, and `{}` the whole book.",
                self.book_command()
            )?);
        }
        if names::find(argument, ["notation"]).is_some() {
            return Ok(say!("{}", book.notation)?);
        }
        let found = find_rules(&book, argument);
        if found.is_empty() {
            bail!("no rule has `{argument}` as its id or in its title; `rules` lists them");
        }
        for rule in found {
            say!("{BOLD}{} {}{BOLD:#}\n{}", rule.id, rule.title, console::fill(&rule.text, ""))?;
        }
        Ok(())
    }

    /// The command that prints the rulebook under this game's options.
    fn book_command(&self) -> String {
        let (_, options) = self.referee().rules();
        let changed =
            self.referee().description().changed(options).map(|(option, value)| {
                format!(" --set {}={}", option.name, wording::plain(&value))
            });
        format!("strata rules {}{}{}", self.referee().id(), changed.collect::<String>(), self.flags)
    }

    fn save(&mut self, argument: &str) -> Result<()> {
        if argument.is_empty() {
            self.autosave().save(self.referee())?;
            return Ok(say!("Saved in {}", self.autosave().safe_in()?.display())?);
        }
        let path = strata_catalog::expand_home(argument.trim_matches(['"', '\'']));
        self.autosave().copy(self.referee(), &path)?;
        Ok(say!("Saved a copy in {}", path.display())?)
    }

    fn offer_draw(&mut self, seat: Seat) -> Result<()> {
        self.room.offer(seat, OfferKind::Draw)?;
        for other in self.room.awaited().iter() {
            let name = wording::seat(self.referee(), other);
            let accepts = if let Some(accepts) = self.engines.accepts_draw(self.referee(), other) {
                accepts
            } else {
                let prompt = format!("{name}, do you accept a draw? [y/N] ");
                let answer = self.input.read(&prompt, None)?;
                answer.is_some_and(|answer| names::find(&answer, ["y", "yes"]).is_some())
            };
            self.room.answer(other, OfferKind::Draw, accepts)?;
            if !accepts {
                return Ok(say!("{name} plays on.")?);
            }
        }
        self.changed()
    }

    /// Up to three actions that `seat` could type.
    pub(super) fn examples(&self, seat: Seat) -> Result<Vec<String>> {
        let listed = self.referee().actions(seat)?;
        let some = [listed.first(), listed.get(listed.len() / 3), listed.last()];
        let mut examples: Vec<_> = some.into_iter().flatten().map(|it| it.name.clone()).collect();
        examples.dedup();
        Ok(examples)
    }

    fn give_examples(&self, seat: Seat) -> Result<()> {
        let examples = self.examples(seat)?;
        if examples.len() == 1 {
            say!("Type `{}`, or see `moves` and `rules notation` for more. Or type:", examples[0])?;
        } else if !examples.is_empty() {
            say!("Type a move, such as {}; Tab completes it. Or type:", names::one_of(&examples))?;
        }
        Ok(())
    }

    fn help(&self, seat: Seat) -> Result<()> {
        let scene = self.referee().scene(self.viewer)?;
        if has_roster(&scene) { self.explain_orders(seat) } else { self.give_examples(seat) }?;
        for (command, name, argument, meaning) in COMMANDS {
            if command != Command::Measure || scene.is_large() || !scene.measures.is_empty() {
                say!("  {BOLD}{name:7}{BOLD:#} {argument:7} {meaning}")?;
            }
        }
        let mut legend = text::legend(&scene);
        if scene.tokens.is_empty() {
            let (variant, options) = self.referee().rules();
            let pieces = variant.rulebook(options)?.pieces.into_iter();
            legend.splice(..0, pieces.map(|piece| format!("{} {}", piece.letter, piece.name)));
        }
        if !legend.is_empty() {
            say!("{}", console::fill(&format!("On the board: {}.", legend.join(", ")), "  "))?;
        }
        Ok(())
    }
}

/// The rule with this id or number, or else those with `wanted` in their titles.
fn find_rules<'a>(book: &'a Rulebook, wanted: &str) -> Vec<&'a Rule> {
    let is_named = |rule: &&Rule| {
        let number = rule.id.rsplit('-').next();
        names::find(wanted, [&rule.id]).is_some() || number == Some(wanted)
    };
    let is_about = |rule: &&Rule| rule.title.to_lowercase().contains(&wanted.to_lowercase());
    match book.rules().find(is_named) {
        Some(rule) => vec![rule],
        None => book.rules().filter(is_about).collect(),
    }
}
