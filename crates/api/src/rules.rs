//! Rulebooks as web pages, and their lessons.

use serde::Deserialize;
use strata_catalog::Catalog;
use strata_lessons::{Reply, Request};
use strata_registry::Selection;
use strata_room::Room;
use strata_rulebook::Book;
use strata_variant::OptionValues;

use crate::{Error, Result, opening};

/// The rulebook under the options of `rules`. `root` is the way up from its address to the lobby's.
pub fn page(rules: &Selection, root: &str) -> Result<String> {
    let book = Book::new(rules.variant.as_ref(), &rules.id, &rules.title, &rules.options);
    let book = book.map_err(|error| match error {
        strata_rulebook::Error::Variant(error) => error.into(),
        other => Error::fault(other),
    });
    Ok(book?.html(Some(root)))
}

/// The rules that a game is played by.
pub fn of_room(room: &Room) -> Selection {
    let (referee, (variant, options)) = (room.referee(), room.referee().rules());
    let (id, title) = (referee.id().to_owned(), referee.title().to_owned());
    Selection { variant: variant.clone(), id, title, options: options.clone() }
}

/// A request for a variant's lessons.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VariantLesson {
    #[serde(default)]
    options: OptionValues,
    request: Request,
}

impl VariantLesson {
    /// The answer for the variant `id`.
    pub fn answer(&self, catalog: &Catalog, id: &str) -> Result<Reply> {
        let entry = opening::entry(catalog, id, &self.options)?;
        Ok(strata_lessons::answer(&Selection::from(&entry), &self.request)?)
    }
}

/// A request for the lessons under a game's own options.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameLesson {
    request: Request,
}

impl GameLesson {
    /// The answer under the game's [`rules`](of_room).
    pub fn answer(&self, rules: &Selection) -> Result<Reply> {
        Ok(strata_lessons::answer(rules, &self.request)?)
    }
}
