//! Matching the names that people type.

/// Where `typed` is among `names`. Letter case, spacing and `_` for `-` are forgiven as long as
/// only one name fits.
///
/// ```
/// use strata_variant::names::find;
///
/// assert_eq!(find("Flying_Circus", ["qubic", "flying-circus"]), Some(1));
/// assert_eq!(find("AB", ["aB", "Ab"]), None);
/// ```
pub fn find(typed: &str, names: impl IntoIterator<Item = impl AsRef<str>>) -> Option<usize> {
    let plain = plain(typed);
    let mut fits = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        if name.as_ref() == typed {
            return Some(index);
        }
        if self::plain(name.as_ref()) == plain {
            fits.push(index);
        }
    }
    (fits.len() == 1).then(|| fits[0])
}

/// What to say after "unknown name": the nearest of `names`, and all of them if they are few.
pub fn suggest(typed: &str, names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const MOST_LISTED: usize = 12;
    const MOST_COMPARED: usize = 64;
    let typed = plain(&typed.chars().take(MOST_COMPARED).collect::<String>());
    let names: Vec<String> = names.into_iter().map(|name| name.as_ref().to_owned()).collect();
    let nearest = names
        .iter()
        .rev()
        .map(|name| (strsim::jaro_winkler(&typed, &plain(name)), name))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        None => "there are none".to_owned(),
        Some((likeness, name)) if likeness >= 0.8 => format!("did you mean `{name}`?"),
        Some((_, name)) if names.len() > MOST_LISTED => format!("the nearest is `{name}`"),
        Some(_) => format!("expected {}", one_of(&names)),
    }
}

/// "`a`, `b` or `c`".
pub fn one_of(names: &[impl AsRef<str>]) -> String {
    let quoted: Vec<String> = names.iter().map(|name| format!("`{}`", name.as_ref())).collect();
    match quoted.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

/// Whether `name` is spelled as an id: lower-case words of letters and digits, joined by hyphens,
/// with a letter first and 64 characters at most.
pub fn is_id(name: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    name.len() <= 64
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.split('-').all(is_word)
}

/// An id as it starts a sentence: `white` becomes `White`.
pub fn capitalized(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn plain(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().replace('_', "-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_gets_the_name_and_a_wild_guess_gets_the_list() {
        let names = ["levels", "cruise", "climb"];
        assert_eq!(suggest("level", names), "did you mean `levels`?");
        assert_eq!(suggest("xyz", names), "expected `levels`, `cruise` or `climb`");
    }

    #[test]
    fn ids_are_lower_case_words() {
        assert!(is_id("feudal-3d"));
        for name in ["", "3d", "Qubic", "a--b", "a-", "a_b", "../a", "é"] {
            assert!(!is_id(name), "{name}");
        }
    }
}
