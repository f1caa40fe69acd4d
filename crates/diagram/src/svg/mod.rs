//! A scene as an SVG picture from above, with its levels side by side.
//!
//! A picture brings its own background, so it reads the same on light and dark pages. It uses no ids
//! and no style sheet, so any number can stand in one page.

mod ground;
mod layout;
mod pieces;
mod shapes;

use std::collections::BTreeSet;

use strata_geometry::Cell;
use strata_variant::scene::{Colour, Icon, Tone};

use self::layout::{Layout, MARGINS};
use self::pieces::Pieces;
pub use self::shapes::escape;
use self::shapes::{Point, arrow, document, group, path, text};
use crate::{Diagram, is_sparse};

const NOTE_HEIGHT: f64 = 17.0;
/// The width of a letter in a note, at most.
const LETTER: f64 = 7.0;
/// Under a narrow board, a note may be this many letters long.
const SHORTEST_NOTE: usize = 64;

/// The picture of a diagram. If all that it shows is on the ground, the levels above are left out.
pub fn draw(diagram: &Diagram) -> String {
    let (scene, layout) = (&diagram.scene, Layout::new(diagram));
    // A refused action is dashed as well as red.
    let pen = if diagram.refused { ("#c4261d", "5 3") } else { ("#14733c", "none") };
    let (width, height) = layout.extent();
    let (side_view, below) = pieces::side_view(&layout, diagram, height, pen);
    let mut notes =
        Notes { parts: Vec::new(), size: (width, height + below), told: BTreeSet::new() };

    let mut parts = ground::draw(&layout);
    parts.extend(marks(&layout, &mut notes));
    let pieces = Pieces::new(&layout);
    parts.extend(pieces.pictures.iter().cloned());
    for route in scene.routes.iter().filter(|route| route.of.is_none()) {
        let [_, ink] = colours(route.tone);
        let legs = route
            .cells
            .windows(2)
            .filter_map(|leg| leg_arrow(&layout, leg[0], leg[1], (ink, "none")));
        parts.extend(legs);
        notes.add(
            |(x, y)| Some(arrow((x - 8.0, y), (x + 7.0, y), 0.0, 0.0, (ink, "none"))),
            &route.label,
        );
    }
    parts.extend(diagram.arrows.iter().filter_map(|&(from, to)| leg_arrow(&layout, from, to, pen)));
    parts.extend([pieces.figures(&layout), side_view]);

    if !scene.traces.is_empty() {
        notes.add(|at| Some(pieces::trace_ring(at, 6.0)), "seen there earlier");
    }
    let listed = scene.tokens.iter().filter(|_| is_sparse(scene)).map(|token| {
        let detail = token.detail.as_ref().map(|detail| format!(", {detail}")).unwrap_or_default();
        format!("{}: {} at {}{detail}", token.letter, token.name, scene.name(token.at))
    });
    for note in pieces
        .notes
        .into_iter()
        .chain(listed)
        .chain(scene.panels.iter().map(crate::text::panel_line))
    {
        notes.add(|_| None, &note);
    }
    parts.push(group(r#"font-size="12""#, notes.parts));
    parts.retain(|part| !part.is_empty());
    document((notes.size.0, notes.size.1 + 4.0), &parts.join("\n"))
}

/// The picture of one piece.
pub fn icon(icon: &Icon, side: Colour) -> String {
    document((32.0, 32.0), &shapes::icon(icon, Some(side), (16.0, 16.0), 28.0, 0))
}

/// The overlays, and the zones of the board and its sites. Those of pieces are too many for a picture.
fn marks(layout: &Layout<'_>, notes: &mut Notes) -> Vec<String> {
    let (scene, mut parts) = (layout.scene, Vec::new());
    let swatch =
        |paint: &str, (x, y): Point| path(paint, &format!("M{} {}h12v12h-12z", x - 6.0, y - 6.0));
    for zone in &scene.zones {
        let is_fixed = zone.of.is_none() || scene.sites.iter().any(|site| site.tag == zone.of);
        let outlines = layout.outlines(zone.cells(scene.board), 1.0);
        if is_fixed && !zone.optional && !outlines.is_empty() {
            let paint = format!(r#"fill="{}" fill-opacity=".35""#, colours(zone.tone)[0]);
            parts.push(path(&paint, &outlines));
            notes.add(|at| Some(swatch(&paint, at)), &zone.label);
        }
    }
    let mut overlays: Vec<_> = scene.overlays.iter().filter(|overlay| !overlay.optional).collect();
    overlays.sort_by_key(|overlay| overlay.tone);
    for overlay in overlays.into_iter().filter(|overlay| !overlay.cells.is_empty()) {
        // Tones differ in shape as well as in colour.
        let [fill, ink] = colours(overlay.tone);
        let (share, paint) = match overlay.tone {
            Tone::Recent => (0.92, format!(r#"fill="{fill}" fill-opacity=".7""#)),
            Tone::Threat => {
                (0.92, format!(r#"fill="{fill}" stroke="{ink}" stroke-dasharray="3 2""#))
            }
            Tone::Alarm => (0.92, format!(r#"fill="{fill}" stroke="{ink}" stroke-width="2""#)),
            _ => (0.3, r##"fill="#1f7a45" stroke="#1f7a45" stroke-width="5""##.to_owned()),
        };
        let paint = paint + r#" fill-rule="nonzero""#;
        parts.push(path(&paint, &layout.outlines(overlay.cells.iter().copied(), share)));
        notes.add(
            |at| Some(swatch(&paint.replace(r#"width="5""#, r#"width="0""#), at)),
            &overlay.label,
        );
    }
    parts
}

/// The fill and the ink.
fn colours(tone: Tone) -> [&'static str; 2] {
    match tone {
        Tone::Recent => ["#e3d85c", "#8a7d00"],
        Tone::Threat => ["#f2a04a", "#8f4a06"],
        Tone::Alarm => ["#e5544b", "#7d1610"],
        _ => ["#5b8fe6", "#1c4a9c"],
    }
}

fn leg_arrow(layout: &Layout<'_>, from: Cell, to: Cell, pen: (&str, &str)) -> Option<String> {
    let (start, end, size) = (layout.centre(from), layout.centre(to), layout.size);
    // Between levels it bows, so as not to seem to run along a row.
    let bow = if from.level == to.level || layout.levels.len() == 1 { 0.0 } else { 1.4 * size };
    let bow = if start.1.min(end.1) < MARGINS[1] + 2.0 * size { bow } else { -bow };
    (layout.shows(from) && layout.shows(to)).then(|| arrow(start, end, size / 2.0, bow, pen))
}

/// The lines under the board, and the size of the picture with them.
struct Notes {
    parts: Vec<String>,
    size: Point,
    told: BTreeSet<String>,
}

impl Notes {
    /// `sign` may draw something before the note, around the point that it is given.
    fn add(&mut self, sign: impl FnOnce(Point) -> Option<String>, note: &str) {
        if !self.told.insert(note.to_owned()) {
            return;
        }
        let sign = sign((MARGINS[0] + 6.0, self.size.1 + 7.0));
        let mut x = MARGINS[0] + if sign.is_some() { NOTE_HEIGHT } else { 0.0 };
        self.parts.extend(sign);
        for line in textwrap::wrap(note, (((self.size.0 - x) / LETTER) as usize).max(SHORTEST_NOTE))
        {
            self.parts.push(text((x, self.size.1 + 11.0), &line));
            let width = self.size.0.max(x + LETTER * line.chars().count() as f64);
            (self.size, x) = ((width, self.size.1 + NOTE_HEIGHT), MARGINS[0] + NOTE_HEIGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Diagram;
    use crate::stack::sample;

    #[test]
    fn what_a_top_piece_hides_is_counted_and_listed() {
        let picture = super::draw(&Diagram::new(sample()));
        for part in
            [">+1<", ">4<", ">5<", ">a1: transport 2 (carries army 1)<", "seen there earlier"]
        {
            assert!(picture.contains(part), "{part}: {picture}");
        }
        assert!(!picture.contains(">b2: ") && picture.len() < 5_000, "{picture}");
    }
}
