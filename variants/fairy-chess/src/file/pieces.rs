//! The `[pieces]` table, over the orthodox pieces.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use strata_sdk::PositionError;
use strata_sdk::betza::{Moves, ParseMovesError};
use toml::Spanned;

use super::source::{Source, Text};
use super::{icons, regions};
use crate::rules::position::Side;
use crate::rules::{Board, Kind, Region};

const ORTHODOX: [(char, &str, &str); 6] = [
    ('K', "king", "K"),
    ('Q', "queen", "Q"),
    ('R', "rook", "R"),
    ('B', "bishop", "B"),
    ('N', "knight", "N"),
    ('P', "pawn", "fmW fceF ifmnD"),
];
const LONGEST_NAME: usize = 32;
/// This bounds the size of the tables.
const MOST_LEAPS: usize = 1_024;
const MOST_VALUE: f64 = 100.0;
/// What being able to promote multiplies a piece's worth by.
const PROSPECTS: f64 = 1.4;

/// What the file says of one piece. An orthodox one keeps what is left out.
#[derive(Default, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table such as { name = \"archbishop\", moves = \"BN\" }"
)]
pub(super) struct Entry {
    name: Option<Text>,
    moves: Option<Text>,
    royal: Option<bool>,
    promotes: Option<Text>,
    at: Option<Text>,
    goal: Option<Text>,
    icon: Option<Text>,
    value: Option<Spanned<f64>>,
}

type Read<T> = Result<T, PositionError>;

/// The kinds that the file defines, starts with or promotes to. `letters` are slices of `start`.
pub(super) fn read(
    source: Source<'_>,
    board: &Board,
    table: &BTreeMap<Text, Entry>,
    start: &Text,
    letters: &[(usize, &str)],
) -> Read<Vec<Kind>> {
    let usual = Entry::default();
    let mut entries: BTreeMap<char, (&Text, &Entry)> = BTreeMap::new();
    for (key, entry) in table {
        let Some(letter) = letter_of(key.get_ref()) else {
            return Err(source.at(key, "a piece's key is its one letter, from A to Z"));
        };
        if entries.insert(letter, (key, entry)).is_some() {
            return Err(
                source.at(key, format!("`{letter}` is defined twice; one line serves both sides"))
            );
        }
    }
    let promotions = table.values().filter_map(|entry| entry.promotes.as_ref());
    let named = promotions.flat_map(|text| listed(text).map(move |word| (text, word)));
    for (text, word) in letters.iter().map(|&(_, word)| (start, word)).chain(named) {
        let letter = letter_of(word);
        let is_known =
            |it: &char| entries.contains_key(it) || ORTHODOX.iter().any(|known| known.0 == *it);
        let Some(letter) = letter.filter(is_known) else {
            let cause = match letter {
                Some(it) => format!(
                    "`{word}` has no definition; under `[pieces]`, add a line such as {it} = {{ name = \"archbishop\", moves = \"BN\" }}"
                ),
                None => format!("`{}` is no piece's letter", word.escape_debug()),
            };
            return Err(source.within(text, (word, cause)));
        };
        entries.entry(letter).or_insert((text, &usual));
    }

    // Most of a game is played with fewer pieces than it starts with.
    let crowding = (0.6 * letters.len() as f64 / board.len() as f64).clamp(0.1, 0.4);
    let (mut kinds, mut leaps) = (Vec::new(), 0);
    for (&letter, &(key, entry)) in &entries {
        let kind = kind(source, board, (letter, key), entry, crowding)?;
        if let Some((twin, _)) = kinds.iter().find(|(it, _): &&(Kind, _)| it.name == kind.name) {
            let other = entries[&twin.letter].1.name.as_ref();
            let cause =
                format!("`{}` and `{letter}` are both called \"{}\"", twin.letter, kind.name);
            return Err(source.at(entry.name.as_ref().or(other).unwrap_or(key), cause));
        }
        leaps += kind.moves[Side::White].strides().len();
        if leaps > MOST_LEAPS {
            return Err(
                source.at(key, format!("all the pieces together have {MOST_LEAPS} leaps at most"))
            );
        }
        kinds.push((kind, entry));
    }
    // The order must not depend on a `value`, or setting one would change every seeded game.
    kinds.sort_by(|(a, _), (b, _)| b.royal.cmp(&a.royal).then(b.value.total_cmp(&a.value)));
    let (mut kinds, entries): (Vec<Kind>, Vec<&Entry>) = kinds.into_iter().unzip();
    for (index, entry) in entries.iter().enumerate() {
        (kinds[index].promotes, kinds[index].zone) =
            promotion(source, board, &kinds, index, entry)?;
    }
    set_values(source, &mut kinds, &entries)?;
    Ok(kinds)
}

fn letter_of(word: &str) -> Option<char> {
    word.parse::<char>().ok().filter(char::is_ascii_alphabetic).map(|it| it.to_ascii_uppercase())
}

/// Each character of a list of letters, as a slice of it.
fn listed(text: &Text) -> impl Iterator<Item = &str> {
    text.get_ref().matches(|c: char| !c.is_whitespace() && c != ',')
}

/// All but its promotion. Its value is only a guess, on no scale yet.
fn kind(
    source: Source<'_>,
    board: &Board,
    (letter, key): (char, &Text),
    entry: &Entry,
    crowding: f64,
) -> Read<Kind> {
    let orthodox = ORTHODOX.iter().find(|known| known.0 == letter);
    let name = match &entry.name {
        Some(name) => read_name(name.get_ref()).map_err(|cause| source.at(name, cause))?,
        None => orthodox.map_or_else(|| format!("{letter}-piece"), |known| known.1.to_owned()),
    };
    let moves: Moves = match (&entry.moves, orthodox) {
        (Some(text), _) => text.get_ref().parse().map_err(|error: ParseMovesError| {
            source.within(text, (&text.get_ref()[error.offset..], error.message))
        })?,
        (None, Some((.., moves))) => moves.parse().expect("the orthodox moves are well formed"),
        (None, None) => {
            return Err(
                source.at(key, format!("`{letter}` needs its `moves`, such as moves = \"BN\""))
            );
        }
    };
    let icon = match &entry.icon {
        Some(text) => icons::read(text.get_ref()).map_err(|cause| source.at(text, cause))?,
        None => icons::of_piece(&name),
    };
    Ok(Kind {
        letter,
        name,
        icon,
        value: moves.worth(board.grid, crowding),
        moves: [moves.clone(), moves.reversed()].into(),
        is_orthodox: entry.moves.is_none() && !board.has_levels(),
        royal: entry.royal.unwrap_or(letter == 'K'),
        promotes: Vec::new(),
        zone: Region::default(),
        goal: entry
            .goal
            .as_ref()
            .map(|text| region(source, board, text))
            .transpose()?
            .unwrap_or_default(),
    })
}

fn read_name(text: &str) -> Result<String, String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || " -'’".contains(c));
    if is_plain && (1..=LONGEST_NAME).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(format!(
            "a name is 1 to {LONGEST_NAME} letters, digits, spaces, hyphens and apostrophes"
        ))
    }
}

fn region(source: Source<'_>, board: &Board, text: &Text) -> Read<Region> {
    regions::read(board, text.get_ref()).map_err(|fault| source.within(text, fault))
}

/// FY-9: what the kind at `index` becomes, and where.
fn promotion(
    source: Source<'_>,
    board: &Board,
    kinds: &[Kind],
    index: usize,
    entry: &Entry,
) -> Read<(Vec<u8>, Region)> {
    let kind = &kinds[index];
    let mut promotes = Vec::new();
    if let Some(text) = &entry.promotes {
        let mut seen = BTreeSet::new();
        for word in listed(text).filter(|word| seen.insert(letter_of(word))) {
            let Some(other) = kinds.iter().position(|it| Some(it.letter) == letter_of(word)) else {
                continue;
            };
            let cause = match &kinds[other] {
                _ if kind.royal => {
                    format!("the {} is royal, and a royal piece does not promote", kind.name)
                }
                Kind { royal: true, name, .. } => {
                    format!("the {name} is royal, and a side has one royal piece at most")
                }
                _ if other == index => format!("the {} cannot promote to itself", kind.name),
                _ => {
                    promotes.push(other as u8);
                    continue;
                }
            };
            return Err(source.within(text, (word, cause)));
        }
    } else if kind.letter == 'P' && !kind.royal {
        promotes.extend(
            (0..kinds.len()).filter(|&it| it != index && !kinds[it].royal).map(|it| it as u8),
        );
    }
    let mut zone = match &entry.at {
        Some(text) if promotes.is_empty() => {
            return Err(source.at(
                text,
                format!("`at` is where a piece promotes, and the {} has no `promotes`", kind.name),
            ));
        }
        Some(text) => region(source, board, text)?,
        None if promotes.is_empty() => Region::default(),
        None => regions::last_ranks(board),
    };
    // FY-12: on its goal it has won as it is.
    zone.0.retain(|&cell| !kind.goal.has(board, Side::White, cell));
    Ok((promotes, zone))
}

/// Turns the guesses into pawns, and lets the file's own values replace them.
fn set_values(source: Source<'_>, kinds: &mut [Kind], entries: &[&Entry]) -> Read<()> {
    for kind in kinds.iter_mut().filter(|kind| !kind.zone.is_empty()) {
        kind.value *= PROSPECTS;
    }
    let pawn = kinds.iter().find(|kind| kind.letter == 'P' && kind.value > 0.1);
    let unit = pawn.map_or(1.0, |pawn| pawn.value);
    for (kind, entry) in kinds.iter_mut().zip(entries) {
        kind.value = match &entry.value {
            Some(value) if (0.0..=MOST_VALUE).contains(value.get_ref()) => *value.get_ref(),
            Some(value) => {
                return Err(
                    source.at(value, format!("a `value` is in pawns, from 0 to {MOST_VALUE}"))
                );
            }
            None => (kind.value / unit).min(MOST_VALUE),
        };
    }
    Ok(())
}
