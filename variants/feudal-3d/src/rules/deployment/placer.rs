//! Choosing and placing the men of an automatic set-up, once its castles stand.

use strata_sdk::{Dice, TwoSides};

use super::Terms;
use crate::board::{Spot, Spots, Way};
use crate::lineup::{Lineup, Post};
use crate::men::{Army, Gait, Kind};
use crate::terrain::{Ground, Terrain};

/// What a set-up aims for.
#[derive(Clone, Copy)]
pub(super) struct Doctrine {
    /// How much each cell between the two castles counts for a site.
    pub(super) spacing: i16,
    /// One man in so many of a castle's army starts with a line to its green.
    pub(super) men_per_guard: usize,
    /// How many rows nearer to the enemy the armies form up.
    pub(super) advance: i16,
}

impl Doctrine {
    pub(super) const BALANCED: Self = Self { spacing: 5, men_per_guard: 4, advance: 0 };
    /// Castles that stand together share their guards, which frees men for the field.
    pub(super) const ATTACKING: Self = Self { spacing: -6, men_per_guard: 8, advance: 3 };
}

/// How many cells are drawn for a man, of which the best is taken.
const DRAWS: usize = 24;

pub(super) struct Placer<'a> {
    terms: Terms<'a>,
    terrain: &'a Terrain,
    lineup: Lineup,
    doctrine: Doctrine,
    dice: &'a mut Dice,
    /// The cells of the side's half that a man of each gait can be reached on, and so can leave.
    footing: [Vec<Spot>; 2],
    exposed: Spots,
    /// How much this commander likes each of [`Kind::RANKS`].
    taste: [u32; 5],
}

impl<'a> Placer<'a> {
    pub(super) fn new(
        terms: Terms<'a>,
        terrain: &'a Terrain,
        lineup: Lineup,
        doctrine: Doctrine,
        dice: &'a mut Dice,
    ) -> Self {
        let size = terms.map.size;
        let footing = [Gait::Walking, Gait::Riding].map(|gait| {
            let region = terms.enemy_region(terrain, gait);
            let is_plain_ground = |spot: Spot| {
                !matches!(terrain.plot(spot).ground, Ground::Plain | Ground::Green | Ground::Keep)
            };
            size.half(terms.side)
                .filter(|&spot| region.contains(spot) && is_plain_ground(spot))
                .collect()
        });
        let taste = [(6, 10), (3, 5), (4, 6), (1, 2), (2, 3)]
            .map(|(least, spread)| least + dice.below(spread));
        Self {
            terms,
            terrain,
            lineup,
            doctrine,
            dice,
            footing,
            exposed: exposed(terms, terrain),
            taste,
        }
    }

    /// `None` if the land has no room for them all.
    pub(super) fn place_all(mut self) -> Option<Lineup> {
        self.garrison();
        self.terms.armies.iter().try_for_each(|army| self.field(army))?;
        Some(self.lineup)
    }

    /// A man in each keep, and guards with a line to each green.
    fn garrison(&mut self) {
        // Only riders can enter a keep that the prince holds, but it costs a good rider.
        // Two seats cannot agree on that, so between them it is always the king.
        let is_one_choice =
            self.terms.armies.contains(Army::King) && self.terms.armies.contains(Army::Prince);
        let royals = if is_one_choice && self.dice.chance(1, 2) {
            [Army::Prince, Army::King]
        } else {
            [Army::King, Army::Prince]
        };
        for army in Army::WITH_CASTLES {
            let Some(site) = self.lineup.castle(army) else { continue };
            if army == Army::King {
                self.try_post(royals[0], royals[0].royal(), &[site.keep]);
            } else {
                self.try_post(army, Kind::Pikeman, &[site.keep]);
            }
            let guards = (0..self.terms.men_per_army / self.doctrine.men_per_guard)
                .map(|number| (army, [Kind::Pikeman, Kind::Axeman][number % 2]));
            let royal = (army == Army::King).then_some((royals[1], royals[1].royal()));
            for (army, kind) in royal.into_iter().chain(guards) {
                let lines = Way::ALL
                    .into_iter()
                    .flat_map(|way| self.terrain.line(site.green, way, kind).take(3));
                let is_fit = |spot: &Spot| {
                    self.footing[kind.gait() as usize].contains(spot)
                        && !self.exposed.contains(*spot)
                };
                let mut posts: Vec<Spot> = lines.filter(is_fit).collect();
                self.dice.shuffle(&mut posts);
                self.try_post(army, kind, &posts);
            }
        }
    }

    /// Puts a man on the first of `spots` that is free, if his army still lacks him.
    fn try_post(&mut self, army: Army, kind: Kind, spots: &[Spot]) {
        let is_wanted = self.terms.armies.contains(army)
            && self.lineup.count(army, kind) < self.terms.quota(army, kind)
            && self.terms.check_quota(&self.lineup, army, kind).is_ok();
        if let Some(&at) = spots.iter().find(|&&spot| is_wanted && self.lineup.post(spot).is_none())
        {
            self.lineup.place(Post { at, kind, army });
        }
    }

    /// The rest of an army, in a loose body around a standard of its own.
    fn field(&mut self, army: Army) -> Option<()> {
        let size = self.terms.map.size;
        let column =
            (size.columns / 6) + self.dice.below((size.columns - size.columns / 3) as u32) as i16;
        let depth = size.rows / 8 + self.dice.below(size.rows as u32 / 8 + 1) as i16;
        let depth = depth - self.doctrine.advance;
        loop {
            let kind = match self.lineup.count(army, army.royal()) {
                0 => army.royal(),
                _ if self.lineup.strength(army) == self.terms.men_per_army => return Some(()),
                _ => self.recruit(army)?,
            };
            // The slow stand forward, and the royals well back.
            let depth = depth + [size.rows / 4, size.rows / 6, 3, 1, 0, 0, -1, -2][kind as usize];
            let footing = &self.footing[kind.gait() as usize];
            // On a crowded map every draw may be of a taken cell.
            let first_free = footing.iter().find(|&&spot| self.lineup.post(spot).is_none());
            let drawn = (0..DRAWS).filter_map(|_| self.dice.pick(footing)).chain(first_free);
            let drawn = drawn.copied().filter(|&spot| self.lineup.post(spot).is_none());
            let at = drawn.min_by_key(|&spot| {
                let straying = 3 * (size.depth(self.terms.side, spot) - depth).abs()
                    + (spot.x() - column).abs();
                straying + if self.exposed.contains(spot) { 40 } else { 0 }
            })?;
            self.lineup.place(Post { at, kind, army });
        }
    }

    fn recruit(&mut self, army: Army) -> Option<Kind> {
        let open = Kind::RANKS
            .into_iter()
            .zip(self.taste)
            .filter(|&(kind, _)| self.lineup.count(army, kind) < self.terms.quota(army, kind));
        let lots: Vec<Kind> =
            open.flat_map(|(kind, liking)| std::iter::repeat_n(kind, liking as usize)).collect();
        self.dice.pick(&lots).copied()
    }
}

/// What the enemy could hit in his first turn, from some cell of his half.
fn exposed(terms: Terms<'_>, terrain: &Terrain) -> Spots {
    let (size, mut exposed) = (terms.map.size, Spots::none(terms.map.size));
    let could_deploy = |spot: &Spot| {
        !matches!(terrain.plot(*spot).ground, Ground::Plain | Ground::Water | Ground::Mountain)
    };
    for from in size.half(terms.side.enemy()).filter(could_deploy) {
        let is_onward =
            |way: &Way| size.depth(terms.side, from + *way) > size.depth(terms.side, from);
        for way in Way::ALL.into_iter().filter(is_onward) {
            let footman = if way.is_diagonal() { Kind::Axeman } else { Kind::Pikeman };
            let lines =
                terrain.line(from, way, Kind::Knight).chain(terrain.line(from, way, footman));
            lines.for_each(|spot| _ = exposed.insert(spot));
        }
    }
    exposed
}
