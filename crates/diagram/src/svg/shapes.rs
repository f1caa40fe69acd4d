//! The elements that pictures are made of.

use std::collections::BTreeMap;

use strata_variant::scene::{Colour, Icon};

use crate::icons;

pub(super) const PAPER: &str = "#f4f1e8";
pub(super) const INK: &str = "#3c4250";

pub(super) type Point = (f64, f64);

/// To a tenth of a pixel, which keeps the file short.
pub(super) fn rounded((x, y): Point) -> Point {
    ((x * 10.0).round() / 10.0 + 0.0, (y * 10.0).round() / 10.0 + 0.0)
}

/// Text that is safe in an element or a quoted attribute, of SVG or HTML.
pub fn escape(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(super) fn document((width, height): Point, body: &str) -> String {
    let (width, height) = (width.ceil(), height.ceil());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" fill=\"{INK}\" \
         fill-rule=\"evenodd\" stroke-linejoin=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"6\" fill=\"{PAPER}\"/>\n{body}\n</svg>\n"
    )
}

/// Nothing, if `outline` is empty.
pub(super) fn path(paint: &str, outline: &str) -> String {
    if outline.is_empty() { String::new() } else { format!(r#"<path {paint} d="{outline}"/>"#) }
}

pub(super) fn text(at: Point, text: &str) -> String {
    let (x, y) = rounded(at);
    format!(r#"<text x="{x}" y="{y}">{}</text>"#, escape(text))
}

/// Nothing, if there are no `parts`.
pub(super) fn group(paint: &str, parts: impl IntoIterator<Item = String>) -> String {
    let body: String = parts.into_iter().collect();
    if body.is_empty() { body } else { format!("<g {paint}>{body}</g>") }
}

/// Outlines that share their paint, in the order of their layers.
#[derive(Default)]
pub(super) struct Paths(BTreeMap<(u8, String), String>);

impl Paths {
    pub(super) fn add(&mut self, layer: u8, paint: &str, outline: &str) {
        self.0.entry((layer, paint.to_owned())).or_default().push_str(outline);
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|((_, paint), outline)| path(paint, outline))
    }
}

/// An icon `width` wide, with its middle at `at`.
pub(super) fn icon(
    icon: &Icon,
    side: Option<Colour>,
    at: Point,
    width: f64,
    degrees: u16,
) -> String {
    let turn = if degrees == 0 { String::new() } else { format!(" rotate({degrees} 50 50)") };
    let ((fill, stroke), path) = (icons::colours(side), escape(icons::path(icon)));
    let ((x, y), scale) =
        (rounded((at.0 - width / 2.0, at.1 - width / 2.0)), width.round() / 100.0);
    format!(
        r#"<path transform="translate({x} {y}) scale({scale}){turn}" fill="{fill}" stroke="{stroke}" stroke-width="4" d="{path}"/>"#
    )
}

/// From the rim of one cell to the middle of another, or a ring if they are the same.
pub(super) fn arrow(
    from: Point,
    to: Point,
    radius: f64,
    bow: f64,
    (colour, dashes): (&str, &str),
) -> String {
    let ((x1, y1), (x2, y2)) = (from, rounded(to));
    let pen =
        format!(r#"fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#);
    if from == to {
        return format!(r#"<circle cx="{x2}" cy="{y2}" r="{}" {pen}/>"#, radius + 1.0);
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
