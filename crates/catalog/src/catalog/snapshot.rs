//! A catalog as plain data, for a static site: all that it knows but the games' code.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strata_registry::{Description, Variant, Variants};
use strata_variant::OptionValues;

use crate::{Catalog, Entry, Error, Kind, Origin, Setting, Tunings};

/// The enabled variants of a catalog, with their games, options and tunings. It names no file.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    games: Vec<Description>,
    variants: Vec<Offered>,
    /// The text of each.
    tunings: Vec<String>,
    paces: BTreeMap<String, f32>,
}

#[derive(Serialize, Deserialize)]
struct Offered {
    id: String,
    game: String,
    title: String,
    summary: String,
    /// Those that are not the game's defaults.
    options: OptionValues,
}

impl Catalog {
    /// Turns off every variant that is not `wanted`.
    pub fn keep_enabled(&mut self, wanted: impl Fn(&Entry) -> bool) {
        for entry in self.entries.iter_mut().filter(|entry| !wanted(entry)) {
            entry.enabled = Setting { value: false, origin: Origin::Request };
        }
    }

    /// What [`Snapshot::restore`] needs to offer the same variants.
    pub fn snapshot(&self) -> Snapshot {
        let games: BTreeMap<&str, &Arc<dyn Variant>> = self
            .enabled()
            .map(|entry| (entry.description().info.id.as_str(), &entry.variant))
            .collect();
        let offer = |entry: &Entry| {
            let (description, mut options) = (entry.description(), entry.values());
            options.retain(|name, value| {
                description.option(name).is_ok_and(|it| it.default != *value)
            });
            Offered {
                id: entry.id.clone(),
                game: description.info.id.clone(),
                title: entry.title.value.clone(),
                summary: entry.summary.clone(),
                options,
            }
        };
        let pace = |entry: &Entry| {
            (entry.description().info.id.clone(), entry.variant.pace(&entry.values()))
        };
        // A game's own pace comes last, and so is the one that is kept.
        let (own, presets): (Vec<_>, Vec<_>) =
            self.enabled().partition(|it| self.game(&it.id).is_some());
        Snapshot {
            games: games.values().map(|game| game.description().clone()).collect(),
            variants: self.enabled().map(offer).collect(),
            tunings: games.keys().flat_map(|id| self.tunings.texts(id)).collect(),
            paces: presets.into_iter().chain(own).map(pace).collect(),
        }
    }
}

impl Snapshot {
    /// The catalog again, with the game that `connect` gives for each description.
    pub fn restore(
        self,
        connect: impl Fn(Description) -> Arc<dyn Variant>,
    ) -> Result<Catalog, Error> {
        let tunings = Arc::new(Tunings::restore(&self.tunings, self.paces)?);
        let off = |description| Entry {
            enabled: Setting::default(false),
            ..Entry::new(tunings.apply(connect(description)), Kind::Builtin)
        };
        let games: Vec<Entry> = self.games.into_iter().map(off).collect();
        let mut entries: BTreeMap<_, _> =
            games.iter().map(|it| (it.id.clone(), it.clone())).collect();
        for Offered { id, game, title, summary, options } in self.variants {
            let lacking = || Error::Variant(format!("`{id}` needs `{game}`"));
            let mut entry = games.iter().find(|it| it.id == game).ok_or_else(lacking)?.clone();
            if id != game {
                entry = entry.into_preset(&id, String::new(), Origin::Default);
            }
            for (name, value) in &options {
                let set = entry.set(name, value, &Origin::Preset(id.clone()));
                set.map_err(|error| Error::Variant(format!("`{id}`: {error}")))?;
            }
            let (title, enabled) = (Setting::default(title), Setting::default(true));
            entries.insert(id, Entry { title, summary, enabled, ..entry });
        }
        let (plugins, programs, warnings) = Default::default();
        Ok(Catalog {
            entries: entries.into_values().collect(),
            plugins,
            programs,
            tunings,
            warnings,
        })
    }
}
