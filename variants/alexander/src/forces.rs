//! One side's pieces, by number and by square.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::grid::{Plane, Size, Spot};
use crate::kinds::Kind;
use crate::piece::{Berth, Id, Piece};

/// New pieces are numbered up to this and then from 1 again, so a number is short and seldom comes back.
const ROUND_OF_NUMBERS: u16 = 999;

/// Every list is in the order of the pieces' numbers, so that none depends on how a position came about.
#[derive(Debug, Clone)]
pub(crate) struct Forces {
    /// Each piece, with the next one on its square.
    slots: Vec<Option<(Piece, Option<Id>)>>,
    first: Plane<Option<Id>>,
    /// The numbers in use, so that going through the pieces skips the empty slots.
    live: Vec<Id>,
    by_kind: [Vec<Id>; Kind::COUNT],
    /// The number that a city gave last; 0 before the first.
    pub(crate) numbered: u16,
}

impl Forces {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            slots: Vec::new(),
            first: Plane::filled(size, None),
            live: Vec::new(),
            by_kind: Default::default(),
            numbered: 0,
        }
    }

    /// The lowest number that is not in use.
    pub(crate) fn free_id(&self) -> Option<Id> {
        Id::at(self.slots.iter().position(Option::is_none).unwrap_or(self.slots.len()))
    }

    /// The number for a city's next piece.
    pub(crate) fn next_id(&self) -> Option<Id> {
        let mut later = (self.numbered..ROUND_OF_NUMBERS).filter_map(|index| Id::at(index.into()));
        later.find(|&id| self.get(id).is_none()).or_else(|| self.free_id())
    }

    /// What [`Forces::numbered`] is taken to be, if a position does not say.
    pub(crate) fn highest_number(&self) -> u16 {
        self.live.last().map_or(0, |id| id.index() as u16 + 1)
    }

    pub(crate) fn get(&self, id: Id) -> Option<&Piece> {
        Some(&self.slots.get(id.index())?.as_ref()?.0)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Piece> + Clone {
        self.live.iter().map(|&id| &self[id])
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl ExactSizeIterator<Item = &Piece> + Clone {
        self.by_kind[kind as usize].iter().map(|&id| &self[id])
    }

    /// The pieces of the `kinds` within `range` of `centre`, by number.
    pub(crate) fn near(&self, kinds: &[Kind], centre: Spot, range: u8) -> Vec<&Piece> {
        let listed: usize = kinds.iter().map(|&kind| self.of_kind(kind).len()).sum();
        let mut near: Vec<&Piece> = if listed <= usize::from(range).pow(2) {
            let all = kinds.iter().flat_map(|&kind| self.of_kind(kind));
            all.filter(|piece| piece.at.distance(centre) <= range).collect()
        } else {
            let all = self.first.grid().within(centre, range).flat_map(|spot| self.at(spot));
            all.filter(|piece| kinds.contains(&piece.kind)).collect()
        };
        near.sort_unstable_by_key(|piece| piece.id);
        near
    }

    /// How many there are of each kind.
    pub(crate) fn counts(&self) -> [usize; Kind::COUNT] {
        self.by_kind.each_ref().map(Vec::len)
    }

    pub(crate) fn count(&self) -> usize {
        self.live.len()
    }

    pub(crate) fn ids(&self) -> Vec<Id> {
        self.live.clone()
    }

    /// All that is on a square, cargo too.
    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> impl Iterator<Item = &Piece> + Clone {
        let entry = |id: Option<Id>| self.slots[id?.index()].as_ref();
        std::iter::successors(entry(self.first[spot]), move |(_, next)| entry(*next))
            .map(|(piece, _)| piece)
    }

    /// The group of `piece`, which may be that piece alone.
    pub(crate) fn group(&self, piece: &Piece) -> impl Iterator<Item = &Piece> + Clone + use<'_> {
        let leader = piece.leader;
        self.at(piece.at).filter(move |other| other.leader == leader)
    }

    pub(crate) fn cargo(&self, piece: &Piece) -> impl Iterator<Item = &Piece> + Clone + use<'_> {
        let berth = Berth::Aboard(piece.id);
        self.at(piece.at).filter(move |other| other.berth == berth)
    }

    /// `piece`, what carries it, what carries that, and so on.
    pub(crate) fn outwards<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = &'a Piece> {
        std::iter::successors(Some(piece), |piece| self.get(piece.container()?))
    }

    /// The group of `piece`, with all that it carries.
    pub(crate) fn convoy(&self, piece: &Piece) -> impl Iterator<Item = &Piece> + Clone + use<'_> {
        let leader = piece.leader;
        self.at(piece.at).filter(move |other| self.outwards(other).any(|one| one.leader == leader))
    }

    /// Its number must be free.
    pub(crate) fn add(&mut self, piece: Piece) {
        let Piece { id, kind, .. } = piece;
        if self.slots.len() <= id.index() {
            self.slots.resize(id.index() + 1, None);
        }
        self.slots[id.index()] = Some((piece, None));
        for list in [&mut self.live, &mut self.by_kind[kind as usize]] {
            list.insert(list.partition_point(|&other| other < id), id);
        }
        self.link(id);
    }

    pub(crate) fn remove(&mut self, id: Id) {
        *self.link_to(id) = self.slot(id).1;
        let kind = self[id].kind;
        self.slots[id.index()] = None;
        for list in [&mut self.live, &mut self.by_kind[kind as usize]] {
            list.remove(list.partition_point(|&other| other < id));
        }
    }

    /// The only way to change a piece's square.
    pub(crate) fn shift(&mut self, id: Id, to: Spot) {
        *self.link_to(id) = self.slot(id).1;
        self[id].at = to;
        self.link(id);
    }

    fn link(&mut self, id: Id) {
        self.slot(id).1 = self.link_to(id).replace(id);
    }

    /// The link on the square of `id` that leads to it, or would.
    fn link_to(&mut self, id: Id) -> &mut Option<Id> {
        let spot = self[id].at;
        match self.at(spot).map(|piece| piece.id).take_while(|&other| other < id).last() {
            Some(before) => &mut self.slot(before).1,
            None => &mut self.first[spot],
        }
    }

    fn slot(&mut self, id: Id) -> &mut (Piece, Option<Id>) {
        self.slots[id.index()].as_mut().expect("the piece is in play")
    }
}

impl Index<Id> for Forces {
    type Output = Piece;

    fn index(&self, id: Id) -> &Piece {
        self.get(id).expect("the piece is in play")
    }
}

impl IndexMut<Id> for Forces {
    fn index_mut(&mut self, id: Id) -> &mut Piece {
        &mut self.slot(id).0
    }
}

impl Serialize for Forces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.numbered, self.iter().collect::<Vec<_>>()).serialize(serializer)
    }
}
