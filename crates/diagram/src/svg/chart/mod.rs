//! A chart from above, with a list of its stacks under it.

mod ground;
mod square;

use std::collections::BTreeMap;

use strata_variant::scene::{Chart, Tone};

use self::square::{Marks, ROOMY, Square, ring};
use super::{Layout, MARGINS, NOTE_HEIGHT, document, escape, mark};
use crate::{Diagram, Stack};

/// The width of a letter in a note, at most.
const LETTER: i32 = 7;
/// Under a narrow map, a note may be this many letters long.
const SHORTEST_NOTE: usize = 64;

pub(super) fn draw(diagram: &Diagram, chart: &Chart) -> String {
    let (scene, layout) = (&diagram.scene, Layout::new(diagram));
    let mut parts = vec![layout.board(scene, 0), ground::draw(&layout, scene, chart)];
    let mut notes = Notes { parts: Vec::new(), size: layout.size() };

    // The marks of what has just happened would be taken for the diagram's own action.
    for overlay in
        scene.overlays.iter().filter(|overlay| !overlay.optional && overlay.tone != Tone::Recent)
    {
        let corners = overlay.cells.iter().filter_map(|&cell| layout.corner(cell));
        parts.extend(corners.map(|corner| mark(overlay.tone, corner, layout.cell)));
        if !overlay.cells.is_empty() {
            notes.add(Some(mark(overlay.tone, notes.corner(), 13)), &overlay.label);
        }
    }
    let zones: BTreeMap<_, _> =
        ground::zones(scene, chart).map(|zone| (&zone.label, zone.tone)).collect();
    for (label, tone) in zones {
        let ((x, y), paint) = (notes.corner(), ground::tint(tone));
        notes.add(
            Some(format!(r##"<path {paint} stroke="#0006" d="M{x} {y}h13v13h-13z"/>"##)),
            label,
        );
    }
    if !chart.traces.is_empty() {
        let (x, y) = notes.corner();
        notes.add(Some(ring((x + 6, y + 7), 6)), "seen there earlier");
    }

    let mut marks = Marks::default();
    for (at, stack) in &Stack::all(scene) {
        let Some(corner) = layout.corner(*at) else { continue };
        Square { scene, stack, corner, size: layout.cell }.draw(&mut marks);
        let is_hiding = stack.air.len() > 1 || stack.surface.len() > 1 || !stack.inside.is_empty();
        if is_hiding && layout.cell >= ROOMY {
            notes.add(None, &format!("{at}: {}", stack.summary()));
        }
    }
    parts.extend(marks.pictures);
    parts.extend(diagram.arrows.iter().filter_map(|&ends| layout.arrow(ends, diagram.refused)));
    parts.push(format!(
        r##"<g font-size="{}" font-weight="bold" fill="#111" stroke="#fff" stroke-width="2.5" paint-order="stroke">{}</g>"##,
        (layout.cell / 4).max(8),
        marks.figures.concat()
    ));
    parts.extend(notes.parts);
    document(notes.size.0, notes.size.1 + 4, &parts.join("\n"))
}

/// The lines under the map, and the size of the picture with them.
struct Notes {
    parts: Vec<String>,
    size: (i32, i32),
}

impl Notes {
    /// The top left of the next line.
    fn corner(&self) -> (i32, i32) {
        (MARGINS[0], self.size.1)
    }

    fn add(&mut self, sign: Option<String>, text: &str) {
        let mut x = MARGINS[0] + if sign.is_some() { NOTE_HEIGHT } else { 0 };
        self.parts.extend(sign);
        let room = (((self.size.0 - x) / LETTER) as usize).max(SHORTEST_NOTE);
        for line in textwrap::wrap(text, room) {
            let y = self.size.1 + 11;
            self.parts
                .push(format!(r#"<text x="{x}" y="{y}" font-size="12">{}</text>"#, escape(&line)));
            let width = self.size.0.max(x + LETTER * line.chars().count() as i32);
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
        let picture = crate::svg::draw(&Diagram::new(sample()));
        for part in
            [">+1<", ">×2<", ">5<", ">a1: transport 2 (carries army 1)<", "seen there earlier"]
        {
            assert!(picture.contains(part), "{part}: {picture}");
        }
        assert!(!picture.contains(">b2: ") && picture.len() < 5_000, "{picture}");
    }
}
