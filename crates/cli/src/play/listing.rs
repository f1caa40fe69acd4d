//! `moves`: what a player can do, after the words that they give.

use anyhow::{Result, bail};
use strata_diagram::is_sparse;
use strata_geometry::Cell;
use strata_registry::Error;
use strata_variant::scene::{Overlay, Tone};
use strata_variant::{Cue, Scene, Seat, Step, names};

use super::session::Session;
use super::tags::{has_roster, has_tags};
use crate::console::{self, say};

/// A list of more actions than this is shown one word at a time.
const WIDE: usize = 150;
/// More cells than this are only marked on the board.
const MANY_CELLS: usize = 60;

impl Session<'_> {
    pub(super) fn list_moves(&mut self, seat: Seat, argument: &str) -> Result<()> {
        if self.referee().status().outcome().is_some() {
            bail!("the game is over");
        }
        let path =
            self.walk(seat, argument).or_else(|error| self.respell(seat, argument, error))?;
        let scene = self.referee().scene(self.viewer)?;
        if has_roster(&scene) {
            return self.list_roster(seat, scene, &path);
        }
        let (listed, words) = (self.referee().actions(seat)?, words(&path));
        let steps = self.referee().steps(seat, &words)?;
        if let Some(Step { more: false, action: Some(action), preview, .. }) = path.last() {
            let preview = preview.as_ref().map(|preview| format!(": {preview}"));
            return Ok(say!(
                "{}",
                console::fill(&format!("{action}{}", preview.unwrap_or_default()), "  ")
            )?);
        }
        if is_sparse(&scene) && has_tags(&scene) {
            return self.list_orders(scene, &path, &steps);
        }
        let name = |text: String| {
            listed
                .iter()
                .find(|action| action.text == text)
                .map_or(text, |action| action.name.clone())
        };

        let (mut groups, mut whole) = (Vec::new(), Vec::new());
        for step in &steps {
            whole.extend(step.action.clone().map(name));
            if step.more {
                let start = [&words[..], std::slice::from_ref(&step.pick.word)].concat();
                let rest = self.referee().steps(seat, &start)?.into_iter().map(|next| {
                    next.action
                        .map_or_else(|| format!("{} {} ...", start.join(" "), next.pick.word), name)
                });
                groups.push(rest.collect::<Vec<_>>());
            }
            if scene.land.is_some()
                || whole.len() + groups.iter().map(Vec::len).sum::<usize>() > WIDE
            {
                return self.list_steps(scene, &path, &steps);
            }
        }
        // Short groups share a line, so that the list leaves the board on the screen.
        let (short, long): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|moves| moves.len() <= 3);
        whole.extend(short.into_iter().flatten());
        for moves in [whole].into_iter().chain(long).filter(|moves| !moves.is_empty()) {
            let separator = if moves.iter().any(|name| name.contains(' ')) { ", " } else { " " };
            say!("{}", console::fill(&moves.join(separator), "  "))?;
        }
        Ok(())
    }

    /// The steps of an action in any other spelling, or the rule against it. A single word is taken for a
    /// piece, and keeps its `error`.
    fn respell(&self, seat: Seat, argument: &str, error: anyhow::Error) -> Result<Vec<Step>> {
        match self.referee().fork()?.read(seat, argument) {
            _ if !argument.contains(' ') => Err(error),
            Ok(reading) if !reading.picks.is_empty() => {
                let words: Vec<_> = reading.picks.into_iter().map(|pick| pick.word).collect();
                self.walk(seat, &words.join(" "))
            }
            Err(Error::Refused(refusal)) if refusal.rule.is_some() => Err(refusal.into()),
            _ => Err(error),
        }
    }

    /// The steps that the words of `argument` stand for.
    pub(super) fn walk(&self, seat: Seat, argument: &str) -> Result<Vec<Step>> {
        let mut path: Vec<Step> = Vec::new();
        for typed in argument.split_whitespace() {
            let mut words = words(&path);
            let is_anywhere = path.last().is_some_and(|step| step.anywhere);
            words.extend(is_anywhere.then(|| typed.to_lowercase()));
            let mut steps = self.referee().steps(seat, &words)?;
            let Some(index) = names::find(typed, steps.iter().map(|step| &step.pick.word)) else {
                let starts: Vec<&str> = steps.iter().map(|step| &*step.pick.word).collect();
                let (shown, rest) = starts.split_at(starts.len().min(20));
                let others = if rest.is_empty() { "" } else { ", among others" };
                let advice = if shown.is_empty() {
                    String::new()
                } else {
                    format!("; try {}{others}", names::one_of(shown))
                };
                bail!("no move starts with `{argument}`{advice}");
            };
            path.push(steps.swap_remove(index));
        }
        Ok(path)
    }

    /// For named pieces in a sparse scene: a line for each choice that has a name, and the bare places counted level by level.
    fn list_orders(&self, mut scene: Scene, path: &[Step], steps: &[Step]) -> Result<()> {
        let is_place = |step: &&Step| scene.cell_named(&step.pick.word).is_some();
        let (places, named): (Vec<&Step>, Vec<&Step>) = steps.iter().partition(is_place);
        let start: String = path.iter().map(|step| step.pick.word.clone() + " ").collect();
        let mut lines: Vec<String> =
            path.last().and_then(|step| step.prompt.clone()).into_iter().collect();
        for step in path.last().filter(|step| step.action.is_some()).into_iter().chain(named) {
            let text =
                step.action.clone().unwrap_or_else(|| format!("{start}{} ...", step.pick.word));
            let note = step.preview.as_ref().or(step.prompt.as_ref()).or(step.pick.label.as_ref());
            lines.push(format!(
                "{text}{}",
                note.map(|note| format!(": {note}")).unwrap_or_default()
            ));
        }
        let cells: Vec<Cell> = places.iter().filter_map(|step| step.pick.cell).collect();
        let from = path.iter().rev().find_map(|step| step.pick.cell).or(cells.first().copied());
        let (Some(example), Some(from)) = (places.last(), from) else {
            return Ok(say!(
                "{}",
                lines.iter().map(|line| console::fill(line, "  ")).collect::<Vec<_>>().join("\n")
            )?);
        };
        let levels = cells.chunk_by(|one, other| one.level == other.level);
        let levels: Vec<_> = levels
            .map(|cells| format!("{} on level {}", cells.len(), scene.level_name(cells[0].level)))
            .collect();
        lines.push(format!("{start}{}, or any place marked +", example.pick.word));
        lines.push(format!("In reach: {}.", levels.join(", ")));
        scene.overlays = vec![Overlay::new(Tone::Note, "in reach on some level", cells)];
        self.close_up(scene, from, &lines.join("\n"))
    }

    /// Only the next words, with their cells marked on the board.
    fn list_steps(&mut self, mut scene: Scene, path: &[Step], steps: &[Step]) -> Result<()> {
        let (cells, buttons): (Vec<&Step>, Vec<&Step>) =
            steps.iter().partition(|step| step.pick.cell.is_some());
        let word = |step: &&Step| {
            let note = match (step.cue, step.pick.cell) {
                (Some(Cue::Halt), _) => Some("halts"),
                (Some(Cue::Shot), _) => Some("shot"),
                (Some(Cue::Unload), _) => Some("unloads"),
                (_, Some(_)) => None,
                (_, None) => step.preview.as_deref(),
            };
            note.map_or_else(
                || step.pick.word.clone(),
                |note| format!("{}\u{A0}({note})", step.pick.word),
            )
        };
        let mut next: Vec<String> = buttons.iter().map(word).collect();
        if cells.len() > MANY_CELLS {
            let or = if next.is_empty() { "" } else { "or " };
            next.push(format!("{or}any of the {} cells marked +", cells.len()));
        } else {
            next.extend(cells.iter().map(word));
        }
        let asked =
            path.last().and_then(|step| step.prompt.as_deref()).map(|prompt| format!("{prompt} "));
        let footer = format!("{}Next: {}.", asked.unwrap_or_default(), next.join(" "));
        if cells.is_empty() {
            return Ok(say!("{}", console::fill(&footer, "  "))?);
        }
        scene.overlays.retain(|overlay| overlay.tone != Tone::Recent);
        scene.overlays.push(Overlay::new(
            Tone::Note,
            "may be chosen",
            cells.iter().filter_map(|step| step.pick.cell),
        ));
        self.draw(&scene, path.iter().rev().find_map(|step| step.pick.cell), &footer)
    }
}

pub(super) fn words(path: &[Step]) -> Vec<String> {
    path.iter().map(|step| step.pick.word.clone()).collect()
}
