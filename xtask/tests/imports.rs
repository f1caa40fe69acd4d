//! Within a crate, no modules import each other in a circle. A module and its own parts may.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

/// The paths that each module names.
struct Crate(BTreeMap<Module, Vec<Vec<String>>>);

impl Crate {
    fn read(source: &Path) -> Self {
        let (mut modules, mut open) = (BTreeMap::new(), vec![source.to_owned()]);
        while let Some(path) = open.pop() {
            if path.is_dir() {
                open.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.strip_prefix(source).unwrap().with_extension("");
                let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
                let module = parts.filter(|part| !["lib", "main", "mod"].contains(&part.as_str()));
                modules.insert(module.collect(), paths(&fs::read_to_string(path).unwrap()));
            }
        }
        Self(modules)
    }

    /// The module that defines what `path` means in `from`, through any re-exports.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<Module> {
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&[&module[..], std::slice::from_ref(name)].concat()) => {
                    module.push(name.clone());
                }
                _ if index == 0 => return None,
                _ => {
                    let is_source = |used: &&Vec<String>| {
                        let is_from_above = ["crate", "super"].contains(&used[0].as_str());
                        used.last() == Some(name) && !is_from_above && *used != path
                    };
                    let source = self.0.get(&module)?.iter().find(is_source);
                    return source.map_or(Some(module.clone()), |used| self.resolve(&module, used));
                }
            }
        }
        Some(module)
    }

    /// The modules that can be reached from themselves by way of their siblings.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeMap::<Module, BTreeSet<Module>>::new();
        for (user, paths) in &self.0 {
            for used in paths.iter().filter_map(|path| self.resolve(user, path)) {
                if let Some(at) = user.iter().zip(&used).position(|(one, other)| one != other) {
                    edges.entry(user[..=at].to_vec()).or_default().insert(used[..=at].to_vec());
                }
            }
        }
        let is_circular = |start: &&Module| {
            let (mut reached, mut open) = (BTreeSet::new(), vec![*start]);
            while let Some(module) = open.pop() {
                open.extend(
                    edges.get(module).into_iter().flatten().filter(|&to| reached.insert(to)),
                );
            }
            reached.contains(start)
        };
        edges.keys().filter(is_circular).map(|module| module.join("::")).collect()
    }
}

/// Every path of two names or more, with the braces of a `use` multiplied out.
fn paths(code: &str) -> Vec<Vec<String>> {
    let code = code.split("#[cfg(test)]\nmod tests").next().unwrap();
    let code: Vec<_> = code.lines().map(|line| line.split("//").next().unwrap()).collect();
    let (mut found, mut prefixes, mut path) = (Vec::new(), vec![String::new()], String::new());
    for letter in code.join("\n").chars() {
        if letter.is_alphanumeric() || "_:".contains(letter) {
            path.push(letter);
            continue;
        }
        let whole = format!("{}{path}", prefixes.last().unwrap());
        if letter == '{' && path.ends_with("::") {
            prefixes.push(whole);
        } else if !path.is_empty() && whole.contains("::") {
            found.push(whole.split("::").map(str::to_owned).collect());
        }
        if letter == '}' && prefixes.len() > 1 {
            prefixes.pop();
        }
        path.clear();
    }
    found
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let groups = ["crates", "variants"].map(|group| root.join(group).read_dir().unwrap());
    let crates = groups.into_iter().flatten().map(|entry| entry.unwrap().path());
    for directory in crates.chain([root.join("xtask")]) {
        assert_eq!(
            Crate::read(&directory.join("src")).circles(),
            [""; 0],
            "{}",
            directory.display()
        );
    }
}

#[test]
fn a_games_rules_import_nothing_that_presents_or_plays_it() {
    let variants = Path::new(env!("CARGO_MANIFEST_DIR")).join("../variants");
    for directory in variants.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let game = Crate::read(&directory.join("src"));
        for (user, paths) in game.0.iter().filter(|(user, _)| user.starts_with(&["rules".into()])) {
            let mut used =
                paths.iter().filter_map(|path| game.resolve(user, path)?.into_iter().next());
            let above = ["computer", "display", "editor", "notation", "rulebook"];
            assert_eq!(
                used.find(|name| above.contains(&name.as_str())),
                None,
                "{directory:?} {user:?}"
            );
        }
    }
}

#[test]
fn a_circle_is_found_through_braces_and_re_exports() {
    let circles = |last: &str| {
        let files = [
            ("", "pub use a::{A, Other};"),
            ("a", "use crate::{\n    b::{self, B},\n};"),
            ("b", "use self::part::Part;"),
            ("b/part", last),
        ];
        let module = |name: &str| name.split_terminator('/').map(str::to_owned).collect();
        Crate(files.map(|(name, code)| (module(name), paths(code))).into()).circles()
    };
    assert_eq!(circles("fn f() { crate::A::new(); }"), ["a", "b"]);
    assert_eq!(circles("use super::B; // crate::A\n"), [""; 0]);
}
