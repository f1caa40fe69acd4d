//! Every combination of a scene's parts, as SVG and as text. With `STRATA_GALLERY` set, each is written to
//! `target/gallery`.

use std::fs;
use std::path::Path;

use gallery::Gallery;
use serde_json::{Map, Value, json};
use strata_diagram::text::{self, Screen};
use strata_diagram::{Diagram, svg};
use strata_sdk::{Dice, Game, Scene, Seat, Seed};

const PARTS: [&str; 8] = ["hexes", "large", "land", "levels", "fog", "stacks", "marks", "odd"];

fn parts(bits: usize) -> impl Iterator<Item = &'static str> {
    PARTS.into_iter().enumerate().filter(move |(index, _)| bits >> index & 1 == 1).map(|it| it.1)
}

fn opening(bits: usize, theme: &str) -> Scene {
    let mut options: Map<_, _> =
        PARTS.map(|part| (part.into(), json!(false))).into_iter().collect();
    options.extend(parts(bits).map(|part| (part.into(), json!(true))));
    options.insert("theme".into(), theme.into());
    let game = Gallery::new(serde_json::from_value(Value::Object(options)).unwrap()).unwrap();
    let mut scene = game.scene(&game.start(&mut Dice::new(Seed(1))), Seat::FIRST.into());
    scene.erase_unseen();
    scene
}

fn drawings(scene: &Scene) -> [String; 2] {
    let text = text::draw(scene, Screen::new(120, false));
    [svg::draw(&Diagram::new(scene.clone())), text]
}

#[test]
fn each_part_shows_in_both_drawings_whatever_else_is_there() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("gallery");
    for theme in ["board", "land", "space", "map"] {
        let all: Vec<_> =
            (0..1 << PARTS.len()).map(|bits| drawings(&opening(bits, theme))).collect();
        for (bits, [picture, text]) in all.iter().enumerate() {
            let name = [theme].into_iter().chain(parts(bits)).collect::<Vec<_>>().join("-");
            assert_eq!(opening(bits, theme).check(), Ok(()), "{name}");
            assert!(!picture.contains("NaN"), "{name}");
            assert!(
                ['N', 'r', 'F', 'd'].iter().all(|&piece| text.contains(piece)),
                "{name}\n{text}"
            );
            for (index, part) in PARTS.iter().enumerate() {
                let [other_picture, other_text] = &all[bits ^ 1 << index];
                assert!(picture != other_picture, "`{part}` leaves the SVG of {name} as it is");
                assert!(text != other_text, "`{part}` leaves the text of {name} as it is\n{text}");
            }
            if std::env::var_os("STRATA_GALLERY").is_some() {
                fs::create_dir_all(&directory).unwrap();
                fs::write(directory.join(format!("{name}.svg")), picture).unwrap();
                fs::write(directory.join(format!("{name}.txt")), text).unwrap();
            }
        }
    }
}

#[test]
fn it_conforms_with_each_part() {
    strata_conformance::kit::assert_conforms::<Gallery>();
}
