//! The pieces of the page. Only `element` and `figures` take markup; the rest escape what they are given.

use strata_diagram::svg::escape;

use crate::{Figure, Findings, Table};

pub(super) fn element(tag: &str, markup: &str) -> String {
    format!("<{tag}>{markup}</{tag}>\n")
}

/// Plots, side by side where there is room.
pub(super) fn figures(plots: impl IntoIterator<Item = String>) -> String {
    format!("<div class=\"plots\">\n{}</div>\n", String::from_iter(plots))
}

pub(super) fn paragraph(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>\n", with_code(text))
}

pub(super) fn verbatim(text: &str) -> String {
    element("pre", &text.lines().map(escape).collect::<Vec<_>>().join("\n"))
}

pub(super) fn findings(findings: &Findings) -> String {
    let found = findings.found.iter().map(|finding| {
        let (claim, evidence) = (with_code(&finding.claim), with_code(&finding.evidence));
        format!("<p class=\"notice\"><strong>{claim}</strong> {evidence}</p>\n")
    });
    let closing = with_code(&findings.closing().join(" "));
    found.chain((!closing.is_empty()).then(|| element("p", &closing))).collect()
}

/// `text`, with what stands between backticks set as code.
fn with_code(text: &str) -> String {
    let parts = text.split('`').map(escape).enumerate();
    parts.map(|(n, part)| if n % 2 == 1 { format!("<code>{part}</code>") } else { part }).collect()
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
