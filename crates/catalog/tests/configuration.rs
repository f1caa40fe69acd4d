//! Configuration files, laid over the shipped games.

use serde_json::Value;
use strata_catalog::{Catalog, Error, Sources};
use strata_registry::Variants;

fn load(text: &str) -> Result<Catalog, Error> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("strata.toml");
    std::fs::write(&path, text).unwrap();
    Catalog::load(strata_builtin::variants().unwrap(), &Sources::file(path))
}

fn option(catalog: &Catalog, id: &str, name: &str) -> Value {
    catalog.get(id).unwrap().values()[name].clone()
}

#[test]
fn a_preset_has_its_bases_options_but_not_its_switch() {
    let catalog = load(
        "[variants.taller]
         extends = 'tall'
         options.levels = 7
         [variants.tall]
         extends = 'flying-circus'
         options = { levels = 6, climb = 2 }
         [variants.flying-circus]
         enabled = false
         options = { levels = 4, dive = 3 }",
    )
    .unwrap();
    let options = |id| ["levels", "climb", "dive"].map(|name| option(&catalog, id, name));
    assert_eq!(options("tall"), [6, 2, 3]);
    assert_eq!(options("taller"), [7, 2, 3]);
    assert_eq!(options("flying-circus-high"), [5, 2, 3]);
    assert_eq!(catalog.get("taller").unwrap().title.value, "Taller");

    let disabled = catalog.get("flying-circus").unwrap_err().to_string();
    assert!(disabled.starts_with("`flying-circus` is disabled by /"), "{disabled}");
    assert!(disabled.ends_with("strata.toml:8:20"), "{disabled}");
    assert!(catalog.game("flying-circus").is_some());
}

#[test]
fn a_plugin_that_does_not_load_is_skipped_with_its_place() {
    let catalog = load("plugins = ['gone']").unwrap();
    let [warning] = catalog.warnings() else { panic!("{:?}", catalog.warnings()) };
    assert!(warning.contains("strata.toml:1:12: plugin "), "{warning}");
}

#[test]
fn case_and_underscores_are_forgiven() {
    let catalog = load("[Variants.Flying_Circus.Options]\nLEVELS = 4").unwrap();
    assert_eq!(option(&catalog, "FLYING_circus", "levels"), 4);
}

#[test]
fn the_example_file_loads_with_every_line_switched_on() {
    let example = include_str!("../../../strata.example.toml");
    assert!(load(example).unwrap().entries().iter().all(|entry| entry.enabled.value));
    let shako = concat!(env!("CARGO_MANIFEST_DIR"), "/../../variants/fairy-chess/data/shako.toml");
    let example = example.replace("\"cube.toml\"", &format!("'{shako}'"));
    let lines = example.lines().filter(|line| !line.contains("plugins ="));
    let live: Vec<_> = lines
        .map(|line| line.strip_prefix("#").filter(|rest| !rest.starts_with(' ')).unwrap_or(line))
        .collect();
    assert_eq!(option(&load(&live.join("\n")).unwrap(), "tall-circus", "levels"), 6);
}

#[test]
fn each_fault_has_its_place_and_its_cause() {
    const FC: &str = "[variants.flying-circus]\n";
    for (text, expected) in [
        ("[variants".to_owned(), "1:10: unclosed table"),
        ("varients = 1".into(), "1:1: unknown key `varients`; did you mean `variants`?"),
        ("format = 2\nnew = 1".into(), "1:10: this Strata reads configuration format 1, not 2"),
        ("plugins = 'a'".into(), "1:11: `plugins` is a list of paths in quotes; found a string"),
        (
            "[variants.flying-cirus]".into(),
            "1:11: there is no variant `flying-cirus`; did you mean `flying-circus`?",
        ),
        (format!("{FC}enable = false"), "2:1: unknown key `enable`; did you mean `enabled`?"),
        (format!("{FC}enabled = 'no'"), "2:11: `enabled` is `true` or `false`; found a string"),
        (format!("{FC}title = \"a\\u001b\""), "2:9: a title is one line of text"),
        (
            format!("{FC}options.level = 4"),
            "2:9: option `level`: `flying-circus` has no such option; did you mean `levels`?",
        ),
        (
            format!("{FC}options.levels = 9"),
            "2:18: option `levels`: expected a whole number from 2 to 8, found 9",
        ),
        (
            format!("{FC}options.levels = '4'"),
            "2:18: option `levels`: expected a whole number from 2 to 8, found \"4\"",
        ),
        (format!("{FC}options = {{ dive = 1, DIVE = 2 }}"), "2:23: option `dive` is given twice"),
        (format!("{FC}{FC}"), "2:11: duplicate key"),
        (format!("{FC}[variants.flying_circus]"), "2:11: duplicate id"),
        (
            format!("{FC}extends = 'flying-circus-high'"),
            "1:11: duplicate id: `flying-circus` is already a built-in",
        ),
        (
            "[variants.a]\nextends = 'flying'".into(),
            "2:11: there is no variant `flying` to extend; did you mean `flying-circus`?",
        ),
        ("[variants.'../a']\nextends = 'flying-circus'".into(), "1:11: `../a` is no id"),
        (
            "[variants]\na.extends = 'b'\nb.extends = 'a'".into(),
            "3:13: these presets form a cycle: a -> b -> a",
        ),
    ] {
        let error = load(&text).unwrap_err().to_string();
        assert!(error.contains(&format!("strata.toml:{expected}")), "{text}\n{error}");
    }
}
