//! Where the world of a game comes from: AL-1, AL-41 and AL-45.

mod islands;
mod reach;

use strata_sdk::files::text_of;
use strata_sdk::{Dice, PositionError, Topology};

use crate::grid::{LONGEST_SIDE, Plane, Size, Spot};
use crate::sheet::{SIGNS, Sheet, read_drawing, sign_of};
use crate::side::Side;
use crate::square::Square;

pub(crate) const STOCK: [(&str, &str); 4] = [
    ("small", include_str!("../../data/maps/small.map")),
    ("skirmish", include_str!("../../data/maps/skirmish.map")),
    ("medium", include_str!("../../data/maps/medium.map")),
    ("large", include_str!("../../data/maps/large.map")),
];
/// A generated world has at least this many columns and rows, and squares for each city.
pub(crate) const SHORTEST_SIDE: u8 = 16;
pub(crate) const ROOM_FOR_A_CITY: usize = 50;

#[derive(Debug, Clone)]
pub(crate) enum World {
    Generated { size: Size, cities: usize, sides: usize },
    Drawn(Plane<Square>),
}

impl World {
    /// The world of the option `map`, for so many `sides`.
    pub(crate) fn load(option: &str, sides: usize) -> Result<Self, PositionError> {
        let sheet = Sheet::new(text_of(option, &STOCK));
        sheet.check_format()?;
        let is_known = |line: &[&str]| {
            ["format", "generate", "map"].iter().any(|known| Sheet::starts_with(line, known))
        };
        if let Some(line) = sheet.lines.iter().find(|line| !is_known(line)) {
            return Err(sheet.fault(
                line[0],
                "expected `format`, `generate`, `map`, or a row with no spaces in it",
            ));
        }
        match (sheet.once("generate")?, sheet.once("map")?) {
            (Some([_, columns, rows, cities]), None) => {
                let length = |word| sheet.number(word, SHORTEST_SIDE..=LONGEST_SIDE);
                let size = Size { columns: length(columns)?, rows: length(rows)? };
                let count = sheet.number(cities, 2..=size.count() / ROOM_FOR_A_CITY)?;
                if count < sides {
                    return Err(
                        sheet.fault(cities, format!("{sides} sides need {sides} cities at least"))
                    );
                }
                Ok(Self::Generated { size, cities: count, sides })
            }
            (Some(line), None) => Err(sheet
                .fault(line[0], "expected columns, rows and cities, such as `generate 48 32 25`")),
            (None, Some(line)) => Self::read(&sheet, line, sides).map(Self::Drawn),
            (Some(line), Some(_)) => {
                Err(sheet
                    .fault(line[0], "a map file has either rows or a `generate` line, not both"))
            }
            (None, None) => {
                Err(PositionError::new("a map file needs the rows of a map, or a `generate` line"))
            }
        }
    }

    fn read(
        sheet: &Sheet<'_>,
        line: &[&str],
        sides: usize,
    ) -> Result<Plane<Square>, PositionError> {
        let world = among(read_drawing(sheet, line[0], &line[1..], None, Side::MOST)?, sides);
        let first = flaws(sheet, line, &world, sides).next();
        first.map_or(Ok(world), |(error, _)| Err(error))
    }

    pub(crate) fn drawn(&self) -> Option<&Plane<Square>> {
        if let Self::Drawn(world) = self { Some(world) } else { None }
    }

    /// How many cities it has, and how many squares. Every side knows this much.
    pub(crate) fn cities_and_area(&self) -> (usize, usize) {
        match self {
            Self::Generated { size, cities, .. } => (*cities, size.count()),
            Self::Drawn(world) => {
                (world.iter().filter(|(_, square)| square.is_city()).count(), world.grid().count())
            }
        }
    }

    pub(crate) fn make(&self, dice: &mut Dice) -> Plane<Square> {
        match *self {
            Self::Generated { size, cities, sides } => islands::generate(size, cities, sides, dice),
            Self::Drawn(ref world) => world.clone(),
        }
    }
}

/// AL-45: `world` with neutral cities in place of those of sides that do not play.
pub(crate) fn among(mut world: Plane<Square>, sides: usize) -> Plane<Square> {
    for square in world.values_mut() {
        square.owner = square.owner.filter(|&side| (side as usize) < sides);
    }
    world
}

/// What keeps so many `sides` from playing in the `world` that `line` draws, each with the cities at fault.
pub(crate) fn flaws(
    sheet: &Sheet<'_>,
    line: &[&str],
    world: &Plane<Square>,
    sides: usize,
) -> impl Iterator<Item = (PositionError, Vec<Spot>)> {
    Side::first(sides).filter_map(move |side| {
        if !world.grid().spots().any(|spot| world[spot].is_city_of(side)) {
            let sign = sign_of(Square::city(Some(side))).map_or('?', |place| SIGNS[place].0);
            let cause = format!("with {sides} sides, {side} needs a city: draw one as `{sign}`");
            return Some((sheet.fault(line[0], cause), Vec::new()));
        }
        let cities = reach::cities_beyond(world, side);
        let city = *cities.first()?;
        let row = line[line.len() - 1 - usize::from(city.y)];
        let cause =
            format!("no army of {side}'s could get to the city at {city}, by land or by transport");
        Some((sheet.fault(&row[city.x.into()..], cause), cities))
    })
}
