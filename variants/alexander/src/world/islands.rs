//! Making a world of islands.
//!
//! Islands touch neither each other nor the edge, each has a port on the ocean, and no swamp or mountain
//! cuts one in two. So every city can be reached, with no need to try again.

use strata_sdk::{Dice, Topology};

use crate::grid::{Plane, Size, Spot};
use crate::side::Side;
use crate::square::{Ground, Square};

const LAND_PERCENT: usize = 33;
const ROUGH_PERCENT: usize = 14;
/// Islands keep this much water between them, or at a few narrows less, where a bridge can cross.
const STRAIT: u8 = 2;
/// The steps of angle in a circle. Every number of sides divides it.
const FULL_TURN: i32 = 60;
/// What [`sine`] gives for a right angle.
const UNIT: i32 = 1_000;

/// The first islands are the homes of the `sides`, which are equal in area and in cities.
pub(super) fn generate(size: Size, cities: usize, sides: usize, dice: &mut Dice) -> Plane<Square> {
    let mut maker = Maker {
        size,
        dice,
        world: Plane::filled(size, Square::of(Ground::Sea)),
        island: Plane::filled(size, None),
    };
    let shares = maker.share_out(cities, sides);
    let mut seeds = if sides == 2 { maker.opposite_homes() } else { maker.ring_of_homes(sides) };
    let per_city = size.count() * LAND_PERCENT / 100 / cities;
    let mut islands: Vec<Vec<Spot>> = vec![Vec::new(); shares.len()];
    maker.grow(&mut islands, &seeds, 0..sides, |island| per_city * shares[island]);
    if sides > 2 {
        maker.cut_to_smallest(&mut islands[..sides]);
    }
    maker.scatter(&mut seeds, shares.len());
    maker.grow(&mut islands, &seeds, sides..seeds.len(), |island| per_city * shares[island]);

    let mut ocean = Plane::filled(size, false);
    size.spread([Spot { x: 0, y: 0 }], |_, spot| {
        maker.world[spot].is_water() && !std::mem::replace(&mut ocean[spot], true)
    });
    // What a stunted island has no room for goes to the others, and last of all to two homes, or to
    // islets where more homes could not share it equally.
    let mut owed = 0;
    for (number, island) in islands.iter().enumerate() {
        let room = if number < sides {
            shares[number]
        } else {
            (shares[number] + owed).min(island.len() / 6)
        };
        owed =
            owed + shares[number] - (0..room).filter(|_| maker.found_city(island, &ocean)).count();
    }
    let (homes, others) = islands.split_at(sides);
    let mut found_on = |maker: &mut Maker<'_>, hosts: &[Vec<Spot>], least_area: usize| {
        let hosts = hosts.iter().filter(|island| island.len() > least_area);
        for island in hosts.cycle().take(cities * islands.len()) {
            owed -= usize::from(owed > 0 && maker.found_city(island, &ocean));
        }
    };
    found_on(&mut maker, others, 8);
    found_on(&mut maker, others, 0);
    if sides == 2 {
        found_on(&mut maker, homes, 0);
    } else {
        (0..owed).for_each(|_| maker.found_islet(&ocean));
    }
    for island in &islands {
        maker.roughen(island);
    }

    let mut free: Vec<&Vec<Spot>> = homes.iter().collect();
    for side in Side::first(sides) {
        let lot = if free.len() > 1 { maker.dice.below(free.len() as u32) } else { 0 };
        let island = free.remove(lot as usize);
        let mut ports = island
            .iter()
            .filter(|&&spot| maker.world[spot].is_city() && size.around(spot).any(|by| ocean[by]));
        if let Some(&port) = ports.next() {
            maker.world[port].owner = Some(side);
        }
    }
    maker.world
}

/// Bhaskara's approximation, in whole numbers so that every machine makes the same world.
fn sine(angle: i32) -> i32 {
    let half = FULL_TURN / 2;
    let arch = angle % half * (half - angle % half);
    let height = UNIT * 16 * arch / (5 * half * half - 4 * arch);
    if angle % FULL_TURN < half { height } else { -height }
}

struct Maker<'a> {
    size: Size,
    dice: &'a mut Dice,
    world: Plane<Square>,
    /// The number of the island that each square belongs to.
    island: Plane<Option<usize>>,
}

impl Maker<'_> {
    /// How many cities each island is to have.
    fn share_out(&mut self, cities: usize, sides: usize) -> Vec<usize> {
        let home_among = |sides: usize| (cities / (3 * sides) + 1).min(6).min(cities / sides);
        let (home, largest) = (home_among(sides), home_among(2));
        let (mut shares, mut left) = (vec![home; sides], cities - sides * home);
        while left > 0 {
            let share = (self.dice.roll(largest as u32) as usize).min(left);
            shares.push(share);
            left -= share;
        }
        shares
    }

    /// Two homes lie across the middle from each other.
    fn opposite_homes(&mut self) -> Vec<Spot> {
        let Size { columns, rows } = self.size;
        let mut between =
            |least: u8, most: u8| least + self.dice.below((most - least + 1).into()) as u8;
        let (along, across) = (columns.max(rows), columns.min(rows));
        let (near, anywhere) =
            (between(along / 6, along / 4), between(across / 4, across - 1 - across / 4));
        let (x, y) = if columns >= rows { (near, anywhere) } else { (anywhere, near) };
        vec![Spot { y, x }, Spot { y: rows - 1 - y, x: columns - 1 - x }]
    }

    /// AL-45: more homes lie at equal angles on an ellipse around the middle.
    fn ring_of_homes(&mut self, count: usize) -> Vec<Spot> {
        let start = self.dice.below(FULL_TURN as u32) as i32;
        let along = |length: u8, angle: i32| {
            let length = i32::from(length);
            ((length * UNIT / 2 + length * sine(angle) / 3) / UNIT) as u8
        };
        let Size { columns, rows } = self.size;
        let angles = (0..count as i32).map(|home| start + home * FULL_TURN / count as i32);
        angles
            .map(|angle| Spot { x: along(columns, angle + FULL_TURN / 4), y: along(rows, angle) })
            .collect()
    }

    /// Gives the newest squares of the larger `homes` back to the sea. What is left of each hangs together.
    fn cut_to_smallest(&mut self, homes: &mut [Vec<Spot>]) {
        let area = homes.iter().map(Vec::len).min().unwrap_or(0);
        for spot in homes.iter_mut().flat_map(|home| home.split_off(area)) {
            (self.island[spot], self.world[spot]) = (None, Square::of(Ground::Sea));
        }
    }

    /// Adds seeds up to `count`, clear of the edge and of the land so far, where there is most room.
    fn scatter(&mut self, seeds: &mut Vec<Spot>, count: usize) {
        let is_clear = |spot: &Spot| {
            let water = self.size.within(*spot, STRAIT).filter(|&by| self.island[by].is_none());
            water.count() == usize::from(2 * STRAIT + 1).pow(2)
        };
        let sites: Vec<Spot> = self.size.spots().filter(is_clear).collect();
        for _ in seeds.len()..count {
            let tries = (0..12).filter_map(|_| self.dice.pick(&sites).copied());
            let room = |spot: &Spot| {
                let gap = |seed: &Spot| {
                    2 * u16::from(seed.distance(*spot)) + u16::from(seed.slant(*spot))
                };
                seeds.iter().map(gap).min()
            };
            seeds.extend(tries.max_by_key(room));
        }
    }

    /// Grows some of the islands a square at a time, in turn, so that none crowds the others out.
    fn grow(
        &mut self,
        islands: &mut [Vec<Spot>],
        seeds: &[Spot],
        which: std::ops::Range<usize>,
        area: impl Fn(usize) -> usize,
    ) {
        let mut shores: Vec<(usize, Vec<Spot>)> =
            which.map(|number| (number, vec![seeds[number]])).collect();
        while !shores.is_empty() {
            shores.retain_mut(|(number, shore)| {
                let Some(spot) = self.next_square(*number, shore) else { return false };
                (self.island[spot], self.world[spot]) = (Some(*number), Square::of(Ground::Open));
                shore.extend(self.size.around(spot).filter(|by| by.slant(spot) == 0));
                islands[*number].push(spot);
                islands[*number].len() < area(*number)
            });
        }
    }

    fn next_square(&mut self, number: usize, shore: &mut Vec<Spot>) -> Option<Spot> {
        while !shore.is_empty() {
            // Favouring the newest shore grows capes and bays, where an even pick would grow a disc.
            let span = if self.dice.chance(1, 2) { shore.len().min(10) } else { shore.len() };
            let spot = shore.remove(shore.len() - 1 - self.dice.below(span as u32) as usize);
            let strait = if self.dice.chance(1, 12) { 1 } else { STRAIT };
            let is_apart = self
                .size
                .within(spot, strait)
                .all(|by| self.island[by].is_none_or(|other| other == number));
            if self.island[spot].is_none() && self.size.around(spot).count() == 8 && is_apart {
                return Some(spot);
            }
        }
        None
    }

    /// Adds a city as far from the others as a few tries find. An island's first is a port, as most are.
    fn found_city(&mut self, island: &[Spot], ocean: &Plane<bool>) -> bool {
        let (cities, open): (Vec<Spot>, Vec<Spot>) =
            island.iter().partition(|&&spot| self.world[spot].is_city());
        let is_port = cities.is_empty() || self.dice.chance(1, 2);
        let sites: Vec<Spot> = open
            .into_iter()
            .filter(|&spot| !is_port || self.size.around(spot).any(|by| ocean[by]))
            .collect();
        let tries = (0..8).filter_map(|_| self.dice.pick(&sites).copied());
        let best = tries.max_by_key(|spot| cities.iter().map(|city| city.distance(*spot)).min());
        best.inspect(|&spot| self.world[spot] = Square::city(None)).is_some()
    }

    /// Adds a city that is an island by itself, if there is open sea for one.
    fn found_islet(&mut self, ocean: &Plane<bool>) {
        let is_open = |&spot: &Spot| {
            self.size.within(spot, 1).filter(|&by| ocean[by] && self.world[by].is_water()).count()
                == 9
        };
        let sites: Vec<Spot> = self.size.spots().filter(is_open).collect();
        if let Some(&spot) = self.dice.pick(&sites) {
            self.world[spot] = Square::city(None);
        }
    }

    /// Adds swamps and mountains in short chains.
    fn roughen(&mut self, island: &[Spot]) {
        let mut wanted = island.len() * ROUGH_PERCENT / 100;
        for _ in 0..island.len() {
            let ground = if self.dice.chance(1, 2) { Ground::Swamp } else { Ground::Mountain };
            let mut next = self.dice.pick(island).copied();
            for _ in 0..self.dice.roll(6) {
                let Some(spot) = next.filter(|&spot| wanted > 0 && self.can_bar(spot)) else {
                    break;
                };
                self.world[spot].ground = ground;
                wanted -= 1;
                let open =
                    self.size.around(spot).filter(|&by| self.world[by].ground == Ground::Open);
                next = self.dice.pick(&open.collect::<Vec<_>>()).copied();
            }
        }
    }

    /// Whether the open squares around `spot` would still hang together without it.
    fn can_bar(&self, spot: Spot) -> bool {
        let mut ring: Vec<Spot> =
            self.size.around(spot).filter(|&by| self.world[by].is_firm()).collect();
        let first = ring.pop();
        self.size.spread(first, |_, by| {
            ring.iter().position(|&one| one == by).map(|index| ring.remove(index)).is_some()
        });
        self.world[spot].ground == Ground::Open && ring.is_empty()
    }
}
