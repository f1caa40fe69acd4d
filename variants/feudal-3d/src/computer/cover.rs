//! The threat map: which of a side's men bear on each cell.
//!
//! The planner judges thousands of positions that differ by an act or two, so a survey traces anew only
//! the men whose lines have changed since the last.

use strata_sdk::TwoSides;
use strata_sdk::words::Keyword;

use super::party::Party;
use crate::board::{Layer, Size, Spot, Spots};
use crate::men::{Army, Kind, Man};
use crate::rules::{BOWSHOT, Battle};
use crate::side::Side;

pub(super) struct Cover {
    side: Side,
    bearing: Layer<Party>,
    /// By number. A man keeps his for as long as he stays where he is.
    posts: Vec<Post>,
    numbers: Layer<u8>,
    reach: usize,
    everyone: Party,
    kinds: [Party; Kind::ALL.len()],
    /// What the lines were traced among.
    friends: Spots,
    enemies: Spots,
    duke: Option<Spot>,
    gaps: Vec<Spot>,
}

struct Post {
    at: Spot,
    man: Man,
    strikes: Vec<Spot>,
}

impl Cover {
    /// For positions of one battle only.
    pub(super) fn new(extent: Size, side: Side) -> Self {
        Self {
            side,
            bearing: Layer::filled(extent, Party::NOBODY),
            posts: Vec::new(),
            numbers: Layer::filled(extent, 0),
            reach: 0,
            everyone: Party::NOBODY,
            kinds: Default::default(),
            friends: Spots::none(extent),
            enemies: Spots::none(extent),
            duke: None,
            gaps: Vec::new(),
        }
    }

    pub(super) fn survey(&mut self, battle: &Battle) {
        let mut stale = self.disturbed(battle);
        for number in self.everyone {
            let post = &mut self.posts[usize::from(number)];
            match battle.man(post.at) {
                Some(man) if man.side == self.side && man.kind == post.man.kind => post.man = man,
                _ => self.discharge(number),
            }
        }
        let newcomers: Vec<Spot> = battle.posts(self.side).differences(&self.friends).collect();
        for (at, man) in newcomers.into_iter().filter_map(|at| Some((at, battle.man(at)?))) {
            stale |= Party::of(self.enlist(at, man));
        }
        for number in stale & self.everyone {
            self.erase(number);
            let Post { at, man, strikes } = &mut self.posts[usize::from(number)];
            let (bearing, him) = (&mut self.bearing, Party::of(number));
            battle.strikes(*at, *man, &mut |spot| {
                bearing[spot] |= him;
                strikes.push(spot);
            });
            self.reach += strikes.len();
        }
    }

    /// The men whose lines have been opened or closed.
    fn disturbed(&mut self, battle: &Battle) -> Party {
        let (mut stale, enemies) = (Party::NOBODY, battle.posts(self.side.enemy()));
        for spot in enemies.differences(&self.enemies) {
            stale |= self.on(spot) - self.all(Kind::Squire);
            // A man can be in an arrow's way on a cell where it could not hit him.
            for archer in self.all(Kind::Archer) {
                if self.post(archer).0.distance(spot) < BOWSHOT {
                    stale |= Party::of(archer);
                }
            }
        }
        self.enemies.copy(enemies);
        let duke = battle.royal(self.side, Army::Duke);
        if duke != self.duke {
            for spot in duke.into_iter().chain(self.duke) {
                stale |= self.on(spot) & self.all(Kind::Axeman);
            }
            self.duke = duke;
        }
        if !battle.gaps().eq(self.gaps.iter().copied()) {
            self.gaps = battle.gaps().collect();
            stale = self.everyone;
        }
        stale
    }

    fn enlist(&mut self, at: Spot, man: Man) -> u8 {
        let number = (Party::ALL - self.everyone).first().expect("a side has 128 men at most");
        match self.posts.get_mut(usize::from(number)) {
            Some(post) => (post.at, post.man) = (at, man),
            None => self.posts.push(Post { at, man, strikes: Vec::with_capacity(64) }),
        }
        self.everyone |= Party::of(number);
        self.kinds[man.kind as usize] |= Party::of(number);
        self.friends.insert(at);
        self.numbers[at] = number;
        number
    }

    fn discharge(&mut self, number: u8) {
        self.erase(number);
        let (at, man) = self.post(number);
        self.everyone -= Party::of(number);
        self.kinds[man.kind as usize] -= Party::of(number);
        self.friends.remove(at);
    }

    fn erase(&mut self, number: u8) {
        let (him, strikes) = (Party::of(number), &mut self.posts[usize::from(number)].strikes);
        self.reach -= strikes.len();
        for spot in strikes.drain(..) {
            self.bearing[spot] -= him;
        }
    }

    /// Those who could take an enemy on `spot`, unless he is a prince.
    #[inline]
    pub(super) fn on(&self, spot: Spot) -> Party {
        self.bearing[spot]
    }

    #[inline]
    pub(super) fn all(&self, kind: Kind) -> Party {
        self.kinds[kind as usize]
    }

    #[inline]
    pub(super) fn everyone(&self) -> Party {
        self.everyone
    }

    #[inline]
    pub(super) fn riders(&self) -> Party {
        self.all(Kind::Prince) | self.all(Kind::Duke) | self.all(Kind::Knight)
    }

    /// The man on `spot`, if he is of this side.
    #[inline]
    pub(super) fn number(&self, spot: Spot) -> Option<u8> {
        self.friends.contains(spot).then(|| self.numbers[spot])
    }

    /// How many cells the men bear on, each man's counted apart.
    #[inline]
    pub(super) fn reach(&self) -> i32 {
        self.reach as i32
    }

    #[inline]
    pub(super) fn post(&self, number: u8) -> (Spot, Man) {
        let Post { at, man, .. } = self.posts[usize::from(number)];
        (at, man)
    }
}

#[cfg(test)]
mod tests {
    use strata_sdk::{Dice, Game, Seed};

    use super::*;
    use crate::state::Phase;
    use crate::{Deployment, Feudal, Options};

    #[test]
    fn it_keeps_up_with_a_battle() {
        let (map, deployment) = ("marches".to_owned(), Deployment::Automatic);
        let game = Feudal::new(Options { map, deployment, ..Options::default() }).unwrap();
        let dice = &mut Dice::new(Seed(1));
        let Phase::Fighting(start) = game.start(dice).phase else { unreachable!() };
        let (mut battle, size) = ((*start).clone(), start.map.size);
        let mut cover = Cover::new(size, Side::Blue);
        for _ in 0..4_000 {
            let mut acts = Vec::new();
            battle.acts(&mut |act| acts.push(act));
            match dice.pick(&acts) {
                Some(&act) => _ = battle.act(act),
                None => battle.end_turn(),
            }
            if dice.chance(1, 2) {
                continue;
            }
            cover.survey(&battle);
            let (mut kept, mut traced) = (Vec::new(), Vec::new());
            for spot in size.spots() {
                kept.extend(cover.on(spot).into_iter().map(|number| (cover.post(number).0, spot)));
            }
            for (from, man) in battle.men(Side::Blue) {
                battle.strikes(from, man, &mut |spot| traced.push((from, spot)));
            }
            kept.sort_unstable();
            traced.sort_unstable();
            traced.dedup();
            assert_eq!(kept, traced);
        }
    }
}
