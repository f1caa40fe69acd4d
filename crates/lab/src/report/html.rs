//! The pieces of the page. Only `element` and `figures` take markup; the rest escape what they are given.

use strata_diagram::svg::escape;

use crate::{Figure, Table};

pub(super) fn element(tag: &str, markup: &str) -> String {
    format!("<{tag}>{markup}</{tag}>\n")
}

/// Plots, side by side where there is room.
pub(super) fn figures(plots: impl IntoIterator<Item = String>) -> String {
    format!("<div class=\"plots\">\n{}</div>\n", String::from_iter(plots))
}

pub(super) fn paragraph(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>\n", escape(text))
}

pub(super) fn verbatim(text: &str) -> String {
    element("pre", &text.lines().map(escape).collect::<Vec<_>>().join("\n"))
}

/// Nothing, if there are no rows.
pub(super) fn table(table: &Table) -> String {
    if table.rows.is_empty() {
        return String::new();
    }
    let heading = |scope, text: &str| format!("<th scope=\"{scope}\">{}</th>", escape(text));
    let cell = |Figure { text, interval }: &Figure| {
        let interval =
            (!interval.is_empty()).then(|| format!(" <small>{}</small>", escape(interval)));
        format!("<td>{}{}</td>", escape(text), interval.unwrap_or_default())
    };
    let head = [&table.title].into_iter().chain(&table.columns).map(|text| heading("col", text));
    let rows = table.rows.iter().map(|(label, figures)| {
        element("tr", &(heading("row", label) + &figures.iter().map(cell).collect::<String>()))
    });
    let head = element("thead", &element("tr", &head.collect::<String>()));
    let table = element("table", &(head + &element("tbody", &rows.collect::<String>())));
    format!("<div class=\"table\">{table}</div>\n")
}
