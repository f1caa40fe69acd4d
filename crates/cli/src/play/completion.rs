//! Tab completion, by the same steps that clicks follow.

use rustyline::completion::Completer;
use rustyline::{Context, Helper};
use strata_registry::Play;
use strata_variant::{Level, Seat, names};

use super::command::{self, Command};

/// What one seat may type in one position.
pub(super) struct Choices {
    pub(super) play: Box<dyn Play>,
    pub(super) seat: Seat,
}

impl Choices {
    /// Where the last word of `typed` starts, and what it could become.
    fn after(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.rfind(' ').map_or(0, |space| space + 1);
        let (before, begun) = typed.split_at(start);
        let words: Vec<&str> = before.split_whitespace().collect();
        let mut choices = match words.split_first().map(|(word, rest)| (Command::named(word), rest))
        {
            None => self.first_words(begun),
            Some((Some(Command::Hint), [])) => {
                Level::ALL.map(|level| level.name().to_owned()).into()
            }
            Some((Some(Command::Moves), rest)) => self.next_words(rest),
            Some(_) => self.next_words(&words),
        };
        // Case tells a bishop from the b-file, so it is forgiven only when nothing else fits.
        if choices.iter().any(|choice| choice.starts_with(begun)) {
            choices.retain(|choice| choice.starts_with(begun));
        } else {
            choices.retain(|choice| choice.to_lowercase().starts_with(&begun.to_lowercase()));
        }
        choices.sort();
        choices.dedup();
        (start, choices)
    }

    /// The first steps, until what is begun is one of them or none; then whole actions of one word.
    fn first_words(&self, begun: &str) -> Vec<String> {
        let mut words = self.next_words(&[]);
        if !words.iter().any(|word| word.starts_with(begun) && word != begun) {
            let actions = self.play.actions(self.seat).unwrap_or_default();
            let spellings = actions.into_iter().flat_map(|action| [action.name, action.text]);
            let whole: Vec<String> = spellings.filter(|text| !text.contains(' ')).collect();
            words.retain(|word| !whole.iter().any(|text| text.starts_with(word)));
            words.extend(whole);
        }
        words.extend(command::names().map(str::to_owned));
        words
    }

    fn next_words(&self, typed: &[&str]) -> Vec<String> {
        let steps = |words: &[String]| self.play.steps(self.seat, words).unwrap_or_default();
        let mut picked = Vec::new();
        for word in typed {
            let mut next = steps(&picked);
            let found = names::find(word, next.iter().map(|step| &step.pick.word));
            // A list of every cell would help nobody.
            let Some(index) = found.filter(|&index| !next[index].anywhere) else {
                return Vec::new();
            };
            picked.push(next.swap_remove(index).pick.word);
        }
        steps(&picked).into_iter().map(|step| step.pick.word).collect()
    }
}

impl Completer for Choices {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.after(&line[..cursor]))
    }
}

impl Helper for Choices {}
impl rustyline::highlight::Highlighter for Choices {}
impl rustyline::validate::Validator for Choices {}
impl rustyline::hint::Hinter for Choices {
    type Hint = String;
}

#[cfg(test)]
mod tests {
    use strata_registry::Setup;

    use super::*;

    fn complete(typed: &str) -> String {
        let games = strata_builtin::variants().unwrap();
        let game = games.iter().find(|game| game.description().info.id == "flying-circus").unwrap();
        let choices = Choices { play: game.start(&Setup::default()).unwrap(), seat: Seat::FIRST };
        choices.after(typed).1.join(" ")
    }

    #[test]
    fn a_piece_completes_to_its_moves() {
        assert_eq!(complete("N"), "Na3 Nc3 Nf3 Nh3");
        assert_eq!(complete("nf"), "Nf3");
        assert_eq!(complete("g1 "), "f3 h3");
        assert_eq!(complete("e2"), "e2e3 e2e4");
        assert_eq!(complete("d1^1d"), "d1^1d1^2 d1^1d2^1");
    }

    #[test]
    fn commands_and_their_arguments_complete() {
        assert_eq!(complete("un"), "undo");
        assert_eq!(complete("hint h"), "hard");
        assert_eq!(complete("moves a"), "a1^1 a2");
        assert_eq!(complete("z9 "), "");
    }
}
