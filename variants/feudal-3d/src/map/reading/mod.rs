//! From the drawings and lines of a map's text to its land.

pub(super) mod checks;

use strata_sdk::PositionError;
use strata_sdk::editor::Fault;

use self::checks::Flaw;
use super::{Map, Path};
use crate::board::{Layer, MOST_ROWS, Size, Spot};
use crate::men::{Gait, Kind};
use crate::sheet::{Drawing, Line, Sheet};
use crate::terrain::{Ground, LEVEL, Plot, Terrain};

/// The words that start a map's lines.
pub(crate) const WORDS: [&str; 5] = ["format", "name", "half-turn", "path", "golden"];
/// Each kind of ground that a map draws, with its sign and its name.
pub(crate) const GROUNDS: [(Ground, char, &str); 8] = [
    (Ground::Open, '.', "open ground"),
    (Ground::Plain, '_', "battle plain"),
    (Ground::Rough, ':', "rough ground"),
    (Ground::Forest, '&', "forest"),
    (Ground::Mountain, '^', "mountain"),
    (Ground::Water, '~', "water"),
    (Ground::Canyon, 'v', "canyon"),
    (Ground::Bridge, '=', "bridge"),
];

const FORMAT: &str = "1";
pub(crate) const STAIR: char = '/';
const LONGEST_NAME: usize = 40;
const MOST_PATHS: usize = 200;
/// A draft lists no more faults than this.
const MOST_LISTED: usize = 40;

/// A map as it is drawn, which still knows where in the text each cell is.
pub(super) struct Survey<'a> {
    sheet: &'a Sheet<'a>,
    ground: &'a Drawing<'a>,
    pub(super) size: Size,
    /// With forest still under the paths, and no gates yet.
    pub(super) plots: Layer<Plot>,
    pub(super) paths: Vec<Path>,
    /// The stairs that no path gives a height, each with its sign.
    loose_stairs: Vec<(Spot, &'a str)>,
}

impl<'a> Survey<'a> {
    /// With `has_men`, a man's letter in the `ground` drawing stands for open ground.
    pub(super) fn of(sheet: &'a Sheet<'a>, has_men: bool) -> Result<Self, PositionError> {
        if let Some(line) = sheet.once("format")?.filter(|line| line.rest != [FORMAT]) {
            return Err(
                sheet.fault(line.word, format!("this release reads map format {FORMAT} only"))
            );
        }
        let ground = sheet
            .drawing("ground")
            .ok_or_else(|| PositionError::new("a map needs a `ground` drawing"))?;
        let is_halved = sheet.flag("half-turn")?;
        let size = Size { rows: ground.size.rows * if is_halved { 2 } else { 1 }, ..ground.size };
        if size.rows as usize > MOST_ROWS {
            let cause = format!("a map has {MOST_ROWS} rows at most, not {}", size.rows);
            return Err(sheet.fault(ground.title, cause));
        }
        let mut survey = Self {
            sheet,
            ground,
            size,
            plots: Layer::filled(size, Plot::OUTSIDE),
            paths: Vec::new(),
            loose_stairs: Vec::new(),
        };

        let levels = sheet.drawing_of_size("levels", ground.size)?;
        let mut stairs = Vec::new();
        for spot in size.spots() {
            let (sign, place) = ground.at(survey.drawn(spot));
            let found =
                GROUNDS.iter().find(|(_, known, _)| *known == sign).map(|(ground, ..)| *ground);
            let under_man = (has_men && Kind::with_letter(sign).is_some()).then_some(Ground::Open);
            survey.plots[spot].ground = found.or(under_man).ok_or_else(|| {
                let known = GROUNDS.map(|(_, sign, name)| format!("`{sign}` {name}"));
                sheet.fault(
                    place,
                    format!("`{sign}` is no kind of ground; there are {}", known.join(", ")),
                )
            })?;
            match levels.map(|levels| levels.at(survey.drawn(spot))) {
                None | Some(('.', _)) => {}
                Some((STAIR, place)) => stairs.push((spot, place)),
                Some((digit @ '0'..='9', _)) => {
                    survey.plots[spot].height = (digit as i8 - b'0' as i8) * LEVEL;
                }
                Some((letter @ 'a'..='c', _)) => {
                    survey.plots[spot].height = (b'a' as i8 - 1 - letter as i8) * LEVEL;
                }
                Some((other, place)) => {
                    let cause = format!(
                        "expected a level (`.`, `1` to `9`, or `a` to `c`) or `/`, found `{other}`"
                    );
                    return Err(sheet.fault(place, cause));
                }
            }
        }
        for line in sheet.lines.iter().filter(|line| matches!(line.key, "path" | "golden")) {
            let path = survey.read_path(line)?;
            let turned =
                is_halved.then(|| path.spots.iter().map(|&spot| size.opposite(spot)).collect());
            survey.paths.extend(turned.map(|spots| Path { spots, ..path }));
            survey.paths.push(path);
        }
        survey.grade(stairs);
        Ok(survey)
    }

    /// The cell of the drawings that `spot` takes after.
    fn drawn(&self, spot: Spot) -> Spot {
        if spot.y() < self.ground.size.rows { spot } else { self.size.opposite(spot) }
    }

    /// A fault of the land at `spot`, placed in the `ground` drawing.
    fn fault(&self, spot: Spot, cause: &str) -> PositionError {
        let drawn = self.drawn(spot);
        let place = format!("row {}, column {}", drawn.y() + 1, drawn.cell().column_name());
        self.sheet.fault(self.ground.at(drawn).1, format!("at {drawn} ({place}), {cause}"))
    }

    /// A line names a path's corners, and the cells between are filled in.
    fn read_path(&self, line: &Line<'_>) -> Result<Path, PositionError> {
        let mut spots: Vec<Spot> = Vec::new();
        for &word in &line.rest {
            let corner = self.sheet.spot(self.size, word)?;
            let Some(&last) = spots.last() else {
                spots.push(corner);
                continue;
            };
            let gap = || {
                self.sheet.fault(
                    word,
                    format!(
                        "the path is not connected: {corner} is not in a straight line from {last}"
                    ),
                )
            };
            let (way, steps) = last.line_to(corner).ok_or_else(gap)?;
            for spot in last.ray(way).take(steps.into()) {
                if spots.contains(&spot) {
                    return Err(self.sheet.fault(word, format!("the path comes back to {spot}")));
                }
                spots.push(spot);
            }
        }
        match spots.len() {
            0 | 1 => Err(self.sheet.fault(line.word, "a path names two cells at least")),
            _ if self.paths.len() >= MOST_PATHS => {
                Err(self.sheet.fault(line.word, format!("a map has {MOST_PATHS} paths at most")))
            }
            _ => Ok(Path { spots, is_golden: line.key == "golden" }),
        }
    }

    /// Spreads each flight of stairs evenly between the cells at its two ends.
    fn grade(&mut self, mut stairs: Vec<(Spot, &'a str)>) {
        // A flight may start from a stair of a later path, so the paths are gone through twice.
        for path in self.paths.iter().chain(&self.paths) {
            let is_stair =
                |spot: &Spot| stairs.binary_search_by_key(spot, |&(stair, _)| stair).is_ok();
            let landings: Vec<usize> =
                (0..path.spots.len()).filter(|&index| !is_stair(&path.spots[index])).collect();
            let mut graded = Vec::new();
            for pair in landings.windows(2) {
                let [low, high] =
                    [pair[0], pair[1]].map(|index| f32::from(self.plots[path.spots[index]].height));
                for index in pair[0] + 1..pair[1] {
                    let share = (index - pair[0]) as f32 / (pair[1] - pair[0]) as f32;
                    self.plots[path.spots[index]].height =
                        (low + (high - low) * share).round() as i8;
                    graded.push(path.spots[index]);
                }
            }
            stairs.retain(|(stair, _)| !graded.contains(stair));
        }
        self.loose_stairs = stairs;
    }

    fn stair_fault(&self, (spot, place): (Spot, &str)) -> PositionError {
        let cause =
            format!("the stair on {spot} is not on a path that goes on to level ground both ways");
        self.sheet.fault(place, cause)
    }

    /// Fails with the first of the loose stairs and the `flaws`.
    pub(super) fn accept(&self, flaws: &[Flaw]) -> Result<(), PositionError> {
        let stair = self.loose_stairs.first().map(|&stair| self.stair_fault(stair));
        stair
            .or_else(|| flaws.first().map(|(spot, cause)| self.fault(*spot, cause)))
            .map_or(Ok(()), Err)
    }

    /// The loose stairs and the `flaws`, with all the cells of one cause together.
    pub(super) fn list(&self, flaws: &[Flaw]) -> Vec<Fault> {
        let is_drawn = |spot: Spot| self.drawn(spot) == spot;
        let stairs = self.loose_stairs.iter().filter(|(spot, _)| is_drawn(*spot)).take(MOST_LISTED);
        let mut faults: Vec<Fault> = stairs
            .map(|&stair| Fault::from(self.stair_fault(stair)).at([stair.0.cell()]))
            .collect();
        for (spot, cause) in flaws {
            if let Some(fault) = faults.iter_mut().find(|fault| fault.message == *cause) {
                fault.cells.push(spot.cell());
            } else if faults.len() < MOST_LISTED {
                let placed = self.sheet.fault(self.ground.at(self.drawn(*spot)).1, cause);
                faults.push(Fault::from(placed).at([spot.cell()]));
            }
        }
        faults
    }

    /// The land, as far as it can be made. What is wrong with it goes to `flaws`.
    pub(super) fn map(&self, flaws: &mut Vec<Flaw>) -> Result<Map, PositionError> {
        checks::heights(self, flaws);
        checks::paths(self, flaws);
        let mut plots = self.plots.clone();
        for pair in self.paths.iter().flat_map(|path| path.spots.windows(2)) {
            for (spot, next) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                plots[spot].paths |= spot.line_to(next).map_or(0, |(way, _)| way.bit());
                // FE-25
                if plots[spot].ground == Ground::Forest {
                    plots[spot].ground = Ground::Open;
                }
            }
        }
        let bridges = checks::bridges(self, &mut plots, flaws);
        let paths =
            self.paths.iter().map(|path| Path { spots: path.spots.clone(), ..*path }).collect();
        let (size, terrain) = (self.size, Terrain::new(self.size, plots));
        let heartlands = [Gait::Walking, Gait::Riding].map(|gait| terrain.heartlands(gait));
        Ok(Map {
            name: self.name()?,
            size,
            terrain,
            bridges,
            paths,
            heartlands,
            source: self.source(),
        })
    }

    fn name(&self) -> Result<String, PositionError> {
        let Some(line) = self.sheet.once("name")? else { return Ok("The field".to_owned()) };
        let name = line.value.split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(self
                .sheet
                .fault(line.word, format!("a name is 1 to {LONGEST_NAME} printable characters")));
        }
        Ok(name)
    }

    fn source(&self) -> String {
        let drawings: Vec<_> = ["ground", "levels"]
            .into_iter()
            .filter_map(|name| Some((name, self.sheet.drawing(name)?)))
            .collect();
        let mut lines =
            vec![drawings.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" | ")];
        for y in (0..self.ground.size.rows).rev() {
            let row = |&(name, drawing): &(&str, &Drawing<'_>)| -> String {
                let signs = (0..self.size.columns).map(|x| drawing.at(Spot::new(x, y)).0);
                signs
                    .map(|sign| {
                        if name == "ground" && Kind::with_letter(sign).is_some() {
                            '.'
                        } else {
                            sign
                        }
                    })
                    .collect()
            };
            lines.push(drawings.iter().map(row).collect::<Vec<_>>().join(" | "));
        }
        let own = self.sheet.lines.iter().filter(|line| WORDS.contains(&line.key));
        lines.extend(own.map(|line| {
            let words = line.value.split_whitespace();
            [line.key].into_iter().chain(words).collect::<Vec<_>>().join(" ")
        }));
        lines.join("\n")
    }
}
