//! Reading a definition's values, and keeping track of those that were not honoured.

use std::collections::BTreeSet;

use strata_sdk::{Cell, Grid, PositionError, TwoSides};

use super::definition::Definition;
use super::keys;
use crate::notation::fen;
use crate::rules::position::Side;
use crate::rules::{Board, Region};

pub(super) struct Reader<'a> {
    pub(super) definition: &'a Definition,
    pub(super) board: Board,
    /// The first field of the opening, and each letter in it with its cell.
    pub(super) start: &'a str,
    letters: Vec<(usize, &'a str)>,
    pub(super) turn: Side,
    pub(super) rights: &'a str,
    /// The keys that have been dealt with.
    used: BTreeSet<String>,
    faults: Vec<PositionError>,
    notes: Vec<PositionError>,
}

impl<'a> Reader<'a> {
    /// Fails if the board or the opening cannot be read, along with each key that is sure not to be honoured.
    pub(super) fn new(definition: &'a Definition) -> Result<Self, Vec<PositionError>> {
        let board = Board { grid: Grid::new(8, 8, 0..=0), level_names: Vec::new() };
        let (letters, used, faults, notes) = Default::default();
        let mut reader = Self {
            definition,
            board,
            start: "",
            letters,
            turn: Side::White,
            rights: "-",
            used,
            faults,
            notes,
        };
        let (files, ranks) = (reader.line("maxFile"), reader.line("maxRank"));
        if !reader.faults.is_empty() {
            return Err(reader.faults);
        }
        reader.board.grid = Grid::new(files + 1, ranks + 1, 0..=0);

        let mut fields = reader.text("startFen").split_whitespace();
        let first = fields.next().unwrap_or_default();
        let (start, hand) = first.split_once('[').unwrap_or((first, ""));
        if !hand.trim_matches([']', '-']).is_empty() {
            reader.refuse("startFen", "there are no pieces in hand");
        }
        match fen::letters(&reader.board, start) {
            Ok(letters) => (reader.start, reader.letters) = (start, letters),
            Err((_, cause)) => reader.refuse("startFen", &cause),
        }
        reader.turn = if fields.next() == Some("b") { Side::Black } else { Side::White };
        reader.rights = fields.next().unwrap_or("-");
        Ok(reader)
    }

    /// The value of `key`, which the caller may yet leave unhonoured.
    pub(super) fn peek(&self, key: &str) -> &'a str {
        self.definition.settings.get(key).map_or("", |setting| &setting.value)
    }

    /// The value of `key`, which the caller honours or refuses.
    pub(super) fn text(&mut self, key: &str) -> &'a str {
        self.used.insert(key.to_owned());
        self.peek(key)
    }

    pub(super) fn refuse(&mut self, key: &str, cause: &str) {
        self.faults.push(self.definition.fault(key, cause));
    }

    pub(super) fn note(&mut self, key: &str, message: String) {
        let mut note = PositionError::new(message);
        note.place = self.definition.settings.get(key).and_then(|setting| setting.place);
        self.notes.push(note);
    }

    pub(super) fn switch(&mut self, key: &str) -> bool {
        self.text(key).parse().unwrap_or_else(|_| {
            self.refuse(key, "expected `true` or `false`");
            false
        })
    }

    /// A file or a rank, from 0.
    pub(super) fn line(&mut self, key: &str) -> i16 {
        let text = self.text(key);
        let by_letter =
            text.parse::<char>().ok().and_then(|it| ('a'..='z').position(|file| file == it));
        let by_number = text.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        let line = by_letter.or(by_number).filter(|&it| it < 26);
        if line.is_none() {
            self.refuse(key, "expected a file or a rank");
        }
        line.unwrap_or_default() as i16
    }

    /// The capital letters of the pieces in one side's set.
    pub(super) fn letters_of(&mut self, key: &str, side: Side) -> Vec<char> {
        let key = format!("{key}{side}");
        let (text, all) = (self.text(&key), self.definition.pieces.iter().map(|man| man.letter));
        if text == "*" {
            return all.collect();
        }
        let mut letters: Vec<char> =
            text.to_ascii_uppercase().chars().filter(|it| !" -".contains(*it)).collect();
        if let Some(stray) =
            letters.iter().find(|letter| all.clone().all(|known| known != **letter))
        {
            self.refuse(&key, &format!("no piece has the letter `{}`", stray.escape_debug()));
            letters.clear();
        }
        letters
    }

    /// A set that both sides must have alike.
    pub(super) fn letters(&mut self, key: &str) -> Vec<char> {
        let [white, black] = Side::BOTH.map(|side| self.letters_of(key, side));
        if BTreeSet::from_iter(&white) != BTreeSet::from_iter(&black) {
            self.refuse(&format!("{key}Black"), "a piece's rules are the same for both sides");
        }
        white
    }

    /// The cells of one side's region that are on the board.
    pub(super) fn region_of(&mut self, key: &str, side: Side) -> BTreeSet<usize> {
        let (key, grid, mut cells) = (format!("{key}{side}"), self.board.grid, BTreeSet::new());
        for word in self.text(&key).split_whitespace().filter(|word| *word != "-") {
            let fits = |cell: &Cell| {
                let (file, rank) = (cell.column_name(), cell.y + 1);
                [cell.to_string(), format!("*{rank}"), format!("{file}*"), "*".into(), "**".into()]
                    .iter()
                    .any(|it| it == word)
            };
            if !Grid::new(26, 26, 0..=0).cells().any(|cell| fits(&cell)) {
                self.refuse(&key, &format!("`{}` is no cell", word.escape_debug()));
            }
            cells.extend(grid.cells().filter(fits).filter_map(|cell| grid.index(cell)));
        }
        cells
    }

    /// A region of which Black's must be White's, reflected through the centre.
    pub(super) fn region(&mut self, key: &str) -> Region {
        let [white, black] = Side::BOTH.map(|side| self.region_of(key, side));
        let region = Region(white.into_iter().collect());
        if region.cells(&self.board, Side::Black).collect::<BTreeSet<_>>() != black {
            self.refuse(
                &format!("{key}Black"),
                "Black's cells are always White's, reflected through the centre",
            );
        }
        region
    }

    /// Where the pieces of `side` with this capital letter start.
    pub(super) fn homes(&self, side: Side, letter: char) -> BTreeSet<usize> {
        let own = self.letters.iter().filter(|(_, word)| word.starts_with(side.letter(letter)));
        own.map(|(cell, _)| *cell).collect()
    }

    /// The faults and the notes, in the order of their lines, with one for each key that was not read.
    pub(super) fn finish(mut self) -> (Vec<PositionError>, Vec<PositionError>) {
        for (key, setting) in
            self.definition.settings.iter().filter(|(key, _)| !self.used.contains(*key))
        {
            if keys::COSMETIC.contains(&key.as_str()) {
                let mut note = PositionError::new(format!(
                    "`{key}` is left out: it has no bearing on the rules"
                ));
                note.place = setting.place;
                self.notes.push(note);
            } else if !keys::changes_nothing(key, &setting.value) {
                let meant = self.used.iter().find(|known| known.eq_ignore_ascii_case(key));
                let cause = meant.map_or("the importer has no equal for it".to_owned(), |it| {
                    format!("did you mean `{it}`?")
                });
                self.faults.push(self.definition.fault(key, &cause));
            }
        }
        for remarks in [&mut self.faults, &mut self.notes] {
            remarks.sort_by(|one, other| {
                (one.place, &one.message).cmp(&(other.place, &other.message))
            });
            remarks.dedup();
        }
        (self.faults, self.notes)
    }
}
