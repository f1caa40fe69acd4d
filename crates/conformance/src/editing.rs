//! An editor agrees with the game's own reader, and whatever it offers gives a draft that it can show.

use std::collections::BTreeSet;

use strata_catalog::Entry;
use strata_geometry::Cell;
use strata_registry::{Draft, Edited, Error, OptionKind, Setup};
use strata_variant::editor::{Canvas, Edit, FieldKind, Stroke};
use strata_variant::{Dice, Seed};

use crate::Effort;
use crate::failure::{Fault, same};

const CHECK: &str = "editor";

/// Makes random edits to the first draft of a position, and to each file.
pub(crate) fn check(entry: &Entry, effort: Effort, seed: Seed) -> Result<(), Fault> {
    let specs = entry.description().options.iter();
    let files = specs.filter(|spec| matches!(spec.kind, OptionKind::File { .. }));
    for file in files.map(|spec| Some(spec.name.clone())).chain([None]) {
        let draft = Draft::new(entry.values(), file, None, Vec::new());
        let first = strata_registry::edit(entry.variant.as_ref(), &draft)?;
        if let Some(fault) = first.faults.first() {
            return Err(Fault::new(
                CHECK,
                format!("its first draft has a fault: {}", fault.message),
            ));
        }
        let mut draft = draft;
        draft.text = Some(first.text);
        let count = if effort == Effort::Quick { 16 } else { 100 };
        wander(entry, draft, count, &mut Dice::new(seed))?;
    }
    Ok(())
}

fn wander(entry: &Entry, mut draft: Draft, count: usize, dice: &mut Dice) -> Result<(), Fault> {
    for step in 0..=count {
        let fail = |cause: String| {
            let text = draft.text.as_deref().unwrap_or_default();
            Fault::new(CHECK, format!("{cause}\nThe edits were {:?}, to:\n{text}", draft.edits))
        };
        let edited = match entry.variant.edit(&draft) {
            Ok(None) => return Ok(()),
            Ok(Some(edited)) => edited,
            Err(Error::Refused(_)) if !draft.edits.is_empty() => {
                draft.edits.clear();
                continue;
            }
            Err(error) => return Err(fail(error.to_string())),
        };
        if step % 4 == 1 {
            let again = entry.variant.edit(&draft)?;
            same(CHECK, "one edit gives two drafts", &Some(&edited), &again.as_ref())?;
        }
        let Edited { text, canvas, .. } = edited;
        let canvas = canvas.map_err(|error| fail(format!("the draft cannot be shown: {error}")))?;
        check_canvas(&canvas).map_err(fail)?;
        if let Some(fault) = canvas.faults.first().filter(|_| is_playable(entry, &draft, &text)) {
            return Err(fail(format!("the game takes a draft with the fault: {}", fault.message)));
        }
        // Commands clear the board, so they wait until the other edits have had its pieces.
        let command = canvas.commands.get(step.wrapping_sub(count / 2));
        let run = command.map(|it| Edit::Run { command: it.id.clone(), seed: dice.below(99) });
        let edit = run.or_else(|| random_edit(&canvas, dice));
        (draft.text, draft.edits) = (Some(text), edit.into_iter().collect());
    }
    Ok(())
}

fn check_canvas(
    Canvas { scene, brushes, fields, commands, faults, .. }: &Canvas,
) -> Result<(), String> {
    scene.check()?;
    let ids = (brushes.iter().map(|it| ("brushes", &it.id)))
        .chain(fields.iter().map(|it| ("fields", &it.id)))
        .chain(commands.iter().map(|it| ("commands", &it.id)));
    let mut seen = BTreeSet::new();
    for (what, id) in ids {
        if !seen.insert((what, id)) {
            return Err(format!("two {what} have the id `{id}`"));
        }
    }
    let mut cells =
        faults.iter().flat_map(|it| &it.cells).chain(fields.iter().flat_map(|it| &it.at));
    let stray = cells.find(|&&cell| !scene.contains(cell));
    stray.map_or(Ok(()), |&it| {
        Err(format!("a fault or a field is on {}, off the board", scene.name(it)))
    })
}

fn is_playable(entry: &Entry, draft: &Draft, text: &str) -> bool {
    let mut options = entry.values();
    options.extend(draft.file.clone().map(|name| (name, text.into())));
    let position = draft.file.is_none().then(|| text.to_owned());
    entry.variant.start(&Setup::new(options, Seed(0)).position(position)).is_ok()
}

fn random_edit(canvas: &Canvas, dice: &mut Dice) -> Option<Edit> {
    let scene = &canvas.scene;
    let all: Vec<Cell> = scene.bounds().cells().filter(|&cell| scene.contains(cell)).collect();
    let taken: Vec<Cell> = scene.tokens.iter().chain(&scene.sites).map(|it| it.at).collect();
    let (anywhere, occupied) = (*dice.pick(&all)?, dice.pick(&taken).copied());
    Some(match dice.below(12) {
        0..=2 => Edit::Move { from: occupied.unwrap_or(all[0]), to: anywhere },
        3..=5 => {
            let field = dice.pick(&canvas.fields)?;
            let value = match &field.kind {
                FieldKind::Switch => (field.value != "true").to_string(),
                FieldKind::Choice { values } => dice.pick(values)?.clone(),
                FieldKind::Integer { min, max } => {
                    let step = i64::from(dice.below(7)) - 3;
                    (field.value.parse().unwrap_or(*min) + step).clamp(*min, *max).to_string()
                }
                _ => "A \"name\" # with; signs".to_owned(),
            };
            Edit::Set { field: field.id.clone(), value }
        }
        _ => {
            let brush = dice.pick(&canvas.brushes)?;
            let first = occupied.filter(|_| dice.chance(1, 3)).unwrap_or(anywhere);
            let length = if brush.stroke == Stroke::Click { 1 } else { 3 };
            let row = (0..length).map(|step| Cell { x: first.x + step, ..first });
            let cells = row.take_while(|&cell| scene.contains(cell)).collect();
            Edit::Paint { brush: brush.id.clone(), cells }
        }
    })
}
