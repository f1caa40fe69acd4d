//! Walking a seat's steps as a player's clicks would.

use std::collections::{BTreeMap, BTreeSet};

use strata_registry::Play;
use strata_variant::{Dice, Scene, Seat, Step};

use crate::failure::Fault;

const CHECK: &str = "picking";
/// No action takes more picks than this.
const LONGEST: usize = 32;
/// The search for one action opens no more lists of steps than this.
const MOST_LISTS: usize = 20_000;

pub(crate) struct Picker<'a> {
    play: &'a dyn Play,
    seat: Seat,
    scene: Scene,
    /// The steps after each run of words that has been asked about.
    known: BTreeMap<Vec<String>, Vec<Step>>,
}

impl<'a> Picker<'a> {
    pub(crate) fn new(play: &'a dyn Play, seat: Seat) -> Result<Self, Fault> {
        let scene = play.scene(seat.into())?;
        scene.check().map_err(|cause| Fault::new("scene", cause))?;
        Ok(Self { play, seat, scene, known: BTreeMap::new() })
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Whether some run of picks completes the action `text`.
    pub(crate) fn reaches(&mut self, text: &str) -> Result<bool, Fault> {
        let mut open = vec![Vec::new()];
        for _ in 0..MOST_LISTS {
            let Some(words) = open.pop() else { break };
            let steps = self.steps(&words)?;
            if steps.iter().any(|step| step.action.as_deref() == Some(text)) {
                return Ok(true);
            }
            let mut next: Vec<&String> =
                steps.iter().filter(|step| step.more).map(|step| &step.pick.word).collect();
            // An action's text usually holds its words, so those are tried first.
            let is_whole = |word: &str| text.split_whitespace().any(|part| part == word);
            next.sort_by_key(|word| (is_whole(word), text.contains(word.as_str())));
            open.extend(
                next.into_iter().map(|word| [&words[..], std::slice::from_ref(word)].concat()),
            );
        }
        Ok(false)
    }

    /// The words and the action of a random run of picks.
    pub(crate) fn wander(
        &mut self,
        dice: &mut Dice,
    ) -> Result<Option<(Vec<String>, String)>, Fault> {
        let mut words = Vec::new();
        while let Some(step) = dice.pick(self.steps(&words)?).cloned() {
            words.push(step.pick.word);
            if let Some(action) = step.action.filter(|_| !step.more || dice.chance(1, 2)) {
                return Ok(Some((words, action)));
            }
        }
        Ok(None)
    }

    fn steps(&mut self, words: &[String]) -> Result<&[Step], Fault> {
        if !self.known.contains_key(words) {
            let steps = self.play.steps(self.seat, words)?;
            if let Err(cause) = self.judge(words, &steps) {
                return Err(Fault::new(CHECK, format!("after the words {words:?}, {cause}")));
            }
            self.known.insert(words.to_vec(), steps);
        }
        Ok(&self.known[words])
    }

    /// Each step must be something that a player can point at, and tell from the others.
    fn judge(&self, words: &[String], steps: &[Step]) -> Result<(), String> {
        if steps.is_empty() || words.len() > LONGEST {
            return Err("no step completes an action".to_owned());
        }
        let (mut seen, mut cells) = (BTreeSet::new(), BTreeSet::new());
        for Step { pick, action, more, .. } in steps {
            let word = &pick.word;
            let cause = match (pick.cell, &pick.label) {
                _ if word.is_empty() || word.contains(char::is_whitespace) => "is not one word",
                _ if !seen.insert(word) => "is offered twice",
                _ if action.is_none() && !more => "leads nowhere",
                (Some(cell), _) if !self.scene.contains(cell) => {
                    "stands for a cell that is off the board; if it is a button, say so in `Game::picks`"
                }
                (Some(cell), None) if !cells.insert(cell) => {
                    "has the cell of another step, and no label"
                }
                (None, None) => "has neither a cell nor a label",
                _ => continue,
            };
            return Err(format!("the step `{word}` {cause}"));
        }
        Ok(())
    }
}
