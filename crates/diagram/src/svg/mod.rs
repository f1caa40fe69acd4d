//! A scene as an SVG picture, with its levels side by side.
//!
//! A picture brings its own background, so it reads the same on light and dark pages. It uses no ids
//! and no style sheet, so any number can stand in one page.

mod chart;
mod land;
mod layout;
mod space;

use strata_variant::scene::{Colour, Icon, Overlay, Tone};

use self::layout::Layout;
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
