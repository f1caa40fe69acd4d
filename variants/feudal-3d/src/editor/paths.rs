//! FE-28: laying, joining and cutting the paths of a map's text.

use strata_sdk::editor::Patch;

use super::whole;
use crate::board::{Size, Spot};
use crate::map::{Map, Path};
use crate::sheet::{Line, Sheet};

/// The line for a path over `spots`, which names its ends and its bends.
pub(super) fn line(is_golden: bool, spots: &[Spot]) -> String {
    let way = |index: usize| Some(spots[index].line_to(*spots.get(index + 1)?)?.0);
    let corners = (0..spots.len()).filter(|&index| index == 0 || way(index - 1) != way(index));
    let names: Vec<String> = corners.map(|index| spots[index].to_string()).collect();
    format!("{} {}", if is_golden { "golden" } else { "path" }, names.join(" "))
}

/// `text` with a path of this `kind` along a stroke. It goes on from a like path that ends where it starts.
pub(super) fn add(text: &str, sheet: &Sheet<'_>, map: &Map, kind: &str, stroke: &[Spot]) -> String {
    let (new, mut patch) = (straightened(stroke), Patch::new(text));
    let [first, onward @ ..] = &new[..] else { return text.to_owned() };
    if onward.is_empty() {
        return text.to_owned();
    }
    let goes_on = |(line, path): &(&Line<'_>, &Path)| {
        line.key == kind
            && path.spots.last() == Some(first)
            && onward.iter().all(|spot| !path.spots.contains(spot))
    };
    let earlier = written(sheet, map).find(goes_on);
    let spots = earlier.map_or_else(|| new.clone(), |(_, path)| [&path.spots[..], onward].concat());
    let old = earlier.map(|(line, _)| whole(&patch, line));
    patch.set_line(old, line(kind == "golden", &spots));
    patch.finish()
}

/// `text` with only those parts of its paths that `stays` holds for. Under a half turn, it must hold for
/// the opposite spot too.
pub(super) fn keep(
    text: &str,
    sheet: &Sheet<'_>,
    map: &Map,
    stays: &dyn Fn(Spot) -> bool,
) -> String {
    let is_halved = sheet.flag("half-turn").unwrap_or(false);
    cut(text, sheet, map, &|spot| stays(spot) && (!is_halved || stays(map.size.opposite(spot))))
}

/// `text` without those parts of its paths that lie outside `size`.
pub(super) fn trim(text: &str, sheet: &Sheet<'_>, map: &Map, size: Size) -> String {
    cut(text, sheet, map, &|spot| size.spot(spot.cell()).is_some())
}

fn cut(text: &str, sheet: &Sheet<'_>, map: &Map, stays: &dyn Fn(Spot) -> bool) -> String {
    let mut patch = Patch::new(text);
    for (old, path) in written(sheet, map).filter(|it| !it.1.spots.iter().all(|&it| stays(it))) {
        let parts = path.spots.split(|&spot| !stays(spot)).filter(|part| part.len() > 1);
        let lines: Vec<String> = parts.map(|part| line(path.is_golden, part)).collect();
        let old = whole(&patch, old);
        if lines.is_empty() {
            patch.remove(old);
        } else {
            patch.replace(old, lines.join("\n"));
        }
    }
    patch.finish()
}

/// Each line that gives a path, with that path. Under a half turn, the map has its twin before it.
fn written<'s, 'a>(
    sheet: &'s Sheet<'a>,
    map: &'s Map,
) -> impl Iterator<Item = (&'s Line<'a>, &'s Path)> {
    let twins = usize::from(sheet.flag("half-turn").unwrap_or(false));
    let lines = sheet.lines.iter().filter(|line| matches!(line.key, "path" | "golden"));
    lines.zip(map.paths.iter().skip(twins).step_by(twins + 1))
}

/// A hand that means a slant passes over the cells beside it, and may double back.
fn straightened(stroke: &[Spot]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for &spot in stroke {
        if let Some(index) = spots.iter().position(|&earlier| earlier.distance(spot) <= 1) {
            spots.truncate(index + 1);
        }
        if spots.last() != Some(&spot) {
            spots.push(spot);
        }
    }
    spots
}
