//! `docs/adding-a-variant.md`, followed to the letter.

use crate::scratch::{Expect, Scratch};

/// The tutorial's `gold-rush` is taken in the workspace of anyone who has followed it. This has the same
/// length and initials, so the same code fits.
const ID: &str = "gilt-rush";

#[test]
#[ignore = "it compiles for minutes; `.ci/release` runs it"]
fn each_section_of_the_tutorial_leaves_a_game_that_passes_its_tests() {
    let scratch = Scratch::new();
    scratch.cargo(&format!("xtask new-variant {ID} --plugin")).ok();
    let page = scratch.read("docs/adding-a-variant.md");
    let page = page.replace("gold-rush", ID).replace("gold_rush", &ID.replace('-', "_"));
    let mut edited = 0;
    for section in page.split("\n## ") {
        let blocks = section.split("\n```").skip(1).step_by(2);
        if blocks.filter(|block| make_edits(&scratch, block)).count() == 0 {
            continue;
        }
        let mut tests = scratch.cargo(&format!("test --package strata-{ID} --test kit"));
        tests.env("INSTA_UPDATE", "always");
        if edited == 0 {
            // It plays, as its snapshots show.
            tests.fails("it has no rules; write `Game::rulebook`");
        } else {
            tests.ok();
        }
        let title = section.lines().next().unwrap().trim_start_matches("# ").to_lowercase();
        let played = scratch.read(&format!("variants/{ID}/snapshots/playthrough.snap"));
        let log: Vec<_> =
            played.lines().skip_while(|line| !line.starts_with("The log")).take(6).collect();
        let opening = scratch.read(&format!("variants/{ID}/snapshots/opening-white.snap"));
        let board = opening.split_once("\n---\n").unwrap().1;
        insta::assert_snapshot!(title.replace(' ', "_"), format!("{board}\n{}", log.join("\n")));
        edited += 1;
        // The last two sections each leave a whole game.
        if edited >= 6 {
            scratch.lint(&format!("strata-{ID}"));
        }
    }
    assert_eq!(edited, 7);
}

/// Returns whether the block of code was one to write into the crate.
fn make_edits(scratch: &Scratch, block: &str) -> bool {
    if let Some((name, code)) =
        block.strip_prefix("rust\n// ").and_then(|rest| rest.split_once('\n'))
    {
        scratch.write(&format!("variants/{ID}/{name}"), &format!("{code}\n"));
        return true;
    }
    let Some(hunks) = block.strip_prefix("diff") else { return false };
    for hunk in hunks.split("\n@@ ").skip(1) {
        let (name, lines) = hunk.split_once('\n').unwrap();
        let without = |mark: char| -> String {
            let kept = lines.lines().filter(|line| !line.starts_with(mark));
            kept.flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"]).collect()
        };
        let (path, old, new) = (format!("variants/{ID}/{name}"), without('+'), without('-'));
        let code = scratch.read(&path);
        if old.is_empty() {
            scratch.write(&path, &(code + &new));
        } else {
            assert_eq!(code.matches(&old).count(), 1, "{name} should have once:\n{old}");
            scratch.write(&path, &code.replace(&old, &new));
        }
    }
    true
}
