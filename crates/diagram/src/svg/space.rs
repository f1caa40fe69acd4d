//! The part of a hex board that matters, from above and, if anything is off the plane, from the south.

use std::collections::BTreeMap;
use std::fmt::Write;

use strata_geometry::Cell;
use strata_geometry::hex::{Hex, Hexagon, Point};
use strata_variant::scene::{Overlay, Token};

use super::{INK, NOTE_HEIGHT, PAPER, WIDEST, arrow, document, escape, shape};
use crate::Diagram;

/// The distance between rows, for hexes that are 1 wide.
const ROW: f64 = 0.866_025_4;
/// The room at the left for the names of levels, and around the rest.
const MARGIN: f64 = 26.0;
/// How wide a hex is at most, and how tall a level is in the view from the south.
const LARGEST: f64 = 34.0;
const LEVEL: f64 = 15.0;
const GRID: &str = "#c3c8d2";
const MARK: &str = "#1f7a45";

pub(super) fn draw(diagram: &Diagram, hexagon: Hexagon) -> String {
    let (scene, chart) = (&diagram.scene, HexLayout::new(diagram, hexagon));
    let mut parts = vec![chart.grid()];
    for zone in scene.zones.iter().filter(|zone| zone.of.is_none()) {
        let Some(centre) = hexagon.point(zone.centre).filter(|centre| chart.shows(centre.hex))
        else {
            continue;
        };
        let hexes = centre.hex.around(zone.range.min(48) as i16).filter(|&hex| chart.shows(hex));
        parts.push(chart.hexes(hexes, r##"fill="#3c78dc" fill-opacity=".18""##));
        let (x, y) = chart.centre(centre.hex);
        parts.push(label(x, y - chart.size * (f64::from(zone.range) * ROW + 0.7), &zone.label));
    }
    let marked = marks(diagram).filter_map(|cell| hexagon.point(cell));
    let mut marked: Vec<Hex> = marked.map(|point| point.hex).collect();
    marked.sort_unstable();
    marked.dedup();
    parts.push(chart.hexes(marked.into_iter(), &format!(r#"fill="{MARK}" fill-opacity=".3""#)));

    // Pieces on one hex are fanned out, so that each can be seen.
    let mut stacks: BTreeMap<Hex, Vec<(&Token, Point)>> = BTreeMap::new();
    for token in &scene.tokens {
        if let Some(point) = hexagon.point(token.at) {
            stacks.entry(point.hex).or_default().push((token, point));
        }
    }
    let mut pieces = Vec::new();
    for stack in stacks.values() {
        for (index, &(token, point)) in stack.iter().enumerate() {
            let (x, y) = chart.centre(point.hex);
            pieces.push((
                token,
                point,
                (x + (index as f64 - (stack.len() - 1) as f64 / 2.0) * 22.0, y),
            ));
        }
    }
    parts.extend(pieces.iter().map(|&(token, point, at)| chart.piece(token, point, at)));
    let ends = diagram
        .arrows
        .iter()
        .filter_map(|&(from, to)| Some([hexagon.point(from)?, hexagon.point(to)?]));
    let ends: Vec<[Point; 2]> = ends.collect();
    let above = ends.iter().map(|ends| ends.map(|point| chart.centre(point.hex)));
    parts.extend(
        above.map(|[from, to]| arrow(from, to, chart.size.max(20.0) / 2.0, 0.0, diagram.refused)),
    );

    let mut height = chart.height + 10.0;
    let levels = || {
        pieces.iter().map(|piece| piece.1).chain(ends.concat()).map(|point| point.level).chain([0])
    };
    let (lowest, highest) = (levels().min().unwrap_or(0), levels().max().unwrap_or(0));
    if lowest < highest {
        let y = move |level: i16| height + f64::from(highest - level) * LEVEL + 8.0;
        parts.extend((lowest..=highest).map(|level| chart.rung(level, y(level))));
        parts.extend(
            pieces
                .iter()
                .map(|&(token, point, (x, _))| chart.stalk(token, x, y(0), y(point.level))),
        );
        let side = ends.iter().filter(|[from, to]| from.level != to.level);
        let side = side.map(|ends| ends.map(|point| (chart.centre(point.hex).0, y(point.level))));
        parts.extend(side.map(|[from, to]| arrow(from, to, 5.0, 0.0, diagram.refused)));
        height = y(lowest) + 16.0;
    }

    let mut width = chart.width as i32;
    for token in &scene.tokens {
        let detail = token.detail.as_ref().map(|detail| format!(", {detail}")).unwrap_or_default();
        let note =
            format!("{}: {} at {}{detail}", token.letter, token.name, scene.board.name(token.at));
        parts.push(format!(
            r#"<text x="{MARGIN}" y="{:.0}" font-size="12">{}</text>"#,
            height + 11.0,
            escape(&note)
        ));
        width = width.max(MARGIN as i32 + 7 * note.chars().count() as i32);
        height += f64::from(NOTE_HEIGHT - 2);
    }
    document(width, height as i32 + 6, &parts.join("\n"))
}

fn marks(diagram: &Diagram) -> impl Iterator<Item = Cell> {
    let overlays = diagram.scene.overlays.iter().filter(|overlay| !overlay.optional);
    overlays.flat_map(|Overlay { cells, .. }| cells.iter().copied())
}

fn label(x: f64, y: f64, text: &str) -> String {
    format!(
        r#"<text x="{x:.0}" y="{y:.0}" font-size="11" font-weight="bold" text-anchor="middle">{}</text>"#,
        escape(text)
    )
}

/// Where each hex goes.
struct HexLayout<'a> {
    diagram: &'a Diagram,
    hexagon: Hexagon,
    /// The box of what is drawn, in hexes: left, top, right and bottom.
    bounds: [f64; 4],
    /// The width of a hex, and the size of the view from above.
    size: f64,
    width: f64,
    height: f64,
}

impl<'a> HexLayout<'a> {
    fn new(diagram: &'a Diagram, hexagon: Hexagon) -> Self {
        let ends = diagram.arrows.iter().flat_map(|&(from, to)| [from, to]);
        let cells =
            diagram.scene.tokens.iter().map(|token| token.at).chain(marks(diagram)).chain(ends);
        let places: Vec<_> =
            cells.filter_map(|cell| hexagon.point(cell)).map(|point| plane(point.hex)).collect();
        let (x, y) = places.first().copied().unwrap_or_default();
        let [left, top, right, bottom] =
            places.iter().fold([x, y, x, y], |[left, top, right, bottom], &(x, y)| {
                [left.min(x), top.min(y), right.max(x), bottom.max(y)]
            });
        let bounds = [left - 1.6, top - 1.8, right + 1.6, bottom + 0.9];
        let (across, down) = (bounds[2] - bounds[0] + 1.0, bounds[3] - bounds[1] + 1.2);
        let size = LARGEST.min((f64::from(WIDEST) - 2.0 * MARGIN) / across).floor();
        Self {
            diagram,
            hexagon,
            bounds,
            size,
            width: across * size + 1.5 * MARGIN,
            height: down * size + 6.0,
        }
    }

    fn shows(&self, hex: Hex) -> bool {
        let ((x, y), [left, top, right, bottom]) = (plane(hex), self.bounds);
        (left..=right).contains(&x)
            && (top..=bottom).contains(&y)
            && self.hexagon.contains(Point { hex, level: 0 })
    }

    fn centre(&self, hex: Hex) -> (f64, f64) {
        let (x, y) = plane(hex);
        (
            (MARGIN + (x - self.bounds[0] + 0.5) * self.size).round(),
            (6.0 + (y - self.bounds[1] + 0.6) * self.size).round(),
        )
    }

    fn grid(&self) -> String {
        let hexes = Hex::ORIGIN.around(self.hexagon.radius()).filter(|&hex| self.shows(hex));
        self.hexes(hexes, &format!(r#"fill="none" stroke="{GRID}""#))
    }

    fn hexes(&self, hexes: impl Iterator<Item = Hex>, paint: &str) -> String {
        let (half, side) = (self.size / 2.0, self.size / (2.0 * ROW));
        let outline = format!(
            "m0 -{side:.1}l{half} {0:.1}v{side:.1}l-{half} {0:.1}l-{half} -{0:.1}v-{side:.1}z",
            side / 2.0
        );
        let path = hexes.map(|hex| self.centre(hex)).fold(String::new(), |mut path, (x, y)| {
            let _ = write!(path, "M{x} {y}{outline}");
            path
        });
        if path.is_empty() { path } else { format!(r#"<path {paint} d="{path}"/>"#) }
    }

    fn picture(&self, token: &Token, (x, y): (f64, f64), width: f64, degrees: u16) -> String {
        let width = (if token.small { 0.65 * width } else { width }).round();
        let side = token.side.map(|seat| self.diagram.scene.colour(seat));
        shape(
            &token.icon,
            side,
            ((x - width / 2.0) as i32, (y - width / 2.0) as i32),
            width as i32,
            degrees,
        )
    }

    /// With its letter and its level above it.
    fn piece(&self, token: &Token, point: Point, (x, y): (f64, f64)) -> String {
        let width = (0.9 * self.size).max(18.0);
        let level = if point.level == 0 { String::new() } else { format!("{:+}", point.level) };
        let rising = token.rising.map_or("", |share| if share > 0 { "↑" } else { "↓" });
        self.picture(token, (x, y), width, token.facing.unwrap_or(0))
            + &label(x, y - width / 2.0 - 2.0, &format!("{}{level}{rising}", token.letter))
    }

    /// One level, seen from the south.
    fn rung(&self, level: i16, y: f64) -> String {
        let (name, colour) =
            (self.diagram.scene.level_name(level), if level == 0 { INK } else { GRID });
        format!(
            r#"<path stroke="{colour}" d="M{MARGIN} {y:.0}H{:.0}"/><text x="{}" y="{:.0}" font-size="10" text-anchor="end">{}</text>"#,
            self.width - MARGIN / 2.0,
            MARGIN - 4.0,
            y + 3.0,
            escape(name)
        )
    }

    fn stalk(&self, token: &Token, x: f64, foot: f64, y: f64) -> String {
        let side = token.side.map(|seat| self.diagram.scene.colour(seat));
        let (fill, outline) = side.map_or((PAPER, INK), |side| crate::icons::colours(Some(side)));
        format!(
            r#"<path stroke="{INK}" d="M{x} {foot:.0}V{y:.0}"/><circle cx="{x}" cy="{y:.0}" r="7" fill="{fill}" stroke="{outline}"/><g fill="{outline}">{}</g>"#,
            label(x, y + 4.0, &token.letter.to_string())
        )
    }
}

/// The middle of a hex, eastwards and southwards.
fn plane(hex: Hex) -> (f64, f64) {
    (f64::from(hex.q) + f64::from(hex.r) / 2.0, f64::from(hex.r) * ROW)
}
