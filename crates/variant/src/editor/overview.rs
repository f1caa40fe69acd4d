//! One scene of all that the seats of a game with secrets see.

use std::collections::BTreeSet;

use strata_geometry::Cell;

use crate::scene::{Fog, Land, Visibility};
use crate::{Scene, Seat};

/// A spectator's scene, with all that is in sight in the scene of any of the `seats`, which are in order.
pub fn overview(spectator: Scene, seats: &[Scene]) -> Scene {
    let mut scene = spectator;
    let seats: Vec<_> = seats.iter().filter(|it| it.board == scene.board).collect();
    if seats.is_empty() {
        return scene;
    }
    let sees = |cell| seats.iter().find(|it| it.visibility(cell) == Visibility::InSight);
    // A side knows its own pieces best.
    let (mut tokens, mut taken) = (Vec::new(), BTreeSet::new());
    for is_own_only in [true, false] {
        for (index, seen) in seats.iter().enumerate() {
            let wanted = seen.tokens.iter().filter(|token| {
                !taken.contains(&token.at) && (!is_own_only || token.side == Some(Seat::new(index)))
            });
            let before = tokens.len();
            tokens.extend(wanted.cloned());
            taken.extend(tokens[before..].iter().map(|token| token.at));
        }
    }
    for site in seats.iter().flat_map(|seen| &seen.sites) {
        if scene.sites.iter().all(|other| other.at != site.at) {
            scene.sites.push(site.clone());
        }
    }
    // Each side has tags of its own, which may clash.
    for token in tokens.iter_mut().chain(&mut scene.sites) {
        (token.tag, token.inside, token.group) = (None, None, None);
    }
    scene.zones.retain(|zone| zone.of.is_none());
    scene.routes.retain(|route| route.of.is_none());
    (scene.tokens, scene.traces, scene.measures) = (tokens, Vec::new(), Vec::new());
    if scene.fog.is_none() {
        return scene;
    }
    let sight = |cell| sees(cell).map_or(Visibility::Unseen, |_| Visibility::InSight);
    scene.fog = Some(Fog::new(scene.bounds(), sight));
    if let Some(land) = scene.land.take() {
        let plot = |cell: Cell| {
            let (terrain, height) = sees(cell)?.land.as_ref()?.at(cell)?;
            Some((land.key.iter().position(|known| known == terrain)?, height))
        };
        let (grid, key) = (scene.bounds(), land.key.clone());
        let mut merged = if land.has_heights() {
            Land::new(grid, key, |cell| plot(cell).unwrap_or_default())
        } else {
            Land::flat(grid, key, |cell| plot(cell).unwrap_or_default().0)
        };
        (merged.steps, merged.roads, merged.buildings) = (land.steps, land.roads, land.buildings);
        scene.land = Some(merged);
    }
    scene
}
