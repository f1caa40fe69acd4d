//! A record and a map of ten times the usual size should cost about ten times as much.

use std::time::Instant;

use strata_catalog::{Catalog, Origin, Sources};
use strata_document::Document;
use strata_referee::Referee;
use strata_variant::{Level, Seat, Seed};

const WORK: &str = "ten times the size";
const ROUNDS: usize = 9;

fn main() {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !WORK.contains(&word)) {
        return;
    }
    let variants = strata_builtin::variants().expect("the variants are sound");
    let catalog = Catalog::load(variants, &Sources::default()).expect("no file is read");
    let start = |id: &str, map: &str| {
        let mut entry = catalog.get(id).expect("it is built in").clone();
        entry.set("map", &map.into(), &Origin::Request).expect("it is a map");
        Referee::new(&entry, Seed(1), None).expect("it starts")
    };
    let show = |game: Referee| drop(game.scene(Seat::FIRST.into()).expect("it is drawn"));
    println!("\n| {WORK} | usual, ms | ten times, ms | ratio |\n|---|--:|--:|--:|");

    let records = records(start("alexander", "small"));
    row("opening a record of Alexander: a tenth of a game, and all", &records, |record| {
        Referee::open(&catalog, record).expect("it opens");
    });
    let worlds = ["generate 48 32 25\n", "generate 150 102 250\n"];
    row("starting Alexander: 48 x 32 and 150 x 102 squares", &worlds, |map| {
        show(start("alexander", map));
    });
    let fields = [(24, 24), (60, 96)].map(|(columns, rows)| field(columns, rows));
    row("starting Feudal 3D: 24 x 24 and 60 x 96 cells", &fields, |map| {
        show(start("feudal-3d", map));
    });
}

/// After a tenth of a game's actions, and at its end.
fn records(mut game: Referee) -> [Document; 2] {
    while let Some(seat) = game.status().seats().first() {
        game.apply_suggestion(seat, Level::Normal).expect("it plays");
    }
    let record = |game: &Referee| Document::new("record", &game.record().expect("it is written"));
    let whole = record(&game);
    game.rewind(game.history().len() / 10).expect("it replays");
    [record(&game), whole]
}

/// Open ground with a scatter of rough ground, forest and mountains.
fn field(columns: usize, rows: usize) -> String {
    let sign =
        |x: usize, y: usize| [':', '&', '^'].get((x * 7 + y * 11) % 23).copied().unwrap_or('.');
    let rows = (0..rows).flat_map(|y| (0..columns).map(move |x| sign(x, y)).chain(['\n']));
    "ground\n".chars().chain(rows).collect()
}

fn row<T>(work: &str, inputs: &[T; 2], run: impl Fn(&T)) {
    let time = |input| {
        let began = Instant::now();
        run(input);
        began.elapsed().as_secs_f64() * 1e3
    };
    let rounds = [(); ROUNDS].map(|()| inputs.each_ref().map(time));
    let [usual, large] = [0, 1].map(|size| {
        let mut times = rounds.map(|round| round[size]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    });
    println!("| {work} | {usual:.1} | {large:.1} | {:.1} |", large / usual);
}
