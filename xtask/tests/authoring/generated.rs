//! `cargo xtask docs`

use crate::scratch::{Expect, Scratch};

#[test]
fn the_generated_docs_are_up_to_date() {
    Scratch::new().cargo("xtask docs --check").ok();
}

#[test]
fn stale_docs_are_named_and_one_command_mends_them() {
    let scratch = Scratch::new();
    let page = scratch.read("docs/rules/qubic.md");
    scratch.write("docs/rules/qubic.md", &page.replace("four", "five"));
    scratch.write("docs/rules/gone.md", &page);
    scratch.write("docs/rules/notes.md", "mine");
    scratch.write("docs/strata.schema.json", "{}");

    scratch
        .cargo("xtask docs --check")
        .fails("out of date: docs/rules, docs/strata.schema.json; run `cargo xtask docs`");
    assert_eq!(scratch.changes().len(), 4);
    scratch.cargo("xtask docs").ok();
    assert_eq!(scratch.changes(), ["docs/rules/notes.md"]);
}
