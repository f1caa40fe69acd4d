//! The board from above: its cells or its land, the fog over them, and their names.

use std::collections::{BTreeMap, BTreeSet};

use strata_geometry::Cell;
use strata_variant::scene::{Building, Land, Look, Shape, Theme, Visibility};

use super::layout::Layout;
use super::shapes::{INK, Paths, group, path, rounded, text};
use crate::{extent, icons, is_sparse};

/// The width of a cell in the units of the small pictures here.
const UNIT: f64 = 20.0;
/// Open ground from the main level up.
const GRASS: [&str; 6] = ["#a9cb7f", "#c3d68a", "#dbdc98", "#e6d3a0", "#ecdfc0", "#f5f0e2"];

pub(super) fn draw(layout: &Layout<'_>) -> Vec<String> {
    let scene = layout.scene;
    let mut fills: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    for &cell in &layout.cells {
        fills.entry(fill(layout, cell)).or_default().push(cell);
    }
    let fills = fills
        .into_iter()
        .map(|(fill, cells)| path(&format!(r#"fill="{fill}""#), &layout.outlines(cells, 1.0)));
    let mut parts: Vec<String> = fills.collect();
    if !scene.chequered || scene.land.is_some() || scene.fog.is_some() {
        parts.push(path(r##"fill="none" stroke="#0003" stroke-width=".7""##, &layout.lines()));
    }
    parts.extend(scene.land.iter().flat_map(|land| features(layout, land)));
    let remembered =
        layout.cells.iter().filter(|&&at| scene.visibility(at) == Visibility::Remembered);
    parts.push(path(
        r##"fill="#1b2130" fill-opacity=".25""##,
        &layout.outlines(remembered.copied(), 1.0),
    ));
    parts.extend(layout.levels.iter().map(|&level| names(layout, level)));
    parts
}

fn fill(Layout { scene, .. }: &Layout<'_>, cell: Cell) -> &'static str {
    if scene.visibility(cell) == Visibility::Unseen {
        return "#4a5160";
    }
    let land = scene.land.as_ref().and_then(|land| Some((land.at(cell)?, land.steps)));
    let Some(((terrain, height), steps)) = land else {
        let shades = match scene.theme {
            Theme::Space | Theme::Map => ["#d3d9e6", "#eef1f7", "#e0e5ef"],
            _ if cell.level != 0 => ["#8fb0cf", "#b4cde2", "#a2bfd9"],
            Theme::Land => ["#8db36a", "#a9cb7f", "#9bbf74"],
            _ => ["#b08c5e", "#d8bf94", "#c4a679"],
        };
        return shades[if scene.chequered { extent::shade(scene, cell) } else { 1 }];
    };
    let level = i16::from(height).div_euclid(steps.max(1).into());
    match terrain.look {
        Look::Basin => "#e3c77f",
        Look::Rough => "#b9ad88",
        Look::Forest => "#7fb06c",
        Look::Mountain => "#bdb7a4",
        // Pale enough for blue pieces to stand out.
        Look::Water => "#9ccbea",
        Look::Rock => ["#cf9c78", "#b57f5e"][usize::from(level < -1)],
        Look::Paved => "#e2dacb",
        Look::Swamp => "#86a58a",
        _ if level < 0 => "#8db36a",
        _ => GRASS[(level as usize).min(GRASS.len() - 1)],
    }
}

/// The level's name, and those of its rows and columns, as many as have room.
fn names(layout: &Layout<'_>, level: i16) -> String {
    let (scene, size, (left, top)) = (layout.scene, layout.size, layout.origin(level));
    let (every, has_hexes) = ((15.0 / size).ceil() as i16, scene.board.hexagon().is_some());
    let mut cells: Vec<_> = layout.cells.iter().filter(|cell| cell.level == level).collect();
    cells.sort_by_key(|&&cell| (-layout.centre(cell).1 as i32, layout.centre(cell).0 as i32));
    let bottom = cells.first().map_or(0.0, |&&cell| layout.centre(cell).1);
    let (mut rows, mut columns, mut labels) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for &cell in cells {
        let (x, y) = layout.centre(cell);
        let is_first = rows.insert(cell.y);
        if is_first && cell.y % every == 0 {
            let edge = if has_hexes { x - size / 2.0 } else { left };
            labels.push(text((edge - 10.0, y + 4.0), &scene.row_name(cell.y)));
        }
        // A column of hexes slants, and its name stands where the next hex would be.
        if columns.insert(cell.x) && cell.x % every == 0 && !(is_first && has_hexes && y < bottom) {
            let at = if has_hexes {
                (x + 0.4 * size, y + 0.8 * size)
            } else {
                (x, bottom + size / 2.0 + 13.0)
            };
            labels.push(text(at, &scene.column_name(cell.x)));
        }
    }
    let name = (!is_sparse(scene)).then(|| text((left, top - 8.0), scene.level_name(level)));
    group(r#"font-size="13" font-weight="bold""#, name)
        + &group(r#"font-size="10" text-anchor="middle""#, labels)
}

/// What grows, is laid and is built on the land, and its heights.
fn features(layout: &Layout<'_>, land: &Land) -> Vec<String> {
    let (scene, scale) = (layout.scene, layout.size / UNIT);
    let known = |cell| scene.land_at(cell).filter(|_| layout.shows(cell))?.at(cell);
    let (mut glyphs, mut lines, mut numbers) = (Paths::default(), Paths::default(), Vec::new());
    for &cell in &layout.cells {
        let (Some((terrain, height)), (x, y)) = (known(cell), layout.centre(cell)) else {
            continue;
        };
        // Waves on every cell would drown the ships.
        let is_calm = terrain.look == Look::Water && (cell.x + 2 * cell.y) % 3 != 0;
        if let Some((paint, outline)) = glyph(terrain.look).filter(|_| !is_calm) {
            let (x, y) = rounded((x / scale - UNIT / 2.0, y / scale - UNIT / 2.0));
            glyphs.add(0, paint, &format!("M{x} {y}{outline}"));
        }
        for (next, side) in layout.sides(cell).filter(|_| land.has_heights()) {
            let drop = known(next).map_or(0, |(_, lower)| i16::from(height) - i16::from(lower));
            if drop > 0 {
                let width = scale * if drop > land.steps.into() { 2.6 } else { 1.0 };
                lines.add(2, &format!(r##"stroke="#4a3520" stroke-width="{width:.1}""##), &side);
            }
        }
        if height != 0 && layout.size >= 24.0 {
            numbers.push(text((x - 8.0 * scale, y - 3.0 * scale), &land.level(height)));
        }
    }
    for road in &land.roads {
        let (colour, width) = if road.golden { ("#e0a400", 3.4) } else { ("#8a6a48", 2.4) };
        let cells = road.cells.iter().zip(road.cells.iter().skip(1).chain(road.cells.last()));
        for (&cell, &next) in cells.filter(|&(&cell, &next)| known(cell).and(known(next)).is_some())
        {
            let ((x, y), to) = (layout.centre(cell), layout.centre(next));
            let (leg, paint) = (format!("M{x} {y}L{} {}", to.0, to.1), |colour, width: f64| {
                format!(r#"stroke="{colour}" stroke-width="{:.1}""#, width * scale)
            });
            lines.add(1, &paint(colour, width), &leg);
            if [cell, next]
                .iter()
                .filter_map(|&at| known(at))
                .any(|(kind, _)| kind.look == Look::Water)
            {
                lines.add(0, &paint("#4f3214", 5.0), &leg);
            }
        }
    }
    let buildings = land.buildings.iter().filter(|built| known(built.at).is_some());
    vec![
        group(&format!(r#"transform="scale({scale})""#), glyphs.elements()),
        group(r#"stroke-linecap="round""#, lines.elements()),
        buildings.map(|built| building(layout, built)).collect(),
        group(&format!(r#"font-size="{:.1}" font-weight="bold""#, 5.5 * scale), numbers),
    ]
}

fn glyph(look: Look) -> Option<(&'static str, &'static str)> {
    match look {
        Look::Rough => {
            Some((r##"fill="#776d52""##, "m3 16l2-4 3 1 1 3zm8-7l1-3 3-1 2 4zm1 8l2-3 3 3z"))
        }
        Look::Forest => {
            Some((r##"fill="#2c6a3a" fill-rule="nonzero""##, "m7 5l5 11h-10zm7-3l4.5 10h-9z"))
        }
        Look::Mountain => Some((r##"fill="#625f5c""##, "m2 16l6-13 4 7 2-3 4 9z")),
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

fn building(layout: &Layout<'_>, building: &Building) -> String {
    const WALLS: &str =
        "M1 1h5v2h2V1h4v2h2V1h5v5h-2v2h2v4h-2v2h2v5h-5v-2h-2v2H8v-2H6v2H1v-5h2v-2H1V8h2V6H1z";
    let (scene, (x, y)) = (layout.scene, layout.centre(building.at));
    let scale = layout.size / if scene.board.hexagon().is_some() { 1.25 * UNIT } else { UNIT };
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
        r#"<g transform="translate({x} {y}) scale({scale}) rotate({turn}) translate(-10 -10)"><path fill="{fill}" stroke="{stroke}" stroke-width="{width}" d="{outline}"/>{gate}</g>"#
    )
}
