//! The list of pieces that goes with a sparse scene: beside the board, or on a narrow screen below it.

use strata_geometry::hex::Facing;
use strata_variant::Scene;
use strata_variant::scene::Token;

use super::Screen;

/// The columns that the list gets beside the board, on a screen with about twice as many.
const LEAST_WIDTH: usize = 40;

/// The part of `screen` that the list leaves to the board.
pub(super) fn room_left(scene: &Scene, screen: Screen) -> Screen {
    if let Some(width) = width_beside(screen) {
        return Screen { width: screen.width - width - 1, ..screen };
    }
    Screen { height: screen.height.map(|lines| lines.saturating_sub(scene.tokens.len())), ..screen }
}

pub(super) fn join(board: Vec<String>, scene: &Scene, screen: Screen) -> Vec<String> {
    let (entries, beside) = (entries(scene), width_beside(screen));
    let options = textwrap::Options::new(beside.unwrap_or(screen.width)).subsequent_indent("    ");
    let wrapped = entries.iter().flat_map(|entry| textwrap::wrap(entry, &options)).map(Into::into);
    let Some(width) = beside else { return board.into_iter().chain(wrapped).collect() };
    let mut list: Vec<String> = wrapped.collect();
    if list.len() > board.len() {
        list = entries.iter().map(|entry| clipped(entry, width)).collect();
    }
    let blank = " ".repeat(board.first().map_or(0, |line| textwrap::core::display_width(line)));
    let line = |index| {
        let right = list.get(index).map_or("", String::as_str);
        format!("{} {right}", board.get(index).unwrap_or(&blank))
    };
    (0..board.len().max(list.len())).map(line).collect()
}

fn width_beside(screen: Screen) -> Option<usize> {
    let has_room = screen.height.is_some() && screen.width + 4 >= 2 * LEAST_WIDTH;
    has_room.then(|| LEAST_WIDTH.max(screen.width * 2 / 5))
}

/// A line for each piece: its letter, kind, place, facing, first gauge and details.
fn entries(scene: &Scene) -> Vec<String> {
    let columns = |token: &Token| {
        let gauge = token.sheet.as_ref().and_then(|sheet| sheet.gauges.first());
        let side = Facing::ALL.into_iter().find(|side| Some(side.degrees()) == token.facing);
        let degrees = || token.facing.map(|degrees| format!("{degrees}°"));
        [
            token.letter.to_string(),
            token.name.clone(),
            scene.name(token.at),
            side.map(|side| side.to_string()).or_else(degrees).unwrap_or_default(),
            gauge.map(|gauge| format!("{}/{}", gauge.left, gauge.full)).unwrap_or_default(),
        ]
    };
    let rows: Vec<_> = scene.tokens.iter().map(columns).collect();
    let widths: [usize; 5] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let entry = |(row, token): (&[String; 5], &Token)| {
        // Empty columns at the end leave their room to the details.
        let filled = row.iter().rposition(|text| !text.is_empty()).unwrap_or(0);
        let padded = (0..=filled).map(|column| format!("{:1$}", row[column], widths[column]));
        padded.chain(token.detail.clone()).collect::<Vec<_>>().join(" ")
    };
    rows.iter().zip(&scene.tokens).map(entry).collect()
}

fn clipped(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.to_owned();
    }
    text.chars().take(width - 1).chain(['…']).collect()
}
