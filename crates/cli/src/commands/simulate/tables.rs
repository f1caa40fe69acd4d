//! The results on a terminal.

use std::io;

use strata_lab::{Figure, Results, Table};
use textwrap::core::display_width;

use crate::console::{BOLD, DIM, fill, printable, say};

pub(super) fn print(results: &Results) -> io::Result<()> {
    say!("{BOLD}{}{BOLD:#}: {}", one_line(results.title()), one_line(&results.summary()))?;
    let tables = results.tables();
    for table in &tables {
        say!("\n{}", lines(table).join("\n"))?;
    }
    if tables.is_empty() {
        return Ok(());
    }
    say!("\n{DIM}Brackets hold 95% confidence intervals.{DIM:#}")?;
    for remark in results.remarks() {
        say!("{DIM}{}{DIM:#}", fill(&remark, ""))?;
    }
    let findings = results.findings();
    say!("\n{BOLD}Findings{BOLD:#}")?;
    for finding in &findings.found {
        say!("{}", indented(&finding.claim, "  "))?;
        say!("{DIM}{}{DIM:#}", indented(&finding.evidence, "    "))?;
    }
    for sentence in findings.closing() {
        say!("{}", indented(&sentence, "  "))?;
    }
    if let Some(verdict) = results.verdict() {
        say!("\n{BOLD}Sequential test{BOLD:#}\n{}", indented(&verdict, "  "))?;
    }
    Ok(())
}

/// Labels to the left and figures to the right, with the intervals of a column under each other.
fn lines(table: &Table) -> Vec<String> {
    let labels = table.rows.iter().map(|(label, _)| format!("  {}", one_line(label)));
    let mut lines: Vec<String> = [one_line(&table.title)].into_iter().chain(labels).collect();
    let width = widest(&lines);
    for line in &mut lines {
        *line += &padding(line, width);
    }
    for (column, heading) in table.columns.iter().enumerate() {
        let figures: Vec<&Figure> = table.rows.iter().map(|(_, row)| &row[column]).collect();
        let intervals = widest(figures.iter().map(|figure| &figure.interval));
        let cells = figures.iter().map(|Figure { text, interval, .. }| {
            if intervals == 0 || text.is_empty() {
                return text.clone();
            }
            format!("{text} {DIM}{interval}{DIM:#}{}", padding(interval, intervals))
        });
        let cells: Vec<String> = [one_line(heading)].into_iter().chain(cells).collect();
        let width = widest(&cells) + 2;
        for (line, cell) in lines.iter_mut().zip(&cells) {
            line.extend([&padding(cell, width), cell.as_str()]);
        }
    }
    lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| display_width(text)).max().unwrap_or_default()
}

fn padding(text: &str, width: usize) -> String {
    " ".repeat(width - display_width(text))
}

fn indented(text: &str, indent: &str) -> String {
    fill(&format!("{indent}{}", one_line(text)), indent)
}

fn one_line(text: &str) -> String {
    printable(&text).replace('\n', " ")
}
