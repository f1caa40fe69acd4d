//! One definition, with all that it inherits.

use std::collections::BTreeMap;

use strata_sdk::{PositionError, names};

use super::ini::{self, Section};
use super::keys;

const PARENTS: &str = include_str!("parents.ini");
const DEFAULTS: &str = "defaults";

/// One definition, with all that it inherits.
pub(super) struct Definition {
    pub(super) name: String,
    /// Where its heading is.
    place: Option<(usize, usize)>,
    pub(super) pieces: Vec<Man>,
    /// Under the keys for one side, where there are such.
    pub(super) settings: BTreeMap<String, Setting>,
}

pub(super) struct Man {
    /// The key that defines it.
    pub(super) key: String,
    /// A capital.
    pub(super) letter: char,
    /// If the definition gives them.
    pub(super) moves: Option<String>,
}

#[derive(Clone)]
pub(super) struct Setting {
    pub(super) value: String,
    /// The line that it comes from, as that is typed.
    pub(super) line: String,
    /// Where that is; `None` if it is built in.
    pub(super) place: Option<(usize, usize)>,
}

impl Definition {
    pub(super) fn read(text: &str, name: &str) -> Result<Self, PositionError> {
        let (own, stock) = (ini::sections(text), ini::sections(PARENTS));
        let offered = || own.iter().chain(stock.iter().filter(|it| it.name != DEFAULTS));
        let Some(mut section) = offered().find(|it| it.name.eq_ignore_ascii_case(name.trim()))
        else {
            let advice = names::suggest(name, own.iter().map(|it| it.name));
            return Err(PositionError::new(format!("there is no definition `{name}`; {advice}")));
        };
        let place = PositionError::at(text, section.name, "").place;
        let mut definition = Self {
            name: section.name.to_owned(),
            place,
            pieces: Vec::new(),
            settings: BTreeMap::new(),
        };

        // A parent comes earlier in the file, or is built in.
        let mut lineage = vec![section];
        while let Some(parent) = section.parent {
            let earlier = own.iter().take_while(|it| !std::ptr::eq(*it, section));
            let is_stock = stock.iter().any(|it| std::ptr::eq(it, section));
            section = earlier.filter(|_| !is_stock).chain(&stock).find(|it| it.name == parent).ok_or_else(|| {
                let known: Vec<_> = stock[1..].iter().map(|it| it.name).collect();
                let cause = format!(
                    "the parent `{parent}` cannot be honoured: it is not defined above, and the only built-in games that a file of rules can describe are {}",
                    known.join(", ")
                );
                PositionError::at(text, parent, cause)
            })?;
            lineage.push(section);
        }
        if section.name != DEFAULTS {
            definition.apply(text, &stock[0])?;
            let is_declared = |man: &&Man| section.entries.iter().any(|(key, _)| *key == man.key);
            let others: Vec<_> = definition
                .pieces
                .iter()
                .filter(|it| !is_declared(it))
                .map(|it| it.key.clone())
                .collect();
            for key in others {
                definition.remove(|man| man.key == key);
            }
        }
        lineage.into_iter().rev().try_for_each(|section| definition.apply(text, section))?;
        Ok(definition)
    }

    /// A fault of `key`, at the line that sets it.
    pub(super) fn fault(&self, key: &str, cause: &str) -> PositionError {
        let setting = self.settings.get(key);
        let line = setting.map_or(key, |it| &it.line).escape_debug();
        let place = setting.and_then(|it| it.place);
        let inherited = if place.is_none() { ", which it inherits," } else { "" };
        let mut fault =
            PositionError::new(format!("`{line}`{inherited} cannot be honoured: {cause}"));
        fault.place = place.or(self.place);
        fault
    }

    fn apply(&mut self, text: &str, section: &Section<'_>) -> Result<(), PositionError> {
        let mut entries = Vec::new();
        for &(key, value) in &section.entries {
            let value = value
                .ok_or_else(|| PositionError::at(text, key, "expected a key, `=` and a value"))?;
            let place = PositionError::at(text, key, "").place;
            entries.push((
                key,
                Setting { value: value.to_owned(), line: format!("{key} = {value}"), place },
            ));
        }
        // The board and the pieces come first, and a key for one side overrides one for both.
        let is_piece =
            |key: &str| key.starts_with("customPiece") || keys::PIECES.iter().any(|it| it.0 == key);
        let is_early = |key: &str| is_piece(key) || key == "maxRank";
        let is_removal = |it: &Setting| it.value == "-";
        entries.sort_by_key(|(key, it)| {
            (
                !is_early(key),
                !is_removal(it) || !is_piece(key),
                key.ends_with("White") || key.ends_with("Black"),
                *key != "pawnTypes",
            )
        });
        let rank_of = |key: &str| {
            entries.iter().rfind(|it| it.0 == key).and_then(|it| it.1.value.parse().ok())
        };
        for (key, setting) in &entries {
            if is_piece(key) {
                self.define(key, setting)?;
            }
            let ranks = match *key {
                "promotionRank" => rank_of(key).map(|rank| ("promotionRegion", rank..=12)),
                "doubleStepRank" | "doubleStepRankMin" => {
                    let (first, last) = (rank_of("doubleStepRankMin"), rank_of("doubleStepRank"));
                    Some(("doubleStepRegion", first.unwrap_or(2)..=last.unwrap_or(2)))
                }
                _ => None,
            };
            match ranks {
                Some((region, ranks)) => self.set_ranks(region, ranks, setting),
                None => self
                    .settings
                    .extend(keys::expanded(key).into_iter().map(|key| (key, setting.clone()))),
            }
        }
        Ok(())
    }

    /// Sets both sides' `region` to `ranks`, each counted from its own edge.
    fn set_ranks(&mut self, region: &str, ranks: std::ops::RangeInclusive<i16>, setting: &Setting) {
        let last: i16 =
            self.settings.get("maxRank").and_then(|it| it.value.parse().ok()).unwrap_or(8);
        let ranks = || (1..=last.min(26)).filter(|rank| ranks.contains(rank));
        let white: Vec<_> = ranks().map(|rank| format!("*{rank}")).collect();
        let black: Vec<_> = ranks().map(|rank| format!("*{}", last - rank + 1)).collect();
        for (side, cells) in [("White", white), ("Black", black)] {
            self.settings.insert(
                format!("{region}{side}"),
                Setting { value: cells.join(" "), ..setting.clone() },
            );
        }
    }

    fn define(&mut self, key: &str, setting: &Setting) -> Result<(), PositionError> {
        let (letter, moves) =
            setting.value.split_once(':').map_or((&*setting.value, None), |it| (it.0, Some(it.1)));
        if letter == "-" {
            self.remove(|man| man.key == key);
            return Ok(());
        }
        let Some(letter) = letter.trim().parse::<char>().ok().filter(char::is_ascii_alphabetic)
        else {
            let mut fault = PositionError::new(format!(
                "`{}` does not give the piece a letter",
                setting.line.escape_debug()
            ));
            fault.place = setting.place;
            return Err(fault);
        };
        let (letter, moves) = (letter.to_ascii_uppercase(), moves.map(|it| it.trim().to_owned()));
        self.remove(|man| man.letter == letter && man.key != key);
        match self.pieces.iter_mut().find(|man| man.key == key) {
            Some(man) => {
                let old = std::mem::replace(man, Man { key: key.to_owned(), letter, moves }).letter;
                self.relabel(old, Some(letter));
            }
            None => self.pieces.push(Man { key: key.to_owned(), letter, moves }),
        }
        Ok(())
    }

    fn remove(&mut self, is_it: impl Fn(&Man) -> bool) {
        if let Some(index) = self.pieces.iter().position(is_it) {
            let gone = self.pieces.remove(index);
            self.relabel(gone.letter, None);
        }
    }

    /// An inherited set is of kinds of piece, so it follows a kind whose letter changes or goes.
    fn relabel(&mut self, old: char, new: Option<char>) {
        let is_lettered = |key: &str| {
            keys::LETTERED.iter().any(|it| keys::expanded(it).iter().any(|it| it == key))
        };
        for (_, setting) in self.settings.iter_mut().filter(|(key, _)| is_lettered(key)) {
            let letters = setting.value.chars();
            setting.value = letters
                .filter_map(|it| if it.to_ascii_uppercase() == old { new } else { Some(it) })
                .collect();
        }
    }
}
