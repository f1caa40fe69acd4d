//! Making an action one pick at a time.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_geometry::Cell;

use crate::{Game, Scene, View, names};

/// One thing that a player points at on the way to an action: a cell or a button.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pick {
    /// What a person would type for it: one word.
    pub word: String,
    /// The cell to click, with whatever stands on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
    /// The text of the button to press.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Whether the scene has yet to say what the word stands for.
    #[serde(skip)]
    is_guess: bool,
}

impl Pick {
    /// A cell, whose word is its name.
    pub fn cell(cell: Cell) -> Self {
        Self { word: cell.to_string(), cell: Some(cell), label: None, is_guess: false }
    }

    /// Something on `cell` that has a `word` of its own. The label tells it from others on that cell.
    pub fn named(cell: Cell, word: impl Into<String>, label: impl Into<String>) -> Self {
        Self { cell: Some(cell), ..Self::button(word, label) }
    }

    /// A button.
    pub fn button(word: impl Into<String>, label: impl Into<String>) -> Self {
        Self { word: word.into(), cell: None, label: Some(label.into()), is_guess: false }
    }

    /// The cell, piece or site of the scene that `word` names, or else a button with that word on it.
    pub fn from_word(word: &str) -> Self {
        let cell = word.parse().ok();
        let label = cell.is_none().then(|| names::capitalized(word));
        Self { word: word.to_owned(), cell, label, is_guess: true }
    }

    /// Looks up in `scene` those of `picks` that [`Pick::from_word`] made.
    #[doc(hidden)]
    pub fn locate<'a>(
        picks: impl IntoIterator<Item = &'a mut Self>,
        scene: impl FnOnce() -> Scene,
    ) {
        let mut guesses = picks.into_iter().filter(|pick| pick.is_guess).peekable();
        if guesses.peek().is_some() {
            Self::locate_in(guesses, &scene());
        }
    }

    /// As [`Pick::locate`], in a scene that is at hand.
    #[doc(hidden)]
    pub fn locate_in<'a>(picks: impl IntoIterator<Item = &'a mut Self>, scene: &Scene) {
        for pick in picks.into_iter().filter(|pick| pick.is_guess) {
            pick.is_guess = false;
            match (scene.tagged(&pick.word), scene.cell_named(&pick.word)) {
                (_, Some(cell)) => (pick.cell, pick.label) = (Some(cell), None),
                (Some(token), None) if token.tag.as_ref() == Some(&pick.word) => {
                    let label = names::capitalized(&format!("{} {}", token.name, pick.word));
                    (pick.cell, pick.label) = (Some(token.at), Some(label));
                }
                _ => {}
            }
        }
    }
}

/// A choice that a player is offered next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// What to point at.
    #[serde(flatten)]
    pub pick: Pick,
    /// The canonical text of the action that this step completes, if it completes one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Whether other steps can follow this one.
    pub more: bool,
    /// What would come of it, such as a cost or the odds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preview: Option<String>,
    /// Why the player should be asked before it is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// What sets its cell apart from the others on offer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cue: Option<Cue>,
    /// What to ask the player for, once this step is taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    /// How many of the picks before this one are made again after its action, as far as they are still
    /// on offer. It saves picking the same kind for each of many pieces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again: Option<u8>,
    /// A letter that presses its button. While it is on offer, the table's own use of the letter waits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<char>,
    /// Whether it is a first step that awaits the player's decision. The table picks these in turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub due: bool,
    /// Whether almost any cell may follow it, so that the table does not ask for the list. It asks for
    /// the steps after this word and the name of one cell, and gets that cell's own step, with its
    /// route and preview, or none. If it is the first step on offer, a click on a bare cell takes it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub anywhere: bool,
    /// The cells that a piece would pass through, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Cell>,
}

/// What sets a cell apart from the others on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cue {
    /// The piece could go farther, but the rules stop it here.
    Halt,
    /// The piece shoots at this cell, and stays where it is.
    Shot,
    /// The piece would face this cell, from the one that was picked before it.
    Face,
    /// The piece sets down what it carries on this cell.
    Unload,
    /// Nothing does. It stands for any cue that the reader does not know.
    #[serde(other)]
    Plain,
}

impl Step {
    /// A step that others must follow.
    pub fn leading_on(pick: Pick) -> Self {
        Self {
            pick,
            action: None,
            more: true,
            preview: None,
            warning: None,
            cue: None,
            prompt: None,
            again: None,
            key: None,
            due: false,
            anywhere: false,
            route: Vec::new(),
        }
    }

    /// The last step of the action whose canonical text is `action`.
    pub fn completing(pick: Pick, action: impl Into<String>) -> Self {
        Self { action: Some(action.into()), more: false, ..Self::leading_on(pick) }
    }

    /// Sets the preview.
    pub fn preview(self, preview: impl Into<String>) -> Self {
        Self { preview: Some(preview.into()), ..self }
    }

    /// Sets the cue.
    pub fn cue(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// Sets the prompt.
    pub fn prompt(self, prompt: impl Into<String>) -> Self {
        Self { prompt: Some(prompt.into()), ..self }
    }

    /// Sets how many picks are made again.
    pub fn again(self, picks: u8) -> Self {
        Self { again: Some(picks), ..self }
    }

    /// Sets the key.
    pub fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Sets the warning.
    pub fn warning(self, warning: impl Into<String>) -> Self {
        Self { warning: Some(warning.into()), ..self }
    }

    /// The steps that follow `words` on the way to any of `actions`. [`Game::listed_steps`] is this for
    /// all the listed ones; a game with very many can pass only those that matter.
    pub fn towards<G: Game>(
        game: &G,
        view: &View<G>,
        actions: &[G::Action],
        words: &[String],
    ) -> Vec<Self> {
        let mut steps: Vec<Self> = Vec::new();
        let mut by_word = HashMap::new();
        for action in actions {
            let mut picks = game.picks(view, action).into_iter();
            if !words.iter().all(|word| picks.next().is_some_and(|pick| pick.word == *word)) {
                continue;
            }
            let Some(next) = picks.next() else { continue };
            let index = *by_word.entry(next.word.clone()).or_insert_with(|| {
                steps.push(Self { more: false, ..Self::leading_on(next) });
                steps.len() - 1
            });
            match picks.next() {
                Some(_) => steps[index].more = true,
                None => steps[index].action = Some(game.write_action(action)),
            }
        }
        steps
    }
}
