//! The scene, part by part. Every place is counted from the middle of the board.

use strata_sdk::geometry::hex::Hexagon;
use strata_sdk::scene::{
    Building, Colour, Fog, Icon, Land, Look, Measure, Naming, Overlay, Panel, Road, Route, Shape,
    Terrain, Token, Tone, Visibility, Zone,
};
use strata_sdk::{Cell, Grid, Scene, Seat};

use crate::Options;

pub(crate) const PIECES: usize = 4;
const KINDS: [(&str, Icon, char); PIECES] = [
    ("knight", Icon::Knight, 'N'),
    ("rook", Icon::Rook, 'r'),
    ("fighter", Icon::Fighter, 'F'),
    ("disc", Icon::Disc, 'd'),
];

pub(crate) fn tag(piece: usize) -> String {
    KINDS[piece].2.to_string()
}

fn at(scene: &Scene, x: i16, y: i16) -> Cell {
    let middle = scene.bounds().columns() / 2;
    Cell::new(middle + x, middle + y, 0)
}

pub(crate) fn opening(scene: &Scene, options: &Options) -> Vec<Cell> {
    let raised = |cell, level| Cell { level: if options.levels { level } else { 0 }, ..cell };
    vec![
        at(scene, -1, 0),
        at(scene, 1, 1),
        raised(at(scene, 0, -2), 1),
        raised(at(scene, -2, 2), 2),
    ]
}

pub(crate) fn bare(options: &Options) -> Scene {
    let (radius, levels) =
        (if options.large { 8 } else { 3 }, 0..=if options.levels { 2 } else { 0 });
    let mut scene = if options.hexes {
        Scene::of_hexes(Hexagon::new(radius as u8, levels))
    } else {
        Scene::new(Grid::new(2 * radius + 1, 2 * radius + 1, levels))
    };
    (scene.theme, scene.colours) = (options.theme, vec![Colour::Yellow, Colour::Navy]);
    if options.odd {
        scene.chequered = true;
        scene.holes = vec![at(&scene, 0, 2), at(&scene, -3, 0)];
        scene.naming = Some(Naming::new("{level}{column}{row}").levels("ABC".chars()));
    }
    scene.land = options.land.then(|| land(&scene, radius));
    scene.fog = options.fog.then(|| {
        Fog::new(scene.bounds(), |cell| match cell.x - radius {
            ..2 => Visibility::InSight,
            2 => Visibility::Remembered,
            _ => Visibility::Unseen,
        })
    });
    if options.marks {
        scene.overlays.push(Overlay::new(Tone::Alarm, "alarm", [at(&scene, 1, 1)]));
        scene.zones.push(Zone::new(Tone::Note, "goal", at(&scene, 2, -2), 1));
        scene.zones.push(Zone::new(Tone::Threat, "arc", at(&scene, -1, 0), 2).arc(225, 90));
        let way = [at(&scene, -2, -1), at(&scene, -1, -1), at(&scene, 0, 0)];
        scene.routes.push(Route::new(Tone::Note, "route", way));
    }
    scene
}

fn land(scene: &Scene, radius: i16) -> Land {
    let key = vec![
        Terrain::new("field", Look::Grass, '.'),
        Terrain::new("lake", Look::Water, '~'),
        Terrain::new("wood", Look::Forest, '&'),
        Terrain::new("peak", Look::Mountain, '^'),
    ];
    let mut land =
        Land::new(scene.bounds(), key, |cell| match (cell.x - radius, cell.y - radius) {
            (1..=2, -3..=-2) | (..=-5, _) => (1, 0),
            (-3..=-2, 1) | (_, 5..) => (2, 0),
            (3, -1) | (-1, 3) => (3, 0),
            (1..=2, 0..=1) => (0, 1),
            _ => (0, 0),
        });
    land.roads.push(Road::new((-2..=2).map(|x| at(scene, x, -1))));
    land.buildings.push(Building::new(at(scene, -1, 2), Seat::SECOND, "keep", Shape::Castle, 'H'));
    land
}

pub(crate) fn with_pieces(mut scene: Scene, options: &Options, pieces: &[Cell]) -> Scene {
    for (piece, (&cell, (name, icon, letter))) in pieces.iter().zip(KINDS).enumerate() {
        let mut token = Token::new(cell, Seat::new(piece % 2), name, icon, letter);
        token.tag = options.stacks.then(|| tag(piece));
        token.facing = (name == "fighter").then_some(90);
        scene.tokens.push(token);
    }
    if !options.stacks {
        return scene;
    }
    let extra = |cell, name: &str, icon, tag: &str| {
        let mut token =
            Token::new(cell, Seat::FIRST, name, icon, tag.chars().next().unwrap_or('?'));
        token.tag = Some(tag.to_owned());
        token
    };
    let mut tokens = [
        extra(pieces[0], "pawn", Icon::Pawn, "P"),
        extra(pieces[0], "bomber", Icon::Bomber, "B"),
        extra(at(&scene, 1, -2), "submarine", Icon::Submarine, "S"),
        extra(pieces[0], "bomb", Icon::Bomb, "J"),
    ];
    (tokens[1].aloft, tokens[2].submerged, tokens[3].inside) = (true, true, Some("B".to_owned()));
    scene.tokens.splice(..0, tokens);
    scene.sites.push(extra(at(&scene, 0, 1), "city", Icon::City, "C"));
    scene.traces.push(Token::new(at(&scene, 2, -1), Seat::SECOND, "tank", Icon::Tank, 't'));
    if options.marks {
        scene.measures.push(Measure::new(
            tag(0),
            tag(1),
            Panel::new("Knight to rook").row("Odds", "even"),
        ));
    }
    scene
}
