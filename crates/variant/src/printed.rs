//! An action as books and sites print it, with a move number and annotations around it.

/// Signs that judge a move or a position, and the punctuation of a list of moves.
const MARKS: &str = "!?‼⁇⁈⁉+#†‡±∓⩲⩱∞□=/-,;.";
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "½-½", "1:0", "0:1", "*"];

/// `text` without its move number, its comments in braces, its annotation marks or the result after
/// it, and with `-` for every dash. Strata tries this on an action that a game cannot read as typed.
///
/// ```
/// use strata_variant::printed::bare_action;
///
/// assert_eq!(bare_action("12... c3–c5!? {the only move} $1 0-1"), "c3-c5");
/// assert_eq!(bare_action("2 go z1"), "2 go z1");
/// ```
pub fn bare_action(text: &str) -> String {
    let mut text = text.replace(['‐', '‑', '–', '—', '−'], "-").replace('…', "...");
    while let Some((before, after)) =
        text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?.1)))
    {
        text = format!("{before} {after}");
    }
    let after_number = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let action = if after_number.trim_start().starts_with(['.', ')']) {
        after_number.trim_start_matches(|c: char| c.is_whitespace() || ".)".contains(c))
    } else {
        &text
    };

    let is_mark = |c| MARKS.contains(c);
    let is_annotation = |word: &str| {
        let is_code = word.strip_prefix('$').is_some_and(|code| code.parse::<u8>().is_ok());
        is_code || RESULTS.contains(&word) || word.trim_matches(['(', ')']).chars().all(is_mark)
    };
    let mut words: Vec<&str> = action.split_whitespace().collect();
    while words.len() > 1 && words.pop_if(|word| is_annotation(word)).is_some() {}
    words.join(" ").trim_end_matches(is_mark).to_owned()
}
