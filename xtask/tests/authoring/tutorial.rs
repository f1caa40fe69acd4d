//! `docs/adding-a-variant.md`, followed to the letter.

use crate::scratch::{Expect, Scratch};

/// The tutorial's `sky-race` is taken in the workspace of anyone who has followed it. This has the same
/// length and initials, so the same code fits.
const ID: &str = "shy-race";

#[test]
fn each_section_of_the_tutorial_leaves_a_game_that_passes_its_tests() {
    let scratch = Scratch::new();
    scratch.cargo(&format!("xtask new-variant {ID}")).ok();
    let mut tested = 0;
    for section in scratch.read("docs/adding-a-variant.md").split("\n## ") {
        let blocks = section.split("\n```").skip(1).step_by(2);
        if blocks.filter(|block| make_edits(&scratch, block)).count() > 0 {
            scratch
                .cargo(&format!("test --package strata-{ID} --tests"))
                .env("INSTA_UPDATE", "always")
                .ok();
            tested += 1;
        }
    }
    assert_eq!(tested, 4);
    scratch.lint(&format!("strata-{ID}"));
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
