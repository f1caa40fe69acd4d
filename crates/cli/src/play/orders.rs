//! `moves` where a side has a roster of named pieces and sites to give orders to.

use std::collections::BTreeMap;

use anyhow::Result;
use strata_variant::scene::{Overlay, Token, Tone};
use strata_variant::{Scene, Seat, Step};

use super::listing::words;
use super::looking::select;
use super::session::Session;
use crate::console::{self, BOLD, say};

/// This many pieces get a line each.
const FEW: usize = 8;
/// Of more pieces than this, only a line of each kind is listed, without their cells.
const MANY: usize = 60;
const LINEFUL: usize = 12;

impl Session<'_> {
    /// What `seat` can do after the steps of `path`.
    pub(super) fn list_roster(
        &mut self,
        seat: Seat,
        mut scene: Scene,
        path: &[Step],
    ) -> Result<()> {
        let (Some(subject), Some(last)) = (path.first(), path.last()) else {
            let lines = roster(&scene, &self.referee().steps(seat, &[])?);
            return Ok(lines
                .iter()
                .try_for_each(|line| say!("{}", console::fill(line, "    ")))?);
        };
        let start = words(path);
        let (footer, label, cells) = if last.anywhere {
            let (start, prompt) = (start.join(" "), last.prompt.as_deref().unwrap_or_default());
            let text =
                format!("{prompt} Type `{start} CELL`; `moves {start} CELL` shows it first.");
            (text.trim_start().to_owned(), "", Vec::new())
        } else if last.more {
            let steps = self.referee().steps(seat, &start)?;
            let cells = steps.iter().filter_map(|step| step.pick.cell).collect();
            (self.entries(seat, &start, &steps)?.join(", "), "may be chosen", cells)
        } else {
            let notes = last.preview.iter().map(|preview| format!(": {preview}"));
            let text = last.action.clone().into_iter().chain(notes).collect::<String>();
            let warning = last.warning.as_ref().map(|warning| format!(" {warning}"));
            (format!("{text}.{}", warning.unwrap_or_default()), "route", last.route.clone())
        };
        let Some(at) = subject.pick.cell.filter(|_| !cells.is_empty() || path.len() == 1) else {
            return Ok(say!("{}", console::fill(&footer, "  "))?);
        };
        select(&mut scene, at, None);
        let end = last.route.last().copied().unwrap_or(at);
        scene.overlays.push(Overlay::new(Tone::Note, label, cells));
        self.draw_around(&scene, [at, end], &footer)
    }

    /// The actions that `steps` complete, or that one more step would.
    fn entries(&self, seat: Seat, start: &[String], steps: &[Step]) -> Result<Vec<String>> {
        let mut entries = Vec::new();
        for step in steps {
            if step.more && !step.anywhere {
                let longer = [start, std::slice::from_ref(&step.pick.word)].concat();
                entries.extend(
                    self.referee().steps(seat, &longer)?.iter().map(|next| entry(&longer, next)),
                );
            } else {
                entries.push(entry(start, step));
            }
        }
        Ok(entries)
    }

    /// A line on what can be typed for the first subject that awaits a decision.
    pub(super) fn suggestions(&self, seat: Seat) -> Result<String> {
        let steps = self.referee().steps(seat, &[])?;
        let closing = closing(&steps).join(", ");
        let Some(due) = steps.iter().find(|step| step.due) else {
            let advice = format!("Nothing awaits orders. Type {closing}, or see `moves`.");
            let is_brief = (1..=FEW).contains(&steps.iter().filter(|step| !step.more).count());
            return Ok(if is_brief { advice } else { String::new() });
        };
        let next = self.referee().steps(seat, std::slice::from_ref(&due.pick.word))?;
        let (cells, named): (Vec<&Step>, Vec<&Step>) =
            next.iter().partition(|step| step.pick.cell.is_some());
        let cells: Vec<&str> = cells.iter().map(|step| &*step.pick.word).collect();
        let named = named.into_iter().map(|step| whole(&unfinished(&[], step)));
        let choices: Vec<String> =
            (!cells.is_empty()).then(|| cells.join(" ")).into_iter().chain(named).collect();
        Ok(format!("Type: {}; or {closing}.", choices.join(", ")))
    }

    /// `line`, after the word of the first subject that awaits a decision if it is legal only so.
    pub(super) fn addressed(&self, seat: Seat, steps: &[Step], line: &str) -> String {
        let is_legal = |text: &str| self.referee().read(seat, text).is_ok();
        let longer =
            steps.iter().find(|step| step.due).map(|due| format!("{} {line}", due.pick.word));
        longer
            .filter(|longer| !is_legal(line) && is_legal(longer))
            .unwrap_or_else(|| line.to_owned())
    }

    /// For `help`: some actions of the subject that is next, and the ways to look at it.
    pub(super) fn explain_orders(&self, seat: Seat) -> Result<()> {
        let steps = self.referee().steps(seat, &[])?;
        let subjects = || steps.iter().filter(|step| step.more);
        let Some(subject) = subjects().find(|step| step.due).or_else(|| subjects().next_back())
        else {
            return Ok(());
        };
        let word = &subject.pick.word;
        let next = self.referee().steps(seat, std::slice::from_ref(word))?;
        let near = next.iter().find_map(|step| step.action.clone());
        let far = next
            .iter()
            .find(|step| step.anywhere)
            .map(|step| format!("{word} {} CELL", step.pick.word));
        let examples: Vec<String> = near.into_iter().chain(far).chain(closing(&steps)).collect();
        let shortcut =
            if subject.due { "; leave out the first word for the one marked >" } else { "" };
        let text = format!(
            "Type an action, such as {}{shortcut}. `moves {word}` \
             lists its actions, and `board {word}` describes its cell. Or type:",
            strata_variant::names::one_of(&examples)
        );
        Ok(say!("{}", console::fill(&text, ""))?)
    }
}

/// The actions that have no subject.
fn closing(steps: &[Step]) -> Vec<String> {
    steps.iter().filter(|step| !step.more).map(|step| step.pick.word.clone()).collect()
}

/// A text that no line break may part.
fn whole(text: &str) -> String {
    text.replace(' ', "\u{A0}")
}

/// The words up to `step`, and a sign of what must follow.
fn unfinished(start: &[String], step: &Step) -> String {
    let rest = if step.anywhere { Some("CELL") } else { step.more.then_some("...") };
    start
        .iter()
        .map(String::as_str)
        .chain([&*step.pick.word])
        .chain(rest)
        .collect::<Vec<_>>()
        .join(" ")
}

fn entry(start: &[String], step: &Step) -> String {
    let text = whole(&step.action.clone().unwrap_or_else(|| unfinished(start, step)));
    let notes: Vec<&str> = step
        .preview
        .as_deref()
        .into_iter()
        .chain(step.warning.as_ref().map(|_| "beware"))
        .collect();
    if notes.is_empty() { text } else { format!("{text} ({})", notes.join("; ")) }
}

/// Every subject, with those that await a decision first. The more there are, the less is said of each.
fn roster(scene: &Scene, steps: &[Step]) -> Vec<String> {
    let sites = scene.sites.iter().map(|site| (site, true));
    let all = scene.tokens.iter().map(|token| (token, false)).chain(sites);
    let tagged: BTreeMap<&str, (&Token, bool)> = all
        .filter_map(|(token, is_site)| Some((token.tag.as_deref()?, (token, is_site))))
        .collect();

    let mut lines = Vec::new();
    for (heading, due) in [("Awaiting orders", true), ("Others", false)] {
        let subjects = steps.iter().filter(|step| step.due == due);
        let subjects = subjects.filter_map(|step| tagged.get(&*step.pick.word).copied());
        let (sites, pieces): (Vec<_>, Vec<_>) = subjects.partition(|&(_, is_site)| is_site);
        if sites.len() + pieces.len() > 0 {
            lines.push(format!("{BOLD}{heading}:{BOLD:#}"));
            lines.extend(section(scene, &sites, true));
            lines.extend(section(scene, &pieces, false));
        }
    }
    let others = steps.iter().filter(|step| !tagged.contains_key(&*step.pick.word));
    let others: Vec<String> = others.map(|step| whole(&unfinished(&[], step))).collect();
    let others = (!others.is_empty()).then(|| format!(" Or type {}.", others.join(", ")));
    lines.push(format!("`moves NAME` lists the actions of one.{}", others.unwrap_or_default()));
    lines
}

fn section(scene: &Scene, subjects: &[(&Token, bool)], are_sites: bool) -> Vec<String> {
    let tag = |token: &Token| token.tag.clone().unwrap_or_default();
    if subjects.len() <= FEW {
        let line = |&(token, _): &(&Token, bool)| {
            let place =
                if are_sites { String::new() } else { format!(" at {}", scene.name(token.at)) };
            let detail = token.detail.as_ref().map(|detail| format!(": {detail}"));
            format!("  {} {}{place}{}", tag(token), token.name, detail.unwrap_or_default())
        };
        return subjects.iter().map(line).collect();
    }
    let is_crowd = subjects.len() > MANY && !are_sites;
    let mut groups: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (token, _) in subjects {
        let heading = token.detail.as_ref().filter(|_| are_sites).unwrap_or(&token.name);
        let place = (!are_sites && !is_crowd).then(|| format!("\u{A0}({})", scene.name(token.at)));
        groups.entry(heading).or_default().push(tag(token) + &place.unwrap_or_default());
    }
    let lines = groups.iter().map(|(heading, entries)| match entries.split_at_checked(LINEFUL) {
        Some((first, rest)) if is_crowd && !rest.is_empty() => {
            format!("{heading}: {} and {} more", first.join(" "), rest.len())
        }
        _ => format!("{heading}: {}", entries.join(" ")),
    });
    if are_sites {
        vec![format!("  {}", lines.collect::<Vec<_>>().join("; "))]
    } else {
        lines.map(|line| format!("  {line}")).collect()
    }
}
