//! The plots, as SVG. Each is as narrow as a phone, in colours that suit both a light page and a dark one.

use std::error::Error;
use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use strata_diagram::svg::escape;
use strata_variant::names;

use super::html::element;
use crate::statistics::Estimate;
use crate::tables::Unit;
use crate::tally::Tally;

const WIDTH: u32 = 340;
const ROW_HEIGHT: u32 = 42;
const AXIS_HEIGHT: u32 = 24;
const MOST_BARS: i64 = 30;
const MOST_ENDINGS: usize = 6;
/// A longer label would run into its figure.
const MOST_LETTERS: usize = 36;

const INK: RGBColor = RGBColor(0x3b, 0x82, 0xd0);
const MARK: RGBColor = RGBColor(0xd0, 0x82, 0x2b);
const GRID: RGBAColor = RGBAColor(0x80, 0x86, 0x90, 0.25);
const FONT: (&str, u32) = ("sans-serif", 15);

/// A label and its figure.
pub(super) type Row<'a> = (&'a str, Estimate);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Axes<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, Box<dyn Error>>;

/// A dot and whiskers for each row, and a line at the `mark` that they are to be judged against.
pub(super) fn intervals(caption: &str, rows: &[Row<'_>], unit: Unit, mark: Option<f64>) -> String {
    let numbers = rows.iter().flat_map(|(_, found)| [found.low, found.value, found.high]);
    let numbers = numbers.chain(mark).filter(|n| n.is_finite()).map(|n| unit.scale(n));
    let (low, high) =
        numbers.fold((f64::MAX, f64::MIN), |(low, high), n| (low.min(n), high.max(n)));
    let margin = ((high - low) * 0.1).max(1.0);
    let span = if unit == Unit::Share { 0.0..100.0 } else { low - margin..high + margin };
    let labels: Vec<_> = rows.iter().map(|(label, found)| (*label, found.value)).collect();

    plot(caption, height_of(rows.len()), |area| {
        let mut chart = labelled_rows(area, span.clone(), &labels, unit)?;
        if let Some(x) = mark.map(|mark| unit.scale(mark)) {
            let ends = |row| [(x, level(row) - 0.24), (x, level(row) + 0.24)];
            let line = |row| PathElement::new(ends(row), MARK.stroke_width(2));
            chart.draw_series((0..rows.len()).map(line))?;
        }
        for (row, (_, found)) in rows.iter().enumerate() {
            let at = |number| (unit.scale(number).clamp(span.start, span.end), level(row));
            let whiskers = PathElement::new([at(found.low), at(found.high)], INK.stroke_width(3));
            chart.draw_series([whiskers])?;
            chart.draw_series([Circle::new(at(found.value), 5, INK.filled())])?;
        }
        Ok(())
    })
}

/// A bar for each of the commonest endings.
pub(super) fn endings(tally: &Tally) -> String {
    let endings = tally.commonest_endings().into_iter().take(MOST_ENDINGS);
    let shares: Vec<_> =
        endings.map(|(reason, ending)| (reason.as_str(), tally.per_game(ending.games))).collect();
    plot("The commonest endings", height_of(shares.len()), |area| {
        let bars = shares.iter().enumerate().map(|(row, &(_, share))| {
            let corners = [(0.0, level(row) + 0.14), (100.0 * share, level(row) - 0.14)];
            Rectangle::new(corners, INK.filled())
        });
        labelled_rows(area, 0.0..100.0, &shares, Unit::Share)?.draw_series(bars)?;
        Ok(())
    })
}

/// A histogram whose bars are a whole number of turns wide.
pub(super) fn lengths(tally: &Tally) -> String {
    let [shortest, longest] =
        [0.0, 1.0].map(|share| tally.lengths.quantile(share).unwrap_or_default() as i64);
    let width = (longest - shortest) / MOST_BARS + 1;
    let mut bars = vec![0; ((longest - shortest) / width + 1) as usize];
    for (turns, games) in tally.lengths.iter() {
        bars[((turns - shortest) / width) as usize] += games;
    }
    let edge = |bar: usize| (shortest + bar as i64 * width) as f64 - 0.5;
    let tallest = bars.iter().copied().max().unwrap_or(1) as f64;
    let whole = |number: &f64| if number.fract() == 0.0 { tick(*number) } else { String::new() };

    plot("Games, by their length in turns", 200, |area| {
        let span = edge(0) - width as f64..edge(bars.len() + 1);
        let mut chart = ChartBuilder::on(area)
            .margin_top(8)
            .margin_right(14)
            .x_label_area_size(AXIS_HEIGHT)
            .y_label_area_size(14 + 8 * tick(tallest).len() as u32)
            .build_cartesian_2d(span, 0.0..tallest * 1.05)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_x_mesh().max_light_lines(0).bold_line_style(GRID).axis_style(GRID);
        mesh.label_style(FONT).x_labels(7).y_labels(6);
        mesh.x_label_formatter(&whole).y_label_formatter(&whole).draw()?;
        let filled = bars.iter().enumerate().filter(|(_, games)| **games > 0);
        chart.draw_series(filled.map(|(bar, &games)| {
            let corners = [(edge(bar), games as f64), (edge(bar + 1), 0.0)];
            let mut bar = Rectangle::new(corners, INK.filled());
            bar.set_margin(0, 0, 0, 1);
            bar
        }))?;
        Ok(())
    })
}

/// A `figure` element with whatever `draw` draws. The tables have the same numbers for a screen reader.
fn plot(caption: &str, height: u32, draw: impl FnOnce(&Area<'_>) -> Drawn) -> String {
    let mut svg = String::new();
    let drawn = draw(&SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area());
    let caption = escape(&names::capitalized(caption));
    let picture = match drawn {
        Ok(()) => svg.replacen("<svg", &format!("<svg role=\"img\" aria-label=\"{caption}\""), 1),
        Err(error) => escape(&error.to_string()),
    };
    element("figure", &(element("figcaption", &caption) + &picture))
}

/// An axis over `span`, and above it a track for each row, under that row's label and number.
fn labelled_rows<'a, 'b>(
    area: &'a Area<'b>,
    span: Range<f64>,
    rows: &[(&str, f64)],
    unit: Unit,
) -> Drawn<Axes<'a, 'b>> {
    let mut chart = ChartBuilder::on(area)
        .margin_left(14)
        .margin_right(18)
        .x_label_area_size(AXIS_HEIGHT)
        .build_cartesian_2d(span.clone(), -(rows.len() as f64) - 0.1..0.0)?;
    let percent = if unit == Unit::Share { "%" } else { "" };
    let label = |number: &f64| tick(*number) + percent;
    let mut mesh = chart.configure_mesh();
    mesh.disable_mesh().axis_style(GRID).label_style(FONT);
    mesh.x_labels(7).x_label_formatter(&label).draw()?;
    for (row, &(label, number)) in rows.iter().enumerate() {
        let track = [(span.start, level(row)), (span.end, level(row))];
        chart.draw_series([PathElement::new(track, GRID)])?;
        let text = |text, x, side| {
            let style = TextStyle::from(FONT).pos(Pos::new(side, VPos::Center));
            Text::new(text, (x, level(row) + 0.42), style)
        };
        chart.draw_series([
            text(shortened(label), span.start, HPos::Left),
            text(unit.figure(number).text, span.end, HPos::Right),
        ])?;
    }
    Ok(chart)
}

fn height_of(rows: usize) -> u32 {
    rows as u32 * ROW_HEIGHT + AXIS_HEIGHT + 4
}

/// Where the track of a row lies. Rows are one apart, and go down from zero.
fn level(row: usize) -> f64 {
    -(row as f64) - 0.7
}

/// A number on an axis, without the dust that stepping by tenths leaves, or a sign on zero.
fn tick(number: f64) -> String {
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

fn shortened(label: &str) -> String {
    let mut letters = label.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(MOST_LETTERS).collect();
    start + letters.next().map_or("", |_| "…")
}
