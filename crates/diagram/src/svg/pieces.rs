//! What stands on each cell, and the view from the side that shows its level.

use strata_geometry::Cell;
use strata_variant::scene::Token;

use super::layout::{Layout, MARGINS};
use super::shapes::{self, INK, PAPER, Point, group, path, text};
use crate::{Diagram, Stack, extent, icons};

/// The least size of a cell that has room for the tags of its pieces.
const ROOMY: f64 = 32.0;
/// This many pieces of one layer are drawn side by side. More are counted.
const FANNED: usize = 3;
/// A piece that is no wider than this, in cells, shares its cell.
const SHARED: f64 = 0.61;
/// The height of a level in the view from the side.
const LEVEL: f64 = 15.0;

/// The pictures of all cells, the figures that go over them, and a note on each that hides something.
#[derive(Default)]
pub(super) struct Pieces {
    pub(super) pictures: Vec<String>,
    pub(super) notes: Vec<String>,
    figures: Vec<String>,
}

impl Pieces {
    pub(super) fn new(layout: &Layout<'_>) -> Self {
        let (scene, mut pieces) = (layout.scene, Self::default());
        for (&at, stack) in &Stack::merged(scene, |cell| extent::drawn_on(scene, cell)) {
            if layout.shows(at) {
                pieces.add(layout, at, stack);
            }
        }
        pieces
    }

    pub(super) fn figures(&self, layout: &Layout<'_>) -> String {
        let size = (layout.size / 4.0).max(9.0);
        let paint = format!(
            r##"font-size="{size}" font-weight="bold" text-anchor="middle" fill="#111" stroke="#fff" stroke-width="2.5" paint-order="stroke""##
        );
        group(&paint, self.figures.iter().cloned())
    }

    fn add(&mut self, layout: &Layout<'_>, at: Cell, stack: &Stack<'_>) {
        let (Stack { air, surface, sites, traces, inside }, (x, y), size) =
            (stack, layout.centre(at), layout.size);
        let spot = |across: f64, down: f64| (x + across * size, y + down * size);
        if !air.is_empty() {
            self.pictures.push(ring(spot(0.0, -0.22), 0.28 * size, r##"fill="#e8f4ffcc""##));
        }
        // What has the surface to itself is drawn large, and anything else small at a side.
        let (down, width) = if air.is_empty() { (0.0, 0.92) } else { (0.22, 0.56) };
        let main = surface.is_empty().then_some((spot(0.0, down), 0.85 * width));
        let mut places =
            main.into_iter().chain([(spot(-0.31, 0.0), 0.38), (spot(0.31, 0.0), 0.38)]);
        for site in sites {
            // The frame shows whose it is, whatever stands on it.
            let (colour, _) = icons::colours(site.side.map(|seat| layout.scene.colour(seat)));
            let frame = layout.outlines((!site.small).then_some(at), 0.95);
            self.pictures
                .push(path(&format!(r#"fill="none" stroke="{colour}" stroke-width="2""#), &frame));
            self.pictures.extend(places.next().map(|(at, width)| picture(layout, site, at, width)));
        }
        for (trace, (at, width)) in traces.iter().zip(places) {
            let faint = group(r#"opacity=".6""#, [picture(layout, trace, at, 0.8 * width)]);
            self.pictures.push(trace_ring(at, 0.55 * width * size) + &faint);
        }
        let sheltered = sites.iter().flat_map(|site| stack.held_by(site)).count();
        for (layer, sheltered, down, width) in
            [(surface, sheltered, down, width), (air, 0, -0.22, 0.56)]
        {
            let shown = &layer[..if layer.len() > FANNED { 1 } else { layer.len() }];
            let apart = 0.8 / shown.len() as f64;
            let width = if shown.len() > 1 { width.min(1.5 * apart) } else { width };
            for (index, piece) in shown.iter().rev().enumerate() {
                let across = apart * (index as f64 - (shown.len() - 1) as f64 / 2.0);
                self.add_piece(layout, piece, spot(across, down), width);
            }
            let held = sheltered + layer.iter().flat_map(|piece| stack.held_by(piece)).count();
            let count = (layer.len() > FANNED).then(|| format!("×{}", layer.len()));
            let count: String =
                count.into_iter().chain((held > 0).then(|| format!("+{held}"))).collect();
            if !count.is_empty() && size >= ROOMY / 2.0 {
                let figure = text(spot(-0.3, down + 0.45 * width), &count);
                self.figures.push(group(r##"fill="#8a1c00""##, [figure]));
            }
        }
        let is_long =
            |piece: &&Token| piece.tag.as_ref().is_some_and(|tag| tag.chars().count() > 2);
        let hides_tags = air.len() + surface.len() > 1 && air.iter().chain(surface).any(is_long);
        let hides_pieces = air.len().max(surface.len()) > FANNED || !inside.is_empty();
        if (hides_pieces || hides_tags) && size >= ROOMY {
            self.notes.push(format!("{}: {}", layout.scene.name(at), stack.summary()));
        }
    }

    /// With its tag or else its badge at its foot, and on a large board its level too.
    fn add_piece(&mut self, layout: &Layout<'_>, piece: &Token, at: Point, width: f64) {
        let drawn = picture(layout, piece, at, width);
        let is_faint = piece.spent || piece.submerged;
        self.pictures.push(if is_faint { group(r#"opacity=".55""#, [drawn]) } else { drawn });
        let rise = piece.at.level - extent::drawn_on(layout.scene, piece.at).level;
        let has_room = layout.size >= ROOMY || crate::is_sparse(layout.scene);
        // In a stack, a long tag would cover the next piece. The notes have it.
        let fits = |tag: &String| width > SHARED || tag.chars().count() <= 2;
        let tag = piece.tag.clone().filter(|tag| has_room && fits(tag));
        let badge = piece.badge.clone().filter(|_| piece.tag.is_none());
        let rising = piece.rising.map(|share| if share > 0 { "↑" } else { "↓" }.to_owned());
        let parts = [tag.or(badge), (rise != 0).then(|| format!("{rise:+}")), rising];
        let label: String = parts.into_iter().flatten().collect();
        let reach = 0.45 * width * layout.size;
        self.figures
            .extend((!label.is_empty()).then(|| text((at.0 + 0.8 * reach, at.1 + reach), &label)));
    }
}

/// `width` is a share of the cell's.
fn picture(layout: &Layout<'_>, token: &Token, at: Point, width: f64) -> String {
    let half_turn = if layout.scene.flipped { 180 } else { 0 };
    let degrees = token.facing.map_or(0, |facing| (facing % 360 + half_turn) % 360);
    let size = if crate::is_sparse(layout.scene) { layout.size.max(20.0) } else { layout.size };
    let colour = token.side.map(|seat| layout.scene.colour(seat));
    shapes::icon(
        &token.icon,
        colour,
        at,
        size * width * if token.small { 0.75 } else { 1.0 },
        degrees,
    )
}

fn ring(at: Point, radius: f64, paint: &str) -> String {
    let (x, y) = shapes::rounded(at);
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {paint}/>"#)
}

pub(super) fn trace_ring(at: Point, radius: f64) -> String {
    ring(at, radius, &format!(r##"fill="#fff6" stroke="{INK}" stroke-dasharray="3 2""##))
}

/// A large board from the south, from `top` down, and its height. There is none if all is on the floor.
pub(super) fn side_view(
    layout: &Layout<'_>,
    diagram: &Diagram,
    top: f64,
    pen: (&str, &str),
) -> (String, f64) {
    let (scene, floor) = (layout.scene, layout.scene.board.floor());
    let ends = diagram.arrows.iter().flat_map(|&(from, to)| [from, to]);
    let cells = scene
        .tokens
        .iter()
        .map(|token| token.at)
        .chain(ends)
        .filter(|&at| scene.board.contains(at));
    let (lowest, highest) =
        cells.fold((floor, floor), |(low, high), at| (low.min(at.level), high.max(at.level)));
    if lowest == highest || !scene.is_large() {
        return (String::new(), 0.0);
    }
    let y = |level: i16| top + (f64::from(highest) - f64::from(level)) * LEVEL + 8.0;
    let place = |cell: Cell| (layout.centre(cell).0, y(cell.level));
    let rungs = (lowest..=highest).map(|level| {
        let line = format!("M{} {}H{}", MARGINS[0], y(level), layout.extent().0 - 2.0 * MARGINS[2]);
        path(&format!(r#"stroke="{}""#, if level == floor { INK } else { "#c3c8d2" }), &line)
            + &text(
                (MARGINS[0] / 2.0, y(level) + 3.0),
                &format!("{:+}", level - floor).replace("+0", "0"),
            )
    });
    let pieces = scene.tokens.iter().filter(|token| token.inside.is_none()).map(|token| {
        let (x, height) = place(token.at);
        let (fill, ink) =
            token.side.map_or((PAPER, INK), |seat| icons::colours(Some(scene.colour(seat))));
        path(&format!(r#"stroke="{INK}""#), &format!("M{x} {}V{height}", y(floor)))
            + &ring((x, height), 7.0, &format!(r#"fill="{fill}" stroke="{ink}""#))
            + &group(
                &format!(r#"fill="{ink}" font-weight="bold""#),
                [text((x, height + 3.5), &token.letter.to_string())],
            )
    });
    let climbs = diagram.arrows.iter().filter(|(from, to)| from.level != to.level);
    let arrows = climbs.map(|&(from, to)| shapes::arrow(place(from), place(to), 5.0, 0.0, pen));
    let parts = rungs.chain(pieces).chain(arrows);
    (group(r#"font-size="10" text-anchor="middle""#, parts), y(lowest) + 16.0 - top)
}
