//! The conformance checks and the snapshots, as a variant's own tests.

use std::fs;
use std::path::Path;

use strata_catalog::{Catalog, Entry, Origin, Sources};
use strata_diagram::text::{self, Screen};
use strata_referee::Referee;
use strata_rulebook::{Book, Pictures};
use strata_variant::{Game, Level, Seed, Viewer};

use crate::Effort;

#[doc(hidden)]
pub use insta as __insta;

/// How many actions the snapshot of a playthrough has.
const PLAYTHROUGH: usize = 24;
const ADVICE: &str = "If the change is meant, run the tests with INSTA_UPDATE=always.";

/// Adds two tests of a registered game: `conforms`, and `snapshots`, which keeps its files in the crate's
/// `snapshots/` directory. The first run, with no such directory and neither `CI` nor `INSTA_UPDATE` set,
/// writes them.
///
/// ```no_run
/// strata_conformance::kit!(qubic::Qubic);
/// ```
#[macro_export]
macro_rules! kit {
    ($game:ty) => {
        #[test]
        fn conforms() {
            $crate::kit::assert_conforms::<$game>();
        }

        #[test]
        fn snapshots() {
            let directory = ::std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots");
            $crate::kit::each_snapshot::<$game>(&directory, |name, text| {
                // Here, so that `insta` takes the variant's crate for the owner.
                $crate::kit::__insta::assert_snapshot!(name, text);
            });
        }
    };
}

/// Checks `G` and each of its presets, for a test that wants no snapshots.
///
/// ```no_run
/// strata_conformance::kit::assert_conforms::<qubic::Qubic>();
/// ```
///
/// # Panics
///
/// If a check fails, with the seed and a record of the faulty game.
pub fn assert_conforms<G: Game>() {
    for entry in catalog::<G>().entries() {
        if let Err(failure) = crate::check(entry, Effort::Quick, Seed(1)) {
            panic!("{failure}");
        }
    }
}

/// Checks `G` with these options set together, where [`assert_conforms`] changes one at a time.
///
/// ```no_run
/// strata_conformance::kit::assert_conforms_with::<qubic::Qubic>(&[("sides", "6"), ("map", "small")]);
/// ```
///
/// # Panics
///
/// If an option is refused, or a check fails.
pub fn assert_conforms_with<G: Game>(options: &[(&str, &str)]) {
    let mut entry = catalog::<G>().get(&G::info().id).expect("it is in its own catalog").clone();
    for (name, text) in options {
        let value = entry.description().option(name).and_then(|option| option.read(text));
        let set = value.and_then(|value| entry.set(name, &value, &Origin::Request));
        set.unwrap_or_else(|error| panic!("{error}"));
    }
    if let Err(failure) =
        crate::check_under(vec![(None, entry.clone())], &entry, Effort::Quick, Seed(1))
    {
        panic!("with {options:?}, {failure}");
    }
}

/// Calls `assert` with the name and the text of each snapshot of `G`, with `insta` set to keep them in
/// `directory`. Under `INSTA_UPDATE=always`, orphans are removed.
///
/// # Panics
///
/// If the game fails, or `directory` holds a snapshot that no test uses.
#[doc(hidden)]
pub fn each_snapshot<G: Game>(directory: &Path, assert: impl Fn(&str, &str)) {
    let catalog = catalog::<G>();
    let entry = catalog.get(&G::info().id).expect("the game is in its own catalog");
    let snapshots = snapshots(entry).unwrap_or_else(|error| panic!("{error}"));

    let is_told = ["CI", "INSTA_UPDATE"].iter().any(|name| std::env::var_os(name).is_some());
    if !directory.exists() && !is_told {
        fs::create_dir(directory).expect("the crate's directory can be written to");
        for (name, text) in &snapshots {
            let file = format!("---\ndescription: \"{ADVICE}\"\n---\n{}\n", text.trim_end());
            fs::write(directory.join(format!("{name}.snap")), file).expect("a snapshot is written");
        }
    }

    let is_used =
        |path: &Path| snapshots.iter().any(|(name, _)| path.ends_with(format!("{name}.snap")));
    let files = fs::read_dir(directory).into_iter().flatten().flatten().map(|file| file.path());
    for orphan in
        files.filter(|path| path.extension().is_some_and(|end| end == "snap") && !is_used(path))
    {
        let updating = std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always");
        assert!(
            updating && fs::remove_file(&orphan).is_ok(),
            "{} is an orphan; the tests remove it under INSTA_UPDATE=always",
            orphan.display()
        );
    }

    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(directory);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_description(ADVICE);
    settings.bind(|| {
        for (name, text) in &snapshots {
            assert(name, text);
        }
    });
}

/// Takes `G` as its crate registered it. To erase it here would compile its searches a second time.
fn catalog<G: Game>() -> Catalog {
    let (id, linked) = (G::info().id, strata_registry::linked());
    let mut variants = linked.unwrap_or_else(|error| panic!("{error}"));
    variants.retain(|variant| variant.description().info.id == id);
    assert!(
        !variants.is_empty(),
        "`{id}` is not registered: its crate needs `register!`, and this test belongs in `tests/`"
    );
    Catalog::load(variants, &Sources::default()).unwrap_or_else(|error| panic!("{error}"))
}

fn snapshots(entry: &Entry) -> Result<Vec<(String, String)>, Box<dyn std::error::Error>> {
    let book = Book::new(entry.variant.as_ref(), &entry.id, &entry.title.value, &entry.values())?;
    let mut snapshots = vec![("rulebook".to_owned(), book.markdown(Pictures::Omitted))];

    let mut referee = Referee::new(entry, Seed(1), None)?;
    let seating = referee.seating().clone();
    for seat in seating.seats() {
        let scene = referee.scene(seat.into())?;
        let drawn = text::draw(&scene, Screen::new(100, false)) + &text::legend(&scene).join(", ");
        snapshots.push((format!("opening-{}", seating.name(seat)), drawn));
    }

    while let Some(seat) =
        referee.status().seats().first().filter(|_| referee.history().len() < PLAYTHROUGH)
    {
        referee.apply_suggestion(seat, Level::Random)?;
    }
    let actions: Vec<&str> = referee.history().iter().map(|made| made.text.as_str()).collect();
    let mut lines = vec![format!("actions: {}", actions.join(", "))];
    lines.push(format!("position: {}", referee.position()?));
    lines.push(format!("status: {}", serde_json::to_string(&referee.report())?));
    for seat in seating.seats() {
        lines.push(format!("\nThe log of {}:", seating.name(seat)));
        lines.extend(referee.log(Viewer::Seat(seat)).map(|line| {
            let detail = line.event.detail.as_ref().map(|detail| format!(" ({detail})"));
            format!(
                "{}. {}: {}{}",
                line.turn,
                if line.event.joint { "all" } else { seating.name(line.seat) },
                line.event.text,
                detail.unwrap_or_default()
            )
        }));
    }
    snapshots.push(("playthrough".to_owned(), lines.join("\n")));
    Ok(snapshots)
}
