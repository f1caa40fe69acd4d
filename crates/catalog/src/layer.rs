//! One configuration file, parsed, with the place of everything in it.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use strata_registry::Budget;
use strata_variant::names;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::Program;
use strata_document::{Document, FileError, Place};

/// The version of the file format. A file that states none has this one.
pub(crate) const FORMAT: i64 = 1;
/// Variants in a file, or options of one.
const MOST_KEYS: usize = 1_000;

pub(crate) struct Placed<T> {
    pub(crate) value: T,
    pub(crate) place: Place,
}

#[derive(Default)]
pub(crate) struct Layer {
    pub(crate) plugins: Vec<Placed<String>>,
    pub(crate) programs: Vec<Placed<Program>>,
    pub(crate) sections: Vec<Section>,
}

/// A `[variants.ID]` table.
pub(crate) struct Section {
    pub(crate) id: Placed<String>,
    pub(crate) enabled: Option<Placed<bool>>,
    pub(crate) extends: Option<Placed<String>>,
    pub(crate) file: Option<Placed<String>>,
    pub(crate) title: Option<Placed<String>>,
    pub(crate) options: Vec<(Placed<String>, Placed<Value>)>,
}

type Item<'a> = Spanned<DeValue<'a>>;

impl Layer {
    /// `directory` is that of the file.
    pub(crate) fn parse(document: &Document, directory: &Path) -> Result<Self, FileError> {
        let root = DeTable::parse(document.text()).map_err(|error| document.toml_error(&error))?;
        let (reader, root) = (Reader(document), root.get_ref());
        // First, since a later format would have keys that this one does not know.
        if let Some(format) = root.get("format") {
            let Placed { value, place } = reader.value::<i64>(format, "`format` is a number")?;
            if value != FORMAT {
                let cause = format!("this Strata reads configuration format {FORMAT}, not {value}");
                return Err(FileError::new(place, cause));
            }
        }
        let mut layer = Self::default();
        for (key, item) in reader.known_keys(root, &["format", "plugins", "engines", "variants"])? {
            match key {
                "plugins" => {
                    let expected = "`plugins` is a list of paths in quotes";
                    let paths =
                        item.get_ref().as_array().ok_or_else(|| reader.wrong(item, expected))?;
                    let paths = paths.iter().map(|path| reader.value(path, expected));
                    layer.plugins = paths.collect::<Result<_, _>>()?;
                }
                "engines" => {
                    for (name, item) in
                        reader.table(item, "`engines` has a table for each engine")?
                    {
                        layer.programs.push(reader.program(reader.key(name), item, directory)?);
                    }
                }
                "variants" => {
                    for (id, item) in
                        reader.table(item, "`variants` has a table for each variant")?
                    {
                        layer.sections.push(reader.section(reader.key(id), item)?);
                    }
                }
                _ => {}
            }
        }
        Ok(layer)
    }
}

struct Reader<'a>(&'a Document);

impl Reader<'_> {
    fn section(&self, id: Placed<String>, item: &Item<'_>) -> Result<Section, FileError> {
        let expected = format!("`variants.{}` is a table, with keys such as `enabled`", id.value);
        let table = self.table(item, &expected)?;
        let mut section = Section {
            id,
            enabled: None,
            extends: None,
            file: None,
            title: None,
            options: Vec::new(),
        };
        for (key, item) in
            self.known_keys(table, &["enabled", "extends", "file", "title", "options"])?
        {
            match key {
                "enabled" => {
                    section.enabled = Some(self.value(item, "`enabled` is `true` or `false`")?);
                }
                "extends" => {
                    section.extends = Some(self.value(item, "`extends` is an id in quotes")?);
                }
                "file" => section.file = Some(self.value(item, "`file` is a path in quotes")?),
                "title" => {
                    let title: Placed<String> = self.value(item, "`title` is a text in quotes")?;
                    if title.value.trim().is_empty() || title.value.contains(char::is_control) {
                        return Err(FileError::new(title.place, "a title is one line of text"));
                    }
                    section.title = Some(title);
                }
                _ => {
                    for (name, item) in self.table(item, "`options` is a table")? {
                        section
                            .options
                            .push((self.key(name), self.value(item, "no option takes this")?));
                    }
                }
            }
        }
        if let (Some(_), Some(file)) = (&section.extends, &section.file) {
            return Err(FileError::new(
                file.place.clone(),
                "a variant has `extends` or `file`, not both",
            ));
        }
        Ok(section)
    }

    /// An `[engines.NAME]` table.
    fn program(
        &self,
        Placed { value: name, place }: Placed<String>,
        item: &Item<'_>,
        directory: &Path,
    ) -> Result<Placed<Program>, FileError> {
        let table = self.table(item, &format!("`engines.{name}` is a table, with a `command`"))?;
        let items = self.known_keys(table, &["command", "args", "options", "limit", "timeout"])?;
        let text = |key: &str, item| {
            Ok::<String, _>(self.value(item, &format!("`{key}` is a text in quotes"))?.value)
        };
        let command = items.iter().find(|(key, _)| *key == "command");
        let command = command.map_or(Ok(String::new()), |&(key, item)| text(key, item))?;
        let mut program = Program::new(&name, &command, directory)
            .map_err(|cause| FileError::new(place.clone(), cause))?;
        for &(key, item) in &items {
            let fault = |cause: String| self.0.error(item.span().start, cause);
            match key {
                "args" => program.args = self.value(item, "`args` is a list of texts")?.value,
                "limit" => program.limit = Some(text(key, item)?.parse().map_err(fault)?),
                "timeout" => {
                    let millis = Budget::read_millis(&text(key, item)?).map_err(fault)?;
                    program.timeout = Duration::from_millis(millis.into());
                }
                "options" => {
                    for (name, item) in self.table(item, "`options` is a table")? {
                        let expected = "an engine's option is a text, a number, `true` or `false`";
                        program = match self.value(item, expected)?.value {
                            Value::String(text) => program.option(name.get_ref(), text),
                            Value::Array(_) | Value::Object(_) => {
                                return Err(self.wrong(item, expected));
                            }
                            other => program.option(name.get_ref(), other),
                        };
                    }
                }
                _ => {}
            }
        }
        Ok(Placed { value: program, place })
    }

    /// The items of `table`, each under its proper key.
    fn known_keys<'t, 'i>(
        &self,
        table: &'t DeTable<'i>,
        known: &[&'static str],
    ) -> Result<Vec<(&'static str, &'t Item<'i>)>, FileError> {
        let mut items: Vec<(&str, _)> = Vec::new();
        for (key, item) in table {
            let (typed, at) = (key.get_ref(), key.span().start);
            let Some(index) = names::find(typed, known) else {
                let advice = names::suggest(typed, known);
                return Err(self.0.error(at, format!("unknown key `{typed}`; {advice}")));
            };
            if items.iter().any(|(earlier, _)| *earlier == known[index]) {
                return Err(self.0.error(at, format!("`{}` is given twice", known[index])));
            }
            items.push((known[index], item));
        }
        Ok(items)
    }

    fn key(&self, key: &Spanned<impl ToString>) -> Placed<String> {
        Placed { value: key.get_ref().to_string(), place: self.0.place(key.span().start) }
    }

    fn table<'t, 'i>(
        &self,
        item: &'t Item<'i>,
        expected: &str,
    ) -> Result<&'t DeTable<'i>, FileError> {
        let table = item.get_ref().as_table().ok_or_else(|| self.wrong(item, expected))?;
        let excess = table.keys().nth(MOST_KEYS);
        excess.map_or(Ok(table), |key| {
            Err(self.0.error(key.span().start, format!("a table has {MOST_KEYS} entries at most")))
        })
    }

    fn value<'i, T: Deserialize<'i>>(
        &self,
        item: &Item<'i>,
        expected: &str,
    ) -> Result<Placed<T>, FileError> {
        let value = T::deserialize(ValueDeserializer::from(item.clone()));
        let value = value.map_err(|_| self.wrong(item, expected))?;
        Ok(Placed { value, place: self.0.place(item.span().start) })
    }

    fn wrong(&self, item: &Item<'_>, expected: &str) -> FileError {
        let found = item.get_ref().type_str();
        let article = if found.starts_with(['a', 'i']) { "an" } else { "a" };
        self.0.error(item.span().start, format!("{expected}; found {article} {found}"))
    }
}
