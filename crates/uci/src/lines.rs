//! Reading the other side's lines, whatever bytes it sends.

use std::io::{BufRead, Read};

/// In bytes. A game of 10,000 moves fits.
const LONGEST: usize = 1 << 18;

/// The lines of `input`, trimmed, until it ends or fails. What is not UTF-8, and the rest of a line that is
/// too long, becomes U+FFFD, so that a damaged line never reads as a sound one.
pub(crate) fn of(mut input: impl BufRead) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let count = (&mut input).take(LONGEST as u64).read_until(b'\n', &mut bytes).ok()?;
        if count == LONGEST && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            bytes.push(0xFF);
        }
        let line = String::from_utf8_lossy(&bytes);
        (count > 0).then(|| line.trim_start_matches('\u{FEFF}').trim().to_owned())
    })
}

/// The words of `text` before and after the first that is `keyword`, in any case. Spaces within each stay.
pub(crate) fn split_at_word<'a>(text: &'a str, keyword: &str) -> (&'a str, Option<&'a str>) {
    let mut at = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        if word.trim_end().eq_ignore_ascii_case(keyword) {
            return (text[..at].trim(), Some(text[at + word.len()..].trim()));
        }
        at += word.len();
    }
    (text.trim(), None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_cut_short_says_so_and_the_next_is_whole() {
        let text = format!("\u{FEFF}uci\r\n{}\nquit", "e2e4 ".repeat(LONGEST));
        let lines: Vec<_> = of(text.as_bytes()).collect();
        assert_eq!([&lines[0], &lines[2]], ["uci", "quit"]);
        assert!(lines[1].ends_with('\u{FFFD}') && lines.len() == 3);
    }
}
