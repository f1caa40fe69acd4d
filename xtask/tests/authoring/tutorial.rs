//! `docs/adding-a-variant.md`, followed to the letter.

use std::collections::BTreeMap;

use similar::TextDiff;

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
            let before = snapshots(&scratch);
            scratch
                .cargo(&format!("test --package strata-{ID} --tests"))
                .env("INSTA_UPDATE", "always")
                .ok();
            // The reader is told to update the game's snapshots and to read the diff.
            let title = section.lines().next().unwrap().to_lowercase().replace(' ', "_");
            insta::assert_snapshot!(title, diff(&before, &snapshots(&scratch)));
            tested += 1;
        }
    }
    assert_eq!(tested, 4);
    scratch.lint(&format!("strata-{ID}"));
}

/// The game's snapshots, by file name.
fn snapshots(scratch: &Scratch) -> BTreeMap<String, String> {
    let directory = format!("variants/{ID}/snapshots");
    let files = scratch.path(&directory).read_dir().unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), scratch.read(&format!("{directory}/{name}")))).collect()
}

fn diff(before: &BTreeMap<String, String>, after: &BTreeMap<String, String>) -> String {
    assert!(before.keys().eq(after.keys()));
    let changes = before.iter().map(|(name, old)| {
        let diff = TextDiff::from_lines(old, &after[name]);
        diff.unified_diff().context_radius(0).header(name, name).to_string()
    });
    changes.collect()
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
