//! Whether the parts of a scene agree.

use std::collections::BTreeSet;

use strata_geometry::Cell;

use super::Scene;

impl Scene {
    /// Says what keeps the scene from being drawn as it is meant. Conformance calls this.
    pub fn check(&self) -> Result<(), String> {
        let grid = self.bounds();
        if self.levels.len() != grid.levels().len() {
            let (named, count) = (self.levels.len(), grid.levels().len());
            return Err(format!("`levels` has {named} names for {count} levels"));
        }
        if self.fog.as_ref().is_some_and(|fog| !fog.covers(grid)) {
            return Err("`fog` is not of the size of `Scene::bounds`".to_owned());
        }
        self.land.iter().try_for_each(|land| land.check(grid))?;
        self.check_roads()?;
        self.check_cells()?;
        self.check_tags()?;
        self.check_names()
    }

    fn check_roads(&self) -> Result<(), String> {
        let roads = self.land.iter().flat_map(|land| &land.roads);
        let mut stretches = roads.flat_map(|road| road.cells.windows(2));
        stretches.find(|ends| self.board.steps(ends[0], ends[1]) > 1).map_or(Ok(()), |ends| {
            let [from, to] = [ends[0], ends[1]].map(|cell| self.name(cell));
            Err(format!("a road goes from {from} to {to}, which are not neighbours"))
        })
    }

    fn check_cells(&self) -> Result<(), String> {
        let things = self.tokens.iter().chain(&self.sites).chain(&self.traces);
        let things = things.map(|token| (&token.name, std::slice::from_ref(&token.at)));
        let buildings = self.land.iter().flat_map(|land| &land.buildings);
        let mut parts = things
            .chain(buildings.map(|built| (&built.name, std::slice::from_ref(&built.at))))
            .chain(self.overlays.iter().map(|overlay| (&overlay.label, &overlay.cells[..])))
            .chain(self.routes.iter().map(|route| (&route.label, &route.cells[..])));
        parts.try_for_each(|(name, cells)| {
            let stray = cells.iter().find(|&&cell| !self.contains(cell));
            stray.map_or(Ok(()), |&cell| {
                Err(format!("\"{name}\" is on {}, off the board", self.name(cell)))
            })
        })
    }

    fn check_tags(&self) -> Result<(), String> {
        let mut tags = BTreeSet::new();
        for tag in self.tokens.iter().chain(&self.sites).filter_map(|token| token.tag.as_ref()) {
            if !tags.insert(tag) {
                return Err(format!("two pieces have the tag `{tag}`"));
            }
        }
        let mut used = (self.tokens.iter().filter_map(|token| token.inside.as_ref()))
            .chain(self.zones.iter().filter_map(|zone| zone.of.as_ref()))
            .chain(self.routes.iter().filter_map(|route| route.of.as_ref()))
            .chain(self.measures.iter().flat_map(|measure| [&measure.from, &measure.to]));
        let unknown = used.find(|tag| !tags.contains(tag));
        unknown.map_or(Ok(()), |tag| Err(format!("no piece or site has the tag `{tag}`")))
    }

    fn check_names(&self) -> Result<(), String> {
        let is_named = |&cell: &Cell| self.contains(cell);
        let cells = self.naming.iter().flat_map(|_| self.bounds().cells().filter(is_named));
        let mut names = BTreeSet::new();
        for name in cells.map(|cell| self.name(cell)) {
            if name.contains('{') {
                return Err(format!(
                    "the name `{name}` has a part that is not `{{column}}`, `{{row}}` or `{{level}}`"
                ));
            }
            if name.contains(char::is_whitespace) || !names.insert(name.clone()) {
                return Err(format!("the name `{name}` is not one word for one cell"));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use strata_geometry::Grid;

    use super::super::{
        Fog, Icon, Land, Look, Naming, Road, Route, Terrain, Token, Tone, Visibility,
    };
    use super::*;

    fn scene() -> Scene {
        let mut scene = Scene::new(Grid::new(3, 2, 1..=2));
        scene.tokens.push(Token::new(Cell::new(0, 0, 1), None, "man", Icon::Disc, 'M'));
        scene
    }

    fn woods() -> Vec<Terrain> {
        vec![Terrain::new("field", Look::Grass, '.'), Terrain::new("wood", Look::Forest, '&')]
    }

    fn with_road(scene: &Scene) -> Land {
        let mut land = Land::flat(scene.bounds(), woods(), |_| 0);
        land.roads.push(Road::new([0, 2].map(|x| Cell::new(x, 0, 1))));
        land
    }

    #[test]
    fn each_disagreement_is_named() {
        type Fault<'a> = &'a dyn Fn(&mut Scene);
        let other = Grid::new(2, 2, 0..=0);
        let faults: [(Fault<'_>, &str); 9] = [
            (&|scene| _ = scene.levels.pop(), "1 names for 2 levels"),
            (&|scene| scene.fog = Some(Fog::new(other, |_| Visibility::InSight)), "`fog`"),
            (&|scene| scene.land = Some(Land::new(other, woods(), |_| (0, 0))), "3 by 2"),
            (&|scene| scene.land = Some(Land::new(scene.bounds(), woods(), |_| (2, 0))), "kind 2"),
            (&|scene| scene.land = Some(with_road(scene)), "from a1^1 to c1^1"),
            (&|scene| scene.naming = Some(Naming::new("{col}{row}")), "`{col}1` has a part"),
            (&|scene| scene.holes.push(Cell::new(0, 0, 1)), "\"man\" is on a1^1, off the board"),
            (&|scene| scene.routes.push(Route::new(Tone::Note, "way", []).of("7")), "the tag `7`"),
            (&|scene| scene.naming = Some(Naming::new("{column}{row}")), "the name `a1`"),
        ];
        assert_eq!(scene().check(), Ok(()));
        for (spoil, expected) in faults {
            let mut scene = scene();
            spoil(&mut scene);
            let fault = scene.check().unwrap_err();
            assert!(fault.contains(expected), "{fault}");
        }
    }

    #[test]
    fn land_that_is_unseen_leaves_no_trace() {
        let sent = |hidden: (usize, i8), road: &[i16]| {
            let mut scene = scene();
            let plot = |cell: Cell| if cell.x == 2 { hidden } else { (1, 1) };
            let mut land = Land::new(scene.bounds(), woods(), plot);
            land.roads.push(Road::new(road.iter().map(|&x| Cell::new(x, 0, 1))));
            let sight =
                |cell: Cell| [Visibility::InSight, Visibility::Unseen][usize::from(cell.x == 2)];
            (scene.land, scene.fog) = (Some(land), Some(Fog::new(scene.bounds(), sight)));
            scene.erase_unseen();
            scene
        };
        assert_eq!(sent((0, 0), &[0, 1]), sent((1, 4), &[0, 1, 2]));
        assert_eq!(sent((0, 0), &[]).land.unwrap().at(Cell::new(1, 0, 1)).unwrap().1, 1);
    }

    #[test]
    fn unknown_kinds_are_read_as_plain_ones() {
        let mut sent = serde_json::to_value(scene()).unwrap();
        let mut plain = scene();
        (sent["theme"], sent["tokens"][0]["icon"]) = (json!("cave"), json!("dragon"));
        sent["routes"] = json!([{ "tone": "rumour", "label": "way", "cells": [] }]);
        plain.routes.push(Route::new(Tone::Note, "way", []));
        assert_eq!(serde_json::from_value::<Scene>(sent.clone()).unwrap(), plain);
        assert!(Tone::Note < Tone::Recent);

        sent["chart"] = json!({});
        let refusal = serde_json::from_value::<Scene>(sent).unwrap_err().to_string();
        assert!(refusal.contains("in place of `chart`"), "{refusal}");
    }
}
