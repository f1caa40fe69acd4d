//! The editor of positions.

use strata_sdk::editor::{self, Brush, Canvas, Edit, Editor, Field, Patch};
use strata_sdk::geometry::hex::{Facing, Hex};
use strata_sdk::{Cell, Game, PositionError, TwoSides, files, names};

use super::tokens;
use crate::file::id_of;
use crate::name::Name;
use crate::space::{SPACE, read_facing, read_point};
use crate::{Side, StarCruiser, display};

/// Well over what two sides may have. It bounds the work on a draft.
const MOST_CRAFTS: usize = 200;

pub(crate) struct PositionEditor<'a>(pub(crate) &'a StarCruiser);

/// The line of a craft.
struct Placed<'a> {
    line: &'a str,
    name: Name,
    /// Its class, its point, and all the rest.
    words: Vec<&'a str>,
    at: Cell,
}

impl Placed<'_> {
    fn facing(&self) -> Option<Facing> {
        read_facing(self.words.get(2)?).ok()
    }

    /// Whether it is a missile or a drone of the ship `name`.
    fn is_from(&self, name: Name) -> bool {
        self.words.iter().any(|word| word.replace(' ', "") == format!("from={name}"))
    }
}

fn crafts(text: &str) -> Result<Vec<Placed<'_>>, PositionError> {
    let mut crafts: Vec<Placed<'_>> = Vec::new();
    for line in files::lines(text) {
        let (first, rest) = files::key_and_value(line);
        let words = files::words(rest, ",=:/");
        let at = words.get(1).and_then(|word| read_point(word).ok());
        if let Some((name, at)) = Name::read(first).zip(at) {
            crafts.push(Placed { line, name, words, at: SPACE.cell(at) });
        }
    }
    if crafts.len() > MOST_CRAFTS {
        return Err(PositionError::new(format!("a draft has {MOST_CRAFTS} crafts at most")));
    }
    Ok(crafts)
}

/// The `turn` line if there is one, its number, and the side whose phase it is.
fn turn(text: &str) -> (Option<&str>, i64, Side) {
    let line =
        files::lines(text).find(|line| files::key_and_value(line).0.eq_ignore_ascii_case("turn"));
    let mut words = files::key_and_value(line.unwrap_or_default())
        .1
        .split([' ', '\t', ','])
        .filter(|it| !it.is_empty());
    let number = words.next().and_then(|number| number.parse().ok()).unwrap_or(1);
    let side = words.next().and_then(|side| names::find(side, Side::BOTH.map(Side::word)));
    (line, number, Side::BOTH[side.unwrap_or(0)])
}

/// The first letter of `side` that no line of `text` has.
fn free_name(text: &str, side: Side) -> Result<Name, PositionError> {
    let firsts = || files::lines(text).flat_map(|line| line.split_whitespace().take(2));
    let free = Name::all(side).find(|&name| firsts().all(|word| Name::read(word) != Some(name)));
    free.ok_or_else(|| PositionError::new(format!("the {side} has used all its letters")))
}

impl Editor for PositionEditor<'_> {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let (game, crafts) = (self.0, crafts(draft)?);
        let mut canvas = Canvas::new(display::space());
        canvas.scene.zones = display::regions(&game.scenario);
        let (_, number, phase) = turn(draft);
        canvas.fields = vec![
            Field::choice("phase", "To act", phase.word(), Side::BOTH.map(Side::word)),
            Field::integer("turn", "Turn", number, 1..=game.scenario.turns.into()),
        ];
        for craft @ &Placed { name, at, .. } in &crafts {
            let mut token =
                tokens::token(&game.ships, name.side, craft.words[0], at, craft.facing());
            if canvas.scene.tokens.iter().all(|other| other.letter != name.letter()) {
                token.tag = Some(name.to_string());
                if let Some(facing) = craft.facing() {
                    let facings = Facing::ALL.map(Facing::name);
                    let class = tokens::class_field(&game.ships, format!("class {name}"), &token);
                    let facing =
                        Field::choice(format!("facing {name}"), "Facing", facing.name(), facings);
                    canvas.fields.extend([class, facing.at(at)]);
                }
            }
            token.letter = name.letter();
            canvas.scene.tokens.push(token);
        }
        let brushes = Side::BOTH.into_iter().flat_map(|side| tokens::brushes(&game.ships, side));
        canvas.brushes = brushes.chain([Brush::eraser()]).collect();
        canvas.commands.push(editor::clear());
        let things: Vec<_> = crafts.iter().map(|craft| (craft.line, craft.at)).collect();
        canvas.faults =
            editor::each_fault(draft, &things, &|text| game.read_position(text).map(drop));
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let (crafts, mut patch) = (crafts(draft)?, Patch::new(draft));
        let point = |cell: Cell| {
            SPACE.point(cell).ok_or_else(|| PositionError::new("that is outside space"))
        };
        match edit {
            Edit::Paint { brush, cells } => {
                if let Some((side, class)) = tokens::sided(brush) {
                    let (name, at) = (free_name(draft, side)?, point(cells[0])?);
                    let facing = if at.hex == Hex::ORIGIN {
                        Facing::EAST
                    } else {
                        at.hex.bearing(Hex::ORIGIN)
                    };
                    patch.add_line(format!("{name} {class} {at} {facing}"));
                } else {
                    for gone in crafts.iter().filter(|craft| cells.contains(&craft.at)) {
                        let launched = crafts.iter().filter(|craft| craft.is_from(gone.name));
                        launched.chain([gone]).for_each(|craft| _ = patch.remove(craft.line));
                    }
                }
            }
            Edit::Move { from, to } => {
                if let Some(craft) = crafts.iter().rfind(|craft| craft.at == *from) {
                    patch.replace(craft.words[1], point(*to)?.to_string());
                }
            }
            Edit::Set { field, value } => {
                let (line, number, phase) = turn(draft);
                let (key, name) = field.split_once(' ').unwrap_or((field, ""));
                match (key, crafts.iter().find(|craft| Some(craft.name) == Name::read(name))) {
                    ("class", Some(craft)) => patch.replace(craft.words[0], id_of(value)),
                    (_, Some(craft)) => patch.replace(craft.words[2], value),
                    ("turn", _) => patch.set_line(line, format!("turn {value} {}", phase.word())),
                    _ => patch.set_line(line, format!("turn {number} {value}")),
                };
            }
            Edit::Run { .. } => crafts.iter().for_each(|craft| _ = patch.remove(craft.line)),
            _ => {}
        }
        Ok(patch.finish())
    }
}
