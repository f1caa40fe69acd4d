//! A tree's moves as the words of PGN, and those as lines.

use std::rc::Rc;

use strata_registry::{Error, Play};
use strata_variant::{Refusal, Seat};

use crate::comments;
use crate::tree::{DEEPEST, MOST_MOVES, Score, Tree, move_number};

const WIDTH: usize = 79;

pub(crate) struct Movetext {
    /// A line may break between any two.
    pub(crate) words: Vec<String>,
    /// What the rules make of the end of the main line.
    pub(crate) score: Score,
}

/// What is still to be written. A stack of these stands in for recursion, as a tree may be deep.
enum Task {
    /// The continuations of a move, from the position after it.
    After(Option<usize>, Rc<dyn Play>),
    /// A variation that starts with this move, from the position before it.
    Variation(usize, Rc<dyn Play>),
    Close,
}

impl Movetext {
    /// Checks every move of `tree`, from `start`.
    pub(crate) fn new(tree: &Tree, start: Box<dyn Play>) -> Result<Self, Error> {
        let children = children(tree)?;
        let mut writer = Writer { tree, words: Vec::new(), needs_number: true };
        writer.comment(None, tree.comment.as_deref());
        let (mut tasks, mut depth, mut score) =
            (vec![Task::After(None, start.into())], 0, Score::Open);
        while let Some(task) = tasks.pop() {
            match task {
                Task::After(parent, play) => match &children[parent.map_or(0, |it| it + 1)][..] {
                    [] if depth == 0 => score = Score::of(play.status()?.0.outcome()),
                    [] => {}
                    [main, others @ ..] => {
                        tasks.push(Task::After(Some(*main), writer.play(*main, play.as_ref())?));
                        let others = others.iter().rev();
                        tasks.extend(others.map(|&it| Task::Variation(it, Rc::clone(&play))));
                    }
                },
                Task::Variation(..) if depth == DEEPEST => {
                    return Err(
                        Refusal::new(format!("variations are {DEEPEST} deep at most")).into()
                    );
                }
                Task::Variation(first, play) => {
                    depth += 1;
                    writer.mark("(");
                    tasks.extend([
                        Task::Close,
                        Task::After(Some(first), writer.play(first, play.as_ref())?),
                    ]);
                }
                Task::Close => {
                    depth -= 1;
                    writer.mark(")");
                }
            }
        }
        Ok(Self { words: writer.words, score })
    }

    /// The text, with `result` at its end. Only a longer word makes a line of 80 bytes.
    pub(crate) fn lines(&self, result: Score) -> String {
        let (mut text, mut line_start) = (String::new(), 0);
        for word in self.words.iter().map(String::as_str).chain([result.text()]) {
            if !text.is_empty() && text.len() - line_start + 1 + word.len() > WIDTH {
                text.push('\n');
                line_start = text.len();
            }
            // In the first column, these would start an escape or a tag.
            if text.len() > line_start || word.starts_with(['%', '[']) {
                text.push(' ');
            }
            text.push_str(word);
        }
        text + "\n"
    }
}

/// The first moves, and then the children of each move.
fn children(tree: &Tree) -> Result<Vec<Vec<usize>>, Refusal> {
    if tree.moves.len() > MOST_MOVES {
        return Err(Refusal::new(format!("a game has {MOST_MOVES} moves at most")));
    }
    let mut children = vec![Vec::new(); tree.moves.len() + 1];
    for (index, child) in tree.moves.iter().enumerate() {
        if child.parent.is_some_and(|parent| parent >= index) {
            return Err(Refusal::new(format!(
                "`moves[{index}]`: a parent comes before its children"
            )));
        }
        children[child.parent.map_or(0, |parent| parent + 1)].push(index);
    }
    Ok(children)
}

struct Writer<'a> {
    tree: &'a Tree,
    words: Vec<String>,
    /// Whether a move of Black's would need its number.
    needs_number: bool,
}

impl Writer<'_> {
    /// Writes the move `index`, and returns the position after it.
    fn play(&mut self, index: usize, before: &dyn Play) -> Result<Rc<dyn Play>, Error> {
        let (made, (status, turn)) = (&self.tree.moves[index], before.status()?);
        let seat = status.seats().first().unwrap_or(Seat::FIRST);
        let reading = before.read(seat, &made.action).map_err(|error| match error {
            Error::Refused(mut refusal) => {
                refusal.message = format!("`moves[{index}]`: {}", refusal.message);
                refusal.into()
            }
            other => other,
        })?;
        let is_numbered = std::mem::take(&mut self.needs_number) || seat == Seat::FIRST;
        let number = is_numbered.then(|| move_number(turn, seat) + " ");
        self.words.push(number.unwrap_or_default() + &reading.name);
        self.words.extend(made.glyphs.iter().map(|glyph| format!("${glyph}")));
        self.comment(made.clock, made.comment.as_deref());
        let mut after = before.fork()?;
        after.apply(seat, &reading.text, 0)?;
        Ok(after.into())
    }

    /// PGN has no escape for a brace, so each becomes a parenthesis.
    fn comment(&mut self, clock: Option<u64>, text: Option<&str>) {
        let text = text.unwrap_or_default().replace('{', "(").replace('}', ")");
        let mut words: Vec<String> = clock.map(comments::write_clock).into_iter().collect();
        for word in comments::words(&text) {
            // Programs look for a command such as `[%eval 0.2]` on one line.
            let is_command = |last: &&mut String| {
                last.starts_with("[%") && last.len() + word.len() < WIDTH - 1 && !last.contains(']')
            };
            match words.last_mut().filter(is_command) {
                Some(command) => command.extend([" ", word]),
                None => words.push(word.to_owned()),
            }
        }
        if !words.is_empty() {
            self.mark("{");
            self.words.append(&mut words);
            self.mark("}");
        }
    }

    fn mark(&mut self, mark: &str) {
        self.words.push(mark.to_owned());
        self.needs_number = true;
    }
}
