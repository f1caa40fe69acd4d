//! What stands on each cell.

use std::collections::BTreeMap;

use strata_geometry::Cell;
use strata_variant::Scene;
use strata_variant::scene::Token;

/// Cargo is followed this far down, so that a scene whose pieces carry each other does no harm.
const DEEPEST: usize = 4;

/// All that is on one cell. Each list is from the top down.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Stack<'a> {
    /// The pieces over it.
    pub air: Vec<&'a Token>,
    /// The pieces on it, and then those under it.
    pub surface: Vec<&'a Token>,
    /// The pieces that others carry, or that a site shelters.
    pub inside: Vec<&'a Token>,
    /// What is built on it.
    pub sites: Vec<&'a Token>,
    /// What was last seen there.
    pub traces: Vec<&'a Token>,
}

impl<'a> Stack<'a> {
    /// Those of every cell that has anything on it.
    pub fn all(scene: &'a Scene) -> BTreeMap<Cell, Self> {
        Self::merged(scene, |cell| cell)
    }

    /// As [`Stack::all`], where `place` says on which cell each is drawn.
    pub(crate) fn merged(scene: &'a Scene, place: impl Fn(Cell) -> Cell) -> BTreeMap<Cell, Self> {
        let mut stacks: BTreeMap<Cell, Self> = BTreeMap::new();
        let mut tokens: Vec<&Token> = scene.tokens.iter().rev().collect();
        tokens.sort_by_key(|token| (token.submerged, token.small));
        for token in tokens {
            let stack = stacks.entry(place(token.at)).or_default();
            match (&token.inside, token.aloft) {
                (Some(_), _) => stack.inside.push(token),
                (None, true) => stack.air.push(token),
                (None, false) => stack.surface.push(token),
            }
        }
        for site in scene.sites.iter().rev() {
            stacks.entry(place(site.at)).or_default().sites.push(site);
        }
        for trace in scene.traces.iter().rev() {
            stacks.entry(place(trace.at)).or_default().traces.push(trace);
        }
        stacks
    }

    /// Every piece, with the cargo last.
    pub fn pieces(&self) -> impl Iterator<Item = &'a Token> {
        self.air.iter().chain(&self.surface).chain(&self.inside).copied()
    }

    /// What a piece or a site holds itself, without what that holds in turn.
    pub(crate) fn held_by(&self, holder: &Token) -> impl Iterator<Item = &'a Token> {
        self.inside.iter().copied().filter(|token| token.inside == holder.tag)
    }

    /// Its pieces in a line, such as `in the air, fighter 3; transport 1 (carries army 2)`.
    pub fn summary(&self) -> String {
        let mut parts = Vec::new();
        let mut add = |place: &str, list: String| {
            parts.extend((!list.is_empty()).then(|| format!("{place}{list}")));
        };
        add("in the air, ", self.list(self.air.iter().copied(), 0));
        let below = if self.air.is_empty() { "" } else { "below, " };
        add(below, self.list(self.surface.iter().copied(), 0));
        for site in &self.sites {
            add(&format!("in the {}, ", site.name), self.list(self.held_by(site), 0));
        }
        parts.join("; ")
    }

    fn list(&self, tokens: impl Iterator<Item = &'a Token>, depth: usize) -> String {
        let entry = |token: &Token| {
            let leader = token.group.as_ref().filter(|_| token.group != token.tag);
            let cargo = (depth < DEEPEST).then(|| self.list(self.held_by(token), depth + 1));
            let cargo = cargo.filter(|cargo| !cargo.is_empty());
            let notes = [
                leader.map(|tag| format!(" (with {tag})")),
                cargo.map(|all| format!(" (carries {all})")),
            ];
            let tag = token.tag.iter().map(|tag| format!(" {tag}"));
            token.name.clone() + &tag.chain(notes.into_iter().flatten()).collect::<String>()
        };
        tokens.map(entry).collect::<Vec<_>>().join(", ")
    }
}

/// A small map with one of everything.
#[cfg(test)]
pub(crate) fn sample() -> Scene {
    use strata_geometry::Grid;
    use strata_variant::Seat;
    use strata_variant::scene::{Fog, Icon, Land, Look, Terrain, Tone, Visibility, Zone};

    let grid = Grid::new(7, 2, 0..=0);
    let key = vec![Terrain::new("sea", Look::Water, '~'), Terrain::new("field", Look::Grass, '.')];
    let mut scene = Scene::new(grid);
    scene.land = Some(Land::flat(grid, key, |at| at.y as usize));
    scene.fog = Some(Fog::new(grid, |at| match at.x {
        ..4 => Visibility::InSight,
        4..6 => Visibility::Remembered,
        _ => Visibility::Unseen,
    }));
    let token = |x, y, name: &str, tag: &str| {
        let letter = name.to_uppercase().chars().next().unwrap();
        let mut token = Token::new(Cell::new(x, y, 0), Seat::FIRST, name, Icon::Disc, letter);
        token.tag = Some(tag.to_owned());
        token
    };
    scene.sites = vec![token(0, 1, "city", "a2"), token(1, 1, "city", "b2")];
    scene.traces.push(Token::new(Cell::new(4, 1, 0), Seat::SECOND, "army", Icon::Disc, 'a'));
    scene.tokens = vec![
        token(0, 0, "army", "1"),
        token(0, 0, "transport", "2"),
        token(1, 1, "army", "3"),
        token(2, 1, "army", "4"),
        token(2, 1, "infantry", "5"),
        token(2, 1, "fighter", "6"),
    ];
    (scene.tokens[0].inside, scene.tokens[5].aloft) = (Some("2".to_owned()), true);
    scene.zones.push(Zone::new(Tone::Threat, "range", Cell::new(2, 1, 0), 1).of("6"));
    scene
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_goes_from_the_top_down() {
        let scene = sample();
        let summary = |x, y| Stack::all(&scene)[&Cell::new(x, y, 0)].summary();
        assert_eq!(summary(0, 0), "transport 2 (carries army 1)");
        assert_eq!(summary(2, 1), "in the air, fighter 6; below, infantry 5, army 4");
    }
}
