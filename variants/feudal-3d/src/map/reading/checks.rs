//! What makes a drawing a map that the rules can be played on.

use arrayvec::ArrayVec;
use strata_sdk::TwoSides;

use super::Survey;
use crate::board::{Layer, Spot, Way};
use crate::map::{Bridge, Map};
use crate::men::Gait;
use crate::side::Side;
use crate::terrain::{Ground, LEVEL, Plot};

const MOST_BRIDGES: usize = 64;

/// A cell of the land, and what is wrong there.
pub(in crate::map) type Flaw = (Spot, String);

pub(super) fn heights(survey: &Survey<'_>, flaws: &mut Vec<Flaw>) {
    for spot in survey.size.spots() {
        let Plot { ground, height, .. } = survey.plots[spot];
        // FE-24
        if ground == Ground::Plain && height != 0 {
            flaws.push((spot, "the battle plain must be at the main level".into()));
        }
        // FE-31
        let around = Way::ALL.map(|way| survey.plots[spot + way]);
        if ground == Ground::Canyon
            && around.iter().any(|&plot| is_shore(plot) && plot.height <= height)
        {
            flaws.push((spot, "a canyon must lie lower than the land around it".into()));
        }
    }
}

pub(super) fn paths(survey: &Survey<'_>, flaws: &mut Vec<Flaw>) {
    for path in &survey.paths {
        let is_impassable = |spot: &&Spot| {
            matches!(survey.plots[**spot].ground, Ground::Mountain | Ground::Water | Ground::Rough)
        };
        for &spot in path.spots.iter().filter(is_impassable) {
            flaws.push((spot, "a path cannot run over a mountain, water or rough ground".into()));
        }
        let is_steep = |pair: &&[Spot]| {
            (survey.plots[pair[0]].height - survey.plots[pair[1]].height).abs() > LEVEL
        };
        for pair in path.spots.windows(2).filter(is_steep) {
            flaws.push((
                pair[1],
                "the path steps by more than a level; give it stairs (`/`)".into(),
            ));
        }
    }
}

/// FE-33: finds each bridge's banks, and makes them its only gates.
pub(super) fn bridges(
    survey: &Survey<'_>,
    plots: &mut Layer<Plot>,
    flaws: &mut Vec<Flaw>,
) -> Vec<Bridge> {
    let mut bridges = Vec::new();
    for at in survey.size.spots().filter(|&spot| survey.plots[spot].ground == Ground::Bridge) {
        if bridges.len() == MOST_BRIDGES {
            flaws.push((at, format!("there are more than {MOST_BRIDGES} bridges")));
            break;
        }
        bridges.extend(bridge(at, plots).map_err(|flaw| flaws.push(flaw)));
    }
    bridges
}

fn bridge(at: Spot, plots: &mut Layer<Plot>) -> Result<Bridge, Flaw> {
    let fault = |cause: &str| (at, cause.to_owned());
    let is_gap = |plot: &Plot| matches!(plot.ground, Ground::Water | Ground::Canyon);
    let is_closed =
        |plot: &Plot| is_gap(plot) || matches!(plot.ground, Ground::Mountain | Ground::Outside);
    let spans = |along: Way| {
        let sides = [2, -2].map(|turn| plots[at + along.turned(turn)]);
        let below = sides.iter().copied().filter(is_gap).min_by_key(|plot| plot.height)?;
        sides.iter().all(is_closed).then_some((along, below))
    };
    let span = spans(Way::NORTH).or(spans(Way::EAST));
    let (along, below) =
        span.ok_or_else(|| fault("a bridge needs water or canyon on both sides"))?;

    let (mut banks, mut gates) = ([ArrayVec::new(), ArrayVec::new()], 0);
    for (bank, end) in banks.iter_mut().zip([along, along.reversed()]) {
        for way in [-1, 0, 1]
            .map(|turn| end.turned(turn))
            .into_iter()
            .filter(|&way| !is_closed(&plots[at + way]))
        {
            let plot = plots[at + way];
            if plot.ground != Ground::Open || plot.height != plots[at].height {
                return Err((
                    at + way,
                    "the bank of a bridge must be open ground, level with the bridge".into(),
                ));
            }
            bank.push(at + way);
            gates |= way.bit();
        }
    }
    if banks.iter().any(ArrayVec::is_empty) {
        return Err(fault("a bridge needs a bank of open ground at each end"));
    }
    if plots[at].paths & !gates != 0 {
        return Err(fault("a path must cross a bridge by its banks"));
    }
    plots[at].gates = gates;
    Ok(Bridge { at, along, banks, over: below.ground, floor: below.height })
}

/// What a whole map needs, and the scrap in a position does not.
pub(in crate::map) fn playable(survey: &Survey<'_>, map: &Map, flaws: &mut Vec<Flaw>) {
    if map.size.rows % 2 == 1 {
        let cause =
            format!("a map needs an even number of rows to have two halves, not {}", map.size.rows);
        flaws.push((Spot::new(0, map.size.rows - 1), cause));
    }
    leaks(survey, flaws);
    waters(survey, flaws);
    let [blue, brown] = Side::BOTH.map(|side| &map.heartlands[Gait::Riding as usize][side]);
    let farthest = blue.iter().last();
    if blue != brown || farthest.is_none() {
        let cause = "Blue's riders come to a stop; with every bridge down, riders must still get from half to half";
        flaws.push((farthest.unwrap_or(Spot::new(0, 0)), cause.into()));
    }
}

/// A diagonal step looks only at its two ends (FE-7), so it would slip between cells that merely touch.
fn leaks(survey: &Survey<'_>, flaws: &mut Vec<Flaw>) {
    let is_gap = |ground| matches!(ground, Ground::Water | Ground::Canyon | Ground::Bridge);
    let is_shut = |ground| is_gap(ground) || matches!(ground, Ground::Mountain | Ground::Outside);
    for spot in survey.size.spots() {
        for diagonal in [-1, 1].map(|turn| Way::NORTH.turned(turn)) {
            let [here, there] = [spot, spot + diagonal].map(|spot| survey.plots[spot].ground);
            let between = [-1, 1].map(|turn| survey.plots[spot + diagonal.turned(turn)].ground);
            let what = match (here, there) {
                _ if between.into_iter().any(is_shut) => continue,
                (Ground::Forest, Ground::Forest) if !between.contains(&Ground::Forest) => "forest",
                (Ground::Canyon, _) | (_, Ground::Canyon) if is_gap(here) && is_gap(there) => {
                    "canyon"
                }
                _ if is_gap(here) && is_gap(there) => "water",
                _ => continue,
            };
            let cause = format!(
                "the {what} leaks diagonally, where it only touches {}; fill in a corner",
                spot + diagonal
            );
            flaws.push((spot, cause));
        }
    }
}

/// Water that stood above its shores would block arrows like a wall.
fn waters(survey: &Survey<'_>, flaws: &mut Vec<Flaw>) {
    let is_raised = |&spot: &Spot| {
        let (water, shores) =
            (survey.plots[spot], Way::ORTHOGONAL.map(|way| survey.plots[spot + way]));
        water.ground == Ground::Water
            && shores.iter().any(|&shore| is_shore(shore) && shore.height < water.height)
    };
    let cause = "water must not lie higher than the land beside it";
    flaws.extend(survey.size.spots().filter(is_raised).map(|spot| (spot, cause.to_owned())));
}

/// Whether it is land that a gap beside it must lie under.
fn is_shore(plot: Plot) -> bool {
    matches!(
        plot.ground,
        Ground::Open | Ground::Plain | Ground::Rough | Ground::Forest | Ground::Bridge
    )
}
