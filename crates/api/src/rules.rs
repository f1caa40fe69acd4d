//! Rulebooks as web pages.

use strata_registry::Selection;
use strata_room::Room;
use strata_rulebook::Book;

use crate::{Error, Result};

/// The rulebook under the options of `rules`. `root` is the way up from its address to the lobby's.
pub fn page(rules: &Selection, root: &str) -> Result<String> {
    let book = Book::new(rules.variant.as_ref(), &rules.id, &rules.title, &rules.options);
    let book = book.map_err(|error| match error {
        strata_rulebook::Error::Variant(error) => error.into(),
        other => Error::fault(other),
    });
    Ok(book?.html(Some(&format!("{root}web/rulebook.css"))))
}

/// The rules that a game is played by.
pub fn of_room(room: &Room) -> Selection {
    let (referee, (variant, options)) = (room.referee(), room.referee().rules());
    let (id, title) = (referee.id().to_owned(), referee.title().to_owned());
    Selection { variant: variant.clone(), id, title, options: options.clone() }
}
