//! A game's rulebook, as data. Its texts are Markdown, and its examples run as tests.

mod example;
mod prose;

use serde::{Deserialize, Serialize};

pub use example::{Example, Expectation};
pub use prose::{counted, escape, quantity, spelled, table};

use crate::scene::Icon;

/// What teaches a game to someone who has never seen it. Its title, opening diagram and table of
/// options are added from the game itself.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rulebook {
    /// One line on the game, where its options make it another than [`Info::summary`](crate::Info) tells of.
    pub summary: Option<String>,
    /// Who designed the game, and what it builds on.
    pub credits: String,
    /// How to win.
    pub aim: String,
    /// The board, and how the game starts.
    pub setup: String,
    /// A position to picture the game by, as the first seat sees it, in place of the opening.
    pub cover: Option<String>,
    /// Each kind of piece.
    pub pieces: Vec<Piece>,
    /// The numbered rules.
    pub chapters: Vec<Chapter>,
    /// How cells, actions and positions are written.
    pub notation: String,
}

impl Rulebook {
    /// Sets the summary.
    pub fn summary(self, text: impl Into<String>) -> Self {
        Self { summary: Some(text.into()), ..self }
    }

    /// Sets the credits.
    pub fn credits(self, text: impl Into<String>) -> Self {
        Self { credits: text.into(), ..self }
    }

    /// Sets the aim.
    pub fn aim(self, text: impl Into<String>) -> Self {
        Self { aim: text.into(), ..self }
    }

    /// Sets the set-up.
    pub fn setup(self, text: impl Into<String>) -> Self {
        Self { setup: text.into(), ..self }
    }

    /// Sets the cover, for a game whose opening shows a spectator nothing.
    pub fn cover(self, position: impl Into<String>) -> Self {
        Self { cover: Some(position.into()), ..self }
    }

    /// Adds a kind of piece, with its letter in the terminal and a line on what it does.
    pub fn piece(mut self, name: &str, icon: Icon, letter: char, text: impl Into<String>) -> Self {
        self.pieces.push(Piece { name: name.to_owned(), icon, letter, text: text.into() });
        self
    }

    /// Adds a chapter.
    pub fn chapter(mut self, title: &str, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.chapters.push(Chapter { title: title.to_owned(), rules: rules.into_iter().collect() });
        self
    }

    /// Adds a rule with its examples to the last chapter, or to one called "Play" if there is none.
    pub fn rule(
        self,
        id: &str,
        title: &str,
        origin: Origin,
        text: impl Into<String>,
        examples: impl IntoIterator<Item = Example>,
    ) -> Self {
        let rule = Rule::new(id, title, origin, text);
        let mut book = if self.chapters.is_empty() { self.chapter("Play", []) } else { self };
        if let Some(chapter) = book.chapters.last_mut() {
            chapter.rules.push(examples.into_iter().fold(rule, Rule::example));
        }
        book
    }

    /// Adds a paragraph to the notation.
    pub fn notation(self, text: impl Into<String>) -> Self {
        let gap = if self.notation.is_empty() { "" } else { "\n\n" };
        Self { notation: [self.notation.as_str(), gap, &text.into()].concat(), ..self }
    }

    /// Every rule, in order.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.chapters.iter().flat_map(|chapter| &chapter.rules)
    }
}

/// A kind of piece.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// What players call it.
    pub name: String,
    /// Its picture.
    pub icon: Icon,
    /// The first seat's letter for it; a space where letters name pieces and not kinds.
    pub letter: char,
    /// What it does, in a line.
    pub text: String,
}

/// Rules that belong together.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chapter {
    /// The heading.
    pub title: String,
    /// The rules.
    pub rules: Vec<Rule>,
}

/// One numbered rule. It needs an example, and one that it refuses if it ever refuses anything.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rule {
    /// What a [`Refusal`](crate::Refusal) cites: letters, digits and hyphens, such as `FC-10`.
    pub id: String,
    /// A few words.
    pub title: String,
    /// Where the rule comes from; more than one place if its parts differ.
    pub origins: Vec<Origin>,
    /// The rule itself.
    pub text: String,
    /// The rule at work.
    pub examples: Vec<Example>,
}

impl Rule {
    /// A rule with no example yet.
    pub fn new(id: &str, title: &str, origin: Origin, text: impl Into<String>) -> Self {
        let (id, title, text) = (id.to_owned(), title.to_owned(), text.into());
        Self { id, title, origins: vec![origin], text, examples: Vec::new() }
    }

    /// Adds a further origin.
    pub fn and(mut self, origin: Origin) -> Self {
        self.origins.push(origin);
        self
    }

    /// Adds an example.
    pub fn example(mut self, example: Example) -> Self {
        self.examples.push(example);
        self
    }
}

/// Where a rule comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    /// The designer's text states it.
    Designer,
    /// The same designer stated it elsewhere.
    Later,
    /// It is from the older game that the design builds on.
    Base,
    /// The designer is silent or unclear, so the variant's author decided.
    Ruling,
}

impl Origin {
    /// The word in the rulebook, and what it means.
    pub fn described(self) -> (&'static str, &'static str) {
        match self {
            Self::Designer => ("designer", "stated in the designer's text"),
            Self::Later => ("later", "stated by the same designer elsewhere"),
            Self::Base => ("base", "from the older game that the design builds on"),
            Self::Ruling => ("ruling", "decided here, where the designer is silent or unclear"),
        }
    }
}
