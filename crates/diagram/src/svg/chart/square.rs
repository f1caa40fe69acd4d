//! What is on one square of a chart: the air above and the surface below, with their figures.

use strata_variant::Scene;
use strata_variant::scene::Token;

use crate::svg::{INK, escape, shape};
use crate::{Stack, icons};

/// The least size of a square that has room for the tags of its pieces.
pub(super) const ROOMY: i32 = 32;

/// The pictures of all squares, and the figures that go over them.
#[derive(Default)]
pub(super) struct Marks {
    pub(super) pictures: Vec<String>,
    pub(super) figures: Vec<String>,
}

pub(super) struct Square<'a> {
    pub(super) scene: &'a Scene,
    pub(super) stack: &'a Stack<'a>,
    pub(super) corner: (i32, i32),
    pub(super) size: i32,
}

impl Square<'_> {
    pub(super) fn draw(&self, marks: &mut Marks) {
        let (Stack { air, surface, sites, traces, .. }, (x, y), size) =
            (self.stack, self.corner, self.size);
        if !air.is_empty() {
            marks.pictures.push(format!(
                r##"<path fill="#e8f4ff" fill-opacity=".75" d="M{x} {y}h{size}v{}h-{size}z"/>"##,
                size / 2
            ));
        }
        // What has the surface to itself is drawn large, and anything else small at the left.
        let (middle, width) = if air.is_empty() { ((50, 50), 80) } else { ((50, 72), 56) };
        let mut is_taken = !surface.is_empty();
        let mut aside = [(19, 50), (81, 50)].into_iter().map(|place| (place, 38));
        let mut place = |token: &Token| {
            if std::mem::replace(&mut is_taken, true) {
                return aside.next();
            }
            Some((middle, if token.small { width * 4 / 5 } else { width }))
        };
        for site in sites {
            marks.pictures.extend((!site.small).then(|| self.frame(site)));
            marks.pictures.extend(place(site).map(|(at, width)| self.picture(site, at, width)));
        }
        for trace in traces {
            marks.pictures.extend(place(trace).map(|(at, width)| self.trace(trace, at, width)));
        }
        let sheltered = sites.iter().flat_map(|site| self.stack.held_by(site)).count();
        self.layer(marks, surface, sheltered, (middle, width), 95);
        self.layer(marks, air, 0, ((50, 28), 56), 25);
    }

    /// The top piece, with its tag at the right; at the left how many there are, and hold in all.
    fn layer(
        &self,
        marks: &mut Marks,
        pieces: &[&Token],
        sheltered: usize,
        place: ((i32, i32), i32),
        line: i32,
    ) {
        let held = sheltered + pieces.iter().flat_map(|piece| self.stack.held_by(piece)).count();
        let count = (pieces.len() > 1).then(|| format!("×{}", pieces.len()));
        let count: String =
            count.into_iter().chain((held > 0).then(|| format!("+{held}"))).collect();
        if !count.is_empty() && self.size >= ROOMY / 2 {
            let (x, y) = self.point((3, line));
            marks.figures.push(format!(r##"<text x="{x}" y="{y}" fill="#8a1c00">{count}</text>"##));
        }
        let Some(top) = pieces.first() else { return };
        let picture = self.picture(top, place.0, place.1);
        marks.pictures.push(if top.spent {
            format!(r#"<g opacity=".6">{picture}</g>"#)
        } else {
            picture
        });
        if let Some(tag) = top.tag.as_ref().filter(|_| self.size >= ROOMY) {
            let (x, y) = self.point((97, line));
            marks
                .figures
                .push(format!(r#"<text x="{x}" y="{y}" text-anchor="end">{}</text>"#, escape(tag)));
        }
    }

    /// It shows whose a site is, whatever stands on that.
    fn frame(&self, site: &Token) -> String {
        let (colour, _) = icons::colours(site.side.map(|seat| self.scene.colour(seat)));
        let (x, y, length) = (self.corner.0 + 1, self.corner.1 + 1, self.size - 2);
        format!(
            r#"<path fill="none" stroke="{colour}" stroke-width="2" d="M{x} {y}h{length}v{length}h-{length}z"/>"#
        )
    }

    fn trace(&self, trace: &Token, at: (i32, i32), width: i32) -> String {
        let ring = ring(self.point(at), self.size * width / 180);
        format!(r#"{ring}<g opacity=".6">{}</g>"#, self.picture(trace, at, width * 4 / 5))
    }

    /// `at` and `width` are in hundredths of the square.
    fn picture(&self, token: &Token, at: (i32, i32), width: i32) -> String {
        let ((x, y), width) = (self.point(at), self.size * width / 100);
        let half_turn = if self.scene.flipped { 180 } else { 0 };
        let degrees = token.facing.map_or(0, |facing| (facing % 360 + half_turn) % 360);
        let side = token.side.map(|seat| self.scene.colour(seat));
        shape(&token.icon, side, (x - width / 2, y - width / 2), width, degrees)
    }

    fn point(&self, (across, down): (i32, i32)) -> (i32, i32) {
        (self.corner.0 + self.size * across / 100, self.corner.1 + self.size * down / 100)
    }
}

/// The sign of a trace.
pub(super) fn ring((x, y): (i32, i32), radius: i32) -> String {
    format!(
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff6" stroke="{INK}" stroke-dasharray="3 2"/>"##
    )
}
