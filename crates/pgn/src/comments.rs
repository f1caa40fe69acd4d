//! The text of comments, and the `[%clk]` command in them.

/// Adds `text` to `comment`, with one space between words.
pub(crate) fn append(comment: &mut Option<String>, text: &str) {
    for word in words(text) {
        let comment = comment.get_or_insert_default();
        comment.extend((!comment.is_empty()).then_some(' '));
        comment.push_str(word);
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

/// `text` without its `[%clk]`, and that time in milliseconds. One that is no time stays in the text.
pub(crate) fn take_clock(text: &str) -> (String, Option<u64>) {
    let found = || {
        let (before, rest) = text.split_once("[%clk")?;
        let (time, after) = rest.split_once(']')?;
        Some((format!("{before} {after}"), Some(read_time(time.trim())?)))
    };
    found().unwrap_or_else(|| (text.to_owned(), None))
}

fn read_time(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let seconds = whole
        .split(':')
        .try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?;
    seconds.checked_mul(1000)?.checked_add(format!("{fraction:0<3.3}").parse().ok()?)
}

pub(crate) fn write_clock(millis: u64) -> String {
    let (seconds, fraction) = (millis / 1000, format!(".{:03}", millis % 1000));
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
