//! A landscape from above: ground shaded by height, with lines where it steps.

use std::collections::BTreeMap;
use std::fmt::Write;

use strata_geometry::Direction;
use strata_variant::Scene;
use strata_variant::scene::{Building, Land, Look, Shape};

use super::layout::UNIT;
use super::{INK, Layout};
use crate::icons;

/// Open ground from the main level up.
const GRASS: [&str; 6] = ["#a9cb7f", "#c3d68a", "#dbdc98", "#e6d3a0", "#ecdfc0", "#f5f0e2"];

/// The lines of a picture that share their paint, in the order of painting.
#[derive(Default)]
pub(super) struct Paths(BTreeMap<(u8, String), String>);

impl Paths {
    pub(super) fn add(&mut self, layer: u8, paint: &str, (x, y): (i32, i32), outline: &str) {
        let _ = write!(self.0.entry((layer, paint.to_owned())).or_default(), "M{x} {y}{outline}");
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|((_, paint), outline)| format!(r#"<path {paint} d="{outline}"/>"#))
    }
}

pub(super) fn draw(layout: &Layout, scene: &Scene, land: &Land) -> String {
    let ((left, top), size) = (layout.origin(0), layout.cell);
    let corner = |cell| layout.unit_corner(cell);
    let steps = i16::from(land.steps.max(1));
    let (mut paths, mut numbers) = (Paths::default(), String::new());
    for cell in layout.grid.cells() {
        let (Some((terrain, height)), Some(at)) = (land.at(cell), corner(cell)) else { continue };
        let (height, fill) =
            (i16::from(height), fill(terrain.look, i16::from(height).div_euclid(steps)));
        paths.add(
            0,
            &format!(r##"fill="{fill}" stroke="#0002" stroke-width=".5""##),
            at,
            "h20v20h-20z",
        );
        if let Some((paint, outline)) = glyph(terrain.look) {
            paths.add(2, paint, at, outline);
        }
        for way in Direction::flat().filter(|way| way.axes() == 1) {
            let below = layout
                .grid
                .step(cell, way)
                .and_then(|next| Some((corner(next)?, land.at(next)?.1)));
            let Some(((x, y), lower)) = below.filter(|&(_, other)| i16::from(other) < height)
            else {
                continue;
            };
            let width = if height - i16::from(lower) > steps { 2.6 } else { 1.0 };
            let paint =
                format!(r##"stroke="#4a3520" stroke-width="{width}" stroke-linecap="round""##);
            paths.add(3, &paint, (at.0.max(x), at.1.max(y)), if x == at.0 { "h20" } else { "v20" });
        }
        if height != 0 && size >= 24 {
            let _ = write!(
                numbers,
                r#"<text x="{}" y="{}">{}</text>"#,
                at.0 + 2,
                at.1 + 6,
                land.level(height as i8)
            );
        }
    }
    for road in &land.roads {
        let paint = if road.golden {
            r##"stroke="#e0a400" stroke-width="3.4""##
        } else {
            r##"stroke="#8a6a48" stroke-width="2""##
        };
        let middles: Vec<_> = road
            .cells
            .iter()
            .filter_map(|&cell| corner(cell))
            .map(|(x, y)| (x + 10, y + 10))
            .collect();
        for pair in middles.windows(2) {
            paths.add(
                1,
                &format!(r#"{paint} stroke-linecap="round""#),
                pair[0],
                &format!("L{} {}", pair[1].0, pair[1].1),
            );
        }
    }

    let mut lines = vec![format!(
        r#"<g transform="translate({left} {top}) scale({})">"#,
        f64::from(size) / f64::from(UNIT)
    )];
    lines.extend(paths.elements());
    lines.extend(
        land.buildings.iter().filter_map(|built| Some(building(scene, built, corner(built.at)?))),
    );
    lines.push(format!(r#"<g font-size="5.5" font-weight="bold">{numbers}</g></g>"#));
    lines.join("\n")
}

pub(super) fn fill(look: Look, level: i16) -> &'static str {
    match look {
        Look::Basin => "#e3c77f",
        Look::Rough => "#b9ad88",
        Look::Forest => "#7fb06c",
        Look::Mountain => "#b5b2ad",
        Look::Water => "#6fb1e3",
        Look::Rock => ["#cf9c78", "#b57f5e"][usize::from(level < -1)],
        Look::Paved => "#e2dacb",
        Look::Swamp => "#86a58a",
        _ if level < 0 => "#8db36a",
        _ => GRASS[(level as usize).min(GRASS.len() - 1)],
    }
}

pub(super) fn glyph(look: Look) -> Option<(&'static str, &'static str)> {
    match look {
        Look::Rough => {
            Some((r##"fill="#776d52""##, "m3 16l2-4 3 1 1 3zm8-7l1-3 3-1 2 4zm1 8l2-3 3 3z"))
        }
        Look::Forest => Some((r##"fill="#2c6a3a""##, "m7 5l5 11h-10zm7-3l4.5 10h-9z")),
        Look::Mountain => Some((r##"fill="#625f5c""##, "m1 18l7-15 4 8 2-3 5 10z")),
        Look::Swamp => Some((
            r##"fill="none" stroke="#35553c" stroke-width=".8""##,
            "m2 9h8m-4 0v-5m0 5l-2.5-4m2.5 4l2.5-4m1.5 12h8m-4 0v-5m0 5l-2.5-4m2.5 4l2.5-4",
        )),
        Look::Water => {
            Some((r##"fill="none" stroke="#e6f3fd""##, "m3 8q2-2 4 0t4 0m-2 6q2-2 4 0t4 0"))
        }
        _ => None,
    }
}

fn building(scene: &Scene, building: &Building, (x, y): (i32, i32)) -> String {
    const WALLS: &str =
        "M1 1h5v2h2V1h4v2h2V1h5v5h-2v2h2v4h-2v2h2v5h-5v-2h-2v2H8v-2H6v2H1v-5h2v-2H1V8h2V6H1z";
    let (livery, _) = icons::colours(building.side.map(|seat| scene.colour(seat)));
    let (fill, stroke, outline) = match building.shape {
        Shape::Castle | Shape::Tower | Shape::Ruin => ("#d5d2cc", livery, WALLS),
        Shape::Bridge => ("#c8975a", "#5c3a17", "M3 0h14v20H3zM3 5h14M3 10h14M3 15h14"),
        Shape::BrokenBridge => {
            ("#c8975a", "#5c3a17", "M3 0h14v3l-4 2-3-2-4 2-3-1zM3 20h14v-4l-4 1-3-2-4 2-3-1z")
        }
        _ => ("#5fbf5a", livery, "M1.5 1.5h17v17h-17z"),
    };
    let width = if stroke == livery { 2.0 } else { 0.8 };
    let turn = (u32::from(building.facing) + if scene.flipped { 180 } else { 0 }) % 360;
    let gate = if outline == WALLS {
        format!(r#"<path fill="{INK}" d="M7 0h6v4H7z"/>"#)
    } else {
        String::new()
    };
    format!(
        r#"<g transform="translate({x} {y}) rotate({turn} 10 10)"><path fill="{fill}" stroke="{stroke}" stroke-width="{width}" d="{outline}"/>{gate}</g>"#
    )
}
