//! An option as an engine declares it.

use strata_variant::names;

use crate::lines::split_at_word;

pub(super) struct Declared {
    pub(super) name: String,
    kind: String,
    range: Option<(i64, i64)>,
    pub(super) choices: Vec<String>,
}

impl Declared {
    /// Reads an `option` line.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (name, rest) = split_at_word(split_at_word(text, "name").1?, "type");
        let rest = rest?;
        let after = |word| split_at_word(rest, word).1?.split_whitespace().next()?.parse().ok();
        let (mut choices, mut listed) = (Vec::new(), split_at_word(rest, "var").1);
        while let Some((choice, more)) = listed.map(|listed| split_at_word(listed, "var")) {
            choices.push(choice.to_owned());
            listed = more;
        }
        let kind = rest.split_whitespace().next()?.to_owned();
        Some(Self { name: name.to_owned(), kind, range: after("min").zip(after("max")), choices })
    }

    /// The command that sets it to `value`, or why it does not take that. Engines ignore a bad value in silence.
    pub(super) fn setting(&self, value: &str) -> Result<String, String> {
        let name = &self.name;
        let one_of = |choices: &[&str]| match names::find(value, choices) {
            Some(index) => Ok(choices[index].to_owned()),
            None => Err(format!("has no {name} `{value}`; {}", names::suggest(value, choices))),
        };
        let value = match (self.kind.as_str(), self.range) {
            _ if value.contains(char::is_control) => {
                return Err(format!("takes one line of text as its {name}"));
            }
            ("button", _) => return Ok(format!("setoption name {name}")),
            ("check", _) => one_of(&["true", "false"])?,
            ("combo", _) => one_of(&self.choices.iter().map(String::as_str).collect::<Vec<_>>())?,
            ("spin", Some((min, max)))
                if !value.parse().is_ok_and(|it| (min..=max).contains(&it)) =>
            {
                return Err(format!("takes a {name} from {min} to {max}, not `{value}`"));
            }
            _ => value.to_owned(),
        };
        Ok(format!("setoption name {name} value {value}"))
    }
}
