//! What to point at, among the steps that the table offers, to make an action or to try a refused one.

use strata_registry::{Error, Play};
use strata_rulebook::example::cells_named;
use strata_variant::scene::Token;
use strata_variant::{Pick, Scene, Seat, Step};

/// No action has more picks than this.
const DEEPEST: usize = 12;

/// One seat's steps in one position.
pub(crate) struct Picker<'a> {
    pub(crate) play: &'a dyn Play,
    pub(crate) seat: Seat,
}

impl Picker<'_> {
    /// The steps that make the legal action `text`, if the table offers it.
    pub(crate) fn making(&self, text: &str) -> Result<Option<Vec<Step>>, Error> {
        let reading = self.play.read(self.seat, text)?;
        let words: Vec<String> = reading.picks.into_iter().map(|pick| pick.word).collect();
        let mut path = self.following(&words)?;
        let completes = |step: &Step| {
            let read = step.action.as_ref().and_then(|it| self.play.read(self.seat, it).ok());
            read.is_some_and(|it| it.text == reading.text)
        };
        if let Some(last) = path.iter().position(completes) {
            path.truncate(last + 1);
            return Ok(Some(path));
        }
        // The steps may end with a choice that the action's picks leave out.
        let last =
            self.after(&path)?.into_iter().find(|it| it.action.as_ref() == Some(&reading.text));
        Ok(last.map(|last| path.into_iter().chain([last]).collect()))
    }

    /// The steps with these words, as far as they are on offer.
    pub(crate) fn following(&self, words: &[String]) -> Result<Vec<Step>, Error> {
        let mut path: Vec<Step> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let asked =
                if path.last().is_some_and(|step| step.anywhere) { index + 1 } else { index };
            let steps = self.play.steps(self.seat, &words[..asked])?;
            let Some(step) = steps.into_iter().find(|step| step.pick.word == *word) else { break };
            path.push(step);
        }
        Ok(path)
    }

    /// `path`, and then the last choice each time until there is an action.
    pub(crate) fn completed(&self, mut path: Vec<Step>) -> Result<Option<String>, Error> {
        while path.len() < DEEPEST {
            let Some(step) = self.after(&path)?.into_iter().rfind(|step| !step.anywhere) else {
                break;
            };
            if step.action.is_some() {
                return Ok(step.action);
            }
            path.push(step);
        }
        Ok(None)
    }

    /// The picks by which the learner can try the refused action `text`, and have `rule` cited. The table
    /// takes a click on a cell that is not on offer as such a try, so the last pick is that cell.
    pub(crate) fn trying(&self, text: &str, rule: &str) -> Result<Option<Vec<Step>>, Error> {
        let scene = self.play.scene(self.seat.into())?;
        let cells = cells_named(text, &scene);
        let Some(&target) = cells.last() else { return Ok(None) };
        let openings = self.after(&[])?;
        let starts_from_pieces = openings.iter().any(|step| step.more && step.pick.cell.is_some());
        // A click on such a cell picks what is there, or measures to it.
        let is_picked = |token: &Token| token.side == Some(self.seat) && starts_from_pieces;
        let mut there = scene.tokens.iter().filter(|token| token.at == target);
        if there.any(|token| is_picked(token) || is_measured(&scene, token))
            || openings.iter().any(|step| step.more && step.pick.cell == Some(target))
        {
            return Ok(None);
        }
        let cell_step = |cell| {
            let mut pick = Pick::cell(cell);
            pick.word = scene.name(cell);
            Step::leading_on(pick)
        };
        let mut path: Vec<Step> = Vec::new();
        while path.len() < DEEPEST {
            let steps = self.after(&path)?;
            let is_named = |step: &&Step| {
                let is_new = path.iter().all(|taken| taken.pick.word != step.pick.word);
                let is_on_the_way =
                    step.pick.cell.is_some_and(|cell| cell != target && cells.contains(&cell));
                let is_written = text.split_whitespace().any(|word| word == step.pick.word);
                step.more && is_new && (is_written || step.pick.label.is_none() && is_on_the_way)
            };
            let next = steps.iter().filter(is_named).min_by_key(|step| text.find(&step.pick.word));
            // The table lets a piece with no move be picked, unless it has a tag.
            let stuck = scene.tokens.iter().find(|token| {
                let is_own = token.side == Some(self.seat) && token.tag.is_none();
                path.is_empty() && starts_from_pieces && is_own && token.at == cells[0]
            });
            if let Some(step) = next.cloned().or(stuck.map(|token| cell_step(token.at))) {
                path.push(step);
                continue;
            }
            let takes_cells = if path.is_empty() {
                steps.iter().any(|step| step.pick.cell.is_some() && !step.more)
            } else {
                steps.is_empty() || steps.iter().any(|step| step.pick.cell.is_some())
            };
            if !takes_cells || self.is_offered(&path, &steps, &cell_step(target))? {
                return Ok(None);
            }
            path.push(cell_step(target));
            let read = self.play.read(self.seat, &words_of(&path).join(" "));
            let is_cited =
                matches!(read, Err(Error::Refused(it)) if it.rule.as_deref() == Some(rule));
            return Ok(is_cited.then_some(path));
        }
        Ok(None)
    }

    /// Whether a click on the cell of `target` would take one of `steps`, which follow `path`.
    fn is_offered(&self, path: &[Step], steps: &[Step], target: &Step) -> Result<bool, Error> {
        let mut words = words_of(path);
        let far = steps.first().filter(|step| step.anywhere);
        words.extend(far.map(|step| step.pick.word.clone()));
        if far.is_none() && !path.last().is_some_and(|step| step.anywhere) {
            return Ok(steps.iter().any(|step| step.pick.cell == target.pick.cell));
        }
        words.push(target.pick.word.clone());
        Ok(!self.play.steps(self.seat, &words)?.is_empty())
    }

    fn after(&self, path: &[Step]) -> Result<Vec<Step>, Error> {
        if path.last().is_some_and(|step| step.anywhere) {
            return Ok(Vec::new());
        }
        self.play.steps(self.seat, &words_of(path))
    }
}

fn words_of(path: &[Step]) -> Vec<String> {
    path.iter().map(|step| step.pick.word.clone()).collect()
}

fn is_measured(scene: &Scene, token: &Token) -> bool {
    scene.measures.iter().any(|measure| token.tag.as_ref() == Some(&measure.to))
}
