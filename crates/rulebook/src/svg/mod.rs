//! A scene as an SVG picture, with its levels side by side.
//!
//! A picture brings its own background, so it reads the same on light and dark pages. It uses no ids
//! and no style sheet, so any number can stand in one page.

mod chart;
mod land;
mod space;

use std::collections::BTreeSet;
use std::fmt::Write;

use strata_geometry::{Cell, Grid};
use strata_variant::Scene;
use strata_variant::scene::{Colour, Icon, Overlay, Token, Tone};

use crate::{Diagram, icons, text};

/// The room around each level for its name and its coordinates: left, top, right and bottom.
const MARGINS: [i32; 4] = [22, 26, 8, 20];
/// Levels that do not fit in this width go on a further row.
const WIDEST: i32 = 900;
const NOTE_HEIGHT: i32 = 18;
const PAPER: &str = "#f4f1e8";
const INK: &str = "#3c4250";

/// The picture of a diagram. If all that it shows is on the ground, the levels above are left out.
pub fn draw(diagram: &Diagram) -> String {
    let scene = &diagram.scene;
    if let Some(hexagon) = scene.board.hexagon() {
        return space::draw(diagram, hexagon);
    }
    if let Some(chart) = &scene.chart {
        return chart::draw(diagram, chart);
    }
    let layout = Layout::new(diagram);
    let mut parts: Vec<String> =
        layout.grid.levels().map(|level| layout.board(scene, level)).collect();
    parts.extend(scene.land.as_ref().map(|land| land::draw(&layout, scene, land)));

    let is_drawn = |overlay: &&Overlay| !overlay.cells.is_empty() && !overlay.optional;
    let mut overlays: Vec<_> = scene.overlays.iter().filter(is_drawn).collect();
    overlays.sort_by_key(|overlay| overlay.tone);
    for overlay in &overlays {
        let corners = overlay.cells.iter().filter_map(|&cell| layout.corner(cell));
        parts.extend(corners.map(|corner| mark(overlay.tone, corner, layout.cell)));
    }
    parts.extend(scene.tokens.iter().filter_map(|token| layout.token(scene, token)));
    parts.extend(diagram.arrows.iter().filter_map(|&ends| layout.arrow(ends, diagram.refused)));

    let (mut width, mut height) = layout.size();
    let keys = overlays.iter().map(|overlay| (Some(overlay.tone), overlay.label.clone()));
    for (tone, note) in keys.chain(scene.panels.iter().map(|panel| (None, text::panel_line(panel))))
    {
        let x = MARGINS[0] + if tone.is_some() { NOTE_HEIGHT } else { 0 };
        parts.extend(tone.map(|tone| mark(tone, (MARGINS[0], height), 13)));
        parts.push(format!(
            r#"<text x="{x}" y="{}" font-size="12">{}</text>"#,
            height + 11,
            escape(&note)
        ));
        width = width.max(x + 7 * note.chars().count() as i32);
        height += NOTE_HEIGHT;
    }
    document(width, height + 4, &parts.join("\n"))
}

/// The picture of one piece.
pub fn icon(icon: &Icon, side: Colour) -> String {
    document(32, 32, &shape(icon, Some(side), (2, 2), 28, 0))
}

fn document(width: i32, height: i32, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" fill=\"{INK}\" \
         fill-rule=\"evenodd\" stroke-linejoin=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{PAPER}\"/>\n{body}\n</svg>\n"
    )
}

fn shape(
    icon: &Icon,
    side: Option<Colour>,
    (x, y): (i32, i32),
    width: i32,
    degrees: u16,
) -> String {
    let turn = if degrees == 0 { String::new() } else { format!(" rotate({degrees} 50 50)") };
    let ((fill, stroke), path) = (icons::colours(side), escape(icons::path(icon)));
    let scale = f64::from(width) / 100.0;
    format!(
        r#"<path transform="translate({x} {y}) scale({scale}){turn}" fill="{fill}" stroke="{stroke}" stroke-width="4" d="{path}"/>"#
    )
}

/// Tones differ in shape as well as in colour.
fn mark(tone: Tone, (x, y): (i32, i32), size: i32) -> String {
    let square = |paint: &str| {
        format!(r#"<rect x="{}" y="{}" width="{2}" height="{2}" {paint}/>"#, x + 1, y + 1, size - 2)
    };
    match tone {
        Tone::Recent => square(r##"fill="#e3d85c" fill-opacity=".8""##),
        Tone::Threat => square(r##"fill="#f2a04a" stroke="#8f4a06" stroke-dasharray="3 2""##),
        Tone::Alarm => square(r##"fill="#e5544b" stroke="#7d1610" stroke-width="2""##),
        _ => {
            let (x, y, radius) = (x + size / 2, y + size / 2, size / 4 + 1);
            format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#1f7a45"/>"##)
        }
    }
}

/// Text that is safe in an element or a quoted attribute, of SVG or HTML.
pub fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Where each cell goes.
struct Layout {
    grid: Grid,
    flipped: bool,
    cell: i32,
    /// The size of one level with its margins.
    pitch: (i32, i32),
    per_row: i32,
}

impl Layout {
    fn new(diagram: &Diagram) -> Self {
        let (scene, whole) = (&diagram.scene, diagram.scene.bounds());
        let marked = scene.overlays.iter().flat_map(|overlay| overlay.cells.iter().copied());
        let shown = scene.tokens.iter().map(|token| token.at).chain(marked);
        let shown = shown.chain(diagram.arrows.iter().flat_map(|&(from, to)| [from, to]));
        let used: BTreeSet<i16> =
            shown.filter(|&cell| whole.contains(cell)).map(|cell| cell.level).collect();
        let top = if used.iter().eq([&0]) { 0 } else { *whole.levels().end() };
        let grid = Grid::new(whole.columns(), whole.rows(), *whole.levels().start()..=top);

        let [left, above, right, below] = MARGINS;
        let (columns, rows) = (i32::from(grid.columns()).max(1), i32::from(grid.rows()));
        let is_small = columns <= if scene.land.is_some() { 16 } else { 6 };
        let fitting = (WIDEST - left - right) / columns;
        let cell = match scene.chart {
            // A square of a chart has two layers to show.
            Some(_) => fitting.clamp(4, 48),
            None if is_small => 32,
            None => fitting.clamp(4, 24),
        };
        let pitch = (left + columns * cell + right, above + rows * cell + below);
        let levels = grid.levels().len().max(1);
        let bands = levels.div_ceil((WIDEST / pitch.0).max(1) as usize);
        Self { grid, flipped: scene.flipped, cell, pitch, per_row: levels.div_ceil(bands) as i32 }
    }

    fn size(&self) -> (i32, i32) {
        let bands = self.grid.levels().len().div_ceil(self.per_row as usize) as i32;
        (self.per_row * self.pitch.0 + MARGINS[2], bands * self.pitch.1)
    }

    /// The top left of a level's board.
    fn origin(&self, level: i16) -> (i32, i32) {
        let index = i32::from(level) - i32::from(*self.grid.levels().start());
        (
            index % self.per_row * self.pitch.0 + MARGINS[0],
            index / self.per_row * self.pitch.1 + MARGINS[1],
        )
    }

    /// The top left of a cell, if it is drawn.
    fn corner(&self, at: Cell) -> Option<(i32, i32)> {
        self.grid.index(at)?;
        let (across, down) = if self.flipped {
            (self.grid.columns() - 1 - at.x, at.y)
        } else {
            (at.x, self.grid.rows() - 1 - at.y)
        };
        let (x, y) = self.origin(at.level);
        Some((x + i32::from(across) * self.cell, y + i32::from(down) * self.cell))
    }

    fn board(&self, scene: &Scene, level: i16) -> String {
        let (size, (left, top)) = (self.cell, self.origin(level));
        let (width, height) =
            (i32::from(self.grid.columns()) * size, i32::from(self.grid.rows()) * size);
        let (light, dark) =
            if level == 0 { ("#d8bf94", "#b08c5e") } else { ("#b4cde2", "#8fb0cf") };
        // On a large chart there is no room for every name.
        let sparse = if scene.chart.is_some() { (15 / size + 1) as i16 } else { 1 };
        let (mut shading, mut coordinates) = (Vec::new(), Vec::new());
        for at in Grid::new(self.grid.columns(), self.grid.rows(), level..=level).cells() {
            let Some((x, y)) = self.corner(at) else { continue };
            let is_bare = scene.land.is_none() && scene.chart.is_none() || level != 0;
            if is_bare && (!scene.chequered || (at.x ^ at.y) & 1 == 0) {
                shading.push(format!("M{x} {y}h{size}v{size}h-{size}z"));
            }
            let mut label = |x, y, text: String| {
                coordinates.push(format!(r#"<text x="{x}" y="{y}">{text}</text>"#));
            };
            if at.y == 0 && at.x % sparse == 0 {
                label(x + size / 2, top + height + 13, at.column_name());
            }
            if at.x == 0 && at.y % sparse == 0 {
                label(left - 9, y + size / 2 + 4, (at.y + 1).to_string());
            }
        }
        let paint = if scene.chequered {
            format!(r#"fill="{dark}""#)
        } else {
            format!(r#"fill="none" stroke="{dark}""#)
        };
        format!(
            "<text x=\"{left}\" y=\"{}\" font-size=\"13\" font-weight=\"bold\">{}</text>\n\
             <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"{light}\"/>\n\
             <path {paint} d=\"{}\"/>\n<g font-size=\"10\" text-anchor=\"middle\">{}</g>",
            top - 8,
            escape(scene.level_name(level)),
            shading.concat(),
            coordinates.concat()
        )
    }

    fn token(&self, scene: &Scene, token: &Token) -> Option<String> {
        let half_turn = if self.flipped { 180 } else { 0 };
        let degrees = token.facing.map_or(0, |facing| (facing % 360 + half_turn) % 360);
        let (side, (x, y)) = (token.side.map(|seat| scene.colour(seat)), self.corner(token.at)?);
        let mut drawn = shape(&token.icon, side, (x, y), self.cell, degrees);
        if let Some(badge) = &token.badge {
            let (x, y) = (x + self.cell - 5, y + self.cell - 5);
            let _ = write!(
                drawn,
                r#"<circle cx="{x}" cy="{y}" r="5.5" fill="{PAPER}" stroke="{INK}"/><text x="{x}" y="{}" font-size="8" font-weight="bold" text-anchor="middle">{}</text>"#,
                y + 3,
                escape(badge)
            );
        }
        Some(if token.spent { format!(r#"<g opacity=".5">{drawn}</g>"#) } else { drawn })
    }

    fn arrow(&self, (from, to): (Cell, Cell), refused: bool) -> Option<String> {
        let centre = |cell| {
            let (x, y) = self.corner(cell)?;
            Some((f64::from(x + self.cell / 2), f64::from(y + self.cell / 2)))
        };
        let (start, end) = (centre(from)?, centre(to)?);
        // Between levels it bows, so as not to seem to run along a row.
        let bow = if from.level == to.level { 0.0 } else { 1.4 * f64::from(self.cell) };
        let bow =
            if start.1.min(end.1) < f64::from(MARGINS[1] + 2 * self.cell) { bow } else { -bow };
        Some(arrow(start, end, f64::from(self.cell) / 2.0, bow, refused))
    }
}

/// From the rim of one cell to the middle of another, or a ring if they are the same. A refused action is
/// dashed as well as red.
fn arrow(from: (f64, f64), to: (f64, f64), radius: f64, bow: f64, refused: bool) -> String {
    let ((x1, y1), (x2, y2)) = (from, to);
    let (colour, dashes) = if refused { ("#c4261d", "5 3") } else { ("#14733c", "none") };
    let pen =
        format!(r#"fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#);
    if from == to {
        return format!(r#"<circle cx="{x1}" cy="{y1}" r="{}" {pen}/>"#, radius + 1.0);
    }
    let (cx, cy) = (f64::midpoint(x1, x2), f64::midpoint(y1, y2) + bow);
    let unit = |dx: f64, dy: f64| [dx, dy].map(|part| part / (dx * dx + dy * dy).sqrt());
    let ([sx, sy], [ex, ey]) = (unit(cx - x1, cy - y1), unit(x2 - cx, y2 - cy));
    let (x1, y1) = (x1 + sx * radius * 0.7, y1 + sy * radius * 0.7);
    let (bx, by) = (x2 - ex * 9.0, y2 - ey * 9.0);
    let (cx, cy) = if bow == 0.0 { (bx, by) } else { (cx, cy) };
    format!(
        "<path {pen} d=\"M{x1:.1} {y1:.1}Q{cx:.1} {cy:.1} {bx:.1} {by:.1}\"/>\n\
             <path fill=\"{colour}\" stroke=\"{PAPER}\" stroke-width=\".8\" d=\"M{x2} {y2}L{:.1} {:.1}L{:.1} {:.1}z\"/>",
        bx - ey * 5.5,
        by + ex * 5.5,
        bx + ey * 5.5,
        by - ex * 5.5
    )
}
