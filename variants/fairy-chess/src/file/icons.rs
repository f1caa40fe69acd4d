//! The picture of a piece.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::{Error, StrDeserializer};
use strata_sdk::names;
use strata_sdk::scene::Icon;

/// An SVG path is no longer than this, as every scene carries it for every piece.
const LONGEST_PATH: usize = 2_000;

/// The stock icons of chess-like pieces, each with the other names that its piece goes by.
const FIGURES: [(&str, &[&str]); 20] = [
    ("king", &[]),
    ("queen", &[]),
    ("rook", &["chariot"]),
    ("bishop", &[]),
    ("knight", &["horse", "mao"]),
    ("pawn", &["soldier"]),
    ("archbishop", &["cardinal", "princess", "janus"]),
    ("chancellor", &["marshal", "marshall", "empress"]),
    ("amazon", &[]),
    ("unicorn", &[]),
    ("nightrider", &[]),
    ("grasshopper", &[]),
    ("elephant", &["alfil"]),
    ("camel", &[]),
    ("zebra", &[]),
    ("ferz", &["fers", "advisor", "counsellor"]),
    ("wazir", &[]),
    ("dabbaba", &["war machine"]),
    ("commoner", &["man", "mann", "guard"]),
    ("cannon", &["pao"]),
];

/// The stock icon of a piece that has a well-known name.
pub(super) fn of_piece(name: &str) -> Option<Icon> {
    let name = name.to_lowercase();
    let is_its =
        |(icon, others): &&(&str, &[&str])| *icon == name || others.contains(&name.as_str());
    stock(FIGURES.iter().find(is_its)?.0)
}

/// The icon that `text` names or draws. `None` is a counter with the piece's letter.
pub(super) fn read(text: &str) -> Result<Option<Icon>, String> {
    let (text, is_in_path) = (text.trim(), |c: char| {
        c.is_ascii_digit() || "MmLlHhVvCcSsQqTtAaZzEe.,+- \n\t".contains(c)
    });
    let is_path = text.starts_with(['M', 'm']) && text.contains(|c: char| c.is_ascii_digit());
    match stock(&text.to_lowercase()).or_else(|| of_piece(text)) {
        Some(icon) => Ok(Some(icon)),
        None if names::find(text, ["disc"]).is_some() => Ok(None),
        None if is_path && text.len() > LONGEST_PATH => {
            Err(format!("a path has {LONGEST_PATH} characters at most"))
        }
        None if is_path && text.chars().all(is_in_path) => {
            Ok(Some(Icon::Path(text.split_whitespace().collect::<Vec<_>>().join(" "))))
        }
        None => Err(format!(
            "an icon is a stock one or the `d` of an SVG path, such as \"M20 20h60v60z\"; chess has {}",
            names::one_of(&FIGURES.map(|(name, _)| name))
        )),
    }
}

fn stock(name: &str) -> Option<Icon> {
    let name: StrDeserializer<'_, Error> = name.into_deserializer();
    Icon::deserialize(name).ok().filter(|icon| *icon != Icon::Disc)
}
