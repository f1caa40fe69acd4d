//! Whether every aircraft in the air has a place of its own to land on: AL-22, AL-23 and AL-40.

use std::collections::{BTreeMap, BTreeSet};

use super::Flight;
use crate::grid::Spot;
use crate::kinds::Kind;
use crate::piece::{Berth, Id, Piece};
use crate::rules::Rules;

/// A group of aircraft that has nowhere to land.
pub(crate) struct Stranded {
    pub(crate) leader: Id,
    /// The leaders of the groups that need the places in its reach, if it has any.
    pub(crate) rivals: Vec<Id>,
}

/// A group in the air that can reach no city, and the squares that could take it.
struct Claim {
    leader: Id,
    size: usize,
    places: Vec<Spot>,
}

impl<'a> Rules<'a> {
    /// The bases that could take the group of `piece` now, nearest first. A carrier that it cannot
    /// reach today comes last, since that may sail.
    pub(super) fn bases_in_reach(self, piece: &Piece) -> Vec<Spot> {
        let flight = Flight::of(self, piece);
        let is_open = |base: &Spot| flight.reaches(*base, 0) && self.has_air_room(piece, *base);
        let mut bases: Vec<Spot> = flight.near_bases.iter().copied().filter(is_open).collect();
        bases.sort_by_key(|&base| {
            let steps = base.distance(piece.at);
            let may_sail = steps > flight.left && self.view.chart[base].is_water();
            (may_sail, steps, base.slant(piece.at), base)
        });
        bases.dedup();
        bases
    }

    /// The known ground that a group of helicopters could set down on, nearest first.
    pub(super) fn clearings_in_reach(self, piece: &Piece) -> Vec<Spot> {
        if self.forces.group(piece).any(|member| member.kind != Kind::Helicopter) {
            return Vec::new();
        }
        let flight = Flight::of(self, piece);
        let is_clear = |&spot: &Spot| {
            self.view.chart[spot].is_known()
                && !self.is_mined(spot)
                && self.landing_on(piece, spot) == Ok(Berth::Surface)
                && flight.reaches(spot, 0)
                && self.has_air_room(piece, spot)
        };
        let mut spots: Vec<Spot> =
            self.view.size().within(piece.at, flight.fuel).filter(is_clear).collect();
        spots.sort_by_key(|spot| (spot.distance(piece.at), spot.slant(piece.at)));
        spots
    }

    /// The groups in the air that are left over when each is given a place. A place counts only if the
    /// group could reach it with `reserve` fuel to spare.
    pub(crate) fn stranded(self, reserve: impl Fn(&Piece, Spot) -> u8) -> Vec<Stranded> {
        let claims = self.claims(reserve);
        let left_over = Allotment::new(self, &claims).left_over();
        let describe = |claim: &Claim| {
            let is_rival = |other: &&Claim| {
                other.leader != claim.leader
                    && other.places.iter().any(|place| claim.places.contains(place))
            };
            let rivals = claims.iter().filter(is_rival).map(|other| other.leader).collect();
            Stranded { leader: claim.leader, rivals }
        };
        left_over.into_iter().map(|index| describe(&claims[index])).collect()
    }

    /// Whether the group of `piece` can land on `spot` and strand no other by it.
    pub(super) fn can_spare(self, piece: &Piece, spot: Spot) -> bool {
        let mut claims = self.claims(|_, _| 0);
        claims.retain(|claim| claim.leader != piece.leader);
        let without = Allotment::new(self, &claims).left_over().len();
        let size = self.forces.group(piece).count();
        claims.insert(0, Claim { leader: piece.leader, size, places: vec![spot] });
        Allotment::new(self, &claims).left_over().len() <= without
    }

    /// The groups in the air, by their leaders.
    pub(crate) fn flights(self) -> impl Iterator<Item = &'a Piece> + Clone {
        self.forces.iter().filter(|piece| piece.is_aloft() && piece.is_leader())
    }

    fn claims(self, reserve: impl Fn(&Piece, Spot) -> u8) -> Vec<Claim> {
        let claim = |piece: &Piece| {
            let flight = Flight::of(self, piece);
            let is_sure = |&place: &Spot| flight.reaches(place, reserve(piece, place));
            let mut places = self.bases_in_reach(piece);
            if places.iter().any(|base| self.view.has_city(*base) && is_sure(base)) {
                return None;
            }
            places.extend(self.clearings_in_reach(piece));
            places.retain(is_sure);
            Some(Claim { leader: piece.id, size: self.forces.group(piece).count(), places })
        };
        self.flights().filter_map(claim).collect()
    }

    /// AL-8: an aircraft enters the air of a square before it lands there.
    fn has_air_room(self, piece: &Piece, spot: Spot) -> bool {
        spot == piece.at || self.check_room(piece, spot, Berth::Aloft).is_ok()
    }

    /// How many more aircraft the decks on `spot` take, or else its ground.
    fn landing_room(self, spot: Spot) -> usize {
        let decks = self.forces.at(spot).filter(|ship| ship.kind == Kind::Carrier);
        let places = usize::from(self.specs[Kind::Carrier].carries);
        let free = decks.map(|ship| places.saturating_sub(self.forces.cargo(ship).count()));
        match free.reduce(|sum, free| sum + free) {
            Some(free) => self.room_for(spot, Kind::Fighter, Some(Kind::Carrier)).min(free),
            None => self.room_for(spot, Kind::Helicopter, None),
        }
    }
}

/// Gives each claim a place by augmenting paths. It is exact for single aircraft. With groups it may
/// miss a way to fit them all, but it never overfills a place.
struct Allotment<'a> {
    rules: Rules<'a>,
    claims: &'a [Claim],
    /// The indices of the claims that each place has been given to.
    holders: BTreeMap<Spot, Vec<usize>>,
}

impl<'a> Allotment<'a> {
    fn new(rules: Rules<'a>, claims: &'a [Claim]) -> Self {
        Self { rules, claims, holders: BTreeMap::new() }
    }

    /// The indices of the claims that get no place.
    fn left_over(mut self) -> Vec<usize> {
        (0..self.claims.len()).filter(|&claim| !self.place(claim, &mut BTreeSet::new())).collect()
    }

    fn fits(&self, claim: usize, place: Spot) -> bool {
        let holders = self.holders.get(&place).into_iter().flatten();
        let taken: usize = holders.map(|&holder| self.claims[holder].size).sum();
        // Alone it fits, or the place would not be on its list.
        taken == 0 || taken + self.claims[claim].size <= self.rules.landing_room(place)
    }

    /// Finds `claim` a place that is not `closed`, moving others if it must.
    fn place(&mut self, claim: usize, closed: &mut BTreeSet<Spot>) -> bool {
        let places = &self.claims[claim].places;
        let is_free = |place: &&Spot| !closed.contains(place) && self.fits(claim, **place);
        let found = places.iter().find(is_free).or_else(|| {
            places.iter().find(|&&place| closed.insert(place) && self.clear(claim, place, closed))
        });
        found.map(|&place| self.holders.entry(place).or_default().push(claim)).is_some()
    }

    /// Moves the holders of `place` elsewhere until `claim` fits. Returns whether it does.
    fn clear(&mut self, claim: usize, place: Spot, closed: &mut BTreeSet<Spot>) -> bool {
        for holder in self.holders.get(&place).cloned().unwrap_or_default() {
            if self.place(holder, closed) {
                self.holders.entry(place).or_default().retain(|&other| other != holder);
                if self.fits(claim, place) {
                    return true;
                }
            }
        }
        false
    }
}
