//! Hexes from above, two columns to each, or several hexes to a dot if they would not all fit.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use strata_geometry::hex::{Hex, Hexagon, Point};
use strata_variant::Scene;
use strata_variant::scene::{Tone, Zone};

use crate::text::square::{height_sign, ink, look};
use crate::text::{Screen, overlays};

/// The width of the row numbers, with their space.
const MARGIN: usize = 4;
/// The hexes that are drawn around what matters.
const BORDER: i16 = 2;
/// Every so many values of `q` are marked, so that a hex can be counted off.
const RULED: i16 = 5;

pub(super) struct HexGrid<'a> {
    scene: &'a Scene,
    hexagon: Hexagon,
    screen: Screen,
    width: usize,
    /// How many hexes a dot stands for, each way.
    scale: i16,
    /// The first column and row in dots, where a hex is at `2q + r` and `r`, and how many there are.
    first: (i16, i16),
    size: (i16, i16),
}

impl<'a> HexGrid<'a> {
    pub(super) fn new(
        scene: &'a Scene,
        hexagon: Hexagon,
        screen: Screen,
        width: usize,
        lines: Option<usize>,
    ) -> Self {
        let fit = |room: usize| room.clamp(4, 400) as i16;
        // A title stands above it, and a ruler below.
        let room =
            (fit(width.saturating_sub(MARGIN + 1)), lines.map_or(i16::MAX, |lines| fit(lines - 2)));
        let (mut low, mut high) = extent(scene, hexagon, screen);
        let mut scale = 1 + ((high.0 - low.0) / room.0).max((high.1 - low.1) / room.1);
        if let Some(centre) = screen.centre.and_then(|cell| hexagon.point(cell)) {
            let (column, row) = place(centre.hex);
            (scale, low, high) = (
                1,
                (column - room.0, row - hexagon.radius()),
                (column + room.0, row + hexagon.radius()),
            );
        }
        let rows = (high.1 - low.1) / scale + 1;
        let size = (room.0, if lines.is_some() { room.1 } else { rows });
        let start =
            |low: i16, high: i16, size: i16| low.midpoint(high).div_euclid(scale) - size / 2;
        let first = (start(low.0, high.0, size.0), start(low.1, high.1, size.1));
        Self { scene, hexagon, screen, width, scale, first, size }
    }

    /// Each is as wide as the chart.
    pub(super) fn lines(&self) -> Vec<String> {
        let glyphs = self.glyphs();
        let rows: Vec<_> = (self.first.1..self.first.1 + self.size.1)
            .filter(|row| (row * self.scale).abs() <= self.hexagon.radius())
            .collect();
        // The columns slant, so a ruler is true for one row only.
        let ruled = rows.get(rows.len() / 2).copied().unwrap_or(0);
        let dot =
            if self.scale == 1 { "a hex".to_owned() } else { format!("{} hexes", self.scale) };
        let title = format!("A dot is {dot}; q is for r = {}", ruled * self.scale);
        let dim = Style::new().dimmed();
        let mut lines =
            vec![self.paint(
                dim,
                &format!("{:>3} {title:1$.1$}", "r", self.width.saturating_sub(MARGIN)),
            )];
        for row in rows {
            let mut line = self.paint(dim, &format!("{:>3} ", row * self.scale));
            for column in self.first.0..self.first.0 + self.width.saturating_sub(MARGIN) as i16 {
                let (style, glyph) =
                    glyphs.get(&(column, row)).copied().unwrap_or((Style::new(), ' '));
                line += &self.paint(style, &glyph.to_string());
            }
            lines.push(line);
        }
        lines.push(self.paint(dim, &self.ruler(ruled)));
        lines
    }

    /// The values of `q` along a row.
    fn ruler(&self, row: i16) -> String {
        let (mut ruler, radius) = (format!("{:>3} ", "q"), self.hexagon.radius());
        let r = row * self.scale;
        for q in (-radius..=radius).filter(|q| q % RULED == 0 && (q + r).abs() <= radius) {
            let column = self.dot(Hex::new(q, r)).0 - self.first.0 - i16::from(q < 0);
            let (name, start) = (q.to_string(), MARGIN + column.max(0) as usize);
            if column >= 0 && start > ruler.len() && start + name.len() <= self.width {
                ruler = format!("{ruler:start$}{name}");
            }
        }
        format!("{ruler:0$}", self.width)
    }

    /// Later ones cover earlier ones: the dots, the zones, the marks and the pieces.
    fn glyphs(&self) -> BTreeMap<(i16, i16), (Style, char)> {
        let mut glyphs = BTreeMap::new();
        let coloured = |colour: u8| Ansi256Color(colour).on_default().bold();
        for hex in Hex::ORIGIN
            .around(self.hexagon.radius())
            .filter(|hex| hex.q % self.scale == 0 && hex.r % self.scale == 0)
        {
            let is_ruled = self.scale == 1 && hex.q % RULED == 0;
            glyphs.insert(self.dot(hex), (Style::new().dimmed(), if is_ruled { ':' } else { '.' }));
        }
        // A piece's rings would run together, so only its widest is drawn.
        let is_ring = |zone: &Zone| zone.of.is_some() && zone.arc.is_none();
        let zones = &self.scene.zones;
        let is_inner = |zone: &Zone| {
            is_ring(zone)
                && zones.iter().any(|other| other.of == zone.of && other.range > zone.range)
        };
        for zone in zones
            .iter()
            .rev()
            .filter(|zone| zone.of.is_none() || self.screen.extras && !is_inner(zone))
        {
            let (sign, colour) = (zone_sign(zone), look(zone.tone).1);
            glyphs.extend(self.hexes_of(zone).map(|hex| (self.dot(hex), (coloured(colour), sign))));
        }
        for overlay in overlays(self.scene, self.screen) {
            let (sign, colour) = look(overlay.tone);
            let points = overlay.cells.iter().filter_map(|&cell| self.hexagon.point(cell));
            glyphs.extend(points.map(|point| (self.dot(point.hex), (coloured(colour), sign))));
        }
        let mut tokens: Vec<_> = self.scene.tokens.iter().rev().collect();
        tokens.sort_by_key(|token| !token.small);
        let mut taken = Vec::new();
        for token in tokens {
            let Some(point) = self.hexagon.point(token.at) else { continue };
            let ink = token.side.map_or(250, |seat| ink(self.scene.colour(seat)));
            let (style, (column, row)) =
                (Ansi256Color(16).on(Ansi256Color(ink)), self.dot(point.hex));
            if column < self.first.0 {
                continue;
            }
            let height = height_sign(point.level.clamp(-99, 99) as i8, 1).unwrap_or(' ');
            let after = if taken.contains(&(column, row)) { '&' } else { height };
            glyphs.extend([
                ((column, row), (style, token.letter)),
                ((column + 1, row), (style, after)),
            ]);
            taken.push((column, row));
        }
        glyphs
    }

    /// The hexes of a zone on its own level; of a sensor's wide reach, only the rim.
    fn hexes_of(&self, zone: &Zone) -> impl Iterator<Item = Hex> {
        let (hexagon, range) =
            (self.hexagon, zone.range.min(4 * self.hexagon.radius() as u16) as i16);
        let is_hollow = zone.of.is_some() && zone.arc.is_none();
        hexagon.point(zone.centre).into_iter().flat_map(move |centre| {
            centre.hex.around(range).filter(move |&hex| {
                let is_rim = centre.hex.distance(hex) == range as u32;
                hexagon.contains(Point { hex, ..centre })
                    && (is_rim || !is_hollow)
                    && is_in_arc(zone, hex - centre.hex)
            })
        })
    }

    /// The dot that is nearest to a hex.
    fn dot(&self, hex: Hex) -> (i16, i16) {
        let nearest = |value: i16, unit: i16| (2 * value + unit).div_euclid(2 * unit);
        let row = nearest(hex.r, self.scale);
        (2 * nearest(place(hex).0 - row * self.scale, 2 * self.scale) + row, row)
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.screen.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

pub(super) fn zone_sign(zone: &Zone) -> char {
    match (&zone.of, zone.tone) {
        (None, _) => 'o',
        (_, Tone::Note) => '~',
        (_, tone) => look(tone).0,
    }
}

fn is_in_arc(zone: &Zone, offset: Hex) -> bool {
    let (column, row) = place(offset);
    let bearing = f64::from(column).atan2(-f64::from(row) * 3_f64.sqrt()).to_degrees();
    zone.arc.is_none_or(|(start, width)| {
        (bearing - f64::from(start) + 0.5).rem_euclid(360.0) <= f64::from(width) + 1.0
    })
}

fn place(hex: Hex) -> (i16, i16) {
    (2 * hex.q + hex.r, hex.r)
}

/// The corners of a box around the pieces, the standing zones and the marks.
fn extent(scene: &Scene, hexagon: Hexagon, screen: Screen) -> ((i16, i16), (i16, i16)) {
    let zones = scene.zones.iter().filter(|zone| zone.of.is_none()).map(|zone| zone.centre);
    let marked = overlays(scene, screen).into_iter().flat_map(|overlay| overlay.cells);
    let cells = scene.tokens.iter().map(|token| token.at).chain(zones).chain(marked);
    let places: Vec<_> =
        cells.filter_map(|cell| hexagon.point(cell)).map(|point| place(point.hex)).collect();
    let (columns, rows) = (places.iter().map(|place| place.0), places.iter().map(|place| place.1));
    let low =
        (columns.clone().min().unwrap_or(0) - BORDER, rows.clone().min().unwrap_or(0) - BORDER);
    (low, (columns.max().unwrap_or(0) + BORDER + 1, rows.max().unwrap_or(0) + BORDER))
}
