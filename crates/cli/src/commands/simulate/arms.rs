//! What is compared: the values of an option, or starting positions.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use strata_catalog::Catalog;
use strata_lab::Arm;
use strata_variant::Seed;

use crate::failure::Usage;
use crate::start::{self, Start};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Comparison {
    /// Play the same games with each of these values of an option, and compare each with the first
    #[arg(long, value_name = "KEY=A,B,C", value_parser = read_values)]
    vary: Option<(String, Vec<String>)>,

    /// Play the same games from the position in this file too, and compare; may be repeated
    ///
    /// Each is compared with the opening, or with the position that `--position` or `--position-file` gives.
    #[arg(long, value_name = "FILE", conflicts_with = "vary")]
    vary_position: Vec<PathBuf>,
}

impl Comparison {
    /// The arms, and what they differ in if there is a comparison.
    pub(super) fn arms(
        &self,
        catalog: &Catalog,
        id: &str,
        start: &Start,
        seed: Seed,
    ) -> Result<(Vec<Arm>, Option<String>)> {
        if let Some((key, values)) = &self.vary {
            let entry = catalog.choose(id)?;
            let description = entry.description();
            let key = &description.option(key).context("--vary")?.name;
            if start
                .settings
                .names()
                .any(|name| description.option(name).is_ok_and(|set| set.name == *key))
            {
                bail!(Usage(format!("--vary and --set both give `{key}`; leave one out")));
            }
            let arm = |value: &String| {
                let entry = start.settings.entry_with(catalog, id, Some(("--vary", key, value)))?;
                let started = start.game(&entry, seed);
                let (_, position) = started.with_context(|| format!("--vary {key}={value}"))?;
                Ok(Arm::new(value, entry, position))
            };
            return Ok((values.iter().map(arm).collect::<Result<_>>()?, Some(key.clone())));
        }

        let entry = start.settings.entry(catalog, id)?;
        let (_, position) = start.game(&entry, seed)?;
        let label = start.position_name().unwrap_or_else(|| "opening".to_owned());
        let mut arms = vec![Arm::new(&label, entry.clone(), position)];
        for path in &self.vary_position {
            let label = path.display().to_string();
            if arms.iter().any(|arm| arm.label == label) {
                bail!(Usage(format!("--vary-position: two positions are named `{label}`")));
            }
            let (_, position) = start::game_from_file(&entry, seed, path)?;
            arms.push(Arm::new(&label, entry.clone(), position));
        }
        Ok((arms, (!self.vary_position.is_empty()).then(|| "position".to_owned())))
    }

    /// The flags that were given, each with its value.
    pub(super) fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let vary = self.vary.iter().map(|(key, all)| ("vary", format!("{key}={}", all.join(","))));
        vary.chain(
            self.vary_position.iter().map(|path| ("vary-position", path.display().to_string())),
        )
    }
}

/// Splits `KEY=A,B,C`. A comma inside brackets or double quotes belongs to a value, which is then JSON.
fn read_values(text: &str) -> Result<(String, Vec<String>), String> {
    let (key, list) = start::pair(text)?;
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    let separates = |c: char| {
        match c {
            _ if escaped => escaped = false,
            '\\' if quoted => escaped = true,
            '"' => quoted = !quoted,
            '[' | '{' if !quoted => depth += 1,
            ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == ',' && depth == 0 && !quoted
    };
    let mut values = Vec::new();
    for value in list.split(separates).map(|value| value.trim().to_owned()) {
        if value.is_empty() {
            return Err("a value is empty; expected a list such as `levels=3,4,5`".to_owned());
        }
        if values.contains(&value) {
            return Err(format!("`{value}` is there twice"));
        }
        values.push(value);
    }
    Ok((key, values))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_or_a_table_is_one_value() {
        let (key, values) = read_values(r#"k=1, [2,[3,4]],{"a":"\",}","b":5},x=y"#).unwrap();
        assert_eq!(key, "k");
        assert_eq!(values, ["1", "[2,[3,4]]", r#"{"a":"\",}","b":5}"#, "x=y"]);
    }
}
