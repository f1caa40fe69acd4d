//! The editor of positions.

use std::collections::BTreeSet;

use strata_sdk::editor::{self, Brush, Canvas, Edit, Editor, Field, Patch, Stroke};
use strata_sdk::scene::Token;
use strata_sdk::words::{Keyword, is_word};
use strata_sdk::{Cell, Dice, Game, PositionError, Seed, names};

use super::rows;
use crate::grid::{Plane, Spot};
use crate::kinds::{Domain, Kind, Project};
use crate::options::MOST_DAYS;
use crate::sheet::Sheet;
use crate::side::Side;
use crate::square::Square;
use crate::{Alexander, display, notation};

pub(crate) struct PositionEditor<'a>(pub(crate) &'a Alexander);

/// A line that puts a piece or a structure on a square, or says what a city does.
struct Placed<'s, 'a> {
    words: &'s [&'a str],
    side: Side,
    at: Spot,
    kind: Option<Kind>,
    /// A piece's number.
    id: Option<u16>,
}

impl Placed<'_, '_> {
    fn value(&self, key: &str) -> Option<&str> {
        self.words
            .iter()
            .find_map(|it| it.split_once('=').filter(|it| is_word(it.0, key)))
            .map(|it| it.1)
    }

    fn is_city(&self) -> bool {
        is_word(self.words[1], "city")
    }
}

struct Position<'s, 'a> {
    sheet: &'s Sheet<'a>,
    world: Plane<Square>,
    placed: Vec<Placed<'s, 'a>>,
    patch: Patch<'a>,
}

impl<'s, 'a> Position<'s, 'a> {
    fn read(game: &Alexander, text: &'a str, sheet: &'s Sheet<'a>) -> Result<Self, PositionError> {
        let world = notation::world_of(game, sheet)?;
        let placed = sheet.lines.iter().filter_map(|words| {
            let [side, name, at, ..] = words[..] else { return None };
            let side = Side::named(side).filter(|&side| (side as usize) < game.sides())?;
            let (at, kind) = (world.grid().read(at).ok()?, Kind::named(name));
            let mut placed = Placed { words, side, at, kind, id: None };
            placed.id = placed.value("id").and_then(|id| id.parse().ok());
            (kind.is_some() || Project::named(name).is_some() || placed.is_city()).then_some(placed)
        });
        let mut placed: Vec<_> = placed.collect();
        // As the reader does, this gives the lowest free numbers to the pieces that have none.
        for side in Side::first(game.sides()) {
            let own = placed.iter().filter(|it| it.side == side);
            let taken: BTreeSet<u16> = own.filter_map(|it| it.id).collect();
            let unnumbered = placed
                .iter_mut()
                .filter(|it| it.side == side && it.kind.is_some() && it.id.is_none());
            unnumbered
                .zip((1..u16::MAX).filter(|id| !taken.contains(id)))
                .for_each(|(it, id)| it.id = Some(id));
        }
        Ok(Self { sheet, world, placed, patch: Patch::new(text) })
    }

    fn whole(&self, words: &[&'a str]) -> &'a str {
        self.patch.between(words[0], words[words.len() - 1])
    }

    fn remove(&mut self, is_meant: impl Fn(&Placed<'_, '_>) -> bool) {
        let has_gap = self.placed.iter().any(|it| it.kind.is_some() && is_meant(it));
        for placed in &self.placed {
            let line = self.whole(placed.words);
            if is_meant(placed) {
                self.patch.remove(line);
            } else if let Some(id) = placed.id.filter(|_| has_gap && placed.value("id").is_none()) {
                // Other lines may know it by its number, which would now change.
                self.patch.append(line, format!(" id={id}"));
            }
        }
    }

    /// A piece goes aboard one of its own side on its square if it needs to, and an aircraft flies unless it
    /// is in its own city.
    fn add(&mut self, side: Side, name: &str, at: Spot) {
        let (square, mut line) = (self.world[at], format!("{side} {name} {at}"));
        if let Some(kind) = Kind::named(name) {
            let mut hosts = self.placed.iter().filter(|it| (it.side, it.at) == (side, at));
            let host = hosts.find(|it| it.kind.is_some_and(|host| host.carries(kind)));
            line.extend(match host.and_then(|host| host.id) {
                _ if square.is_city_of(side) => None,
                Some(id) if !square.is_firm() || kind.domain() == Domain::Store => {
                    Some(format!(" in={id}"))
                }
                _ => (kind.domain() == Domain::Air).then(|| " aloft".to_owned()),
            });
        }
        self.patch.add_line(line);
    }

    /// The line that says what `side` knows of the world.
    fn knowledge(&self, side: Side) -> Option<&'s [&'a str]> {
        let is_it = |line: &&Vec<&str>| {
            Side::named(line[0]) == Some(side)
                && line
                    .get(1)
                    .is_some_and(|topic| is_word(topic, "knows") || is_word(topic, "chart"))
        };
        self.sheet.lines.iter().find(is_it).map(Vec::as_slice)
    }

    /// The day, and the side that is to move.
    fn time(&self) -> (i64, Side) {
        let line = self.sheet.once("day").ok().flatten().unwrap_or_default();
        let day = line.get(1).and_then(|day| day.parse().ok());
        (day.unwrap_or(1), line.get(2).and_then(|side| Side::named(side)).unwrap_or(Side::Red))
    }

    fn set(&mut self, field: &str, value: &str) {
        let (day, side) = self.time();
        let (old, new) = match (field, Side::named(field)) {
            (_, Some(side)) => {
                (self.knowledge(side), (value == "true").then(|| format!("{side} knows all")))
            }
            ("day", _) => {
                (self.sheet.once("day").ok().flatten(), Some(format!("day {value} {side}")))
            }
            _ => (self.sheet.once("day").ok().flatten(), Some(format!("day {day} {value}"))),
        };
        match (old.map(|line| self.whole(line)), new) {
            (old, Some(new)) => _ = self.patch.set_line(old, new),
            (Some(old), None) => _ = self.patch.remove(old),
            (None, None) => {}
        }
    }
}

/// The token of a piece or a structure, if it has one.
fn token(side: Side, name: &str, at: Cell) -> Option<Token> {
    let piece = Kind::named(name).map(|kind| (kind.name(), display::piece_picture(kind)));
    let work = || Project::named(name).and_then(|it| Some((it.name(), display::work_picture(it)?)));
    let (name, (icon, letter)) = piece.or_else(work)?;
    Some(Token::new(at, side.seat(), name, icon, letter))
}

impl PositionEditor<'_> {
    fn brushes(&self) -> Vec<Brush> {
        let names = self.0.products().map(Kind::word).chain(Project::all().map(Project::word));
        let names: Vec<&str> = names.collect();
        let of_side = |side: Side| {
            names.iter().filter_map(move |name| {
                let (token, group) =
                    (token(side, name, Cell::new(0, 0, 0))?, names::capitalized(side.word()));
                Some(Brush::piece(format!("{side} {name}"), group, token).stroke(Stroke::Click))
            })
        };
        let pieces = Side::first(self.0.sides()).flat_map(of_side);
        pieces.chain(rows::brushes(self.0.sides())).chain([Brush::eraser()]).collect()
    }
}

impl Editor for PositionEditor<'_> {
    /// With no charts, so that each side knows what it sees, however the world is changed.
    fn first_draft(&self) -> Option<String> {
        let world = self.0.world.make(&mut Dice::new(Seed(0)));
        Some(format!("format 1\nday 1 red\n{}\n", rows::drawn(&world)))
    }

    fn show(&self, draft: &str) -> Result<Canvas, PositionError> {
        let (game, sheet) = (self.0, Sheet::new(draft));
        let position = Position::read(game, draft, &sheet)?;
        let mut scene = display::world(&position.world);
        for placed in &position.placed {
            let Some(mut token) = token(placed.side, placed.words[1], placed.at.cell()) else {
                continue;
            };
            token.aloft = placed.words.iter().any(|word| is_word(word, "aloft"));
            token.detail = Some(placed.words[3..].join(" ")).filter(|detail| !detail.is_empty());
            token.small = placed.kind.is_none();
            if token.small { &mut scene.sites } else { &mut scene.tokens }.push(token);
        }
        let (mut canvas, (day, to_move)) = (Canvas::new(scene), position.time());
        let sides = Side::first(game.sides());
        canvas.fields.push(Field::choice(
            "side",
            "To move",
            to_move.word(),
            sides.clone().map(Side::word),
        ));
        canvas.fields.push(Field::integer("day", "Day", day, 1..=MOST_DAYS.into()));
        canvas.fields.extend(sides.map(|side| {
            let knows_all = position.knowledge(side).is_some_and(|line| is_word(line[1], "knows"));
            Field::switch(
                side.word(),
                names::capitalized(&format!("{side} knows the whole map")),
                knows_all,
            )
        }));
        let things: Vec<_> =
            position.placed.iter().map(|it| (position.whole(it.words), it.at.cell())).collect();
        canvas.faults =
            editor::each_fault(draft, &things, &|text| game.read_position(text).map(drop));
        (canvas.brushes, canvas.commands) = (self.brushes(), vec![editor::clear()]);
        Ok(canvas)
    }

    fn edit(&self, draft: &str, edit: &Edit) -> Result<String, PositionError> {
        let sheet = Sheet::new(draft);
        let mut position = Position::read(self.0, draft, &sheet)?;
        let spot = |cell: &Cell| Spot { x: cell.x as u8, y: cell.y as u8 };
        match edit {
            Edit::Paint { brush, cells } => {
                let spots: BTreeSet<Spot> = cells.iter().map(spot).collect();
                let thing =
                    brush.split_once(' ').and_then(|(side, name)| Some((Side::named(side)?, name)));
                if let Some((side, name)) = thing {
                    for at in spots {
                        position.add(side, name, at);
                    }
                } else if brush == Brush::ERASER {
                    position.remove(|it| spots.contains(&it.at) && !it.is_city());
                } else if let Some(line) = sheet.once("map")? {
                    position.remove(|it| spots.contains(&it.at) && it.is_city());
                    for &cell in cells {
                        position.patch.replace(rows::sign(line, cell), brush);
                    }
                } else {
                    position.patch.add_line(rows::drawn(&position.world));
                    return self.edit(&position.patch.finish(), edit);
                }
            }
            Edit::Move { from, to } => {
                let here =
                    || position.placed.iter().filter(|it| it.at == spot(from) && !it.is_city());
                let has_pieces = here().any(|it| it.kind.is_some());
                for placed in here().filter(|it| it.kind.is_some() == has_pieces) {
                    position.patch.replace(placed.words[2], spot(to).to_string());
                }
            }
            Edit::Set { field, value } => position.set(field, value),
            Edit::Run { .. } => position.remove(|it| !it.is_city()),
            _ => {}
        }
        Ok(position.patch.finish())
    }
}
