//! A sound roster and placement, different each time it is asked for.

use strata_sdk::{Dice, PositionError, Seed};

use super::{Camp, Levy, Lineup, Post};
use crate::board::{Spot, Spots, Way};
use crate::castles::Site;
use crate::men::{Army, Gait, Kind};
use crate::terrain::{Ground, LEVEL, Terrain};

/// How many set-ups are drawn before the land is taken to have no room for one.
const TRIES: u64 = 8;
/// How many sites or cells are drawn for each choice, of which the best is taken.
const DRAWS: usize = 24;

impl Camp {
    pub(crate) fn automatic(levy: Levy<'_>, dice: &mut Dice) -> Self {
        let camp = Self::new(levy.side, dice.word());
        Self { lineup: camp.offer(levy), ..camp }
    }

    /// The rest of a part-made deployment if that can be made sound, or else a whole new one.
    pub(crate) fn offer(&self, levy: Levy<'_>) -> Lineup {
        // Folding in what stands now makes each offer differ from the last.
        let text = self.lineup.rolls().concat();
        let digest =
            text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003) ^ u64::from(byte));
        let dice = &mut Dice::new(Seed(u128::from(self.luck) << 64 | u128::from(digest)));
        let mut from =
            |lineup: &Lineup| (0..TRIES).find_map(|_| levy.complete(lineup.clone(), dice));
        let rest = levy.lack(&self.lineup).and_then(|_| from(&self.lineup));
        rest.or_else(|| from(&Lineup::default()))
            .or_else(|| levy.standby())
            .expect("`check_room` found a standby")
    }
}

impl Levy<'_> {
    /// Makes sure that [`Camp::offer`] always has something to offer.
    pub(crate) fn check_room(self) -> Result<(), PositionError> {
        let (side, men) = (self.side, 3 * (self.men_per_army + 1));
        let cause = || {
            format!(
                "{side}'s half has no room for two castles and {men} men within the enemy's reach (FE-5)"
            )
        };
        self.standby().map(drop).ok_or_else(|| PositionError::new(cause()))
    }

    fn standby(self) -> Option<Lineup> {
        (0..TRIES)
            .find_map(|seed| self.complete(Lineup::default(), &mut Dice::new(Seed(seed.into()))))
    }

    fn complete(self, mut lineup: Lineup, dice: &mut Dice) -> Option<Lineup> {
        let reached = self.enemy_region(&self.map.terrain, Gait::Riding);
        for army in Army::WITH_CASTLES {
            if lineup.castle(army).is_none() {
                lineup.build(army, self.choose_site(&lineup, army, &reached, dice)?);
            }
        }
        let terrain = self.map.terrain.with_castles(lineup.castles().map(|(_, site)| site));
        let mut marshal = Marshal::new(self, &terrain, lineup, dice);
        marshal.garrison();
        for army in Army::ALL {
            marshal.field(army)?;
        }
        self.check_sound(&marshal.lineup).ok().map(|()| marshal.lineup)
    }

    /// What the enemy could hit in his first turn, from some cell of his half.
    fn exposed(self, terrain: &Terrain) -> Spots {
        let (size, mut exposed) = (self.map.size, Spots::none(self.map.size));
        let could_deploy = |spot: &Spot| {
            !matches!(terrain.plot(*spot).ground, Ground::Plain | Ground::Water | Ground::Mountain)
        };
        for from in size.half(self.side.enemy()).filter(could_deploy) {
            let is_onward =
                |way: &Way| size.depth(self.side, from + *way) > size.depth(self.side, from);
            for way in Way::ALL.into_iter().filter(is_onward) {
                let footman = if way.is_diagonal() { Kind::Axeman } else { Kind::Pikeman };
                let lines =
                    terrain.line(from, way, Kind::Knight).chain(terrain.line(from, way, footman));
                lines.for_each(|spot| _ = exposed.insert(spot));
            }
        }
        exposed
    }

    /// Well back, high up, away from the other castle, and with room for guards around its green.
    fn choose_site(
        self,
        lineup: &Lineup,
        army: Army,
        reached: &Spots,
        dice: &mut Dice,
    ) -> Option<Site> {
        let (size, terrain) = (self.map.size, &self.map.terrain);
        let greens = size
            .half(self.side)
            .filter(|&green| reached.contains(green) && lineup.post(green).is_none());
        let sites =
            greens.flat_map(|green| Way::ORTHOGONAL.map(|way| Site { keep: green + way, green }));
        let mut sites: Vec<Site> =
            sites.filter(|site| terrain.plot(site.keep).ground != Ground::Outside).collect();
        dice.shuffle(&mut sites);
        let is_legal = |&site: &Site| {
            lineup.post(site.keep).is_none() && self.check_site(lineup, army, site).is_ok()
        };
        sites.into_iter().filter(is_legal).take(DRAWS).max_by_key(|site| {
            let back = size.depth(self.side, site.green) * 200 / size.rows;
            let height = i16::from(terrain.plot(site.green).height / LEVEL);
            let elbow_room = Way::ALL
                .into_iter()
                .filter(|&way| terrain.run(site.green, way, Gait::Riding) > 0)
                .count();
            let apart = lineup
                .castles()
                .map(|(_, other)| other.green.distance(site.green).min(8))
                .min()
                .unwrap_or(0);
            back.min(if army == Army::King { 85 } else { 70 })
                + 6 * height
                + 6 * elbow_room as i16
                + 5 * i16::from(apart)
        })
    }
}

/// Places the men, once the castles stand.
struct Marshal<'a> {
    levy: Levy<'a>,
    terrain: &'a Terrain,
    lineup: Lineup,
    dice: &'a mut Dice,
    /// The cells of the side's half that a man of each gait can be reached on, and so can leave.
    footing: [Vec<Spot>; 2],
    exposed: Spots,
    /// How much this commander likes each of [`Kind::RANKS`].
    taste: [u32; 5],
}

impl<'a> Marshal<'a> {
    fn new(levy: Levy<'a>, terrain: &'a Terrain, lineup: Lineup, dice: &'a mut Dice) -> Self {
        let size = levy.map.size;
        let footing = [Gait::Walking, Gait::Riding].map(|gait| {
            let region = levy.enemy_region(terrain, gait);
            let is_plain_ground = |spot: Spot| {
                !matches!(terrain.plot(spot).ground, Ground::Plain | Ground::Green | Ground::Keep)
            };
            size.half(levy.side)
                .filter(|&spot| region.contains(spot) && is_plain_ground(spot))
                .collect()
        });
        let taste = [(6, 10), (3, 5), (4, 6), (1, 2), (2, 3)]
            .map(|(least, spread)| least + dice.below(spread));
        Self { levy, terrain, lineup, dice, footing, exposed: levy.exposed(terrain), taste }
    }

    /// A man in each keep, and guards with a line to each green.
    fn garrison(&mut self) {
        // Only riders can enter a keep that the prince holds, but it costs a good rider.
        let royals = if self.dice.chance(1, 2) {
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
            let guards = (0..self.levy.men_per_army / 4)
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
        let is_wanted = self.lineup.count(army, kind) < army.quota(kind)
            && self.levy.check_quota(&self.lineup, army, kind).is_ok();
        if let Some(&at) = spots.iter().find(|&&spot| is_wanted && self.lineup.post(spot).is_none())
        {
            self.lineup.place(Post { at, kind, army });
        }
    }

    /// The rest of an army, in a loose body around a standard of its own.
    fn field(&mut self, army: Army) -> Option<()> {
        let size = self.levy.map.size;
        let column =
            (size.columns / 6) + self.dice.below((size.columns - size.columns / 3) as u32) as i16;
        let depth = size.rows / 8 + self.dice.below(size.rows as u32 / 8 + 1) as i16;
        loop {
            let kind = match self.lineup.count(army, army.royal()) {
                0 => army.royal(),
                _ if self.lineup.strength(army) == self.levy.men_per_army => return Some(()),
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
                let straying = 3 * (size.depth(self.levy.side, spot) - depth).abs()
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
            .filter(|&(kind, _)| self.lineup.count(army, kind) < army.quota(kind));
        let lots: Vec<Kind> =
            open.flat_map(|(kind, liking)| std::iter::repeat_n(kind, liking as usize)).collect();
        self.dice.pick(&lots).copied()
    }
}
