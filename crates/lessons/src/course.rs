//! All that the page of lessons shows, apart from the lessons' positions.

use schemars::JsonSchema;
use serde::Serialize;
use strata_registry::{Error, Selection};
use strata_rulebook::html_of;
use strata_variant::Scene;
use strata_variant::scene::Icon;

use crate::path::Path;

/// A game's rulebook as lessons. Its texts are HTML, in which the author's own markup is escaped.
#[derive(Serialize, JsonSchema)]
pub struct Course {
    /// The variant's id.
    variant: String,
    /// Its name, as plain text.
    title: String,
    seats: Vec<String>,
    aim: String,
    setup: String,
    /// The opening position, or the rulebook's cover.
    picture: Scene,
    pieces: Vec<Piece>,
    /// In the rulebook's order.
    rules: Vec<Rule>,
    /// The ids of the main rules, in the order to learn them.
    path: Vec<String>,
    /// About how long the path takes.
    minutes: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CoursePiece")]
struct Piece {
    /// Plain text.
    name: String,
    icon: Icon,
    text: String,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CourseRule")]
struct Rule {
    id: String,
    /// Plain text.
    title: String,
    /// Plain text.
    chapter: String,
    text: String,
    /// How many examples it has.
    examples: usize,
    /// The numbers of the examples that the path has, from 1.
    chosen: Vec<usize>,
}

impl Course {
    pub(crate) fn new(rules: &Selection) -> Result<Self, Error> {
        let variant = rules.variant.as_ref();
        let options = variant.resolve(&rules.options)?;
        let (book, seating) = (variant.rulebook(&options)?, variant.seating(&options)?);
        let path = Path::new(variant, &options, &book, seating.count());
        let in_chapters = book
            .chapters
            .iter()
            .flat_map(|chapter| chapter.rules.iter().map(move |rule| (chapter, rule)));
        let listed = in_chapters.zip(&path.examples).map(|((chapter, rule), chosen)| Rule {
            id: rule.id.clone(),
            title: rule.title.clone(),
            chapter: chapter.title.clone(),
            text: html_of(&rule.text),
            examples: rule.examples.len(),
            chosen: chosen.iter().flatten().map(|index| index + 1).collect(),
        });
        let pieces = book.pieces.iter().map(|piece| Piece {
            name: piece.name.clone(),
            icon: piece.icon.clone(),
            text: html_of(&piece.text),
        });
        Ok(Self {
            variant: rules.id.clone(),
            title: rules.title.clone(),
            seats: seating.names().to_vec(),
            aim: html_of(&book.aim),
            setup: html_of(&book.setup),
            picture: variant.picture(&options)?,
            pieces: pieces.collect(),
            rules: listed.collect(),
            path: path
                .order
                .iter()
                .filter_map(|&index| book.rules().nth(index))
                .map(|it| it.id.clone())
                .collect(),
            minutes: path.seconds.div_ceil(60),
        })
    }
}
