//! The form that maps and positions share: drawings, and lines that start with a word.
//!
//! Every part is a slice of the text, so that a fault can say where it is.

mod numbering;

use strata_sdk::{Cell, CellMap, PositionError, drawing, files, names};

use self::numbering::Numbering;
use crate::board::{MOST_COLUMNS, MOST_ROWS, Size, Spot, read_spot};

/// No map or position is longer, in bytes.
const LONGEST: usize = 200_000;
/// A column of row numbers beside the drawings.
const LABELS: &str = "row";
/// The letters that a drawing may have. A word with any other starts a line.
const DRAWN_LETTERS: &str = "abcdiknpsvx";

pub(crate) struct Sheet<'a> {
    text: &'a str,
    pub(crate) lines: Vec<Line<'a>>,
    drawings: Vec<Drawing<'a>>,
    written: Vec<Written<'a>>,
    /// One for each heading.
    numberings: Vec<Numbering<'a>>,
}

pub(crate) struct Line<'a> {
    /// The first word as it is known, and as it was written.
    pub(crate) key: &'static str,
    pub(crate) word: &'a str,
    /// What follows it, whole and as words.
    pub(crate) value: &'a str,
    pub(crate) rest: Vec<&'a str>,
}

pub(crate) struct Drawing<'a> {
    pub(crate) name: &'static str,
    pub(crate) title: &'a str,
    pub(crate) size: Size,
    /// Each sign is a slice of one character.
    signs: CellMap<&'a str>,
}

impl Drawing<'_> {
    /// The sign on `spot`, and its place in the text.
    pub(crate) fn at(&self, spot: Spot) -> (char, &str) {
        let sign = self.signs[spot.cell()];
        (sign.chars().next().unwrap_or(' '), sign)
    }
}

/// A drawing as its rows, in the order of the text.
struct Written<'a> {
    name: &'static str,
    title: &'a str,
    /// The index of its heading.
    heading: usize,
    rows: Vec<&'a str>,
}

impl<'a> Sheet<'a> {
    /// `words` may start lines, and `titles` head drawings.
    pub(crate) fn read(
        text: &'a str,
        words: &[&'static str],
        titles: &[&'static str],
    ) -> Result<Self, PositionError> {
        let mut sheet = Self::as_written(text, words, titles)?;
        let mut rising = Vec::new();
        for numbering in &sheet.numberings {
            rising.push(numbering.rises().map_err(|(label, cause)| sheet.fault(label, cause))?);
        }
        // A drawing with no numbers runs the same way as the first that has them.
        let usual = rising.iter().flatten().next().copied().unwrap_or(false);
        for &Written { name, title, heading, ref rows } in &sheet.written {
            if rows.iter().all(|row| row.is_empty()) {
                return Err(sheet.fault(title, "this drawing has no cells"));
            }
            let mut signs = drawing::signs(text, rows, (MOST_COLUMNS, MOST_ROWS))?;
            let size = Size { columns: signs.grid().columns(), rows: signs.grid().rows() };
            if rising[heading].unwrap_or(usual) {
                signs =
                    CellMap::new(size.grid(), |at| signs[Cell { y: size.rows - 1 - at.y, ..at }]);
            }
            sheet.drawings.push(Drawing { name, title, size, signs });
        }
        Ok(sheet)
    }

    /// `text` without those row numbers that do not count down to 1, so that the top row of every
    /// drawing is the farthest.
    pub(crate) fn top_down(
        text: &'a str,
        words: &[&'static str],
        titles: &[&'static str],
    ) -> String {
        let numberings = Self::as_written(text, words, titles).map(|sheet| sheet.numberings);
        let others = numberings.iter().flatten().filter(|it| it.rises() != Ok(Some(false)));
        let mut blanked = text.to_owned();
        for label in others.flat_map(Numbering::labels) {
            let start = label.as_ptr().addr() - text.as_ptr().addr();
            blanked.replace_range(start..start + label.len(), &" ".repeat(label.len()));
        }
        blanked
    }

    /// With its drawings still as rows of text.
    fn as_written(
        text: &'a str,
        words: &[&'static str],
        titles: &[&'static str],
    ) -> Result<Self, PositionError> {
        if text.len() > LONGEST {
            return Err(PositionError::new(format!("the text is over {LONGEST} bytes long")));
        }
        let (lines, drawings, written, numberings) = Default::default();
        let mut sheet = Self { text, lines, drawings, written, numberings };
        let titles = [titles, &[LABELS]].concat();
        // The drawing that each part of a row belongs to, under the latest heading.
        let mut open: Vec<Option<usize>> = Vec::new();
        let lines = text.trim_start_matches('\u{FEFF}').lines().map(without_comment);
        for line in
            lines.flat_map(|line| line.split(';')).map(str::trim).filter(|line| !line.is_empty())
        {
            let first = line.split(|c: char| c.is_whitespace() || c == '|').next().unwrap_or(line);
            let is_word = first.chars().all(|c| c.is_ascii_alphabetic() || "-_".contains(c))
                && first.chars().any(|c| {
                    c.is_ascii_alphabetic() && !DRAWN_LETTERS.contains(c.to_ascii_lowercase())
                });
            let (key, value) = files::key_and_value(line);
            if names::find(first.trim_end_matches(':'), &titles).is_some() {
                sheet.numberings.push(Numbering::default());
                open = line
                    .split('|')
                    .map(|title| sheet.begin(title.trim().trim_end_matches(':'), &titles))
                    .collect::<Result<_, _>>()?;
            } else if let Some(index) = names::find(key, words) {
                open.clear();
                let is_gap = |c: char| c.is_whitespace() || c == ',';
                let rest = value.split(is_gap).filter(|word| !word.is_empty()).collect();
                sheet.lines.push(Line { key: words[index], word: key, value, rest });
            } else if is_word || open.is_empty() {
                let shown: String = first.chars().take(20).collect();
                let advice = names::suggest(first, titles.iter().chain(words));
                return Err(sheet.fault(line, format!("no line starts with `{shown}`; {advice}")));
            } else {
                sheet.add_row(line, &open)?;
            }
        }
        Ok(sheet)
    }

    fn begin(
        &mut self,
        title: &'a str,
        titles: &[&'static str],
    ) -> Result<Option<usize>, PositionError> {
        let unknown = || {
            self.fault(
                title,
                format!("there is no drawing `{title}`; {}", names::suggest(title, titles)),
            )
        };
        let name = titles[names::find(title, titles).ok_or_else(unknown)?];
        if self.written.iter().any(|other| other.name == name) {
            return Err(self.fault(title, format!("`{name}` is drawn twice")));
        }
        Ok((name != LABELS).then(|| {
            let heading = self.numberings.len() - 1;
            self.written.push(Written { name, title, heading, rows: Vec::new() });
            self.written.len() - 1
        }))
    }

    fn add_row(&mut self, line: &'a str, open: &[Option<usize>]) -> Result<(), PositionError> {
        let parts = line.split('|').count();
        if parts != open.len() {
            return Err(self.fault(
                line,
                format!(
                    "the heading has {} parts between `|`, but this row has {parts}",
                    open.len()
                ),
            ));
        }
        if let Some(numbering) = self.numberings.last_mut() {
            let labels = line.split('|').zip(open).filter(|(_, index)| index.is_none());
            numbering.add_row(labels.map(|(label, _)| label.trim()));
        }
        for (part, index) in
            line.split('|').zip(open).filter_map(|(part, index)| Some((part.trim(), (*index)?)))
        {
            self.written[index].rows.push(part);
        }
        Ok(())
    }

    pub(crate) fn fault(&self, part: &str, cause: impl Into<String>) -> PositionError {
        PositionError::at(self.text, part, cause)
    }

    pub(crate) fn misshapen(&self, line: &Line<'_>, example: &str) -> PositionError {
        self.fault(line.word, format!("expected a line such as `{example}`"))
    }

    pub(crate) fn drawing(&self, name: &str) -> Option<&Drawing<'a>> {
        self.drawings.iter().find(|drawing| drawing.name == name)
    }

    /// The drawing `name`, if there is one. It must be of the ground's `size`.
    pub(crate) fn drawing_of_size(
        &self,
        name: &str,
        size: Size,
    ) -> Result<Option<&Drawing<'a>>, PositionError> {
        match self.drawing(name) {
            Some(Drawing { title, size: own, .. }) if *own != size => {
                let [own, size] = [*own, size].map(|it| format!("{} x {}", it.columns, it.rows));
                Err(self.fault(title, format!("`{name}` is {own}, but the ground is {size}")))
            }
            found => Ok(found),
        }
    }

    /// The line that starts with `key`, of which there is one at most.
    pub(crate) fn once(&self, key: &str) -> Result<Option<&Line<'a>>, PositionError> {
        let mut lines = self.lines.iter().filter(|line| line.key == key);
        match (lines.next(), lines.next()) {
            (_, Some(second)) => Err(self.fault(second.word, format!("`{key}` is given twice"))),
            (first, None) => Ok(first),
        }
    }

    /// Whether there is a line of just the word `key`, or of that and `true`.
    pub(crate) fn flag(&self, key: &str) -> Result<bool, PositionError> {
        let Some(Line { value, .. }) = self.once(key)? else { return Ok(false) };
        match value.to_lowercase().as_str() {
            "" | "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ => Err(self.fault(value, format!("only `true` or `false` may follow `{key}`"))),
        }
    }

    pub(crate) fn spot(&self, size: Size, word: &str) -> Result<Spot, PositionError> {
        read_spot(size, word).map_err(|cause| self.fault(word, cause))
    }
}

/// The terminal draws a path as `#`, so one that touches other signs is a slip and not a comment.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, after) = (line[..at].chars().next_back(), line[at + 1..].chars().next());
        before.is_none_or(char::is_whitespace)
            && after.is_none_or(|next| next.is_whitespace() || next.is_alphanumeric())
    };
    &line[..line.match_indices('#').find(starts_comment).map_or(line.len(), |(at, _)| at)]
}
