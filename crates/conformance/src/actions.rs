//! A seat's actions: those that are offered apply, and all others are refused.

use std::collections::BTreeSet;

use strata_registry::{Error, Listed, Thinking};
use strata_variant::scene::Token;
use strata_variant::{Dice, Level, Scene, Seat};

use crate::failure::{Fault, same};
use crate::picking::Picker;
use crate::probe::{Attempt, Probe};
use crate::rules::Citations;

const CHECK: &str = "actions";

/// Texts that look like actions, but may well not be legal here.
#[derive(Default)]
pub(crate) struct Strangers {
    /// Actions that were listed at some point of the game, for any seat.
    once_legal: Vec<String>,
}

impl Strangers {
    /// Nonsense, actions from elsewhere, and clicks on a piece and then on any cell.
    pub(crate) fn draw(&self, scene: &Scene, dice: &mut Dice) -> Vec<String> {
        const EACH: usize = 8;
        let mut texts: Vec<String> =
            ["", "?", "no such é action", "a0 zz99^9"].map(Into::into).into();
        let grid = scene.bounds();
        for _ in 0..EACH {
            texts.extend(dice.pick(&self.once_legal).cloned());
            let Some(cell) = grid.cells().nth(dice.below(grid.len() as u32) as usize) else {
                continue;
            };
            let cell = scene.name(cell);
            let name = |token: &Token| token.tag.clone().unwrap_or(scene.name(token.at));
            texts.extend(dice.pick(&scene.tokens).map(|token| format!("{} {cell}", name(token))));
            texts.push(cell);
        }
        texts
    }
}

/// Returns how many texts were tried.
pub(crate) fn check(
    probe: &mut Probe<'_>,
    seat: Seat,
    strangers: &mut Strangers,
    citations: &Citations,
) -> Result<usize, Fault> {
    // A fault in the scene's names shows in the actions too, but is better told by the scene.
    let mut picker = Picker::new(probe.play, seat)?;
    let seats = probe.seating.count();
    let mut things = picker.scene().tokens.iter().chain(&picker.scene().sites);
    if let Some(stray) = things.find(|token| token.side.is_some_and(|side| side.index() >= seats)) {
        let cause = format!("the side of \"{}\" is none of the game's {seats} seats", stray.name);
        return Err(Fault::new("scene", cause));
    }
    let listed = list(probe, seat)?;
    let sample = probe.sample(&listed);
    for action in &sample {
        applies(probe, seat, &action.text, &action.text)?;
        applies(probe, seat, &action.name, &action.text)?;
        if !picker.reaches(&action.text)? {
            return Err(Fault::new(
                "picking",
                format!("no steps lead to the listed action `{}`", action.text),
            ));
        }
    }
    if let Some((words, text)) = picker.wander(probe.dice)? {
        applies(probe, seat, &text, &text)?;
        applies(probe, seat, &words.join(" "), &text)?;
    }

    let (before, texts) = (probe.play.position()?, strangers.draw(picker.scene(), probe.dice));
    for text in &texts {
        let Attempt { result, after } = probe.attempt(probe.play, seat, text)?;
        match result {
            Ok(applied) if listed.iter().any(|action| action.text == applied.text) => {}
            Ok(_) if probe.play.read(seat, text)?.picks.is_empty() => {}
            Ok(applied) if picker.reaches(&applied.text)? => {}
            Ok(_) => {
                return Err(Fault::new(
                    CHECK,
                    format!("`{text}` is accepted, but neither listed nor reached by steps"),
                ));
            }
            Err(error) => {
                same(
                    CHECK,
                    format_args!("refusing `{text}` changes the position"),
                    &before,
                    &after.position()?,
                )?;
                if let Error::Refused(refusal) = error {
                    citations.check(text, &refusal)?;
                }
            }
        }
    }
    strangers.once_legal.extend(sample.iter().map(|action| action.text.clone()));

    let think = || probe.play.fork()?.suggest(seat, &Thinking::new(Level::Easy, 0, None));
    let choice = think()?;
    same("determinism", "the computer chooses differently with the same dice", &choice, &think()?)?;
    applies(probe, seat, &choice.text, &choice.text)?;
    Ok(sample.len() + texts.len())
}

fn list(probe: &Probe<'_>, seat: Seat) -> Result<Vec<Listed>, Fault> {
    let listed = probe.play.actions(seat)?;
    if listed.is_empty() {
        let cause = format!("the game is stuck: {} is to act, but has no action", probe.name(seat));
        return Err(Fault::new("ending", cause));
    }
    same(
        "determinism",
        "the list of actions changes when asked for again",
        &listed,
        &probe.play.actions(seat)?,
    )?;
    let mut texts = BTreeSet::new();
    for Listed { text, .. } in &listed {
        if text.is_empty() || text.trim() != text || text.contains(char::is_control) {
            return Err(Fault::new(CHECK, format!("{text:?} is not one trimmed line of text")));
        }
        if !texts.insert(text) {
            return Err(Fault::new(CHECK, format!("two actions have the text `{text}`")));
        }
    }
    Ok(listed)
}

/// `typed` is taken for the action `canonical`, and does the same each time.
fn applies(probe: &Probe<'_>, seat: Seat, typed: &str, canonical: &str) -> Result<(), Fault> {
    let (first, second) =
        (probe.attempt(probe.play, seat, typed)?, probe.attempt(probe.play, seat, typed)?);
    let found = match &first.result {
        Ok(applied) if applied.text == canonical => {
            let claim = format_args!("`{typed}` has two results with the same dice");
            same("determinism", claim, &first.after.position()?, &second.after.position()?)?;
            return same("determinism", claim, &first.result, &second.result);
        }
        Ok(applied) => format!("is read as `{}`", applied.text),
        Err(error) => format!("gets \"{error}\""),
    };
    Err(Fault::new(
        CHECK,
        format!("`{typed}` should make the offered action `{canonical}`, but {found}"),
    ))
}
