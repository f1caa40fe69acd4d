//! The editor of scenarios. A field's id is the path of its value in the file.

use strata_sdk::editor::{self, Brush, Canvas, Edit, Editor, Fault, Field, Stroke};
use strata_sdk::files::TomlFile;
use strata_sdk::geometry::hex::Facing;
use strata_sdk::scene::{Icon, Token, Tone, Zone};
use strata_sdk::{Cell, PositionError, TwoSides, names};
use toml_edit::{Document, InlineTable, Item, TomlError, Value};

use super::tables::{self, count, get, number, text};
use super::tokens;
use crate::scenario::Scenario;
use crate::ships::Ships;
use crate::space::{SPACE, read_facing, read_point};
use crate::{Side, display};

/// What a choice offers in place of a key that is left out.
const UNSET: [&str; 2] = ["towards the enemy", "any"];
const ADVICE: &str =
    "Which of a side's ships starts on which of its places is drawn for each game.";

pub(crate) struct ScenarioEditor(pub(crate) Ships);

/// A ship, a destination or a zone.
struct Placed {
    at: Cell,
    side: Option<Side>,
    /// The path of its point.
    point: String,
    /// The path of a ship's class, or of a region's table.
    path: String,
    is_ship: bool,
}

/// In the order of the file's lists.
fn placed(root: &Item) -> Vec<Placed> {
    let mut all = Vec::new();
    let mut add = |side, path: String, point: Option<String>| {
        let (is_ship, point) = (point.is_some(), point.unwrap_or_else(|| format!("{path} at")));
        let at = text(root, &point).and_then(|point| read_point(&point.replace(' ', "")).ok());
        all.extend(at.map(|at| Placed { at: SPACE.cell(at), side, point, path, is_ship }));
    };
    (0..count(root, "zone")).for_each(|index| add(None, format!("zone {index}"), None));
    for (side, word) in Side::BOTH.map(|side| (Some(side), side.word())) {
        add(side, format!("{word} destination"), None);
        for index in 0..count(root, &format!("{word} places")) {
            add(side, format!("{word} ships {index}"), Some(format!("{word} places {index}")));
        }
    }
    all
}

fn parse(draft: &str) -> Result<Document<&str>, PositionError> {
    Document::parse(draft).map_err(|error: TomlError| {
        TomlFile::new(draft).fault(error.span().unwrap_or_default(), error.message())
    })
}

/// A form's fields for the values of a file.
struct Form<'a>(&'a Item);

impl Form<'_> {
    fn text(&self, path: &str, label: &str) -> Field {
        let words: Vec<&str> = text(self.0, path).unwrap_or_default().split_whitespace().collect();
        Field::text(path, label, words.join(" "))
    }

    fn number(&self, path: &str, label: &str, least: i64, most: i64) -> Field {
        Field::integer(path, label, number(self.0, path).unwrap_or(least), least..=most)
    }

    fn switch(&self, path: &str, label: &str) -> Field {
        Field::switch(path, label, get(self.0, path).and_then(Item::as_bool).unwrap_or(false))
    }

    fn choice<'v>(
        &self,
        path: &str,
        label: &str,
        unset: &'v str,
        values: impl Iterator<Item = &'v str>,
    ) -> Field {
        let values: Vec<&str> = [unset].into_iter().chain(values).collect();
        let found = text(self.0, path).and_then(|it| names::find(it, &values));
        Field::choice(path, label, values[found.unwrap_or(0)], values)
    }
}

impl ScenarioEditor {
    fn fields(&self, root: &Item) -> Vec<Field> {
        let form = Form(root);
        let mut fields = vec![
            form.text("title", "Title"),
            form.text("briefing", "Briefing"),
            form.number("turns", "Turns", 1, 100),
            form.number("winning-score", "Winning score, or 0 for none", 0, 120),
            form.switch("losses-score", "A lost ship scores for the enemy"),
        ];
        fields.extend(Side::BOTH.map(|side| {
            let (path, label) = (format!("{} facing", side.word()), format!("The {side} faces"));
            form.choice(&path, &label, UNSET[0], Facing::ALL.map(Facing::name).into_iter())
        }));
        for Placed { at, side, path, .. } in placed(root).iter().filter(|it| !it.is_ship) {
            let key = |key: &str| format!("{path} {key}");
            let mut own =
                vec![form.text(&key("name"), "Name"), form.number(&key("range"), "Range", 0, 12)];
            if side.is_some() {
                let classes = tokens::ship_classes(&self.0).map(|class| class.name.as_str());
                own.push(form.number(&key("ships"), "Ships that must arrive", 1, 26));
                own.push(form.choice(&key("class"), "Their class", UNSET[1], classes));
                own.push(form.switch(&key("or-last-afloat"), "Being the last afloat wins too"));
            } else {
                own.push(form.number(&key("points"), "Points", 1, 20));
            }
            fields.extend(own.into_iter().map(|field| field.at(*at)));
        }
        fields
    }

    fn brushes(&self) -> Vec<Brush> {
        let mut brushes = Vec::new();
        for side in Side::BOTH {
            let flag = region(Some(side), "destination", Cell::new(0, 0, 0));
            let flag = Brush::piece(format!("{} *", side.word()), side.to_string(), flag);
            brushes.extend(tokens::brushes(&self.0, side).chain([flag.stroke(Stroke::Click)]));
        }
        let zone = Brush::piece("zone", "Scoring", region(None, "zone", Cell::new(0, 0, 0)));
        brushes.extend([zone.stroke(Stroke::Click), Brush::eraser()]);
        brushes
    }

    fn faults(&self, draft: &str, root: &Item) -> Vec<Fault> {
        let is_empty = |side: &Side| count(root, &format!("{} ships", side.word())) == 0;
        let empty = Side::BOTH.into_iter().filter(is_empty);
        let faults: Vec<_> =
            empty.map(|side| Fault::new(format!("the {side} has no ship"))).collect();
        let error =
            Scenario::load(&format!("{draft}\n"), &self.0).err().filter(|_| faults.is_empty());
        let Some(error) = error else { return faults };
        let offset = editor::offset_of(draft, &error);
        let holds =
            |item: &Item| item.span().zip(offset).is_some_and(|(span, at)| span.contains(&at));
        let is_at_fault = |placed: &Placed| {
            get(root, &placed.path).is_some_and(|item| {
                holds(item)
                    || item.as_table_like().is_some_and(|it| it.iter().any(|it| holds(it.1)))
            })
        };
        vec![Fault::from(error).at(placed(root).into_iter().filter(is_at_fault).map(|it| it.at))]
    }

    fn place(&self, root: &mut Item, brush: &str, at: String) {
        let table = |name: &str, points: Option<i64>| {
            let pairs =
                [("name", Value::from(name)), ("at", Value::from(&at)), ("range", 1.into())];
            pairs.into_iter().chain(points.map(|it| ("points", it.into()))).collect::<InlineTable>()
        };
        let Some((side, class)) = tokens::sided(brush) else {
            let name = format!("zone {}", count(root, "zone") + 1);
            return tables::push(root, "zone", table(&name, Some(1)));
        };
        let path = |key: &str| format!("{} {key}", side.word());
        if let Some(class) = tokens::class(&self.0, class) {
            tables::push(root, &path("ships"), &class.name);
            tables::push(root, &path("places"), at);
        } else if get(root, &path("destination")).is_some() {
            tables::set(root, &path("destination at"), at);
        } else {
            tables::set(root, &path("destination"), table("destination", None));
        }
    }
}

fn region(side: Option<Side>, name: &str, at: Cell) -> Token {
    Token::new(
        at,
        side.map(Side::seat),
        name,
        if side.is_some() { Icon::Flag } else { Icon::Star },
        '*',
    )
}

impl Editor for ScenarioEditor {
    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let document = parse(draft)?;
        let (root, mut canvas) = (document.as_item(), Canvas::new(display::space()));
        let scenario = Scenario::load(&format!("{draft}\n"), &self.0).ok();
        canvas.fields = self.fields(root);
        for Placed { at, side, path, is_ship, .. } in placed(root) {
            if let Some(side) = side.filter(|_| is_ship) {
                let stated = text(root, &format!("{} facing", side.word()))
                    .and_then(|it| read_facing(it).ok());
                let facing = scenario.as_ref().map(|it| it.fleets[side].facing).or(stated);
                let ship =
                    tokens::token(&self.0, side, text(root, &path).unwrap_or("place"), at, facing);
                canvas.fields.push(tokens::class_field(&self.0, path, &ship));
                canvas.scene.tokens.push(ship);
            } else {
                let name = text(root, &format!("{path} name")).unwrap_or("zone");
                let range = number(root, &format!("{path} range")).unwrap_or(0).clamp(0, 12);
                canvas.scene.zones.push(Zone::new(Tone::Note, name, at, range as u16));
                canvas.scene.tokens.push(region(side, name, at));
            }
        }
        canvas.scene.advice = Some(ADVICE.to_owned());
        (canvas.brushes, canvas.commands) = (self.brushes(), vec![editor::clear()]);
        canvas.faults = self.faults(draft, root);
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let mut document = parse(draft)?.into_mut();
        let root = document.as_item_mut();
        let point = |cell: Cell| SPACE.point(cell).map(|it| it.to_string()).unwrap_or_default();
        let remove = |root: &mut Item, is_meant: &dyn Fn(&Placed) -> bool| {
            for gone in placed(root).iter().rev().filter(|it| is_meant(it)) {
                tables::remove(root, &gone.point);
                tables::remove(root, &gone.path);
            }
        };
        match edit {
            Edit::Paint { brush, cells } if brush == Brush::ERASER => {
                remove(root, &|it| cells.contains(&it.at));
            }
            Edit::Paint { brush, cells } => self.place(root, brush, point(cells[0])),
            Edit::Move { from, to } => {
                if let Some(moved) = placed(root).iter().rfind(|it| it.at == *from) {
                    tables::set(root, &moved.point, point(*to));
                }
            }
            Edit::Set { field, value } => {
                let key = field.rsplit(' ').next().unwrap_or(field);
                let is_prose = ["title", "briefing", "name"].contains(&key);
                match (value.parse::<i64>(), value.parse::<bool>()) {
                    _ if is_prose => tables::set(root, field, value),
                    (Ok(0), _) if key == "winning-score" => tables::remove(root, field),
                    (Ok(number), _) => tables::set(root, field, number),
                    (_, Ok(is_on)) => tables::set(root, field, is_on),
                    _ if UNSET.contains(&value.as_str()) => tables::remove(root, field),
                    _ => tables::set(root, field, value),
                }
            }
            Edit::Run { .. } => remove(root, &|_| true),
            _ => {}
        }
        Ok(document.to_string())
    }
}
