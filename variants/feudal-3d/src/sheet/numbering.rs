//! The numbers in a `row` column, which say which way up the drawings beside it are.

#[derive(Default)]
pub(super) struct Numbering<'a> {
    rows: usize,
    /// Each label that is a number: its line from the top, from 0, its value and its text.
    numbers: Vec<(usize, usize, &'a str)>,
}

impl<'a> Numbering<'a> {
    /// A label that is blank or no number says nothing.
    pub(super) fn add_row(&mut self, labels: impl Iterator<Item = &'a str>) {
        for label in labels {
            let number = label.trim_end_matches(['.', ':', ')']).parse();
            self.numbers.extend(number.map(|number| (self.rows, number, label)));
        }
        self.rows += 1;
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = &'a str> {
        self.numbers.iter().map(|&(.., label)| label)
    }

    /// Whether row 1 is at the top, if there are numbers; or the first that is out of step, and why.
    pub(super) fn rises(&self) -> Result<Option<bool>, (&'a str, String)> {
        let (Some(first), Some(last)) = (self.numbers.first(), self.numbers.last()) else {
            return Ok(None);
        };
        let rows = self.rows;
        let rises = if first.0 == last.0 { first.1 != rows - first.0 } else { first.1 < last.1 };
        let expected = |line| if rises { line + 1 } else { rows - line };
        match self.numbers.iter().find(|&&(line, number, _)| number != expected(line)) {
            None => Ok(Some(rises)),
            Some(&(line, _, label)) => Err((
                label,
                format!(
                    "expected row {} here: the drawing has {rows} rows, to be numbered from {rows} \
                     down to 1 or from 1 up",
                    expected(line)
                ),
            )),
        }
    }
}
