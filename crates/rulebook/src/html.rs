//! A rulebook as a web page.

use pulldown_cmark::{Alignment, CowStr, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::markdown::{anchor, example_name};
use crate::{Book, Pictures};
use strata_diagram::svg::escape;

/// The style sheet of a rulebook's page, for light and dark.
pub const STYLE: &str = include_str!("rulebook.css");

impl Book {
    /// The whole rulebook, with its diagrams inside. Each rule's heading has the rule's id as its `id`.
    ///
    /// With `root`, the way up from the page to the lobby, it links to the lessons, and loads the client's
    /// script that plays its examples. Without, it has no script and holds [`STYLE`] itself.
    pub fn html(&self, root: Option<&str>) -> String {
        let mut pictures = Vec::new();
        let markdown = self.write(Pictures::Files(&mut pictures), root.is_some());
        let Some(root) = root.map(escape) else { return page(&self.title, &markdown, &pictures) };
        self.add_play_buttons(&mut pictures);
        let id = escape(&self.id);
        let link = format!(
            "</h1>\n<p><a class=\"learn\" href=\"{root}learn#variant={id}\" data-variant=\"{id}\">\
             Learn by playing</a></p>"
        );
        let head = format!(
            "<link rel=\"icon\" href=\"{root}web/icon.svg\">\n\
             <link rel=\"stylesheet\" href=\"{root}web/rulebook.css\">\n\
             <script type=\"module\" src=\"{root}web/rulebook.js\"></script>"
        );
        document(&self.title, &head, &body(&markdown, &pictures).replacen("</h1>", &link, 1))
    }

    /// Each stays hidden until the script has made it work.
    fn add_play_buttons(&self, pictures: &mut [(String, String)]) {
        for rule in self.rulebook.rules() {
            for number in 1..=rule.examples.len() {
                let path = self.picture_path(&example_name(rule, number));
                let id = escape(&rule.id);
                let button = format!(
                    "<button type=\"button\" class=\"play\" data-rule=\"{id}\" data-example=\"{number}\" \
                     aria-label=\"Play it: {id}, example {number}\" hidden>Play it</button>"
                );
                if let Some((_, picture)) = pictures.iter_mut().find(|(other, _)| *other == path) {
                    picture.insert_str(0, &button);
                }
            }
        }
    }
}

/// One of a rulebook's texts as HTML that is safe to put in a page.
pub fn html_of(markdown: &str) -> String {
    body(markdown, &[])
}

/// A page that needs no other file.
pub(crate) fn page(title: &str, markdown: &str, pictures: &[(String, String)]) -> String {
    document(title, &format!("<style>\n{STYLE}</style>"), &body(markdown, pictures))
}

fn document(title: &str, head: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n{head}\n<article>\n{body}</article>\n</html>\n",
        escape(title)
    )
}

/// Raw HTML in `markdown` is shown as text, only plain links are kept, and only `pictures` are drawn.
fn body(markdown: &str, pictures: &[(String, String)]) -> String {
    let mut parser = Parser::new_ext(markdown, Options::ENABLE_TABLES).peekable();
    let mut events = Vec::new();
    while let Some(event) = parser.next() {
        events.push(match event {
            Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
            Event::Start(Tag::Image { dest_url, .. }) => {
                let inside =
                    parser.by_ref().take_while(|event| *event != Event::End(TagEnd::Image));
                let label: String =
                    inside.filter_map(|event| text_of(&event).map(escape)).collect();
                let picture = pictures.iter().find(|(path, _)| *path == *dest_url);
                let labelled = format!("<svg role=\"img\" aria-label=\"{label}\"");
                Event::Html(
                    picture.map_or(label, |(_, svg)| svg.replacen("<svg", &labelled, 1)).into(),
                )
            }
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                let is_plain = !dest_url.contains(':')
                    || dest_url.starts_with("https://")
                    || dest_url.starts_with("http://");
                let dest_url = if is_plain { dest_url } else { "#".into() };
                Event::Start(Tag::Link { link_type, dest_url, title, id })
            }
            Event::Start(Tag::Heading {
                level: level @ HeadingLevel::H4, classes, attrs, ..
            }) => {
                let first_word =
                    parser.peek().and_then(text_of).and_then(|text| text.split(' ').next());
                let id = first_word.map(|word| CowStr::from(word.to_owned()));
                Event::Start(Tag::Heading { level, id, classes, attrs })
            }
            Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                let id = parser.peek().and_then(text_of).map(|title| anchor(title).into());
                Event::Start(Tag::Heading { level, id, classes, attrs })
            }
            // Alignment would be an inline style, which the server's policy forbids.
            Event::Start(Tag::Table(columns)) => {
                Event::Start(Tag::Table(vec![Alignment::None; columns.len()]))
            }
            other => other,
        });
    }
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events.into_iter());
    body
}

fn text_of<'a>(event: &'a Event<'_>) -> Option<&'a str> {
    if let Event::Text(text) = event { Some(text) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let markdown = "<script>a</script>\n\n[b](javascript:c) <i>d</i> ![\"e\"](https://f/g.png)";
        let page = page("<h>", markdown, &[]);
        for active in ["<script", "javascript:", "<i>", "<img", "<h>"] {
            assert!(!page.contains(active), "{page}");
        }
    }

    #[test]
    fn a_rule_can_be_linked_to() {
        assert!(page("", "#### FC-10 Check", &[]).contains("<h4 id=\"FC-10\">"));
    }
}
