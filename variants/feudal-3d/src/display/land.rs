//! The map and the castles, as a landscape to draw.

use strata_sdk::TwoSides;
use strata_sdk::scene::{Building, Land, Look, Road, Shape, Terrain};

use crate::board::Spot;
use crate::castles::Castle;
use crate::map::{GROUNDS, Map};
use crate::men::Army;
use crate::side::Side;
use crate::teams::Teams;
use crate::terrain::{Ground, LEVEL};

/// The places in the key of the two kinds of path, after all the ground but bridges.
const PATH: usize = GROUNDS.len() - 1;
const GOLDEN: usize = PATH + 1;

/// `possessor` says who has a bridge that is down.
pub(super) fn land(
    map: &Map,
    teams: Teams,
    castles: &[Castle],
    possessor: impl Fn(Spot) -> Option<Side>,
) -> Land {
    let grounds =
        GROUNDS[..PATH].iter().map(|&(ground, sign, name)| Terrain::new(name, look(ground), sign));
    let paths =
        [Terrain::new("path", Look::Paved, '#'), Terrain::new("golden path", Look::Paved, '$')];
    let golden: Vec<Spot> = map
        .paths
        .iter()
        .filter(|path| path.is_golden)
        .flat_map(|path| path.spots.clone())
        .collect();
    let place = |ground| GROUNDS.iter().position(|(known, ..)| *known == ground).unwrap_or(0);

    let mut land = Land::new(map.size.grid(), grounds.chain(paths).collect(), |cell| {
        let spot = Spot::new(cell.x, cell.y);
        let plot = map.terrain.plot(spot);
        match map.bridge(spot) {
            Some(bridge) => (place(bridge.over), bridge.floor),
            None if plot.paths != 0 => {
                (if golden.contains(&spot) { GOLDEN } else { PATH }, plot.height)
            }
            None if castles.iter().any(|castle| castle.site.covers(spot)) => {
                (place(Ground::Open), plot.height)
            }
            None => (place(plot.ground), plot.height),
        }
    });
    land.steps = LEVEL as u8;
    for path in &map.paths {
        let mut road = Road::new(path.spots.iter().map(|spot| spot.cell()));
        road.golden = path.is_golden;
        land.roads.push(road);
    }
    for bridge in &map.bridges {
        let mut built = match possessor(bridge.at) {
            None => Building::new(bridge.at.cell(), None, "bridge", Shape::Bridge, '='),
            Some(side) => Building::new(
                bridge.at.cell(),
                side.seat(),
                "fallen bridge",
                Shape::BrokenBridge,
                '%',
            ),
        };
        (built.facing, built.height) =
            (bridge.along.degrees(), Some(map.terrain.plot(bridge.at).height));
        land.buildings.push(built);
    }
    land.buildings.extend(castles.iter().flat_map(|&castle| buildings(teams, castle)));
    land
}

pub(crate) fn look(ground: Ground) -> Look {
    match ground {
        Ground::Plain => Look::Basin,
        Ground::Rough => Look::Rough,
        Ground::Forest => Look::Forest,
        Ground::Mountain => Look::Mountain,
        Ground::Water => Look::Water,
        Ground::Canyon => Look::Rock,
        _ => Look::Grass,
    }
}

fn buildings(teams: Teams, castle: Castle) -> [Building; 2] {
    let (whose, shape, letter) = match castle.owner {
        Some((side, Army::King)) => ("king's", Shape::Castle, side.cased('H')),
        Some((side, _)) => ("duke's", Shape::Tower, side.cased('T')),
        None => ("fallen", Shape::Ruin, '@'),
    };
    let (seat, site) = (castle.owner.map(|(side, army)| teams.holder(side, army)), castle.site);
    let mut keep = Building::new(site.keep.cell(), seat, format!("{whose} keep"), shape, letter);
    keep.facing = site.gate().degrees();
    let letter = castle.side().map_or('"', |side| side.cased('G'));
    [Building::new(site.green.cell(), seat, "green", Shape::Yard, letter), keep]
}
