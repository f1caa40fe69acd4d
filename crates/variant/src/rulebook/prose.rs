//! Help with writing a rulebook's texts, and a log's: numbers, plurals and Markdown.

use std::fmt::Display;

/// A number as prose has it: in words up to twelve.
pub fn spelled(number: impl Into<i64>) -> String {
    const WORDS: [&str; 13] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    let number = number.into();
    let word = usize::try_from(number).ok().and_then(|index| WORDS.get(index));
    word.map_or_else(|| number.to_string(), |word| (*word).to_owned())
}

/// "one cell", "two cells": for a noun with a regular plural.
pub fn counted(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {}", spelled(number), inflected(noun, number == 1))
}

/// As [`counted`], in figures.
///
/// ```
/// use strata_variant::rulebook::quantity;
///
/// assert_eq!([quantity(1, "hex"), quantity(2, "hex")], ["1 hex", "2 hexes"]);
/// assert_eq!([quantity(0, "day"), quantity(3, "city")], ["0 days", "3 cities"]);
/// ```
pub fn quantity(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", inflected(noun, number == "1"))
}

/// A Markdown table. Its cells are Markdown too, each on one line.
///
/// ```
/// let table = strata_variant::rulebook::table(&["piece", "moves"], [vec!["army".into(), "1".into()]]);
/// assert_eq!(table, "| piece | moves |\n|---|---|\n| army | 1 |");
/// ```
pub fn table(head: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let top = [format!("| {} |", head.join(" | ")), format!("|{}", "---|".repeat(head.len()))];
    let lines = rows.into_iter().map(|row| format!("| {} |", row.join(" | ")));
    top.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

/// Plain text, such as a player's own words, with nothing in it that Markdown would act on outside a
/// table.
pub fn escape(text: &str) -> String {
    let escaped = |c: char| "\\`*_[]<>#&~!".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}

fn inflected(noun: &str, is_one: bool) -> String {
    match noun.strip_suffix('y') {
        _ if is_one => noun.to_owned(),
        Some(stem) if !stem.ends_with(['a', 'e', 'i', 'o', 'u']) => format!("{stem}ies"),
        _ if noun.ends_with(['x', 's']) => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}
