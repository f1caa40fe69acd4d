//! Running a rule's example, which both tests it and draws it. Lessons play examples with the public parts.

use std::collections::BTreeSet;

use serde_json::Value;
use strata_geometry::Cell;
use strata_registry::{Applied, Description, Error, Play, Setup, Variant};
use strata_variant::rulebook::{Example, Expectation};
use strata_variant::scene::{Overlay, Tone};
use strata_variant::{
    Effect, Event, OptionValues, Outcome, RESIGNS, Refusal, Scene, Seat, Seating, Viewer,
};

use strata_diagram::Diagram;

/// The position that `example` starts from, and the viewer that its expectations go by.
pub fn start(
    variant: &dyn Variant,
    options: &OptionValues,
    example: &Example,
) -> Result<(Box<dyn Play>, Viewer), Error> {
    let options = options.clone().into_iter().chain(example.pinned.clone()).collect();
    let play =
        variant.start(&Setup::new(options, example.seed).position(example.position.clone()))?;
    let first = example.actions.first().and_then(|(seat, _)| *seat).or(to_act(play.as_ref()).ok());
    let viewer = example.viewer.or(first.map(Viewer::Seat)).unwrap_or(Viewer::Spectator);
    Ok((play, viewer))
}

/// Makes an action of an example, which may be a resignation. `number` counts the actions before it.
pub fn make(play: &mut dyn Play, seat: Seat, text: &str, number: usize) -> Result<Applied, Error> {
    match text {
        RESIGNS => play.withdraw(seat, number as u64),
        _ => play.apply(seat, text, number as u64),
    }
}

/// The options that `example` sets otherwise than the resolved `options` do, each with its value in brief.
pub fn changed_options(
    description: &Description,
    options: &OptionValues,
    example: &Example,
) -> Vec<(String, Value)> {
    let changed = example.pinned.iter().filter_map(|(name, value)| {
        let option = description.option(name).ok()?;
        let (value, in_force) = (option.brief(value), option.brief(options.get(&option.name)?));
        (value != in_force).then(|| (name.clone(), value))
    });
    changed.collect()
}

/// An example that has run as it said it would.
pub(crate) struct Shown {
    pub(crate) diagram: Diagram,
    /// The name of each action that was made, or the text of the one that was refused.
    pub(crate) actions: Vec<String>,
    /// Whose each of those was, if several seats were to act at any of them.
    pub(crate) actors: Vec<String>,
    pub(crate) refusal: Option<Refusal>,
    /// The lines of the log that the example expects and that came of dice, which no caption can foretell.
    pub(crate) rolled: Vec<String>,
    /// The names of the pieces that an action was made with or to, or that an expectation is about.
    pub(crate) pieces: BTreeSet<String>,
}

/// Runs an example of the rule `rule`. An error says what did not go as the example has it.
pub(crate) fn run(
    variant: &dyn Variant,
    options: &OptionValues,
    rule: &str,
    example: &Example,
) -> Result<Shown, Error> {
    if example.actions.is_empty() && (example.refused || example.expectations.is_empty()) {
        return Err(Error::Fault("it has no action, and expects nothing".to_owned()));
    }
    let (mut play, viewer) = start(variant, options, example)?;
    let seating = play.seating()?;

    let mut shown = Shown {
        diagram: Diagram::new(play.scene(viewer)?),
        actions: Vec::new(),
        actors: Vec::new(),
        refusal: None,
        rolled: Vec::new(),
        pieces: BTreeSet::new(),
    };
    let (mut log, mut is_at_once) = (Vec::new(), false);
    for (number, (seat, text)) in example.actions.iter().enumerate() {
        let is_refused = example.refused && number + 1 == example.actions.len();
        let seat = seat.map_or_else(|| to_act(play.as_ref()), Ok)?;
        let listed = play.actions(seat)?;
        is_at_once |= play.status()?.0.seats().count() > 1 || text == RESIGNS;
        shown.actors.push(seating.name(seat).to_owned());
        shown.diagram = Diagram::new(play.scene(viewer)?);
        let picked = play.read(seat, text).map(|reading| reading.picks).unwrap_or_default();
        let cells = picked.iter().filter_map(|pick| pick.cell);
        let cells: Vec<Cell> = cells.chain(cells_named(text, &shown.diagram.scene)).collect();
        shown.pieces.extend(pieces_on(&play.scene(seat.into())?, &cells));
        let made = make(play.as_mut(), seat, text, number);
        shown.pieces.extend(pieces_on(&play.scene(seat.into())?, &cells));
        match made {
            Ok(applied) if !is_refused => {
                let heard =
                    applied.events.into_iter().filter(|(audience, _)| audience.includes(viewer));
                let heard: Vec<Event> = heard.map(|(_, event)| event).collect();
                shown.diagram.arrows = arrows(&heard);
                // An action that is told without effects, such as placing a piece, is marked by its text.
                if shown.diagram.arrows.is_empty() && !heard.is_empty() {
                    let cells = cells_named(text, &shown.diagram.scene);
                    shown.diagram.arrows.extend(cells.first().copied().zip(cells.last().copied()));
                }
                let expected =
                    heard.iter().filter(|event| applied.rolled && is_expected(example, event));
                shown.rolled.extend(expected.map(|Event { text, detail, .. }| {
                    detail
                        .as_ref()
                        .map_or_else(|| text.clone(), |detail| format!("{text} ({detail})"))
                }));
                log.extend(heard);
                let name = listed.into_iter().find(|action| action.text == applied.text);
                shown.actions.push(name.map_or(applied.text, |action| action.name));
            }
            Err(Error::Refused(refusal)) if is_refused && refusal.rule.as_deref() == Some(rule) => {
                let cells = cells_named(text, &shown.diagram.scene);
                shown.diagram.arrows.extend(cells.first().copied().zip(cells.last().copied()));
                shown.diagram.refused = true;
                shown.actions.push(text.clone());
                shown.refusal = Some(refusal);
            }
            Ok(_) => {
                return Err(Error::Fault(format!("`{text}` should be refused, but is accepted")));
            }
            Err(error) => {
                let wanted =
                    if is_refused { format!("refused by {rule}") } else { "accepted".to_owned() };
                return Err(Error::Fault(format!(
                    "`{text}` should be {wanted}, but gets \"{error}\""
                )));
            }
        }
    }
    // Seats that take turns are told apart by the order, and one that acts alone by the caption.
    if !is_at_once || shown.actors.iter().all(|actor| *actor == shown.actors[0]) {
        shown.actors.clear();
    }
    for expectation in &example.expectations {
        meet(expectation, play.as_ref(), &seating, viewer, &log)?;
        let words = match expectation {
            Expectation::Shows(name, _) => std::slice::from_ref(name),
            Expectation::Choices(words, _) => {
                shown.diagram = Diagram::new(play.scene(viewer)?);
                shown.diagram.scene.overlays.push(choices(play.as_ref(), words)?);
                words
            }
            _ => continue,
        };
        let scene = play.scene(viewer)?;
        let cells: Vec<Cell> = words.iter().filter_map(|word| scene.find(word)).collect();
        shown.pieces.extend(pieces_on(&scene, &cells));
    }
    // A reader finds a cell sooner when every diagram is the same way up.
    shown.diagram.scene.flipped = false;
    (shown.diagram.scene.advice, shown.diagram.scene.objective) = (None, None);
    shown.diagram.scene.focus = None;
    // Under fog the panels are one seat's stock-taking, which says nothing of a rule.
    if shown.diagram.scene.fog.is_some() {
        shown.diagram.scene.panels.clear();
    }
    Ok(shown)
}

/// Marks the cells that the seat to act may choose after `words`.
pub fn choices(play: &dyn Play, words: &[String]) -> Result<Overlay, Error> {
    let steps = play.steps(to_act(play)?, words)?;
    Ok(Overlay::new(Tone::Note, "may be chosen", steps.iter().filter_map(|step| step.pick.cell)))
}

/// Checks one expectation at the end of an example. `log` is what `viewer` has been told.
pub fn meet(
    expectation: &Expectation,
    play: &dyn Play,
    seating: &Seating,
    viewer: Viewer,
    log: &[Event],
) -> Result<(), Error> {
    let letter =
        |letter: Option<char>| letter.map_or("nothing".to_owned(), |letter| format!("`{letter}`"));
    let ending = |outcome: Option<&Outcome>| match outcome.map(|outcome| seating.share(outcome)) {
        None => "the game to go on".to_owned(),
        Some(Outcome { winner: None, reason, .. }) => format!("a draw by \"{reason}\""),
        Some(Outcome { winner: Some(seat), reason, .. }) => {
            format!("a win for {} by \"{reason}\"", seating.name(seat))
        }
    };
    let (expected, found) = match expectation {
        Expectation::Position(text) => (format!("`{text}`"), format!("`{}`", play.position()?)),
        Expectation::Outcome(outcome) => {
            (ending(outcome.as_ref()), ending(play.status()?.0.outcome()))
        }
        Expectation::Places(places) => {
            let found = play.status()?.0.outcome().map(|outcome| seating.share(outcome));
            let found = found.map(|it| seating.seats().map(|seat| it.place(seat)).collect());
            let text = |places: &Vec<usize>| format!("the places {places:?}");
            (text(places), found.as_ref().map_or_else(|| ending(None), text))
        }
        Expectation::Out(seat) => {
            let is = |state| format!("{} to be {state}", seating.name(*seat));
            (is("out"), is(if play.out()?.contains(*seat) { "out" } else { "playing" }))
        }
        Expectation::Shows(name, wanted) => {
            let scene = play.scene(viewer)?;
            let cell = scene.cell_named(name);
            let cell =
                cell.ok_or_else(|| Error::Fault(format!("the board has no cell `{name}`")))?;
            let found =
                scene.tokens.iter().rfind(|token| token.at == cell).map(|token| token.letter);
            (format!("{} on {name}", letter(*wanted)), format!("{} on {name}", letter(found)))
        }
        Expectation::Choices(words, count) => {
            let steps = play.steps(to_act(play)?, words)?;
            (format!("{count} choices"), format!("{} choices", steps.len()))
        }
        Expectation::Logs(text) => {
            let lines = log.iter().flat_map(parts);
            if lines.clone().any(|line| line.contains(text)) {
                return Ok(());
            }
            (format!("\"{text}\" in the log"), format!("{:?}", lines.collect::<Vec<_>>()))
        }
        _ => return Err(Error::Fault("it expects something that cannot be checked".to_owned())),
    };
    if expected == found {
        Ok(())
    } else {
        Err(Error::Fault(format!("expected {expected}, found {found}")))
    }
}

fn pieces_on(scene: &Scene, cells: &[Cell]) -> Vec<String> {
    let there = scene.tokens.iter().chain(&scene.sites).filter(|token| cells.contains(&token.at));
    there.map(|token| token.name.to_lowercase()).collect()
}

fn parts(event: &Event) -> impl Iterator<Item = &String> + Clone {
    [&event.text].into_iter().chain(&event.detail)
}

fn is_expected(example: &Example, event: &Event) -> bool {
    example.expectations.iter().any(|expectation| {
        matches!(expectation, Expectation::Logs(text) if parts(event).any(|part| part.contains(text)))
    })
}

/// The seat that makes an action for which the example names none.
pub fn to_act(play: &dyn Play) -> Result<Seat, Error> {
    play.status()?.0.seats().first().ok_or_else(|| Refusal::new("the game is over too soon").into())
}

/// An arrow for each move, and a mark on each other cell that changed.
fn arrows(events: &[Event]) -> Vec<(Cell, Cell)> {
    let ends = |effect: &Effect| Some((*effect.cells().first()?, *effect.cells().last()?));
    let all: Vec<_> = events.iter().flat_map(|event| &event.effects).filter_map(ends).collect();
    let is_arrived_at = |cell| all.iter().any(|&(from, to)| from != to && to == cell);
    all.iter().copied().filter(|&(from, to)| from != to || !is_arrived_at(to)).collect()
}

/// The cells of `scene` that a text names, such as both in `d8^3xd8`. A refused action has no event to
/// say where it would have gone.
pub fn cells_named(text: &str, scene: &Scene) -> Vec<Cell> {
    const LONGEST_NAME: usize = 12;
    if scene.board.hexagon().is_some() || scene.tokens.iter().any(|token| token.tag.is_some()) {
        return text.split_whitespace().filter_map(|word| scene.find(word)).collect();
    }
    let mut cells = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let named = |end: usize| Some((scene.cell_named(text.get(start..end)?)?, end));
        let found = (start..=start + LONGEST_NAME).rev().find_map(named);
        cells.extend(found.map(|(cell, _)| cell));
        start = found.map_or(start + 1, |(_, end)| end);
    }
    cells
}

#[cfg(test)]
mod tests {
    use strata_geometry::Grid;

    use super::*;

    #[test]
    fn cells_are_found_among_other_letters() {
        let named = |text| {
            let cells = cells_named(text, &Scene::new(Grid::new(8, 8, 0..=3)));
            cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(named("d8^3xd8"), "d8^3 d8");
        assert_eq!(named("é Nf3"), "f3");
        assert_eq!(named("O-O"), "");
    }
}
