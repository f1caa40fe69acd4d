//! Finding several faults with a reader that stops at the first.

use strata_geometry::Cell;
use strata_variant::PositionError;
use strata_variant::editor::Fault;

use super::patch::Patch;

const MOST_FAULTS: usize = 12;

/// The faults that `read` finds in `text`. Each of the `things` is a slice of the text, with its cell. One
/// that is at fault is marked, and then blanked so that the reader gets to the next.
pub fn each_fault(
    text: &str,
    things: &[(&str, Cell)],
    read: &dyn Fn(&str) -> Result<(), PositionError>,
) -> Vec<Fault> {
    let (spans, mut rest, mut faults) = (Patch::new(text), text.to_owned(), Vec::new());
    while let Some(error) = (faults.len() < MOST_FAULTS).then(|| read(&rest).err()).flatten() {
        let offset = offset_of(&rest, &error);
        let mut placed = things.iter().map(|&(part, cell)| (spans.span(part), cell));
        let Some((span, cell)) =
            placed.find(|(span, _)| offset.is_some_and(|it| span.contains(&it)))
        else {
            // After a blanking, it may be only for want of what was blanked.
            return if faults.is_empty() { vec![error.into()] } else { faults };
        };
        if rest[span.clone()].trim().is_empty() {
            break;
        }
        faults.push(Fault::from(error).at([cell]));
        rest.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    faults
}

/// The byte of `text` at which `error` is placed.
pub fn offset_of(text: &str, error: &PositionError) -> Option<usize> {
    let (line, column) = error.place?;
    let start: usize = text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let before = text[start..].chars().take(column.checked_sub(1)?);
    Some(start + before.map(char::len_utf8).sum::<usize>())
}
