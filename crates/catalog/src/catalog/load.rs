//! Laying the configuration files over the games.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use strata_registry::Variant;
use strata_variant::{OptionValues, names};

use crate::layer::{Layer, Placed, Section};
use crate::sources::Source;
use crate::{
    Catalog, Entry, Error, Kind, Origin, Program, Setting, Sources, Tunings, expand_home, files,
    rules_file,
};
use strata_document::{FileError, Place};

/// The longest chain of presets that extend one another.
const DEEPEST: usize = 64;
/// A configuration file, in bytes.
const LARGEST: usize = 1 << 20;

pub(crate) fn catalog(linked: Vec<Arc<dyn Variant>>, sources: &Sources) -> Result<Catalog, Error> {
    let mut layers = Vec::new();
    for source in &sources.files {
        let document = files::read_at_most(&source.path, LARGEST)?;
        layers.push((source, Layer::parse(&document, source.directory())?));
    }

    let mut builder = Builder::default();
    for variant in linked {
        builder.add_game(Entry::new(variant, Kind::Builtin)).map_err(Error::Variant)?;
    }
    // A plugin that the user did not name just now must not stop the other games.
    let mut failures = Vec::new();
    for path in &sources.installed {
        failures.extend(builder.add_plugin(path, &Origin::Default).err().map(
            |cause| match cause {
                Unloaded::Broken(cause) | Unloaded::Duplicate(cause) => cause,
            },
        ));
    }
    for (source, layer) in layers.iter().filter(|(source, _)| source.may_run_code) {
        for Placed { value, place } in &layer.plugins {
            let fault = |cause| FileError::new(place.clone(), cause).with_path_advice();
            let path = source.directory().join(expand_home(value));
            match builder.add_plugin(&path, &Origin::File(place.clone())) {
                Ok(()) => {}
                Err(Unloaded::Broken(cause)) => failures.push(fault(cause).to_string()),
                Err(Unloaded::Duplicate(cause)) => return Err(fault(cause).into()),
            }
        }
    }
    for path in &sources.plugins {
        builder.add_plugin(path, &Origin::Request).map_err(|cause| match cause {
            Unloaded::Broken(cause) | Unloaded::Duplicate(cause) => Error::Variant(cause),
        })?;
    }

    let mut warnings = std::mem::take(&mut builder.notes);
    warnings.extend(failures.iter().map(|cause| format!("{cause}; going on without it")));
    let tunings = builder.tune(sources, &mut warnings);
    for (source, layer) in &layers {
        let mut sections: Vec<&Section> = layer.sections.iter().collect();
        if !source.may_run_code && !layer.plugins.is_empty() {
            warnings.push(skipping_plugins(source, &builder.drop_unknown(&mut sections)));
        } else if !failures.is_empty() {
            let skipped = builder.drop_unknown(&mut sections).into_iter();
            warnings
                .extend(skipped.map(|id| format!("skipping `{id}` in {}", source.path.display())));
        }
        builder.add_layer(&sections, source.directory())?;
    }
    let entries = builder.drafts.keys().map(|id| builder.resolve(id, &mut Vec::new()));
    Ok(Catalog {
        entries: entries.collect::<Result<_, _>>()?,
        plugins: builder.plugins,
        programs: programs(&layers, &mut warnings),
        tunings,
        warnings,
    })
}

/// A later file's engine takes the place of one with the same name.
fn programs(layers: &[(&Source, Layer)], warnings: &mut Vec<String>) -> Vec<Setting<Program>> {
    let mut programs: Vec<Setting<Program>> = Vec::new();
    for (source, layer) in layers.iter().filter(|(_, layer)| !layer.programs.is_empty()) {
        if !source.may_run_code {
            warnings.push(format!(
                "skipping the engines of {}: an engine is a program, and this file was only found \
                 here; `--config strata.toml` allows it",
                source.path.display()
            ));
            continue;
        }
        for Placed { value, place } in &layer.programs {
            programs.retain(|other| other.value.name != value.name);
            programs.push(Setting { value: value.clone(), origin: Origin::File(place.clone()) });
        }
    }
    programs
}

fn skipping_plugins(source: &Source, skipped: &[String]) -> String {
    let entries: String = skipped.iter().flat_map(|id| [", and `", id, "`"]).collect();
    format!(
        "skipping the plugins of {}{entries}: a plugin is native code, and this file was only found \
         here; `--config strata.toml` allows it",
        source.path.display()
    )
}

#[derive(Default)]
struct Builder<'a> {
    drafts: BTreeMap<String, Draft<'a>>,
    /// An installed one has the default origin.
    plugins: Vec<Setting<PathBuf>>,
    /// Which games have taken the place of others.
    notes: Vec<String>,
}

/// Why a plugin was not added.
enum Unloaded {
    Broken(String),
    Duplicate(String),
}

/// A variant, and the sections that are still to be applied to it, earliest first.
struct Draft<'a> {
    base: Base<'a>,
    /// Each with the directory of its file.
    sections: Vec<(&'a Section, &'a Path)>,
}

enum Base<'a> {
    Game(Box<Entry>),
    /// A preset that comes with a game.
    Shipped {
        game: String,
        title: String,
        options: OptionValues,
    },
    /// A preset from a file.
    Extends(&'a Placed<String>),
    /// A file of rules, with the directory that its path starts at.
    Rules(&'a Placed<String>, &'a Path),
}

impl<'a> Builder<'a> {
    /// Gives each game what the computer has learned of it.
    fn tune(&mut self, sources: &Sources, warnings: &mut Vec<String>) -> Arc<Tunings> {
        let games = self.drafts.values_mut().filter_map(|draft| match &mut draft.base {
            Base::Game(game) => Some(game),
            _ => None,
        });
        let games: Vec<_> = games.collect();
        let wanted = (sources.data.as_deref(), !sources.is_untuned);
        let tunings =
            Arc::new(Tunings::load(wanted, games.iter().map(|it| it.description()), warnings));
        for game in games {
            game.variant = tunings.apply(Arc::clone(&game.variant));
        }
        tunings
    }

    /// A game in it takes the place of one with the same id that the user chose less directly.
    fn add_plugin(&mut self, path: &Path, origin: &Origin) -> Result<(), Unloaded> {
        let broken = |error: strata_plugin::LoadError| Unloaded::Broken(error.to_string());
        let path = strata_plugin::locate(path).map_err(broken)?;
        if self.plugins.iter().any(|loaded| loaded.value == path) {
            return Ok(());
        }
        for variant in strata_plugin::load(&path).map_err(broken)? {
            let entry = Entry::new(variant, Kind::Plugin(path.clone()));
            if let Some(Draft { base: base @ Base::Game(old), .. }) = self.drafts.get(&entry.id)
                && self.gives_way(old, origin)
            {
                let (id, path) = (&entry.id, path.display());
                self.notes.push(format!("`{id}` is from {path}, in place of {}", owner(base)));
                self.drafts.retain(|other, draft| {
                    other != id && !matches!(&draft.base, Base::Shipped { game, .. } if game == id)
                });
            }
            let duplicate =
                |cause| Unloaded::Duplicate(format!("plugin {}: {cause}", path.display()));
            self.add_game(entry).map_err(duplicate)?;
        }
        self.plugins.push(Setting { value: path, origin: origin.clone() });
        Ok(())
    }

    /// An installed plugin gives way to a configured one, and anything to one on the command line.
    fn gives_way(&self, old: &Entry, new: &Origin) -> bool {
        let is_its_file = |plugin: &&Setting<PathBuf>| matches!(&old.kind, Kind::Plugin(path) if *path == plugin.value);
        match (self.plugins.iter().find(is_its_file).map(|plugin| &plugin.origin), new) {
            (Some(Origin::Request), _) => false,
            (_, Origin::Request) | (Some(Origin::Default), Origin::File(_)) => true,
            _ => false,
        }
    }

    fn add_game(&mut self, entry: Entry) -> Result<(), String> {
        let (game, presets) = (entry.id.clone(), entry.description().info.presets.clone());
        let shipped = presets.into_iter().map(|preset| {
            let (title, options) = (preset.title, preset.options);
            (preset.id, Base::Shipped { game: game.clone(), title, options })
        });
        for (id, base) in [(game.clone(), Base::Game(Box::new(entry)))].into_iter().chain(shipped) {
            // A new release may ship a preset with the id of a plugin's game.
            let gives_way = |taken: &Base<'_>| matches!((taken, &base), (Base::Shipped { game: its, .. }, Base::Game(_)) if *its != game);
            if let Some(taken) = self.drafts.get(&id).filter(|taken| !gives_way(&taken.base)) {
                return Err(duplicate(&id, &taken.base));
            }
            self.drafts.insert(id, Draft { base, sections: Vec::new() });
        }
        Ok(())
    }

    /// Takes out the sections that need a variant which is not there, and returns their ids.
    fn drop_unknown(&self, sections: &mut Vec<&Section>) -> Vec<String> {
        let mut known: Vec<&str> = self.drafts.keys().map(String::as_str).collect();
        let mut unmet = sections.clone();
        let needs =
            |section: &Section| section.extends.as_ref().unwrap_or(&section.id).value.clone();
        let is_met = |section: &Section, known: &[&str]| {
            section.file.is_some() || names::find(&needs(section), known).is_some()
        };
        while let Some(met) = unmet.iter().position(|section| is_met(section, &known)) {
            let section = unmet.remove(met);
            if names::find(&section.id.value, &known).is_none() {
                known.push(&section.id.value);
            }
        }
        sections.retain(|section| !unmet.iter().any(|other| std::ptr::eq(*other, *section)));
        unmet.iter().map(|section| section.id.value.clone()).collect()
    }

    fn add_layer(
        &mut self,
        sections: &[&'a Section],
        directory: &'a Path,
    ) -> Result<(), FileError> {
        let mut seen = Vec::new();
        for &section in sections {
            let Placed { value: typed, place } = &section.id;
            let fault = |cause: String| Err(FileError::new(place.clone(), cause));
            let file = section.file.as_ref().map(|file| Base::Rules(file, directory));
            let base = section.extends.as_ref().map(Base::Extends).or(file);
            let id = match (self.find(typed), &base) {
                (Some(id), _) => id.to_owned(),
                (None, Some(_)) if names::is_id(typed) => typed.clone(),
                (None, Some(_)) => {
                    return fault(format!("`{typed}` is no id: use lower-case words and hyphens"));
                }
                (None, None) => {
                    let advice = names::suggest(typed, self.drafts.keys());
                    return fault(format!(
                        "there is no variant `{typed}`; {advice} (a new one needs `extends` or `file`)"
                    ));
                }
            };
            if seen.contains(&id) {
                return fault(format!("duplicate id: this file already has a table for `{id}`"));
            }
            if let Some(base) = base {
                // A preset gives way: a later file may define it anew, and a new release may ship one with
                // the id of the user's own.
                if let Some(Draft { base: taken @ Base::Game(_), .. }) = self.drafts.get(&id) {
                    return fault(duplicate(&id, taken));
                }
                self.drafts.insert(id.clone(), Draft { base, sections: Vec::new() });
            }
            self.drafts
                .entry(id.clone())
                .and_modify(|draft| draft.sections.push((section, directory)));
            seen.push(id);
        }
        Ok(())
    }

    fn find(&self, typed: &str) -> Option<&str> {
        let exact = self.drafts.get_key_value(typed).map(|(id, _)| id);
        let near = || self.drafts.keys().nth(names::find(typed, self.drafts.keys())?);
        exact.or_else(near).map(String::as_str)
    }

    /// The finished entry of `id`. `chain` holds the presets that are waiting for it.
    fn resolve<'s>(&'s self, id: &'s str, chain: &mut Vec<&'s str>) -> Result<Entry, Error> {
        let Draft { base, sections } = &self.drafts[id];
        chain.push(id);
        let mut entry = match base {
            Base::Game(entry) => Entry::clone(entry),
            Base::Shipped { game, title, options } => {
                let mut entry =
                    self.resolve(game, chain)?.into_preset(id, title.clone(), Origin::Default);
                for (name, value) in options {
                    let set = entry.set(name, value, &Origin::Preset(id.to_owned()));
                    set.map_err(|error| Error::Variant(format!("preset `{id}`: {error}")))?;
                }
                entry
            }
            Base::Extends(extends) => {
                let base = self.resolve(self.base_of(extends, chain)?, chain)?;
                base.into_preset(id, Entry::title_of(id), Origin::File(extends.place.clone()))
            }
            Base::Rules(Placed { value, place }, directory) => {
                let (path, origin) =
                    (directory.join(expand_home(value)), Origin::File(place.clone()));
                let document =
                    files::read_at_most(&path, rules_file::LARGEST).map_err(|error| {
                        FileError::new(place.clone(), error.to_string()).with_path_advice()
                    })?;
                let games = self.drafts.values().filter_map(|draft| match &draft.base {
                    Base::Game(entry) => Some(&**entry),
                    _ => None,
                });
                let entry = rules_file::entry(games, &document, id, &origin)?;
                Entry { file: Some(Setting { value: path, origin }), ..entry }
            }
        };
        for (section, directory) in sections {
            apply(section, directory, &mut entry)?;
        }
        check_together(&entry)?;
        Ok(entry)
    }

    fn base_of(&self, extends: &Placed<String>, chain: &[&str]) -> Result<&str, FileError> {
        let Placed { value: typed, place } = extends;
        let cause = match self.find(typed) {
            Some(base) if chain.contains(&base) => {
                format!("these presets form a cycle: {} -> {base}", chain.join(" -> "))
            }
            Some(_) if chain.len() > DEEPEST => format!("presets may be {DEEPEST} deep at most"),
            Some(base) => return Ok(base),
            None => {
                let others = self.drafts.keys().filter(|id| !chain.contains(&id.as_str()));
                format!(
                    "there is no variant `{typed}` to extend; {}",
                    names::suggest(typed, others)
                )
            }
        };
        Err(FileError::new(place.clone(), cause))
    }
}

fn duplicate(id: &str, taken: &Base<'_>) -> String {
    format!("duplicate id: `{id}` is already {}", owner(taken))
}

fn owner(taken: &Base<'_>) -> String {
    match taken {
        Base::Game(entry) => match &entry.kind {
            Kind::Plugin(path) => format!("a variant in {}", path.display()),
            _ => "a built-in variant".to_owned(),
        },
        Base::Shipped { game, .. } => format!("a preset that comes with `{game}`"),
        Base::Extends(extends) => format!("a preset at {}", extends.place),
        Base::Rules(file, _) => format!("a file of rules at {}", file.place),
    }
}

/// `directory` is that of the section's file.
fn apply(section: &Section, directory: &Path, entry: &mut Entry) -> Result<(), FileError> {
    fn setting<T: Clone>(placed: &Placed<T>) -> Setting<T> {
        Setting { value: placed.value.clone(), origin: Origin::File(placed.place.clone()) }
    }
    if let Some(enabled) = &section.enabled {
        entry.enabled = setting(enabled);
    }
    let mut seen = Vec::new();
    for (name, value) in &section.options {
        let at = |place: &Place, cause: String| FileError::new(place.clone(), cause);
        let spec = entry.description().option(&name.value);
        let spec = spec.map_err(|error| at(&name.place, error.to_string()))?;
        let (proper, file) =
            (spec.name.clone(), entry.read_file_option(spec, &value.value, directory));
        if seen.contains(&proper) {
            return Err(at(&name.place, format!("option `{proper}` is given twice")));
        }
        let origin = Origin::File(value.place.clone());
        let set = file
            .and_then(|text| entry.set(&proper, text.as_ref().unwrap_or(&value.value), &origin));
        set.map_err(|error| at(&value.place, error.to_string()).with_path_advice())?;
        seen.push(proper);
    }
    // After the options, as a file of rules among them has a title too.
    if let Some(title) = &section.title {
        entry.title = setting(title);
    }
    Ok(())
}

/// Lets the game judge configured options as a whole, and blames the line that set the faulty one.
fn check_together(entry: &Entry) -> Result<(), FileError> {
    let places = || {
        entry.options.iter().filter_map(|(name, setting)| match &setting.origin {
            Origin::File(place) => Some((name, place, &setting.value)),
            _ => None,
        })
    };
    let Some((_, first, _)) = places().next() else { return Ok(()) };
    let Err(error) = entry.variant.resolve(&entry.values()) else { return Ok(()) };
    let culprit = places().find(
        |(name, ..)| matches!(&error, strata_registry::Error::Option(error) if error.option == **name),
    );
    // A text that was read from a file ends in a line break.
    let is_escaped = |text: &str| text.contains('\n') && !text.ends_with('\n');
    Err(match culprit {
        Some((_, place, value))
            if place.has_backslash() && value.as_str().is_some_and(is_escaped) =>
        {
            let cause = format!(
                "a backslash made a line break here, so this was read as a file's text ({error})"
            );
            FileError::new(place.clone(), cause).with_path_advice()
        }
        _ => {
            FileError::new(culprit.map_or(first, |(_, place, _)| place).clone(), error.to_string())
        }
    })
}
