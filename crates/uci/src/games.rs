//! The names that `UCI_Variant` has for a catalog's games.

use strata_catalog::{Catalog, Entry, Kind};

/// What an engine plays unless it is told otherwise.
pub(crate) const CHESS: &str = "chess";

/// Each enabled entry that chess programs can follow, under its chess name. Where several share one, a game
/// has it before a preset, and the others go by their ids. Stock files of rules have the names that are left.
pub(crate) fn offered(catalog: &Catalog) -> Vec<(String, Entry)> {
    let named = |entry: Entry| Some((entry.variant.chess_name(&entry.values()).ok()??, entry));
    let mut listed: Vec<_> = catalog.enabled().cloned().filter_map(named).collect();
    listed.sort_by_key(|(name, entry)| (*name != entry.id, matches!(entry.kind, Kind::Preset(_))));
    let mut offered: Vec<(String, Entry)> = Vec::new();
    for (name, entry) in listed.into_iter().chain(catalog.unlisted().filter_map(named)) {
        let is_free = |name: &String| offered.iter().all(|(taken, _)| taken != name);
        let name = [name, entry.id.clone()].into_iter().find(is_free);
        offered.extend(name.map(|name| (name, entry)));
    }
    offered.sort_by_key(|(name, _)| (name != CHESS, name.clone()));
    offered
}
