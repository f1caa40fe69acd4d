//! Drafts of positions and files. Nothing is stored. `docs/editor.md` is the reference.

use serde::Deserialize;
use strata_catalog::Catalog;
use strata_diagram::{Diagram, svg};
use strata_registry::{Draft, DraftView};
use strata_variant::OptionValues;
use strata_variant::editor::Edit;

use crate::{Error, Result, opening};

/// A draft, and the edits to make to it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Editing {
    options: OptionValues,
    file: Option<String>,
    text: Option<String>,
    edits: Vec<Edit>,
}

impl Editing {
    /// What comes of it in the variant `id`.
    pub fn view(self, catalog: &Catalog, id: &str) -> Result<DraftView> {
        let entry = opening::entry(catalog, id, &self.options)?;
        let draft = Draft::new(entry.values(), self.file, self.text, self.edits);
        Ok(strata_registry::edit(entry.variant.as_ref(), &draft)?)
    }

    /// The same as SVG.
    pub fn picture(self, catalog: &Catalog, id: &str) -> Result<String> {
        let DraftView { scene, faults, .. } = self.view(catalog, id)?;
        let cause = faults.first().map_or("", |fault| &fault.message);
        let scene = scene.ok_or_else(|| Error::refused(format!("it cannot be drawn: {cause}")))?;
        Ok(svg::draw(&Diagram::new(scene)))
    }
}
