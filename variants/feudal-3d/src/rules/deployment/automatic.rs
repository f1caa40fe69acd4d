//! A sound roster and placement, different each time it is asked for.

use strata_sdk::{Dice, PositionError, Seed};

use super::placer::{Doctrine, Placer};
use super::{Camp, Terms};
use crate::armies::Armies;
use crate::board::{Spots, Way};
use crate::lineup::Lineup;
use crate::men::{Army, Gait};
use crate::roster::Roster;
use crate::site::Site;
use crate::terrain::{Ground, LEVEL};

/// How many set-ups are drawn before the land is taken to have no room for one.
const TRIES: u64 = 8;
/// How many sites are drawn for a castle, of which the best is taken.
const DRAWS: usize = 24;

impl Camp {
    pub(crate) fn automatic(terms: Terms<'_>, dice: &mut Dice) -> Self {
        let camp = Self::new(terms.side, dice.word());
        Self { lineup: camp.offer(terms), ..camp }
    }

    /// The rest of a part-made deployment if that can be made sound, or else a whole new one. It has
    /// only the armies of `terms`, unless the others leave them no room (FE-42).
    pub(crate) fn offer(&self, terms: Terms<'_>) -> Lineup {
        // Folding in what stands now makes each offer differ from the last.
        let text = self.lineup.rolls().concat();
        let digest =
            text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003) ^ u64::from(byte));
        let dice = &mut Dice::new(Seed(u128::from(self.luck) << 64 | u128::from(digest)));
        let mut from = |start: &Lineup| self.completed(terms, start, Doctrine::BALANCED, dice);
        let rest = terms.lack(&self.lineup).and_then(|_| from(&self.lineup));
        let mut start = self.lineup.of(!terms.armies);
        let mut offer = rest.or_else(|| from(&start));
        if offer.is_none() && terms.armies != Armies::ALL {
            // A team-mate's men may need the castles where they are.
            self.lineup.castles().for_each(|(army, site)| start.build(army, site));
            let as_it_is =
                || terms.check_sound(&self.lineup).ok().map(|()| self.lineup.of(terms.armies));
            offer = from(&start).or_else(as_it_is);
        }
        offer
            .or_else(|| Terms { armies: Armies::ALL, ..terms }.standby())
            .expect("`check_room` found a standby")
    }

    /// The armies of `terms` in a sound set-up that adds to `start`, and harms no other army of the camp.
    fn completed(
        &self,
        terms: Terms<'_>,
        start: &Lineup,
        doctrine: Doctrine,
        dice: &mut Dice,
    ) -> Option<Lineup> {
        let mut drawn = (0..TRIES).filter_map(|_| terms.complete(start.clone(), doctrine, dice));
        let harmless = drawn.find(|after| terms.check_harmless(&self.lineup, after).is_ok());
        harmless.map(|lineup| lineup.of(terms.armies))
    }

    /// A set-up for attack, with every knight that the side may have. `None` once the seat has placed
    /// anything, or if the land has no room for it.
    pub(crate) fn for_attack(&self, terms: Terms<'_>) -> Option<Lineup> {
        if !self.lineup.of(terms.armies).is_empty() {
            return None;
        }
        let roster = if terms.roster == Roster::Free { Roster::Riders } else { terms.roster };
        let (terms, dice) = (Terms { roster, ..terms }, &mut Dice::new(Seed(self.luck.into())));
        self.completed(terms, &self.lineup, Doctrine::ATTACKING, dice)
    }
}

impl Terms<'_> {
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
        (0..TRIES).find_map(|seed| {
            self.complete(Lineup::default(), Doctrine::BALANCED, &mut Dice::new(Seed(seed.into())))
        })
    }

    fn complete(self, mut lineup: Lineup, doctrine: Doctrine, dice: &mut Dice) -> Option<Lineup> {
        let reached = self.enemy_region(&self.map.terrain, Gait::Riding);
        for army in Army::WITH_CASTLES {
            if self.armies.contains(army) && lineup.castle(army).is_none() {
                lineup.build(army, self.choose_site(&lineup, army, &reached, doctrine, dice)?);
            }
        }
        let terrain = self.map.terrain.with_castles(lineup.castles().map(|(_, site)| site));
        Placer::new(self, &terrain, lineup, doctrine, dice)
            .place_all()
            .filter(|lineup| self.check_sound(lineup).is_ok())
    }

    /// Well back, high up, spaced as the doctrine has it, and with room for guards around its green.
    fn choose_site(
        self,
        lineup: &Lineup,
        army: Army,
        reached: &Spots,
        doctrine: Doctrine,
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
                + doctrine.spacing * i16::from(apart)
        })
    }
}
