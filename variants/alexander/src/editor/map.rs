//! The editor of maps: AL-41.

use strata_sdk::editor::{Brush, Canvas, Command, Edit, Editor, Fault, Field, Patch};
use strata_sdk::{Dice, PositionError, Seed, Topology};

use super::rows::{self, SEA};
use crate::display;
use crate::grid::{LONGEST_SIDE, Plane, Size, Spot};
use crate::sheet::{Sheet, read_drawing};
use crate::side::Side;
use crate::square::{Ground, Square};
use crate::world::{self, ROOM_FOR_A_CITY, SHORTEST_SIDE, STOCK, World};

const SHORTEST_DRAWN: u8 = 4;
/// New islands for a drawn map that has too few cities get one for so many squares, as `small` has.
const SQUARES_FOR_A_CITY: usize = 61;
const ADVICE: &str = "Each game on this map has new islands, such as these. Paint to keep them.";

pub(crate) struct MapEditor {
    pub(crate) sides: usize,
}

impl MapEditor {
    /// The world that `draft` draws, or one of those that it asks for.
    fn world(&self, draft: &str) -> Result<Plane<Square>, PositionError> {
        let sheet = Sheet::new(draft);
        match (sheet.once("generate")?, sheet.once("map")?) {
            (None, Some(line)) => read_drawing(&sheet, line[0], &line[1..], None, Side::MOST),
            _ => Ok(World::load(draft, self.sides)?.make(&mut Dice::new(Seed(0)))),
        }
    }

    /// The line that asks for islands, with as near to so many `cities` as fit.
    fn recipe(&self, size: Size, cities: usize) -> Result<String, PositionError> {
        let most = size.count() / ROOM_FOR_A_CITY;
        if size.columns.min(size.rows) < SHORTEST_SIDE || most < self.sides {
            let squares = ROOM_FOR_A_CITY * self.sides;
            return Err(PositionError::new(format!(
                "islands need {SHORTEST_SIDE} columns and rows, and {squares} squares in all"
            )));
        }
        Ok(format!("generate {} {} {}", size.columns, size.rows, cities.clamp(self.sides, most)))
    }

    /// What takes the place of the `generate` line or of the drawing, if `edit` replaces that whole.
    fn replacement(
        &self,
        world: &Plane<Square>,
        is_drawn: bool,
        edit: &Edit,
    ) -> Result<Option<String>, PositionError> {
        let (size, cities) = (world.grid(), cities(world));
        let usual = if cities > self.sides { cities } else { size.count() / SQUARES_FOR_A_CITY };
        Ok(Some(match edit {
            Edit::Run { command, .. } if command == "sea" => {
                rows::drawn(&Plane::filled(size, Square::of(Ground::Sea)))
            }
            Edit::Run { seed, .. } => {
                let islands = World::load(&self.recipe(size, usual)?, self.sides)?;
                rows::drawn(&islands.make(&mut Dice::new(Seed((*seed).into()))))
            }
            Edit::Set { field, value } => match (field.as_str(), value.as_str()) {
                ("anew", "true") => self.recipe(size, if is_drawn { usual } else { cities })?,
                _ if is_drawn => return Ok(None),
                ("anew", _) => rows::drawn(world),
                ("cities", _) => self.recipe(size, value.parse().unwrap_or(cities))?,
                _ => self.recipe(resized(size, field, value), cities)?,
            },
            _ if is_drawn => return Ok(None),
            _ => rows::drawn(world),
        }))
    }
}

impl Editor for MapEditor {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let (world, sheet) = (self.world(draft)?, Sheet::new(draft));
        let (size, drawing) = (world.grid(), sheet.once("map")?);
        let mut canvas = Canvas::new(display::world(&world));
        canvas.brushes = rows::brushes(Side::MOST).chain([Brush::eraser()]).collect();
        let shortest = if drawing.is_some() { SHORTEST_DRAWN } else { SHORTEST_SIDE };
        let lengths = || shortest.into()..=LONGEST_SIDE.into();
        canvas.fields = vec![
            Field::integer("columns", "Columns", size.columns.into(), lengths()),
            Field::integer("rows", "Rows", size.rows.into(), lengths()),
            Field::switch("anew", "New islands for each game", drawing.is_none()),
        ];
        canvas.commands =
            vec![Command::new("sea", "Blank map"), Command::new("islands", "Generate islands")];
        if let Some(line) = drawing {
            let world = world::among(world, self.sides);
            let flaws = world::flaws(&sheet, line, &world, self.sides);
            canvas.faults.extend(
                flaws.map(|(error, cities)| {
                    Fault::from(error).at(cities.into_iter().map(Spot::cell))
                }),
            );
        } else {
            let range = self.sides as i64..=(size.count() / ROOM_FOR_A_CITY) as i64;
            canvas
                .fields
                .insert(2, Field::integer("cities", "Cities", cities(&world) as i64, range));
            canvas.scene.advice = Some(ADVICE.to_owned());
        }
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        // A stock map's comment would no longer be true.
        let is_stock = STOCK.iter().any(|(_, stock)| *stock == draft);
        let draft = &draft[draft.find("\nformat").filter(|_| is_stock).map_or(0, |at| at + 1)..];
        let (world, sheet, mut patch) = (self.world(draft)?, Sheet::new(draft), Patch::new(draft));
        let drawing = sheet.once("map")?;
        let Some(line) = drawing.or(sheet.once("generate")?) else { return Ok(draft.to_owned()) };
        if let Some(new) = self.replacement(&world, drawing.is_some(), edit)? {
            patch.replace(patch.between(line[0], line[line.len() - 1]), new);
            let is_done = matches!(edit, Edit::Run { .. } | Edit::Set { .. });
            return if is_done { Ok(patch.finish()) } else { self.edit(&patch.finish(), edit) };
        }
        match edit {
            Edit::Paint { brush, cells } => {
                let sign = if brush == Brush::ERASER { SEA.to_string() } else { brush.clone() };
                for &cell in cells {
                    patch.replace(rows::sign(line, cell), &sign);
                }
            }
            Edit::Move { from, to }
                if world.grid().spot(*from).is_some_and(|it| world[it].is_city()) =>
            {
                let [from, to] = [from, to].map(|&cell| rows::sign(line, cell));
                patch.replace(to, from).replace(from, ".");
            }
            Edit::Set { field, value } => {
                rows::resize(&mut patch, line, resized(world.grid(), field, value));
            }
            _ => {}
        }
        Ok(patch.finish())
    }
}

fn cities(world: &Plane<Square>) -> usize {
    world.values().iter().filter(|square| square.is_city()).count()
}

fn resized(size: Size, field: &str, value: &str) -> Size {
    match (field, value.parse()) {
        ("columns", Ok(columns)) => Size { columns, ..size },
        ("rows", Ok(rows)) => Size { rows, ..size },
        _ => size,
    }
}
