//! A rulebook as Markdown.

use std::collections::BTreeSet;

use serde_json::Value;
use strata_variant::rulebook::{Example, Origin, Piece, Rule, escape};
use strata_variant::scene::{Overlay, Tone};
use strata_variant::{Scene, Seat, names};

use crate::Book;
use crate::example::{Shown, changed_options};
use strata_diagram::text::{self, Screen};
use strata_diagram::{Diagram, Stack, is_sparse, svg};

/// A rulebook with more rules than this starts with links to its chapters.
const LONG_BOOK: usize = 20;

/// How a rulebook shows its diagrams.
#[derive(Debug)]
#[non_exhaustive]
pub enum Pictures<'a> {
    /// Not at all.
    Omitted,
    /// As text, in the page itself.
    Text,
    /// As links to SVG files, whose relative paths and contents are added to this list.
    Files(&'a mut Vec<(String, String)>),
}

impl Book {
    /// The whole rulebook.
    pub fn markdown(&self, pictures: Pictures<'_>) -> String {
        self.write(pictures, false)
    }

    pub(crate) fn write(&self, pictures: Pictures<'_>, is_at_table: bool) -> String {
        let mut page = Page { book: self, pictures, is_at_table, blocks: Vec::new() };
        page.introduction();
        page.pieces();
        page.rules();
        page.options();
        page.section("Notation", &self.rulebook.notation);
        page.blocks.retain(|block| !block.is_empty());
        page.blocks.join("\n\n") + "\n"
    }

    pub(crate) fn picture_path(&self, name: &str) -> String {
        format!("{}/{name}.svg", self.id)
    }
}

/// The name of the picture of a rule's example. They are numbered from 1.
pub(crate) fn example_name(rule: &Rule, number: usize) -> String {
    format!("{}-{number}", rule.id.to_lowercase())
}

struct Page<'a, 'p> {
    book: &'a Book,
    pictures: Pictures<'p>,
    /// Whether its reader has come from the table, and so needs no command.
    is_at_table: bool,
    blocks: Vec<String>,
}

impl Page<'_, '_> {
    fn introduction(&mut self) {
        let Book { typed, title, description, seating, rulebook, opening, .. } = self.book;
        let seats: Vec<String> = seating.names().iter().map(|seat| format!("`{seat}`")).collect();
        let how = match (self.is_at_table, self.book.is_plugin) {
            (true, _) => String::new(),
            (false, true) => format!(
                "It is a plugin: install it with `strata plugin add FILE`, and play it with `strata play {typed}`. "
            ),
            (false, false) => format!("Play it with `strata play {typed}`. "),
        };
        self.blocks.extend([
            format!("# {}", escape(title)),
            rulebook.summary.as_ref().unwrap_or(&description.info.summary).clone(),
            rulebook.credits.clone(),
            format!(
                "{how}Seats: {}. Rules version {}.",
                seats.join(", "),
                description.info.rules_version
            ),
        ]);
        if rulebook.rules().count() > LONG_BOOK {
            let titles = rulebook.chapters.iter().map(|chapter| chapter.title.as_str());
            let titles =
                ["Set-up", "Pieces"].into_iter().chain(titles).chain(["Options", "Notation"]);
            let links: Vec<String> =
                titles.map(|title| format!("[{}](#{})", escape(title), anchor(title))).collect();
            self.blocks.push(links.join(" · "));
        }
        self.section("Aim", &rulebook.aim);
        self.blocks.extend(["## Set-up".to_owned(), rulebook.setup.clone()]);
        let label =
            if rulebook.cover.is_some() { "A game in progress" } else { "The opening position" };
        self.diagram("opening", label, opening);
    }

    fn section(&mut self, title: &str, text: &str) {
        if !text.is_empty() {
            self.blocks.extend([format!("## {title}"), text.to_owned()]);
        }
    }

    fn pieces(&mut self) {
        let book = self.book;
        let mut rows = Vec::new();
        for (number, Piece { name, icon, letter, text, .. }) in (1..).zip(&book.rulebook.pieces) {
            let picture = self.file(&format!("piece-{number}"), "", || {
                svg::icon(icon, book.opening.scene.colour(Seat::FIRST))
            });
            let name = format!("{picture} {}", escape(&names::capitalized(name)));
            rows.push([name.trim().to_owned(), code(&letter.to_string()), text.clone()]);
        }
        let table = if book.rulebook.pieces.iter().all(|piece| piece.letter == ' ') {
            table(
                ["piece", "what it does"],
                rows.into_iter().map(|[name, _, text]| [name, text]).collect(),
            )
        } else {
            table(["piece", "letter", "what it does"], rows)
        };
        self.section("Pieces", &table);
    }

    fn rules(&mut self) {
        let book = self.book;
        let origins: BTreeSet<Origin> =
            book.rulebook.rules().flat_map(|rule| rule.origins.clone()).collect();
        let key = origins
            .iter()
            .map(|origin| origin.described())
            .map(|(word, meaning)| format!("*{word}*, {meaning}"));
        if !origins.is_empty() {
            let key = key.collect::<Vec<_>>().join("; ");
            self.section(
                "Rules",
                &format!("Each rule has its origin: {key}. The game itself plays every example. \
                     A diagram shows the position just before the example's last action, and marks that \
                     action."),
            );
        }
        let mut shown = book.shown.iter();
        for chapter in &book.rulebook.chapters {
            self.blocks.push(format!("### {}", escape(&chapter.title)));
            for (rule, shown) in chapter.rules.iter().zip(&mut shown) {
                let origins: Vec<&str> =
                    rule.origins.iter().map(|origin| origin.described().0).collect();
                self.blocks.push(format!("#### {} {}", rule.id, escape(&rule.title)));
                // After a list, the mark would seem to belong to the last item.
                let gap = if rule.text.contains('\n') { "\n\n" } else { " " };
                self.blocks.push(format!("{}{gap}*({})*", rule.text, origins.join(", ")));
                for (number, (example, shown)) in (1..).zip(rule.examples.iter().zip(shown)) {
                    self.example(rule, number, example, shown);
                }
            }
        }
    }

    fn example(&mut self, rule: &Rule, number: usize, example: &Example, shown: &Shown) {
        let mut sentences = vec![format!("**Example.** {}", example.caption)];
        let Book { description, options, .. } = self.book;
        let pinned =
            changed_options(description, options, example).into_iter().map(|(name, value)| {
                if value.is_null() {
                    format!("no {}", code(&name))
                } else {
                    code(&format!("{name} = {value}"))
                }
            });
        let pinned: Vec<String> = pinned.collect();
        if !pinned.is_empty() {
            sentences.push(format!("This one is played with {}.", pinned.join(", ")));
        }
        let mut actions: Vec<String> = shown.actions.iter().map(|action| code(action)).collect();
        for (action, actor) in actions.iter_mut().zip(&shown.actors) {
            *action = format!("{action} ({actor})");
        }
        let refused = shown.refusal.as_ref().and_then(|refusal| Some((actions.pop()?, refusal)));
        if !actions.is_empty() {
            sentences.push(format!("Played: {}.", actions.join(" ")));
        }
        if let Some((action, refusal)) = refused {
            sentences.push(format!("{action} is refused: {}.", refusal.message));
        }
        sentences.extend(shown.rolled.iter().map(|line| format!("*{}.*", escape(line))));
        self.blocks.push(sentences.join(" "));
        let name = example_name(rule, number);
        self.diagram(&name, &format!("{}, example {number}", rule.id), &shown.diagram);
    }

    fn options(&mut self) {
        let Book { description, options, .. } = self.book;
        let shown = |value: &Value| match value {
            Value::Null => "none".to_owned(),
            Value::String(text) => code(text),
            other => code(&other.to_string()),
        };
        let rows = description.options.iter().map(|option| {
            let value = shown(&option.brief(options.get(&option.name).unwrap_or(&option.default)));
            [
                code(&option.name),
                value,
                shown(&option.default),
                option.kind.to_string(),
                option.meaning.clone(),
            ]
        });
        let table = table(["option", "here", "default", "values", "meaning"], rows.collect());
        if !table.is_empty() {
            self.section(
                "Options",
                &format!("Set one with `--set KEY=VALUE`, or in the configuration.\n\n{table}"),
            );
        }
    }

    fn diagram(&mut self, name: &str, label: &str, diagram: &Diagram) {
        let block = if matches!(self.pictures, Pictures::Text) {
            let mut scene = diagram.scene.clone();
            let (tone, label) = if diagram.refused {
                (Tone::Note, "refused")
            } else {
                (Tone::Recent, "about to be played")
            };
            scene.overlays.push(Overlay::new(
                tone,
                label,
                diagram.arrows.iter().flat_map(|&(from, to)| [from, to]),
            ));
            format!("```text\n{}{}```", text::draw(&scene, Screen::new(80, false)), roll(&scene))
        } else {
            self.file(name, label, || svg::draw(diagram))
        };
        self.blocks.push(block);
    }

    /// The link to a picture, if pictures are files.
    fn file(&mut self, name: &str, label: &str, draw: impl FnOnce() -> String) -> String {
        let Pictures::Files(files) = &mut self.pictures else { return String::new() };
        let path = self.book.picture_path(name);
        files.push((path.clone(), draw()));
        format!("![{label}]({path})")
    }
}

/// Where the tagged pieces are, since cells have no room for tags. A sparse scene lists its own.
fn roll(scene: &Scene) -> String {
    let stacks = Stack::all(scene).into_iter().filter(|_| !is_sparse(scene));
    let tagged = stacks.filter(|(_, stack)| stack.pieces().any(|piece| piece.tag.is_some()));
    let options = textwrap::Options::new(80).subsequent_indent("  ");
    tagged
        .map(|(at, stack)| {
            textwrap::fill(&format!("{}: {}", scene.name(at), stack.summary()), &options) + "\n"
        })
        .collect()
}

/// Nothing, if there are no rows.
pub(crate) fn table<const N: usize>(head: [&str; N], rows: Vec<[String; N]>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let rows = [head.map(str::to_owned), ["---"; N].map(str::to_owned)].into_iter().chain(rows);
    let line = |row: [String; N]| {
        format!("| {} |", row.map(|cell| cell.replace('|', "\\|").replace('\n', " ")).join(" | "))
    };
    rows.map(line).collect::<Vec<_>>().join("\n")
}

/// What a link to a heading has after its `#`, as GitHub makes it.
pub(crate) fn anchor(title: &str) -> String {
    title.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

fn code(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    if !text.contains('`') {
        return format!("`{text}`");
    }
    let fence = "`".repeat(text.matches('`').count() + 1);
    format!("{fence} {text} {fence}")
}
