//! Editing a position or a file of any variant, with the game's own editor if it has one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strata_variant::editor::{self, Brush, Canvas, Command, Edit, Editor, Fault, Field, Stroke};
use strata_variant::{OptionError, OptionValues, PositionError, Refusal, Scene, Seed, Viewer};
use strata_variant::{files, names};

use crate::messages::{Draft, Edited};
use crate::{Error, OptionKind, Play, Setup, Variant, limits};

/// A draft as a front end shows it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct DraftView {
    /// Its text, after the edits.
    pub text: String,
    /// The board, if the text can be drawn.
    pub scene: Option<Scene>,
    /// What can be put on the board. With none, only the text can be changed.
    pub brushes: Vec<Brush>,
    /// What else can be set.
    pub fields: Vec<Field>,
    /// What can be done to the whole draft.
    pub commands: Vec<Command>,
    /// What is wrong. With none, a game can start from it.
    pub faults: Vec<Fault>,
    /// What is probably a mistake, though it stops no game.
    pub warnings: Vec<Fault>,
    /// Why a game from it would be over at once, if it would.
    pub ending: Option<String>,
}

/// Makes the edits of `draft`, and shows what comes of them. A text that breaks the rules is no error.
pub fn edit(variant: &dyn Variant, draft: &Draft) -> Result<DraftView, Error> {
    let draft = &settled(variant, draft)?;
    let (text, canvas) = match variant.edit(draft)? {
        Some(Edited { text, canvas }) => (text, Some(canvas)),
        None if !draft.edits.is_empty() => return Err(refused("this can be edited only as text")),
        None => match &draft.text {
            Some(text) => (text.clone(), None),
            None => (variant.start(&Setup::new(draft.options.clone(), Seed(0)))?.position()?, None),
        },
    };
    let mut view = DraftView { text, ..DraftView::default() };
    match canvas {
        Some(Ok(Canvas { scene, brushes, fields, commands, faults, warnings, .. })) => {
            let scene = Some(scene);
            view = DraftView { scene, brushes, fields, commands, faults, warnings, ..view };
        }
        Some(Err(error)) => view.faults.push(error.into()),
        None => {}
    }
    if view.scene.is_some() && !view.faults.is_empty() {
        return Ok(view);
    }
    // The game has the last word, whatever its editor says.
    match start(variant, draft, &view.text)? {
        Ok(play) => {
            view.faults.clear();
            view.ending = play.status()?.0.outcome().map(|outcome| outcome.reason.to_string());
            if view.scene.is_none() {
                view.scene = Some(overview(play.as_ref(), variant.description().secrets)?);
            }
        }
        Err(fault) => {
            view.faults = vec![view.scene.iter().fold(fault, Fault::at_named_cells)];
        }
    }
    Ok(view)
}

/// `draft` within the limits, with its file under its exact name and with its text.
fn settled(variant: &dyn Variant, draft: &Draft) -> Result<Draft, Error> {
    let cells = |edit: &Edit| if let Edit::Paint { cells, .. } = edit { cells.len() } else { 0 };
    if draft.edits.len() > limits::EDITS {
        return Err(refused(format!("{} edits at most are made at once", limits::EDITS)));
    }
    if draft.edits.iter().map(cells).sum::<usize>() > limits::PAINTED {
        return Err(refused(format!("{} cells at most are painted at once", limits::PAINTED)));
    }
    if draft.text.as_ref().is_some_and(|text| text.len() > limits::OPTION) {
        return Err(refused(format!("a draft is {} MiB at most", limits::OPTION >> 20)));
    }
    let mut draft = Draft { text: draft.text.as_deref().map(files::normalized), ..draft.clone() };
    let Some(name) = &draft.file else { return Ok(draft) };
    let spec = variant.description().option(name)?;
    if !matches!(spec.kind, OptionKind::File { .. }) {
        return Err(OptionError::new(&spec.name, "it is not a file").into());
    }
    let value = draft.options.remove(&spec.name).unwrap_or_else(|| spec.default.clone());
    let value = draft.text.map_or(value, Into::into);
    let text = spec.stock_text(&value).map(String::as_str).or(value.as_str());
    let text = Some(text.unwrap_or_default().to_owned());
    Ok(Draft { file: Some(spec.name.clone()), text, ..draft })
}

/// A game that starts from `text`, or the fault of the text.
fn start(
    variant: &dyn Variant,
    draft: &Draft,
    text: &str,
) -> Result<Result<Box<dyn Play>, Fault>, Error> {
    let mut options: OptionValues = draft.options.clone();
    // A file's text has a line break, which tells it from a name.
    options.extend(draft.file.clone().map(|name| (name, format!("{text}\n").into())));
    let position = draft.file.is_none().then(|| text.to_owned());
    Ok(Err(match variant.start(&Setup::new(options, Seed(0)).position(position)) {
        Ok(play) => return Ok(Ok(play)),
        Err(Error::Position(error)) => error.into(),
        Err(Error::Option(error)) if Some(&error.option) == draft.file.as_ref() => {
            placed(&error.message).unwrap_or_else(|| Fault::new(error.message))
        }
        // Such as a scenario that needs a ship which the draft has lost.
        Err(Error::Option(error)) if draft.file.is_some() => Fault::new(error.to_string()),
        Err(error) => return Err(error),
    }))
}

/// Undoes [`PositionError::in_option`].
fn placed(message: &str) -> Option<Fault> {
    let (place, cause) = message.strip_prefix("line ")?.split_once(": ")?;
    let (line, column) = place.split_once(", column ")?;
    let mut fault = Fault::new(cause);
    fault.place = Some((line.parse().ok()?, column.parse().ok()?));
    Some(fault)
}

fn overview(play: &dyn Play, has_secrets: bool) -> Result<Scene, Error> {
    let seats = play.seating()?.seats().filter(|_| has_secrets);
    let seats: Vec<_> = seats.map(|seat| play.scene(seat.into())).collect::<Result<_, _>>()?;
    let mut scene = editor::overview(play.scene(Viewer::Spectator)?, &seats);
    scene.erase_unseen();
    Ok(scene)
}

/// Has `editor` make the `edits` to `text`, once each is seen to be one that it offers.
pub(crate) fn run(editor: &dyn Editor, mut text: String, edits: &[Edit]) -> Result<Edited, Error> {
    let unmade = |error: PositionError| refused(error.to_string());
    for edit in edits {
        check(&editor.show(&text).map_err(unmade)?, edit).map_err(refused)?;
        text = editor.edit(&text, edit).map_err(unmade)?;
    }
    Ok(Edited { canvas: editor.show(&text), text })
}

fn check(canvas: &Canvas, edit: &Edit) -> Result<(), String> {
    let Canvas { scene, brushes, fields, commands, .. } = canvas;
    let cells = match edit {
        Edit::Paint { brush, cells } => {
            let is_apart = |ends: &[_]| scene.board.steps(ends[0], ends[1]) != 1;
            let on_board = cells.iter().all(|&cell| scene.contains(cell));
            match find("brush", brush, brushes, |it| &it.id)?.stroke {
                Stroke::Click if cells.len() != 1 => {
                    return Err(format!("`{brush}` takes one cell"));
                }
                Stroke::Line if cells.len() < 2 || on_board && cells.windows(2).any(is_apart) => {
                    return Err(format!("`{brush}` takes a line of cells, each beside the last"));
                }
                _ => cells.clone(),
            }
        }
        Edit::Move { from, to } => vec![*from, *to],
        Edit::Set { field, value } => {
            return find("field", field, fields, |it| &it.id)?.check(value);
        }
        Edit::Run { command, .. } => {
            return find("command", command, commands, |it| &it.id).map(drop);
        }
        _ => return Err("the game does not know this edit".to_owned()),
    };
    let stray = cells.into_iter().find(|&cell| !scene.contains(cell));
    stray.map_or(Ok(()), |it| {
        Err(format!("the board has no cell at x {}, y {}, level {}", it.x, it.y, it.level))
    })
}

fn find<'a, T>(what: &str, id: &str, all: &'a [T], id_of: fn(&T) -> &str) -> Result<&'a T, String> {
    all.iter().find(|it| id_of(it) == id).ok_or_else(|| {
        format!("there is no {what} `{id}`; {}", names::suggest(id, all.iter().map(id_of)))
    })
}

fn refused(cause: impl Into<String>) -> Error {
    Refusal::new(cause).into()
}
