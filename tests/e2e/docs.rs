//! `strata rules`, `strata docs` and `strata check`.

use crate::home::{Home, assert_in_order};

#[test]
fn the_rulebooks_numbers_follow_the_options() {
    let home = Home::new();
    let usual = home.run("rules flying-circus").ok();
    assert!(usual.contains("The sky has three levels") && usual.contains("`d5^3xd5`"));
    assert!(usual.contains("This one is played with `levels = 5`, `climb = 2`."));

    let tall = home.run("rules flying-circus --set levels=5 --set climb=2").ok();
    assert!(tall.contains("The sky has five levels") && tall.contains("Air 5"));
    assert!(!tall.contains("three levels") && !tall.contains("is played with `levels"));
}

#[test]
fn docs_follow_the_users_own_set_and_prune_only_their_own_pages() {
    let home = Home::new();
    home.write("strata.toml", "variants.tall = { extends = 'flying-circus', options.levels = 6 }");
    home.write("out/notes.md", "mine");
    home.run("docs --out out --check").fails(1, "out/tall.md");
    home.run("docs --out out").ok();
    home.run("docs --out out --check").ok();
    assert!(
        home.read("out/tall.md").contains("six levels")
            && home.read("out/README.md").contains("(tall.md)")
    );
    assert!(home.read("out/tall/fc-6-1.svg").contains("Air 6"));

    home.write("out/tall/sketch.svg", "mine");
    home.write("strata.toml", "variants.flying-circus-high.enabled = false");
    assert!(home.run("docs --out out --prune").ok().contains("Removed out/tall.md\n"));
    assert!(!home.read("out/README.md").contains("tall"));
    let exists = |name: &str| home.path(&format!("out/{name}")).exists();
    assert!(["notes.md", "tall/sketch.svg", "flying-circus.md"].map(exists) == [true; 3]);
    assert!(["tall.md", "tall/fc-6-1.svg", "flying-circus-high"].map(exists) == [false; 3]);
}

#[test]
fn docs_keep_other_games_pages_and_their_rows_in_the_index() {
    for (flag, index, page) in [("", "README.md", "tall.md"), ("--html", "index.html", "tall.html")]
    {
        let home = Home::new();
        let run = |ids: &str| home.run(&format!("docs --out out {flag} {ids}")).ok();
        home.write("strata.toml", "variants.tall.extends = 'flying-circus'");
        run("tall flying-circus");
        assert!(run("flying-circus").ends_with("Files changed: 0.\n"));

        // The preset is no longer known, as when a plugin is not named.
        home.write("strata.toml", "");
        run("");
        run("--check");
        let index = home.read(&format!("out/{index}"));
        assert_in_order(&index, &["alexander.", "flying-circus.", page]);
        assert_eq!(index.matches("flying-circus.").count(), 1);
        assert!(home.path("out").join(page).exists());
        assert_eq!(home.path("out/tall/fc-6-1.svg").exists(), flag.is_empty());
    }
}

#[test]
fn docs_remove_a_diagram_that_its_page_no_longer_has() {
    let home = Home::new();
    home.run("docs --out out flying-circus").ok();
    home.write("out/flying-circus/old.svg", home.read("out/flying-circus/fc-6-1.svg"));
    home.run("docs --out out flying-circus").ok();
    assert!(!home.path("out/flying-circus/old.svg").exists());
}

#[test]
fn docs_overwrite_nobodys_file() {
    let home = Home::new();
    home.write("README.md", "mine");
    home.run("docs --out .").fails(1, "README.md was not written by `strata docs`");
    assert_eq!(
        (home.read("README.md"), home.path("").read_dir().unwrap().count()),
        ("mine".into(), 1)
    );
}

#[test]
fn a_title_stays_text_in_web_pages() {
    let home = Home::new();
    home.write("strata.toml", "variants.flying-circus.title = '<script>[a](b) | *c*'");
    home.run("docs --out out --html").ok();
    for page in ["out/index.html", "out/flying-circus.html"].map(|name| home.read(name)) {
        assert!(page.contains("&lt;script&gt;[a](b) | *c*") && !page.contains("<script"));
    }
    assert!(
        home.read("out/flying-circus.html")
            .contains("<svg role=\"img\" aria-label=\"FC-6, example 1\"")
    );
}

#[test]
fn check_takes_a_preset() {
    let home = Home::new();
    home.write("strata.toml", "variants.low = { extends = 'flying-circus', options.levels = 2 }");
    assert!(home.run("check low").ok().starts_with("`low` passes"));
}
